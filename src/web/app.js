// Opens the place (a puzzle in a mode) that the address names, and another whenever either changes.
// A place is loaded before the last one is left, so a typo or a lost connection costs nothing.
import { isRefusal } from './client/api.js';
import { Latest } from './client/latest.js';
import { MODES, pushAddress, readAddress } from './model/address.js';
import { puzzleOf, withEdits } from './model/puzzle.js';
import { loadScene } from './model/scene.js';
import { check } from './modes/check.js';
import { play } from './modes/play.js';
import { loadWatch } from './modes/watch.js';
import { releaseFocusAfterUse } from './views/controls.js';
import { byId } from './views/dom.js';
import { attempt } from './views/notice.js';
import { onPuzzleEdited, pendingEdits, showFault, showPuzzle } from './views/puzzle-form.js';

/**
 * @import { Puzzle } from './client/api.js'
 * @import { Place } from './model/address.js'
 * @import { Scene } from './model/scene.js'
 *
 * @typedef {object} Visit The time that a place is on screen.
 * @property {Place} place
 * @property {Puzzle} puzzle What requests name.
 * @property {Scene} scene
 * @property {AbortSignal} signal Ends all that the visit began: requests, playback and listeners.
 * @property {(place: Place) => void} go
 * @property {(edits: Puzzle) => void} edit Changes the puzzle, as the form would.
 */

const loads = new Latest();
const visits = new Latest();
/** @type {{place: Place, scene?: Scene}} An address that has not loaded has no scene. */
let shown = { place: readAddress() };
let wantedMode = shown.place.mode;

/** @param {Puzzle} [changes] Made on top of the form's own. */
function edit(changes) {
  const { place, scene } = shown;
  // Once a place has loaded, Watch knows a later step than the place does.
  const step = scene ? undefined : place.step;
  go({ ...place, mode: wantedMode, step }, { ...pendingEdits(), ...changes });
}

/** The address has changed already, so the page must follow even if the place cannot be loaded. */
function followAddress() {
  visits.cancel();
  show({ place: readAddress() });
  go(shown.place);
}

/**
 * @param {Place} wanted
 * @param {Puzzle} edits To the puzzle that is shown. They leave its step and its shuffle behind.
 */
function go(wanted, edits = {}) {
  attempt(async () => {
    const signal = loads.begin();
    try {
      const place = Object.keys(edits).length
        ? { mode: wanted.mode, puzzle: await withEdits(wanted.puzzle, shown.scene, edits, signal) }
        : wanted;
      // A person's own moves have no method.
      const method = place.mode === 'watch' ? place.puzzle.method : undefined;
      const puzzle = puzzleOf({ ...place.puzzle, method });
      const scene = await loadScene(puzzle, signal);
      const { mode, step } = place;
      const start =
        mode === 'watch' ? await loadWatch(puzzle, scene, step, signal) : { play, check }[mode];
      pushAddress(place);
      show({ place, scene });
      start({ place, puzzle, scene, signal: visits.begin(), go, edit });
    } catch (error) {
      if (signal.aborted) return;
      wantedMode = shown.place.mode;
      // A typo stays in its field to be corrected. An edit that got no answer is taken back.
      if (isRefusal(error)) return showFault(error);
      show(shown);
      throw error;
    }
  });
}

/** @param {typeof shown} next */
function show(next) {
  shown = next;
  wantedMode = document.body.dataset.mode = next.place.mode;
  document.body.classList.toggle('has-puzzle', Boolean(next.scene));
  showPuzzle(next.place.puzzle, next.scene);
  for (const mode of MODES) {
    byId(`mode-${mode}`, HTMLButtonElement).ariaPressed = `${mode === wantedMode}`;
  }
}

for (const mode of MODES) {
  byId(`mode-${mode}`, HTMLButtonElement).addEventListener('click', () => {
    if (shown.scene && mode === wantedMode && mode === shown.place.mode) return;
    wantedMode = mode;
    edit();
  });
}
releaseFocusAfterUse();
onPuzzleEdited(edit);
window.addEventListener('popstate', followAddress);
followAddress();
