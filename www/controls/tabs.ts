/** Each tab shows the panel that its `aria-controls` names. */
export function createTabs(list: HTMLElement, onChange: () => void): void {
  const tabs = [...list.querySelectorAll<HTMLElement>('[role=tab]')];
  function select(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute('aria-controls')!)!.hidden = tab !== chosen;
    }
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
  select(tabs[0]!);
}
