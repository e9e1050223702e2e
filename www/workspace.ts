// Which draft is on show. Whatever takes a file's place starts another draft, so only Delete destroys work.
import { type Offer, attempt, dismiss, mention, notify } from './notice.js';
import { OwnList } from './own-list.js';
import { SAMPLES, isSample } from './samples.js';
import { fileHost, isSameSite, listHost, siteUrl } from './site-name.js';
import type { FileEdit, Provenance, Stage } from './stage.js';
import { Autosave, NOT_SAVED } from './storage/autosave.js';
import { getBookmark } from './storage/bookmark.js';
import { type DraftKey, isSameKey } from './storage/draft-key.js';
import { BLANK, type Draft, fromRecord, isSameDraft } from './storage/draft.js';

export interface NewFile {
  /** What to call it if it names no site. */
  name: string;
  text: string;
  bytes?: string;
  /** Its site, if that is known from elsewhere. */
  host?: string | undefined;
}

const isBlank = (text: string) => text.trim() === '';
const hasNoFile = ({ text, loaded }: Draft) => isBlank(text) && isBlank(loaded);

/** Whether a draft's Site also holds for the file that takes its file's place. */
function keepsSite(previous: Draft, { text, host }: NewFile): boolean {
  const site = siteUrl(previous.origin)?.host;
  if (host) return host === site;
  // Typed before there was a file of one's own, it is meant for this one. A sitemap may be on any host.
  const isTypedOverSample =
    isSample(previous.loaded) && !SAMPLES.some(({ draft }) => isSameSite(listHost(draft.urls), site));
  if (hasNoFile(previous) || isTypedOverSample) return true;
  const named = fileHost(text);
  return isSameSite(named, site) || isSameSite(named, fileHost(previous.text));
}

const provenanceOf = ({ name, named, loaded, bytes, origin }: Draft): Provenance => ({
  name,
  named,
  loaded,
  bytes,
  origin,
});

