// Runs the very code of docs/browsers.md, from a page on another origin.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { root } from '../support/server.js';
import { useBrowser, withPage } from './support/browser.js';
import { eventually } from './support/playground.js';

const markdown = readFileSync(`${root}docs/browsers.md`, 'utf8');
const snippets = new Map(
  [...markdown.matchAll(/^## (.+)\n[^]*?^```js\n([^]*?)^```/gm)].map(([, heading, code]) => [
    heading,
    code,
  ]),
);
const BLANK_PAGE = '<!doctype html><title>Elsewhere</title><link rel="icon" href="data:,">';

describe('docs/browsers.md', () => {
  const rig = useBrowser();
  const elsewhere = createServer((_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(BLANK_PAGE);
  });
  before(() => once(elsewhere.listen(0, '127.0.0.1'), 'listening'));
  after(() => elsewhere.close());

  /** Runs the code as a module. `logged()` gives the arguments of each `console.log` so far. */
  function run(code, check, prepare) {
    return withPage(rig.browser, { expectsRefusals: Boolean(prepare) }, async (page) => {
      const responses = [];
      page.on('response', (response) => {
        if (response.url().startsWith(`${rig.server.url}/`)) responses.push(response);
      });
      await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`);
      await page.evaluate(() => {
        window.logged = [];
        console.log = (...values) => window.logged.push(values);
      });
      await prepare?.(page);
      const content = code.replaceAll('http://localhost:8080', rig.server.url);
      await page.addScriptTag({ type: 'module', content });
      await check({ page, responses, logged: () => page.evaluate(() => window.logged) });
    });
  }

  async function solutionEvents() {
    const { moves } = await (await fetch(`${rig.server.url}/solve?n=3&format=object`)).json();
    return [...moves.map((move, index) => [`${index + 1}`, move]), ['done', 7]];
  }

  it('has no snippet but the four that are run here', () => {
    assert.equal(markdown.match(/^```js$/gm).length, 4);
    assert.equal(snippets.size, 4);
  });

  it('fetches a solution, compressed', () =>
    run(snippets.get('Fetch a solution'), async ({ logged, responses }) => {
      await eventually(logged, [[65535, { disk: 1, from: 'left', to: 'mid' }]]);
      assert.match(await responses[0].headerValue('Content-Encoding'), /^(zstd|gzip)$/);
      const { responseBodySize } = await responses[0].request().sizes();
      assert(responseBodySize > 0 && responseBodySize < 50_000, `${responseBodySize} bytes`);
    }));

  const listening = snippets.get('Listen with EventSource');
  const busy = { status: 503, headers: { 'Access-Control-Allow-Origin': '*' }, body: '' };
  const statusesOf = (responses) => () => responses.map((response) => response.status());

  const streaming = snippets.get('Stream with progress, and resume').replace('1000 *', '1 *');
  const withLoop = (loop) => streaming.replace(/^for await[^]*/m, loop);

  it('streams with progress', () =>
    run(streaming, ({ logged }) =>
      eventually(logged, [
        ['25%', { disk: 15, from: 'left', to: 'mid' }],
        ['50%', { disk: 16, from: 'left', to: 'right' }],
        ['75%', { disk: 15, from: 'mid', to: 'right' }],
      ]),
    ));

  it('stops the download when its loop is left', () =>
    run(withLoop(`for await (const _ of solve('n=30')) break;`), ({ responses }) =>
      eventually(() => responses[0]?.request().failure(), { errorText: 'net::ERR_ABORTED' }),
    ));

  it('streams on through cuts, a 503 and an outage, and gives each move once', async (t) => {
    const faults = ['reset', 'busy', 'outage', 'end', 'end', 'end', 'end', 'reset'];
    const proxy = createServer(async ({ url }, response) => {
      const fault = faults.shift();
      if (fault === 'outage') return response.destroy();
      const answer = await fetch(rig.server.url + url);
      const lines = await answer.text();
      response.writeHead(fault === 'busy' ? 503 : 200, {
        'Access-Control-Allow-Origin': '*',
        'Access-Control-Expose-Headers': '*',
        'X-Total-Count': answer.headers.get('X-Total-Count'),
        Connection: 'close',
      });
      // A hundred characters end inside the third line.
      if (fault === 'reset') response.write(lines.slice(0, 100), () => response.destroy());
      else response.end(fault ? lines.slice(0, 100) : lines);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    t.after(() => proxy.close());
    const { moves } = await (await fetch(`${rig.server.url}/solve?n=5&format=object`)).json();
    const code = withLoop(`for await (const step of solve('n=5')) console.log(step);`);
    await run(
      code.replace('localhost:8080', `127.0.0.1:${proxy.address().port}`),
      ({ logged }) =>
        eventually(
          logged,
          moves.map((move, index) => [{ move, made: index + 1, total: 31 }]),
        ),
      () => {},
    );
    assert.deepEqual(faults, []);
  });

  for (const [puzzle, prepare, message] of [
    ['n=x', () => {}, /^n must be a whole number/],
    ['n=3', (page) => page.route('**/solve?*', (route) => route.fulfill(busy)), /keeps failing/],
  ]) {
    it(`stops streaming with an error: ${message}`, () =>
      run(
        withLoop(`solve('${puzzle}').next().catch((error) => console.log(error.message));`),
        ({ logged }) => eventually(async () => `${await logged()}`, message),
        prepare,
      ));
  }

  it('listens with EventSource to the end', () =>
    run(listening, async ({ logged, responses }) => {
      await eventually(logged, await solutionEvents());
      await eventually(statusesOf(responses), [200]);
    }));

  it('listens on through a lost connection and a 503, and hears each move once', () =>
    run(
      listening,
      async ({ logged, responses }) => {
        await eventually(logged, await solutionEvents());
        await eventually(statusesOf(responses), [200, 503, 200]);
      },
      async (page) => {
        const events = await (await fetch(`${rig.server.url}/solve?n=3&format=sse`)).text();
        const body = `retry: 1\n\n${events.slice(0, events.indexOf('id: 4'))}`;
        const cutShort = { ...busy, status: 200, contentType: 'text/event-stream', body };
        const answers = [cutShort, busy];
        await page.route('**/solve?*', (route) =>
          answers.length > 0 ? route.fulfill(answers.shift()) : route.continue(),
        );
      },
    ));

  it('stops listening to a service that keeps refusing', () =>
    run(
      listening.replace('1000 *', '1 *'),
      async ({ logged, responses }) => {
        await eventually(logged, [['The service keeps refusing.']]);
        await eventually(statusesOf(responses), Array(6).fill(503));
      },
      (page) => page.route('**/solve?*', (route) => route.fulfill(busy)),
    ));

  it('ends an EventSource that is not closed', () =>
    run(
      `window.source = new EventSource('http://localhost:8080/solve?n=3&format=sse');`,
      async ({ page, responses }) => {
        await eventually(() => page.evaluate(() => window.source?.readyState), 2);
        await eventually(statusesOf(responses), [200, 204]);
      },
    ));

  it('keeps counts exact', () =>
    run(snippets.get('Keep counts exact'), ({ logged }) =>
      eventually(logged, [
        [`move ${2n ** 63n} of ${2n ** 64n - 1n}`, { disk: 64, from: 'left', to: 'right' }],
      ]),
    ));
});
