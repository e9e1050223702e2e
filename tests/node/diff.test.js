import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { diff } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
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
  assert.deepEqual(diff(star('Disallow: /a/'), star('Disallow: /a'), { urls: ['/a/1', '/about', 'bad'] }), {
    equivalent: false,
    changes: [
      {
        agent: '*',
        path: '/a',
        allowedBefore: true,
        allowedAfter: false,
        before: null,
        after: { allow: false, pattern: '/a', line: 2, from: 14, to: 26 },
      },
    ],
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
    assert.deepEqual(diff(...pair), { equivalent: true, changes: [], flipped: [] }, pair[0]);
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
