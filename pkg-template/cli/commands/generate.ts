import { type Fault, type Policy, generate } from 'robotlens/tools';
import { FLAG, VALUE, VALUES, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';
import { about } from '../../project/errors.js';
import { jsonIn } from '../../project/json.js';
import { labelOf, readLocal } from '../../project/read.js';
import { usageOf } from '../input/usage.js';
import { print } from '../output/streams.js';
import { printable } from '../output/text.js';

const OPTIONS = {
  block: VALUES,
  allow: VALUES,
  'block-folder': VALUES,
  'block-type': VALUES,
  'block-parameter': VALUES,
  'block-everything': FLAG,
  'block-agent': VALUES,
  'block-preset': VALUES,
  'only-agent': VALUES,
  'crawl-delay': VALUE,
  sitemap: VALUES,
  usage: VALUES,
  comment: VALUES,
};

/** The option that sets each field of the policy. */
const OPTION_OF: Record<string, keyof typeof OPTIONS> = {
  'block.patterns': 'block',
  'block.folders': 'block-folder',
  'block.fileTypes': 'block-type',
  'block.parameters': 'block-parameter',
  'allow.patterns': 'allow',
  blockEverything: 'block-everything',
  blockAgents: 'block-agent',
  blockPresets: 'block-preset',
  onlyAgents: 'only-agent',
  crawlDelay: 'crawl-delay',
  sitemaps: 'sitemap',
};

/** Like `generate`, but a refusal names the option. */
function generateFromOptions(policy: Policy): string {
  try {
    return generate(policy);
  } catch (error) {
    const { field = '', value, reason } = error as Partial<Fault>;
    const option = OPTION_OF[field];
    if (!option) throw error;
    const given = option === 'block-everything' ? '' : ` ${JSON.stringify(value)}`;
    throw usageError('generate', `--${option}${given} ${reason}.`);
  }
}

function secondsOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw usageError('generate', `--crawl-delay is "${text}". Give a number of seconds.`);
}

/** A policy file is the library's policy, with a version that may be left out. */
async function fromFile(name: string): Promise<string> {
  const file = jsonIn(await readLocal(name));
  if (typeof file !== 'object' || file === null || !('version' in file)) return generate(file as Policy);
  const { version, ...policy } = file;
  if (version !== 1)
    throw new Error(`It has version ${JSON.stringify(version)}, and this robotlens reads version 1.`);
  return generate(policy);
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('generate', args, OPTIONS);
  const [name] = positionals;
  if (name !== undefined && positionals.length + Object.keys(values).length > 1)
    throw usageError('generate', 'Give either one policy file or options.');
  const fromOptions = () =>
    generateFromOptions({
      block: {
        patterns: values.block,
        folders: values['block-folder'],
        fileTypes: values['block-type'],
        parameters: values['block-parameter'],
      },
      allow: { patterns: values.allow },
      blockEverything: values['block-everything'],
      blockAgents: values['block-agent'],
      blockPresets: values['block-preset'] as Policy['blockPresets'],
      onlyAgents: values['only-agent'],
      crawlDelay: secondsOf(values['crawl-delay']),
      sitemaps: values.sitemap,
      usage: usageOf('generate', values.usage),
      comment: values.comment?.join('\n'),
    });
  const text = name === undefined ? fromOptions() : await about(labelOf(name), () => fromFile(name));
  await print(process.stdout.isTTY ? text.replace(/[^\n]+/g, printable) : text);
  return Exit.Fine;
}
