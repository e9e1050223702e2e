import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { diff, fix, format, lint, minimize } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';

test('format lays a file out, and keeps what it does not understand', () => {
  const messy =
    '\ufeff\r\n  # hi  \r\nuser-agent:a\r\nDISALLOW :/a   #why\r\n# b\r\nuser-agent: b\r\n\r\n\r\n Disalow:/b\r\nwhat is this\r\ndisallow: /#top\nallow:';
  const tidy =
    '\ufeff# hi\r\nUser-agent: a\r\nDisallow: /a #why\r\n\r\n# b\r\nUser-agent: b\r\n\r\n Disalow:/b\r\nwhat is this\r\nDisallow: /#top\r\nAllow:\r\n';
  assert.equal(format(messy), tidy);
});

test('minimize keeps one of two rules that cover each other, and every group apart', () => {
  const text =
    'User-agent: a\nAllow: /\nUser-agent: *\nDisallow: /a*\nDisallow: /a # same\nDisallow: /a/*.pdf$\nAllow: /b\nodd';
  assert.equal(minimize(text), 'User-agent: a\nAllow: /\nUser-agent: *\nDisallow: /a*\n# same\nodd');
});

test('fix changes verdicts only on request', () => {
  const text =
    'User-agent: *\nDisalow: cart\nDisallow: /a*\nDisallow: /a\nsome words\nhttps://example.com/sitemap.xml\n';
  assert.equal(
    fix(text),
    'User-agent: *\nDisalow: cart\nDisallow: /a\nsome words\nSitemap: https://example.com/sitemap.xml\n',
  );
  assert.equal(
    fix(text, { unsafe: true }),
    'User-agent: *\nDisallow: /cart\nDisallow: /a\n# some words\nSitemap: https://example.com/sitemap.xml\n',
  );
  assert.match(fix(text, { rules: { 'invalid-line': 'off' } }), /^https:/m);
});

test('bytes keep their encoding', () => {
  for (const [encoding, mark] of [
    ['latin1', ''],
    ['utf16le', '\ufeff'],
  ]) {
    const saved = (text) => new Uint8Array(Buffer.from(mark + text, encoding));
    const bytes = saved('user-agent: * # caf\xe9\nDisallow: /\xe9\nDisallow: /a\nDisallow: /a\n');
    assert.deepEqual(format(fix(bytes)), saved('User-agent: * # caf\xe9\nDisallow: /\xe9\nDisallow: /a\n'));
  }
});

test('nothing moves in a file that Google cuts short', () => {
  const text = `user-agent:*\nDisallow: /a\nDisallow: /a\n${'#'.repeat(511_960)}\nDisallow: /b\n`;
  for (const rewrite of [fix, format, minimize]) assert.equal(rewrite(text), text);
});

/** Every crawler and dialect, on a path near each rule. This does not rest on the prover. */
function verdictsOf(bytes, original) {
  const { groups } = parse(original);
  const paths = groups
    .flatMap(({ rules }) => rules.slice(0, 200))
    .flatMap(({ pattern }) =>
      ['', 'x'].map(
        (filler) => `https://a.b/${pattern.replace(/^\/|\$$/g, '').replaceAll('*', filler)}${filler}`,
      ),
    );
  const agents = ['*', ...groups.slice(0, 20).map((group) => group.agents[0].name)];
  return ['rfc9309', 'google', 'bing', 'yandex'].map((dialect) => {
    const robots = parse(bytes, { dialect });
    return Buffer.concat(agents.map((agent) => robots.checkAll(paths, agent)));
  });
}

for (const [label, rewrite] of Object.entries({ fix, format, minimize })) {
  test(`${label} changes no verdict of a real file, and settles`, needsData, (t) => {
    let changed = 0;
    for (const name of corpusNames()) {
      const before = corpusFile(name);
      const after = rewrite(before);
      if (before.equals(after)) continue;
      changed++;
      assert.deepEqual(diff(before, after).changes, [], name);
      assert.deepEqual(verdictsOf(after, before), verdictsOf(before, before), name);
      assert.ok(Buffer.from(after).equals(rewrite(after)), `${name} does not settle`);
    }
    t.diagnostic(`${changed} files changed`);
    assert.ok(changed > 100);
  });
}

test('unsafe fixing of a real file settles', needsData, () => {
  for (const name of corpusNames()) {
    const left = lint(fix(corpusFile(name), { unsafe: true })).filter(
      ({ severity, fixes }) => severity !== 'info' && fixes.some(({ bulk }) => bulk),
    );
    assert.deepEqual(left, [], name);
  }
});
