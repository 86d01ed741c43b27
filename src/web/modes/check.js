// Checking pasted moves: the service reads and judges them, and the board steps through them.
import { ask, isRefusal, requestFor } from '../client/api.js';
import { Latest } from '../client/latest.js';
import { withEdits } from '../model/puzzle.js';
import { pictureOf, relabelled } from '../model/scene.js';
import { bindButtons } from '../views/controls.js';
import { byId } from '../views/dom.js';
import { offerDownloads } from '../views/downloads.js';
import { showLine } from '../views/editor.js';
import { attempt } from '../views/notice.js';
import * as paste from '../views/paste.js';
import { showComment } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';
import { commentOnCheckedMove } from '../words/comments.js';
import { explain } from '../words/problems.js';
import { startPlayback } from './playback.js';

/**
 * @import { Setting, Visit } from '../app.js'
 * @import { Move, Verdict } from '../client/api.js'
 * @import { Frame } from '../model/player.js'
 * @import { Scene } from '../model/scene.js'
 */

const MOST_MOVES_TRACED = '100000';
const INVITATION = { text: "Paste a program's output or a model's reply, and check it." };
const EMPTY = 'There is nothing to check yet. Paste or type your moves.';

/**
 * @param {Setting} setting
 * @param {Visit} visit
 */
export function check({ place, puzzle, scene }, { signal, edit }) {
  const checks = new Latest(signal);
  const replays = new Latest(signal);
  paste.bindSubmission(submit, signal);
  showTakeAway(place, requestFor('verify', { ...puzzle, moves: '' }));
  replay(scene);
  submit(false);

  /** @param {boolean} isAsked */
  function submit(isAsked) {
    attempt(async () => {
      const signal = checks.begin();
      const { text, reading } = paste.takeSubmission();
      if (!text.trim()) return dropVerdict(isAsked ? EMPTY : '');
      try {
        // The text's names for the pegs replace the puzzle's, in its rules and its ends too.
        const renaming = { names: reading.names, pegs: `${scene.names.length}` };
        const renamed = reading.names ? await withEdits(puzzle, scene, renaming, signal) : puzzle;
        // The text goes in as a string, so that parameters in it cannot change the puzzle.
        const asked = { ...renamed, ...reading, moves: text };
        showTakeAway(place, requestFor('verify', asked));
        const verdict = await ask('verify', { ...asked, trace: MOST_MOVES_TRACED }, signal);
        paste.showVerdict(text, verdict);
        replay(relabelled(scene, verdict.read.pegs, reading.disk_names), verdict);
      } catch (error) {
        if (signal.aborted) return;
        dropVerdict('');
        if (!isRefusal(error)) throw error;
        paste.showNoVerdict(explain(error), error.parameter);
      }
    });
  }

  /** @param {string} reason */
  function dropVerdict(reason) {
    paste.showNoVerdict(reason);
    replay(scene);
  }

  /** @param {Verdict} verdict Its `would_solve` becomes the puzzle. */
  function takeOffer({ would_solve, names }) {
    const { n, to, rules, disk_names } = would_solve ?? {};
    if (disk_names) byId('disk_names', HTMLInputElement).value = disk_names;
    // The button is about to go, and would take the keyboard's focus with it.
    byId('verdict', HTMLElement).focus({ preventScroll: true });
    edit({
      ...(n !== undefined && { n: `${n}` }),
      ...(to && { to: scene.names[names.indexOf(to)] }),
      ...(rules && { rules }),
    });
  }

  /**
   * @param {Scene} shown
   * @param {Verdict} [verdict] Without one, the board shows the start.
   */
  function replay(shown, verdict) {
    const { names, start } = shown;
    const signal = replays.begin();
    const trace = verdict?.trace ?? [];
    const moves = trace.map(([disk, from, to]) => ({ disk, from: names[from], to: names[to] }));
    const first = { step: 0n, position: start, window: { offset: 0n, moves } };
    const sequence = { total: BigInt(moves.length), names, first };
    const { player, seek } = startPlayback(shown, sequence, { onShown }, signal);
    offerDownloads({ picture: { text: () => pictureOf(puzzle, player.frame.position) } });
    if (!verdict) return;
    const actions = {
      'to-illegal': () => seek(verdict.count),
      'to-detour': () => seek(BigInt(verdict.first_detour ?? 0)),
      'would-solve': () => takeOffer(verdict),
    };
    bindButtons(actions, signal);
    seek(verdict.count);

    /**
     * @param {Frame} frame
     * @param {Move | undefined} lastMove
     */
    function onShown({ step }, lastMove) {
      if (!verdict) return showComment(INVITATION);
      showComment(commentOnCheckedMove(lastMove, step, verdict, shown));
      const illegalLine = step === verdict.count ? verdict.illegal?.line : undefined;
      showLine(illegalLine ?? trace[Number(step) - 1]?.[3] ?? 0);
    }
  }
}
