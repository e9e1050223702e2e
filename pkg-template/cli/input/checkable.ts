import { Status, parse } from 'robotlens';
import { noteGap } from '../output/outcome.js';
import { count } from '../output/text.js';

/** Says how many URLs can get no verdict, since `lint` and `diff` pass over those. Throws if all are such. */
export function countUncheckable(urls: string[], origin: string | undefined): number {
  const statuses = parse('', { origin }).checkAll(urls);
  const left = urls.filter((_, i) => statuses[i] !== Status.Allowed);
  if (left.length === 0) return 0;
  const cause = origin ? `invalid or not on ${origin}` : 'invalid';
  const message = `Could not check ${count(left.length, 'URL')}, ${cause}, such as ${left[0]}`;
  if (left.length === urls.length) throw new Error(message);
  noteGap(message);
  return left.length;
}
