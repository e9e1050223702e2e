// Reads opened logs, and reports on it above the list. Unlike a list's intake it outlasts a change of file.
import type { LogCounts } from '../counts/counts.js';
import { button, byId, element } from '../dom.js';
import type { Placing } from '../loading/list-intake.js';
import { part } from '../loading/list-report.js';
import { isSameSite } from '../site-name.js';
import { counted, messageOf, urlCount } from '../words.js';
import { readInWorker } from './client.js';
import { gapsOf, notCounted } from './notes.js';

export interface LogTarget {
  /** The log that is counted now, if any. */
  current(): LogCounts | undefined;
  /** The host in the Site field, if any. */
  site(): string | undefined;
  /** Returns whether the list took its paths. */
  place(counts: LogCounts, placing: Placing): boolean;
}

const isSameFile = (a: File, b: File) =>
  a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
const nameOf = (files: File[]) => (files.length === 1 ? files[0]!.name : counted(files.length, 'log'));

export class LogIntake {
  #target: LogTarget;
  #reading: { files: File[]; placing: Placing; stop: AbortController } | undefined;

  constructor(target: LogTarget) {
    this.#target = target;
  }

  open(given: File[], placing: Placing): void {
    // Added logs are read again with the earlier ones, so that every figure is of them all.
    const earlier = placing === 'add' ? (this.#reading ?? this.#target.current()) : undefined;
    const all = [...(earlier?.files ?? []), ...given];
    const files = all.filter((file, i) => all.findIndex((other) => isSameFile(file, other)) === i);
    const chosen = earlier && 'host' in earlier ? earlier.host : undefined;
    const place = earlier && 'placing' in earlier ? earlier.placing : placing;
    void this.#read(files, place, chosen ?? this.#target.site());
  }

  /** Stops any reading, and takes the report away. */
  reset(why: string): void {
    if (this.#reading) this.#stop(why);
    else this.#show();
  }

  #stop(why: string): void {
    const { files, stop } = this.#reading!;
    stop.abort();
    this.#reading = undefined;
    this.#show(part(`Stopped reading ${nameOf(files)}.`, why));
  }

  async #read(files: File[], placing: Placing, host: string | undefined): Promise<void> {
    this.#reading?.stop.abort();
    const stop = new AbortController();
    this.#reading = { files, placing, stop };
    const name = nameOf(files);
    const bar = Object.assign(element('progress'), { max: 100, value: 0, ariaLabel: 'Reading the log' });
    const cancel = button('link', () => this.#stop('The list is as it was.'), 'Cancel');
    byId('log-report').replaceChildren(part(`Reading ${name}…`, bar), cancel);

    const origin = host && `https://${host}`;
    const log = await readInWorker(files, origin, (percent) => (bar.value = percent), stop.signal).catch(
      (error: unknown) => ({ refusal: messageOf(error), index: undefined }),
    );
    if (stop.signal.aborted) return;
    this.#reading = undefined;
    if ('refusal' in log) {
      const others = files.length > 1 ? ' None of the logs was counted.' : '';
      return this.#show(
        part(`Could not read ${files[log.index ?? -1]?.name ?? name}.`, log.refusal + others),
      );
    }

    const { hosts, visitors, otherHosts, urls } = log;
    const isElsewhere = visitors.length === 0 && otherHosts > 0 && hosts.length > 0;
    if (host ? isElsewhere : hosts.some((other) => !isSameSite(other, hosts[0]))) {
      const choices = hosts.map((choice) => button('', () => this.#read(files, placing, choice), choice));
      const why = host ? `No crawler’s request is for ${host}.` : 'A robots.txt governs one host.';
      return this.#show(
        part(`Which host of ${name} is this file for?`, why, element('p', 'choices', ...choices)),
      );
    }

    const counts: LogCounts = {
      kind: 'log',
      name,
      files,
      log,
      host: hosts.length + otherHosts > 0 ? host : undefined,
    };
    const notes = [...gapsOf(counts).map((gap) => part(gap)), element('div', '', notCounted(counts))];
    if (urls.length === 0)
      return this.#show(
        part(`No URLs in ${name}.`, 'No crawler asks for a path other than /robots.txt.'),
        ...notes,
      );
    if (!this.#target.place(counts, placing)) return this.#show();
    const requests = visitors.reduce((sum, visitor) => sum + visitor.requests, 0);
    const found = `${counted(requests, 'request')} by ${counted(visitors.length, 'crawler')}`;
    this.#show(part(`Read ${urlCount(urls.length)} from ${name}.`, `It has ${found}.`), ...notes);
  }

  #show(...parts: HTMLElement[]): void {
    // It scrolls, so the keyboard must reach it.
    const body = Object.assign(element('div', '', ...parts), { tabIndex: 0 });
    const dismiss = button('link', () => this.#show(), 'Dismiss');
    byId('log-report').replaceChildren(...(parts.length > 0 ? [body, dismiss] : []));
    // A list's report may stand below it, and the two need more room than the card has.
    document.querySelector('main')!.classList.toggle('log-report', parts.length > 0);
  }
}
