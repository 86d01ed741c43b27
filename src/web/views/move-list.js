// Lists the few moves around the present step.
import { abbreviateCount } from '../model/counts.js';
import { byId, listRow } from './dom.js';

/** @import { MoveWindow } from '../model/frame.js' */

const ROWS = 5;

const list = byId('moves', HTMLElement);

/**
 * @param {MoveWindow} window
 * @param {bigint} step The move that led to it is marked.
 */
export function showMoves({ offset, moves }, step) {
  const made = Number(step - offset);
  const first = Math.max(0, Math.min(made - Math.ceil(ROWS / 2), moves.length - ROWS));
  const rows = moves.slice(first, first + ROWS).map((move, row) => {
    const number = offset + BigInt(first + row + 1);
    const cells = { number: abbreviateCount(number), what: `disk ${move.disk}`, way: move };
    const item = listRow(number === step, cells);
    item.classList.add(number > step ? 'ahead' : 'made');
    return item;
  });
  list.replaceChildren(...(rows.length > 0 ? rows : [listRow(false, { note: 'No moves yet.' })]));
}
