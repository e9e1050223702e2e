// `missing-path-prefix`: a rule that was written without the language or base path of the site's URLs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fix, lint } from 'robotlens/tools';

const fileOf = (rules) => `User-agent: *\n${rules}\n`;
const find = (rules, urls) =>
  lint(fileOf(rules), { urls }).filter(({ code }) => code === 'missing-path-prefix');

test('it names a missed URL, and its fix covers every language', () => {
  for (const [urls, roots] of [
    [
      ['/', '/en/account/', '/it/account/x', '/zh-Hant/account/'],
      ['/en', '/it', '/zh-Hant'],
    ],
    [['/shop/', '/shop/account/'], ['/shop']],
    [['/shop', '/shop/account/'], ['/shop']],
    [['/shop/', '/shop/de/account/'], ['/shop/de']],
  ]) {
    assert.ok(find('Disallow: /account/', urls)[0].message.includes(`"${urls[1]}"`));
    const rules = ['', ...roots].map((root) => `Disallow: ${root}/account/`).join('\n');
    assert.equal(fix(fileOf('Disallow: /account/'), { urls, unsafe: true }), fileOf(rules));
    assert.deepEqual(find(rules, urls), []);
  }
});

test('it leaves sound rules alone', () => {
  for (const [rules, ...urls] of [
    ['Disallow: /api/', '/docs/api/'],
    ['Disallow: /api/', '/', '/docs/', '/docs/api/'],
    ['Disallow: /api/', '/docs/api/', '/docs/intro'],
    ['Disallow: /api/', '/en/', '/en/docs/api/'],
    ['Disallow: /api/\nDisallow: /docs/old/', '/docs/', '/docs/api/'],
    ['Disallow: /api', '/en/apiary'],
    ['Disallow: /admin/', '/blog/', '/blog/tags/admin/'],
    ['Disallow: /admin/', '/', '/hr/admin/', '/js/admin/a.js', '/my/admin/'],
    ['Disallow: /account/', '/account/', '/en/account/'],
    ['Disallow: /account/\nDisallow: /*/account/', '/en/account/'],
    ['Disallow: /account/\nAllow: /en/account/', '/en/account/'],
  ])
    assert.deepEqual(find(rules, urls), [], `${rules} beside ${urls}`);
});
