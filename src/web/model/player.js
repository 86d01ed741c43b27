// Steps through a list of moves of any length, holding only a window of it. A command sets the
// target step at once. The frame (a step with its position) follows as fast as moves can be fetched.
import { follower } from '../client/follower.js';
import { Latest, sleep } from '../client/latest.js';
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
 *
 * @typedef {object} PlayerListener
 * @property {(step: bigint) => void} onTarget
 * @property {(frame: Frame) => void} onFrame
 * @property {(isPlaying: boolean) => void} onPlaying
 */

/** How many moves a frame's window holds for certain on each side of its step. */
const MARGIN = 8n;

/**
 * @param {Sequence} sequence
 * @param {string[]} names
 * @param {PlayerListener} listener
 * @param {AbortSignal} lifetime
 */
export function playerFor({ total, first, frameAt }, names, listener, lifetime) {
  const runs = new Latest(lifetime);
  const catchUp = follower(showTarget);
  const player = { target: first.step, frame: first, seek, playFrom, pause: () => runs.cancel() };
  return player;

  /** @param {bigint} step One outside the sequence stands for the nearer end. */
  function seek(step) {
    player.pause();
    return goTo(step);
  }

  /**
   * @param {bigint} step From the last step, it starts over.
   * @param {() => number} moveMs
   */
  function playFrom(step, moveMs) {
    return runs.run(async (signal) => {
      await goTo(step === total ? 0n : step);
      while (!signal.aborted && player.target < total) {
        await goTo(player.target + 1n);
        await sleep(moveMs(), signal);
      }
    }, listener.onPlaying);
  }

  /** @param {bigint} step */
  function goTo(step) {
    player.target = clamp(step, 0n, total);
    listener.onTarget(player.target);
    return catchUp();
  }

  async function showTarget() {
    const { target } = player;
    try {
      player.frame = !frameAt || windowHolds(target) ? walkTo(target) : await frameAt(target);
    } catch (error) {
      // The controls must not claim a step that the board does not show.
      player.target = player.frame.step;
      if (!lifetime.aborted) listener.onTarget(player.target);
      throw error;
    }
    listener.onFrame(player.frame);
  }

  /**
   * Makes, or takes back, the window's moves between the present step and the one given.
   * @param {bigint} step
   * @returns {Frame}
   */
  function walkTo(step) {
    if (step === player.frame.step) return player.frame;
    const { position, window } = player.frame;
    const [here, there] = [player.frame.step, step].map((place) => Number(place - window.offset));
    const moves =
      here <= there
        ? window.moves.slice(here, there)
        : window.moves.slice(there, here).reverse().map(takenBack);
    const reached = moves.reduce((before, move) => afterMove(before, move, names), position);
    return { step, position: reached, window };
  }

  /** @param {bigint} step */
  function windowHolds(step) {
    const { offset, moves } = player.frame.window;
    const end = offset + BigInt(moves.length);
    return offset <= clamp(step - MARGIN, 0n, total) && clamp(step + MARGIN, 0n, total) <= end;
  }
}
