// An editor decodes a Latin-1 or UTF-16 file before the server sees it, but crawlers get the bytes.
import { type Diagnostic, lint } from 'robotlens/tools';
import { type Settings, lintSettingsOf } from '../../project/settings.js';
import { retried } from '../retry.js';
import type { Watch } from './watch.js';

export const ENCODING_RULE = 'not-utf8';

/** What is wrong with the encoding of the saved file. It stands at the start, since the lines may have moved. */
export async function savedEncoding(
  uri: string,
  settings: Settings,
  watch: Watch,
): Promise<Diagnostic | undefined> {
  if (!URL.canParse('.', uri)) return undefined;
  const bytes = await watch.read(new URL(uri)).catch(() => undefined);
  if (!bytes || !new TextDecoder().decode(bytes).includes('\ufffd')) return undefined;
  const found = retried(() => lint(bytes, lintSettingsOf(settings))).find(
    ({ code }) => code === ENCODING_RULE,
  );
  if (!found) return undefined;
  const message = `Line ${found.line} of the saved file: ${found.message} Counts and verdicts hold only after that.`;
  return { ...found, message, line: 1, from: 0, to: 1, fixes: [] };
}
