// Binds buttons and keys to actions for as long as a mode lasts.
import { byId } from './dom.js';

/** @typedef {Record<string, () => unknown>} Actions */

/**
 * @param {Actions} actions By the button's id.
 * @param {AbortSignal} signal
 */
export function bindButtons(actions, signal) {
  for (const [id, action] of Object.entries(actions)) {
    const button = byId(id, HTMLButtonElement);
    const press = () => button.getAttribute('aria-disabled') !== 'true' && action();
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
    const action = actions[event.key?.toLowerCase()];
    if (!action || isSpokenFor(event)) return;
    event.preventDefault();
    action();
  }
  document.addEventListener('keydown', press, { signal });
}

/**
 * Whether the browser, or the control in focus, has its own use for the key.
 * @param {KeyboardEvent} event
 */
function isSpokenFor({ key, target, altKey, ctrlKey, metaKey }) {
  const owners = key === ' ' ? 'input, select, button, summary' : 'input, select, .scrolls';
  return altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(owners));
}
