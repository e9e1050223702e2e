// What the rules' own examples cannot show: exact ranges, severities, fixes and options.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { createSession, fix, lint } from 'robotlens/tools';

const star = (rules) => `User-agent: *\n${rules}\n`;
const found = (text, options) =>
  lint(text, options).map(
    ({ code, severity, from, to }) =>
      `${severity} ${code} ${typeof text === 'string' ? text.slice(from, to) : [from, to]}`,
  );

const CASES = [
  [
    star(
      'Disallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n\nSitemap: https://example.com/wp-sitemap.xml',
    ),
    [],
  ],
  ['\n<!doctype html>\n<p>Disallow: a\nmore\nlines', ['error html-content <!doctype html>']],
  ['{\\rtf1\\ansi\n\\f0 User-agent: *\\\nDisallow: /a}', ['error html-content {\\rtf1\\ansi']],
  ['User-agent: * Disallow: /a', ['error invalid-line Disallow: /a'], 'User-agent: *\nDisallow: /a'],
  [star('Disallow /a:b'), ['warning missing-colon Disallow'], star('Disallow: /a:b')],
  ['user_agent: *', ['error misspelled-directive user_agent'], 'User-agent: *'],
  ['User-agnet: *', ['error misspelled-directive User-agnet'], 'User-agent: *'],
  [star('Disallowed: /a'), ['error misspelled-directive Disallowed'], star('Disallow: /a')],
  [star('# 😀\nDisallow:\u00a0/a\u200b'), ['error invisible-character \u00a0'], star('# 😀\nDisallow: /a')],
  [star('\ufeffDisallow: /a'), ['error invisible-character \ufeff'], star('Disallow: /a')],
  ['Disallow: /a', ['error rule-outside-group Disallow: /a'], 'User-agent: *\nDisallow: /a'],
  [
    'User-agent: a\nCrawl-delay: 1\nUser-agent: b\nDisallow: /',
    ['error fused-groups User-agent: a'],
    'User-agent: a\nDisallow:\nCrawl-delay: 1\nUser-agent: b\nDisallow: /',
  ],
  [
    'User-agent: a\nSitemap: https://a.b/\nUser-agent: b\nDisallow: /b',
    ['warning fused-groups User-agent: a'],
  ],
  [
    star('Disallow: /a\nUser-agent: b\nDisallow: /b'),
    ['warning group-drops-default-rules User-agent: b'],
    star('Disallow: /a\nUser-agent: b\nDisallow: /b\nDisallow: /a'),
  ],
  [star('Disallow: /a\nUser-agent: b\nDisallow:'), ['info group-drops-default-rules User-agent: b']],
  [star('Disallow: /a\nUser-agent: AdsBot-Google\nDisallow: /b'), []],
  ['User-agent: a, b', ['warning agent-name-truncated a, b'], 'User-agent: a\nUser-agent: b'],
  ['User-agent: Googlebot Images', ['warning agent-name-truncated Googlebot Images']],
  [
    'User-agent: Mozilla/5.0 (compatible; bingbot/2.0)',
    ['warning agent-name-truncated Mozilla/5.0 (compatible; bingbot/2.0)'],
    'User-agent: bingbot',
  ],
  [star('Disallow: https://a.b/c'), ['error absolute-url-path https://a.b/c'], star('Disallow: /c')],
  [
    star('Disallow: /a, /b /c'),
    ['warning space-in-path /a, /b /c'],
    star('Disallow: /a\nDisallow: /b\nDisallow: /c'),
  ],
  [star('Disallow: /a/.*\\.pdf'), ['warning regex-syntax .*'], star('Disallow: /a/*.pdf')],
  [star('Disallow: /a**b***$'), ['info redundant-wildcard ***$'], star('Disallow: /a*b')],
  [star('Disallow: /\nAllow: /a\nDisallow:'), ['warning crawlers-disagree Disallow:']],
  [star('Disallow: /a/\nAllow: /a/index.html'), ['info crawlers-disagree Allow: /a/index.html']],
  [star('Disallow: /%7Ejoe\nDisallow: /*?size[]='), ['info crawlers-disagree Disallow: /%7Ejoe']],
  [
    star('Disallow: cdn.example.net/'),
    ['error absolute-url-path cdn.example.net/'],
    star('Disallow: cdn.example.net/'),
  ],
  [star('Disallow: example.de/a'), ['error absolute-url-path example.de/a'], star('Disallow: /a')],
  [star('Disallow: app.js'), ['error path-missing-slash app.js'], star('Disallow: /app.js')],
  [star('Disallow: {{ base }}/a'), ['error unrendered-template {{ base }}/a']],
  [star('<%= rules %>'), ['error unrendered-template <%= rules %>']],
  ['Sitemap: ${SITE}/a.xml', ['error unrendered-template ${SITE}/a.xml']],
  [
    star('Disallow: /a\n<html>\n<style>\ncolor: red;\n</style>\nwords\nDisalow: /b'),
    ['error html-content <html>', 'error misspelled-directive Disalow'],
  ],
  ['Sitemap: https://a.b/\n<!DOCTYPE html>\n<p>a', ['error html-content <!DOCTYPE html>']],
  [star('Disallow: /\nSitemap: https://a.b/s.xml'), ['warning blocks-everything Disallow: /']],
  [
    star('Disallow: /a\nUser-agent: Mozilla/5.0 (compatible; FooCrawler)\nAllow: /'),
    ['warning agent-name-truncated Mozilla/5.0 (compatible; FooCrawler)'],
  ],
  [
    star('Disallow: /a/b\nDisallow: /a'),
    ['info dead-rule Disallow: /a/b'],
    star('Disallow: /a/b\nDisallow: /a'),
  ],
];

