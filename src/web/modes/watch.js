// Watching and scrubbing: ties a Player to the page.
import * as api from '../client/api.js';
import { parseStep } from '../model/counts.js';
import { Player } from '../model/player.js';
import { loadScene } from '../model/scene.js';
import { showCalls } from '../views/call-stack.js';
import { bindButtons, bindKeys } from '../views/controls.js';
import { byId, setAvailable } from '../views/dom.js';
import { showTrail } from '../views/map.js';
import { showMoves } from '../views/move-list.js';
import { attempt, clearNotice, report } from '../views/notice.js';
import { showPegLabels } from '../views/pegs.js';
import { Scrubber } from '../views/scrubber.js';
import { setStage } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';

/**
 * @import { Puzzle } from '../client/api.js'
 * @import { Frame } from '../model/player.js'
 */

const MOST_MOVES_TO_TAKE_AWAY = 1000n;
/** The part of a move's time that its disk spends in flight; the rest is a pause. */
const FLIGHT_SHARE = 0.85;

const playButton = byId('play-pause', HTMLButtonElement);
const backButton = byId('back', HTMLButtonElement);
const forwardButton = byId('forward', HTMLButtonElement);
const speedMenu = byId('speed', HTMLSelectElement);

/**
 * @param {{puzzle: Puzzle, step?: string, autoplay?: boolean}} place
 * @param {AbortSignal} signal Ends the mode.
 */
export async function watch({ puzzle, step = '0', autoplay = false }, signal) {
  const start = await api.state(puzzle, 0n, signal);
  const scene = await loadScene(puzzle, start, signal);
  const { total } = start;

  const { board, arrows } = setStage(scene, signal);
  const player = new Player(
    puzzle,
    start,
    { onFrame, onCalls: showCalls, onPlaying, onError },
    signal,
  );
  const scrubber = new Scrubber(total, { onSeek: seek, onTouch: () => player.pause() }, signal);
  showPegLabels(scene.names);
  bindControls();

  // The start stands in until the step arrives, and stays if the step is a bad one.
  onFrame(player.frame);
  showCalls(start);
  await seek(step);
  if (autoplay && !signal.aborted) play();

  function bindControls() {
    const toggle = () => (player.isPlaying ? player.pause() : play());
    const back = () => attempt(() => player.stepOnce(-1n));
    const forward = () => attempt(() => player.stepOnce(1n));
    const [first, last] = [() => seek('0'), () => seek(`${total}`)];
    const setSpeed = () => (player.movesPerSecond = Number(speedMenu.value));
    bindButtons({ 'play-pause': toggle, back, forward }, signal);
    bindKeys({ ' ': toggle, arrowleft: back, arrowright: forward, home: first, end: last }, signal);
    speedMenu.addEventListener('change', setSpeed, { signal });
    setSpeed();
  }

  /** @param {string} text */
  function seek(text) {
    return attempt(() => player.seek(parseStep(text)));
  }

  function play() {
    clearNotice();
    player.play().catch((error) => report(error, play));
  }

  /** @param {unknown} error */
  function onError(error) {
    player.pause();
    report(error, () => seek(`${player.step}`));
  }

  /** @param {Frame} frame */
  function onFrame({ step, position, window }) {
    board.show({ position }, (1000 / player.movesPerSecond) * FLIGHT_SHARE);
    arrows.mark(window.moves[Number(step - window.offset) - 1]);
    scrubber.show(step);
    showMoves(window, step);
    if (scene.route) showTrail(scene.route.slice(0, Number(step) + 1));
    setAvailable(backButton, step > 0n);
    setAvailable(forwardButton, step < total);
    showTakeAway({ mode: 'watch', puzzle, step: `${step}` }, requestFor(puzzle, step, total));
  }
}

/** @param {boolean} isPlaying */
function onPlaying(isPlaying) {
  playButton.classList.toggle('is-playing', isPlaying);
  playButton.setAttribute('aria-label', isPlaying ? 'Pause' : 'Run');
}

/**
 * The whole of a short solution; of a long one, a window that opens at the step.
 * @param {Puzzle} puzzle
 * @param {bigint} step
 * @param {bigint} total
 */
function requestFor(puzzle, step, total) {
  if (total <= MOST_MOVES_TO_TAKE_AWAY) return api.question('solve', puzzle);
  return api.question('solve', { ...puzzle, offset: `${step}`, limit: '10' });
}
