export { robotsCompletionSource, robotsHover } from '../editors/codemirror/assist.js';
export { blockedUrls, type BlockedUrlsOptions } from '../editors/codemirror/blocked-urls.js';
export { fixDocument, formatDocument } from '../editors/codemirror/commands.js';
export { robotsHighlighting } from '../editors/codemirror/highlight.js';
export { robotsLanguage, robotsTxt } from '../editors/codemirror/language.js';
export { applyFix, robotsLintSource, robotsLinter } from '../editors/codemirror/lint.js';
export { robotsProblems } from '../editors/codemirror/problems.js';
export {
  configure,
  refresh,
  robotsSession,
  sessionOf,
  type RobotsTxtOptions,
} from '../editors/codemirror/session.js';
export type { UrlWeights } from '../editors/marks.js';
export type { Settings } from '../editors/mirror.js';
