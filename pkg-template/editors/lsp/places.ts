// Where projects and their site generators keep things.
import { limits } from '../../base/limits.js';
import { SETTINGS_FILE } from '../../base/settings-file.js';
import type { Watch } from './watch.js';

const HUGO_CONFIGS = ['hugo.toml', 'hugo.yaml', 'hugo.yml', 'hugo.json', 'config.toml', 'config/_default'];
const JEKYLL_CONFIGS = ['_config.yml', '_config.yaml', '_config.toml'];
const ROOT_MARKS = [SETTINGS_FILE, '.git', 'package.json', ...HUGO_CONFIGS, ...JEKYLL_CONFIGS];
/** Their files are served as they are. */
const AS_IS_FOLDER = /\/(public|static|dist|build|out|_site|wwwroot)\/[^/]*\.txt$/i;
const OUTPUT_FOLDERS = [
  'dist',
  'dist/client',
  'out',
  '_site',
  'build',
  '.output/public',
  'public',
  '.next/server/app',
];
/** Next.js adds `.body`. */
const SITEMAP_NAMES = [
  'sitemap.xml',
  'sitemap-index.xml',
  'sitemap_index.xml',
  'sitemap.xml.gz',
  'sitemap.xml.body',
];

/** A path as a person writes it, from a folder or a file. */
export function resolvePath(path: string, base: URL): URL {
  const parts = path.replace(/^(?=[a-z]:[\\/])/i, '/').split(/[\\/]+/);
  return new URL(parts.map(encodeURIComponent).join('/'), base);
}

/** The last two names of a path, which tell `dist/sitemap.xml` from `public/sitemap.xml`. */
export function shortName(url: URL): string {
  const name = url.pathname.split('/').slice(-2).join('/');
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** The file's folder, and each above it as far as the root of its repository. */
export async function foldersAbove(file: URL, watch: Watch): Promise<URL[]> {
  const folders = [];
  for (
    let folder = new URL('.', file);
    folder.href !== folders.at(-1)?.href;
    folder = new URL('..', folder)
  ) {
    folders.push(folder);
    if (await watch.stat(new URL('.git', folder))) break;
  }
  return folders;
}

/** Those of the names that exist, in the first folder that has any. */
export async function firstFound(folders: URL[], names: string[], watch: Watch): Promise<URL[]> {
  for (const folder of folders) {
    if (!(await watch.stat(folder))) continue;
    const urls = names.map((name) => new URL(name, folder));
    const stats = await Promise.all(urls.map((url) => watch.stat(url)));
    if (stats.some(Boolean)) return urls.filter((_, i) => stats[i]);
  }
  return [];
}

/** The folder that the site is built from. In a monorepo, one further up would hold another site's output. */
export async function projectRoot(folders: URL[], workspaces: string[], watch: Watch): Promise<URL> {
  const plain = (uri: string) => decodeURI(uri.replace(/%3A/gi, ':').replace(/\/?$/, '/')).toLowerCase();
  const top = folders.findIndex((folder) => workspaces.some((uri) => plain(uri) === plain(folder.href)));
  const [mark] = await firstFound(top < 0 ? folders : folders.slice(0, top + 1), ROOT_MARKS, watch);
  return mark ? new URL('.', mark) : folders[Math.max(top, 0)]!;
}

/** Hugo and Jekyll keep the sitemap's template beside that of robots.txt, under the built file's name. */
async function isTemplate(sitemap: URL, watch: Watch): Promise<boolean> {
  const bytes = await watch.read(sitemap, limits.fileBytes).catch(() => new Uint8Array());
  return (
    sitemap.pathname.endsWith('.xml') && /^---|\{[{%]/.test(new TextDecoder().decode(bytes.subarray(0, 4096)))
  );
}

export async function findSitemaps(file: URL, root: URL, watch: Watch): Promise<URL[]> {
  const beside = [];
  for (const sitemap of await firstFound([new URL('.', file)], SITEMAP_NAMES, watch))
    if (AS_IS_FOLDER.test(file.pathname) || !(await isTemplate(sitemap, watch))) beside.push(sitemap);
  if (beside.length > 0) return beside;
  const outputs = OUTPUT_FOLDERS.map((name) => new URL(`${name}/`, root));
  return firstFound(outputs, SITEMAP_NAMES, watch);
}

/** When a file's tags are filled in. Jekyll copies a file that has no front matter. */
export type Rendering = 'always' | 'with-front-matter' | 'never';

export async function renderingOf(file: URL, root: URL, watch: Watch): Promise<Rendering> {
  if (AS_IS_FOLDER.test(file.pathname)) return 'never';
  const isJekyll =
    !file.pathname.includes('/_includes/') && (await firstFound([root], JEKYLL_CONFIGS, watch)).length > 0;
  return isJekyll ? 'with-front-matter' : 'always';
}
