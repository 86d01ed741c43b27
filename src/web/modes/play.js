// Playing: ties a Game to the page.
import * as api from '../client/api.js';
import { countOf, formatCount } from '../model/counts.js';
import { Game } from '../model/game.js';
import { arrange, formatPosition, positionsAlong } from '../model/position.js';
import { startingAt, withParameter } from '../model/puzzle.js';
import { loadScene } from '../model/scene.js';
import { bindButtons, bindKeys } from '../views/controls.js';
import { byId, setAvailable } from '../views/dom.js';
import { showTrail } from '../views/map.js';
import { showMoves } from '../views/move-list.js';
import { attempt } from '../views/notice.js';
import { markHeldPeg, showPegButtons } from '../views/pegs.js';
import { setStage } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';

/**
 * @import { Position, Verdict } from '../client/api.js'
 * @import { Place } from '../model/address.js'
 * @import { Turn } from '../model/game.js'
 * @import { Scene } from '../model/scene.js'
 */

const FLIGHT_MS = 220;

const commentary = byId('commentary', HTMLElement);
const madeText = byId('made', HTMLElement);
const remainingText = byId('remaining', HTMLElement);

/**
 * @param {Place} place
 * @param {AbortSignal} signal Ends the mode.
 * @param {(place: Place & {autoplay?: boolean}) => void} go
 */
export async function play(place, signal, go) {
  // A person's moves have no method.
  const puzzle = withParameter(place.puzzle, 'method', '');
  const opening = await api.verify(puzzle, [], signal);
  const scene = await loadScene(puzzle, opening, signal);

  const { board, arrows } = setStage(scene, signal);
  const game = new Game(puzzle, opening, onTurn, signal);
  bindControls();
  onTurn(game.turn);

  function bindControls() {
    const choose = (/** @type {number} */ peg) => attempt(() => game.choose(peg));
    const undo = () => attempt(() => game.undo());
    const hint = () => attempt(() => game.askForHint());
    const restart = () => attempt(() => game.restart());
    const escape = () => attempt(() => game.putBack());
    const shuffle = () => go({ mode: 'play', puzzle: startingAt(puzzle, shuffled(scene)) });
    const digits = scene.names.map((_, peg) => [peg + 1, () => choose(peg)]);
    showPegButtons(scene.names, choose, signal);
    bindButtons({ undo, hint, restart, shuffle, solve: () => attempt(solveFromHere) }, signal);
    bindKeys({ ...Object.fromEntries(digits), u: undo, h: hint, escape }, signal);
  }

  async function solveFromHere() {
    await game.putBack();
    const { moves, verdict } = game.turn;
    const rest = moves.length > 0 ? startingAt(puzzle, verdict.position) : puzzle;
    // Asked first, so that a position too hard to solve does not cost the game.
    await api.count(rest, signal);
    go({ mode: 'watch', puzzle: rest, autoplay: true });
  }

  /** @param {Turn} turn */
  function onTurn(turn) {
    const { moves, verdict, heldPeg, hint } = turn;
    board.show({ position: verdict.position, heldPeg }, FLIGHT_MS);
    arrows.mark(hint);
    markHeldPeg(heldPeg);
    showMoves({ offset: 0n, moves }, BigInt(moves.length));
    if (scene.route) showTrail(positionsAlong(opening.position, moves, scene.names));
    showScore(turn);
    showTakeAway(place, api.submission(puzzle, moves));
  }
}

/** @param {Turn} turn */
function showScore(turn) {
  const { moves, verdict } = turn;
  const { tone, text } = commentOn(turn);
  commentary.dataset.tone = tone;
  commentary.textContent = text;
  madeText.textContent = formatCount(BigInt(moves.length));
  remainingText.textContent =
    verdict.remaining === undefined ? 'unknown' : formatCount(verdict.remaining);
  const available = {
    undo: moves.length > 0,
    restart: moves.length > 0,
    hint: !verdict.solved,
    solve: !verdict.solved,
    shuffle: verdict.position.flat().length > 0,
  };
  for (const [id, isAvailable] of Object.entries(available)) {
    setAvailable(byId(id, HTMLButtonElement), isAvailable);
  }
}

/** @param {Turn} turn */
function commentOn({ moves, verdict, heldPeg, hint, refusal }) {
  if (refusal) return { tone: 'bad', text: `Not a legal move: ${refusal}.` };
  if (verdict.solved) return { tone: 'good', text: praise(BigInt(moves.length), verdict) };
  if (hint) {
    return { tone: 'hint', text: `Move disk ${hint.disk} from ${hint.from} to ${hint.to}.` };
  }
  if (heldPeg === undefined) return { tone: 'plain', text: 'Choose a peg to lift its top disk.' };
  return { tone: 'plain', text: `Choose a peg for disk ${verdict.position[heldPeg].at(-1)}.` };
}

/**
 * @param {bigint} made
 * @param {Verdict} verdict
 */
function praise(made, { minimum, optimality }) {
  const solved = `Solved in ${countOf(made, 'move')}`;
  if (minimum === undefined) return `${solved}.`;
  if (made > minimum) return `${solved}. It can be done in ${formatCount(minimum)}.`;
  return `${solved}, the fewest ${optimality === 'proven' ? 'possible' : 'known'}.`;
}

/**
 * Any position but the goal.
 * @param {Scene} scene
 * @returns {Position}
 */
function shuffled(scene) {
  const pegs = scene.names.length;
  const position = arrange(scene.disks, pegs, () => Math.floor(Math.random() * pegs));
  return formatPosition(position) === formatPosition(scene.goal) ? shuffled(scene) : position;
}
