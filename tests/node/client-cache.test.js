// Each row of RFC 9309's and Google's rules on caching and failures, with a controlled clock.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient } from 'robotlens/client';
import { DAY, HOUR, RULES, SECOND, SITE, clientOver, controlClock } from '../support/client.js';
import { millionOrigins } from '../support/memory.js';

const FILE = `${SITE}/robots.txt`;
const down = () => Promise.reject(new TypeError('fetch failed'));

function siteWith(t, answer, options) {
  const routes = { [FILE]: answer };
  const made = clientOver(routes, options);
  async function state() {
    const [open, closed] = await Promise.all(
      ['/a', '/private'].map((path) => made.client.isAllowed(SITE + path)),
    );
    return closed ? 'open' : open ? 'rules' : 'closed';
  }
  return { ...made, routes, state, pass: t && controlClock(t), answer: (next) => (routes[FILE] = next) };
}

test('one fetch serves every caller at an origin, and says who asks', async () => {
  const { client, requests } = clientOver(() => RULES, { headers: [['From', 'me@example.org']] });
  const urls = Array.from(
    { length: 100 },
    (_, i) => `${i % 2 ? SITE : 'https://EXAMPLE.com:8443'}/private/${i}`,
  );
  assert.deepEqual(
    new Set(await Promise.all(urls.map((url) => client.isAllowed(new URL(url))))),
    new Set([false]),
  );
  assert.deepEqual(
    requests.map(({ url }) => url),
    ['https://example.com:8443/robots.txt', FILE],
  );
  assert.deepEqual(requests[0].headers, { from: 'me@example.org', 'user-agent': 'TestBot/1.0' });
});

const NOON = 'Tue, 01 Jan 2019 12:00:00 GMT';
for (const [headers, lifetime] of [
  [{}, DAY],
  [{ 'cache-control': 'public, max-age=600' }, 600 * SECOND],
  [{ 'cache-control': 's-maxage=5, Max-Age="600"', age: '100' }, 500 * SECOND],
  [{ 'cache-control': 'max-age=31536000' }, DAY],
  [{ 'cache-control': 'max-age=0, must-revalidate' }, SECOND],
  [{ 'cache-control': 'no-store, max-age=600' }, SECOND],
  [{ 'cache-control': 'no-cache="set-cookie"' }, DAY],
  [{ date: NOON, expires: NOON.replace('12:', '14:') }, 2 * HOUR],
  [{ expires: '0' }, SECOND],
]) {
  test(`with ${JSON.stringify(headers)}, a file is kept for ${lifetime / SECOND} seconds`, async (t) => {
    const { state, pass, answer } = siteWith(t, [200, headers, RULES]);
    assert.equal(await state(), 'rules');
    answer('');
    await pass(lifetime - 1);
    assert.equal(await state(), 'rules');
    await pass(1);
    assert.equal(await state(), 'open');
  });
}

test('an old file is revalidated, and a 304 renews it', async (t) => {
  const headers = { etag: '"1"', 'last-modified': NOON, 'cache-control': 'max-age=60', age: '50' };
  const { state, pass, answer, requests } = siteWith(t, [200, headers, RULES]);
  await state();
  answer([304]);
  for (const ms of [10 * SECOND, 60 * SECOND - 1, 1]) {
    await pass(ms);
    assert.equal(await state(), 'rules');
  }
  const sent = requests.map((request) => [
    request.headers['if-none-match'],
    request.headers['if-modified-since'],
  ]);
  assert.deepEqual(sent, [
    [undefined, undefined],
    ['"1"', NOON],
    ['"1"', NOON],
  ]);
  assert.equal(await siteWith(undefined, [304]).state(), 'closed');
});

test('five redirects across hosts are followed, and endless ones mean no file', async () => {
  const hop = (url) => Number(/hop(\d+)/.exec(url)?.[1] ?? 0);
  const onward = (url) => [301, { location: `https://hop${hop(url) + 1}.example/robots.txt` }];
  assert.equal(
    await clientOver((url) => (hop(url) === 5 ? RULES : onward(url))).client.isAllowed(`${SITE}/private`),
    false,
  );
  assert.equal(await clientOver(onward).client.isAllowed(`${SITE}/private`), true);
});

