import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { parse } from 'robotlens';
import dropIn from 'robotlens/robots-parser';
import original from 'robots-parser';
import { corpusFile, needsData, rowsByFile } from '../support/data.js';

const FILE_URL = 'https://example.com/robots.txt';
const FILE =
  'Host: a.com\nUser-agent: *\nDisallow: /dir/\nAllow: /dir/open\nCrawl-delay: 1.5\nUser-agent: Sams-Bot\nDisallow: /x\nSitemap: https://example.com/s.xml\nHost: Example.com\nUser-agent: last';
const URLS = [
  'https://example.com/dir/a',
  'https://example.com:443/dir/open',
  'HTTPS://EXAMPLE.com/x',
  'http://example.com/x',
  'https://other.com/',
  '//example.com/x',
  '/dir/a',
  'dir/a',
  '',
  'https://',
  new URL('https://example.com/x'),
];
const AGENTS = [undefined, null, '', 'sams-bot/1.0', 'constructor', 'new'];

const answers = (robots) => ({
  verdicts: URLS.flatMap((url) =>
    AGENTS.map((ua) => [robots.isAllowed(url, ua), robots.getMatchingLineNumber(url, ua)]),
  ),
  rest: [AGENTS.map((ua) => robots.getCrawlDelay(ua)), robots.getSitemaps(), robots.getPreferredHost()],
});

test('it keeps the conventions', () => {
  for (const url of [FILE_URL, '/robots.txt', 'robots.txt', 'http://example.com:80', new URL(FILE_URL)]) {
    for (const text of [FILE, '', null, undefined])
      assert.deepEqual(answers(dropIn(url, text)), answers(original(url, text)), `${url}`);
  }
  assert.equal(dropIn('https://', FILE).isAllowed('https://example.com/'), undefined);
  assert.deepEqual(
    ['/dir/a', '/b'].map((url) => dropIn('/robots.txt', FILE).isDisallowed(url)),
    [true, false],
  );
});

test('it has every method, also those that change the file', () => {
  const both = [dropIn, original].map((parser) => parser(FILE_URL, FILE));
  for (const robots of both) {
    robots.addRule(['new', 'sams-bot'], '/dir/', false, 77);
    robots.addRule(['*'], '/x', false);
    robots.setCrawlDelay(['*', 'new'], '3');
    robots.addSitemap('https://example.com/more.xml');
    robots.setPreferredHost('b.com');
  }
  assert.deepEqual(answers(both[0]), answers(both[1]));
  const methods = Object.keys(Object.getPrototypeOf(both[1])).filter((name) => !name.startsWith('_'));
  assert.deepEqual(
    methods.filter((name) => typeof both[0][name] !== 'function'),
    [],
  );
});

test('require gives the function', () => {
  const required = createRequire(import.meta.url)('robotlens/robots-parser');
  assert.equal(required.default, required);
  assert.equal(required(FILE_URL, FILE).isAllowed('https://example.com/dir/a'), false);
});

const star = (rules) => `User-agent: *\n${rules}`;
const allowed = (path, ua) => (robots) => robots.isAllowed(`https://example.com${path}`, ua);

/** For each kind in the manual: a file, a question, and our answer. */
const KINDS = {
  'Fallback names': ['User-agent: Googlebot\nDisallow: /', allowed('/a', 'Googlebot-Image'), false],
  Dialects: [star('Disallow: /\nAllow: /index.html'), allowed('/', 'Googlebot'), true],
  Escapes: [star('Disallow: /*?size[]='), allowed('/a?size[]=m'), false],
  Groups: ['User-agent: a\nCrawl-delay: 1\nUser-agent: b\nDisallow: /', allowed('/a', 'a'), false],
  Names: [
    'User-agent: FooBot Images\nDisallow: /',
    allowed('/a', 'Mozilla/5.0 (compatible; FooBot/1)'),
    false,
  ],
  Typos: [star('Disalow: /a'), allowed('/a'), false],
  'Special paths': [star('Disallow: /*?'), allowed('/a?'), false],
  "bingbot's delay": [
    star('Crawl-delay: 5\nDisallow: /a\nUser-agent: bingbot\nDisallow: /b'),
    (robots) => robots.getCrawlDelay('bingbot'),
    5,
  ],
  Delays: [star('Crawl-delay: 1\nCrawl-delay: 2'), (robots) => robots.getCrawlDelay(), 1],
  Limits: ['', allowed('/a'.repeat(40_000)), undefined],
};

