// Keeps out an edit that the engine would refuse, which would leave the draft without verdicts.
import { EditorState, type Text } from '@codemirror/state';
import { limits } from 'robotlens/tools';
import { notify } from '../notice.js';
import { urlCount } from '../words.js';

const MAX_BYTES_PER_UNIT = 3;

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
  `the file larger than ${limits.fileBytes >> 20} MiB`,
  (doc) =>
    doc.length * MAX_BYTES_PER_UNIT > limits.fileBytes && new Blob([doc.toString()]).size > limits.fileBytes,
);

export const listLimit = limit(
  `the list longer than ${urlCount(limits.listUrls)}`,
  (doc) => doc.lines > limits.listUrls && countUrls(doc) > limits.listUrls,
);
