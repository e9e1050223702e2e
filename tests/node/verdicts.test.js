import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Status, fetchRobots, parse } from 'robotlens';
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

test('Yandex takes no rules from a file over 512,000 bytes', () => {
  const verdict = (file) => {
    const { allowed, reason } = parse(file).explain('/a', 'YandexBot');
    return [allowed, reason];
  };
  const padded = (length) => '\nUser-agent: *\nDisallow: /a\n'.padEnd(length, '#');
  assert.deepEqual(verdict(padded(512_000)), [false, 'rule']);
  assert.deepEqual(verdict(padded(512_001)), [true, 'unreadable']);
  assert.deepEqual(verdict(Buffer.from(`\ufeff${padded(256_000)}`, 'utf16le')), [true, 'unreadable']);
});

test('only Yandex may fetch everything after a 5xx', async () => {
  const robots = await fetchRobots('https://example.com/', {
    fetch: async () => new Response('', { status: 503 }),
  });
  const reasons = ['YandexBot', 'YandexMobileBot', 'Googlebot', 'bingbot', '*'].map((agent) =>
    [robots.isAllowed('/a', agent), robots.explain('/a', agent).reason].join(),
  );
  assert.deepEqual(reasons, [...Array(2).fill('true,unavailable'), ...Array(3).fill('false,unreachable')]);
});

test("many of Yandex's robots answer only to their own name", () => {
  const obeyed = (agent) =>
    [agent, 'Yandex', '*'].map((name) => !parse(`User-agent: ${name}\nDisallow: /`).isAllowed('/', agent));
  const alone =
    'AccessibilityBot Calendar Direct DirectDyn Favicons Metrika MobileBot MobileScreenShotBot OntoDBAPI Partner RCA ScreenshotBot SearchShop Tracker VideoParser';
  for (const agent of ['YaDirectFetcher', ...alone.split(' ').map((name) => `Yandex${name}`)])
    assert.deepEqual(obeyed(agent), [true, false, false], agent);
  assert.deepEqual(obeyed('YandexNews'), [true, true, false]);
  assert.deepEqual(obeyed('YandexVideo'), [true, true, true]);
});

test('bingbot alone takes the Crawl-delay of *', () => {
  const names = ['bingbot', 'msnbot', 'adidxbot', 'FooBot'];
  const delays = (own) =>
    names.map((name) => star(`Crawl-delay: 7\nAllow: /\nUser-agent: ${name}\n${own}`).crawlDelay(name));
  assert.deepEqual(delays('Disallow: /a'), [7, undefined, undefined, undefined]);
  assert.deepEqual(delays('Crawl-delay: 0'), [0, 0, 0, 0]);
});

test('Content-Usage ends a run of names for usage, but not for verdicts', () => {
  const robots = parse(
    'User-agent: a\nContent-Usage: train-ai=n\nUser-agent: b\nUser-agent: c\nContent-Usage: train-ai=y\nUser-agent: a\nContent-Usage: search=y\nDisallow: /x',
  );
  const stated = (agent) => [robots.usage('/', agent).aiTrain, robots.usage('/', agent).search];
  assert.deepEqual(['a', 'b', 'c'].map(stated), [
    [false, true],
    [true, null],
    [true, null],
  ]);
  assert.equal(robots.isAllowed('/x', 'b'), false);
});

test('Content-Usage may have parameters, strings and lists', () => {
  const aiTrain = (value) => star(`Content-Usage: ${value}`).usage('/').aiTrain;
  for (const value of [
    'train-ai=n;x="a,b"',
    'train-ai=n; x="a\\", train-ai=y";y',
    'x="a b", y=(a "b)"), train-ai=n',
  ])
    assert.equal(aiTrain(value), false, value);
  for (const value of ['train-ai=n;x="a', 'train-ai=n;X=1', 'train-ai="n"', 'x="a, train-ai=n"'])
    assert.equal(aiTrain(value), null, value);
});

test('a License that stands apart at the end of the file is global', () => {
  const [all, own] = ['https://example.com/all.xml', 'https://example.com/own.xml'];
  const licenses = (end) =>
    ['*', 'a', 'b'].map(
      (agent) => parse(`User-agent: a\nAllow: /\nUser-agent: b\n${end}`).usage('/', agent).licenses,
    );
  for (const gap of ['\n\n', '\r\n \r\n# Terms\r\n', '\nSitemap: https://example.com/s.xml\n'])
    assert.deepEqual(licenses(`Allow: /${gap}License: ${all}\n`), [[all], [all], [all]]);
  assert.deepEqual(licenses(`Allow: /\nLicense: ${own}\n\nLicense: ${all}`), [[all], [all], [own]]);
  assert.deepEqual(licenses(`\nLicense: ${own}`), [[], [], [own]]);
});

test('a colon or slash in a query is not its escape', () => {
  for (const dialect of DIALECTS) {
    const robots = star('Disallow: /go?to=https%3A%2F%2F', { dialect });
    assert.deepEqual([...robots.checkAll(['/go?to=https://', '/go?to=https%3A%2F%2F'])], [1, 0]);
  }
});
