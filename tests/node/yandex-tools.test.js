// What the tools say and keep of the ways in which Yandex reads a file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { crawlers, fix, format, generate, lint, minimize } from 'robotlens/tools';

const messages = (text, code) =>
  lint(text)
    .filter((found) => found.code === code)
    .map(({ message }) => message);

test('a blank or comment line that costs Yandex its rules is reported', () => {
  const fused = (names, more = '') =>
    messages(`${names}\nUser-agent: FooBot\nDisallow: /a\n${more}`, 'fused-groups');
  assert.match(
    fused('User-agent: *\n').join(),
    /^Yandex ends a group at a blank line .* line 2, so it gives "\*" none/,
  );
  assert.match(fused('User-agent: YandexBot/3.0\n# note').join(), /^Yandex ends a group at a comment line/);
  assert.match(fused('User-agent: *\nCrawl-delay: 1').join(), /Bing and Yandex are reported/);
  assert.deepEqual(fused('User-agent: *\n', 'User-agent: Yandex\nDisallow: /a'), []);
  for (const names of [
    'User-agent: BarBot\n',
    'User-agent: Yandex # note',
    'User-agent: Yandex\n\nUser-agent: yandex',
  ])
    assert.deepEqual(fused(names), [], names);
});

test('a file that is too large for Yandex is reported', () => {
  const padded = (length) => 'User-agent: *\nDisallow: /a\n'.padEnd(length, '#\n');
  assert.match(messages(padded(512_001), 'file-too-large').join(), /^Google stops.* Yandex takes no rules/);
});

test('rewriting keeps the verdicts of Yandex', () => {
  const between = [
    '',
    '# note',
    'Disallow /b',
    'Crawl-delay 5',
    'Host: example.com',
    'Host example.com',
    'some words here',
    'Disallow /a # note',
  ];
  const repeats = 'User-agent: *\nDisallow: /a\ndisallow:   /a\n';
  const files = [
    ...between.map((line) => `User-agent: Yandex\n${line}\nUser-agent: FooBot\nDisallow: /a\n`),
    `${repeats.padEnd(511_990, '#\n')}\n\n\n\n\n\n\n\n\n\nDisallow: /a\n`,
    Buffer.from(`\ufeff${repeats.padEnd(256_000, '#\n')}`, 'utf16le'),
  ];
  for (const [at, file] of files.entries()) {
    const allowed = parse(file).isAllowed('/a', 'YandexBot');
    for (const rewrite of [format, minimize, fix])
      assert.equal(
        parse(rewrite(file)).isAllowed('/a', 'YandexBot'),
        allowed,
        `${rewrite.name} of file ${at}`,
      );
  }
});

test('a policy reaches the robots that answer only to their own name', () => {
  const robots = crawlers.filter(({ operator }) => operator === 'Yandex').map(({ name }) => name);
  const letIn = (policy) => robots.filter((name) => parse(generate(policy)).isAllowed('/', name));
  assert.deepEqual(letIn({ blockEverything: true }), []);
  assert.deepEqual(letIn({ blockAgents: ['Yandex'] }), []);
  assert.deepEqual(letIn({ onlyAgents: ['Yandex'] }), robots);
  assert.deepEqual(letIn({ onlyAgents: ['YandexMobileBot'], blockAgents: ['yandex'] }), ['YandexMobileBot']);
});
