// A game is a puzzle and a list of moves. It needs no service, so a disk never waits for one.
// It is saved after every change, under the puzzle's identity, and goes on when that is reopened.
import { afterMove, isSamePosition, takenBack } from './position.js';
import { allows, identityOf } from './scene.js';
import { lastingStore, tabStore } from './storage.js';

/**
 * @import { Arrow, Move, Position } from '../client/api.js'
 * @import { Scene } from './scene.js'
 * @typedef {Arrow & {isGiven: boolean}} Turn A given move was made by "Solve from here".
 * @typedef {{moves: number, seconds: number}} Result
 */

export class Game {
  /** @type {Position} */
  position;
  /** @type {(Move & Turn)[]} */
  moves = [];
  /** @type {Turn[]} What Redo would make, in that order. */
  undone = [];
  seconds = 0;
  wasHelped = false;
  /** @type {number | undefined} The peg whose top disk is in the hand. */
  heldPeg;
  /** @type {string | undefined} Why the last try was no move. */
  refusal;
  scene;

  #identity;
  #onPlayed;

  /**
   * @param {Scene} scene
   * @param {() => void} onPlayed Called after all that the player does, but not for a given move.
   */
  constructor(scene, onPlayed) {
    this.scene = scene;
    this.#identity = identityOf(scene);
    this.#onPlayed = onPlayed;
    this.position = scene.start;
  }

  get isSolved() {
    return isSamePosition(this.position, this.scene.goal);
  }

  /** @returns {Result | undefined} The fewest moves without help, in the least time. */
  get best() {
    return lastingStore.get(`best ${this.#identity}`);
  }

  /**
   * Picks up the peg's top disk, or puts down the one in the hand.
   * @param {number} peg
   */
  choose(peg) {
    const { names } = this.scene;
    if (this.isSolved) return;
    if (this.heldPeg === peg) this.putBack();
    else if (this.heldPeg !== undefined) this.#try({ from: names[this.heldPeg], to: names[peg] });
    else if (this.position[peg].length > 0) this.#changed({ heldPeg: peg });
    else this.#changed({ refusal: `there is no disk on ${names[peg]}` });
  }

  /** @param {number} peg Its top disk takes the place of any other in the hand. */
  grab(peg) {
    if (this.position[peg].length > 0) this.heldPeg = undefined;
    if (this.heldPeg === undefined) this.choose(peg);
  }

  putBack() {
    this.#changed();
  }

  /** @param {Arrow} arrow A move of the service's solution. */
  give(arrow) {
    this.#make({ ...arrow, isGiven: true });
    this.undone = [];
    this.wasHelped = true;
    this.heldPeg = this.refusal = undefined;
    this.#save();
  }

  undo() {
    const move = this.moves.pop();
    if (move) {
      this.undone.unshift(move);
      this.position = afterMove(this.position, takenBack(move), this.scene.names);
    }
    this.#changed();
  }

  redo() {
    const move = this.undone.shift();
    if (move) this.#make(move);
    this.#changed();
  }

  restart() {
    // A new array, since a position that is reached again must not bring back its old hint.
    this.position = [...this.scene.start];
    this.moves = [];
    this.undone = [];
    this.seconds = 0;
    this.wasHelped = false;
    this.#changed();
  }

  /** The clock runs from the first move to the last. */
  countSecond() {
    if (this.isSolved || this.moves.length + this.undone.length === 0) return;
    this.seconds++;
    this.#save();
  }

  /** @param {Arrow} arrow */
  #try({ from, to }) {
    const [disk, below] = [this.#topOf(from), this.#topOf(to)];
    if (!allows(this.scene, { from, to })) {
      return this.#changed({ refusal: `the rules allow no move from ${from} to ${to}` });
    }
    if (disk > below) {
      return this.#changed({ refusal: `disk ${disk} cannot go on the smaller disk ${below}` });
    }
    this.#make({ from, to, isGiven: false });
    this.undone = [];
    this.#changed();
  }

  /** @param {string} name */
  #topOf(name) {
    return this.position[this.scene.names.indexOf(name)].at(-1) ?? Infinity;
  }

  /** @param {Turn} move */
  #make(move) {
    this.moves.push({ ...move, disk: this.#topOf(move.from) });
    this.position = afterMove(this.position, move, this.scene.names);
  }

  /** @param {{heldPeg?: number, refusal?: string}} hand */
  #changed({ heldPeg, refusal } = {}) {
    this.heldPeg = heldPeg;
    this.refusal = refusal;
    this.#save();
    if (this.isSolved && !this.wasHelped) this.#keepIfBest();
    this.#onPlayed();
  }

  #keepIfBest() {
    const { best, seconds } = this;
    const moves = this.moves.length;
    if (!best || moves < best.moves || (moves === best.moves && seconds < best.seconds)) {
      lastingStore.set(`best ${this.#identity}`, { moves, seconds });
    }
  }

  /** Pegs are saved by number, so that a game outlasts a change of their names. */
  #save() {
    const { moves, undone, seconds, wasHelped, scene } = this;
    const peg = (/** @type {string} */ name) => scene.names.indexOf(name);
    const all = [...moves, ...undone].map(({ from, to, isGiven }) => [peg(from), peg(to), isGiven]);
    tabStore.set(`game ${this.#identity}`, { moves: all, made: moves.length, seconds, wasHelped });
  }

  /** Goes on with the saved game, unless that was won and another puzzle has been played since. */
  resume() {
    const { names } = this.scene;
    const { moves = [], made = 0, ...record } = tabStore.get(`game ${this.#identity}`) ?? {};
    const isLastPlayed = (tabStore.get('played') ?? this.#identity) === this.#identity;
    tabStore.set('played', this.#identity);
    for (const [from, to, isGiven] of moves) {
      this.undone.push({ from: names[from], to: names[to], isGiven });
    }
    for (const move of this.undone.splice(0, made)) this.#make(move);
    this.seconds = record.seconds ?? 0;
    this.wasHelped = record.wasHelped ?? false;
    if (this.isSolved && !isLastPlayed) this.restart();
    else this.#onPlayed();
  }
}
