// Keeps a session in step with an editor's text, which may hold more than a session accepts.
import { createSession } from 'robotlens/tools';
import type { Diagnostic, Edit, Fix, Ignorable, LintSettings, Session } from 'robotlens/tools';
import { retried } from './retry.js';

/** Milliseconds without a change before the cheap diagnostics are shown, and before the deep ones. */
export const LINT_DELAY = 80;
export const DEEP_LINT_DELAY = 600;

export const fixLabel = ({ title, effect }: Fix) => `${title} (${effect.text})`;

/** What the file is judged against. A field that is left out stays as it is; `undefined` resets it. */
export interface Settings {
  urls?: readonly string[] | undefined;
  /** A crawler's name or User-Agent header. Defaults to `'*'`. */
  agent?: string | undefined;
  /** Any URL of the site. Without it, a URL's host is not looked at. */
  origin?: string | undefined;
}

export interface EditorOptions extends Settings {
  lint?: LintSettings | undefined;
}

export function checkUrls(urls: Settings['urls']): void {
  if (urls !== undefined && !Array.isArray(urls))
    throw new TypeError(`The URLs are of type ${typeof urls}. Pass an array of strings.`);
}

/** Throws on a wrong setting now, before an editor can swallow the error or apply only some of them. */
export function checkSettings({ urls, agent, origin, lint }: EditorOptions): void {
  checkUrls(urls);
  retried(() => createSession({ text: '', agent, origin, lint }).dispose());
}

export const notChecked = (message: string): Diagnostic => ({
  code: 'not-checked',
  severity: 'error',
  message,
  line: 1,
  from: 0,
  to: 1,
  fixes: [],
});

export class Mirror {
  readonly session: Session;
  /** Why the session refused the editor's text. It then holds no text, so no position can be stale. */
  refusal: string | undefined;
  /** Whether a site generator will fill in the text's tags. */
  isTemplate = false;

  /** `read` gives the editor's whole text. */
  constructor(
    private readonly read: () => string,
    { urls, agent, origin, lint }: EditorOptions,
  ) {
    this.session = createSession({ text: '', urls, agent, origin, lint });
    this.follow();
  }

  /** Catches up with the editor. `edit` saves reading the whole text, when it is all that changed. */
  follow(edit?: Edit): void {
    try {
      // A call that fails leaves the session's text as it was, so the edit is never applied twice.
      if (edit && !this.refusal) retried(() => this.session.edit(edit.from, edit.to, edit.insert));
      else retried(() => this.session.setText(this.read()));
      this.refusal = undefined;
    } catch (error) {
      this.refusal = (error as Error).message;
      this.#empty();
    }
  }

  #empty(): void {
    try {
      this.session.setText('');
    } catch {
      // Restarting with the old text failed too. `refusal` keeps it out of sight until the next change.
    }
  }

  configure(changes: Settings): void {
    checkSettings(changes);
    if ('urls' in changes) this.session.setUrls(changes.urls ?? []);
    if ('origin' in changes) this.session.setOrigin(changes.origin);
    if ('agent' in changes) this.session.setAgent(changes.agent ?? '*');
  }

  /** The session, while its positions are the editor's. */
  get current(): Session | undefined {
    return this.refusal ? undefined : this.session;
  }

  /** The fix that writes an ignore comment, for a finding at its place in the editor's text. */
  ignoreFix(finding: Ignorable): Fix | null {
    return this.refusal ? null : retried(() => this.session.ignoreFix(finding));
  }

  diagnostics(deep: boolean): Diagnostic[] {
    if (!this.refusal) return retried(() => this.session.diagnostics({ deep, template: this.isTemplate }));
    return [notChecked(this.refusal)];
  }
}
