// The files of a built site.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Each file's path from the site's folder, such as `/blog/index.html`. */
export type Files = Set<string>;

const NOT_SERVED = new Set(['.git', 'node_modules']);

export function listFiles(folder: string, note: (text: string) => void): Files {
  const files: Files = new Set();
  const root = join(realpathSync(folder), sep);
  const linked = new Set<string>();

  /** Whether a link stays in the site. A folder is entered through one link at most, which bounds the walk. */
  function mayFollow(link: string, parent: string): boolean {
    const target = existsSync(link) ? join(realpathSync(link), sep) : '';
    if (!target.startsWith(root)) {
      note(`Not read: ${link} is a link that ${target ? `leads out of ${folder}` : 'leads nowhere'}.`);
      return false;
    }
    if (!statSync(link).isDirectory()) return true;
    const isNew = !linked.has(target) && !join(realpathSync(parent), sep).startsWith(target);
    linked.add(target);
    if (!isNew) note(`Not read: ${link} is a link to a folder that is already read.`);
    return isNew;
  }

  function walk(parent: string, path: string): void {
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      const file = join(parent, entry.name);
      if (NOT_SERVED.has(entry.name) || (entry.isSymbolicLink() && !mayFollow(file, parent))) continue;
      const kind = entry.isSymbolicLink() ? statSync(file) : entry;
      if (kind.isDirectory()) walk(file, `${path}${entry.name}/`);
      else if (kind.isFile()) files.add(path + entry.name);
    }
  }
  walk(folder, '/');
  return files;
}

export const isPage = (path: string) => /\.(html?|xhtml)$/i.test(path);
