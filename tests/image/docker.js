// Builds and runs the image with a Docker engine.
import { spawn, spawnSync } from 'node:child_process';
import { root } from '../support/server.js';
import { run } from './run.js';

export const hasDockerEngine = () => spawnSync('docker', ['info']).status === 0;

export class DockerImage {
  #name = `hanoi-test-${process.pid}`;

  build() {
    run(`${root}scripts/image.sh`, [], { IMAGE: this.#name });
    const [{ Config, Size }] = JSON.parse(run('docker', ['image', 'inspect', this.#name]));
    this.config = Config;
    this.bytes = Size;
  }

  /** Starts the entry point, with nowhere to write. The client passes signals on. */
  start(port) {
    const confined = ['--read-only', '--cap-drop', 'ALL', '--security-opt', 'no-new-privileges'];
    const network = ['--env', `PORT=${port}`, '--publish', `127.0.0.1:${port}:${port}`];
    const flags = ['--rm', '--name', this.#name, ...confined, ...network];
    return spawn('docker', ['run', ...flags, this.#name]);
  }

  /** Runs a command beside the entry point, and returns its exit status. */
  execute(command, port) {
    return spawnSync('docker', ['exec', '--env', `PORT=${port}`, this.#name, ...command]).status;
  }

  remove() {
    spawnSync('docker', ['container', 'rm', '--force', this.#name]);
    spawnSync('docker', ['image', 'rm', this.#name]);
  }
}
