// The file behind `--expect`. Every version that was ever released must stay readable.
import { checkAgentList } from './agent-list.js';
import { about, withoutPasswords } from './errors.js';
import { jsonIn } from './json.js';
import { labelOf, readLocal } from './read.js';

export interface Expectation {
  /** A crawler or a purpose. */
  agent: string;
  expected: 'allowed' | 'blocked';
  urls: string[];
}

function fieldsOf(value: unknown, place: string, known?: string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error(`${place} must be an object.`);
  const unknown = known && Object.keys(value).find((key) => key !== 'comment' && !known.includes(key));
  if (unknown !== undefined)
    throw new Error(`${place} has the unknown field "${unknown}". Use ${known!.join(', ')}.`);
  return value as Record<string, unknown>;
}

function stringsOf(value: unknown, place: string): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value;
  throw new Error(`${place} must be a list of strings.`);
}

function batchesOf(entry: unknown, place: string): Expectation[] {
  const fields = fieldsOf(entry, place, ['agents', 'allowed', 'blocked']);
  const batches = checkAgentList(stringsOf(fields.agents, `${place}.agents`)).flatMap((agent) =>
    (['allowed', 'blocked'] as const)
      .map((expected) => ({
        agent,
        expected,
        urls: stringsOf(fields[expected] ?? [], `${place}.${expected}`).map(withoutPasswords),
      }))
      .filter(({ urls }) => urls.length > 0),
  );
  if (batches.length === 0)
    throw new Error(`${place} needs a crawler in "agents", and a URL in "allowed" or "blocked".`);
  return batches;
}

export function readExpectations(name: string): Promise<Expectation[]> {
  return about(labelOf(name), async () => {
    const file = jsonIn(await readLocal(name));
    const { version, expect } = fieldsOf(file, 'The file');
    if (version === undefined) throw new Error('It has no version. Add "version": 1.');
    if (version !== 1)
      throw new Error(`It has version ${JSON.stringify(version)}, and this robotlens reads version 1.`);
    fieldsOf(file, 'The file', ['version', 'expect']);
    if (!Array.isArray(expect) || expect.length === 0)
      throw new Error('"expect" must be a list with at least one entry.');
    return expect.flatMap((entry, i) => batchesOf(entry, `expect[${i}]`));
  });
}
