import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { parse } from 'robotlens';
import { amend, amendWithAccount, crawlers, diff, expandCrawlers, overview } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';

const GENERAL = 'User-agent: *\nDisallow: /a\n';
const CLOSED = 'User-agent: *\nDisallow: /\n';
const GPTBOT = 'User-agent: GPTBot\nDisallow: /\n';
const SITEMAP = 'Sitemap: https://example.com/s.xml\n';
const BLOCK = { block: ['GPTBot'] };
const UNBLOCK = { unblock: ['GPTBot'] };

function assertAmends(before, change, after) {
  assert.deepEqual(amend(before, change), after);
  assert.deepEqual(amend(after, change), after, 'it settles');
}

const accessByName = (file) => new Map(overview(file).crawlers.map(({ name, access }) => [name, access]));

test('a new group goes where a person would put it, and unblocking takes it away again', () => {
  const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'));
  const latin1 = (text) => new Uint8Array(Buffer.from(`# café\n${text}`, 'latin1'));
  const forms = [
    (text) => text,
    (text) => `\ufeff${text}`.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll('\n', '\r'),
    (text) => text.trimEnd(),
    utf16,
    latin1,
  ];
  const cases = [
    ...forms.map((form) => [form(GENERAL), form(`${GENERAL}\n${GPTBOT}`)]),
    ['', GPTBOT],
    ['\ufeff', `\ufeff${GPTBOT}`],
    [`${GENERAL}\n\n`, `${GENERAL}\n${GPTBOT}\n\n`],
    [`${GENERAL}\n# Maps\n${SITEMAP}`, `${GENERAL}\n${GPTBOT}\n# Maps\n${SITEMAP}`],
    [`# START\n${GENERAL}${SITEMAP}# END\n`, `# START\n${GENERAL}${SITEMAP}# END\n\n${GPTBOT}`],
    ['User-agent: *\nCrawl-delay: 5\n', `${GPTBOT}\nUser-agent: *\nCrawl-delay: 5\n`],
    [`${GENERAL}\n# Ours\nUser-agent: a\n`, `${GENERAL}\n${GPTBOT}\n# Ours\nUser-agent: a\n`],
  ];
  for (const [before, after] of cases) {
    assertAmends(before, BLOCK, after);
    assertAmends(after, UNBLOCK, before);
  }
});

test('a crawler joins a group that blocks its kind, unless that is about one other crawler', () => {
  const seo = 'User-agent: AhrefsBot\nDisallow: /\n';
  assertAmends(
    `user-agent:CCBot\ndisallow:/\n\n${seo}`,
    { block: ['gptbot'] },
    `user-agent:CCBot\nuser-agent:GPTBot\ndisallow:/\n\n${seo}`,
  );
  for (const file of [seo, '# Common Crawl\nUser-agent: CCBot\nDisallow: /\n'])
    assertAmends(file, BLOCK, `${file}\n${GPTBOT}`);
});

test('a purpose that has grown adds its new names to the same group', () => {
  const all = expandCrawlers(['@ai-training']);
  const grown = amendWithAccount(amend(GENERAL, { block: all.slice(0, -2) }), { block: ['@ai-training'] });
  assert.deepEqual(grown.blocked, all.slice(-2));
  assert.equal(grown.text, amend(GENERAL, { block: all }));
});

test('a group of its own is closed where it stands, and a shared one is left', () => {
  assertAmends(
    '# OpenAI\nUser-agent: GPTBot\nAllow: /a # deal\nDisallow: /b\n',
    BLOCK,
    '# OpenAI\nUser-agent: GPTBot\nDisallow: /\n# Allow: /a # deal\n',
  );
  assertAmends(
    `${GPTBOT}\nUser-agent: gptbot/1.0\nAllow: /a\n`,
    BLOCK,
    `${GPTBOT}\nUser-agent: gptbot/1.0\nDisallow: /\n`,
  );
  assertAmends(
    'User-agent: Yandex\nUser-agent: GPTBot # why\nUser-agent: b\nAllow: /a\nDisallow: /\n',
    BLOCK,
    `# User-agent: GPTBot # why\nUser-agent: Yandex\nUser-agent: b\nAllow: /a\nDisallow: /\n\n${GPTBOT}`,
  );
  const delayed = `${GENERAL}\nUser-agent: GPTBot\nCrawl-delay: 5\n\nUser-agent: b\nAllow: /\n`;
  assertAmends(delayed, BLOCK, `${GENERAL}\nUser-agent: b\nAllow: /\n\n${GPTBOT}`);
});

