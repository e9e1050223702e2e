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

export function loadInputs() {
  const random = seeded(1);
  // A few files have links to several origins. The peer answers for only one, so each is a site of its own.
  const sites = [...rowsByFile('real-urls.tsv')].flatMap(([name, rows]) => {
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
  return { sites, realPaths, small: between(0, 20_000, 1), large: between(20_000, 500_000, 200) };
}
