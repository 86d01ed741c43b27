// Binds buttons and keys to actions for as long as a mode lasts.
import { byId } from './dom.js';

/** @typedef {Record<string, () => unknown>} Actions */

const TEXT_FIELDS = 'textarea, input:not([type=range])';

/** @type {Record<string, string>} The controls, beside text fields, with a use for each key. */
const KEY_OWNERS = {
  ' ': 'select, button, summary',
  home: 'select, .scrolls',
  end: 'select, .scrolls',
};

/**
 * @param {Actions} actions By the button's id.
 * @param {AbortSignal} signal
 */
export function bindButtons(actions, signal) {
  for (const [id, action] of Object.entries(actions)) {
    const button = byId(id, HTMLButtonElement);
    const press = () => button.ariaDisabled !== 'true' && action();
    button.addEventListener('click', press, { signal });
  }
}

/**
 * @param {Actions} actions By `KeyboardEvent.key`, in lower case.
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = event.key?.toLowerCase();
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    const owners = [TEXT_FIELDS, KEY_OWNERS[key] ?? []].flat().join();
    if (!actions[key] || isShortcut || document.activeElement?.matches(owners)) return;
    event.preventDefault();
    actions[key]();
  }
  document.addEventListener('keydown', press, { signal });
}

/**
 * A control that is done with gives the keys back to the board: a field after Enter, and a button
 * or menu after the mouse. One that was reached by Tab keeps the focus.
 */
export function releaseFocusAfterUse() {
  let isPointing = false;
  document.addEventListener('pointerdown', () => (isPointing = true));
  document.addEventListener('click', () => isPointing && blur('button, summary'));
  // Safari on a phone leaves the focus in a field, so that what was typed would not count yet.
  const commit = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest('button') && blur(TEXT_FIELDS);
  document.addEventListener('click', commit, { capture: true });
  document.addEventListener('change', () => isPointing && blur('select'));
  document.addEventListener('keydown', ({ key, isComposing }) => {
    isPointing = false;
    if (key === 'Enter' && !isComposing) blur('input');
  });
}

/** @param {string} selector */
function blur(selector) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
}
