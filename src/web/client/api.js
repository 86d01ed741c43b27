// Asks the service. Counts come back as BigInt, and failures as ServiceError.

/**
 * @typedef {Record<string, string>} Puzzle The API's own parameters: `n`, `rules`, `start`…
 * @typedef {number[][]} Position Each peg's disks, from bottom to top.
 * @typedef {{from: string, to: string}} Arrow A way from one peg to another, by their names.
 * @typedef {Arrow & {disk: number}} Move
 * @typedef {Arrow & {disks: number, largest: number}} Call One level of the recursion.
 * @typedef {Arrow & {disk: number | null, refused: string | null}} Candidate
 * @typedef {'proven' | 'presumed' | 'approximate'} Optimality
 * @typedef {Record<string, string | string[][]>} Query A puzzle, and a route's other parameters.
 * @typedef {{url: string, body?: string}} ApiRequest With a body of JSON, it is a POST.
 *
 * @typedef {string | {parameter?: string, value?: string}} Part Of a problem's detail.
 * @typedef {{detail: string, status?: number, code?: string, parameter?: string, parts?: Part[]}} Problem
 *
 * @typedef {object} State
 * @property {bigint} step
 * @property {bigint} total
 * @property {Position} position
 * @property {string[]} names
 * @property {Call[]} calls
 * @property {Candidate[]} [candidates] Only from the stack method.
 *
 * @typedef {object} Reading How the service read a text. Lines count from 1.
 * @property {number} moves
 * @property {number | null} first_line
 * @property {number | null} last_line
 * @property {number[]} skipped_lines
 * @property {string[]} pegs
 * @property {number | null} largest_disk
 * @property {boolean} cut_off
 * @property {{line: number, detail: string}[]} doubts
 *
 * @typedef {{n?: number, to?: string, rules?: string, disk_names?: string, names?: string}} Offer
 *
 * @typedef {object} Verdict
 * @property {boolean} solved
 * @property {string} outcome
 * @property {string} message
 * @property {Offer | null} would_solve
 * @property {bigint} count
 * @property {string[]} names
 * @property {{reason: string, line: number, column: number, end_column: number} | null} illegal
 * @property {Reading} read
 * @property {[disk: number, from: number, to: number, line: number][]} trace The moves played.
 * @property {[column: number, end_column: number][]} trace_columns
 * @property {number | null} [first_detour] Left out where it is too hard to work out.
 *
 * @typedef {{names: string[], start: Position, goal: Position, rules?: string}} Understood
 *
 * @typedef {object} Answers By route.
 * @property {{puzzle: Understood, allowed: string[][]}} puzzle
 * @property {{total: bigint}} count
 * @property {State} state
 * @property {{offset: bigint, total: bigint, optimality: Optimality, moves: Move[]}} solve
 * @property {Verdict} verify
 * @property {{puzzle: Understood}[]} generate
 */

/** How many moves of a solution are fetched at a time. */
export const WINDOW_MOVES = 512n;
const LONGEST_URL = 2000;
const TIMEOUT_MS = 15_000;
const COUNTS = new Set(['total', 'offset', 'count', 'step']);
/** @type {Record<string, string>} By `format`, where it is not JSON. */
const MEDIA_TYPES = { svg: 'image/svg+xml', text: 'text/plain' };

export class ServiceError extends Error {
  /** @param {Problem} problem */
  constructor({ detail, status, code, parameter, parts = [detail] }) {
    super(detail);
    this.code = code;
    const mentioned = parts.find((part) => typeof part !== 'string');
    /** The one at fault, or else the one that the detail asks for, perhaps with a value. */
    this.parameter = parameter ?? mentioned?.parameter;
    this.value = parameter ? undefined : mentioned?.value;
    this.parts = parts;
    this.isTemporary = status === undefined || status === 429 || status >= 500;
  }
}

/**
 * Whether the service has said no, and would say so again.
 * @param {unknown} error
 * @returns {error is ServiceError}
 */
export function isRefusal(error) {
  return error instanceof ServiceError && !error.isTemporary;
}

/**
 * Unlike URLSearchParams, this keeps `start=3/2,1/` readable.
 * @param {Query} parameters
 */
export function queryOf(parameters) {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${encodeURIComponent(`${value}`)}`)
    .join('&')
    .replace(/%2C|%2F/g, decodeURIComponent);
}

/**
 * A GET, which caches can keep, unless there are moves or the URL is too long for a proxy.
 * Routes are relative to the page, so a proxy's prefix needs no setting.
 * @param {keyof Answers} route
 * @param {Query} parameters
 * @returns {ApiRequest}
 */
export function requestFor(route, parameters) {
  const url = new URL(route, document.baseURI).href;
  const get = 'moves' in parameters ? undefined : `${url}?${queryOf(parameters)}`;
  return get && get.length <= LONGEST_URL
    ? { url: get }
    : { url, body: JSON.stringify(parameters) };
}

/**
 * @param {keyof Answers} route
 * @param {Query} parameters
 * @param {AbortSignal} signal Without one, nothing calls the request off.
 */
export async function askForText(route, parameters, signal = new AbortController().signal) {
  const { url, body } = requestFor(route, parameters);
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  let response, text;
  try {
    response = await fetch(url, { ...post, signal: AbortSignal.any([signal, timeout]) });
    text = await response.text();
  } catch {
    const detail = timeout.aborted
      ? 'The service is taking too long to answer.'
      : 'The service cannot be reached. Check your connection.';
    throw new ServiceError({ detail });
  } finally {
    // Whatever became of a request that was called off, its caller must not go on.
    signal.throwIfAborted();
  }
  const { ok, status, headers } = response;
  const type = headers.get('Content-Type')?.split(';')[0];
  if (ok && type === (MEDIA_TYPES[`${parameters.format}`] ?? 'application/json')) return text;
  if (type === 'application/problem+json') throw new ServiceError(JSON.parse(text));
  // A proxy in front of the service sends pages of its own, and for a login even with status 200.
  const detail = `The service is not answering as it should (HTTP ${status}).`;
  throw new ServiceError({ detail, status: ok ? undefined : status });
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Query} parameters
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, parameters, signal) {
  const text = await askForText(route, parameters, signal);
  return JSON.parse(text, (key, value) => (COUNTS.has(key) ? BigInt(value) : value));
}

/**
 * @param {Puzzle} puzzle
 * @param {bigint} offset
 * @param {AbortSignal} signal
 */
export function askForWindow(puzzle, offset, signal) {
  const window = { offset: `${offset}`, limit: `${WINDOW_MOVES}`, format: 'object' };
  return askOrApproximate('solve', { ...puzzle, ...window }, signal);
}

/**
 * Asks for the exact answer and, if no search reaches that far, for an approximate one.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Puzzle} puzzle
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route] & {asked: Puzzle}>} With the puzzle that got the answer.
 */
export async function askOrApproximate(route, puzzle, signal) {
  try {
    return { ...(await ask(route, puzzle, signal)), asked: puzzle };
  } catch (error) {
    const isTooLarge = isRefusal(error) && error.code === 'too_many_states';
    if (!isTooLarge || (puzzle.method ?? 'auto') !== 'auto') throw error;
    return askOrApproximate(route, { ...puzzle, method: 'approximate' }, signal);
  }
}

/** @param {unknown} error For `catch`, where a refusal means only that there is no answer. */
export function ignoreRefusal(error) {
  if (!isRefusal(error)) throw error;
}
