// Notices changes to the files that were looked for, whether or not they were there. It polls, because not
// every client watches files, and a build replaces its output folder under those that do.
import { limits, sizeText } from '../../base/limits.js';
import type { FileStat, Files } from './types.js';

const POLL_MS = 700;
/** A file that is still being written would look broken. */
const SETTLE_MS = 200;

const stampOf = (stat: FileStat | undefined) =>
  stat?.isFile ? `${stat.size} ${stat.mtime}` : String(!!stat);

export class Watch {
  readonly #stamps = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;

  constructor(private readonly files: Files) {}

  #stat(uri: string) {
    return this.files.stat(uri).catch(() => undefined);
  }

  async stat(url: URL): Promise<FileStat | undefined> {
    const stat = await this.#stat(url.href);
    this.#stamps.set(url.href, stampOf(stat));
    return stat;
  }

  async read(url: URL, limit: number = limits.fileBytes): Promise<Uint8Array> {
    const stat = await this.stat(url);
    if (!stat?.isFile) throw new Error(stat ? 'This is not a file.' : 'No such file.');
    if (stat.size > limit) throw new Error(`It is larger than ${sizeText(limit)}.`);
    return this.files.read(url.href);
  }

  /** Calls back once, when the files have changed and come to rest. */
  onChange(callback: () => void): void {
    const known = [...this.#stamps.values()].join();
    const poll = async (last: string) => {
      const stats = await Promise.all([...this.#stamps.keys()].map((uri) => this.#stat(uri)));
      const now = stats.map(stampOf).join();
      if (this.#isStopped) return;
      if (now !== known && now === last) callback();
      else this.#timer = setTimeout(poll, now === known ? POLL_MS : SETTLE_MS, now);
    };
    if (!this.#isStopped) this.#timer = setTimeout(poll, POLL_MS, known);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }
}
