// Ten times the input should cost about ten times the time. Runs in Node and in browsers.
import { parse } from 'robotlens';
import { bestOf, duration } from './race.js';

/** "About ten": caches and sorting add a little. */
const MOST = 15;

const repeat = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const rules = (count) =>
  repeat(count, (i) => (i % 5 ? `Disallow: /shop/${i}/` : `Disallow: /*?key${i}=`)).join('\n');
const urls = (count) => repeat(count, (i) => `https://example.com/shop/${i}/item?key${i % 700}=1`);

/** Each shape takes a scale, 1 or 10, and returns the work to time. */
const SHAPES = {
  'Rules: parse and check 1,000 URLs': (scale) => {
    const [text, list] = [`User-agent: *\n${rules(2000 * scale)}`, urls(1000)];
    return () => parse(text).checkAll(list);
  },
  'URLs: check a list': (scale) => {
    const [robots, list] = [parse(`User-agent: *\n${rules(100)}`), urls(50_000 * scale)];
    return () => robots.checkAll(list);
  },
};

export function growthRows() {
  return Object.entries(SHAPES).map(([name, prepare]) => {
    const [once, tenfold] = [bestOf(prepare(1)), bestOf(prepare(10))];
    const ours = `${duration(once)} → ${duration(tenfold)}`;
    const result = `${(tenfold / once).toFixed(1)}x the time`;
    return { name: `10x ${name}`, ours, result, target: `≤ ${MOST}x`, met: tenfold / once <= MOST };
  });
}
