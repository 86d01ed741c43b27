// The manual's recipe for proxy_cache, added to deploy/nginx.conf.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ask } from './support/client.js';
import { cacheRecipe as recipe, deploy, shippedNginx } from './support/proxies.js';

const SOLUTION = '/solve?n=15&format=csv';
const CODINGS = ['identity', 'gzip', 'zstd'];

const askIn = (proxy, coding) => ask(proxy, SOLUTION, { headers: { 'accept-encoding': coding } });

// With the server stopped, only the cache can answer.
describe("the shipped nginx with the manual's cache", () => {
  it('stores a solution, in each coding apart', async (t) => {
    const { server, proxy } = await deploy(t, shippedNginx, recipe);
    const bodies = {};
    for (const coding of CODINGS) {
      bodies[coding] = (await askIn(server, coding)).body;
      await askIn(proxy, coding);
    }
    await server.stop();
    for (const coding of CODINGS) {
      const { status, body } = await askIn(proxy, coding);
      assert.ok(status === 200 && body.equals(bodies[coding]), coding);
    }
  });

  it('stores none of a million moves', async (t) => {
    const { server, proxy } = await deploy(t, shippedNginx, recipe);
    const path = '/solve?n=20&format=csv';
    assert.equal((await ask(proxy, path)).status, 200);
    await server.stop();
    assert.equal((await ask(proxy, path)).status, 502);
  });

  for (const needed of ['proxy_buffering on;', 'proxy_ignore_headers X-Accel-Buffering;']) {
    it(`stores nothing without ${needed}`, async (t) => {
      const inServer = recipe.inServer.replace(needed, '');
      const { server, proxy } = await deploy(t, shippedNginx, { ...recipe, inServer });
      assert.equal((await askIn(proxy, 'identity')).status, 200);
      await server.stop();
      assert.equal((await askIn(proxy, 'identity')).status, 502);
    });
  }
});
