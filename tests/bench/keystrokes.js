// Typing into a live session. Runs in Node and in browsers.
import { parse } from 'robotlens';
import { createSession } from 'robotlens/tools';
import { duration, fasterRow, percentile, race } from './race.js';
import { AGENT, peerOf } from './verdicts.js';

/** `[from, to, insert]` edits that type `typed` at an offset and then delete it again. */
function typeAndDelete(at, typed) {
  const offsets = Array.from(typed, (_, i) => at + i);
  return [
    ...offsets.map((from, i) => [from, from, typed[i]]),
    ...offsets.toReversed().map((from) => [from, from + 1, '']),
  ];
}

/** Types whole lines in front of lines in the middle of the file, and then takes them all out at once. */
function linesInFront(text) {
  const lines = [
    'Disallow: /products/shoes',
    '# Kept out of search',
    'Disallow: /*?sort=',
    'Allow: /*.html$',
    'User-agent: OtherBot',
  ];
  const starts = [...text.matchAll(/^(?:dis)?allow/gim)].map(({ index }) => index);
  return lines.flatMap((line, i) => {
    const at = starts[Math.floor((starts.length * (3 + i)) / 10)];
    return [...typeAndDelete(at, `${line}\n`).slice(0, line.length + 1), [at, at + line.length + 1, '']];
  });
}

/** Each script leaves the text as it found it. */
export function scripts(text) {
  const star = /^user-agent: *\*/im.exec(text);
  const name = star.index + star[0].length;
  const rule = /\ndisallow: *\/.*/gi;
  rule.lastIndex = name;
  const existing = rule.exec(text) && rule.lastIndex;
  const ownGroup = `User-agent: ${AGENT}\nDisallow: /private/\n`;
  const newLine = (line) => typeAndDelete(existing, `\n${line}`);
  return {
    'rules, a comment and a `User-agent` line, in front of other lines': linesInFront(text),
    'new rules': ['Disallow: /products/shoes', 'Disallow: /*?sort=', 'Allow: /*.html$']
      .flatMap(newLine)
      .concat(typeAndDelete(existing, '/archive')),
    '`Disallow: /`': [
      [existing, existing, '\nDisallow: '],
      ...typeAndDelete(existing + 11, '/a'),
      [existing, existing + 11, ''],
    ],
    'a `User-agent` line': [
      [name - 1, name, ''],
      ...typeAndDelete(name - 1, AGENT),
      [name - 1, name - 1, '*'],
    ],
    'a name, in and out of its own group': [
      [0, 0, ownGroup],
      ...Array(5)
        .fill(typeAndDelete(ownGroup.indexOf('\n'), 'x'))
        .flat(),
      [0, ownGroup.length, ''],
    ],
  };
}

function keystrokeTimes(session, edits, withOverview) {
  return edits.map((edit) => {
    const start = performance.now();
    session.edit(...edit);
    session.verdicts();
    session.diagnostics();
    if (withOverview) session.overview();
    return performance.now() - start;
  });
}

function verify(session, edits, { urls, origin }) {
  for (const edit of edits) {
    session.edit(...edit);
    const fresh = parse(session.text, { origin }).checkAll(urls, AGENT);
    if (session.verdicts().status.some((status, i) => status !== fresh[i]))
      throw new Error('the session is wrong');
  }
}

/** The 95th percentile of each script's best round, of at least 100 keystrokes. */
function timeScripts(file, withOverview = false) {
  const session = createSession({ ...file, agent: AGENT });
  return Object.entries(scripts(file.text)).map(([name, edits]) => {
    verify(session, edits, file);
    const round = () =>
      Array.from({ length: Math.ceil(100 / edits.length) }, () =>
        keystrokeTimes(session, edits, withOverview),
      ).flat();
    return [name, Math.min(...Array.from({ length: 5 }, () => percentile(round(), 0.95)))];
  });
}

const frameRows = (file, scriptTimes) =>
  scriptTimes.map(([name, ours]) => ({
    name: `Keystroke, ${file}: ${name}`,
    ours: duration(ours),
    target: '≤ 16 ms',
    met: ours <= 16,
  }));

export function keystrokeRows({ typing, huge }) {
  const peerKeystroke = () => {
    const robots = peerOf(typing);
    return typing.urls.map((url) => robots.isAllowed(url, AGENT));
  };
  const { peer } = race(() => {}, peerKeystroke, 3);
  return [
    ...timeScripts(typing).map(([name, ours]) =>
      fasterRow(`Keystroke, 100 rules: ${name}`, { ours, peer }, 1, 600),
    ),
    ...frameRows('500 KiB', timeScripts(huge)),
    ...frameRows('100 rules, with `overview`', timeScripts(typing, true)),
    ...frameRows('500 KiB, with `overview`', timeScripts(huge, true)),
  ];
}
