// Each field is named after the parameter that it sets.
import { withParameter } from '../model/puzzle.js';
import { byId, html } from './dom.js';

/**
 * @import { Puzzle } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 */

const form = byId('puzzle', HTMLFormElement);
const more = byId('more', HTMLDetailsElement);
const disksField = byId('disks', HTMLInputElement);
const pegsField = byId('peg-count', HTMLInputElement);
const rulesField = byId('rules', HTMLSelectElement);
const fields = [...form.querySelectorAll('input'), ...form.querySelectorAll('select')];

/** @type {Puzzle} */
let shown = {};
/** @type {EventTarget | null} */
let halfTypedField = null;

/** @param {(puzzle: Puzzle) => void} listener */
export function onPuzzleEdited(listener) {
  form.addEventListener('input', (event) => (halfTypedField = event.target));
  for (const field of fields) {
    field.addEventListener('change', () => {
      halfTypedField = null;
      // Where only `start` or `goal` gave the size, it must outlast them.
      const pegs = pegsField.value === '3' || shown.names ? '' : pegsField.value;
      const sized = { n: disksField.value, pegs, ...shown };
      listener(withParameter(sized, field.name, field.value.trim()));
    });
  }
}

/** @param {Puzzle} puzzle */
export function showPuzzle(puzzle) {
  shown = puzzle;
  for (const field of fields) {
    const value = puzzle[field.name] ?? '';
    if (field instanceof HTMLSelectElement) select(field, value.toLowerCase());
    else if (value || more.contains(field)) field.value = value;
  }
  if (puzzle.allow) select(rulesField, 'custom');
}

/**
 * Fills in what the puzzle only implies.
 * @param {Scene} scene
 */
export function showSize({ disks, names }) {
  if (halfTypedField !== disksField) disksField.value = `${disks}`;
  if (halfTypedField !== pegsField) pegsField.value = `${names.length}`;
}

/** @param {string | undefined} parameter The one at fault, if any. */
export function markInvalid(parameter) {
  for (const field of fields) {
    const isAtFault = field.name === parameter;
    field.setAttribute('aria-invalid', `${isAtFault}`);
    if (isAtFault && more.contains(field)) more.open = true;
  }
}

/**
 * An address may hold a word that the menu does not offer, such as `rules=linear`.
 * @param {HTMLSelectElement} menu
 * @param {string} value Empty for the first option.
 */
function select(menu, value) {
  menu.value = value || menu.options[0].value;
  if (menu.selectedIndex >= 0) return;
  menu.append(html('option', { value, hidden: '' }, value));
  menu.value = value;
}
