import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { crawlers, diff } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { probe } from '../support/memory.js';
import { seeded } from '../support/random.js';

const star = (...rules) => `User-agent: *\n${rules.join('\n')}\n`;

function assertExamplesFlip(before, after, changes) {
  const files = [parse(before), parse(after)];
  for (const change of changes) {
    const [old, now] = files.map((file) => file.explain(change.path, change.agent));
    assert.deepEqual(change, {
      ...change,
      allowedBefore: old.allowed,
      allowedAfter: !old.allowed,
      before: old.rule,
      after: now.rule,
    });
    assert.notEqual(old.allowed, now.allowed);
  }
}

test('a change comes with an example, and with the listed URLs that flip', () => {
  const change = {
    path: '/a',
    allowedBefore: true,
    allowedAfter: false,
    before: null,
    after: { allow: false, pattern: '/a', line: 2, from: 14, to: 26 },
  };
  assert.deepEqual(diff(star('Disallow: /a/'), star('Disallow: /a'), { urls: ['/a/1', '/about', 'bad'] }), {
    equivalent: false,
    complete: true,
    changeGroups: [{ agents: ['*'], ...change }],
    flipGroups: [{ agents: ['*'], urls: ['/about'], allowedAfter: false, line: 2 }],
    directives: [],
    changes: [{ agent: '*', ...change }],
    flipped: [{ agent: '*', url: '/about', allowedAfter: false, line: 2 }],
  });
});

test('files that mean the same are equivalent', () => {
  const pairs = [
    [star('Disallow: /a', 'Disallow: /a/*.pdf$'), '\ufeffuser-agent:*\r\ndisallow:/a**'],
    [star('Allow: /'), ''],
    [star('Disallow: /a/../b', 'Disallow: nothing'), ''],
    [`${star('Disallow: /a')}User-agent: FooBot\nDisallow: /a`, star('Disallow: /a')],
  ];
  for (const pair of pairs)
    assert.deepEqual(
      diff(...pair),
      {
        equivalent: true,
        complete: true,
        changeGroups: [],
        flipGroups: [],
        directives: [],
        changes: [],
        flipped: [],
      },
      pair[0],
    );
});

test('each crawler is compared as it reads the files', () => {
  const agentsOf = (before, after, options) => {
    const { changes } = diff(before, after, options);
    assertExamplesFlip(before, after, changes);
    return [...new Set(changes.map(({ agent }) => agent))];
  };
  const named = `${star('Disallow: /a')}User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /b`;
  assert.deepEqual(agentsOf(star('Disallow: /a'), named), ['GPTBot', 'CCBot']);
  assert.deepEqual(agentsOf(star('Disallow: /a'), named, { agents: ['CCBot/2.0', 'bingbot'] }), ['CCBot']);
  assert.deepEqual(agentsOf(star('Disallow: /%7Ea'), star('Disallow: /~a')), ['Googlebot']);
  assert.deepEqual(agentsOf(star('Disallow: /'), star('Disallow: /', 'Disallow:')), ['YandexBot']);
  assert.deepEqual(agentsOf(star('Disallow: //a', 'Disallow: /*/../b'), ''), ['*']);
});

const group = (name, ...lines) => `User-agent: ${name}\n${lines.join('\n')}\n`;

function whoChanges(before, after) {
  const { changes, changeGroups } = diff(before, after);
  assertExamplesFlip(before, after, changes);
  return changeGroups.map(({ agents }) => agents);
}

