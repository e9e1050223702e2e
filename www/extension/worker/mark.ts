import { Status } from 'robotlens';
import type { Marks } from '../messages.js';
import { loadRobots } from './site.js';
import { readTab, showMarks } from './tab.js';

export async function mark(tabId: number, agent: string | null): Promise<Marks | null> {
  const { url, links, target } = await readTab(tabId);
  if (!agent) {
    await showMarks(target, null, []);
    return null;
  }
  // Fetched again, because the browser stops an idle background script.
  const { robots, hasVerdicts } = await loadRobots(url);
  if (!hasVerdicts) throw Error('robots.txt could not be read this time.');
  const webLinks = links.filter((link) => /^https?:/.test(link));
  const statuses = robots.checkAll(webLinks, agent);
  const having = (status: Status) => webLinks.filter((_, i) => statuses[i] === status);
  const blocked = having(Status.Blocked);
  await showMarks(target, agent, blocked);
  return {
    blocked: blocked.length,
    allowed: having(Status.Allowed).length,
    elsewhere: having(Status.OtherOrigin).length,
  };
}
