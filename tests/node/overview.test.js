import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Status, parse } from 'robotlens';
import { crawlers, createSession, overview } from 'robotlens/tools';
import { urlsNear } from '../bench/inputs.js';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { seeded } from '../support/random.js';

const DIALECTS = ['GPTBot', 'Googlebot', 'bingbot', 'YandexBot'];

const forAll = (...rules) => ['User-agent: *', ...rules].join('\n');
const blocking = (...names) => `${names.map((name) => `User-agent: ${name}\n`).join('')}Disallow: /\n`;
const rowOf = (text, name, options) => overview(text, options).crawlers.find((row) => row.name === name);
const accessOf = (text, names = DIALECTS) => names.map((name) => rowOf(text, name).access);
const sentenceOf = (text, purpose = 'ai-training') =>
  overview(text).purposes.find((row) => row.purpose === purpose).sentence;
const totalOf = (purpose) => crawlers.filter((crawler) => crawler.purpose === purpose).length;

test('access follows what the rules do, and not how they look', () => {
  const cases = {
    blocked: [
      ['Disallow: /'],
      ['Disallow: /*'],
      ['Disallow: *'],
      ['Disallow: */'],
      ['Disallow: /*$'],
      ['Disallow: /', 'Allow: blog'],
      ['Disallow: /', 'Allow: /robots.txt$'],
    ],
    open: [
      [],
      ['Disallow:'],
      ['Disallow: /', 'Allow: /'],
      ['Disallow: /a', 'Allow: /a'],
      ['Disallow: admin', 'Disallow: https://example.com/a', 'Disallow: $', 'Disallow: /a/../b'],
      ['Disallow: /robots.txt$'],
    ],
    partial: [
      ['Disallow: /a'],
      ['Disallow: /$'],
      ['Disallow: /', 'Allow: /$'],
      ['Disallow: /*?'],
      ['Disallow: /$', 'Disallow: /x'],
      ['Disallow: /robots.txt'],
      ['Disallow: /', 'Allow: /robots.txt'],
    ],
  };
  for (const [access, files] of Object.entries(cases))
    for (const rules of files)
      assert.deepEqual(accessOf(forAll(...rules)), Array(4).fill(access), `${rules}`);
});

test('each crawler is judged in its own dialect', () => {
  const cases = [
    // An Allow that never wins, except where stars do not count.
    [forAll('Disallow: /***', 'Allow: /a'), 'blocked blocked blocked partial'],
    [
      forAll('Disallow: /', 'Allow: /index.html', 'Disallow: /index.html*'),
      'blocked partial blocked partial',
    ],
    [forAll('Disallow: /', 'Disallow:'), 'blocked blocked blocked open'],
    [forAll('Disalow: /'), 'blocked blocked blocked open'],
    [forAll('Crawl-delay: 1', blocking('FooBot')), 'blocked blocked open open'],
    [forAll('#\n'.repeat(256_000), 'Disallow: /'), 'blocked open blocked open'],
    [forAll('Disallow: /', '#\n'.repeat(256_000)), 'blocked blocked blocked open'],
    [Buffer.from(`\uFEFF${blocking('*')}`, 'utf16le'), 'blocked open blocked blocked'],
  ];
  for (const [text, expected] of cases)
    assert.equal(accessOf(text).join(' '), expected, `${text}`.slice(0, 80));
});

test('a crawler obeys the first name of its chain that the file uses', () => {
  assert.deepEqual(accessOf(blocking('*'), ['AdsBot-Google', 'YandexMobileBot']), ['open', 'open']);
  const text = blocking('Yandex', 'Googlebot', 'msnbot');
  const groups = ['YandexImages', 'Applebot', 'bingbot', 'GPTBot'].map((name) => rowOf(text, name).group);
  assert.deepEqual(groups, ['yandex', 'googlebot', 'msnbot', null]);
});

test("it lists the known crawlers, the file's other names once each, and *", () => {
  const rows = overview(
    blocking('*', 'FooBot/1.0', 'gptbot', 'foobot', 'YandexFoo', 'Yahoo! Slurp'),
  ).crawlers;
  assert.deepEqual(
    rows.map(({ name, purpose }) => [name, purpose]),
    [
      ...crawlers.map(({ name, purpose }) => [name, purpose]),
      ['FooBot', null],
      ['YandexFoo', null],
      ['*', null],
    ],
  );
});

test('the most telling lines come first', () => {
  const linesOf = (rules, urls) => rowOf(forAll(...rules), '*', { urls }).lines;
  const rules = ['Disallow: x', 'Disallow: /a', 'Disallow: /b', 'Disallow: /c', 'Disallow: /d'];
  assert.deepEqual(linesOf(rules), [3, 4, 5]);
  assert.deepEqual(linesOf(rules, ['/b', '/d', '/d/1']), [6, 4, 3]);
  assert.deepEqual(linesOf(['Allow: /a', 'Disallow: /b', 'Disallow: /']), [4, 2]);
  assert.deepEqual(linesOf(['Disallow: /a', 'Disallow: /']), [3]);
  assert.deepEqual(linesOf(['Allow: /a', 'Disallow:']), [3]);
  assert.deepEqual(linesOf(['Allow: /a']), []);
});

