import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Status, parse } from 'robotlens';
import { seeded } from '../support/random.js';

const DIALECTS = ['rfc9309', 'google', 'bing', 'yandex'];
const cases = JSON.parse(readFileSync(new URL('../fixtures/verdicts.json', import.meta.url)));
const star = (rules, options) => parse(`User-agent: *\n${rules}`, options);

for (const {
  about,
  rules,
  robots,
  agent = 'FooBot',
  dialects = DIALECTS,
  allowed = [],
  blocked = [],
} of cases) {
  test(`${about} (${dialects})`, () => {
    const urls = [...allowed, ...blocked];
    const expected = urls.map((_, i) => i < allowed.length);
    for (const dialect of dialects) {
      const fresh = () => parse(robots ?? `User-agent: *\n${rules}`, { dialect });
      const kept = fresh();
      assert.deepEqual(
        urls.map((url) => fresh().isAllowed(url, agent)),
        expected,
      );
      assert.deepEqual(
        urls.map((url) => kept.isAllowed(url, agent)),
        expected,
      );
      assert.deepEqual(
        urls.map((url) => kept.explain(url, agent).allowed),
        expected,
      );
      assert.deepEqual([...kept.checkAll(urls, agent)], expected.map(Number));
    }
  });
}

test('each crawler picks its own dialect', () => {
  const dialectOf = (agent) => star('').explain('/', agent).dialect;
  const agents = [
    'GPTBot',
    'Applebot',
    'Googlebot',
    'GoogleOther-Image',
    'Storebot-Google',
    'bingbot',
    'adidxbot',
    'YandexBot',
  ];
  assert.deepEqual(agents.map(dialectOf), [
    'rfc9309',
    'rfc9309',
    'google',
    'google',
    'google',
    'bing',
    'bing',
    'yandex',
  ]);
});

test('Google stops reading at byte 512,000', () => {
  const padding = `${'#'.repeat(99)}\n`
    .repeat(5119)
    .padEnd(512_000 - 'User-agent: *\n\nDisallow: /a'.length, '#');
  const robots = star(`${padding}\nDisallow: /abc\nDisallow: /z`);
  assert.deepEqual([...robots.checkAll(['/ax', '/abc', '/z'], 'Googlebot')], [0, 0, 1]);
  assert.deepEqual([...robots.checkAll(['/ax', '/abc', '/z'])], [1, 0, 0]);
});

test('Google cuts a line at byte 16,663', () => {
  const start = `/${'a'.repeat(16_652)}`;
  const robots = star(`Disallow: ${start}b`);
  assert.deepEqual([...robots.checkAll([`${start}c`, start.slice(0, -1)], 'Googlebot')], [0, 1]);
  assert.equal(robots.isAllowed(`${start}c`), true);
});

test('UTF-16 is read by all but Google', () => {
  const little = Buffer.from('\ufeffUser-agent: *\r\nDisallow: /é', 'utf16le');
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    const robots = parse(bytes);
    assert.deepEqual(robots.explain('/é').rule, { allow: false, pattern: '/é', line: 2, from: 15, to: 27 });
    const { allowed, reason } = robots.explain('/é', 'Googlebot');
    assert.deepEqual([allowed, reason], [true, 'unreadable']);
  }
});

test('bytes that are not UTF-8 stay as they are', () => {
  const robots = parse(Buffer.from('User-agent: *\nDisallow: /caf\xe9', 'latin1'));
  assert.deepEqual([...robots.checkAll(['/caf%E9', '/café'])], [0, 1]);
  assert.deepEqual([robots.isAllowed('/café'), robots.isAllowed('/café')], [true, true]);
});

test('origins compare as URL compares them', () => {
  const robots = star('Disallow: /a', { origin: new URL('https://bücher.example/robots.txt') });
  const same = [
    '/a',
    '//bücher.example/a',
    'HTTPS://XN--BCHER-KVA.example:443/a',
    'https://u@bücher.example/a',
  ];
  const host = 'xn--bcher-kva.example';
  const other = [
    `http://${host}/a`,
    `https://${host}:444/a`,
    `https://${host}.evil.com/a`,
    `https://${host}@evil.com/a`,
    '//a/a',
    '/\\evil.com/a',
  ];
  assert.deepEqual(
    [...robots.checkAll(same)],
    same.map(() => Status.Blocked),
  );
  assert.deepEqual(
    [...robots.checkAll(other)],
    other.map(() => Status.OtherOrigin),
  );
  assert.equal(star('Disallow: /a', { origin: 'http://127.0.0.1' }).isAllowed('http://0x7f.1/a'), false);
});

test('any URL gets the verdict of what the platform makes of it', () => {
  const random = seeded(3);
  const starts = [
    '/',
    '//a.com',
    'https://a.com',
    'https://a.com/',
    ' http://A.com:80/',
    'https://b.com/',
    'https://a.com:443',
  ];
  const pieces = [
    'a',
    'b',
    '/',
    '/',
    '.',
    '..',
    '%2e',
    '\\',
    '?',
    '#',
    '\t',
    '\n',
    ' ',
    'é',
    '😀',
    '\ud800',
    '~',
    '%7E',
    '%',
    '{',
    "'",
    '0123456789abcde',
  ];
  const urls = Array.from({ length: 20_000 }, () => random.pick(starts) + random.join(pieces, 7));
  for (const origin of [undefined, 'https://a.com']) {
    const statuses = star('Disallow: /*a$\nDisallow: /b\nDisallow: /*?*é', { origin }).checkAll(urls);
    urls.forEach((url, i) => {
      const parsed = URL.parse(url, 'https://a.com');
      if (!parsed) return assert.equal(statuses[i], Status.Invalid, JSON.stringify(url));
      if (origin && parsed.origin !== origin)
        return assert.equal(statuses[i], Status.OtherOrigin, JSON.stringify(url));
      const path = /^[^/]*\/\/[^/]*([^#]*)/.exec(parsed.href)[1];
      assert.equal(
        statuses[i],
        Number(!/a$|^\/b|\?.*%C3%A9/.test(path.replace(/%[\da-f]{2}/gi, (x) => x.toUpperCase()))),
        JSON.stringify(url),
      );
      const exact = star(`Disallow: ${path}$`, { origin });
      assert.equal(exact.isAllowed(url), false, JSON.stringify(url));
    });
  }
});

test('a verdict quotes its rule as written, and says why it wins', () => {
  const explain = (rules, url, agent) => {
    const { ruleText, notes } = parse(`User-agent: *\n${rules}`).explain(url, agent);
    return [ruleText, ...notes].join(' | ');
  };
  assert.equal(explain('disalow:/a # typo', '/a', 'Googlebot'), 'disalow:/a');
  assert.match(explain('Disallow:', '/a', 'YandexBot'), /^Disallow: \| This crawler reads an empty Disallow/);
  assert.match(explain('Allow: /d/index.html', '/d/', 'Googlebot'), /index page/);
  assert.equal(explain('Allow: /d/index.html', '/d/index.html', 'Googlebot'), 'Allow: /d/index.html');
  assert.match(explain('Disallow: /a\nAllow: /a', '/a', '*'), /equally long, Allow wins\.$/);
  assert.match(explain('Disallow: /***\nAllow: /a', '/a', 'YandexBot'), /^Allow.*longest.*does not count \*/);
});
