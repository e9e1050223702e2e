// The built extension, unchanged, in Chromium. Its toolbar button is pressed, which grants activeTab.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { chromium } from 'playwright-core';
import { crawlers, overview } from 'robotlens/tools';
import { EXTENSION } from '../../pkg-template/scripts/extension.js';
import { assertAccessible } from '../support/accessibility.js';
import { chromiumPath, serve } from '../support/browser.js';

const FILE = `\uFEFFUser-agent: *\r
Disallow: /private/\r
Allow: /private/open\r
Disalow: /<b>typo</b>\r
\r
User-agent: GPTBot\r
Disallow: /\r
`;
const STRICT = { 'content-security-policy': "script-src 'self'; style-src 'self'" };
const answer = (status, body, headers) => (response) => response.writeHead(status, headers).end(body);

let routes, requests, strayRequests;
const other = await serve(({ url }, response) => (strayRequests.push(url), response.end(FILE)));
const site = await serve(({ method, url, headers }, response) => {
  requests.push({ method, url, cookie: headers.cookie });
  (routes[url] ?? answer(404))(response);
});

const html = (headers) =>
  answer(
    200,
    `<!doctype html><meta name="robots" content="nofollow"><meta name="googlebot" content="max-snippet:20">
<a href="/private/a">secret</a> <a href="/private/open">open</a> <a href="/blog">blog</a>
<a href="${other.origin}/private/a">elsewhere</a> <a href="mailto:a@example.com">mail</a> <a href="http://[">broken</a>`,
    { 'content-type': 'text/html', 'set-cookie': 'session=1; Path=/', ...headers },
  );

// Playwright passes over a popup unless it is told to attach to targets of every kind.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';
const context = await chromium.launchPersistentContext('', {
  executablePath: chromiumPath(),
  viewport: null,
  ignoreDefaultArgs: ['--disable-extensions'],
  args: ['--enable-unsafe-extension-debugging', '--window-size=1200,900'],
});
after(() => Promise.all([context.close(), site.close(), other.close()]));
const devtools = await context.browser().newBrowserCDPSession();
const { id } = await devtools.send('Extensions.loadUnpacked', { path: EXTENSION });
const [page] = context.pages();

beforeEach(() => {
  [requests, strayRequests] = [[], []];
  routes = {
    '/robots.txt': answer(200, FILE),
    '/private/page': html({ 'x-robots-tag': 'bingbot: noindex' }),
    '/plain': html(),
    '/strict': html(STRICT),
  };
});

let popup;
async function pressButton() {
  await popup?.close();
  const { targetInfos } = await devtools.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => !url.startsWith('chrome-extension:'));
  [popup] = await Promise.all([
    context.waitForEvent('page'),
    devtools.send('Extensions.triggerAction', { id, targetId }),
  ]);
  await popup.locator('h1', { hasNotText: 'Checking' }).waitFor();
}

async function check(path) {
  await page.goto(new URL(path, site.origin).href);
  await pressButton();
}

const texts = (selector) => popup.locator(selector).allTextContents();
const row = (name) => popup.locator(`tr:has(th:text-is("${name}")) td`).allTextContents();
const sentencesOf = (text) => overview(text).purposes.map(({ sentence }) => sentence);
const marked = () =>
  page
    .locator('a')
    .evaluateAll((links) =>
      links
        .filter((link) => getComputedStyle(link).textDecorationLine === 'line-through')
        .map((link) => `${link.textContent} ${getComputedStyle(link, '::after').content}`),
    );

test('it asks for no host, and for two permissions', () => {
  const manifest = JSON.parse(readFileSync(join(EXTENSION, 'manifest.json'), 'utf8'));
  assert.deepEqual(manifest.permissions, ['activeTab', 'scripting']);
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /_permissions|content_scripts|externally|web_accessible/.test(key)),
    [],
  );
});

test('the popup gives verdicts, directives and problems, and sends no cookie', async () => {
  await check('/private/page');
  const major = crawlers.filter((crawler) => crawler.major).map(({ name }) => name);
  assert.deepEqual((await texts('th')).toSorted(), major.toSorted());
  assert.deepEqual(await row('Googlebot'), ['Blocked', 'Line 2 Disallow: /private/']);
  assert.deepEqual(await row('GPTBot'), ['Blocked', 'Line 7 Disallow: /']);
  assert.deepEqual(await texts('#directives li'), [
    'Meta tag, for Googlebot: nofollow, max-snippet:20',
    'Meta tag, for other crawlers: nofollow',
    'X-Robots-Tag, for bingbot: noindex',
  ]);
  assert.match(await popup.textContent('#notice'), /hides this page’s noindex from bingbot,/);
  assert.match((await texts('#problems li'))[0], /^error Line 4 .*Disalow/);
  assert.equal(await popup.textContent('#count'), '1 problem');
  assert.match(await page.evaluate(() => document.cookie), /session/);
  const own = requests.filter(({ method, url }) => method === 'HEAD' || url === '/robots.txt');
  assert.deepEqual(own.map(({ url, cookie }) => [url, cookie]).toSorted(), [
    ['/private/page', undefined],
    ['/robots.txt', undefined],
  ]);
});

