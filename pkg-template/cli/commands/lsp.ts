import { readFile, stat } from 'node:fs/promises';
import { type Files, createServer } from 'robotlens/lsp';
import { type Message, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { FLAG, VALUE, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';

const files: Files = {
  async stat(uri) {
    const found = await stat(new URL(uri)).catch(() => undefined);
    return found && { size: found.size, mtime: found.mtimeMs, isFile: found.isFile() };
  },
  read: (uri) => readFile(new URL(uri)),
};

export function run(args: string[]): Promise<Exit> {
  // VS Code's client library adds the second.
  const { values, positionals } = readArguments('lsp', args, { stdio: FLAG, clientProcessId: VALUE });
  if (!values.stdio || positionals.length > 0)
    throw usageError('lsp', 'An editor starts this, as "robotlens lsp --stdio".');

  const [reader, writer] = [new StreamMessageReader(process.stdin), new StreamMessageWriter(process.stdout)];
  let written = Promise.resolve();
  const server = createServer({
    files,
    // The editor may be gone.
    send: (message) => (written = writer.write(message as Message).catch(() => {})),
    onExit: (status) => void written.then(() => process.exit(status)),
  });
  reader.onError(({ message }) => console.error(message));
  reader.listen(server.receive);
  return new Promise((resolve) =>
    reader.onClose(() => {
      server.dispose();
      resolve(Exit.Fine);
    }),
  );
}
