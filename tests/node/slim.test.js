import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as main from 'robotlens';
import * as slim from 'robotlens/slim';
import { serve } from '../support/browser.js';

const require = createRequire(import.meta.url);
const bytes = readFileSync(require.resolve('robotlens/robotlens.wasm'));
const answer = ({ parse }) => parse('User-agent: *\nDisallow: /a').isAllowed('/a');

test('slim has the main entry, once it is given the binary', async (t) => {
  assert.deepEqual(
    Object.keys(slim).filter((name) => name !== 'initSync'),
    Object.keys(main),
  );
  const server = await serve(({ url }, response) =>
    response.writeHead(url === '/missing' ? 404 : 200).end(bytes),
  );
  t.after(server.close);
  assert.throws(() => answer(slim), /robotlens\.wasm to init/);
  await assert.rejects(slim.init(), TypeError);
  await assert.rejects(slim.init(`${server.origin}/missing`), /status 404/);
  await slim.init(`${server.origin}/robotlens.wasm`);
  assert.equal(answer(slim), false);
});

test('initSync takes a module, also after bytes that were no module', () => {
  const required = require('robotlens/slim');
  assert.throws(() => required.initSync(Buffer.from('<html>')), /could not start/);
  required.initSync(new WebAssembly.Module(bytes));
  assert.equal(answer(required), false);
});
