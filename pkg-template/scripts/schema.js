// Writes the JSON Schema of robotlens.config.json.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ruleDocs } from './rule-docs.js';
import { root } from './setup.js';

const strings = (description) => ({ description, type: 'array', items: { type: 'string', pattern: '\\S' } });
const closedObject = (properties) => ({ type: 'object', additionalProperties: false, properties });

export function writeSchema() {
  const rules = Object.entries(ruleDocs()).map(([id, description]) => [
    id,
    { description, enum: ['error', 'warning', 'info', 'off'] },
  ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'robotlens settings',
    required: ['version'],
    ...closedObject({
      $schema: { type: 'string' },
      version: { const: 1 },
      rules: {
        description: 'The severity of lint rules and audit findings.',
        ...closedObject(Object.fromEntries(rules)),
      },
      knownDirectives: strings('More directives to accept.'),
      origin: {
        description: 'Where the site is served. It may end in a base path.',
        type: 'string',
        pattern: '^https?://[^@]+$',
      },
      crawlers: { ...strings('The crawlers to check for, and purposes such as @search.'), minItems: 1 },
      urls: strings('URL lists and sitemaps, as paths from this file.'),
      expectations: strings('Expectation files, as paths from this file.'),
      cleanUrls: { description: 'Whether the host serves a.html at /a.', type: 'boolean' },
      closed: {
        description: 'The site is meant to be closed, and an open one fails the audit.',
        type: 'boolean',
      },
    }),
  };
  writeFileSync(join(root, 'pkg', 'config.schema.json'), `${JSON.stringify(schema, null, 2)}\n`);
}
