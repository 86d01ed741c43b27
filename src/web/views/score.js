// A game's counters, and which of its buttons can be pressed.
import { formatCount, formatTime } from '../model/counts.js';
import { towerPegOf } from '../model/position.js';
import { byId, setAvailable } from './dom.js';

/**
 * @import { Coach, Way } from '../model/coach.js'
 * @import { Game } from '../model/game.js'
 */

/**
 * @param {Game} game
 * @param {Coach} coach
 */
export function showScore({ moves, seconds, best }, coach) {
  const texts = {
    made: formatCount(moves.length),
    remaining: remainingText(coach.wayFrom()),
    time: formatTime(seconds),
    best: best ? `${formatCount(best.moves)} in ${formatTime(best.seconds)}` : '–',
  };
  for (const [id, text] of Object.entries(texts)) byId(id, HTMLElement).textContent = text;
}

/** @param {Way | null | undefined} way */
function remainingText(way) {
  if (!way) return way === null ? 'unknown' : '…';
  const isExact = way.optimality === 'proven' || way.left <= 1n;
  return `${formatCount(way.left)}${isExact ? '' : ' or fewer'}`;
}

/**
 * No button comes or goes, so that a second click cannot land on another, and none loses the focus.
 * @param {Game} game
 * @param {Coach} coach
 * @param {boolean} isShuffled
 */
export function showActions({ moves, undone, scene, isSolved }, { isSolving }, isShuffled) {
  setAvailable({
    hint: !isSolved,
    next: isSolved,
    unshuffle: isShuffled || towerPegOf(scene.start) < 0,
    undo: moves.length > 0,
    redo: undone.length > 0,
    restart: moves.length + undone.length > 0,
    solve: !isSolved,
    shuffle: scene.disks > 0,
  });
  byId('solve', HTMLElement).textContent = isSolving ? 'Stop solving' : 'Solve from here';
  byId('unshuffle', HTMLElement).textContent = isShuffled ? 'Unshuffle' : 'From a tower';
  byId('stage', HTMLElement).classList.toggle('is-won', isSolved && moves.length > 0);
}
