// `robotlens diff --log` and `--weight`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { folderWith, serve } from '../support/command.js';
import { BROWSER, GOOGLEBOT, GPTBOT, RANGES, logLine } from '../support/logs.js';

const OLD = 'User-agent: *\nDisallow: /cart\nDisallow: /old\n';
const NEW =
  'User-agent: *\nDisallow: /cart\nDisallow: /blog\nDisallow: /*.pdf$\n\nUser-agent: GPTBot\nDisallow: /\n';
const LOG = [
  logLine(GPTBOT, '/robots.txt'),
  logLine(GPTBOT, '/', { day: 1 }),
  ...['/a.pdf', '/blog/1', '/blog/1', '/blog/2', '/cart', '/old/1', '/'].map((path) =>
    logLine(GOOGLEBOT, path),
  ),
  logLine('bingbot/2.0', '/'),
  logLine(BROWSER, '/blog/1'),
].join('');
const PAGES = `Top pages,Clicks,Position
https://example.com/blog/small,4,2.5
https://example.com/blog/big,"1,200",2.5
https://example.com/a.pdf,30,2.5
https://example.com/,5000,2.5
https://example.com/old/1,7,2.5
https://example.com/cart,,2.5
https://example.com/blog/small,6,2.5
`;

function project(files) {
  const folder = folderWith({ old: OLD, new: NEW, log: LOG, 'pages.csv': PAGES, ...files });
  const cost = async (args, input) =>
    JSON.parse((await folder.run(`diff old new ${args} --format json`, input)).out).costs[0];
  return { ...folder, cost };
}
const amounts = (rows) => rows.map(({ agents, amount }) => [agents[0], amount]);

test('--log counts what each crawler would lose and gain, the largest first', async () => {
  const { ends, cost } = project();
  const { out } = await ends('diff old new --log log', 1, /The files differ/);
  const expected = `The cost in logged requests
  now blocked for Googlebot: 4 of its 7 requests
    3 by line 3: Disallow: /blog
      /blog/1
      /blog/2
    1 by line 4: Disallow: /*.pdf$
      /a.pdf
  now blocked for GPTBot: 1 of its 2 requests
    1 by line 7: Disallow: /
      /
  now allowed for Googlebot: 1 of its 7 requests
    1 by the old line 3: Disallow: /old
      /old/1
Of 10 logged requests from crawlers, the change would block 5 and admit 1.
`;
  assert.ok(out.includes(expected), out);
  const rules = [{ line: 3, rule: 'Disallow: /old', amount: 1, examples: ['/old/1'] }];
  assert.deepEqual((await cost('--log log')).admitted, [
    { agents: ['Googlebot'], amount: 1, total: 7, rules },
  ]);
  await ends('diff old old --log log', 0, /would block 0 and admit 0/);
  await ends('diff old new --log log --fail-on never', 0, /would block 5/);
});

test('--log takes several logs, --since, --ranges, --agent and --origin', async (t) => {
  const { cost, ends } = project({
    'more.gz': gzipSync(logLine(GPTBOT, '/a', { address: '198.51.100.1' }).repeat(5)),
    'ranges.json': RANGES,
    hosts: ['a.example', 'b.example', 'b.example'].map((host) => logLine(GPTBOT, '/', { host })).join(''),
    local: ['127.0.0.1', 'b.example'].map((host) => logLine(GPTBOT, '/', { host })).join(''),
  });
  const lost = async (args, input) => amounts((await cost(args, input)).lost);
  assert.deepEqual(await lost('--log - --log more.gz', LOG), [
    ['GPTBot', 6],
    ['Googlebot', 4],
  ]);
  assert.deepEqual(await lost('--log log --since 2027-01-02'), [['Googlebot', 4]]);
  for (const agent of ['gptbot', '@ai-training'])
    assert.deepEqual(await lost(`--log log --agent ${agent}`), [['GPTBot', 1]]);
  assert.deepEqual(await lost('--log log --agent *'), [['Googlebot', 4]]);
  assert.deepEqual(await lost('--log hosts --origin https://b.example'), [['GPTBot', 2]]);
  await ends(
    'diff old new --log log --log more.gz --ranges GPTBot=ranges.json',
    1,
    /block 5 .*\n.*\n.*5 requests from impostors/,
  );
  await ends('diff old new --log hosts', 2, /Name it with --origin/);
  await ends('diff old old --log log --agent CCBot --strict', 2, /no request of CCBot/);
  const { origin } = await serve(t, { '/robots.txt': OLD });
  await ends(`diff ${origin} new --log local`, 1, /Of 1 logged request /);
});

