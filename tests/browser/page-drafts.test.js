// Only Delete destroys work, and no text ever crosses from one draft to another.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { typeAsPerson } from '../support/keys.js';
import {
  FILE,
  LIST,
  chord,
  draftName,
  draftNames,
  dropFile,
  pasteHere,
  pasteOver,
  reload,
  siteFile,
  testMainTasks,
  textIn,
  until,
} from '../support/page-tasks.js';
import { editorOf, openFile, pageOpener, press, secondTab, servePage, shows } from '../support/page.js';
import { seeded } from '../support/random.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);
const siteField = (page) => page.getByRole('textbox', { name: 'Site', exact: true });

testMainTasks('Chromium', (t) => {
  let first;
  return async () => (first ? secondTab(first) : (first = await open(t)));
});

/** The files of the stored drafts. */
const storedTexts = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('robotlens'));
    const records = await result(database.transaction('drafts').objectStore('drafts').getAll());
    database.close();
    return records.map(({ text }) => text);
  });

async function typeAtEnd(page, text) {
  await editorOf(page).press('ControlOrMeta+End');
  await typeAsPerson(page, text);
}

test('typing in one tab leaves the other tab’s view of that draft as it was', async (t) => {
  const first = await open(t);
  await pasteOver(first, siteFile('a'));
  await reload(first);
  const second = await secondTab(first);
  await typeAtEnd(second, '# second');
  while ((await storedTexts(first)).length < 2);
  for (const page of [first, second]) await reload(page);
  assert.deepEqual([await textIn(first), await textIn(second)], [siteFile('a'), `${siteFile('a')}# second`]);
});

test('a draft is named after its site until it is renamed, and only Delete removes it', async (t) => {
  const page = await open(t);
  await press(page, 'New');
  assert.deepEqual([await textIn(page), await textIn(page, LIST), await draftNames(page)], ['', '', []]);
  await pasteOver(page, 'https://list.test/a\nhttps://list.test/b', LIST);
  await pasteOver(page, 'User-agent: *\nDisallow: /a\n');
  await openFile(page, 'list', 'https://shop.test/a\n');
  await shows(page, '1 of 1 URL blocked');
  assert.deepEqual(await draftNames(page), ['shop.test']);
  await page.getByRole('textbox', { name: 'Draft name' }).fill('<b>Client</b>');
  await typeAtEnd(page, 'Sitemap: https://other.test/s.xml');
  await reload(page);
  assert.deepEqual([await draftName(page), await draftNames(page)], ['<b>Client</b>', ['<b>Client</b>']]);
  await press(page, 'Drafts');
  await press(page, 'Delete');
  await shows(page, 'Nothing yet');
  await reload(page);
  assert.deepEqual([await textIn(page), await storedTexts(page)], ['', []]);
});

test('a pasted file starts a draft, drops the old site, and can be compared with the old file', async (t) => {
  const page = await open(t);
  await pasteOver(page, `${siteFile('a')}Disallow: /blog/\n`);
  await siteField(page).fill('https://a.test');
  await pasteOver(page, siteFile('a'));
  assert.equal(await siteField(page).inputValue(), 'https://a.test');
  await siteField(page).fill('');
  await shows(page, 'Changed 0');
  await press(page, 'Compare with it');
  await shows(page, 'Changed 3');
  await siteField(page).fill('https://a.test');
  await pasteOver(page, siteFile('b'));
  assert.equal(await siteField(page).inputValue(), '');
  assert.deepEqual(await draftNames(page), ['b.test', 'a.test', 'a.test']);
});

