// The query holds only the API's own parameters, so it can be pasted after /state as it is.
import { queryOf } from '../client/api.js';
import { puzzleOf } from './puzzle.js';

/**
 * @import { Puzzle } from '../client/api.js'
 * @typedef {{mode: 'watch' | 'play', puzzle: Puzzle, step?: string}} Place
 */

// Browsers refuse a page that rewrites its address many times a second.
const WRITE_INTERVAL_MS = 350;

/** @type {Place | null} */
let unwritten = null;

/** @returns {Place} */
export function readAddress() {
  const query = [...new URLSearchParams(location.search)];
  const parameters = Object.fromEntries(
    query.map(([name, value]) => [name.trim().toLowerCase(), value.trim()]),
  );
  const mode = location.hash === '#play' ? 'play' : 'watch';
  return { mode, puzzle: puzzleOf(parameters), step: parameters.step };
}

/** @param {Place} place */
export function linkTo({ mode, puzzle, step = '0' }) {
  const query = queryOf(step === '0' ? puzzle : { ...puzzle, step });
  return new URL(`?${query}${mode === 'play' ? '#play' : ''}`, location.href).href;
}

/** @param {Place} place */
export function writeAddress(place) {
  if (!unwritten) setTimeout(flush, WRITE_INTERVAL_MS);
  unwritten = place;
}

function flush() {
  if (unwritten) history.replaceState(null, '', linkTo(unwritten));
  unwritten = null;
}
