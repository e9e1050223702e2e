import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { parse } from 'robotlens';
import { rangesIn, readLogs } from 'robotlens/logs';
import { probe } from '../support/memory.js';
import { seeded } from '../support/random.js';

const robots =
  'User-agent: *\nDisallow: /cart\nDisallow: /*?sort=\nDisallow: /café\n\nUser-agent: GPTBot\nDisallow: /\n';
const GPT =
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.3; +https://openai.com/gptbot';
const GOOGLE = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** A minute apart, from noon. */
const REQUESTS = [
  [GPT, '/robots.txt'],
  [GOOGLE, '/caf%C3%A9'],
  [BROWSER, '/cart'],
  [GPT, '/about'],
  [GOOGLE, '/list?sort=a%20b'],
  [GOOGLE, '/list'],
  ['AdsBot-Google (+http://www.google.com/adsbot.html)', '/cart'],
].map(([agent, target], i) => {
  const [time, [path, query = '-']] = [new Date(Date.UTC(2027, 0, 2, 12, i)), target.split('?')];
  return {
    agent,
    target,
    path,
    query,
    time,
    iso: time.toISOString(),
    ip: `192.0.2.${i}`,
    host: 'example.com',
  };
});

const line = (agent, target, { ip = '192.0.2.1', minute = 0 } = {}) =>
  `${ip} - - [02/Jan/2027:13:0${minute}:00 +0100] "GET ${target} HTTP/1.1" 200 5 "-" "${agent}"`;
const combined = (r, i) => line(r.agent, r.target, { ip: r.ip, minute: i });
const w3cTime = ({ iso }) => [iso.slice(0, 10), iso.slice(11, 19)];
const cloudflare = (stamp) => (r) =>
  JSON.stringify({
    ClientIP: r.ip,
    ClientRequestHost: r.host,
    ClientRequestURI: r.target,
    ClientRequestUserAgent: r.agent,
    EdgeStartTimestamp: stamp(r),
  });
const vercel = (r, i) => ({
  requestId: `r${i}`,
  deploymentId: 'd',
  proxy: {
    timestamp: +r.time,
    host: r.host,
    path: r.target,
    userAgent: [r.agent],
    clientIp: r.ip,
    statusCode: 200,
  },
});
const lines = (write, head = '') => head + REQUESTS.map(write).join('\n');

const FORMATS = {
  combined: lines(combined),
  'combined with a host': lines((r, i) => `${r.host}:443 ${combined(r, i)}`),
  'combined with an empty user and more fields': lines(
    (r, i) =>
      `${combined(r, i)
        .replace('- - ', '- "" ')
        .replace('"-"', String.raw`"a\"b\\"`)} "10.0.0.1" 0.003`,
  ),
  'combined with an ISO time': lines((r, i) => combined(r, i).replace(/\[.*?\]/, `[${r.iso}]`)),
  IIS: lines(
    (r) => [...w3cTime(r), 'GET', r.path, r.query, r.ip, r.agent.replaceAll(' ', '+'), 200].join(' '),
    '#Software: IIS\n#Fields: date time cs-method cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status\n',
  ),
  CloudFront: lines(
    (r) =>
      [
        ...w3cTime(r),
        r.ip,
        'd1.cloudfront.net',
        encodeURI(r.path),
        '000',
        encodeURI(encodeURI(r.agent)),
        encodeURI(r.query),
        r.host,
      ].join('\t'),
    '#Version: 1.0\n#Fields: date time c-ip cs(Host) cs-uri-stem sc-status cs(User-Agent) cs-uri-query x-host-header\n',
  ),
  Caddy: lines(
    (r) =>
      JSON.stringify({
        ts: r.time / 1000,
        logger: 'http.log.access.log0',
        request: {
          remote_ip: '10.0.0.1',
          client_ip: r.ip,
          host: r.host,
          uri: r.target,
          headers: { 'User-Agent': [r.agent] },
        },
      }),
    '{"level":"info","ts":1,"msg":"serving"}\n',
  ),
  'Cloudflare in nanoseconds': lines(cloudflare((r) => r.time * 1e6)),
  'Cloudflare in RFC 3339': lines(cloudflare((r) => r.iso)),
  'Vercel, with repeats': lines(
    (r, i) => `${JSON.stringify(vercel(r, i))}\n`.repeat(2),
    '{"deploymentId":"d","source":"build"}\n',
  ),
  'Vercel as an array': JSON.stringify(REQUESTS.map(vercel)),
};

