// The benchmark's inputs, as plain data that can be sent to a browser.
import { corpusFile, corpusNames, rowsByFile } from '../support/data.js';
import { seeded } from '../support/random.js';

const ORIGIN = 'https://www.example.com';

const patternsOf = (text) =>
  [...text.matchAll(/^(?:dis)?allow:[ \t]*(\/[^\s#]*)/gim)].map(([, pattern]) => pattern);

/** Half real paths from other sites, half paths that match one of the file's rules or just miss it. */
export function urlsNear(text, realPaths, count, random) {
  const patterns = patternsOf(text);
  return Array.from({ length: count }, (_, i) => {
    if (i % 2 || patterns.length === 0) return ORIGIN + random.pick(realPaths);
    const path = random
      .pick(patterns)
      .replace(/\$$/, '')
      .replaceAll('*', () => random.pick(['', 'x', 'news/2024']));
    return ORIGIN + random.pick([path, `${path}page-${i}`, `${path}/${i}.html`, path.slice(0, -1)]);
  });
}

const wildShare = (patterns) => patterns.filter((pattern) => /\*./.test(pattern)).length / patterns.length;

/** Of the real files with one group and about 100 rules, the one nearest to the usual 17% of wildcards. */
function typicalFile(files) {
  const fits = (text) =>
    Math.abs(patternsOf(text).length - 100) <= 5 &&
    /^user-agent: *\*/im.test(text) &&
    text.match(/^user-agent/gim).length === 1;
  const distance = (text) => Math.abs(wildShare(patternsOf(text)) - 0.17);
  return files
    .map(String)
    .filter(fits)
    .toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Up to 500 KiB of real rules in one group: every third of the large files' rules, to mix their styles. */
function hugeFile(large) {
  const rules = new Set(large.flatMap(({ text }) => text.match(/^(?:dis)?allow:.*/gim) ?? []));
  const text = `User-agent: *\n${[...rules].filter((_, i) => i % 3 === 0).join('\n')}\n`;
  const kept = Buffer.from(text).subarray(0, 511_900).toString();
  return kept.slice(0, kept.lastIndexOf('\n') + 1);
}

/** Every other item. Speed is tuned on one half, and reported on the other. */
const half = (items, isTuning) => items.filter((_, i) => (i % 2 === 0) === isTuning);

export function loadInputs(isTuning = false) {
  const random = seeded(1);
  // A few files have links to several origins. The peer answers for only one, so each is a site of its own.
  const sites = half([...rowsByFile('real-urls.tsv')], isTuning).flatMap(([name, rows]) => {
    const [text, links] = [corpusFile(name).toString(), rows.map(([url]) => url)];
    const origins = new Set(links.map((url) => new URL(url).origin));
    return [...origins].map((origin) => ({
      text,
      origin,
      urls: links.filter((url) => new URL(url).origin === origin),
    }));
  });
  const realPaths = sites
    .flatMap(({ urls }) => urls.map((url) => new URL(url)))
    .map((url) => url.pathname + url.search);
  const files = corpusNames().map(corpusFile);
  const between = (least, most, count) =>
    files
      .filter(({ length }) => length >= least && length < most)
      .map(String)
      .map((text) => ({ text, origin: ORIGIN, urls: urlsNear(text, realPaths, count, random) }));
  const withUrls = (text) => ({ text, origin: ORIGIN, urls: urlsNear(text, realPaths, 50_000, random) });
  const large = between(20_000, 500_000, 200);
  return {
    sites,
    realPaths,
    corpus: files.map(String),
    small: half(between(0, 20_000, 1), isTuning),
    large,
    typing: withUrls(typicalFile(files)),
    huge: withUrls(hugeFile(large)),
    surveyed: Array.from({ length: 9 }, () => withUrls(String(random.pick(files)))),
  };
}
