// CSV has no summary and no closing bracket: only HTTP itself can show that it was cut.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stopProcess } from '../support/server.js';
import { ask, metric, open, read } from './support/client.js';
import { deploy, haproxy, proxies, stockNginx } from './support/proxies.js';
import { waitUntil } from './support/wait.js';

const ENDLESS = '/solve?n=30&format=csv';
const LONG = '/solve?n=12&format=csv';

const cuts = {
  SIGTERM: { cut: (server) => server.stop() },
  SIGKILL: { cut: (server) => stopProcess(server.child, 'SIGKILL') },
  '--timeout': {
    flags: ['--timeout', '2'],
    cut: (server) =>
      waitUntil('the stream is cut', async () => await metric(server, 'hanoi_streams_cut_total')),
  },
};

for (const [name, startProxy] of Object.entries(proxies)) {
  describe(`a client of ${name}`, () => {
    for (const [cause, { flags, cut }] of Object.entries(cuts)) {
      it(`sees that a stream was cut by ${cause}`, async (t) => {
        const { server, proxy } = await deploy(t, startProxy, { flags });
        const response = await open(proxy, ENDLESS);
        await cut(server);
        const { status, isWhole } = await read(response);
        assert.deepEqual({ status, isWhole }, { status: 200, isWhole: false });
      });
    }
  });
}

// Left to itself neither proxy stores a stream, so these are made to. The rate keeps nginx from
// filling the disk before the cut.
const NGINX_CACHE = `
  proxy_cache answers;
  proxy_ignore_headers X-Accel-Buffering;
  proxy_limit_rate 8m;`;
const caches = {
  'nginx in HTTP/1.1': [stockNginx, `${NGINX_CACHE} proxy_http_version 1.1;`],
  'nginx in HTTP/1.0 that ignores no-store': [
    stockNginx,
    `${NGINX_CACHE} proxy_ignore_headers Cache-Control; proxy_cache_valid 200 1h;`,
  ],
  HAProxy: [
    haproxy,
    `http-request cache-use answers
     http-response del-header Vary
     http-response cache-store answers`,
  ],
};

for (const [name, [startProxy, extra]] of Object.entries(caches)) {
  describe(`the cache of ${name}`, () => {
    for (const cause of ['SIGTERM', 'SIGKILL']) {
      it(`keeps a whole stream, and not one cut by ${cause}`, async (t) => {
        const { server, proxy } = await deploy(t, startProxy, { extra });
        const whole = await ask(proxy, LONG);
        const response = await open(proxy, ENDLESS);
        await cuts[cause].cut(server);
        assert.equal((await read(response)).isWhole, false);

        // With the server gone, only the cache can answer.
        const kept = await ask(proxy, LONG);
        assert.equal(kept.status, 200);
        assert.ok(kept.body.equals(whole.body));
        assert.match(String((await ask(proxy, ENDLESS)).status), /^50[23]$/);
      });
    }
  });
}

describe('a cache that speaks HTTP/1.0', () => {
  it('is allowed to keep short answers only', async (t) => {
    const { server, proxy } = await deploy(t, stockNginx, { extra: NGINX_CACHE });
    const short = `${LONG}&limit=1024`;
    assert.equal((await ask(proxy, short)).status, 200);
    assert.equal((await ask(proxy, LONG)).headers['cache-control'], 'no-store');
    await server.stop();
    assert.equal((await ask(proxy, short)).status, 200);
    assert.equal((await ask(proxy, LONG)).status, 502);
  });
});
