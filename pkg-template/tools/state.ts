// Turns a caller's options into a session's state.
import { checkAgent, checkOptions, describe, originText, sourceData } from '../api/arguments.js';
import type { Source } from '../api/types.js';
import { type Tally, piecesOf } from '../runtime/url-list.js';
import { checkStrings } from './arguments.js';
import { Handle, type State } from './handle.js';
import type { LintOptions } from './types.js';

const SEVERITIES = ['error', 'warning', 'info', 'off'];

export function stateOf(
  source: Source,
  options: (LintOptions & { agent?: string | undefined }) | undefined,
  tally?: Tally,
): State {
  const { urls, origin, agent = '*', rules, knownDirectives = [] } = checkOptions(options);
  return {
    source: sourceData(source),
    pieces: urls === undefined ? [] : piecesOf(urls, tally),
    agent: checkAgent(agent),
    origin: originText(origin),
    rules: Object.entries(checkOptions(rules)).map(([code, severity = 'off']) => {
      if (SEVERITIES.includes(severity)) return [code, SEVERITIES.indexOf(severity)];
      throw new TypeError(
        `The severity of ${code} is ${describe(severity)}. Pass one of ${SEVERITIES.join(', ')}.`,
      );
    }),
    knownDirectives: checkStrings(knownDirectives, 'list of known directives'),
  };
}

/** Opens a session for the length of one call. */
export function withHandle<T>(
  source: Source,
  options: LintOptions | undefined,
  work: (handle: Handle) => T,
): T {
  const handle = new Handle(stateOf(source, options));
  handle.open();
  try {
    return work(handle);
  } finally {
    handle.close();
  }
}
