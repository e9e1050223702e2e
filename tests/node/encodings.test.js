// Node hands the module a text as Latin-1 or UTF-16, and the module makes UTF-8 of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { seeded } from '../support/random.js';

test('a text is read as its UTF-8 is, whatever it holds', () => {
  const random = seeded(18);
  const narrow = ['a', '/', 'x'.repeat(13), '\0', '\x7f', '\x80', 'é', 'ÿ', 'þ'];
  const wide = [...narrow, '\u0100', '€', '\u8000', '\uffff', '\ufeff', '🍵', '\ud83c', '\udf75'];
  for (let round = 0; round < 2000; round++) {
    const piece = () => random.join(round % 2 ? narrow : wide, 9);
    const text = `${random.pick(['', '', 'a\n', 'ÿþ\n'])}User-agent: *\nDisallow: /${piece()}\nSitemap: ${piece()}`;
    assert.deepEqual(parse(text).groups, parse(Buffer.from(text)).groups, JSON.stringify(text));
  }
});

test('the limit on a file counts its UTF-8', () => {
  for (const character of ['é', '€']) assert.throws(() => parse(character.repeat(9 << 20)), RangeError);
});
