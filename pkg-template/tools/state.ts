// Turns a caller's options into a session's state.
import type { Source } from '../api/types.js';
import { checkOneAgent } from '../base/agent.js';
import { checkRecord, checkStrings } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { sourceData } from '../base/source.js';
import { originText } from '../base/url.js';
import { type Tally, piecesOf } from '../runtime/url-list.js';
import { Handle, type State } from './handle.js';
import type { LintOptions } from './types.js';

export const LINT_SETTINGS = ['rules', 'knownDirectives'] as const;
export const LINT_OPTIONS = ['urls', 'origin', 'rules', 'knownDirectives'] as const;

const SEVERITIES = ['error', 'warning', 'info', 'off'];

export function stateOf(
  source: Source,
  options: LintOptions & { agent?: string | undefined },
  tally?: Tally,
): State {
  const { urls, origin, agent = '*', rules, knownDirectives = [] } = options;
  return {
    source: sourceData(source),
    pieces: urls === undefined ? [] : piecesOf(urls, tally),
    agent: checkOneAgent(agent),
    origin: originText(origin),
    lint: {
      rules: Object.entries(checkRecord(rules)).map(([code, severity = 'off']) => {
        if (SEVERITIES.includes(severity)) return { code, severity };
        throw new TypeError(
          `The severity of ${code} is ${describe(severity)}. Pass one of ${SEVERITIES.join(', ')}.`,
        );
      }),
      knownDirectives: checkStrings(knownDirectives, 'list of known directives'),
    },
  };
}

/** Opens a session for the length of one call. */
export function withHandle<T>(source: Source, options: LintOptions, work: (handle: Handle) => T): T {
  const handle = new Handle(stateOf(source, options));
  handle.open();
  try {
    return work(handle);
  } finally {
    handle.close();
  }
}