test('a name that holds groups apart for some crawlers leaves a placeholder', () => {
  for (const file of [
    `User-agent: bingbot\nCrawl-delay: 5\n\n${GPTBOT}`,
    `${GENERAL}\n${GPTBOT}\nUser agent: b\nDisallow: /\n`,
  ])
    assertAmends(
      file,
      UNBLOCK,
      file.replace('GPTBot', 'no-crawler # keeps this group as it was for the others'),
    );
});

test('unblocking gives the general rules, or everything on an allow-list, and closes nothing by itself', () => {
  assertAmends(`${GENERAL}\nUser-agent: GPTBot\nDisallow: /b\n`, UNBLOCK, GENERAL);
  const list = 'User-agent: *\nCrawl-delay: 2\nDisallow: /\n';
  assertAmends(list, UNBLOCK, `${list}\nUser-agent: GPTBot\nCrawl-delay: 2\nAllow: /\n`);
  assertAmends(list, BLOCK, list);
  for (const file of [
    `${GENERAL}\nUser-agent: GPTBot\nAllow: /\n`,
    `${CLOSED}\nUser-agent: GPTBot\nDisallow: /b\n`,
  ])
    assertAmends(file, UNBLOCK, file);
  const google = `${GENERAL}\nUser-agent: Googlebot\nDisallow: /\n`;
  assertAmends(google, { unblock: ['Applebot'] }, google.replace('*', '*\nUser-agent: Applebot'));
});

test('each known crawler can be blocked and unblocked alone', () => {
  const leaders =
    'User-agent: Googlebot\nUser-agent: msnbot\nUser-agent: Yandex\nCrawl-delay: 3\nDisallow: /b\n';
  for (const file of ['', GENERAL, CLOSED, `${GENERAL}\n${leaders}`]) {
    for (const { name } of crawlers.filter((crawler) => crawler.name !== 'Yandex')) {
      const blocked = amend(file, { block: [name] });
      const unblocked = amend(blocked, { unblock: [name] });
      assert.deepEqual(
        [blocked, unblocked].map((text) => parse(text).isAllowed('/x', name)),
        [false, true],
        name,
      );
      for (const text of [blocked, unblocked]) {
        const { changeGroups: changed, directives } = diff(file, text);
        const others = [...changed, ...directives].flatMap(({ agents }) => agents);
        assert.deepEqual(
          others.filter(
            (other) => other !== name && other !== name.split(' ')[0] && !other.startsWith(`${name} `),
          ),
          [],
          name,
        );
      }
      if (file === '' || file === GENERAL) assert.equal(unblocked, file, name);
    }
  }
});

test('* and Yandex stand for many crawlers', () => {
  const list = parse(amend(GENERAL, { block: ['*'], unblock: ['bingbot'] }));
  const asked = [
    ['/x', 'bingbot'],
    ['/a', 'bingbot'],
    ['/x', 'Googlebot'],
    ['/x', 'Other'],
  ];
  assert.deepEqual(
    asked.map(([path, name]) => list.isAllowed(path, name)),
    [true, false, false, false],
  );
  assertAmends(CLOSED, { unblock: ['*'] }, '');
  const access = accessByName(amend(GENERAL, { block: ['Yandex'] }));
  assert.deepEqual(
    ['YandexBot', 'YandexMobileBot', '*'].map((name) => access.get(name)),
    ['blocked', 'blocked', 'partial'],
  );
});

