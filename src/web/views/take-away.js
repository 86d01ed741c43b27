// The link to what is on screen, and its request as code.
import { asCurl, asFetch } from '../client/snippets.js';
import { linkTo, writeAddress } from '../model/address.js';
import { byId } from './dom.js';

/**
 * @import { ApiRequest } from '../client/api.js'
 * @import { Place } from '../model/address.js'
 */

const CONFIRMATION_MS = 1500;

const [link, curl, script] = ['link', 'curl', 'fetch'].map((id) => {
  const snippet = byId(id, HTMLElement);
  const button = byId(`copy-${id}`, HTMLButtonElement);
  button.addEventListener('click', () => copy(snippet, button));
  return snippet;
});

/**
 * @param {Place} place
 * @param {ApiRequest} request
 */
export function showTakeAway(place, request) {
  writeAddress(place);
  link.textContent = linkTo(place);
  curl.textContent = asCurl(request);
  script.textContent = asFetch(request);
}

/**
 * @param {HTMLElement} snippet
 * @param {HTMLButtonElement} button
 */
async function copy(snippet, button) {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page served over plain HTTP has no clipboard, except on localhost.
    getSelection()?.selectAllChildren(snippet);
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
}
