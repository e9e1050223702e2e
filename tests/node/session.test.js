import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { crawlers, createSession, identify, lint, textOf } from 'robotlens/tools';
import { seeded } from '../support/random.js';

const AGENTS = ['*', 'Googlebot', 'bingbot', 'YandexBot', 'FooBot'];
const PIECES = ['a', 'b', '/', '?', 'é', '%61', '😀', 'index.html', '.js'];
const TYPED = [
  ...PIECES,
  ...PIECES,
  '*',
  '$',
  '#',
  ' ',
  '\n',
  '\r',
  '\r\n',
  '\ud83d',
  '\ude00',
  '\ufeff',
  ':',
  '\nDisallow: /',
  '\nDisallow: /*',
  '\nAllow: /',
  '\nUser-agent: *\n',
  '\nUser-agent: Googlebot\n',
  '\nCrawl-delay: 1\n',
];

/** Coverage, worked out the slow way. */
function expectedCoverage(verdicts, line) {
  const has = (rules) => rules.some((rule) => rule?.line === line);
  const count = (select) => verdicts.filter((verdict) => has(select(verdict))).length;
  return {
    line,
    decides: count(({ rule }) => [rule]),
    matches: count(({ rule, overridden }) => [rule, ...overridden]),
  };
}

test('after every random edit, the session equals a fresh parse', () => {
  const random = seeded(4);
  const someUrls = () => [
    '/robots.txt',
    'bad',
    'https://other.com/',
    ...Array.from({ length: 30 }, () => `/${random.join(PIECES, 4).replace(/^\/+/, '')}`),
  ];
  const origin = 'https://example.com';
  let blocked = 0;
  for (let round = 0; round < 150; round++) {
    const rules = Array.from(
      { length: random.below(20) },
      () => `${random.pick(['Allow', 'Disallow'])}: /${random.join([...PIECES, '*'], 3)}`,
    );
    let [text, urls, agent] = [
      `${random.pick(['', '\ufeff'])}User-agent: *\n${rules.join('\n')}`,
      someUrls(),
      random.pick(AGENTS),
    ];
    const session = createSession({ text, urls, agent, origin });
    for (let step = 0, cursor = text.length; step < 60; step++) {
      // Mostly below the first line, or few steps would have any rules in force.
      if (random.below(4) === 0)
        cursor = Math.max(random.below(text.length + 1), step < 50 ? Math.min(40, text.length) : 0);
      const from = Math.max(0, cursor - random.pick([0, 0, 0, 0, 1, 1, 20]));
      const insert = random.pick(['', ...TYPED]);
      text = text.slice(0, from) + insert + text.slice(cursor);
      if (random.below(9)) session.edit(from, cursor, insert);
      else session.setText(text);
      cursor = from + insert.length;
      const other = random.below(60);
      if (other === 0) session.setAgent((agent = random.pick(AGENTS)));
      if (other === 1) session.setUrls((urls = someUrls()));
      if (other === 2) session.addUrls((urls = [...urls, '/a/b']).slice(-1));
      if (other === 3) session.dispose();
      if (other > 54) continue;

      const fresh = parse(text, { origin });
      const status = fresh.checkAll(urls, agent);
      const verdicts = urls.map((url, i) => (status[i] < 2 ? fresh.explain(url, agent) : { overridden: [] }));
      const context = JSON.stringify({ text, agent });
      assert.deepEqual(
        session.verdicts(),
        { status, line: Uint32Array.from(verdicts, ({ rule }) => rule?.line ?? 0) },
        context,
      );
      const coverage = session.coverage();
      assert.deepEqual(
        coverage,
        coverage.map(({ line }) => expectedCoverage(verdicts, line)),
        context,
      );
      assert.ok(verdicts.every(({ rule }) => !rule || coverage.some(({ line }) => line === rule.line)));
      assert.deepEqual(session.explain(urls[5]), verdicts[5], context);
      assert.deepEqual(session.explain(urls[6], 'Applebot'), fresh.explain(urls[6], 'Applebot'), context);
      blocked += status.includes(0);
      if (step % 5) continue;
      assert.deepEqual(session.diagnostics({ deep: true }), lint(text, { urls, origin }), context);
      const ranges = [
        ...session.tokens(cursor, cursor),
        ...session.complete(cursor),
        ...session.diagnostics(),
        ...session.inactive(),
        session.hover(cursor) ?? { from: 0, to: 0 },
      ];
      assert.ok(
        ranges.every(({ from, to }) => from >= 0 && from <= to && to <= text.length),
        context,
      );
    }
  }
  assert.ok(blocked > 2000, `only ${blocked} steps blocked anything`);
});

