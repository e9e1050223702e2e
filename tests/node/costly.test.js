import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { createSession, lint, minimize } from 'robotlens/tools';
import { COSTLY_CHECKS, MANY_STARS } from '../support/costly.js';

for (const [name, make] of Object.entries(COSTLY_CHECKS)) {
  test(`${name}: the first answer, the scan, the index and a session agree`, () => {
    const [text, url, ending] = make();
    const urls = [url, url + ending];
    const robots = parse(text);
    const ask = (file) => urls.map((each) => file().check(each));
    assert.deepEqual(
      ask(() => parse(text)),
      [1, 0],
    );
    robots.check('/');
    assert.deepEqual(
      ask(() => robots),
      [1, 0],
    );
    robots.checkAll(Array.from({ length: 40 }, () => '/'));
    assert.deepEqual(
      ask(() => robots),
      [1, 0],
    );
    const session = createSession({ text, urls });
    assert.deepEqual([...session.verdicts().status], [1, 0]);
    session.dispose();
  });
}

test('minimize leaves one of thousands of rules that cover each other', () => {
  assert.equal(minimize(MANY_STARS['one rule, repeated'](5000)), MANY_STARS['one rule, repeated'](1));
  assert.equal(minimize(MANY_STARS['rules that cover each other'](5000)), 'User-agent: *\nDisallow: /*b\n');
});

test('lint finds a slip below a flood of junk, on its own line', () => {
  const found = lint(`User-agent: *\n${'x\n'.repeat(200_000)}Disalow: /cart\n`);
  assert.equal(found.find(({ code }) => code === 'misspelled-directive').line, 200_002);
});
