// What the service knows about a game. The moves left, a hint and "Solve from here" all come from
// one solution, which is kept by the positions on it. So the count falls with each move along it.
import { askForWindow, ignoreRefusal } from '../client/api.js';
import { follower } from '../client/follower.js';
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
 *
 * @typedef {ReturnType<typeof coachFor>} Coach
 */

/** A solution is paced to take about this long, within the bounds for a move. */
const SOLVING_MS = 20_000;
const FASTEST_MOVE_MS = 40;
const SLOWEST_MOVE_MS = 450;

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @param {() => void} onChange
 * @param {AbortSignal} lifetime
 */
export function coachFor(puzzle, game, onChange, lifetime) {
  const help = new Latest(lifetime);
  /** @type {Map<string, Way | null>} Null where the service has no solution to give. */
  const ways = new Map();
  const wayFrom = (position = game.position) => ways.get(formatPosition(position));
  /** @type {Position | undefined} */
  let hintedAt;
  const coach = {
    isSolving: false,
    /** The pace of the solution, once it is being played. */
    moveMs: Infinity,
    wayFrom,
    hint: () => (hintedAt === game.position ? wayFrom()?.next : undefined),
    catchUp: follower(countMovesLeft),
    askForHint,
    solve: () => help.run(playToGoal, onSolving),
    stop: () => help.cancel(),
  };
  return coach;

  async function countMovesLeft() {
    for (const position of [game.scene.start, game.position]) {
      if (wayFrom(position) === null) continue;
      const way = await findWay(position, lifetime).catch(ignoreRefusal);
      if (!way) ways.set(formatPosition(position), null);
    }
    onChange();
  }

  async function askForHint() {
    await findWay(game.position, help.begin());
    hintedAt = game.position;
    game.wasHelped = true;
    game.putBack();
  }

  /** @param {AbortSignal} signal The moves are made in the game, so they count and can be undone. */
  async function playToGoal(signal) {
    const { left } = await findWay(game.position, signal);
    coach.moveMs = clamp(SOLVING_MS / Number(left), FASTEST_MOVE_MS, SLOWEST_MOVE_MS);
    while (!game.isSolved) {
      game.give((await findWay(game.position, signal)).next);
      onChange();
      if (!game.isSolved) await sleep(coach.moveMs, signal);
    }
  }

  /** @param {boolean} isSolving */
  function onSolving(isSolving) {
    Object.assign(coach, { isSolving, moveMs: Infinity });
    if (!lifetime.aborted) onChange();
  }

  /**
   * Where two solutions meet, the shorter is kept.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Way>}
   */
  async function findWay(position, signal) {
    const known = wayFrom(position);
    if (known?.next || known?.left === 0n) return known;
    const [wanted, offset] = [known?.asked ?? startingAt(puzzle, position), known?.step ?? 0n];
    const { moves, total, optimality, asked } = await askForWindow(wanted, offset, signal);
    positionsAlong(position, moves, game.scene.names).forEach((reached, made) => {
      const step = offset + BigInt(made);
      const way = { left: total - step, optimality, next: moves[made], asked, step };
      const other = wayFrom(reached);
      if (!other || way.left <= other.left) ways.set(formatPosition(reached), way);
    });
    return findWay(position, signal);
  }
}
