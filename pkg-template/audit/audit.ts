// The steps of an audit.
import { fileURLToPath } from 'node:url';
import { type Robots, Status, parse } from 'robotlens';
import { askMajorCrawlers, expandCrawlers } from 'robotlens/tools';
import { readUrls } from 'robotlens/urls';
import { checkOptions, checkString } from '../base/checks.js';
import { limits } from '../base/limits.js';
import { isPrivate } from '../base/private-host.js';
import { about, messageOf } from '../project/errors.js';
import { SETTINGS_NOTE, findSettings, readSettings } from '../project/find-settings.js';
import { summaryOf, withSource } from '../project/findings.js';
import { isAddress, readLocal } from '../project/read.js';
import { SETTING_KEYS, type Settings, checkSettings, overruled } from '../project/settings.js';
import { Causes } from './causes.js';
import { AssetCheck } from './check-assets.js';
import { checkExpectations } from './check-expectations.js';
import { PageCheck } from './check-pages.js';
import { checkSitemaps } from './check-sitemaps.js';
import { openFolder } from './folder.js';
import { openRunning } from './running.js';
import { keptFrom } from './scene.js';
import { graded, lintFindings, rulesOf } from './severities.js';
import { type Site, UNKNOWN_ORIGIN, commonest, pathOf, resolve, spread } from './site.js';
import { readSitemaps } from './sitemaps.js';
import type { AuditOptions, AuditResult, CrawlerReach } from './types.js';

const OPTIONS = [...SETTING_KEYS, 'config', 'headers', 'maxPages', 'signal', 'onProgress'] as const;
const DEFAULT_CRAWLERS = ['Googlebot'];

async function settingsOf(
  place: string,
  options: AuditOptions,
  note: (text: string) => void,
): Promise<Settings> {
  const given = checkSettings(Object.fromEntries(SETTING_KEYS.map((key) => [key, options[key]])));
  // A running site is the project's own only if it is on a local host.
  const start = !isAddress(place) ? place : URL.canParse(place) && isPrivate(new URL(place)) && '.';
  const file = options.config ?? (start && findSettings(start));
  if (file) note(`${SETTINGS_NOTE} ${file}.`);
  return overruled(file ? await readSettings(file) : {}, given);
}

const originOf = (addresses: readonly string[]) =>
  commonest(
    spread(addresses.filter(isAddress), 200).flatMap((address) => resolve(address)?.origin ?? []),
  )?.[0];

/** The site's origin is the one that it is given, or that its canonical links show, or else its sitemaps. */
async function locate(site: Site, given: string | undefined) {
  const named = parse(site.robots).sitemaps;
  const stated = originOf(given ? [given] : site.canonicals);
  let found = await readSitemaps(site, named, stated);
  const entries = () => found.sitemaps.flatMap(({ urls, children }) => urls.concat(children));
  const wasMoved = site.learn([...entries(), ...named]);
  if (wasMoved) found = await readSitemaps(site, named, stated);
  const listed = found.sitemaps.flatMap(({ urls }) => urls);
  const origin = stated ?? originOf(listed) ?? originOf(named) ?? site.runsOn;
  // Only now can a sitemap on another host be told from the site's own.
  const isMixed =
    !stated &&
    [...named, ...found.sitemaps.flatMap(({ children }) => children)].some(
      (address) => resolve(address)?.origin !== origin,
    );
  return { origin, ...(isMixed ? await readSitemaps(site, named, origin) : found) };
}

/** A development server names itself, as `localhost` or by its number. */
function isMeantToBeLocal(origin: URL, { runsOn }: Site, settings: Settings): boolean {
  const server = runsOn === undefined ? undefined : new URL(runsOn);
  return (
    isPrivate(origin) &&
    (settings.origin !== undefined || (!!server && isPrivate(server) && server.port === origin.port))
  );
}

