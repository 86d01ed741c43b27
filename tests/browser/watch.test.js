import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './support/browser.js';
import { REFUSALS, eventually, withPlayground } from './support/playground.js';

describe('the Watch mode', () => {
  const rig = useBrowser();
  const ask = async (path) => (await fetch(`${rig.server.url}${path}`)).json();

  it('runs a solution to its end, loading nothing from another host', () =>
    withPlayground(rig, '/', async (ui) => {
      assert.equal(await ui.position(), 'left: 4 3 2 1; mid: empty; right: empty');
      await ui.page.getByLabel('Speed').selectOption('30');
      await ui.press('Run');
      await eventually(ui.step, '15');
      await eventually(ui.paintedPosition, [[], [], [4, 3, 2, 1]]);
      await eventually(() => ui.text('#why-note'), 'No move is left to make.');
      assert.equal(await ui.commentary(), 'Solved in 15 moves.');
      await eventually(ui.address, '/?n=4&step=15');
      await ui.button('Run').waitFor();

      const origins = await ui.page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
      );
      assert.deepEqual([...new Set(origins)], [rig.server.url]);
    }));

  it('steps each way, with the moves and the call stack following', () =>
    withPlayground(rig, '/?n=3&step=1', async (ui) => {
      await ui.press('Step forward');
      await eventually(ui.lastMove, '2 disk 2 left → mid');
      await eventually(ui.calls, [
        'disks 1–3 left → right line 3',
        'disks 1–2 left → mid line 5',
        'disk 1 right → mid line 2',
      ]);
      await ui.press('Step back');
      await eventually(ui.position, 'left: 3 2; mid: empty; right: 1');
      await eventually(ui.calls, ['disks 1–3 left → right line 3', 'disks 1–2 left → mid line 4']);
    }));

  it('runs, pauses and steps by keyboard', () =>
    withPlayground(rig, '/?n=8', async (ui) => {
      await ui.type('ArrowLeft', 'ArrowRight', 'ArrowRight');
      await eventually(ui.step, '2');
      await ui.type('End', 'ArrowRight', 'ArrowLeft');
      await eventually(ui.step, '254');
      await ui.type('Home', 'Space');
      await ui.button('Pause').waitFor();
      await ui.type('Space');
      await ui.button('Run').waitFor();
    }));

  for (const [reducedMotion, flights] of [
    ['no-preference', 1],
    ['reduce', 0],
  ]) {
    it(`${flights ? 'animates' : 'does not animate'} a move for reduced-motion: ${reducedMotion}`, () =>
      withPlayground(rig, '/?n=3', async (ui) => {
        await ui.page.emulateMedia({ reducedMotion });
        const started = await ui.page.evaluate(() => {
          document.querySelector('#forward').click();
          return document.querySelector('#towers').getAnimations({ subtree: true }).length;
        });
        assert.equal(started, flights);
        await eventually(ui.paintedPosition, [[3, 2], [], [1]]);
      }));
  }

  it('steps by the arrow keys after any control was used', () =>
    withPlayground(rig, '/?n=10', async (ui) => {
      const speed = ui.page.getByLabel('Speed');
      const uses = [
        () => ui.press('Watch'),
        () => ui.press('Copy the link'),
        () => speed.focus(),
        () => ui.page.locator('#calls').focus(),
        () => ui.page.getByLabel('Step', { exact: true }).press('Enter'),
      ];
      for (const [index, use] of uses.entries()) {
        await use();
        await ui.type('ArrowRight');
        await eventually(ui.step, `${index + 1}`);
      }
      assert.equal(await speed.inputValue(), '2');
      await ui.press('Step back');
      await ui.type('Space');
      await ui.button('Pause').waitFor();
    }));

  it('moves on while a key is held on the slider', () =>
    withPlayground(rig, '/?n=10&step=20', async (ui) => {
      await ui.page.getByLabel('Scrub').focus();
      await ui.type(...Array(6).fill('ArrowRight'));
      await eventually(ui.step, '26');
      await ui.type(...Array(6).fill('ArrowDown'), ...Array(10).fill('ArrowUp'));
      await eventually(ui.step, '30');
    }));

  it('goes on from a step that was typed but not entered', () =>
    withPlayground(rig, '/?n=12', async (ui) => {
      const field = ui.page.getByLabel('Step', { exact: true });
      const slow = await ui.delayAnswers(/step=3000$/);
      await field.fill('3000');
      await ui.press('Step back');
      await slow.release();
      await eventually(ui.lastMove, /^2,999 /);
      await field.fill('4093');
      await ui.press('Run');
      await eventually(ui.commentary, 'Solved in 4,095 moves.');
    }));

  it('explains a bad step, and takes it back so that the buttons work', () =>
    withPlayground(rig, '/?n=3&step=8', async (ui) => {
      assert.deepEqual([await ui.notice(), await ui.step()], ['The last step is 7.', '0']);
      await ui.page.getByLabel('Step', { exact: true }).fill('1e3');
      await eventually(ui.notice, 'A step is a whole number, not "1e3".');
      await ui.press('Step forward');
      await eventually(ui.lastMove, /^1 /);
      await ui.enter('Step', '99');
      await eventually(ui.notice, 'The last step is 7.');
      assert.equal(await ui.step(), '1');
      await ui.type('ArrowRight');
      await eventually(ui.lastMove, /^2 /);
      await ui.enter('Step', '７');
      await eventually(ui.position, 'left: empty; mid: empty; right: 3 2 1');
      assert.equal(await ui.notice(), '');
    }));

  it('says that a shorter solution may exist where no search reaches', () =>
    withPlayground(
      rig,
      '/?n=12&pegs=16&rules=cyclic',
      async (ui) => {
        const length = `${await ui.text('#total')} moves. A shorter solution may exist.`;
        assert.equal(await ui.commentary(), `This solution takes ${length}`);
        await ui.type('End');
        await eventually(ui.position, /; P: 12 11 10 9 8 7 6 5 4 3 2 1$/);
        assert.equal(await ui.commentary(), `Solved in ${length}`);
      },
      REFUSALS,
    ));

  it('scrubs 64 disks exactly, by small windows', () =>
    withPlayground(rig, '/?n=64', async (ui) => {
      const limits = [];
      ui.page.on('request', (request) => {
        const { pathname, searchParams } = new URL(request.url());
        if (pathname === '/solve') limits.push(searchParams.get('limit'));
      });
      assert.equal(await ui.text('#total'), '18,446,744,073,709,551,615');

      await ui.page.getByLabel('Scrub').fill('500');
      await eventually(ui.step, '9,223,372,036,854,775,807');
      await ui.press('Step forward');
      await eventually(ui.lastMove, '…775,808 disk 64 left → right');

      await ui.enter('Step', '12,345,678,901,234,567,891');
      const { position } = await ask('/state?n=64&step=12345678901234567891');
      await eventually(ui.paintedPosition, position);
      await eventually(ui.address, '/?n=64&step=12345678901234567891');

      await ui.page.getByLabel('Scrub').press('End');
      await eventually(ui.step, '18,446,744,073,709,551,615');
      assert.deepEqual(limits, ['512', '512', '512']);
    }));

  it('walks over both edges of a window', () =>
    withPlayground(rig, '/?n=10&rules=cyclic&step=1000', async (ui) => {
      for (const [from, key, to] of [
        [946, 'ArrowLeft', 934],
        [1380, 'ArrowRight', 1398],
      ]) {
        await ui.enter('Step', `${from}`);
        await ui.settled();
        for (let step = from; step !== to; step += Math.sign(to - from)) {
          await ui.type(key);
          await ui.settled();
        }
        const { position } = await ask(`/state?n=10&rules=cyclic&step=${to}`);
        await eventually(ui.paintedPosition, position);
        assert.equal(await ui.count('#moves li'), 5);
      }
    }));

  it('posts a puzzle that is too long for a URL', () => {
    const tower = Array.from({ length: 1000 }, (_, index) => 1000 - index);
    return withPlayground(rig, `/?start=/${tower}/&step=1`, async (ui) => {
      assert.match(await ui.position(), /^left: 1; mid: 1000 999 .* 3 2; right: empty$/);
      assert.match(await ui.text('#curl'), /\/solve' \\\n.*\n {2}--data-raw '\{"start"/);
    });
  });

  it('follows the slider on a slow line, with one jump under way at a time', () =>
    withPlayground(rig, '/?n=20', async (ui) => {
      const asked = [];
      ui.page.on('request', (request) => asked.push(/step=(\d+)/.exec(request.url())?.[1]));
      const first = await ui.delayAnswers(/step=104857$/);
      const slider = ui.page.getByLabel('Scrub');
      for (const notch of ['100', '200', '300', '400']) await slider.fill(notch);
      await first.held(1);
      const last = await ui.delayAnswers(/step=419430$/);
      await first.release();
      await eventually(ui.lastMove, /^104,857 /);
      assert.equal(await slider.inputValue(), '400');
      await last.release();
      await eventually(ui.lastMove, /^419,430 /);
      assert.deepEqual(asked.filter(Boolean), ['104857', '419430']);
    }));

  it('lets no late call stack overwrite a newer one', () =>
    withPlayground(rig, '/?n=12', async (ui) => {
      const late = await ui.delayAnswers(/step=1$/);
      await ui.press('Step forward');
      await late.held(1);
      await ui.enter('Step', '2047');
      await eventually(ui.calls, ['disks 1–12 left → right line 4']);
      await late.release();
      assert.deepEqual(await ui.calls(), ['disks 1–12 left → right line 4']);
    }));

  it('lets no late puzzle overwrite a newer one', () =>
    withPlayground(rig, '/?n=3', async (ui) => {
      const late = await ui.delayAnswers(/solve\?n=5&/);
      await ui.enter('Disks', '5');
      await late.held(1);
      await ui.enter('Disks', '2');
      await eventually(() => ui.count('#moves li'), 3);
      await late.release();
      assert.equal(await ui.position(), 'left: 2 1; mid: empty; right: empty');
    }));

  for (const { rules, edges, heads, moves } of [
    { rules: 'classic', edges: 39, heads: 0, moves: 7 },
    { rules: 'adjacent', edges: 26, heads: 0, moves: 26 },
    { rules: 'cyclic', edges: 39, heads: 39, moves: 21 },
  ]) {
    it(`maps the ${rules} rules, each move a line of the same length`, () =>
      withPlayground(rig, `/?n=3&rules=${rules}&step=5`, async (ui) => {
        assert.equal(await ui.count('#map .node'), 27);
        assert.equal(await ui.count('#map .edge'), edges);
        assert.equal(await ui.count('#map .head'), heads);
        const drawn = await ui.page.locator('#map').evaluate((map) => {
          const lengthOf = (selector) => map.querySelector(selector).getTotalLength();
          const inEdges = (selector) => (lengthOf(selector) / lengthOf('.edge')).toFixed(2);
          const { x, y } = map.querySelector('.route').points[5];
          const { cx, cy } = map.querySelector('.here');
          const isOnRoute = Math.hypot(cx.baseVal.value - x, cy.baseVal.value - y) < 0.01;
          return { route: inEdges('.route'), trail: inEdges('.trail'), isOnRoute };
        });
        assert.deepEqual(drawn, { route: `${moves}.00`, trail: '5.00', isOnRoute: true });
      }));
  }

  it('has no map for six disks', () =>
    withPlayground(rig, '/?n=5', async (ui) => {
      assert.equal(await ui.count('#map .node'), 243);
      await ui.enter('Disks', '6');
      await ui.page.getByText('Drawn for three pegs').waitFor();
      assert.equal(await ui.page.locator('#map').isVisible(), false);
    }));

  it('copes with no disks', () =>
    withPlayground(rig, '/?n=0', async (ui) => {
      await ui.type('Space');
      await ui.button('Run').waitFor();
      assert.equal(await ui.goal(), 'There are no disks, so nothing has to move.');
      assert.deepEqual(
        [await ui.step(), await ui.text('#total'), await ui.notice()],
        ['0', '0', ''],
      );
    }));
});
