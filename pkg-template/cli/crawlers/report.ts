// Prints the sites' rows as they come, and owns up to those that have no answer.
import { isAddress } from '../../project/read.js';
import { noteDoubt, noteGap, reportError } from '../output/outcome.js';
import { print, progress } from '../output/streams.js';
import { count, number } from '../output/text.js';
import type { Layout } from './rows.js';
import { inOrder } from './sites.js';
import type { Survey } from './survey.js';

const isUnproved = ({ crawlers }: Survey) => crawlers.some(({ access }) => access === 'unknown');

/** One file's failure or absence is said in full. */
export function noteOutcome(survey: Survey): void {
  const { file, outcome, reason, bytes } = survey;
  const hint = outcome === 'not-robots' && !isAddress(file) ? ' For a list of sites, use --list.' : '';
  if (!bytes) reportError(new Error(`${file}: ${reason}${hint}`));
  else if (reason) noteDoubt(`${file}: ${reason}`);
  if (isUnproved(survey)) noteGap(`${file}: Its patterns are too complex to prove every crawler's access.`);
}

export async function printRows(
  names: string[],
  surveyOf: (name: string) => Promise<Survey>,
  layout: Layout,
): Promise<void> {
  const totals = { done: 0, failed: 0, absent: 0, unproved: 0 };
  const share = (part: number) => `${number(part)} of ${count(names.length, 'site')}`;
  const showProgress = () => progress(() => `Read ${share(totals.done)}`);
  // Printing a row wipes the progress line, and the next site may be slow.
  const ticker = setInterval(showProgress, 250).unref();
  // Only the row is kept while a site waits for its turn to be printed.
  const visit = async (name: string) => {
    const survey = await surveyOf(name);
    totals.done++;
    if (names.length === 1) noteOutcome(survey);
    else if (!survey.bytes) totals.failed++;
    else if (survey.reason) totals.absent++;
    else if (isUnproved(survey)) totals.unproved++;
    showProgress();
    return layout.row(survey);
  };

  await print(layout.head);
  let separator = '';
  for await (const row of inOrder(names, visit)) {
    await print(separator + row);
    separator = layout.separator;
  }
  clearInterval(ticker);
  if (totals.absent > 0) noteDoubt(`There is no robots.txt at ${share(totals.absent)}.`);
  if (totals.unproved > 0)
    noteGap(`Some crawlers' access could not be proved for ${share(totals.unproved)}.`);
  if (totals.failed > 0)
    reportError(new Error(`Could not read ${share(totals.failed)}. Each one's row says why.`));
  await print(layout.tail());
}
