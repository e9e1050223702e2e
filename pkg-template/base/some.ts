// Keeps a long list readable.
import { number } from './numbers.js';

interface Style {
  /** How many there are, if `items` holds only the first of them. */
  total?: number;
  /** How many to name. */
  most?: number;
  /** What stands before the last item of a list that is named in full. */
  beforeLast?: string;
}

/** `a`, `a and b`, or `a, b, c and 4 more`. */
export function some(
  items: string[],
  { total = items.length, most = 3, beforeLast = ' and ' }: Style = {},
): string {
  const named = items.slice(0, most);
  if (total > named.length) return `${named.join(', ')} and ${number(total - named.length)} more`;
  const last = named.pop() ?? '';
  return named.length > 0 ? named.join(', ') + beforeLast + last : last;
}
