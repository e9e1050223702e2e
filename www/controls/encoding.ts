// What is wrong with an opened file's bytes, which its decoded text no longer shows.
import { button, byId, element } from '../dom.js';
import { ask } from '../proofs/client.js';
import { number } from '../words.js';

const banner = byId('encoding');
let latest: Uint8Array | undefined;

export function clearEncoding(): void {
  latest = undefined;
  banner.replaceChildren();
}

export async function checkEncoding(name: string, bytes: Uint8Array): Promise<void> {
  clearEncoding();
  latest = bytes;
  const [first, ...others] = await ask('encodingProblems', bytes);
  if (!first || latest !== bytes) return;
  const place = `line ${first.line}${others.length > 0 ? ` and ${number(others.length)} more` : ''}`;
  const remedy = bytes.includes(0)
    ? 'Download saves UTF-8.'
    : 'Retype each \ufffd, and Download saves UTF-8.';
  banner.replaceChildren(
    element('p', '', element('b', '', `Error in ${name} as saved, ${place}.`), ` ${first.message} ${remedy}`),
    button('link', clearEncoding, 'Dismiss'),
  );
}
