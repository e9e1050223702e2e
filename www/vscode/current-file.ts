// The robots.txt that was last in front, and the server's report on it.
import type { Report } from 'robotlens/lsp';
import {
  Disposable,
  EventEmitter,
  Range,
  type TextDocument,
  type Uri,
  commands,
  window,
  workspace,
} from 'vscode';
import { messageOf } from '../words.js';
import { type Client, LANGUAGE, isFromGit } from './client.js';

/** Keys that come faster than this share one report. */
const REPORT_DELAY = 100;

const isRobots = ({ languageId, isClosed, uri }: TextDocument) =>
  languageId === LANGUAGE && !isClosed && !isFromGit(uri);

/** `line` counts from 1. */
export async function goToLine(uri: Uri, line: number): Promise<void> {
  const shown = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  const selection = new Range(line - 1, 0, line - 1, 0);
  await window.showTextDocument(uri, { selection, viewColumn: shown?.viewColumn });
}

export class CurrentFile {
  uri: Uri | undefined;
  report: Report | null = null;
  /** Why there is no report. */
  failure: string | undefined;
  readonly #changed = new EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #listeners: Disposable;
  #document: TextDocument | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly client: Client) {
    this.#listeners = Disposable.from(
      this.#changed,
      window.onDidChangeActiveTextEditor(() => this.#follow()),
      // A change of language closes a document and opens it again.
      workspace.onDidOpenTextDocument(() => this.#follow()),
      workspace.onDidCloseTextDocument(() => this.#follow()),
      client.onNotification('robotlens/changed', ({ uri }: { uri: string }) => {
        if (uri === this.uri?.toString()) this.#askSoon();
      }),
    );
    this.#follow();
  }

  get isActive(): boolean {
    return this.#document !== undefined && this.#document === window.activeTextEditor?.document;
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listeners.dispose();
  }

  #follow(): void {
    const visible = window.visibleTextEditors.map(({ document }) => document);
    const candidates = [window.activeTextEditor?.document, this.#document, ...visible];
    const document = candidates.find((one) => one && isRobots(one));
    if (document === this.#document) return;
    [this.#document, this.uri, this.report, this.failure] = [document, document?.uri, null, undefined];
    void commands.executeCommand('setContext', 'robotlens.hasFile', document !== undefined);
    this.#askSoon();
    this.#changed.fire();
  }

  #askSoon(): void {
    this.#timer ??= setTimeout(() => void this.#ask(), REPORT_DELAY);
  }

  async #ask(): Promise<void> {
    this.#timer = undefined;
    const { uri } = this;
    if (!uri) return;
    const answer = await this.client.report(uri).then(
      (report) => ({ report, failure: undefined }),
      (error) => ({ report: null, failure: `The URLs were not checked: ${messageOf(error)}` }),
    );
    if (uri !== this.uri) return;
    ({ report: this.report, failure: this.failure } = answer);
    this.#changed.fire();
  }
}
