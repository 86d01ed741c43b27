// What the service made of a pasted text.
import { readingText } from '../words/comments.js';
import { byId, html } from './dom.js';
import { markLines, showSpan } from './editor.js';
import { showOptions } from './paste.js';

/** @import { Judgement } from '../model/verdict.js' */

const result = byId('result', HTMLElement);
const offer = byId('offer', HTMLButtonElement);
const message = byId('verdict', HTMLElement);

/**
 * @param {string} reason Why there is no verdict, or nothing.
 * @param {string} [wanted] The parameter that would help.
 */
export function showNoVerdict(reason, wanted) {
  byId('pasted-fault', HTMLElement).textContent = reason;
  result.hidden = offer.hidden = true;
  showOptions(false, wanted);
  markLines('', []);
}

/**
 * @param {string} text As it was checked.
 * @param {Judgement} verdict
 */
export function showVerdict(text, verdict) {
  const { read, illegal, solved, isDoubtful, detour } = verdict;
  showNoVerdict('');
  result.hidden = false;
  showOptions(isDoubtful || illegal?.reason === 'unknown_peg' || illegal?.reason === 'wrong_disk');
  message.textContent = verdict.message;
  message.dataset.tone = isDoubtful ? 'doubt' : solved ? 'good' : 'bad';
  byId('reading', HTMLElement).textContent = readingText(read);
  byId('doubts', HTMLElement).replaceChildren(...read.doubts.map(doubtRow));
  byId('to-illegal', HTMLElement).hidden = !illegal;
  byId('to-detour', HTMLElement).hidden = !detour;
  markLines(text, marksOf(verdict));
}

/**
 * @param {string} label
 * @param {() => void} take
 */
export function showOffer(label, take) {
  offer.hidden = false;
  offer.textContent = label;
  offer.onclick = () => {
    // The button is about to go, and would take the keyboard's focus with it.
    byId('check-moves', HTMLElement).focus({ preventScroll: true });
    take();
  };
}

/** @param {Judgement['read']['doubts'][number]} doubt */
function doubtRow({ line, detail }) {
  const button = html('button', { type: 'button' }, `Line ${line}`);
  button.addEventListener('click', () => showSpan({ line }));
  return html('li', { class: 'line' }, button, html('span', {}, detail));
}

/** @param {Judgement} verdict A line is ticked once, however many moves it holds. */
function marksOf({ spans, read, illegal, detour }) {
  const byKind = {
    played: [...new Set(spans.map(({ line }) => line))].map((line) => ({ line })),
    skipped: read.skipped_lines.map((line) => ({ line })),
    detour: detour ? spans.slice(detour - 1, detour) : [],
    doubt: read.doubts,
    illegal: illegal ? [illegal] : [],
  };
  return Object.entries(byKind).flatMap(([kind, all]) => all.map((span) => ({ ...span, kind })));
}
