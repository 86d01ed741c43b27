import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { ask, askInHttp10 } from './support/client.js';
import {
  deploy,
  haproxy,
  manualsSnippet,
  proxies,
  shippedNginx,
  stockNginx,
} from './support/proxies.js';

const FORMATS = ['json', 'object', 'compact', 'ndjson', 'sse', 'csv', 'text'];
const HEADERS = [
  'content-type',
  'content-encoding',
  'vary',
  'x-total-count',
  'x-hanoi-method',
  'access-control-allow-origin',
];

// Each is the expected status, the path, and the rest of the request.
const REQUESTS = [
  ...FORMATS.map((format) => [200, `/solve?n=14&format=${format}`]),
  [200, '/solve?n=0'],
  [200, `/solve?n=3&names=${encodeURIComponent('左,中,右')}`],
  [200, '/solve?n=1000&offset=12345678901234567890&limit=5'],
  [200, '/solve?n=5&pegs=4&method=search'],
  [200, '/solve?n=14', { method: 'HEAD' }],
  [200, '/solve?n=3&format=sse', { headers: { 'last-event-id': '5' } }],
  [200, '/solve', { body: '{"n":12,"format":"csv"}' }],
  [200, '/count/?n=64'],
  [200, '/state?n=5&step=9'],
  [200, '/hint?start=3/2,1/'],
  [200, '/verify?n=2', { body: 'A to B\nA to C\nB to C\n' }],
  [204, '/solve', { method: 'OPTIONS' }],
  [200, '/'],
  [200, '/openapi.yaml'],
  [200, '/readyz'],
  [400, '/solve?n=3x'],
  [404, '/metrics'],
  [405, '/verify'],
  [422, '/solve?n=64'],
];

async function assertSameAnswers(server, proxy, { direct = '', proxied = '' } = {}) {
  for (const [status, path, options] of REQUESTS) {
    const expected = await ask(server, direct + path, options);
    const actual = await ask(proxy, proxied + path, options);
    assert.deepEqual([expected.status, actual.status], [status, status], path);
    assert.ok(actual.isWhole && actual.body.equals(expected.body), `the body of ${path}`);
    for (const name of HEADERS)
      assert.equal(actual.headers[name], expected.headers[name], `${name} of ${path}`);
  }
}

for (const [name, startProxy] of Object.entries(proxies)) {
  describe(`through ${name}`, () => {
    it('answers are the same as direct', async (t) => {
      const { server, proxy } = await deploy(t, startProxy);
      await assertSameAnswers(server, proxy);
    });

    it('answers are the same under --base-path', async (t) => {
      const { server, proxy } = await deploy(t, startProxy, { flags: ['--base-path', '/hanoi'] });
      await assertSameAnswers(server, proxy, { direct: '/hanoi', proxied: '/hanoi' });
    });

    it('a --base-path with no slash leads to the playground on the proxy', async (t) => {
      const { proxy } = await deploy(t, startProxy, { flags: ['--base-path', '/hanoi'] });
      const { status, headers } = await ask(proxy, '/hanoi?n=4');
      assert.equal(status, 308);
      const target = new URL(headers.location, 'https://example.com/hanoi?n=4');
      assert.equal(target.href, 'https://example.com/hanoi/?n=4');
    });

    it('gzip arrives as the server made it', async (t) => {
      const { server, proxy } = await deploy(t, startProxy);
      const path = '/solve?n=18';
      const options = { headers: { 'accept-encoding': 'gzip' } };
      const { headers, body } = await ask(proxy, path, options);
      assert.equal(headers['content-encoding'], 'gzip');
      assert.ok(body.equals((await ask(server, path, options)).body));
      assert.ok(gunzipSync(body).equals((await ask(server, path)).body));
    });

    it('an ETag and a request id get there and back', async (t) => {
      const { proxy } = await deploy(t, startProxy);
      const { etag } = (await ask(proxy, '/solve?n=3')).headers;
      const headers = { 'if-none-match': etag, 'x-request-id': 'mine' };
      const answer = await ask(proxy, '/solve?n=3', { headers });
      assert.equal(answer.status, 304);
      assert.equal(answer.headers['x-request-id'], 'mine');
    });
  });
}

describe('under a prefix that the proxy strips', () => {
  const recipe = { inServer: manualsSnippet('location /hanoi/') };
  const setups = {
    "the shipped nginx with the manual's recipe": [shippedNginx, recipe],
    'a stock nginx': [stockNginx, { strip: '/hanoi' }],
    HAProxy: [haproxy, { strip: '/hanoi' }],
  };
  for (const [name, [startProxy, options]] of Object.entries(setups)) {
    it(`answers through ${name} are the same as direct`, async (t) => {
      const { server, proxy } = await deploy(t, startProxy, options);
      await assertSameAnswers(server, proxy, { proxied: '/hanoi' });
    });
  }

  it('the shipped nginx adds the slash, and still sends no stream in HTTP/1.0', async (t) => {
    const { proxy } = await deploy(t, shippedNginx, recipe);
    assert.equal((await ask(proxy, '/hanoi?n=4')).headers.location, '/hanoi/?n=4');
    assert.match(await askInHttp10(proxy, '/hanoi/solve?n=12&format=csv'), /^HTTP\/1.1 505 /);
  });
});
