// The bytes of a path, of standard input or of an address.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { version } from '../../../package.json';
import { limits, sizeText } from '../../base/limits.js';

const MAX_DOWNLOAD_BYTES = 128 << 20;
const DOWNLOAD_TIMEOUT_MS = 60_000;

export const HEADERS = { 'User-Agent': `robotlens/${version}` };

export const isAddress = (name: string) => /^https?:\/\//i.test(name);

export const labelOf = (name: string) => (name === '-' ? '<stdin>' : name);

export const tooLarge = (limit: number) => new Error(`It is larger than ${sizeText(limit)}.`);

async function collect(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Uint8Array> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readLocal(name: string, limit: number = limits.fileBytes): Promise<Uint8Array> {
  if (name === '-') return collect(process.stdin, limit);
  const stats = statSync(name);
  // A pipe or a device has no size to ask for.
  if (!stats.isFile()) return collect(createReadStream(name), limit);
  if (stats.size > limit) throw tooLarge(limit);
  return readFileSync(name);
}

/** `url` is the address after any redirects. */
export async function download(address: string): Promise<{ bytes: Uint8Array; url: string }> {
  // The timer of `AbortSignal.timeout` would let the process end while a request hangs.
  const controller = new AbortController();
  const late = new Error(`It did not arrive within ${DOWNLOAD_TIMEOUT_MS / 1000} seconds.`);
  const timer = setTimeout(() => controller.abort(late), DOWNLOAD_TIMEOUT_MS);
  try {
    const response = await fetch(address, { headers: HEADERS, signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const body = response.body as unknown as AsyncIterable<Uint8Array>;
    return { bytes: await collect(body, MAX_DOWNLOAD_BYTES), url: response.url };
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
