// Holds each lint rule to a reviewed snapshot. A file in tests/fixtures/lint has a robots.txt, and below
// it what the rule reports. To rewrite that part, run this file with UPDATE_SNAPSHOTS=1, and read the diff.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { lint } from 'robotlens/tools';
import { lintRules } from '../support/lint-docs.js';

const DIVIDER = '\n=== findings ===\n';
const urls = ['/blog/hello', '/blog-awards', '/cart', '/cart/items', '/en/account/orders', '/pt-BR/account/'];

/** A fixture writes `{U+00A0}` for a character that cannot be seen, and `{9 × a}` for a long run. */
const expand = (fixture) =>
  fixture
    .replace(/\{U\+(\w+)\}/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)))
    .replace(/\{(\d+) × (.)\}/g, (_, times, character) => character.repeat(times));

const show = (text) =>
  JSON.stringify(text)
    .replace(/(.)\1{20,}/g, (run, character) => `{${run.length} × ${character}}`)
    .replace(
      /(?! )[\p{Z}\p{Cf}\ufffd]/gu,
      (character) => `{U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, '0')}}`,
    );

/** The lines that a fix touches, before and after. */
function describeFix(text, { title, safe, edits }) {
  const fixed = edits.reduceRight(
    (rest, { from, to, insert }) => rest.slice(0, from) + insert + rest.slice(to),
    text,
  );
  const start = text.slice(0, edits[0].from).lastIndexOf('\n') + 1;
  const end = text.indexOf('\n', Math.max(edits.at(-1).to - 1, edits.at(-1).from)) + 1;
  const [before, after] = [text.slice(start, end), fixed.slice(start, end + fixed.length - text.length)];
  return `  ${safe ? 'safe' : 'unsafe'} fix, ${title}: ${show(before)} → ${show(after)}\n`;
}

const describeFinding = (text, { line, severity, from, to, message, fixes }) =>
  `line ${line}, ${severity}, at ${show(text.slice(from, to))}\n  ${message}\n` +
  fixes.map((fix) => describeFix(text, fix)).join('');

for (const { code, severity } of lintRules()) {
  test(code, () => {
    const file = new URL(`../fixtures/lint/${code}.txt`, import.meta.url);
    const [fixture, reviewed] = readFileSync(file, 'utf8').split(DIVIDER);
    const text = expand(fixture);
    const found = lint(text, { urls, rules: severity === 'off' ? { [code]: 'info' } : {} })
      .filter((finding) => finding.code === code)
      .map((finding) => describeFinding(text, finding))
      .join('');
    assert.notEqual(found, '', 'the fixture has no offending line');
    if (process.env.UPDATE_SNAPSHOTS) writeFileSync(file, fixture + DIVIDER + found);
    else assert.equal(found, reviewed);
  });
}
