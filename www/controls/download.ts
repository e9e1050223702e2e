// Saves the file, changing no more of it than the user did.
import { textOf } from 'robotlens/tools';
import { element } from '../dom.js';
import { notify } from '../notice.js';
import type { Draft } from '../storage/draft.js';

const LINE_END = /\r\n?|\n/g;

/** The editor ends every line in LF, but `loaded` still has the file's own line ends. */
function contentOf({ text, loaded }: Draft, opened: Uint8Array<ArrayBuffer> | undefined) {
  if (text !== loaded.replace(LINE_END, '\n'))
    return text.replaceAll('\n', loaded.match(LINE_END)?.[0] ?? '\n');
  // UTF-16, which has NULs, is always converted: Google finds no rules in it.
  return opened && !opened.includes(0) && textOf(opened) === loaded ? opened : loaded;
}

/** `opened` is the last file that was opened, which may belong to another draft. */
export function download(draft: Draft, opened: Uint8Array | undefined): void {
  const content = contentOf(draft, opened as Uint8Array<ArrayBuffer> | undefined);
  const link = element('a');
  link.download = 'robots.txt';
  link.href = URL.createObjectURL(new Blob([content], { type: 'text/plain' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (typeof content === 'string' && content.includes('\ufffd'))
    notify(
      'The download has \ufffd in place of letters that were not UTF-8. Retype them, and download it again.',
    );
}
