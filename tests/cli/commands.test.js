// The commands: the routes' bytes, with statuses and messages for a shell.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ask } from '../contract/support/ask.js';
import { folderForTest, serverForSuite } from '../contract/support/fixtures.js';
import { root } from '../support/server.js';
import { hanoi, shell } from './support.js';

const RECORDS = '{"id":7,"reply":"A to C"}\n\n{\r\n "moves":[[0,1]]\r\n}';

const SAME_BYTES = [
  ['solve -n 12 --rules=adjacent --format text', 'GET /solve?n=12&rules=adjacent&format=text'],
  ['solve -n64 --offset 99 --limit 5', 'GET /solve?n=64&offset=99&limit=5'],
  ['solve -n 3 --format svg', 'GET /solve?n=3&format=svg'],
  ['count --start 4,1/3/2/ --pegs 4', 'GET /count?start=4,1/3/2/&pegs=4'],
  ['state -n 3 --step 2 --method stack', 'GET /state?n=3&step=2&method=stack'],
  ['state -n 3 --format svg', 'GET /state?n=3&format=svg'],
  ['hint -n 3 --names 左,中,右', `GET /hint?n=3&names=${encodeURI('左,中,右')}`],
  ['generate -n 6 --count 100 --format ndjson', 'GET /generate?n=6&count=100&format=ndjson'],
  ['puzzle --start 3/2,1/', 'GET /puzzle?start=3/2,1/'],
  ['verify -n 1', 'POST /verify?n=1', 'Move disk 1 from A to C'],
  ['verify -', 'POST /verify', '{"n":1,"moves":[[0,2]]}'],
  ['verify -n 1 --report text', 'POST /verify?n=1&report=text', 'A to C'],
  ['verify -n 1 --report csv', 'POST /verify?n=1&report=csv', 'A to C'],
  ['verify -n 1 --answer-tag x', 'POST /verify?n=1&answer_tag=x', '<x>A to C</x> C to B'],
  ['grade -n 1 --answer-tag x', 'POST /grade?n=1&answer_tag=x', RECORDS],
  ['grade --puzzle-key id', 'POST /grade?puzzle_key=id', '{"id":1,"reply":"A to C"}'],
  ['grade -n 1', 'POST /grade?n=1', RECORDS],
  ['grade -n 1 --report csv', 'POST /grade?n=1&report=csv', RECORDS],
  ['grade -n 1 --by id --report text', 'POST /grade?n=1&by=id&report=text', RECORDS],
];

const REFUSALS = {
  solve: '-n is needed: the number of disks, from 0 to 1000, as in hanoi solve -n 3',
  'solve 3': '"3" needs a flag before it',
  'solve -n 3 --rule x':
    'hanoi solve has no flag "--rule"; the nearest is "--rules". It takes -n, --rules',
  'solve -n 3 --seed 1': 'but hanoi generate has',
  'state -n 3 --format png': 'hanoi state does not take --format "png"',
  'solve -n 3 --rules': '--rules needs a value',
  'solve -n 3 --rules n=1': '--rules must be classic, adjacent, cyclic or star, not "n=1"',
  'solve -n 20 --format svg': 'with --limit and --offset',
  'count -n 4 --start 3/2,1/': '-n gives 4 disks, but --start gives 3',
  'count --start 3/2,1//': 'add --pegs 4',
  'count -n 3 --pegs 4 --rules cyclic --max-states 9': '--method approximate',
  'count -n 15 --pegs 4 --rules cyclic': '--max-states',
  'count -n 3 --max-states x': '--max-states must be a whole number',
  'verify -n 3 --disknames a': 'the nearest is "--disk-names"',
  'grade --pass_at 0': '--pass-at must be',
  'solve -n 3 --rules `n`': 'not "`n`"',
  'verify -n 3 no-such-file': 'cannot read "no-such-file": No such file',
  'verify -n x a b': '-n must be',
  'grade a b': 'reads one file',
  'grade /': 'Is a directory',
  slove: 'there is no command "slove"',
};

