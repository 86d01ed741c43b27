import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { REFUSALS, eventually, usePhone, withPlayground } from './support/playground.js';

const SMALLEST_TARGET = 44;

describe('the page on a phone', () => {
  const rig = usePhone();
  const onPhone = (address, use) => withPlayground(rig, address, use, REFUSALS);

  /** The controls that a finger could miss. */
  const smallTargets = (ui) =>
    ui.page
      .locator(':is(button, select, input, textarea, summary):visible')
      .evaluateAll(
        (controls, least) =>
          controls
            .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < least)
            .map(({ outerHTML }) => outerHTML),
        SMALLEST_TARGET,
      );

  it('is played by tapping and dragging, with all of the game in view', () =>
    onPhone('/?n=2#play', async (ui) => {
      const screen = await ui.page.context().newCDPSession(ui.page);
      const touch = (type, ...touchPoints) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      async function drag(from, to, end = 'touchEnd') {
        const start = await ui.centreOf(ui.button(from));
        await touch('touchStart', start);
        await touch('touchMove', { ...start, y: start.y - 60 });
        await touch('touchMove', await ui.centreOf(ui.button(to)));
        await touch(end);
      }
      await ui.button('left').tap();
      await eventually(() => ui.button('left').getAttribute('aria-pressed'), 'true');
      await ui.button('mid').tap();
      await eventually(ui.score, ['1', '2']);
      await drag('mid', 'right', 'touchCancel');
      await drag('left', 'right');
      await eventually(ui.paintedPosition, [[], [1], [2]]);
      await drag('mid', 'right');
      await eventually(ui.commentary, 'Solved in 3 moves, the fewest possible.');
      const parts = ['#goal', '#towers', '#commentary', '#next', '#shuffle', '#moves'];
      assert.deepEqual(await ui.outOfView(...parts), []);
      assert.deepEqual(await smallTargets(ui), []);
    }));

  for (const [query, reasons] of [
    ['n=5', ['#algorithm', '#calls']],
    ['n=5&method=stack', ['#candidates']],
  ]) {
    it(`shows the board, the controls, the moves and the reasons at once: ${query}`, () =>
      onPhone(`/?${query}&step=7`, async (ui) => {
        await ui.button('Step forward').tap();
        await eventually(ui.commentary, 'Disk 4 went from left to mid.');
        const parts = ['#goal', '#towers', '#commentary', '#step', '#moves [aria-current=true]'];
        assert.deepEqual(await ui.outOfView(...parts, ...reasons), []);
        await ui.page.getByText('Names, positions').tap();
        assert.deepEqual(await smallTargets(ui), []);
      }));
  }

  it('shows the verdict on pasted moves beside the line at fault', () =>
    onPhone('/?n=2#check', async (ui) => {
      await ui.page.getByLabel('Your moves').fill('A -> B\nA -> B\nB -> C');
      await ui.button('Check the moves').tap();
      await eventually(ui.verdict, /^Move 2\b/);
      assert.deepEqual(await ui.outOfView('#towers', '#verdict', '[data-mark=illegal]'), []);
      assert.deepEqual(await smallTargets(ui), []);
    }));

  it('keeps the form under a finger that taps Disks + again and again', () =>
    onPhone('/?n=3#check', async (ui) => {
      await ui.editor().fill('A -> C\nA -> B\nC -> B');
      await ui.button('Check the moves').tap();
      await eventually(ui.verdict, /./);
      await ui.button('More disks').evaluate((button) => button.scrollIntoView(false));
      const { x, y } = await ui.centreOf(ui.button('More disks'));
      for (const disks of [4, 5, 6, 7]) {
        await ui.page.touchscreen.tap(x, y);
        await eventually(ui.address, `/?n=${disks}#check`);
        await ui.settled();
      }
    }));

  it('takes a tap just after a flick', () =>
    onPhone('/?n=3#play', async (ui) => {
      const screen = await ui.page.context().newCDPSession(ui.page);
      const [from, to] = [
        await ui.centreOf(ui.button('left')),
        await ui.centreOf(ui.button('right')),
      ];
      let timestamp = Date.now() / 1000;
      const touch = (type, ...touchPoints) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: (timestamp += 0.01),
        });
      await touch('touchStart', from);
      for (let x = from.x; x < to.x; x += 30) await touch('touchMove', { x, y: from.y });
      await touch('touchEnd');
      await touch('touchStart', from);
      await touch('touchEnd');
      await eventually(ui.commentary, 'Choose a peg for disk 2.');
    }));

  for (const mode of ['watch', 'play']) {
    it(`shows the map and the board at once: ${mode}`, () =>
      onPhone(`/?n=5#${mode}`, async (ui) => {
        await ui.page
          .locator('#map')
          .evaluate((map) =>
            scrollBy(0, Math.ceil(map.getBoundingClientRect().bottom) - innerHeight),
          );
        assert.deepEqual(await ui.outOfView('#towers', '#map'), []);
        assert.deepEqual(await ui.covered('#map', '#pegs'), []);
      }));
  }

  it('cuts off no call, no next move and no digit of a step', () =>
    onPhone('/?n=5&step=8', async (ui) => {
      const clipped = () =>
        ui.page
          .locator('#calls, #algorithm, #moves, #moves bdi, #step')
          .evaluateAll((all) =>
            all
              .filter(
                (part) =>
                  part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight,
              )
              .map(({ outerHTML }) => outerHTML),
          );
      assert.equal((await ui.calls()).length, 5);
      assert.deepEqual(await ui.rows('#moves li'), ['8 disk 4 left → mid', '9 disk 1 right → mid']);
      assert.deepEqual([await ui.outOfView('#moves .ahead', '#calls'), await clipped()], [[], []]);
      await ui.enter('Disks', '64');
      await ui.settled();
      await ui.enter('Step', '9223372036854775807');
      await eventually(ui.calls, ['disks 1–64 left → right line 4']);
      await ui.page.evaluate(() => scrollTo(0, 0));
      assert.deepEqual([await ui.outOfView('#moves .ahead', '#step'), await clipped()], [[], []]);
    }));

  for (const query of ['n=1000&pegs=16&step=3000', 'n=200&pegs=9&step=700', 'n=64&step=31']) {
    it(`numbers or counts every disk, each label over its own peg: ${query}`, () =>
      onPhone(`/?${query}`, async (ui) => {
        const { position } = await (await fetch(`${rig.server.url}/state?${query}`)).json();
        const seen = await ui.page.evaluate(() =>
          [...document.querySelectorAll('.peg')].map((peg) => {
            const { left, right } = peg.getBoundingClientRect();
            return [...document.querySelectorAll('#towers text')]
              .map((label) => ({ label, box: label.getBoundingClientRect() }))
              .filter(({ box }) => box.left >= left && box.right <= right)
              .filter(({ label }) => getComputedStyle(label).stroke !== 'none')
              .sort((one, other) => other.box.top - one.box.top)
              .map(({ label }) => label.textContent);
          }),
        );
        const labelsOf = (stack) =>
          (stack.length > 4 ? [`+${stack.length - 3}`, ...stack.slice(-3)] : stack).map(String);
        assert.deepEqual(seen, position.map(labelsOf));
      }));
  }

  it('explains k on four pegs, beside a line that carries a disk', () =>
    onPhone('/?n=6&pegs=4&step=9', async (ui) => {
      assert.match(await ui.runningLine(), /carry/);
      assert.match((await ui.calls())[0], / k = 3, /);
      await ui.page.locator('#about-k').evaluate((note) => note.scrollIntoView(false));
      assert.deepEqual(await ui.covered('#about-k', '#calls'), []);
    }));

  it('fits the screen with text at twice the size', () =>
    onPhone('/?n=3', async (ui) => {
      await ui.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      for (const mode of ['Play', 'Check', 'Watch']) {
        await ui.switchTo(mode);
        assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 375);
      }
    }));

  it('has the game in view on its side too', () =>
    onPhone('/?n=4#play', async (ui) => {
      await ui.page.setViewportSize({ width: 667, height: 375 });
      await eventually(
        () => ui.outOfView('#goal', '#towers', '#commentary', '#hint', '#solve'),
        [],
      );
    }));

  it('brings a message into view', () =>
    onPhone('/?n=3', async (ui) => {
      await ui.enter('Disks', 'x');
      await eventually(() => ui.outOfView('#disks', '#puzzle-fault'), []);
      await ui.page.context().setOffline(true);
      await ui.enter('Disks', '5');
      await eventually(() => ui.outOfView('#retry'), []);
    }));

  it('fits a narrow screen, and redraws for it', () =>
    withPlayground(rig, `/?n=200&names=${'W'.repeat(32)},b,c&step=1`, async (ui) => {
      const allButTheSmallest = Array.from({ length: 199 }, (_, index) => 200 - index);
      await ui.page.setViewportSize({ width: 320, height: 640 });
      await eventually(ui.paintedPosition, [allButTheSmallest, [1], []]);
      for (const mode of ['Watch', 'Play', 'Check']) {
        await ui.switchTo(mode);
        assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 320);
      }
    }));
});
