// The cache of origins. It fetches each once, however many callers wait.
import { unlessAborted } from '../base/waiting.js';
import type { SiteRecord } from './record.js';
import { refresh } from './refresh.js';
import { rulesOf } from './rules.js';
import type { Settings } from './settings.js';
import { readShared, writeShared } from './shared.js';
import type { SiteRobots } from './types.js';

interface Site {
  record: SiteRecord;
  robots: SiteRobots;
}

interface Loading {
  robots: Promise<SiteRobots>;
  controller: AbortController;
  callers: number;
}

/** Clocks may differ a little between workers. A record from much later would never expire. */
const MAX_SKEW_MS = 60_000;

function isFresh({ asked, expires }: SiteRecord): boolean {
  const now = Date.now();
  return asked - MAX_SKEW_MS <= now && now < expires;
}

const bytesOf = ({ record }: Site) => record.good?.body?.length ?? 0;

export class Sites {
  /** By the address of their robots.txt, the least lately used first. */
  readonly #cached = new Map<string, Site>();
  readonly #loading = new Map<string, Loading>();
  #bytes = 0;

  constructor(private readonly settings: Settings) {}

  async get(address: string, signal: AbortSignal | undefined): Promise<SiteRobots> {
    signal?.throwIfAborted();
    const site = this.#cached.get(address);
    if (site && isFresh(site.record)) {
      this.#cached.delete(address);
      this.#cached.set(address, site);
      return site.robots;
    }
    const loading = this.#loading.get(address) ?? this.#start(address, site?.record);
    loading.callers++;
    try {
      return await unlessAborted(loading.robots, signal);
    } finally {
      if (--loading.callers === 0) {
        this.#loading.delete(address);
        if (signal?.aborted) loading.controller.abort();
      }
    }
  }

  #start(address: string, known: SiteRecord | undefined): Loading {
    const controller = new AbortController();
    const loading = { robots: this.#load(address, known, controller.signal), controller, callers: 0 };
    this.#loading.set(address, loading);
    return loading;
  }

  async #load(address: string, known: SiteRecord | undefined, signal: AbortSignal): Promise<SiteRobots> {
    const { settings } = this;
    const shared = await readShared(address, settings);
    let record = shared && shared.asked >= (known?.asked ?? 0) ? shared : known;
    if (!record || !isFresh(record)) {
      record = await refresh(address, record, settings, signal);
      await writeShared(address, record, settings);
    }
    const robots = await rulesOf(address, record, settings, signal);
    this.#keep(address, { record, robots });
    return robots;
  }

  #keep(address: string, site: Site): void {
    const { maxOrigins, maxCacheBytes } = this.settings;
    this.#drop(address);
    this.#cached.set(address, site);
    this.#bytes += bytesOf(site);
    for (const oldest of this.#cached.keys()) {
      if (oldest === address || (this.#cached.size <= maxOrigins && this.#bytes <= maxCacheBytes)) break;
      this.#drop(oldest);
    }
  }

  #drop(address: string): void {
    const site = this.#cached.get(address);
    if (site) this.#bytes -= bytesOf(site);
    this.#cached.delete(address);
  }
}