test('tokens have UTF-16 positions', () => {
  const text = '\ufeffUser-agent: * # 😀\ud800\r\nDisallow: /😀*%20a$\rCrawl-delay: 1\nFoo: b\nwhat';
  const session = createSession({ text });
  const shown = (tokens) => tokens.map(({ from, to, kind }) => `${kind} ${text.slice(from, to)}`);
  const rule = ['disallow Disallow', 'path /😀', 'wildcard *', 'escape %20', 'path a', 'wildcard $'];
  const rest = ['directive Crawl-delay', 'number 1', 'unknown Foo', 'value b', 'invalid what'];
  assert.deepEqual(shown(session.tokens()), [
    'user-agent User-agent',
    'agent *',
    'comment # 😀\ud800',
    ...rule,
    ...rest,
  ]);
  assert.deepEqual(shown(session.tokens(text.indexOf('/😀') + 2, text.indexOf('$'))), rule);
});

/** A session whose cursor is at the `|`. */
function at(marked, options) {
  const text = marked.replace('|', '');
  return { text, session: createSession({ text, ...options }), cursor: marked.indexOf('|') };
}

test('completion offers directives, crawlers and paths', () => {
  const urls = ['/shop/a', '/shop/b?x=1', '/shop/b?x=2', '/search?q=1', '/sale', '/blog/'];
  const results = (marked) => {
    const { text, session, cursor } = at(marked, { urls });
    return session
      .complete(cursor)
      .map(({ from, to, insert }) => text.slice(0, from) + insert + text.slice(to));
  };
  assert.deepEqual(results('# 😀\ndis|'), ['# 😀\nDisallow: ']);
  assert.deepEqual(results('Al|x: /a'), ['Allow: /a']);
  assert.equal(results('a\n|')[0], 'a\nUser-agent: ');
  assert.equal(results('|')[0], 'User-agent: ');
  assert.deepEqual(results('User-agent:gpt|'), [
    'User-agent: GPTBot',
    'User-agent: ChatGPT-User',
    'User-agent: ChatGPT Agent',
  ]);
  assert.equal(results('User-agent: |')[0], 'User-agent: *');
  assert.deepEqual(results('Disallow: /s| # why'), [
    'Disallow: /shop/ # why',
    'Disallow: /search? # why',
    'Disallow: /sale # why',
  ]);
  assert.deepEqual(results('Allow: /shop/|'), ['Allow: /shop/b?', 'Allow: /shop/a']);
  assert.deepEqual(results('# dis|'), []);
});

test('hover explains rules and crawlers', () => {
  const hover = (marked) => {
    const { session, cursor } = at(marked, { urls: ['/a/x.pdf', '/a/y.pdf', '/b.pdf'], agent: 'Googlebot' });
    return session.hover(cursor);
  };
  assert.deepEqual(hover('User-agent: *\nDisallow: /a/|*.pdf$\nAllow: /a/y.pdf$$\nAllow: /a/y.pdf*$'), {
    from: 14,
    to: 33,
    title: 'Blocks every path that starts with "/a/", then ends in ".pdf"',
    paragraphs: ['For Googlebot, it decides 1 URL in the list. It loses 1 other URL to stronger rules.'],
    docs: null,
  });
  assert.deepEqual(hover('User-agent: a\nAllow: /|').paragraphs, ['It does not apply to Googlebot.']);
  assert.match(
    hover('User-agent: Byte|spider').paragraphs.join(' '),
    /ByteDance, for training AI models. It does not obey/,
  );
  assert.equal(hover('Disallow: / # a |note'), null);
});

