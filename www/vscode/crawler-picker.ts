// Chooses the crawler. VS Code keeps the choice for the workspace, outside its files.
import { crawlers, createSession } from 'robotlens/tools';
import { type Memento, type QuickPickItem, window } from 'vscode';
import { describeCrawler, messageOf } from '../words.js';
import type { Client } from './client.js';
import { plain } from './plain.js';
import { crawlerLabel } from './status.js';

const KEY = 'crawler';

interface Choice extends QuickPickItem {
  /** Without one, the choice is what was typed. */
  name?: string;
}

const AS_TYPED: Choice = {
  label: 'As typed',
  description: 'Any other name, or a User-Agent header',
  alwaysShow: true,
};

/** Empty for the project's default. */
export const chosenCrawler = (state: Memento) => state.get(KEY, '');

function choices(): Choice[] {
  const known = crawlers.toSorted((a, b) => Number(b.major) - Number(a.major));
  return [
    { name: '', label: 'Project default', description: 'The first crawler in the settings file, or else *' },
    { name: '*', label: crawlerLabel('*'), description: 'One without a group of its own' },
    ...known.map((crawler) => ({
      name: crawler.name,
      label: crawler.name,
      description: describeCrawler(crawler),
    })),
    AS_TYPED,
  ];
}

const mentions = ({ label, description }: Choice, typed: string) =>
  `${label} ${description}`.toLowerCase().includes(typed.trim().toLowerCase());

function ask(current: string): Promise<string | undefined> {
  const picker = window.createQuickPick<Choice>();
  picker.title = 'Which crawler are the verdicts for?';
  picker.placeholder = 'Search by name, operator or purpose, or type any other name';
  picker.matchOnDescription = true;
  picker.items = choices();
  picker.activeItems = picker.items.filter(({ name }) => name === current);
  // VS Code matches scattered letters, so Enter after "MyBot" would choose MyCentralAIScraperBot.
  picker.onDidChangeValue((typed) => {
    if (!picker.items.some((choice) => mentions(choice, typed))) picker.activeItems = [AS_TYPED];
  });
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const name = picker.selectedItems[0]?.name ?? (picker.value.trim() || undefined);
      if (name !== undefined) resolve(name);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}

export async function pickCrawler(client: Client, state: Memento): Promise<void> {
  const name = await ask(chosenCrawler(state));
  if (name === undefined) return;
  try {
    // A name that the engine refuses must not be kept, or each start would complain of it.
    if (name) createSession({ text: '', agent: name }).dispose();
  } catch (error) {
    return void window.showWarningMessage(plain(messageOf(error)));
  }
  await Promise.all([state.update(KEY, name), client.setCrawler(name)]);
}
