// The slider and the step field. A slider counts in floats, so it stands for a share of the total.
import { clamp, formatCount, formatExactly, parseStep } from '../model/counts.js';
import { byId, setAvailable } from './dom.js';
import { attempt } from './notice.js';

const MOST_NOTCHES = 1000n;

const slider = byId('slider', HTMLInputElement);
const field = byId('step', HTMLInputElement);
const totalText = byId('total', HTMLElement);

/**
 * @param {bigint} total
 * @param {{seek: (step: bigint) => void, pause: () => void}} player
 * @param {AbortSignal} signal
 */
export function bindScrubber(total, { seek, pause }, signal) {
  slider.max = `${clamp(total, 0n, MOST_NOTCHES)}`;
  totalText.textContent = formatCount(total);
  totalText.title = formatExactly(total);
  field.style.setProperty('--characters', `${formatExactly(total).length}`);
  const slidTo = () => rescale(BigInt(slider.value), BigInt(slider.max), total);
  slider.addEventListener('input', () => seek(slidTo()), { signal });
  slider.addEventListener('pointerdown', pause, { signal });
  field.addEventListener('input', onTyping, { signal });
  field.addEventListener('change', () => attempt(onTyped), { signal });
  field.addEventListener('focus', pause, { signal });

  /** From a step that is being typed, either way may be open. A typo is told at once. */
  function onTyping() {
    setAvailable({ back: true, forward: true });
    attempt(async () => parseStep(field.value, total));
  }

  /** A text that names no step is taken back, so that the field never blocks the buttons. */
  async function onTyped() {
    const text = field.value;
    field.value = field.defaultValue;
    seek(parseStep(text, total));
  }
}

/**
 * @param {bigint} step
 * @param {bigint} total
 */
export function showStep(step, total) {
  slider.value = `${rescale(step, total, BigInt(slider.max))}`;
  slider.ariaValueText = `step ${formatCount(step)}`;
  field.value = field.defaultValue = formatExactly(step);
  setAvailable({ back: step > 0n, forward: step < total, 'play-pause': total > 0n });
}

/**
 * Rounds to the nearest, so that a notch's step leads back to that notch.
 * @param {bigint} value
 * @param {bigint} from The greatest value on its scale.
 * @param {bigint} to
 */
function rescale(value, from, to) {
  return from && (value * to + (from - 1n) / 2n) / from;
}
