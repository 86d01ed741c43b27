import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { ask, metric, open, read } from './support/client.js';
import { deploy, proxies } from './support/proxies.js';
import { waitUntil } from './support/wait.js';

// 100 MB, which is more than the sockets on the way can hold.
const SOLUTION = '/solve?n=23&format=csv';
const HEADER_ROW = 'disk,from,to\r\n';

async function sortByRole(servers) {
  const isFirstBusy = (await metric(servers[0], 'hanoi_streams_open')) === 1;
  const [busy, other] = isFirstBusy ? servers : [...servers].reverse();
  return { busy, other };
}

function countRows(csv) {
  let rows = 0;
  for (let end = csv.indexOf('\n'); end >= 0; end = csv.indexOf('\n', end + 1)) rows++;
  return rows;
}

for (const [name, startProxy] of Object.entries(proxies)) {
  describe(`two replicas behind ${name}`, () => {
    it('give the exact solution when one stops in mid-stream and offset resumes', async (t) => {
      const { servers, proxy } = await deploy(t, startProxy, { replicas: 2 });
      const response = await open(proxy, SOLUTION);
      await waitUntil('some moves have come', () => response.readableLength > 1000);
      const { busy, other } = await sortByRole(servers);
      assert.equal(await busy.stop(), 0);
      const first = await read(response);
      assert.equal(first.isWhole, false);

      const wholeRows = first.body.subarray(0, first.body.lastIndexOf('\n') + 1);
      const offset = countRows(wholeRows) - 1;
      assert.ok(offset > 0 && offset < 2 ** 23 - 1, `cut after ${offset} moves`);
      const rest = await ask(proxy, `${SOLUTION}&offset=${offset}`);
      assert.deepEqual([rest.status, rest.isWhole], [200, true]);

      const joined = Buffer.concat([wholeRows, rest.body.subarray(HEADER_ROW.length)]);
      assert.ok(joined.equals((await ask(other, SOLUTION)).body));
    });

    it('lose no request and no stream while one drains', async (t) => {
      const flags = ['--drain', '120'];
      const { servers, proxy } = await deploy(t, startProxy, { replicas: 2, flags });
      const response = await open(proxy, SOLUTION);
      const { busy, other } = await sortByRole(servers);
      const exit = once(busy.child, 'exit');
      busy.child.kill('SIGTERM');
      const isRefused = () => ask(busy, '/readyz').then(() => false, Boolean);
      await waitUntil('the replica refuses connections', isRefused);

      for (let i = 0; i < 4; i++) {
        assert.equal((await ask(proxy, '/count?n=3')).status, 200);
        assert.equal((await ask(proxy, '/verify?n=1', { body: 'A to C' })).status, 200);
      }
      const { body, isWhole } = await read(response);
      assert.ok(isWhole && body.equals((await ask(other, SOLUTION)).body));
      assert.deepEqual(await exit, [0, null]);
    });
  });
}
