// The service's routes as functions. Counts come back as BigInt, and failures as ServiceError.

/**
 * @typedef {Record<string, string>} Puzzle The API's own parameters: `n`, `rules`, `start`…
 * @typedef {number[][]} Position Each peg's disks, from bottom to top.
 * @typedef {{from: string, to: string}} Arrow A way from one peg to another, by their names.
 * @typedef {Arrow & {disk: number}} Move
 * @typedef {Arrow & {disks: number}} Call One level of the recursion.
 * @typedef {{url: string, body?: string}} ApiRequest A POST if it has a body, else a GET.
 *
 * @typedef {object} State
 * @property {bigint} step
 * @property {bigint} total
 * @property {Position} position
 * @property {string[]} names
 * @property {Call[]} calls
 *
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {Position} position
 * @property {string[]} names
 * @property {{detail: string} | null} illegal
 * @property {bigint} [minimum] Left out, like `remaining`, where it is too hard to work out.
 * @property {bigint} [remaining]
 * @property {'proven' | 'presumed'} [optimality]
 */

const LONGEST_URL = 2000;
const COUNTS = new Set(['total', 'offset', 'count', 'step', 'remaining', 'minimum']);

export class ServiceError extends Error {
  /** @param {{detail: string, status?: number, parameter?: string}} problem As in RFC 9457. */
  constructor({ detail, status, parameter }) {
    super(detail);
    this.parameter = parameter;
    this.isTemporary = status === undefined || status === 429 || status >= 500;
  }
}

/**
 * Unlike URLSearchParams, this keeps `start=3/2,1/` readable.
 * @param {Record<string, string>} parameters
 */
export function queryOf(parameters) {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&')
    .replace(/%2C|%2F/g, decodeURIComponent);
}

/**
 * Routes are relative to the page, so a proxy's prefix needs no setting.
 * @param {string} route
 */
function urlOf(route) {
  return new URL(route, document.baseURI).href;
}

/**
 * A GET, which caches can keep, unless long positions make the URL too long for a proxy.
 * @param {string} route
 * @param {Record<string, string>} parameters
 * @returns {ApiRequest}
 */
export function question(route, parameters) {
  const url = urlOf(`${route}?${queryOf(parameters)}`);
  if (url.length <= LONGEST_URL) return { url };
  return { url: urlOf(route), body: JSON.stringify(parameters) };
}

/**
 * @param {Puzzle} puzzle
 * @param {Arrow[]} moves
 * @returns {ApiRequest}
 */
export function submission(puzzle, moves) {
  const pairs = moves.map(({ from, to }) => [from, to]);
  return { url: urlOf('verify'), body: JSON.stringify({ ...puzzle, moves: pairs }) };
}

/**
 * @param {ApiRequest} request
 * @param {AbortSignal} signal
 */
async function send({ url, body }, signal) {
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  let response, text;
  try {
    response = await fetch(url, { ...post, signal });
    text = await response.text();
  } catch {
    throw new ServiceError({ detail: 'The service cannot be reached. Check your connection.' });
  } finally {
    // Whatever became of a request that was called off, its caller must not go on.
    signal.throwIfAborted();
  }
  if (!response.ok) throw new ServiceError(problemOf(response, text));
  return JSON.parse(text, (key, value) => (COUNTS.has(key) ? BigInt(value) : value));
}

/**
 * A proxy in front of the service sends error pages of its own.
 * @param {Response} response
 * @param {string} text
 */
function problemOf({ headers, status }, text) {
  if (headers.get('Content-Type')?.startsWith('application/problem+json')) return JSON.parse(text);
  return { status, detail: `The service is not answering as it should (HTTP ${status}).` };
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<{total: bigint}>}
 */
export function count(puzzle, signal) {
  return send(question('count', puzzle), signal);
}

/**
 * @param {Puzzle} puzzle
 * @param {bigint} step
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
export function state(puzzle, step, signal) {
  return send(question('state', { ...puzzle, step: `${step}` }), signal);
}

/**
 * @param {Puzzle} puzzle
 * @param {{offset: bigint, limit: bigint}} window
 * @param {AbortSignal} signal
 * @returns {Promise<{offset: bigint, moves: Move[]}>}
 */
export function solve(puzzle, { offset, limit }, signal) {
  const window = { offset: `${offset}`, limit: `${limit}`, format: 'object' };
  return send(question('solve', { ...puzzle, ...window }), signal);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<{remaining: bigint, moves: Move[]}>} Every legal move, best first.
 */
export function hint(puzzle, signal) {
  return send(question('hint', puzzle), signal);
}

/**
 * @param {Puzzle} puzzle
 * @param {Arrow[]} moves
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export function verify(puzzle, moves, signal) {
  return send(submission(puzzle, moves), signal);
}
