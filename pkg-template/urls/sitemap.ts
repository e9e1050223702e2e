// Reads a sitemap or a sitemap index.
import { SaxesParser } from 'saxes';
import { Collector, quote } from './collector.js';
import type { UrlList } from './types.js';

const KINDS = [
  { root: 'urlset', entry: 'url', format: 'sitemap' },
  { root: 'sitemapindex', entry: 'sitemap', format: 'sitemap-index' },
] as const;
const [ROOT, ENTRY, FIELD] = [1, 2, 3];
const MAX_DEPTH = 100;
const HTML = /<(?:!doctype\s+html|html|head|body)[\s>]/i;

const isHtml = (text: string) => HTML.test(text.slice(0, 4096));

function notASitemap(text: string, root?: string): Error {
  const what = isHtml(text) ? 'an HTML page' : root ? `XML with the root ${quote(root)}` : 'malformed XML';
  return new Error(
    `The list is ${what}, not a sitemap. Give a sitemap (<urlset> or <sitemapindex>), a CSV file, or one URL a line.`,
  );
}

export function readSitemap(text: string): UrlList {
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
  parser.on('opentag', ({ name, local, uri }) => {
    if (++depth === ROOT) {
      kind = KINDS.find(({ root }) => root === local);
      if (!kind) throw notASitemap(xml, name);
      namespace = uri;
    } else if (depth > MAX_DEPTH) {
      parser.fail('elements are nested too deeply.');
    } else if (depth === ENTRY && (uri === namespace || local === kind!.entry)) {
      entry = { line: line(), name, isKnown: uri === namespace && local === kind!.entry, hasLoc: false };
    } else if (depth === FIELD && local === 'loc' && uri === namespace && entry?.isKnown) {
      // The namespace sets the page apart from its images and videos.
      entry.hasLoc = true;
      loc = { line: line(), text: '' };
    }
  });
  parser.on('closetag', () => {
    if (depth === FIELD && loc) {
      found.addField(loc.text.trim(), loc.line);
      loc = undefined;
    } else if (depth === ENTRY && entry) {
      const reason = entry.isKnown ? 'has no <loc>' : `not a <${kind!.entry}> in the sitemap's namespace`;
      if (!entry.hasLoc) found.skip(`<${entry.name}>`, entry.line, reason);
      entry = undefined;
    }
    depth--;
  });
  parser.on('error', ({ message }) => {
    if (!kind && isHtml(xml)) throw notASitemap(xml);
    const cause = quote(message.replace(/^\d+:\d+: |\.$/g, ''));
    // A bare & reads as an entity that runs to the end of the file.
    const isCut = hasEnded && !/<\/[\w:.-]*(?:urlset|sitemapindex)\s*>/.test(xml.slice(-4096));
    throw new Error(
      isCut
        ? `The sitemap is truncated: it ends at line ${line()} before its closing tag. Download or generate it again.`
        : `The sitemap is malformed XML at or before line ${line()}: ${cause}. Check its tags, and write each & as &amp;.`,
    );
  });
  parser.write(xml);
  hasEnded = true;
  parser.close();
  return found.finish(kind!.format);
}
