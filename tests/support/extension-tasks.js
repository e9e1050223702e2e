// The extension's main tasks, as tests that run in any browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crawlers, overview } from 'robotlens/tools';
import { popupReader, until } from './extension-popup.js';
import {
  answer,
  FILE,
  html,
  other,
  otherHost,
  requests,
  routes,
  site,
  strayRequests,
} from './extension-site.js';

const sentencesOf = (text) => overview(text).purposes.map(({ sentence }) => sentence);

/** Takes what `popupReader` does, and the address of one of the browser's own pages. */
export function testExtensionTasks(page, popup, browserPage) {
  const { texts, text, visibleTexts, row, shows, pressButton, check } = popupReader(page, popup);
  const marked = () =>
    page.$$eval('a', (links) =>
      links
        .filter((link) => getComputedStyle(link).textDecorationLine === 'line-through')
        .map((link) => `${link.textContent} ${getComputedStyle(link, '::after').content}`),
    );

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
    assert.match(await text('#notice'), /hides this page’s noindex from bingbot,/);
    assert.match((await texts('#problems li'))[0], /^error Line 4 .*Disalow/);
    assert.equal(await text('#count'), '1 problem');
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
    const shown = await visibleTexts('#purposes li');
    assert.equal(shown.length, 4);
    assert.match(shown[0], /^Blocks \d+ of \d+ AI training crawlers.*GPTBot/);
    assert.match(shown[3], /^Partly blocks \d+ of \d+ search crawlers.*Googlebot/);
  });

  test('a long report scrolls down, and not sideways', async () => {
    await check('/private/page');
    const size = () =>
      popup.evaluate(() => {
        const { clientWidth, clientHeight, scrollWidth, scrollHeight } = document.documentElement;
        return { clientWidth, clientHeight, scrollWidth, scrollHeight };
      });
    await until(async () => (await size()).clientHeight > 400, 'The popup never grew.');
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = await size();
    assert.ok(scrollHeight > clientHeight);
    assert.ok(clientWidth > 470, `It is ${clientWidth}px wide.`);
    assert.equal(scrollWidth, clientWidth);
  });

  test('HTML is named as such, and only the rules in it count', async () => {
    const webPage = '<!doctype html>\n<html><body>Not found</body></html>\n';
    for (const rules of ['', 'User-agent: *\nDisallow: /\n']) {
      routes['/robots.txt'] = answer(200, rules + webPage, { 'content-type': 'text/html' });
      await check('/plain');
      assert.match(await text('#notice'), /answered with HTML/);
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
    assert.deepEqual(await texts('b'), []);
    assert.ok((await texts('#problems li')).length <= 101);
  });

  for (const path of ['/plain', '/strict']) {
    test(`one click marks the blocked links of ${path}, and one unmarks them`, async () => {
      await check(path);
      await popup.click('Mark blocked links');
      await shows('#marks', '1 blocked, 2 allowed, 1 to other sites not judged');
      assert.deepEqual(await marked(), ['secret "blocked"']);
      await popup.choose('GPTBot');
      await shows('#marks', '3 blocked, 0 allowed, 1 to other sites not judged');
      assert.deepEqual(await marked(), ['secret "blocked"', 'open "blocked"', 'blog "blocked"']);
      await pressButton();
      assert.equal(await text('#agent :checked'), 'GPTBot');
      await popup.click('Remove marks');
      await shows('#mark', 'Mark blocked links');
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
      answer(301, '', { location: `${otherHost}/robots.txt` }),
      'robots.txt redirects out of reach',
      /no verdict/,
      [],
    ],
  };
  for (const [name, [route, headline, notice, verdict]] of Object.entries(FAILURES)) {
    test(`it explains ${name} for robots.txt`, async () => {
      routes['/robots.txt'] = route;
      await check('/plain');
      assert.equal(await text('h1'), headline);
      assert.match(await text('#notice'), notice);
      assert.deepEqual(await row('Googlebot'), verdict);
      assert.deepEqual(await texts('#purposes li'), name === 'a 404' ? sentencesOf('') : []);
      assert.equal((await visibleTexts('#mark')).length, verdict.length > 0 ? 1 : 0);
    });
  }

  test('headers behind a login are unknown, not absent', async () => {
    await page.goto(`${site.origin}/plain`);
    routes['/plain'] = answer(302, '', { location: `${other.origin}/login` });
    await pressButton();
    assert.match((await texts('#directives li')).at(-1), /unknown: without cookies, the page redirects/);
    assert.deepEqual(strayRequests, []);
  });

  test('a page’s service worker does not answer for the server', async (t) => {
    const script = `onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => event.request.url.endsWith('.txt') && event.respondWith(new Response('# offline'));`;
    routes['/sw.js'] = answer(200, script, { 'content-type': 'text/javascript' });
    await page.goto(`${site.origin}/private/page`);
    await page.evaluate(async () => void (await navigator.serviceWorker.register('/sw.js')));
    t.after(() => page.evaluate(async () => (await navigator.serviceWorker.ready).unregister()));
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    assert.equal(await page.evaluate(async () => (await fetch('/robots.txt')).text()), '# offline');
    await pressButton();
    assert.deepEqual(await row('Googlebot'), ['Blocked', 'Line 2 Disallow: /private/']);
  });

  test('it says so on a page that it cannot check', async () => {
    await check(browserPage);
    assert.equal(await text('h1'), 'This page cannot be checked');
    assert.match(await text('#notice'), /not an http or https page/);
    routes['/dead'] = (response) => response.destroy();
    await assert.rejects(page.goto(`${site.origin}/dead`));
    await until(
      () => page.evaluate(() => /error/.test(document.documentURI)).catch(() => false),
      'No error page.',
    );
    await pressButton();
    assert.equal(await text('h1'), 'This page cannot be checked');
    assert.match(await text('#notice'), /did not load/);
  });
}
