import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';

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
    `${K}; compatible; Googlebot/2.1; +http://www.google.com/bot.html) ${C}`,
    `"${ANDROID} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"`,
    'Mozilla/5.0+(compatible;+Googlebot/2.1;++http://www.google.com/bot.html)',
  ],
  'Googlebot-Mobile': [
    'DoCoMo/2.0 N905i(c100;TB;W24H16) (compatible; Googlebot-Mobile/2.1; +http://www.google.com/bot.html)',
  ],
  'Googlebot-Image': ['Googlebot-Image/1.0'],
  'Google-InspectionTool': ['Mozilla/5.0 (compatible; Google-InspectionTool/1.0)'],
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
  curl: ['curl/8.5.0'],
  '*': [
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
