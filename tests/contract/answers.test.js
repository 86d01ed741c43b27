// Answers of every shape fit the document.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ask } from './support/ask.js';
import { expectAnswer } from './support/conformance.js';
import { document } from './support/document.js';
import { serverForSuite, serverForTest } from './support/fixtures.js';

const { schemas, responses } = document.components;

const PUZZLES = [
  'n=0',
  'n=3&rules=adjacent&method=stack',
  'n=3&names=1,2,3&from=3&to=1',
  'n=2&names=左,"中",右\\',
  'start=3/2,1/&goal=2,1/3/&allow=A>B,B>C,C>A',
  'start=4,1/3/2/&pegs=4&rules=star',
  'n=3&pegs=16',
  'n=20&pegs=4&rules=adjacent&method=approximate',
  'n=1000',
];

const ILLEGAL_MOVES = {
  unknown_peg: '[[0,3]]',
  same_peg: '[[0,0]]',
  not_allowed: '[[0,2]]',
  empty_peg: '[[1,2]]',
  wrong_disk: '[[2,0,1]]',
  larger_on_smaller: '[[0,1],[0,1]]',
};

describe('answers', () => {
  const server = serverForSuite();

  for (const puzzle of PUZZLES) {
    it(`every route and format answers ${puzzle}`, async () => {
      const query = encodeURI(puzzle);
      for (const format of schemas.Format.enum) {
        await expectAnswer(server, 200, `GET /solve?${query}&limit=30&format=${format}`);
      }
      for (const route of ['/count', '/state', '/hint', '/puzzle']) {
        await expectAnswer(server, 200, `GET ${route}?${query}`);
      }
      await expectAnswer(server, 200, `GET /state?${query}&format=svg`);
      await expectAnswer(server, 200, `POST /verify?${query}&trace=9 [[0,1]]`);
      await expectAnswer(server, 200, `POST /grade?${query} {"reply":[[0,1]]}`);
    });
  }

  for (const reason of schemas.IllegalMove.properties.reason.enum) {
    it(`a verdict gives the reason ${reason}`, async () => {
      const line = `POST /verify?n=2&rules=adjacent ${ILLEGAL_MOVES[reason]}`;
      const { body } = await expectAnswer(server, 200, line);
      assert.equal(JSON.parse(body).illegal.reason, reason);
    });
  }

  for (const mediaType of Object.keys(responses.SolutionInFormat.content).filter(
    (type) => type !== 'image/svg+xml',
  )) {
    it(`Accept picks ${mediaType}`, async () => {
      const answer = await expectAnswer(server, 200, 'GET /solve?n=2', { Accept: mediaType });
      assert.equal(answer.mediaType, mediaType);
    });
  }

  it('compression begins at about 1 KB', async () => {
    const encodingOf = async (limit) => {
      const line = `GET /solve?n=11&limit=${limit}`;
      const { headers } = await expectAnswer(server, 200, line, { 'Accept-Encoding': 'gzip' });
      return headers['content-encoding'];
    };
    assert.equal(await encodingOf(10), undefined);
    assert.equal(await encodingOf(100), 'gzip');
  });

  it('generated puzzles, with replies in the form that their prompts ask for, are graded', async () => {
    const query = 'n=4&count=5&goal=random&allow=A>B,B>C,C>A,B>A&format=ndjson';
    const { body: lines } = await expectAnswer(server, 200, `GET /generate?${encodeURI(query)}`);
    const records = lines.trimEnd().split('\n').map(JSON.parse);
    for (const record of records) {
      const { body } = await expectAnswer(
        server,
        200,
        `POST /solve ${JSON.stringify(record.puzzle)}`,
      );
      const [, form] = /<answer>\n(.*)\n<\/answer>$/.exec(record.prompt);
      const moves = JSON.parse(body)
        .slice(0, -1)
        .map(({ disk, from, to }) =>
          form.replace('[number]', disk).replace('[peg]', from).replace('[peg]', to),
        );
      record.reply = `${record.prompt}\n<answer>\n${moves.join('\n')}\n</answer>`;
    }
    const file = [...records, { id: 6 }].map((record) => JSON.stringify(record)).join('\n');
    const { body } = await expectAnswer(server, 200, `POST /grade ${file}`);
    assert.deepEqual(JSON.parse(body.trimEnd().split('\n').at(-1)), {
      records: 6,
      solved: 5,
      optimal: 5,
      errors: 1,
      bad_records: 1,
      doubtful: 0,
      mean_score: 1,
    });
  });

  const RECORDS = [
    { id: 1, model: 'a', reply: 'A to C' },
    { id: [2], model: { size: 7 }, reply: 'B to C' },
    { reply: 'I give up' },
    { id: 'no reply', model: 'b' },
    { model: 'a', reply: 'A to C\nIt needs 2 steps!' },
  ];

  for (const report of schemas.Report.enum) {
    it(`verdicts and groups are reported as ${report}`, async () => {
      const { mediaType } = await expectAnswer(
        server,
        200,
        `POST /verify?n=1&report=${report} A to B`,
      );
      assert.equal(
        mediaType,
        { json: 'application/json', text: 'text/plain', csv: 'text/csv' }[report],
      );
      for (const groups of ['', '&by=model,n,rules,minimum', '&pass_at=2', '&by=model&pass_at=2']) {
        const line = `POST /grade?n=1&report=${report}${groups} ${JSON.stringify(RECORDS)}`;
        await expectAnswer(server, 200, line);
      }
    });
  }

  it('/puzzle gives a generated puzzle back as it is, with the same prompt', async () => {
    const get = async (line) => JSON.parse((await expectAnswer(server, 200, line)).body);
    const [{ puzzle, prompt }] = await get('GET /generate?n=5&goal=random&allow=C>B>A>C,A>B');
    assert.deepEqual(await get(`POST /puzzle ${JSON.stringify(puzzle)}`), {
      puzzle,
      allowed: [
        ['left', 'mid'],
        ['left', 'right'],
        ['mid', 'left'],
        ['right', 'mid'],
      ],
      prompt,
    });
  });

  it('/puzzle describes what is too large to solve', () =>
    expectAnswer(server, 200, 'GET /puzzle?n=1000&pegs=16&rules=cyclic&method=stack'));

  it('only /docs may load from elsewhere, and its links stay right', async () => {
    const policyOf = async (path) =>
      (await expectAnswer(server, 200, `GET ${path}`)).headers['content-security-policy'];
    assert.match(await policyOf('/docs'), /script-src 'self' https:/);
    assert.doesNotMatch(await policyOf('/'), /https:|data:|unsafe/);
    const { status, headers } = await ask(server, 'GET /docs/');
    assert.deepEqual([status, headers.location], [308, '../docs']);
  });

  it('Last-Event-ID resumes an event stream, and ends it', async () => {
    const line = 'GET /solve?n=3&offset=1&limit=3&format=sse';
    const { body } = await expectAnswer(server, 200, line, { 'Last-Event-ID': '2' });
    assert.deepEqual(body.match(/(?<=^id: ).*/gm), ['3', '4', 'done']);
    assert.match(body, /"offset":1,"count":3/);
    await expectAnswer(server, 204, line, { 'Last-Event-ID': 'done' });
  });

  it('X-Request-Id is kept up to 128 characters', async () => {
    const isKept = async (id) => {
      const { headers } = await expectAnswer(server, 200, 'GET /healthz', { 'X-Request-Id': id });
      return headers['x-request-id'] === id;
    };
    assert.equal(await isKept('x'.repeat(128)), true);
    assert.equal(await isKept('x'.repeat(129)), false);
  });

  it("the document's server address holds under a prefix", async (test) => {
    const { url } = await serverForTest(test, '--base-path', '/games/hanoi');
    const base = new URL(document.servers[0].url, `${url}/games/hanoi/openapi.yaml`);
    const prefixed = { url: base.href.replace(/\/$/, '') };
    await expectAnswer(prefixed, 200, 'GET /count?n=3');
    await expectAnswer(prefixed, 308, 'GET ?n=3');
  });
});
