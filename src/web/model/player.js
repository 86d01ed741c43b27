// Moves through a solution of any length, holding only a window of it.
import * as api from '../client/api.js';
import { Latest } from '../client/latest.js';
import { afterMove } from './position.js';

/**
 * @import { Arrow, Move, Position, Puzzle, State } from '../client/api.js'
 * @typedef {{offset: bigint, moves: Move[]}} MoveWindow
 * @typedef {{step: bigint, position: Position, window: MoveWindow}} Frame
 *
 * @typedef {object} PlayerListener
 * @property {(frame: Frame) => void} onFrame
 * @property {(state: State) => void} onCalls
 * @property {(isPlaying: boolean) => void} onPlaying
 * @property {(error: unknown) => void} onError For the calls, which no command waits for.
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
    return this.#goTo(step, this.#commands.begin());
  }

  /** @param {1n | -1n} direction */
  async stepOnce(direction) {
    const step = this.step + direction;
    if (step >= 0n && step <= this.#start.total) await this.seek(step);
  }

  async play() {
    const signal = this.#commands.begin();
    signal.addEventListener('abort', () => this.#setPlaying(false));
    this.#setPlaying(true);
    try {
      if (this.step === this.#start.total) await this.#goTo(0n, signal);
      while (this.step < this.#start.total) {
        await this.#goTo(this.step + 1n, signal);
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
  async #goTo(step, signal) {
    if (this.#windowHolds(step)) this.#walkTo(step);
    else await this.#jumpTo(step, signal);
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
   * Makes, or takes back, the window's moves between the present step and the one given.
   * @param {bigint} step
   */
  #walkTo(step) {
    const { position, window } = this.#frame;
    const [here, there] = [this.step, step].map((place) => Number(place - window.offset));
    const moves =
      here <= there
        ? window.moves.slice(here, there)
        : window.moves.slice(there, here).reverse().map(takenBack);
    const { names } = this.#start;
    const reached = moves.reduce((before, move) => afterMove(before, move, names), position);
    this.#showFrame({ step, position: reached, window });
    this.#followCalls().catch(this.#listener.onError);
  }

  /** @param {bigint} step */
  #windowHolds(step) {
    const { offset, moves } = this.#frame.window;
    const end = offset + BigInt(moves.length);
    const holdsEarlier = offset === 0n || step - MARGIN >= offset;
    const holdsLater = step + (end === this.#start.total ? 0n : MARGIN) <= end;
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

/** @param {Arrow} move */
function takenBack({ from, to }) {
  return { from: to, to: from };
}