test('a Site that was typed for a file stays, wherever the file’s sitemap is', async (t) => {
  const page = await open(t);
  const siteAfter = async (site) => {
    await pasteOver(page, siteFile(site));
    return siteField(page).inputValue();
  };
  await siteField(page).fill('shop.example');
  assert.equal(await siteAfter('cdn'), '', 'the sample’s own site');
  await press(page, 'Samples');
  await press(page, /^WordPress/);
  await siteField(page).fill('a.test');
  assert.equal(await siteAfter('cdn'), 'a.test', 'typed over the sample');
  for (const site of ['www.a', 'cdn']) {
    await press(page, 'New');
    await siteField(page).click();
    await typeAsPerson(page, 'a.test');
    assert.deepEqual([await siteAfter(site), await draftName(page)], ['a.test', 'a.test']);
  }
  await pasteOver(page, `${siteFile('cdn')}Disallow: /later\n`);
  assert.equal(await siteField(page).inputValue(), 'a.test');
  assert.equal(await siteAfter('www.a'), 'a.test');
  assert.equal(await siteAfter('b'), '');
});

test('Site and the draft’s name read a typed address alike', async (t) => {
  const page = await open(t);
  await press(page, 'New');
  for (const [address, host] of [
    ['//a.test', 'a.test'],
    ['B.test:8080/page', 'b.test:8080'],
    ['c.test/?from=https://d.test', 'c.test'],
  ]) {
    await siteField(page).fill(address);
    await until(page, '#origin-hint', `Read as https://${host}.`);
    assert.deepEqual(await draftNames(page), [host]);
  }
  for (const address of ['/page', 'two words', 'https://']) {
    await siteField(page).fill(address);
    await siteField(page).blur();
    await until(page, '#origin-hint', 'Write a site');
  }
});

test('the next site’s URLs may be pasted before its file', async (t) => {
  const page = await open(t);
  const list = (site) => `https://${site}.test/1\nhttps://${site}.test/2`;
  await pasteOver(page, siteFile('a'));
  await shows(page, 'These URLs are of shop.example, but the file names a.test.');
  await pasteOver(page, list('a'), LIST);
  await draftNames(page);
  await pasteOver(page, list('b'), LIST);
  await draftNames(page);
  for (let i = 0; i < 2; i++) await pasteOver(page, siteFile('b'));
  assert.deepEqual([await textIn(page, LIST), await draftNames(page)], [list('b'), ['b.test', 'a.test']]);
  await press(page, 'Drafts');
  await press(page, /^a.test 3 lines/);
  await until(page, FILE, '/a/');
  assert.equal(await textIn(page, LIST), list('a'));
});

test('a tab hears that its draft was deleted elsewhere, and can keep it', async (t) => {
  const first = await open(t);
  await pasteOver(first, siteFile('a'));
  await reload(first);
  const second = await secondTab(first);
  await press(first, 'Drafts');
  await press(first, 'Delete');
  await press(second, 'Keep it');
  await reload(second);
  assert.equal(await textIn(second), siteFile('a'));
});

test('a real file is never compared with the sample', async (t) => {
  const page = await open(t);
  const real = 'User-agent: *\nDisallow: /blog/\n';
  const keys = async (...names) => {
    for (const name of names) await editorOf(page).press(name);
  };
  for (const replace of [
    () => keys('ControlOrMeta+a', 'Delete').then(() => pasteHere(page, real)),
    () =>
      keys('ControlOrMeta+Home', 'ArrowDown', 'ControlOrMeta+Shift+End').then(() => pasteHere(page, real)),
    () => keys('ControlOrMeta+a', 'Shift+ArrowUp', 'Shift+ArrowUp').then(() => pasteHere(page, real)),
    () => keys('ControlOrMeta+a').then(() => page.keyboard.insertText(real)),
    async () => {
      await press(page, 'Generate');
      await page.getByRole('textbox', { name: 'Folders', exact: true }).fill('/blog/');
      await press(page, 'Use this file');
    },
  ]) {
    await press(page, 'Samples');
    await press(page, /^Online shop/);
    await shows(page, '9 of 24');
    await replace();
    await shows(page, /^[36] of 24/);
    await shows(page, 'Changed 0');
    await keys('ControlOrMeta+z');
    assert.doesNotMatch(await textIn(page), /checkout/);
  }
});

