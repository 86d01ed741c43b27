// What the service knows about a game. The moves left, a hint and "Solve from here" all come from
// one solution, which is kept by the positions on it. So the count falls with each move along it.
import { askForWindow, ignoreRefusal } from '../client/api.js';
import { Follower } from '../client/follower.js';
import { Latest, sleep } from '../client/latest.js';
import { clamp } from './counts.js';
import { formatPosition, positionsAlong } from './position.js';
import { startingAt } from './puzzle.js';

/**
 * @import { Move, Optimality, Position, Puzzle } from '../client/api.js'
 * @import { Game } from './game.js'
 *
 * @typedef {object} Way The rest of a solution, from one of its positions.
 * @property {bigint} left
 * @property {Optimality} optimality
 * @property {Move} next Missing at the goal, and at the end of the moves that were fetched.
 * @property {Puzzle} asked With `step`, it finds the further moves.
 * @property {bigint} step
 */

/** A solution is paced to take about this long, within the bounds for a move. */
const SOLVING_MS = 20_000;
const FASTEST_MOVE_MS = 40;
const SLOWEST_MOVE_MS = 450;

export class Coach {
  isSolving = false;
  /** @type {number | undefined} The pace of the solution, once it is being played. */
  moveMs;
  /** Its `catchUp` finds the ways from the start and from the present position. */
  counter = new Follower(() => this.#count());

  #puzzle;
  #game;
  #onChange;
  #lifetime;
  #help;
  /** @type {Map<string, Way | null>} Null where the service has no solution to give. */
  #ways = new Map();
  /** @type {Position | undefined} */
  #hintedAt;

  /**
   * @param {Puzzle} puzzle
   * @param {Game} game
   * @param {() => void} onChange
   * @param {AbortSignal} lifetime
   */
  constructor(puzzle, game, onChange, lifetime) {
    this.#puzzle = puzzle;
    this.#game = game;
    this.#onChange = onChange;
    this.#lifetime = lifetime;
    this.#help = new Latest(lifetime);
  }

  wayFrom(position = this.#game.position) {
    return this.#ways.get(formatPosition(position));
  }

  get hint() {
    return this.#hintedAt === this.#game.position ? this.wayFrom()?.next : undefined;
  }

  async askForHint() {
    await this.#findWay(this.#game.position, this.#help.begin());
    this.#hintedAt = this.#game.position;
    this.#game.wasHelped = true;
    this.#game.putBack();
  }

  /** Makes the remaining moves in the game itself, so that they count and can be undone. */
  solve() {
    const onRunning = (/** @type {boolean} */ isSolving) => {
      this.isSolving = isSolving;
      this.moveMs = undefined;
      if (!this.#lifetime.aborted) this.#onChange();
    };
    return this.#help.run((signal) => this.#playToGoal(signal), onRunning);
  }

  /** Calls off a hint or a solution. */
  stop() {
    this.#help.cancel();
  }

  /** @param {AbortSignal} signal */
  async #playToGoal(signal) {
    const game = this.#game;
    while (!game.isSolved) {
      const { left, next } = await this.#findWay(game.position, signal);
      this.moveMs ??= clamp(SOLVING_MS / Number(left), FASTEST_MOVE_MS, SLOWEST_MOVE_MS);
      game.give(next);
      this.#onChange();
      if (!game.isSolved) await sleep(this.moveMs, signal);
    }
  }

  async #count() {
    for (const position of [this.#game.scene.start, this.#game.position]) {
      if (this.wayFrom(position) === null) continue;
      const way = await this.#findWay(position, this.#lifetime).catch(ignoreRefusal);
      if (!way) this.#ways.set(formatPosition(position), null);
    }
    this.#onChange();
  }

  /**
   * Where two solutions meet, the shorter is kept.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Way>}
   */
  async #findWay(position, signal) {
    const known = this.wayFrom(position);
    if (known?.next || known?.left === 0n) return known;
    const puzzle = known?.asked ?? startingAt(this.#puzzle, position);
    const window = await askForWindow(puzzle, known?.step ?? 0n, signal);
    const { moves, offset, total, optimality, asked } = window;
    positionsAlong(position, moves, this.#game.scene.names).forEach((reached, made) => {
      const step = offset + BigInt(made);
      const way = { left: total - step, optimality, next: moves[made], asked, step };
      const other = this.wayFrom(reached);
      if (!other || way.left <= other.left) this.#ways.set(formatPosition(reached), way);
    });
    return this.#findWay(position, signal);
  }
}
