// A script renews the figures of docs/performance.md from what the bench prints.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { root } from '../support/server.js';
import { folderForTest } from './support/fixtures.js';

const BENCH_OUTPUT = `make's own lines
| work | result | target | detail |
| --- | --- | --- | --- |
| Small | 2× | ≥ 1× | 5 ms; 15 rounds |
| … memory | 3 MiB | | in all |
| Large | 4× | ≥ 9× MISSED | 8 ms; 7 rounds |
| … memory | 6 MiB | | at the peak |
`;

const pageWith = (rows) => `Words.\n\n| work | result | detail |\n| --- | --- | --- |\n${rows}`;

function record(test, page) {
  const file = `${folderForTest(test)}/page.md`;
  writeFileSync(file, page);
  const options = { input: BENCH_OUTPUT, encoding: 'utf8' };
  const { status, stderr } = spawnSync(`${root}scripts/record-bench.sh`, [file], options);
  return { status, stderr, page: readFileSync(file, 'utf8') };
}

it("renews the page's own rows, and adds none", (test) => {
  assert.deepEqual(record(test, pageWith('| Small | 1× | old |\n| … memory | 1 MiB | old |\n')), {
    status: 0,
    stderr: '',
    page: pageWith('| Small | 2× | 5 ms |\n| … memory | 3 MiB | in all |\n'),
  });
});

it('names a row that was not measured, and keeps it', (test) => {
  assert.deepEqual(record(test, pageWith('| Gone | 1× | old |\n| Large | 1× | old |\n')), {
    status: 1,
    stderr: 'not measured: Gone\n',
    page: pageWith('| Gone | 1× | old |\n| Large | 4× | 8 ms |\n'),
  });
});
