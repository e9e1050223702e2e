// The dialog that fetches a site's robots.txt. Only a file that arrives, or is pasted there, starts a draft.
import type { FetchedRobots, RobotsResponse } from 'robotlens';
import { limits, lint } from 'robotlens/tools';
import { button, byId, element } from '../dom.js';
import { notify } from '../notice.js';
import { siteUrl } from '../site-name.js';
import { messageOf } from '../words.js';
import type { OpenRobots } from './robots-file.js';
import { explainFailure, explainHtml } from './site-outcome.js';

/** Enough to tell a web page by. */
const HEAD_BYTES = 4096;

const isHtml = (body: Uint8Array) =>
  lint(body.subarray(0, HEAD_BYTES)).some(({ code }) => code === 'html-content');

async function request(address: string, signal: AbortSignal): Promise<FetchedRobots> {
  const url = siteUrl(address)?.href;
  if (!url) throw new TypeError('That is not a site’s address. Write one such as https://example.com.');
  const { fetchRobots } = await import('robotlens');
  return fetchRobots(url, {
    signal,
    // A crawler has no cookies, and a stale copy would hide the change that is being checked.
    fetch: (target, init) =>
      fetch(target, { ...init, cache: 'no-store', credentials: 'omit', referrerPolicy: 'no-referrer' }),
  });
}

export function attachSite(openRobots: OpenRobots): void {
  const [dialog, outcome] = [byId<HTMLDialogElement>('site'), byId('site-outcome')];
  const field = byId<HTMLInputElement>('site-address');
  const pasted = byId<HTMLTextAreaElement>('site-text');
  let controller: AbortController | undefined;
  const showError = (error: unknown) => outcome.replaceChildren(element('p', '', messageOf(error)));

  function use({ url, truncated }: RobotsResponse, body: Uint8Array): void {
    openRobots(url, body, url);
    dialog.close();
    if (truncated)
      notify(`The file is larger than ${limits.fileBytes >> 20} MiB, so only its start was loaded.`);
  }

  async function load(signal: AbortSignal): Promise<void> {
    outcome.replaceChildren(element('p', 'aside', 'Fetching…'));
    const robots = await request(field.value.trim(), signal);
    signal.throwIfAborted();
    const { response } = robots;
    const { body } = response;
    if (!body) return outcome.replaceChildren(...explainFailure(robots));
    if (!isHtml(body)) return use(response, body);
    const anyway = button('', () => use(response, body), 'Open it anyway');
    outcome.replaceChildren(explainHtml(response), anyway);
  }

  byId('fetch-site').addEventListener('click', () => {
    outcome.replaceChildren();
    dialog.showModal();
    field.select();
  });
  byId('close-site').addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => controller?.abort());
  pasted.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      openRobots('Pasted file', new TextEncoder().encode(pasted.value), field.value.trim());
      pasted.value = field.value = '';
      dialog.close();
    } catch (error) {
      showError(error);
    }
  });
  field.form!.addEventListener('submit', (event) => {
    event.preventDefault();
    controller?.abort();
    const { signal } = (controller = new AbortController());
    load(signal).catch((error) => signal.aborted || showError(error));
  });
}
