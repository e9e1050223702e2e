// Finds the programs that tests need and npm does not have.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, cache, say } from '../../../pkg-template/scripts/setup.js';
import { onPath } from '../../support/browser.js';

/**
 * Returns the path of `command`: the one on PATH, or else that version from conda-forge, which is installed
 * once into the cache. `name` is the conda-forge package, where it differs from the command.
 */
export function program(command, version, name = command) {
  const folder = join(cache, `${name}-${version}`);
  const path = onPath(command) ?? join(folder, 'bin', command);
  if (!existsSync(path) && onPath('micromamba')) {
    say(`installing ${name} ${version} into ${folder}, once…`);
    attempt('micromamba', ['create', '-qy', '-p', folder, '-c', 'conda-forge', `${name}=${version}`]);
  }
  if (existsSync(path)) return path;
  throw new Error(
    `This test needs \`${command}\`. Put ${name} ${version} or later on PATH, or micromamba, which installs it.`,
  );
}
