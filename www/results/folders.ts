// The URLs of a list, by folder.
import { Status } from 'robotlens/tools';
import { hostAndPath } from './address.js';

/** Deeper folders are not worth their indent, and their URLs are listed at this depth. */
const MAX_DEPTH = 10;

export interface Folder {
  id: number;
  name: string;
  parent: Folder | undefined;
  depth: number;
  /** What its URLs start with, up to and with the last slash. */
  address: string;
  /** It holds only the page at its own address, which is listed as a page and not as a folder of one. */
  isPage: boolean;
  folders: Map<string, Folder> | undefined;
  /** The indexes of the URLs that are directly in it. */
  urls: number[];
  /** With those of the folders in it. */
  total: number;
}

/** By folder, with those of the folders in it. */
export interface Counts {
  blocked: Uint32Array;
  untested: Uint32Array;
}

export interface Arrangement {
  isOpen(folder: Folder): boolean;
  compare(a: Folder, b: Folder): number;
}

/** Tells the URLs that are filed in or under the folder with that address. */
export function folderMatcher(address: string): (url: string) => boolean {
  const [host, path] = hostAndPath(address);
  return (url) => {
    const [ownHost, ownPath] = hostAndPath(url);
    return ownHost === host && (path === '/' || ownPath.startsWith(path));
  };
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
    const names = /^\/([^?#]*)/.exec(path)?.[1]!.split('/', MAX_DEPTH).slice(0, -1) ?? [];
    let folder = this.all[0]!;
    for (const name of [host, ...names]) {
      folder = folder.folders?.get(name) ?? this.#create(name, folder);
      folder.total++;
      folder.isPage = folder.total === 1 && folder.depth > 1 && folder.address.length === url.length;
    }
    folder.urls.push(this.homes.length);
    this.homes.push(folder.id);
  }

  /** The folder under which a URL is listed. */
  homeOf(index: number): Folder {
    const home = this.all[this.homes[index]!]!;
    return home.isPage ? home.parent! : home;
  }

  count(status: Uint8Array): Counts {
    const [blocked, untested] = [new Uint32Array(this.all.length), new Uint32Array(this.all.length)];
    const [homes, parents] = [this.homes, this.#parents];
    for (let i = 0; i < homes.length; i++) {
      if (status[i] === Status.Blocked) blocked[homes[i]!]!++;
      else if (status[i] !== Status.Allowed) untested[homes[i]!]!++;
    }
    for (let id = blocked.length - 1; id > 0; id--) {
      blocked[parents[id]!]! += blocked[id]!;
      untested[parents[id]!]! += untested[id]!;
    }
    return { blocked, untested };
  }

  /** What is in the open folders. A number is a URL's index. */
  rows(arrangement: Arrangement, within = this.all[0]!, rows: (Folder | number)[] = []): (Folder | number)[] {
    const inner = [...(within.folders?.values() ?? [])];
    for (const folder of inner.filter(({ isPage }) => !isPage).toSorted(arrangement.compare)) {
      rows.push(folder);
      if (arrangement.isOpen(folder)) this.rows(arrangement, folder, rows);
    }
    for (const index of within.urls) rows.push(index);
    for (const { isPage, urls } of inner) if (isPage) rows.push(urls[0]!);
    return rows;
  }

  #create(name: string, parent: Folder | undefined): Folder {
    const folder = {
      id: this.all.length,
      name,
      parent,
      depth: parent ? parent.depth + 1 : 0,
      address: parent ? `${parent.address}${name}/` : '',
      isPage: false,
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
