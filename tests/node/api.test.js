import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { Status, init, parse, robotsUrl } from 'robotlens';

const star = (rules, options) => parse(`User-agent: *\n${rules}`, options);

test('explain gives the whole answer as plain data', async () => {
  await init();
  const robots = parse(
    'User-agent: Googlebot\nDisallow: /a\nAllow: /a/*.css$ # styles\nDisallow: /\nDisallow: /a',
  );
  const verdict = robots.explain(new URL('https://example.com/a/site.css'), 'Googlebot-Image/1.0');
  assert.deepEqual(structuredClone(verdict), {
    allowed: true,
    reason: 'rule',
    rule: { allow: true, pattern: '/a/*.css$', line: 3, from: 35, to: 51 },
    ruleText: 'Allow: /a/*.css$',
    notes: ['The longest rule wins.'],
    overridden: [
      { allow: false, pattern: '/a', line: 2, from: 22, to: 34 },
      { allow: false, pattern: '/a', line: 5, from: 73, to: 85 },
      { allow: false, pattern: '/', line: 4, from: 61, to: 72 },
    ],
    agent: 'Googlebot-Image',
    group: 'googlebot',
    dialect: 'google',
    url: 'https://example.com/a/site.css',
    matched: [
      [19, 22],
      [26, 30],
    ],
  });
});

test('explain says why no rule decided', () => {
  const why = (robots, url) => ['reason', 'group', 'rule'].map((field) => robots.explain(url)[field]);
  assert.deepEqual(why(star('Disallow:'), '/a'), ['no-match', '*', null]);
  assert.deepEqual(why(star('Disallow: /'), '/robots.txt'), ['robots-txt', '*', null]);
  assert.deepEqual(why(parse('User-agent: a\nDisallow: /'), '/a'), ['no-group', null, null]);
});

test('matched points into the URL as it was given', () => {
  const parts = (pattern, url) =>
    star(`Disallow: ${pattern}`)
      .explain(url)
      .matched.map((range) => url.slice(...range));
  assert.deepEqual(parts('/%C3%A9*b', 'https://bücher.example/é😀b'), ['/é', 'b']);
  assert.deepEqual(parts('/ab', '/%61%62c#ab'), ['/%61%62']);
  assert.deepEqual(parts('/a/b', ' /x/../a\\b c '), ['/a\\b']);
  assert.deepEqual(parts('/%F0', '/😀'), ['/😀']);
  assert.deepEqual(parts('/?q', 'https://example.com?q'), ['?q']);
  assert.deepEqual(parts('/', 'https://EXAMPLE.com'), []);
  assert.deepEqual(parts('*', '/a'), []);
});

test('positions count UTF-16 units', () => {
  const text = '\ufeff# 😀 é \ud800\r\nUser-agent: *\rDisallow: /😀 # x\n';
  const slice = (whole, { from, to }) => whole.slice(from, to);
  assert.equal(slice(text, parse(text).explain('/😀').rule), 'Disallow: /😀');
  const bytes = Buffer.concat([
    Buffer.from('\ufeff#'),
    Buffer.from([0xe9, 0x20, 0xf0, 0x9f, 0x0a]),
    Buffer.from(text.slice(1)),
  ]);
  assert.equal(slice(new TextDecoder().decode(bytes), parse(bytes).explain('/😀').rule), 'Disallow: /😀');
});

test('groups and directives are data', () => {
  const robots = parse(`Sitemap: https://example.com/a.xml
User-agent: a
User-agent: B/1
Allow: /x
Crawl-delay: 0.5
Host: example.com
Clean-param: ref&sid /forum/*.php
Request-rate: 10/1m 1800-1900
Visit-time: 0400-0845
Content-Signal: search=yes,ai-train=no
Content-Usage: /p train-ai=n
License: https://example.com/rsl.xml
Crawl-delay: soon
NoIndex: /y
SITEMAP: /b.xml`);
  assert.deepEqual(robots.sitemaps, ['https://example.com/a.xml', '/b.xml']);
  assert.equal(robots.groups.length, 1);
  assert.deepEqual(robots.groups[0].agents[1], { name: 'B/1', line: 3, from: 49, to: 64 });
  assert.deepEqual(robots.groups[0].rules, [{ allow: true, pattern: '/x', line: 4, from: 65, to: 74 }]);
  assert.deepEqual(
    robots.directives.map(({ name, data }) => [name, data]),
    [
      ['sitemap', { url: 'https://example.com/a.xml' }],
      ['crawl-delay', { seconds: 0.5 }],
      ['host', { host: 'example.com' }],
      ['clean-param', { params: ['ref', 'sid'], path: '/forum/*.php' }],
      ['request-rate', { requests: 10, seconds: 60, hours: { start: 1080, end: 1140 } }],
      ['visit-time', { hours: { start: 240, end: 525 } }],
      ['content-signal', { path: null, preferences: { search: true, aiInput: null, aiTrain: false } }],
      ['content-usage', { path: '/p', preferences: { search: null, aiInput: null, aiTrain: false } }],
      ['license', { url: 'https://example.com/rsl.xml' }],
      ['crawl-delay', null],
      ['noindex', null],
      ['sitemap', null],
    ],
  );
});

