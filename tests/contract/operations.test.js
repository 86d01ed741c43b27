// The document and the server agree on which operations and parameters exist.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { program } from '../support/server.js';
import { ask } from './support/ask.js';
import { expectAnswer } from './support/conformance.js';
import { document, documentText, operations, prefilledQuery, resolve } from './support/document.js';
import { serverForSuite } from './support/fixtures.js';

const queryParameters = ({ parameters }) => parameters.filter((item) => item.in === 'query');

function simplestRequest(operation) {
  const path = operation.path.replace('{file}', document.components.parameters.file.example);
  return `${operation.method} ${path}?${operation.method === 'GET' ? prefilledQuery(operation) : 'n=3'}`;
}

function propertyNames(reference) {
  const { properties = {}, allOf = [], oneOf = [] } = resolve(reference);
  return [...Object.keys(properties), ...[...allOf, ...oneOf].flatMap(propertyNames)];
}

describe('operations', () => {
  const server = serverForSuite();

  for (const operation of operations) {
    const line = simplestRequest(operation);

    it(`${line} succeeds`, () => expectAnswer(server, 200, line));

    if (operation.method === 'POST') {
      it(`${line}: a form fills in nothing that could conflict with a body`, () => {
        assert.equal(prefilledQuery(operation), '');
      });
    }

    if (operation.method === 'GET') {
      it(`${line} succeeds as HEAD`, () => expectAnswer(server, 200, line.replace('GET', 'HEAD')));
    }

    if (operation.responses[304]) {
      it(`${line} gets 304 for its own ETag`, async () => {
        const { headers } = await expectAnswer(server, 200, line);
        await expectAnswer(server, 304, line, { 'If-None-Match': headers.etag });
      });
    }

    it(`${line}: its path takes just the documented methods, and preflights`, async () => {
      const route = (path) => path.replace(/(?<=.)\/$/, '');
      const verbs = new Set(
        operations
          .filter(({ path }) => route(path) === route(operation.path))
          .map(({ method }) => method),
      );
      if (verbs.has('GET')) verbs.add('HEAD');
      const { headers } = await expectAnswer(server, 405, line.replace(/\w+/, 'DELETE'));
      assert.deepEqual(headers.allow.split(', ').sort(), [...verbs, 'OPTIONS'].sort());

      const preflight = await ask(server, line.replace(/\w+/, 'OPTIONS'));
      assert.equal(preflight.status, 204);
      assert.equal(preflight.headers.allow, headers.allow);
      assert.equal(preflight.headers['access-control-allow-methods'], headers.allow);
      assert.match(preflight.headers['access-control-allow-headers'], /\*/);
      assert.ok(preflight.headers['access-control-max-age'] > 0);
    });
  }

  for (const operation of operations.filter(({ method }) => method === 'POST')) {
    const { path, requestBody } = operation;

    it(`${path} takes just the documented parameters, in a query or a body`, async () => {
      const { body } = await expectAnswer(server, 400, `POST ${path}?nonesuch=1`);
      const taken = JSON.parse(body).detail.split('It takes ')[1].split(', ').sort();
      assert.deepEqual(
        queryParameters(operation)
          .map(({ name }) => name)
          .sort(),
        taken,
      );
      if (path === '/grade') return; // Its body is no object.
      const inBody = propertyNames(requestBody.content['application/json'].schema).sort();
      assert.deepEqual(inBody, path.startsWith('/verify') ? [...taken, 'moves'].sort() : taken);
    });
  }

  for (const name of ['rules', 'method', 'format']) {
    it(`every documented value of ${name} is accepted`, async () => {
      for (const value of resolve(document.components.parameters[name].schema).enum) {
        await expectAnswer(server, 200, `GET /solve?n=2&${name}=${value}`);
      }
    });
  }

  for (const name of ['n', 'pegs']) {
    it(`the documented range of ${name} is the real one`, async () => {
      const { minimum, maximum } = resolve(document.components.parameters[name].schema);
      const count = (value) => `GET /count?${new URLSearchParams({ n: 1, [name]: value })}`;
      await expectAnswer(server, 400, count(minimum - 1));
      await expectAnswer(server, 200, count(minimum));
      await expectAnswer(server, 200, count(maximum));
      await expectAnswer(server, 400, count(maximum + 1));
    });
  }

  it('/openapi.yaml is the file', async () => {
    const { body } = await expectAnswer(server, 200, 'GET /openapi.yaml');
    assert.ok(body === documentText, 'the program embeds another openapi.yaml; rebuild it');
  });

  it("the document's version is the program's", () => {
    const printed = execFileSync(program, ['--version'], { encoding: 'utf8' });
    assert.equal(printed, `hanoi ${document.info.version}\n`);
  });
});
