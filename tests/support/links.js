// Follows the links of the manual, in the checkout or in an installed package.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

const prose = (path) => readFileSync(path, 'utf8').replace(/^ *(`{3,}).*?^ *\1/gms, '');

/** The anchors that GitHub and npm give a page's headings. */
const anchorsOf = (path) =>
  [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** Follows each relative link and image from the README and the changelog on. A folder stands for its files. */
export function followLinks(folder) {
  const reached = new Set(['README.md', 'CHANGELOG.md']);
  const broken = [];
  for (const page of reached) {
    if (!page.endsWith('.md')) continue;
    const text = prose(join(folder, page)).replace(/`[^`\n]*`/g, '');
    for (const [, link] of text.matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)) {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      const path = join(folder, target);
      if (!existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))) broken.push(`${page}: ${link}`);
      if (!existsSync(path)) continue;
      for (const name of statSync(path).isFile() ? [''] : filesIn(path)) reached.add(join(target, name));
    }
  }
  return { reached, broken };
}
