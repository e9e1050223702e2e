// What can be measured only in a process of its own.
import { execFileSync } from 'node:child_process';
import { root } from '../../pkg-template/scripts/setup.js';
import { SIZE_BUDGETS, entrySize } from '../support/bundle.js';
import { filesPassingThrough, junkLines, millionFiles, millionOrigins } from '../support/memory.js';
import { duration } from './race.js';

function coldStart(firstVerdict) {
  const script = `const start = performance.now(); ${firstVerdict}; console.log(performance.now() - start)`;
  return Number(execFileSync(process.execPath, ['-e', script], { cwd: root }));
}

export function coldStartRows() {
  const [text, url] = [String.raw`'User-agent: *\nDisallow: /a'`, `'https://example.com/a'`];
  const best = (code) => duration(Math.min(...Array.from({ length: 15 }, () => coldStart(code))));
  const ours = best(`require('robotlens').parse(${text}).isAllowed(${url})`);
  const peer = best(`require('robots-parser')('https://example.com/robots.txt', ${text}).isAllowed(${url})`);
  return [{ name: 'Import to first verdict, cold', ours, peer }];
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
