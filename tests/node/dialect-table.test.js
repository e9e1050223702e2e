// Each row of the manual's dialect table, in every dialect, with no outside data.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fetchRobots, parse } from 'robotlens';
import { pageDirectives } from 'robotlens/tools';

const CRAWLERS = { rfc9309: 'FooBot', google: 'Googlebot', bing: 'bingbot', yandex: 'YandexBot' };
const ALL = Object.keys(CRAWLERS);
const allBut = (...dialects) => ALL.filter((dialect) => !dialects.includes(dialect));

const star = (rules) => `User-agent: *\n${rules}`;
const group = (names) => `User-agent: ${names}\nDisallow: /a`;
const between = (line) => group(`FooBot\n${line}\nUser-agent: Other`);
/** A file of this many bytes that ends with these rules. */
const ending = (rules, bytes) => `\n${star(rules)}`.padStart(bytes, '#');
/** The path that makes a Disallow line as long as Google reads. */
const LONG = '/'.padEnd(16_663 - 'Disallow: '.length, 'a');
const utf16 = () => Buffer.from(`\ufeff${group('*')}`, 'utf16le');

/** What is tried, the file, the dialects that block the URL, and the URL and crawler if not /a and FooBot. */
const ROWS = [
  ['a misspelt key', star('Disalow: /a'), allBut('yandex')],
  ['two words with no colon', star('Disallow /a'), allBut('yandex')],
  ['extra letters in a key', star('Disallowed: /a'), ['google']],
  ['a digit in a name', group('FooBot2'), ['google']],
  ['a dot in a name', group('FooBot.com'), ['google']],
  ['a hyphen in a name', group('FooBot-News'), []],
  ['an underscore in a name', group('FooBot_News'), []],
  ['a word after a name', group('FooBot too'), allBut('yandex')],
  ['all before a slash', group('Foo Bar/2'), ['rfc9309', 'bing'], '/a', 'Foo Bar'],
  ['a name with a space', group('Foo Bar'), allBut('google'), '/a', 'Foo Bar'],
  ['a version after a name', group('YandexBot/2.0'), allBut('yandex'), '/a', 'YandexBot'],
  ['/3.0 after a name', group('YandexBot/3.0'), ALL, '/a', 'YandexBot'],
  ['a star and more', group('* and more'), allBut('yandex')],
  ['a directive between names', between('Crawl-delay: 1'), ['rfc9309', 'google']],
  ['a blank line between names', between(''), allBut('yandex')],
  ['a comment between names', between('# note'), allBut('yandex')],
  ['the longest match', star('Allow: /\nDisallow: /a'), ALL],
  ['a tie', star('Disallow: /a\nAllow: /a'), []],
  ['the rank of a star', star('Allow: /a\nDisallow: /a*'), allBut('yandex')],
  ['the rank of a final dollar', star('Allow: /a\nDisallow: /a$'), allBut('yandex')],
  ['the rank of a lone star', star('Allow: *\nDisallow: /'), []],
  ['the rank of an escape', star('Disallow: /%61\nAllow: /*'), ['google', 'yandex'], '/%61'],
  ['an empty Disallow', star('Disallow:\nDisallow: /'), allBut('yandex')],
  ['an index page', star('Disallow: /\nAllow: /d/index.html'), allBut('google'), '/d/'],
  ['the file itself', star('Disallow: /'), ['google', 'yandex'], '/robots.txt'],
  ['a file of 512,000 bytes', ending('Disallow: /ab', 512_000), ALL, '/ab'],
  ['a rule that byte 512,000 cuts', ending('Disallow: /ab', 512_001), ['google']],
  ['a rule past byte 512,000', ending('Disallow: /a', 513_000), ['rfc9309', 'bing']],
  ['an early rule in a larger file', `${group('*')}\n`.padEnd(512_001, '#'), allBut('yandex')],
  ['a line of 16,663 bytes', star(`Disallow: ${LONG}`), [], LONG.slice(0, -1)],
  ['a longer line', star(`Disallow: ${LONG}b`), ['google'], LONG],
  ['a NUL', star('Disallow: /a\0b'), ['google']],
  ['UTF-16, little end first', utf16(), allBut('google')],
  ['UTF-16, big end first', utf16().swap16(), allBut('google')],
  ['a raw control character', star('Disallow: /a\x01b'), allBut('google'), '/a%01b'],
  ['an escaped letter', star('Disallow: /%61'), allBut('google')],
];

for (const [about, file, blocking, url = '/a', agent = 'FooBot'] of ROWS) {
  test(about, () =>
    assert.deepEqual(
      ALL.filter((dialect) => !parse(file, { dialect }).isAllowed(url, agent)),
      blocking,
    ),
  );
}

test('of two equal rules, the earlier line decides', () => {
  for (const dialect of ALL)
    assert.equal(parse(star('Disallow: /a*c\nDisallow: /*bc'), { dialect }).explain('/abc').rule.line, 2);
});

for (const [status, blocking] of [
  [404, []],
  [429, ['google']],
  [500, allBut('yandex')],
]) {
  test(`the fetch answers ${status}`, async () => {
    const fetch = async () => new Response('', { status });
    const robots = await fetchRobots('https://example.com/', { fetch });
    assert.deepEqual(
      ALL.filter((dialect) => !robots.isAllowed('/a', CRAWLERS[dialect])),
      blocking,
    );
  });
}

test('noarchive on a page', () =>
  assert.deepEqual(
    ALL.filter((dialect) => pageDirectives({ headers: ['noarchive'] }, CRAWLERS[dialect]).noarchive),
    allBut('google'),
  ));
