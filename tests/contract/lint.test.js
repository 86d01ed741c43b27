import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../support/server.js';

test('Redocly finds no error and no warning in openapi.yaml', () => {
  const { status, stdout, stderr } = spawnSync(
    `${root}node_modules/.bin/redocly`,
    ['lint', 'openapi.yaml', '--format', 'json'],
    {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    },
  );
  assert.equal(status, 0, stdout + stderr);
  assert.deepEqual(JSON.parse(stdout).problems, []);
});
