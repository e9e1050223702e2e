// Runs the proofs that can take longer than a frame.
import { type Amendment, amendWithAccount, createSession, diff, lint } from 'robotlens/tools';
import { reportOf } from '../crawlers/report.js';
import { serve } from '../jobs.js';

const session = createSession({ text: '' });

function sessionFor(text: string, origin: string | undefined) {
  session.setText(text);
  session.setOrigin(origin);
  return session;
}

const jobs = {
  takeUrls: (urls: string[], first: boolean) => (first ? session.setUrls(urls) : session.addUrls(urls)),
  diagnostics: (text: string, origin: string | undefined) =>
    sessionFor(text, origin).diagnostics({ deep: true }),
  crawlers: (text: string, origin: string | undefined, url: string | undefined) =>
    reportOf(sessionFor(text, origin), url),
  amend: (text: string, change: Amendment) => amendWithAccount(text, change),
  compare(before: string, after: string) {
    const { equivalent, changeGroups, directives } = diff(before, after);
    return { equivalent, changeGroups, directives };
  },
  encodingProblems: (bytes: Uint8Array) => lint(bytes).filter(({ code }) => code === 'not-utf8'),
};
export type Jobs = typeof jobs;

serve(jobs);