test('names may be aliases, unknown, odd, or the start of another', () => {
  assertAmends('User-agent: Yahoo! Slurp\nDisallow: /\n', { unblock: ['Slurp'] }, '');
  assertAmends('User-agent: R&D\nAllow: /\n', { block: ['R&D'] }, 'User-agent: R&D\nDisallow: /\n');
  const longer = 'User-agent: Acme-News\nAllow: /\n\nUser-agent: Acme web spider\nDisallow: /a\n';
  assertAmends(longer, { block: ['Acme'] }, `${longer}\nUser-agent: Acme\nDisallow: /\n`);
  const { blocked } = amendWithAccount('User-agent: Sogou inst spider\nAllow: /a\n', { block: ['Sogou'] });
  assert.deepEqual(blocked, ['Sogou', 'Sogou inst spider', 'Sogou web spider', 'Sogou spider']);
});

test('usage reaches every crawler that may fetch something, and keeps what it was not asked about', () => {
  const lines = 'Content-Signal: ai-train=no\nContent-Usage: train-ai=n\n';
  const file = `${GENERAL}\nUser-agent: a\nAllow: /\n\n${GPTBOT}`;
  const stated = `User-agent: *\n${lines}Disallow: /a\n\nUser-agent: a\n${lines}Allow: /\n\n${GPTBOT}`;
  assertAmends(file, { usage: { aiTrain: false } }, stated);
  assertAmends(stated, { usage: { aiTrain: null } }, file);
  assertAmends('', { usage: { aiTrain: false } }, `User-agent: *\n${lines}Allow: /\n`);
  const written = (signal, usage) =>
    `User-agent: *\nContent-Signal: ${signal} # ours\nContent-Signal: /a search=yes\nContent-Usage: ${usage}\nAllow: /`;
  assertAmends(
    written('Search=Yes,use=full,ai-train=NO', 'x="a,search=y", search=y;v=1, ai-use=n'),
    { usage: { search: false, aiInput: null, aiTrain: false } },
    written('Search=no,use=full,ai-train=NO', 'x="a,search=y", search=n;v=1, train-ai=n'),
  );
  const consenting = amend(GENERAL, { block: ['@ai-training'], usage: { aiTrain: true } });
  assert.doesNotMatch(consenting, /__usage/);
});

test('the account says what changed', () => {
  const summary = (file, change) => amendWithAccount(file, change).summary;
  assert.match(summary('', { block: ['@ai-training'] }), /^Blocked \d+ crawlers, including \S+ and \S+\.$/);
  assert.equal(summary(GPTBOT, BLOCK), 'The file already blocks GPTBot.');
  assert.equal(summary(GPTBOT, {}), 'There was nothing to change.');
  assert.equal(
    summary(GPTBOT, { ...UNBLOCK, usage: { search: true } }),
    'Unblocked GPTBot. The usage lines now allow search.',
  );
  assert.equal(
    summary('', { block: ['Sogou spider'] }),
    'Blocked Sogou spider. The same lines also apply to Sogou.',
  );
  assert.equal(
    summary(Buffer.from(`\ufeff${GENERAL}`, 'utf16le'), { block: ['GPTBot', 'Google-Extended'] }),
    'Blocked GPTBot. Save the file as UTF-8 for it to reach Google-Extended.',
  );
});

