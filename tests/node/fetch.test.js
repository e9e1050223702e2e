import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fetchRobots } from 'robotlens';
import { serve } from '../support/browser.js';

const FILE = 'User-agent: *\nDisallow: /private\n';

async function fetchFrom(handler, options) {
  const server = await serve(handler);
  after(server.close);
  return Object.assign(await fetchRobots(`${server.origin}/some/page?x`, options), { origin: server.origin });
}

/** The verdict on a path, by each way of asking. */
function outcome(robots, agent, path = '/page') {
  const { allowed, reason, rule } = robots.explain(path, agent);
  assert.deepEqual(
    [robots.isAllowed(path, agent), robots.checkAll([path], agent)[0] === 1, rule === null],
    [allowed, allowed, reason !== 'rule'],
  );
  return `${allowed ? 'allowed' : 'blocked'} ${reason}`;
}

const STATUSES = {
  200: ['file', 'allowed no-match'],
  204: ['file', 'allowed no-group'],
  304: ['not-modified', 'blocked unreachable'],
  401: ['unavailable', 'allowed unavailable'],
  404: ['unavailable', 'allowed unavailable'],
  429: ['unreachable', 'allowed unavailable'],
  500: ['unreachable', 'blocked unreachable'],
  503: ['unreachable', 'blocked unreachable'],
};

for (const [status, [fetched, expected]] of Object.entries(STATUSES)) {
  test(`status ${status}`, async () => {
    const robots = await fetchFrom((_, response) => response.writeHead(status, { ETag: '"a"' }).end(FILE));
    assert.equal(robots.response.status, Number(status));
    assert.equal(robots.response.outcome, fetched);
    assert.equal(robots.response.headers.etag, '"a"');
    assert.equal(robots.response.body === null, fetched !== 'file');
    assert.equal(outcome(robots, 'FooBot'), expected);
    assert.equal(outcome(robots, 'Googlebot'), status === '429' ? 'blocked unreachable' : expected);
    assert.equal(robots.isAllowed('/private'), !['200', '304', '500', '503'].includes(status));
  });
}

test('it asks for /robots.txt with the given headers', async () => {
  let seen;
  await fetchFrom(({ url, headers }, response) => response.end(void (seen = [url, headers['user-agent']])), {
    headers: { 'User-Agent': 'FooBot/1' },
  });
  assert.deepEqual(seen, ['/robots.txt', 'FooBot/1']);
});

test('after redirects to another host, the rules govern the first, and credentials stay behind', async () => {
  const elsewhere = await serve(({ url, headers }, response) => {
    if (url.length < 6) response.writeHead(302, { location: `${url}x` }).end();
    else response.end(headers.authorization ? '' : FILE);
  });
  after(elsewhere.close);
  const robots = await fetchFrom(
    (_, response) => response.writeHead(301, { location: elsewhere.origin }).end(),
    { headers: { authorization: 'secret' } },
  );
  assert.deepEqual([...robots.checkAll([`${robots.origin}/private`, `${elsewhere.origin}/private`])], [0, 3]);
  assert.equal(robots.response.url, `${elsewhere.origin}/xxxxx`);
});

test('a redirect loop is a missing file, with no status', async () => {
  const robots = await fetchFrom((_, response) => response.writeHead(302, { location: '/robots.txt' }).end());
  assert.equal(outcome(robots), 'allowed unavailable');
  assert.deepEqual([robots.response.outcome, robots.response.status], ['unavailable', 0]);
  assert.match(robots.response.error, /redirect/);
});

const FAILURES = {
  'a dropped connection': (request) => request.socket.destroy(),
  'no answer': () => {},
  'a stalled body': (_, response) => response.write('User-agent: *\n'),
  'a body cut short': (request, response) =>
    response
      .writeHead(200, { 'content-length': 99 })
      .write('User-agent: *\n', () => request.socket.destroy()),
};

for (const [name, handler] of Object.entries(FAILURES)) {
  test(`${name} is unreachable`, async () => {
    const robots = await fetchFrom(handler, { timeout: 300 });
    assert.deepEqual(
      [outcome(robots), robots.response.status, robots.response.body],
      ['blocked unreachable', 0, null],
    );
    assert.deepEqual([robots.response.outcome, robots.response.headers], ['unreachable', {}]);
    assert.ok(robots.response.error);
  });
}

test('an endless body is read up to the cap, and then closed', async () => {
  for (const maxBytes of [undefined, 1000]) {
    let closed;
    const endless = (_, response) => {
      const more = () => response.write(`${'#'.repeat(65_535)}\n`, (error) => error || more());
      closed = new Promise((resolve) => response.on('close', resolve));
      response.write(FILE, more);
    };
    const robots = await fetchFrom(endless, { maxBytes, timeout: 60_000 });
    assert.deepEqual(
      [outcome(robots, '*', '/private'), robots.response.body.length, robots.response.truncated],
      ['blocked rule', maxBytes ?? 2 ** 24, true],
    );
    await closed;
  }
});

