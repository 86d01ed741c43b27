// Draws the allowed moves as arcs under the pegs.
import { byId, svg } from './dom.js';

/**
 * @import { Arrow } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 */

const MOST_ARCS_WITH_TWO_HEADS = 15;

const canvas = byId('arrows', SVGSVGElement);

export class Arrows {
  #scene;
  #marked = svg('g', { class: 'marked' });
  /** @type {Arrow | undefined} */
  #move;

  /**
   * @param {Scene} scene
   * @param {AbortSignal} lifetime
   */
  constructor(scene, lifetime) {
    this.#scene = scene;
    this.#draw();
    const ways = scene.arrows.map(({ from, to }) => `${from} to ${to}`);
    canvas.setAttribute('aria-label', `Allowed moves: ${ways.join(', ')}`);
    window.addEventListener('resize', () => this.#draw(), { signal: lifetime });
  }

  /** @param {Arrow | undefined} move */
  mark(move) {
    this.#move = move;
    this.#marked.replaceChildren();
    if (move) this.#marked.append(this.#arc(move, { 'marker-end': 'url(#marked-head)' }));
  }

  #draw() {
    const { arrows, names } = this.#scene;
    const isTwoWay = (/** @type {Arrow} */ { from, to }) =>
      arrows.some((other) => other.from === to && other.to === from);
    const oneWay = arrows.filter((arrow) => !isTwoWay(arrow));
    const twoWay = arrows
      .filter(isTwoWay)
      .filter(({ from, to }) => names.indexOf(from) < names.indexOf(to));

    const head = { 'marker-end': 'url(#head)' };
    const twoHeads = { ...head, 'marker-start': 'url(#head)' };
    const isCrowded = twoWay.length > MOST_ARCS_WITH_TWO_HEADS;
    canvas.replaceChildren(
      ...twoWay.map((arrow) => this.#arc(arrow, isCrowded ? { class: 'crowded' } : twoHeads)),
      ...oneWay.map((arrow) => this.#arc(arrow, head)),
      this.#marked,
    );
    this.mark(this.#move);
  }

  /**
   * A longer arc hangs lower and ends nearer to the peg's centre, so that arcs nest.
   * @param {Arrow} arrow
   * @param {Record<string, string>} attributes
   */
  #arc(arrow, attributes) {
    const { names } = this.#scene;
    const { width, height } = canvas.getBoundingClientRect();
    const column = width / names.length;
    const [from, to] = [names.indexOf(arrow.from), names.indexOf(arrow.to)];
    const reach = (Math.abs(to - from) - 1) / (names.length - 2);
    const inset = (Math.sign(to - from) * Math.min(column / 5, 20)) / Math.abs(to - from) ** 2;
    const [start, end] = [column * (from + 0.5) + inset, column * (to + 0.5) - inset];
    const depth = height * (0.5 + 0.75 * reach);
    const bend = (end - start) / 8;
    const d = `M${start},6 C${start + bend},${depth} ${end - bend},${depth} ${end},6`;
    return svg('path', { d, ...attributes });
  }
}