describe('commands', () => {
  const server = serverForSuite();

  for (const [words, line, body = ''] of SAME_BYTES) {
    it(`${words} writes the body of ${line}`, async () => {
      const { status, stdout, stderr } = hanoi(words, body);
      assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
      assert.equal(stdout, (await ask(server, `${line} ${body}`)).body);
    });
  }

  for (const [words, part] of Object.entries(REFUSALS)) {
    it(`${words} is refused in one line`, () => {
      const { status, stdout, stderr } = hanoi(words);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
      assert.ok(stderr.includes(part), stderr);
      assert.match(stderr, /^hanoi.*\n$/);
    });
  }

  it('verify has status 1 for moves that do not solve, and 2 for none', () => {
    assert.equal(hanoi('verify -n 2', 'A to B').status, 1);
    assert.equal(hanoi('verify -n 2', 'A to B\nA to B').status, 1);
    assert.equal(hanoi('verify -n 2', 'I give up').status, 2);
  });

  it('verify keeps its status when its reader has had enough', () => {
    const verify = (n) =>
      shell(`hanoi solve -n 15 | hanoi verify -n ${n} --trace 99999 | head -c 1`);
    assert.deepEqual([verify(15).status, verify(16).status], [0, 1]);
  });

  it('takes --strict with a value or with none', () => {
    for (const flags of [
      '--strict',
      '--strict -',
      '--strict true',
      '--strict=0',
      '--strict false -',
    ]) {
      assert.equal(hanoi(`verify -n 1 ${flags}`, 'A to C').status, 0, flags);
    }
  });

  it('fails a doubt by default, and a reply that lacks its answer tags', () => {
    const doubted = 'A to C\nIt needs 2 steps!';
    assert.equal(hanoi('verify -n 1', doubted).status, 1);
    assert.equal(hanoi('verify -n 1 --strict=false', doubted).status, 0);
    assert.match(hanoi('verify -n 1 --report csv', doubted).stdout, /\ndoubtful,.*counts 2 moves/);
    assert.equal(hanoi('verify -n 1 --answer-tag answer', 'A to C').status, 2);
  });

  it('does not speak of a server', () => {
    const lacksMemory = shell('ulimit -v 100000; hanoi verify -n 3 < /dev/zero');
    assert.equal(lacksMemory.stderr, 'hanoi: this needs more memory than is free\n');
    assert.doesNotMatch(hanoi('verify -n 3', 'a poem').stderr, /curl|server|body/);
    assert.doesNotMatch(hanoi('grade -n 3', '{"reply":"a poem"}').stdout, /curl|server/);
  });

  it('searches 18 disks, or says that memory is lacking', () => {
    const count =
      'hanoi count --max-states 1099511627776 --pegs 4 ' +
      '--start 18,17,10,8,7,1/5/16,15,13,11,9,2/14,12,6,4,3 ' +
      '--goal 15,10,1/17,16,13,12,8,7,4,3,2/18,14,11/9,6,5';
    assert.equal(JSON.parse(shell(count).stdout).total, 129);
    const { status, stderr } = shell(`ulimit -v 150000; ${count}`);
    assert.deepEqual([status, stderr], [2, 'hanoi: this needs more memory than is free\n']);
  });

  // Under cyclic rules each record makes a table, and together they fill the memory.
  it('grades many goals in little memory, and drops its tables for a long record', (test) => {
    let seed = 1;
    const position = () => {
      const pegs = [[], [], [], []];
      for (let disk = 12; disk >= 1; disk--) {
        seed = (seed * 48271) % 2147483647;
        pegs[seed % 4].push(disk);
      }
      return pegs;
    };
    const records = Array.from({ length: 100 }, (_, i) => ({
      puzzle: { start: position(), goal: position(), rules: i < 70 ? 'classic' : 'cyclic' },
      moves: [[0, 1]],
    }));
    records.push({ puzzle: { n: 3 }, reply: 'A to C\nC to A\n'.repeat(800_000) });
    const folder = folderForTest(test);
    writeFileSync(`${folder}/records.json`, JSON.stringify(records));
    const { status, stdout } = shell('ulimit -v 131072; hanoi grade records.json', folder);
    const lines = stdout.trimEnd().split('\n');
    assert.deepEqual([status, lines.filter((line) => JSON.parse(line).minimum).length], [0, 101]);
  });

  it('takes 2^32 + 1 states as a limit like any other', () => {
    assert.match(hanoi('hint -n 30 --pegs 4 --max-states 4294967297').stderr, /works is 16/);
  });

  it('has no cap on moves, and ends quietly with its reader', () => {
    const { status, stdout, stderr } = shell('hanoi solve -n 64 --format text | head -n 1');
    assert.deepEqual([status, stdout, stderr], [0, 'Move 1 from left to mid\n', '']);
  });

  it('has no cap on a body', () => {
    const { status, stdout } = shell('hanoi solve -n 21 | hanoi verify -n 21');
    assert.equal(status, 0);
    assert.equal(JSON.parse(stdout).count, 2 ** 21 - 1);
  });

  it('grade answers a line before it reads the next', () => {
    const script = `coproc { hanoi grade -n 1; }; echo '{"reply":"A to C"}' >&"\${COPROC[1]}"; head -n 1 <&"\${COPROC[0]}"`;
    assert.equal(JSON.parse(shell(script).stdout).solved, true);
  });

  it('says when its output is lost', () => {
    for (const words of ['count -n 3', '--help', 'help', '--version', 'solve --help']) {
      const { status, stderr } = shell(`hanoi ${words} > /dev/full`);
      assert.equal(status, 2, words);
      assert.match(stderr, /No space left/);
    }
  });

  it('shows progress only on a terminal', () => {
    const endless = 'timeout 2.5 hanoi solve -n 64 > /dev/null';
    assert.match(shell(`script -qc '${endless}' /dev/null`).stdout, /hanoi: \d+ moves in 1 s/);
    assert.equal(shell(endless).stderr, '');
  });
});

describe('help', () => {
  const manual = readFileSync(`${root}docs/hanoi.1`, 'utf8').replaceAll('\\-', '-');
  const commands = hanoi('--help')
    .stdout.match(/(?<=^ {2})[a-z]+/gm)
    .filter((word) => word !== 'serve');

  it('lists a command for each puzzle route', () => {
    assert.deepEqual(commands.sort(), [
      'count',
      'generate',
      'grade',
      'hint',
      'puzzle',
      'solve',
      'state',
      'verify',
    ]);
  });

  for (const command of commands) {
    const { stdout: help } = hanoi(`${command} --help`);

    it(`the example of ${command} works`, (test) => {
      const folder = folderForTest(test);
      writeFileSync(`${folder}/moves.txt`, hanoi('solve -n 3').stdout);
      writeFileSync(`${folder}/replies.jsonl`, '{"puzzle":{"n":1},"reply":"A to C"}\n');
      const { status, stdout } = shell(`${/^Example: (.*)/m.exec(help)[1]} | head -c 99`, folder);
      assert.equal(status, 0);
      assert.notEqual(stdout, '');
    });

    it(`help ${command} is its --help`, () => assert.equal(hanoi(`help ${command}`).stdout, help));

    it(`the man page has ${command} and its flags`, () => {
      for (const word of [`.B ${command}\n`, ...help.match(/(?<=^ {2})-\S+/gm)]) {
        assert.ok(manual.includes(word), word);
      }
    });
  }
});
