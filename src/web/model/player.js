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
 * @property {string[]} names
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

export class Player {
  movesPerSecond = 2;
  /** @type {bigint} The step that was last asked for. */
  target;
  /** @type {Frame} */
  frame;

  #sequence;
  #listener;
  #runs;
  #catchUp = follower(() => this.#showTarget());

  /**
   * @param {Sequence} sequence
   * @param {PlayerListener} listener
   * @param {AbortSignal} lifetime
   */
  constructor(sequence, listener, lifetime) {
    this.#sequence = sequence;
    this.#listener = listener;
    this.#runs = new Latest(lifetime);
    this.frame = sequence.first;
    this.target = sequence.first.step;
  }

  /** @param {bigint} step One outside the sequence stands for the nearer end. */
  seek(step) {
    this.pause();
    return this.#goTo(step);
  }

  /** @param {bigint} step From the last step, it starts over. */
  playFrom(step) {
    const { total } = this.#sequence;
    return this.#runs.run(async (signal) => {
      await this.#goTo(step === total ? 0n : step);
      while (!signal.aborted && this.target < total) {
        await this.#goTo(this.target + 1n);
        await sleep(1000 / this.movesPerSecond, signal);
      }
    }, this.#listener.onPlaying);
  }

  pause() {
    this.#runs.cancel();
  }

  /** @param {bigint} step */
  #goTo(step) {
    this.#setTarget(clamp(step, 0n, this.#sequence.total));
    return this.#catchUp();
  }

  /** @param {bigint} step */
  #setTarget(step) {
    this.target = step;
    this.#listener.onTarget(step);
  }

  async #showTarget() {
    const { target } = this;
    const { frameAt } = this.#sequence;
    try {
      this.frame = !frameAt || this.#holds(target) ? this.#walkTo(target) : await frameAt(target);
    } catch (error) {
      // The controls must not claim a step that the board does not show.
      if (/** @type {Error} */ (error).name !== 'AbortError') this.#setTarget(this.frame.step);
      throw error;
    }
    this.#listener.onFrame(this.frame);
  }

  /**
   * Makes, or takes back, the window's moves between the present step and the one given.
   * @param {bigint} step
   */
  #walkTo(step) {
    if (step === this.frame.step) return this.frame;
    const { position, window } = this.frame;
    const [here, there] = [this.frame.step, step].map((place) => Number(place - window.offset));
    const moves =
      here <= there
        ? window.moves.slice(here, there)
        : window.moves.slice(there, here).reverse().map(takenBack);
    const { names } = this.#sequence;
    const reached = moves.reduce((before, move) => afterMove(before, move, names), position);
    return { step, position: reached, window };
  }

  /** @param {bigint} step */
  #holds(step) {
    const { offset, moves } = this.frame.window;
    const end = offset + BigInt(moves.length);
    const holdsEarlier = offset === 0n || step - MARGIN >= offset;
    const holdsLater = step + (end === this.#sequence.total ? 0n : MARGIN) <= end;
    return holdsEarlier && holdsLater;
  }
}
