// Rewrites a file so that a reader, or a crash, finds either the old content or the new.
import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { about } from '../exit.js';
import { isAddress } from '../input/read.js';

export function checkRewritable(files: string[], option: string): void {
  const other = files.find((file) => file === '-' || isAddress(file));
  if (other === undefined) return;
  throw new Error(
    `${option} cannot rewrite ${other === '-' ? 'standard input' : other}. Save it to a file first.`,
  );
}

export function replaceFile(file: string, content: Uint8Array): Promise<void> {
  return about(`Cannot rewrite ${file}`, async () => {
    const target = await realpath(file);
    const old = await stat(target);
    if (!old.isFile()) throw new Error('It is not a regular file.');
    // A rename would get past a read-only mode.
    await access(target, constants.W_OK);
    const temporary = join(dirname(target), `.robotlens-${randomUUID()}`);
    const handle = await open(temporary, 'wx', 0o600);
    try {
      await handle.writeFile(content);
      if (process.getuid?.() === 0) await handle.chown(old.uid, old.gid);
      await handle.chmod(old.mode);
      await handle.sync();
      await handle.close();
      await rename(temporary, target);
    } finally {
      await handle.close();
      await rm(temporary, { force: true });
    }
  });
}
