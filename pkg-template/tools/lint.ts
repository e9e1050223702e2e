import * as wasm from '#tools';
import type { Source } from '../api/types.js';
import { checkOptions } from '../base/checks.js';
import { withEffects } from './effects.js';
import { LINT_OPTIONS, withHandle } from './state.js';
import type { Diagnostic, LintOptions } from './types.js';

/** What is wrong with a file, in its order. Pass bytes if you have them, so that the encoding is checked too. */
export function lint(source: Source, options?: LintOptions): Diagnostic[] {
  return withHandle(source, checkOptions(options, LINT_OPTIONS), (handle) =>
    withEffects(
      handle.ask((slot, serial) => wasm.diagnostics(slot, serial, true, false)),
      handle.state.source,
    ),
  );
}
