// What release 1.2.0 (commit 67b8113) answered still holds, and saved solutions are still read.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ask } from '../contract/support/ask.js';
import { serverForSuite } from '../contract/support/fixtures.js';
import { answerTo, readLines } from './answer.js';

/** Fields may be added. */
function assertHolds(actual, recorded, path) {
  if (typeof recorded !== 'object' || recorded === null) {
    assert.equal(actual, recorded, `${path} is ${actual}, and was ${recorded}`);
    return;
  }
  if (Array.isArray(recorded)) assert.equal(actual?.length, recorded.length, `${path}.length`);
  for (const key of Object.keys(recorded))
    assertHolds(actual?.[key], recorded[key], `${path}.${key}`);
}

describe('release 1.2.0', () => {
  const server = serverForSuite();

  for (const { line, headers, answer } of readLines(new URL('1.2.0.jsonl', import.meta.url))) {
    it(`${JSON.stringify(line)} ${Object.values(headers)}`, async () => {
      assertHolds(await answerTo(server, line, headers), answer, 'answer');
    });
  }
});

// Each is listed under the first release that wrote it.
describe('a saved solution is read', () => {
  const server = serverForSuite();
  const solutions = readLines(new URL('solutions.jsonl', import.meta.url));

  for (const { release, puzzle, format, solution } of solutions) {
    it(`${puzzle} as ${format}, from ${release}`, async () => {
      const { body } = await ask(server, `POST /verify?${puzzle} ${solution}`);
      const optimal = !solution.includes('"approximate"');
      assertHolds(JSON.parse(body), { solved: true, optimal, skipped: 0 }, 'verdict');
    });
  }
});
