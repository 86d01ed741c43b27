import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './support/browser.js';
import { REFUSALS, eventually, withPlayground } from './support/playground.js';

describe('the Play mode', () => {
  const rig = useBrowser();

  for (const [query, total] of [
    ['n=2&rules=cyclic', 7],
    ['n=3&pegs=4', 5],
  ]) {
    it(`is won by following the hints: ${query}`, () =>
      withPlayground(rig, `/?${query}`, async (ui) => {
        await ui.switchTo('Play');
        for (let made = 0; made < total; made++) {
          await eventually(ui.score, [`${made}`, `${total - made}`]);
          await ui.press('Hint');
          await eventually(ui.commentary, /^Move disk/);
          const [, from, to] = /from (\w+) to (\w+)/.exec(await ui.commentary());
          await ui.press(from);
          await ui.press(to);
        }
        await eventually(
          ui.commentary,
          `Solved in ${total} moves, the fewest possible. You had help.`,
        );
        assert.equal(await ui.text('#best'), '–');
        await eventually(ui.address, `/?${query}#play`);
      }));
  }

  it('is played by keyboard, and loses no key to a slow answer', () =>
    withPlayground(rig, '/?n=2#play', async (ui) => {
      const slow = await ui.delayAnswers(/solve/);
      await ui.type('1', 'Escape', '1', '3', '3', '2', '1', '3');
      await slow.release();
      await eventually(ui.position, 'left: empty; mid: 1; right: 2');
      await ui.button('mid').focus();
      await ui.type('Enter', 'Tab', 'Space');
      await eventually(ui.commentary, 'Solved in 4 moves. It can be done in 3.');
      await ui.type('u', 'h');
      await eventually(ui.commentary, 'Move disk 1 from mid to right.');
    }));

  it('is played by dragging with the mouse', () =>
    withPlayground(rig, '/?n=2#play', async (ui) => {
      const { mouse } = ui.page;
      async function drag(from, to, onTheWay) {
        const [start, end] = [await ui.centreOf(ui.button(from)), await ui.centreOf(ui.button(to))];
        await mouse.move(start.x, start.y);
        await mouse.down();
        await mouse.move(start.x, start.y - 30);
        await mouse.move(end.x, end.y);
        await onTheWay?.(end);
        await mouse.up();
      }
      await drag('left', 'mid', async (pointer) => {
        const disk = await ui.centreOf(ui.page.locator('.disk').last());
        assert(Math.abs(disk.x - pointer.x) < 2, 'the disk follows the pointer');
      });
      await drag('left', 'mid');
      await eventually(ui.commentary, /disk 2 cannot go on the smaller disk 1/);
      await drag('left', 'left');
      await drag('right', 'left');
      await eventually(ui.paintedPosition, [[2], [1], []]);
      assert.equal(await ui.count('.peg[aria-pressed=true]'), 0);
      await drag('left', 'right');
      await ui.press('mid');
      await ui.press('right');
      await eventually(ui.commentary, 'Solved in 3 moves, the fewest possible.');
    }));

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

  it('undoes, redoes and restarts', () =>
    withPlayground(rig, '/?n=3#play', async (ui) => {
      await ui.type('1', '3', '1', '2');
      await eventually(ui.score, ['2', '5']);
      await ui.press('Undo');
      await eventually(ui.score, ['1', '6']);
      assert.equal(await ui.lastMove(), '1 disk 1 left → right');
      await ui.press('Redo');
      assert.equal(await ui.lastMove(), '2 disk 2 left → mid');
      await ui.type('ArrowLeft', 'ArrowLeft', 'ArrowRight', '3', '2');
      assert.equal(await ui.lastMove(), '2 disk 1 right → mid');
      assert.equal(await ui.button('Redo').isDisabled(), true);
      await ui.press('Restart');
      await eventually(ui.score, ['0', '7']);
      assert.equal(await ui.button('Undo').isDisabled(), true);
    }));

  it('goes on after a reload, a look at the solution, and edits of the form', () =>
    withPlayground(rig, '/?n=3#play', async (ui) => {
      await ui.type('1', '3', '1', '2', '3', '2', 'u');
      await ui.reload();
      await eventually(ui.score, ['2', '5']);
      await ui.switchTo('Watch');
      await ui.switchTo('Play');
      await ui.press('More disks');
      await eventually(ui.score, ['0', '15']);
      await ui.press('Fewer disks');
      await eventually(ui.score, ['2', '5']);
      await ui.page.getByText('Names, positions').click();
      await ui.enter('Peg names', 'x,y,z');
      await eventually(ui.position, 'x: 3; y: 2; z: 1');
      await ui.type('r', '1', '3');
      await eventually(ui.position, 'x: empty; y: 2 1; z: 3');
      assert.equal(await ui.field('names').inputValue(), 'x,y,z');
    }));

  it('is played where the browser keeps nothing', () =>
    withPlayground(rig, '/?n=1#play', async (ui) => {
      await ui.page.addInitScript(() => {
        const get = () => {
          throw new DOMException('Access is denied', 'SecurityError');
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
      await ui.reload();
      await ui.type('1', '3');
      assert.match(await ui.text('#best'), /^1 in /);
    }));

  it('times a game from its first move to its last, and keeps the best result', () =>
    withPlayground(
      rig,
      '/?n=1#play',
      async (ui) => {
        const { clock } = ui.page;
        await clock.pauseAt(Date.now() + 3_600_000);
        async function win(pegs, seconds) {
          await clock.runFor(5000);
          await ui.type('1', '2');
          await ui.settled();
          await clock.runFor(seconds * 1000);
          await ui.type(...pegs);
          await ui.settled();
          await clock.runFor(5000);
          const result = [await ui.text('#time'), await ui.text('#best')];
          await ui.press('Restart');
          await ui.settled();
          return result;
        }
        assert.deepEqual(await win('2113', 4), ['0:04', '3 in 0:04']);
        assert.deepEqual(await win('23', 65), ['1:05', '2 in 1:05']);
        assert.deepEqual(await win('2113', 1), ['0:01', '2 in 1:05']);
        assert.deepEqual(await win('23', 9), ['0:09', '2 in 0:09']);
        await ui.page.evaluate(() => sessionStorage.clear());
        await ui.reload();
        await eventually(() => ui.text('#best'), '2 in 0:09');
      },
      { hasFakeClock: true },
    ));

  it('offers a harder level after a win', () =>
    withPlayground(
      rig,
      '/?n=2&to=mid#play',
      async (ui) => {
        assert.equal(await ui.button('Next level').isDisabled(), true);
        await ui.type(...'131232');
        await ui.press('Next level');
        await eventually(ui.address, /^\/\?n=3&to=mid&start=[\d,/]+#play$/);
        await eventually(async () => `${await ui.score()}`, /^0,[45]$/);
        await ui.press('From a tower');
        await eventually(ui.position, 'left: 3 2 1; mid: empty; right: empty');
      },
      REFUSALS,
    ));

  it('shuffles to a position that the address holds, and back to the game', () =>
    withPlayground(rig, '/?n=6&pegs=4&from=B#play', async (ui) => {
      await ui.type('2', '1');
      await ui.press('Shuffle');
      await eventually(ui.address, /^\/\?n=6&pegs=4&start=[\d,/]+#play$/);
      const { search } = new URL(await ui.address(), rig.server.url);
      const { position, total } = await (await fetch(`${rig.server.url}/state${search}`)).json();
      await eventually(ui.paintedPosition, position);
      await eventually(ui.score, ['0', `${total}`]);

      await ui.press('Shuffle');
      await ui.settled();
      await ui.reload();
      await ui.press('Unshuffle');
      await eventually(ui.position, 'A: 1; B: 6 5 4 3 2; C: empty; D: empty');
      assert.equal(await ui.text('#made'), '1');
    }));

  it('solves from here within the game, and says who made the moves', () =>
    withPlayground(rig, '/?n=2&method=stack#play', async (ui) => {
      await ui.type('1', '3');
      await ui.press('Solve from here');
      await eventually(ui.commentary, 'Solved in 4 moves, 3 of them made for you.');
      await ui.type('u', '2', '3');
      await eventually(ui.commentary, 'Solved in 4 moves, 2 of them made for you.');
      assert.equal(await ui.text('#best'), '–');
      await ui.press('Restart');
      assert.equal(await ui.position(), 'left: 2 1; mid: empty; right: empty');
      assert.equal(await ui.address(), '/?n=2&method=stack#play');
    }));

  /** Makes the hinted move, on pegs that are named A, B, C… */
  async function followHint(ui) {
    await ui.type('h');
    await eventually(ui.commentary, /^Move disk/);
    const pegs = /from (\w) to (\w)/.exec(await ui.commentary()).slice(1);
    await ui.type(...pegs.map((name) => `${'ABCD'.indexOf(name) + 1}`));
  }

  it('counts down one solution while its hints are followed, through a reload too', () =>
    withPlayground(rig, '/?n=15&pegs=4#play', async (ui) => {
      for (let made = 0; made < 129; made++) {
        await eventually(ui.score, [`${made}`, `${129 - made}`]);
        if (made === 78) await ui.reload();
        await followHint(ui);
      }
      await eventually(ui.commentary, 'Solved in 129 moves, the fewest possible. You had help.');
    }));

  it('claims no more than it knows in a game that is too large to search', () =>
    withPlayground(
      rig,
      '/?n=15&pegs=4&rules=cyclic#play',
      async (ui) => {
        const left = () => ui.text('#remaining');
        await ui.type('1', '2', '2', '3');
        await eventually(left, /^[\d,]+ or fewer$/);
        const promised = Number((await left()).replace(/\D/g, ''));
        const leftAfter = (moves) => `${(promised - moves).toLocaleString('en-US')} or fewer`;
        for (let made = 1; made <= 10; made++) {
          await followHint(ui);
          assert.equal(await left(), leftAfter(made));
        }
        await ui.type('u');
        assert.equal(await left(), leftAfter(9));

        await ui.press('Solve from here');
        await eventually(ui.commentary, 'Solving from here. A shorter solution may exist.');
        await ui.press('Stop solving');
        await eventually(ui.commentary, /^Disk \d+ went from/);
        assert.equal(await left(), leftAfter(Number(await ui.text('#made')) - 2));
        assert.equal(await ui.notice(), '');
      },
      REFUSALS,
    ));

  it('keeps to one solution from each window of it to the next', () =>
    withPlayground(rig, '/?n=10#play', async (ui) => {
      const asked = [];
      ui.page.on('request', (request) => asked.push(new URL(request.url()).search));
      const { moves } = await (await fetch(`${rig.server.url}/solve?n=10&format=compact`)).json();
      const keys = moves.slice(0, 520).flatMap(([, from, to]) => [`${from + 1}`, `${to + 1}`]);
      await ui.type(...keys.slice(0, 2 * 512));
      await ui.settled();
      await ui.type(...keys.slice(2 * 512));
      await eventually(ui.score, ['520', '503']);
      assert.match(`${asked}`, /^\?n=10&start=10,9,[\d,]+\/\/&offset=512&limit=512&format=object$/);
    }));

  it('says "unknown" where the service has no solution, and why it has no hint', () =>
    withPlayground(
      rig,
      '/?n=65&pegs=4&rules=cyclic#play',
      async (ui) => {
        assert.deepEqual([await ui.score(), await ui.notice()], [['0', 'unknown'], '']);
        await ui.press('Hint');
        await eventually(ui.notice, /64 disks/);
      },
      REFUSALS,
    ));

  it('deals no board that is already won', () =>
    withPlayground(
      rig,
      '/?n=1#play',
      async (ui) => {
        // With one disk, each shuffle goes to the other peg that is not the goal.
        for (const [peg, next] of ['12', '21', '12']) {
          await ui.type(peg, '3');
          await ui.reload();
          assert.equal(await ui.commentary(), 'Solved in 1 move, the fewest possible.');
          await ui.press('Shuffle');
          await eventually(ui.paintedPosition, next === '1' ? [[1], [], []] : [[], [1], []]);
          assert.match(await ui.commentary(), /^Drag a disk/);
        }
        for (let round = 0; round < 2; round++) {
          await ui.type('2', '3');
          await ui.press('Next level');
          await eventually(ui.goal, /^Move both disks/);
          assert.match(await ui.commentary(), /^Drag a disk/);
          await ui.press('Solve from here');
          await eventually(ui.commentary, /^Solved/);
          await ui.page.goBack();
          await eventually(ui.position, 'left: empty; mid: 1; right: empty');
        }
      },
      REFUSALS,
    ));

  it('leads back to a tower that is not the goal', () =>
    withPlayground(rig, '/?start=3/2,1/&to=left#play', async (ui) => {
      await ui.press('From a tower');
      await eventually(ui.position, 'left: empty; mid: 3 2 1; right: empty');
      assert.equal(await ui.button('From a tower').isDisabled(), true);
    }));

  it('says so when the start is the goal', () =>
    withPlayground(rig, '/?n=3&to=left#play', async (ui) => {
      assert.equal(await ui.commentary(), 'Nothing to solve. Choose another puzzle.');
      await ui.type('1');
      assert.equal(await ui.text('#best'), '–');
    }));
});
