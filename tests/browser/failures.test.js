import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { REFUSALS, eventually, usePhone, withPlayground } from './support/playground.js';

const UNREACHABLE = /^The service cannot be reached\./;

describe('a service that fails', () => {
  const rig = usePhone();

  async function tryAgainOnline(ui) {
    await eventually(ui.notice, UNREACHABLE);
    await ui.setOffline(false);
    await ui.press('Try again');
  }

  it('leaves the step that the board shows, and "Try again" repeats the jump or the run', () =>
    withPlayground(
      rig,
      '/?n=64',
      async (ui) => {
        await ui.setOffline(true);
        await ui.enter('Step', '5000');
        await eventually(ui.step, '0');
        await tryAgainOnline(ui);
        await eventually(ui.lastMove, /^5,000 /);
        assert.equal(await ui.notice(), '');

        await ui.setOffline(true);
        await ui.page.getByLabel('Step', { exact: true }).fill('9000');
        await ui.press('Run');
        await tryAgainOnline(ui);
        await eventually(ui.lastMove, /^9,0\d[1-9] /);
        await ui.button('Pause').waitFor();
      },
      REFUSALS,
    ));

  it('leaves no stale call stack', () =>
    withPlayground(
      rig,
      '/?n=3',
      async (ui) => {
        await ui.setOffline(true);
        await ui.press('Step forward');
        await eventually(ui.calls, []);
        await tryAgainOnline(ui);
        await eventually(ui.calls, [
          'disks 1–3 left → right line 3',
          'disks 1–2 left → mid line 4',
        ]);
        assert.equal(await ui.step(), '1');
      },
      REFUSALS,
    ));

  it('is given up on when it hangs', () =>
    withPlayground(
      rig,
      '/?n=3#play',
      async (ui) => {
        await ui.page.route(/\/solve\?/, () => {});
        await ui.type('1', '2');
        await ui.press('Hint');
        await ui.page.getByText('Waiting for the service').waitFor();
        await ui.page.clock.fastForward(15_000);
        await eventually(ui.notice, /^The service is taking too long to answer\./);
        await ui.page.unrouteAll();
        await ui.press('Try again');
        await eventually(ui.commentary, 'Move disk 1 from mid to right.');
      },
      { hasFakeClock: true },
    ));

  it("does not stop a game, though a proxy's error page comes instead", () =>
    withPlayground(
      rig,
      '/?n=3#play',
      async (ui) => {
        const badGateway = { status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' };
        await ui.page.route(/solve\?/, (route) => route.fulfill(badGateway));
        await ui.type('1', '2', '1', '3');
        await ui.settled();
        assert.match(await ui.notice(), /not answering as it should \(HTTP 502\)/);
        await ui.page.unrouteAll();
        await ui.press('Try again');
        await eventually(ui.score, ['2', '7']);
      },
      REFUSALS,
    ));

  it("takes no proxy's page with status 200 for a file, or for an answer", () =>
    withPlayground(rig, '/?n=3', async (ui) => {
      const saved = [];
      ui.page.on('download', (file) => saved.push(file.suggestedFilename()));
      const login = { status: 200, contentType: 'text/html', body: '<h1>Log in</h1>' };
      await ui.page.route(/\?/, (route) => route.fulfill(login));
      for (const name of ['More disks', 'Download the moves', 'Download the picture']) {
        await ui.press(name);
        await ui.settled();
        assert.match(await ui.notice(), /not answering as it should \(HTTP 200\)/);
      }
      await ui.page.unrouteAll();
      assert.match((await ui.download('Try again')).text, /<svg/);
      assert.deepEqual(saved, ['hanoi.svg']);
    }));

  it('leaves a link that did not load with a way on, and with its step', () =>
    withPlayground(
      rig,
      '/',
      async (ui) => {
        await ui.page.route(/puzzle\?/, (route) => route.abort());
        await ui.page.goto(`${rig.server.url}/?n=12&step=3000`);
        await eventually(ui.notice, UNREACHABLE);
        assert.equal(await ui.button('Close').isVisible(), false);
        await ui.page.unrouteAll();
        await ui.press('Watch');
        await eventually(ui.lastMove, /^3,000 /);
      },
      REFUSALS,
    ));

  it('keeps the puzzle on screen until the next one can be opened', () =>
    withPlayground(
      rig,
      '/?n=3',
      async (ui) => {
        await ui.setOffline(true);
        await ui.enter('Disks', '5');
        await eventually(ui.notice, UNREACHABLE);
        assert.deepEqual([await ui.address(), await ui.text('#total')], ['/?n=3', '7']);
        await tryAgainOnline(ui);
        await eventually(() => ui.text('#total'), '31');
      },
      REFUSALS,
    ));
});
