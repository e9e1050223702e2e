// Words for a fetch that gave no robots.txt.
import type { FetchedRobots, RobotsResponse } from 'robotlens';
import { element } from '../dom.js';

const paragraph = (title: string, ...rest: (Node | string)[]) =>
  element('p', '', element('b', '', title), ' ', ...rest);

/** Status 0 tells nothing of what a crawler gets, so it must not read as a verdict. */
function unanswered({ url, error }: RobotsResponse): HTMLElement[] {
  const link = Object.assign(element('a', '', url), { href: url, target: '_blank', rel: 'noreferrer' });
  const isMixed = location.protocol === 'https:' && url.startsWith('http:');
  const cause = isMixed
    ? 'A secure page may not load an http address.'
    : 'Its cross-origin rules (CORS) may be the cause, since most sites do not let other pages read their files. The site may also be down, or the address mistyped.';
  const command = `robotlens check ${url} /`;
  return [
    paragraph(
      'Your browser could not read the file.',
      `${cause} This says nothing about what crawlers may fetch.`,
    ),
    element(
      'ul',
      '',
      element('li', '', 'Open ', link, ', copy it, and paste it below.'),
      element('li', '', 'Or use a terminal, where those rules do not apply: ', element('code', '', command)),
    ),
    element('p', 'aside', `The reason given: ${error}`),
  ];
}

function meaningOf(robots: FetchedRobots): string {
  if (robots.response.outcome === 'unavailable')
    return 'Crawlers take that as no robots.txt, and may fetch everything.';
  return robots.explain('/').reason === 'unavailable'
    ? 'Google’s crawlers take that as a server error, and stop crawling for now. Others may take it as no robots.txt, and fetch everything.'
    : 'While a server error lasts, most crawlers treat the whole site as blocked, or go by a copy that they fetched earlier. Yandex takes it as no robots.txt, and may fetch everything.';
}

export function explainFailure(robots: FetchedRobots): HTMLElement[] {
  const { url, status } = robots.response;
  return status === 0
    ? unanswered(robots.response)
    : [paragraph(`${url} answered with status ${status}.`, meaningOf(robots))];
}

export const explainHtml = ({ url }: RobotsResponse): HTMLElement =>
  paragraph(
    `${url} is an HTML page, not a robots.txt.`,
    'The site may answer every address with a page, or ask for a login. Crawlers obey any lines in it that read as rules; with none, they may fetch everything.',
  );