test('Crawl-delay belongs to the names above it', () => {
  const robots = parse(
    'User-agent: a\nCrawl-delay: 5\nUser-agent: b\nCrawl-delay: 0\nUser-agent: c\nDisallow: /\nUser-agent: *\nDisallow:\nCrawl-delay: x\nCrawl-delay: 2.5',
  );
  assert.deepEqual(
    ['a', 'b', 'c', 'd'].map((agent) => robots.crawlDelay(agent)),
    [5, 0, undefined, 2.5],
  );
});

test('usage joins every stated preference', () => {
  const robots = parse(`License: https://example.com/all.xml
User-agent: *
Disallow: /private
Content-Signal: search=yes, ai-input=yes
Content-Usage: train-ai=y
Content-Usage: /blog/ train-ai=y, ai-use=n
Content-Usage: /blog/ train-ai=n
Content-Usage: /bad Train-AI=y
User-agent: Licensed
Allow: /
License: https://example.com/own.xml
User-agent: __usage_ai-training
Disallow: /art`);
  const licenses = ['https://example.com/all.xml'];
  assert.deepEqual(robots.usage('/'), { search: true, aiInput: true, aiTrain: true, licenses });
  assert.deepEqual(robots.usage('/blog/a'), { search: true, aiInput: false, aiTrain: false, licenses });
  assert.deepEqual(
    ['/art', '/private', '/bad'].map((url) => robots.usage(url).aiTrain),
    [false, null, null],
  );
  assert.deepEqual(robots.usage('/', 'Licensed'), {
    search: null,
    aiInput: null,
    aiTrain: null,
    licenses: ['https://example.com/own.xml'],
  });
});

test('robotsUrl', () => {
  assert.equal(robotsUrl('HTTPS://user:secret@Example.com:443/a/b?c#d'), 'https://example.com/robots.txt');
  assert.equal(robotsUrl(new URL('http://localhost:8080')), 'http://localhost:8080/robots.txt');
  for (const url of ['/a', 'mailto:a@b.c'])
    assert.throws(() => robotsUrl(url), { name: 'TypeError', message: /has no host/ });
});

test('bytes of any realm are copied', () => {
  const bytes = runInNewContext('new Uint8Array(25)');
  bytes.set(Buffer.from('User-agent: *\nDisallow: /'));
  const files = [parse(bytes), parse(bytes.buffer), parse(bytes)];
  bytes.fill(0);
  assert.deepEqual(
    files.map((robots) => robots.isAllowed('/a')),
    [false, false, false],
  );
});

test('no content makes parse throw', () => {
  const binary = Uint8Array.from({ length: 70_000 }, (_, i) => (i * i) >> 3);
  for (const source of [
    '',
    '<!doctype html><title>404</title>',
    binary,
    Uint8Array.of(0xff, 0xfe, 0, 0xd8, 7),
    '\ud800',
  ]) {
    const robots = parse(source);
    assert.deepEqual([robots.isAllowed('/a'), robots.groups, robots.sitemaps], [true, [], []]);
    assert.ok(Array.isArray(robots.directives));
  }
});

test('one bad URL affects only its own entry', () => {
  const bad = [
    '',
    'a',
    'example.com/a',
    'mailto:a',
    'http:/a',
    'http://',
    'file:///a',
    'https://a b/',
    null,
    undefined,
    7,
    ['/a'],
    Symbol('a'),
    `/${'a'.repeat(65_536)}`,
    `/${'é'.repeat(40_000)}`,
  ];
  const urls = bad.flatMap((url) => [url, '/a\n', new URL('https://example.com/é')]);
  const expected = bad.flatMap(() => [Status.Invalid, Status.Blocked, Status.Allowed]);
  assert.deepEqual([...star('Disallow: /a$').checkAll(Object.freeze(urls))], expected);
  assert.deepEqual([...star('Disallow: /%EF').checkAll(['/a\ud83d', '\ude00', '/\ud83d'])], [1, 2, 0]);
  assert.deepEqual(
    urls.map((url) => star('Disallow: /a$').check(url)),
    expected,
  );
  assert.deepEqual(star('').checkAll([]), new Uint8Array(0));
});

