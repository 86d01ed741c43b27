// Moves through a solution of any length, holding only a window of it.
import * as api from '../client/api.js';
import { Latest } from '../client/latest.js';
import { afterMove } from './position.js';

/**
 * @import { Move, Position, Puzzle, State } from '../client/api.js'
 * @typedef {{offset: bigint, moves: Move[]}} MoveWindow
 * @typedef {{step: bigint, position: Position, window: MoveWindow}} Frame
 *
 * @typedef {object} PlayerListener
 * @property {(frame: Frame) => void} onFrame
 * @property {(state: State) => void} onCalls
 * @property {(isPlaying: boolean) => void} onPlaying
 * @property {(error: unknown) => void} onError For work that no command waits for.
 */

const WINDOW_MOVES = 512n;
const WINDOW_MOVES_BEHIND = 64n;
/** How many moves a frame's window holds for certain on each side of its step. */
const MARGIN = 8n;

/** Each command calls off the one before it, and that one's promise rejects with AbortError. */
export class Player {
  movesPerSecond = 2;
  isPlaying = false;

  #puzzle;
  #start;
  #listener;
  #lifetime;
  #commands;
  /** @type {Frame} */
  #frame;
  /** The newest answer from /state. */
  #state;
  #isFollowingCalls = false;

  /**
   * @param {Puzzle} puzzle
   * @param {State} start
   * @param {PlayerListener} listener
   * @param {AbortSignal} lifetime
   */
  constructor(puzzle, start, listener, lifetime) {
    this.#puzzle = puzzle;
    this.#start = this.#state = start;
    this.#listener = listener;
    this.#lifetime = lifetime;
    this.#commands = new Latest(lifetime);
    this.#frame = { step: 0n, position: start.position, window: { offset: 0n, moves: [] } };
  }

  get frame() {
    return this.#frame;
  }

  get step() {
    return this.#frame.step;
  }

  /** @param {bigint} step */
  seek(step) {
    return this.#jumpTo(step, this.#commands.begin());
  }

  /** @param {1n | -1n} direction */
  stepOnce(direction) {
    return this.#advance(direction, this.#commands.begin());
  }

  async play() {
    const signal = this.#commands.begin();
    signal.addEventListener('abort', () => this.#setPlaying(false));
    this.#setPlaying(true);
    try {
      if (this.step === this.#start.total) await this.#jumpTo(0n, signal);
      while (this.step < this.#start.total) {
        await this.#advance(1n, signal);
        await new Promise((resolve) => setTimeout(resolve, 1000 / this.movesPerSecond));
        signal.throwIfAborted();
      }
    } finally {
      if (!signal.aborted) this.pause();
    }
  }

  pause() {
    if (this.isPlaying) this.#commands.cancel();
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.#listener.onPlaying(isPlaying);
  }

  /**
   * @param {bigint} step
   * @param {AbortSignal} signal
   */
  async #jumpTo(step, signal) {
    const offset = step > WINDOW_MOVES_BEHIND ? step - WINDOW_MOVES_BEHIND : 0n;
    const [state, window] = await Promise.all([
      api.state(this.#puzzle, step, signal),
      api.solve(this.#puzzle, { offset, limit: WINDOW_MOVES }, signal),
    ]);
    this.#showFrame({ step, position: state.position, window });
    this.#showCalls(state);
  }

  /**
   * @param {1n | -1n} direction
   * @param {AbortSignal} signal
   */
  async #advance(direction, signal) {
    const step = this.step + direction;
    if (step < 0n || step > this.#start.total) return;
    if (!this.#windowHolds(step)) return this.#jumpTo(step, signal);

    const { position, window } = this.#frame;
    const isForward = direction > 0n;
    const { from, to } = window.moves[Number((isForward ? this.step : step) - window.offset)];
    const move = isForward ? { from, to } : { from: to, to: from };
    this.#showFrame({ step, position: afterMove(position, move, this.#start.names), window });
    this.#followCalls().catch(this.#listener.onError);
  }

  /** @param {bigint} step */
  #windowHolds(step) {
    const { offset, moves } = this.#frame.window;
    const end = offset + BigInt(moves.length);
    const holdsEarlier = offset === 0n || step - MARGIN >= offset;
    const holdsLater = end === this.#start.total || step + MARGIN <= end;
    return holdsEarlier && holdsLater;
  }

  /** One request at a time: on a slow line the calls skip steps, and the disks never wait. */
  async #followCalls() {
    if (this.#isFollowingCalls || this.#start.calls.length === 0) return;
    this.#isFollowingCalls = true;
    try {
      while (this.#state.step !== this.step) {
        const before = this.#state;
        const state = await api.state(this.#puzzle, this.step, this.#lifetime);
        const wasOvertakenByJump = this.#state !== before;
        if (!wasOvertakenByJump) this.#showCalls(state);
      }
    } finally {
      this.#isFollowingCalls = false;
    }
  }

  /** @param {Frame} frame */
  #showFrame(frame) {
    this.#frame = frame;
    this.#listener.onFrame(frame);
  }

  /** @param {State} state */
  #showCalls(state) {
    this.#state = state;
    this.#listener.onCalls(state);
  }
}
