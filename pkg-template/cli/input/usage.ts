// `--usage`, in the words of `Content-Signal`.
import type { Preferences } from 'robotlens';
import { usageError } from '../arguments.js';

const FIELDS = new Map<string, keyof Preferences>([
  ['search', 'search'],
  ['ai-input', 'aiInput'],
  ['ai-train', 'aiTrain'],
]);

/** Each of `settings` is like `ai-train=no`, or several such with commas between. */
export function usageOf(command: string, settings: string[] = []): Partial<Preferences> {
  const usage: Partial<Preferences> = {};
  for (const setting of settings.flatMap((list) => list.split(','))) {
    const [, name = '', answer] = /^\s*([a-z-]+)=(yes|no)\s*$/.exec(setting.toLowerCase()) ?? [];
    const field = FIELDS.get(name);
    if (!field)
      throw usageError(
        command,
        `--usage is "${setting}". Give search, ai-input or ai-train, with =yes or =no.`,
      );
    if (usage[field] === (answer === 'no'))
      throw usageError(command, `--usage gives ${name} both yes and no.`);
    usage[field] = answer === 'yes';
  }
  return usage;
}
