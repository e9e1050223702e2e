// `robotlens logs`, on what real servers write, on a real site's log, and on bad input.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { folderWith } from '../support/command.js';
import { lines, needsData } from '../support/data.js';
import { BROWSER, GOOGLEBOT, GPTBOT, RANGES, logLine } from '../support/logs.js';
import { SERVERS, needsServer, start } from '../support/servers.js';

const ROBOTS = `User-agent: *
Disallow: /cart
Allow: /cart/help
Disallow: /café
Disallow: /*?q="
Disallow: /*?dir=a\\b

User-agent: GPTBot
Disallow: /
`;

function project(files) {
  const folder = folderWith({ 'robots.txt': ROBOTS, ...files });
  const report = async (args, input) =>
    JSON.parse((await folder.run(`logs robots.txt ${args} --format json`, input)).out);
  const counts = async (args, input) =>
    (await report(args, input)).crawlers.map(
      ({ name, blocked, requests }) => `${name} ${blocked}/${requests}`,
    );
  return { ...folder, report, counts };
}

/** Node sends each character of a path or header as one byte. */
const asBytes = (text) => Buffer.from(text).toString('latin1');
const AWKWARD = 'AcmeBot/1.0 (says "hi" \\ \t café; +https://acme.example/)';
const SCRIPT = [
  [GPTBOT, '/robots.txt'],
  [GPTBOT, '/page'],
  [GPTBOT, '/page'],
  [GPTBOT, '//private/page?a=%20&b=+'],
  [GPTBOT, '/robots.txt.bak'],
  [GOOGLEBOT, '/robots.txt?v=1'],
  [GOOGLEBOT, '/cart/help'],
  [GOOGLEBOT, '/Cart'],
  [GOOGLEBOT, '/page?q=plain'],
  [AWKWARD, '/caf%C3%A9/1'],
  [AWKWARD, '/caf%c3%a9/2'],
  [AWKWARD, '/café/3'],
  [AWKWARD, '/page?q="a"'],
  [AWKWARD, '/page?q="b"'],
  [AWKWARD, '/page?dir=a\\b'],
  [AWKWARD, '/page?dir=a/b'],
  ['bingbot/2.0', '/cart;id=1'],
  [BROWSER, '/cart'],
  [`${BROWSER} "`, '/cart'],
  ['', '/cart'],
];
const REPORT = `AcmeBot: 6 of 7 requests blocked
  TIME, never fetched /robots.txt
    3 by line 4: Disallow: /café
      /caf%C3%A9/1
      /caf%c3%a9/2
      /café/3
    2 by line 5: Disallow: /*?q="
      /page?q="a"
      /page?q="b"
    1 by line 6: Disallow: /*?dir=a\\b
      /page?dir=a\\b

GPTBot: 4 of 5 requests blocked
  TIME, fetched /robots.txt
    4 by line 9: Disallow: /
      /page
      //private/page?a=%20&b=+
      /robots.txt.bak

bingbot: 1 of 1 request blocked
  TIME, never fetched /robots.txt
    1 by line 2: Disallow: /cart
      /cart;id=1

Nothing blocked, with the number of requests:
  Googlebot  4  TIME, fetched /robots.txt

The file blocks 11 of 17 requests from 4 crawlers.
Not judged: 4 requests from browsers or with no header.
`;

const COMBINED = String.raw`%h %l %u %t \"%r\" %>s %O \"%{Referer}i\" \"%{User-Agent}i\"`;
const apacheWith = (format) => (file) => ({
  ...SERVERS.apache,
  configure: (folder, port) => `${SERVERS.apache.configure(folder, port, '')}CustomLog ${file} "${format}"\n`,
});
const serverWith = (server, rules) => (file) => ({
  ...server,
  configure: (folder, port) => server.configure(folder, port, rules(file)),
});
const WRITERS = {
  "Apache's combined": apacheWith(COMBINED),
  "Apache's vhost_combined": apacheWith(`%v:%p ${COMBINED}`),
  "nginx's": serverWith(
    SERVERS.nginx,
    (file) => `# Put this in the server block.\nlog_not_found off; access_log ${file};`,
  ),
  "Caddy's": serverWith(SERVERS.caddy, (file) => `log {\noutput file ${file}\n}`),
};

for (const [name, writingTo] of Object.entries(WRITERS)) {
  test(`${name} log gives exactly the expected report`, needsServer(writingTo('')), async (t) => {
    const { folder, run, read, report } = project();
    const began = Date.now();
    const ask = await start(t, writingTo(join(folder, 'log')));
    for (const [agent, path] of SCRIPT) await ask(asBytes(path), asBytes(agent));
    // A server logs after it answers. Its first line is the request that saw it start.
    while (String(read('log')).split('\n').length <= SCRIPT.length + 1)
      await sleep(20, null, { signal: t.signal });

    const { status, out, err } = await run('logs robots.txt log --strict');
    const timeless = out.replace(/\d{4}-\d\d-\d\d .* UTC/g, 'TIME');
    assert.deepEqual([status, err, timeless.split('This judges')[0]], [1, '', REPORT]);
    assert.ok(out.endsWith('  robotlens server-rules nginx AcmeBot GPTBot\n'), out);
    for (const { first, last } of (await report('log')).crawlers)
      assert.ok(began - 1000 <= Date.parse(first) && first <= last && Date.parse(last) <= Date.now(), first);
  });
}

