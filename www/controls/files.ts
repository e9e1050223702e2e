// Opening and dropping files.
import { byId, element } from '../dom.js';
import type { ListEditor } from '../editors/list-editor.js';
import { loadList } from '../loading/list.js';
import type { OpenRobots } from '../loading/robots-file.js';
import { attempt } from '../notice.js';

const MAX_BYTES = 256 << 20;
/** Names that say what a file is, wherever it is dropped. */
const [ROBOTS_NAME, LIST_NAME] = [/^robots.*\.txt$/i, /\.(?:xml|gz|csv|tsv|xlsx?)$/i];

export function attachFiles(openRobots: OpenRobots, list: ListEditor): void {
  const open = (file: File | undefined, asList: boolean) =>
    file &&
    attempt(`${file.name} could not be opened.`, async () => {
      if (file.size > MAX_BYTES) throw new RangeError(`It is larger than ${MAX_BYTES >> 20} MiB.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!asList) return openRobots(file.name, bytes);
      await loadList(file.name, bytes, ({ urls }) => list.show(urls.join('\n')));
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
    void open(file, LIST_NAME.test(file.name) || (overList(event) && !ROBOTS_NAME.test(file.name)));
  });
}
