// Rewrites a file so that it ends with either the old content or the new, and is otherwise the same file.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { about } from '../../project/errors.js';
import { isAddress } from '../../project/read.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A closed folder, an owner or group that is not ours to give, or a file that is mounted by itself. */
const CANNOT_SWAP = new Set(['EACCES', 'EPERM', 'EINVAL', 'ENOTSUP', 'EROFS', 'EBUSY']);

export function checkRewritable(files: string[], option: string): void {
  const other = files.find((file) => file === '-' || isAddress(file));
  if (other === undefined) return;
  throw new Error(
    `${option} cannot rewrite ${other === '-' ? 'standard input' : other}. Save it to a file first.`,
  );
}

/** Holds back Ctrl+C and its like until the step is done. */
async function uninterrupted(step: () => void): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals) => (received = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    step();
  } finally {
    // Signals are delivered once in each turn of the event loop, and this turn may be past that point.
    await setImmediate();
    await setImmediate();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

/** Renames a new file over the old, which is safe even from a crash. False if the system does not let it. */
function swap(target: string, old: fs.Stats, content: Uint8Array): boolean {
  const temporary = join(dirname(target), `.robotlens-${randomUUID()}`);
  try {
    const file = fs.openSync(temporary, 'wx', 0o600);
    try {
      fs.writeFileSync(file, content);
      fs.fchownSync(file, old.uid, old.gid);
      fs.fchmodSync(file, old.mode);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(temporary, target);
    return true;
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    if (CANNOT_SWAP.has((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

/** Writes into the file itself, and puts the old bytes back if that fails. */
function overwrite(target: string, content: Uint8Array): void {
  const old = fs.readFileSync(target);
  const file = fs.openSync(target, 'r+');
  let written = 0;
  try {
    while (written < content.length)
      written += fs.writeSync(file, content, written, content.length - written, written);
    // Some file systems report a full disk only here, so nothing is cut off before.
    fs.fsyncSync(file);
    fs.ftruncateSync(file, content.length);
  } catch (error) {
    if (written > old.length) fs.ftruncateSync(file, old.length);
    fs.writeFileSync(file, old.subarray(0, written));
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

export function replaceFile(file: string, content: Uint8Array): Promise<void> {
  return about(`Cannot rewrite ${file}`, () => {
    const target = fs.realpathSync(file);
    const old = fs.statSync(target);
    if (!old.isFile()) throw new Error('It is not a regular file.');
    // A rename would get past a read-only mode.
    fs.accessSync(target, fs.constants.W_OK);
    return uninterrupted(() => {
      // A rename would leave the file's other names with the old content.
      if (old.nlink > 1 || !swap(target, old, content)) overwrite(target, content);
    });
  });
}