function reachOf(robots: Robots, urls: string[]): CrawlerReach[] {
  const countAllowed = (agent: string) =>
    robots.checkAll(urls, agent).filter((status) => status === Status.Allowed).length;
  return askMajorCrawlers(countAllowed)
    .map(({ crawler: { name, purpose, obeys }, answer: allowed }) => ({
      name,
      purpose,
      obeys,
      allowed,
      blocked: urls.length - allowed,
    }))
    .toSorted((a, b) => b.purpose.localeCompare(a.purpose));
}

/**
 * Checks a site against its robots.txt: the folder that it was built into, or the address at which it runs.
 * Rejects only if nothing could be checked, or a setting is wrong.
 */
export async function audit(folderOrAddress: string | URL, given?: AuditOptions): Promise<AuditResult> {
  const options = checkOptions(given, OPTIONS);
  const text =
    folderOrAddress instanceof URL ? folderOrAddress.href : checkString(folderOrAddress, 'folder or address');
  const place = text.startsWith('file:') ? fileURLToPath(text) : text;
  const [notes, errors]: [string[], string[]] = [[], []];
  const note = (message: string) => void notes.push(message);
  const settings = await settingsOf(place, options, note);
  const site = await (isAddress(place)
    ? openRunning(place, options, note)
    : openFolder(place, settings, note));

  const located = await locate(site, settings.origin);
  const origin = located.origin ?? UNKNOWN_ORIGIN;
  const allowsLocal = isMeantToBeLocal(new URL(origin), site, settings);
  const robots = parse(site.robots, { origin });
  const agents = expandCrawlers(settings.crawlers ?? DEFAULT_CRAWLERS);
  const scene = { site, robots, origin, agents, causes: new Causes(robots, site.robotsFile) };

  const sitemapUrls = located.sitemaps.reduce((sum, sitemap) => sum + sitemap.urls.length, 0);
  // An entry is a slice that holds its whole sitemap in memory, so none is kept past this check.
  const listed = checkSitemaps(scene, located.sitemaps.splice(0), allowsLocal);
  const listedPaths = new Set(listed.map(pathOf));
  const [pages, assets] = [
    new PageCheck(scene, listedPaths, settings.closed === true),
    new AssetCheck(scene, note),
  ];
  const pageUrls = [];
  for await (const page of site.pages(listedPaths, (url) => keptFrom(scene, url, ['*']).length > 0)) {
    options.signal?.throwIfAborted();
    const admitted = pages.check(page);
    if (!settings.closed && !page.isStub) await assets.check(page, admitted);
    // Alone, a path with two slashes would pass for a host.
    pageUrls.push(page.url.startsWith('//') ? origin + page.url : page.url);
    options.onProgress?.(pageUrls.length);
  }
  const sitewide = pages.finish();

  const keepError = (error: unknown) => void errors.push(messageOf(error));
  for (const file of settings.expectations ?? []) await checkExpectations(scene, file).catch(keepError);
  let urls = pageUrls.concat(listed);
  for (const file of settings.urls ?? []) {
    const list = await about(file, async () => readUrls(await readLocal(file, limits.listBytes))).catch(
      keepError,
    );
    urls = urls.concat(list?.urls ?? []);
  }

  const rules = rulesOf(settings, allowsLocal);
  const found = [...located.problems, ...sitewide, ...scene.causes.problems()];
  const findings = [
    ...graded(site.problems(), site, rules),
    ...lintFindings(site, { ...settings, rules }, { urls: [...new Set(urls)], origin }, found),
    ...graded(found, site, rules),
  ];
  const result: AuditResult = {
    version: 1,
    findings,
    origin: located.origin ?? null,
    basePath: site.basePath,
    agents,
    agentsWithGroup: agents.filter((agent) => (robots.explain('/', agent).group ?? '*') !== '*'),
    pages: pageUrls.length,
    assets: assets.count,
    sitemapUrls,
    crawlers: reachOf(robots, pageUrls),
    summary: summaryOf(findings),
    notes,
    errors,
  };
  // It is to equal what the command prints, so a field with no value goes.
  const plain = JSON.parse(JSON.stringify(result)) as AuditResult;
  return { ...plain, findings: plain.findings.map((finding, i) => withSource(finding, findings[i]!.source)) };
}
