// Takes lists into the editor, and holds what is pending about them. Each draft on show gets a new one.
import { isolateHistory } from '@codemirror/commands';
import type { ChangeSpec, Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { listText } from 'robotlens/urls';
import { type Counts, joined } from '../counts/counts.js';
import { replaceText } from '../editors/editor.js';
import type { Tester } from '../tester.js';
import { messageOf } from '../words.js';
import { Children } from './list-children.js';
import { type Question, type Reading, type Report, drawReport } from './list-report.js';
import { type ReadList, columnsOf, countUrls, readList } from './list.js';

/** A file's bytes, or why they could not be had. */
export type ListFile = { name: string; bytes: Uint8Array } | { name: string; error: unknown };
export type Placing = 'add' | 'replace';

/** A file whose URLs are in the list. */
interface Source {
  name: string;
  text: string;
}

interface Replaced {
  doc: Text;
  count: number;
  sources: Source[];
  counts: Counts | undefined;
}

const clicksIn = (name: string, { clicks }: ReadList): Counts | undefined =>
  clicks instanceof Map ? { kind: 'clicks', name, clicks } : undefined;

export class ListIntake {
  #view: EditorView;
  #tester: Tester;
  #onPutBack: () => void;
  #questions: Question[] = [];
  #failures: Report['failures'] = [];
  #readings: Reading[] = [];
  #sources: Source[] = [];
  #replaced: Replaced[] = [];
  #children = new Children();
  #isPlacing = false;

  constructor(view: EditorView, tester: Tester, onPutBack: () => void) {
    this.#view = view;
    this.#tester = tester;
    this.#onPutBack = onPutBack;
    this.#draw();
  }

  open(files: ListFile[], placing: Placing): void {
    this.begin();
    // An index's children may come one at a time.
    const isChild = ({ name }: { name: string }) => this.#children.has(name);
    if (this.#sources.some(isChild) && files.some(isChild)) placing = 'add';
    const place = (lists: (ReadList & Source)[]) => {
      if (lists.length === 0) return;
      const counts = lists.map((list) => clicksIn(list.name, list)).reduce(joined, undefined);
      this.#place(lists, placing, counts);
      placing = 'add';
    };
    const lists = files.flatMap((file) => {
      const { name } = file;
      let text = '';
      try {
        if ('error' in file) throw file.error;
        text = listText(file.bytes);
        return [{ ...readList(text), name }];
      } catch (error) {
        this.refuse(name, text, error, (list) => place([{ ...list, name }]));
        return [];
      }
    });
    for (const list of lists) this.record(list.name, list);
    place(lists.filter(({ urls }) => urls.length > 0));
    this.#draw();
  }

  /** Counts the clicks of a list that is being pasted, if it has any. */
  countPasted(name: string, list: ReadList): void {
    const counts = clicksIn(name, list);
    // The paste is not in the editor yet.
    if (counts) queueMicrotask(() => this.#tester.setCounts(joined(this.#tester.weights()?.counts, counts)));
  }

  /** Makes room in the report for the next list. */
  begin(): void {
    [this.#failures, this.#readings] = [[], []];
    this.#dropQuestions();
  }

  /** Reports a list that was read. A quiet one is mentioned only if some of its rows are bad. */
  record(name: string, list: ReadList, { isQuiet = false } = {}): void {
    const { format, urls, sitemaps, skipped, skippedCount } = list;
    if (format === 'sitemap-index') this.#children.addIndex(name, sitemaps);
    if (typeof list.clicks === 'string')
      this.#failures.push({ name: `the clicks of ${name}`, reason: list.clicks });
    if (!isQuiet || skippedCount > 0)
      this.#readings.push({ name, format, count: urls.length, skipped, skippedCount });
    this.#draw();
  }

  /** Says why `text` was not read, or asks for its column and then calls `use`. */
  refuse(name: string, text: string, error: unknown, use: (list: ReadList, view: EditorView) => void): void {
    const columns = columnsOf(error);
    if (columns) {
      const question: Question = {
        name,
        columns,
        mayBeLines: columns.every(({ heading }) => !heading) && !text.includes('\t'),
        answer: (answer) => {
          this.#questions = this.#questions.filter((other) => other !== question);
          try {
            const list = readList(text, answer);
            this.record(name, list);
            use(list, this.#view);
          } catch (next) {
            this.refuse(name, text, next, use);
          }
          this.#draw();
          this.#view.focus();
        },
      };
      this.#questions.push(question);
    } else this.#failures.push({ name, reason: messageOf(error) });
    this.#draw();
  }

  /** An answer is meant for the list as it stood when the question was put. */
  edited(): void {
    if (this.#isPlacing) return;
    if (this.#view.state.doc.length === 0) this.#sources = [];
    else if (this.#questions.length === 0) return;
    this.#dropQuestions();
  }

  /** Forgets all but the replaced lists, which a slip must not lose. */
  clear(): void {
    [this.#questions, this.#children] = [[], new Children()];
    this.begin();
  }

  #dropQuestions(): void {
    for (const { name } of this.#questions.splice(0))
      this.#failures.push({ name, reason: 'Its column was not chosen.' });
    this.#draw();
  }

  /** Takes in a log's paths, which have a report of their own. Returns whether the list took them. */
  placeLog(paths: string, placing: Placing, counts: Counts): boolean {
    if (placing === 'replace') this.begin();
    const isPlaced = this.#place([{ name: counts.name, text: paths }], placing, counts);
    this.#draw();
    return isPlaced;
  }

  #place(lists: Source[], placing: Placing, counts: Counts | undefined): boolean {
    const [{ doc }, earlier] = [this.#view.state, this.#tester.counts];
    const kept = placing === 'add' ? this.#sources : [];
    const text = lists.map((list) => list.text.trimEnd()).join('\n');
    const separator = doc.line(doc.lines).length > 0 ? '\n' : '';
    this.#isPlacing = true;
    if (placing === 'add') this.#edit({ from: doc.length, insert: separator + text });
    else replaceText(this.#view, text);
    this.#isPlacing = false;
    if (this.#view.state.doc === doc) {
      // The editor's limit kept it out, and has said so.
      this.#readings = [];
      return false;
    }
    this.#tester.setCounts(placing === 'add' ? joined(earlier, counts) : counts);
    if (placing === 'replace' && doc.length > 0 && !doc.eq(this.#view.state.doc))
      this.#replaced.unshift({
        doc,
        count: countUrls(doc.iterLines()),
        sources: this.#sources,
        counts: earlier,
      });
    this.#sources = [...kept, ...lists.map((list) => ({ name: list.name, text: list.text }))];
    return true;
  }

  /** Undo takes either step back. */
  #bringBack(replaced: Replaced, placing: Placing): void {
    const { doc } = this.#view.state;
    if (placing === 'add') this.#edit({ from: 0, insert: `${replaced.doc.toString().trimEnd()}\n` });
    else this.#edit({ from: 0, to: doc.length, insert: replaced.doc });
    if (this.#view.state.doc === doc) return;
    if (placing === 'replace') {
      // What was reported is about the list that has just gone.
      [this.#sources, this.#readings, this.#failures] = [[], [], []];
      this.#onPutBack();
    }
    this.#tester.setCounts(
      placing === 'add' ? joined(replaced.counts, this.#tester.counts) : replaced.counts,
    );
    this.#sources = [...replaced.sources, ...this.#sources];
    this.#replaced = this.#replaced.filter((other) => other !== replaced);
    this.#draw();
    this.#view.focus();
  }

  #edit(changes: ChangeSpec): void {
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  #draw(): void {
    // A file that was opened twice stands for one child.
    const distinct = new Map(this.#sources.map(({ text, name }) => [text, name]));
    drawReport({
      questions: this.#questions,
      failures: this.#failures,
      readings: this.#readings,
      offers: this.#replaced.map((replaced) => ({
        count: replaced.count,
        putBack: () => this.#bringBack(replaced, 'replace'),
        keepBoth: () => this.#bringBack(replaced, 'add'),
      })),
      childCount: this.#children.size,
      missing: this.#children.missing([...distinct.values()]),
      dismiss: () => {
        this.#replaced = [];
        this.clear();
      },
    });
    this.#tester.setWaiting(this.#questions.length > 0);
  }
}
