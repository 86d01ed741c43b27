// Nothing here needs an engine: the file is validated, not run.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, it } from 'node:test';
import { parse } from 'yaml';
import { root } from '../support/server.js';
import { shippedNginxFile } from './support/proxies.js';
import { assertUnderstood, imagePort, mostMemory, valueOf } from './support/settings.js';

const file = `${root}deploy/compose.yaml`;
const { services } = parse(readFileSync(file, 'utf8'), { merge: true });
const { hanoi, proxy } = services;

const compose = [['docker', 'compose'], ['docker-compose']].find(
  ([command, ...args]) => spawnSync(command, [...args, 'version']).status === 0,
);

const numberIn = (text, pattern) => Number(pattern.exec(text)[1]);

describe('compose.yaml', () => {
  it('is valid to Compose', { skip: !compose && 'Compose is not installed' }, () => {
    const [command, ...args] = [...compose, '--file', file, 'config', '--quiet'];
    const { status, stderr } = spawnSync(command, args, { encoding: 'utf8' });
    assert.equal(status, 0, stderr);
  });

  it('builds two replicas that only the proxy can reach', () => {
    assert.ok(existsSync(resolve(root, 'deploy', hanoi.build, 'Dockerfile')));
    assert.equal(hanoi.deploy.replicas, 2);
    assert.equal(hanoi.ports, undefined);
  });

  it('sets only what the program understands', () => assertUnderstood(hanoi.environment));

  it('gives the proxy the shipped configuration, whose addresses fit', () => {
    const [source, target] = proxy.volumes[0].split(':');
    assert.equal(readFileSync(resolve(root, 'deploy', source), 'utf8'), shippedNginxFile);
    assert.equal(target, '/etc/nginx/nginx.conf');
    assert.equal(numberIn(shippedNginxFile, /server hanoi:(\d+)/), imagePort);
    assert.equal(valueOf('PORT', hanoi.environment), imagePort);
    assert.equal(numberIn(shippedNginxFile, /listen (\d+)/), numberIn(proxy.ports[0], /:(\d+)$/));
    assert.equal(proxy.depends_on.hanoi.condition, 'service_healthy');
  });

  it('has metrics on a port that the proxy does not pass on', () => {
    const port = valueOf('HANOI_METRICS_PORT', hanoi.environment);
    assert.ok(port > 0);
    assert.doesNotMatch(shippedNginxFile, new RegExp(`:${port}\\b`));
  });

  it('has the proxy drop an idle connection before the replica does', () => {
    const idleSeconds = numberIn(shippedNginxFile, /keepalive_timeout (\d+)s/);
    assert.ok(idleSeconds < valueOf('HANOI_TIMEOUT', hanoi.environment));
  });

  it('confines both services, and leaves nginx the one folder that it writes', () => {
    for (const service of Object.values(services)) {
      assert.equal(service.read_only, true);
      assert.deepEqual(service.cap_drop, ['ALL']);
    }
    const written = [...shippedNginxFile.matchAll(/(?:pid|_temp_path) (\/\w+)\//g)];
    assert.deepEqual([...new Set(written.map(([, folder]) => folder))], proxy.tmpfs);
  });

  it('waits longer than the drain', () => {
    const graceSeconds = numberIn(hanoi.stop_grace_period, /^(\d+)s$/);
    assert.ok(graceSeconds > valueOf('HANOI_DRAIN', hanoi.environment));
  });

  it('allows the memory that a full server holds', () => {
    const mebibytes = numberIn(hanoi.deploy.resources.limits.memory, /^(\d+)M$/);
    assert.ok(mebibytes * 2 ** 20 > mostMemory(hanoi.environment));
  });
});
