// What can be measured only in a process of its own.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SIZE_BUDGETS, entrySize } from '../support/bundle.js';
import { filesPassingThrough, junkLines, millionFiles, millionOrigins } from '../support/memory.js';
import { pack, projectWith } from '../support/project.js';
import { duration, withinRow } from './race.js';

/** How a script gets each package's function, by its module system. */
const LOADERS = {
  cjs: { ours: `require('robotlens').parse`, peer: `require('robots-parser')` },
  mjs: { ours: `(await import('robotlens')).parse`, peer: `(await import('robots-parser')).default` },
};

/** In a project that has installed both, as a user's would. */
export function coldStartRows() {
  const project = projectWith(pack(), 'robots-parser@3.0.1');
  const [text, url] = [String.raw`'User-agent: *\nDisallow: /a'`, `'https://example.com/a'`];
  const calls = { ours: `(${text})`, peer: `('https://example.com/robots.txt', ${text})` };
  return Object.entries(LOADERS).map(([kind, loaders]) => {
    const best = { ours: Infinity, peer: Infinity };
    for (let round = 0; round < 25; round++) {
      for (const side of ['ours', 'peer']) {
        const script = join(project, `${side}.${kind}`);
        const work = `${loaders[side]}${calls[side]}.isAllowed(${url})`;
        writeFileSync(
          script,
          `const start = performance.now(); ${work}; const ms = performance.now() - start; console.log(ms)`,
        );
        best[side] = Math.min(best[side], Number(execFileSync(process.execPath, [script])));
      }
    }
    return withinRow(`Cold start, by \`${kind === 'cjs' ? 'require' : 'import'}\``, best, 3);
  });
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export function memoryRows() {
  const [dropped, passing, junk, origins] = [
    millionFiles(),
    filesPassingThrough(),
    junkLines(),
    millionOrigins(),
  ];
  const isFlat = ({ early, late }) => late <= early * 1.1;
  return [
    {
      name: 'Wasm memory over 1,000,000 files',
      ours: `${megabytes(dropped.early)} after 100,000, ${megabytes(dropped.late)} at the end`,
      target: 'flat',
      met: isFlat(dropped),
    },
    {
      name: 'Wasm memory, 1,000 files held while 800,000 pass through',
      ours: `${megabytes(passing.early)} after 200,000, ${megabytes(passing.late)} at the end`,
      result: `${duration(passing.questionMs)} a question`,
      target: '< 64 MB, and flat',
      met: passing.late < 64e6 && isFlat(passing),
    },
    {
      name: 'Memory of a client over 1,000,000 origins',
      ours: `${megabytes(origins.early)} after 100,000, ${megabytes(origins.late)} at the end`,
      target: 'flat',
      met: isFlat(origins),
    },
    {
      name: 'Wasm memory, `lint` on 8,000,000 junk lines',
      ours: megabytes(junk.bytes),
      target: '< 200 MB',
      met: junk.bytes < 200e6,
    },
  ];
}

export function sizeRows() {
  const rows = Object.entries(SIZE_BUDGETS).map(async ([entry, budget]) => {
    const size = await entrySize(entry);
    const ours = `${(size / 1000).toFixed(1)} KB`;
    return {
      name: `\`${entry}\`, minified and gzipped`,
      ours,
      target: `≤ ${budget / 1000} KB`,
      met: size <= budget,
    };
  });
  return Promise.all(rows);
}
