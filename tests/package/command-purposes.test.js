// Purposes in the command, and what it writes for GitHub.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expandCrawlers } from 'robotlens/tools';
import { folderWith } from '../support/command.js';

const AI = expandCrawlers(['@ai']);
const group = (agent, paths) =>
  `User-agent: ${agent}\n${paths.map((path) => `Disallow: ${path}\n`).join('')}\n`;
const folders = (length) => Array.from({ length }, (_, i) => `/${i}/`);
const OLD = group('*', ['/cart/']);

test('check gives people a row for each verdict of a purpose, and programs one for each crawler', async () => {
  const { ends } = folderWith({ 'robots.txt': OLD + group('GPTBot', ['/']) });
  const { out } = await ends(
    'check robots.txt /a --agent @ai',
    1,
    /^blocked +@ai +\/a +\(1 crawler: GPTBot; line 5/m,
  );
  assert.equal(out.split('\n').length, 5);
  assert.match(out, new RegExp(`^${AI.length - 1} allowed, 1 blocked`, 'm'));
  const json = await ends(
    'check robots.txt /a --agent @ai --agent @ai-search --agent GPTBot --format json',
    1,
    /./,
  );
  assert.deepEqual(
    JSON.parse(json.out)
      .results.map(({ agent }) => agent)
      .toSorted(),
    AI.toSorted(),
  );
});

test('an expectation may name a purpose, and a wrong one never passes', async () => {
  const expecting = (agent) => JSON.stringify({ version: 1, expect: [{ agents: [agent], allowed: ['/'] }] });
  const { ends } = folderWith({ 'robots.txt': OLD + group('GPTBot', ['/']), 'site/index.html': '<p>' });
  await ends('check robots.txt --expect -', 0, /0 failed/, expecting('@search'));
  await ends(
    'check robots.txt --expect - --quiet',
    1,
    /^FAIL +blocked +@ai .*GPTBot.*\n.*1 failed/,
    expecting('@ai'),
  );
  await ends('check robots.txt --expect -', 2, /is a purpose/, expecting('ai-training'));
  for (const command of ['check robots.txt /', 'diff robots.txt robots.txt', 'audit site']) {
    await ends(`${command} --agent @robots`, 2, /"@robots" .*no known purpose. Write @ai, /);
    await ends(`${command} --agent AI-Training`, 2, /Write "@ai-training"/);
  }
});

test('generate takes a purpose, usage preferences and a comment', async () => {
  const { ends } = folderWith();
  await ends(
    'generate --usage search=yes,ai-train=no --comment Hello --block-agent @ai',
    0,
    /^# Hello\n\nUser-agent: \*\nAllow: \/\nContent-Signal: search=yes, ai-train=no\nContent-Usage: search=y, train-ai=n\n.*GPTBot/s,
  );
  await ends('generate --usage train=no', 2, /Give search, ai-input or ai-train/);
  await ends('generate --usage search=no --usage search=yes', 2, /both yes and no/);
  await ends('generate -', 0, /ai-input=no/, '{ "version": 1, "usage": { "aiInput": false } }');
});

test('--fail-on chooses the changes that fail, and passes only on proof', async () => {
  const { ends } = folderWith({
    old: OLD,
    ai: OLD + group('GPTBot', ['/']),
    all: group('*', ['/cart/', '/blog/']),
    many: group('*', folders(2000)),
    open: '',
  });
  await ends('diff old ai --fail-on blocked:@search', 0, /^Passes --fail-on blocked:@search/m);
  await ends('diff old ai --fail-on blocked', 1, /^Fails .* is now blocked for GPTBot/m);
  await ends(
    'diff old all --fail-on allowed:@ai --fail-on blocked:@search',
    1,
    /Passes.*\nFails.*\/blog\/.*Googlebot/,
  );
  await ends('diff all old --fail-on blocked:@search', 0, /Passes/);
  await ends('diff old all --fail-on never', 0, /files differ/);
  await ends('diff many open --fail-on blocked:@search', 2, /Could not check --fail-on/);
  await ends('diff old ai --fail-on blocked:@serch', 2, /no known purpose/);
  await ends('diff old ai --fail-on lost', 2, /"lost" is unknown/);
  await ends('diff old ai --fail-on blocked:@search --format github', 0, /^::warning file=ai/);
  const { out } = await ends('diff old ai --fail-on any:GPTBot --format json', 1, /./);
  assert.equal(JSON.parse(out).failOn[0].passes, false);
});

test('the markdown comment starts with the verdict, and goes by purpose', async () => {
  const { ends } = folderWith({
    old: OLD,
    ai: OLD + group('GPTBot', ['/']),
    all: group('*', ['/']),
    urls: '/a\n/b\n',
  });
  await ends(
    'diff old old --format markdown',
    0,
    /^### robots.txt: no change in what any crawler may fetch\n\n$/,
  );
  const { out } = await ends(
    'diff old ai --urls urls --format markdown',
    1,
    /^### .*closed to AI training crawlers\n/,
  );
  assert.match(
    out,
    /^\| Search crawlers \| none \| none \|\n\| AI training crawlers \| \*\*1 of \d+\*\* \| none \|$/m,
  );
  assert.match(out, /`GPTBot`: 2 listed URLs \(`\/a`, `\/b`\)/);
  await ends(
    'diff old all --format markdown',
    1,
    /^### .*closed to search crawlers, AI training crawlers and others.*`Googlebot`/s,
  );
});

test('the markdown comment keeps text as text, and fits a comment', async () => {
  const paths = folders(10).map(
    (path, i) => `${path}@octocat|<img>[a](b)${'`'.repeat(i % 3)}${'😀'.repeat(200)}`,
  );
  const agents = [
    '*',
    'Googlebot',
    'GPTBot',
    'OAI-SearchBot',
    'ChatGPT-User',
    'AhrefsBot',
    'Twitterbot',
    'HTTrack',
    'ia_archiver',
    'adidxbot',
  ];
  const groups = agents.map((agent) => group(agent, paths)).join('');
  const { ends } = folderWith({
    old: OLD,
    odd: groups + group('<b>octocat', ['/']),
    map: `${OLD}Sitemap: https://example.com/@octocat\n`,
  });
  await ends('diff old map --format markdown', 0, /^- `sitemap: added https:..example.com.@octocat`$/m);
  const { out } = await ends('diff old odd --format markdown', 1, /octocat/);
  assert.ok(Buffer.byteLength(out) < 65_536);
  assert.match(out, /cut short/);
  assert.doesNotMatch(out.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, ''), /octocat|[<@`[]/);
});

test('github gets at most ten annotations of a level, and the log gets the rest', async () => {
  const { ends } = folderWith({
    'robots.txt': group('*', ['/']),
    old: '',
    many: group('*', folders(25)),
    typos: `User-agent: *\n${folders(25)
      .map((path) => `Disalow: ${path}\n`)
      .join('')}`,
  });
  const annotations = ({ out }) => out.match(/^::error/gm).length;
  const check = (length) => `check robots.txt ${folders(length).join(' ')} --format github`;
  const ten = await ends(check(10), 1, /^::error .*\/9\/ is blocked/m);
  assert.equal(annotations(ten), 10);
  assert.doesNotMatch(ten.out, /more errors/);
  const eleven = await ends(
    `${check(10)} /##[error]`,
    1,
    /^::error::2 more errors are in this step's log\.$/m,
  );
  assert.equal(annotations(eleven), 10);
  assert.match(
    eleven.out,
    /^error: robots.txt:2: \/9\/ is blocked.*\nerror: robots.txt:2: \/##\\u005berror/m,
  );
  assert.equal(annotations(await ends('diff old many --format github', 1, /16 more errors/)), 10);
  assert.equal(
    annotations(await ends('lint typos --format github', 1, /including misspelled-directive \(16\)/)),
    10,
  );
});
