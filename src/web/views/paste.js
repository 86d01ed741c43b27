// The text to check, and the options that say how to read it.
import { tabStore } from '../model/storage.js';
import { bindButtons } from './controls.js';
import { byId } from './dom.js';
import { showText } from './editor.js';

const NOT_KEPT = 'The browser cannot keep this text through a reload.';
const LOST = 'Your last text was too long for the browser to keep. Paste it again.';

const field = byId('pasted', HTMLTextAreaElement);
const note = byId('pasted-note', HTMLElement);
const options = byId('options', HTMLElement);
const optionFields = [...options.querySelectorAll('input')];
const fields = [field, ...optionFields];

/** @type {string[] | undefined} What the fields held before Clear, until the next edit. */
let cleared;

for (const input of fields) {
  input.value = tabStore.get(input.id) ?? '';
  input.addEventListener('input', () => onEdited());
}
note.textContent = tabStore.get('pasted') === null ? LOST : '';
showText();
byId('show-options', HTMLElement).onclick = () => (options.hidden = !options.hidden);

/** The text, and the options that are filled in. */
export function readSubmission() {
  const filled = optionFields.filter(({ value }) => value.trim());
  const reading = Object.fromEntries(filled.map(({ id, value }) => [id, value]));
  return { text: field.value, reading };
}

/**
 * @param {(isAsked: boolean) => void} submit `isAsked` is false where checking is a side effect.
 * @param {AbortSignal} signal
 */
export function bindSubmission(submit, signal) {
  let isNewText = false;
  /** What an offer filled in goes with the text that it was about. */
  function onBeforeInput() {
    isNewText = field.selectionEnd - field.selectionStart >= field.value.trim().length;
    for (const option of optionFields) {
      if (isNewText && option.value === tabStore.get('offered')?.[option.id]) option.value = '';
    }
    if (isNewText) tabStore.set('offered', {});
  }
  /** @param {Event} event */
  function onInput(event) {
    const isPaste = event instanceof InputEvent && event.inputType === 'insertFromPaste';
    if (isPaste || !field.value) submit(isPaste && isNewText);
  }
  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (key === 'Enter' && (ctrlKey || metaKey)) submit(true);
    if (key === 'Escape') field.blur();
  }
  function clearOrRestore() {
    const held = fields.map(({ value }) => value);
    fields.forEach((input, index) => (input.value = cleared?.[index] ?? ''));
    onEdited(held.some(Boolean) ? held : undefined);
    field.focus();
    submit(Boolean(field.value));
  }
  field.addEventListener('beforeinput', onBeforeInput, { signal });
  field.addEventListener('input', onInput, { signal });
  document.addEventListener('keydown', onKey, { signal });
  options.addEventListener('change', () => submit(true), { signal });
  bindButtons({ 'check-moves': () => submit(true), clear: clearOrRestore }, signal);
}

/** @param {Record<string, string>} reading Values for some of the options. */
export function fillInOffered(reading) {
  for (const option of optionFields) option.value = reading[option.id] ?? option.value;
  tabStore.set('offered', { ...tabStore.get('offered'), ...reading });
  onEdited();
}

/**
 * Those that are filled in are always shown.
 * @param {boolean} mayHelp
 * @param {string} [wanted] The parameter at fault, or the one that would help.
 */
export function showOptions(mayHelp, wanted) {
  options.hidden = !mayHelp && optionFields.every(({ id, value }) => !value && id !== wanted);
  for (const option of optionFields) option.ariaInvalid = `${option.id === wanted}`;
}

/** @param {string[]} [lost] What Clear has just taken from the fields. */
function onEdited(lost) {
  cleared = lost;
  byId('clear', HTMLElement).textContent = cleared ? 'Undo clear' : 'Clear';
  for (const { id, value } of optionFields) tabStore.set(id, value);
  const isKept = tabStore.set('pasted', field.value);
  // An older text must not come back in its place.
  if (!isKept) tabStore.set('pasted', null);
  note.textContent = isKept ? '' : NOT_KEPT;
  showText();
}
