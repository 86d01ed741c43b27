// The other tests mean something only if their check can fail.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ask } from './support/ask.js';
import { assertConforms } from './support/conformance.js';
import { documentText } from './support/document.js';
import { serverForSuite } from './support/fixtures.js';

const inBody = (from, to) => (answer) => (answer.body = answer.body.replace(from, to));
const extraFieldBefore = (key) => inBody(`"${key}"`, `"extra":1,"${key}"`);

const SPOILED = [
  ['a new field', '/count?n=1', extraFieldBefore('total'), /unevaluated/],
  ['a new field in a call', '/state?n=1', extraFieldBefore('disks'), /unevaluated/],
  ['a new field in a move', '/solve?n=1', extraFieldBefore('disk'), /unevaluated/],
  ['a new field in an extended schema', '/hint?n=1', extraFieldBefore('disk'), /unevaluated/],
  ['a new field in an event', '/solve?n=1&format=sse', extraFieldBefore('disk'), /unevaluated/],
  ['a missing field', '/count?n=1', inBody('"total":1,', ''), /required property 'total'/],
  ['an inexact count', '/count?n=64', inBody(/"(\d+)"/, '$1'), /must be <=/],
  ['a new status', '/count?n=1', (answer) => (answer.status = 418), /status 418/],
  ['a new media type', '/count?n=1', (answer) => (answer.mediaType = 'text/xml'), /text\/xml/],
  ['a new header', '/count?n=1', ({ headers }) => (headers.extra = '1'), /header extra/],
  ['a missing header', '/solve?n=1', ({ headers }) => delete headers['x-total-count'], /missing/],
];

describe('the conformance check', () => {
  const server = serverForSuite();

  for (const [fault, target, spoil, complaint] of SPOILED) {
    it(`notices ${fault}`, async () => {
      const answer = await ask(server, `GET ${target}`);
      spoil(answer);
      assert.throws(() => assertConforms(answer), complaint);
    });
  }

  it('is stricter than the published schemas, which leave room for new fields', () => {
    assert.doesNotMatch(documentText, /(additional|unevaluated)Properties/);
  });
});
