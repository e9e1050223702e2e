import { Logs } from '#logs';
import type { Source } from '../api/types.js';
import { checkArray, checkOptions, checkRecord } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { limits } from '../base/limits.js';
import { fileTooLarge, sourceData } from '../base/source.js';
import { originError } from '../base/url.js';
import { buffer } from '../runtime/input.js';
import { generation, guarded } from '../runtime/instance.js';
import { logChunks } from './chunks.js';
import { checkRanges } from './ranges.js';
import { type Answer, reportOf } from './report.js';
import type { LogLines, LogOptions, LogReport, LogSource } from './types.js';

/** Small enough to stay in the processor's cache. */
const PIECE_BYTES = 1 << 16;
const OPTIONS = [
  'robots',
  'before',
  'since',
  'origin',
  'ranges',
  'maxPaths',
  'onProgress',
  'signal',
] as const;

function bytesOf(source: Source): Uint8Array {
  const data = sourceData(source);
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  if (bytes.length > limits.fileBytes) throw fileTooLarge();
  return bytes;
}

function hostOf(origin: string): string {
  try {
    return new URL(origin).hostname || hostOf('');
  } catch {
    throw originError(origin);
  }
}

function settingsOf({ since, origin, ranges, maxPaths = 0 }: LogOptions) {
  if (since !== undefined && !Number.isFinite(since?.getTime?.()))
    throw new TypeError(`The option since is ${describe(since)}. Pass a valid Date.`);
  if (!(Number.isInteger(maxPaths) && maxPaths >= 0 && maxPaths <= limits.listUrls))
    throw new TypeError(
      `The option maxPaths is ${describe(maxPaths)}. Pass a whole number up to ${limits.listUrls}.`,
    );
  return {
    since: since?.getTime(),
    host: origin === undefined ? undefined : hostOf(origin),
    ranges: Object.entries(checkRecord(ranges)).flatMap(([name, list]) =>
      checkRanges(list!).map((range) => [name, range]),
    ),
    maxPaths,
  };
}

/**
 * Reads access logs as they come, and judges each crawler's requests. Its memory does not grow with them.
 * Rejects if a log is in no known format or names no User-Agent, and the error's `log` is then its index.
 */
export async function readLogs(logs: readonly LogSource[], options?: LogOptions): Promise<LogReport> {
  const given = checkOptions(options, OPTIONS);
  const { robots = '', before, onProgress, signal } = given;
  const [file, earlier, settings] = [
    bytesOf(robots),
    before === undefined ? before : bytesOf(before),
    settingsOf(given),
  ];
  checkArray(logs, 'list of logs');
  const [reader, born] = [guarded(() => new Logs(file, earlier, settings)), generation];
  let done = 0;

  function call<T>(method: () => T): T {
    signal?.throwIfAborted();
    if (generation !== born)
      throw new Error('robotlens restarted after another call failed. Read the logs again.');
    return guarded(method);
  }

  async function readOne(log: LogSource): Promise<void> {
    for await (const { bytes, stored } of logChunks(log)) {
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        const piece = bytes.subarray(at, at + PIECE_BYTES);
        buffer(piece.length).set(piece);
        if (!call(() => reader.write(piece.length))) return;
      }
      onProgress?.((done += stored));
    }
  }

  try {
    const counts: LogLines[] = [];
    for (const [index, log] of logs.entries()) {
      await readOne(log);
      const { refusal, ...lines } = call(() => reader.end_log()) as LogLines & { refusal: string | null };
      if (refusal) throw Object.assign(new Error(refusal), { log: index });
      counts.push(lines);
    }
    return reportOf(call(() => reader.report()) as Answer, counts, {
      change: !!earlier,
      paths: settings.maxPaths > 0,
    });
  } finally {
    if (generation === born) reader.free();
  }
}
