// The zip for Mozilla's store, unchanged, in Firefox. The tests run in order, as access once given stays.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { EXTENSIONS } from '../../pkg-template/scripts/extension.js';
import { popupReader } from '../support/extension-popup.js';
import { answer, otherHost, requests, routes } from '../support/extension-site.js';
import { testExtensionTasks } from '../support/extension-tasks.js';
import { launchWithExtension } from './support/firefox-extension.js';

const { browser, popup, answerPrompt, suspendBackground } = await launchWithExtension(
  EXTENSIONS.firefox.zip,
  {
    // Scrollbars that take up room.
    extraPrefsFirefox: { 'ui.useOverlayScrollbars': 0 },
  },
);
after(() => browser.close());
const [page] = await browser.pages();
const { text, visibleTexts, row, shows, pressButton, check } = popupReader(page, popup);

const ASKING = 'robotlens needs access to this site';

test('without access it asks, fetches nothing and gives no verdict', async () => {
  await check('/private/page');
  await answerPrompt('Allow this site', 'Deny');
  await pressButton();
  assert.equal(await text('h1'), ASKING);
  assert.deepEqual(await visibleTexts('button, td'), ['Allow this site', 'Allow all sites']);
  assert.deepEqual(
    requests.filter(({ method, url }) => method === 'HEAD' || url === '/robots.txt'),
    [],
  );
});

test('Allow this site gives access to that host alone', async () => {
  await check('/private/page');
  assert.match(await answerPrompt('Allow this site', 'Allow'), /127\.0\.0\.1/);
  await shows('td', 'Line 2 Disallow: /private/');
  await check(otherHost);
  assert.equal(await text('h1'), ASKING);
});

testExtensionTasks(page, popup, 'about:blank');

test('a click wakes a background script that Firefox has stopped', async () => {
  await check('/plain');
  assert.equal(await suspendBackground(), 'stopped');
  await popup.click('Mark blocked links');
  await shows('#marks', '1 blocked, 2 allowed, 1 to other sites not judged');
});

test('Allow all sites lets it follow robots.txt to another host', async () => {
  await check(otherHost);
  assert.match(await answerPrompt('Allow all sites', 'Allow'), /all websites/);
  await shows('td', 'No rule matches');
  routes['/robots.txt'] = answer(301, '', { location: `${otherHost}/robots.txt` });
  await check('/private/page');
  assert.deepEqual(await row('Googlebot'), ['Blocked', 'Line 2 Disallow: /private/']);
});
