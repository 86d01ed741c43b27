import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { startNginx } from '../support/nginx.js';
import { useBrowser } from './support/browser.js';
import { eventually, withPlayground } from './support/playground.js';

const REFUSALS = { expectsRefusals: true };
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

      const specification = await ui.page.getByRole('link').evaluate((link) => link.href);
      assert.match(await (await fetch(specification)).text(), /^openapi: /m);
      await ui.press('Play');
      await ui.button('left').click();
      await ui.button('mid').click();
      await eventually(ui.lastMove, '1 disk 1 left → mid');
    });
  });

  it('keeps peg names as text', () =>
    withPlayground(rig, `/?${AWKWARD_QUERY}&step=1`, async (ui) => {
      const [first, second, third] = AWKWARD_NAMES;
      assert.deepEqual(await ui.page.locator('.peg').allTextContents(), AWKWARD_NAMES);
      assert.equal(await ui.lastMove(), `1 disk 1 ${first} → ${second}`);
      assert.deepEqual(await ui.calls(), [`2 disks ${first} → ${third}`]);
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
        const readClipboard = () => ui.page.evaluate(() => navigator.clipboard.readText());
        await eventually(readClipboard, `curl '${rig.server.url}/solve?n=3'`);

        await ui.page.evaluate(() => delete Navigator.prototype.clipboard);
        await ui.press('Copy the link');
        const readSelection = () => ui.page.evaluate(() => `${getSelection()}`);
        await eventually(readSelection, `${rig.server.url}/?n=3`);
      },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    ));

  it("shows the service's refusal in place, and marks the field", () =>
    withPlayground(
      rig,
      '/?n=3&rules=cyclic&method=stack',
      async (ui) => {
        assert.match(await ui.notice(), /^the stack method solves only .* recursive method\.$/);
        assert.equal(await ui.field('method').getAttribute('aria-invalid'), 'true');
        await ui.field('method').selectOption('Recursive');
        await eventually(() => ui.text('#total'), '21');
        assert.equal(await ui.notice(), '');
        assert.equal(await ui.count('[aria-invalid=true]'), 0);
      },
      REFUSALS,
    ));

  it('explains a bad step, and stays usable', () =>
    withPlayground(
      rig,
      '/?n=3&step=8',
      async (ui) => {
        assert.match(await ui.notice(), /step is past the end; it must be from 0 to 7/);
        await ui.enter('Step', '1e3');
        await eventually(ui.notice, 'A step is a whole number, not "1e3".');
        await ui.enter('Step', '7');
        await eventually(ui.position, 'left: empty; mid: empty; right: 3 2 1');
      },
      REFUSALS,
    ));

  it('says that the connection is lost, and tries again', () =>
    withPlayground(
      rig,
      '/?n=64',
      async (ui) => {
        await ui.page.context().setOffline(true);
        await ui.press('Run');
        await eventually(ui.notice, /^The service cannot be reached\./);
        await ui.button('Run').waitFor();
        await ui.enter('Step', '5000');
        await ui.settled();
        assert.match(await ui.notice(), /^The service cannot be reached\./);

        await ui.page.context().setOffline(false);
        await ui.press('Try again');
        await eventually(ui.lastMove, /^5,000 /);
        assert.equal(await ui.notice(), '');
      },
      REFUSALS,
    ));

  it("keeps the game through a proxy's error page", () =>
    withPlayground(
      rig,
      '/?n=3#play',
      async (ui) => {
        const badGateway = { status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' };
        await ui.page.route('**/verify', (route) => route.fulfill(badGateway));
        await ui.type('1', '3');
        await eventually(ui.notice, /not answering as it should \(HTTP 502\)/);
        await ui.page.unroute('**/verify');
        await ui.press('Try again');
        await eventually(ui.score, ['1', '6']);
      },
      REFUSALS,
    ));

  it('fits a narrow phone, and redraws for it', () =>
    withPlayground(rig, `/?n=200&names=${'W'.repeat(32)},b,c&step=1`, async (ui) => {
      const allButTheSmallest = Array.from({ length: 199 }, (_, index) => 200 - index);
      await ui.page.setViewportSize({ width: 320, height: 640 });
      await eventually(ui.paintedPosition, [allButTheSmallest, [1], []]);
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 320);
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
