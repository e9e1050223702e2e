import { withSessionStorage } from '../storage/local.js';

const OPEN_TAB = 'robotlens-view';

/** Each tab shows the panel that its `aria-controls` names. A reload comes back to the open one. */
export function createTabs(list: HTMLElement, onChange: () => void): void {
  const tabs = [...list.querySelectorAll<HTMLElement>('[role=tab]')];
  function select(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute('aria-controls')!)!.hidden = tab !== chosen;
    }
    withSessionStorage((storage) => storage.setItem(OPEN_TAB, chosen.id));
    onChange();
  }
  for (const [i, tab] of tabs.entries()) {
    tab.addEventListener('click', () => select(tab));
    tab.addEventListener('keydown', ({ key }) => {
      const index = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[key];
      if (index === undefined) return;
      select(tabs.at(index)!);
      tabs.at(index)!.focus();
    });
  }
  const remembered = withSessionStorage((storage) => storage.getItem(OPEN_TAB));
  select(tabs.find(({ id }) => id === remembered) ?? tabs[0]!);
}
