// The search and AI crawlers that most sites care about, as the command, the page and the extension show them.
import { crawlers } from './crawlers.js';
import type { Crawler } from './types.js';

/** Asks one question for each major crawler, such as `(agent) => robots.explain(url, agent)`. */
export const askMajorCrawlers = <T>(ask: (agent: string) => T): { crawler: Crawler; answer: T }[] =>
  crawlers.filter(({ major }) => major).map((crawler) => ({ crawler, answer: ask(crawler.name) }));