test('a file that the browser may not fetch is pasted into the dialog', async (t) => {
  const page = await open(t);
  await pasteOver(page, siteFile('a'));
  await press(page, 'Fetch from a site');
  await page.getByRole('textbox', { name: 'Address' }).fill('www.b.test');
  await page.getByRole('textbox', { name: 'Or paste the file' }).fill('User-agent: *\nDisallow: /');
  await press(page, 'Use the pasted file');
  await shows(page, '24 of 24');
  assert.deepEqual(await draftNames(page), ['www.b.test', 'a.test']);
});

test('a binary file is refused, and starts no draft', async (t) => {
  const page = await open(t);
  await pasteOver(page, siteFile('a'));
  const png = Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001080600000', 'hex');
  const zip = Buffer.concat([Buffer.from('504b03040a0000000000', 'hex'), Buffer.from(siteFile('b'))]);
  for (const [i, content] of [gzipSync(siteFile('b')), zip, png].entries()) {
    await openFile(page, 'file', content, `robots${i}.txt`);
    await shows(page, new RegExp(`robots${i}.txt.*not a robots.txt`));
  }
  assert.deepEqual([await textIn(page), await draftNames(page)], [siteFile('a'), ['a.test']]);
});

test('at 375 px, a finger undoes and redoes in each editor', async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  await tap('New');
  for (const [editor, name, text] of [
    [FILE, 'robots.txt', 'User-agent: *'],
    [LIST, 'URLs', '/page'],
  ]) {
    assert.ok(await page.getByRole('button', { name: `Undo in ${name}` }).isDisabled());
    await page.tap(editor);
    await typeAsPerson(page, text);
    while (await textIn(page, editor)) await tap(`Undo in ${name}`);
    while ((await textIn(page, editor)) !== text) await tap(`Redo in ${name}`);
  }
  assert.deepEqual([await textIn(page), await textIn(page, LIST)], ['User-agent: *', '/page']);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

for (const seed of [1, 2, 3]) {
  test(`random work loses no draft and mixes none, seed ${seed}`, async (t) => {
    const { pick } = seeded(seed);
    const tabs = [await open(t)];
    let [page, count] = [tabs[0], 0];
    /** Each word carries the number of the document that it was written in. */
    const documentsIn = (text) => [...new Set(text.match(/doc\d+x/g))];
    /** The last state of each document that was left. */
    const left = new Set();
    const leave = async () => {
      const text = await textIn(page);
      if (documentsIn(text).length > 0) left.add(text);
    };
    const nextFile = () => siteFile(`doc${++count}x`);
    const steps = {
      async open() {
        await leave();
        await dropFile(page, 'robots.txt', nextFile());
        await until(page, FILE, `doc${count}x`);
      },
      async paste() {
        await leave();
        await pasteOver(page, nextFile());
      },
      async wipeAndPaste() {
        await leave();
        for (const key of ['ControlOrMeta+a', 'Delete']) await editorOf(page).press(key);
        await pasteHere(page, nextFile());
      },
      async type() {
        const [own] = documentsIn(await textIn(page));
        if (!own) return steps.paste();
        left.delete(await textIn(page));
        await typeAtEnd(page, `#${own}${++count}`);
      },
      async undo() {
        left.delete(await textIn(page));
        await page.focus(FILE);
        for (let i = 0; i < 2; i++) await chord(page, 'z');
      },
      async new() {
        await leave();
        await press(page, 'New');
      },
      async reload() {
        const before = await textIn(page);
        await reload(page);
        assert.equal(await textIn(page), before);
      },
      async otherTab() {
        if (tabs.length < 2) tabs.push(await secondTab(page));
        page = tabs.find((tab) => tab !== page);
        await page.bringToFront();
      },
    };
    const done = [];
    for (let i = 0; i < 40; i++) {
      done.push(pick([...Object.keys(steps), 'type', 'undo']));
      await steps[done.at(-1)]();
      assert.ok(documentsIn(await textIn(page)).length <= 1, done.join());
    }
    for (page of tabs) await leave().then(steps.reload);
    const stored = await storedTexts(page);
    for (const text of stored) assert.ok(documentsIn(text).length <= 1, text);
    for (const text of left) assert.ok(stored.includes(text), `${text} is lost after ${done.join()}`);
    assert.ok(left.size > 5);
  });
}
