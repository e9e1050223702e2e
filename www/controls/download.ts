// Saves the file, changing no more of it than the user did.
import { byId } from '../dom.js';
import { notify } from '../notice.js';
import type { Stage } from '../stage.js';
import { contentOf } from '../storage/content.js';
import { save } from './save.js';

/** How many U+FFFD the bytes spell out, as against bytes that only decode to it. */
const spelledOut = (bytes: Uint8Array) =>
  bytes.filter((byte, i) => byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd).length;

export function attachDownload(stage: Stage): void {
  byId('download').addEventListener('click', () => {
    const draft = stage.read();
    const content = contentOf(draft);
    save('robots.txt', content, 'text/plain');
    if (
      draft.text.includes('\ufffd') &&
      spelledOut(content) > spelledOut(contentOf({ ...draft, text: draft.loaded }))
    )
      notify(
        'A line that you changed has \ufffd in place of letters that were not UTF-8. Retype them, and download it again.',
      );
  });
}
