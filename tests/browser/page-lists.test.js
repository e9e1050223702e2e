import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { assertAccessible } from '../support/accessibility.js';
import { launch } from '../support/browser.js';
import { typeAsPerson } from '../support/keys.js';
import {
  editorOf,
  listOf,
  openFile,
  pageOpener,
  paste,
  press,
  servePage,
  shows,
  statuses,
} from '../support/page.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

const ROBOTS = 'User-agent: *\ndisallow:/*.pdf$ # papers\nDisallow: /checkout/\n';
const linesOf = async (box) => (await box.locator('.cm-line').allTextContents()).filter(Boolean);
const siteOf = (page) => page.getByRole('textbox', { name: 'Site' });
const folderOf = (page, name) => page.getByRole('treeitem', { name: new RegExp(`^${name}/`) });
const folderNames = (page) =>
  page.locator('#tree [aria-expanded][aria-level="2"] .address').allTextContents();
const xml = (root, entry, paths) =>
  `<${root}>${paths.map((path) => `<${entry}><loc>https://a.example${path}</loc></${entry}>`).join('')}</${root}>`;
const sitemap = (...paths) => xml('urlset', 'url', paths);
const index = (...paths) => xml('sitemapindex', 'sitemap', paths);

async function openWith(t, urls, options) {
  const page = await open(t, options);
  await openFile(page, 'file', ROBOTS);
  await shows(page, '# papers');
  if (urls) await paste(listOf(page), urls.join('\n'));
  return page;
}

async function drop(box, files) {
  const dataTransfer = await box.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await box.dispatchEvent('drop', { dataTransfer });
}

test('pasting and opening give the same list', async (t) => {
  const page = await openWith(t);
  for (const [text, totals, expected] of [
    ['https://a.example/doc.pdf\t200', '1 of 1 URL blocked', ['blocked']],
    ['"https://a.example/a,b.pdf"\n# note\n\n"/b"', '1 of 2 URLs blocked', ['blocked', 'allowed']],
    ['URL\n/a.pdf', '1 of 1 URL blocked', ['blocked']],
    ['/a\n/b\n/c.pdf\t200', '0 of 2 tested URLs blocked, 1 not tested', ['allowed', 'allowed', 'invalid']],
  ]) {
    const lists = [];
    for (const load of [() => paste(listOf(page), text), () => openFile(page, 'list', text)]) {
      await press(page, 'Clear');
      await shows(page, 'No URLs yet');
      await load();
      await shows(page, totals);
      assert.deepEqual(await statuses(page), expected, text);
      lists.push(await linesOf(listOf(page)));
    }
    assert.deepEqual(lists[0], lists[1]);
  }
});

test('rows whose column is unanswered never get a verdict', async (t) => {
  const page = await openWith(t, ['/mine']);
  const rows = 'https://a.example/a.pdf,200\nhttps://a.example/b.pdf,404';
  for (const leave of [() => press(page.locator('#list-report'), 'Dismiss'), () => page.reload()]) {
    await paste(listOf(page), rows);
    await shows(page, 'Choose the column');
    assert.equal(await page.locator('[data-status]').count(), 0);
    await leave();
    await shows(page, '0 of 1 URL blocked');
    assert.deepEqual(await linesOf(listOf(page)), ['/mine']);
  }
  await paste(listOf(page), rows);
  await press(page, 'Column 1');
  await shows(page, '2 of 2 URLs blocked');
  await paste(listOf(page), rows);
  await press(page, 'Each whole line');
  await shows(page, '0 of 2 URLs blocked');
});

test('untested URLs are shown as such, and Site follows the list’s scheme', async (t) => {
  const page = await openWith(t, ['http://www.a.example/x/a.pdf', 'http://www.a.example/x/b']);
  await siteOf(page).click();
  await typeAsPerson(page, 'b.example');
  await shows(page, '2 URLs not tested');
  assert.match(await page.locator('#blocked-share').getAttribute('style'), /--tested-end:0%/);
  await page.getByRole('tab', { name: 'Folders' }).click();
  assert.match(await folderOf(page, 'x').textContent(), /^x\/2 not tested$/);
  await assertAccessible(page);
  await press(page, 'Use http://www.a.example');
  await shows(page, '1 of 2 URLs blocked');
  await siteOf(page).fill('www.a.example');
  await shows(page, 'Read as http://www.a.example.');
  await paste(listOf(page), 'https://www.a.example/a.pdf');
  await shows(page, 'Read as https://www.a.example.');
  await shows(page, '1 of 1 URL blocked');
});

test('the filtered results are exported and copied', async (t) => {
  const urls = ['/a,b.pdf', '/open', '=cmd.pdf', '/checkout/x'];
  const page = await openWith(t, urls, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('searchbox').fill('pdf');
  const expected =
    'url,crawler,verdict,line,rule\r\n"/a,b.pdf",Googlebot,blocked,2,disallow:/*.pdf$\r\n\'=cmd.pdf,Googlebot,invalid,,\r\n';
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')]);
  assert.equal(await readFile(await download.path(), 'utf8'), `\uFEFF${expected}`);
  await press(page, 'Copy CSV');
  await shows(page, 'Copied 2 URLs');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), expected);
});

