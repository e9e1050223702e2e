// The limits and statuses that JavaScript publishes are those that the module applies.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as main from 'robotlens';
import { Status, createSession, limits, statusNames } from 'robotlens/tools';

/** Text of so many bytes but half as many characters, which only the module measures. */
const ofBytes = (length) => 'é'.repeat(length >> 1) + 'a'.repeat(length & 1);

test('the module takes a file of limits.fileBytes, and no more', () => {
  const file = (length) => `#${ofBytes(length - 1)}`;
  assert.equal(main.parse(file(limits.fileBytes)).isAllowed('/'), true);
  assert.throws(() => main.parse(file(limits.fileBytes + 1)), { name: 'RangeError', message: /16 MiB/ });
});

test('the module takes a URL of limits.urlBytes, and no more', () => {
  const urls = [limits.urlBytes, limits.urlBytes + 1].map((length) => `/${ofBytes(length - 1)}`);
  const { status } = createSession({ text: '', urls }).verdicts();
  assert.deepEqual([...status], [Status.Allowed, Status.Invalid]);
});

test('statusNames names what the module answers', () => {
  const urls = ['/a', '/b', 'not a URL', 'https://example.org/'];
  const robots = main.parse('User-agent: *\nDisallow: /a', { origin: 'https://example.com' });
  const names = Array.from(robots.checkAll(urls), (status) => statusNames[status]);
  assert.deepEqual(names, ['blocked', 'allowed', 'invalid', 'other-origin']);
  assert.deepEqual(main.statusNames, statusNames);
});
