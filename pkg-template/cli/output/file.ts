import { textOf } from 'robotlens/tools';
import { print } from './streams.js';
import { printable } from './text.js';

/** A file or a pipe gets the exact bytes, and a terminal gets what is safe to show. */
export function printFile(bytes: Uint8Array): Promise<void> {
  if (!process.stdout.isTTY) return print(bytes);
  return print(
    textOf(bytes)
      .replace(/\r\n?/g, '\n')
      .replace(/[^\t\n]+/g, printable),
  );
}
