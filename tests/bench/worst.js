// The slowest single checks that we know how to make. Runs in Node and in browsers.
import { parse } from 'robotlens';
import { createSession } from 'robotlens/tools';
import { COSTLY_CHECKS } from '../support/costly.js';
import { duration } from './race.js';

const MOST_MS = 1000;
/** Where the index saves nothing, the two times differ only by noise. */
const NOISE = 1.15;

function timed(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

function checkRow(name, [text, url]) {
  const indexed = parse(text);
  const times = { first: Infinity, scan: Infinity, index: Infinity, session: Infinity };
  const note = (way, run) => (times[way] = Math.min(times[way], timed(run)));
  for (let round = 0; round < 5; round++) {
    const robots = parse(text);
    note('first', () => robots.isAllowed(url));
    // The second question compiles the rules.
    robots.isAllowed('/');
    note('scan', () => robots.isAllowed(url));
    indexed.checkAll(Array.from({ length: 40 }, () => '/'));
    note('index', () => indexed.isAllowed(url));
    note('session', () => {
      const session = createSession({ text, urls: [url] });
      session.verdicts();
      session.dispose();
    });
  }
  return {
    name: `Slowest check: ${name}`,
    ours: Object.entries(times)
      .map(([way, ms]) => `${way} ${duration(ms)}`)
      .join(', '),
    target: `< ${duration(MOST_MS)}, and no slower with the index`,
    met: Math.max(...Object.values(times)) < MOST_MS && times.index <= times.scan * NOISE,
  };
}

export const worstRows = () => Object.entries(COSTLY_CHECKS).map(([name, make]) => checkRow(name, make()));
