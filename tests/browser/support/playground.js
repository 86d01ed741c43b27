// The playground as a person sees it: by roles, labels and text.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS, useBrowser, withPage } from './browser.js';

const POLL_MS = 20;

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const REFUSALS = { expectsRefusals: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Waits until `read()` gives the expected value, or text that matches a RegExp. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(POLL_MS);
  }
}

/** Like `useBrowser`, for tests that run on a phone's screen. */
export function usePhone() {
  return Object.assign(useBrowser(), { device: PHONE });
}

/**
 * Describes the same tests for a desktop and for a phone. `define(open, rig)` declares them, where
 * `open(address, use)` is `withPlayground` with a clipboard, and with refusals expected.
 */
export function describeOnEachScreen(title, define) {
  for (const [screen, useRig] of [
    ['a desktop', useBrowser],
    ['a phone', usePhone],
  ]) {
    describe(`${title}, on ${screen}`, () => {
      const rig = useRig();
      define(
        (address, use) => withPlayground(rig, address, use, { ...REFUSALS, ...CLIPBOARD }),
        rig,
      );
    });
  }
}

/** Runs `use(playground)` once the address has loaded. It is relative to the rig's server. */
export function withPlayground({ server, browser, device }, address, use, settings = {}) {
  const { hasFakeClock, ...options } = settings;
  return withPage(browser, { ...device, ...options }, async (page) => {
    const playground = new Playground(page);
    if (hasFakeClock) await installFakeClock(page);
    await page.goto(new URL(address, server.url).href);
    await playground.settled();
    await use(playground);
  });
}

/** Playwright's clock leaves `AbortSignal.timeout` to real time. */
async function installFakeClock(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    AbortSignal.timeout = (milliseconds) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), milliseconds);
      return controller.signal;
    };
  });
}

class Playground {
  constructor(page) {
    this.page = page;
  }

  settled = () => this.page.locator('body:not(.is-waiting)').waitFor();
  button = (name) => this.page.getByRole('button', { name, exact: true });
  press = (name) => this.button(name).click();
  field = (name) => this.page.locator(`[name="${name}"]`);
  text = (selector) => this.page.locator(selector).textContent();
  count = (selector) => this.page.locator(selector).count();

  position = () => this.page.locator('#towers').getAttribute('aria-label');
  allowedMoves = () => this.page.locator('#arrows').getAttribute('aria-label');
  step = () => this.page.getByLabel('Step', { exact: true }).inputValue();
  commentary = () => this.page.getByRole('status').textContent();
  notice = async () => (await this.page.getByRole('alert').allInnerTexts()).join('');
  score = async () => [await this.text('#made'), await this.text('#remaining')];
  address = () => this.page.evaluate(() => location.pathname + location.search + location.hash);
  lastMove = async () => (await this.rows('#moves [aria-current=true]'))[0];
  calls = () => this.rows('#calls li');
  runningLine = async () => (await this.rows('#algorithm [aria-current=true]'))[0];
  goal = () => this.text('#goal');
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  focused = () => this.page.evaluate(() => document.activeElement.id);
  setOffline = (isOffline) => this.page.context().setOffline(isOffline);
  openMore = () => this.page.getByText('Names, positions').click();
  valuesOf = (...names) => Promise.all(names.map((name) => this.field(name).inputValue()));

  editor = () => this.page.getByLabel('Your moves');
  verdict = async () => (await this.rows('#verdict'))[0];
  /** Such as `{2: 'played'}`, for the lines that are drawn. */
  marks = () =>
    this.page.evaluate(() => {
      const rows = [...document.querySelectorAll('[data-line]:not([data-mark=""])')];
      return Object.fromEntries(rows.map(({ dataset }) => [dataset.line, dataset.mark]));
    });

  /** Replaces the editor's text, through the clipboard. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.editor().press('Control+A');
    await this.type('Control+V');
  }

  invalidFields = () =>
    this.page.locator('[aria-invalid=true]').evaluateAll((all) => all.map((f) => f.name || f.id));

  async switchTo(mode) {
    await this.press(mode);
    await this.page.getByRole('button', { name: mode, exact: true, pressed: true }).waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Presses the button, and gives the saved file's name and text. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Those of the selectors whose element is not wholly on the screen. */
  outOfView = (...selectors) =>
    this.page.evaluate(
      (all) =>
        all.filter((selector) => {
          const { top, bottom, left, right } = document
            .querySelector(selector)
            .getBoundingClientRect();
          return (
            top === bottom || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth
          );
        }),
      selectors,
    );

  /** The elements in view, of those that the selectors match, whose centre another lies over. */
  covered = (...selectors) =>
    this.page.locator(selectors.join()).evaluateAll((all) =>
      all
        .filter((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
          return width > 0 && onTop && !part.contains(onTop);
        })
        .map(({ outerHTML }) => outerHTML),
    );

  /** Found and read in one go, since a list's rows are replaced whenever an answer arrives. */
  rows = (selector) =>
    this.page.evaluate(
      (all) =>
        [...document.querySelectorAll(all)]
          .filter((row) => row.checkVisibility())
          .map((row) => row.innerText.replace(/\s+/g, ' ').trim()),
      selector,
    );

  async enter(label, text) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press('Enter');
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Each peg's disks from the bottom, read from where they are painted. */
  paintedPosition = () =>
    this.page.evaluate(() => {
      const disks = [...document.querySelectorAll('.disk rect')]
        .reverse()
        .map((shape, index) => ({ disk: index + 1, box: shape.getBoundingClientRect() }))
        .sort((one, other) => other.box.top - one.box.top);
      return [...document.querySelectorAll('.peg')].map((peg) => {
        const { left, right } = peg.getBoundingClientRect();
        const onPeg = disks.filter(({ box }) => box.left >= left && box.right <= right);
        return onPeg.map(({ disk }) => disk);
      });
    });

  /** Holds back the answers to matching requests until `release()`. */
  async delayAnswers(pattern) {
    const gate = await this.page.evaluateHandle((source) => {
      const realFetch = window.fetch;
      const gate = { held: 0 };
      const opened = new Promise((resolve) => (gate.open = resolve));
      window.fetch = async (url, options) => {
        // With no signal: the hard case is an answer that is too far along to be called off.
        const response = await realFetch(url, { ...options, signal: null });
        if (!new RegExp(source).test(url)) return response;
        const text = await response.text();
        gate.held++;
        return Object.assign(response, { text: () => opened.then(() => text) });
      };
      return gate;
    }, pattern.source);
    return {
      held: (count) => eventually(() => gate.evaluate(({ held }) => held), count),
      // A timer fires only after all that the answers set off in promises.
      release: () =>
        gate.evaluate(async ({ open }) => {
          open();
          await new Promise((resolve) => setTimeout(resolve));
        }),
    };
  }
}