test('a robots.txt is dropped with its sitemaps, and every other file is accounted for', async (t) => {
  const page = await open(t);
  await drop(editorOf(page), {
    'sitemap.xml': index('/a.xml', '/b.xml.gz', '/c.xml'),
    'a.xml': sitemap('/a.pdf'),
    'robots.txt': ROBOTS,
    'robots (1).txt': 'User-agent: *\nDisallow: /',
    'photo.png': '\x89PNG\0\0\0x',
  });
  await shows(page, '1 of 1 URL blocked');
  await shows(page, /Not opened.*robots \(1\)\.txt/);
  await shows(page, /Could not read photo\.png.*binary/);
  await shows(page, /Still missing: 2 of.*b\.xml\.gz.*c\.xml/);
  await assertAccessible(page);
  await drop(listOf(page), { 'b (1).xml': sitemap('/b') });
  await shows(page, /Still missing: 1 of/);
  await openFile(page, 'list', sitemap('/c'), 'c.xml');
  await shows(page, 'Every sitemap of the index');
  await shows(page, '1 of 3 URLs blocked');
});

test('a folder, or a robots.txt that is refused, says why and changes nothing', async (t) => {
  const page = await openWith(t, ['/mine']);
  const { x, y } = await listOf(page).boundingBox();
  const data = {
    items: [],
    files: [fileURLToPath(new URL('../fixtures/urls', import.meta.url))],
    dragOperationsMask: 1,
  };
  // A script cannot put a folder in a drop, but the browser's own input can.
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 10, data });
  await shows(page, 'Could not read urls. It is a folder.');
  await drop(editorOf(page), { 'robots.txt': '#'.repeat((16 << 20) + 1), 'a.xml': sitemap('/a') });
  await shows(page, /robots\.txt could not be opened.*Not opened.*a\.xml/);
  assert.deepEqual(await linesOf(listOf(page)), ['/mine']);
  await shows(page, '# papers');
});

test('a list is added, and a replaced one can be had back', async (t) => {
  const page = await openWith(t, ['/mine']);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Add a list')]);
  await chooser.setFiles(
    ['/a', '/b'].map((path, i) => ({ name: `${i}.txt`, mimeType: 'text/plain', buffer: Buffer.from(path) })),
  );
  await shows(page, 'Read 2 URLs from 2 files.');
  for (const [choice, expected] of [
    ['Put it back', ['/mine', '/a', '/b']],
    ['Add to it instead', ['/mine', '/a', '/b', '/new']],
  ]) {
    await openFile(page, 'list', '/new\n');
    await shows(page, 'A list of 3 URLs was replaced.');
    await listOf(page).press('ControlOrMeta+z');
    assert.deepEqual(await linesOf(listOf(page)), ['/new']);
    await press(page, choice);
    assert.deepEqual(await linesOf(listOf(page)), expected);
  }
});

test('nothing that is pending reaches another draft', async (t) => {
  const page = await openWith(t, ['/mine']);
  await drop(listOf(page), { 'i.xml': index('/a.xml'), 'b.txt': '/b', 'c.csv': 'From,To\n/c,/d' });
  await shows(page, 'Which column of c.csv');
  await openFile(page, 'file', 'User-agent: *\nDisallow: /');
  await shows(page, '1 of 1 URL blocked');
  assert.equal(await page.locator('#list-report').textContent(), '');
});

test('folders sort by what is blocked, stay open, and lead to their URLs', async (t) => {
  const page = await openWith(t, ['/blog/a', '/blog/b', '/blog/c/', '/checkout/', '/checkout/pay']);
  await page.getByRole('tab', { name: 'Folders' }).click();
  assert.match(await folderOf(page, 'checkout').textContent(), /2 of 2 blocked/);
  assert.deepEqual(await folderNames(page), ['checkout/', 'blog/']);
  await folderOf(page, 'checkout').click();
  await listOf(page).press('ControlOrMeta+End');
  await typeAsPerson(page, '\n/blog/d');
  await editorOf(page).press('ControlOrMeta+End');
  await typeAsPerson(page, 'Disallow: /b');
  await page.locator('#tree-1', { hasText: 'blog/4 of 4 blocked' }).waitFor();
  assert.equal(await folderOf(page, 'checkout').getAttribute('aria-expanded'), 'true');
  await folderOf(page, 'checkout').click();
  await press(page, 'List the URLs of checkout/');
  assert.deepEqual(await page.locator('#list .address').allTextContents(), ['/checkout/', '/checkout/pay']);
  await press(page, 'In /checkout/');
  assert.equal((await statuses(page)).length, 6);
});

test('search counts its matches, escaped or not', async (t) => {
  const page = await openWith(t, ['/herm%C3%A8s', '/Hermès/100%', '/hermes', '/%E8']);
  for (const [query, count] of [
    ['hermès', '2 matches'],
    ['%e8', '1 match'],
    ['herm%c3%a8s', '2 matches'],
  ]) {
    await page.getByRole('searchbox').fill(query);
    await shows(page, new RegExp(`^${count}$`));
  }
});

test('at 375 px, by touch, rows show their URL and the report can be answered', async (t) => {
  const page = await openWith(t, undefined, {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  const tap = (role, name) => page.getByRole(role, { name }).first().tap();
  const cutOff = () =>
    page
      .locator('.address:visible, .address > :visible')
      .evaluateAll((all) =>
        all.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent),
      );
  await drop(listOf(page), {
    'links.csv': 'From,To\n/a,https://a.example/shoes/boots/waterproof-walking-boot',
  });
  await tap('button', /^To$/);
  await editorOf(page).press('ControlOrMeta+End');
  await typeAsPerson(page, 'Disallow: /sh');
  await shows(page, 'was allowed');
  assert.deepEqual(await cutOff(), []);
  await tap('tab', 'Folders');
  for (const name of ['shoes', 'boots']) await folderOf(page, name).tap();
  await tap('treeitem', /waterproof-walking-boot/);
  assert.deepEqual(await cutOff(), []);
  await assertAccessible(page);
  await tap('button', 'Put it back');
  await shows(page, /of 24 URLs blocked/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
