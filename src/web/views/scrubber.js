// The slider and the step field. A slider counts in floats, so it stands for a share of the total.
import { formatCount } from '../model/counts.js';
import { byId } from './dom.js';

const MOST_NOTCHES = 1000n;

const slider = byId('slider', HTMLInputElement);
const field = byId('step', HTMLInputElement);
const totalText = byId('total', HTMLElement);

export class Scrubber {
  #total;
  #notches;

  /**
   * @param {bigint} total
   * @param {{onSeek: (step: string) => void, onTouch: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(total, { onSeek, onTouch }, signal) {
    this.#total = total;
    this.#notches = total < MOST_NOTCHES ? total : MOST_NOTCHES;
    slider.max = `${this.#notches}`;
    totalText.textContent = formatCount(total);
    field.style.setProperty('--characters', `${formatCount(total).length}`);

    const slidTo = () => (BigInt(slider.value) * total) / this.#notches;
    slider.addEventListener('input', () => onSeek(`${slidTo()}`), { signal });
    slider.addEventListener('pointerdown', onTouch, { signal });
    field.addEventListener('change', () => onSeek(field.value), { signal });
    field.addEventListener('focus', onTouch, { signal });
  }

  /** @param {bigint} step */
  show(step) {
    const nearestNotch = this.#total && (step * this.#notches + this.#total / 2n) / this.#total;
    slider.value = `${nearestNotch}`;
    slider.setAttribute('aria-valuetext', `step ${formatCount(step)}`);
    field.value = formatCount(step);
  }
}