for (const status of [401, 403, 404, 410]) {
  test(`${status} allows everything for a day, and ends the last copy`, async (t) => {
    const { state, pass, answer } = siteWith(t, RULES);
    await state();
    answer([status, {}, RULES]);
    await pass(DAY);
    assert.equal(await state(), 'open');
    answer([503]);
    await pass(DAY - 1);
    assert.equal(await state(), 'open');
    await pass(1);
    assert.equal(await state(), 'closed');
  });
}

for (const [name, failure] of Object.entries({
  429: [429],
  500: [500],
  503: [503, {}, 'User-agent: *\nAllow: /'],
  'no answer': down,
})) {
  test(`${name} closes a site to every crawler until it recovers, or leaves its last copy in force`, async (t) => {
    for (const agent of ['Googlebot', 'bingbot', 'YandexBot'])
      assert.equal(await siteWith(undefined, failure, { agent }).state(), 'closed');
    const { state, pass, answer, client } = siteWith(t, failure);
    assert.equal(await state(), 'closed');
    await pass(40 * DAY);
    assert.equal((await client.robotsFor(SITE)).explain('/a', 'TestBot').reason, 'unreachable');
    answer(RULES);
    await pass(HOUR);
    assert.equal(await state(), 'rules');
    answer(failure);
    for (const days of [1, 40]) {
      await pass(days * DAY);
      const { isStale, response } = await client.robotsFor(SITE);
      assert.deepEqual([await state(), isStale, response.outcome], ['rules', true, 'unreachable']);
    }
  });
}

for (const [hasCopy, home, expected] of [
  [true, 'Welcome', ['closed', 'closed', 'rules', 'rules', 'open']],
  [false, [503], ['closed', 'closed', 'open', 'open', 'closed']],
]) {
  test(`Google's timetable, ${hasCopy ? 'with a copy and a home page' : 'with neither'}`, async (t) => {
    const { state, pass, answer, routes } = siteWith(t, RULES, { outages: 'google' });
    if (hasCopy) await state();
    answer([503]);
    routes[`${SITE}/`] = home;
    const states = [];
    for (const ms of [DAY, 11 * HOUR, HOUR, 30 * DAY - HOUR, HOUR]) {
      await pass(ms);
      states.push(await state());
    }
    assert.deepEqual(states, expected);
  });
}

test('retries back off, and wait for Retry-After up to a day', async (t) => {
  const { client, pass, answer, requests } = siteWith(t, [503]);
  async function nextDelay() {
    const [ms, count] = [(await client.robotsFor(SITE)).expires - Date.now(), requests.length];
    await pass(ms - 1);
    await client.robotsFor(SITE);
    assert.equal(requests.length, count);
    await pass(1);
    return ms / SECOND;
  }
  const delays = [];
  while (delays.length < 8) delays.push(await nextDelay());
  assert.deepEqual(delays, [1, 4, 16, 64, 256, 1024, 3600, 3600]);
  for (const [after, seconds] of [
    ['7200', 7200],
    [NOON.replace('12:', '15:'), 10_800],
    ['99999999', 86_400],
    ['soon', 3600],
  ]) {
    answer([429, { 'retry-after': after, date: NOON }]);
    assert.equal(await nextDelay(), seconds);
  }
});

test('more than 500 KiB is read, and a line that the limit cuts is not', async () => {
  const padding = (bytes) => `User-agent: *\n#${'x'.repeat(bytes)}\n`;
  assert.equal(await siteWith(undefined, `${padding(510_000)}Disallow: /private`).state(), 'rules');
  const cut = siteWith(undefined, `${padding((1 << 20) - 27)}Disallow: /private`);
  assert.deepEqual(
    [await cut.state(), (await cut.client.robotsFor(SITE)).response.truncated],
    ['open', true],
  );
});

test('the cache is bounded by origins and by bytes, and keeps what is in use', async () => {
  for (const options of [{ maxOrigins: 2 }, { maxCacheBytes: 2 * RULES.length }]) {
    const { client, asked } = clientOver(() => RULES, options);
    for (const name of 'abacab') await client.isAllowed(`https://${name}.example/`);
    assert.equal(
      asked()
        .map((url) => url[8])
        .join(''),
      'abcb',
    );
  }
});

