#!/usr/bin/env node
// The `robotlens` command. Each subcommand loads only when it is asked for, to keep start-up short.
import { version } from '../../package.json';
import { Exit } from './exit.js';
import { lastAnnotations } from './output/annotations.js';
import { finalStatus, reportError } from './output/outcome.js';
import { complain, print } from './output/streams.js';

const COMMANDS = {
  check: () => import('./commands/check.js'),
  lint: () => import('./commands/lint.js'),
  diff: () => import('./commands/diff.js'),
  format: () => import('./commands/format.js'),
  generate: () => import('./commands/generate.js'),
  crawlers: () => import('./commands/crawlers.js'),
  amend: () => import('./commands/amend.js'),
  'server-rules': () => import('./commands/server-rules.js'),
  audit: () => import('./commands/audit.js'),
  logs: () => import('./commands/logs.js'),
  lsp: () => import('./commands/lsp.js'),
};
type CommandName = keyof typeof COMMANDS;

const isCommand = (name = ''): name is CommandName => Object.hasOwn(COMMANDS, name);

async function main(words: string[]): Promise<Exit> {
  const [name, ...args] = words;
  if (words.includes('--version') || name === '-v') {
    await print(`${version}\n`);
    return Exit.Fine;
  }
  if (name === undefined || name === 'help' || words.includes('--help') || words.includes('-h')) {
    const { HELP, OVERVIEW } = await import('./help.js');
    const topic = words.find(isCommand);
    await (name ? print : complain)(topic ? HELP[topic] : OVERVIEW);
    return name ? Exit.Fine : Exit.CouldNotCheck;
  }
  if (!isCommand(name)) throw new Error(`"${name}" is no command. Use ${Object.keys(COMMANDS).join(', ')}.`);
  const { run } = await COMMANDS[name]();
  const status = await run(args);
  await print(lastAnnotations());
  return finalStatus(status, args.includes('--strict'));
}

// A run that never reaches its end must not pass.
process.exitCode = Exit.CouldNotCheck;
main(process.argv.slice(2)).then((status) => (process.exitCode = status), reportError);
