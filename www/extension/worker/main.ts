// The engine runs here, since a page's own Content Security Policy can forbid wasm in a content script.
import { messageOf } from '../../words.js';
import type { Question } from '../messages.js';
import { mark } from './mark.js';
import { report } from './report.js';

chrome.runtime.onMessage.addListener((question: Question, _, reply) => {
  const work = question.type === 'check' ? report(question.tabId) : mark(question.tabId, question.agent);
  work.then(
    (value) => reply({ value }),
    (error) => reply({ error: messageOf(error) }),
  );
  // Keeps `reply` usable until then.
  return true;
});
