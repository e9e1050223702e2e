// Audits a site that Eleventy builds, as it is and with each fault planted.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { FIXTURES, robotlens, sitemap, sitemapIndex } from '../support/command.js';
import { exec, scratch } from '../support/project.js';

const built = scratch();
exec(join(FIXTURES, 'site'), join(root, 'node_modules', '.bin', 'eleventy'), '--quiet', `--output=${built}`);

async function audit(plant, options = '--format json') {
  const folder = scratch();
  const at = (name) => join(folder, 'site', name);
  cpSync(built, at(''), { recursive: true });
  plant(at);
  return robotlens(folder, `audit site ${options}`.trim());
}

const edit = (name, from, to) => (at) =>
  writeFileSync(at(name), readFileSync(at(name), 'utf8').replace(from, to));
const addLine = (line) => edit('robots.txt', '/private/\n', `/private/\n${line}\n`);
const moveTo = (name) => (at) => {
  mkdirSync(dirname(at(name)), { recursive: true });
  renameSync(at('robots.txt'), at(name));
};
const errorsOf = ({ out }) =>
  JSON.parse(out)
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ code, url }) => (url ? `${code} ${url}` : code));

test('a clean site gets no finding, and a table of crawlers', async () => {
  const { status, out, err } = await audit(() => {}, '');
  assert.deepEqual([status, err], [0, '']);
  assert.match(out, /^Crawler +Purpose +May reach\n/);
  assert.match(out, /^Googlebot +search +4 of 5 pages$/m);
  assert.match(out, /^GPTBot +ai-training +no page$/m);
  assert.match(out, /No problems in 5 pages, 6 assets and 3 sitemap URLs of https:\/\/example.com/);
});

const FAULTS = [
  ['robots-missing', (at) => rmSync(at('robots.txt'))],
  ['robots-misnamed', moveTo('Robots.txt')],
  ['robots-not-in-root', moveTo('static/robots.txt')],
  ['misspelled-directive', addLine('Disalow: /drafts/')],
  ['sitemap-url-blocked https://example.com/about/', addLine('Disallow: /about/')],
  [
    'sitemap-url-unchecked http://localhost:8080/guide/',
    edit('sitemap.xml', 'https://example.com/guide/', 'http://localhost:8080/guide/'),
  ],
  ['noindex-blocked /thanks/', addLine('Disallow: /thanks/$')],
  ['asset-blocked /css/site.css?v=1&theme=dark', addLine('Disallow: /*&theme=')],
  ['asset-blocked /js/site.js', addLine('Disallow: /js/')],
  ['asset-blocked /img/wide,2.svg', addLine('Disallow: /img/wide')],
  ['asset-blocked /media/chart.svg', addLine('Disallow: /media/')],
];
for (const [fault, plant] of FAULTS) {
  test(`finds ${fault}`, async () => {
    const result = await audit(plant);
    assert.deepEqual(errorsOf(result), [fault]);
    assert.equal(result.status, 1);
  });
}

test('a staging file that blocks everything fails, with an annotation on its line', async () => {
  const { status, out } = await audit(edit('robots.txt', '/private/', '/'), '--format github');
  assert.equal(status, 1);
  assert.match(out, /^::error file=site\/robots.txt,line=2,title=home-blocked::/m);
});

test('a meta tag counts only for its crawler', async () => {
  assert.deepEqual(errorsOf(await audit(() => {}, '--agent bingbot --format json')), [
    'noindex-blocked /private/',
  ]);
});

test('follows a sitemap index, and lists the sitemaps that it did not read', async () => {
  const result = await audit((at) => {
    writeFileSync(
      at('sitemap.xml'),
      sitemapIndex(['https://example.com/a.xml', 'https://cdn.invalid/b.xml']),
    );
    writeFileSync(at('a.xml'), sitemap(['https://example.com/private/']));
  });
  assert.deepEqual(errorsOf(result), ['sitemap-url-blocked https://example.com/private/']);
  assert.match(result.out, /cdn.invalid\/b.xml is not among/);
});

test('follows no link out of the folder, nor round a loop', async () => {
  const outside = scratch({ 'index.html': '<script src="/private/a.js"></script>' });
  const { status, out, err } = await audit((at) => {
    symlinkSync(outside, at('outside'));
    symlinkSync(join(outside, 'index.html'), at('outside.html'));
    symlinkSync(at(''), at('about/loop'));
  });
  assert.deepEqual([status, JSON.parse(out).pages], [0, 5]);
  assert.match(err, /outside is a link that leads out/);
});

test('a truncated sitemap is one finding, and a folder with no page cannot be checked', async () => {
  const truncated = await audit(edit('sitemap.xml', '</urlset>', ''));
  assert.equal(truncated.status, 1);
  assert.equal(JSON.parse(truncated.out).pages, 5);
  assert.deepEqual(errorsOf(truncated), ['sitemap-unreadable']);
  const empty = await robotlens(scratch(), 'audit .');
  assert.equal(empty.status, 2);
  assert.match(empty.err, /no HTML page/);
});
