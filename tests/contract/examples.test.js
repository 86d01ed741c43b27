// The document's examples are true. An example's summary is the request that it belongs to.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expectAnswer } from './support/conformance.js';
import { document, examplesOf, operations } from './support/document.js';
import { serverForSuite } from './support/fixtures.js';
import { assertFits } from './support/schemas.js';

describe('response examples', () => {
  const server = serverForSuite();

  for (const response of Object.values(document.components.responses)) {
    for (const { summary, mediaType, value } of examplesOf(response)) {
      it(summary, async () => {
        const status = mediaType === 'application/problem+json' ? value.status : 200;
        const answer = await expectAnswer(server, status, summary);
        assert.equal(answer.mediaType, mediaType);
        const body = typeof value === 'string' ? answer.body : JSON.parse(answer.body);
        // One example shows a problem's parts. problems.test.js holds them all to their details.
        if (body.parts && !value.parts) delete body.parts;
        assert.deepEqual(body, value);
      });
    }
  }
});

describe('request examples', () => {
  const server = serverForSuite();

  for (const { path, requestBody } of operations) {
    for (const { name, summary, mediaType, schema, value } of examplesOf(requestBody)) {
      it(`${path} accepts ${name}`, async () => {
        assertFits(schema, value, name);
        const body = typeof value === 'string' ? value : JSON.stringify(value);
        const line = `${summary ?? `POST ${path}`} ${body}`;
        const answer = await expectAnswer(server, 200, line, { 'Content-Type': mediaType });
        if (path.startsWith('/verify')) assert.equal(JSON.parse(answer.body).optimal, true);
        if (path === '/grade') {
          const { records, optimal } = JSON.parse(answer.body.trimEnd().split('\n').at(-1));
          assert.ok(records > 0 && optimal === records, answer.body);
        }
      });
    }

    const [first] = examplesOf(requestBody);
    if (first) {
      it(`${path}: the example that a form opens with needs no query`, () => {
        assert.equal(first.summary, undefined);
      });
    }
  }
});
