// Draws the towers, in pixels so that text keeps its size, and carries disks between them.
import { byId, svg } from './dom.js';

/**
 * @import { Position } from '../client/api.js'
 * @import { Scene } from '../model/scene.js'
 * @typedef {{x: number, y: number}} Point
 * @typedef {ReturnType<typeof measure>} Layout
 */

const THICKEST_DISK = 34;
const THINNEST_LABELLED_DISK = 13;
const BASE_THICKNESS = 8;

const canvas = byId('towers', SVGSVGElement);
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Board {
  #scene;
  #layout;
  /** @type {{element: SVGGElement, place?: Point}[]} Smallest first. */
  #disks = [];
  /** @type {{position: Position, heldPeg?: number}} */
  #shown = { position: [] };

  /**
   * @param {Scene} scene
   * @param {AbortSignal} lifetime
   */
  constructor(scene, lifetime) {
    this.#scene = scene;
    this.#layout = measure(scene);
    this.#draw();
    window.addEventListener('resize', () => this.#resize(), { signal: lifetime });
  }

  /**
   * One disk that changes place is carried there; a leap to another position is shown at once.
   * @param {{position: Position, heldPeg?: number}} view
   * @param {number} duration In milliseconds.
   */
  show(view, duration) {
    this.#shown = view;
    const changes = placesOf(view, this.#layout)
      .map(({ disk, place }) => ({ disk: this.#disks[disk - 1], place }))
      .filter(({ disk, place }) => disk.place?.x !== place.x || disk.place?.y !== place.y);
    for (const { disk, place } of changes) {
      if (changes.length === 1 && disk.place && !reducedMotion.matches) {
        const flight = flightBetween(disk.place, place, this.#layout);
        disk.element.animate(flight, { duration, easing: 'ease-in-out' });
      } else {
        for (const animation of disk.element.getAnimations()) animation.cancel();
      }
      disk.element.style.transform = translation(place);
      disk.place = place;
    }
    canvas.setAttribute('aria-label', describe(view.position, this.#scene.names));
  }

  #resize() {
    this.#layout = measure(this.#scene);
    this.#draw();
    this.show(this.#shown, 0);
  }

  #draw() {
    const { disks, goal } = this.#scene;
    const layout = this.#layout;
    this.#disks = Array.from({ length: disks }, (_, index) => ({
      element: drawDisk(index + 1, disks, layout),
    }));
    canvas.replaceChildren(
      ...goal.map((stack, peg) => drawGoal(stack, peg, layout)),
      ...goal.map((_, peg) => drawRod(peg, layout)),
      drawBase(layout),
      ...this.#disks.map(({ element }) => element),
    );
  }
}

/** @param {Scene} scene */
function measure({ names, disks }) {
  const { width, height } = canvas.getBoundingClientRect();
  const column = width / names.length;
  const floor = height - BASE_THICKNESS;
  // The two spare disks' worth of height is for the one in flight, and the tip of the rod.
  const thickness = Math.min(THICKEST_DISK, column / 2.5, (floor - 24) / (disks + 2));
  const rodTop = Math.max(thickness + 16, floor - thickness * (Math.max(disks, 5) + 1) - 8);
  const rodWidth = Math.min(8, column / 8);
  const widest = Math.min(column * 0.9, 240);
  const narrowest = Math.max(rodWidth * 2, widest / (disks + 1));
  return {
    width,
    floor,
    thickness,
    rodTop,
    rodWidth,
    flightLevel: rodTop - thickness / 2 - 6,
    centreOf: (/** @type {number} */ peg) => column * (peg + 0.5),
    widthOf: (/** @type {number} */ disk) => narrowest + ((widest - narrowest) * disk) / disks,
  };
}

/**
 * @param {{position: Position, heldPeg?: number}} view
 * @param {Layout} layout
 */
function placesOf({ position, heldPeg }, { centreOf, floor, thickness, flightLevel }) {
  return position.flatMap((stack, peg) =>
    stack.map((disk, level) => {
      const isHeld = peg === heldPeg && level === stack.length - 1;
      const y = isHeld ? flightLevel : floor - thickness * (level + 0.5);
      return { disk, place: { x: centreOf(peg), y } };
    }),
  );
}

/**
 * Up, across and down, with the time shared out by distance.
 * @param {Point} from
 * @param {Point} to
 * @param {Layout} layout
 * @returns {Keyframe[]}
 */
function flightBetween(from, to, { flightLevel: y }) {
  const [up, across, down] = [from.y - y, Math.abs(to.x - from.x), to.y - y];
  const distance = up + across + down;
  return [
    { transform: translation(from) },
    { transform: translation({ x: from.x, y }), offset: up / distance },
    { transform: translation({ x: to.x, y }), offset: (up + across) / distance },
    { transform: translation(to) },
  ];
}

/** @param {Point} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {number} disk
 * @param {number} disks
 * @param {Layout} layout
 */
function drawDisk(disk, disks, { thickness, widthOf }) {
  const width = widthOf(disk);
  const height = thickness > 2 ? thickness - Math.min(2, thickness / 6) : thickness * 2;
  const shape = { x: -width / 2, y: -height / 2, width, height, rx: Math.min(height / 2, 12) };
  const element = svg('g', { class: 'disk' }, svg('rect', shape));
  if (thickness >= THINNEST_LABELLED_DISK) element.append(svg('text', {}, `${disk}`));
  element.style.setProperty('--size', `${(disk - 1) / Math.max(disks - 1, 1)}`);
  return element;
}

/**
 * The outline of the disks that belong on a peg in the end.
 * @param {number[]} stack
 * @param {number} peg
 * @param {Layout} layout
 */
function drawGoal(stack, peg, { centreOf, widthOf, floor, thickness }) {
  const edge = (/** @type {1 | -1} */ side) =>
    stack.flatMap((disk, level) => {
      const x = centreOf(peg) + (side * widthOf(disk)) / 2;
      return [`${x},${floor - thickness * level}`, `${x},${floor - thickness * (level + 1)}`];
    });
  return svg('polygon', { class: 'goal', points: [...edge(-1), ...edge(1).reverse()].join(' ') });
}

/**
 * @param {number} peg
 * @param {Layout} layout
 */
function drawRod(peg, { centreOf, floor, rodTop, rodWidth: width }) {
  const x = centreOf(peg) - width / 2;
  const height = floor - rodTop + BASE_THICKNESS / 2;
  return svg('rect', { class: 'wood', x, y: rodTop, width, height, rx: width / 2 });
}

/** @param {Layout} layout */
function drawBase({ width, floor }) {
  const height = BASE_THICKNESS;
  return svg('rect', { class: 'wood', y: floor, width, height, rx: height / 2 });
}

/**
 * @param {Position} position
 * @param {string[]} names
 */
function describe(position, names) {
  return position.map((stack, peg) => `${names[peg]}: ${stack.join(' ') || 'empty'}`).join('; ');
}
