// The URLs of a list, by folder.
import { Status } from 'robotlens/tools';
import { hostAndPath } from './url-row.js';

/** Deeper folders are not worth their indent, and their URLs are listed at this depth. */
const MAX_DEPTH = 10;

export interface Folder {
  id: number;
  name: string;
  parent: Folder | undefined;
  depth: number;
  /** The length of its address, with which all its URLs start. */
  length: number;
  open: boolean;
  folders: Map<string, Folder> | undefined;
  /** The indexes of the URLs that are directly in it. */
  urls: number[];
  /** With those of the folders in it. */
  total: number;
}

export class Folders {
  /** A parent comes before what is in it. The first holds one folder for each host. */
  readonly all: Folder[] = [];
  /** By URL. */
  readonly homes: number[] = [];
  #parents: number[] = [];

  constructor() {
    this.#create('', undefined);
  }

  add(url: string): void {
    const [host, path] = hostAndPath(url);
    // A page whose address ends in a slash is listed as a page, not as a folder of one.
    const names = /^\/((?:[^/?#]*\/(?=[^?#]))*)/.exec(path)?.[1]!.split('/', MAX_DEPTH).slice(0, -1) ?? [];
    let folder = this.all[0]!;
    for (const name of [host, ...names]) {
      folder = folder.folders?.get(name) ?? this.#create(name, folder);
      folder.total++;
    }
    folder.urls.push(this.homes.length);
    this.homes.push(folder.id);
  }

  /** By folder, with those of the folders in it. */
  countBlocked(status: Uint8Array): Uint32Array {
    const [counts, homes, parents] = [new Uint32Array(this.all.length), this.homes, this.#parents];
    for (let i = 0; i < homes.length; i++) counts[homes[i]!]! += +(status[i] === Status.Blocked);
    for (let id = counts.length - 1; id > 0; id--) counts[parents[id]!]! += counts[id]!;
    return counts;
  }

  /** What is in the open folders, the largest folder first. A number is a URL's index. */
  rows(within = this.all[0]!, rows: (Folder | number)[] = []): (Folder | number)[] {
    for (const folder of [...(within.folders?.values() ?? [])].toSorted((a, b) => b.total - a.total)) {
      rows.push(folder);
      if (folder.open) this.rows(folder, rows);
    }
    for (const index of within.urls) rows.push(index);
    return rows;
  }

  #create(name: string, parent: Folder | undefined): Folder {
    const [depth, length] = parent ? [parent.depth + 1, parent.length + name.length + 1] : [0, 0];
    const folder = {
      id: this.all.length,
      name,
      parent,
      depth,
      length,
      open: depth <= 1,
      folders: undefined,
      urls: [],
      total: 0,
    };
    if (parent) (parent.folders ??= new Map()).set(name, folder);
    this.all.push(folder);
    this.#parents.push(parent?.id ?? 0);
    return folder;
  }
}
