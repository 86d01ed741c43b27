import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { startServer } from '../support/server.js';
import { ask, metric, metrics, open } from './support/client.js';
import { waitUntil } from './support/wait.js';

async function assertAccepted(server) {
  const body = await metrics(server);
  assert.match(body, /^hanoi_requests_total\{/m);
  const options = { input: body, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync('promtool', ['check', 'metrics'], options);
  assert.deepEqual({ status, complaints: stdout + stderr }, { status: 0, complaints: '' });
}

describe('promtool', () => {
  it('accepts the metrics of a new server', async (t) => {
    const server = await startServer('--metrics-port', '0');
    t.after(() => server.stop());
    await assertAccepted(server);
  });

  it('accepts them after good, bad and abandoned requests', async (t) => {
    const server = await startServer('--metrics-port', '0');
    t.after(() => server.stop());
    for (const path of ['/solve?n=12', '/count?n=x', '/verify', '/solve?n=64', '/a%22b%0A', '/'])
      await ask(server, path);
    (await open(server, '/solve?n=30')).destroy();
    await waitUntil('the cut is counted', () => metric(server, 'hanoi_streams_cut_total'));
    assert.equal(await metric(server, 'hanoi_requests_total{route="other",status="404"}'), 1);
    await assertAccepted(server);
  });
});
