const { parse } = require('robotlens');
const robotsParser = require('robotlens/robots-parser');
const { lint } = require('robotlens/tools');

const file = 'User-agent: *\nDisallow: /café\nDisalow: /tmp';

test('main', () => {
  expect(parse(file).explain('/café/till').rule.pattern).toBe('/café');
  expect(parse(file).isAllowed(`/blog/${'a'.repeat(200)}`)).toBe(true);
});

// Node makes these outside Jest's sandbox, where `Uint8Array` is another class.
test('bytes', () => expect(parse(Buffer.from(file)).isAllowed('/café')).toBe(false));

test('tools', () => expect(lint(file).map(({ code }) => code)).toContain('misspelled-directive'));

test('drop-in', () => {
  expect(robotsParser('https://a.example/robots.txt', file).isAllowed('https://a.example/café')).toBe(false);
});
