import type { OverviewOptions } from 'robotlens/tools';
import {
  FLAG,
  LIST_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  oneOf,
  readArguments,
  usageError,
} from '../arguments.js';
import { answerOf } from '../crawlers/answer.js';
import { jsonLayout } from '../crawlers/json.js';
import { namesOf, withScheme } from '../crawlers/names.js';
import { politeFetcher } from '../crawlers/polite.js';
import { noteOutcome, printRows } from '../crawlers/report.js';
import { csvLayout, textLayout } from '../crawlers/rows.js';
import { failedSite, readSite } from '../crawlers/sites.js';
import { choiceOf, namesIn, surveyor } from '../crawlers/survey.js';
import { printTable } from '../crawlers/table.js';
import { Exit } from '../exit.js';
import { countUncheckable } from '../input/checkable.js';
import { isAddress } from '../../project/read.js';
import { print } from '../output/streams.js';

const OPTIONS = { ...LIST_OPTIONS, agent: VALUES, list: VALUES, jobs: VALUE, strict: FLAG, format: VALUE };
const MAX_JOBS = 64;

function jobsOf(text = '16'): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_JOBS) return Number(text);
  throw usageError('crawlers', `--jobs is "${text}". Give a number from 1 to ${MAX_JOBS}.`);
}

async function urlsFor(
  file: string,
  lists: string[],
  column?: string,
  given?: string,
): Promise<OverviewOptions> {
  const { urls } = await (await import('../input/urls-option.js')).readLists(lists, column, [file]);
  const origin = given ?? (isAddress(file) ? file.replace(/\/robots\.txt$/, '') : undefined);
  countUncheckable(urls, origin);
  return { urls, origin };
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: files } = readArguments('crawlers', args, OPTIONS, withScheme);
  const { list, urls, column, origin } = values;
  const format = oneOf('format', values.format ?? 'text', ['text', 'json', 'csv']);
  const fetchSite = politeFetcher(jobsOf(values.jobs));
  const isSingle = files.length === 1 && !list;
  if (urls && (!isSingle || format === 'csv'))
    throw usageError('crawlers', '--urls needs one FILE, and text or JSON. For a list of sites, use --list.');
  if (origin !== undefined && !urls) throw usageError('crawlers', '--origin needs --urls.');

  const agents = agentsOf(values.agent);
  const choice = agents && (await choiceOf(agents));
  if (choice?.size === 0) return Exit.CouldNotCheck;
  const chosen = choice && namesIn(choice);
  if (files.length === 0 && !list) {
    await printTable(chosen, format);
    return Exit.Fine;
  }

  const names = await namesOf(files, list ?? [], column);
  const survey = surveyor(chosen, urls ? await urlsFor(names[0]!, urls, column, origin) : {});
  // No failure reaches past its own site.
  const surveyOf = (name: string) =>
    readSite(name, fetchSite)
      .then(survey)
      .catch((error: unknown) => survey(failedSite(name, error)));
  if (isSingle && format === 'text') {
    const only = await surveyOf(names[0]!);
    noteOutcome(only);
    if (only.bytes) await print(answerOf(only, chosen !== undefined));
  } else {
    const layout =
      format === 'json' ? jsonLayout : format === 'csv' ? await csvLayout(choice) : textLayout(names, choice);
    await printRows(names, surveyOf, layout);
  }
  return Exit.Fine;
}
