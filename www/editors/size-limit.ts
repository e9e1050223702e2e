// Keeps out an edit that the engine would refuse, which would leave the draft without verdicts.
import { EditorState, type Text } from '@codemirror/state';
import { notify } from '../notice.js';

const MAX_BYTES = 16 << 20;
const MAX_BYTES_PER_UNIT = 3;
const MAX_URLS = 5_000_000;

const limit = (what: string, isPast: (doc: Text) => boolean) =>
  EditorState.transactionFilter.of((change) => {
    if (!change.docChanged || !isPast(change.newDoc)) return change;
    notify(`That would make ${what}, so it is left as it was.`);
    return [];
  });

function countUrls(list: Text): number {
  let count = 0;
  for (const line of list.iterLines()) if (line.trim()) count++;
  return count;
}

export const fileLimit = limit(
  'the file larger than 16 MiB',
  (doc) => doc.length * MAX_BYTES_PER_UNIT > MAX_BYTES && new Blob([doc.toString()]).size > MAX_BYTES,
);

export const listLimit = limit(
  'the list longer than 5,000,000 URLs',
  (doc) => doc.lines > MAX_URLS && countUrls(doc) > MAX_URLS,
);
