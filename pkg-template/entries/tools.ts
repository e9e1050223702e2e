export { limits } from '../base/limits.js';
export { Status, statusNames } from '../base/status.js';
export type { Dialect, Position, Rule, Source, Verdict } from '../api/types.js';
export { init } from '../runtime/instance.js';
export { crawlers, identify, searchCrawlers } from '../tools/crawlers.js';
export { type Fixed, fix, fixWithAccount, format, minimize } from '../tools/author.js';
export {
  type Change,
  type ChangeGroup,
  type Diff,
  type DiffOptions,
  type DirectiveChange,
  type FlipGroup,
  diff,
} from '../tools/diff.js';
export { effectOf } from '../tools/effects.js';
export { lint } from '../tools/lint.js';
export { generate, presets } from '../tools/generate.js';
export { type Page, type PageDirectives, pageDirectives } from '../tools/page-directives.js';
export type * from '../tools/policy.js';
export { type ServerRulesOptions, serverRules } from '../tools/server-rules.js';
export { createSession } from '../tools/session.js';
export { binaryKind, textOf } from '../tools/text.js';
export type * from '../tools/types.js';
export { askMajorCrawlers } from '../tools/major.js';
export { hidesNoindex } from '../tools/noindex.js';
export { caveatOf, severityNames } from '../tools/words.js';
