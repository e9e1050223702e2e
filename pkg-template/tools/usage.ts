import type { Preferences } from '../api/types.js';
import { checkFields } from '../base/checks.js';
import { describe } from '../base/describe.js';

const USES = ['search', 'aiInput', 'aiTrain'] as const;

/** The `usage` field of a caller's policy. */
export function checkUsage(usage: Partial<Preferences>): Partial<Preferences> {
  checkFields(usage, 'field usage', USES);
  for (const use of USES) {
    if (typeof (usage[use] ?? false) !== 'boolean')
      throw new TypeError(`The field usage.${use} is ${describe(usage[use])}. Pass true, false or null.`);
  }
  return usage;
}
