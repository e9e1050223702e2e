// Runs the language server inside the extension host, since a web extension can start no process, and on
// some hosts no worker.
import { type Files, type Report, type TestResult, type UrlsParams, createServer } from 'robotlens/lsp';
import { FileSystemError, FileType, Uri, window, workspace } from 'vscode';
import {
  BaseLanguageClient,
  BrowserMessageReader,
  BrowserMessageWriter,
  DidChangeConfigurationNotification,
  type MessageTransports,
  RevealOutputChannelOn,
  ShowMessageNotification,
} from 'vscode-languageclient/browser';
import { plain } from './plain.js';

export const LANGUAGE = 'robots-txt';

/** The side of a diff that Git holds. It has no project around it, and its problems cannot be fixed. */
export const isFromGit = (uri: Uri) => uri.scheme === 'git';

const files: Files = {
  async stat(uri) {
    try {
      const { size, mtime, type } = await workspace.fs.stat(Uri.parse(uri));
      return { size, mtime, isFile: (type & FileType.File) !== 0 };
    } catch (error) {
      if (error instanceof FileSystemError && error.code === 'FileNotFound') return undefined;
      throw error;
    }
  },
  read: async (uri) => workspace.fs.readFile(Uri.parse(uri)),
};

// The library's own `LanguageClient` for browsers needs the global `Worker`, which Node lacks.
export class Client extends BaseLanguageClient {
  constructor(crawler: () => string) {
    super('robotlens', 'robotlens', {
      documentSelector: [{ language: LANGUAGE }],
      initializationOptions: () => ({ crawler: crawler() }),
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: { handleDiagnostics: (uri, found, next) => next(uri, isFromGit(uri) ? [] : found) },
    });
    this.onNotification(ShowMessageNotification.type, ({ message }) => {
      void window.showWarningMessage(plain(message));
    });
  }

  protected override async createMessageTransports(): Promise<MessageTransports> {
    const { port1: near, port2: far } = new MessageChannel();
    const server = createServer({ send: far.postMessage.bind(far), files, onExit: () => far.close() });
    new BrowserMessageReader(far).listen(server.receive);
    return { reader: new BrowserMessageReader(near), writer: new BrowserMessageWriter(near) };
  }

  setCrawler(crawler: string): Promise<void> {
    const settings = { robotlens: { crawler } };
    return this.sendNotification(DidChangeConfigurationNotification.type, { settings });
  }

  // Each of these gives `null` for a file that the server does not have open.

  report(file: Uri): Promise<Report | null> {
    return this.sendRequest('robotlens/report', { uri: file.toString() });
  }

  urls(file: Uri, which: Omit<UrlsParams, 'uri'>): Promise<string[] | null> {
    return this.sendRequest('robotlens/urls', { uri: file.toString(), ...which });
  }

  test(file: Uri, url: string): Promise<TestResult | null> {
    return this.sendRequest('robotlens/test', { uri: file.toString(), url });
  }
}
