// Lint and diff, against the time that the peer needs only to parse. Runs in Node and in browsers.
import { diff, lint } from 'robotlens/tools';
import robotsParser from 'robots-parser';
import { race, withinRow } from './race.js';

const peerParse = (text) => robotsParser('https://example.com/robots.txt', text);

export function analysisRows({ corpus, huge: { text } }) {
  const [first, ...rules] = text.trimEnd().split('\n');
  const edited = [first, ...rules.toSpliced(rules.length >> 1, 1, 'Allow: /*.html$')].join('\n');
  const reordered = [first, ...rules.toReversed()].join('\n');
  if (diff(text, edited).equivalent !== false || diff(text, reordered).equivalent !== true)
    throw new Error('diff is wrong');
  const against = (work) => race(work, () => peerParse(text), 5);
  return [
    withinRow(
      '`lint`, every real file',
      race(
        () => corpus.map((file) => lint(file)),
        () => corpus.map(peerParse),
        5,
      ),
      5,
    ),
    withinRow(
      '`lint`, 500 KiB',
      against(() => lint(text)),
      20,
    ),
    withinRow(
      '`diff`, 500 KiB, one rule replaced',
      against(() => diff(text, edited)),
      20,
    ),
    withinRow(
      '`diff`, 500 KiB, every rule moved',
      against(() => diff(text, reordered)),
      20,
    ),
  ];
}