test('no crawler is overlooked, however its name is cut and whatever it falls back to', () => {
  const closed = star('Disallow: /');
  const opened = (name) => whoChanges(closed, closed + group(name, 'Allow: /'));
  assert.deepEqual(opened('Googlebot-Image.'), [['Googlebot-Image']]);
  assert.deepEqual(opened('GoogleNew2'), [['GoogleNew']]);
  assert.deepEqual(opened('YandexNew/3.0'), [['YandexNew']]);
  assert.deepEqual(opened('msnbot'), [['msnbot', 'bingbot']]);
  assert.deepEqual(opened('Yahoo! Slurp'), [['Slurp']]);
  for (const follower of ['Googlebot-News', 'Applebot']) assert.ok(opened('Googlebot')[0].includes(follower));
  // It ignores *, so a group that repeats those rules is new to it.
  assert.deepEqual(whoChanges(closed, closed + group('AdsBot-Google2', 'Disallow: /')), [['AdsBot-Google']]);
});

test('a family has members that neither the table nor the files name', () => {
  const known = crawlers.map(({ name }) => name).filter((name) => name.startsWith('Yandex'));
  const shielded = [...known.filter((name) => name !== 'Yandex'), 'Yandex*'].map((name) =>
    group(name, 'Allow: /'),
  );
  const [before, after] = ['', 'Disallow:'].map((rule) => shielded.join('') + star('Disallow: /', rule));
  assert.equal(diff(before, after).equivalent, false);
  const google = crawlers.filter(({ name }) => parse(star('Disallow: /%7E')).isAllowed('/~', name));
  const named = google.map(({ name }) => group(name, 'Allow: /')).join('');
  assert.deepEqual(whoChanges(named + star('Disallow: /%7E'), named + star('Disallow: /~')), [
    ['Google*'],
    ['Google*'],
  ]);
});

test('a change is listed once, for crawlers that the author meant', () => {
  const open = star('Allow: /');
  const closed = (name) => whoChanges(open, open + group(name, 'Disallow: /'));
  assert.equal(diff(open, open + group('GPTBot', 'Disallow: /')).changes.length, 1);
  assert.deepEqual(closed('GPTBot Disallow: /'), [['GPTBot']]);
  assert.deepEqual(closed('FooBot 2.0'), [['FooBot']]);
  assert.deepEqual(closed('Offline Explorer'), [['Offline Explorer']]);
  assert.deepEqual(closed('MJ12bot'), [['MJ12bot']]);
  const shared = (rule) =>
    group('a', rule) + group('b\nUser-agent: bingbot\nUser-agent: *', 'Disallow: /x', rule);
  assert.deepEqual(whoChanges(shared('Allow: /z'), shared('Disallow: /y')), [['*', 'b', 'bingbot'], ['a']]);
});

test('listed URLs are grouped, with their repeats, and a dialect may flip more of them', () => {
  const urls = ['/a', '/b', '/a'];
  const result = diff('', group('a\nUser-agent: bingbot', 'Disallow: /a'), { urls });
  urls.length = 0;
  assert.deepEqual(result.flipGroups, [
    { agents: ['a', 'bingbot'], urls: ['/a', '/a'], allowedAfter: false, line: 3 },
  ]);
  assert.deepEqual(
    JSON.parse(JSON.stringify(result)).flipped.map(({ agent, url }) => agent + url),
    ['a/a', 'a/a', 'bingbot/a', 'bingbot/a'],
  );
  const { flipped } = diff(star('Allow: /a~'), star('Allow: /a~', 'Disallow: /a'), { urls: ['/a%7E'] });
  assert.deepEqual(
    flipped.map(({ agent }) => agent),
    ['Googlebot'],
  );
});

test('a long list for many crawlers needs little memory', () => {
  const body = String.raw`
    const urls = Array.from({ length: 200000 }, (_, i) => '/page/' + i);
    const after = Array.from({ length: 20 }, (_, i) => 'User-agent: bot' + i + '\nDisallow: /\n').join('');
    return require('robotlens/tools').diff('', after, { urls }).flipGroups.map((group) => group.urls.length);`;
  assert.deepEqual(probe(body, ['--max-old-space-size=128']), Array(20).fill(200_000));
});

