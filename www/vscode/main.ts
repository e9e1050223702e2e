import { type ExtensionContext, commands } from 'vscode';
import { Client } from './client.js';
import { chosenCrawler, pickCrawler } from './crawler-picker.js';
import { CurrentFile } from './current-file.js';
import { showStatus } from './status.js';
import { testUrl } from './test-url.js';
import { showUrlTree } from './url-tree.js';

export async function activate({ subscriptions, workspaceState }: ExtensionContext): Promise<void> {
  const client = new Client(() => chosenCrawler(workspaceState));
  const file = new CurrentFile(client);
  subscriptions.push(
    client,
    file,
    showStatus(file),
    showUrlTree(client, file),
    commands.registerCommand('robotlens.chooseCrawler', () => pickCrawler(client, workspaceState)),
    commands.registerCommand('robotlens.testUrl', () => testUrl(client, file)),
    commands.registerCommand('robotlens.showUrls', () => commands.executeCommand('robotlens.urls.focus')),
  );
  await client.start();
}
