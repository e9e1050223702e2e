// What the audit must find, and must let pass, on small sites that each show one thing.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import Ajv from 'ajv';
import Ajv4 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { audit } from 'robotlens/audit';
import { serve } from '../support/browser.js';
import { FIXTURES, robotlens, sitemap, sitemapIndex } from '../support/command.js';
import { scratch } from '../support/project.js';

const require = createRequire(import.meta.url);
const SITE = 'https://example.com';
const NOINDEX = '<meta name="robots" content="noindex">';
const canonical = (path) => `<link rel="canonical" href="${SITE}${path}">`;
const rules = (...lines) => ({ 'robots.txt': ['User-agent: *', ...lines].join('\n') });
const listing = (...urls) => ({ 'sitemap.xml': sitemap(urls) });
const SOUND = {
  ...rules('Disallow: /api/', '', `Sitemap: ${SITE}/sitemap.xml`),
  ...listing(`${SITE}/`, `${SITE}/a/`),
  'index.html': canonical('/'),
  'a/index.html': canonical('/a/'),
  'b/index.html': '<p>',
  '404.html': NOINDEX,
};
const UNDER_DOCS = {
  ...listing(`${SITE}/docs/a/`),
  'index.html': canonical('/docs/'),
  'a/index.html': '<p>',
};
const home = (html) => ({ 'index.html': canonical('/') + html });
const codesOf = ({ findings }) => findings.map(({ code, url }) => (url ? `${code} ${url}` : code));

