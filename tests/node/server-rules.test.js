// Loads the rules into real Apache, nginx and Caddy, on loopback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expandCrawlers, identify, presets, serverRules } from 'robotlens/tools';
import { needsData } from '../support/data.js';
import { loggedBrowsers, realHeaders } from '../support/headers.js';
import { SERVERS, needsServer, start } from '../support/servers.js';

const AGENTS = [...Object.values(presets).flat(), 'Spider', 'Yahoo! Slurp'];
const ADDRESSES = ['127.0.0.2', '127.0.1.0/24', '2001:db8::/32', '2001:db9::1'];
const BROWSERS = [
  'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0',
  'Mozilla/5.0 (Macintosh) AppleWebKit/537.36 (KHTML, like Gecko) Code/1.95.0 Chrome/128.0.0.0 Safari/537.36',
  'Mozilla/5.0 (Linux; Android 9; Spider Build/P) AppleWebKit/537.36 Chrome/128.0.0.0 Mobile Safari/537.36',
];
const OTHERS = ['Mozilla/5.0 (compatible; Googlebot/2.1)', 'NotGPTBot/1.0', 'bigsurXai/1.0', ''];
const REFUSED = [
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.1; +https://openai.com/gptbot',
  'Mozilla/5.0 (Linux; Android 5.0) Mobile Safari/537.36 (compatible; Bytespider; spider-feedback@bytedance.com)',
  'Mozilla/5.0 (X11) Chrome/128.0.0.0 Safari/537.36 claudebot/1.0',
  'Mozilla/4.5 (compatible; HTTrack 3.0x; Windows 98)',
  ...AGENTS.map((name) => `${name}/1.0`),
];

for (const [name, server] of Object.entries(SERVERS)) {
  const options = needsServer(server);

  test(`${name} refuses the named crawlers and serves browsers`, options, async (t) => {
    const status = await start(t, server, serverRules(AGENTS, name));
    for (const agent of REFUSED) assert.equal(await status('/page', agent), 403, agent);
    for (const agent of [...BROWSERS, ...OTHERS]) assert.equal(await status('/page', agent), 200, agent);
    assert.equal(await status('/robots.txt', REFUSED[0]), 200);
    assert.equal(await status('/page?/robots.txt', REFUSED[0]), 403);
    assert.equal(await status('/private/page', BROWSERS[0]), 401);
  });

  test(`${name} finds a name wherever crawlers put it, and not in another's header`, options, async (t) => {
    const names = [
      '360Spider',
      'Baiduspider-image',
      'Twitterbot',
      'archive.org_bot',
      'Acme',
      'Spider',
      'Big Fish',
    ];
    const status = await start(t, server, serverRules([...names, 'Googlebot Smartphone'], name));
    for (const agent of [
      `${BROWSERS[0]}; 360Spider`,
      'Baiduspider-image+(+http://www.baidu.com/search/spider.htm)',
      'Mozilla/5.0+(compatible;+Googlebot/2.1)',
      'Mozilla/5.0 Acme/1.0',
      `${BROWSERS[0]} (Acme/1.1; +https://example.com/)`,
      `${BROWSERS[0]} Acme/1.0`,
      'Acme_2.6.3',
      'Big+Fish/1.0',
    ])
      assert.equal(await status('/page', agent), 403, agent);
    for (const agent of [
      ...BROWSERS,
      BROWSERS[1].replace('Code', 'Acme'),
      BROWSERS[2].replace('Spider', 'Acme'),
      'Netvibes (spider; http://example.com/)',
      'TelegramBot (like TwitterBot)',
      'Googlebot-Image/1.0',
      'Mozilla/5.0 (compatible; Seekport Spider; http://example.com/)',
      'Mozilla/5.0 (compatible; special_archiver/3.1.1 +http://www.archive.org/details/archive.org_bot)',
    ])
      assert.equal(await status('/page', agent), 200, agent);
  });

  const withData = { ...options, skip: options.skip || needsData.skip };
  test(`${name} refuses real crawlers by name, and no real browser`, withData, async (t) => {
    const rows = realHeaders();
    const status = await start(t, server, serverRules([...new Set(rows.map(([crawler]) => crawler))], name));
    const served = [];
    for (const [crawler, header] of rows) if ((await status('/page', header)) !== 403) served.push(crawler);
    assert.deepEqual(served, []);
    for (const header of loggedBrowsers()) assert.equal(await status('/page', header), 200, header);
  });

  test(`${name} refuses real AI crawlers for @ai, and nobody else`, withData, async (t) => {
    const status = await start(t, server, serverRules(['@ai'], name));
    const ai = new Set(expandCrawlers(['@ai']).filter((crawler) => identify(crawler).obeys !== 'control'));
    const wrong = [];
    for (const [crawler, header] of realHeaders())
      if (((await status('/page', header)) === 403) !== ai.has(identify(crawler)?.name))
        wrong.push(`${crawler}: ${header}`);
    assert.deepEqual(wrong, []);
    for (const header of [...BROWSERS, ...loggedBrowsers()])
      assert.equal(await status('/page', header), 200, header);
  });

  test(`${name} refuses addresses and ranges`, options, async (t) => {
    const status = await start(t, server, serverRules([], name, { addresses: ADDRESSES }));
    for (const [from, expected] of [
      ['127.0.0.1', 200],
      ['127.0.0.2', 403],
      ['127.0.1.9', 403],
      ['127.0.2.1', 200],
    ]) {
      assert.equal(await status('/page', BROWSERS[0], from), expected, from);
      assert.equal(await status('/robots.txt', BROWSERS[0], from), 200, from);
    }
    assert.equal(await status('/private/page', BROWSERS[0]), 401);
  });
}

test('a purpose leaves out the names that fetch nothing', () => {
  assert.doesNotMatch(serverRules(['@ai'], 'caddy'), /Google-Extended|Applebot-Extended|__usage/);
  const purposes = ['ai', 'search', 'seo', 'social', 'ads', 'archive', 'scraper', 'other'];
  assert.match(
    serverRules(
      purposes.map((purpose) => `@${purpose}`),
      'caddy',
    ),
    /GPTBot/,
  );
});

test('values that could add a rule or refuse a browser are refused by name', () => {
  for (const agent of [
    '*',
    '',
    'a"b',
    "a'b",
    'a|b',
    'a$b',
    'a\\b',
    'a#b',
    'a`b',
    'a{b}',
    'a(b',
    'a\nb',
    'Mozilla',
    'chrome',
    'Opera',
    'Edg',
  ])
    for (const server of Object.keys(SERVERS))
      assert.throws(() => serverRules([agent], server), {
        name: 'TypeError',
        message: /^The value ".*" in agents/,
      });
  for (const address of [
    '',
    'example.com',
    '192.0.2',
    '192.0.2.256',
    '192.0.2.0/33',
    '192.0.2.1/24',
    '0.0.0.0/0',
    '::1/129',
    '::1/+8',
    '::ffff:192.0.2.1',
    '192.0.2.1; x',
  ])
    assert.throws(() => serverRules([], 'apache', { addresses: [address] }), {
      name: 'TypeError',
      message: /in addresses/,
    });
  assert.throws(() => serverRules([], 'iis'), /server "iis" is unknown/);
  assert.throws(() => serverRules([], 'nginx', { ips: [] }), /unknown field "ips"/);
});
