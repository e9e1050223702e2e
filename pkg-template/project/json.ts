// Reads the expectation, policy and settings files.
import { textOf } from 'robotlens/tools';

/** `JSON.parse` keeps only the last value of a repeated key. The text must be valid JSON. */
function refuseRepeatedKey(text: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g,
  )) {
    if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (colon) {
      const [keys, key] = [objects.at(-1)!, JSON.parse(string!) as string];
      if (keys.has(key)) {
        const line = text.slice(0, index).split(/\r\n?|\n/).length;
        throw new Error(`Line ${line} repeats the key ${string}. Join the two values under one key.`);
      }
      keys.add(key);
    }
  }
}

export function jsonIn(bytes: Uint8Array): unknown {
  const text = textOf(bytes);
  // A damaged letter in a path would quietly name another path.
  if (text.includes('\ufffd')) throw new Error('It is not valid UTF-8. Save it as UTF-8.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new Error(`It is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  refuseRepeatedKey(text);
  return value;
}
