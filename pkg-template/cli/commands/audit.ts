import { join } from 'node:path';
import { parse, robotsUrl } from 'robotlens';
import { lint } from 'robotlens/tools';
import {
  LINT_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  formatOf,
  lintSettings,
  readArguments,
  usageError,
} from '../arguments.js';
import { conflicts, sitemapGaps } from '../audit/conflicts.js';
import { readPage, readPages } from '../audit/pages.js';
import { ROBOTS_PATH, placementFindings } from '../audit/placement.js';
import { reachOf, reachTable } from '../audit/reach.js';
import { type Site, isPage, pathOf, readSite } from '../audit/site.js';
import { readSitemaps } from '../audit/sitemaps.js';
import { Exit, about } from '../exit.js';
import { soundAgents } from '../input/agents.js';
import { isAddress, readLocal } from '../input/read.js';
import { someNames } from '../output/crawler-names.js';
import { findingsOf, report } from '../output/findings.js';
import { errors } from '../output/streams.js';
import { count, printable } from '../output/text.js';

const OPTIONS = { ...LINT_OPTIONS, agent: VALUES, origin: VALUE, format: VALUE };
const DEFAULT_AGENTS = ['Googlebot'];

/** Stands in when the site does not say where it is served. No absolute URL matches it. */
const UNKNOWN_ORIGIN = 'https://site.invalid';

/** The origin of the first sitemap entry or `Sitemap` line, or else of the home page's canonical link. */
async function originOf(site: Site, addresses: string[]): Promise<string | undefined> {
  const isValid = (address = '') => isAddress(address) && URL.canParse(address);
  const home = site.get('/index.html');
  const address = addresses.find(isValid) ?? (home && (await readPage(home)).canonical);
  return isValid(address) ? new URL(address!).origin : undefined;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('audit', args, OPTIONS);
  const [format, settings] = [formatOf(values.format), lintSettings(values)];
  const asked = agentsOf(values.agent) ?? DEFAULT_AGENTS;
  const [folder] = positionals;
  if (folder === undefined || positionals.length > 1 || isAddress(folder))
    throw usageError('audit', "Name one folder, the site's build output.");

  const site = await about(folder, () => readSite(folder));
  if (![...site.keys()].some(isPage))
    throw new Error(`${folder}: It has no HTML page. Build the site, and name its output folder.`);
  const robotsFile = join(folder, ROBOTS_PATH);
  const bytes = site.has(ROBOTS_PATH)
    ? await about(robotsFile, () => readLocal(robotsFile))
    : new Uint8Array();
  const agents = await soundAgents(asked, bytes);
  if (agents.length === 0) return Exit.CouldNotCheck;
  const named = parse(bytes).sitemaps;
  const sitemaps = await readSitemaps(site, named);
  const listed = sitemaps.all();
  const known =
    values.origin === undefined
      ? await originOf(site, listed.concat(named))
      : new URL(robotsUrl(values.origin)).origin;
  const origin = known ?? UNKNOWN_ORIGIN;
  const robots = parse(bytes, { origin });
  const { pages, assets } = await readPages(site, origin, new Set(listed.map(pathOf)), robots, agents);

  const audited = { robots, robotsFile, origin, sitemaps, pages, assets };
  const faults = lint(bytes, settings).filter(({ severity }) => severity !== 'info');
  const findings = [
    ...placementFindings(site, folder),
    ...findingsOf(robotsFile, bytes, faults),
    ...sitemapGaps(audited),
    ...agents.flatMap((agent) => [...conflicts(audited, agent)]),
  ];
  const crawlers = reachOf(
    robots,
    pages.map(({ url }) => origin + url),
  );
  const fields = {
    origin: known ?? null,
    agents,
    pages: pages.length,
    assets: assets.size,
    sitemapUrls: listed.length,
    crawlers,
  };
  const read = `${count(pages.length, 'page')}, ${count(assets.size, 'asset')} and ${count(listed.length, 'sitemap URL')}`;
  const unused = errors.length > 0 ? `; ${count(errors.length, 'input')} not used` : '';
  const scope = printable(`${read}${known ? ` of ${known}` : ''}, for ${someNames(agents)}${unused}`);
  return report(findings, {
    format,
    strict: values.strict,
    scope,
    details: { text: reachTable(crawlers), fields },
  });
}
