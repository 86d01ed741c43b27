// Turns presses on the pegs into choices. A click chooses one peg; a drag chooses the peg that it
// starts on and the one that it ends over.
import { clamp } from '../model/counts.js';
import { byId } from './dom.js';

/** @import { Game } from '../model/game.js' */

/** A finger that slips by less is still tapping. */
const SHORTEST_DRAG = 10;
/** A disk that is let go further from the board, in pixels, goes back. */
const FURTHEST_DROP = 60;

const row = byId('pegs', HTMLElement);

/**
 * @param {Game} game
 * @param {(pointer: MouseEvent) => void} carry Puts the held disk there.
 * @param {AbortSignal} signal
 */
export function bindDragging(game, carry, signal) {
  /** @type {PointerEvent | null} */
  let press = null;
  let isDrag = false;

  row.addEventListener('pointerdown', down, { signal });
  for (const [peg, button] of [...row.querySelectorAll('button')].entries()) {
    // A click that counts no presses comes from the keyboard.
    button.onclick = ({ detail }) => (detail === 0 || !isDrag) && game.choose(peg);
  }
  // Otherwise Chromium takes a quick drag for a flick, and the next tap for the end of that.
  row.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });

  /** @param {PointerEvent} event */
  function down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    press = event;
    isDrag = false;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.pointerId) return;
    if (!isDrag && Math.hypot(event.x - press.x, event.y - press.y) >= SHORTEST_DRAG) {
      isDrag = true;
      game.grab(pegNear(press) ?? 0);
    }
    if (isDrag && game.heldPeg !== undefined) carry(event);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press?.pointerId) return;
    press = null;
    if (!isDrag || game.heldPeg === undefined) return;
    // Choosing the peg that the disk came from puts it back.
    game.choose((event.type === 'pointerup' ? pegNear(event) : null) ?? game.heldPeg);
  }
}

/** @param {MouseEvent} pointer */
function pegNear({ x, y }) {
  const { left, right, top, bottom, width } = row.getBoundingClientRect();
  if (Math.max(left - x, x - right, top - y, y - bottom) > FURTHEST_DROP) return null;
  const pegs = row.children.length;
  return clamp(Math.floor(((x - left) / width) * pegs), 0, pegs - 1);
}
