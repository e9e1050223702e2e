// The bytes of a path or of standard input.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { collect, tooLarge } from '../base/download.js';
import { limits } from '../base/limits.js';

export const isAddress = (name: string) => /^https?:\/\//i.test(name);

export const labelOf = (name: string) => (name === '-' ? '<stdin>' : name);

export async function readLocal(name: string, limit: number = limits.fileBytes): Promise<Uint8Array> {
  if (name === '-') return collect(process.stdin, limit);
  const stats = statSync(name);
  // A pipe or a device has no size to ask for.
  if (!stats.isFile()) return collect(createReadStream(name), limit);
  if (stats.size > limit) throw tooLarge(limit);
  return readFileSync(name);
}
