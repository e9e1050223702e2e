// Whether crawlers may fetch what open pages load.
import { crawlers } from 'robotlens/tools';
import { messageOf } from '../project/errors.js';
import type { Words } from './causes.js';
import { type Asset, readCss } from './css.js';
import { type Scene, keptFrom } from './scene.js';
import { type Page, resolve } from './site.js';

const MAX_STYLESHEET_BYTES = 16 << 20;
/** A stranger's server can invent stylesheets without end. */
const MAX_FETCHED_STYLESHEETS = 200;

/** The crawlers that fetch the picture for a link's preview, and may obey. */
const SOCIAL = crawlers
  .filter(({ purpose, obeys, docs }) => purpose === 'social' && obeys !== 'no' && docs)
  .map(({ name }) => name);

export class AssetCheck {
  readonly #scene: Scene;
  readonly #note: (text: string) => void;
  /** The paths that have been judged, for each set of crawlers that may fetch some page. */
  readonly #judged = new Map<string, Set<string>>();
  readonly #stylesheets = new Map<string, Asset[]>();

  constructor(scene: Scene, note: (text: string) => void) {
    this.#scene = scene;
    this.#note = note;
  }

  /** How many different ones were seen. */
  get count(): number {
    const sets = [...this.#judged.values()];
    let total = 0;
    for (const paths of sets)
      for (const path of paths) if (sets.find((set) => set.has(path)) === paths) total++;
    return total;
  }

  /** The path of an address on the site, unless it has been judged for these crawlers. */
  #newPath(href: string, base: string, agents: string[]): string | undefined {
    const { origin, site } = this.#scene;
    const key = agents.join();
    const judged = this.#judged.get(key) ?? new Set();
    this.#judged.set(key, judged);
    // Most pages load the same files, by their paths.
    if (judged.has(href)) return undefined;
    const url = resolve(href, base);
    if (!url || url.protocol === 'blob:' || (url.origin !== origin && url.origin !== site.runsOn))
      return undefined;
    const path = url.pathname + url.search;
    return judged.has(path) || href.startsWith('#') ? undefined : (judged.add(path), path);
  }

  /** `agents` are those that may fetch the page. */
  async check(page: Page, agents: string[]): Promise<void> {
    const { origin, causes } = this.#scene;
    const base = (page.html.base && resolve(page.html.base, origin + page.url)?.href) || origin + page.url;
    await this.#checkLoads(page.html.assets, base, page.url, agents);
    if (page.html.previews.length === 0) return;
    const kept = keptFrom(this.#scene, page.url, SOCIAL);
    const social = SOCIAL.filter((agent) => !kept.includes(agent));
    for (const href of page.html.previews) {
      const path = this.#newPath(href, base, social);
      const describe = ({ urls, oneOrMany }: Words) =>
        `the preview ${oneOrMany('image', 'images')} ${urls} (og:image or twitter:image), so a shared link to ${oneOrMany('', 'a page such as ')}${page.url} may show no picture. Allow the ${oneOrMany('image', 'images')}.`;
      for (const agent of path ? keptFrom(this.#scene, path, social) : [])
        causes.addBlocked('social-image-blocked', path!, agent, describe);
    }
  }

  async #checkLoads(assets: Asset[], base: string, loader: string, agents: string[]): Promise<void> {
    for (const { kind, href } of assets) {
      const path = this.#newPath(href, base, agents);
      if (path === undefined) continue;
      const kept = keptFrom(this.#scene, path, agents);
      const describe = ({ urls, oneOrMany }: Words) =>
        `the ${oneOrMany(kind, `${kind}s`)} ${urls}. ${oneOrMany('It', 'The first')} is loaded by ${loader}. Allow what open pages load.`;
      for (const agent of kept)
        this.#scene.causes.addBlocked('asset-blocked', path, agent, describe, { topic: kind });
      if (kind === 'stylesheet' && kept.length < agents.length)
        await this.#checkLoads(await this.#loadsOf(path), this.#scene.origin + path, path, agents);
    }
  }

  async #loadsOf(path: string): Promise<Asset[]> {
    const { site } = this.#scene;
    if (this.#stylesheets.has(path)) return this.#stylesheets.get(path)!;
    let loads: Asset[] = [];
    try {
      if (site.runsOn && this.#stylesheets.size >= MAX_FETCHED_STYLESHEETS)
        throw new Error('There are too many.');
      loads = readCss(new TextDecoder().decode(await site.read(path, MAX_STYLESHEET_BYTES)));
    } catch (error) {
      this.#note(`Not read: the stylesheet ${path}. ${messageOf(error)}`);
    }
    this.#stylesheets.set(path, loads);
    return loads;
  }
}
