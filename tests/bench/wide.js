// Every public function, on a small file, a large one and a large one that is not ASCII. None has a target:
// the table is for finding the worst gap. Runs in Node and in browsers.
import { parse } from 'robotlens';
import {
  createSession,
  diff,
  fix,
  format,
  generate,
  identify,
  lint,
  minimize,
  pageDirectives,
  serverRules,
} from 'robotlens/tools';
import { readUrls } from 'robotlens/urls';
import { duration } from './race.js';

const HEADER = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
const toCyrillic = (path) => path.replace(/[aeo]/g, (letter) => ({ a: 'а', e: 'е', o: 'о' })[letter]);

function notAscii({ text, urls, origin }) {
  const rules = text.replace(/(?<=allow:).*/gi, toCyrillic);
  return {
    text: rules.slice(0, rules.lastIndexOf('\n', rules.length * 0.8)),
    urls: urls.map((url) => origin + toCyrillic(url.slice(origin.length))),
    origin,
  };
}

/** Each takes a file with its URLs, and returns one call. */
const CALLS = {
  '`isAllowed`':
    ({ robots, urls }) =>
    (i) =>
      robots.isAllowed(urls[i % urls.length]),
  '`checkAll`':
    ({ robots, urls }) =>
    () =>
      robots.checkAll(urls),
  '`checkAll`, URLs that end in CR': ({ robots, urls }) => {
    const padded = urls.map((url) => `${url}\r`);
    return () => robots.checkAll(padded);
  },
  '`explain`':
    ({ robots, urls }) =>
    (i) =>
      robots.explain(urls[i % urls.length], HEADER),
  '`usage`':
    ({ robots, urls }) =>
    (i) =>
      robots.usage(urls[i % urls.length]),
  '`crawlDelay`':
    ({ robots }) =>
    () =>
      robots.crawlDelay(HEADER),
  '`parse` and `groups`':
    ({ text }) =>
    () =>
      parse(text).groups,
  '`createSession` and `verdicts`':
    ({ text, urls }) =>
    () =>
      createSession({ text, urls }).verdicts(),
  '`setAgent` and `verdicts`':
    ({ session }) =>
    (i) => (session.setAgent(i % 2 ? 'Googlebot' : 'GPTBot'), session.verdicts()),
  '`coverage`':
    ({ session }) =>
    () =>
      session.coverage(),
  '`tokens`, `decided` and `inactive`, one screen':
    ({ session }) =>
    () => [session.tokens(0, 2000), session.decided(0, 2000), session.inactive(0, 2000)],
  '`complete`':
    ({ session, text }) =>
    () =>
      session.complete(text.search(/(?<=disallow: *\/)/i)),
  '`hover`':
    ({ session, text }) =>
    () =>
      session.hover(text.search(/disallow: *\//i)),
  '`diagnostics`, deep':
    ({ session }) =>
    () =>
      session.diagnostics({ deep: true }),
  '`lint`':
    ({ text }) =>
    () =>
      lint(text),
  '`fix`':
    ({ text }) =>
    () =>
      fix(text),
  '`format`':
    ({ text }) =>
    () =>
      format(text),
  '`minimize`':
    ({ text }) =>
    () =>
      minimize(text),
  '`diff`, with the URLs':
    ({ text, urls }) =>
    () =>
      diff(text, `${text}\nDisallow: /*.html`, { urls }),
  '`generate`, a folder a rule up to 1,000': ({ robots }) => {
    const folders = robots.groups[0].rules
      .slice(0, 1000)
      .map(({ pattern }) => `/x${pattern.match(/[\p{L}\d]+/gu)?.join('/') ?? ''}/`);
    return () =>
      generate({ block: { folders }, allow: { fileTypes: ['css'] }, blockPresets: ['ai-training'] });
  },
  '`readUrls`, a plain list': ({ urls }) =>
    readUrls.bind(null, new TextEncoder().encode(urls.join('\n')), {}),
};

const SINGLE_CALLS = {
  '`identify`': () => identify(HEADER),
  '`pageDirectives`': () =>
    pageDirectives(
      { meta: [{ name: 'robots', content: 'noindex, max-snippet:20' }], headers: ['googlebot: nofollow'] },
      HEADER,
    ),
  '`serverRules`': () => serverRules(['Bytespider', 'GPTBot'], 'nginx', { addresses: ['192.0.2.0/24'] }),
};

/** The mean of a round, after one to warm up. */
function time(call) {
  const round = () => {
    const start = performance.now();
    let calls = 0;
    do call(calls++);
    while (performance.now() - start < 60);
    return (performance.now() - start) / calls;
  };
  return duration(Math.min(round(), round()));
}

export function wideRows({ typing, huge }) {
  const files = [{ ...typing, urls: typing.urls.slice(0, 100) }, huge, notAscii(huge)];
  const prepared = files.map((file) => ({ ...file, robots: parse(file.text), session: createSession(file) }));
  return [
    ...Object.entries(CALLS).map(([name, prepare]) => ({
      name,
      ours: prepared.map((file) => time(prepare(file))).join(' / '),
    })),
    ...Object.entries(SINGLE_CALLS).map(([name, call]) => ({ name, ours: time(call) })),
  ];
}
