// The commands that judge many replies: their rows, warnings and statuses.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { folderForTest } from '../contract/support/fixtures.js';
import { hanoi, shell } from './support.js';

const linesOf = (text) => text.trimEnd().split('\n');

describe('grade', () => {
  const good = '{"reply":"A to C"}\n';

  it('gives the same for each layout, in a file of many pieces', () => {
    const records = Array.from({ length: 3000 }, (_, id) => ({
      id,
      puzzle: { n: 1 },
      reply: `${'"Hm" \\ '.repeat(id === 1500 ? 50_000 : id % 40)}\nA to C`,
    }));
    const lines = hanoi('grade', records.map((record) => JSON.stringify(record)).join('\n'));
    assert.equal(JSON.parse(linesOf(lines.stdout).at(-1)).solved, records.length);
    const indented = records.map((record) => JSON.stringify(record, null, 2)).join('\n');
    for (const text of [JSON.stringify(records), JSON.stringify(records, null, '\t'), indented]) {
      assert.ok(hanoi('grade', text).stdout === lines.stdout, text.slice(0, 20));
    }
  });

  it('warns of bad records, and has status 2 only when all are bad', () => {
    const some = hanoi('grade -n 1', `${good}{"answer":"A to C"}\nnonsense\n{"reply":"No."}`);
    assert.equal(some.status, 0);
    assert.equal(
      some.stderr,
      'hanoi: 2 of 4 records are bad; the first begins on line 2\n' +
        'hanoi: the record has no "reply": it has "answer". --reply-key says where the reply is\n',
    );
    assert.equal(hanoi('grade -n 1', '{"answer":"A to C"}').status, 2);
    assert.equal(hanoi('grade -n 1', '{"reply":"No."}').status, 0);
    assert.equal(hanoi('grade -n 1', '').status, 0);
  });

  it('keeps its status when its reader has had enough', () => {
    const statusOf = (records) =>
      shell(`${records} | hanoi grade -n 1 | head -c 1; exit "\${PIPESTATUS[-2]}"`).status;
    const [bad, right] = ['{}', good.trim()].map((line) => `yes '${line}' | head -n 20000`);
    assert.equal(statusOf(right), 0);
    assert.equal(statusOf(bad), 2);
    assert.equal(statusOf(`{ ${bad}; ${right}; }`), 0);
  });

  it('groups by a minimum that does not depend on the reply', () => {
    const puzzle = '--start 13,11,9,7,5,3,1/12,8,4/10,6,2/ --pegs 4 --rules star';
    const right = hanoi(`solve ${puzzle} --format text`).stdout;
    const records = [right, 'A to B', 'No.'].map((reply) => JSON.stringify({ reply })).join('\n');
    const { stdout } = hanoi(`grade ${puzzle} --by minimum --report csv`, records);
    assert.match(stdout, /^minimum.*\n\d*,3,1,.*\n$/);
  });

  it('warns of flags that a puzzle replaced', () => {
    const own = '{"puzzle":{"n":1},"reply":"A to C"}';
    const { status, stderr } = hanoi('grade -n 1 --rules cyclic --strict', good + own);
    assert.equal(stderr, 'hanoi: a record\'s own "puzzle" replaced -n, --rules\n');
    assert.equal(status, 0);
    assert.equal(hanoi('grade --strict', own).stderr, '');
  });

  it("does not take a member of a record's puzzle for a flag", () => {
    const { stderr } = hanoi('grade', '{"puzzle":{"n":-1},"reply":"A to C"}');
    assert.match(stderr, /\nhanoi: in the record's "puzzle": n must be/);
  });

  it('warns of a name in --by that no record has', () => {
    const { stderr } = hanoi('grade -n 1 --by n,modle,id', `${good}{"id":1,"reply":"A to C"}`);
    assert.equal(stderr, 'hanoi: no record has a value for "modle" in --by\n');
  });
});

describe('verify with many files', () => {
  function verify(test, words) {
    const folder = folderForTest(test);
    const files = { right: 'A to C', '=x': 'A to C', short: 'A to B', poem: 'Roses are red' };
    for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
    mkdirSync(`${folder}/folder`);
    return shell(`hanoi verify -n 1 ${words}`, folder);
  }

  it('gives a row for each, and goes on after one that cannot be read', (test) => {
    const { status, stdout, stderr } = verify(test, '--report csv gone folder poem short =x');
    assert.deepEqual(
      linesOf(stdout).map((row) => row.split(',', 2).join()),
      [
        'file,outcome',
        'gone,bad_record',
        'folder,bad_record',
        'poem,no_answer',
        'short,unfinished',
        "'=x,optimal",
      ],
    );
    assert.match(stderr, /^hanoi: cannot read "gone".*\nhanoi: cannot read "folder".*\n$/);
    assert.equal(status, 1);
  });

  it('gives each the verdict that it gets alone', (test) => {
    const alone = (file) => ({ file, ...JSON.parse(verify(test, file).stdout) });
    const rows = linesOf(verify(test, 'right short').stdout).map((line) => JSON.parse(line));
    assert.deepEqual(rows, [alone('right'), alone('short')]);
    assert.equal(
      verify(test, '--report text right short').stdout,
      rows.map(({ file, message }) => `${file}: ${message}\n`).join(''),
    );
  });

  it('has the same columns for one file', (test) => {
    assert.match(verify(test, '--report csv poem').stdout, /^file,outcome,.*\npoem,no_answer,/);
  });

  it('says why on standard error where no file can be judged', () => {
    const { status, stderr } = hanoi('verify /dev/null /dev/null');
    assert.match(stderr, /^hanoi: -n is needed.*\n$/);
    assert.equal(status, 2);
  });

  for (const [words, status] of [
    ['right =x', 0],
    ['right - <<< "A to C"', 0],
    ['right short | true', 1],
    ['right gone', 1],
    ['gone folder', 2],
  ]) {
    it(`${words} has status ${status}`, (test) => assert.equal(verify(test, words).status, status));
  }
});
