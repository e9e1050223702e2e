// What is wrong with a file's bytes, which its decoded text no longer shows.
import { button, byId, element } from '../dom.js';
import { attempt } from '../notice.js';
import { ask } from '../proofs/client.js';
import { contentOf, isUtf16 } from '../storage/content.js';
import type { Draft } from '../storage/draft.js';
import { number } from '../words.js';

const banner = byId('encoding');
let latest: { draft: Draft; convert(): void } | undefined;
byId('convert').addEventListener('click', () => latest?.convert());

/** `convert` makes the draft forget its bytes. */
export function showEncoding(draft: Draft, convert: () => void): void {
  latest = { draft, convert };
  banner.replaceChildren();
  // The banner can be dismissed, and on a phone it is far from the Crawlers tab.
  byId('utf-16').hidden = !isUtf16(draft);
  if (!draft.bytes) return;
  void attempt('The file’s encoding could not be checked.', async () => {
    const [first, ...others] = await ask('encodingProblems', contentOf(draft));
    if (!first || latest?.draft !== draft) return;
    const place = `line ${first.line}${others.length > 0 ? ` and ${number(others.length)} more` : ''}`;
    const title = element('b', '', `Error in ${draft.name} as saved, ${place}.`);
    const remedy = isUtf16(draft)
      ? [' The verdicts here are for the file in UTF-8. ', button('link', convert, 'Convert it to UTF-8')]
      : [' Such letters show as \ufffd here, and keep their bytes until you retype them.'];
    banner.replaceChildren(
      element('p', '', title, ` ${first.message}`, ...remedy),
      button('link', () => banner.replaceChildren(), 'Dismiss'),
    );
  });
}
