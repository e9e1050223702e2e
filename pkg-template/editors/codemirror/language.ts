import { LanguageSupport, StreamLanguage, type Language } from '@codemirror/language';
import { completionByChoice, robotsCompletionSource, robotsHover } from './assist.js';
import { robotsHighlighting } from './highlight.js';
import { robotsLinter } from './lint.js';
import { robotsSession, type RobotsTxtOptions } from './session.js';

/** Names the language and its comments. It parses nothing: the session supplies the tokens. */
export const robotsLanguage: Language = StreamLanguage.define({
  name: 'robots.txt',
  token(stream) {
    stream.skipToEnd();
    return null;
  },
  languageData: { commentTokens: { line: '#' } },
});

/** Everything for editing a robots.txt. */
export function robotsTxt(options?: RobotsTxtOptions): LanguageSupport {
  return new LanguageSupport(robotsLanguage, [
    robotsSession(options),
    robotsHighlighting,
    robotsLinter,
    robotsHover,
    completionByChoice,
    robotsLanguage.data.of({ autocomplete: robotsCompletionSource }),
  ]);
}
