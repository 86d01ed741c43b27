// The query holds only the API's own parameters, so it can be pasted after /state as it is.
import { queryOf } from '../client/api.js';
import { follower } from '../client/follower.js';
import { puzzleOf } from './puzzle.js';

/**
 * @import { Puzzle } from '../client/api.js'
 *
 * @typedef {object} Place
 * @property {(typeof MODES)[number]} mode
 * @property {Puzzle} puzzle
 * @property {string} [step] Without one, Watch goes on from where it left the same puzzle.
 * @property {Puzzle} [unshuffled] What a shuffle replaced. The history keeps it; links do not.
 */

export const MODES = /** @type {const} */ (['watch', 'play', 'check']);

// Browsers refuse a page that rewrites its address many times a second.
const WRITE_INTERVAL_MS = 350;

/** @type {Place | null} */
let unwritten = null;
const write = follower(async () => {
  flush();
  await new Promise((resolve) => setTimeout(resolve, WRITE_INTERVAL_MS));
});
// After Back or Forward, a late write would land on another entry of the history.
window.addEventListener('popstate', () => (unwritten = null));

/** @returns {Place} */
export function readAddress() {
  const query = [...new URLSearchParams(location.search)];
  const parameters = Object.fromEntries(
    query.map(([name, value]) => [name.trim().toLowerCase(), value.trim()]),
  );
  return {
    mode: MODES.find((mode) => location.hash === `#${mode}`) ?? 'watch',
    puzzle: puzzleOf(parameters),
    step: parameters.step ?? '0',
    unshuffled: history.state?.unshuffled,
  };
}

/** @param {Place} place */
export function linkTo({ mode, puzzle, step = '0' }) {
  const query = queryOf(step === '0' ? puzzle : { ...puzzle, step });
  return new URL(`?${query}${mode === 'watch' ? '' : `#${mode}`}`, location.href).href;
}

/**
 * Makes an entry in the history, so that Back leads to the place that is left.
 * @param {Place} place
 */
export function pushAddress(place) {
  flush();
  if (linkTo(place) === linkTo({ ...readAddress(), step: place.step })) return;
  history.pushState({ unshuffled: place.unshuffled }, '', linkTo(place));
}

/**
 * Writes at once if it may, since Back or a reload can come at any time.
 * @param {Place} place
 */
export function replaceAddress(place) {
  unwritten = place;
  write();
}

function flush() {
  if (unwritten) history.replaceState(history.state, '', linkTo(unwritten));
  unwritten = null;
}
