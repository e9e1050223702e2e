// The editor's session, and beside it one for the file as loaded, with the same URLs, crawler and site.
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { configure, refresh, sessionOf } from 'robotlens/codemirror';
import { type Session, createSession } from 'robotlens/tools';
import { readUrlLine } from 'robotlens/urls';
import { type Counts, type Weights, weigher } from './counts/counts.js';
import { countOrigins } from './results/origins.js';
import { breathe } from './timing.js';

/** How many lines of a list are loaded between two paints. */
const STEP = 20_000;

/** The arrays go by URL. */
export interface Results {
  urls: readonly string[];
  status: Uint8Array;
  line: Uint32Array;
  /** The status under the file as loaded. */
  before: Uint8Array;
  weights?: Weights | undefined;
}

/** The engine finds this invalid. It stands in for a line that must get no verdict. */
const NOT_A_URL = '?';
const NO_RESULTS: Results = {
  urls: [],
  status: new Uint8Array(),
  line: new Uint32Array(),
  before: new Uint8Array(),
};

export class Tester {
  readonly loaded = createSession({ text: '' });
  /** The share of the list that has been read, or `null` when it all has. */
  progress: number | null = null;
  /** What the engine made of the name or header in the Crawler field. */
  agentName = '*';
  onListLoaded: (() => void) | undefined;
  /** The kind of counts that the list once had, if they did not come back with it. */
  lostCounts: Counts['kind'] | undefined;
  #counts: Counts | undefined;
  #weigh: ReturnType<typeof weigher> | undefined;
  #isWaiting = false;
  #origins: Map<string, number> | undefined;
  #view: EditorView;
  #onChange: () => void;
  /** A new array for each list, which only grows while it loads. */
  #urls: string[] = [];
  #before: Uint8Array | undefined;

  constructor(view: EditorView, onChange: () => void) {
    this.#view = view;
    this.#onChange = onChange;
  }

  get session(): Session {
    return sessionOf(this.#view);
  }

  /** A list is waiting for its column to be chosen, and the old one's verdicts must not pass for its own. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  setWaiting(isWaiting: boolean): void {
    if (isWaiting === this.#isWaiting) return;
    this.#isWaiting = isWaiting;
    if (this.#counts) refresh(this.#view);
    this.#onChange();
  }

  /** How many URLs of the list each site has. */
  origins(): ReadonlyMap<string, number> {
    return (this.#origins ??= countOrigins(this.#urls));
  }

  get counts(): Counts | undefined {
    return this.#counts;
  }

  setCounts(counts: Counts | undefined): void {
    if (counts === this.#counts) return;
    [this.#counts, this.#weigh] = [counts, undefined];
    refresh(this.#view);
    this.#onChange();
  }

  /** None while the list is not all there, or has no URL that is counted. */
  weights(): Weights | undefined {
    if (!this.#counts || this.progress !== null || this.#isWaiting) return undefined;
    return (this.#weigh ??= weigher(this.#counts, this.#urls))(this.agentName);
  }

  results(): Results {
    if (this.#isWaiting) return NO_RESULTS;
    this.#before ??= this.loaded.verdicts().status;
    return { urls: this.#urls, ...this.session.verdicts(), before: this.#before, weights: this.weights() };
  }

  setLoaded(text: string): void {
    this.loaded.setText(text);
    this.#changed();
  }

  setAgent(agent: string): void {
    this.loaded.setAgent(agent);
    // The editor redraws its counts at once, and they go by this name.
    this.agentName = this.loaded.explain('/').agent;
    configure(this.#view, { agent });
    this.#changed();
  }

  setOrigin(origin: string | undefined): void {
    this.loaded.setOrigin(origin);
    configure(this.#view, { origin });
    this.#changed();
  }

  /** Loads a list in steps. A later call takes over from one that is under way. */
  async setUrls(list: Text): Promise<void> {
    const all: string[] = (this.#urls = []);
    for (const session of [this.session, this.loaded]) session.setUrls([]);
    try {
      for (let first = 1; first <= list.lines; first += STEP) {
        if (first > 1) await breathe();
        if (all !== this.#urls) return;
        const end = Math.min(first + STEP, list.lines + 1);
        const urls: string[] = [];
        for (const line of list.iterLines(first, end)) {
          const { kind, text } = readUrlLine(line);
          if (kind !== 'url' && kind !== 'invalid') continue;
          all.push(text);
          urls.push(kind === 'url' ? text : NOT_A_URL);
        }
        for (const session of [this.session, this.loaded]) session.addUrls(urls);
        this.progress = (end - 1) / list.lines;
        // The old list's requests must not stay beside the rules while this one loads.
        if (first === 1 && this.#counts) refresh(this.#view);
        this.#changed();
      }
    } finally {
      if (all === this.#urls) {
        this.progress = null;
        this.#origins = this.#weigh = undefined;
        this.onListLoaded?.();
        refresh(this.#view);
        this.#changed();
      }
    }
  }

  #changed(): void {
    this.#before = undefined;
    this.#onChange();
  }
}
