// Installs the tools of tools.json once, in the cache. Each version of that list gets its own folder.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, run, say } from '../../../pkg-template/scripts/setup.js';
import { env } from '../../support/project.js';

const list = readFileSync(new URL('../tools.json', import.meta.url), 'utf8');
export const toolsFolder = join(
  cache,
  `hosts-${createHash('sha256').update(list).digest('hex').slice(0, 12)}`,
);

export function installTools() {
  const stamp = join(toolsFolder, 'installed');
  if (existsSync(stamp)) return;
  say(`installing the hosts into ${toolsFolder}. This takes a few minutes, once…`);
  mkdirSync(toolsFolder, { recursive: true });
  writeFileSync(join(toolsFolder, 'package.json'), `{ "private": true, "dependencies": ${list} }`);
  run('npm', ['install', '--no-audit', '--no-fund'], { cwd: toolsFolder, env });
  writeFileSync(stamp, '');
}
