// The programs in examples/ work, and docs/evaluating.md shows what they do.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { it } from 'node:test';
import { folderForTest } from '../contract/support/fixtures.js';
import { transcriptsOf } from '../contract/support/transcripts.js';
import { program, root } from '../support/server.js';

/** Gives a function that runs a script beside a copy of examples/. */
function shellForTest(test) {
  const cwd = folderForTest(test);
  cpSync(`${root}examples`, `${cwd}/examples`, { recursive: true });
  // The system's Python comes first, since that is where `make setup` puts matplotlib.
  const env = { PATH: `${dirname(program)}:/usr/bin:${process.env.PATH}`, MPLCONFIGDIR: cwd };
  const run = (script, input) =>
    spawnSync('sh', ['-c', script], { cwd, env, input, encoding: 'utf8' });
  return Object.assign(run, { cwd });
}

/** The heights of a plot's curves, from 0 to 1, which do not depend on its layout. */
function curvesOf(file) {
  const paths = readFileSync(file, 'utf8').matchAll(/d="([^"]*)" clip-path[^>]*stroke-width: 1.5/g);
  const heights = [...paths].map(([, path]) => path.match(/[\d.]+(?= *\n)/g).map(Number));
  const [top, bottom] = [Math.min(...heights.flat()), Math.max(...heights.flat())];
  return heights.map((curve) => curve.map((y) => ((bottom - y) / (bottom - top)).toFixed(3)));
}

it('docs/evaluating.md is true, and so is its plot', (test) => {
  const shell = shellForTest(test);
  const page = readFileSync(`${root}docs/evaluating.md`, 'utf8');
  for (const { command, output } of transcriptsOf(page)) {
    const { status, stdout, stderr } = shell(command);
    assert.equal(status, 0, command + stderr);
    assert.equal(stdout, output);
  }
  const curves = curvesOf(`${shell.cwd}/accuracy.svg`);
  assert.deepEqual(
    curves.map((curve) => curve.length),
    [6, 6],
  );
  assert.deepEqual(curvesOf(`${root}docs/accuracy.svg`), curves);
});

it('the reward ranks answers, as text or as messages', (test) => {
  const shell = shellForTest(test);
  const rewardsOf = (completions, puzzle) =>
    shell(
      'cd examples; python3 -c "import json, sys, reward; ' +
        'print(reward.hanoi_reward(**json.load(sys.stdin)))"',
      JSON.stringify({ completions, puzzle: completions.map(() => puzzle), prompts: [] }),
    );
  const { puzzle, prompt } = JSON.parse(shell('hanoi puzzle -n 2 --names A,B,C').stdout);
  const right = shell('examples/stand_in.py 0', prompt).stdout;
  const cases = [
    [right, 1],
    [[{ role: 'assistant', content: right }], 1],
    ['<answer>A to C\nC to B\nA to C\nB to C</answer>', 0.875],
    ['<answer>A to B\nA to C</answer>', 0.25 * (2 / 3)],
    ['<answer>A to B\nA to C\nB to C\nIt needs 8 steps!</answer>', 0],
    ['Let me try A to B, A to C, B to C. Wait,', 0],
    ['<answer>A to B\nA to C\nB to C', 0],
    ['I give up', 0],
  ];
  const { stdout, stderr } = rewardsOf(
    cases.map(([completion]) => completion),
    puzzle,
  );
  assert.equal(stderr, '');
  assert.deepEqual(
    JSON.parse(stdout),
    cases.map(([, reward]) => reward),
  );
  assert.notEqual(rewardsOf([right], { n: -1 }).status, 0);
});

it('a game is won by a model that never slips, and lost by one that never moves', (test) => {
  const shell = shellForTest(test);
  const won = shell("examples/game.py 3 'examples/stand_in.py 0'");
  assert.match(won.stdout, /\n7: \[\[\], \[\], \[3, 2, 1\]\], 0 to go\n$/);
  assert.equal(won.status, 0);
  const lost = shell("examples/game.py 1 'examples/stand_in.py 1'");
  assert.deepEqual([lost.status, lost.stderr], [1, '']);
});

/** Runs class.sh on these programs, and gives its rows as objects under their files' names. */
function markClass(test, programs, words) {
  const shell = shellForTest(test);
  mkdirSync(`${shell.cwd}/class`);
  for (const [name, text] of Object.entries(programs)) {
    const script = text.startsWith('#!') ? text : `#!/bin/sh\n${text}`;
    writeFileSync(`${shell.cwd}/class/${name}`, `${script}\n`, { mode: 0o755 });
  }
  const toJson = 'import csv, json, sys; print(json.dumps(list(csv.DictReader(sys.stdin))))';
  const { status, stderr } = shell(`SECONDS_EACH=2 examples/class.sh class ${words} > marks.csv`);
  const rows = JSON.parse(shell(`python3 -c '${toJson}' < marks.csv`).stdout);
  return { status, stderr, rows: Object.fromEntries(rows.map((row) => [row.file, row])) };
}

it('a class is marked though programs hang, crash, cheat or have odd names', (test) => {
  const cases = {
    '-a b': ['echo A to C', 'optimal', '0', /^Solved/],
    asks: ['printf "Disks: "; read n; echo "Move disk $n from A to C"', 'optimal', '0', /^Solved/],
    cheats: [`echo '{"to":0,"moves":[]}'`, 'bad_record', '0', /would change the puzzle/],
    crashes: ['kill -SEGV $$', 'unfinished', '139', /crashed, with signal SEGV/],
    fails: ['exit 3', 'unfinished', '3', /failed, with status 3\.$/],
    hangs: ['echo A to B; sleep 99', 'unfinished', 'timeout', /did not end within 2 s/],
    late: ['echo A to C; exit 1', 'optimal', '1', /^Solved/],
    syntax: ['#!/usr/bin/env python3\nprint("A, to" C)', 'unfinished', '1', /SyntaxError/],
    wrong: ['echo B to C; exit 1', 'illegal', '1', /no disk on B/],
  };
  const programs = Object.entries(cases).map(([name, [script]]) => [name, script]);
  const { status, rows } = markClass(test, Object.fromEntries(programs), '1');
  assert.equal(status, 0);
  for (const [name, [, outcome, exit, message]] of Object.entries(cases)) {
    const row = rows[name.replace(/^-/, "'-")];
    assert.deepEqual([name, row.outcome, row.exit], [name, outcome, exit]);
    assert.match(row.message, message);
  }
});

it("class.sh passes hanoi's flags on, and stops at a wrong one", (test) => {
  const programs = { a: 'echo red to blue; echo It needs 2 steps!' };
  const outcomeWith = (flags) => markClass(test, programs, `1 ${flags}`).rows.a.outcome;
  assert.equal(outcomeWith('--names red,white,blue --strict'), 'doubtful');
  assert.equal(outcomeWith('--strict=false --names red,white,blue'), 'optimal');
  const { status, stderr } = markClass(test, programs, '1 --nmaes a,b,c');
  assert.equal(status, 2);
  assert.match(stderr, /the nearest is "--names"/);
});
