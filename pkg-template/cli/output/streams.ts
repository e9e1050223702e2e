// Results go to standard output. Notes, progress and errors go to standard error.
import { fstatSync, writeFileSync } from 'node:fs';
import { about, withoutPasswords } from '../../project/errors.js';
import { SETTINGS_NOTE } from '../../project/find-settings.js';
import { annotation } from './annotations.js';
import { json, printable } from './text.js';

const { stdout, env } = process;
const CHUNK_LENGTH = 1 << 16;
const PROGRESS_DELAY_MS = 500;
const PROGRESS_INTERVAL_MS = 100;

// Each write's callback gets the same error.
stdout.on('error', () => {});

const COLORS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Color = keyof typeof COLORS;
const hasColor = !env.NO_COLOR && stdout.isTTY && env.TERM !== 'dumb';

export const paint = (color: Color, text: string) =>
  hasColor ? `\x1b[${COLORS[color]}m${text}\x1b[0m` : text;

let nextProgress = Date.now() + PROGRESS_DELAY_MS;
let showsProgress = false;

/** Shows what long work is doing, on a terminal only. */
export function progress(describe: () => string): void {
  if (Date.now() < nextProgress || !process.stderr.isTTY || env.TERM === 'dumb') return;
  nextProgress = Date.now() + PROGRESS_INTERVAL_MS;
  complain(printable(describe()).slice(0, (process.stderr.columns || 80) - 1));
  showsProgress = true;
}

function clearProgress(): void {
  if (showsProgress) process.stderr.write('\r\x1b[K');
  showsProgress = false;
}

/** Node's own stream for a file drops the rest of a write that a full disk cut short, and reports nothing. */
function isFile(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return (
    stats.isFile() || (stats.isCharacterDevice() && !process[descriptor === 1 ? 'stdout' : 'stderr'].isTTY)
  );
}

const printsToFile = isFile(1);
let isClosed = false;

function printToStream(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    stdout.write(output, (error?: NodeJS.ErrnoException | null) => {
      isClosed = error?.code === 'EPIPE';
      if (error && !isClosed) reject(error);
      else resolve();
    });
  });
}

/** Waits until the reader has taken the output. If it has left, the work goes on, for a true exit status. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (isClosed || output.length === 0) return;
  if (stdout.isTTY) clearProgress();
  await about('The output could not be written in full', () =>
    printsToFile ? writeFileSync(1, output) : printToStream(output),
  );
}

export async function printEach<T>(items: Iterable<T>, render: (item: T) => string): Promise<void> {
  let chunk = '';
  for (const item of items) {
    chunk += render(item);
    if (chunk.length < CHUNK_LENGTH) continue;
    await print(chunk);
    chunk = '';
  }
  await print(chunk);
}

let lostMessages = false;

export const hasLostMessages = () => lostMessages;

export function complain(text: string): void {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  clearProgress();
  try {
    if (isFile(2)) writeFileSync(2, text);
    else process.stderr.write(text);
  } catch {
    lostMessages = true;
  }
}

process.on('exit', clearProgress);

/** What was assumed or left out. The JSON and GitHub formats repeat it. */
export const notes: string[] = [];

/** Why inputs could not be used. Those formats repeat it too. */
export const errors: string[] = [];

export function note(text: string): void {
  const message = withoutPasswords(text);
  notes.push(message);
  complain(`note: ${printable(message)}\n`);
}

export const jsonReport = (report: object) => json({ version: 1, ...report, notes, errors });

export const printJson = (report: object) => print(`${jsonReport(report)}\n`);

export async function annotateNotes(): Promise<void> {
  await printEach(errors, (message) => annotation('error', message));
  await printEach(notes, (message) =>
    annotation(message.startsWith(SETTINGS_NOTE) ? 'notice' : 'warning', message),
  );
}
