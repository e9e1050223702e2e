// Marks each line of an editor that holds a list of URLs with its verdict.
import { RangeSetBuilder, type Extension } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { createSession, type Session, statusNames } from 'robotlens/tools';
import { readUrlLine } from 'robotlens/urls';
import { checkSettings, type Settings } from '../mirror.js';
import { retried } from '../retry.js';
import { configure, findMirror, hasEffect, refresh, refreshed, watch } from './session.js';
import { baseTheme } from './theme.js';
import { urlPaste } from './url-paste.js';

/** A longer list is sent to the session only when typing stops, for this many milliseconds. */
const SHORT_LIST = 2000;
const LONG_LIST_DELAY = 150;

export interface BlockedUrlsOptions extends Omit<Settings, 'urls'> {
  /** The robots.txt. */
  text: string;
}

/** Where the verdicts come from. */
interface Judge {
  session(): Session | undefined;
  setUrls(urls: string[]): void;
  close(): void;
}

function editorJudge(robotsView: EditorView, changed: () => void): Judge {
  return {
    session: () => findMirror(robotsView)?.current,
    setUrls: (urls) => findMirror(robotsView) && configure(robotsView, { urls }),
    close: watch(robotsView, changed),
  };
}

function textJudge({ text, agent, origin }: BlockedUrlsOptions): Judge {
  const session = createSession({ text, agent, origin });
  return { session: () => session, setUrls: (urls) => session.setUrls(urls), close: () => session.dispose() };
}

/** Stands in for a line that the engine might judge though it is no URL, such as a row of cells. */
const NOT_A_URL = 'not a URL';

/** Blank lines, comments and headings have none. */
function urlToTest(line: string): string | undefined {
  const { kind, text } = readUrlLine(line);
  if (kind === 'invalid') return NOT_A_URL;
  return kind === 'url' ? text : undefined;
}

function verdictLine(status: number, line: number): Decoration {
  const name = statusNames[status]!;
  const verdict = name.replace('-', ' ') + (line > 0 ? ` by line ${line}` : '');
  return Decoration.line({ attributes: { 'data-status': name, 'data-robots-verdict': verdict } });
}

class UrlMarker {
  decorations = Decoration.none;
  private readonly judge: Judge;
  /** For each line, its place among the URLs, or -1 if it is not counted. Unset while the session lags. */
  private places: number[] | undefined;
  /** The session's list just after it was fed. Another one means that the session was replaced or reset. */
  private fed: readonly string[] | undefined;
  /** Why the session refused the list. */
  private refusal: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly view: EditorView,
    source: EditorView | BlockedUrlsOptions,
  ) {
    this.judge = 'dispatch' in source ? editorJudge(source, () => this.robotsChanged()) : textJudge(source);
    this.feedAfter(0);
  }

  update(update: ViewUpdate): void {
    if (update.docChanged) {
      this.decorations = this.decorations.map(update.changes);
      this.feedAfter(update.state.doc.lines > SHORT_LIST ? LONG_LIST_DELAY : 0);
    } else if (this.places && (update.viewportChanged || hasEffect(update, refreshed)))
      this.decorations = this.marks(this.places);
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.judge.close();
  }

  private robotsChanged(): void {
    if (!this.places) return;
    const session = this.judge.session();
    if (session && session.urls !== this.fed) this.feedAfter(0);
    else refresh(this.view);
  }

  private feedAfter(delay: number): void {
    this.places = undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const urls: string[] = [];
      const places = Array.from(this.view.state.doc.iterLines(), (line) => {
        const url = urlToTest(line);
        return url === undefined ? -1 : urls.push(url) - 1;
      });
      this.send(urls);
      this.fed = this.judge.session()?.urls;
      this.places = places;
      refresh(this.view);
    }, delay);
  }

  private send(urls: string[]): void {
    try {
      retried(() => this.judge.setUrls(urls));
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.refusal = error.message;
      this.judge.setUrls([]);
    }
  }

  private marks(places: number[]): DecorationSet {
    const { viewport, state } = this.view;
    if (this.refusal)
      return Decoration.set(
        Decoration.line({ attributes: { 'data-robots-verdict': this.refusal } }).range(0),
      );
    const verdicts = retried(() => this.judge.session()?.verdicts());
    if (!verdicts) return Decoration.none;
    const lines = new RangeSetBuilder<Decoration>();
    for (let at = viewport.from; at <= viewport.to;) {
      const { number, from, to } = state.doc.lineAt(at);
      const place = places[number - 1]!;
      const status = verdicts.status[place];
      if (status !== undefined) lines.add(from, from, verdictLine(status, verdicts.line[place]!));
      at = to + 1;
    }
    return lines.finish();
  }
}

/**
 * For an editor with one URL on each line. Given an editor that has `robotsTxt()`, the lines become its
 * session's URLs and follow its text. Given options, they are judged by a fixed text.
 */
export function blockedUrls(source: EditorView | BlockedUrlsOptions): Extension {
  if (Object(source) !== source || !('dispatch' in source || typeof source.text === 'string'))
    throw new TypeError('blockedUrls has no robots.txt. Pass the EditorView that holds it, or { text }.');
  if (!('dispatch' in source)) checkSettings(source);
  const plugin = ViewPlugin.define((view) => new UrlMarker(view, source), {
    decorations: ({ decorations }) => decorations,
  });
  return [plugin, urlPaste, baseTheme];
}
