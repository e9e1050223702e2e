// The built extension, unchanged, in Chromium. Its toolbar button is pressed, which grants activeTab.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { unzipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { EXTENSIONS } from '../../pkg-template/scripts/extension.js';
import { assertAccessible } from '../support/accessibility.js';
import { chromiumPath } from '../support/browser.js';
import { popupReader } from '../support/extension-popup.js';
import { testExtensionTasks } from '../support/extension-tasks.js';

// Playwright passes over a popup unless it is told to attach to targets of every kind.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';
const context = await chromium.launchPersistentContext('', {
  executablePath: chromiumPath(),
  viewport: null,
  ignoreDefaultArgs: ['--disable-extensions'],
  args: ['--enable-unsafe-extension-debugging', '--window-size=1200,900'],
});
after(() => context.close());
const devtools = await context.browser().newBrowserCDPSession();
const { id } = await devtools.send('Extensions.loadUnpacked', { path: EXTENSIONS.chrome.folder });
const [page] = context.pages();

let popupPage;
const popup = {
  async open() {
    await popupPage?.close();
    const { targetInfos } = await devtools.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const { targetId } = targetInfos.find(({ url }) => !url.startsWith('chrome-extension:'));
    [popupPage] = await Promise.all([
      context.waitForEvent('page'),
      devtools.send('Extensions.triggerAction', { id, targetId }),
    ]);
  },
  evaluate: (fn, arg) => popupPage.evaluate(fn, arg),
  click: (name) => popupPage.getByRole('button', { name }).click(),
  choose: (name) => popupPage.getByLabel('Links for').selectOption(name),
};
const { check } = popupReader(page, popup);

test('it asks for no host, and for two permissions', () => {
  const manifest = JSON.parse(readFileSync(join(EXTENSIONS.chrome.folder, 'manifest.json'), 'utf8'));
  assert.deepEqual(manifest.permissions, ['activeTab', 'scripting']);
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /_permissions|content_scripts|externally|web_accessible/.test(key)),
    [],
  );
});

for (const [browser, { folder, zip }] of Object.entries(EXTENSIONS)) {
  test(`the zip for ${browser} holds its folder's files, at the top`, () => {
    const files = readdirSync(folder).map((name) => [name, new Uint8Array(readFileSync(join(folder, name)))]);
    assert.deepEqual({ ...unzipSync(new Uint8Array(readFileSync(zip))) }, Object.fromEntries(files));
  });
}

testExtensionTasks(page, popup, 'chrome://version');

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds no violation in ${colorScheme}`, async () => {
    for (const path of ['/private/page', '/plain', 'chrome://version']) {
      await check(path);
      await popupPage.emulateMedia({ colorScheme });
      await assertAccessible(popupPage);
    }
  });
}
