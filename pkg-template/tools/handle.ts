// A session's state, and its copy inside the module. The copy is made again whenever the module has let it go.
import * as wasm from '#tools';
import { AUDIT_IDS } from '../base/audit-rules.js';
import { describe } from '../base/describe.js';
import { Code, loadError } from '../runtime/codes.js';
import { pairMiddle, write, writePair } from '../runtime/input.js';
import { guarded } from '../runtime/instance.js';
import { writePiece } from '../runtime/url-list.js';
import type { Severity } from './types.js';

type Query = (slot: number, serial: number, length: number) => unknown;

export interface State {
  source: string | Uint8Array;
  pieces: (readonly string[])[];
  agent: string;
  /** Empty for any. */
  origin: string;
  lint: { rules: { code: string; severity: Severity | 'off' }[]; knownDirectives: string[] };
}

const OTHER_RULES = AUDIT_IDS.join(' ');

let nextSerial = 0;

export class Handle {
  readonly #serial = nextSerial++;
  #slot = -1;
  #opened = 0;

  constructor(readonly state: State) {}

  /** Runs a query. `prepare` writes its input. */
  ask<T>(query: Query, prepare?: () => number): T {
    for (; ; this.open()) {
      const answer = this.#try(query, prepare?.());
      if (answer !== Code.Miss) return answer as T;
    }
  }

  #try(query: Query, length = 0): unknown {
    return guarded(() => query(this.#slot, this.#serial, length));
  }

  open(): void {
    const { origin, source, agent, pieces, lint } = this.state;
    this.close();
    const length = write(origin);
    this.#slot = guarded(() => wasm.open(this.#serial, length, this.#opened++, OTHER_RULES));
    if (this.#slot < 0) throw loadError(this.#slot, origin);
    try {
      this.sendSource(source);
      if (agent !== '*') this.sendAgent(agent);
      this.sendPieces(pieces);
      if (lint.rules.length > 0 || lint.knownDirectives.length > 0) this.#sendLintSettings(lint);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    if (this.#slot >= 0) this.#try(wasm.close);
    this.#slot = -1;
  }

  sendSource(source: string | Uint8Array): void {
    const isBytes = typeof source !== 'string';
    const send = (slot: number, serial: number) => wasm.set_text(slot, serial, pairMiddle, isBytes);
    if (this.ask(send, () => writePair(source, '')) === Code.TooLong) throw loadError(Code.TooLong);
  }

  #sendLintSettings(settings: State['lint']): void {
    const refused = this.ask<{ unknownRule: string } | null>((slot, serial) =>
      wasm.set_lint_settings(slot, serial, settings),
    );
    if (refused)
      throw new TypeError(
        `There is no lint rule ${describe(refused.unknownRule)}. See the rule reference, or the audit's findings, for the ids.`,
      );
  }

  sendAgent(agent: string): void {
    this.ask((slot, serial) => wasm.set_agent(slot, serial, agent));
  }

  /** Appends to the module's URLs. If that fails halfway the module has restarted, so nothing is left of it. */
  sendPieces(pieces: (readonly string[])[]): void {
    for (const piece of pieces) {
      this.ask(
        (slot, serial, length) => wasm.add_urls(slot, serial, length, piece.length),
        () => writePiece(piece),
      );
    }
  }
}
