// What deploy/nginx.conf does that nginx's defaults do not.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { ask, askInHttp10, open } from './support/client.js';
import { deploy, shippedNginx } from './support/proxies.js';
import { valueOf } from './support/settings.js';
import { waitUntil } from './support/wait.js';

const MAX_BODY = valueOf('HANOI_MAX_BODY');
const REQUESTS_PER_ADDRESS = 128;

/** A page on another origin can read it as it would the server's own. */
function assertProblem({ status, headers, body }, expected) {
  const problem = JSON.parse(body);
  assert.deepEqual([status, problem.status, problem.code], [expected[0], ...expected]);
  assert.equal(headers['content-type'], 'application/problem+json');
  assert.equal(headers['access-control-allow-origin'], '*');
}

describe('the shipped nginx', () => {
  it('passes the largest upload, sized or chunked, without spooling it', async (t) => {
    const { server, proxy } = await deploy(t, shippedNginx);
    const moves = (await ask(server, '/solve?n=18&format=csv')).body.toString();
    const body = moves.padEnd(MAX_BODY);
    assert.equal(body.length, MAX_BODY);
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
      const answer = await ask(proxy, '/verify?n=18', { body, headers });
      assert.equal(answer.status, 200);
      assert.equal(JSON.parse(answer.body).optimal, true);
    }
    assert.doesNotMatch(proxy.errorLog(), /temporary file/);
  });

  it('refuses one byte more, as the server does', async (t) => {
    const { server, proxy } = await deploy(t, shippedNginx);
    const options = { body: '', headers: { 'content-length': MAX_BODY + 1 } };
    for (const target of [server, proxy])
      assertProblem(await ask(target, '/verify?n=3', options), [413, 'body_too_large']);
  });

  it("has the client's address logged, whatever the client claims", async (t) => {
    const flags = ['--log', 'json', '--trust-proxy', '127.0.0.1'];
    const { server, proxy } = await deploy(t, shippedNginx, { flags });
    const headers = { 'x-forwarded-for': '192.0.2.1' };
    await ask(proxy, '/count?n=3', { localAddress: '127.0.0.2', headers });
    const [line] = await once(server.child.stdout, 'data');
    assert.equal(JSON.parse(line).client, '127.0.0.2');
  });

  it('passes a URL with two positions of 1000 disks', async (t) => {
    const { server, proxy } = await deploy(t, shippedNginx);
    const tower = Array.from({ length: 1000 }, (_, i) => 1000 - i);
    const [start, goal] = [JSON.stringify([tower, [], []]), JSON.stringify([[], [], tower])];
    const path = `/solve?${new URLSearchParams({ start, goal, limit: 3 })}`;
    const answer = await ask(proxy, path);
    assert.equal(answer.status, 200);
    assert.equal(BigInt(answer.headers['x-total-count']), 2n ** 1000n - 1n);
    assert.deepEqual(answer.body, (await ask(server, path)).body);
  });

  it('sends no stream in HTTP/1.0, where it could not show a cut', async (t) => {
    const { proxy } = await deploy(t, shippedNginx);
    for (const path of ['/solve?n=12&format=csv', '/solve/?n=12'])
      assert.match(await askInHttp10(proxy, path), /^HTTP\/1.1 505 .*Use HTTP\/1.1/s);
    assert.match(await askInHttp10(proxy, '/healthz'), /^HTTP\/1.1 200 /);
  });

  it('marks no replica as down for uploads that stall', async (t) => {
    const { proxy } = await deploy(t, shippedNginx, { replicas: 2, flags: ['--timeout', '2'] });
    const stall = () => ask(proxy, '/verify?n=3', { body: 'A', headers: { 'content-length': 9 } });
    for (const { status } of await Promise.all([stall(), stall(), stall(), stall()]))
      assert.equal(status, 502);
    assert.equal((await ask(proxy, '/count?n=3')).status, 200);
  });

  it('keeps one address from taking every stream', async (t) => {
    const { proxy } = await deploy(t, shippedNginx);
    const streams = [];
    t.after(() => streams.forEach((stream) => stream.destroy()));
    while (streams.length < REQUESTS_PER_ADDRESS) streams.push(await open(proxy, '/solve?n=30'));
    assert.ok(streams.every((stream) => stream.statusCode === 200));
    const refusal = await ask(proxy, '/count?n=3');
    assertProblem(refusal, [503, 'busy']);
    assert.equal(refusal.headers['retry-after'], '1');
    assert.equal(refusal.headers['access-control-expose-headers'], 'Retry-After');
    assert.equal((await ask(proxy, '/verify', { method: 'OPTIONS' })).status, 204);
    assert.equal((await ask(proxy, '/count?n=3', { localAddress: '127.0.0.2' })).status, 200);

    streams.pop().destroy();
    await waitUntil('there is room', async () => (await ask(proxy, '/count?n=3')).status === 200);
  });
});