test("--weight sums a column, and does not give Google's clicks to GPTBot", async () => {
  const { cost, ends } = project({ gptbot: `${OLD}\nUser-agent: GPTBot\nDisallow: /\n` });
  const { lost, admitted, total, lostToGooglebot } = await cost('--urls pages.csv --weight clicks');
  assert.deepEqual([total, lostToGooglebot], [6247, 1240]);
  assert.deepEqual(amounts(lost), [
    ['Googlebot', 1240],
    ['GPTBot', 6240],
  ]);
  assert.ok(lost[0].agents.includes('bingbot'));
  const site = 'https://example.com';
  assert.deepEqual(lost[0].rules, [
    { line: 3, rule: 'Disallow: /blog', amount: 1210, examples: [`${site}/blog/big`, `${site}/blog/small`] },
    { line: 4, rule: 'Disallow: /*.pdf$', amount: 30, examples: [`${site}/a.pdf`] },
  ]);
  assert.deepEqual(
    admitted.map(({ rules }) => rules),
    [[{ line: 3, rule: 'Disallow: /old', amount: 7, examples: [`${site}/old/1`] }]],
  );
  const weigh = '--urls pages.csv --weight Clicks';
  await ends(`diff old new ${weigh}`, 1, /Googlebot loses URLs with 1,240 of the list's 6,247 Clicks/);
  await ends(
    `diff old gptbot ${weigh}`,
    1,
    /GPTBot \(no known search engine\): 4 URLs with 6,240 [^]*Googlebot loses no listed URL/,
  );
  await ends(
    `diff old new ${weigh} --agent bingbot`,
    1,
    /bingbot \(not Googlebot\)[^]*Googlebot was not compared/,
  );
});

test('--weight reads a translated zip, several lists and fractions', async () => {
  const { cost, ends } = project({
    'export.zip': zipSync({
      'Seiten.csv': Buffer.from('Die häufigsten Seiten,Klicks\nhttps://example.com/blog,9'),
    }),
    'worth.csv': 'Page;Worth\n/blog/a;0,1\n/blog/b;1.234,2\n',
    'hosts.csv': 'Page,Clicks\nhttps://a.example/blog,1\nhttps://b.example/blog,2\n',
  });
  await ends('diff old new --urls export.zip --weight 2', 1, /9 of the list's 9 Klicks/);
  await ends('diff old new --urls export.zip --weight Clicks', 2, /no column "Clicks".*"Klicks" \(2\)/);
  assert.equal((await cost('--urls export.zip --urls pages.csv --weight 2')).lostToGooglebot, 1249);
  await ends('diff old new --urls worth.csv --weight Worth', 1, /loses URLs with 1,234\.3 of/);
  await ends('diff old new --urls hosts.csv --weight 2', 1, /a\.example and b\.example.*--origin/);
  assert.equal((await cost('--urls hosts.csv --weight 2 --origin https://b.example')).lostToGooglebot, 2);
});

test('every format has the costs, and keeps text from a log or a list as text', async () => {
  const { run } = project({
    log: logLine(GPTBOT, String.raw`/\x1b[2J\x0a::error::x##[y]\x60@me<b>`),
    'pages.csv': 'Page,@all\x1b[2J\n/blog,3\n',
  });
  const printed = async (format) => {
    const { out } = await run(`diff old new --log log --urls pages.csv --weight 2 --format ${format}`);
    assert.ok(!out.includes('\x1b'), out);
    assert.doesNotMatch(out, /^::error::x/m);
    return out;
  };
  assert.match(await printed('text'), /1 of its 1 request[^]*3 of the list's 3 @all\\u001b/);
  assert.deepEqual(
    JSON.parse(await printed('json')).costs.map(({ source }) => source),
    ['logs', 'list'],
  );
  assert.match(
    await printed('github'),
    /^::notice file=new,title=.*,line=7::Now blocked for GPTBot: 1 of its 1 request; 1 by line 7/m,
  );
  const markdown = await printed('markdown');
  assert.match(markdown, /\*\*Now blocked\*\* for `GPTBot`: 1 of its 1 request; .*@me<b>/);
  assert.doesNotMatch(markdown.replace(/(`+).*?(?<!`)\1(?!`)/g, ''), /@me|@all|<b>/);
});

test('options that would count nothing are refused', async () => {
  const { ends } = project({ list: '/a\n/b\n' });
  await ends('diff old new --since 2027-01-01', 2, /--since needs --log/);
  await ends('diff old new --ranges GPTBot=x', 2, /--ranges needs --log/);
  await ends('diff old new --weight Clicks', 2, /--weight needs --urls/);
  await ends('diff old new --log log log', 2, /Each log needs its own --log/);
  await ends('diff old new --log missing', 2, /missing/);
  const { out } = await ends('diff old new --urls list --weight Clicks', 2, /no column "Clicks"/);
  assert.doesNotMatch(out, /Googlebot loses/);
});

test('a diff without --log does not load the logs module', () => {
  const { shell } = project({
    'spy.cjs': "process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));",
  });
  const loaded = (args) =>
    shell(`NODE_DEBUG=esm NODE_OPTIONS='-r ./spy.cjs' robotlens diff old new ${args} 2>&1`).stdout;
  assert.doesNotMatch(loaded('--urls pages.csv --weight 2'), /pkg\/logs\./);
  assert.match(loaded('--log log'), /pkg\/logs\./);
});
