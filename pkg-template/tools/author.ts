// Each takes text or bytes and returns the same kind. Bytes keep their encoding, and any that are not UTF-8.
import * as wasm from '#tools';
import { checkOptions } from '../base/checks.js';
import { LINT_OPTIONS, withHandle } from './state.js';
import type { LintOptions } from './types.js';

export type Rewritten<T> = T extends string ? string : Uint8Array;

function rewrite<T extends string | Uint8Array>(source: T, query: (slot: number, serial: number) => unknown) {
  return withHandle(source, {}, (handle) => handle.ask(query) ?? handle.state.source) as Rewritten<T>;
}

type FixOptions = LintOptions & { unsafe?: boolean };

export interface Fixed<T> {
  text: T;
  /** By lint rule, how many findings were fixed. */
  applied: { code: string; count: number }[];
  /** The same, in a sentence. */
  summary: string;
}

/** As `fix`, and says what it did. */
export function fixWithAccount<T extends string | Uint8Array>(
  text: T,
  options?: FixOptions,
): Fixed<Rewritten<T>> {
  const { unsafe, ...lintOptions } = checkOptions(options, [...LINT_OPTIONS, 'unsafe']);
  return withHandle(text, lintOptions, (handle) => {
    const fixed = handle.ask<Fixed<unknown>>((slot, serial) =>
      wasm.fix(slot, serial, { unsafe: unsafe === true }),
    );
    return { ...fixed, text: (fixed.text ?? handle.state.source) as Rewritten<T> };
  });
}

/**
 * Applies every safe fix. With `unsafe`, also the first fix of each error and warning, which changes verdicts. It
 * deletes no rule but an exact repeat, and never closes the home page to a search crawler.
 */
export function fix<T extends string | Uint8Array>(text: T, options?: FixOptions): Rewritten<T> {
  return fixWithAccount(text, options).text;
}

/** Lays a file out in the usual way. It changes no verdict. */
export function format<T extends string | Uint8Array>(text: T): Rewritten<T> {
  return rewrite(text, wasm.format);
}

/** Removes the rules that are proved to change no verdict. */
export function minimize<T extends string | Uint8Array>(text: T): Rewritten<T> {
  return rewrite(text, wasm.minimize);
}
