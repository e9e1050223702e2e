// The command, as whole processes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crawlers } from 'robotlens/tools';
import { root } from '../../pkg-template/scripts/setup.js';
import { scratch } from '../support/project.js';
import { seeded } from '../support/random.js';
import { urlsNear } from './inputs.js';
import { duration, fasterRow, withinRow } from './race.js';

const COMMAND = join(root, 'pkg', 'command.cjs');
const MAX_MB = 400;

/** Prints what `check` prints for each URL. */
const PEER = String.raw`
const { readFileSync } = require('node:fs');
const robotsParser = require(${JSON.stringify(join(root, 'node_modules', 'robots-parser'))});
const [file, list, origin] = process.argv.slice(2);
const text = readFileSync(file, 'utf8');
const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/#.*/, '').trim());
const robots = robotsParser(origin + '/robots.txt', text);
const rows = readFileSync(list, 'utf8').split('\n').map((url) => {
  const line = robots.getMatchingLineNumber(url, 'Googlebot');
  // The line gives the verdict, which spares a second match in isAllowed.
  const verdict = line > 0 && /^d/i.test(lines[line - 1]) ? 'blocked' : 'allowed';
  const reason = line > 0 ? 'line ' + line + ': ' + lines[line - 1] : 'no rule applies';
  return verdict + '  Googlebot  ' + url + '  (' + reason + ')';
});
console.log(rows.join('\n'));
`;

const PEAK = `process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));`;

/** The milliseconds of one process, whose output goes to the file `out`. */
function timed(folder, args) {
  const out = openSync(join(folder, 'out'), 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    stdio: ['ignore', out, 'pipe'],
  });
  const elapsed = performance.now() - start;
  closeSync(out);
  assert.ok(status === 0 || status === 1, String(stderr));
  return elapsed;
}

const best = (rounds, folder, args) => Math.min(...Array.from({ length: rounds }, () => timed(folder, args)));

function raceProcesses(rounds, folder, ours, peer) {
  const times = { ours: Infinity, peer: Infinity };
  for (let i = 0; i < rounds; i++) {
    times.peer = Math.min(times.peer, timed(folder, peer));
    times.ours = Math.min(times.ours, timed(folder, ours));
  }
  return times;
}

const sitemapOf = (urls) =>
  `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls
    .map(
      (url) =>
        `<url><loc>${url.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</loc><lastmod>2024-01-01</lastmod></url>\n`,
    )
    .join('')}</urlset>`;

/** Pages of about 10 KB, each with shared assets and an image of its own. */
function siteOf(count, text, origin) {
  const paths = Array.from({ length: count }, (_, i) => `/posts/${i % 100}/${i}/`);
  const body =
    '<p class="text">Some words, and <a href="/posts/">a link</a> to more of the same words.</p>\n'.repeat(
      110,
    );
  const page = `<!doctype html><title>Post</title><meta name="robots" content="index"><link rel="stylesheet" href="/site.css"><script src="/site.js"></script><img src="cover.jpg">${body}`;
  const pages = Object.fromEntries(paths.map((path) => [`${path}index.html`, page]));
  return scratch({
    ...pages,
    'robots.txt': text,
    'sitemap.xml': sitemapOf(paths.map((path) => origin + path)),
  });
}

function peakRow(name, folder) {
  const megabytes = Math.round((Number(readFileSync(join(folder, 'peak'))) * 1024) / 1e6);
  return {
    name: `${name}, peak memory`,
    ours: `${megabytes} MB`,
    target: `< ${MAX_MB} MB`,
    met: megabytes < MAX_MB,
  };
}

/** Each crawler has a group of its own, and every URL flips for each. */
export function diffRow() {
  const folder = scratch({
    old: 'User-agent: *\nAllow: /',
    new: Array.from({ length: 20 }, (_, i) => `User-agent: bot${i}\nDisallow: /\n`).join(''),
    list: Array.from({ length: 200_000 }, (_, i) => `/posts/${i}`).join('\n'),
    'peak.cjs': PEAK,
  });
  timed(folder, ['-r', './peak.cjs', COMMAND, 'diff', 'old', 'new', '--urls', 'list']);
  assert.match(String(readFileSync(join(folder, 'out')).subarray(-100)), /200,000 of 200,000/);
  return peakRow('`diff`, 200,000 URLs that flip for 20 crawlers', folder);
}

/** Asks only about `/`, for each known crawler, and prints how many are blocked. */
const CRAWLERS_PEER = String.raw`
const { readFileSync } = require('node:fs');
const robotsParser = require(${JSON.stringify(join(root, 'node_modules', 'robots-parser'))});
const agents = ${JSON.stringify(crawlers.map(({ name }) => name))};
const rows = process.argv.slice(2).map((file) => {
  const robots = robotsParser('https://example.com/robots.txt', readFileSync(file, 'utf8'));
  return file + ' ' + agents.filter((agent) => !robots.isAllowed('https://example.com/', agent)).length;
});
console.log(rows.join('\n'));
`;

export function crawlersRows(corpus) {
  const random = seeded(3);
  const texts = corpus.filter(
    (text) => /^user-agent:/im.test(text) && !/<(?:html|!doctype|\w+>)|\0/i.test(text),
  );
  const files = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`${i}.txt`, random.pick(texts)]));
  const [folder, names] = [scratch({ ...files, 'peer.cjs': CRAWLERS_PEER }), Object.keys(files)];
  return ['text', 'json'].map((format) => {
    const ours = [COMMAND, 'crawlers', '--format', format, ...names];
    const times = raceProcesses(5, folder, ours, ['peer.cjs', ...names]);
    assert.equal(readFileSync(join(folder, 'out'), 'latin1').match(/^file |"outcome":"file"/gm).length, 1000);
    return withinRow(`\`crawlers\`, 1,000 files, as ${format}`, times, 1);
  });
}

export function commandRows({ typing: { text, origin, urls }, realPaths, corpus }) {
  const folder = scratch({
    'robots.txt': text,
    'million.txt': urlsNear(text, realPaths, 1_000_000, seeded(2)).join('\n'),
    'sitemap.xml': sitemapOf(urls),
    'peer.cjs': PEER,
    'peak.cjs': PEAK,
  });
  const check = [COMMAND, 'check', 'robots.txt', '--agent', 'Googlebot'];
  const one = raceProcesses(25, folder, [...check, urls[0]], ['-e', '0']);
  const million = raceProcesses(
    2,
    folder,
    ['-r', './peak.cjs', ...check, '--urls', 'million.txt'],
    ['peer.cjs', 'robots.txt', 'million.txt', origin],
  );
  assert.equal(readFileSync(join(folder, 'out'), 'latin1').match(/^(allowed|blocked) /gm).length, 1_000_000);
  return [
    withinRow('`check`, one URL, against `node -e 0`', one, 2),
    fasterRow('`check`, 1,000,000 URLs', million, 1, 10),
    peakRow('`check`, 1,000,000 URLs', folder),
    diffRow(),
    ...crawlersRows(corpus),
    {
      name: '`check`, a sitemap of 50,000 URLs',
      ours: duration(best(5, folder, [...check, '--urls', 'sitemap.xml'])),
    },
    {
      name: '`audit`, 10,000 pages of 10 KB',
      ours: duration(best(2, siteOf(10_000, text, origin), [COMMAND, 'audit', '.'])),
    },
  ];
}
