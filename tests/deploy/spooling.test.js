import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { metric, open } from './support/client.js';
import { cacheRecipe, deploy, proxies, shippedNginx, stockNginx } from './support/proxies.js';
import { waitUntil } from './support/wait.js';

const GIGABYTE_STREAM = '/solve?n=25';
// What the sockets on the way may hold between them.
const MOST_BYTES_IN_FLIGHT = 100e6;
const SPOOLED = /buffered to a temporary file/;

async function bytesSentOnceStalled(server) {
  let [before, now] = [-1, 0];
  const hasStalled = async () => {
    [before, now] = [now, await metric(server, 'hanoi_sent_bytes_total')];
    // Each reading is itself a few kilobytes sent.
    return before > 0 && now - before < 32 * 1024;
  };
  await waitUntil('the stream stalls', hasStalled, 250);
  return now;
}

describe('a client that does not read', () => {
  const caching = (servers) => shippedNginx(servers, cacheRecipe);
  const setups = { ...proxies, "the shipped nginx with the manual's cache": caching };
  for (const [name, startProxy] of Object.entries(setups)) {
    it(`holds the server back through ${name}, and frees its slot by leaving`, async (t) => {
      const { server, proxy } = await deploy(t, startProxy);
      const response = await open(proxy, GIGABYTE_STREAM);
      const bytes = await bytesSentOnceStalled(server);
      assert.ok(bytes < MOST_BYTES_IN_FLIGHT, `${bytes} bytes were sent`);
      assert.equal(await metric(server, 'hanoi_streams_open'), 1);
      if (proxy.errorLog) assert.doesNotMatch(proxy.errorLog(), SPOOLED);

      response.destroy();
      await waitUntil('the stream ends', () => metric(server, 'hanoi_streams_cut_total'));
      assert.equal(await metric(server, 'hanoi_streams_open'), 0);
    });
  }

  it('would make a stock nginx spool, but for X-Accel-Buffering', async (t) => {
    const extra = 'proxy_ignore_headers X-Accel-Buffering; proxy_max_temp_file_size 1m;';
    const { proxy } = await deploy(t, stockNginx, { extra });
    const response = await open(proxy, GIGABYTE_STREAM);
    await waitUntil('nginx spools', () => SPOOLED.test(proxy.errorLog()));
    assert.equal(response.statusCode, 200);
    response.destroy();
  });
});
