// How `check` writes a verdict. All but the URL is the same for every URL that one line decides.
import { type statusNames } from 'robotlens';
import { annotation } from '../output/annotations.js';
import { type Color, paint } from '../output/streams.js';
import { json, printable } from '../output/text.js';

/** URLs to check for one crawler or purpose. */
export interface Batch {
  agent: string;
  /** If `agent` is a purpose, those that it stands for. */
  crawlers?: string[];
  urls: string[];
  expected?: 'allowed' | 'blocked';
}

export interface Outcome {
  agent: string;
  status: (typeof statusNames)[number];
  /** The deciding line and its rule. */
  line: number | null;
  rule: string | null;
  /** The grounds, in words. */
  reason: string;
  expected: 'allowed' | 'blocked' | null;
  ok: boolean;
}

export type Row = (url: string) => string;

export interface Layout {
  head: string;
  separator: string;
  row(outcome: Outcome): Row;
}

function text(agentWidth: number): Layout['row'] {
  return ({ agent, status, reason, expected, ok }) => {
    const color: Color = ok ? 'green' : status === 'allowed' || status === 'blocked' ? 'red' : 'yellow';
    const mark = expected ? (ok ? 'ok    ' : 'FAIL  ') : '';
    const before = `${paint(color, mark + status)}  ${printable(agent).padEnd(agentWidth)}  `;
    const after = `  ${paint('dim', `(${printable(reason)})`)}${expected && !ok ? `, expected ${expected}` : ''}\n`;
    return (url) => before + printable(url) + after;
  };
}

const jsonRow: Layout['row'] = (outcome) => {
  const after = `,${json(outcome).slice(1)}`;
  return (url) => `\n{"url":${json(url)}${after}`;
};

async function csv(): Promise<Layout> {
  // The other formats start sooner without this entry.
  const { csvRow } = await import('robotlens/urls');
  return {
    head: 'url,agent,status,line,rule,expected,ok\r\n',
    separator: '',
    row({ agent, status, line, rule, expected, ok }) {
      const after = csvRow([agent, status, line, rule, expected, ok]);
      return (url) => `${csvRow([url])},${after}\r\n`;
    },
  };
}

function github(file: string): Layout['row'] {
  return ({ agent, status, line, reason, expected }) => {
    const after = ` is ${status} for ${agent} (${reason})${expected ? `, expected ${expected}` : ''}`;
    return (url) => annotation('error', url + after, { file, line });
  };
}

export async function layoutOf(
  format: 'text' | 'json' | 'github' | 'csv',
  file: string,
  batches: Batch[],
): Promise<Layout> {
  if (format === 'json') return { head: '{"version":1,"results":[', separator: ',', row: jsonRow };
  if (format === 'csv') return csv();
  const agentWidth = batches.reduce((most, { agent }) => Math.max(most, agent.length), 0);
  return { head: '', separator: '', row: format === 'text' ? text(agentWidth) : github(file) };
}
