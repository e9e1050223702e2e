// The name of the draft on show. Until one is typed, it is that of the draft's site.
import { byId } from '../dom.js';
import { listHost, statedHost } from '../site-name.js';
import { BLANK, type Draft } from '../storage/draft.js';

const PAGE_TITLE = document.title;

export function createDraftName(onEdit: () => void) {
  const input = byId<HTMLInputElement>('draft-name');
  let { name, named } = BLANK;
  /** A list that came with the draft may be left over from another site. */
  let inheritedHost: string | undefined;

  function draw(): void {
    input.value = name;
    document.title = `${name} · ${PAGE_TITLE}`;
  }
  input.addEventListener('input', () => {
    named = input.value.trim() !== '';
    name = input.value.trim() || BLANK.name;
    onEdit();
  });
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && input.blur());
  input.addEventListener('blur', draw);

  return {
    get({ origin, text, urls }: Pick<Draft, 'origin' | 'text' | 'urls'>): Pick<Draft, 'name' | 'named'> {
      if (!named) {
        const listed = listHost(urls);
        name = statedHost({ origin, text }) ?? (listed !== inheritedHost && listed ? listed : name);
      }
      if (document.activeElement !== input) draw();
      return { name, named };
    },
    set(draft: Pick<Draft, 'name' | 'named' | 'urls'>): void {
      ({ name, named } = draft);
      inheritedHost = listHost(draft.urls);
      draw();
    },
  };
}
