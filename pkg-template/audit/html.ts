// What the audit needs from a page.
import { decodeHTMLAttribute } from 'entities/decode';
import { Parser, type Handler } from 'htmlparser2';
import { textOf } from 'robotlens/tools';
import { parseSrcset } from 'srcset';
import { type Asset, type AssetKind, readCss } from './css.js';

export const MAX_PAGE_BYTES = 128 << 20;

/** Addresses are as written. */
export interface Html {
  base?: string | undefined;
  canonical?: string | undefined;
  /** It only sends the visitor on. */
  redirects: boolean;
  meta: { name: string; content: string }[];
  assets: Asset[];
  /** The pictures for link previews. */
  previews: string[];
  links: string[];
}

const PRELOADS = new Map<string | undefined, AssetKind>([
  ['style', 'stylesheet'],
  ['script', 'script'],
  ['image', 'image'],
  ['font', 'font'],
]);
const PREVIEW = /^(?:og:image(?::url|:secure_url)?|twitter:image(?::src)?)$/i;
const ICON = /^(?:icon|apple-touch-icon(?:-precomposed)?|mask-icon)$/;

type Attributes = Record<string, string | undefined>;

const decoded = (value: string) => (value.includes('&') ? decodeHTMLAttribute(value) : value);

/** Many pages in a row have the same inline styles. */
let lastStyle: [css: string, assets: Asset[]] = ['', []];

export function readHtml(bytes: Uint8Array): Html {
  const html: Html = { redirects: false, meta: [], assets: [], previews: [], links: [] };
  const add = (kind: AssetKind | undefined, href: string | undefined) => {
    if (kind && href?.trim()) html.assets.push({ kind, href: decoded(href) });
  };
  const depths = { template: 0, noscript: 0 };
  let style: string | undefined;

  function readMeta({ name, property = name ?? '', content, 'http-equiv': header }: Attributes): void {
    if (!content) return;
    if (name) html.meta.push({ name, content: decoded(content) });
    if (PREVIEW.test(property)) html.previews.push(decoded(content));
    // A bare number reloads the page itself.
    if (header?.toLowerCase() === 'refresh' && depths.noscript === 0)
      html.redirects ||= /[;,]\s*\S/.test(content);
  }

  function readLink({ rel = '', href, as }: Attributes): void {
    for (const relation of rel.toLowerCase().split(/\s+/)) {
      if (relation === 'stylesheet') add('stylesheet', href);
      else if (relation === 'modulepreload') add('script', href);
      else if (relation === 'preload') add(PRELOADS.get(as?.toLowerCase()), href);
      else if (relation === 'canonical') html.canonical ??= href && decoded(href);
      else if (ICON.test(relation)) add('icon', href);
    }
  }

  function readTag(tag: string, attributes: Attributes): void {
    const { href, src, srcset } = attributes;
    if (tag === 'a' && href) html.links.push(decoded(href));
    else if (tag === 'base') html.base ??= href && decoded(href);
    else if (tag === 'meta') readMeta(attributes);
    else if (tag === 'link') readLink(attributes);
    else if (tag === 'style') style = '';
    else if (tag === 'script') add('script', src);
    else if (tag === 'video') add('image', attributes.poster);
    else if (tag === 'image') add('image', href ?? attributes['xlink:href'] ?? src);
    else if (tag === 'img' || (tag === 'input' && attributes.type?.toLowerCase() === 'image'))
      add('image', src);
    // This is how Next.js exports `redirect()` and `notFound()`.
    else if (tag === 'html') html.redirects ||= attributes.id === '__next_error__';
    if (srcset && (tag === 'img' || tag === 'source'))
      for (const { url } of parseSrcset(srcset)) add('image', url);
    if (attributes.style) for (const asset of readCss(decoded(attributes.style))) html.assets.push(asset);
  }

  const handler: Partial<Handler> = {
    onopentag(tag, attributes) {
      if (tag === 'template' || tag === 'noscript') depths[tag]++;
      // What is in a `<template>` is not part of the page.
      else if (depths.template === 0) readTag(tag, attributes);
    },
    ontext(text) {
      if (style !== undefined) style += text;
    },
    onclosetag(tag) {
      if (tag === 'template' || tag === 'noscript') depths[tag]--;
      if (style === undefined) return;
      if (lastStyle[0] !== style) lastStyle = [style, readCss(style)];
      for (const asset of lastStyle[1]) html.assets.push(asset);
      style = undefined;
    },
  };
  // `textOf` knows UTF-16, but refuses what is larger than any robots.txt.
  const text = bytes[0]! >= 0xfe ? textOf(bytes) : new TextDecoder().decode(bytes);
  // The parser skips text and scripts much faster when it need not look for entities.
  new Parser(handler, { decodeEntities: false }).end(text);
  return html;
}
