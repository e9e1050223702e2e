import { type Crawler, caveatOf } from 'robotlens/tools';

export { messageOf } from './message.js';

export const number = new Intl.NumberFormat('en').format;
export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
export const urlCount = (count: number) => counted(count, 'URL');

/** By `Status`. */
export const STATUS_LABELS = ['Blocked', 'Allowed', 'Invalid', 'Other site'];

export const PURPOSES: Record<Crawler['purpose'], string> = {
  search: 'search',
  'ai-training': 'AI training',
  'ai-search': 'AI search',
  'ai-assistant': 'AI assistant',
  seo: 'SEO',
  social: 'link previews',
  ads: 'ads',
  archive: 'archive',
  scraper: 'scraper',
  other: '',
};

export const describeCrawler = ({ operator, products, purpose, obeys }: Crawler) =>
  [operator, products, PURPOSES[purpose], caveatOf({ obeys })].filter(Boolean).join(' · ');

/**
 * `name` is what the engine made of the name or header that was given. Having no name does not make a header a
 * browser's: it must also state an engine, and give no contact address.
 */
export function isBrowser(given: string, name: string): boolean {
  const header = /(Mozilla|Opera)\/[^"\s]*( [^"]*)?/.exec(given)?.[0] ?? '';
  return name === '*' && /Gecko|WebKit|MSIE|Trident|Presto/i.test(header) && !/:\/\/|www\.|@/.test(header);
}
