// What all modes show: the goal, the board, the allowed moves, the last moves, a comment and the map.
import { positionsAlong } from '../model/position.js';
import { goalOf } from '../words/goal.js';
import { drawArrows } from './arrows.js';
import { drawBoard } from './board.js';
import { byId, html } from './dom.js';
import { drawMap, showTrail } from './map.js';
import { showMoves } from './move-list.js';

/**
 * @import { Move } from '../client/api.js'
 * @import { Frame } from '../model/frame.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Comment } from '../words/comments.js'
 * @typedef {Frame & {heldPeg?: number, marked?: Move}} Moment
 */

const PEGS_WITH_KEYS = 9;

const commentary = byId('commentary', HTMLElement);

/**
 * @param {Scene} scene
 * @param {boolean} isGame Then each peg is a button as tall as its tower, and shows its key.
 * @param {AbortSignal} signal
 */
export function drawStage(scene, isGame, signal) {
  const { route, start, names } = scene;
  const { goal, rules } = goalOf(scene);
  byId('goal', HTMLElement).replaceChildren(html('strong', {}, goal), rules);
  const pegs = names.map((name, peg) => {
    const key =
      isGame && peg < PEGS_WITH_KEYS && html('kbd', { 'aria-hidden': 'true' }, `${peg + 1}`);
    const label = html('bdi', { title: name }, name);
    return html(isGame ? 'button' : 'div', { class: 'peg' }, label, key || '');
  });
  byId('pegs', HTMLElement).replaceChildren(...pegs);
  drawMap(scene);
  let board = drawBoard(scene);
  /** @type {Moment} */
  let shown;
  window.addEventListener('resize', redraw, { signal });
  return { show, carry: (/** @type {MouseEvent} */ pointer) => board.carry(pointer) };

  function redraw() {
    board = drawBoard(scene);
    show(shown, 0);
  }

  /**
   * @param {Moment} moment
   * @param {number} flightMs
   */
  function show(moment, flightMs) {
    const { step, window, heldPeg, marked } = (shown = moment);
    drawArrows(scene, marked);
    board.show(moment, flightMs);
    if (isGame) pegs.forEach((button, peg) => (button.ariaPressed = `${peg === heldPeg}`));
    showMoves(window, step);
    // Where there is a map, the window begins at the start.
    if (route) showTrail(positionsAlong(start, window.moves.slice(0, Number(step)), names));
  }
}

/** @param {Comment} comment */
export function showComment({ text, tone }) {
  commentary.dataset.tone = tone ?? '';
  // A screen reader would speak even an unchanged text again.
  if (commentary.textContent !== text) commentary.textContent = text;
}
