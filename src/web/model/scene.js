// What stays the same while disks move.
import { ask, askForText, askForWindow, askOrApproximate } from '../client/api.js';
import { formatPosition, positionsAlong } from './position.js';
import { puzzleOf, startingAt } from './puzzle.js';

/**
 * @import { Arrow, Position, Puzzle } from '../client/api.js'
 *
 * @typedef {object} Scene
 * @property {string[]} names
 * @property {number} disks
 * @property {string} [rules] Their name, if they have one.
 * @property {Arrow[]} arrows The moves that the rules allow.
 * @property {Position} start
 * @property {Position} goal
 * @property {Position[] | null} route The solution's positions, if the puzzle fits on the map.
 * @property {string[]} [diskNames] Smallest first, where they are not 1, 2, 3…
 */

const MOST_DISKS_ON_MAP = 5;

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Scene>}
 */
export async function loadScene(puzzle, signal) {
  const answer = await ask('puzzle', puzzleOf({ ...puzzle, method: undefined }), signal);
  const { names, start, goal, rules } = answer.puzzle;
  const arrows = answer.allowed.map(([from, to]) => ({ from, to }));
  const disks = start.flat().length;
  const fitsOnMap = names.length === 3 && disks >= 1 && disks <= MOST_DISKS_ON_MAP;
  // A shortest solution visits none of the map's 243 positions twice, so one window holds it all.
  const solution = fitsOnMap ? await askForWindow(puzzle, 0n, signal) : null;
  const route = solution && positionsAlong(start, solution.moves, names);
  return { names, disks, rules, arrows, start, goal, route };
}

/**
 * The same scene under the labels that a text uses.
 * @param {Scene} scene
 * @param {string[]} names
 * @param {string} [diskNames] With commas between.
 * @returns {Scene}
 */
export function relabelled(scene, names, diskNames) {
  const nameOf = (/** @type {string} */ old) => names[scene.names.indexOf(old)];
  const arrows = scene.arrows.map(({ from, to }) => ({ from: nameOf(from), to: nameOf(to) }));
  return { ...scene, names, arrows, diskNames: diskNames?.trim().split(/\s*[,，、]\s*/) };
}

/**
 * @param {Scene} scene
 * @param {Arrow} arrow
 */
export function allows({ arrows }, { from, to }) {
  return arrows.some((arrow) => arrow.from === from && arrow.to === to);
}

/**
 * The same for all spellings of a puzzle, whatever its pegs are called. Games and best results are
 * saved under it, so it must not change between releases.
 * @param {Scene} scene
 */
export function identityOf({ start, goal, arrows, names }) {
  const ways = arrows.map(({ from, to }) => `${names.indexOf(from)}>${names.indexOf(to)}`);
  return `${formatPosition(start)} ${formatPosition(goal)} ${ways.sort()}`;
}

/**
 * Any position of the puzzle, as SVG.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
export async function pictureOf(puzzle, position) {
  const { asked } = await askOrApproximate('count', startingAt(puzzle, position));
  return askForText('state', { ...asked, format: 'svg' });
}