test('each kind of difference in the manual is real', () => {
  const manual = readFileSync(new URL('../../docs/robots-parser.md', import.meta.url), 'utf8');
  assert.deepEqual(
    [...manual.matchAll(/^\| (.+?) \|/gm)].map(([, kind]) => kind).slice(1),
    Object.keys(KINDS),
  );
  for (const [kind, [text, ask, ours]] of Object.entries(KINDS)) {
    assert.equal(ask(dropIn(FILE_URL, text)), ours, kind);
    assert.notEqual(ask(original(FILE_URL, text)), ours, kind);
  }
});

/** Names a difference by taking its cause away, and seeing it go. */
function kindOf(text, url, ua, peerLine) {
  const lineFor = (file, options) => parse(file, options).explain(url, ua).rule?.line ?? -1;
  const { group, rule } = parse(text).explain(url, ua);
  if (group !== '*' && group !== ua.toLowerCase()) return 'Fallback names';
  if (lineFor(text, { dialect: 'rfc9309' }) === peerLine) return 'Dialects';
  const hasEscapes = rule && /[[\]|%']/.test(rule.pattern);
  return hasEscapes && lineFor(text.slice(0, rule.from) + text.slice(rule.to)) === peerLine
    ? 'Escapes'
    : `unlisted: ${url} ${ua}`;
}

test('on real links, every difference is of a listed kind', needsData, (t) => {
  const kinds = {};
  for (const [name, rows] of rowsByFile('real-urls.tsv')) {
    const text = String(corpusFile(name));
    const [ours, peer] = [dropIn, original].map((parser) =>
      parser(new URL('/robots.txt', rows[0][0]).href, text),
    );
    for (const ua of ['*', 'ExampleBot', 'Googlebot', 'Googlebot-Image', 'bingbot', 'YandexBot', 'GPTBot']) {
      for (const [url] of rows) {
        const line = peer.getMatchingLineNumber(url, ua);
        if (
          ours.isAllowed(url, ua) === peer.isAllowed(url, ua) &&
          ours.getMatchingLineNumber(url, ua) === line
        )
          continue;
        const kind = kindOf(text, url, ua, line);
        kinds[kind] = (kinds[kind] ?? 0) + 1;
      }
    }
  }
  t.diagnostic(JSON.stringify(kinds));
  assert.deepEqual(
    Object.keys(kinds).filter((kind) => !(kind in KINDS)),
    [],
  );
});

test('a URL that gets no verdict is disallowed, and only the agent’s own group disallows explicitly', () => {
  const text = 'User-agent: *\nDisallow: /\n\nUser-agent: Googlebot\nDisallow: /a\n';
  const robots = dropIn('https://example.com/robots.txt', text);
  for (const url of ['https://other.com/', '/a'])
    assert.deepEqual(
      [robots.isDisallowed(url), robots.isExplicitlyDisallowed(url, 'Googlebot')],
      [true, undefined],
    );
  const explicitly = (path, ua) => robots.isExplicitlyDisallowed(`https://example.com${path}`, ua);
  assert.deepEqual(
    [
      explicitly('/a', 'googlebot/2.1'),
      explicitly('/b', 'Googlebot'),
      explicitly('/a', 'FooBot'),
      explicitly('/a', 'Googlebot-Image'),
    ],
    [true, false, false, false],
  );
});
