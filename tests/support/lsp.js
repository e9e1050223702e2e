// A language client over a child process, which keeps each document's text as an editor would.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export async function until(check, ms = 20_000) {
  for (const end = Date.now() + ms; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** `command` is the arguments of Node that come before `lsp --stdio`. */
export async function startServer(command, folder, initialize = {}) {
  const child = spawn(process.execPath, [...command, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const [messages, listeners] = [[], new Map()];
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onNotification('textDocument/publishDiagnostics', (params) =>
    listeners.get(params.uri)?.(params),
  );
  connection.listen();
  const rootUri = pathToFileURL(folder).href;
  const { capabilities } = await connection.sendRequest('initialize', {
    rootUri,
    capabilities: {},
    ...initialize,
  });
  await connection.sendNotification('initialized', {});

  async function open(name, text) {
    const uri = name.includes(':') ? name : pathToFileURL(join(folder, name)).href;
    let [version, onPublished] = [1, () => {}];
    const published = () => new Promise((resolve) => (onPublished = resolve));
    const lines = () => TextDocument.create(uri, '', 0, file.text);
    const range = (from, to = from, all = lines()) => ({
      start: all.positionAt(from),
      end: all.positionAt(to),
    });
    const file = {
      uri,
      text,
      range,
      diagnostics: [],
      codes: () => file.diagnostics.map(({ code }) => code),
      textIn: (part) => lines().getText(part),
      ask: (method, params) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
      own: (method, params) => connection.sendRequest(`robotlens/${method}`, { uri, ...params }),
      at: (method, before) =>
        file.ask(method, { position: lines().positionAt(file.text.indexOf(before) + before.length) }),
      hints: () => file.ask('inlayHint', { range: range(0, file.text.length) }),
      labels: async () => (await file.hints()).map(({ position, label }) => `${position.line + 1}: ${label}`),
      actions: (context, part = range(0, file.text.length)) =>
        file.ask('codeAction', { range: part, context: { diagnostics: [], ...context } }),
      /** Resolves when the diagnostics have come. */
      edit(from, to, insert) {
        const contentChanges = [{ range: range(from, to), text: insert }];
        file.text = file.text.slice(0, from) + insert + file.text.slice(to);
        connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: ++version },
          contentChanges,
        });
        return published();
      },
      append: (insert) => file.edit(file.text.length, file.text.length, insert),
      applied: (edits) =>
        TextDocument.applyEdits(lines(), edits.changes?.[uri] ?? edits.documentChanges?.[0].edits ?? edits),
    };
    listeners.set(uri, (params) => {
      if (params.version !== version) return;
      file.diagnostics = params.diagnostics;
      onPublished();
    });
    connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'robots-txt', version, text },
    });
    await published();
    return file;
  }
  return { child, connection, capabilities, messages, open };
}
