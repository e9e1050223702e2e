import assert from 'node:assert/strict';
import { test } from 'node:test';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

const { run } = consumer('runtimes');

const COMMANDS = {
  'Node, ES module': ['node', 'main.js'],
  'Node, CommonJS': ['node', 'main.cjs'],
  'Node, worker thread': ['node', 'thread.js'],
  'Deno, with no permissions': ['deno', 'run', 'main.js'],
  'Deno, slim': ['deno', 'run', '--allow-read', 'slim.js'],
  'Bun, ES module': ['bun', 'main.js'],
  'Bun, CommonJS': ['bun', 'main.cjs'],
  'Bun, slim': ['bun', 'slim.js'],
};
for (const [name, [command, ...args]] of Object.entries(COMMANDS))
  test(name, () => assertAnswers(run(command, args).stdout));

test('slim, given a page in place of the WebAssembly: the error says so', () => {
  const code = `require('robotlens/slim').init(new Response('<!doctype html>')).catch(console.log)`;
  assert.match(
    run('node', ['--input-type=commonjs', '--eval', code]).stdout,
    /These bytes are not WebAssembly/,
  );
});

function assertEachStartFails(pattern, command, flags, variables) {
  const messages = JSON.parse(run(command, [...flags, 'start-errors.js'], variables).stdout);
  assert.equal(messages.length, 4);
  for (const message of messages) assert.match(message, pattern);
}

const NEEDS_SIMD = /^robotlens could not start\. It needs WebAssembly SIMD: Chrome \d+, Firefox \d+, Safari/;

// V8 has no switch for SIMD itself, but turns it off on a processor without SSE4.1.
test('V8 without SIMD: the error names it', { skip: process.arch !== 'x64' }, () =>
  assertEachStartFails(NEEDS_SIMD, 'node', ['--no-enable-sse4-1']),
);

test("Safari's engine without SIMD: the error names it", () =>
  assertEachStartFails(NEEDS_SIMD, 'bun', [], { BUN_JSC_useWasmSIMD: '0' }));

test('an engine with WebAssembly turned off: the error names it', () =>
  assertEachStartFails(/^robotlens could not start\. It needs WebAssembly/, 'node', ['--jitless']));
