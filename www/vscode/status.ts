// The status bar's item, which names the crawler that the verdicts are for.
import { Disposable, StatusBarAlignment, window } from 'vscode';
import type { CurrentFile } from './current-file.js';
import { plain } from './plain.js';

export const crawlerLabel = (name: string) => (name === '*' ? 'Any crawler (*)' : name);

export function showStatus(file: CurrentFile): Disposable {
  const item = window.createStatusBarItem('crawler', StatusBarAlignment.Right, 101);
  item.name = 'robots.txt crawler';
  item.command = 'robotlens.chooseCrawler';
  item.tooltip = 'Choose the crawler that the verdicts are for';
  function update() {
    if (!file.isActive || !file.report) return item.hide();
    item.text = `$(robot) ${plain(crawlerLabel(file.report.crawler))}`;
    item.show();
  }
  return Disposable.from(item, file.onDidChange(update), window.onDidChangeActiveTextEditor(update));
}