const brief = ({ crawlers }) =>
  crawlers.map(({ name, requests, blocked }) => `${name} ${blocked}/${requests}`);
const read = (log, options) => readLogs([log], { robots, ...options });

for (const [format, log] of Object.entries(FORMATS)) {
  test(format, async () => {
    const report = await read(log, { origin: 'https://example.com' });
    assert.deepEqual(
      [brief(report), report.browsers, report.skipped],
      [['Googlebot 2/3', 'GPTBot 1/2', 'AdsBot-Google 0/1'], 1, 0],
    );
    assert.deepEqual(report.crawlers[0], {
      name: 'Googlebot',
      requests: 3,
      blocked: 2,
      rules: [
        { line: 3, rule: 'Disallow: /*?sort=', requests: 1, examples: ['/list?sort=a%20b'] },
        { line: 4, rule: 'Disallow: /café', requests: 1, examples: ['/caf%C3%A9'] },
      ],
      first: '2027-01-02T12:01:00.000Z',
      last: '2027-01-02T12:05:00.000Z',
      fetchedRobots: false,
      purpose: 'search',
      obeys: 'yes',
      remedy: 'verify',
      unverified: 0,
      impostors: null,
    });
    assert.doesNotMatch(JSON.stringify(report), /192\.0\.2/);
    const narrowed = await read(log, {
      since: REQUESTS[3].time,
      ranges: { googlebot: ['192.0.2.5', '2001:db8::/32'] },
    });
    const [gpt, google] = narrowed.crawlers;
    assert.deepEqual(
      [brief(narrowed).slice(0, 2), gpt.fetchedRobots, narrowed.earlier],
      [['GPTBot 1/1', 'Googlebot 0/1'], true, 2],
    );
    assert.deepEqual([google.impostors.blocked, google.impostors.addresses], [1, ['192.0.2.4']]);
  });
}

