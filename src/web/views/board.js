// Draws the towers, and carries disks between them.
import { THINNEST_NUMBERED_DISK, measure } from './board-layout.js';
import { byId, svg } from './dom.js';

/**
 * @import { Position } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Layout, Place } from './board-layout.js'
 * @import { Point } from './dom.js'
 * @typedef {{position: Position, heldPeg?: number}} View
 * @typedef {{number: number, label: string, element: HTMLElement | SVGElement, place?: Place, flight?: Animation}} Disk
 */

const canvas = byId('towers', SVGSVGElement);
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Board {
  #names;
  #layout;
  /** @type {Disk[]} Smallest first. */
  #disks = [];
  #counts = svg('g', { class: 'counts' });
  /** @type {View} */
  #shown = { position: [] };

  /** @param {Scene} scene It is laid out for the present size of the page. */
  constructor(scene) {
    const { disks, goal, diskNames, names } = scene;
    const layout = measure(scene, canvas.getBoundingClientRect());
    this.#names = names;
    this.#layout = layout;
    this.#disks = Array.from({ length: disks }, (_, index) => {
      const element = svg('g', { class: 'disk' });
      element.style.setProperty('--size', `${index / Math.max(disks - 1, 1)}`);
      return { number: index + 1, label: diskNames?.[index] ?? `${index + 1}`, element };
    });
    canvas.style.setProperty('--thickness', `${layout.thickness}px`);
    canvas.replaceChildren(
      ...goal.map((stack, peg) => drawGoal(stack, peg, layout)),
      ...layout.wood.map((shape) => svg('rect', { ...shape, class: 'wood' })),
      // The smallest last, so that a disk in the hand passes in front of larger ones.
      ...this.#disks.map(({ element }) => element).reverse(),
      this.#counts,
    );
  }

  /**
   * One disk that changes place is carried there; a leap to another position is shown at once.
   * @param {View} view
   * @param {number} duration In milliseconds.
   */
  show(view, duration) {
    const { position, heldPeg } = view;
    if (position === this.#shown.position && heldPeg === this.#shown.heldPeg) return;
    const flier = reducedMotion.matches ? undefined : onlyDiskMoved(this.#shown, view);
    this.#shown = view;
    for (const [peg, stack] of position.entries()) {
      for (const { disk, ...place } of this.#layout.placesOn(stack, peg)) {
        if (peg === heldPeg && disk === stack.at(-1)) place.y = this.#layout.flightLevel;
        this.#put(this.#disks[disk - 1], place, disk === flier ? duration : 0);
      }
    }
    const counts = position.flatMap(this.#layout.countOn);
    this.#counts.replaceChildren(...counts.map(({ text, ...place }) => svg('text', place, text)));
    canvas.ariaLabel = position
      .map((stack, peg) => `${this.#names[peg]}: ${stack.join(' ') || 'empty'}`)
      .join('; ');
  }

  /** @param {Point} pointer Where the held disk is to be, in the viewport. */
  carry({ x, y }) {
    const { position, heldPeg = 0 } = this.#shown;
    const { left, top } = canvas.getBoundingClientRect();
    const [held] = position[heldPeg].slice(-1);
    const { thickness } = this.#layout;
    // Half a disk higher, so that a finger does not hide it.
    this.#put(this.#disks[held - 1], { x: x - left, y: y - top - thickness / 2, thickness }, 0);
  }

  /**
   * @param {Disk} disk
   * @param {Place} place
   * @param {number} duration
   */
  #put(disk, place, duration) {
    const { element, place: old } = disk;
    if (old?.x === place.x && old.y === place.y && old.thickness === place.thickness) return;
    if (old?.thickness !== place.thickness) shapeDisk(disk, place.thickness, this.#layout);
    disk.flight?.cancel();
    if (old && duration > 0) {
      const keyframes = flightBetween(old, place, this.#layout);
      disk.flight = element.animate(keyframes, { duration, easing: 'ease-in-out' });
    }
    element.style.transform = translation(place);
    disk.place = place;
  }
}

/**
 * The disk that was lifted, put down or moved, if there is just one.
 * @param {View} before
 * @param {View} after
 */
function onlyDiskMoved(before, after) {
  const arrivals = after.position.flatMap((stack, peg) =>
    stack.filter((disk, level) => before.position[peg]?.[level] !== disk),
  );
  if (arrivals.length > 0) return arrivals.length === 1 ? arrivals[0] : undefined;
  return after.position[after.heldPeg ?? before.heldPeg ?? -1]?.at(-1);
}

/**
 * Up, across and down, with the time shared out by distance. Within a column it goes straight.
 * @param {Point} from
 * @param {Point} to
 * @param {Layout} layout
 * @returns {Keyframe[]}
 */
function flightBetween(from, to, { flightLevel: y, column }) {
  const [up, across, down] = [from.y - y, to.x - from.x, to.y - y].map(Math.abs);
  const distance = up + across + down;
  const corners = [
    { transform: translation({ x: from.x, y }), offset: up / distance },
    { transform: translation({ x: to.x, y }), offset: (up + across) / distance },
  ];
  const between = across > column / 2 ? corners : [];
  return [{ transform: translation(from) }, ...between, { transform: translation(to) }];
}

/** @param {Point} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Disk} disk
 * @param {number} thickness
 * @param {Layout} layout
 */
function shapeDisk({ number, label, element }, thickness, layout) {
  const width = layout.widthOf(number);
  // Hairlines overlap, or the background would show through their blurred edges.
  const height = thickness > 2 ? thickness - Math.min(2, thickness / 6) : thickness + 0.7;
  const shape = { x: -width / 2, y: -height / 2, width, height, rx: Math.min(height / 2, 16) };
  element.replaceChildren(svg('rect', shape));
  if (thickness >= THINNEST_NUMBERED_DISK) element.append(svg('text', layout.fit(label), label));
}

/**
 * The outline of the disks that belong on a peg in the end.
 * @param {number[]} stack
 * @param {number} peg
 * @param {Layout} layout
 */
function drawGoal(stack, peg, layout) {
  const edge = (/** @type {1 | -1} */ side) =>
    layout.placesOn(stack, peg).flatMap(({ disk, x: centre, y, thickness }) => {
      const x = centre + (side * layout.widthOf(disk)) / 2;
      return [`${x},${y + thickness / 2}`, `${x},${y - thickness / 2}`];
    });
  return svg('polygon', { class: 'goal', points: [...edge(-1), ...edge(1).reverse()].join(' ') });
}
