import assert from 'node:assert/strict';
import { test } from 'node:test';
import robotsParser from 'robots-parser';
import { launch } from '../support/browser.js';
import { corpusFile, needsData, rowsByFile } from '../support/data.js';
import { typeAsPerson } from '../support/keys.js';
import { LIST, pasteOver } from '../support/page-tasks.js';
import { downloaded, editorOf, pageOpener, press, servePage, shows, statuses } from '../support/page.js';

const NAME = '2019/www.thespruceeats.com.txt';

test('a real file is typed in from nothing, beside its real links', needsData, async (t) => {
  const [server, browser] = await Promise.all([servePage(), launch()]);
  const page = await pageOpener(browser, server)(t);
  t.after(() => Promise.all([browser.close(), server.close()]));
  const text = String(corpusFile(NAME));
  const urls = rowsByFile('real-urls.tsv').get(NAME).flat();
  // The peer is a second opinion. It reads this plain file as Google does.
  const expected = urls.map((url) =>
    robotsParser(url, text).isAllowed(url, 'Googlebot') ? 'allowed' : 'blocked',
  );
  const blocked = expected.filter((status) => status === 'blocked').length;
  assert.ok(blocked > 0 && blocked < urls.length);

  await press(page, 'New');
  await pasteOver(page, urls.join('\n'), LIST);
  await editorOf(page).click();
  await typeAsPerson(page, text);
  await shows(page, `${blocked} of ${urls.length} URLs blocked`);
  assert.deepEqual(await statuses(page), expected);
  assert.equal(String(await downloaded(page)), text);
});
