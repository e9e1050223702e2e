import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import {
  crawlers,
  createSession,
  diff,
  expandCrawlers,
  generate,
  identify,
  lint,
  pageDirectives,
  serverRules,
} from 'robotlens/tools';

const namesOf = (pattern) => crawlers.filter(({ purpose }) => pattern.test(purpose)).map(({ name }) => name);

test('a purpose stands for its crawlers, in order and once each', () => {
  for (const purpose of new Set(crawlers.map((crawler) => crawler.purpose)))
    assert.deepEqual(expandCrawlers([`@${purpose}`]), namesOf(new RegExp(`^${purpose}$`)));
  assert.deepEqual(expandCrawlers([' @AI ', '@ai-search', 'gptbot']), namesOf(/^ai-/));
  assert.deepEqual(expandCrawlers(['archive', 'Scraper', 'Mine', 'mine']), ['archive', 'Scraper', 'Mine']);
});

test('every list of crawlers refuses an unknown purpose, and one without its @', () => {
  for (const take of [
    expandCrawlers,
    (agents) => diff('', '', { agents }),
    (agents) => serverRules(agents, 'caddy'),
    (blockAgents) => generate({ blockAgents }),
    (onlyAgents) => generate({ onlyAgents }),
    (agents) => generate({ groups: [{ agents }] }),
  ]) {
    for (const name of ['@', '@robots', '@ai,@seo'])
      assert.throws(() => take([name]), { name: 'TypeError', message: /no known purpose.*@ai-training/ });
    for (const name of ['ai-training', 'AI-Search', 'ai-assistant', 'AI'])
      assert.throws(() => take([name]), { name: 'TypeError', message: /is a purpose.*"@ai[a-z-]*"/ });
  }
  const { message } = (() => {
    try {
      return expandCrawlers(['@x']);
    } catch (error) {
      return error;
    }
  })();
  assert.deepEqual(
    new Set(expandCrawlers(message.split('Write')[1].match(/@[a-z-]+/g))),
    new Set(namesOf(/./)),
  );
});

test('a question about one crawler refuses a purpose', () => {
  const [robots, session] = [parse(''), createSession({ text: '' })];
  for (const ask of [
    () => robots.isAllowed('/', '@ai'),
    () => robots.checkAll(['/'], '@ai'),
    () => session.setAgent('@ai'),
    () => session.explain('/', '@ai'),
    () => createSession({ text: '', agent: '@ai' }),
    () => pageDirectives({}, '@ai'),
  ])
    assert.throws(ask, /"@ai" is not one crawler/);
  assert.equal(identify('@ai'), null);
  assert.equal(robots.isAllowed('/', 'Mine/1.0 (me@example.com)'), true);
  session.dispose();
});

test('diff compares a purpose, and says whether it found every kind of change', () => {
  const after = 'User-agent: GPTBot\nDisallow: /\n';
  assert.equal(diff('', after, { agents: ['@search'] }).equivalent, true);
  const { changeGroups, complete } = diff('', after, { agents: ['@ai'] });
  assert.deepEqual([changeGroups.map(({ agents }) => agents), complete], [[['GPTBot']], true]);
  const many = `User-agent: *\n${Array.from({ length: 500 }, (_, i) => `Disallow: /${i}/\n`).join('')}`;
  assert.equal(diff('', many, { agents: ['@ai'] }).complete, false);
});

test('in a policy, a crawler that is named on its own is left out of a purpose', () => {
  const robots = parse(
    generate({
      groups: [{ agents: ['@ai-search'], block: { folders: ['/a/'] } }],
      onlyAgents: ['@search', 'GPTBot'],
      blockAgents: ['@ai', 'Baiduspider', 'Yandex', 'PerplexityBot'],
    }),
  );
  const open = (agent) => ['/', '/a/'].filter((path) => robots.isAllowed(path, agent));
  for (const agent of ['Googlebot', 'GPTBot']) assert.deepEqual(open(agent), ['/', '/a/'], agent);
  assert.deepEqual(open('OAI-SearchBot'), ['/']);
  for (const agent of ['Baiduspider', 'YandexBot', 'YandexMobileBot', 'PerplexityBot', 'ClaudeBot', 'Mine'])
    assert.deepEqual(open(agent), [], agent);
  assert.equal(generate({ blockAgents: ['@seo'] }), generate({ blockPresets: ['seo'] }));
  assert.throws(
    () => generate({ onlyAgents: ['@ai'], blockAgents: ['@ai-search'] }),
    /already has other rules/,
  );
});

test('a policy states its usage preferences to every crawler, and no consent to a blocked one', () => {
  const usage = { search: true, aiInput: null, aiTrain: false };
  const text = generate({
    usage,
    groups: [{ agents: ['bingbot'], crawlDelay: 2 }],
    blockAgents: ['GPTBot'],
    sitemaps: ['https://example.com/sitemap.xml'],
  });
  for (const agent of ['*', 'Googlebot', 'bingbot'])
    assert.deepEqual(parse(text).usage('/', agent), { ...usage, licenses: [] });
  assert.deepEqual(parse(text).usage('/', 'GPTBot'), { ...usage, search: null, licenses: [] });
  assert.deepEqual(
    lint(text).filter(({ severity }) => severity !== 'info'),
    [],
  );
  assert.equal(parse(generate({ usage: { aiTrain: true }, blockAgents: ['@ai'] })).usage('/').aiTrain, true);
  assert.equal(generate({ usage: { search: null }, comment: ' \n' }), generate({}));
  assert.throws(() => generate({ usage: { aiTrain: 'no' } }), /usage.aiTrain is "no"/);
  assert.throws(() => generate({ usage: { train: false } }), /unknown field "train"/);
});

test('a comment stays a comment', () => {
  assert.equal(generate({ comment: 'a\r\n\r\n# b\0c\n' }), `# a\n#\n# b c\n\n${generate({})}`);
  for (const gap of ['\n', '\r', '\v', '\f', '\x1c', '\x85', '\u2028', '\u2029'])
    assert.equal(generate({ comment: `é${gap}Disallow: /` }), `# é\n# Disallow: /\n\n${generate({})}`);
  const lines = generate({ comment: 'é'.repeat(20_000) })
    .split('\n\n')[0]
    .split('\n');
  assert.ok(lines.every((line) => line.startsWith('# ') && Buffer.byteLength(line) < 1010));
  assert.equal(lines.map((line) => line.slice(2)).join(''), 'é'.repeat(20_000));
});
