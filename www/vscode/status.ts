// The status bar's items: the crawler that the verdicts are for, and how many URLs it is kept from.
import type { Report } from 'robotlens/lsp';
import { Disposable, StatusBarAlignment, window } from 'vscode';
import { number, urlCount } from '../words.js';
import type { CurrentFile } from './current-file.js';
import { plain } from './plain.js';

export const crawlerLabel = (name: string) => (name === '*' ? 'Any crawler (*)' : name);
export const totalOf = (rules: Report['rules']) => rules.reduce((sum, { count }) => sum + count, 0);

/** VS Code shows "…" for the inlay hint at the cursor until the typing pauses. This keeps up with each key. */
function countLabel({ rules, note }: Report): string {
  if (rules.length === 0) return 'No URLs checked';
  const blocked = totalOf(rules.filter(({ allowed }) => !allowed));
  return `${note ? '$(warning) ' : ''}${number(blocked)} of ${urlCount(totalOf(rules))} blocked`;
}

export function showStatus(file: CurrentFile): Disposable {
  // The count comes first, so that a change in its width moves nothing else.
  const count = window.createStatusBarItem('count', StatusBarAlignment.Right, 102);
  count.name = 'robots.txt blocked URLs';
  count.command = 'robotlens.showUrls';
  const crawler = window.createStatusBarItem('crawler', StatusBarAlignment.Right, 101);
  crawler.name = 'robots.txt crawler';
  crawler.command = 'robotlens.chooseCrawler';
  crawler.tooltip = 'Choose the crawler that the verdicts are for';

  function update() {
    const report = file.isActive && file.report;
    if (report) {
      count.text = countLabel(report);
      count.tooltip = plain(report.note ?? 'Show the blocked and allowed URLs');
      crawler.text = `$(robot) ${plain(crawlerLabel(report.crawler))}`;
    }
    for (const item of [count, crawler]) item[report ? 'show' : 'hide']();
  }
  return Disposable.from(
    count,
    crawler,
    file.onDidChange(update),
    window.onDidChangeActiveTextEditor(update),
  );
}
