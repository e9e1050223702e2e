import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fetchRobots, parse } from 'robotlens';
import { createSession, diff, fix, generate, lint, pageDirectives, serverRules } from 'robotlens/tools';
import { readUrls } from 'robotlens/urls';

const CALLS = {
  parse: (options) => parse('', options),
  fetchRobots: (options) =>
    fetchRobots('https://example.com/', { fetch: async () => new Response(''), ...options }),
  lint: (options) => lint('', options),
  fix: (options) => fix('', options),
  diff: (options) => diff('', '', options),
  createSession: (options) => createSession({ text: '', ...options }),
  "a session's lint settings": (options) => createSession({ text: '', lint: options }),
  diagnostics: (options) => createSession({ text: '' }).diagnostics(options),
  generate,
  pageDirectives,
  serverRules: (options) => serverRules(['GPTBot'], 'nginx', options),
  readUrls: (options) => readUrls('/a', options),
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`an unknown option is a TypeError that names it: ${name}`, async () => {
    await call({});
    await assert.rejects(async () => call({ orgin: 'https://example.com' }), {
      name: 'TypeError',
      message: /"orgin".* Use \w+/,
    });
  });
}
