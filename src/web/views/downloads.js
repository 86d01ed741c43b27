// Saves files. They are fetched first, so that a failure is a message and not a broken file.
// A download goes on though the puzzle changes meanwhile.
import { formatCount, formatExactly } from '../model/counts.js';
import { byId } from './dom.js';
import { attempt } from './notice.js';

/**
 * @typedef {{from: bigint, to: bigint, total: bigint}} Part Some steps of a longer solution.
 * @typedef {{text: () => string | Promise<string>, part?: Part}} Source
 */

const FILES = {
  picture: { stem: 'hanoi', extension: 'svg', type: 'image/svg+xml' },
  animation: { stem: 'hanoi-animation', extension: 'svg', type: 'image/svg+xml' },
  moves: { stem: 'hanoi-moves', extension: 'txt', type: 'text/plain' },
};

/** The browser reads the file some time after the click. */
const FILE_LIFETIME_MS = 60_000;
/** A name has no room for hundreds of digits, and with fewer it would name other steps. */
const LARGEST_STEP_IN_NAME = 10n ** 50n;

/** @param {Partial<Record<string, Source>>} sources By the keys of FILES. */
export function offerDownloads(sources) {
  let note = '';
  for (const [kind, file] of Object.entries(FILES)) {
    const source = sources[kind];
    const button = byId(`download-${kind}`, HTMLButtonElement);
    button.hidden = !source;
    button.onclick = () =>
      source && attempt(async () => save(file, source.part, await source.text()));
    if (source?.part) note += ` The ${kind} will hold only ${stepsOf(source.part)}.`;
  }
  byId('download-note', HTMLElement).textContent = note.trim();
}

/** @param {Part} part */
function stepsOf({ from, to, total }, format = formatCount) {
  return `steps ${format(from)} to ${format(to)} of ${format(total)}`;
}

/**
 * A part says so in its name. Text gets a heading too, as the service gives an animation a caption.
 * @param {typeof FILES.moves} file
 * @param {Part | undefined} part
 * @param {string} text
 */
function save({ stem, extension, type }, part, text) {
  let [name, heading] = [stem, ''];
  if (part) {
    name += part.to > LARGEST_STEP_IN_NAME ? '-part' : `-steps-${part.from}-to-${part.to}`;
    if (type === 'text/plain') heading = `# Part of a solution: ${stepsOf(part, formatExactly)}\n`;
  }
  const href = URL.createObjectURL(new Blob([heading, text], { type }));
  Object.assign(document.createElement('a'), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}
