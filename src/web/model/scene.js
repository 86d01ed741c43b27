// What stays the same while disks move.
import * as api from '../client/api.js';
import { arrange, parsePosition, positionsAlong } from './position.js';
import { puzzleOf } from './puzzle.js';

/**
 * @import { Arrow, Position, Puzzle } from '../client/api.js'
 *
 * @typedef {object} Scene
 * @property {string[]} names
 * @property {number} disks
 * @property {Arrow[]} arrows The moves that the rules allow.
 * @property {Position} goal
 * @property {Position[] | null} route The solution's positions, if the puzzle fits on the map.
 */

const MOST_DISKS_ON_MAP = 5;

/**
 * @param {Puzzle} puzzle
 * @param {{names: string[], position: Position}} start The service's answer for step 0.
 * @param {AbortSignal} signal
 * @returns {Promise<Scene>}
 */
export async function loadScene(puzzle, { names, position }, signal) {
  const disks = position.flat().length;
  const fitsOnMap = names.length === 3 && disks >= 1 && disks <= MOST_DISKS_ON_MAP;
  // A shortest solution visits no position twice, so this window holds all of it.
  const everyPosition = { offset: 0n, limit: 3n ** BigInt(MOST_DISKS_ON_MAP) };
  const [{ arrows, goalPeg }, solution] = await Promise.all([
    askAboutPegs(puzzle, names, signal),
    fitsOnMap ? api.solve(puzzle, everyPosition, signal) : null,
  ]);
  return {
    names,
    disks,
    arrows,
    goal: puzzle.goal ? parsePosition(puzzle.goal) : arrange(disks, names.length, () => goalPeg),
    route: solution && positionsAlong(position, solution.moves, names),
  };
}

/**
 * A lone disk can go wherever the rules allow, so its hints from each peg spell the rules out.
 * That spares this page from knowing any rules, or the many ways to write a peg.
 * @param {Puzzle} puzzle
 * @param {string[]} pegs
 * @param {AbortSignal} signal
 */
async function askAboutPegs({ names, rules, allow, to }, pegs, signal) {
  const loneDisk = { n: '1', pegs: `${pegs.length}`, names, rules, allow, to };
  const hints = await Promise.all(
    pegs.map((from) => api.hint(puzzleOf({ ...loneDisk, from }), signal)),
  );
  return {
    arrows: hints.flatMap((hint) => hint.moves),
    goalPeg: hints.findIndex((hint) => hint.remaining === 0n),
  };
}
