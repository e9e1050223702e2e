// A log in any form, as pieces of UTF-8 or gzip.
import { describe } from '../base/describe.js';
import { chunksOf } from '../base/stream.js';
import type { LogSource } from './types.js';

const UTF_16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

function piecesOf(log: LogSource): AsyncIterable<Uint8Array> | Iterable<Uint8Array> {
  if (typeof log === 'string') return [new TextEncoder().encode(log)];
  if (ArrayBuffer.isView(log)) return [log];
  if (typeof log === 'object' && log !== null) {
    if ('stream' in log) return chunksOf(log.stream());
    if ('getReader' in log) return chunksOf(log);
    if (Symbol.asyncIterator in log || Symbol.iterator in log) return log;
  }
  throw new TypeError(`The log is ${describe(log)}. Pass its text, its bytes, a Blob or a stream.`);
}

/** `stored` is how many bytes a piece took in the source. PowerShell saves what it pipes as UTF-16. */
export async function* logChunks(log: LogSource): AsyncGenerator<{ bytes: Uint8Array; stored: number }> {
  let decoder: TextDecoder | null | undefined;
  for await (const given of piecesOf(log)) {
    const piece = typeof given === 'string' ? new TextEncoder().encode(given) : given;
    if (!ArrayBuffer.isView(piece))
      throw new TypeError(`A piece of the log is ${describe(piece)}. Pass bytes.`);
    if (decoder === undefined && piece.length > 0) {
      const encoding = UTF_16_MARKS[piece.subarray(0, 2).join()];
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    const bytes = decoder ? new TextEncoder().encode(decoder.decode(piece, { stream: true })) : piece;
    yield { bytes, stored: piece.length };
  }
}
