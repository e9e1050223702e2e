// Projects outside the checkout that install the package as a user would.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../pkg-template/scripts/setup.js';

/** The environment of a user's shell, not of this npm script. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_TEST)/.test(name)),
);

export const exec = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A folder with these files, removed when the process ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'robotlens-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Packs what is built, and returns the tarball's path. */
export function pack() {
  const folder = scratch();
  return join(
    folder,
    exec(root, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder).trim(),
  );
}

export function projectWith(...packages) {
  const folder = scratch({ 'package.json': '{ "private": true }' });
  exec(folder, 'npm', 'install', '--prefer-offline', ...packages);
  return folder;
}
