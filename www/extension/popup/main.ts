import { byId } from '../../dom.js';
import { messageOf, number } from '../../words.js';
import type { AccessNeeded, Report } from '../messages.js';
import { offerAccess } from './access.js';
import { ask } from './ask.js';
import { offerMarking } from './marking.js';
import { sections } from './sections.js';
import { headline, notice } from './summary.js';

function announce(title: string, text: string): void {
  byId('headline').textContent = title;
  Object.assign(byId('notice'), { textContent: text, hidden: !text });
}

function showReport(tabId: number, report: Report): void {
  byId('sections').append(...sections(report));
  // The list itself may be below the fold.
  const count = report.problemCount;
  Object.assign(byId('count'), {
    textContent: `${number(count)} problem${count === 1 ? '' : 's'}`,
    hidden: !count,
  });
  offerMarking(tabId, report);
  announce(headline(report), notice(report));
}

async function checkTab(): Promise<void> {
  announce('Checking this page…', '');
  try {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const tabId = tab!.id!;
    const answer = await ask<Report | AccessNeeded>({ type: 'check', tabId });
    Object.assign(byId('address'), { textContent: answer.url, title: answer.url });
    if ('access' in answer) {
      offerAccess(answer, checkTab);
      announce(
        'robotlens needs access to this site',
        'It fetches the site’s robots.txt and this page’s headers, without cookies, when you press its button.',
      );
    } else showReport(tabId, answer);
  } catch (error) {
    announce('This page cannot be checked', messageOf(error));
  }
}

await checkTab();
