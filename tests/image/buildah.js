// Builds and runs the image with no engine and no registry: the base comes from debootstrap, and
// chroot stands in for the container.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../support/server.js';
import { run } from './run.js';

const SUITE = 'bookworm';

// Where apt names none, debootstrap has a default.
function debianMirror() {
  const format = ['--format', '$(RELEASE) $(REPO_URI)'];
  const targets = run('apt-get', ['indextargets', '--no-release-info', ...format]);
  return new RegExp(`^${SUITE} (https?://\\S+/debian)/?$`, 'm').exec(targets)?.slice(1) ?? [];
}

// debootstrap and the build's own apt read these from the environment.
function aptProxies() {
  const proxies = run('apt-config', ['dump']).matchAll(/^Acquire::(https?)::Proxy "(http.+)";$/gim);
  return Object.fromEntries([...proxies].map(([, scheme, url]) => [`${scheme}_proxy`, url]));
}

export class BuildahImage {
  #folder = mkdtempSync(join(tmpdir(), 'hanoi-image-'));
  #env = {
    ...aptProxies(),
    BUILDAH_ISOLATION: 'chroot',
    CONTAINERS_STORAGE_CONF: `${this.#folder}/storage.conf`,
    IMAGE: 'hanoi',
    TMPDIR: this.#folder,
  };
  #files;

  #buildah(...args) {
    return run('buildah', args, this.#env);
  }

  #makeStore() {
    const lines = [
      '[storage]',
      'driver = "vfs"',
      `graphroot = "${this.#folder}/store"`,
      `runroot = "${this.#folder}/run"`,
    ];
    writeFileSync(this.#env.CONTAINERS_STORAGE_CONF, lines.join('\n'));
  }

  #makeBase() {
    const files = `${this.#folder}/base`;
    run('debootstrap', ['--variant=minbase', SUITE, files, ...debianMirror()], this.#env);
    const container = this.#buildah('from', 'scratch');
    this.#buildah('add', container, files, '/');
    this.#buildah('commit', '--rm', container, `debian:${SUITE}-slim`);
  }

  build() {
    assert.equal(process.getuid(), 0, 'with no Docker engine, building the image needs root');
    this.#makeStore();
    this.#makeBase();
    run(`${root}scripts/image.sh`, ['--pull-never'], this.#env);
    this.config = JSON.parse(this.#buildah('inspect', '--type', 'image', 'hanoi')).Docker.config;
    this.#files = this.#buildah('mount', this.#buildah('from', '--pull-never', 'hanoi'));
    this.bytes = parseInt(run('du', ['--summarize', '--bytes', this.#files]));
  }

  // The network is the host's, so the server must keep to loopback.
  #inside(command, port) {
    const env = [...this.config.Env, 'HANOI_HOST=127.0.0.1', `PORT=${port}`];
    const chroot = run('sh', ['-c', 'command -v chroot']);
    return ['-i', ...env, chroot, `--userspec=${this.config.User}`, this.#files, ...command];
  }

  /** Starts the entry point, with nowhere to write. */
  start(port) {
    const writable = ['(', '!', '-user', 'root', '-o', '-perm', '/go+w', ')'];
    assert.equal(run('find', [this.#files, ...writable]), '', 'only root may write in the image');
    return spawn(
      'env',
      this.#inside([...this.config.Entrypoint, ...(this.config.Cmd ?? [])], port),
    );
  }

  /** Runs a command beside the entry point, and returns its exit status. */
  execute(command, port) {
    return spawnSync('env', this.#inside(command, port)).status;
  }

  remove() {
    // Not rmSync: an interrupted debootstrap may have left the host's /proc or /dev mounted.
    run('rm', ['-rf', '--one-file-system', this.#folder]);
  }
}
