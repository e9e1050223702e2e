// Reads the expectation and policy files.
import { textOf } from 'robotlens/tools';
import { readLocal } from './read.js';

export async function readJson(name: string): Promise<unknown> {
  const text = textOf(await readLocal(name));
  // A damaged letter in a path would quietly name another path.
  if (text.includes('\ufffd')) throw new Error('It is not valid UTF-8. Save it as UTF-8.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}
