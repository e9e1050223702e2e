// Holds each lint rule to the examples in its own docs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { lint } from 'robotlens/tools';
import { applyFix } from '../support/fixes.js';
import { REFERENCE_PATH, lintRules, reference } from '../support/lint-docs.js';

for (const { code, severity, bad, good, urls } of lintRules().filter((rule) => rule.bad)) {
  test(code, () => {
    const find = (text) =>
      lint(text, { urls, rules: severity === 'off' ? { [code]: 'info' } : {} }).filter(
        (found) => found.code === code,
      );
    assert.notDeepEqual(find(bad), []);
    assert.deepEqual(find(good), []);
    assert.deepEqual(
      lint(good).filter((found) => found.severity !== 'info'),
      [],
    );

    // As Windows saves it, the same findings fall on the same text.
    const saved = `\ufeff${bad.replaceAll('\n', '\r\n')}`;
    const spots = (text) =>
      find(text).map(({ line, from, to }) => [line, text.slice(from, to).replaceAll('\r', '')]);
    assert.deepEqual(spots(saved), spots(bad));

    let text = bad;
    for (let fixes = 0, fix; (fix = find(text).flatMap((found) => found.fixes)[0]); fixes++) {
      assert.ok(fixes < 10, 'fixing does not settle');
      text = applyFix(text, fix);
    }
  });
}

test('the rule reference is up to date', () =>
  assert.equal(readFileSync(REFERENCE_PATH, 'utf8'), reference()));
