// Why the next move is made: the recursion's lines and calls, or the stack method's candidates.
import { countOf } from '../model/counts.js';
import { algorithmFor, progressOf } from '../model/recursion.js';
import { byId, listRow } from './dom.js';

/**
 * @import { Candidate, State } from '../client/api.js'
 * @import { RunningCall } from '../model/recursion.js'
 * @import { Scene } from '../model/scene.js'
 */

const MOST_CALLS = 64;
const MOST_CALLS_IN_VIEW = 10;

/** @type {Record<string, string>} */
const REFUSALS = {
  empty_peg: 'no disk to take',
  larger_on_smaller: 'onto a smaller disk',
  undoes_last: 'undoes the last move',
  same_disk: 'same disk again',
  wrong_direction: 'the wrong way round',
};

const NOTES = {
  end: 'No move is left to make.',
  approximate: 'It is on a way to the goal that was found without trying every position.',
  search: 'It is on a shortest way to the goal, found by a search through the positions.',
  scattered:
    'It makes way for the largest disk that is out of place, or moves that disk. ' +
    'From a tower to a tower, the calls are listed here.',
};

const parts = byId('why', HTMLElement);
const recursion = byId('recursion', HTMLElement);
const algorithm = byId('algorithm', HTMLElement);
const callList = byId('calls', HTMLElement);
const candidateList = byId('candidates', HTMLElement);
const note = byId('why-note', HTMLElement);

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {keyof NOTES} way How the solution was found, for a state that gives no reasons.
 */
export function showWhy(state, scene, way) {
  if (state.candidates?.length) showCandidates(state.candidates);
  else if (state.calls.length > 0) showRecursion(state, scene);
  else showWhyNote(NOTES[state.step === state.total ? 'end' : way]);
}

/** @param {boolean} isStale Whether it is about another step than the board. */
export function markWhyStale(isStale) {
  parts.classList.toggle('is-stale', isStale);
}

/** @param {HTMLElement} shown */
function showOnly(shown) {
  for (const part of [recursion, candidateList, note]) part.hidden = part !== shown;
  markWhyStale(false);
}

/** @param {string} text */
export function showWhyNote(text) {
  showOnly(note);
  note.textContent = text;
}

/** @param {Candidate[]} candidates */
function showCandidates(candidates) {
  showOnly(candidateList);
  const rows = candidates.map(({ disk, refused, ...way }) => {
    const remark = refused ? REFUSALS[refused] : '✓ next';
    return listRow(!refused, { what: disk ? `disk ${disk}` : '–', way, remark });
  });
  candidateList.replaceChildren(...rows);
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
function showRecursion(state, scene) {
  showOnly(recursion);
  const calls = progressOf(state, scene);
  const { lines, lastLineWithK } = algorithmFor(scene);
  const rows = lines.map((code, index) =>
    listRow(index + 1 === calls.at(-1)?.line, { number: `${index + 1}`, code }),
  );
  algorithm.replaceChildren(...rows);
  byId('about-k', HTMLElement).hidden = !lastLineWithK;
  // The list keeps one height for a puzzle, so that nothing below it jumps.
  const deepest = scene.disks + scene.names.length - 3;
  callList.style.setProperty('--rows', `${Math.min(deepest, MOST_CALLS_IN_VIEW)}`);
  // The innermost calls are the ones that change, so they are the ones in view.
  const unlisted = calls.length - MOST_CALLS;
  const outer = unlisted > 0 ? listRow(false, { note: countOf(unlisted, 'outer call') }) : '';
  callList.replaceChildren(outer, ...calls.slice(-MOST_CALLS).map(callRow));
  callList.scrollTop = callList.scrollHeight;
}

/**
 * @param {RunningCall} call
 * @param {number} depth
 * @param {RunningCall[]} listed
 */
function callRow({ disks, largest, line, k, ...way }, depth, listed) {
  const what = disks === 1 ? `disk ${largest}` : `disks ${largest - disks + 1}–${largest}`;
  const remark = `${k ? `k = ${k}, ` : ''}line ${line}`;
  const row = listRow(depth === listed.length - 1, { what, way, remark });
  row.style.setProperty('--depth', `${depth / Math.max(listed.length - 1, 4)}`);
  return row;
}