test('decided and inactive follow the crawler', () => {
  const text = 'User-agent: a\nDisallow: /\nSitemap: https://a.b/c\n\nUser-agent: *\nAllow: /x\nDisallow: /y';
  const session = createSession({ text, urls: ['/x', '/x2', '/z'] });
  assert.deepEqual(session.inactive(), [{ from: 0, to: 25 }]);
  assert.deepEqual(session.decided(0, 70), [{ from: 64, to: 73, line: 6, allow: true, decides: 2 }]);
  session.setAgent('a');
  assert.deepEqual(
    [session.inactive(), session.decided().map(({ decides }) => decides)],
    [[{ from: 50, to: 86 }], [3]],
  );
});

test('a refused call leaves the session as it was', () => {
  const text = 'User-agent: *\nDisallow: /a';
  const session = createSession({ text, urls: ['/a', 'https://b.com/a'], origin: 'https://a.com' });
  const refusals = [
    [() => session.edit(0, 99, ''), RangeError],
    [() => session.edit(3, 2, ''), RangeError],
    [() => session.edit(-1, 0, ''), RangeError],
    [() => session.edit(0.5, 1, ''), TypeError],
    [() => session.edit(0, 0), TypeError],
    [() => session.edit(0, 0, '#'.repeat(2 ** 24)), RangeError],
    [() => session.setText('é'.repeat(2 ** 23 + 1)), RangeError],
    [() => session.setUrls('/a'), TypeError],
    [() => session.setUrls(Array(5_000_001)), RangeError],
    [() => session.addUrls(Array(4_999_999)), RangeError],
    [() => session.setAgent(3), TypeError],
    [() => session.setOrigin('a.com'), TypeError],
    [() => session.explain('a'), TypeError],
    [() => session.hover(), TypeError],
    [() => createSession(), TypeError],
    [() => createSession({ text, lint: { rules: { nope: 'off' } } }), TypeError],
  ];
  for (const [call, error] of refusals) {
    assert.throws(call, error);
    assert.deepEqual([session.text, session.urls.length, [...session.verdicts().status]], [text, 2, [0, 3]]);
  }
});

test('crawlers and identify', () => {
  assert.deepEqual(identify('Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)'), {
    name: 'bingbot',
    operator: 'Microsoft',
    purpose: 'search',
    chain: ['bingbot', 'msnbot', '*'],
    obeys: 'yes',
    crawlDelay: true,
    successor: null,
    major: true,
    docs: 'https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0',
    products: 'Bing, Copilot',
  });
  assert.deepEqual(['NoSuchBot', '*', 'Mozilla/5.0 (X11) Firefox/133.0'].map(identify), [null, null, null]);
  assert.equal(identify('Brightbot 1.0').name, 'Brightbot');
  for (const crawler of crawlers) {
    assert.equal(identify(crawler.name.toUpperCase()), crawler);
    const groupIn = (names) =>
      parse(names.map((name) => `User-agent: ${name}\nDisallow:\n`).join('')).explain('/', crawler.name)
        .group;
    const [, next = null] = crawler.chain;
    assert.equal(groupIn(['*', ...crawler.chain.slice(1)]), next?.toLowerCase() ?? null, crawler.name);
  }
});

test('textOf decodes as positions count', () => {
  for (const encoding of ['utf8', 'utf16le']) assert.equal(textOf(Buffer.from('\ufeffé😀', encoding)), 'é😀');
});

test('the limit on a list counts bytes, those of earlier URLs too', () => {
  const urls = (count) => Array(count).fill(`/${'漢'.repeat(20_000)}`);
  const refusal = { name: 'RangeError', message: /512 MiB/ };
  assert.throws(() => createSession({ text: '', urls: urls(9000) }), refusal);
  const session = createSession({ text: 'User-agent: *\nDisallow: /', urls: urls(100) });
  assert.throws(() => session.addUrls(urls(8900)), refusal);
  assert.deepEqual([...session.verdicts().status], Array(100).fill(0));
});
