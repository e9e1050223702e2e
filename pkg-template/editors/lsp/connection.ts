// A connection over plain messages, so that each host brings its own transport.
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  type DataCallback,
  Emitter,
  type Message,
  createConnection,
} from 'vscode-languageserver/browser';

class Reader extends AbstractMessageReader {
  readonly messages = new Emitter<Message>();

  listen(callback: DataCallback) {
    return this.messages.event(callback);
  }
}

class Writer extends AbstractMessageWriter {
  constructor(private readonly send: (message: object) => void) {
    super();
  }

  async write(message: Message): Promise<void> {
    this.send(message);
  }

  end(): void {}
}

export function connect(send: (message: object) => void) {
  const reader = new Reader();
  return {
    connection: createConnection(reader, new Writer(send)),
    receive: (message: object) => reader.messages.fire(message as Message),
  };
}
