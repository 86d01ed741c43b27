// Finds things in openapi.yaml.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { root } from '../../support/server.js';

export const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'];

export const documentText = readFileSync(`${root}openapi.yaml`, 'utf8');
export const document = parse(documentText);

export function resolve(node) {
  if (!node.$ref) return node;
  const [, , kind, name] = node.$ref.split('/');
  return document.components[kind][name];
}

/** Every operation, with its path's parameters merged in. */
export const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  METHODS.filter((method) => item[method]).map((method) => ({
    ...item[method],
    path,
    method: method.toUpperCase(),
    parameters: [...item.parameters, ...(item[method].parameters ?? [])].map(resolve),
  })),
);

export function findOperation(method, target) {
  const path = target.split('?')[0] || '/';
  const matches = (template) => new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`).test(path);
  return operations.find((operation) => operation.method === method && matches(operation.path));
}

/** The examples of a response or a request body, each with its media type. */
export function examplesOf({ content = {} }) {
  return Object.entries(content).flatMap(([mediaType, { schema, examples = {} }]) =>
    Object.entries(examples).map(([name, example]) => ({ ...example, name, mediaType, schema })),
  );
}
