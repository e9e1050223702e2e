import * as wasm from '#tools';
import type { Source } from '../api/types.js';
import { withHandle } from './state.js';

/** The text that positions refer to: a string as it is, and bytes decoded from UTF-8 or UTF-16. */
export function textOf(source: Source): string {
  return typeof source === 'string' ? source : withHandle(source, {}, (handle) => handle.ask(wasm.text_of));
}

/** What a file is if it is not text, such as `'a gzip archive'`. Otherwise `null`. */
export function binaryKind(source: Source): string | null {
  return withHandle(source, {}, (handle) => handle.ask(wasm.binary_kind));
}