test('any way to save a log, cut into any pieces, gives the same report', async () => {
  const random = seeded(17);
  for (const text of [FORMATS.combined, FORMATS.IIS, FORMATS.Caddy]) {
    const expected = await read(text);
    const half = text.indexOf('\n', text.length / 2);
    const saved = [
      `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`,
      text.replaceAll('\n', '\r'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.concat([gzipSync(text.slice(0, half)), gzipSync(text.slice(half))]),
    ].map((content) => Buffer.from(content));
    for (const bytes of saved) {
      const pieces = [];
      for (let at = 0; at < bytes.length;) pieces.push(bytes.subarray(at, (at += 2 + random.below(60))));
      for (const source of [
        bytes,
        pieces,
        Readable.from(pieces),
        new Blob(pieces),
        new Blob(pieces).stream(),
      ])
        assert.deepEqual(await read(source), expected);
    }
  }
});

test('a cut-off or junk line is counted and skipped, wherever it is cut', async () => {
  const whole = line(GPT, '/a');
  const cuts = Array.from({ length: whole.length - 1 }, (_, i) => whole.slice(0, i + 1));
  const junk = ['\0\x01', 'x'.repeat(9 << 20), '{"a":'];
  const report = await read(
    [...Array(300).fill(whole), ...cuts, ...junk, whole.replace('GET /a HTTP/1.1', 'hello')].join('\n'),
  );
  assert.deepEqual([brief(report), report.skipped], [['GPTBot 300/300'], cuts.length + junk.length]);
  assert.deepEqual([report.logs[0].firstSkipped, report.logs[0].other], [301, 1]);
  const packed = gzipSync(Array.from({ length: 9000 }, (_, i) => line(GPT, `/${i}`)).join('\n'));
  const { logs } = await read(packed.subarray(0, -500));
  assert.ok(logs[0].isDamaged && logs[0].requests > 5000);
});

test('a log that names no crawler, or is none, is refused with the cause', async () => {
  for (const [log, cause] of [
    [FORMATS.combined.replace(/ "-" ".*/g, ''), /no User-Agent field/],
    [FORMATS.IIS.replace('cs(User-Agent)', 'cs(Referer)'), /no User-Agent field/],
    [FORMATS['Cloudflare in RFC 3339'].replaceAll('ClientRequestUserAgent', 'Other'), /no User-Agent field/],
    [FORMATS.IIS.replace(/^#.*\n/gm, ''), /not understood, from line 1 on.*#Fields/],
    [`${line(GPT, '/')}\n${robots}`, /not understood, from line 2 on/],
    [gzipSync(FORMATS.combined).subarray(0, 20), /gzip/],
  ])
    await assert.rejects(readLogs([FORMATS.combined, log]), { message: cause, log: 1 });
  await assert.rejects(
    read(
      (function* () {
        for (;;) yield Buffer.from('junk\n'.repeat(999));
      })(),
    ),
    /not understood/,
  );
});

test('escapes, odd targets and other hosts', async () => {
  const targets = [
    String.raw`/caf\xc3\xa9`,
    '//cart',
    '/a/../cart',
    'http://example.com/cart',
    'http://other.example/cart',
    '/robots.txt?x',
  ];
  const log = [
    ...targets.map((target) => line(GOOGLE, target)),
    `other.example:80 ${line(GOOGLE, '/cart')}`,
  ].join('\n');
  const report = await read(log, { origin: 'https://example.com', maxPaths: 9 });
  assert.deepEqual(
    [brief(report), report.otherHosts, report.hosts],
    [['Googlebot 3/5'], 2, ['other.example']],
  );
  const { urls, counts } = report.crawlers[0].paths;
  assert.deepEqual(
    [[...parse(robots).checkAll(urls, 'Googlebot')].toSorted(), counts],
    [
      [0, 0, 0, 1],
      [1, 1, 1, 1],
    ],
  );
});

test('people are not crawlers, and only what calls itself a crawler is to be refused', async () => {
  const agents = [
    '-',
    '',
    'Opera 9.6',
    'Maui Browser',
    'Dalvik/1.6.0 (Linux; U; Android 4.1.2)',
    'BadBot/1',
    'badbot/2',
    '--help bot',
  ];
  const { crawlers, browsers } = await read(agents.map((agent) => line(agent, '/cart')).join('\n'));
  assert.deepEqual(
    [crawlers.map(({ name, remedy }) => `${name} ${remedy}`), browsers],
    [['BadBot refuse', 'Dalvik leave', '--help bot leave'], 4],
  );
});

test('with an earlier file, it says what the change blocks and admits', async () => {
  const { crawlers } = await read(FORMATS.combined, { before: 'User-agent: *\nDisallow: /list' });
  const { lost, admitted } = crawlers[0].change;
  assert.deepEqual(
    [lost.rules.map(({ rule }) => rule), admitted.rules],
    [['Disallow: /café'], [{ line: 2, rule: 'Disallow: /list', requests: 1, examples: ['/list'] }]],
  );
});

test('endless distinct headers and paths take bounded memory, and the report owns up', (t) => {
  const { early, late, report } = probe(String.raw`
    const result = {};
    function* log() {
      for (let i = 0; i < 150_000; i++) {
        const agent = i % 2 ? 'Bot' + i + '/1 ' + 'x'.repeat(200) : 'GPTBot/' + i;
        yield Buffer.from('::1 - - [02/Jan/2027:13:00:00 +0100] "GET /' + i + ' HTTP/2.0" 200 5 "-" "' + agent + '"\n');
        if (i === 75_000) result.early = wasmBytes();
      }
    }
    const report = await require('robotlens/logs').readLogs([log()], { robots: 'User-agent: *\nDisallow: /', maxPaths: 1000 });
    return { ...result, late: wasmBytes(), report: { ...report, crawlers: report.crawlers.slice(0, 1) } };
  `);
  t.diagnostic(`wasm ${early} → ${late} bytes`);
  assert.ok(late < early * 1.1 && late < 40e6);
  assert.deepEqual(
    [brief(report), report.leftOut],
    [['GPTBot 75000/75000'], { names: 73_001, rules: 0, paths: 75_999 }],
  );
});

test('ranges, options and an abort', async () => {
  assert.deepEqual(
    rangesIn('\ufeff{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"},{"ipv6Prefix":"2001:db8::/32"}]}'),
    ['192.0.2.0/24', '2001:db8::/32'],
  );
  assert.deepEqual(rangesIn('# Ours\r\n192.0.2.1\r\n'), ['192.0.2.1']);
  for (const text of ['', '{}', '{"prefixes":[]}', '192.0.2.0/33', '<html>'])
    assert.throws(() => rangesIn(text), TypeError);
  for (const options of [{ since: '2027' }, { origin: 'example.com' }, { maxPaths: -1 }, { weight: 1 }])
    await assert.rejects(read('', options), TypeError);
  await assert.rejects(readLogs(FORMATS.combined), /Pass an array/);
  const controller = new AbortController();
  await assert.rejects(
    read([Buffer.from('a'), Buffer.from('b')], {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    }),
    { name: 'AbortError' },
  );
});