/** Each is a name, what differs from the sound site, the findings, and options. */
const CASES = [
  ['a sound site', {}, []],
  ['noindex at home', home(NOINDEX), ['home-noindex /']],
  [
    'noindex in a sitemap',
    { 'a/index.html': '<META NAME=googlebot CONTENT=none>' },
    ['sitemap-url-noindex /a/'],
  ],
  [
    'noindex in a sitemap that spells the page otherwise than its canonical link',
    { ...listing(`${SITE}/a`), 'a/index.html': canonical('/a/') + NOINDEX },
    ['sitemap-url-noindex /a'],
  ],
  ['a blocked image on an error page', { '404.html': '<img src="/api/lost.png">' }, []],
  ['a Host line', rules('Allow: /', `Host: ${SITE}`), []],
  [
    'a Host line, when its rule is set',
    rules('Allow: /', `Host: ${SITE}`),
    ['unsupported-directive'],
    { rules: { 'unsupported-directive': 'warning' } },
  ],
  [
    'a host with no scheme, which is no base path',
    { ...rules(), ...listing('example.com/a/'), 'index.html': '<p>', 'a/index.html': '<p>' },
    ['sitemap-url-relative example.com/a/'],
  ],
  ['noindex elsewhere', { 'b/index.html': NOINDEX }, []],
  [
    'only the home page',
    { ...rules('Disallow: /', 'Allow: /$', 'Allow: /sitemap.xml'), ...listing(`${SITE}/`) },
    ['most-pages-blocked /a/'],
  ],
  [
    'a base path',
    { ...UNDER_DOCS, ...rules('Disallow: /docs/a/') },
    ['robots-under-base-path', `sitemap-url-blocked ${SITE}/docs/a/`],
  ],
  [
    'a base path in the sitemap alone',
    { ...UNDER_DOCS, ...rules(), 'index.html': '<p>' },
    ['robots-under-base-path'],
  ],
  [
    'a base path that is given',
    { ...UNDER_DOCS, ...rules(), 'index.html': '<p>' },
    ['robots-under-base-path'],
    { origin: `${SITE}/docs/` },
  ],
  ['a home page that stands for a language', { 'index.html': canonical('/a/') }, []],
  [
    'a sitemap on localhost',
    { ...rules(), ...listing('http://localhost:4321/'), 'index.html': '<p>', 'a/index.html': '<p>' },
    ['sitemap-url-local http://localhost:4321/'],
  ],
  [
    'a sitemap of another host',
    listing('https://old.example.net/'),
    ['sitemap-url-unchecked https://old.example.net/'],
  ],
  [
    'a line that names another host',
    rules('', 'Sitemap: https://example.net/sitemap.xml'),
    ['sitemap-other-host'],
  ],
  ['a blocked sitemap', rules('Disallow: /*.xml$', '', `Sitemap: ${SITE}/sitemap.xml`), ['blocked-sitemap']],
  ['a blocked sitemap that nothing names', rules('Disallow: /*.xml$'), ['blocked-sitemap /sitemap.xml']],
  ...['/a/', 'www.example.com/a/', 'example.com/a/', '//example.com/a/'].map((loc) => [
    `the entry ${loc}`,
    listing(`${SITE}/`, loc),
    [`sitemap-url-relative ${loc}`],
  ]),
  [
    'a preview image',
    home(`<meta property="og:image" content="${SITE}/api/og">`),
    ['social-image-blocked /api/og'],
  ],
  [
    'a preview image for X',
    home('<meta name="twitter:image" content="/api/x">'),
    ['social-image-blocked /api/x'],
  ],
  [
    'an icon and a font',
    home('<link rel="shortcut icon" href="/api/i"><link rel=preload as=font href="/api/f">'),
    ['asset-blocked /api/i', 'asset-blocked /api/f'],
  ],
  [
    'what CSS loads',
    {
      ...home('<link rel=stylesheet href=s/a.css>'),
      's/a.css': '@import "b.css"; /* url(/api/no) */',
      's/b.css': '@import url(a.css); @font-face { src: url("../api/f") } p { background: url(/api/p) }',
    },
    ['asset-blocked /api/f', 'asset-blocked /api/p'],
  ],
  ['inline CSS', home('<style>p { background: url(/api/p) }</style>'), ['asset-blocked /api/p']],
  [
    'a rule that lacks the language',
    { ...rules('Disallow: /account/'), 'en/index.html': '<p>', 'en/account/index.html': '<p>' },
    ['missing-path-prefix'],
  ],
  [
    'an empty child',
    { 'sitemap.xml': sitemapIndex([`${SITE}/e.xml`]), 'e.xml': sitemap([]) },
    ['sitemap-empty'],
  ],
  [
    'a child with no bytes',
    { 'sitemap.xml': sitemapIndex([`${SITE}/e.xml`]), 'e.xml': '' },
    ['sitemap-empty'],
  ],
  ['an index that lists itself', { 'sitemap.xml': sitemapIndex([`${SITE}/sitemap.xml`]) }, ['sitemap-loop']],
  [
    'a sub-domain',
    { 'sitemap.xml': sitemapIndex(['https://blog.example.com/sitemap.xml']) },
    ['sitemap-not-read'],
  ],
  ['a feed', { 'sitemap.xml': `<rss><channel><item><link>${SITE}/a/</link></item></channel></rss>` }, []],
  [
    'blocked stubs',
    {
      ...rules('Disallow: /old/', 'Disallow: /404'),
      'old/index.html': `${NOINDEX}<meta http-equiv=refresh content="0; url=/a/">`,
    },
    [],
  ],
  [
    'a broken page',
    { 'b/index.html': '\0\0\0\x01\x02\0\0\0\0', ...home(NOINDEX) },
    ['page-unreadable', 'home-noindex /'],
  ],
  ...[
    ['/team', {}, ['noindex-blocked /admin']],
    ['/team.html', {}, []],
    ['/team', { cleanUrls: false }, []],
    ['/team.html', { cleanUrls: true }, ['noindex-blocked /admin']],
  ].map(([link, options, codes]) => [
    `admin.html beside a link to ${link}, with ${JSON.stringify(options)}`,
    {
      ...rules('Disallow: /admin$'),
      ...home(`<a href="${link}">`),
      'team.html': '<p>',
      'admin.html': NOINDEX,
    },
    codes,
    options,
  ]),
  ['a closed site', rules('Disallow: /'), [], { closed: true }],
  ['a closed site that is open', rules('Disallow: /', 'Allow: /$'), ['site-open /'], { closed: true }],
  [
    'a site that is closed to one crawler',
    { 'robots.txt': 'User-agent: Googlebot\nDisallow: /' },
    ['site-open /a/'],
    { closed: true },
  ],
  ['an ignore comment', { ...rules('Disallow: /a/ # robotlens-ignore sitemap-url-blocked') }, []],
  [
    'an ignore comment on a Sitemap line',
    rules(
      '',
      `Sitemap: ${SITE}/api.xml # robotlens-ignore sitemap-not-read`,
      'Sitemap: https://example.net/sitemap.xml # robotlens-ignore sitemap-other-host',
    ),
    [],
  ],
  [
    'a site address that ends in a slash, which is no base path',
    {
      ...rules('', `Sitemap: ${SITE}//sitemap.xml`),
      ...listing(`${SITE}//`, `${SITE}//a/`),
      'index.html': '<p>',
      'a/index.html': '<p>',
    },
    ['sitemap-not-read', `sitemap-url-unchecked ${SITE}//`],
  ],
  ...[
    ['', {}, ['asset-blocked /js/a.js']],
    [' # robotlens-ignore asset-blocked', {}, []],
    ['', { 'asset-blocked': 'off' }, ['blocks-assets']],
    ['', { 'blocks-assets': 'error' }, ['blocks-assets', 'asset-blocked /js/a.js']],
  ].map(([comment, levels, codes]) => [
    `a blocked script that the linter foresees${comment}, with ${JSON.stringify(levels)}`,
    { ...rules(`Disallow: /js/${comment}`), ...home('<script src=/js/a.js></script>') },
    codes,
    { rules: levels },
  ]),
  ['a staging file', { ...rules('Disallow: /'), 'sitemap.xml': '' }, ['sitemap-empty', 'home-blocked /']],
  [
    'a site that noindex closes, with blocked scripts',
    { ...rules('Disallow: /js/'), ...home(NOINDEX), 'a/index.html': NOINDEX, 'b/index.html': NOINDEX },
    [],
    { closed: true },
  ],
  ['a rule that is off', home(NOINDEX), [], { rules: { 'home-noindex': 'off' } }],
];
for (const [name, files, codes, options] of CASES)
  test(`audit: ${name}`, async () => {
    assert.deepEqual(codesOf(await audit(scratch({ ...SOUND, ...files }), options)), codes);
  });

