// What the audit needs from a page. It is bundled apart, so that other subcommands never load the parser.
import { Parser } from 'htmlparser2';
import { parseSrcset } from 'srcset';

export type AssetKind = 'stylesheet' | 'script' | 'image';

export interface Html {
  base: string | undefined;
  canonical: string | undefined;
  meta: { name: string; content: string }[];
  /** As written. */
  assets: { kind: AssetKind; href: string }[];
}

const PRELOADS = new Map<string | undefined, AssetKind>([
  ['style', 'stylesheet'],
  ['script', 'script'],
  ['image', 'image'],
]);

export function readHtml(text: string): Html {
  const html: Html = { base: undefined, canonical: undefined, meta: [], assets: [] };
  const add = (kind: AssetKind | undefined, href: string | undefined) => {
    if (kind && href?.trim()) html.assets.push({ kind, href });
  };

  function readTag(tag: string, attributes: Record<string, string | undefined>): void {
    const { href, src, srcset, name, content } = attributes;
    if (tag === 'base') html.base ??= href;
    else if (tag === 'meta' && name && content) html.meta.push({ name, content });
    else if (tag === 'script') add('script', src);
    else if (tag === 'video') add('image', attributes.poster);
    else if (tag === 'image') add('image', href ?? attributes['xlink:href'] ?? src);
    else if (tag === 'img' || (tag === 'input' && attributes.type?.toLowerCase() === 'image'))
      add('image', src);
    else if (tag === 'link') {
      const relations = attributes.rel?.toLowerCase().split(/\s+/) ?? [];
      if (relations.includes('stylesheet')) add('stylesheet', href);
      if (relations.includes('modulepreload')) add('script', href);
      if (relations.includes('preload')) add(PRELOADS.get(attributes.as?.toLowerCase()), href);
      if (relations.includes('canonical')) html.canonical ??= href;
    }
    if (srcset && (tag === 'img' || tag === 'source'))
      for (const { url } of parseSrcset(srcset)) add('image', url);
  }

  // What is in a `<template>` is not part of the page.
  let templates = 0;
  new Parser({
    onopentag(tag, attributes) {
      if (tag === 'template') templates++;
      else if (templates === 0) readTag(tag, attributes);
    },
    onclosetag(tag) {
      if (tag === 'template') templates--;
    },
  }).end(text);
  return html;
}
