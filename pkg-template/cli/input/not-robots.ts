// A login page or an archive has no rules, so it allows everything. That must not pass for a clean result.
import { type Robots, parse } from 'robotlens';
import { note } from '../output/streams.js';

const HEAD_BYTES = 1 << 16;

const FOREIGN_LINES = new Set(['invalid-line', 'unknown-directive']);
/** Findings that only an attempt at a robots.txt gets. */
const FAULTY_RULES = new Set([
  'rule-outside-group',
  'misspelled-directive',
  'missing-colon',
  'invisible-character',
]);

// Listing the groups of a large file is slow, and most files have one for `*`.
const hasGroup = (robots: Robots) => robots.explain('/', '*').group !== null || robots.groups.length > 0;

/** Throws if the bytes are something else than a text robots.txt. A file that is to be rewritten must hold no HTML at all. */
export async function requireRobots(label: string, bytes: Uint8Array, willRewrite: boolean): Promise<void> {
  const head = bytes.subarray(0, HEAD_BYTES);
  const robots = parse(head);
  // Most files are plainly what they should be, and `check` starts sooner without the tools.
  const isPlain = !head.includes(0) && !['<', '{'].some((sign) => head.includes(sign.charCodeAt(0)));
  if (!willRewrite && (bytes.length === 0 || (isPlain && hasGroup(robots)))) return;

  const { binaryKind, lint } = await import('robotlens/tools');
  const kind = binaryKind(bytes);
  if (kind) throw new Error(`It is ${kind}, not a text robots.txt. Save it as plain text in UTF-8.`);
  const findings = lint(willRewrite ? bytes : head);
  const markup = findings.find(({ code }) => code === 'html-content');
  if (markup && (willRewrite || !robots.groups.some(({ line }) => line < markup.line)))
    throw new Error(markup.message);

  const whole = bytes.length > head.length ? parse(bytes) : robots;
  if (hasGroup(whole)) return;
  const isAttempt =
    whole.directives.some(({ data }) => data !== null) || findings.some(({ code }) => FAULTY_RULES.has(code));
  if (!isAttempt && findings.some(({ code }) => FOREIGN_LINES.has(code)))
    throw new Error('It is not a robots.txt file: none of its lines is a known directive.');
  const fault = findings.find(({ severity }) => severity === 'error');
  if (fault && !willRewrite)
    note(`${label} has no group of rules, so everything is allowed. Line ${fault.line}: ${fault.message}`);
}
