// Watching the service's solution, with the reason for each move.
import * as api from '../client/api.js';
import { follower } from '../client/follower.js';
import { clamp, parseStep } from '../model/counts.js';
import { identityOf } from '../model/scene.js';
import { tabStore } from '../model/storage.js';
import { offerDownloads } from '../views/downloads.js';
import { report } from '../views/notice.js';
import { showComment } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';
import { markWhyStale, showWhy, showWhyNote } from '../views/why.js';
import { commentOnSolution } from '../words/comments.js';
import { startPlayback } from './playback.js';

/**
 * @import { Visit } from '../app.js'
 * @import { Puzzle, State } from '../client/api.js'
 * @import { Frame } from '../model/frame.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Moment } from '../views/stage.js'
 */

const WINDOW_MOVES_BEHIND = 64n;
const MOST_MOVES_IN_SNIPPET = 1000n;
const SNIPPET_WINDOW_MOVES = 10n;
const MOST_MOVES_ANIMATED = 1024n;
const MOST_MOVES_DOWNLOADED = 100_000n;

/**
 * @param {Puzzle} puzzle
 * @param {Scene} scene
 * @param {string | undefined} wanted A step. It is loaded first, so that no other is ever shown.
 * @param {AbortSignal} signal
 */
export async function loadWatch(puzzle, scene, wanted, signal) {
  const { asked, ...start } = await api.askOrApproximate('state', puzzle, signal);
  const lastStep = tabStore.get('watched')?.[identityOf(scene)];
  let step = 0n;
  try {
    step = parseStep(wanted ?? lastStep ?? '0', start.total);
  } catch (error) {
    if (wanted) report(error);
  }
  const first = await fetchFrame(asked, step, start.total, signal);
  return (/** @type {Visit} */ visit) => watch({ ...visit, puzzle: asked }, start, first);
}

/**
 * @param {Puzzle} puzzle
 * @param {bigint} step
 * @param {bigint} total
 * @param {AbortSignal} signal
 */
async function fetchFrame(puzzle, step, total, signal) {
  const offset = clamp(step - WINDOW_MOVES_BEHIND, 0n, total - api.WINDOW_MOVES);
  const [state, window] = await Promise.all([
    api.ask('state', { ...puzzle, step: `${step}` }, signal),
    api.askForWindow(puzzle, offset, signal),
  ]);
  return { step, position: state.position, window, state };
}

/**
 * @param {Visit} visit
 * @param {State} start
 * @param {Frame} first
 */
function watch({ place, puzzle, scene, signal }, start, first) {
  const { total, names } = start;
  const method = puzzle.method?.toLowerCase();
  const isApproximate = method === 'approximate' && names.length > 3;
  const isSearched = method === 'search' || names.length > 3;
  const way = isApproximate ? 'approximate' : isSearched ? 'search' : 'scattered';
  const hasReasons = start.calls.length > 0 || Boolean(start.candidates?.length);
  const updateWhy = follower(explainFrame);
  const frameAt = (/** @type {bigint} */ step) => fetchFrame(puzzle, step, total, signal);
  const sequence = { total, first, frameAt };
  const { frame, halt } = startPlayback(scene, sequence, { onAsked, onShown }, signal);

  /** @param {bigint} step All that is handed out is about this step, though the board may lag. */
  function onAsked(step) {
    const offset = `${clamp(step, 0n, total - SNIPPET_WINDOW_MOVES)}`;
    const window = total > MOST_MOVES_IN_SNIPPET && { offset, limit: `${SNIPPET_WINDOW_MOVES}` };
    const picture = { ...puzzle, step: `${step}`, format: 'svg' };
    showTakeAway({ ...place, step: `${step}` }, api.requestFor('solve', { ...puzzle, ...window }));
    offerDownloads({
      picture: { text: () => api.askForText('state', picture) },
      animation: solutionAs('svg', step, MOST_MOVES_ANIMATED),
      moves: solutionAs('text', step, MOST_MOVES_DOWNLOADED),
    });
    tabStore.set('watched', { [identityOf(scene)]: `${step}` });
  }

  /**
   * The board never waits for "Why this move". On a slow line that skips steps, and is dimmed.
   * @param {Moment} moment
   */
  function onShown({ step, state, marked }) {
    showComment(commentOnSolution(marked, { step, total, isApproximate }));
    if (state || !hasReasons) return showWhy(state ?? { ...start, step }, scene, way);
    markWhyStale(true);
    updateWhy().catch((error) => {
      if (signal.aborted) return;
      showWhyNote('The service has not said.');
      halt(error);
    });
  }

  async function explainFrame() {
    const { step, state } = frame();
    const answer = state ?? (await api.ask('state', { ...puzzle, step: `${step}` }, signal));
    showWhy(frame().state ?? answer, scene, way);
    markWhyStale(!frame().state && frame().step !== step);
  }

  /**
   * The moves from the step on or, near the end, the last ones.
   * @param {string} format
   * @param {bigint} step
   * @param {bigint} limit
   */
  function solutionAs(format, step, limit) {
    const from = clamp(step, 0n, total - limit);
    const window = { offset: `${from}`, limit: `${limit}` };
    return {
      text: () => api.askForText('solve', { ...puzzle, ...window, format }),
      part: total > limit ? { from, to: from + limit, total } : undefined,
    };
  }
}