test('the command prints what the library returns, with one finding for a cause', async () => {
  const folder = scratch({
    ...SOUND,
    ...rules('Disallow: /a', 'Disallow: a'),
    ...listing(`${SITE}/a/`, `${SITE}/ab`),
  });
  const { status, out } = await robotlens(folder, [
    'audit',
    folder,
    '--agent',
    '@ai-search',
    '--format',
    'json',
  ]);
  const result = await audit(folder, { crawlers: ['@ai-search'] });
  assert.deepEqual([status, JSON.parse(out)], [1, result]);
  assert.doesNotMatch(out, /"source"/);
  assert.match((await robotlens(folder, 'audit .')).out, /3 \| Disallow: a\n/);
  const blocked = result.findings.filter(({ code }) => code === 'sitemap-url-blocked');
  assert.deepEqual(
    blocked.map(({ count, agents }) => [count, agents.length > 10]),
    [[2, true]],
  );
});

const messagesOf = async (files, options) =>
  (await audit(scratch(files), options)).findings.map(({ message }) => message);

test('one cause is one finding, in however many sitemaps', async () => {
  const split = (origin, ...lines) => ({
    ...rules(...lines, '', ...[1, 2, 3].map((n) => `Sitemap: ${origin}/${n}.xml`)),
    ...Object.fromEntries([1, 2, 3].map((n) => [`${n}.xml`, sitemap([`${origin}/p/${n}`])])),
    'index.html': '<p>',
  });
  for (const options of [{}, { origin: SITE }]) {
    const [lines, entries, ...others] = await messagesOf(split('http://localhost:4321'), options);
    assert.match(lines, /Do the same on lines 4 and 5\.$/);
    assert.match(entries, /^It and 2 more sitemaps list \S+1, \S+2 and \S+3\. .*local address/);
    assert.deepEqual(others, []);
  }
  const [blocked, ...others] = await messagesOf(split(SITE, 'Disallow: /p/'));
  assert.match(blocked, /1\.xml, .*2\.xml and .*3\.xml list\. /);
  assert.deepEqual(others, []);
});

test('the wording agrees with the number of URLs and crawlers', async () => {
  const loading = (...names) => ({
    ...SOUND,
    ...home(
      names.map((name) => `<img src=/api/${name}><meta property=og:image content=/api/og-${name}>`).join(''),
    ),
    'a/index.html': NOINDEX,
  });
  const one = (await messagesOf(loading('a'))).join('\n');
  assert.match(one, /the image \/api\/a\. It is loaded by \/\./);
  assert.match(one, /the preview image \/api\/og-a .* link to \/ may/);
  const many = (await messagesOf(loading(...'abcde'), { crawlers: ['Googlebot', 'bingbot'] })).join('\n');
  assert.match(many, /the images \/api\/a, \/api\/b, \/api\/c and 2 more\. The first is loaded by/);
  assert.match(many, /the preview images .* a page such as \/ may .* Allow the images\./);
  assert.match(many, /tells Googlebot and bingbot noindex/);
});

