// What each lint rule and audit finding is about, from the manual.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './setup.js';

/** Each rule has a heading that is its id, and the paragraphs before its first example say what it finds. */
export function ruleDocs() {
  const sections = ['lint-rules.md', 'audit.md'].flatMap((page) => [
    ...readFileSync(join(root, 'docs', page), 'utf8').matchAll(/^### ([a-z\d-]+)\r?\n([^]*?)(?=^#|^```)/gm),
  ]);
  const prose = (text) =>
    text
      .replace(/^\s*\*[^*]+\*|Reported:\s*$/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  return Object.fromEntries(sections.map(([, id, text]) => [id, prose(text)]));
}
