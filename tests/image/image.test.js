import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { freePort, stopProcess } from '../support/server.js';
import { BuildahImage } from './buildah.js';
import { DockerImage, hasDockerEngine } from './docker.js';

function listening(child) {
  return new Promise((resolve, reject) => {
    let errors = '';
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`the entry point ended: ${errors}`)));
    child.stderr.on('data', (chunk) => {
      errors += chunk;
      if (errors.includes('listening on')) resolve();
    });
  });
}

describe('the image', () => {
  const image = hasDockerEngine() ? new DockerImage() : new BuildahImage();
  before(() => image.build());
  after(() => image.remove());

  async function start(t) {
    const port = await freePort();
    const child = image.start(port);
    t.after(() => stopProcess(child));
    await listening(child);
    return { port, child, url: `http://127.0.0.1:${port}` };
  }

  it('is under 15 MB', (t) => {
    t.diagnostic(`${image.bytes} bytes`);
    assert.ok(image.bytes < 15e6, `${image.bytes} bytes`);
  });

  it('has a numeric user and group that are not root', () => {
    assert.match(image.config.User, /^[1-9]\d*:[1-9]\d*$/);
  });

  it('listens on all addresses at the port that it exposes, and asks for no volume', () => {
    assert.ok(image.config.Env.includes('HANOI_HOST=::'));
    assert.deepEqual(Object.keys(image.config.ExposedPorts), ['8080/tcp']);
    assert.deepEqual(image.config.Volumes ?? {}, {});
  });

  it('serves solutions and its built-in files with nowhere to write', async (t) => {
    const { url } = await start(t);
    const solution = await fetch(`${url}/solve?n=16`);
    assert.equal(solution.headers.get('content-encoding'), 'gzip');
    assert.equal((await solution.json()).length, 2 ** 16);
    const count = await (await fetch(`${url}/count?n=100`)).json();
    assert.equal(BigInt(count.total), 2n ** 100n - 1n);
    assert.match(await (await fetch(url)).text(), /<html|<!doctype/i);
    assert.match(await (await fetch(`${url}/openapi.yaml`)).text(), /^openapi:/m);
  });

  it('has a health check that passes only where a server answers', async (t) => {
    const [form, ...command] = image.config.Healthcheck.Test;
    assert.equal(form, 'CMD', 'the image has no shell');
    const { port } = await start(t);
    assert.equal(image.execute(command, port), 0);
    assert.equal(image.execute(command, await freePort()), 1);
  });

  it('logs to standard output, and exits with 0 on SIGTERM', async (t) => {
    const { url, child } = await start(t);
    const log = child.stdout.toArray();
    await (await fetch(`${url}/count?n=3`)).text();
    assert.equal(await stopProcess(child), 0);
    assert.match((await log).join(''), /GET \/count\?n=3 status=200/);
  });
});
