// Validates against the document's schemas, closed so that an undocumented field fails.
import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020.js';
import { document } from './document.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Closes the values inside a schema but not the schema itself, which `allOf` may yet extend. */
function closeInside(schema) {
  const copy = { ...schema };
  if (schema.$ref) copy.$ref = schema.$ref.replace('#/components/schemas/', '');
  if (schema.properties) copy.properties = mapValues(schema.properties, close);
  if (schema.items) copy.items = close(schema.items);
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    if (schema[keyword]) copy[keyword] = schema[keyword].map(closeInside);
  }
  return copy;
}

const close = (schema) => ({ ...closeInside(schema), unevaluatedProperties: false });

const ajv = new Ajv({
  schemas: mapValues(document.components.schemas, closeInside),
  formats: { int64: true },
  strictTypes: false,
});
const validators = new Map();

export const schemaNamed = (name) => ({ $ref: `#/components/schemas/${name}` });

export function assertFits(schema, value, what) {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile(close(schema)));
  const validate = validators.get(key);
  if (validate(value)) return;
  const faults = ajv.errorsText(validate.errors, { dataVar: what });
  assert.fail(`${faults}\nin ${JSON.stringify(value).slice(0, 500)}`);
}
