// Verdicts that other people's parsers and testers gave.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { corpusFile, jsonLines, needsData, rowsByFile } from '../support/data.js';

for (const name of [
  'google-cases.jsonl',
  'yandex-cases.jsonl',
  'yandex-source-cases.jsonl',
  'reported-cases.jsonl',
]) {
  test(name, needsData, (t) => {
    const cases = jsonLines(name);
    const wrong = cases.filter(({ robots, robotsBase64, dialect, url, agent, allowed }) => {
      const file = parse(robots ?? Buffer.from(robotsBase64, 'base64'), { dialect });
      return file.isAllowed(url, agent) !== allowed || file.explain(url, agent).allowed !== allowed;
    });
    assert.ok(cases.length > 0);
    assert.deepEqual(
      wrong.map(({ id }) => id),
      [],
    );
    t.diagnostic(`${cases.length} cases`);
  });
}

test("Google's verdicts and deciding lines on real files", needsData, (t) => {
  const wrong = [];
  let count = 0;
  for (const [name, rows] of rowsByFile('google-verdicts.tsv')) {
    const robots = parse(corpusFile(name), { dialect: 'google' });
    for (const [agent, path, verdict, line] of rows) {
      const { allowed, rule } = robots.explain(path, agent);
      const answers = [allowed, robots.isAllowed(path, agent), robots.checkAll([path], agent)[0] === 1];
      if (answers.includes(verdict !== 'allowed') || (rule?.line ?? 0) !== Number(line))
        wrong.push(`${name} ${agent} ${path}`);
      count++;
    }
  }
  assert.ok(count > 0);
  assert.deepEqual(wrong, []);
  t.diagnostic(`${count} verdicts`);
});

test("the verdicts of Yandex's parser on real files", needsData, (t) => {
  const wrong = [];
  let count = 0;
  for (const [name, rows] of rowsByFile('yandex-verdicts.tsv')) {
    const robots = parse(corpusFile(name));
    for (const [agent, path, verdict] of rows) {
      const answers = [
        robots.isAllowed(path, agent),
        robots.explain(path, agent).allowed,
        robots.checkAll([path], agent)[0] === 1,
      ];
      if (answers.includes(verdict !== 'allowed')) wrong.push(`${name} ${agent} ${path}`);
      count++;
    }
  }
  assert.ok(count > 0);
  assert.deepEqual(wrong, []);
  t.diagnostic(`${count} verdicts`);
});
