// The workloads of the main entry. Runs in Node and in browsers.
import { Status, parse } from 'robotlens';
import dropIn from 'robotlens/robots-parser';
import robotsParser from 'robots-parser';
import { fasterRow, race } from './race.js';

const isNode = typeof process === 'object';

export const AGENT = 'ExampleBot';

export const peerOf = ({ origin, text }) => robotsParser(`${origin}/robots.txt`, text);
export const oursOf = ({ origin, text }) => parse(text, { origin });
export const countUrls = (files) => files.reduce((sum, { urls }) => sum + urls.length, 0);

/** Our two ways to ask must agree. The peer misreads some files, but many differences would be our fault. */
function verify(files) {
  let differences = 0;
  for (const file of files) {
    const [ours, peer] = [oursOf(file), peerOf(file)];
    const statuses = ours.checkAll(file.urls, AGENT);
    file.urls.forEach((url, i) => {
      const allowed = oursOf(file).isAllowed(url, AGENT);
      if (allowed !== (statuses[i] === Status.Allowed))
        throw new Error(`checkAll and isAllowed differ on ${url}`);
      if (allowed !== peer.isAllowed(url, AGENT)) differences++;
    });
  }
  if (differences > countUrls(files) * 0.02)
    throw new Error(`${differences} verdicts differ from robots-parser's`);
}

// Each contestant has its own loop, so that neither makes the other's call site polymorphic.
function firstAnswer(files) {
  return race(
    () => files.filter((file) => oursOf(file).isAllowed(file.urls[0], AGENT)),
    () => files.filter((file) => peerOf(file).isAllowed(file.urls[0], AGENT)),
  );
}

export function peerChecks(files) {
  const parsed = files.map(peerOf);
  return () => {
    let allowed = 0;
    for (let i = 0; i < files.length; i++)
      for (const url of files[i].urls) allowed += parsed[i].isAllowed(url, AGENT);
    return allowed;
  };
}

function check(files, rounds) {
  const parsed = files.map(oursOf);
  const ours = () => {
    let allowed = 0;
    for (let i = 0; i < files.length; i++)
      for (const url of files[i].urls) allowed += parsed[i].isAllowed(url, AGENT);
    return allowed;
  };
  return race(ours, peerChecks(files), rounds);
}

function dropInCheck(files) {
  const parsed = files.map(({ origin, text }) => dropIn(`${origin}/robots.txt`, text));
  const ours = () => {
    let allowed = 0;
    for (let i = 0; i < files.length; i++)
      for (const url of files[i].urls) allowed += parsed[i].isAllowed(url, AGENT);
    return allowed;
  };
  const expected = files
    .flatMap((file) => [...oursOf(file).checkAll(file.urls, AGENT)])
    .filter((status) => status === Status.Allowed);
  if (ours() !== expected.length) throw new Error('the drop-in differs from the library');
  return race(ours, peerChecks(files));
}

function batch(files) {
  const parsed = files.map(oursOf);
  return race(() => parsed.map((robots, i) => robots.checkAll(files[i].urls, AGENT)), peerChecks(files));
}

export function verdictRows({ small, large, sites }) {
  for (const files of [small, large, sites]) verify(files);
  return [
    fasterRow('First answer', firstAnswer(small), small.length, isNode ? 16 : 10),
    fasterRow('First answer, large files', firstAnswer(large), large.length, isNode ? 20 : 10),
    fasterRow('Check', check(sites), countUrls(sites), isNode ? 25 : 22),
    fasterRow('Batch', batch(sites), countUrls(sites), 40),
    fasterRow('Check, large files', check(large, 4), countUrls(large), isNode ? 500 : 300),
    fasterRow('Check, through the drop-in', dropInCheck(sites), countUrls(sites), 15),
  ];
}
