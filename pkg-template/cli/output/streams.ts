// Results go to standard output. Notes, progress and errors go to standard error.
import { annotation, json, printable } from './text.js';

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

let isClosed = false;

/** Waits until the reader has taken the output. If it has left, the work goes on, for a true exit status. */
export function print(output: string | Uint8Array): Promise<void> {
  if (isClosed || output.length === 0) return Promise.resolve();
  if (stdout.isTTY) clearProgress();
  return new Promise((resolve, reject) => {
    stdout.write(output, (error?: NodeJS.ErrnoException | null) => {
      isClosed = error?.code === 'EPIPE';
      if (error && !isClosed) reject(error);
      else resolve();
    });
  });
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

export function complain(text: string): void {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  clearProgress();
  process.stderr.write(text);
}

process.on('exit', clearProgress);

/** What was assumed or left out. The JSON and GitHub formats repeat it. */
export const notes: string[] = [];

export function note(message: string): void {
  notes.push(message);
  complain(`note: ${printable(message)}\n`);
}

export const printJson = (report: object) => print(`${json({ version: 1, ...report, notes })}\n`);

export const annotateNotes = () => printEach(notes, (message) => annotation('warning', message));
