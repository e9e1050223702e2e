// `# robotlens-ignore` comments: what they silence, the fix that writes them, and how rewriting treats them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  amend,
  createSession,
  diff,
  fix,
  format,
  ignoreFix,
  ignoredRules,
  lint,
  minimize,
  textOf,
} from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { applyFix } from '../support/fixes.js';
import { lintRules } from '../support/lint-docs.js';

const codes = (text) => lint(text).map(({ code }) => code);
const group = (...lines) => `User-agent: *\n${lines.join('\n')}\n`;
const IGNORE = '# robotlens-ignore sensitive-path';
/** The content of each line that is silenced. */
const silenced = (text) => ignoredRules(text).map(({ line }) => text.split('\n')[line - 1].split(' #')[0]);

test('a comment silences its line, however it is typed', () => {
  for (const lines of [
    ['Disallow /a # robotlens-ignore missing-colon'],
    ['Disallow /a # old #ROBOTLENS-IGNORE: Missing-Colon.'],
    ['\t## robotlens-ignore dead-rule,missing-colon -- on purpose', 'Disallow /a'],
    ['# robotlens-ignore dead-rule missing-colon a third-party tool', 'Disallow /a'],
    ['# robotlens-ignore missing-colon', '# Why', '# robotlens-ignore home-blocked', 'Disallow /a'],
  ]) {
    const text = group(...lines, 'Disallow /b');
    for (const saved of [text, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf8')])
      assert.deepEqual(
        lint(saved).map(({ line }) => line),
        [lines.length + 2],
        text,
      );
  }
});

test('it reaches no further', () => {
  const comment = '# robotlens-ignore missing-colon';
  assert.deepEqual(codes(group(comment, '', 'Disallow /a')), ['invalid-ignore', 'missing-colon']);
  assert.deepEqual(codes(group(`# Disallow /b ${comment}`, 'Disallow /a')), ['missing-colon']);
  assert.deepEqual(codes(group(IGNORE, 'Disallow /a')), ['missing-colon']);
  assert.deepEqual(ignoredRules(group(`${comment}, Dead-Rule as agreed`, 'Disallow /a', comment)), [
    { line: 3, code: 'missing-colon' },
    { line: 3, code: 'dead-rule' },
  ]);
});

test('an ignored finding is not fixed, and takes no room from others', () => {
  const ignored = Array.from({ length: 60 }, (_, i) => `Disallow /${i}/ # robotlens-ignore missing-colon`);
  const text = group(...ignored, 'Disallow /b');
  assert.deepEqual(
    createSession({ text })
      .diagnostics()
      .map(({ line }) => line),
    [62],
  );
  assert.equal(fix(text, { unsafe: true }), group(...ignored, 'Disallow: /b'));
});

/** Applies the ignore fix of each rule's first and last finding, and says how many there were. */
function checkIgnoring(text, options) {
  const found = lint(text, options);
  const byCode = (list) => new Map(list.map((each) => [each.code, each])).values();
  let checked = 0;
  for (const finding of new Set([...byCode(found), ...byCode(found.toReversed())])) {
    const offered = ignoreFix(text, finding);
    if (!offered) continue;
    const after = applyFix(text, offered);
    const { equivalent, directives } = diff(text, after);
    assert.deepEqual([equivalent, directives], [true, []], finding.code);
    const line = finding.line + (/[\r\n]$/.test(offered.edits[0].insert) ? 1 : 0);
    const left = lint(after, options);
    assert.ok(!left.some((each) => each.code === finding.code && each.line === line), finding.code);
    assert.ok(!left.some((each) => each.code === 'invalid-ignore'), finding.code);
    checked++;
  }
  return checked;
}

test('the quick fix silences each rule, and changes no reading', () => {
  const without = lintRules().filter(
    ({ bad, code, urls }) =>
      bad && code !== 'invalid-ignore' && !checkIgnoring(bad, { urls, rules: { [code]: 'info' } }),
  );
  assert.deepEqual(
    without.map(({ code }) => code).filter((code) => !['html-content', 'not-utf8'].includes(code)),
    [],
  );
  const names = 'User-agent: Yandex\nUser-agent: Googelbot # ours\nDisallow: /a\n';
  assert.equal(
    applyFix(names, ignoreFix(names, lint(names)[0])),
    names.replace('ours', 'ours # robotlens-ignore misspelled-agent'),
  );
  const full = group('Disallow /a', '#').padEnd(511_990, '#');
  assert.equal(ignoreFix(full, lint(full)[0]), null);
  assert.equal(ignoreFix(names, { code: 'a-b\nDisallow: /', from: 0 }), null);
});

test('the same holds over the corpus', needsData, (t) => {
  let checked = 0;
  for (const name of corpusNames()) checked += checkIgnoring(textOf(corpusFile(name)));
  t.diagnostic(`${checked} fixes`);
  assert.ok(checked > 100);
});

test('rewriting keeps a comment with its line', () => {
  for (const lines of [[IGNORE, 'Disallow: /a'], [`Disallow: /a ${IGNORE}`]]) {
    const text = group('Disallow: /a', ...lines, 'Disallow: /b');
    for (const rewrite of [format, minimize, fix])
      assert.deepEqual(silenced(rewrite(text)), ['Disallow: /a']);
    assert.equal(applyFix(text, lint(text)[0].fixes[0]), group('Disallow: /a', 'Disallow: /b'));
    const own = `User-agent: GPTBot\n${lines.join('\n')}\n${group('Disallow: /b')}`;
    for (const change of [{ block: ['GPTBot'] }, { unblock: ['GPTBot'] }])
      assert.deepEqual(silenced(amend(own, change)), []);
    assert.deepEqual(silenced(fix(lines.join('\n'), { unsafe: true })), ['Disallow: /a']);
  }
  assert.equal(
    fix(group(`Disallow: /a /b ${IGNORE}`), { unsafe: true }),
    group(`Disallow: /a ${IGNORE}`, 'Disallow: /b'),
  );
  const noindex = group(IGNORE, 'Noindex: /a', 'Disallow: /b');
  assert.equal(applyFix(noindex, lint(noindex)[0].fixes[0]), group('# Noindex: /a', 'Disallow: /b'));
});