test('an abort rejects with its reason', async () => {
  const controller = new AbortController();
  await assert.rejects(
    fetchFrom(() => controller.abort('enough'), { signal: controller.signal }),
    /enough/,
  );
  await assert.rejects(
    fetchFrom(() => assert.fail(), { signal: controller.signal }),
    /enough/,
  );
});

test('a custom fetch is used, and cannot outlast the time-out', async () => {
  const page = 'https://example.invalid/';
  assert.equal(
    (await fetchRobots(page, { fetch: async () => new Response(FILE) })).isAllowed('/private'),
    false,
  );
  assert.equal(
    outcome(await fetchRobots(page, { fetch: () => new Promise(() => {}), timeout: 20 })),
    'blocked unreachable',
  );
});

test('a failure is no redirect loop just because its message has the word', async () => {
  const cause = new Error('getaddrinfo ENOTFOUND redirect.example.invalid');
  const fetch = () => {
    throw new TypeError('fetch failed', { cause });
  };
  assert.equal(
    outcome(await fetchRobots('https://redirect.example.invalid/', { fetch })),
    'blocked unreachable',
  );
});

test('wrong arguments reject', async () => {
  const fetch = () => assert.fail();
  for (const [url, options] of [
    ['/a'],
    ['ftp://a.invalid/'],
    ['https://a.invalid', { timeout: -1 }],
    ['https://a.invalid', { fetch: 1 }],
    ['https://a.invalid', { dialect: 'x' }],
  ]) {
    await assert.rejects(fetchRobots(url, { fetch, ...options }), TypeError);
  }
});

test('a gzip body is a file only if it is whole', async () => {
  const packed = gzipSync(FILE + Array.from({ length: 2000 }, (_, i) => `Disallow: /${i}\n`).join(''));
  const fetchPart = (length) =>
    fetchFrom((_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed.subarray(0, length)),
    );
  assert.equal(outcome(await fetchPart(), '*', '/1999'), 'blocked rule');
  for (const length of [5, packed.length >> 1, -1]) {
    const { response } = await fetchPart(length);
    assert.deepEqual(
      [response.outcome, response.body, response.error],
      ['unreachable', null, 'the gzip body is cut short'],
    );
  }
});

/** Fetches through a stand-in that redirects along `addresses`. Nothing is contacted. */
async function fetchAlong([first, ...addresses], headers) {
  const asked = [];
  const fetch = async (url, init) => {
    const location = addresses[asked.push({ url, ...init }) - 1];
    return location ? new Response(null, { status: 302, headers: { location } }) : new Response(FILE);
  };
  return { asked, ...(await fetchRobots(first, { fetch, headers })).response };
}

test('a public site’s redirect never leads into a private network', async () => {
  const hosts =
    `localhost app.localhost. 127.0.0.1 2130706433 0x7f.1 0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.1.1
    100.64.0.1 [::1] [::] [::ffff:10.0.0.1] [fd00::1] [fe80::1] intranet db.internal`.split(/\s+/);
  for (const target of [...hosts.map((host) => `http://${host}/`), 'file:///robots.txt', 'data:,']) {
    const { asked, outcome, error } = await fetchAlong(['https://a.example', '//b.example/', target]);
    assert.deepEqual([asked.length, asked[0].redirect, outcome], [2, 'manual', 'unreachable'], target);
    assert.match(error, /not a public site/);
  }
  for (const addresses of [
    ['http://localhost:3000', 'http://127.0.0.1:4000/'],
    ['https://a.example', 'https://10.example/', 'https://172.32.0.1/', 'https://[2001:db8::1]/'],
  ])
    assert.equal((await fetchAlong(addresses)).outcome, 'file');
});

test('what a custom fetch brought from a private network by itself is not used', async () => {
  const fetch = async () => Object.defineProperty(new Response(FILE), 'url', { value: 'http://10.0.0.1/' });
  assert.equal((await fetchRobots('https://a.example', { fetch })).response.body, null);
});

test('only harmless headers leave the first origin', async () => {
  const headers = { 'user-agent': 'FooBot', 'x-key': 'secret' };
  const { asked } = await fetchAlong(
    ['https://a.example', '/b', 'https://b.example/', 'https://a.example/c'],
    headers,
  );
  assert.deepEqual(
    asked.map((each) => each.headers['x-key'] ?? each.headers['user-agent']),
    ['secret', 'secret', 'FooBot', 'FooBot'],
  );
});
