// The lists of addresses that crawlers' operators publish.
import { is_range } from '#logs';
import { checkStrings } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { guarded } from '../runtime/instance.js';

export function checkRanges(ranges: readonly string[]): string[] {
  const checked = checkStrings(ranges, 'list of ranges');
  // With none, every request would pass for an impostor's.
  if (checked.length === 0)
    throw new TypeError('It has no address range. Give the list that the operator publishes.');
  const wrong = checked.find((range) => !guarded(() => is_range(range)));
  if (wrong === undefined) return checked;
  throw new TypeError(`${describe(wrong)} is no IP address or range. Write one such as "192.0.2.0/24".`);
}

/** Reads `{ "prefixes": [{ "ipv4Prefix": … }] }`, as operators publish it, or one address or range a line. */
export function rangesIn(text: string): string[] {
  const content = text.trim();
  if (!content.startsWith('{'))
    return checkRanges(
      content
        .replace(/#.*/g, '')
        .split(/[\s,]+/)
        .filter(Boolean),
    );
  const { prefixes } = JSON.parse(content) as { prefixes?: Record<string, string>[] };
  if (!Array.isArray(prefixes))
    throw new TypeError('It has no "prefixes". Give the list that the operator publishes.');
  return checkRanges(
    prefixes.map((prefix) => prefix?.ipv4Prefix ?? prefix?.ipv6Prefix ?? JSON.stringify(prefix)),
  );
}
