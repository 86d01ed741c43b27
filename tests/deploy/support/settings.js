// What the program says of its own settings, to hold the files in deploy/ and the docs against.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { freePort, program, root } from '../../support/server.js';

const SPARE_CONNECTIONS = 3072;
// libmicrohttpd's buffer, and the part of a request that --max-memory does not count.
const UNCOUNTED_BYTES_PER_CONNECTION = (48 + 32) * 1024;

const help = execFileSync(program, ['--help'], { encoding: 'utf8' });

/** Each is `{flag, variable, fallback}`. */
export const settings = [
  ...help.matchAll(/(?<flag>--[a-z-]+) .*\n +\((?<variable>\w+); default: (?<fallback>.*)\)/g),
].map((match) => match.groups);

export const imagePort = Number(
  /^EXPOSE (\d+)$/m.exec(readFileSync(`${root}Dockerfile`, 'utf8'))[1],
);

/** The number that a setting has, given these variables. */
export function valueOf(variable, env = {}) {
  return Number(env[variable] ?? settings.find((each) => each.variable === variable).fallback);
}

/** What a server with every connection in use and its budget spent may hold. */
export function mostMemory(env) {
  const connections = valueOf('HANOI_MAX_STREAMS', env) + SPARE_CONNECTIONS;
  return valueOf('HANOI_MAX_MEMORY', env) + connections * UNCOUNTED_BYTES_PER_CONNECTION;
}

export async function assertUnderstood(env) {
  const known = settings.map((setting) => setting.variable);
  for (const [variable, value] of Object.entries(env)) {
    assert.ok(known.includes(variable), `the program does not read ${variable}`);
    assert.equal(typeof value, 'string', variable);
  }
  // The health check reads every setting first, and a bad one would end it with another line.
  const flags = ['--health-check', '--host', '127.0.0.1', '--port', await freePort()];
  assert.match(spawnSync(program, flags, { env, encoding: 'utf8' }).stderr, /no healthy server/);
}
