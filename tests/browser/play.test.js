import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './support/browser.js';
import { eventually, withPlayground } from './support/playground.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

describe('the Play mode', () => {
  const rig = useBrowser();

  for (const [query, total] of [
    ['n=2&rules=cyclic', 7],
    ['n=3&pegs=4', 5],
  ]) {
    it(`is won by following the hints: ${query}`, () =>
      withPlayground(rig, `/?${query}`, async (ui) => {
        await ui.press('Play');
        for (let made = 0; made < total; made++) {
          await eventually(ui.score, [`${made}`, `${total - made}`]);
          await ui.press('Hint');
          await eventually(ui.commentary, /^Move disk/);
          const [, from, to] = /from (\w+) to (\w+)/.exec(await ui.commentary());
          await ui.press(from);
          await ui.press(to);
        }
        await eventually(ui.commentary, `Solved in ${total} moves, the fewest possible.`);
        await eventually(ui.address, `/?${query}#play`);
      }));
  }

  it('is played by keyboard, and loses no key to a slow answer', () =>
    withPlayground(rig, '/?n=2#play', async (ui) => {
      const slow = await ui.delayAnswers(/verify/);
      await ui.type('1', 'Escape', '1', '3', '3', '2', '1', '3');
      await slow.release();
      await eventually(ui.position, 'left: empty; mid: 1; right: 2');
      await ui.button('mid').focus();
      await ui.type('Enter', 'Tab', 'Space');
      await eventually(ui.commentary, 'Solved in 4 moves. It can be done in 3.');
      await ui.type('u', 'h');
      await eventually(ui.commentary, 'Move disk 1 from mid to right.');
    }));

  it('is played by touch on a phone', () =>
    withPlayground(
      rig,
      '/?n=1#play',
      async (ui) => {
        await ui.button('left').tap();
        await eventually(() => ui.button('left').getAttribute('aria-pressed'), 'true');
        await ui.button('right').tap();
        await eventually(ui.commentary, 'Solved in 1 move, the fewest possible.');
        await eventually(ui.paintedPosition, [[], [], [1]]);
      },
      PHONE,
    ));

  it('explains an illegal move, and does not make it', () =>
    withPlayground(rig, '/?start=3,2/1/&rules=adjacent#play', async (ui) => {
      await ui.type('3');
      await eventually(ui.commentary, 'Not a legal move: there is no disk on right.');
      await ui.type('1', '2');
      await eventually(ui.commentary, /disk 2 cannot go on the smaller disk 1/);
      await ui.type('1', '3');
      await eventually(ui.commentary, /the rules allow no move from left to right/);
      assert.equal(await ui.position(), 'left: 3 2; mid: 1; right: empty');
      assert.equal(await ui.text('#made'), '0');
    }));

  it('undoes and restarts', () =>
    withPlayground(rig, '/?n=3#play', async (ui) => {
      await ui.type('1', '3', '1', '2');
      await eventually(ui.score, ['2', '5']);
      await ui.press('Undo');
      await eventually(ui.score, ['1', '6']);
      assert.equal(await ui.lastMove(), '1 disk 1 left → right');
      await ui.press('Restart');
      await eventually(ui.score, ['0', '7']);
      assert.equal(await ui.button('Undo').isDisabled(), true);
    }));

  it('shuffles to a position that the address holds', () =>
    withPlayground(rig, '/?n=6&pegs=4&from=B#play', async (ui) => {
      await ui.press('Shuffle');
      await eventually(ui.address, /^\/\?n=6&pegs=4&start=[\d,/]+#play$/);
      const { search } = new URL(await ui.address(), rig.server.url);
      const { position, total } = await (await fetch(`${rig.server.url}/state${search}`)).json();
      await eventually(ui.paintedPosition, position);
      await eventually(ui.score, ['0', `${total}`]);
    }));

  it('solves from here, though the chosen method could not', () =>
    withPlayground(rig, '/?n=2&method=stack#play', async (ui) => {
      await ui.type('1', '3');
      await ui.press('Solve from here');
      await eventually(ui.address, '/?n=2&start=2//1&step=3');
      assert.equal(await ui.position(), 'left: empty; mid: empty; right: 2 1');
    }));

  it('goes on with a game that is too large to search', () =>
    withPlayground(
      rig,
      '/?n=20&pegs=4#play',
      async (ui) => {
        await ui.type('1', '2');
        await eventually(ui.score, ['1', 'unknown']);
        for (const button of ['Hint', 'Solve from here']) {
          await ui.press(button);
          await eventually(ui.notice, /the largest n that works is 12/);
        }
        await ui.type('1', '3');
        await eventually(ui.score, ['2', 'unknown']);
        assert.equal(await ui.notice(), '');
      },
      { expectsRefusals: true },
    ));
});
