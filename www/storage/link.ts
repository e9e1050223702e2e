// A share link's fragment: `#share=`, then a draft's record as JSON, deflated, in base64url.
import { fromByteString, toByteString } from './byte-string.js';
import { type Draft, fromRecord, toRecord } from './draft.js';

const PREFIX = '#share=';
const MAX_BYTES = 16 << 20;
/** Chromium opens no address over 2 MiB. */
const MAX_LENGTH = 2_000_000;
const TOO_LARGE = 'It holds too much for a link. Shorten the list, or send the files instead.';

export const isShared = (fragment: string) => fragment.startsWith(PREFIX);

export async function toFragment(draft: Draft): Promise<string> {
  const json = new Blob([JSON.stringify(toRecord(draft))]);
  if (json.size > MAX_BYTES) throw new RangeError(TOO_LARGE);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(toByteString(new Uint8Array(packed)));
  if (base64.length > MAX_LENGTH) throw new RangeError(TOO_LARGE);
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function fromFragment(fragment: string): Promise<Draft> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MAX_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  let record: unknown;
  try {
    const packed = fromByteString(
      atob(fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')),
    );
    record = await new Response(
      inPieces(packed).pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
  } catch (cause) {
    const problem =
      size > MAX_BYTES ? `It expands to more than ${MAX_BYTES >> 20} MiB.` : 'It is damaged or cut short.';
    throw new Error(problem, { cause });
  }
  // No link carries bytes. Made-up ones would download as another file than the one on show.
  return { ...fromRecord(record), bytes: '' };
}

/** Each piece is inflated whole before the limit sees it, and can grow a thousandfold. */
function inPieces(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (output) => (at < bytes.length ? output.enqueue(bytes.subarray(at, (at += 4096))) : output.close()),
  });
}