test('a long list is answered in order, with its lines', () => {
  const urls = Array.from({ length: 100_000 }, (_, i) => `/${i % 7}/${i % 5000 ? 'page' : 'é'}`);
  const lines = new Uint32Array(urls.length);
  assert.deepEqual(
    [...star('Disallow: /3').checkAll(urls, '*', lines)],
    urls.map((_, i) => Number(i % 7 !== 3)),
  );
  assert.deepEqual(
    [...lines],
    urls.map((_, i) => (i % 7 === 3 ? 2 : 0)),
  );
});

test('wrong arguments and input past a limit are refused, and the module still works', () => {
  const robots = star('Disallow: /a', { origin: 'https://example.com' });
  const refusals = [
    [() => parse(), TypeError, /undefined.*string/],
    [() => parse(new Uint16Array(1)), TypeError, /Uint16Array/],
    [() => parse('', 'google'), TypeError, /"google".*object/],
    [() => parse('', { dialect: 'Google' }), TypeError, /"Google".*rfc9309/],
    [() => parse('', { origin: 'example.com' }), TypeError, /"example.com".*https:/],
    [() => parse('', { origin: '' }), TypeError, /origin/],
    [() => parse('#'.repeat(2 ** 24 + 1)), RangeError, /16 MiB/],
    [() => parse('é'.repeat(2 ** 23 + 1)), RangeError, /16 MiB/],
    [() => robots.isAllowed('a/b'), TypeError, /"a\/b".*starts with/],
    [() => robots.isAllowed(5), TypeError, /5.*string/],
    [() => robots.isAllowed('/', null), TypeError, /agent is null/],
    [() => robots.explain('https://other.com/'), TypeError, /other\.com.*example\.com/],
    [() => robots.usage(''), TypeError, /not valid/],
    [() => robots.isAllowed(`/${'a'.repeat(65_536)}`), RangeError, /64 KiB/],
    [() => robots.isAllowed(`/${'é'.repeat(32_768)}`), RangeError, /64 KiB/],
    [() => robots.checkAll('/a'), TypeError, /array/],
    [() => robots.checkAll([], 1), TypeError, /agent/],
    [() => robots.checkAll(['/a'], '*', []), TypeError, /Uint32Array/],
    [() => robots.checkAll(Array(5_000_001)), RangeError, /5000000/],
    [() => robots.checkAll(Array(9000).fill('/'.repeat(60_000))), RangeError, /512 MiB/],
    [() => robots.checkAll(Array(9000).fill(`/${'漢'.repeat(20_000)}`)), RangeError, /512 MiB/],
  ];
  for (const [call, { name }, message] of refusals) {
    assert.throws(call, { name, message });
    assert.equal(robots.isAllowed('/a'), false);
  }
  assert.equal(robots.isAllowed(`/${'a'.repeat(65_535)}`), false);
  assert.equal(parse('#'.repeat(2 ** 24)).isAllowed('/'), true);
});

test('many objects and agents, asked in turn, keep their own answers', () => {
  const files = Array.from({ length: 1500 }, (_, i) => parse(`User-agent: bot${i}\nDisallow: /${i}$`));
  for (let round = 0; round < 4; round++) {
    files.forEach((robots, i) => {
      assert.deepEqual(
        [robots.isAllowed(`/${i}`, `bot${i}`), robots.isAllowed(`/${i}`, `bot${i + 1}`)],
        [false, true],
      );
    });
  }
});

test('a Latin-1 URL has one verdict, however it is asked', () => {
  // "Ã©" in Latin-1 has the bytes of "é" in UTF-8.
  const text = 'User-agent: *\nDisallow: /é\nDisallow: /*ÿ$';
  const urls = [
    '/é',
    '/Ã©',
    '/%C3%A9',
    '/a',
    `/${'a'.repeat(99)}ÿ`,
    'https://bücher.example/é',
    'https://é.example/é',
  ];
  const expected = [0, 1, 0, 1, 0, 0, 3];
  const fresh = () => parse(text, { origin: 'https://xn--bcher-kva.example' });
  const robots = fresh();
  assert.deepEqual(
    urls.map((url) => fresh().check(url)),
    expected,
  );
  assert.deepEqual(
    urls.map((url) => robots.check(url)),
    expected,
  );
  assert.deepEqual([...robots.checkAll(urls)], expected);
  assert.deepEqual([...robots.checkAll([...urls, '/é漢'])], [...expected, 0]);
});
