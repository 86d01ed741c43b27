// Opens the place that the address names, and another whenever the puzzle or the mode changes.
import { Latest } from './client/latest.js';
import { readAddress, writeAddress } from './model/address.js';
import { play } from './modes/play.js';
import { watch } from './modes/watch.js';
import { byId } from './views/dom.js';
import { attempt } from './views/notice.js';
import { onPuzzleEdited, showPuzzle } from './views/puzzle-form.js';

/** @import { Place } from './model/address.js' */

const MODES = /** @type {const} */ (['watch', 'play']);

const visits = new Latest();
let current = readAddress();

/**
 * One signal ends all that the last place began: its requests, its playback and its listeners.
 * @param {Place & {autoplay?: boolean}} place
 */
function go(place) {
  current = place;
  writeAddress(place);
  showPuzzle(place.puzzle);
  document.body.dataset.mode = place.mode;
  for (const mode of MODES) {
    byId(`mode-${mode}`, HTMLButtonElement).setAttribute('aria-pressed', `${mode === place.mode}`);
  }
  attempt(() => {
    const signal = visits.begin();
    return place.mode === 'play' ? play(place, signal, go) : watch(place, signal);
  });
}

for (const mode of MODES) {
  byId(`mode-${mode}`, HTMLButtonElement).addEventListener('click', () => {
    if (mode !== current.mode) go({ mode, puzzle: current.puzzle });
  });
}
onPuzzleEdited((puzzle) => go({ mode: current.mode, puzzle }));
window.addEventListener('hashchange', () => go(readAddress()));
go(current);
