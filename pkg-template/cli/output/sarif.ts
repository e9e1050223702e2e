// Findings as SARIF 2.1.0, with all that GitHub's code scanning requires.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { version } from '../../../package.json';
import type { Finding } from '../../project/findings.js';
import { isAddress } from '../../project/read.js';
import { errors, notes } from './streams.js';
import { json } from './text.js';

const MAX_DESCRIPTION = 1000;

function repositoryRoot(folder = resolve()): string {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? resolve() : repositoryRoot(dirname(folder));
}

function resultOf({ file, line = 1, column = 1, source, severity, code, message }: Finding, root: string) {
  const uri = isAddress(file)
    ? new URL(file).href
    : relative(root, file).split(sep).map(encodeURIComponent).join('/');
  const length = source ? Math.min(source.length, source.text.length - column + 1) : 0;
  const region = {
    startLine: line,
    startColumn: column,
    endLine: line,
    endColumn: column + Math.max(length, 1),
  };
  return {
    ruleId: code,
    level: severity === 'info' ? 'note' : severity,
    // Square brackets would make a link of a user's text.
    message: { text: message.replace(/[[\]]/g, '\\$&') },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
  };
}

const notification = (level: string) => (text: string) => ({ level, message: { text } });

export async function sarifOf(findings: Finding[]): Promise<string> {
  const { default: docs } = await import('./rule-docs.js');
  const rules = [...new Map(findings.map(({ code, message }) => [code, docs[code] ?? message]))].map(
    ([id, text]) => ({
      id,
      shortDescription: { text: text.split(/(?<=\.) (?=[A-Z])/)[0] },
      fullDescription: { text: text.slice(0, MAX_DESCRIPTION) },
      help: { text },
    }),
  );
  const root = repositoryRoot();
  const run = {
    tool: { driver: { name: 'robotlens', version, rules } },
    columnKind: 'utf16CodeUnits',
    results: findings.map((finding) => resultOf(finding, root)),
    invocations: [
      {
        executionSuccessful: errors.length === 0,
        toolExecutionNotifications: [
          ...errors.map(notification('error')),
          ...notes.map(notification('note')),
        ],
      },
    ],
  };
  return `${json({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