test('a million origins leave memory flat', (t) => {
  const { early, late, blocked } = millionOrigins();
  t.diagnostic(`${early} → ${late} bytes`);
  assert.equal(blocked, 1e6);
  assert.ok(late < early * 1.1);
});

test("an abort ends one caller's wait, and the fetch only with the last caller", async () => {
  let finish;
  const { client, requests } = clientOver(() => () => new Promise((resolve) => (finish = resolve)));
  const [first, second] = [new AbortController(), new AbortController()];
  const calls = [first, second].map(({ signal }) => client.isAllowed(SITE, { signal }));
  await new Promise(setImmediate);
  for (const [i, controller] of [first, second].entries()) {
    assert.equal(requests[0].signal.aborted, false);
    controller.abort(new Error('stop'));
    await assert.rejects(calls[i], /stop/);
  }
  assert.equal(requests[0].signal.aborted, true);
  const later = client.isAllowed(SITE);
  await new Promise(setImmediate);
  finish(new Response(RULES));
  assert.equal(await later, true, 'an abort is no failure of the site');
});

test('workers share files and failures through a store, byte for byte and without cookies', async (t) => {
  const store = new Map();
  const body = Buffer.from('User-agent: *\nDisallow: /caf\xe9\nDisallow: /private', 'latin1');
  const [one, two] = [t, undefined].map((clock) =>
    siteWith(clock, [200, { 'set-cookie': 'secret' }, body], { store }),
  );
  await one.state();
  assert.deepEqual([await two.client.isAllowed(`${SITE}/caf%E9`), two.requests], [false, []]);
  assert.doesNotMatch([...store.values()].join(), /secret/);
  await one.pass(DAY);
  two.answer([503, { 'retry-after': '60' }]);
  assert.deepEqual([await two.state(), await one.state(), one.requests.length], ['rules', 'rules', 1]);
});

test('a version 1 record opens', async (t) => {
  const record = readFileSync(new URL('../fixtures/client-record-v1.json', import.meta.url), 'utf8');
  const store = new Map([[`robotlens ${FILE} TestBot/1.0`, record]]);
  const { state, requests, problems, pass } = siteWith(t, [304], { store });
  assert.deepEqual([await state(), requests, problems], ['rules', [], []]);
  await pass(HOUR);
  assert.deepEqual([await state(), requests[0].headers['if-none-match']], ['rules', '"1"']);
});

test('a store that fails, hangs or holds something else costs only a fetch', async (t) => {
  const pass = controlClock(t);
  const nothing = '{"version":1,"asked":1,"expires":1e99,"good":null,"outage":null}';
  for (const [get, cause] of [
    [down, /fetch failed/],
    [() => new Promise(() => {}), /within 2 seconds/],
    [() => '{"version":2}', /version 2/],
    [() => nothing, /damaged/],
  ]) {
    const { state, problems } = siteWith(undefined, RULES, { store: { get, set: down } });
    const answer = state();
    await pass(2 * SECOND);
    assert.equal(await answer, 'rules');
    assert.match(problems[0], cause);
    assert.match(problems[1], /Could not write/);
  }
});

test('a wrong option or URL is refused with its remedy', async () => {
  for (const [options, message] of [
    [{}, /agent/],
    [{ agent: '@ai' }, /one crawler/],
    [{ agent: 'a', maxDelay: '5' }, /maxDelay/],
    [{ agent: 'a', store: {} }, /get and set/],
    [{ agent: 'a', ttl: 1 }, /unknown/],
  ])
    assert.throws(() => createClient(options), message);
  const { client, requests } = clientOver({});
  for (const url of ['/path', 'ftp://example.com/a', undefined])
    await assert.rejects(client.isAllowed(url), TypeError);
  assert.deepEqual(requests, []);
});

test('the agent is sent from Node even where a library has defined XMLHttpRequest', async (t) => {
  globalThis.XMLHttpRequest = Object;
  t.after(() => delete globalThis.XMLHttpRequest);
  const fetch = t.mock.method(globalThis, 'fetch', async () => new Response(RULES));
  await clientOver({}, { fetch: undefined }).client.isAllowed(SITE);
  assert.equal(new Headers(fetch.mock.calls[0].arguments[1].headers).get('user-agent'), 'TestBot/1.0');
});
