// A cost in words, for every format but JSON.
import { someNames } from '../output/crawler-names.js';
import { count, number } from '../output/text.js';
import {
  type Cost,
  type CostRow,
  type LogCost,
  type WeightCost,
  type WeightRow,
  isGooglebot,
  sumOf,
} from './types.js';

/** Makes users' text safe for the format. */
export type Show = (text: string) => string;

export interface Entry {
  isLoss: boolean;
  row: CostRow | WeightRow;
}

/** Losses come first. */
export const entriesOf = ({ lost, admitted }: Cost): Entry[] => [
  ...lost.map((row) => ({ isLoss: true, row })),
  ...admitted.map((row) => ({ isLoss: false, row })),
];

/** A weight may be a fraction. */
export function amountText(amount: number): string {
  if (amount > 0 && amount < 1) return String(Number(amount.toPrecision(2)));
  return String(Number(amount.toFixed(2))).replace(/^\d+/, (whole) => number(Number(whole)));
}

export const titleOf = (cost: Cost, show: Show) =>
  cost.source === 'logs' ? 'The cost in logged requests' : `The listed URLs by ${show(cost.column)}`;

/** Follows "now blocked" or "now allowed". */
export function rowText(cost: Cost, { row }: Entry, show: Show): string {
  const names = someNames(row.agents, show);
  if (cost.source === 'logs')
    return `for ${names}: ${number(row.amount)} of its ${count(row.total, 'request')}`;
  const { urls, hasSearchEngine } = row as WeightRow;
  const remark = row.agents.some(isGooglebot)
    ? ''
    : hasSearchEngine
      ? ' (not Googlebot)'
      : ' (no known search engine)';
  const share = `${amountText(row.amount)} of the list's ${amountText(row.total)} ${show(cost.column)}`;
  return `for ${names}${remark}: ${count(urls, 'URL')} with ${share}`;
}

function logSummary({ lost, admitted, total, impostors }: LogCost): string[] {
  const [blocks, admits] = [lost, admitted].map((rows) => number(sumOf(rows.map(({ amount }) => amount))));
  return [
    `Of ${count(total, 'logged request')} from crawlers, the change would block ${blocks} and admit ${admits}.`,
    'A crawler that obeyed the old file never asked for what it blocked, so more may be admitted.',
    impostors > 0
      ? `This leaves out ${count(impostors, 'request')} from impostors.`
      : 'Crawlers are told by their User-Agent header, which can be forged.',
  ];
}

function weightSummary({ column, total, lostToGooglebot, lost }: WeightCost, show: Show): string[] {
  const googlebot =
    lostToGooglebot === null
      ? 'Googlebot was not compared.'
      : lost.some(({ agents }) => agents.some(isGooglebot))
        ? `Googlebot loses URLs with ${amountText(lostToGooglebot)} of the list's ${amountText(total)} ${show(column)}.`
        : 'Googlebot loses no listed URL.';
  return [
    googlebot,
    "The figures are the list's, and no crawler's own. If it is from Search Console, they are Google Search's, and blocking another company's crawler loses none of them.",
  ];
}

export const summaryOf = (cost: Cost, show: Show): string[] =>
  cost.source === 'logs' ? logSummary(cost) : weightSummary(cost, show);
