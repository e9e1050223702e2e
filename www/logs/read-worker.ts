// Reads access logs. Only this worker loads the log reader, and it lives for one reading.
import { readLogs } from 'robotlens/logs';
import { serve } from '../jobs.js';
import { messageOf } from '../message.js';
import { type Log, logOf } from './log.js';

/** Pairs of a crawler and a path. */
const MAX_PATHS = 500_000;
/** The file changes as one types, so it is applied later. Under this one, each crawler is given its `remedy`. */
const BLOCK_ALL = 'User-agent: *\nDisallow: /';

const jobs = {
  /** Posts the whole percentage that it has read. A refusal has the index of the file that caused it. */
  async read(files: File[], origin: string | undefined): Promise<Log | { refusal: string; index?: number }> {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    let posted = 0;
    function onProgress(bytes: number): void {
      const percent = Math.floor((100 * bytes) / size);
      if (percent > posted) postMessage((posted = percent));
    }
    try {
      return logOf(await readLogs(files, { robots: BLOCK_ALL, maxPaths: MAX_PATHS, origin, onProgress }));
    } catch (error) {
      const { log } = error as { log?: number };
      return { refusal: messageOf(error), ...(log !== undefined && { index: log }) };
    }
  },
};
export type Jobs = typeof jobs;

serve(jobs);
