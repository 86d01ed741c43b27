// Things that a suite or a test borrows, and that are cleared away after it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { startServer } from '../../support/server.js';

/** Call it inside `describe`: Node 18 runs no top-level `after` while a child is alive. */
export function serverForSuite(...flags) {
  const server = {};
  before(async () => Object.assign(server, await startServer(...flags)));
  after(() => server.stop());
  return server;
}

export async function serverForTest(test, ...flags) {
  const server = await startServer(...flags);
  test.after(() => server.stop());
  return server;
}

export function folderForTest(test) {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-contract-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
