// What both modes show: the board, the allowed moves and the map.
import { Arrows } from './arrows.js';
import { Board } from './board.js';
import { drawMap } from './map.js';
import { showSize } from './puzzle-form.js';

/** @import { Scene } from '../model/scene.js' */

/**
 * The page stays dimmed, and its controls dead, until this has been called for the new puzzle.
 * @param {Scene} scene
 * @param {AbortSignal} lifetime
 */
export function setStage(scene, lifetime) {
  setLive(true);
  lifetime.addEventListener('abort', () => setLive(false));
  showSize(scene);
  drawMap(scene);
  return { board: new Board(scene, lifetime), arrows: new Arrows(scene, lifetime) };
}

/** @param {boolean} isLive */
function setLive(isLive) {
  for (const part of document.querySelectorAll('.needs-puzzle')) {
    part.classList.toggle('is-stale', !isLive);
  }
}
