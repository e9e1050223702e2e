// The object that `parse` returns. It owns its source, and loads it again whenever the module has let it go.
// While it is seldom asked, it keeps one crawler's rules packed in a string instead, which costs the module nothing.
import * as wasm from '#glue';
import { describe } from '../base/describe.js';
import { limits } from '../base/limits.js';
import type { Status } from '../base/status.js';
import { hrefOf, urlError, urlText } from '../base/url.js';
import { agentSerial } from '../runtime/agents.js';
import { Code, loadError } from '../runtime/codes.js';
import {
  Written,
  buffer,
  pairMiddle,
  words,
  write,
  writeFile,
  writeQuickly,
  writeWithAscii,
  written,
} from '../runtime/input.js';
import { crashed, guarded } from '../runtime/instance.js';
import { addResident } from '../runtime/residents.js';
import { piecesOf, writePiece } from '../runtime/url-list.js';
import type { Directive, Group, Robots, Usage, Verdict } from './types.js';

type Query = (slot: number, serial: number, agent: number, length: number) => unknown;

const checkUtf8: Query = (slot, serial, agent, length) =>
  wasm.check(slot, serial, agent, length, Written.Utf8);

/** A file moves into the module after this many questions, if it gets its share of those to packed rules. */
const BUSY_QUESTIONS = 16;
const BUSY_SHARE = 1 / 4096;
const NO_SLOT = -1;

let nextSerial = 0;
let packedQuestions = 0;

export class ParsedFile implements Robots {
  readonly #source: string | Uint8Array;
  readonly #origin: string;
  readonly #dialect: number;
  readonly #failure: number;
  readonly #serial = nextSerial++;
  #loads = 0;
  #slot: number;
  #packed = '';
  #packedFor: string | undefined;
  /** The questions to the packed rules since `packedQuestions` was `#since`. */
  #questions = 0;
  #since = 0;
  #sitemaps: string[] | undefined;
  #contents: { groups: Group[]; directives: Directive[] } | undefined;

  /** `failure` is the HTTP status of a fetch that brought no file, or one of the codes in fetch.ts. */
  constructor(source: string | Uint8Array, origin: string, dialect: number, failure = -1) {
    this.#failure = failure;
    this.#source = source;
    this.#origin = origin;
    this.#dialect = dialect;
    this.#slot = this.#load(0);
  }

  /** Loads the file for the module to keep. */
  #moveIn(): void {
    if (this.#loads === 0) addResident(this);
    this.#slot = this.#load(++this.#loads);
  }

  #load(earlier: number): number {
    const end = writeFile(this.#source, this.#origin);
    const slot = guarded(() =>
      wasm.load(this.#serial, pairMiddle, end, this.#dialect, written, earlier, this.#failure),
    );
    if (slot < 0) throw loadError(slot, this.#origin);
    return slot;
  }

  #ask(query: Query, input: string | readonly string[], agent: string): unknown {
    for (; ; this.#moveIn()) {
      const asker = agentSerial(agent);
      const length = typeof input === 'string' ? write(input) : writePiece(input, writeQuickly);
      const answer = guarded(() => query(this.#slot, this.#serial, asker, length));
      if (answer !== Code.Miss) return answer;
    }
  }

  #askAbout<T>(query: Query, url: string, agent: string): T {
    const answer = this.#ask(query, url, agent);
    if (typeof answer === 'number') throw urlError(answer, url, this.#origin);
    return answer as T;
  }

  #status(url: string, agent: string): Status {
    if (this.#slot === NO_SLOT) return this.#packedStatus(url, agent);
    // `#ask` without its indirect calls, which cost as much as the matching.
    const asker = agentSerial(agent);
    const length = writeQuickly(url);
    let answer;
    try {
      answer = wasm.check(this.#slot, this.#serial, asker, length, written);
    } catch (cause) {
      throw crashed(cause);
    }
    return answer >= 0 ? (answer as Status) : this.#packedStatus(url, agent);
  }

  #isBusy(): boolean {
    // Small integers stay inside the object.
    packedQuestions = (packedQuestions + 1) % 2 ** 30;
    if (this.#questions++ === 0) this.#since = packedQuestions;
    const needed = BUSY_QUESTIONS * (this.#loads + 1);
    if (this.#questions < needed) return false;
    this.#questions = 0;
    return Math.abs(packedQuestions - this.#since) * BUSY_SHARE < needed;
  }

  #packedStatus(url: string, agent: string): Status {
    this.#slot = NO_SLOT;
    if (this.#isBusy()) return this.#ask(checkUtf8, url, agent) as Status;
    if (agent !== this.#packedFor) {
      this.#slot = this.#load(0);
      this.#packed = this.#ask(wasm.pack, '', agent) as string;
      this.#packedFor = agent;
    }
    const middle = writeWithAscii(url, this.#packed);
    try {
      return wasm.check_packed(middle, middle + this.#packed.length, written) as Status;
    } catch (cause) {
      throw crashed(cause);
    }
  }

  check(url: string | URL, agent = '*'): Status {
    const text = typeof url === 'string' ? url : hrefOf(url);
    return this.#status(text && text.length <= limits.urlBytes ? text : '', agent);
  }

  isAllowed(url: string | URL, agent = '*'): boolean {
    const text = urlText(url);
    const answer = this.#status(text, agent);
    if (answer >>> 1) throw urlError(answer, text, this.#origin);
    return answer === 1;
  }

  checkAll(urls: readonly (string | URL)[], agent = '*', lines?: Uint32Array): Uint8Array {
    const pieces = piecesOf(urls);
    if (lines !== undefined && !(lines?.BYTES_PER_ELEMENT === 4 && lines.length >= urls.length)) {
      throw new TypeError(`The lines are ${describe(lines)}. Pass a Uint32Array as long as the list.`);
    }
    let statuses: Uint8Array | undefined;
    let done = 0;
    for (const piece of pieces) {
      const count = piece.length;
      const wanted = lines ? count : 0;
      this.#ask(
        (slot, serial, asker, length) => wasm.check_all(slot, serial, asker, length, written, count, wanted),
        piece,
        agent,
      );
      const [answers, start] = [buffer(count), 4 * wanted];
      lines?.set(words().subarray(0, count), done);
      if (count === urls.length) return answers.slice(start, start + count);
      (statuses ??= new Uint8Array(urls.length)).set(answers.subarray(start, start + count), done);
      done += count;
    }
    return statuses!;
  }

  explain(url: string | URL, agent = '*'): Verdict {
    const text = urlText(url);
    const verdict = this.#askAbout<Verdict>(wasm.explain, text, agent);
    verdict.url = text;
    return verdict;
  }

  crawlDelay(agent = '*'): number | undefined {
    return this.#ask(wasm.crawl_delay, '', agent) as number | undefined;
  }

  usage(url: string | URL, agent = '*'): Usage {
    return this.#askAbout(wasm.usage, urlText(url), agent);
  }

  get sitemaps(): readonly string[] {
    return (this.#sitemaps ??= this.#ask(wasm.sitemaps, '', '*') as string[]);
  }

  #read(): { groups: Group[]; directives: Directive[] } {
    // The first part is what stands before any group.
    const parts = this.#ask(wasm.contents, '', '*') as Group[];
    return (this.#contents = {
      groups: parts.slice(1),
      directives: parts.flatMap((part) => part.directives),
    });
  }

  get groups(): readonly Group[] {
    return (this.#contents ?? this.#read()).groups;
  }

  get directives(): readonly Directive[] {
    return (this.#contents ?? this.#read()).directives;
  }
}
