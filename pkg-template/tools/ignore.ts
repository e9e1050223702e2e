// `# robotlens-ignore ID` comments.
import * as wasm from '#tools';
import type { Source } from '../api/types.js';
import { checkString } from '../base/checks.js';
import type { Handle } from './handle.js';
import { checkRange } from './range.js';
import { withHandle } from './state.js';
import { textOf } from './text.js';
import type { Edit, Fix, Ignorable } from './types.js';

/** The rules that comments turn off. `line` is the line that is silenced, and `code` is in lower case. */
export function ignoredRules(source: Source): { line: number; code: string }[] {
  return withHandle(source, {}, (handle) => handle.ask(wasm.ignored_rules));
}

export function ignoreFixIn(handle: Handle, length: number, finding: Ignorable): Fix | null {
  const code = checkString(finding?.code, 'id of the rule');
  // An editor may show its host's own diagnostics, whose codes no comment can name.
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(code)) return null;
  checkRange(finding.from, finding.from, length);
  const edit = handle.ask<Edit | null>((slot, serial) => wasm.ignore_edit(slot, serial, code, finding.from));
  const effect = { changesVerdicts: false, text: 'changes nothing' };
  return edit && { title: `Ignore ${code} on this line`, safe: true, bulk: false, effect, edits: [edit] };
}

/** The fix that writes an ignore comment for a finding, or `null` if none can be written harmlessly. */
export function ignoreFix(source: Source, finding: Ignorable): Fix | null {
  return withHandle(source, {}, (handle) => ignoreFixIn(handle, textOf(source).length, finding));
}
