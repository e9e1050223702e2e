// Each test runs in a process of its own, where it can see and break the wasm memory.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { probe } from '../support/memory.js';

const SET_UP = String.raw`
  const { parse } = require('robotlens');
  const { createSession, lint } = require('robotlens/tools');
  const text = 'User-agent: *\nDisallow: /a';
  const attempt = (call) => { try { call(); return 'no error'; } catch (error) { return error.message; } };
`;

test('after a trap, the next call works and existing objects still answer', () => {
  const { errors, answers } = probe(`${SET_UP}
    const robots = parse(text, { origin: 'https://example.com' });
    const session = createSession({ text, urls: ['/a', '/b'], agent: 'Googlebot' });
    const ask = () => [robots.isAllowed('/a', 'FooBot'), robots.explain('/a').rule.line, session.text, [...session.verdicts().status]];
    const errors = [], answers = [ask()];
    for (let round = 0; round < 3; round++) {
      // Scribbling over the heap makes the module read out of bounds.
      for (const memory of memories) new Uint8Array(memory.deref()?.buffer).fill(0xf7, 1 << 20);
      errors.push(attempt(() => robots.isAllowed('/b', 'FooBot')), attempt(() => session.edit(0, 0, '#')));
      answers.push(ask());
    }
    return { errors, answers };
  `);
  for (const error of errors) assert.match(error, /restarted/);
  for (const answer of answers) assert.deepEqual(answer, [false, 2, 'User-agent: *\nDisallow: /a', [0, 1]]);
});

test('after a failed allocation, likewise', () => {
  const body = String.raw`${SET_UP}
    const robots = parse(text), session = createSession({ text, urls: ['/a', '/b'] });
    const huge = text + '\nAllow: /b'.repeat(1_000_000);
    const errors = [
      attempt(() => parse(huge).isAllowed('/a')),
      attempt(() => session.setText(huge)),
      attempt(() => session.addUrls(Array(600_000).fill('/a-long-enough-path-to-fill-the-memory'))),
      attempt(() => lint(huge)),
    ];
    return { errors, answers: [robots.isAllowed('/a'), session.text, [...session.verdicts().status], lint(text)] };
  `;
  const { errors, answers } = probe(body, ['--wasm-max-mem-pages=400']);
  for (const error of errors) assert.match(error, /lack of memory/);
  assert.deepEqual(answers, [false, 'User-agent: *\nDisallow: /a', [0, 1], []]);
});

test('a session edited 100,000 times leaves memory flat', (t) => {
  const [early, late] = probe(String.raw`${SET_UP}
    const session = createSession({ text, urls: Array.from({ length: 100 }, (_, i) => '/a' + i) });
    const sizes = [];
    for (let i = 1; i <= 100_000; i++) {
      session.edit(text.length, session.text.length, i % 3 ? String(i % 97) : '\nAllow: /*' + (i % 11));
      session.verdicts();
      if (i % 10 === 0) session.diagnostics();
      if (i === 10_000 || i === 100_000) sizes.push(wasmBytes());
    }
    return sizes;
  `);
  t.diagnostic(`${early} → ${late} bytes`);
  assert.equal(late, early);
});

test('sessions created and dropped by the ten thousand leave memory flat', (t) => {
  const [early, late, kept] = probe(`${SET_UP}
    const urls = Array.from({ length: 500 }, (_, i) => '/a/page-' + i);
    const first = createSession({ text, urls });
    const sizes = [];
    for (let i = 1; i <= 20_000; i++) {
      createSession({ text, urls }).verdicts();
      if (i === 10_000 || i === 20_000) sizes.push(wasmBytes());
    }
    return [...sizes, first.coverage()];
  `);
  t.diagnostic(`${early} → ${late} bytes`);
  assert.equal(late, early);
  assert.ok(late < 40e6);
  assert.deepEqual(kept, [{ line: 2, decides: 500, matches: 500 }]);
});
