// What the subcommands' arguments share.
import { type ParseArgsConfig, parseArgs } from 'node:util';
import type { Severity } from 'robotlens/tools';
import { messageOf } from '../project/errors.js';
import { checkAgentList } from '../project/agent-list.js';
import { type HeaderOptions, takeHeaders, takePassword } from './input/credentials.js';

export const FLAG = { type: 'boolean' } as const;
export const VALUE = { type: 'string' } as const;
export const VALUES = { type: 'string', multiple: true } as const;

export const FETCH_OPTIONS = { header: VALUES, 'header-origin': VALUES };
export const LIST_OPTIONS = { ...FETCH_OPTIONS, urls: VALUES, column: VALUE, origin: VALUE };
export const LOG_OPTIONS = { since: VALUE, ranges: VALUES };
export const SETTINGS_OPTIONS = { config: VALUE, 'no-config': FLAG };
export const LINT_OPTIONS = { ...SETTINGS_OPTIONS, rule: VALUES, known: VALUES, strict: FLAG };

export const usageError = (command: string, problem: string) =>
  new Error(`${problem} See "robotlens ${command} --help".`);

export function readArguments<T extends NonNullable<ParseArgsConfig['options']>>(
  command: string,
  args: string[],
  options: T,
  expandFile = (name: string) => name,
) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
    // `parseArgs` keeps only the last value, which would leave a file unchecked.
    const singles = parsed.tokens.flatMap((token) =>
      token.kind === 'option' && options[token.name] === VALUE ? token.name : [],
    );
    const repeated = singles.find((name, i) => singles.indexOf(name) < i);
    if (repeated) throw new Error(`Give --${repeated} only once`);
    if (parsed.tokens.filter((token) => 'value' in token && token.value === '-').length > 1)
      throw new Error('Standard input ("-") can be read only once');
    if ('header' in options) {
      const values: HeaderOptions & { origin?: string | undefined } = parsed.values;
      parsed.positionals = parsed.positionals.map(takePassword).map(expandFile);
      values.urls &&= values.urls.map(takePassword);
      values.origin &&= takePassword(values.origin);
      // What follows the FILE of `check` is not fetched.
      takeHeaders(command === 'check' ? parsed.positionals.slice(0, 1) : parsed.positionals, values);
    }
    return parsed;
  } catch (error) {
    throw usageError(command, `${messageOf(error).split(/\.\s/)[0]}.`);
  }
}

export function oneOf<const T extends string>(what: string, value: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new Error(`The ${what} "${value}" is unknown. Use ${choices.join(', ')}.`);
}

export const FORMATS = ['text', 'json', 'github'] as const;
export type Format = (typeof FORMATS)[number];
/** Of the subcommands that report findings. */
export type ReportFormat = Format | 'sarif';

export const formatOf = (value = 'text'): ReportFormat => oneOf('format', value, [...FORMATS, 'sarif']);

export const agentsOf = (agents: string[] | undefined) => agents && checkAgentList(agents);

export function lintSettings({ rule = [], known }: { rule?: string[]; known?: string[] }) {
  const levels = rule.map((setting): [string, Severity | 'off'] => {
    const [id = '', level = ''] = setting.split('=');
    return [id, oneOf(`level in --rule ${id}=LEVEL`, level, ['error', 'warning', 'info', 'off'])];
  });
  return { rules: Object.fromEntries(levels), knownDirectives: known ?? [] };
}
