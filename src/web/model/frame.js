// A frame is one step of a list of moves of any length, with its position and a window of the list.
import { clamp } from './counts.js';
import { afterMove, takenBack } from './position.js';

/**
 * @import { Move, Position, State } from '../client/api.js'
 * @typedef {{offset: bigint, moves: Move[]}} MoveWindow
 * @typedef {{step: bigint, position: Position, window: MoveWindow, state?: State}} Frame
 *   A frame that was fetched has the service's `state`; one that was walked to has none.
 *
 * @typedef {object} Sequence
 * @property {bigint} total
 * @property {Frame} first
 * @property {(step: bigint) => Promise<Frame>} [frameAt] Unless the first window holds every move.
 */

/** How many moves a frame's window holds for certain on each side of its step. */
const MARGIN = 8n;

/**
 * Makes, or takes back, the window's moves between the frame's step and the one given.
 * @param {Frame} frame
 * @param {bigint} step
 * @param {string[]} names
 * @returns {Frame}
 */
export function walkTo(frame, step, names) {
  if (step === frame.step) return frame;
  const { position, window } = frame;
  const [here, there] = [frame.step, step].map((place) => Number(place - window.offset));
  const moves =
    here <= there
      ? window.moves.slice(here, there)
      : window.moves.slice(there, here).reverse().map(takenBack);
  const reached = moves.reduce((before, move) => afterMove(before, move, names), position);
  return { step, position: reached, window };
}

/**
 * @param {MoveWindow} window
 * @param {bigint} step
 * @param {bigint} total
 */
export function windowHolds({ offset, moves }, step, total) {
  const end = offset + BigInt(moves.length);
  return offset <= clamp(step - MARGIN, 0n, total) && clamp(step + MARGIN, 0n, total) <= end;
}
