// Real clients decode each coding to the plain bytes.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { useBrowser, withPage } from './support/browser.js';

const LONG_NAMES = encodeURIComponent(`${'左'.repeat(10)},${'"'.repeat(32)},${'x'.repeat(32)}`);
const FORMATS = ['json', 'object', 'compact', 'ndjson', 'csv', 'text'];
const QUERIES = [
  ...FORMATS.map((format) => `n=16&offset=777&limit=50001&format=${format}`),
  'n=5',
  'n=10&format=svg',
  'n=19', // half of it is longer than zstd's window
  `n=1000&rules=cyclic&offset=${10n ** 99n}&limit=20000&names=${LONG_NAMES}`,
  'n=70&pegs=4',
  'n=300&pegs=16',
  'n=14&pegs=4&rules=cyclic&method=approximate',
  'n=13&method=stack',
  'n=7&pegs=4&rules=adjacent&method=search',
];

// 40 MB: past the size at which a client that offers both codings gets gzip.
const LARGE_QUERY = 'n=20';

const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** The body as it was sent, with nothing decoded. */
async function rawBody(url, coding) {
  const [response] = await once(get(url, { headers: { 'Accept-Encoding': coding } }), 'response');
  assert.equal(response.statusCode, 200);
  assert.equal(response.headers['content-encoding'] ?? 'identity', coding);
  return buffer(response);
}

async function curl(url, ...flags) {
  const { stdout, stderr } = await promisify(execFile)(
    'curl',
    ['-sS', '--noproxy', '*', '-w', '%{stderr}%header{content-encoding}', ...flags, url],
    { encoding: 'buffer', maxBuffer: 1 << 26 },
  );
  return { coding: `${stderr}`, digest: digestOf(stdout) };
}

function fetchIn(page, url) {
  return page
    .evaluate(async (url) => {
      const response = await fetch(url);
      const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
      return {
        coding: response.headers.get('Content-Encoding'),
        digest: [...new Uint8Array(digest)],
      };
    }, url)
    .then(({ coding, digest }) => ({ coding, digest: Buffer.from(digest).toString('hex') }));
}

describe('codings', () => {
  const rig = useBrowser();
  const urls = () => QUERIES.map((query) => `${rig.server.url}/solve?${query}`);

  it('curl --compressed gets zstd, or gzip if it asks', async () => {
    for (const url of urls()) {
      const digest = digestOf(await rawBody(url, 'identity'));
      assert.deepEqual(await curl(url, '--compressed'), { coding: 'zstd', digest }, url);
      const gzipped = await curl(url, '--compressed', '-H', 'Accept-Encoding: gzip');
      assert.deepEqual(gzipped, { coding: 'gzip', digest }, url);
    }
  });

  it('both get gzip for a large answer, unless zstd is asked for', () =>
    withPage(rig.browser, {}, async (page) => {
      const url = `${rig.server.url}/solve?${LARGE_QUERY}`;
      const digest = digestOf(await rawBody(url, 'identity'));
      await page.goto(rig.server.url);
      assert.deepEqual(await fetchIn(page, url), { coding: 'gzip', digest });
      assert.deepEqual(await curl(url, '--compressed'), { coding: 'gzip', digest });
      const asked = await curl(url, '--compressed', '-H', 'Accept-Encoding: zstd');
      assert.deepEqual(asked, { coding: 'zstd', digest });
    }));

  it('Chromium gets zstd', () =>
    withPage(rig.browser, {}, async (page) => {
      await page.goto(rig.server.url);
      for (const url of urls()) {
        const digest = digestOf(await rawBody(url, 'identity'));
        assert.deepEqual(await fetchIn(page, url), { coding: 'zstd', digest }, url);
      }
    }));
});
