// Opening, dropping and downloading files.
import { textOf } from 'robotlens/tools';
import { byId, element } from '../dom.js';
import { attempt } from '../notice.js';
import type { Stage, Workspace } from '../workspace.js';
import { checkEncoding } from './encoding.js';

const MAX_BYTES = 256 << 20;

/** A list may be far larger than `textOf` accepts. Unlike `file.text()`, a FileReader heeds a UTF-16 BOM. */
const readList = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(file);
  });

export function attachFiles(workspace: Workspace, stage: Stage): void {
  const open = (file: File | undefined, asList: boolean) =>
    file &&
    attempt(`${file.name} could not be opened.`, async () => {
      if (file.size > MAX_BYTES) throw new RangeError(`It is larger than ${MAX_BYTES >> 20} MiB.`);
      const bytes = asList ? undefined : new Uint8Array(await file.arrayBuffer());
      const text = bytes ? textOf(bytes) : await readList(file);
      workspace.open({
        ...stage.read(),
        ...(asList ? { urls: text } : { name: file.name, text, loaded: text }),
      });
      if (bytes)
        await attempt('The file’s encoding could not be checked.', () => checkEncoding(file.name, bytes));
    });

  for (const id of ['open-file', 'open-urls']) {
    byId(id).addEventListener('click', () => {
      const input = element('input');
      input.type = 'file';
      input.addEventListener('change', () => open(input.files?.[0], id === 'open-urls'));
      input.click();
    });
  }

  const overList = ({ target }: Event) => (target as Element).closest('#urls-card, #results-card') !== null;
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.dataset.drop = overList(event) ? 'urls' : 'file';
  });
  document.addEventListener('dragleave', () => delete document.body.dataset.drop);
  document.addEventListener('drop', (event) => {
    delete document.body.dataset.drop;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file, overList(event) && !/^robots.*\.txt$/i.test(file.name));
  });

  byId('download').addEventListener('click', () => {
    const link = element('a');
    link.download = 'robots.txt';
    link.href = URL.createObjectURL(new Blob([stage.read().text], { type: 'text/plain' }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}
