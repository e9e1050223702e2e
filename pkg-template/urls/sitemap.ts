// Reads a sitemap, a sitemap index, or an RSS or Atom feed.
import { SaxesParser } from 'saxes';
import { Collector, quote } from './collector.js';
import type { UrlList } from './types.js';

/** `depth` is that of an entry. Crawlers take a feed for a sitemap of its entries. */
const KINDS = [
  { root: 'urlset', entry: 'url', field: 'loc', depth: 2, format: 'sitemap' },
  { root: 'sitemapindex', entry: 'sitemap', field: 'loc', depth: 2, format: 'sitemap-index' },
  { root: 'rss', entry: 'item', field: 'link', depth: 3, format: 'sitemap' },
  { root: 'feed', entry: 'entry', field: 'link', depth: 2, format: 'sitemap' },
] as const;
/** An ampersand that starts no entity, and the places where one may stand. */
const BARE_AMPERSAND = /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|&(?!#?\w+;)/gs;
const MAX_DEPTH = 100;
const HTML = /<(?:!doctype\s+html|html|head|body)[\s>]/i;

const isHtml = (text: string) => HTML.test(text.slice(0, 4096));

function notASitemap(text: string, root?: string): Error {
  const what = isHtml(text) ? 'an HTML page' : root ? `XML with the root ${quote(root)}` : 'malformed XML';
  return new Error(
    `The list is ${what}, not a sitemap. Give a sitemap (<urlset> or <sitemapindex>), an RSS or Atom feed, a CSV file, or one URL a line.`,
  );
}

function bareAmpersandLine(xml: string): number | undefined {
  for (const { 0: found, index } of xml.matchAll(BARE_AMPERSAND))
    if (found === '&') return xml.slice(0, index).split('\n').length;
  return undefined;
}

export function readSitemap(text: string, asWritten = false): UrlList {
  // Many sites print blank lines before the XML declaration, and crawlers bear with it.
  const xml = text.trimStart();
  const linesBefore = text.slice(0, text.length - xml.length).split('\n').length - 1;
  const parser = new SaxesParser({ xmlns: true });
  const line = () => parser.line + linesBefore;
  const found = new Collector();
  let kind: (typeof KINDS)[number] | undefined;
  let namespace = '';
  let depth = 0;
  let hasEnded = false;
  /** The open entry. */
  let entry: { line: number; name: string; isKnown: boolean; hasLoc: boolean } | undefined;
  /** The open `<loc>`. */
  let loc: { line: number; text: string } | undefined;

  const addText = (piece: string) => void (loc && (loc.text += piece));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, local, uri, attributes }) => {
    if (++depth === 1) {
      kind = KINDS.find(({ root }) => root === local);
      if (!kind) throw notASitemap(xml, name);
      namespace = uri;
    } else if (depth > MAX_DEPTH) {
      parser.fail('elements are nested too deeply.');
    } else if (
      depth === kind!.depth &&
      (local === kind!.entry || (uri === namespace && kind!.field === 'loc'))
    ) {
      // A feed has other things beside its entries, and a sitemap has not.
      entry = { line: line(), name, isKnown: uri === namespace && local === kind!.entry, hasLoc: false };
    } else if (depth === kind!.depth + 1 && local === kind!.field && uri === namespace && entry?.isKnown) {
      // The namespace sets the page apart from its images and videos.
      if ((attributes.rel?.value ?? 'alternate') !== 'alternate') return;
      entry.hasLoc = true;
      loc = { line: line(), text: attributes.href?.value ?? '' };
    }
  });
  parser.on('closetag', () => {
    if (depth === kind!.depth + 1 && loc) {
      if (asWritten) found.keep(loc.text.trim());
      else found.addField(loc.text.trim(), loc.line);
      loc = undefined;
    } else if (depth === kind!.depth && entry) {
      const reason = entry.isKnown
        ? `has no <${kind!.field}>`
        : `not a <${kind!.entry}> in the sitemap's namespace`;
      if (!entry.hasLoc) found.skip(`<${entry.name}>`, entry.line, reason);
      entry = undefined;
    }
    depth--;
  });
  parser.on('error', ({ message }) => {
    if (!kind && isHtml(xml)) throw notASitemap(xml);
    const cause = quote(message.replace(/^\d+:\d+: |\.$/g, ''));
    // The parser takes a bare & for an entity that runs on to the next semicolon, and complains only there.
    const bare = bareAmpersandLine(text.slice(0, text.length - xml.length + parser.position));
    if (bare)
      throw new Error(`The sitemap is malformed XML: line ${bare} has a bare &. Write each & as &amp;.`);
    throw new Error(
      hasEnded
        ? `The sitemap is truncated: it ends at line ${line()} before its closing tag. Download or generate it again.`
        : `The sitemap is malformed XML at or before line ${line()}: ${cause}. Check its tags.`,
    );
  });
  parser.write(xml);
  hasEnded = true;
  parser.close();
  return found.finish(kind!.format);
}