test('only the URLs that have a verdict are counted', () => {
  const urls = ['/a', 'https://example.com/b', 'https://other.example/', 'nonsense', '/robots.txt'];
  const options = { urls, origin: 'https://example.com' };
  assert.equal(overview(blocking('*'), options).checkedUrls, 3);
  const counts = DIALECTS.map((name) => rowOf(blocking('*'), name, options).blockedUrls);
  assert.deepEqual(counts, [2, 3, 2, 3]);
});

test('delays and usage preferences are those addressed to each crawler', () => {
  const text = [
    'User-agent: GPTBot\nCrawl-delay: 5\nUser-agent: CCBot\nCrawl-delay: 2\nDisallow: /a',
    'User-agent: bingbot\nUser-agent: adidxbot\nDisallow: /b',
    'User-agent: *\nCrawl-delay: 9\nContent-Signal: search=yes\nContent-Signal: /$ ai-input=yes',
    'Content-Usage: train-ai=n\nDisallow: /',
  ].join('\n');
  const delays = ['GPTBot', 'CCBot', 'bingbot', 'adidxbot', '*'].map((name) => rowOf(text, name).crawlDelay);
  assert.deepEqual(delays, [5, 2, 9, null, 9]);
  assert.deepEqual(rowOf(text, 'ClaudeBot').usage, { search: true, aiInput: null, aiTrain: false });
  assert.deepEqual(rowOf(text, 'GPTBot').usage, { search: null, aiInput: null, aiTrain: null });
  const runs = 'User-agent: GPTBot\nContent-Usage: train-ai=n\nUser-agent: CCBot\nContent-Usage: train-ai=y';
  assert.deepEqual(
    ['GPTBot', 'CCBot'].map((name) => rowOf(runs, name).usage.aiTrain),
    [false, true],
  );
  assert.equal(rowOf(blocking('__usage_ai-training'), 'GPTBot').usage.aiTrain, false);
});

test('the sentences tell none, some and all apart, and entirely from partly', () => {
  const all = `${totalOf('ai-training')} AI training crawlers`;
  const cases = [
    ['', `Leaves the whole site open to all ${all}.`],
    [blocking('GPTBot'), `Blocks 1 of ${all}: GPTBot.`],
    [
      blocking('Applebot-Extended', 'Google-Extended', 'ClaudeBot', 'GPTBot'),
      `Blocks 4 of ${all}, including GPTBot and ClaudeBot.`,
    ],
    ['User-agent: CCBot\nDisallow: /a', `Partly blocks 1 of ${all}: CCBot. Blocks none entirely.`],
    [
      `${blocking('GPTBot')}User-agent: CCBot\nDisallow: /a`,
      `Blocks 1 of ${all} entirely: GPTBot. Partly blocks 1 more: CCBot.`,
    ],
    [blocking('Bytespider'), `Blocks 1 of ${all}: Bytespider. Bytespider is reported to ignore robots.txt.`],
    [
      blocking('anthropic-ai'),
      `Blocks 1 of ${all}: anthropic-ai. The name anthropic-ai is retired, and blocking it does not block ClaudeBot.`,
    ],
  ];
  for (const [text, expected] of cases) assert.equal(sentenceOf(text), expected);
  assert.equal(sentenceOf(blocking('*'), 'seo'), `Blocks all ${totalOf('seo')} SEO crawlers.`);
  assert.match(
    sentenceOf(blocking('*')),
    /stating a preference\. Of those blocked, \d+ are reported to ignore/,
  );
  assert.match(
    sentenceOf(`${blocking('*')}User-agent: Googlebot\nAllow: /`, 'search'),
    /Leaves the whole site open to \d+, including Googlebot and Applebot\./,
  );
});

test('what cannot be proved is unknown, and its URLs are still counted', () => {
  // Every rule must be compared with every other, to show that none of the Allow rules wins.
  const patterns = Array.from({ length: 3000 }, (_, i) => ['/', ...i.toString(2)].join('*'));
  const rules = patterns.map((pattern) => `Allow: ${pattern}\nDisallow: ${pattern}*`);
  const text = forAll('Disallow: /', ...rules);
  const { access, lines, blockedUrls } = rowOf(text, 'GPTBot', { urls: ['/x', '/101'] });
  assert.deepEqual([access, lines, blockedUrls], ['unknown', [], 2]);
  assert.equal(
    sentenceOf(text, 'seo'),
    `The access of all ${totalOf('seo')} SEO crawlers could not be proved.`,
  );
});

test('bad arguments are refused', () => {
  assert.throws(() => overview(null), TypeError);
  assert.throws(() => overview('', { urls: '/a' }), TypeError);
  assert.throws(() => overview('', { agent: 'GPTBot' }), TypeError);
});

