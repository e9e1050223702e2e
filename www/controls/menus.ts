// The New button, and the Samples and Drafts menus.
import { button, byId, element } from '../dom.js';
import { attempt } from '../notice.js';
import { SAMPLES } from '../samples.js';
import type { DraftKey } from '../storage/draft-key.js';
import type { Workspace } from '../workspace.js';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' }).format;

function item(menu: HTMLElement, name: string, about: string, open: () => unknown): HTMLElement {
  const choose = () => {
    menu.hidePopover();
    open();
  };
  return element('li', '', button('item', choose, element('b', '', name), ' ', element('span', '', about)));
}

export function attachMenus(workspace: Workspace): void {
  const [samples, drafts] = [byId('samples'), byId('drafts')];
  byId('new').addEventListener('click', () => workspace.openBlank());
  for (const { draft, about } of SAMPLES)
    samples
      .querySelector('ul')!
      .append(item(samples, draft.name, about, () => workspace.openTemplate(draft)));

  function draftItem(key: DraftKey): HTMLElement {
    const [savedAt, , name, summary] = key;
    const isShown = workspace.shows(key);
    const about = [isShown && 'On show', summary, when(savedAt)].filter(Boolean).join(' · ');
    const row = item(drafts, name, about, () => workspace.shows(key) || workspace.restore(key));
    row.ariaCurrent = isShown ? 'true' : null;
    const remove = () =>
      confirm(`Delete “${name}” for good?`) &&
      attempt('The draft could not be deleted.', () => workspace.delete(key).then(listDrafts));
    row.append(button('link', remove, 'Delete'));
    return row;
  }

  async function listDrafts(): Promise<void> {
    const items = (await workspace.drafts()).map(draftItem);
    const none = element('li', 'empty', 'Nothing yet. What you type, paste or open appears here.');
    drafts.querySelector('ul')!.replaceChildren(...(items.length > 0 ? items : [none]));
  }

  drafts.addEventListener('beforetoggle', ({ newState }) => {
    if (newState !== 'open') return;
    drafts.querySelector('ul')!.replaceChildren();
    void attempt('The drafts could not be listed.', listDrafts);
  });
}
