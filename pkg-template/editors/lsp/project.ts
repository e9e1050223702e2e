// The settings and URLs that belong to a file. What is broken costs one message, and nothing else.
import { type Session, Status } from 'robotlens/tools';
import { readUrls } from 'robotlens/urls';
import { limits } from '../../base/limits.js';
import { count } from '../../base/numbers.js';
import { SETTINGS_FILE } from '../../base/settings-file.js';
import { messageOf, withoutPasswords } from '../../project/errors.js';
import { jsonIn } from '../../project/json.js';
import { type Settings, settingsIn } from '../../project/settings.js';
import {
  type Rendering,
  findSitemaps,
  firstFound,
  foldersAbove,
  projectRoot,
  renderingOf,
  resolvePath,
  shortName,
} from './places.js';
import type { Watch } from './watch.js';

export interface Project {
  settings: Settings;
  urls: string[];
  /** The files that the URLs came from. */
  sources: URL[];
  rendering: Rendering;
  problems: string[];
}

export const noProject = (): Project => ({
  settings: {},
  urls: [],
  sources: [],
  rendering: 'always',
  problems: [],
});

export const hasVerdict = (status: number) => status === Status.Allowed || status === Status.Blocked;

/** How many of the URLs are invalid or on another site, whatever the rules say. */
export const withoutVerdict = (session: Session) =>
  session.verdicts().status.filter((status) => !hasVerdict(status)).length;

/** The file that an index means by an address. The site may be served under a base path, which no folder has. */
async function childOf(index: URL, address: string, watch: Watch): Promise<URL | undefined> {
  if (!URL.canParse(address, 'https://site/')) return undefined;
  const names = new URL(address, 'https://site/').pathname.split('/').filter(Boolean).slice(-8);
  for (let skipped = 0; skipped < names.length; skipped++) {
    const url = new URL(`./${names.slice(skipped).join('/')}`, index);
    if (url.href !== index.href && (await watch.stat(url))?.isFile) return url;
  }
  return undefined;
}

async function readLists(lists: URL[], project: Project, watch: Watch): Promise<void> {
  const [queue, urls] = [new Set(lists.map(({ href }) => href)), new Set<string>()];
  for (const href of queue) {
    const [file, name] = [new URL(href), shortName(new URL(href))];
    try {
      const list = readUrls(await watch.read(file, limits.listBytes));
      for (const url of list.urls) urls.add(withoutPasswords(url));
      project.sources.push(file);
      let absent = 0;
      for (const address of list.sitemaps) {
        const child = await childOf(file, address, watch);
        if (child) queue.add(child.href);
        else absent++;
      }
      if (absent > 0)
        project.problems.push(
          `${name} names ${count(absent, 'sitemap')} that the project does not hold. The counts leave those URLs out.`,
        );
      const [row] = list.skipped;
      if (row)
        project.problems.push(
          `${name}: The counts leave out ${count(list.skippedCount, 'row')} with no URL, such as line ${row.line} (${row.reason}).`,
        );
    } catch (error) {
      if (!(error as { isEmpty?: boolean }).isEmpty)
        project.problems.push(`${name}: ${messageOf(error)} Its URLs are not counted.`);
    }
  }
  project.urls = [...urls];
}

export async function loadProject(uri: string, workspaces: string[], watch: Watch): Promise<Project> {
  const project = noProject();
  // A file that was never saved is in no folder.
  if (!URL.canParse('.', uri)) return project;
  const file = new URL(uri);
  const folders = await foldersAbove(file, watch);
  const root = await projectRoot(folders, workspaces, watch);
  project.rendering = await renderingOf(file, root, watch);

  const [settingsFile] = await firstFound(folders, [SETTINGS_FILE], watch);
  try {
    if (settingsFile) project.settings = settingsIn(jsonIn(await watch.read(settingsFile)));
  } catch (error) {
    project.problems.push(
      `${shortName(settingsFile!)}: ${messageOf(error).replace(/\.?$/, '.')} Its settings are not used.`,
    );
  }
  const named = project.settings.urls?.map((path) => resolvePath(path, settingsFile!));
  await readLists(named ?? (await findSitemaps(file, root, watch)), project, watch);
  return project;
}
