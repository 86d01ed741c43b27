// A game is a puzzle and a list of moves. The service is the referee.
import * as api from '../client/api.js';
import { startingAt } from './puzzle.js';

/**
 * @import { Move, Puzzle, Verdict } from '../client/api.js'
 *
 * @typedef {object} Turn
 * @property {Move[]} moves
 * @property {Verdict} verdict
 * @property {number} [heldPeg] The peg whose top disk is in the hand.
 * @property {Move} [hint]
 * @property {string} [refusal] Why the last try was no move.
 */

export class Game {
  /** @type {Turn} */
  turn;

  #puzzle;
  #onTurn;
  #lifetime;
  #queue = Promise.resolve();

  /**
   * @param {Puzzle} puzzle
   * @param {Verdict} verdict On no moves.
   * @param {(turn: Turn) => void} onTurn
   * @param {AbortSignal} lifetime
   */
  constructor(puzzle, verdict, onTurn, lifetime) {
    this.turn = { moves: [], verdict };
    this.#puzzle = puzzle;
    this.#onTurn = onTurn;
    this.#lifetime = lifetime;
  }

  /**
   * Picks up the peg's top disk, or puts down the one in the hand.
   * @param {number} peg
   */
  choose(peg) {
    return this.#act(({ moves, verdict, heldPeg, hint }) => {
      const { names, position } = verdict;
      if (verdict.solved) return { moves, verdict };
      if (heldPeg === peg) return { moves, verdict, hint };
      if (heldPeg !== undefined) {
        const [disk] = position[heldPeg].slice(-1);
        return this.#submit([...moves, { disk, from: names[heldPeg], to: names[peg] }]);
      }
      if (position[peg].length > 0) return { moves, verdict, hint, heldPeg: peg };
      return { moves, verdict, refusal: `there is no disk on ${names[peg]}` };
    });
  }

  putBack() {
    return this.#act((turn) => ({ ...turn, heldPeg: undefined }));
  }

  undo() {
    return this.#act(({ moves }) => this.#submit(moves.slice(0, -1)));
  }

  restart() {
    return this.#act(() => this.#submit([]));
  }

  askForHint() {
    return this.#act(async ({ moves, verdict }) => {
      if (verdict.solved) return { moves, verdict };
      const best = await api.hint(startingAt(this.#puzzle, verdict.position), this.#lifetime);
      return { moves, verdict, hint: best.moves[0] };
    });
  }

  /**
   * Actions wait in line, so that fingers faster than the network lose no move.
   * @param {(turn: Turn) => Turn | Promise<Turn>} action
   */
  #act(action) {
    const done = this.#queue.then(async () => {
      this.turn = await action(this.turn);
      this.#lifetime.throwIfAborted();
      this.#onTurn(this.turn);
    });
    // The caller hears of a failure; the line goes on.
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {Move[]} moves
   * @returns {Promise<Turn>}
   */
  async #submit(moves) {
    const verdict = await api.verify(this.#puzzle, moves, this.#lifetime);
    if (!verdict.illegal) return { moves, verdict };
    return { moves: this.turn.moves, verdict: this.turn.verdict, refusal: verdict.illegal.detail };
  }
}
