import { byId } from '../../dom.js';
import { messageOf, number } from '../../words.js';
import type { Report } from '../messages.js';
import { ask } from './ask.js';
import { offerMarking } from './marking.js';
import { sections } from './sections.js';
import { headline, notice } from './summary.js';

function announce(title: string, text: string): void {
  byId('headline').textContent = title;
  Object.assign(byId('notice'), { textContent: text, hidden: !text });
}

try {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const tabId = tab!.id!;
  const report = await ask<Report>({ type: 'check', tabId });
  Object.assign(byId('address'), { textContent: report.url, title: report.url });
  byId('sections').append(...sections(report));
  // The list itself may be below the fold.
  const count = report.problemCount;
  Object.assign(byId('count'), {
    textContent: `${number(count)} problem${count === 1 ? '' : 's'}`,
    hidden: !count,
  });
  offerMarking(tabId, report);
  announce(headline(report), notice(report));
} catch (error) {
  announce('This page cannot be checked', messageOf(error));
}
