// The examples and size tables of the reference pages are true.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, it } from 'node:test';
import { program, root } from '../support/server.js';
import { expectAnswer } from './support/conformance.js';
import { document } from './support/document.js';
import { serverForSuite } from './support/fixtures.js';
import { transcriptsOf } from './support/transcripts.js';

const read = (page) => readFileSync(root + page, 'utf8');

function run(command, server) {
  const script = command.replaceAll('localhost:8080', `127.0.0.1:${server.port}`);
  // No more of the environment, so that no proxy or .curlrc changes what curl does.
  const env = { PATH: `${dirname(program)}:${process.env.PATH}`, CURL_HOME: root };
  const output = execFileSync('sh', ['-c', script], { env, encoding: 'utf8', stdio: 'pipe' });
  return output.replaceAll('\r\n', '\n');
}

for (const page of [
  'README.md',
  'docs/api.md',
  'docs/verify.md',
  'docs/grade.md',
  'docs/generate.md',
]) {
  describe(page, () => {
    const server = serverForSuite();
    const transcripts = transcriptsOf(read(page));

    for (const { command, output } of transcripts) {
      it(command.split('\n')[0], () => {
        assert.equal(run(command, server).trimEnd(), output.trimEnd());
      });
    }

    it('has no example that is not run', () => {
      const addresses = (text) => text.match(/curl .*localhost:8080/g)?.length;
      const commands = transcripts.map(({ command }) => command).join('');
      assert.equal(addresses(commands), addresses(read(page)));
    });
  });
}

/** `[pegs, disks]` for each number of pegs in one row of a page's table of the largest searches. */
function largestSearches(markdown, title) {
  const cells = (start) =>
    markdown.split(`\n| ${start} |`).at(-1).split('\n')[0].split('|').slice(0, -1);
  return cells('Pegs').flatMap((range, column) => {
    const [first, last = first] = range.match(/\d+/g).map(Number);
    const disks = Number(cells(title)[column]);
    return Array.from({ length: last - first + 1 }, (_, index) => [first + index, disks]);
  });
}

it('openapi.yaml and docs/api.md have the same largest searches', () => {
  const table = largestSearches(document.info.description, 'Most disks in a search');
  assert.equal(table.length, 14);
  assert.deepEqual(largestSearches(read('docs/api.md'), 'Most disks in a search'), table);
});

for (const [title, flags] of [
  ['Most disks in a search', []],
  ['With the largest `--max-states`', ['--max-states', String(2 ** 40)]],
]) {
  describe(title, () => {
    const server = serverForSuite(...flags);
    const page = ['docs/api.md', 'docs/methods.md'].map(read).find((text) => text.includes(title));
    const table = largestSearches(page, title);

    for (const [pegs, disks] of table) {
      it(`is ${disks} for ${pegs} pegs`, async () => {
        const line = `GET /count?n=${disks + 1}&pegs=${pegs}&method=search&rules=cyclic`;
        const { body } = await expectAnswer(server, 422, line);
        assert.match(JSON.parse(body).detail, new RegExp(`largest n that works is ${disks}\\b`));
      });
    }
  });
}

it("the man page has the server's flags and variables, and every format", () => {
  const manual = read('docs/hanoi.1').replaceAll('\\-', '-');
  const help = execFileSync(program, ['--help'], { encoding: 'utf8' });
  const words = help.match(/(?<=^ {2})--\S+|(?<=\()[A-Z_]+(?=;)/gm);
  assert.ok(words.includes('--port') && words.includes('HANOI_LOG'));
  for (const word of [...words, ...document.components.schemas.Format.enum]) {
    assert.ok(manual.includes(word), word);
  }
});

it('docs/four-disks.svg is what the program draws', () => {
  const drawn = execFileSync(program, ['solve', '-n', '4', '--format', 'svg'], {
    encoding: 'utf8',
  });
  assert.ok(read('docs/four-disks.svg') === drawn, 'hanoi solve -n 4 --format svg draws another');
});
