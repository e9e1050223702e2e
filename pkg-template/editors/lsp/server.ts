// Connects a client's messages to its open files.
import * as Lsp from 'vscode-languageserver';
import { version } from '../../../package.json';
import { messageOf } from '../../project/errors.js';
import { checkSettings } from '../mirror.js';
import { retried } from '../retry.js';
import { ACTION_KINDS, type Amending, codeActions, formatting, withAmendment } from './actions.js';
import { connect } from './connection.js';
import { diagnosticIn } from './diagnostics.js';
import { MARKDOWN, completions, hover, inlayHints, markupFor } from './hints.js';
import { Lines, endsLinesAtCr } from './lines.js';
import { type Host, OpenFile } from './open-file.js';
import { LEGEND, foldingRanges, semanticTokens, symbols } from './outline.js';
import { report, testUrl, urlsDecidedBy } from './report.js';
import type { Server, ServerOptions, UrlsParams } from './types.js';

const CAPABILITIES: Lsp.ServerCapabilities = {
  codeActionProvider: { codeActionKinds: ACTION_KINDS, resolveProvider: true },
  completionProvider: { triggerCharacters: ['/'] },
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  hoverProvider: true,
  inlayHintProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
};

/** Starts a language server that takes and gives plain messages. It runs wherever `robotlens/tools` does. */
export function createServer({ send, files, onExit }: ServerOptions): Server {
  const { connection, receive } = connect(send);
  const open = new Map<string, OpenFile>();
  let client: Lsp.ClientCapabilities = {};
  let endsAtCr = true;
  let markup = MARKDOWN;
  /** The problems that the user has been told of, and that still stand. */
  let told = new Set<string>();

  const warn = (message: string) =>
    void connection.sendNotification(Lsp.ShowMessageNotification.type, {
      type: Lsp.MessageType.Warning,
      message,
    });
  const changed = (uri: string) => void connection.sendNotification('robotlens/changed', { uri });

  const host: Host = {
    files,
    workspaces: [],
    crawler: undefined,
    isStopped: false,
    complain: (error) => warn(messageOf(error)),
    publish(file) {
      const diagnostics = file.diagnostics.map((found) => diagnosticIn(file.lines, found));
      void connection.sendDiagnostics({ uri: file.uri, version: file.version, diagnostics });
    },
    reloaded(file) {
      const problems = new Set([...open.values()].flatMap(({ project }) => project.problems));
      const [first, ...more] = [...problems].filter((problem) => !told.has(problem));
      if (first) warn(more.length > 0 ? `${first} The server's log has ${more.length} more.` : first);
      for (const problem of more) connection.console.warn(problem);
      told = problems;
      if (client.workspace?.inlayHint?.refreshSupport)
        connection.languages.inlayHint.refresh().catch(() => {});
      changed(file.uri);
    },
  };

  function chooseCrawler(crawler: unknown): void {
    try {
      checkSettings({ agent: (crawler as string) || undefined });
      host.crawler = (crawler as string) || undefined;
      for (const file of open.values()) file.chooseCrawler();
    } catch (error) {
      host.complain(error);
    }
  }

  function dispose(): void {
    host.isStopped = true;
    for (const file of open.values()) file.stopWatching();
  }

  async function ask<T>(uri: string, answer: (file: OpenFile) => T): Promise<T | null> {
    const file = open.get(uri);
    if (!file) return null;
    await file.ready;
    try {
      return retried(() => answer(file));
    } catch (error) {
      throw new Lsp.ResponseError(Lsp.LSPErrorCodes.RequestFailed, messageOf(error));
    }
  }

  connection.onInitialize((params) => {
    const { capabilities, clientInfo, workspaceFolders, rootUri, initializationOptions } = params;
    markup = markupFor(params);
    client = capabilities;
    endsAtCr = endsLinesAtCr(clientInfo?.name);
    host.workspaces = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    chooseCrawler(initializationOptions?.crawler);
    // Where the client counts lines in its own way, only the whole text is sure to arrive right.
    const change = endsAtCr ? Lsp.TextDocumentSyncKind.Incremental : Lsp.TextDocumentSyncKind.Full;
    return {
      capabilities: { ...CAPABILITIES, textDocumentSync: { openClose: true, change } },
      serverInfo: { name: 'robotlens', version },
    };
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    if (settings?.robotlens) chooseCrawler(settings.robotlens.crawler);
  });
  connection.onShutdown(dispose);
  connection.onExit(() => {
    const status = host.isStopped ? 0 : 1;
    dispose();
    onExit?.(status);
  });

  connection.onDidOpenTextDocument(({ textDocument: { uri, version: first, text } }) => {
    open.get(uri)?.close();
    open.set(uri, new OpenFile(uri, first, new Lines(text, endsAtCr), host));
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    open.get(textDocument.uri)?.change(textDocument.version, contentChanges);
    changed(textDocument.uri);
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    open.get(uri)?.close();
    open.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onCodeAction((params) =>
    ask(params.textDocument.uri, (file) => codeActions(file, params, client)),
  );
  connection.onCodeActionResolve(async (action) => {
    const amending = action.data as Amending | undefined;
    if (action.edit || !amending) return action;
    return (await ask(amending.uri, (file) => withAmendment(file, action, client))) ?? action;
  });
  connection.onDocumentFormatting(({ textDocument }) => ask(textDocument.uri, formatting));
  connection.onCompletion(({ textDocument, position }) =>
    ask(textDocument.uri, (file) => completions(file, position)),
  );
  connection.onHover(({ textDocument, position }) =>
    ask(textDocument.uri, (file) => hover(file, position, markup)),
  );
  connection.onFoldingRanges(({ textDocument }) => ask(textDocument.uri, foldingRanges));
  connection.onDocumentSymbol(({ textDocument }) => ask(textDocument.uri, symbols));
  connection.languages.inlayHint.on(({ textDocument, range }) =>
    ask(textDocument.uri, (file) => inlayHints(file, range, markup)),
  );
  connection.languages.semanticTokens.on(
    async ({ textDocument }) => (await ask(textDocument.uri, semanticTokens)) ?? { data: [] },
  );
  connection.onRequest('robotlens/report', ({ uri }: { uri: string }) => ask(uri, report));
  connection.onRequest('robotlens/urls', (params: UrlsParams) =>
    ask(params.uri, (file) => urlsDecidedBy(file, params)),
  );
  connection.onRequest('robotlens/test', ({ uri, url }: { uri: string; url: string }) =>
    ask(uri, (file) => testUrl(file, url)),
  );

  connection.listen();
  return { receive, dispose };
}