test("a real site's log gives the counts of an independent script", needsData, async () => {
  const general = ['/files/', '/blog/tags/', '/projects'];
  const own = { Googlebot: ['/presentations/', '/blog/geekery'], AhrefsBot: ['/'] };
  const marks = {
    Googlebot: 'Googlebot/2.1',
    AhrefsBot: 'AhrefsBot/',
    bingbot: 'bingbot/',
    Baiduspider: 'Baiduspider/',
    YandexBot: 'YandexBot/',
    Ezooms: 'Ezooms/',
    'archive.org_bot': 'compatible; archive.org_bot',
  };
  const group = ([name, paths]) =>
    `User-agent: ${name}\n${paths.map((path) => `Disallow: ${path}\n`).join('')}`;
  const log = lines('access-2015.log');
  const parsed = log.map((line) =>
    /^\S+ \S+ \S+ \[(\d+)\/May\/2015:(\S+) \+0000\] "\w+ (\S+) \S+" \d+ \S+ ".*" "(.*)"$/.exec(line),
  );
  const { report } = project({
    'robots.txt': Object.entries({ '*': general, ...own })
      .map(group)
      .join('\n'),
  });
  const { crawlers, logs } = await report('-', `${log.join('\n')}\n`);

  assert.deepEqual(
    [logs[0].requests, logs[0].firstSkipped],
    [parsed.filter(Boolean).length, parsed.indexOf(null) + 1],
  );
  for (const [name, mark] of Object.entries(marks)) {
    const requests = parsed.filter((match) => match?.[4].includes(mark));
    const paths = requests.map((match) => match[3]);
    const times = requests.map(([, day, time]) => `2015-05-${day}T${time}.000Z`).toSorted();
    const byRule = (own[name] ?? general)
      .map((prefix) => [
        `Disallow: ${prefix}`,
        paths.filter((path) => path !== '/robots.txt' && path.startsWith(prefix)).length,
      ])
      .filter(([, blocked]) => blocked > 0);
    const found = crawlers.find((crawler) => crawler.name === name);
    assert.ok(byRule.length > 0, name);
    assert.deepEqual(new Map(found.rules.map((rule) => [rule.rule, rule.requests])), new Map(byRule), name);
    assert.deepEqual(
      [found.requests, found.blocked, found.first, found.last, found.fetchedRobots],
      [
        paths.length,
        byRule.reduce((sum, [, blocked]) => sum + blocked, 0),
        times[0],
        times.at(-1),
        paths.includes('/robots.txt'),
      ],
      name,
    );
  }
});

const LOG = logLine(GPTBOT, '/a', { day: 1 }) + logLine(GPTBOT, '/b', { day: 3 }) + logLine(GOOGLEBOT, '/');

test('logs come from files, gzip and standard input, and add up', async () => {
  const { counts, report, ends, shell } = project({ log: LOG, 'log.gz': gzipSync(LOG), empty: '' });
  for (const [args, input] of [['log'], ['log.gz'], ['-', LOG], ['-', gzipSync(LOG)], ['empty log']])
    assert.deepEqual(await counts(args, input), ['GPTBot 2/2', 'Googlebot 0/1'], args);
  assert.deepEqual(await counts('log log.gz -', LOG), ['GPTBot 6/6', 'Googlebot 0/3']);
  assert.deepEqual(
    (await report('log log.gz')).logs.map(({ file }) => file),
    ['log', 'log.gz'],
  );
  assert.match(shell('robotlens logs robots.txt <(cat log)').stdout, /blocks 2 of 3 requests/);
  for (const again of ['log', './log']) await ends(`logs robots.txt log ${again}`, 2, /counted twice/);
});

test('--since leaves out earlier requests', async () => {
  const { counts, ends } = project({ log: LOG });
  assert.deepEqual(await counts('log --since 2027-01-02'), ['GPTBot 1/1', 'Googlebot 0/1']);
  assert.deepEqual(await counts('log --since 2027-01-03T15:52:41+01:00'), ['GPTBot 1/1']);
  await ends('logs robots.txt log --since 2027-01-02', 1, /1 before --since/);
  await ends('logs robots.txt log --since 2027-01-03T14:53', 2, /All 3 crawler requests came before/);
  for (const date of ['yesterday', '01/02/2027', '2027-02-31'])
    await ends(`logs robots.txt log --since ${date}`, 2, /Write a date such as/);
});

