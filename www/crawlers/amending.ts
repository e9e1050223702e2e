// Block and Unblock: edits the file, and says what was done.
import { undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { byId } from '../dom.js';
import { rewriteLines } from '../editors/rewrite.js';
import { type Offer, attempt, dismiss, notify } from '../notice.js';
import { ask } from '../proofs/client.js';
import type { Tester } from '../tester.js';
import { type Entry, mayDisobey } from './report.js';
import { showServerRules } from './server-rules.js';

export type Action = 'block' | 'unblock';

const COSTS = {
  search:
    'A blocked search engine cannot read your pages: they drop out of its results, or show with no text.',
  'ai-search': 'A blocked AI search engine may stop citing your pages.',
};

const NEXT_STEP = 'It takes effect once you put the file on your site.';
const DOWNLOAD: Offer = { label: 'Save', run: () => byId('download').click() };

function warningsFor(blocked: Entry[], disobeying: string[]): string[] {
  const costs = Object.entries(COSTS).filter(([purpose]) => blocked.some((each) => each.purpose === purpose));
  const who = disobeying.length === 1 ? disobeying[0] : `${disobeying.length} of the blocked crawlers`;
  const limit = `${who} may ignore robots.txt, so only your server can refuse ${disobeying.length === 1 ? 'it' : 'them'}.`;
  return [...costs.map(([, cost]) => cost), ...(disobeying.length > 0 ? [limit] : [])];
}

export function createAmender(view: EditorView, tester: Tester) {
  function undoOffer(): Offer {
    const { doc } = view.state;
    function run(): void {
      if (view.state.doc !== doc) return notify('The file has changed since. Use the editor’s own Undo.');
      undo(view);
      dismiss();
    }
    return { label: 'Undo', run };
  }

  async function amend(action: Action, entries: Entry[]): Promise<void> {
    const { doc } = view.state;
    // Google's size limit counts the line ends that the file will be saved with.
    const lineEnd = tester.loaded.text.includes('\r\n') ? '\r\n' : '\n';
    const change = { [action]: entries.map(({ name }) => name) };
    const { text, summary } = await ask('amend', doc.sliceString(0, doc.length, lineEnd), change);
    if (view.state.doc !== doc) throw new Error('It was edited meanwhile, so press the button again.');
    rewriteLines(view, text.replaceAll('\r\n', '\n'));

    const blocked = action === 'block' ? entries : [];
    const disobeying = blocked.filter(mayDisobey).map(({ name }) => name);
    const isChanged = view.state.doc !== doc;
    notify(
      [summary, ...(isChanged ? [NEXT_STEP] : []), ...warningsFor(blocked, disobeying)].join(' '),
      ...(disobeying.length > 0 ? [{ label: 'Server rules', run: () => showServerRules(disobeying) }] : []),
      ...(isChanged ? [DOWNLOAD, undoOffer()] : []),
    );
  }

  /** Each press waits for the one before it, and so starts from that one's result. */
  let queue: Promise<unknown> = Promise.resolve();
  return (action: Action, entries: Entry[]): void => {
    queue = queue.then(() => attempt('The file was not changed.', () => amend(action, entries)));
  };
}
