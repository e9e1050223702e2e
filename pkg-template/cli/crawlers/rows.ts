// One row for each site, in each format.
import { type CrawlerOverview, crawlers } from 'robotlens/tools';
import { paint } from '../output/streams.js';
import { printable } from '../output/text.js';
import { type Choice, type Survey, namesIn } from './survey.js';

export interface Layout {
  head: string;
  separator: string;
  row(survey: Survey): string;
  tail(): string;
}

const MAX_FILE_WIDTH = 50;
const DEFAULT_PURPOSES = ['ai-training', 'ai-search', 'ai-assistant', 'search'];

function tally(
  label: string,
  { blocked, total, unknown }: Record<'blocked' | 'total' | 'unknown', number>,
): string {
  return `${label} ${blocked}/${total} blocked${unknown > 0 ? ` and ${unknown} unknown` : ''}`;
}

function cellsOf(survey: Survey, choice: Choice | undefined): string[] {
  if (!choice)
    return survey.purposes
      .filter(({ purpose }) => DEFAULT_PURPOSES.includes(purpose))
      .map((sum) => tally(`@${sum.purpose}`, sum));
  const accessOf = new Map(survey.crawlers.map(({ name, access }) => [name, access]));
  return [...choice].map(([agent, names]) => {
    if (names.length === 1) return `${names[0]} ${accessOf.get(names[0]!)}`;
    const having = (access: CrawlerOverview['access']) =>
      names.filter((name) => accessOf.get(name) === access).length;
    return tally(agent, { blocked: having('blocked'), unknown: having('unknown'), total: names.length });
  });
}

export function textLayout(files: string[], choice: Choice | undefined): Layout {
  const width = files.reduce((most, { length }) => Math.max(most, Math.min(length, MAX_FILE_WIDTH)), 0);
  const row = (survey: Survey) => {
    const { file, outcome, reason, bytes } = survey;
    const color = outcome === 'file' ? 'green' : bytes ? 'yellow' : 'red';
    const answer = reason ?? cellsOf(survey, choice).join(', ');
    return `${paint(color, outcome.padEnd(11))}  ${printable(`${file.padEnd(width)}  ${answer}`)}\n`;
  };
  return { head: '', separator: '', row, tail: () => '' };
}

/** A column for each chosen crawler, or else for each known one and `*`. */
export async function csvLayout(choice: Choice | undefined): Promise<Layout> {
  const { csvRow } = await import('robotlens/urls');
  const names = choice ? namesIn(choice) : [...crawlers.map(({ name }) => name), '*'];
  const row = ({ file, outcome, reason, crawlers: rows }: Survey) => {
    // The last row is that of `*`, which comes after the file's other names.
    const cells = names.map((_, i) => rows.at(i < names.length - 1 ? i : -1)?.access ?? '');
    return `${csvRow([file, outcome, reason])},${cells.join()}\r\n`;
  };
  return {
    head: `${csvRow(['file', 'outcome', 'reason', ...names])}\r\n`,
    separator: '',
    row,
    tail: () => '',
  };
}
