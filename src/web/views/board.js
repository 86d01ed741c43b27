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

/** @param {Scene} scene It is laid out for the present size of the page. */
export function drawBoard(scene) {
  const { goal, diskNames, names } = scene;
  const layout = measure(scene, canvas.getBoundingClientRect());
  /** @type {Disk[]} Smallest first. */
  const disks = Array.from({ length: scene.disks }, (_, index) => {
    const element = svg('g', { class: 'disk' });
    element.style.setProperty('--size', `${index / Math.max(scene.disks - 1, 1)}`);
    return { number: index + 1, label: diskNames?.[index] ?? `${index + 1}`, element };
  });
  const counts = svg('g', {});
  /** @type {View} */
  let shown = { position: [] };
  canvas.style.setProperty('--thickness', `${layout.thickness}px`);
  canvas.replaceChildren(
    ...goal.map((stack, peg) => drawGoal(stack, peg, layout)),
    ...layout.wood.map((shape) => svg('rect', { ...shape, class: 'wood' })),
    // The smallest last, so that a disk in the hand passes in front of larger ones.
    ...disks.map(({ element }) => element).reverse(),
    counts,
  );
  return { show, carry };

  /**
   * One disk that changes place is carried there; a leap to another position is shown at once.
   * @param {View} view
   * @param {number} duration In milliseconds.
   */
  function show(view, duration) {
    const { position, heldPeg } = view;
    if (position === shown.position && heldPeg === shown.heldPeg) return;
    const flier = reducedMotion.matches ? undefined : onlyDiskMoved(shown, view);
    shown = view;
    for (const [peg, stack] of position.entries()) {
      for (const { disk, ...place } of layout.placesOn(stack, peg)) {
        if (peg === heldPeg && disk === stack.at(-1)) place.y = layout.flightLevel;
        put(disks[disk - 1], place, disk === flier ? duration : 0);
      }
    }
    const labels = position.flatMap(layout.countOn);
    counts.replaceChildren(...labels.map(({ text, ...place }) => svg('text', place, text)));
    const stacks = position.map((stack, peg) => `${names[peg]}: ${stack.join(' ') || 'empty'}`);
    canvas.ariaLabel = stacks.join('; ');
  }

  /** @param {Point} pointer Where the held disk is to be, in the viewport. */
  function carry({ x, y }) {
    const { left, top } = canvas.getBoundingClientRect();
    const [held] = shown.position[shown.heldPeg ?? 0].slice(-1);
    const { thickness } = layout;
    // Half a disk higher, so that a finger does not hide it.
    put(disks[held - 1], { x: x - left, y: y - top - thickness / 2, thickness }, 0);
  }

  /**
   * @param {Disk} disk
   * @param {Place} place
   * @param {number} duration
   */
  function put(disk, place, duration) {
    const { element, place: old } = disk;
    if (old?.x === place.x && old.y === place.y && old.thickness === place.thickness) return;
    if (old?.thickness !== place.thickness) shapeDisk(disk, place.thickness, layout);
    disk.flight?.cancel();
    if (old && duration > 0) {
      const keyframes = flightBetween(old, place, layout);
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
