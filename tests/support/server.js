// Starts the real program for tests in Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const program = process.env.HANOI ?? `${root}build/hanoi`;

/** Ends a child by its process id, and resolves to its exit code. */
export async function stopProcess(child, signal = 'SIGTERM') {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}

/**
 * Resolves to `{url, port, metricsPort, child, stop}` once the server listens on a free loopback
 * port. `metricsPort` needs the flag `--metrics-port`.
 */
export function startServer(...flags) {
  return startProgram(program, flags);
}

/** The same for another copy of the program, with options for `spawn`. */
export function startProgram(path, flags, options = {}) {
  const child = spawn(path, ['--port', '0', '--log', 'off', '--drain', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  return new Promise((resolve, reject) => {
    let errors = '';
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`hanoi did not start: ${errors}`)));
    child.stderr.on('data', (chunk) => {
      errors += chunk;
      const [, url, port] = /listening on (\S+:(\d+))\n/.exec(errors) ?? [];
      const metricsPort = Number(/metrics on \S+:(\d+)\n/.exec(errors)?.[1]);
      if (url)
        resolve({ url, port: Number(port), metricsPort, child, stop: () => stopProcess(child) });
    });
  });
}

/** For programs that cannot pick a free loopback port and report it. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
