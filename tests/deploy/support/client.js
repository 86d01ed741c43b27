// Unlike fetch, this client leaves paths and bodies as they are, and keeps the part of a cut one.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';

/** Resolves to the response once its headers are there. Until it is read, it is a stalled client. */
export async function open({ port }, path, { body, ...options } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const outgoing = request({ host: '127.0.0.1', port, path, method, agent: false, ...options });
  // A reset is reported here too, and `read` tells of it.
  outgoing.on('error', () => {});
  const [response] = await once(outgoing.end(body), 'response');
  return response;
}

/** Resolves to `{status, headers, body, isWhole}`. */
export async function read(response) {
  const chunks = [];
  let isWhole = true;
  try {
    for await (const chunk of response) chunks.push(chunk);
  } catch {
    isWhole = false;
  }
  const { statusCode: status, headers } = response;
  return { status, headers, body: Buffer.concat(chunks), isWhole };
}

export async function ask(target, path, options) {
  return read(await open(target, path, options));
}

/** Resolves to the whole answer, headers and all, to a GET in HTTP/1.0. */
export async function askInHttp10({ port }, path) {
  const socket = connect(port, '127.0.0.1');
  socket.write(`GET ${path} HTTP/1.0\r\nHost: localhost\r\n\r\n`);
  return Buffer.concat(await socket.toArray()).toString();
}

/** Resolves to the text of a server's `/metrics`. */
export async function metrics({ metricsPort }) {
  return (await ask({ port: metricsPort }, '/metrics')).body.toString();
}

/** The value of one of a server's series, such as `hanoi_streams_open`. */
export async function metric(server, series) {
  const lines = (await metrics(server)).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
}
