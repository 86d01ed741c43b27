import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import generateTypes, { astToString } from 'openapi-typescript';
import ts from 'typescript';
import { documentText } from './support/document.js';
import { folderForTest, serverForTest } from './support/fixtures.js';

/** Writes JavaScript beside the source, and returns the compiler's complaints. */
function compile(file) {
  const program = ts.createProgram([file], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipDefaultLibCheck: true,
  });
  program.emit();
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
}

test('a TypeScript client compiles against generated types, and runs', async (t) => {
  const folder = folderForTest(t);
  writeFileSync(`${folder}/package.json`, '{"type":"module"}');
  writeFileSync(`${folder}/hanoi.ts`, astToString(await generateTypes(documentText)));
  copyFileSync(new URL('support/client.ts', import.meta.url), `${folder}/client.ts`);
  assert.equal(compile(`${folder}/client.ts`), '');

  const { tour } = await import(pathToFileURL(`${folder}/client.js`));
  const { url } = await serverForTest(t);
  assert.deepEqual(await tour(url), {
    disks: [1, 2, 1, 3, 1, 2, 1],
    total: 2n ** 64n - 1n,
    nextDisk: 3,
    bestPeg: 'right',
    optimal: true,
    reason: 'empty_peg',
    remaining: 5,
    meanScore: 0.5,
    refusal: 'invalid_parameter',
  });
});
