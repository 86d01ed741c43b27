// Starts the system's nginx for tests in Node, with all its files in a temporary folder.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, stopProcess } from './server.js';

const START_MILLISECONDS = 30_000;
const TEMPORARY_FOLDERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/**
 * Resolves to `{url, port, folder, errorLog, stop}` once nginx listens. `configure({port, folder})`
 * gives the inside of the `http` block, which must listen on 127.0.0.1 at that port.
 */
export function startNginx(configure) {
  return startNginxWithFile(
    ({ port, folder }) => `
      pid ${folder}/nginx.pid;
      error_log stderr warn;
      events {}
      http {
        access_log off;
        ${TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${folder}/${name};`).join('\n')}
        ${configure({ port, folder })}
      }`,
  );
}

/** The same for a whole nginx.conf, which must keep its process id in `folder`/nginx.pid. */
export async function startNginxWithFile(configure) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-nginx-'));
  writeFileSync(`${folder}/nginx.conf`, configure({ port, folder }));

  // Root's workers would become nobody, who may not enter the folder.
  const directives = process.getuid() === 0 ? 'daemon off; user root;' : 'daemon off;';
  const child = spawn('nginx', ['-p', folder, '-c', `${folder}/nginx.conf`, '-g', directives], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errorLog = '';
  child.stderr.on('data', (chunk) => (errorLog += chunk));
  child.on('error', (error) => (errorLog += error.message));
  const stop = async () => {
    await stopProcess(child);
    rmSync(folder, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_MILLISECONDS;
  while (!isListening(child, folder)) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`nginx did not start: ${errorLog}`);
    }
    await sleep(10);
  }
  return { url: `http://127.0.0.1:${port}`, port, folder, errorLog: () => errorLog, stop };
}

// nginx writes the file once its sockets listen and its signals are handled.
function isListening(child, folder) {
  const file = `${folder}/nginx.pid`;
  return existsSync(file) && Number(readFileSync(file, 'utf8')) === child.pid;
}
