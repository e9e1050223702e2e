// Ten times the input should cost about ten times the time. Runs in Node and in browsers.
import { parse } from 'robotlens';
import { createSession, fix, lint, minimize } from 'robotlens/tools';
import { MANY_STARS } from '../support/costly.js';
import { bestOf, duration } from './race.js';

/** "About ten": caches and sorting add a little. */
const MOST = 15;

const repeat = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const lines = (count, line) => `${repeat(count, line).join('\n')}\n`;
const rules = (count) =>
  lines(count, (i) =>
    i % 5 ? `Disallow: /shop/${i}/` : i % 50 ? `Disallow: /*?key${i}=` : `Allow: /shop/${i + 1}/*.css$`,
  );
const urls = (count) => repeat(count, (i) => `https://example.com/shop/${i}/item?key${i % 700}=1`);
const STAR = 'User-agent: *\n';

/** Each takes a scale, 1 or 10, and gives a file and the crawlers that ask about it. */
const FILES = {
  rules: (n) => [STAR + rules(2000 * n)],
  'stars in a rule': (n) => [
    STAR + lines(20, (i) => `${i % 2 ? 'Allow' : 'Disallow'}: /${'*o'.repeat(80 * n)}*${i}`),
  ],
  'rules with many stars': (n) => [
    STAR + lines(500 * n, (i) => `${i % 9 ? 'Disallow' : 'Allow'}: /*s*h*o*p*x${i}*y`),
  ],
  'agents over as many rules': (n) => [
    lines(500 * n, (i) => `User-agent: bot-${i}`) + rules(500 * n),
    repeat(500 * n, (i) => `bot-${i}`),
  ],
  'groups, each for one agent': (n) => [
    STAR + rules(10) + lines(500 * n, (i) => `User-agent: bot-${i}\nDisallow: /shop/${i}`),
    repeat(500 * n, (i) => `bot-${i}`),
  ],
  'agents that merge a shared group with their own': (n) => [
    lines(500 * n, (i) => `User-agent: bot-${i}`) +
      rules(10) +
      lines(500 * n, (i) => `User-agent: bot-${i}\nDisallow: /own/${i}`),
    repeat(500 * n, (i) => `bot-${i}`),
  ],
  'groups, all for `*`': (n) => [lines(1000 * n, (i) => `${STAR}Disallow: /shop/${i}/`)],
  'repeats of a rule': (n) => [STAR + lines(1000 * n, (i) => `Disallow: /shop/${i % 2 ? '' : '*?'}`)],
  'one huge line': (n) => [`${STAR}Disallow: /${'é%a *'.repeat(20_000 * n)}`],
  'distinct agent strings': (n) => [
    STAR + rules(100),
    repeat(2000 * n, (i) => `Mozilla/5.0 (compatible; Bot${i}/1.0)`),
  ],
};

/** Most lines need a fix or change nothing, and the last group closes the site to the other crawlers. */
const messy = (n) =>
  lines(1000 * n, (i) =>
    [
      `User-agent: bot-${i % 50}/1.0`,
      `Disalow: /a${i}`,
      `Disallow: b${i}/`,
      `Disallow: /c${i}/*`,
      `Disallow: /c${i}/d`,
      `Disallow: /c${i}/d`,
    ].join('\n'),
  ) + `${STAR}Disallow: /\n`;

/** Each fix touches a name beside `Disallow: /`, so each has to be shown to leave the home page open. */
const brokenNames = (n) =>
  lines(100 * n, (i) =>
    [
      `Useragent: bot-${i}`,
      'Disallow: /',
      'User-agent: Goglebot',
      `Disallow: /a${i}`,
      `User-agent: other-${i} Disallow: /`,
    ].join('\n'),
  );

function askAll([text, agents]) {
  const list = urls(agents ? 1 : 1000);
  return () => {
    const robots = parse(text);
    for (const agent of agents ?? ['*']) robots.checkAll(list, agent);
  };
}

/** Each takes a scale, and returns the work to time. */
const WORK = {
  ...Object.fromEntries(
    Object.entries(FILES).map(([name, file]) => [`Verdicts: ${name}`, (n) => askAll(file(n))]),
  ),
  'Verdicts: URLs': (n) => {
    const [robots, list] = [parse(STAR + rules(100)), urls(50_000 * n)];
    return () => robots.checkAll(list);
  },
  'Verdicts: live objects asked in turn': (n) => {
    const files = repeat(2000 * n, (i) => parse(`${STAR}${rules(20)}Disallow: /${i}`));
    const askEach = () => files.filter((robots) => robots.isAllowed('/shop/3/item'));
    // Until the cache has room for them all, and each has its index.
    repeat(40, askEach);
    return askEach;
  },
  'Fix: a messy file': (n) => fix.bind(null, messy(n), {}),
  'Fix: a messy file, with `unsafe`': (n) => fix.bind(null, messy(n), { unsafe: true }),
  'Fix: broken names, with `unsafe`': (n) => fix.bind(null, brokenNames(n), { unsafe: true }),
  'Lint: broken names': (n) => lint.bind(null, brokenNames(n), {}),
  'Session: URLs loaded and checked': (n) => {
    const options = { text: STAR + rules(100), urls: urls(50_000 * n) };
    return () => {
      const session = createSession(options);
      session.verdicts();
      session.dispose();
    };
  },
  ...Object.fromEntries(
    Object.entries(FILES)
      .slice(0, -1)
      .map(([name, file]) => [`Lint: ${name}`, (n) => lint.bind(null, file(n)[0], {})]),
  ),
  ...Object.fromEntries(
    Object.entries(MANY_STARS).flatMap(([name, file]) => [
      [`Lint, many stars: ${name}`, (n) => lint.bind(null, file(500 * n), {})],
      [`Minimize, many stars: ${name}`, (n) => minimize.bind(null, file(500 * n))],
    ]),
  ),
};

export function growthRows() {
  return Object.entries(WORK).map(([name, prepare]) => {
    const [once, tenfold] = [bestOf(prepare(1), 3), bestOf(prepare(10), 3)];
    const ours = `${duration(once)} → ${duration(tenfold)}`;
    const result = `${(tenfold / once).toFixed(1)}x the time`;
    return { name: `Tenfold. ${name}`, ours, result, target: `≤ ${MOST}x`, met: tenfold / once <= MOST };
  });
}
