// Starts the system's HAProxy.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, stopProcess } from '../../support/server.js';
import { waitUntil } from './wait.js';

async function accepts(port) {
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Resolves to `{port, stop}`. `configure({port})` gives the configuration. */
export async function startHaproxy(configure) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-haproxy-'));
  writeFileSync(`${folder}/haproxy.cfg`, `${configure({ port })}\n`);
  const child = spawn('haproxy', ['-db', '-f', `${folder}/haproxy.cfg`], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  child.on('error', (error) => (errors += error.message));
  const stop = async () => {
    await stopProcess(child);
    rmSync(folder, { recursive: true, force: true });
  };

  try {
    await waitUntil('HAProxy listens', () => {
      if (child.exitCode !== null) throw new Error(`HAProxy did not start: ${errors}`);
      return accepts(port);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { port, stop };
}
