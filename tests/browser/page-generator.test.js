// The generator's form: what it writes, how it is copied, and how it is kept.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { generate } from 'robotlens/tools';
import { launch } from '../support/browser.js';
import { typeAsPerson } from '../support/keys.js';
import { reload } from '../support/page-tasks.js';
import { pageOpener, press, secondTab, servePage, shows } from '../support/page.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

const KEY = 'robotlens-generator';
const field = (page, name) => page.getByRole('dialog').getByRole('textbox', { name, exact: true });
const choice = (page, name) => page.getByRole('combobox', { name });
const act = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const preview = (page) => page.locator('#preview').textContent();
const stored = (page, storage) => page.evaluate(([name, key]) => window[name].getItem(key), [storage, KEY]);
const store = (page, storage, json) =>
  page.evaluate(([name, key, value]) => window[name].setItem(key, value), [storage, KEY, json]);

async function type(page, name, text) {
  await field(page, name).press('ControlOrMeta+End');
  await typeAsPerson(page, text);
}

async function reopen(page) {
  await reload(page);
  await press(page, 'Generate');
}

async function openForm(t, options) {
  const page = await open(t, options);
  await press(page, 'Generate');
  return page;
}

test('purposes, preferences and a comment are written, copied, and back after a reload', async (t) => {
  const page = await openForm(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await type(page, 'These crawlers', '@a');
  await shows(page, /^No file yet. These crawlers: "@a"/);
  assert.ok(await page.locator('#copy-generated').isDisabled());
  await reopen(page);
  await type(page, 'These crawlers', 'i');
  await choice(page, 'Use in search').selectOption('Yes');
  await choice(page, 'Use in training').selectOption('No');
  for (const state of ['No', 'Not stated']) await choice(page, 'Use in AI answers').selectOption(state);
  await page.getByRole('checkbox', { name: 'SEO tools' }).check();
  await type(page, 'Comment at the top', 'Hi\nAllow: /');
  const text = generate({
    blockAgents: ['@ai'],
    blockPresets: ['seo'],
    usage: { search: true, aiTrain: false },
    comment: 'Hi\nAllow: /',
  });
  assert.equal(await preview(page), text);
  await reopen(page);
  await act(page, 'Copy');
  await shows(page, 'Copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  await act(page, 'Clear');
  assert.equal(await preview(page), generate({}));
  await act(page, 'Undo Clear');
  await reopen(page);
  assert.equal(await preview(page), text);
});

test('without a clipboard, Copy selects the text', async (t) => {
  const page = await openForm(t, { before: 'delete Navigator.prototype.clipboard' });
  await act(page, 'Copy');
  await shows(page, 'copy it yourself');
  assert.equal((await page.evaluate(() => String(getSelection()))).trim(), generate({}).trim());
});

test('each tab keeps its own form, and starts from the last that was edited', async (t) => {
  const first = await openForm(t);
  const second = await secondTab(first);
  await type(first, 'Folders', '/both');
  await press(second, 'Generate');
  await type(second, 'Folders', '/2');
  await type(first, 'Folders', '/1');
  const third = await secondTab(first);
  for (const [page, folders] of [
    [second, '/both/2'],
    [first, '/both/1'],
    [third, '/both/1'],
  ]) {
    await reopen(page);
    assert.equal(await field(page, 'Folders').inputValue(), folders);
  }
});

test('a version 1 form opens whole, and keeps a field that the page does not have', async (t) => {
  const record = JSON.parse(readFileSync(new URL('../fixtures/page/generator-v1.json', import.meta.url)));
  const page = await open(t);
  await store(page, 'localStorage', JSON.stringify({ ...record, fields: { ...record.fields, later: 'x' } }));
  await press(page, 'Generate');
  const values = await page
    .locator('#policy :is(input, textarea, select)')
    .evaluateAll((inputs) =>
      inputs.map((input) => (input.type === 'checkbox' && !input.checked ? '' : input.value)),
    );
  assert.deepEqual(values, Object.values(record.fields));
  await type(page, 'Crawl delay in seconds', '0');
  assert.deepEqual(JSON.parse(await stored(page, 'localStorage')), {
    version: 1,
    fields: { ...record.fields, crawlDelay: '50', later: 'x' },
  });
});

test('a later version’s form is never replaced, even if it arrives while typing', async (t) => {
  const later = '{"version":2,"sections":["/theirs"]}';
  const page = await openForm(t);
  await type(page, 'Folders', '/a');
  await store(page, 'localStorage', later);
  await type(page, 'Folders', 'b');
  await shows(page, 'A newer version of this page has saved a form');
  await reopen(page);
  assert.equal(await field(page, 'Folders').inputValue(), '/ab');
  await store(page, 'sessionStorage', later);
  await act(page, 'Clear');
  await shows(page, 'could not be saved');
  assert.deepEqual(
    [await stored(page, 'localStorage'), await stored(page, 'sessionStorage')],
    [later, later],
  );
});

test('a damaged form opens empty, and one that cannot be saved says so and stays', async (t) => {
  const page = await open(t);
  for (const json of ['{', 'null', '{"version":1}', '{"version":1,"fields":{"comment":7}}']) {
    await store(page, 'localStorage', json);
    await press(page, 'Generate');
    assert.equal(await preview(page), generate({}));
    await act(page, 'Close');
  }
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await press(page, 'Generate');
  await type(page, 'Folders', '/a');
  await act(page, 'Close');
  await press(page, 'Generate');
  await shows(page, 'could not be saved');
  assert.equal(await field(page, 'Folders').inputValue(), '/a');
});

test('someone who has a file is led to the Crawlers tab', async (t) => {
  const page = await openForm(t);
  await act(page, 'Change it in the Crawlers tab');
  await page.getByRole('tabpanel', { name: 'Crawlers' }).waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Crawlers');
});
