// Playing: ties a Game and its Coach to the page.
import { requestFor } from '../client/api.js';
import { coachFor } from '../model/coach.js';
import { Game } from '../model/game.js';
import { nextLevel, shuffled } from '../model/levels.js';
import { towerPegOf } from '../model/position.js';
import { pictureOf } from '../model/scene.js';
import { bindButtons, bindKeys } from '../views/controls.js';
import { offerDownloads } from '../views/downloads.js';
import { bindDragging } from '../views/dragging.js';
import { attempt, clearNotice, report } from '../views/notice.js';
import { showActions, showScore } from '../views/score.js';
import { drawStage, showComment } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';
import { commentOnGame } from '../words/comments.js';

/**
 * @import { Visit } from '../app.js'
 * @import { Move } from '../client/api.js'
 */

const FLIGHT_MS = 260;

/** @param {Visit} visit */
export function play({ place, puzzle, scene, signal, go, edit }) {
  const stage = drawStage(scene, true, signal);
  const game = new Game(scene, onPlayed);
  const coach = coachFor(puzzle, game, show, signal);
  const clock = setInterval(tick, 1000);
  signal.addEventListener('abort', () => clearInterval(clock));

  const undo = () => game.undo();
  const redo = () => game.redo();
  const restart = () => game.restart();
  const hint = () => game.isSolved || attempt(() => coach.askForHint());
  const unshuffled = place.unshuffled ?? place.puzzle;
  const shuffle = () => go({ mode: 'play', puzzle: shuffled(puzzle, scene), unshuffled });
  const fromTower = () => edit({ from: scene.names[towerPegOf(scene.goal) === 0 ? 1 : 0] });
  const unshuffle = place.unshuffled ? () => go({ mode: 'play', puzzle: unshuffled }) : fromTower;
  const next = () => attempt(goToNextLevel);
  const digits = scene.names.map((_, peg) => [peg + 1, () => game.choose(peg)]);
  bindButtons({ undo, redo, restart, hint, solve, shuffle, unshuffle, next }, signal);
  bindKeys({ u: undo, arrowleft: undo, r: redo, arrowright: redo, h: hint }, signal);
  bindKeys({ ...Object.fromEntries(digits), escape: () => game.putBack() }, signal);
  bindDragging(game, stage.carry, signal);
  offerDownloads({
    picture: { text: () => pictureOf(puzzle, game.position) },
    moves: { text: () => asText(game.moves) },
  });
  game.resume();

  /** The player takes over from any help that is under way. */
  function onPlayed() {
    coach.stop();
    show();
    attempt(coach.catchUp);
  }

  function solve() {
    clearNotice();
    if (coach.isSolving) coach.stop();
    else coach.solve().catch((error) => report(error, solve));
  }

  async function goToNextLevel() {
    const minimum = coach.wayFrom(scene.start)?.left ?? BigInt(game.moves.length);
    go({ mode: 'play', puzzle: await nextLevel(puzzle, scene, minimum, signal) });
  }

  function tick() {
    if (document.hidden) return;
    game.countSecond();
    showScore(game, coach);
  }

  function show() {
    const { position, heldPeg, moves } = game;
    const frame = { step: BigInt(moves.length), position, window: { offset: 0n, moves } };
    stage.show({ ...frame, heldPeg, marked: coach.hint() }, Math.min(FLIGHT_MS, coach.moveMs));
    showComment(commentOnGame(game, coach));
    showScore(game, coach);
    showActions(game, coach, Boolean(place.unshuffled));
    const pairs = moves.map(({ from, to }) => [from, to]);
    showTakeAway(place, requestFor('verify', { ...puzzle, moves: pairs }));
  }
}

/**
 * As the service writes a solution, so that it can read them back.
 * @param {Move[]} moves
 */
function asText(moves) {
  return moves.map(({ disk, from, to }) => `Move ${disk} from ${from} to ${to}\n`).join('');
}
