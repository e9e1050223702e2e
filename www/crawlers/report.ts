// What the Crawlers view shows and exports. It is worked out in the worker, so it touches no DOM.
import { type Crawler, type CrawlerOverview, type Session, crawlers, lint } from 'robotlens/tools';
import { number } from '../words.js';

export interface Entry extends CrawlerOverview {
  known: Crawler | undefined;
}

export interface Section {
  /** `null` for the names that are not known crawlers. */
  purpose: Crawler['purpose'] | null;
  label: string;
  sentence: string;
  /** The major crawlers first. */
  entries: Entry[];
}

export interface Report {
  sections: Section[];
  checkedUrls: number;
  /** The URL that each entry's access and line are about, if they are not about the whole site. */
  url: string | undefined;
  /** Says so if the file is a web page or the like, and so not what the site's owner takes it for. */
  misfit: string | undefined;
}

/** Enough to tell a web page by. */
const HEAD_LENGTH = 1 << 16;
const KNOWN = new Map(crawlers.map((crawler) => [crawler.name, crawler]));

export const countOf = (entries: Entry[], access: Entry['access']) =>
  entries.filter((entry) => entry.access === access).length;

export const mayDisobey = ({ known }: Entry) => known?.obeys === 'no' || known?.obeys === 'sometimes';

/** The names that belong at the top of their section, and show even while it is closed. */
export const isMajor = ({ known, name }: Entry) => known?.major ?? name === '*';

export function reportOf(session: Session, url: string | undefined): Report {
  const overview = session.overview();
  const all = overview.crawlers.map((crawler): Entry => {
    const entry = { ...crawler, known: KNOWN.get(crawler.name) };
    if (url === undefined) return entry;
    const { allowed, rule } = session.explain(url, crawler.name);
    return { ...entry, access: allowed ? 'open' : 'blocked', lines: rule ? [rule.line] : [] };
  });
  const entriesOf = (purpose: Section['purpose']) =>
    all.filter((entry) => entry.purpose === purpose).toSorted((a, b) => +isMajor(b) - +isMajor(a));

  const sections = overview.purposes.map(({ purpose, label, sentence, total }): Section => {
    const entries = entriesOf(purpose);
    const forUrl = `Blocks this URL for ${countOf(entries, 'blocked')} of ${total} ${label}.`;
    return { purpose, label, entries, sentence: url === undefined ? sentence : forUrl };
  });
  const others = entriesOf(null);
  const named = others.length - 1;
  const sentence = named
    ? `Any other crawler, and ${number(named)} more name${named === 1 ? '' : 's'} in this file.`
    : 'Any other crawler.';
  sections.push({ purpose: null, label: 'other crawlers', sentence, entries: others });
  const misfit = lint(session.text.slice(0, HEAD_LENGTH)).find(
    ({ code }) => code === 'html-content',
  )?.message;
  return { sections, checkedUrls: overview.checkedUrls, url, misfit };
}