test('a note says when a listed page is not in the folder', async () => {
  assert.deepEqual((await audit(scratch(SOUND))).notes, []);
  const files = { ...SOUND, ...listing(`${SITE}/a`, `${SITE}/c.pdf`, `${SITE}/gone/`), 'c.pdf': '' };
  assert.match((await audit(scratch(files))).notes.join(), /^Not read: 1 sitemap URL .* such as \/gone\/\.$/);
});

test('a mistyped address gets advice', async () => {
  await assert.rejects(audit('site.invalid'), /put http:\/\/ or https:\/\/ before it/);
  await assert.rejects(audit('http://'), /address is not valid/);
});

test('a .next folder gets advice', async () => {
  const folder = scratch({ 'routes-manifest.json': '{}', 'server/app/index.html': '<p>' });
  await assert.rejects(audit(folder), /next start/);
});

/** Serves some files, behind a password. `headers` is by path. */
async function running(t, files, headers = {}) {
  const asked = [];
  const server = await serve(({ url, headers: given }, response) => {
    asked.push(url);
    const body = files[url.slice(1).replace(/(^|\/)$/, '$1index.html')];
    const type = url.endsWith('/') ? 'text/html' : 'text/plain';
    const status =
      given['x-key'] !== 'k' ? 401 : headers[url]?.location ? 302 : body === undefined ? 404 : 200;
    response.writeHead(status, { 'content-type': type, ...headers[url] }).end(body);
  });
  t.after(() => server.close());
  return {
    ...server,
    asked,
    audit: (options) => audit(server.origin, { headers: { 'x-key': 'k' }, ...options }),
  };
}

test('a running site is read by its sitemap and links, with its headers', async (t) => {
  const files = { ...SOUND, ...home('<a href="/b/">'), 'b/index.html': '<script src="/api/s"></script>' };
  const site = await running(t, files, { '/a/': { 'x-robots-tag': 'googlebot: noindex' } });
  const result = await site.audit();
  assert.deepEqual(
    [codesOf(result), result.pages, result.notes],
    [['sitemap-url-noindex /a/', 'asset-blocked /api/s'], 3, []],
  );
  const partial = await site.audit({ maxPages: 2 });
  assert.equal(partial.pages, 2);
  assert.match(partial.notes[0], /2 pages of at least 3/);
  assert.equal((await robotlens(scratch(), ['audit', site.origin, '--header', 'X-Key: k'])).status, 1);
  const refused = await robotlens(scratch(), ['audit', site.origin]);
  assert.deepEqual([refused.status, /401.*--header/.test(refused.err)], [2, true]);
});

test('the address of a page is not taken for a base path', async (t) => {
  const { origin } = await running(t, { ...SOUND, ...home('<a href="/b/">') });
  const options = { headers: { 'x-key': 'k' } };
  const { basePath, pages } = await audit(`${origin}/index.html`, options);
  assert.deepEqual([basePath, pages], ['', 3]);
  await assert.rejects(audit(`${origin}/404.html`, options), /Name the site itself/);
});

test('the audit of a running site stays on its origin', async (t) => {
  const other = await running(t, SOUND);
  const files = {
    ...SOUND,
    ...home(`<a href="${other.origin}/"><link rel=stylesheet href="${other.origin}/s.css">`),
  };
  const site = await running(t, files, { '/a/': { location: `${other.origin}/a/` } });
  assert.deepEqual([(await site.audit()).pages, other.asked], [1, []]);
});

test('a running site with no file, or a page in its place', async (t) => {
  for (const [robots, code] of [
    [undefined, 'robots-missing'],
    ['<!DOCTYPE html>', 'robots-not-served'],
  ])
    assert.deepEqual(codesOf(await (await running(t, { ...SOUND, 'robots.txt': robots })).audit()), [code]);
});

const SETTINGS = readFileSync(join(FIXTURES, 'settings-v1.json'), 'utf8');
const project = (settings) =>
  scratch({
    'robotlens.config.json': settings,
    'lists/urls.txt': '/en/account/\n/en/\n',
    'expect.json': JSON.stringify({ version: 1, expect: [{ agents: ['GPTBot'], blocked: ['/'] }] }),
    'dist/robots.txt': `User-agent: *\nDisallow: /account/\nDisallow: /x$\nDisallow: /backup.sql\nAcme: 1\nSitemap: ${SITE}/gone.xml`,
    'dist/index.html': '<p>',
    'dist/about.html': '<p>',
    'dist/x.html': NOINDEX,
  });

