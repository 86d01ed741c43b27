// The proxies under test. Each takes the servers that stand behind it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { startNginx, startNginxWithFile } from '../../support/nginx.js';
import { root, startServer } from '../../support/server.js';
import { startHaproxy } from './haproxy.js';

export const shippedNginxFile = readFileSync(`${root}deploy/nginx.conf`, 'utf8');

function substitute(text, pattern, replacement) {
  assert.match(text, pattern);
  return text.replace(pattern, replacement);
}

const manual = readFileSync(`${root}docs/deployment.md`, 'utf8');

/** The nginx snippet of docs/deployment.md that has this text, just as it is printed. */
export function manualsSnippet(text) {
  const snippets = manual.match(/(?<=^```nginx\n)[^`]*/gm).filter((each) => each.includes(text));
  assert.equal(snippets.length, 1, text);
  return snippets[0];
}

/** deploy/nginx.conf, with only its addresses and paths changed, and these additions. */
export function shippedNginx(servers, { inHttp = '', inServer = '' } = {}) {
  return startNginxWithFile(({ port, folder }) => {
    const replicas = servers.map((server) => `server 127.0.0.1:${server.port}$1`).join('\n');
    let file = substitute(shippedNginxFile, /^ *server \{$/m, (line) =>
      [inHttp, line, inServer].join('\n'),
    );
    file = substitute(file, / \/tmp\//g, ` ${folder}/`);
    file = substitute(file, /listen 8080;/, `listen 127.0.0.1:${port};`);
    return substitute(file, /server hanoi:8080(.*;)/, replicas);
  });
}

/** The manual's additions to it for a cache. */
export const cacheRecipe = {
  inHttp: manualsSnippet('proxy_cache_path'),
  inServer: manualsSnippet('location /solve'),
};

/** nginx with its defaults, which buffer and speak HTTP/1.0, but for the directives in `extra`. */
export function stockNginx(servers, { strip, extra = '' } = {}) {
  return startNginx(
    ({ port, folder }) => `
      proxy_cache_path ${folder}/cache keys_zone=answers:1m;
      upstream hanoi {
        ${servers.map((server) => `server 127.0.0.1:${server.port};`).join('\n')}
      }
      server {
        listen 127.0.0.1:${port};
        ${extra}
        location ${strip ?? ''}/ { proxy_pass http://hanoi${strip ? '/' : ''}; }
      }`,
  );
}

export function haproxy(servers, { strip, extra = '' } = {}) {
  return startHaproxy(
    ({ port }) => `
      global
        maxconn 100
      defaults
        mode http
        option redispatch 1
        timeout connect 10s
        timeout client 60s
        timeout server 60s
      cache answers
        total-max-size 256
        max-object-size 100000000
      listen hanoi
        bind 127.0.0.1:${port}
        ${strip ? `http-request replace-path ^${strip}(/.*) \\1` : ''}
        ${extra}
        ${servers.map(({ port }) => `server at${port} 127.0.0.1:${port}`).join('\n')}`,
  );
}

export const proxies = {
  'the shipped nginx': shippedNginx,
  'a stock nginx': stockNginx,
  HAProxy: haproxy,
};

/** Starts servers with `flags` and a proxy before them, all of which end with the test. */
export async function deploy(t, startProxy, { flags = [], replicas = 1, ...options } = {}) {
  const servers = [];
  while (servers.length < replicas) {
    const server = await startServer('--metrics-port', '0', ...flags);
    t.after(() => server.stop());
    servers.push(server);
  }
  const proxy = await startProxy(servers, options);
  t.after(() => proxy.stop());
  return { proxy, servers, server: servers[0] };
}
