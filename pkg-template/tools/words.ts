// The words that every interface shows people for the same thing.
import type { Crawler, Severity } from './types.js';

export const severityNames: Readonly<Record<Severity, string>> = {
  error: 'error',
  warning: 'warning',
  info: 'note',
};

const CAVEATS: Partial<Record<Crawler['obeys'], string>> = {
  no: 'ignores robots.txt',
  sometimes: 'may ignore robots.txt',
  control: 'a preference, not a crawler',
};

/** Why a crawler's verdict may not be what it does, in a few words. */
export const caveatOf = ({ obeys }: Pick<Crawler, 'obeys'>): string | null => CAVEATS[obeys] ?? null;
