// The settings of each file that a subcommand reads.
import { dirname } from 'node:path';
import { SETTINGS_NOTE, findSettings, readSettings } from '../../project/find-settings.js';
import { isAddress } from '../../project/read.js';
import type { Settings } from '../../project/settings.js';
import { note, notes } from '../output/streams.js';

interface Flags {
  config?: string | undefined;
  'no-config'?: boolean | undefined;
}

/** A site's file is not the project's, and has settings only by `--config`. */
export async function settingsFor(name: string, flags: Flags): Promise<Settings> {
  if (flags['no-config']) return {};
  const file = flags.config ?? (isAddress(name) ? undefined : findSettings(dirname(name)));
  if (file === undefined) return {};
  const [settings, message] = [await readSettings(file), `${SETTINGS_NOTE} ${file}.`];
  if (!notes.includes(message)) note(message);
  return settings;
}
