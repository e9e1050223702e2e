// Every known crawler's access. Runs in Node and in browsers.
import { crawlers, overview } from 'robotlens/tools';
import { fasterRow, race } from './race.js';
import { peerOf } from './verdicts.js';

/** The peer would take minutes for all the crawlers, so each is asked about its own share of the URLs. */
function askShares(file) {
  const robots = peerOf(file);
  return file.urls.map((url, i) => robots.isAllowed(url, crawlers[i % crawlers.length].name));
}

function surveyRow(name, files) {
  const times = files.map((file) => {
    const { ours, peer } = race(
      () => overview(file.text, { urls: file.urls, origin: file.origin }),
      () => askShares(file),
      3,
    );
    return { ours, peer: peer * crawlers.length };
  });
  const sorted = times.toSorted((a, b) => a.peer / a.ours - b.peer / b.ours);
  return [
    fasterRow(`${name}: the median file`, sorted[sorted.length >> 1], 1, 1000),
    fasterRow(`${name}: the worst of ${files.length}`, sorted[0], 1, 1000),
  ];
}

export function overviewRows({ surveyed, corpus }) {
  const files = corpus.filter((_, i) => i % 5 === 0);
  const askAboutHome = (text) => {
    const robots = peerOf({ text, origin: 'https://example.com' });
    return crawlers.map(({ name }) => robots.isAllowed('https://example.com/', name));
  };
  const alone = race(
    () => files.forEach((text) => overview(text)),
    () => files.forEach(askAboutHome),
    5,
  );
  return [
    ...surveyRow('`overview`, 50,000 URLs', surveyed),
    fasterRow('`overview`, no URLs; the peer asks only about `/`', alone, files.length, 1),
  ];
}
