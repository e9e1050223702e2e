// Builds a real site with each framework, and audits it by the recipe of docs/recipes.md: as it comes, in its
// common variations, and with each fault planted.
import { once } from 'node:events';
import { rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { consumer } from './support/consumer.js';
import { program } from './support/programs.js';
import { recipe } from './support/recipes.js';
import { assertEnds, site } from './support/sites.js';
import { toolsFolder } from './support/tools.js';

const passes = (result, ...patterns) => assertEnds(result, 0, /^No problems in /m, ...patterns);
const fails = (result, ...patterns) => assertEnds(result, 1, ...patterns);
const UNDER_DOCS = /no crawler reads \/docs\/robots\.txt/;

const rules = (...lines) => ({ 'robots.txt': `User-agent: *\n${lines.join('\n')}\n` });
const noindex = (html) => html.replace('<title>', '<meta name="robots" content="noindex"><title>');
const alsoNaming = (url) => (robots) => `${robots}\nSitemap: ${url}\n`;
const alsoListing = (url) => (index) =>
  index.replace('</sitemapindex>', `<sitemap><loc>${url}</loc></sitemap></sitemapindex>`);

const linkProgram = (folder, path) => symlinkSync(path, join(folder, 'node_modules', '.bin', basename(path)));

test('Astro', async (t) => {
  const { build, auditWith, write, folder } = site('astro', 'Astro');
  const WHOLE = /in 8 pages, \d+ assets and 6 sitemap URLs of https:\/\/example\.com/;
  const warnsOnce = (edits, cause) => assertEnds(auditWith(edits, []), 0, /^1 warning in/m, cause, WHOLE);
  await t.test('the default build passes', () => passes(build(), WHOLE));

  const faults = {
    'noindex on the home page': [{ 'index.html': noindex }, /home page tells Googlebot noindex/],
    'noindex on a listed page': [
      { 'about/index.html': noindex },
      /about.index\.html: error: A sitemap lists \/about\/, where a robots meta tag tells Googlebot noindex/,
    ],
    'most pages blocked': [rules('Disallow: /', 'Allow: /$'), /from most of the site: 5 of 6 pages/],
    'a sitemap on localhost': [
      { 'robots.txt': (text) => text.replace('https://example.com', 'http://localhost:4321') },
      /cannot reach "localhost:4321"/,
    ],
    'a sitemap of another host than the canonical links': [
      { 'sitemap-0.xml': (xml) => xml.replaceAll('//example.com', '//preview.example.net') },
      /preview\.example\.net.*another host/,
    ],
    'a blocked sitemap': [
      rules('Disallow: /*.xml$', 'Sitemap: https://example.com/sitemap-index.xml'),
      /keeps Googlebot from the sitemap/,
    ],
    'relative sitemap URLs': [
      { 'sitemap-0.xml': (xml) => xml.replaceAll('https://example.com', '') },
      /only absolute URLs/,
    ],
    'sitemap URLs with no scheme': [
      { 'sitemap-0.xml': (xml) => xml.replaceAll('<loc>https://', '<loc>') },
      /It lists example\.com\/.*only absolute URLs/,
    ],
    'a blocked og:image': [rules('Disallow: /cards/wide'), /\/cards\/wide\.svg/, /facebookexternalhit/],
    'a twitter:image that is blocked for Twitterbot alone': [
      { 'robots.txt': (text) => `${text}\nUser-agent: Twitterbot\nDisallow: /cards/square\n` },
      /\/cards\/square\.svg/,
      /Twitterbot/,
    ],
    'a blocked icon': [rules('Disallow: /icons/'), /\/icons\/tea\.svg/],
    'a blocked preloaded font': [rules('Disallow: /fonts/'), /\/fonts\/body\.woff2/],
    'a blocked image of a stylesheet': [rules('Disallow: /textures/'), /\/textures\/paper\.svg/],
  };
  for (const [name, [edits, ...patterns]] of Object.entries(faults))
    await t.test(`it finds ${name}`, () => fails(auditWith(edits), ...patterns));

  await t.test('an empty child sitemap is one note', () => {
    const edits = {
      'sitemap-index.xml': alsoListing('https://example.com/sitemap-1.xml'),
      'sitemap-1.xml': '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"></urlset>',
    };
    assertEnds(auditWith(edits), 0, /^1 note in/m, WHOLE);
  });
  await t.test('an index that lists itself is one warning', () =>
    warnsOnce({ 'sitemap-index.xml': alsoListing('https://example.com/sitemap-index.xml') }, /lists itself/),
  );
  await t.test('a sitemap on a sub-domain is one note, which even --strict lets pass', () => {
    const result = auditWith({ 'robots.txt': alsoNaming('https://blog.example.com/sitemap.xml') });
    assertEnds(result, 0, /^1 note in/m, /was not read/, WHOLE);
  });

  await t.test('a blocked redirect stub or error page is no noindex conflict', () =>
    passes(auditWith(rules('Disallow: /old-about', 'Disallow: /404'))),
  );

  await t.test('a site that is declared closed must be closed', () => {
    passes(auditWith(rules('Disallow: /'), ['--strict', '--closed']));
    fails(auditWith({}, ['--strict', '--closed']), /declared closed, but/);
  });

  await t.test('a settings file or an ignore comment silences a finding', () => {
    passes(auditWith(rules('# robotlens-ignore asset-blocked', 'Disallow: /textures/')));
    write('robotlens.config.json', '{ "version": 1, "rules": { "asset-blocked": "off" } }');
    passes(auditWith(rules('Disallow: /textures/')));
    rmSync(join(folder, 'robotlens.config.json'));
  });

  await t.test('pages as files, with no final slash, pass and are still matched to the sitemap', () => {
    passes(build({ build: { format: 'file' }, trailingSlash: 'never' }), WHOLE);
    fails(auditWith({ 'teas/maté.html': noindex }), /A sitemap lists \/teas\/mat%C3%A9,/);
  });
  await t.test('it finds a localhost `site`', () =>
    fails(build({ site: 'http://localhost:4321' }), /cannot reach a local address/),
  );
  await t.test('it finds a `base`', () => fails(build({ base: '/docs' }), UNDER_DOCS));
});

test('Next.js, exported', async (t) => {
  const { build, auditWith, folder } = site('next', 'Next.js, exported');
  for (const file of ['proxy.js', 'app/robots.js', 'app/sitemap.js']) rmSync(join(folder, file));
  await t.test('the default build passes', () => passes(build({ output: 'export' }), /4 sitemap URLs/));

  await t.test('admin.html is judged as /admin, unless a setting says otherwise', () => {
    const hidden = {
      'admin.html': noindex,
      'sitemap-0.xml': (xml) => xml.replace(/<url><loc>[^<]*\/admin<.*?<\/url>/, ''),
    };
    const blocking = (pattern) => ({ ...hidden, ...rules(`Disallow: ${pattern}`) });
    passes(auditWith(blocking('/*.html$')));
    fails(auditWith(blocking('/admin$')), /noindex-blocked/);
    fails(auditWith(blocking('/admin.html'), ['--strict', '--no-clean-urls']), /noindex-blocked/);
  });

  await t.test('it finds blocked scripts', () =>
    fails(auditWith(rules('Disallow: /_next/')), /asset-blocked/),
  );
  await t.test('it finds a `basePath`', () =>
    fails(build({ output: 'export', basePath: '/docs', trailingSlash: true }), UNDER_DOCS),
  );
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

test('Next.js, on a server', async (t) => {
  const { run, attempt, folder } = consumer('sites/next');
  linkProgram(folder, join(toolsFolder, 'node_modules', '.bin', 'next'));
  const script = recipe('Next.js, on a server');
  const audit = async (variables) => attempt('sh', ['-c', script], { PORT: await freePort(), ...variables });
  run('next', ['build']);

  await t.test('the default build passes', async () => passes(await audit(), /3 sitemap URLs/));
  await t.test('it finds noindex in a header', async () =>
    fails(await audit({ HIDDEN_PAGE: '/teas/black' }), /\/teas\/black/, /X-Robots-Tag/),
  );
  await t.test('.next gets advice', () =>
    assertEnds(attempt('node_modules/.bin/robotlens', ['audit', '.next']), 2, /next start/),
  );
});

test('Hugo', async (t) => {
  const { build, auditWith, folder } = site('hugo', 'Hugo');
  linkProgram(folder, program('hugo', '0.162.1'));
  const WHOLE = /in 37 pages, 0 assets and \d+ sitemap URLs of https:\/\/example\.com/;
  await t.test('the default build passes', () => passes(build(), WHOLE));

  await t.test('it finds a rule that lacks the language', () =>
    fails(auditWith(rules('Disallow: /account/')), /\/en\/account\//),
  );
  await t.test('a feed passes as a sitemap', () =>
    passes(auditWith({ 'robots.txt': alsoNaming('https://example.com/en/index.xml') }), WHOLE),
  );
  await t.test('a blocked alias is no noindex conflict', () =>
    passes(auditWith({ ...rules('Disallow: /en/sencha/'), 'en/sencha/index.html': noindex })),
  );

  await t.test('`uglyURLs` pass', () => passes(build({}, { HUGO_UGLYURLS: 'true' }), WHOLE));
  const baseUrls = {
    'https://example.com/docs/': UNDER_DOCS,
    'http://localhost:1313/': /cannot reach a local address/,
    '/': /only absolute URLs/,
  };
  for (const [HUGO_BASEURL, cause] of Object.entries(baseUrls))
    await t.test(`it finds the \`baseURL\` ${HUGO_BASEURL}`, () => fails(build({}, { HUGO_BASEURL }), cause));
});

test('Eleventy', async (t) => {
  const { build, auditWith } = site('eleventy', 'Eleventy');
  await t.test('the default build passes', () => passes(build(), /4 pages, 0 assets and 3 sitemap URLs/));
  await t.test('it finds a `pathPrefix`, and judges pages by their true paths', () => {
    fails(build({ pathPrefix: '/docs/' }), UNDER_DOCS);
    fails(auditWith(rules('Disallow: /docs/about/')), /sitemap-url-blocked/);
  });
});

test('Vite', async (t) => {
  const { build, auditWith } = site('vite', 'Vite');
  await t.test('the default build passes', () => passes(build(), /1 page, 3 assets/));
  await t.test('it finds a blocked image of the bundled stylesheet', () =>
    fails(auditWith(rules('Disallow: /*.svg$')), /\/assets\/tea-.*\.svg/),
  );
});
