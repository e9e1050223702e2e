import { FETCH_OPTIONS, FLAG, LOG_OPTIONS, VALUE, oneOf, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';
import { readRobots } from '../input/robots-file.js';
import { readNamedLogs } from '../logs/read.js';
import { remediesOf } from '../logs/remedies.js';
import { caveatsOf, logsText } from '../logs/text.js';
import { note, print, printJson } from '../output/streams.js';

const OPTIONS = { ...FETCH_OPTIONS, ...LOG_OPTIONS, origin: VALUE, all: FLAG, strict: FLAG, format: VALUE };

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('logs', args, OPTIONS);
  const [name, ...logs] = positionals;
  const format = oneOf('format', values.format ?? 'text', ['text', 'json', 'csv']);
  if (name === undefined || logs.length === 0)
    throw usageError('logs', 'Name a robots.txt file, and then a log.');
  const file = await readRobots(name, { mayBeAbsent: true });
  const report = await readNamedLogs(logs, values, {
    robots: file.bytes,
    origin: values.origin ?? file.origin,
  });

  if (format === 'text')
    await print(logsText(report, await remediesOf(report), values.since, values.all === true));
  else {
    caveatsOf(values.since).forEach(note);
    if (format === 'csv') await print((await import('../logs/csv.js')).logsCsv(report));
    else {
      const named = report.logs.map((lines, i) => ({ file: logs[i], ...lines }));
      await printJson({ ...report, logs: named, serverRules: (await remediesOf(report)).command });
    }
  }
  return report.crawlers.some(({ blocked, impostors }) => blocked > 0 || impostors?.blocked)
    ? Exit.Finding
    : Exit.Fine;
}
