// Strings become text nodes here, and nothing is ever parsed as HTML, so peg names stay text.

/** @typedef {{x: number, y: number}} Point */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is no ${type.name}`);
  return element;
}

/** @param {string} namespace */
function makerIn(namespace) {
  /** @type {(tag: string, attributes: object, ...children: (Node | string)[]) => HTMLElement | SVGElement} */
  return (tag, attributes, ...children) => {
    const element = /** @type {SVGElement} */ (document.createElementNS(namespace, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.append(...children);
    return element;
  };
}

export const html = makerIn('http://www.w3.org/1999/xhtml');
export const svg = makerIn('http://www.w3.org/2000/svg');

/**
 * The data of a path for an open arrowhead.
 * @param {Point} from Where the arrow comes from.
 * @param {Point} tip
 * @param {number} size
 */
export function arrowhead(from, { x, y }, size) {
  const back = Math.atan2(from.y - y, from.x - x);
  const [one, other] = [back - 0.55, back + 0.55].map(
    (angle) => `${x + size * Math.cos(angle)},${y + size * Math.sin(angle)}`,
  );
  return `M${one} L${x},${y} L${other}`;
}

/**
 * A row of a list. The pegs' names are isolated, so that a right-to-left one cannot turn the arrow.
 * @param {boolean} isCurrent
 * @param {Record<string, string | {from: string, to: string}>} cells By their class.
 */
export function listRow(isCurrent, cells) {
  const spans = Object.entries(cells).map(([name, cell]) =>
    typeof cell === 'string'
      ? html('span', { class: name }, cell)
      : html('span', { class: name }, html('bdi', {}, cell.from), ' → ', html('bdi', {}, cell.to)),
  );
  return html('li', { 'aria-current': `${isCurrent}` }, ...spans);
}

/** @param {Record<string, boolean>} buttons By id. Unlike `disabled`, this leaves them the focus. */
export function setAvailable(buttons) {
  for (const [id, isAvailable] of Object.entries(buttons)) {
    byId(id, HTMLButtonElement).ariaDisabled = `${!isAvailable}`;
  }
}
