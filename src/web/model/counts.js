// Counts outgrow Number at 54 disks, so they are BigInt all the way to the screen.

/** @param {bigint} count */
export function formatCount(count) {
  return count.toLocaleString('en-US');
}

/**
 * Keeps the last digits, which are the ones that tell neighbours apart.
 * @param {bigint} count
 */
export function abbreviateCount(count) {
  const text = formatCount(count);
  return text.length > 9 ? `…${text.slice(-7)}` : text;
}

/**
 * @param {bigint} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${formatCount(count)} ${noun}${count === 1n ? '' : 's'}`;
}

/**
 * Takes a step as it is shown or pasted, with or without separators.
 * @param {string} text
 */
export function parseStep(text) {
  const digits = text.replace(/[\s,_]/g, '');
  if (!/^\d*$/.test(digits)) throw new RangeError(`A step is a whole number, not "${text}".`);
  return BigInt(digits);
}
