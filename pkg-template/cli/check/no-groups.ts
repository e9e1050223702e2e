// A file saved as rich text, HTML or UTF-16 allows everything, which must not pass for a clean result.
import type { Robots } from 'robotlens';
import type { RobotsFile } from '../input/robots-file.js';
import { note } from '../output/streams.js';

export async function noteNoGroups(robots: Robots, { label, bytes }: RobotsFile): Promise<void> {
  // Listing the groups of a large file is slow, and most files have one for `*`.
  if (robots.explain('/', '*').group !== null || robots.groups.length > 0) return;
  const { lint } = await import('robotlens/tools');
  const fault = lint(bytes).find(({ severity }) => severity === 'error');
  if (fault)
    note(
      `${label} has no group of rules, so everything is allowed. Is it plain text? Line ${fault.line}: ${fault.message}`,
    );
}
