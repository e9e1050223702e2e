// What can be measured only in a process of its own.
import { execFileSync } from 'node:child_process';
import { root } from '../../pkg-template/scripts/setup.js';
import { SIZE_BUDGETS, entrySize } from '../support/bundle.js';
import { millionFiles } from '../support/memory.js';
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

export function memoryRows() {
  const { early, late } = millionFiles();
  const ours = `${(early / 1e6).toFixed(1)} MB after 100,000, ${(late / 1e6).toFixed(1)} MB at the end`;
  return [{ name: 'Wasm memory over 1,000,000 files', ours, target: 'flat', met: late <= early * 1.1 }];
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
