// The sitemap walk, and what a hostile site may cost.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { createClient } from 'robotlens/client';
import { RULES, SECOND, SITE, clientOver, controlClock } from '../support/client.js';
import { sitemap, sitemapIndex } from '../support/sitemaps.js';

async function all(urls) {
  const found = [];
  for await (const url of urls) found.push(url);
  return found;
}
const naming = (...sitemaps) => RULES + sitemaps.map((url) => `Sitemap: ${url}\n`).join('');
const on = (routes) =>
  Object.fromEntries(Object.entries(routes).map(([path, route]) => [new URL(path, SITE), route]));
const at = (...paths) => paths.map((path) => SITE + path);

test('it goes through indexes, gzip, feeds, text and loops, past what is broken or blocked', async () => {
  const { client, problems, asked } = clientOver(
    on({
      '/robots.txt': naming(`${SITE}/index.xml`, '/feed', `${SITE}/private/map.xml`),
      '/index.xml': sitemapIndex(
        at('/index.xml', '/a.xml.gz', '/broken.xml', '/gone.xml', '/empty.xml', '/list.txt', '/a.xml.gz'),
      ),
      '/a.xml.gz': gzipSync(sitemap(at('/1', '/2'))),
      '/broken.xml': '<urlset><url>',
      '/empty.xml': sitemap([]),
      '/list.txt': `${SITE}/3\n`,
      '/feed': `<rss><channel><item><link>${SITE}/4</link></item></channel></rss>`,
    }),
  );
  assert.deepEqual(await all(client.sitemapUrls(`${SITE}/any/page`)), at('/1', '/2', '/3', '/4'));
  assert.equal(problems.length, 3);
  assert.match(problems.join('\n'), /broken.xml: .*truncated.*\n.*gone.xml: .*404.*\n.*map.xml: .*blocks it/);
  assert.equal(new Set(asked()).size, asked().length);
  assert.ok(!asked().includes(`${SITE}/private/map.xml`));
  assert.deepEqual(await all(client.sitemapUrls(`${SITE}/a.xml.gz`)), at('/1', '/2'));
});

test('with no Sitemap line it tries the usual place, and from a site that fails it fetches nothing', async () => {
  assert.deepEqual(
    await all(clientOver(on({ '/sitemap.xml': sitemap(at('/1')) })).client.sitemapUrls(SITE)),
    at('/1'),
  );
  const bare = clientOver({});
  assert.deepEqual([await all(bare.client.sitemapUrls(SITE)), bare.problems], [[], []]);
  const { client, asked, problems } = clientOver(() => [503]);
  assert.deepEqual([await all(client.sitemapUrls(SITE)), asked()], [[], at('/robots.txt')]);
  assert.match(problems[0], /unreachable/);
});

test('it fetches only as far as the caller reads, and an abort rejects', async () => {
  const { client, asked } = clientOver(
    on({ '/robots.txt': naming('/a.xml', '/b.xml'), '/a.xml': sitemap(at('/1', '/2')) }),
  );
  const controller = new AbortController();
  const urls = client.sitemapUrls(SITE, { signal: controller.signal });
  assert.equal((await urls.next()).value, `${SITE}/1`);
  controller.abort();
  await assert.rejects(urls.next(), { name: 'AbortError' });
  assert.deepEqual(asked(), at('/robots.txt', '/a.xml'));
});

const PRIVATE = [
  'http://127.0.0.1/a.xml',
  'http://localhost/a.xml',
  'http://10.0.0.1/a.xml',
  'http://169.254.1.1/a.xml',
  'http://[::1]/a.xml',
  'http://[::ffff:10.0.0.1]/a.xml',
  'http://2130706433/a.xml',
  'http://intranet/a.xml',
  'file:///a.xml',
];

test('no line, index, redirect or entry of a public site leads to a private address', async () => {
  for (const address of PRIVATE) {
    const { client, asked, problems } = clientOver(
      on({
        '/robots.txt': naming(address, '/index.xml', '/moved.xml', '/pages.xml'),
        '/index.xml': sitemapIndex([address]),
        '/moved.xml': [302, { location: address }],
        '/pages.xml': sitemap([address, `${SITE}/1`]),
        'https://other.example/robots.txt': [302, { location: address }],
      }),
    );
    assert.deepEqual([await all(client.sitemapUrls(SITE)), problems.length], [at('/1'), 4], address);
    assert.equal(await client.isAllowed('https://other.example/'), false);
    assert.deepEqual(
      asked().filter((url) => !/^https:\/\/(other\.)?example/.test(url)),
      [],
    );
  }
});

test('credentials go to the origin that was asked about, and to none that it points to', async () => {
  const { client, requests } = clientOver(
    on({
      '/robots.txt': naming('https://cdn.example/a.xml', '/moved.xml'),
      '/moved.xml': [302, { location: 'https://third.example/b.xml' }],
      'https://cdn.example/a.xml': sitemap(at('/1')),
      'https://third.example/b.xml': sitemap(at('/2')),
    }),
    { headers: { Authorization: 'Bearer secret', 'X-Key': 'secret' } },
  );
  assert.deepEqual(await all(client.sitemapUrls(SITE)), at('/1', '/2'));
  for (const { url, headers } of requests)
    assert.deepEqual(
      [Object.keys(headers).length, headers['user-agent']],
      [url.startsWith(SITE) ? 3 : 1, 'TestBot/1.0'],
      url,
    );
});