test('bad input is refused with its cause', () => {
  for (const [file, change, message] of [
    ['<!DOCTYPE html>\n<html><body>Not found</body></html>', BLOCK, /web page/],
    [gzipSync(GENERAL), BLOCK, /gzip/],
    [Buffer.from(GENERAL, 'utf16le'), BLOCK, /no byte order mark/],
    [GENERAL, { block: ['@ai'], unblock: ['gptbot'] }, /"GPTBot" in unblock is both blocked and unblocked/],
    [GENERAL, { block: ['a\nDisallow: /'] }, /not a crawler's name/],
    [GENERAL, { block: [''] }, /not a crawler's name/],
    [GENERAL, { block: ['Anthropic'] }, /company/],
    [GENERAL, { block: ['@nobody'] }, /no known purpose/],
    [GENERAL, { block: 'GPTBot' }, /block/],
    [GENERAL, { blocks: [] }, /blocks/],
    [GENERAL, { usage: { aiTrain: 'no' } }, /usage\.aiTrain/],
    [
      'User-agent: Sogou spider\nAllow: /a\nDisallow: /\n',
      { block: ['Sogou'] },
      /also change what "Sogou spider"/,
    ],
  ])
    assert.throws(() => amend(file, change), { name: 'TypeError', message });
  const full = `${'#\n'.repeat(255_980)}${GENERAL}`;
  assert.throws(() => amend(full, BLOCK), { name: 'RangeError', message: /500 KiB/ });
});

test(
  'on every real file, AI training is blocked and unblocked, and nobody else is touched',
  needsData,
  (t) => {
    const names = expandCrawlers(['@ai-training']);
    const readers = new Set(
      names.flatMap((name) => [name, name.split(' ')[0]]).map((name) => name.toLowerCase()),
    );
    const isOther = (name) =>
      !readers.has(name.toLowerCase().replace(/ [\d.]+$/, '')) && name !== 'no-crawler';
    let refused = 0;
    for (const name of corpusNames()) {
      const file = corpusFile(name);
      // Google reads no UTF-16, and the summary says so.
      const isUtf16 = file[0] >= 0xfe;
      const reached = names.filter((crawler) => !(isUtf16 && crawler.startsWith('Google')));
      const check = (before, change, isRight) => {
        const after = amend(before, change);
        const access = accessByName(after);
        assert.deepEqual(
          reached.filter((crawler) => !isRight(access.get(crawler))),
          [],
          name,
        );
        const { changeGroups: changed, directives, complete } = diff(before, after);
        assert.deepEqual(changed.flatMap(({ agents }) => agents).filter(isOther), [], name);
        // The changes for the crawlers that were asked about may use up the budget.
        if (!complete)
          assert.equal(
            diff(before, after, { agents: [...access.keys()].filter(isOther) }).equivalent,
            true,
            name,
          );
        const others = directives.filter(({ agents }) => agents.length === 0 || agents.some(isOther));
        assert.deepEqual(
          others.filter(({ directive }) => directive !== 'ai-train'),
          [],
          name,
        );
        assert.equal(Buffer.compare(amend(after, change), after), 0, name);
        return after;
      };
      try {
        const blocked = check(file, { block: ['@ai-training'] }, (access) => access === 'blocked');
        for (const before of [file, blocked])
          check(before, { unblock: ['@ai-training'] }, (access) => access === 'open' || access === 'partial');
      } catch (error) {
        const isTooLarge = error instanceof RangeError && file.length > 512_000;
        if (!isTooLarge && !error.message.startsWith('This is a web page')) throw error;
        refused++;
      }
    }
    t.diagnostic(`${refused} refused`);
    assert.ok(refused < corpusNames().length / 200);
  },
);

test('the summary says what else went, and whom a name misses', () => {
  const summary = (text, ...block) => amendWithAccount(text, { block }).summary;
  assert.equal(summary('User-agent: *\nDisallow: /a\n', 'YandexBot'), 'Blocked YandexBot.');
  assert.equal(
    summary('User-agent: GPTBot\nDisallow: /\nAllow: /shop/\n', 'GPTBot'),
    'Blocked GPTBot. Removed 1 Allow rule that no other crawler used.',
  );
  assert.equal(
    summary('', 'openai'),
    'Blocked OpenAI. The name OpenAI does not reach GPTBot, which is still let in.',
  );
  assert.doesNotMatch(summary('', 'OpenAI', '@ai'), /does not reach/);
});

test('a file that would pass the limit is refused for its size, whoever is blocked', () => {
  const text = `User-agent: *\nDisallow: /a\n${`#${'x'.repeat(98)}\n`.repeat(5119)}`;
  assert.throws(() => amend(text, { block: ['@ai'] }), /would pass the 500 KiB/);
});
