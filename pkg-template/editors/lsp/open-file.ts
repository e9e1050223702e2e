// One document's session, project and diagnostics.
import { type Diagnostic, type Session, type Template, expandCrawlers } from 'robotlens/tools';
import type { TextDocumentContentChangeEvent } from 'vscode-languageserver';
import { count } from '../../base/numbers.js';
import { messageOf } from '../../project/errors.js';
import { lintSettingsOf } from '../../project/settings.js';
import { KeptFindings } from '../findings.js';
import { DEEP_LINT_DELAY, Mirror, notChecked } from '../mirror.js';
import { retried } from '../retry.js';
import { type Lines, editBetween } from './lines.js';
import { type Project, loadProject, noProject, withoutVerdict } from './project.js';
import { ENCODING_RULE, savedEncoding } from './saved.js';
import type { Files } from './types.js';
import { Watch } from './watch.js';

export interface Host {
  files: Files;
  workspaces: string[];
  /** The crawler that the user chose, if any. */
  crawler: string | undefined;
  isStopped: boolean;
  publish(file: OpenFile): void;
  /** The project or the crawler is another, so what the client holds is stale. */
  reloaded(file: OpenFile): void;
  complain(error: unknown): void;
}

export class OpenFile {
  project = noProject();
  mirror: Mirror;
  /** Set if a site generator will fill in parts of the text. */
  template: Template | null = null;
  diagnostics: Diagnostic[] = [];
  /** A finding about the saved bytes, which no edit of the text can mend or silence. */
  encoding: Diagnostic | undefined;
  /** Settles when the project has first been read. */
  readonly ready: Promise<void>;
  #isLoaded = false;
  #isClosed = false;
  #isDeep = false;
  #findings = new KeptFindings();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #watch: Watch | undefined;
  /** The file has a watch of its own, so that saving it does not read the lists again. */
  #savedWatch: Watch | undefined;

  constructor(
    readonly uri: string,
    public version: number,
    public lines: Lines,
    private readonly host: Host,
  ) {
    this.mirror = this.#mirrorFor(this.project);
    this.ready = this.#load();
  }

  /** The session, unless the text is more than it takes. */
  get session(): Session | undefined {
    return this.mirror.current;
  }

  /** The session, if its verdicts are those of the file that crawlers will get. */
  get judge(): Session | undefined {
    return this.template?.writesRules ? undefined : this.session;
  }

  change(version: number, changes: TextDocumentContentChangeEvent[]): void {
    for (const change of changes) {
      const before = this.lines.text;
      this.lines = this.lines.changed(change);
      this.#findings.follow([editBetween(before, this.lines.text)], before.length);
    }
    this.version = version;
    this.mirror.follow();
    this.#changed();
  }

  chooseCrawler(): void {
    this.mirror.configure({ agent: this.#crawlerOf(this.project) });
    this.host.reloaded(this);
  }

  /** Runs the deep rules now, if they have not seen this text. */
  prove(): void {
    if (!this.#isDeep) this.#lint(true);
  }

  stopWatching(): void {
    this.#watch?.stop();
    this.#savedWatch?.stop();
  }

  close(): void {
    this.#isClosed = true;
    this.stopWatching();
    clearTimeout(this.#timer);
    this.mirror.session.dispose();
  }

  #crawlerOf({ settings }: Project): string | undefined {
    return this.host.crawler ?? retried(() => expandCrawlers(settings.crawlers ?? []))[0];
  }

  #mirrorFor(project: Project): Mirror {
    const { urls, settings } = project;
    const options = {
      urls,
      agent: this.#crawlerOf(project),
      origin: settings.origin,
      lint: lintSettingsOf(settings),
    };
    return retried(() => new Mirror(() => this.lines.text, options));
  }

  async #load(): Promise<void> {
    const watch = (this.#watch = new Watch(this.host.files));
    try {
      const project = await loadProject(this.uri, this.host.workspaces, watch);
      if (!this.#isClosed) this.#use(project);
    } catch (error) {
      this.host.complain(error);
    }
    await this.#readSaved();
    if (this.#isClosed) return;
    this.#isLoaded = true;
    this.#changed();
    this.host.reloaded(this);
    if (!this.host.isStopped) watch.onChange(() => void this.#load());
  }

  async #readSaved(): Promise<void> {
    this.#savedWatch?.stop();
    const watch = (this.#savedWatch = new Watch(this.host.files));
    // Whatever keeps the linter from the saved file is said of the editor's text.
    this.encoding = await savedEncoding(this.uri, this.project.settings, watch).catch(() => undefined);
    if (this.#isClosed || this.host.isStopped) return;
    watch.onChange(async () => {
      const before = this.encoding?.message;
      await this.#readSaved();
      if (!this.#isClosed && this.encoding?.message !== before) this.#changed();
    });
  }

  #use(project: Project): void {
    this.mirror.session.dispose();
    try {
      this.mirror = this.#mirrorFor(project);
    } catch (error) {
      project.problems.push(`${messageOf(error)} No URL is counted.`);
      project.urls = [];
      this.mirror = this.#mirrorFor(project);
    }
    this.project = project;
    this.#findings = new KeptFindings();
    const { session } = this.mirror;
    const unchecked = retried(() => withoutVerdict(session));
    if (unchecked > 0)
      project.problems.push(
        `There is no verdict for ${count(unchecked, 'URL')}: invalid, or not on ${session.origin ?? 'a web site'}. The counts leave those out.`,
      );
  }

  #changed(): void {
    // Before the settings are known, a rule that they turn off would flash up.
    if (!this.#isLoaded) return;
    const { rendering } = this.project;
    const found = rendering === 'never' ? null : retried(() => this.session?.template());
    this.template = found && (rendering === 'always' || found.hasFrontMatter) ? found : null;
    this.mirror.isTemplate = this.template !== null;
    this.#lint(false);
    this.#timer = setTimeout(() => this.#lint(true), DEEP_LINT_DELAY);
  }

  #lint(deep: boolean): void {
    clearTimeout(this.#timer);
    this.#isDeep = deep;
    try {
      const lineAt = (offset: number) => this.lines.position(offset).line + 1;
      this.diagnostics = this.#findings.find(this.mirror, deep, lineAt);
      if (this.encoding && !this.diagnostics.some(({ code }) => code === ENCODING_RULE))
        this.diagnostics = [this.encoding, ...this.diagnostics];
    } catch (error) {
      this.diagnostics = [notChecked(`The file was not checked: ${messageOf(error)}`)];
    }
    this.host.publish(this);
  }
}
