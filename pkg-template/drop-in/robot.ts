// robots-parser's conventions, over robotlens's verdicts.
import { type Robots, Status, parse } from 'robotlens';

export interface Robot {
  /** `undefined` for a URL that is invalid or of another origin. */
  isAllowed(url: string, ua?: string): boolean | undefined;
  /** `true` for such a URL too, as in robots-parser. */
  isDisallowed(url: string, ua?: string): boolean;
  /** Whether a rule of the agent's own group blocks the URL. `undefined` as for `isAllowed`. */
  isExplicitlyDisallowed(url: string, ua: string): boolean | undefined;
  /** -1 if no rule matches. */
  getMatchingLineNumber(url: string, ua?: string): number;
  getCrawlDelay(ua?: string): number | undefined;
  getSitemaps(): string[];
  getPreferredHost(): string | null;
}

/** What the methods that change the file have been told. */
interface Additions {
  /** The caller's line number for each added rule, by its line in the text. */
  lines: Map<number, number | undefined>;
  lineCount: number;
  delays: Map<string, number>;
  sitemaps: string[];
  host?: string;
}

/** Relative URLs resolve against this, so they count only if the file's own URL is relative too. */
const NO_ORIGIN = 'http://relative.invalid/';

const isAbsolute = (url: unknown) =>
  typeof url === 'string' && (url.startsWith('https://') || url.startsWith('http://'));

/** The empty string is an invalid URL. */
function resolve(url: string): string {
  try {
    return new URL(url, NO_ORIGIN).href;
  } catch {
    return '';
  }
}

const oneLine = (text: string) => String(text).replace(/[\r\n#]/g, encodeURIComponent);

export class DropIn implements Robot {
  /** Empty if the file's URL is invalid, so that no URL is valid for it. */
  #origin: string;
  #text: string;
  #parsed: Robots | undefined;
  #added: Additions | undefined;

  constructor(url: string, contents: string) {
    this.#text = contents || '';
    this.#origin = isAbsolute(url) ? url : resolve(url);
    try {
      this.#parsed = parse(this.#text, { origin: this.#origin });
    } catch {
      // If the text was at fault, this throws again.
      this.#parsed = parse(this.#text);
      this.#origin = '';
    }
  }

  get #robots(): Robots {
    return (this.#parsed ??= parse(this.#text, { origin: this.#origin || undefined }));
  }

  #url(url: string): string {
    return !this.#origin ? '' : isAbsolute(url) ? url : resolve(url);
  }

  isAllowed(url: string, ua?: string): boolean | undefined {
    const status = this.#robots.check(this.#url(url), ua || '*');
    return status > Status.Allowed ? undefined : status === Status.Allowed;
  }

  isDisallowed(url: string, ua?: string): boolean {
    return !this.isAllowed(url, ua);
  }

  isExplicitlyDisallowed(url: string, ua: string): boolean | undefined {
    const allowed = this.isAllowed(url, ua);
    if (allowed === undefined) return undefined;
    if (allowed) return false;
    const { agent, group } = this.#robots.explain(this.#url(url), ua || '*');
    return group === agent.toLowerCase();
  }

  getMatchingLineNumber(url: string, ua?: string): number {
    const lines = new Uint32Array(1);
    this.#robots.checkAll([this.#url(url)], ua || '*', lines);
    const line = lines[0] || -1;
    return this.#added?.lines.has(line) ? this.#added.lines.get(line)! : line;
  }

  getCrawlDelay(ua?: string): number | undefined {
    return (
      this.#added?.delays.get(this.#robots.explain('/', ua || '*').group ?? '') ??
      this.#robots.crawlDelay(ua || '*')
    );
  }

  getSitemaps(): string[] {
    return [...this.#robots.sitemaps, ...(this.#added?.sitemaps ?? [])];
  }

  getPreferredHost(): string | null {
    return (
      this.#added?.host ??
      this.#robots.directives.findLast(({ name, value }) => name === 'host' && value)?.value.toLowerCase() ??
      null
    );
  }

  // robots-parser has these four too, though its types leave them out.

  #additions(): Additions {
    return (this.#added ??= {
      lines: new Map(),
      delays: new Map(),
      sitemaps: [],
      lineCount: this.#text.split(/\r\n|\r|\n/).length,
    });
  }

  addRule(userAgents: string[], pattern: string, allow: boolean, lineNumber?: number): void {
    if (userAgents.length === 0) return;
    const rule = pattern ? `${allow ? 'Allow' : 'Disallow'}: ${oneLine(pattern)}` : 'Allow:';
    // The empty rule closes any group that the text leaves open.
    const lines = ['Allow:', ...userAgents.map((name) => `User-agent: ${oneLine(name)}`), rule];
    const added = this.#additions();
    added.lines.set((added.lineCount += lines.length), lineNumber);
    this.#text += `\r\n${lines.join('\r\n')}`;
    this.#parsed = undefined;
  }

  setCrawlDelay(userAgents: string[], delay: string): void {
    this.addRule(userAgents, '', true);
    for (const name of userAgents)
      if (!Number.isNaN(Number(delay))) this.#additions().delays.set(name.toLowerCase(), Number(delay));
  }

  addSitemap(url: string): void {
    this.#additions().sitemaps.push(url);
  }

  setPreferredHost(url: string): void {
    this.#additions().host = url;
  }
}