/** Holds each crawler's row to the matcher, and each purpose to its crawlers. Returns the rows. */
function assertAgrees(source, urls, label) {
  const [robots, { crawlers: rows, purposes }] = [parse(source), overview(source, { urls })];
  for (const { name, access, group, blockedUrls, crawlDelay } of rows) {
    const statuses = robots.checkAll(urls, name);
    const blocked = urls.filter((_, i) => statuses[i] === Status.Blocked);
    const allowed = urls.filter((_, i) => statuses[i] === Status.Allowed);
    const contrary = { open: blocked, blocked: allowed }[access] ?? [];
    assert.deepEqual(
      [blockedUrls, contrary.filter((url) => !url.endsWith('/robots.txt')), group, crawlDelay],
      [blocked.length, [], robots.explain('/', name).group, robots.crawlDelay(name) ?? null],
      `${name} in ${label}`,
    );
  }
  for (const row of purposes) {
    const own = rows.filter(({ purpose }) => purpose === row.purpose);
    assert.equal(row.total, own.length);
    for (const kind of ['open', 'partial', 'blocked', 'unknown'])
      assert.equal(row[kind], own.filter(({ access }) => access === kind).length);
  }
  return rows;
}

const PIECES = ['/', 'a', 'b', '*', '$'];
const NAMES = ['*', '*', 'GPTBot', 'Googlebot', 'Yandex', 'bingbot', 'FooBot'];
const randomLine = (random) =>
  random.pick([
    `User-agent: ${random.pick(NAMES)}`,
    `Disallow: ${random.pick(['/', '/', '*'])}${random.join(PIECES, 2)}`,
    `Disallow: /${random.join(PIECES, 1)}`,
    `Allow: ${random.pick(['/', '/', '*'])}${random.join(PIECES, 2)}`,
    random.pick(['', 'Crawl-delay: 3', 'Disallow:', 'Disallow: /%61']),
  ]);
const pathsUpTo = (length) =>
  length === 0
    ? ['/']
    : ['/', ...pathsUpTo(length - 1).flatMap((path) => [...'ab/z$'].map((end) => path + end))];

test('on small random files, the access is what trying every short URL shows', () => {
  const random = seeded(13);
  const urls = [...pathsUpTo(4), '/%61'].map((path) => `https://example.com${path}`);
  const seen = new Set();
  for (let i = 0; i < 1500; i++) {
    const text = forAll(...Array.from({ length: random.below(7) }, () => randomLine(random)));
    const [robots, rows] = [parse(text), overview(text).crawlers];
    for (const { name, access } of rows.filter((row) => [...DIALECTS, '*'].includes(row.name))) {
      const statuses = new Set(robots.checkAll(urls, name));
      const shown = statuses.size > 1 ? 'partial' : statuses.has(Status.Allowed) ? 'open' : 'blocked';
      assert.equal(access, shown, `${name} in\n${text}`);
      seen.add(access);
    }
  }
  assert.equal(seen.size, 3);
});

test("after any edits, a session's overview equals a fresh one", () => {
  const random = seeded(5);
  const someUrls = () =>
    Array.from({ length: 60 }, () => `/${random.join([...'ab/z', '%61', 'robots.txt'], 3)}`);
  const session = createSession({ text: forAll(), urls: someUrls() });
  for (let step = 0; step < 1500; step++) {
    const { text } = session;
    const at = random.below(text.length + 1);
    const lineEnd = `${text}\n`.indexOf('\n', at);
    if (step % 200 === 0) session.setText(forAll(...Array.from({ length: 20 }, () => randomLine(random))));
    else if (step % 97 === 0) session[random.pick(['setUrls', 'addUrls'])](someUrls());
    else if (step % 5 === 0) session.edit(lineEnd, lineEnd, `\n${randomLine(random)}`);
    else if (step % 3 === 0) session.edit(at, Math.min(at + random.below(9), text.length), '');
    else session.edit(lineEnd, lineEnd, random.pick(PIECES));
    const fresh = overview(session.text, { urls: session.urls });
    assert.equal(JSON.stringify(session.overview()), JSON.stringify(fresh), session.text);
    if (step % 50 === 0) assertAgrees(session.text, session.urls, session.text);
  }
});

test('on real files it agrees with the matcher, and is seldom unknown', needsData, (t) => {
  const [random, names] = [seeded(1), corpusNames()];
  const unknown = names.filter((name) => {
    const file = corpusFile(name);
    const urls = ['/', '/robots.txt', ...urlsNear(String(file), ['/news/1.html', '/?q=1', '/x'], 30, random)];
    return assertAgrees(file, urls, name).some(({ access }) => access === 'unknown');
  });
  t.diagnostic(`unknown for some crawler in ${unknown.length} of ${names.length} files: ${unknown}`);
  assert.ok(unknown.length < names.length / 100);
});
