// Light or dark: as the system says, unless the user has picked the other.
import { byId } from '../dom.js';
import { withLocalStorage } from '../storage/local.js';

const KEY = 'robotlens-theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const listeners: ((dark: boolean) => void)[] = [];
let picked = withLocalStorage((storage) => storage.getItem(KEY));

const isDark = () => (picked ? picked === 'dark' : system.matches);

function apply(): void {
  for (const listener of listeners) listener(isDark());
}

/** Calls `listener` now, and on each change. */
export function onTheme(listener: (dark: boolean) => void): void {
  listeners.push(listener);
  listener(isDark());
}

onTheme((dark) => {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  byId('theme').ariaPressed = String(dark);
});
system.addEventListener('change', apply);
byId('theme').addEventListener('click', () => {
  const dark = !isDark();
  picked = dark === system.matches ? null : dark ? 'dark' : 'light';
  withLocalStorage((storage) => (picked ? storage.setItem(KEY, picked) : storage.removeItem(KEY)));
  apply();
});
