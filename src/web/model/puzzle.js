// A puzzle is kept as the text of the API's parameters, and only the service judges them.
import { formatPosition } from './position.js';

/** @import { Position, Puzzle } from '../client/api.js' */

/**
 * Each parameter, with those that would contradict a new value of it.
 * @type {Record<string, string[]>}
 */
const DISPLACES = {
  n: ['start', 'goal'],
  pegs: ['names', 'allow', 'from', 'to', 'start', 'goal'],
  rules: ['allow'],
  method: [],
  names: ['pegs'],
  allow: ['rules'],
  from: ['start'],
  to: ['goal'],
  start: ['from', 'n'],
  goal: ['to', 'n'],
};

const USUAL_DISKS = '4';

/**
 * Keeps the parameters that belong to a puzzle and have a value, in a steady order.
 * @param {Record<string, string | undefined>} parameters
 * @returns {Puzzle}
 */
export function puzzleOf(parameters) {
  const puzzle = Object.fromEntries(
    Object.keys(DISPLACES).flatMap((name) => (parameters[name] ? [[name, parameters[name]]] : [])),
  );
  return puzzle.start || puzzle.goal ? puzzle : { n: USUAL_DISKS, ...puzzle };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} name
 * @param {string} value Empty for the default.
 */
export function withParameter(puzzle, name, value) {
  const edited = { ...puzzle, [name]: value };
  if (value) for (const displaced of DISPLACES[name]) delete edited[displaced];
  return puzzleOf(edited);
}

/**
 * Not every method can start from any position, so the service is left to choose.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
export function startingAt(puzzle, position) {
  const pegs = position.length > 3 ? `${position.length}` : undefined;
  const start = formatPosition(position);
  return puzzleOf({ ...puzzle, pegs, start, from: undefined, method: undefined });
}
