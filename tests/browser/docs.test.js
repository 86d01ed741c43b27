// The page at /docs. The npm package's files stand in for the CDN, which is never reached.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parse } from 'yaml';
import { startNginx } from '../support/nginx.js';
import { root } from '../support/server.js';
import { useBrowser, withPage } from './support/browser.js';
import { REFUSALS } from './support/playground.js';

const PACKAGE = `${root}node_modules/swagger-ui-dist/`;
const { version } = JSON.parse(readFileSync(`${PACKAGE}package.json`));
const CDN = `https://cdn.jsdelivr.net/npm/swagger-ui-dist@${version}/`;
const { paths, components } = parse(readFileSync(`${root}openapi.yaml`, 'utf8'));

const THREE_DISKS = /^\[\n\{"disk":1,"from":"left","to":"right"\},\n(.*\n){6}\{"total":7,/;
const SOLVED = /"outcome":"optimal","message":"Solved in \d moves, the fewest possible\."/;
const PUZZLES = /^\[\n\{"id":1,"puzzle":\{"start":.*"prompt":"Solve this/;
const PLAYGROUND = /<title>hanoi playground</;
/** What each operation answers to its form, as that opens. */
const ANSWERS = {
  'GET /solve': THREE_DISKS,
  'GET /solve/': THREE_DISKS,
  'POST /solve': /^\{"total":7,"offset":2,"count":4,.*\n\{"disk":1,"from":"right","to":"mid"\}/,
  'GET /count': /^\{"total":7,/,
  'POST /count': /^\{"total":21,/,
  'GET /state': /^\{"step":0,"total":7,"position":\[\[3,2,1\],\[\],\[\]\]/,
  'GET /state/': /^<svg .*\n<title>Tower of Hanoi with 3 disks: step 0 of 7</,
  'POST /state': /^\{"step":3,"total":7,"position":\[\[3\],\[2,1\],\[\]\]/,
  'GET /hint': /^\{"remaining":7,.*"moves":\[\{"disk":1,"from":"left","to":"right"/,
  'POST /hint': /^\{"remaining":4,.*"moves":\[\{"disk":3,"from":"left","to":"right"/,
  'POST /verify': SOLVED,
  'POST /verify/': SOLVED,
  'POST /grade': /\n\{"records":2,"solved":2,"optimal":2,"errors":0,/,
  'GET /generate': PUZZLES,
  'GET /generate/': PUZZLES,
  'POST /generate': /^\[\n(\{"id":\d,.*"minimum":5,.*\n){2}\]/,
  'GET /puzzle': /^\{"puzzle":\{"start":\[\[3,2,1\],\[\],\[\]\].*"prompt":"Solve this/,
  'POST /puzzle': /^\{"puzzle":\{"start":\[\[3\],\[2,1\],\[\]\].*"prompt":"Solve this/,
  'GET /docs': /<title>hanoi API</,
  'GET /': PLAYGROUND,
  'GET /web/index.html': PLAYGROUND,
  'GET /openapi.yaml': /^openapi: /,
  'GET /healthz': /^\{"status":"ok"\}/,
  'GET /readyz': /^\{"status":"ok"\}/,
};

describe('the page for the API', () => {
  const rig = useBrowser();

  /** `change(bytes)` gives what the CDN sends for a file, or nothing if it cannot be reached. */
  async function standInForCdn(page, change = (bytes) => bytes) {
    await page.route(/^https:/, (route) => {
      const url = route.request().url();
      const body = url.startsWith(CDN) && change(readFileSync(url.replace(CDN, PACKAGE)));
      const contentType = url.endsWith('.css') ? 'text/css' : 'text/javascript';
      const headers = { 'Access-Control-Allow-Origin': '*' };
      return body ? route.fulfill({ body, contentType, headers }) : route.abort();
    });
  }

  /** Executes an open operation as it is filled in. */
  async function execute(page, operation) {
    const [response] = await Promise.all([
      page.waitForResponse((response) => response.request().resourceType() === 'fetch'),
      operation.getByRole('button', { name: 'Execute' }).click(),
    ]);
    await operation.locator('.live-responses-table').waitFor();
    return response;
  }

  /** Runs `use(page, operation)` with one operation of the page open. */
  function withOperation(method, path, use, options = {}) {
    return withPage(rig.browser, options, async (page) => {
      await standInForCdn(page);
      await page.goto(`${rig.server.url}/docs`);
      const has = page.locator(`[data-path="${path}"]`);
      const operation = page.locator(`.opblock-${method}`, { has });
      await operation.locator('.opblock-summary-control').click();
      await use(page, operation);
    });
  }

  it('answers each operation as it stands with what it is for, under a prefix', async (t) => {
    const nginx = await startNginx(
      ({ port }) => `server {
        listen 127.0.0.1:${port};
        location /games/hanoi/ { proxy_pass ${rig.server.url}/; proxy_http_version 1.1; }
        location / { return 404; }
      }`,
    );
    t.after(nginx.stop);
    await withPage(rig.browser, {}, async (page) => {
      await standInForCdn(page);
      await page.goto(`${nginx.url}/games/hanoi/`);
      await page.getByRole('link', { name: 'Try the API' }).click();
      await page.locator('.opblock').first().waitFor();
      const tried = [];
      for (const operation of await page.locator('.opblock').all()) {
        await operation.locator('.opblock-summary-control').click();
        const response = await execute(page, operation);
        const { pathname } = new URL(response.url());
        const name = `${response.request().method()} ${pathname.replace('/games/hanoi', '')}`;
        tried.push(name);
        assert.equal(response.status(), 200, name);
        assert.match(await response.text(), ANSWERS[name]);
        await operation.locator('.opblock-summary-control').click();
      }
      assert.deepEqual(tried.sort(), Object.keys(ANSWERS).sort());
    });
  });

  for (const [path, requestBody] of [
    ['/verify', components.requestBodies.Moves],
    ['/grade', paths['/grade'].post.requestBody],
  ]) {
    it(`judges every example of ${path} to be solved`, () =>
      withOperation('post', path, async (page, operation) => {
        const { content } = requestBody;
        for (const [type, { examples = {} }] of Object.entries(content)) {
          await operation.getByLabel('Request content type').selectOption(type);
          for (const [name, { summary = '' }] of Object.entries(examples)) {
            await operation
              .locator('.opblock-section-request-body .examples-select-element')
              .selectOption(name);
            const query = new URLSearchParams(summary.split('?')[1]);
            await operation.locator('[data-param-name="n"] input').fill(query.get('n') ?? '');
            const response = await execute(page, operation);
            const outcomes = (await response.text()).match(/(?<="outcome":")\w+/g);
            assert.deepEqual(new Set(outcomes), new Set(['optimal']), name);
          }
        }
      }));
  }

  it('takes a body for another number of disks than the example has', () =>
    withOperation('post', '/count', async (page, operation) => {
      await operation.locator('textarea').fill('{"n":10}');
      assert.equal((await (await execute(page, operation)).json()).total, 1023);
    }));

  it('limits a long solution, and shows a whole one as plain text', () =>
    withOperation('get', '/solve', async (page, operation) => {
      const summary = async () => (await (await execute(page, operation)).json()).at(-1);
      await operation.locator('[data-param-name="n"] input').fill('14');
      assert.equal((await summary()).count, 100);
      await operation.locator('[data-param-name="limit"] input').clear();
      assert.equal((await summary()).count, 16383);
      await operation.getByText('"count": 16383').waitFor();
      assert((await operation.locator('.live-responses-table *').count()) < 1000);
    }));

  it("shows a path's parameters in the first operation that is opened, on a phone too", () =>
    withOperation(
      'get',
      '/count',
      async (page, operation) => {
        await operation.locator('[data-param-name="n"] input').fill('10');
        await operation.locator('[data-param-name="pegs"] input').fill('4');
        assert.equal((await (await execute(page, operation)).json()).total, 49);
      },
      { viewport: { width: 375, height: 667 } },
    ));

  it('offers the YAML where the CDN cannot be reached', () =>
    withPage(rig.browser, REFUSALS, async (page) => {
      await standInForCdn(page, () => null);
      await page.goto(`${rig.server.url}/docs`);
      const href = await page.getByRole('link').evaluate((link) => link.href);
      assert.match(await (await fetch(href)).text(), /^openapi: /m);
    }));

  it('runs no Swagger UI but the pinned one', async () => {
    const page = await rig.browser.newPage();
    await standInForCdn(page, (bytes) => `${bytes}\n`);
    await page.goto(`${rig.server.url}/docs`);
    assert.equal(await page.evaluate(() => typeof window.SwaggerUIBundle), 'undefined');
    assert.equal(await page.getByRole('link').textContent(), 'openapi.yaml');
    await page.close();
  });
});