test('changes that are not rules are reported, and leave the files equivalent', () => {
  const [a, b] = ['https://example.com/a.xml', 'https://example.com/b.xml'];
  const signal = (value) => star(`Content-Signal: ${value}`);
  const cases = [
    [`Sitemap: ${a}`, '', ['sitemap', [], null, a, null]],
    [star('Crawl-delay: 5'), star('Crawl-delay: 500'), ['crawl-delay', ['*'], null, 5, 500]],
    [
      star('Crawl-delay: 5', 'Allow: /'),
      star('Crawl-delay: 5', 'Allow: /') + group('GPTBot', 'Allow: /'),
      ['crawl-delay', ['GPTBot'], null, 5, null],
    ],
    [signal('ai-train=no'), signal('ai-train=yes'), ['ai-train', ['*'], '/', false, true]],
    [signal('/blog/ search=no'), star(), ['search', ['*'], '/blog/', false, null]],
    [
      star('Disallow: /', 'Allow: /a', 'Content-Usage: train-ai=n'),
      star('Disallow: /', 'Allow: /a'),
      ['ai-train', ['*'], '/a', false, null],
    ],
    [`License: ${a}`, `License: ${b}`, ['license', ['*'], null, a, null], ['license', ['*'], null, null, b]],
    [group('a', 'Request-rate: 1/5'), '', ['request-rate', ['a'], null, '1/5', null]],
    ['Clean-param: a&b /x', 'Clean-param: b /x', ['clean-param', [], null, 'a /x', null]],
    [star(), star('Noindex: /a'), ['noindex', [], null, null, '/a']],
    [`Sitemap: ${a}\nSitemap: ${b}`, `sitemap:${b}\nSitemap: HTTPS://Example.com/a.xml\nSitemap: ${b}`],
    [star('Crawl-delay: 5'), star('crawl-delay: 5.0', 'Crawl-delay: 9')],
    [signal('ai-train=no, search=yes'), star('Content-Usage: search=y, train-ai=n')],
    [
      star('Request-rate: 1/60s', 'Visit-time: 0100-0200'),
      star('Visit-time: 01:00-02:00', 'Request-rate: 1/1m'),
    ],
    ['Host: Example.com', 'host: example.com\nstray words'],
  ];
  for (const [before, after, ...expected] of cases) {
    const { equivalent, directives } = diff(before, after);
    assert.deepEqual([equivalent, ...directives.map(Object.values)], [true, ...expected], before);
  }
  assert.deepEqual(diff(group('a', 'Crawl-delay: 1'), '', { agents: ['b'] }).directives, []);
});

test('with very many crawlers, directives are compared as lines', () => {
  const many = Array.from({ length: 5000 }, (_, i) => group(`bot${i}`, 'Allow: /')).join('');
  assert.deepEqual(diff(many, `${many}Crawl-delay: 2`).directives.map(Object.values), [
    ['crawl-delay', [], null, null, '2'],
  ]);
});

test('diff agrees with brute force on random wildcard files', () => {
  const random = seeded(5);
  let paths = ['/'];
  for (let length = 0; length < 6; length++)
    paths = ['/', ...paths.flatMap((path) => [...'ab/x'].map((next) => path + next))];
  const urls = paths.map((path) => `https://example.com${path}`);
  const rule = () =>
    `${random.pick(['Allow', 'Disallow'])}: ${random.pick(['/', '/', '/', '*'])}${random.join([...'ab/**'], 4)}${random.pick(['', '', '$'])}`;
  const seen = { true: 0, false: 0 };
  for (let round = 0; round < 2000; round++) {
    const rules = Array.from({ length: 1 + random.below(7) }, rule);
    const [before, after] = [
      star(...rules),
      star(
        ...rules.toSpliced(random.below(rules.length), random.below(2), ...(random.below(2) ? [rule()] : [])),
      ),
    ];
    const agent = random.pick(['*', 'Googlebot', 'YandexBot']);
    const { equivalent, changes } = diff(before, after, { agents: [agent] });
    const [old, now] = [before, after].map((text) => parse(text).checkAll(urls, agent));
    assert.equal(equivalent, changes.length === 0);
    // Either way that a short path flips must have its example.
    for (const allowed of [0, 1]) {
      const flips = old.some((status, i) => status !== allowed && now[i] === allowed);
      assert.ok(
        !flips || changes.some(({ allowedAfter }) => allowedAfter === Boolean(allowed)),
        `${before}\n${after}\n${agent}`,
      );
    }
    assertExamplesFlip(before, after, changes);
    seen[equivalent]++;
  }
  assert.ok(seen.true > 400 && seen.false > 400, JSON.stringify(seen));
});

