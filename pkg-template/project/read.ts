// The bytes of a path or of standard input.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { limits, sizeText } from '../base/limits.js';

export const isAddress = (name: string) => /^https?:\/\//i.test(name);

export const labelOf = (name: string) => (name === '-' ? '<stdin>' : name);

export const tooLarge = (limit: number) => new Error(`It is larger than ${sizeText(limit)}.`);

export async function collect(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Uint8Array> {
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