test('--ranges sets impostors apart, and only then is an address printed', async () => {
  const { report, ends, run } = project({
    log: ['192.0.2.9', '2001:db8::1', '198.51.100.7']
      .map((address, i) => logLine(GOOGLEBOT, i < 2 ? '/' : '/cart', { address }))
      .join(''),
    ranges: RANGES,
    page: '<!doctype html><title>Not found</title>',
  });
  const [{ requests, blocked, impostors }] = (await report('log --ranges googlebot=ranges')).crawlers;
  assert.deepEqual([requests, blocked, impostors.blocked, impostors.addresses], [2, 0, 1, ['198.51.100.7']]);
  await ends('logs robots.txt log --ranges Googlebot=ranges', 1, /Impostors of Googlebot: 1 of 1/);
  assert.doesNotMatch((await run('logs robots.txt log --format json')).out, /198\.51|192\.0/);
  await ends('logs robots.txt log --ranges ranges', 2, /NAME=FILE/);
  await ends('logs robots.txt log --ranges Goglebot=ranges', 2, /Did you mean Googlebot/);
  await ends('logs robots.txt log --ranges Googlebot=page', 2, /page: .*no IP address or range/);
});

test('a log of several hosts needs --origin', async () => {
  const { counts, ends } = project({
    log: ['a.example', 'b.example', 'B.example'].map((host) => logLine(GPTBOT, '/', { host })).join(''),
  });
  await ends('logs robots.txt log', 2, /a\.example and b\.example.*--origin/);
  assert.deepEqual(await counts('log --origin https://b.example'), ['GPTBot 2/2']);
  await ends('logs robots.txt log --origin https://b.example', 1, /Left out 1 crawler request/);
  await ends('logs robots.txt log --origin https://c.example', 2, /No crawler's request is for c\.example/);
});

test("a log's text stays text on a terminal and in CSV", async () => {
  const { run } = project({
    log:
      logLine(GPTBOT, String.raw`/\x1b[2J\xe2\x80\xae;=1+1,\"a`) +
      logLine(String.raw`-2Bot/1.0 \x1b[2J`, '/cart'),
  });
  for (const format of ['text', 'json', 'csv']) {
    const { out, err } = await run(`logs robots.txt log --format ${format}`);
    assert.ok(!['\x1b', '\u202e'].some((character) => (out + err).includes(character)), out);
    assert.ok(out.includes(String.raw`/\u001b[2J\u202e`), out);
  }
  const { out } = await run('logs robots.txt log --format csv');
  assert.match(out, /^name,requests,blocked,lines,examples,first,last,fetchedRobots,purpose,impostor\n/);
  assert.ok(
    out.includes(String.raw`GPTBot,1,1,line 9 (1),"/\u001b[2J\u202e;'=1+1,""a",2027-01-02T14:52:41.000Z,`),
    out,
  );
  assert.match(out, /^'-2/m);
});

test('what is no usable log is refused with the cause', async () => {
  const { ends } = project({
    log: LOG,
    common: LOG.replace(/ "-" .*/g, ''),
    prose: 'Dear reader,\nthis is no log.\n',
    empty: '',
  });
  for (const [args, cause] of [
    ['robots.txt', /and then a log/],
    ['robots.txt log common', /common: .*User-Agent/],
    ['robots.txt prose', /prose: /],
    ['robots.txt empty', /empty: No request/],
    ['robots.txt missing', /missing: /],
    ['robots.txt .', /folder/],
    ['log robots.txt', /log: /],
    ['- -', /only once/],
    ['robots.txt log --format sarif', /Use text, json, csv/],
  ])
    assert.equal((await ends(`logs ${args}`, 2, cause)).out, '', args);
});

test('the exit status tells a clean log from one that was not all read', async () => {
  const clean = Array.from({ length: 2000 }, (_, i) => logLine(GOOGLEBOT, `/${i}`)).join('');
  const { ends } = project({ clean, cut: clean.slice(0, -20), 'cut.gz': gzipSync(clean).subarray(0, -500) });
  const { out } = await ends('logs robots.txt clean --strict', 0, /blocks 0 of 2,000/);
  assert.doesNotMatch(out, /server-rules/);
  await ends('logs robots.txt cut', 0, /Skipped 1 line.*line 2000/);
  await ends('logs robots.txt cut --strict', 2, /--strict does not let this pass/);
  await ends('logs robots.txt cut.gz', 2, /cut short or damaged/);
});

test('the printed server-rules command runs, and spares search engines', async () => {
  const agents = [
    GPTBOT,
    GOOGLEBOT,
    'Big Fish Crawler/1.0',
    '-x-bot/1.0',
    '--help-bot/1.0',
    "It's-a-bot/1.0",
    '$(touch x)Bot/1.0',
    '@aibot/1.0',
    'GPTBott/1.0',
    'Goglebot/2.1',
  ];
  const { run, shell } = project({ log: agents.map((agent) => logLine(agent, '/cart')).join('') });
  const { out } = await run('logs robots.txt log');
  assert.match(out, /resemble a known crawler.*: GPTBott and Goglebot/);
  const command = out.trimEnd().split('\n').at(-1);
  const { status, stdout, stderr } = shell(command);
  assert.equal(status, 0, `${command}\n${stderr}`);
  assert.match(stdout, /GPTBot\b/);
  assert.match(stdout, /Big.+Fish/);
  assert.doesNotMatch(stdout, /Googlebot/);
});
