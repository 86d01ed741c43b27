// Ties a player to the board and to the controls that step through moves.
import { playerFor } from '../model/player.js';
import { bindButtons, bindKeys } from '../views/controls.js';
import { byId } from '../views/dom.js';
import { attempt, clearNotice, report } from '../views/notice.js';
import { bindScrubber, showStep } from '../views/scrubber.js';
import { drawStage } from '../views/stage.js';

/**
 * @import { Frame, Sequence } from '../model/player.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Moment } from '../views/stage.js'
 */

/** The part of a move's time that its disk spends in flight; the rest is a pause. */
const FLIGHT_SHARE = 0.85;

const playButton = byId('play-pause', HTMLButtonElement);
const speedMenu = byId('speed', HTMLSelectElement);
const moveMs = () => 1000 / Number(speedMenu.value);
let isPlaying = false;

/**
 * @param {Scene} scene
 * @param {Sequence} sequence
 * @param {object} listener
 * @param {(moment: Moment) => void} listener.onShown The move that led to it is marked.
 * @param {(step: bigint) => void} [listener.onAsked] Called at once, before the step is fetched.
 * @param {AbortSignal} signal
 */
export function startPlayback(scene, sequence, { onShown, onAsked }, signal) {
  const { total } = sequence;
  const stage = drawStage(scene, false, signal);
  const player = playerFor(sequence, scene.names, { onTarget, onFrame, onPlaying }, signal);
  const toggle = () => (isPlaying ? player.pause() : play(player.target));
  const back = () => seek(player.target - 1n);
  const forward = () => seek(player.target + 1n);
  const [home, end] = [() => seek(0n), () => seek(total)];
  bindButtons({ 'play-pause': toggle, back, forward }, signal);
  bindKeys({ ' ': toggle, arrowleft: back, arrowright: forward, home, end }, signal);
  bindScrubber(total, { seek, pause: player.pause }, signal);
  onTarget(sequence.first.step);
  onFrame(sequence.first);
  return { player, seek, halt };

  /** @param {unknown} error Stops for it, and offers to go on in the same way. */
  function halt(error) {
    const resume = isPlaying ? play : seek;
    player.pause();
    report(error, () => resume(player.target));
  }

  /** @param {bigint} step */
  function seek(step) {
    attempt(() => player.seek(step));
  }

  /** @param {bigint} step */
  function play(step) {
    const { frame } = player;
    const resume = () => play(player.frame === frame ? step : player.target);
    clearNotice();
    player.playFrom(step, moveMs).catch((error) => report(error, resume));
  }

  /** @param {bigint} step */
  function onTarget(step) {
    showStep(step, total);
    onAsked?.(step);
  }

  /** @param {Frame} frame */
  function onFrame(frame) {
    const { step, window } = frame;
    const moment = { ...frame, marked: window.moves[Number(step - window.offset) - 1] };
    stage.show(moment, moveMs() * FLIGHT_SHARE);
    onShown(moment);
  }
}

/** @param {boolean} isNow */
function onPlaying(isNow) {
  isPlaying = isNow;
  playButton.ariaLabel = isPlaying ? 'Pause' : 'Run';
}
