// What is kept of an answer.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ask } from '../contract/support/ask.js';

const KEPT_HEADERS = [
  'allow',
  'cache-control',
  'content-type',
  'content-encoding',
  'transfer-encoding',
  'vary',
  'x-hanoi-method',
  'x-total-count',
];
const LONGEST_KEPT_SOLUTION = 512;

/** These are for people, and may be worded anew. */
const WORDED_FIELDS = ['detail', 'message', 'parts'];

const digestOf = (text) => createHash('sha256').update(text).digest('hex');

const parse = (text) =>
  JSON.parse(text, (key, value) => (WORDED_FIELDS.includes(key) ? undefined : value));

const parseLines = (text) => text.trimEnd().split('\n').map(parse);

export const readLines = (file) => parseLines(readFileSync(file, 'utf8'));

/** A solution or a picture is kept to the byte, and other JSON by its fields. */
function keptOf({ headers, mediaType, body }) {
  if (!body || 'x-total-count' in headers || !mediaType.includes('json'))
    return body.length > LONGEST_KEPT_SOLUTION ? { sha256: digestOf(body) } : { body };
  return { body: /ndjson|jsonl/.test(mediaType) ? parseLines(body) : parse(body) };
}

export async function answerTo(server, line, requestHeaders) {
  const answer = await ask(server, line, requestHeaders);
  return {
    status: answer.status,
    headers: Object.fromEntries(KEPT_HEADERS.map((name) => [name, answer.headers[name]])),
    hasEtag: 'etag' in answer.headers,
    ...keptOf(answer),
  };
}
