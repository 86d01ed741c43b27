// The README's JavaScript prints what its comment says. docs.test.js runs its curl examples.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { root } from '../support/server.js';
import { serverForTest } from './support/fixtures.js';

it('runs the fetch example of the README', async (test) => {
  const server = await serverForTest(test);
  const [, example] = /^```js\n([^]*?)^```/m.exec(readFileSync(`${root}README.md`, 'utf8'));
  const [, promised] = /console\.log.*\/\/ (.*)/.exec(example);
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: example.replace('http://localhost:8080', server.url),
    env: {},
    encoding: 'utf8',
  });
  assert.equal(printed, `${promised}\n`);
});
