// One model's session and markers.
import type { IDisposable, editor } from 'monaco-editor';
import type { Diagnostic, Edit, Session } from 'robotlens/tools';
import { KeptFindings, replacesAll } from '../findings.js';
import { DEEP_LINT_DELAY, LINT_DELAY, Mirror, type EditorOptions } from '../mirror.js';
import { rangeIn, type Model, type Monaco } from './api.js';

export interface RobotsTxtOptions extends EditorOptions {
  /** Called after a model's text, or the URLs, agent or origin, changed. */
  onChange?: ((session: Session, model: Model) => void) | undefined;
  /** Called soon after a change, and again with the deep diagnostics after a pause. */
  onDiagnostics?: ((diagnostics: Diagnostic[], model: Model) => void) | undefined;
}

const editOf = ({ rangeOffset, rangeLength, text }: editor.IModelContentChange): Edit => ({
  from: rangeOffset,
  to: rangeOffset + rangeLength,
  insert: text,
});

const OWNER = 'robotlens';
const SEVERITIES = { error: 'Error', warning: 'Warning', info: 'Info' } as const;

export class OpenFile {
  readonly #mirror: Mirror;
  readonly #listener: IDisposable;
  readonly #findings = new KeptFindings();
  #version: number;
  /** The text's length, as `#findings` last heard. */
  #length: number;
  #timers: ReturnType<typeof setTimeout>[] = [];
  /** What the markers show, until the next change. */
  #shown: Diagnostic[] | undefined;

  constructor(
    private readonly monaco: Monaco,
    private readonly model: Model,
    private readonly options: RobotsTxtOptions,
  ) {
    // Like the model's offsets, this value has the model's line endings and no byte order mark.
    this.#mirror = new Mirror(() => model.getValue(), options);
    this.#version = model.getVersionId();
    this.#length = model.getValueLength();
    this.#listener = model.onDidChangeContent((event) => {
      this.#moveFindings(event);
      this.#catchUp(this.#onlyEdit(event));
      this.changed();
    });
    this.#lintSoon();
  }

  /** Another listener of the model may ask before this one has heard of a change. */
  get mirror(): Mirror {
    this.#catchUp();
    return this.#mirror;
  }

  get diagnostics(): Diagnostic[] {
    const { mirror } = this;
    return this.#shown ?? mirror.diagnostics(false);
  }

  changed(): void {
    this.#lintSoon();
    this.options.onChange?.(this.mirror.session, this.model);
  }

  dispose(): void {
    this.#timers.forEach(clearTimeout);
    this.#listener.dispose();
    this.monaco.editor.setModelMarkers(this.model, OWNER, []);
    this.#mirror.session.dispose();
  }

  /** The event's edit, if it is all that the session lacks. */
  #onlyEdit({ changes, isFlush, isEolChange }: editor.IModelContentChangedEvent): Edit | undefined {
    if (changes.length !== 1 || isFlush || isEolChange || this.model.getVersionId() !== this.#version + 1)
      return;
    return editOf(changes[0]!);
  }

  #moveFindings({ changes }: editor.IModelContentChangedEvent): void {
    const edits = changes.map(editOf);
    this.#findings.follow(edits, this.#length);
    // Monaco would show the last document's markers on this one until the next round.
    if (edits.some((edit) => replacesAll(edit, this.#length)))
      this.monaco.editor.setModelMarkers(this.model, OWNER, []);
    this.#length = this.model.getValueLength();
  }

  #catchUp(edit?: Edit): void {
    if (this.#version === this.model.getVersionId()) return;
    this.#version = this.model.getVersionId();
    this.#shown = undefined;
    this.#mirror.follow(edit);
  }

  #lintSoon(): void {
    this.#shown = undefined;
    this.#timers.forEach(clearTimeout);
    this.#timers = [
      setTimeout(() => this.#lint(false), LINT_DELAY),
      setTimeout(() => this.#lint(true), DEEP_LINT_DELAY),
    ];
  }

  #lint(deep: boolean): void {
    const { monaco, model } = this;
    const lineAt = (offset: number) => model.getPositionAt(offset).lineNumber;
    const diagnostics = (this.#shown = this.#findings.find(this.mirror, deep, lineAt));
    const markers = diagnostics.map(({ from, to, code, message, severity }) => ({
      ...rangeIn(model, { from, to }),
      code,
      message,
      source: OWNER,
      severity: monaco.MarkerSeverity[SEVERITIES[severity]],
    }));
    monaco.editor.setModelMarkers(model, OWNER, markers);
    this.options.onDiagnostics?.(diagnostics, model);
  }
}