test('50,000 nested sitemaps, wide or deep, end at a stated limit', async () => {
  const wide = sitemapIndex(Array.from({ length: 50_000 }, (_, i) => `${SITE}/${i}.xml`));
  const broad = clientOver((url) =>
    url.endsWith('/wide.xml') ? wide : url.endsWith('.xml') ? sitemap(at('/1')) : '',
  );
  assert.equal((await all(broad.client.sitemapUrls(`${SITE}/wide.xml`))).length, 999);
  assert.match(broad.problems.join(), /^\S+ Not all of its sitemaps were read: maxSitemaps is 1000\.$/);
  assert.equal((await all(broad.client.sitemapUrls(`${SITE}/wide.xml`, { maxUrls: 7 }))).length, 7);

  const deep = clientOver((url) =>
    url.endsWith('.xml') ? sitemapIndex([url.replace('.xml', 'x.xml')]) : '',
  );
  assert.deepEqual([await all(deep.client.sitemapUrls(`${SITE}/x.xml`)), deep.requests.length], [[], 7]);
  assert.match(deep.problems[0], /more than 5 deep/);

  const broken = clientOver((url) => (url.endsWith('/wide.xml') ? wide : url.endsWith('.xml') ? [500] : ''));
  await all(broken.client.sitemapUrls(`${SITE}/wide.xml`));
  assert.equal(broken.problems.length, 21);
});

async function serve(t, answer) {
  const server = createServer((request, response) =>
    answer(
      request.url,
      response.on('error', () => {}),
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const BOMB = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(10 << 20, '#\n'))));
const HOSTILE = {
  'a slow drip'(response) {
    const timer = setInterval(() => response.write('#'), 20);
    response.on('close', () => clearInterval(timer));
  },
  'an endless body'(response) {
    const more = () => response.write('#\n'.repeat(1 << 15));
    response.on('drain', more);
    more();
  },
  'a gzip bomb on the wire': (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(BOMB),
  'a gzip bomb as a file': (response) => response.end(BOMB),
};
for (const [name, answer] of Object.entries(HOSTILE)) {
  test(`${name} is cut off, while another origin is answered`, async (t) => {
    const [asFile, asSitemap, sound] = await Promise.all([
      serve(t, (_, response) => answer(response)),
      serve(t, (path, response) => (path === '/robots.txt' ? response.end() : answer(response))),
      serve(t, (_, response) => response.end(RULES)),
    ]);
    const problems = [];
    const timeout = name === 'a slow drip' ? 1500 : undefined;
    const client = createClient({
      agent: 'TestBot',
      timeout,
      onProblem: ({ message }) => problems.push(message),
    });
    const [robots, urls] = [client.robotsFor(asFile), all(client.sitemapUrls(asSitemap))];
    assert.equal(await client.isAllowed(`${sound}/a`), true);
    const { outcome, truncated } = (await robots).response;
    assert.deepEqual([outcome, truncated], timeout ? ['unreachable', false] : ['file', true]);
    assert.deepEqual(await urls, []);
    assert.match(problems.join(), timeout ? /within 4.5 seconds/ : /50 MiB/);
  });
}

test('a walk of slow sitemaps ends at maxTime', async (t) => {
  const origin = await serve(
    t,
    (path, response) => path === '/robots.txt' && response.end(naming('/a.xml', '/b.xml')),
  );
  const problems = [];
  const client = createClient({ agent: 'TestBot', onProblem: ({ message }) => problems.push(message) });
  await client.robotsFor(origin);
  await all(client.sitemapUrls(origin, { maxTime: 300 }));
  assert.match(problems.at(-1), /maxTime is 300/);
});

test('a redirect leads to no blocked URL, and to no site that fails', async () => {
  const { client, problems, asked } = clientOver(
    on({
      '/robots.txt': naming('/a.xml', '/b.xml', '/c.xml', '/d.xml'),
      '/a.xml': [302, { location: '/private/map.xml' }],
      '/b.xml': [302, { location: 'https://other.example/private/map.xml' }],
      '/c.xml': [302, { location: 'https://down.example/map.xml' }],
      '/d.xml': [302, { location: 'https://other.example/map.xml' }],
      'https://other.example/robots.txt': RULES,
      'https://other.example/map.xml': sitemap(at('/1')),
      'https://down.example/robots.txt': [503],
    }),
  );
  assert.deepEqual(await all(client.sitemapUrls(SITE)), at('/1'));
  assert.deepEqual(
    asked().filter((url) => url.endsWith('/map.xml')),
    ['https://other.example/map.xml'],
  );
  assert.deepEqual(
    problems.map((problem) => /robots.txt of its target (.*)/.exec(problem)[1]),
    ['blocks it.', 'blocks it.', 'is unreachable.'],
  );
});

test('a redirect waits for its turn, which uses up maxTime but not the timeout', async (t) => {
  const routes = on({
    '/robots.txt': `${RULES}Crawl-delay: 50`,
    '/sitemap.xml': [301, { location: '/map.xml' }],
    '/map.xml': sitemap(at('/1')),
  });
  const pass = controlClock(t);
  const [patient, hasty] = [clientOver(routes), clientOver(routes)];
  const walks = [
    patient.client.sitemapUrls(SITE),
    hasty.client.sitemapUrls(SITE, { maxTime: 5 * SECOND }),
  ].map(all);
  await pass(49 * SECOND);
  assert.deepEqual(patient.asked(), at('/robots.txt', '/sitemap.xml'));
  assert.match(hasty.problems.join(), /maxTime is 5000 ms/);
  await pass(SECOND);
  assert.deepEqual(await Promise.all(walks), [at('/1'), []]);
});
