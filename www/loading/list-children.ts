// Tells which of the sitemaps that an index names have been opened. A saved file keeps only its name.
import { readable } from '../results/search.js';

/** Without what a browser adds to a second download, or takes off when it unpacks one. */
const plainName = (name: string) =>
  readable(name)
    .replace(/ ?\(\d+\)(?=\.|$)/, '')
    .replace(/(?:\.xml)?(?:\.gz)?$/, '');

const nameOf = (address: string) => plainName(address.split(/[?#]/)[0]!.split('/').findLast(Boolean) ?? '');

export interface Missing {
  count: number;
  /** `isUncertain` says that a file of its name is open, which may be this one or a namesake. */
  children: { address: string; isUncertain: boolean }[];
}

export class Children {
  #byName = new Map<string, Set<string>>();

  get size(): number {
    return [...this.#byName.values()].reduce((sum, { size }) => sum + size, 0);
  }

  has(fileName: string): boolean {
    return this.#byName.has(plainName(fileName));
  }

  /** An index that another one names gives way to its own children. */
  addIndex(fileName: string, addresses: string[]): void {
    if (this.#byName.get(plainName(fileName))?.size === 1) this.#byName.delete(plainName(fileName));
    for (const address of addresses) {
      const name = nameOf(address);
      this.#byName.set(name, (this.#byName.get(name) ?? new Set<string>()).add(address));
    }
  }

  missing(fileNames: string[]): Missing {
    const opened = new Map<string, number>();
    for (const name of fileNames.map(plainName)) opened.set(name, (opened.get(name) ?? 0) + 1);
    const missing: Missing = { count: 0, children: [] };
    for (const [name, addresses] of this.#byName) {
      const found = opened.get(name) ?? 0;
      if (found >= addresses.size) continue;
      missing.count += addresses.size - found;
      for (const address of addresses) missing.children.push({ address, isUncertain: found > 0 });
    }
    return missing;
  }
}
