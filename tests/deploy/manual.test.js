import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { root, startServer } from '../support/server.js';
import { metrics } from './support/client.js';
import { settings } from './support/settings.js';

const manual = readFileSync(`${root}docs/deployment.md`, 'utf8').replaceAll('`', '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

describe('docs/deployment.md', () => {
  it('lists every setting, with its variable and default', () => {
    assert.deepEqual(
      captures(manual, /^\| (--\S+) \| (\w+) \| (.+?) \|/gm),
      settings.map(({ flag, variable, fallback }) => [flag, variable, fallback]),
    );
  });

  it('lists every metric, with its type', async (t) => {
    const server = await startServer('--metrics-port', '0');
    t.after(() => server.stop());
    assert.deepEqual(
      captures(manual, /^\| (hanoi_\w+) \| (\w+) \|/gm),
      captures(await metrics(server), /^# TYPE (\w+) (\w+)$/gm),
    );
  });
});
