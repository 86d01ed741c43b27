// The service explains a refusal to a programmer, by its parameters. The page has labelled fields,
// so it puts their labels in the parameters' places.
import { ServiceError } from '../client/api.js';

/** @type {Record<string, string>} */
const BY_CODE = {
  too_many_states:
    'This puzzle is too large to search. Try fewer disks, or the Approximate method.',
  body_too_large: 'This text is longer than the service takes.',
  busy: 'The service is busy just now.',
  timed_out: 'The search took longer than the service allows.',
};

/** @param {Error} error */
export function explain(error) {
  if (!(error instanceof ServiceError)) return error.message;
  const phrase = BY_CODE[error.code ?? ''] ?? error.parts.map(wordsFor).join('');
  return phrase[0].toUpperCase() + phrase.slice(1) + (/[.?]$/.test(phrase) ? '' : '.');
}

/** @param {ServiceError['parts'][number]} part */
function wordsFor(part) {
  if (typeof part === 'string') return part;
  const { parameter = '', value } = part;
  const element = document.getElementsByName(parameter)[0] ?? document.getElementById(parameter);
  const field = /** @type {HTMLInputElement | null} */ (element);
  const label = field?.labels?.[0].firstChild?.textContent?.trim() ?? parameter;
  return label + (value ? ` "${value}"` : '');
}
