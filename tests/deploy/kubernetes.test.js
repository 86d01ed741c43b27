// Nothing here needs a cluster: the manifests are held against each other and the real program.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parse } from 'yaml';
import { root, startServer } from '../support/server.js';
import { ask } from './support/client.js';
import { assertUnderstood, imagePort, mostMemory, valueOf } from './support/settings.js';

const folder = `${root}deploy/kubernetes`;
const load = (name) => parse(readFileSync(`${folder}/${name}`, 'utf8'));
const kustomization = load('kustomization.yaml');
const manifests = kustomization.resources.map(load);
const ofKind = (kind) => manifests.find((manifest) => manifest.kind === kind);

const deployment = ofKind('Deployment');
const { metadata, spec: pod } = deployment.spec.template;
const [container] = pod.containers;
const env = Object.fromEntries(container.env.map(({ name, value }) => [name, value]));
const portNamed = (name) => container.ports.find((port) => port.name === name)?.containerPort;

describe('the Kubernetes manifests', () => {
  it('are all in the kustomization, which names their image', () => {
    const listed = [...kustomization.resources, 'kustomization.yaml'];
    assert.deepEqual(listed.sort(), readdirSync(folder).sort());
    assert.equal(kustomization.images[0].name, container.image);
  });

  it('all select the same pods', () => {
    const selectors = [
      deployment.spec.selector.matchLabels,
      pod.topologySpreadConstraints[0].labelSelector.matchLabels,
      ofKind('Service').spec.selector,
      ofKind('PodDisruptionBudget').spec.selector.matchLabels,
    ];
    for (const selector of selectors) assert.deepEqual(selector, metadata.labels);
  });

  it('set only what the program understands', () => assertUnderstood(env));

  it('all use the port that the image listens on', () => {
    const ports = [
      valueOf('PORT', env),
      portNamed(ofKind('Service').spec.ports[0].targetPort),
      portNamed(container.readinessProbe.httpGet.port),
      portNamed(container.livenessProbe.httpGet.port),
    ];
    for (const port of ports) assert.equal(port, imagePort);
  });

  it('have metrics scraped from a port that the Service leaves out', () => {
    const port = valueOf('HANOI_METRICS_PORT', env);
    assert.equal(portNamed('metrics'), port);
    assert.equal(Number(metadata.annotations['prometheus.io/port']), port);
    const published = ofKind('Service').spec.ports.map(({ targetPort }) => portNamed(targetPort));
    assert.deepEqual(published, [imagePort]);
    assert.notEqual(port, imagePort);
  });

  for (const flags of [[], ['--base-path', '/hanoi']]) {
    it(`probe and scrape routes that answer, ${flags.length ? 'with' : 'without'} --base-path`, async (t) => {
      const server = await startServer('--metrics-port', '0', ...flags);
      t.after(() => server.stop());
      for (const { httpGet } of [container.readinessProbe, container.livenessProbe])
        assert.equal((await ask(server, httpGet.path)).status, 200, httpGet.path);
      const scraped = await ask(
        { port: server.metricsPort },
        metadata.annotations['prometheus.io/path'],
      );
      assert.equal(scraped.status, 200);
    });
  }

  it('pause with no shell, and wait longer than the pause and the drain', () => {
    const pause = container.lifecycle.preStop.sleep.seconds;
    assert.ok(pause > 0);
    assert.ok(pod.terminationGracePeriodSeconds > pause + valueOf('HANOI_DRAIN', env));
  });

  it('do not take a replica that is only overloaded for dead', () => {
    assert.ok(container.livenessProbe.timeoutSeconds > valueOf('HANOI_TIMEOUT', env) / 3);
  });

  it('allow the memory that a full server holds', () => {
    const [, mebibytes] = /^(\d+)Mi$/.exec(container.resources.limits.memory);
    assert.ok(mebibytes * 2 ** 20 > mostMemory(env));
  });

  it('meet the restricted pod standard, with a read-only root', () => {
    assert.deepEqual(
      { ...pod.securityContext, ...container.securityContext },
      {
        runAsNonRoot: true,
        seccompProfile: { type: 'RuntimeDefault' },
        readOnlyRootFilesystem: true,
        allowPrivilegeEscalation: false,
        capabilities: { drop: ['ALL'] },
      },
    );
  });

  it('leave the count of replicas, at least two, to the autoscaler', () => {
    const { scaleTargetRef, minReplicas, metrics } = ofKind('HorizontalPodAutoscaler').spec;
    const { apiVersion, kind } = deployment;
    assert.deepEqual(scaleTargetRef, { apiVersion, kind, name: deployment.metadata.name });
    assert.equal(deployment.spec.replicas, undefined);
    assert.ok(minReplicas >= 2);
    // Utilization is a share of the request.
    assert.ok(container.resources.requests[metrics[0].resource.name]);
  });
});
