// Steps the board through a list of moves. A control sets the target step at once, and the frame
// follows as fast as moves can be fetched.
import { follower } from '../client/follower.js';
import { Latest, sleep } from '../client/latest.js';
import { clamp } from '../model/counts.js';
import { walkTo, windowHolds } from '../model/frame.js';
import { bindButtons, bindKeys } from '../views/controls.js';
import { byId } from '../views/dom.js';
import { attempt, clearNotice, report } from '../views/notice.js';
import { bindScrubber, showStep } from '../views/scrubber.js';
import { drawStage } from '../views/stage.js';

/**
 * @import { Sequence } from '../model/frame.js'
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
export function startPlayback(scene, { total, first, frameAt }, { onShown, onAsked }, signal) {
  const stage = drawStage(scene, false, signal);
  const runs = new Latest(signal);
  const catchUp = follower(showTarget);
  let frame = first;
  let target = first.step;
  const pause = () => runs.cancel();
  const toggle = () => (isPlaying ? pause() : play(target));
  const back = () => seek(target - 1n);
  const forward = () => seek(target + 1n);
  const [home, end] = [() => seek(0n), () => seek(total)];
  bindButtons({ 'play-pause': toggle, back, forward }, signal);
  bindKeys({ ' ': toggle, arrowleft: back, arrowright: forward, home, end }, signal);
  bindScrubber(total, { seek, pause }, signal);
  setTarget(target);
  showFrame();
  return { frame: () => frame, seek, halt };

  /** @param {unknown} error Stops for it, and offers to go on in the same way. */
  function halt(error) {
    const resume = isPlaying ? play : seek;
    pause();
    report(error, () => resume(target));
  }

  /** @param {bigint} step */
  function seek(step) {
    pause();
    attempt(() => goTo(step));
  }

  /** @param {bigint} step From the last step, it starts over. */
  function play(step) {
    const before = frame;
    const resume = () => play(frame === before ? step : target);
    /** @param {AbortSignal} run */
    async function playToEnd(run) {
      await goTo(step === total ? 0n : step);
      while (!run.aborted && target < total) {
        await goTo(target + 1n);
        await sleep(moveMs(), run);
      }
    }
    clearNotice();
    runs.run(playToEnd, onPlaying).catch((error) => report(error, resume));
  }

  /** @param {bigint} step */
  function goTo(step) {
    setTarget(step);
    return catchUp();
  }

  /** @param {bigint} step One outside the sequence stands for the nearer end. */
  function setTarget(step) {
    target = clamp(step, 0n, total);
    showStep(target, total);
    onAsked?.(target);
  }

  async function showTarget() {
    const isAtHand = !frameAt || windowHolds(frame.window, target, total);
    try {
      frame = isAtHand ? walkTo(frame, target, scene.names) : await frameAt(target);
    } catch (error) {
      // The controls must not claim a step that the board does not show.
      if (!signal.aborted) setTarget(frame.step);
      throw error;
    }
    showFrame();
  }

  function showFrame() {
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
