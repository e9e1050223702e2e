// The dialog with server rules for crawlers that robots.txt does not stop.
import { serverRules } from 'robotlens/tools';
import { button, byId, setText } from '../dom.js';
import { messageOf } from '../words.js';

const SERVERS = [
  { server: 'apache', label: 'Apache' },
  { server: 'nginx', label: 'nginx' },
  { server: 'caddy', label: 'Caddy' },
] as const;

const dialog = byId<HTMLDialogElement>('server-rules');
const [rules, status] = [byId('server-text'), byId('server-status')];
let names: string[] = [];
let chosen: (typeof SERVERS)[number] = SERVERS[0];

const chips = SERVERS.map((entry) => button('chip', () => draw(entry), entry.label));
byId('servers').append(...chips);

function draw(entry: typeof chosen): void {
  chosen = entry;
  for (const [i, chip] of chips.entries()) chip.ariaPressed = String(SERVERS[i] === chosen);
  setText(status, '');
  try {
    setText(rules, serverRules(names, chosen.server));
  } catch (error) {
    setText(rules, '');
    setText(status, messageOf(error));
  }
}

byId('close-server-rules').addEventListener('click', () => dialog.close());
byId('copy-server-rules').addEventListener('click', async () => {
  if (!rules.textContent) return;
  try {
    await navigator.clipboard.writeText(rules.textContent);
    setText(status, `Copied the rules for ${chosen.label}.`);
  } catch {
    getSelection()!.selectAllChildren(rules);
    setText(status, 'The browser refused to copy. The rules are selected, for you to copy.');
  }
});

export function showServerRules(crawlers: string[]): void {
  names = crawlers;
  setText(byId('server-crawlers'), new Intl.ListFormat('en').format(names));
  draw(chosen);
  dialog.showModal();
}