test('the popup sums up the whole site, and shows AI and search first', async () => {
  await check('/plain');
  assert.deepEqual(await texts('#purposes li'), sentencesOf(FILE));
  const shown = await texts('#purposes li:visible');
  assert.equal(shown.length, 4);
  assert.match(shown[0], /^Blocks \d+ of \d+ AI training crawlers.*GPTBot/);
  assert.match(shown[3], /^Partly blocks \d+ of \d+ search crawlers.*Googlebot/);
});

test('HTML is named as such, and only the rules in it count', async () => {
  const webPage = '<!doctype html>\n<html><body>Not found</body></html>\n';
  for (const rules of ['', 'User-agent: *\nDisallow: /\n']) {
    routes['/robots.txt'] = answer(200, rules + webPage, { 'content-type': 'text/html' });
    await check('/plain');
    assert.match(await popup.textContent('#notice'), /answered with HTML/);
    assert.deepEqual(await texts('#purposes li'), sentencesOf(rules));
  }
});

test('a changed file shows at once, and its text stays text', async () => {
  routes['/robots.txt'] = answer(200, FILE, { 'cache-control': 'max-age=3600' });
  routes['/%3Cb%3E'] = html();
  await check('/<b>');
  assert.deepEqual(await row('bingbot'), ['Allowed', 'No rule matches']);
  routes['/robots.txt'] = answer(200, `User-agent: *\nDisallow: /\n${'<b>x</b>: y\n'.repeat(500)}`);
  await pressButton();
  assert.deepEqual(await row('bingbot'), ['Blocked', 'Line 2 Disallow: /']);
  assert.equal(await popup.locator('b').count(), 0);
  assert.ok((await texts('#problems li')).length <= 101);
});

for (const path of ['/plain', '/strict']) {
  test(`one click marks the blocked links of ${path}, and one unmarks them`, async () => {
    await check(path);
    await popup.getByRole('button', { name: 'Mark blocked links' }).click();
    await popup.getByText('1 blocked, 2 allowed, 1 to other sites not judged').waitFor();
    assert.deepEqual(await marked(), ['secret "blocked"']);
    await popup.getByLabel('Links for').selectOption('GPTBot');
    await popup.getByText('3 blocked, 0 allowed').waitFor();
    assert.deepEqual(await marked(), ['secret "blocked"', 'open "blocked"', 'blog "blocked"']);
    await pressButton();
    assert.equal(await popup.getByLabel('Links for').inputValue(), 'GPTBot');
    await popup.getByRole('button', { name: 'Remove marks' }).click();
    await popup.getByRole('button', { name: 'Mark blocked links' }).waitFor();
    assert.deepEqual(await marked(), []);
    assert.deepEqual(strayRequests, []);
  });
}

const FAILURES = {
  'a 404': [answer(404), 'This site has no robots.txt', /status 404/, ['Allowed', 'No file to obey']],
  'a 503': [answer(503), 'robots.txt is unreachable', /status 503/, ['Blocked', 'File unreachable']],
  'a 429': [answer(429), 'robots.txt is unreachable', /others may fetch/, ['Blocked', 'File unreachable']],
  'no answer': [(response) => response.destroy(), 'robots.txt is unreachable', /did not answer/, []],
  'a redirect to another origin': [
    answer(301, '', { location: `${other.origin.replace('127.0.0.1', 'localhost')}/robots.txt` }),
    'robots.txt redirects out of reach',
    /no verdict/,
    [],
  ],
};
for (const [name, [route, headline, notice, verdict]] of Object.entries(FAILURES)) {
  test(`it explains ${name} for robots.txt`, async () => {
    routes['/robots.txt'] = route;
    await check('/plain');
    assert.equal(await popup.textContent('h1'), headline);
    assert.match(await popup.textContent('#notice'), notice);
    assert.deepEqual(await row('Googlebot'), verdict);
    assert.deepEqual(await texts('#purposes li'), name === 'a 404' ? sentencesOf('') : []);
    assert.equal(await popup.locator('#mark').isVisible(), verdict.length > 0);
  });
}

test('headers behind a login are unknown, not absent', async () => {
  await page.goto(`${site.origin}/plain`);
  routes['/plain'] = answer(302, '', { location: `${other.origin}/login` });
  await pressButton();
  assert.match((await texts('#directives li')).at(-1), /unknown: without cookies, the page redirects/);
  assert.deepEqual(strayRequests, []);
});

test('it says so on a page that it cannot check', async () => {
  await check('chrome://version');
  assert.equal(await popup.textContent('h1'), 'This page cannot be checked');
  assert.match(await popup.textContent('#notice'), /not an http or https page/);
  routes['/dead'] = (response) => response.destroy();
  await Promise.all([page.waitForEvent('load'), assert.rejects(page.goto(`${site.origin}/dead`))]);
  await pressButton();
  assert.equal(await popup.textContent('h1'), 'This page cannot be checked');
  assert.match(await popup.textContent('#notice'), /did not load/);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds no violation in ${colorScheme}`, async () => {
    for (const path of ['/private/page', '/plain', 'chrome://version']) {
      await check(path);
      await popup.emulateMedia({ colorScheme });
      await assertAccessible(popup);
    }
  });
}
