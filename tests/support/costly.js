// Files and URLs that are made to be costly. Runs in Node and in browsers.

const repeat = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const STAR = 'User-agent: *\n';

/** As many of the patterns as fit in 500 KiB. */
function fullOf(pattern) {
  let text = STAR;
  for (let i = 0; text.length + pattern(i).length < 511_900; i++) text += `disallow:${pattern(i)}\n`;
  return text;
}

const run = (length, unit = 'a') => unit.repeat(length);
/** A number, written in two letters. */
const spelt = (number, [zero, one] = 'ab') =>
  number.toString(2).replace(/./g, (bit) => (bit === '0' ? zero : one));

/**
 * Each gives a file, a long `url` that it allows, and an `ending` with which that URL is blocked.
 */
export const COSTLY_CHECKS = {
  'long near misses': () => [fullOf(() => `/*${run(8000)}b${run(8000)}`), `/${run(57_000)}`, `b${run(8000)}`],
  'short near misses': () => [fullOf(() => '*aaaba'), `/b/${run(65_000)}`, 'ba'],
  'distinct near misses': () => [fullOf((i) => `/*aaa${spelt(i + 1)}a`), `/b/${run(65_000)}`, 'ba'],
  'periodic literals': () => [
    fullOf((i) => `/*${run(i + 1, 'ab')}b${run(9, 'ab')}`),
    `/${run(32_000, 'ab')}`,
    `b${run(9, 'ab')}`,
  ],
  'literals that start each other': () => [fullOf((i) => `/*${run(i + 1)}b`), `/${run(65_000)}`, 'b'],
  'heads that start each other': () => [
    fullOf((i) => `/${run(i >> 1)}*a${'bc'[i % 2]}a`),
    `/${run(65_000)}`,
    'ba',
  ],
  'many stars': () => [fullOf((i) => `/${run(4000, '*a')}*b${i}`), `/${run(65_000)}`, 'b0'],
  'stars far apart': () => [fullOf(() => `/${run(400, '*aba')}*c`), `/${run(400, `${run(160)}ba`)}`, 'c'],
  'literals in the wrong order': () => [fullOf(() => '*b*a'), `/${run(65_000)}b`, 'a'],
  'one costly rule among plain ones': () => [
    fullOf((i) => (i ? `/p${i}` : `/*aaaa*${run(30)}ba`)),
    `/${run(65_000)}`,
    'ba',
  ],
  'escapes that triple the URL': () => [fullOf(() => '*|^|'), `/${run(65_000, '|')}`, '^|'],
  'escapes in long literals': () => [
    fullOf(() => `/*${run(4000, '|')}^${run(4000, '|')}`),
    `/${run(61_000, '|')}`,
    `^${run(4000, '|')}`,
  ],
  'a URL of 1,000 bytes': () => [fullOf(() => '*aaaba'), `/b/${run(1000)}`, 'ba'],
};

const rules = (count, pattern, allows = (i) => i % 9 === 0) =>
  STAR + repeat(count, (i) => `${allows(i) ? 'Allow' : 'Disallow'}: ${pattern(i)}\n`).join('');
const starred = (text) => `/*${[...text].join('*')}`;
const scrambled = (i) => (Math.imul(i + 1, 0x9e3779b1) >>> 0) + 2 ** 32;

/** Each takes a number of rules, and gives a file. */
export const MANY_STARS = {
  'a rare literal each': (count) => rules(count, (i) => `/*s*h*o*p*x${i}*y`),
  'only common literals': (count) => rules(count, (i) => starred(String(scrambled(i)))),
  'only common literals, and no Allow': (count) =>
    rules(
      count,
      (i) => starred(String(scrambled(i))),
      () => false,
    ),
  'rules that cover each other': (count) =>
    rules(
      count,
      (i) => starred(spelt(i + 1)),
      () => false,
    ),
  'rules that cover and oppose each other': (count) => rules(count, (i) => starred(String(i))),
  'one rule, repeated': (count) =>
    rules(
      count,
      () => starred('abcdefgh'),
      () => false,
    ),
};