for (const [text, findings, fixed] of CASES) {
  test(JSON.stringify(text), () => {
    assert.deepEqual(found(text), findings);
    if (fixed) assert.equal(fix(text, { unsafe: true }), fixed);
  });
}

test('crawlers-disagree warns only about the home page and listed URLs', () => {
  const said = (rules, urls) =>
    lint(star(rules), { urls }).map(({ severity, message }) => `${severity} ${/".*?"/.exec(message)}`);
  assert.deepEqual(said('Disallow: /%7Ejoe/', ['/other']), ['info "/~joe/"']);
  assert.deepEqual(said('Disallow: /%7Ejoe/', ['/other', '/~joe/cv', '/~joe/b']), ['warning "/~joe/cv"']);
  assert.deepEqual(said('Disallow: /\nAllow: /index.html'), ['warning "/"']);
});

test('a sitemap on another site is not blocked by this file', () => {
  const text = star(
    'Disallow: /maps/\nSitemap: https://a.example/maps/1.xml\nSitemap: https://b.example/maps/2.xml',
  );
  assert.deepEqual(found(text, { origin: 'https://b.example' }), [
    'warning blocked-sitemap https://b.example/maps/2.xml',
  ]);
});

test('encodings', () => {
  assert.deepEqual(
    lint(gzipSync(star('Disallow: /a'))).map(({ code }) => code),
    ['html-content'],
  );
  const text = '\ufeffUser-agent: *\nDisallow: /caf\xe9';
  assert.deepEqual(found(Buffer.from(text, 'utf16le')), ['error not-utf8 0,13']);
  assert.deepEqual(found(Buffer.from(text.slice(1), 'latin1')), ['error not-utf8 28,29']);
  assert.deepEqual(
    lint(String(Buffer.from(text, 'utf16le'))).map(({ code }) => code),
    ['not-utf8'],
  );
});

test("Google's limits", () => {
  const padded = (length) => star(`${'#'.repeat(length - 28)}\nDisallow: /a`);
  assert.deepEqual(
    [found(padded(512_000)), found(padded(512_005))],
    [[], ['error file-too-large Disallow: /a']],
  );
  const long = (more) => star(`Disallow: /${'a'.repeat(16_652)}${more}`);
  assert.deepEqual([found(long('')), found(long('bc'))], [[], ['warning line-too-long bc']]);
});

/** Crawlers that share one group, and also have one each. */
function merging(crawlers, sharedRules, ownRule = (i) => `Disallow: /own/${i}/`) {
  const each = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
  const agent = (i) => `User-agent: bot-${String(i).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
  return (
    each(crawlers, agent) +
    each(sharedRules, (i) => `Disallow: /shared/${i}/`) +
    each(crawlers, (i) => `${agent(i)}\n${ownRule(i)}`)
  );
}
const countOf = (code, diagnostics) => diagnostics.filter((each) => each.code === code).length;

test('crawlers that merge groups are all checked', () => {
  for (const [crawlers, sharedRules] of [
    [2000, 1],
    [300, 1000],
  ]) {
    const text = merging(crawlers, sharedRules, () => 'Allow: /shared/0/');
    assert.equal(countOf('conflicting-rules', lint(text)), crawlers);
  }
  assert.equal(countOf('group-drops-default-rules', lint(merging(200, 1) + star('Disallow: /cart'))), 200);
});

test('past the allowance for merging, each group and `*` are still checked', () => {
  const conflict = 'Allow: /a\nDisallow: /a\n';
  const text = `${merging(1000, 1000, (i) => (i === 999 ? conflict : 'Disallow: /b'))}
User-agent: *\nAllow: /a\n\nUser-agent: lone\n${conflict}\nUser-agent: *\nDisallow: /a`;
  for (const diagnostics of [lint(text), createSession({ text }).diagnostics()])
    assert.equal(countOf('conflicting-rules', diagnostics), 3);
});

test('a fix is safe only if no rank can matter', () => {
  const isSafe = (rules) => lint(star(rules)).find(({ code }) => code === 'redundant-wildcard').fixes[0].safe;
  assert.deepEqual(
    ['Disallow: /a*\nAllow: /b', 'Disallow: /a*\nAllow: /a', 'Disallow: /a *', 'Disallow: /a$*'].map(isSafe),
    [true, false, false, false],
  );
});

test('rules can be switched off or given a severity', () => {
  const text = star('Disallow: a\nFoo: 1\nBar: 2');
  const options = { rules: { 'path-missing-slash': 'info', 'dead-rule': 'off' }, knownDirectives: ['foo'] };
  assert.deepEqual(found(text, options), ['info path-missing-slash a', 'info unknown-directive Bar']);
  assert.deepEqual(createSession({ text, lint: options }).diagnostics(), lint(text, options));
  assert.throws(() => lint(text, { rules: { 'dead-rules': 'off' } }), {
    name: 'TypeError',
    message: /"dead-rules"/,
  });
  assert.throws(() => lint(text, { rules: { 'dead-rule': 'warn' } }), {
    name: 'TypeError',
    message: /"warn".*warning/,
  });
});

test('no fix repeats a rule that the group itself overrules', () => {
  const found = lint('User-agent: *\nDisallow: /\n\nUser-agent: Twitterbot\nAllow: /\n');
  assert.deepEqual(found.find(({ code }) => code === 'group-drops-default-rules').fixes, []);
});
