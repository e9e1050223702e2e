import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { CrawlDelayError } from 'robotlens/client';
import { SECOND, SITE, clientOver, controlClock } from '../support/client.js';

const delayed = (seconds) => `User-agent: *\nCrawl-delay: ${seconds}`;

/** Starts a wait for each URL, and gives the second at which each ended. */
async function turnsOf(pass, waits) {
  const start = Date.now();
  const ends = waits.map((wait) =>
    wait.then(
      () => (Date.now() - start) / SECOND,
      ({ name }) => name,
    ),
  );
  for (let i = 0; i < 60; i++) await pass(SECOND / 2);
  return Promise.all(ends);
}

test('concurrent callers are spaced by the delay, in order, and each origin on its own', async (t) => {
  const { client } = clientOver(
    (url) => (url.includes('slow') ? delayed(2.5) : url.includes('fast') ? '' : delayed(1)),
    { maxOrigins: 1 },
  );
  const pass = controlClock(t);
  const hosts = ['slow', 'other', 'slow', 'fast', 'fast', 'other', 'slow'];
  await Promise.all(hosts.map((host) => client.robotsFor(`https://${host}.example`)));
  assert.deepEqual(
    await turnsOf(
      pass,
      hosts.map((host) => client.wait(`https://${host}.example/a`)),
    ),
    [0, 0, 2.5, 0, 0, 1, 5],
  );
  assert.deepEqual(
    await turnsOf(
      pass,
      [1, 2].map(() => client.wait('https://slow.example')),
    ),
    [0, 2.5],
  );
});

test('a caller that gives up uses no turn', async (t) => {
  const [{ client }, pass, controller] = [
    clientOver(() => delayed(10)),
    controlClock(t),
    new AbortController(),
  ];
  await client.wait(SITE);
  const { signal } = controller;
  setTimeout(() => controller.abort(), SECOND);
  const waits = [{ signal }, {}, { signal }, {}].map((options) => client.wait(SITE, options));
  assert.deepEqual(await turnsOf(pass, waits), ['AbortError', 10, 'AbortError', 20]);
});

test('a delay past the ceiling is reported at once, and minDelay is a floor', async (t) => {
  const pass = controlClock(t);
  await assert.rejects(clientOver(() => delayed(86_400)).client.wait(SITE), (error) => {
    assert.deepEqual([error instanceof CrawlDelayError, error.origin, error.delay], [true, SITE, 86_400]);
    return /maxDelay is 60/.test(error.message);
  });
  const { client } = clientOver(() => delayed(1), { minDelay: 3 });
  await client.wait(SITE);
  assert.deepEqual(await turnsOf(pass, [client.wait(SITE)]), [3]);
});

test('thousands of callers put one listener on their signal, and leave none', async () => {
  const [{ client }, controller] = [clientOver(() => delayed(10)), new AbortController()];
  const { signal } = controller;
  await client.wait(SITE, { signal });
  await new Promise(setImmediate);
  assert.equal(getEventListeners(signal, 'abort').length, 0);
  const waits = Array.from({ length: 5000 }, () => client.wait(SITE, { signal }).catch(({ name }) => name));
  await new Promise(setImmediate);
  const { length } = getEventListeners(signal, 'abort');
  controller.abort();
  assert.deepEqual([length, ...new Set(await Promise.all(waits))], [1, 'AbortError']);
  await new Promise(setImmediate);
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});
