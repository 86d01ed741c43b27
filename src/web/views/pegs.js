// The pegs' names. In a game each is a button as tall as its tower.
import { byId, html } from './dom.js';

const row = byId('pegs', HTMLElement);

/** @param {string[]} names */
export function showPegLabels(names) {
  row.replaceChildren(...names.map((name) => html('div', { class: 'peg' }, labelOf(name))));
}

/**
 * @param {string[]} names
 * @param {(peg: number) => void} onChoose
 * @param {AbortSignal} signal
 */
export function showPegButtons(names, onChoose, signal) {
  const buttons = names.map((name, peg) => {
    const button = html('button', { class: 'peg', type: 'button' }, labelOf(name));
    button.addEventListener('click', () => onChoose(peg), { signal });
    return button;
  });
  row.replaceChildren(...buttons);
}

/** @param {number | undefined} heldPeg */
export function markHeldPeg(heldPeg) {
  [...row.children].forEach((button, peg) => {
    button.setAttribute('aria-pressed', `${peg === heldPeg}`);
  });
}

/** @param {string} name */
function labelOf(name) {
  return html('bdi', { title: name }, name);
}
