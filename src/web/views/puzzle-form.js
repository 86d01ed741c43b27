// Each field is named after the parameter that it sets. Edits pile up on the puzzle that is shown
// until the service accepts them, and only then are the other fields rewritten to match.
import { towerPegOf } from '../model/position.js';
import { explain } from '../words/problems.js';
import { byId, html } from './dom.js';

/**
 * @import { Puzzle, ServiceError } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 */

const form = byId('puzzle', HTMLFormElement);
const more = byId('more', HTMLDetailsElement);
const fault = byId('puzzle-fault', HTMLElement);
const disksField = byId('disks', HTMLInputElement);
const pegsField = byId('peg-count', HTMLInputElement);
const pegMenus = [byId('from', HTMLSelectElement), byId('to', HTMLSelectElement)];
const fields = [...form.querySelectorAll('input'), ...form.querySelectorAll('select')];

/** @type {Puzzle} */
let edits = {};
/** @type {Map<Element, string>} What each field holds for the puzzle that is shown. */
const settledValues = new Map();
/** @type {EventTarget | null} An answer that arrives must not overwrite what is being typed. */
let halfTypedField = null;

/** @param {() => void} listener */
export function onPuzzleEdited(listener) {
  /** @param {HTMLInputElement | HTMLSelectElement} field */
  function edit(field) {
    halfTypedField = null;
    edits[field.name] = field.value.trim();
    // A typo that is put right is no edit, and must not displace the other fields.
    if (edits[field.name] === settledValues.get(field)) delete edits[field.name];
    listener();
  }
  form.addEventListener('input', (event) => (halfTypedField = event.target));
  for (const field of fields) field.addEventListener('change', () => edit(field));
  for (const button of form.querySelectorAll('button')) {
    const field = button.parentElement?.contains(disksField) ? disksField : pegsField;
    button.addEventListener('click', () => {
      const wanted = (Number(field.value) || 0) + Number(button.value);
      field.value = `${Math.min(Number(field.max), Math.max(Number(field.min), wanted))}`;
      edit(field);
    });
  }
}

export function pendingEdits() {
  return edits;
}

/**
 * @param {Puzzle} puzzle
 * @param {Scene | undefined} scene
 */
export function showPuzzle(puzzle, scene) {
  edits = {};
  showFault(null);
  for (const field of fields) setValue(field, puzzle[field.name] ?? '');
  if (puzzle.allow) setValue(byId('rules', HTMLSelectElement), 'custom');
  if (scene) showImplied(scene);
}

/** @param {Scene} scene Fills in what the parameters only imply. */
function showImplied({ disks, names, start, goal }) {
  setValue(disksField, `${disks}`);
  setValue(pegsField, `${names.length}`);
  [start, goal].forEach((position, end) => {
    const options = names.map((name) => html('option', { value: name }, name));
    pegMenus[end].replaceChildren(html('option', { value: '', hidden: '' }, 'several'), ...options);
    pegMenus[end].selectedIndex = towerPegOf(position) + 1;
    settledValues.set(pegMenus[end], pegMenus[end].value);
  });
  const ring = names.map((name, peg) => `${name}>${names[(peg + 1) % names.length]}`);
  byId('allow', HTMLInputElement).placeholder = ring.join(',');
}

/** @param {ServiceError | null} error Why the service refuses the puzzle. */
export function showFault(error) {
  fault.textContent = error && explain(error);
  for (const field of fields) {
    const isAtFault = field.name === error?.parameter;
    field.ariaInvalid = `${isAtFault}`;
    if (isAtFault && more.contains(field)) more.open = true;
  }
  if (error) fault.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string} value
 */
function setValue(field, value) {
  settledValues.set(field, value);
  if (field instanceof HTMLSelectElement) {
    // An address may hold a word that the menu does not offer, such as `rules=linear`.
    const word = value.toLowerCase() || field.options[0].value;
    const isOffered = [...field.options].some((option) => option.value === word);
    if (!isOffered) field.append(html('option', { value: word, hidden: '' }, word));
    field.value = word;
  } else if (field !== halfTypedField || field !== document.activeElement) field.value = value;
}
