import * as wasm from '#tools';
import type { Verdict } from '../api/types.js';
import { checkOneAgent } from '../base/agent.js';
import { checkArray, checkOptions, checkString } from '../base/checks.js';
import { sourceData } from '../base/source.js';
import { originText, urlError, urlText } from '../base/url.js';
import { write } from '../runtime/input.js';
import { type Tally, piecesOf } from '../runtime/url-list.js';
import { type Columns, rowsOf } from './columns.js';
import { withEffects } from './effects.js';
import { Handle } from './handle.js';
import { ignoreFixIn } from './ignore.js';
import { overviewIn } from './overview.js';
import { checkRange } from './range.js';
import { LINT_SETTINGS, stateOf } from './state.js';
import type {
  Completion,
  Diagnostic,
  Hover,
  Ignorable,
  Range,
  Session,
  SessionOptions,
  Template,
  Token,
} from './types.js';

// Only to give memory back early. The module's budget holds without it.
const unreferenced =
  typeof FinalizationRegistry === 'function'
    ? new FinalizationRegistry<Handle>((handle) => handle.close())
    : undefined;

type RangeQuery = (slot: number, serial: number, from: number, to: number) => unknown;

type Ranges = Columns<'from' | 'to'>;

const rangesOf = ({ from, to }: Ranges): Range[] => rowsOf(from, (i) => ({ from: from[i]!, to: to[i]! }));

class LiveSession implements Session {
  readonly #handle: Handle;
  /** The list, in the parts that it came in. They are joined only when asked for. */
  #urls: (readonly string[])[];
  #tally: Tally = { urls: 0, bytes: 0 };

  constructor(options: SessionOptions) {
    const {
      text,
      urls = [],
      agent,
      origin,
      lint,
    } = checkOptions(options, ['text', 'urls', 'agent', 'origin', 'lint']);
    this.#urls = [checkArray(urls, 'URL list').slice()];
    const settings = { ...checkOptions(lint, LINT_SETTINGS), urls: this.urls, agent, origin };
    this.#handle = new Handle(stateOf(checkString(text, 'text'), settings, this.#tally));
    this.#handle.open();
    unreferenced?.register(this, this.#handle);
  }

  get text() {
    return this.#handle.state.source as string;
  }

  get urls() {
    if (this.#urls.length > 1) this.#urls = [this.#urls.flat()];
    return this.#urls[0]!;
  }

  get agent() {
    return this.#handle.state.agent;
  }

  get origin() {
    return this.#handle.state.origin || undefined;
  }

  setText(text: string): void {
    this.#handle.sendSource(sourceData(checkString(text, 'text')));
    this.#handle.state.source = text;
  }

  edit(from: number, to: number, insert: string): void {
    const { text } = this;
    checkRange(from, to, text.length);
    this.setText(text.slice(0, from) + checkString(insert, 'inserted text') + text.slice(to));
  }

  setUrls(urls: readonly string[]): void {
    this.#takeUrls(urls, true);
  }

  addUrls(urls: readonly string[]): void {
    this.#takeUrls(urls, false);
  }

  #takeUrls(urls: readonly string[], replace: boolean): void {
    const tally = replace ? { urls: 0, bytes: 0 } : { ...this.#tally };
    const copy = checkArray(urls, 'URL list').slice();
    const pieces = piecesOf(copy, tally);
    if (replace) this.#handle.ask(wasm.clear_urls);
    this.#handle.sendPieces(pieces);
    const { state } = this.#handle;
    if (replace) [state.pieces, this.#urls] = [[], []];
    for (const piece of pieces) state.pieces.push(piece);
    this.#urls.push(copy);
    this.#tally = tally;
  }

  setAgent(agent = '*'): void {
    this.#handle.sendAgent(checkOneAgent(agent));
    this.#handle.state.agent = agent;
  }

  setOrigin(origin: string | undefined): void {
    const { state } = this.#handle;
    const before = state.origin;
    state.origin = originText(origin);
    try {
      if (state.origin !== before) this.#handle.open();
    } catch (error) {
      state.origin = before;
      throw error;
    }
  }

  verdicts() {
    return this.#handle.ask<{ status: Uint8Array; line: Uint32Array }>(wasm.verdicts);
  }

  explain(url: string, agent?: string): Verdict {
    const [text, asker] = [urlText(url), agent === undefined ? agent : checkOneAgent(agent)];
    const query = (slot: number, serial: number, length: number) =>
      wasm.explain_in(slot, serial, length, asker);
    const verdict = this.#handle.ask<Verdict | number>(query, () => write(text));
    if (typeof verdict === 'number') throw urlError(verdict, text, this.origin);
    verdict.url = text;
    return verdict;
  }

  coverage() {
    const { line, decides, matches } = this.#handle.ask<Columns<'line' | 'decides' | 'matches'>>(
      wasm.coverage,
    );
    return rowsOf(line, (i) => ({ line: line[i]!, decides: decides[i]!, matches: matches[i]! }));
  }

  overview() {
    return overviewIn(this.#handle, true);
  }

  #inRange<T>(query: RangeQuery, from = 0, to = this.text.length): T {
    checkRange(from, to, this.text.length);
    return this.#handle.ask((slot, serial) => query(slot, serial, from, to));
  }

  decided(start?: number, end?: number) {
    type Decided = Columns<'from' | 'to' | 'line' | 'allow' | 'decides'>;
    const { from, to, line, allow, decides } = this.#inRange<Decided>(wasm.decided, start, end);
    return rowsOf(from, (i) => ({
      from: from[i]!,
      to: to[i]!,
      line: line[i]!,
      allow: allow[i] === 1,
      decides: decides[i]!,
    }));
  }

  inactive(start?: number, end?: number) {
    return rangesOf(this.#inRange(wasm.inactive, start, end));
  }

  groups() {
    const textIn = ({ from, to }: Range) => this.text.slice(from, to);
    const groups = this.#handle.ask<(Range & { names: Ranges })[]>(wasm.groups_in);
    return groups.map(({ from, to, names }) => ({ from, to, names: rangesOf(names).map(textIn) }));
  }

  template(): Template | null {
    const found = this.#handle.ask<(Omit<Template, 'ranges'> & { ranges: Ranges }) | null>(wasm.template);
    return found && { ...found, ranges: rangesOf(found.ranges) };
  }

  tokens(start?: number, end?: number): Token[] {
    type Tokens = Columns<'from' | 'to' | 'kind'> & { kinds: Token['kind'][] };
    const { from, to, kind, kinds } = this.#inRange<Tokens>(wasm.tokens, start, end);
    return rowsOf(from, (i) => ({ from: from[i]!, to: to[i]!, kind: kinds[kind[i]!]! }));
  }

  diagnostics(options?: { deep?: boolean; template?: boolean }): Diagnostic[] {
    const { deep = false, template = false } = checkOptions(options, ['deep', 'template']);
    return withEffects(
      this.#handle.ask((slot, serial) => wasm.diagnostics(slot, serial, deep, template)),
      this.text,
    );
  }

  ignoreFix(finding: Ignorable) {
    return ignoreFixIn(this.#handle, this.text.length, finding);
  }

  complete(at: number): Completion[] {
    return this.#inRange(wasm.complete, at ?? NaN, at);
  }

  hover(at: number): Hover | null {
    return this.#inRange(wasm.hover, at ?? NaN, at);
  }

  dispose(): void {
    this.#handle.close();
  }
}

/** Starts editing a file. The URLs are prepared once, and an edit checks only those that it can touch. */
export function createSession(options: SessionOptions): Session {
  return new LiveSession(options);
}