test('past the work budget the answer is unknown', () => {
  const [a, b] = ['*a', '*b'].map((piece) => piece.repeat(30));
  const shared = [`Allow: /${b}`, `Allow: /${a}${'*'.repeat(9)}b`, `Allow: /${'*'.repeat(90)}b`];
  assert.equal(
    diff(star(`Disallow: /${a}`, ...shared), star(`Disallow: /${a}*`, ...shared), { agents: ['*'] })
      .equivalent,
    'unknown',
  );
});

test('deleting a rule from a real file gets a definite answer', needsData, (t) => {
  const random = seeded(6);
  const answers = { true: 0, false: 0, unknown: 0 };
  for (const name of corpusNames()) {
    const before = String(corpusFile(name));
    const rules = parse(before).groups.flatMap((group) => group.rules);
    if (rules.length === 0) continue;
    const { from, to } = random.pick(rules);
    const after = before.slice(0, from) + before.slice(to);
    const { equivalent, changes } = diff(before, after);
    assertExamplesFlip(before, after, changes.slice(0, 20));
    answers[equivalent]++;
  }
  t.diagnostic(JSON.stringify(answers));
  assert.ok(answers.unknown < 0.01 * (answers.true + answers.false));
});

test('when real files with a group deleted or added are equivalent, every crawler agrees', needsData, (t) => {
  const random = seeded(7);
  const names = [...crawlers.map(({ name }) => name), 'Other', 'GoogleNew', 'YandexNew', 'msnbot-new'];
  const related = names.filter((name) => /google|yandex|bing|msn|apple|slurp/i.test(name));
  const answers = { true: 0, false: 0, unknown: 0 };
  for (const name of corpusNames()) {
    const before = String(corpusFile(name));
    const old = parse(before);
    const rules = old.groups.flatMap((one) => one.rules);
    if (rules.length === 0) continue;
    const paths = Array.from({ length: 8 }, () => random.pick(rules).pattern.replace(/^\/+|[*$]/g, ''));
    const urls = ['', ...paths].map((path) => `/${path}`);
    const blocks = before.split(/(?<=^(?:dis)?allow.*\s+)(?=^user-agent)/im);
    const added = random.pick(random.pick([names, related])) + random.pick(['', '.', '2', '/3.0', ' x', '*']);
    const copied = random.pick(blocks).replace(/^user-agent.*/gim, '');
    for (const after of [
      blocks.toSpliced(random.below(blocks.length), 1).join(''),
      `${before}\n${group(added, random.pick(['Allow: /', 'Disallow: /', copied]))}`,
    ]) {
      const { equivalent, changes } = diff(before, after);
      answers[equivalent]++;
      assertExamplesFlip(before, after, changes.slice(0, 5));
      if (equivalent !== true) continue;
      const now = parse(after);
      const differs = (agent) => String(old.checkAll(urls, agent)) !== String(now.checkAll(urls, agent));
      assert.deepEqual([...names, added, `${added} crawler`].filter(differs), [], `${name}, ${added}`);
    }
  }
  t.diagnostic(JSON.stringify(answers));
  assert.ok(answers.true > 200 && answers.false > 200);
});
