// Where a project's settings are. It loads nothing more, so that a run without settings starts as soon.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { SETTINGS_FILE } from '../base/settings-file.js';
import { about } from './errors.js';
import { readLocal } from './read.js';
import type { Settings } from './settings.js';

export const SETTINGS_NOTE = 'Using the settings in';

/** The settings file in a folder or above it, as far as the root of its repository. */
export function findSettings(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const file = join(folder, SETTINGS_FILE);
    if (existsSync(file)) return relative('.', file);
    if (folder === dirname(folder) || existsSync(join(folder, '.git'))) return undefined;
  }
}

/** Paths in the result lead from the working folder. */
export function readSettings(file: string): Promise<Settings> {
  return about(file, async () => {
    const [{ jsonIn }, { settingsIn }] = [await import('./json.js'), await import('./settings.js')];
    const settings = settingsIn(jsonIn(await readLocal(file)));
    for (const key of ['urls', 'expectations'] as const) {
      settings[key] &&= settings[key].map((path) => {
        const found = relative('.', resolve(dirname(file), path.replaceAll('\\', '/')));
        return found === '-' ? './-' : found;
      });
    }
    return settings;
  });
}
