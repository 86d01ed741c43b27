// Where everything on the board lies, in pixels so that text keeps its size. When the disks are too
// many to number, each peg's top ones keep their size and the rest are squeezed beneath them.

/**
 * @import { Scene } from '../model/scene.js'
 * @typedef {{x: number, y: number, thickness: number}} Place The centre of a disk.
 * @typedef {ReturnType<typeof measure>} Layout
 */

const BASE_THICKNESS = 8;
export const THINNEST_NUMBERED_DISK = 12;
const THICKEST_DISK = 60;
const UNSQUEEZED_THICKNESS = 15;
const UNSQUEEZED_DISKS = 3;
const DIGIT_WIDTH = 7;
const WIDEST_DIGIT_IN_EMS = 0.72;
const SMALLEST_FONT = 11;

/**
 * @param {Scene} scene
 * @param {{width: number, height: number}} canvas
 */
export function measure({ names, disks }, { width, height }) {
  const column = width / names.length;
  const floor = height - BASE_THICKNESS;
  // The spare height is for the disk in flight, and the tip of the rod.
  const fitting = (floor - 12) / (disks + 1.5);
  const isSqueezed = fitting < THINNEST_NUMBERED_DISK && disks > UNSQUEEZED_DISKS;
  const thickness = isSqueezed
    ? UNSQUEEZED_THICKNESS
    : Math.min(THICKEST_DISK, Math.max(column / 3, THINNEST_NUMBERED_DISK), fitting);
  const squeezedRoom = floor - 12 - thickness * (UNSQUEEZED_DISKS + 1.5);
  const rodTop = Math.max(thickness + 8, floor - thickness * (Math.max(disks, 4) + 1));
  const rodWidth = Math.min(8, column / 8);
  const widest = column * 0.92;
  const numberWidth = Math.min(widest / 2, DIGIT_WIDTH * (`${disks}`.length + 1.5));
  const narrowest = Math.max(numberWidth, widest / (disks + 1));
  const centreOf = (/** @type {number} */ peg) => column * (peg + 0.5);
  // Squeezing a single disk would gain nothing.
  const squeezedCount = (/** @type {number[]} */ { length }) =>
    isSqueezed && length > UNSQUEEZED_DISKS + 1 ? length - UNSQUEEZED_DISKS : 0;

  /**
   * @param {number[]} stack
   * @param {number} peg
   * @returns {(Place & {disk: number})[]} From the bottom.
   */
  function placesOn(stack, peg) {
    const count = squeezedCount(stack);
    // Together they are thick enough to carry their count.
    const squeezed = Math.max(
      squeezedRoom / (disks - UNSQUEEZED_DISKS),
      THINNEST_NUMBERED_DISK / count,
    );
    let top = floor;
    return stack.map((disk, level) => {
      const own = level < count ? squeezed : thickness;
      top -= own;
      return { disk, x: centreOf(peg), y: top + own / 2, thickness: own };
    });
  }

  /** @param {string} label One that would reach the next peg's is condensed. */
  function fit(label) {
    const size = Math.max(SMALLEST_FONT, thickness * 0.45);
    const isTooWide = label.length * size * WIDEST_DIGIT_IN_EMS > widest;
    const condensed = { textLength: widest * 0.9, lengthAdjust: 'spacingAndGlyphs' };
    return { 'font-size': size, ...(isTooWide && condensed) };
  }

  /**
   * The label that says how many disks are squeezed, if any are.
   * @param {number[]} stack
   * @param {number} peg
   */
  function countOn(stack, peg) {
    const text = `+${squeezedCount(stack)}`;
    const place = { x: centreOf(peg), y: floor - THINNEST_NUMBERED_DISK / 2 };
    return squeezedCount(stack) > 0 ? [{ text, ...place, ...fit(text) }] : [];
  }

  const rod = { y: rodTop, width: rodWidth, height: height - rodTop, rx: rodWidth / 2 };
  const rods = names.map((_, peg) => ({ ...rod, x: centreOf(peg) - rodWidth / 2 }));
  const base = { y: floor, width, height: BASE_THICKNESS, rx: BASE_THICKNESS / 2 };
  return {
    column,
    thickness,
    wood: [...rods, base],
    flightLevel: rodTop - thickness / 2 - 4,
    widthOf: (/** @type {number} */ disk) => narrowest + ((widest - narrowest) * disk) / disks,
    placesOn,
    fit,
    countOn,
  };
}
