// Runs the crawlers of docs/crawler-recipes.md over real sites, and judges them by those sites' logs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sitemap } from '../support/sitemaps.js';
import { consumer } from './support/consumer.js';
import { loggedSite } from './support/logged-site.js';
import { recipe } from './support/recipes.js';

const DELAY_MS = 1000;
/** A request may take longer to arrive than the one after it. */
const JITTER_MS = 300;

const links = (...urls) => urls.map((url) => `<a href="${url}">link</a>`).join('');
const redirect = (location) => [302, { location }];

async function startSites(t) {
  const unnamed = await loggedSite(t, () => ({ '/': '' }));
  const failing = await loggedSite(t, () => ({ '/robots.txt': [503], '/': '' }));
  const bare = await loggedSite(t, () => ({ '/': links('/a', '/a#part', 'mailto:a@example.com'), '/a': '' }));
  const tooSlow = await loggedSite(t, () => ({ '/robots.txt': 'User-agent: *\nCrawl-delay: 3600', '/': '' }));
  const slow = await loggedSite(t, () => ({
    '/robots.txt': `User-agent: *\nDisallow: /secret\nCrawl-delay: ${DELAY_MS / 1000}`,
    '/': links('/1', '/2', '/old'),
    '/old': redirect('/new'),
    ...Object.fromEntries(['/1', '/2', '/new', '/guest', '/secret'].map((path) => [path, ''])),
  }));
  const redirects = {
    '/to-blocked': redirect('/private/moved'),
    '/to-slow': redirect(`${slow.origin}/guest`),
    '/to-secret': redirect(`${slow.origin}/secret`),
    '/to-failing': redirect(`${failing.origin}/page`),
    '/to-unnamed': redirect(`${unnamed.origin}/`),
    '/loop': redirect('/loop'),
  };
  const ruled = await loggedSite(t, (origin) => ({
    '/robots.txt': `User-agent: *\nDisallow: /\n\nUser-agent: MyBot\nDisallow: /private\nSitemap: ${origin}/map.xml`,
    '/map.xml': sitemap([`${origin}/listed`, `${origin}/private/listed`, `${unnamed.origin}/`]),
    '/': links('/linked?a=1&amp;b=2', '/private/linked', `${unnamed.origin}/`, ...Object.keys(redirects)),
    '/linked?a=1&b=2': '',
    '/listed': '',
    ...redirects,
  }));
  return { unnamed, named: { ruled, slow, failing, bare, tooSlow }, redirects: Object.keys(redirects) };
}

const { write, runAsync } = consumer('crawlers');

for (const heading of ['Plain fetch', 'Crawlee']) {
  test(heading, async (t) => {
    const { unnamed, named, redirects } = await startSites(t);
    write('crawl.mjs', recipe(heading, 'crawler-recipes.md'));
    const origins = Object.values(named).map(({ origin }) => origin);
    // It must also end by itself.
    const { stdout, stderr } = await runAsync('node', ['crawl.mjs', ...origins]);

    const expected = {
      ruled: ['/map.xml', '/', '/listed', '/linked?a=1&b=2', ...redirects],
      slow: ['/sitemap.xml', '/', '/1', '/2', '/old', '/new', '/guest'],
      failing: [],
      bare: ['/sitemap.xml', '/', '/a'],
      tooSlow: [],
    };
    for (const [name, { log, paths }] of Object.entries(named)) {
      const [first, ...rest] = paths();
      assert.equal(first, '/robots.txt', name);
      // A file that fails is asked for again.
      const pages = rest.filter((path) => name !== 'failing' || path !== '/robots.txt');
      assert.deepEqual(pages.toSorted(), expected[name].toSorted(), `${name}\n${stdout}${stderr}`);
      assert.deepEqual([...new Set(log.map(({ agent }) => agent))], ['MyBot/1.0'], name);
    }
    assert.deepEqual(unnamed.paths(), []);

    const times = named.slow.log.slice(1).map(({ time }) => time);
    const gaps = times.slice(1).map((time, i) => Math.round(time - times[i]));
    t.diagnostic(`gaps in ms: ${gaps}`);
    assert.ok(Math.min(...gaps) >= DELAY_MS - JITTER_MS, `gaps in ms: ${gaps}`);
    assert.ok(named.bare.log.at(-1).time < times.at(-1), 'the slow site held up another');

    assert.ok(stdout.includes(`200 ${named.ruled.origin}/listed\n`), stdout);
    for (const { origin } of [named.failing, named.tooSlow])
      assert.ok(stderr.includes(`Skipped ${origin}/: `), stderr);
  });
}
