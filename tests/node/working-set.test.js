// Files that the module has let go answer from their packed rules, and must answer alike.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fetchRobots, parse } from 'robotlens';
import { corpusFile, needsData, rowsByFile } from '../support/data.js';
import { droppedFiles } from '../support/memory.js';
import { seeded } from '../support/random.js';

/** A newer file takes the place of the last one. */
function checkCold(robots, url, agent) {
  parse('');
  return robots.check(url, agent);
}

test('seeded files and URLs, in every dialect', () => {
  const random = seeded(16);
  const parts = [
    '/',
    'a',
    'b',
    '*',
    '$',
    '%2A',
    '%61',
    'é',
    '🍵',
    '?',
    ' ',
    '\0',
    '/index.html',
    'robots.txt',
    'x'.repeat(15),
  ];
  const agents = ['Googlebot', 'bingbot', 'YandexBot', 'OtherBot'];
  for (let round = 0; round < 1500; round++) {
    const rule = () =>
      `${random.pick(['Allow', 'Disallow'])}: ${random.pick(['/', '/', '*', ''])}${random.join(parts, 4)}\n`;
    const text = `User-agent: *\n${Array.from({ length: random.below(8) }, rule).join('')}`;
    const origin = random.pick([undefined, 'https://example.com', 'http://bücher.example:81']);
    const start = () => random.pick(['/', '/', '/', `${origin}/`, 'https://other.example/']);
    const [urls, agent] = [
      Array.from({ length: 12 }, () => start() + random.join(parts, 5)),
      random.pick(agents),
    ];
    const [expected, robots] = [parse(text, { origin }).checkAll(urls, agent), parse(text, { origin })];
    checkCold(robots, '/', random.pick(agents));
    assert.deepEqual(
      urls.map((url) => checkCold(robots, url, agent)),
      [...expected],
      JSON.stringify({ text, urls, agent }),
    );
  }
});

test('a site that is unreachable stays closed', async () => {
  const robots = await fetchRobots('https://example.com', {
    fetch: async () => new Response(null, { status: 503 }),
  });
  assert.deepEqual(
    Array.from({ length: 40 }, () => checkCold(robots, '/a', 'Googlebot')),
    Array(40).fill(0),
  );
});

test("Google's verdicts on real files", needsData, () => {
  const wrong = [...rowsByFile('google-verdicts.tsv')].flatMap(([name, rows]) => {
    const robots = parse(corpusFile(name), { dialect: 'google' });
    return rows.filter(
      ([agent, path, verdict]) => (checkCold(robots, path, agent) === 1) !== (verdict === 'allowed'),
    );
  });
  assert.deepEqual(wrong, []);
});

test('the memory of busy files comes back when they are dropped, and one that is kept still answers', (t) => {
  const { held, left, answers } = droppedFiles();
  t.diagnostic(`wasm ${held} → ${left} bytes`);
  assert.ok(held > 16e6 && left < 4e6);
  assert.deepEqual(answers, [false, true]);
});
