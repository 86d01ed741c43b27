import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './support/browser.js';
import { eventually, withPlayground } from './support/playground.js';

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
      await eventually(ui.calls, ['No move is left to make.']);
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
        '3 disks left → right',
        '2 disks left → mid',
        '1 disk right → mid',
      ]);
      await ui.press('Step back');
      await eventually(ui.position, 'left: 3 2; mid: empty; right: 1');
      await eventually(ui.calls, ['3 disks left → right', '2 disks left → mid']);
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

  it('takes the puzzle from the form, and draws its allowed moves', () =>
    withPlayground(rig, '/?n=3', async (ui) => {
      await ui.field('rules').selectOption('Adjacent');
      await eventually(ui.allowedMoves, /: left to mid, mid to right, mid to left, right to mid$/);
      await ui.field('method').selectOption('Search');
      await eventually(ui.calls, [
        'Only the recursive method has one, and only from tower to tower.',
      ]);
      await ui.enter('Pegs', '4');
      await ui.enter('Disks', '2');
      await eventually(ui.position, 'A: 2 1; B: empty; C: empty; D: empty');
      await ui.page.getByText('Names, positions').click();
      await ui.enter('Allowed moves', 'a>c,c>b,b>3,3>0');
      await eventually(ui.allowedMoves, 'Allowed moves: A to C, B to D, C to B, D to A');
      await eventually(ui.address, '/?n=2&pegs=4&method=search&allow=a%3Ec,c%3Eb,b%3E3,3%3E0');
    }));

  it('keeps the size that only a position gave, when the position is cleared', () =>
    withPlayground(rig, '/?start=[[2],[],[1],[]]&goal=[[],[2],[],[1]]', async (ui) => {
      await ui.page.getByText('Names, positions').click();
      await ui.enter('Start position', '');
      await eventually(ui.position, 'A: 2 1; B: empty; C: empty; D: empty');
      await ui.enter('Disks', '3');
      await eventually(ui.address, '/?n=3&pegs=4');
    }));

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
        await ui.page.locator('#step').blur();
        await ui.settled();
        for (let step = from; step !== to; step += Math.sign(to - from)) {
          await ui.type(key);
          await ui.settled();
        }
        const { position } = await ask(`/state?n=10&rules=cyclic&step=${to}`);
        await eventually(ui.paintedPosition, position);
        assert.equal(await ui.count('#moves li'), 7);
      }
    }));

  it('posts a puzzle that is too long for a URL', () => {
    const tower = Array.from({ length: 1000 }, (_, index) => 1000 - index);
    return withPlayground(rig, `/?start=/${tower}/&step=1`, async (ui) => {
      assert.match(await ui.position(), /^left: 1; mid: 1000 999 .* 3 2; right: empty$/);
      assert.match(await ui.text('#curl'), /\/solve' \\\n.*\n {2}-d '\{"start"/);
    });
  });

  it('lets no late step overwrite a newer one', () =>
    withPlayground(rig, '/?n=64', async (ui) => {
      const late = await ui.delayAnswers(/step=5000$|offset=4936&/);
      await ui.enter('Step', '5000');
      await late.held(2);
      await ui.enter('Step', '9000');
      await eventually(ui.lastMove, /^9,000 /);
      await late.release();
      assert.equal(await ui.step(), '9,000');
    }));

  it('lets no late call stack overwrite a newer one', () =>
    withPlayground(rig, '/?n=12', async (ui) => {
      const late = await ui.delayAnswers(/step=1$/);
      await ui.press('Step forward');
      await late.held(1);
      await ui.enter('Step', '2047');
      await eventually(ui.calls, ['12 disks left → right']);
      await late.release();
      assert.deepEqual(await ui.calls(), ['12 disks left → right']);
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
      await ui.press('Run');
      await ui.button('Run').waitFor();
      assert.deepEqual(
        [await ui.step(), await ui.text('#total'), await ui.notice()],
        ['0', '0', ''],
      );
    }));
});
