import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { startNginx } from '../support/nginx.js';
import { useBrowser } from './support/browser.js';
import { CLIPBOARD, eventually, withPlayground } from './support/playground.js';

const AWKWARD_NAMES = ["it's $(echo x) `echo y`", '"a\\b" & #1; 5%+!*', '<img src=x {左} [1-2]'];
const AWKWARD_QUERY = new URLSearchParams({ n: '2', names: AWKWARD_NAMES.join(',') });

async function runInShell(command) {
  const { stdout } = await promisify(execFile)('sh', ['-c', command], {
    env: { PATH: process.env.PATH },
  });
  return JSON.parse(stdout);
}

function runScript(code) {
  return new Function(`return (async () => { ${code}; return answer; })()`)();
}

describe('the page', () => {
  const rig = useBrowser();

  it('opens a shared link through nginx under a prefix', async (t) => {
    const nginx = await startNginx(
      ({ port }) => `server {
        listen 127.0.0.1:${port};
        location /games/hanoi/ { proxy_pass ${rig.server.url}/; proxy_http_version 1.1; }
        location / { return 404; }
      }`,
    );
    t.after(nginx.stop);
    const base = `${nginx.url}/games/hanoi/`;

    await withPlayground(rig, `${base}?n=64&rules=adjacent&step=9`, async (ui) => {
      assert.equal(await ui.lastMove(), '9 disk 3 left → mid');
      assert.equal(await ui.text('#total'), (3n ** 64n - 1n).toLocaleString('en-US'));
      await ui.press('Step forward');
      await eventually(ui.address, '/games/hanoi/?n=64&rules=adjacent&step=10');
      assert.equal(await ui.text('#link'), `${base}?n=64&rules=adjacent&step=10`);
      assert.equal(
        await ui.text('#curl'),
        `curl '${base}solve?n=64&rules=adjacent&offset=10&limit=10'`,
      );

      assert.equal(await ui.page.getByRole('link').evaluate((link) => link.href), `${base}docs`);
      await ui.press('Play');
      await ui.button('left').click();
      await ui.button('mid').click();
      await eventually(ui.lastMove, '1 disk 1 left → mid');
    });
  });

  it('keeps peg names as text', () =>
    withPlayground(rig, `/?${AWKWARD_QUERY}&step=1`, async (ui) => {
      const [first, second, third] = AWKWARD_NAMES;
      assert.deepEqual(await ui.page.locator('.peg bdi').allTextContents(), AWKWARD_NAMES);
      assert.equal(await ui.lastMove(), `1 disk 1 ${first} → ${second}`);
      assert.deepEqual(await ui.calls(), [`disks 1–2 ${first} → ${third} line 4`]);
      assert.equal(await ui.count('main img'), 0);
    }));

  it('takes numbers for names', () =>
    withPlayground(rig, '/?n=2&names=3,1,2&to=1&step=3', async (ui) => {
      assert.equal(await ui.position(), '3: empty; 1: 2 1; 2: empty');
      await ui.press('Play');
      await ui.press('3');
      await ui.press('2');
      await eventually(ui.position, '3: 2; 1: empty; 2: 1');
    }));

  it('shows curl commands and fetch calls that run, whatever the names', () =>
    withPlayground(rig, `/?${AWKWARD_QUERY}`, async (ui) => {
      const solution = await runInShell(await ui.text('#curl'));
      assert.deepEqual(solution.at(-1).names, AWKWARD_NAMES);
      assert.deepEqual(await runScript(await ui.text('#fetch')), solution);

      await ui.press('Play');
      await ui.press(AWKWARD_NAMES[0]);
      await ui.press(AWKWARD_NAMES[2]);
      await eventually(ui.score, ['1', '3']);
      const verdict = await runInShell(await ui.text('#curl'));
      assert.deepEqual([verdict.names, verdict.position], [AWKWARD_NAMES, [[2], [], [1]]]);
      assert.deepEqual(await runScript(await ui.text('#fetch')), verdict);
    }));

  it('copies a snippet, or selects it where there is no clipboard', () =>
    withPlayground(
      rig,
      '/?n=3',
      async (ui) => {
        await ui.press('Copy the curl command');
        await eventually(ui.clipboard, `curl '${rig.server.url}/solve?n=3'`);

        await ui.page.evaluate(() => delete Navigator.prototype.clipboard);
        await ui.press('Copy the link');
        const readSelection = () => ui.page.evaluate(() => `${getSelection()}`);
        await eventually(readSelection, `${rig.server.url}/?n=3`);
      },
      CLIPBOARD,
    ));

  it('gives a curl command with moves in it at the last step', () =>
    withPlayground(rig, '/?n=12&step=4095', async (ui) => {
      const solution = await runInShell(await ui.text('#curl'));
      assert.deepEqual([solution.at(-1).offset, solution.at(-1).count], [4085, 10]);
    }));

  it('downloads the picture, the animation and the moves', () =>
    withPlayground(rig, '/?n=11&step=2000', async (ui) => {
      const served = async (path) => (await fetch(`${rig.server.url}${path}`)).text();
      for (const [what, name, path] of [
        ['picture', 'hanoi.svg', '/state?n=11&step=2000&format=svg'],
        [
          'animation',
          'hanoi-animation-steps-1023-to-2047.svg',
          '/solve?n=11&offset=1023&limit=1024&format=svg',
        ],
        ['moves', 'hanoi-moves.txt', '/solve?n=11&format=text'],
      ]) {
        const file = await ui.download(`Download the ${what}`);
        assert.deepEqual(file, { name, text: await served(path) });
      }
      await ui.switchTo('Play');
      await ui.type('1', '3', '1', '2');
      const { text } = await ui.download('Download the moves');
      assert.equal(text, 'Move 1 from left to right\nMove 2 from left to mid\n');
      assert.match((await ui.download('Download the picture')).text, /<svg/);
    }));

  it('states the goal and the rules of any puzzle', () =>
    withPlayground(rig, '/', async (ui) => {
      const tail = 'never onto a smaller disk.';
      for (const [query, sentence] of [
        ['n=3', `Move all 3 disks from left to right: one at a time, ${tail}`],
        ['start=2/1/&rules=linear', /^Move both disks to right: .* only to a neighbouring peg, /],
        ['n=1&pegs=4&rules=cyclic', /^Move the disk from A to D: .* \(after D comes A\), /],
        ['n=3&pegs=4&rules=star&to=C', /^Move all 3 disks from A to C: .* only to or from B, /],
        [
          'goal=3/2,1/&allow=0>2,2>1,1>0',
          /^Move disk 3 to left; disks 2 and 1 to mid: .* the arrows, /,
        ],
        ['goal=2,1/4,3/&names=1,2,3', /^Move disks 2 and 1 to peg 1; disks 4 and 3 to peg 2: /],
        ['n=3&to=left', 'The start is already the goal, so nothing has to move.'],
      ]) {
        await ui.page.goto(`${rig.server.url}/?${query}`);
        await eventually(ui.goal, sentence);
      }
    }));

  it('goes back to the last puzzle, at its step, and forward again', () =>
    withPlayground(rig, '/?n=3', async (ui) => {
      await ui.type('ArrowRight', 'ArrowRight');
      await ui.enter('Disks', '5');
      await eventually(() => ui.text('#total'), '31');
      await ui.switchTo('Play');
      await ui.page.goBack();
      await ui.page.goBack();
      await eventually(ui.position, 'left: 3; mid: 2; right: 1');
      assert.equal(await ui.field('n').inputValue(), '3');
      await ui.page.goForward();
      await eventually(ui.position, 'left: 5 4 3 2 1; mid: empty; right: empty');
      assert.equal(await ui.address(), '/?n=5');
    }));

  it('numbers the top disks of 1000, and counts the rest', () =>
    withPlayground(rig, '/?n=1000&step=3', async (ui) => {
      const numbers = await ui.page.locator('#towers text').allTextContents();
      assert.deepEqual(numbers, ['5', '4', '3', '2', '1', '+995']);
      assert.equal(await ui.text('#total'), '1.07… × 10³⁰¹');
      assert.equal(await ui.text('#calls li:first-child'), '934 outer calls');
      await ui.type('ArrowRight');
      await eventually(() => ui.page.locator('.disk text').first().textContent(), '6');
    }));

  it('follows the light or dark theme', () =>
    withPlayground(rig, '/', async (ui) => {
      const brightness = async (colorScheme) => {
        await ui.page.emulateMedia({ colorScheme });
        const colour = await ui.page.evaluate(
          () => getComputedStyle(document.body).backgroundColor,
        );
        return Number(/\d+/.exec(colour));
      };
      assert((await brightness('light')) > 200);
      assert((await brightness('dark')) < 50);
    }));
});
