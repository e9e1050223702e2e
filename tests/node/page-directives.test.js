import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageDirectives } from 'robotlens/tools';

/** Only the fields that say something. */
function stated(page, agent) {
  const fields = Object.entries(pageDirectives(page, agent));
  return Object.fromEntries(
    fields.filter(([, value]) => value !== false && value !== null && value.length !== 0),
  );
}
const tags = (contents) => ({ meta: Object.entries(contents).map(([name, content]) => ({ name, content })) });

test('general and named tags add up', () => {
  const page = tags({
    ROBOTS: 'NoFollow, index',
    googlebot: 'noindex',
    msnbot: 'nocache',
    description: 'none',
  });
  assert.deepEqual(stated(page), { nofollow: true });
  assert.deepEqual(stated(page, 'Googlebot-News'), { noindex: true, nofollow: true });
  assert.deepEqual(stated(page, 'Applebot'), { nofollow: true });
  assert.deepEqual(stated(page, 'Mozilla/5.0 (compatible; bingbot/2.0)'), { nofollow: true, nocache: true });
  assert.deepEqual(stated({}), {});
});

test('the stricter value wins', () => {
  const headers = [
    'max-snippet:50, max-snippet: 20, max-snippet:-1, max-video-preview:0',
    'max-image-preview:Standard, max-image-preview:large, max-snippet:many',
  ];
  assert.deepEqual(stated({ headers }), {
    maxSnippet: 20,
    maxImagePreview: 'standard',
    maxVideoPreview: 0,
    ignored: ['max-snippet:many'],
  });
  for (const robots of ['max-snippet:0', 'nosnippet, max-snippet:50'])
    assert.deepEqual(stated(tags({ robots })), { nosnippet: true, maxSnippet: 0 });
  assert.deepEqual(stated(tags({ robots: 'none,all,' })), { noindex: true, nofollow: true });
});

test("a name in a header reaches to the next name or the header's end", () => {
  const headers = ['X-Robots-Tag: otherbot: noindex, nofollow, googlebot: max-snippet: 9', 'noarchive'];
  assert.deepEqual(stated({ headers }, 'OtherBot'), { noindex: true, nofollow: true, noarchive: true });
  assert.deepEqual(stated({ headers }, 'Googlebot'), { maxSnippet: 9, ignored: ['noarchive'] });
});

test('dates keep their commas and colons', () => {
  for (const date of [
    'Fri, 25 Jun 2010 15:00:00 GMT',
    'Friday, 25-Jun-10 15:00:00 GMT',
    'Friday, June 25, 2010 15:00 GMT',
    '25 Jun 2010 07:00:00 PST',
    '2010-06-25T15:00:00Z',
  ]) {
    const headers = [`googlebot: unavailable_after: ${date}, nofollow`, 'unavailable_after: 2030-01-01'];
    assert.deepEqual(stated({ headers }, 'Googlebot'), {
      nofollow: true,
      unavailableAfter: '2010-06-25T15:00:00.000Z',
    });
  }
  assert.deepEqual(stated({ headers: ['unavailable_after: soon, noindex'] }), {
    noindex: true,
    ignored: ['unavailable_after: soon'],
  });
});

test('wrong arguments are named', () => {
  assert.throws(() => pageDirectives('<meta>'), { name: 'TypeError', message: /page is "<meta>"/ });
  assert.throws(() => pageDirectives({ header: [] }), /unknown field "header"/);
  assert.throws(() => pageDirectives({ meta: [{ name: 'robots' }] }), /meta\[0\]\.content is undefined/);
});

test('a space may stand for a comma', () => {
  for (const text of [
    'noindex max-snippet:20',
    'max-snippet:20 noindex',
    'NOINDEX\tmax-snippet : 20',
    'max-snippet: 20  noindex',
  ]) {
    for (const page of [{ headers: [text] }, { headers: [`googlebot: ${text}`] }, tags({ robots: text })])
      assert.deepEqual(stated(page, 'Googlebot'), { noindex: true, maxSnippet: 20 }, text);
  }
  const header = (text) => stated({ headers: [text] }, 'Googlebot');
  assert.deepEqual(header('noai max-image-preview: none noml'), {
    maxImagePreview: 'none',
    ignored: ['noai', 'noml'],
  });
  assert.deepEqual(header('noindex bingbot: nofollow max-snippet:5'), { noindex: true });
  assert.deepEqual(header('nofollow unavailable_after: Fri, 25 Jun 2010 15:00:00 GMT noindex'), {
    noindex: true,
    nofollow: true,
    unavailableAfter: '2010-06-25T15:00:00.000Z',
  });
});
