import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { needsData } from '../support/data.js';
import { loggedBrowsers, loggedHeaders, realHeaders } from '../support/headers.js';

const K = 'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko';
const C = 'Chrome/131.0.0.0 Safari/537.36';
const ANDROID =
  'Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/W.X.Y.Z Mobile Safari/537.36';
const MAC =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';

const HEADERS = {
  ExampleBot: [
    'ExampleBot',
    ' ExampleBot/3.1 ',
    'Mozilla/5.0 (compatible; ExampleBot/2.0)',
    'Mozilla/4.0 (compatible; MSIE 6.0; Windows NT 5.1; ExampleBot 1.0)',
  ],
  Googlebot: [
    'Googlebot Smartphone',
    'Googlebot desktop',
    `${K}; compatible; Googlebot/2.1; +http://www.google.com/bot.html) ${C}`,
    `"${ANDROID} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"`,
    'Mozilla/5.0+(compatible;+Googlebot/2.1;++http://www.google.com/bot.html)',
  ],
  'Googlebot-Mobile': [
    'DoCoMo/2.0 N905i(c100;TB;W24H16) (compatible; Googlebot-Mobile/2.1; +http://www.google.com/bot.html)',
  ],
  'Googlebot-Image': ['Googlebot-Image/1.0', 'Googlebot Image'],
  'Google-InspectionTool': [
    'Mozilla/5.0 (compatible; Google-InspectionTool/1.0)',
    'Google Inspection Tool smartphone',
  ],
  GoogleOther: [`${K}; compatible; GoogleOther) ${C}`],
  'Storebot-Google': [
    `Mozilla/5.0 (X11; Linux x86_64; Storebot-Google/1.0) AppleWebKit/537.36 (KHTML, like Gecko) ${C}`,
  ],
  'AdsBot-Google': ['AdsBot-Google (+http://www.google.com/adsbot.html)'],
  'APIs-Google': ['APIs-Google; (+https://developers.google.com/webmasters/APIs-Google.html)'],
  Applebot: [`${MAC} (Applebot/0.1; +http://www.apple.com/go/applebot)`],
  DuckDuckBot: ['DuckDuckBot/1.1; (+http://duckduckgo.com/duckduckbot.html)'],
  Slurp: [
    'Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)',
    'Yahoo! Slurp',
  ],
  Yeti: [
    'Mozilla/5.0 (compatible; Yeti/1.1; +https://naver.me/spd)',
    `${MAC} (Yeti/1.1; +https://naver.me/spd)`,
  ],
  PetalBot: ['Mozilla/5.0 (compatible;PetalBot;+https://webmaster.petalsearch.com/site/petalbot)'],
  GPTBot: [`${K}); compatible; GPTBot/1.3; +https://openai.com/gptbot`],
  'OAI-SearchBot': [`${MAC}; compatible; OAI-SearchBot/1.3; +https://openai.com/searchbot`],
  'Claude-User': [`${K}; compatible; Claude-User/1.0; +Claude-User@anthropic.com)`],
  'meta-externalagent': [
    'meta-externalagent/1.1 (+https://developers.facebook.com/docs/sharing/webmasters/crawler)',
  ],
  Bytespider: [`${ANDROID}; Bytespider`],
  SemrushBot: ['Mozilla/5.0 (compatible; SemrushBot/7~bl; +http://www.semrush.com/bot.html)'],
  MJ12bot: ['Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://mj12bot.com/)'],
  LinkedInBot: ['LinkedInBot/1.0 (compatible; Mozilla/5.0; Apache-HttpClient +http://www.linkedin.com)'],
  'Slackbot-LinkExpanding': ['Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)'],
  'archive.org_bot': [
    'Mozilla/5.0 (compatible; archive.org_bot +http://archive.org/details/archive.org_bot)',
  ],
  'Sogou web spider': ['Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)'],
  curl: ['curl/8.5.0', 'User-Agent: curl/8.5.0', 'user-agent:curl'],
  '360Spider': [`${MAC}; 360Spider`, `${MAC} QIHU 360SE; 360Spider`, `${MAC} 360Spider;`],
  'Mail.RU_Bot': ['Mozilla/5.0 (compatible; Linux x86_64; Mail.RU_Bot/2.0; +http://go.mail.ru/help/robots)'],
  'Baiduspider-image': ['Baiduspider-image+(+http://www.baidu.com/search/spider.htm)'],
  Acme: [
    'Mozilla/5.0 Acme/1.0',
    'Mozilla/5.0 (X11; Linux x86_64) Acme/2.5.0 (Test:Port Check)',
    'Mozilla/5.0 [en] (X11, U; Acme)',
    `${MAC} (Acme/1.1; +https://example.com/)`,
    'Acme for macOS/6.1',
    'Acme_2.6.3 someone@example.com',
    '192.0.2.1 - - [17/May/2015:10:05:03 +0000] "GET /\\"bot HTTP/1.1" 200 5 "https://example.com/bot" "Acme/1.0" "-"',
    '2026-01-02 03:04:05 192.0.2.1 GET /bot - 443 - 192.0.2.2 Mozilla/5.0+(compatible;+Acme/1.0) - 200 0 0 15',
    '{"request":"GET /bot HTTP/1.1","http_user_agent":"Acme/1.0","status":200}',
  ],
  '*': [
    'Mozilla/5.0 (compatible; +http://example.com/about)',
    '192.0.2.1 - - [17/May/2015:10:05:03 +0000] "GET /bot HTTP/1.1" 200 5',
    `${ANDROID} YandexSearch/7.16`,
    ANDROID.replace('Nexus 5X Build/MMB29P', 'Google Pixel 2'),
    'Lynx/2.8.7rel.2 libwww-FM/2.14 SSL-MM/1.4.1 OpenSSL/1.0.1f',
    '',
    MAC,
    ANDROID,
    `${MAC} Edg/131.0 Vivaldi/7.0`,
    'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0',
    'Mozilla/5.0 (compatible; MSIE 10.0; Windows NT 6.1; Trident/6.0)',
    'Mozilla/5.0 (Linux; Android 9; CUBOT X19) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/90.0 Mobile Safari/537.36',
    'Opera/9.80 (Windows NT 6.1) Presto/2.12.388 Version/12.16',
  ],
};

