// Opening and dropping files.
import { byId, element } from '../dom.js';
import type { ListEditor } from '../editors/list-editor.js';
import type { ListFile, Placing } from '../loading/list-intake.js';
import type { OpenRobots } from '../loading/robots-file.js';
import { isLogFile } from '../logs/recognise.js';
import { notify } from '../notice.js';
import { messageOf } from '../words.js';

const MAX_BYTES = 256 << 20;
/** Names that say what a file is, wherever it is dropped. */
const [ROBOTS_NAME, LIST_NAME] = [/^robots.*\.txt$/i, /\.(?:xml|gz|zip|csv|tsv|xlsx?)$/i];

type Card = 'file' | 'urls';

interface Given {
  file: File;
  isFolder?: boolean;
}

/** Files that are taken for a robots.txt. The others are lists. */
function robotsAmong(all: Given[], card: Card): Given[] {
  const named = all.filter(({ file }) => ROBOTS_NAME.test(file.name));
  if (named.length > 0 || card === 'urls') return named;
  return all.filter(({ file, isFolder }) => !LIST_NAME.test(file.name) && (!isFolder || all.length === 1));
}

async function contentOf({ file, isFolder }: Given): Promise<ListFile> {
  const { name } = file;
  try {
    if (isFolder) throw new TypeError('It is a folder. Drop the files that are in it.');
    if (file.size > MAX_BYTES) throw new RangeError(`It is larger than ${MAX_BYTES >> 20} MiB.`);
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    return { name, error };
  }
}

const notOpened = (files: Given[], why: string) =>
  files.length > 0 ? `Not opened, ${why}: ${files.map(({ file }) => file.name).join(', ')}.` : '';

export function attachFiles(openRobots: OpenRobots, list: ListEditor): void {
  /** `pickRobots` chooses among the files that are not logs. */
  async function open(
    all: Given[],
    pickRobots: (files: Given[]) => Given[],
    placing: Placing,
  ): Promise<void> {
    const intake = list.intake();
    const areLogs = await Promise.all(all.map(({ file, isFolder }) => !isFolder && isLogFile(file)));
    const [logs, rest] = [all.filter((_, i) => areLogs[i]), all.filter((_, i) => !areLogs[i])];
    const [robots, ...spare] = pickRobots(rest);
    const lists = rest.filter((given) => given !== robots && !spare.includes(given));
    const [file, contents] = await Promise.all([
      robots && contentOf(robots),
      Promise.all(lists.map(contentOf)),
    ]);
    if (list.intake() !== intake) return notify(notOpened(all, 'since you went to another draft'));
    if (file) {
      try {
        if ('error' in file) throw file.error;
        openRobots(file.name, file.bytes);
      } catch (error) {
        const others = notOpened([...spare, ...lists, ...logs], 'since they came with it');
        return notify(`${file.name} could not be opened. ${messageOf(error)} ${others}`.trim());
      }
    }
    if (contents.length > 0) list.openLists(contents, placing);
    if (logs.length > 0)
      list.openLogs(
        logs.map((log) => log.file),
        contents.length > 0 ? 'add' : placing,
      );
    if (spare.length > 0) notify(notOpened(spare, 'since a draft holds one robots.txt'));
  }

  function attachButton(id: string, card: Card, placing: Placing): void {
    byId(id).addEventListener('click', () => {
      const input = Object.assign(element('input'), { type: 'file', multiple: true });
      input.addEventListener('change', () => {
        const all = Array.from(input.files ?? [], (file) => ({ file }));
        // The button says what a lone file is.
        const lone = (files: Given[]) => (card === 'file' ? files : []);
        void open(all, all.length > 1 ? (files) => robotsAmong(files, card) : lone, placing);
      });
      input.click();
    });
  }
  attachButton('open-file', 'file', 'replace');
  attachButton('open-urls', 'urls', 'replace');
  attachButton('add-urls', 'urls', 'add');

  const cardOf = ({ target }: Event): Card =>
    (target as Element).closest('#urls-card, #results-card') ? 'urls' : 'file';
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.dataset.drop = cardOf(event);
  });
  document.addEventListener('dragleave', () => delete document.body.dataset.drop);
  document.addEventListener('drop', (event) => {
    delete document.body.dataset.drop;
    const all = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const file = item.getAsFile();
      return file ? [{ file, isFolder: item.webkitGetAsEntry()?.isDirectory }] : [];
    });
    if (all.length === 0) return;
    event.preventDefault();
    const card = cardOf(event);
    void open(all, (files) => robotsAmong(files, card), 'replace');
  });
}
