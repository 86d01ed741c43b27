// Lists the calls of the recursion that makes the next move, outermost first.
import { countOf } from '../model/counts.js';
import { arrowText, byId, html } from './dom.js';

/** @import { State } from '../client/api.js' */

const list = byId('calls', HTMLElement);

/** @param {State} state */
export function showCalls({ calls, step, total }) {
  const rows = calls.map((call, depth) => {
    const disks = html('span', { class: 'what' }, countOf(BigInt(call.disks), 'disk'));
    const row = html('li', {}, disks, arrowText(call));
    row.style.setProperty('--depth', `${depth / Math.max(calls.length - 1, 5)}`);
    return row;
  });
  const absence =
    step === total
      ? 'No move is left to make.'
      : 'Only the recursive method has one, and only from tower to tower.';
  list.replaceChildren(...(rows.length > 0 ? rows : [html('li', { class: 'note' }, absence)]));
  // The innermost calls are the ones that change.
  list.scrollTop = list.scrollHeight;
}