for (const [name, headers] of Object.entries(HEADERS)) {
  test(`headers of ${name}`, () => {
    for (const header of headers) assert.equal(parse('').explain('/', header).agent, name, header);
  });
}

const nameOf = (header) => parse('').explain('/', header).agent;
const obeys = (header, name) => !parse(`User-agent: ${name}\nDisallow: /`).isAllowed('/', header);

test('a name that says what it is falls back on its first word', () => {
  assert.ok(obeys('Sogou web spider', 'Sogou'));
  assert.ok(obeys('Mozilla/5.0 (compatible; Seekport Crawler; http://seekport.com/)', 'Seekport'));
  assert.ok(obeys('Xenu Link Sleuth/1.3.8', 'Xenu'));
  assert.ok(!obeys('Web Image Collector', 'Web Downloader'));
  assert.ok(!obeys('Offline Explorer', 'Offline Navigator'));
  const both = parse('User-agent: Sogou\nDisallow: /\n\nUser-agent: Sogou web spider\nAllow: /');
  assert.ok(both.isAllowed('/', 'Sogou web spider'));
});

test('96% of real headers obey the group that real files write for them', needsData, (t) => {
  const rows = realHeaders();
  const missed = rows.filter(([name, header]) => !obeys(header, name));
  t.diagnostic(`${rows.length - missed.length} of ${rows.length}`);
  assert.ok(missed.length <= rows.length * 0.04, missed.join('\n'));
});

test('the browsers in a real log give *, and each line gives what its header does', needsData, () => {
  const browsers = loggedBrowsers();
  assert.ok(browsers.length > 400);
  for (const header of browsers) assert.equal(nameOf(header), '*', header);
  for (const [header, line] of loggedHeaders()) assert.equal(nameOf(line), nameOf(header), line);
});
