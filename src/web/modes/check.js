// Checking pasted moves: the service reads and judges them, and the board steps through them.
import { ask, isRefusal, requestFor } from '../client/api.js';
import { Latest } from '../client/latest.js';
import { withEdits } from '../model/puzzle.js';
import { pictureOf, relabelled } from '../model/scene.js';
import { withConclusions } from '../model/verdict.js';
import { bindButtons } from '../views/controls.js';
import { offerDownloads } from '../views/downloads.js';
import { scrollToSpan, showSpan } from '../views/editor.js';
import { attempt } from '../views/notice.js';
import { bindSubmission, fillInOffered, readSubmission } from '../views/paste.js';
import { showComment } from '../views/stage.js';
import { showTakeAway } from '../views/take-away.js';
import { showNoVerdict, showOffer, showVerdict } from '../views/verdict.js';
import { commentOnCheckedMove, offerText } from '../words/comments.js';
import { explain } from '../words/problems.js';
import { startPlayback } from './playback.js';

/**
 * @import { Visit } from '../app.js'
 * @import { Offer } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Judgement } from '../model/verdict.js'
 * @import { Moment } from '../views/stage.js'
 */

const MOST_MOVES_TRACED = '100000';
const INVITATION = { text: "Paste a program's output or a model's reply, and check it." };
const EMPTY = 'There is nothing to check yet. Paste or type your moves.';

/** @param {Visit} visit */
export function check({ place, puzzle, scene, signal, edit }) {
  const checks = new Latest(signal);
  const replays = new Latest(signal);
  bindSubmission(submit, signal);
  showTakeAway(place, requestFor('verify', { ...puzzle, moves: '' }));
  replay(scene);
  submit(false);

  /** @param {boolean} isAsked */
  function submit(isAsked) {
    attempt(async () => {
      const signal = checks.begin();
      const { text, reading } = readSubmission();
      if (!text.trim()) return dropVerdict(isAsked ? EMPTY : '');
      try {
        // The text's names for the pegs replace the puzzle's, in its rules and its ends too.
        const renaming = { names: reading.names, pegs: `${scene.names.length}` };
        const renamed = reading.names ? await withEdits(puzzle, scene, renaming, signal) : puzzle;
        // The text goes in as a string, so that parameters in it cannot change the puzzle.
        const asked = { ...renamed, ...reading, moves: text };
        showTakeAway(place, requestFor('verify', asked));
        const answer = await ask('verify', { ...asked, trace: MOST_MOVES_TRACED }, signal);
        const verdict = withConclusions(answer, scene.disks);
        showVerdict(text, verdict);
        if (verdict.offer) offer(verdict.offer, verdict);
        replay(relabelled(scene, verdict.read.pegs, reading.disk_names), verdict);
        if (isAsked) scrollToSpan();
      } catch (error) {
        if (signal.aborted) return;
        dropVerdict('');
        if (!isRefusal(error)) throw error;
        showNoVerdict(explain(error), error.parameter);
        if (error.parameter === 'names' && error.value) offer({ names: error.value });
      }
    });
  }

  /** @param {string} reason */
  function dropVerdict(reason) {
    showNoVerdict(reason);
    replay(scene);
  }

  /**
   * @param {Offer} changes To the puzzle, or to the fields that say how to read the text.
   * @param {Judgement} [verdict]
   */
  function offer(changes, verdict) {
    const { n, to = '', rules, ...reading } = changes;
    const goalPeg = verdict?.names.indexOf(to) ?? -1;
    showOffer(offerText(changes, verdict?.read.pegs[goalPeg]), () => {
      fillInOffered(reading);
      edit({
        ...(n !== undefined && { n: `${n}` }),
        ...(to && { to: scene.names[goalPeg] }),
        ...(rules && { rules }),
      });
    });
  }

  /**
   * @param {Scene} shown
   * @param {Judgement} [verdict] Without one, the board shows the start.
   */
  function replay(shown, verdict) {
    const { names, start } = shown;
    const signal = replays.begin();
    const trace = verdict?.trace ?? [];
    const moves = trace.map(([disk, from, to]) => ({ disk, from: names[from], to: names[to] }));
    const first = { step: 0n, position: start, window: { offset: 0n, moves } };
    const sequence = { total: BigInt(moves.length), first };
    const { frame, seek } = startPlayback(shown, sequence, { onShown }, signal);
    offerDownloads({ picture: { text: () => pictureOf(puzzle, frame().position) } });
    if (!verdict) return;
    const toEnd = () => seek(verdict.count);
    bindButtons({ 'to-illegal': toEnd, 'to-detour': () => seek(BigInt(verdict.detour)) }, signal);
    toEnd();

    /** @param {Moment} moment */
    function onShown({ step, marked }) {
      if (!verdict) return showComment(INVITATION);
      showComment(commentOnCheckedMove(marked, step, verdict, shown));
      const fault = verdict.isDoubtful ? verdict.read.doubts[0] : verdict.illegal;
      showSpan((step === verdict.count && fault) || verdict.spans[Number(step) - 1]);
    }
  }
}
