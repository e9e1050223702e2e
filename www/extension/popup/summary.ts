// The words at the top of the popup.
import type { Report } from '../messages.js';

const NO_VERDICT = 'There is no verdict, since crawlers may get an answer that this browser did not.';

export function headline({ file, verdicts }: Report): string {
  if (file.state === 'missing') return 'This site has no robots.txt';
  if (file.state === 'redirected') return 'robots.txt redirects out of reach';
  if (file.state !== 'found') return 'robots.txt is unreachable';
  const blocked = verdicts.filter(({ verdict }) => !verdict.allowed).length;
  if (blocked === 0) return `Allowed for all ${verdicts.length} crawlers`;
  return `Blocked for ${blocked === verdicts.length ? 'all' : `${blocked} of`} ${verdicts.length} crawlers`;
}

export function notice(report: Report): string {
  const { state, url, status, truncated } = report.file;
  const answered = `${url} answered with status ${status}.`;
  switch (state) {
    case 'missing':
      return `${answered} Crawlers may fetch everything.`;
    case 'busy':
      return `${answered} Google’s crawlers stop for now, and others may fetch everything.`;
    case 'failing':
      return `${answered} While that lasts, most crawlers treat the whole site as blocked, or go by an earlier copy. Yandex may fetch everything.`;
    case 'unanswered':
      return `${url} did not answer. ${NO_VERDICT}`;
    case 'redirected':
      return `${url} leads to another site, which the extension may not read, or to no answer. ${NO_VERDICT}`;
    case 'found': {
      if (truncated) return 'The file is so large that only its start was read.';
      const hasHtml = report.problems.some(({ code }) => code === 'html-content');
      const blind = report.blindToNoindex.join(', ');
      return [
        hasHtml &&
          `${url} answered with HTML. Crawlers skip it, and obey only the lines that look like rules.`,
        blind && `The block hides this page’s noindex from ${blind}, so its address can still be listed.`,
      ]
        .filter(Boolean)
        .join(' ');
    }
  }
}
