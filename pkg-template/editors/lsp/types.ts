export interface FileStat {
  size: number;
  /** When it last changed, in milliseconds. */
  mtime: number;
  isFile: boolean;
}

/** How the server reads settings, URL lists and sitemaps. Each URI has the scheme and host of an open document. */
export interface Files {
  /** `undefined` if nothing is there. */
  stat(uri: string): Promise<FileStat | undefined>;
  read(uri: string): Promise<Uint8Array>;
}

export interface ServerOptions {
  /** Gets each JSON-RPC message for the client. */
  send(message: object): void;
  files: Files;
  /** Called on the client's `exit`, with the status that a process should end with. */
  onExit?: ((status: number) => void) | undefined;
}

export interface Server {
  /** Takes a JSON-RPC message from the client. */
  receive(message: object): void;
  /** Stops watching files. Messages that it has received are still answered. */
  dispose(): void;
}

/** The answer to `robotlens/report`. */
export interface Report {
  crawler: string;
  /** Why a block may not keep this crawler out, such as "ignores robots.txt". */
  caveat: string | null;
  /** The URIs of the lists and sitemaps that were read. */
  sources: string[];
  /** How many URLs have no verdict. */
  unchecked: number;
  /** Why there is nothing to show, or what the counts leave out. */
  note: string | null;
  /** The rules that decide any URL, in the file's order. Line 0 stands for the URLs that no rule decides. */
  rules: { allowed: boolean; line: number; text: string; count: number }[];
}

/** The parameters of `robotlens/urls`, which answers with the URLs that a line decides. */
export interface UrlsParams {
  uri: string;
  line: number;
  skip: number;
  limit: number;
}

/** The answer to `robotlens/test`. */
export interface TestResult {
  allowed: boolean;
  /** The deciding line, counted from 1, or 0. */
  line: number;
  message: string;
}