test('settings of version 1 open whole, from a folder above, however they were saved', async () => {
  for (const saved of [
    SETTINGS,
    `\ufeff${SETTINGS.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff${SETTINGS}`, 'utf16le'),
  ]) {
    const result = await audit(join(project(saved), 'dist'));
    assert.deepEqual([result.origin, result.agents], [SITE, ['bingbot']]);
    assert.deepEqual(codesOf(result), [
      'missing-path-prefix',
      'sensitive-path',
      'noindex-blocked /x',
      'expectation-failed /',
    ]);
  }
  const folder = project(SETTINGS);
  const linted = await robotlens(folder, 'lint dist/robots.txt');
  assert.deepEqual(
    [linted.status, /missing-path-prefix/.test(linted.out), /Acme/.test(linted.out)],
    [1, true, false],
  );
  assert.match(linted.err, /Using the settings in robotlens.config.json/);
  for (const flags of ['--no-config', '--rule sensitive-path=off'])
    assert.equal((await robotlens(folder, `lint dist/robots.txt ${flags}`)).status, 0);
  assert.match((await robotlens(folder, 'check dist/robots.txt')).out, /bingbot +\/en\/account\/.*1 failed/s);
});

test('a wrong setting names the file, the key and the remedy, and the schema refuses it too', async () => {
  const isValid = new Ajv().compile(require('../../pkg/config.schema.json'));
  assert.ok(isValid(JSON.parse(SETTINGS)));
  for (const [wrong, pattern] of [
    [{ version: 2 }, /"version" is 2.*reads version 1/],
    [{ orgin: SITE }, /"orgin" is unknown. Use .*origin/],
    [{ origin: 'example.com' }, /"origin" is wrong. Write an address/],
    [{ rules: { 'dead-rul': 'off' } }, /"rules" is wrong.*dead-rul/],
    [{ rules: { 'dead-rule': 'warn' } }, /"rules" is wrong.*"warning"/],
    [{ crawlers: 'GPTBot' }, /"crawlers" is wrong. Write a list/],
    [{ closed: 'true' }, /"closed" is wrong. Write true or false/],
  ]) {
    const settings = { version: 1, ...wrong };
    const { status, err } = await robotlens(project(JSON.stringify(settings)), 'audit dist');
    assert.deepEqual([status, isValid(settings)], [2, false]);
    assert.match(err, /robotlens.config.json: /);
    assert.match(err, pattern);
  }
});

test('the manual explains exactly the findings that there are', () => {
  const idsIn = (file, pattern) =>
    [...readFileSync(new URL(file, import.meta.url), 'utf8').matchAll(pattern)].map(([, id]) => id);
  const ids = idsIn('../../pkg-template/base/audit-rules.ts', /^ +'([a-z-]+)':/gm);
  assert.ok(ids.length > 20);
  assert.deepEqual(idsIn('../../docs/audit.md', /^### (.+)/gm), ids);
});

test('SARIF is valid, and has what GitHub requires', async () => {
  const ajv = addFormats(new Ajv4({ strict: false, unicodeRegExp: false }));
  const isValid = ajv.compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));
  const folder = scratch({
    '.git/HEAD': '',
    'my site/robots.txt': 'User-agent: *\nDisalow: /a',
    'my site/index.html': NOINDEX,
  });
  for (const args of ['audit .', 'lint robots.txt', 'format --check robots.txt']) {
    const { status, out } = await robotlens(join(folder, 'my site'), `${args} --format sarif`);
    const log = JSON.parse(out);
    assert.deepEqual([status, isValid(log), isValid.errors], [1, true, null]);
    const [{ results, tool }] = log.runs;
    assert.equal(results[0].locations[0].physicalLocation.artifactLocation.uri, 'my%20site/robots.txt');
    for (const { ruleId } of results) {
      const { shortDescription, fullDescription, help } = tool.driver.rules.find(({ id }) => id === ruleId);
      for (const { text } of [shortDescription, fullDescription, help]) assert.match(text, /^[A-Z`].{15}/);
    }
  }
});
