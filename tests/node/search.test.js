import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crawlers, createSession, identify, searchCrawlers } from 'robotlens/tools';

for (const [query, best] of Object.entries({
  openai: 'GPTBot',
  'Open AI': 'GPTBot',
  chatgpt: 'GPTBot',
  claude: 'ClaudeBot',
  anthropic: 'ClaudeBot',
  PERPLEXITY: 'PerplexityBot',
  gemini: 'Google-Extended',
  google: 'Googlebot',
  'google image': 'Googlebot-Image',
  bing: 'bingbot',
  yandex: 'YandexBot',
  siri: 'Applebot',
  ' chatgpt-user ': 'ChatGPT-User',
})) {
  test(`a search for "${query}" finds ${best} first, and so does completion`, () => {
    assert.equal(searchCrawlers(query)[0].name, best);
    const text = `User-agent: ${query.trim()}`;
    assert.equal(createSession({ text }).complete(text.length)[0].label, best);
  });
}

test('a purpose finds its crawlers, the major ones first', () => {
  const found = searchCrawlers('training');
  const training = crawlers.filter(({ purpose }) => purpose === 'ai-training');
  assert.deepEqual(new Set(found), new Set(training));
  assert.equal(found.findLastIndex(({ major }) => major) + 1, training.filter(({ major }) => major).length);
});

test('an empty search lists every crawler, and one that fits nothing lists none', () => {
  assert.equal(searchCrawlers('').length, crawlers.length);
  assert.deepEqual(
    ['*', 'NoSuchBot', 'openai siri'].flatMap((query) => searchCrawlers(query)),
    [],
  );
  assert.throws(() => searchCrawlers(5), TypeError);
});

test('a label or a header finds its crawler', () => {
  for (const query of ['Googlebot Smartphone', 'User-Agent: Googlebot/2.1'])
    assert.deepEqual(
      searchCrawlers(query).map(({ name }) => name),
      ['Googlebot'],
    );
});

test('names that real files often use are known, and the scrapers that feed models are AI crawlers', () => {
  for (const [name, purpose] of Object.entries({
    ia_archiver: 'archive',
    Sogou: 'search',
    Facebot: 'social',
    Pinterest: 'social',
    FirecrawlAgent: 'ai-training',
    Crawl4AI: 'ai-training',
  }))
    assert.equal(identify(name).purpose, purpose, name);
});
