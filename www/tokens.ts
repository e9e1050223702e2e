import { type Token, createSession } from 'robotlens/tools';

/** What the engine makes of a text that is not in the editor. */
export function tokensOf(text: string): Token[] {
  const session = createSession({ text });
  const tokens = session.tokens();
  session.dispose();
  return tokens;
}