export class Workspace {
  #stage: Stage;
  #autosave: Autosave;
  #ownList = new OwnList();
  /** The drafts whose text was wiped in this editor's history. Undo leads back into the last. */
  #wiped: { draft: Draft; key: DraftKey | undefined }[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#autosave = new Autosave(() => {
      const draft = stage.read();
      this.#ownList.see(draft);
      return draft;
    });
  }

  get #store() {
    return this.#autosave.store;
  }

  /** Shows this tab's own draft, or in a new tab the newest. */
  async start(sample: Draft): Promise<void> {
    await this.#store.connect();
    const bookmark = getBookmark();
    const isShown = await attempt('Your last draft could not be opened.', async () => {
      if (bookmark && 'record' in bookmark) return this.#resume(fromRecord(bookmark.record), undefined);
      const keys = await this.#store.keys();
      // While this tab was away, another may have saved the draft under a new key.
      const key =
        keys.find((each) => isSameKey(each, bookmark?.key)) ??
        keys.find(([, , name]) => name === bookmark?.key[2]) ??
        keys[0];
      this.#resume(key ? await this.#store.read(key) : sample, key);
    });
    if (!isShown) this.#resume(sample, undefined);
  }

  touch(): void {
    this.#autosave.touch();
  }

  fileEdited({ kind, before, after }: FileEdit): void {
    const previous = () => ({ ...this.#stage.read(), text: before.toString() });
    const wiped = this.#wiped.at(-1)?.draft.text;
    const isBack = wiped?.length === after.length && wiped === after.toString();
    if (isBack && (kind === 'undo' || isBlank(before.toString()))) this.#rejoin();
    else if (kind === 'replace' && !before.eq(after)) this.#paste(after.toString(), previous());
    else if (kind === 'wipe') this.#branch(previous());
    else this.touch();
  }

  /** Starts a draft from a link, or returns to the draft that holds just the same. */
  async open(draft: Draft): Promise<void> {
    this.#autosave.save();
    const alike = await this.#store.alike(draft);
    const left = this.#leave();
    this.#show(draft);
    // Drafts are stored as the stage gives them back, which may differ in line ends and name.
    const shown = this.#stage.read();
    const twin = alike.find((stored) => isSameDraft(stored.draft, shown))?.key;
    if (twin) this.#autosave.resume(twin);
    else this.#autosave.start(undefined);
    this.#announce(isSameKey(left, twin) ? undefined : left);
  }

  /** Shows a draft that is stored only once it is changed. */
  openTemplate(draft: Draft): void {
    const left = this.#leave();
    this.#resume(draft, undefined);
    this.#announce(left);
  }

  openBlank(): void {
    this.openTemplate({ ...BLANK, agent: this.#stage.read().agent });
    this.#stage.focus();
  }

  /** Starts a draft with another file, and the same URLs and crawler. A draft that has no file yet takes it. */
  openFile(file: NewFile, previous = this.#stage.read(), ...offers: Offer[]): void {
    const { text, bytes = '', host } = file;
    const isFirst = hasNoFile(previous);
    const site = host ?? fileHost(text);
    const naming = isFirst && previous.named ? {} : { name: site ?? file.name, named: host !== undefined };
    const origin = keepsSite(previous, file) ? previous.origin : '';
    const left = this.#leaveFile(previous);
    this.#show({ ...previous, ...naming, text, loaded: text, bytes, origin });
    this.#autosave.start(isFirst ? left : undefined);
    this.#announce(isFirst ? undefined : left, ...offers);
  }

  /** Keeps the draft on show as it is, and goes on in a copy of it. */
  keepCopy(): void {
    const left = this.#leave();
    this.#ownList = new OwnList();
    this.#autosave.start(undefined);
    this.#announce(left);
  }

  restore(key: DraftKey): Promise<boolean> {
    return attempt('The draft could not be opened.', async () => {
      const draft = await this.#store.read(key);
      const left = this.#leave();
      this.#resume(draft, key);
      this.#announce(left);
    });
  }

  /** The newest first. */
  drafts(): Promise<DraftKey[]> {
    this.#autosave.save();
    return this.#store.keys();
  }

  shows(key: DraftKey): boolean {
    return isSameKey(key, this.#autosave.key);
  }

  async delete(key: DraftKey): Promise<void> {
    if (this.shows(key)) this.#resume(BLANK, undefined);
    dismiss();
    await this.#store.delete(key);
  }

  #paste(text: string, previous: Draft): void {
    // It may be a later version of the same file.
    const compare = () => {
      this.#stage.describe({ loaded: previous.text });
      this.touch();
      dismiss();
    };
    const offers = isSample(previous.loaded) ? [] : [{ label: 'Compare with it', run: compare }];
    this.openFile({ name: 'Pasted file', text }, previous, ...offers);
  }

  /** What is typed after a wipe is another draft, but the wipe itself can be undone. */
  #branch(previous: Draft): void {
    const left = this.#leaveFile(previous);
    this.#ownList = new OwnList();
    this.#wiped.push({ draft: previous, key: left });
    this.#stage.describe(provenanceOf(BLANK));
    this.#autosave.start(undefined);
    this.#announce(left);
  }

  #rejoin(): void {
    const { draft, key } = this.#wiped.pop()!;
    const [branch, hasOwnList] = [this.#autosave.key!, this.#stage.read().urls !== draft.urls];
    this.#stage.describe(provenanceOf(draft));
    if (hasOwnList) this.touch();
    else {
      void attempt('The empty draft could not be removed.', () => this.#store.delete(branch));
      if (key) this.#autosave.start(key);
      else this.#autosave.resume(undefined);
    }
    dismiss();
  }

  /** Saves the draft on show, and returns its key if it is worth keeping. */
  #leave(draft?: Draft): DraftKey | undefined {
    this.#autosave.save(draft);
    return this.#autosave.key;
  }

  /** Like `#leave`, for another file that goes on with the list. */
  #leaveFile(draft: Draft): DraftKey | undefined {
    const kept = this.#ownList.toKeep(draft);
    if (kept) this.touch();
    return this.#leave(kept ?? draft);
  }

  #show(draft: Draft): void {
    this.#stage.show(draft);
    this.#ownList.start(draft);
    this.#wiped = [];
  }

  #resume(draft: Draft, key: DraftKey | undefined): void {
    this.#show(draft);
    this.#autosave.resume(key);
  }

  #announce(left: DraftKey | undefined, ...offers: Offer[]): void {
    if (this.#store.failing) return notify(NOT_SAVED);
    if (!left) return dismiss();
    const back = { label: 'Go back to it', run: () => this.restore(left) };
    mention(`Your previous draft, “${left[2]}”, is kept under Drafts.`, back, ...offers);
  }
}
