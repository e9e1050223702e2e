// Whether crawlers may fetch and index the pages.
import { askMajorCrawlers, pageDirectives } from 'robotlens/tools';
import { count, number } from '../base/numbers.js';
import { some } from '../base/some.js';
import type { Words } from './causes.js';
import { type Scene, keptFrom } from './scene.js';
import { type Page, type Problem, pathOf } from './site.js';

/** No rule is written for this path, so only one that closes the whole site blocks it. */
const UNHEARD_OF = '/some/new-page';

const SEARCH = askMajorCrawlers(String)
  .filter(({ crawler }) => crawler.purpose === 'search')
  .map(({ answer }) => answer);

export class PageCheck {
  readonly #scene: Scene;
  readonly #listed: Set<string>;
  readonly #isClosed: boolean;
  /** For each name of a `<meta>` tag, whether some crawler takes it for its own. Few do. */
  readonly #isAddressed = new Map<string, boolean>();
  /** For each crawler, how many pages it may not fetch, and the first of them. */
  readonly #blocked = new Map<string, { total: number; first: string[] }>();
  #total = 0;
  /** The first listed page with noindex in a tag, and in a header. The finding about all of them is shown there. */
  readonly #firstListed: Record<string, string> = {};

  constructor(scene: Scene, listed: Set<string>, isClosed: boolean) {
    this.#scene = scene;
    this.#listed = listed;
    this.#isClosed = isClosed;
  }

  #toldNoindex({ html, headers }: Page, agents: string[]): string[] {
    const meta = html.meta.filter(({ name }) => {
      if (!this.#isAddressed.has(name)) {
        const probe = { meta: [{ name, content: 'noindex' }] };
        this.#isAddressed.set(
          name,
          agents.some((agent) => pageDirectives(probe, agent).noindex),
        );
      }
      return this.#isAddressed.get(name);
    });
    if (meta.length + headers.length === 0) return [];
    return agents.filter((agent) => pageDirectives({ meta, headers }, agent).noindex);
  }

  /** Returns the crawlers that may fetch the page. */
  check(page: Page): string[] {
    const { agents, causes } = this.#scene;
    const kept = keptFrom(this.#scene, page.url, agents);
    const admitted = agents.filter((agent) => !kept.includes(agent));
    if (page.isStub) return admitted;
    if (this.#isClosed) {
      this.#checkClosed(page);
      return admitted;
    }
    this.#total++;
    for (const agent of kept) {
      const blocked = this.#blocked.get(agent) ?? { total: 0, first: [] };
      this.#blocked.set(agent, blocked);
      if (blocked.total++ < 3) blocked.first.push(page.url);
    }
    for (const agent of this.#toldNoindex(page, agents)) {
      const isInHeader = pageDirectives({ headers: page.headers }, agent).noindex;
      const place = isInHeader ? 'an X-Robots-Tag header' : 'a robots meta tag';
      if (kept.includes(agent)) {
        const describe = ({ urls, oneOrMany }: Words) =>
          `${urls}, so the noindex there is never seen, and the ${oneOrMany('URL', 'URLs')} may still be listed. Allow the ${oneOrMany('page', 'pages')}.`;
        causes.addBlocked('noindex-blocked', page.url, agent, describe);
      } else if (page.isHome) {
        const describe = ({ agents: names }: Words) =>
          `The home page tells ${names} noindex, in ${place}, so it drops out of search. Remove that, or declare the site closed.`;
        causes.add({ code: 'home-noindex', file: page.file }, page.url, agent, describe);
      } else if (this.#listed.has(pathOf(page.url))) {
        const describe = ({ urls, agents: names }: Words) =>
          `A sitemap lists ${urls}, where ${place} tells ${names} noindex. Remove the noindex, or list only pages that are to be indexed.`;
        const file = (this.#firstListed[place] ??= page.file);
        causes.add({ code: 'sitemap-url-noindex', file }, page.url, agent, describe);
      }
    }
    return admitted;
  }

  #checkClosed(page: Page): void {
    const { agents, causes, site } = this.#scene;
    const everyone = [...new Set([...agents, ...SEARCH])];
    const shutOut = [...keptFrom(this.#scene, page.url, everyone), ...this.#toldNoindex(page, everyone)];
    const describe = ({ urls, agents: names }: Words) =>
      `The site is declared closed, but ${names} may fetch and index ${urls}. Write "Disallow: /" for every crawler, or give every page noindex.`;
    for (const agent of everyone.filter((one) => !shutOut.includes(one)))
      causes.add({ code: 'site-open', file: site.robotsFile }, page.url, agent, describe);
  }

  /** What shows only once every page has been seen. */
  finish(): Problem[] {
    if (this.#isClosed) return [];
    const { agents, causes, site, robots, origin } = this.#scene;
    const home = `${site.basePath}/`;
    const shutOut = keptFrom(this.#scene, home, agents);
    for (const agent of shutOut)
      causes.addBlocked(
        'home-blocked',
        home,
        agent,
        () => 'the home page. Narrow the rule, or declare the site closed.',
      );

    const hidden = [...this.#blocked].filter(([agent, { total }]) => {
      const isClosedByDefault = keptFrom(this.#scene, site.basePath + UNHEARD_OF, [agent]).length > 0;
      return !shutOut.includes(agent) && total * 2 + Number(isClosedByDefault) > this.#total;
    });
    if (hidden.length === 0) return [];
    const [names, [agent, { total, first }]] = [hidden.map(([name]) => name), hidden[0]!];
    const { rule, ruleText } = robots.explain(origin + first[0], agent);
    const message = `The file keeps ${some(names)} from most of the site: ${number(total)} of ${count(this.#total, 'page')}, such as ${first[0]} by "${ruleText}". Narrow the rules, or declare the site closed.`;
    const affected = { url: first[0]!, urls: first, count: total, agent, agents: names };
    return [{ file: site.robotsFile, line: rule?.line, code: 'most-pages-blocked', message, ...affected }];
  }
}
