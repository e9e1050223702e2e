// A crawler's working set: many real files held, and asked in random order.
import { join } from 'node:path';
import { root } from '../../pkg-template/scripts/setup.js';
import { probe } from '../support/memory.js';
import { seeded } from '../support/random.js';
import { fasterRow, race } from './race.js';
import { AGENT, oursOf, peerOf } from './verdicts.js';

const FILES = 100_000;
const QUESTIONS = 200_000;

/** A flat string of its own, as one that was fetched is. */
const copyOf = (text) => Buffer.from(text).toString();

/** The questions, and a function that parses a copy of a real file for each site. */
export function workingSet({ small, realPaths }) {
  const random = seeded(16);
  const originOf = (i) => `https://www.site-${i}.example`;
  const places = Uint32Array.from({ length: QUESTIONS }, () => random.below(FILES));
  const urls = Array.from(places, (i) => copyOf(originOf(i) + random.pick(realPaths)));
  const fill = (parse) =>
    Array.from({ length: FILES }, (_, i) =>
      parse({ text: copyOf(small[i % small.length].text), origin: copyOf(originOf(i)) }),
    );
  return { places, urls, fill };
}

/** The bytes that holding the files takes, and those that are left once they are dropped. */
function memoryOf(parser) {
  const from = (name) => `await import(${JSON.stringify(join(root, 'tests', 'bench', name))})`;
  return probe(
    `const { places, urls, fill } = (${from('working-set.js')}).workingSet((${from('inputs.js')}).loadInputs());
    const { AGENT, ${parser} } = ${from('verdicts.js')};
    async function used() {
      for (let i = 0; i < 4; i++) await new Promise((resolve) => setTimeout(resolve, 50, gc()));
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    const before = await used();
    let files = fill(${parser});
    for (let round = 0; round < 5; round++) places.forEach((place, i) => files[place].isAllowed(urls[i], AGENT));
    const held = (await used()) - before;
    files = undefined;
    return { held, left: (await used()) - before, inputs: [urls.length, fill.length] };`,
    ['--expose-gc'],
  );
}

export function workingSetRows(inputs) {
  const { places, urls, fill } = workingSet(inputs);
  const [ours, peers] = [fill(oursOf), fill(peerOf)];
  const times = race(
    () => urls.filter((url, i) => ours[places[i]].isAllowed(url, AGENT)),
    () => urls.filter((url, i) => peers[places[i]].isAllowed(url, AGENT)),
    5,
  );
  const [mine, theirs] = [memoryOf('oursOf'), memoryOf('peerOf')];
  const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
  return [
    fasterRow('Working set of 100,000 files: a question', times, QUESTIONS, 4),
    {
      name: 'Working set: memory, with the texts',
      ours: `${megabytes(mine.held)}, and ${megabytes(mine.left)} once dropped`,
      peer: megabytes(theirs.held),
      result: `${Math.round((100 * mine.held) / theirs.held)}%`,
      target: '≤ 50%',
      met: mine.held <= theirs.held / 2,
    },
  ];
}
