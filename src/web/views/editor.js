// A textarea with numbered and marked lines. A textarea cannot style its lines, so it lies over an
// invisible copy of its text that wraps in the same places, and the marks are drawn on that.
// The copy is cut into blocks, and only those in view have an element for each line.
import { byId, html } from './dom.js';

/**
 * @typedef {{line: number, columns?: number[]}} Span From one column up to another, from 1.
 * @typedef {Span & {kind: string}} Mark
 */

const BLOCK_LINES = 100;
/** @type {Record<string, string>} By the kind of a mark. */
const SIGNS = { played: '✓', skipped: '–', detour: '↪', doubt: '?', illegal: '✗' };

const scroller = byId('editor', HTMLElement);
const field = byId('pasted', HTMLTextAreaElement);
const copy = byId('lines', HTMLElement);

let lines = [''];
/** The lines that the marks are about. Editing may have changed some since. */
let markedLines = lines;
/** @type {Map<number, Mark[]>} By the number of a line among `markedLines`, from 1. */
let marks = new Map();
/** The index of the first line that has changed. */
let firstEdited = 0;
/** @type {Span | undefined} */
let current;

/** @type {Set<Element>} */
const blocksInView = new Set();
const observer = new IntersectionObserver(onScrolled, { root: scroller, rootMargin: '100%' });

/** Call it whenever the textarea's value has changed. */
export function showText() {
  lines = field.value.split('\n');
  scroller.style.setProperty('--digits', `${`${lines.length}`.length}`);
  const blocks = Math.ceil(lines.length / BLOCK_LINES);
  for (const block of [...copy.children].slice(blocks)) block.remove();
  for (let index = 0; index < blocks; index++) {
    const first = index * BLOCK_LINES;
    const block = copy.children[index] ?? copy.appendChild(html('div', { 'data-first': first }));
    const text = `${lines.slice(first, first + BLOCK_LINES).join('\n')}\n`;
    if (block.textContent !== text) block.textContent = text;
    observer.observe(block);
  }
  redraw();
}

/**
 * @param {string} text As it was checked.
 * @param {Mark[]} newMarks A line takes the kind of its last, and highlights the columns of all.
 */
export function markLines(text, newMarks) {
  [markedLines, marks, current] = [text.split('\n'), new Map(), undefined];
  for (const mark of newMarks) marks.set(mark.line, [...(marks.get(mark.line) ?? []), mark]);
  redraw();
}

/** @param {Span} [span] Its line is outlined and, unless the caret is in use, brought into view. */
export function showSpan(span) {
  current = span;
  blocksInView.forEach(drawRows);
  if (document.activeElement !== field) scrollToSpan();
}

export function scrollToSpan() {
  const { line = 0, columns } = current ?? {};
  const index = line - 1 + (line - 1 > firstEdited ? lines.length - markedLines.length : 0);
  const block = copy.children[Math.floor(index / BLOCK_LINES)];
  if (!block) return;
  drawRows(block);
  const row = block.children[index % BLOCK_LINES];
  const target = row?.querySelector(`[data-column="${columns?.[0]}"]`) ?? row;
  // Unlike scrollIntoView, this moves only the editor, never the page.
  const offset = target?.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (target) scroller.scrollTop += offset - scroller.clientHeight / 3;
}

/** @param {IntersectionObserverEntry[]} entries */
function onScrolled(entries) {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) drawRows(target);
    blocksInView[isIntersecting ? 'add' : 'delete'](target);
  }
}

function redraw() {
  firstEdited = [...lines, null].findIndex((text, index) => text !== markedLines[index]);
  byId('outdated', HTMLElement).hidden = firstEdited === Math.max(lines.length, markedLines.length);
  blocksInView.forEach(drawRows);
}

/** @param {Element} block */
function drawRows(block) {
  const first = Number(block.getAttribute('data-first'));
  const texts = lines.slice(first, first + BLOCK_LINES);
  block.replaceChildren(...texts.map((text, offset) => rowOf(text, first + offset)));
}

/**
 * A mark moves with its line when others come or go, and is dropped when the line itself changes.
 * @param {string} text
 * @param {number} index
 */
function rowOf(text, index) {
  const was = index < firstEdited ? index : index - (lines.length - markedLines.length);
  const isSame = was >= Math.min(index, firstEdited) && text === markedLines[was];
  const own = (isSame && marks.get(was + 1)) || [];
  const mark = own.at(-1)?.kind ?? '';
  const row = html('div', { 'aria-current': `${isSame && was + 1 === current?.line}` });
  Object.assign(row.dataset, { line: index + 1, mark, sign: SIGNS[mark] ?? ' ' });
  const letters = [...text];
  let written = 0;
  for (const { kind, columns: [column, end] = [] } of own) {
    if (!column) continue;
    row.append(letters.slice(written, column - 1).join(''));
    written = end - 1;
    const marked = letters.slice(column - 1, written).join('');
    row.append(html('mark', { 'data-mark': kind, 'data-column': column }, marked));
  }
  row.append(letters.slice(written).join(''), '\n');
  return row;
}
