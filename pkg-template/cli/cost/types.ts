// What a change would cost: in the requests of logs, or in the weights of a list.

export interface RuleCost {
  line: number;
  /** As written. */
  rule: string;
  amount: number;
  examples: string[];
}

/** What one crawler loses or gains, or each of several. */
export interface CostRow {
  agents: string[];
  amount: number;
  /** All of the crawler's requests, or all of the list's weight. */
  total: number;
  /** The costliest first. */
  rules: RuleCost[];
}

export interface WeightRow extends CostRow {
  /** How many listed URLs have that weight. */
  urls: number;
  hasSearchEngine: boolean;
}

/** The largest comes first. The lines of `admitted` are those of the old file. */
export type Sides<Row> = Record<'lost' | 'admitted', Row[]>;

export interface LogCost extends Sides<CostRow> {
  source: 'logs';
  /** The requests of the crawlers that were compared, and those of their impostors, which it leaves out. */
  total: number;
  impostors: number;
}

export interface WeightCost extends Sides<WeightRow> {
  source: 'list';
  column: string;
  total: number;
  /** The weight of the URLs that Googlebot loses, or `null` if it was not compared. */
  lostToGooglebot: number | null;
}

export type Cost = LogCost | WeightCost;

export const largestFirst = (a: { amount: number }, b: { amount: number }) => b.amount - a.amount;

export const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** Search Console's figures depend on it alone. */
export const isGooglebot = (name: string) => name.toLowerCase() === 'googlebot';
