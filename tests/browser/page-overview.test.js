// The Crawlers view: who may read the site, and changing that.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { parse } from 'robotlens';
import { amend, crawlers, expandCrawlers, overview, serverRules } from 'robotlens/tools';
import { assertAccessible } from '../support/accessibility.js';
import { launch } from '../support/browser.js';
import { corpusFile, needsData } from '../support/data.js';
import { typeAsPerson } from '../support/keys.js';
import { LIST, chord, draftNames, pasteOver, reload, textIn, until } from '../support/page-tasks.js';
import { downloaded, editorOf, openFile, pageOpener, press, servePage, shows } from '../support/page.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

const AI = expandCrawlers(['@ai']);
const PHONE = { width: 375, height: 740 };
const FILE =
  'User-agent: GPTBot\nDisallow: /\n\nUser-agent: ClaudeBot\nAllow: /\n\nUser-agent: *\nDisallow: /a\n';

const current = (page) => page.locator('#crawlers-body[aria-busy=false]').waitFor();
const rowOf = (page, name, access) =>
  page.locator(`[data-crawler="${name}"]${access ? `[data-access=${access}]` : ''}`);
const cellsOf = async (page, name, access) => (await rowOf(page, name, access).innerText()).split('\n');
const pressExactly = (page, name) => page.getByRole('button', { name, exact: true }).click();
const searchOf = (page) => page.getByRole('searchbox', { name: 'Search the crawlers' });
const namesShown = (page) => page.$$eval('[data-crawler]', (rows) => rows.map((row) => row.dataset.crawler));

async function openView(page) {
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await page.waitForSelector('#crawlers-tab[aria-selected=true]');
  await current(page);
}

/** The view of a file that was just opened, with no URLs. */
async function viewOf(t, file, options) {
  const page = await open(t, options);
  await press(page, 'New');
  await openFile(page, 'file', file);
  await page.locator('#file-editor .cm-placeholder').waitFor({ state: 'detached' });
  await openView(page);
  return page;
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')]);
  return (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
}

test('it gives each purpose’s sentence over its crawlers, and follows the typing', async (t) => {
  const page = await viewOf(t, FILE);
  const sentences = overview(FILE).purposes.map(({ sentence }) => sentence);
  assert.deepEqual(await page.locator('.opener').allTextContents(), [...sentences, 'Any other crawler.']);
  assert.deepEqual(await cellsOf(page, 'GPTBot'), ['Blocked', 'GPTBot', 'OpenAI', 'line 2', 'Unblock']);
  assert.equal((await cellsOf(page, 'ClaudeBot'))[0], 'Open');
  assert.equal((await cellsOf(page, 'CCBot'))[0], 'Partly open');

  await press(page, sentences[0]);
  assert.ok((await cellsOf(page, 'Bytespider')).includes('ignores robots.txt'));
  const training = crawlers.filter(({ purpose }) => purpose === 'ai-training');
  const majorFirst = [...training.filter(({ major }) => major), ...training.filter(({ major }) => !major)];
  assert.deepEqual(
    (await namesShown(page)).slice(0, training.length),
    majorFirst.map(({ name }) => name),
  );

  await pasteOver(page, '/a\n/b\n/c\nnot a URL', LIST);
  await until(page, '[data-crawler=CCBot]', '1 of 3 URLs blocked');
  await rowOf(page, 'CCBot').getByRole('button', { name: 'line 8' }).click();
  await typeAsPerson(page, '\nDisallow: /');
  assert.equal(await textIn(page), `${FILE}Disallow: /\n`);
  await until(page, '[data-crawler=CCBot][data-access=blocked]', '3 of 3 URLs blocked');

  await pressExactly(page, 'ClaudeBot');
  await until(page, '#totals', '0 of 3 tested URLs blocked');
  await reload(page);
  await rowOf(page, 'ClaudeBot').locator('[aria-current]').waitFor();
  assert.equal(await page.inputValue('#agent'), 'ClaudeBot');
});

test('answers are marked as old until the worker gives new ones, and a hidden view asks for none', async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    window.held = null;
    window.asked = 0;
    Worker.prototype.postMessage = function (message, ports) {
      const send = () => post.call(this, message, ports);
      if (message.job === 'crawlers') window.asked++;
      if (message.job === 'crawlers' && window.held) window.held.push(send);
      else send();
    };
  };
  const page = await open(t, { before });
  await pasteOver(page, FILE);
  await until(page, '#totals', '5 of 24');
  assert.equal(await page.evaluate('asked'), 0);
  await openView(page);
  await page.evaluate('held = []');
  await editorOf(page).press('ControlOrMeta+End');
  await typeAsPerson(page, 'Disallow: /');
  await shows(page, 'Updating…');
  assert.equal(await page.getAttribute('#crawlers-body', 'aria-busy'), 'true');
  await page.waitForFunction('held.length === 1');
  await page.evaluate('held[0](); held = null');
  await current(page);
  assert.equal(await rowOf(page, 'CCBot').getAttribute('data-access'), 'blocked');
});

test('an access that cannot be proved is neither open nor blocked', async (t) => {
  const patterns = Array.from({ length: 3000 }, (_, i) => ['/', ...i.toString(2)].join('*'));
  const rules = patterns.map((pattern) => `Allow: ${pattern}\nDisallow: ${pattern}*\n`);
  const page = await viewOf(t, `User-agent: *\nDisallow: /\n${rules.join('')}`);
  assert.deepEqual(await cellsOf(page, 'GPTBot'), ['Unknown', 'GPTBot', 'OpenAI', 'Block']);
  assert.match(await page.textContent('#ai-access'), /The access of \d+ AI crawlers is unknown\.$/);
});

test('it can be searched, narrowed to the chosen URL and exported', async (t) => {
  const page = await open(t);
  await page.locator('#list [data-status]', { hasText: '/account/orders' }).click();
  await pressExactly(page, 'AI search');
  await page.locator('.opener:focus', { hasText: 'AI search crawlers' }).waitFor();
  await searchOf(page).fill('gptbot');
  await shows(page, '1 match');
  assert.deepEqual(await namesShown(page), ['GPTBot']);
  assert.deepEqual(await exported(page), [
    'crawler,operator,purpose,obeys,access,blocked_urls,checked_urls,line',
    'GPTBot,OpenAI,ai-training,yes,blocked,24,24,6',
  ]);
  await searchOf(page).fill('bingbot');
  await press(page, 'Only this URL: /account/orders/1042');
  assert.ok((await cellsOf(page, 'bingbot', 'blocked')).includes('line 11'));
  await shows(page, /Blocks this URL for \d+ of \d+ search/);
  assert.ok(
    (await exported(page)).includes(
      'bingbot,Microsoft,search,yes,https://shop.example/account/orders/1042,blocked,11',
    ),
  );
});

test('Block and Unblock keep the other lines’ bytes, the focus and the scroll', async (t) => {
  const file = Buffer.from(`# caf\xe9\n${'# filler\n'.repeat(80)}${FILE}`.replaceAll('\n', '\r\n'), 'latin1');
  const page = await viewOf(t, file);
  const toggle = rowOf(page, 'DuckDuckBot').getByRole('button', { name: /block Duck/i });
  await toggle.focus();
  const scroll = () =>
    page.$$eval('#crawlers-body, .cm-scroller', (all) => all.map((node) => node.scrollTop));
  const scrolled = await scroll();
  assert.ok(scrolled.some(Boolean));
  await page.keyboard.press('Enter');
  await rowOf(page, 'DuckDuckBot', 'blocked').waitFor();
  await until(page, '#notice', 'drop out of its results');
  assert.deepEqual(await scroll(), scrolled);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Unblock DuckDuckBot');
  assert.deepEqual(await downloaded(page), Buffer.from(amend(file, { block: ['DuckDuckBot'] })));
  await pressExactly(page, 'Undo');
  await rowOf(page, 'DuckDuckBot', 'partial').waitFor();
  assert.deepEqual(await downloaded(page), file);

  await press(page, 'Unblock all AI training crawlers');
  await rowOf(page, 'GPTBot', 'partial').waitFor();
  assert.deepEqual(await downloaded(page), Buffer.from(amend(file, { unblock: ['GPTBot'] })));
});

test('blocking a purpose is one step of undo and redo, in the same draft', async (t) => {
  const page = await open(t);
  const sample = await textIn(page);
  await openView(page);
  await press(page, 'Block all AI crawlers');
  await shows(page, `All ${AI.length} AI crawlers are blocked.`);
  await editorOf(page).focus();
  await chord(page, 'z');
  assert.equal(await textIn(page), sample);
  await press(page, 'Redo in robots.txt');
  await shows(page, `All ${AI.length} AI crawlers are blocked.`);
  assert.deepEqual(await draftNames(page), ['Online shop']);
});

test('a refusal is shown, and leaves the file alone', async (t) => {
  const file = `User-agent: *\nDisallow: /a\n${`# ${'x'.repeat(97)}\n`.repeat(5119)}`.padEnd(
    500 * 1024 - 10,
    '#',
  );
  const page = await viewOf(t, file);
  await pressExactly(page, 'Block CCBot');
  await until(page, '#notice', 'The file was not changed.');
  const notice = await page.textContent('#notice');
  assert.throws(
    () => amend(file, { block: ['CCBot'] }),
    ({ message }) => notice.includes(message),
  );
  assert.equal(String(await downloaded(page)), file);
});

test('blocking a crawler that ignores robots.txt offers server rules to copy', async (t) => {
  const page = await viewOf(t, FILE, { permissions: ['clipboard-read', 'clipboard-write'] });
  await searchOf(page).fill('bytespider');
  await pressExactly(page, 'Block Bytespider');
  await pressExactly(page, 'Server rules');
  for (const name of ['Apache', 'nginx', 'Caddy']) {
    await pressExactly(page, name);
    await press(page, 'Copy the rules');
    await shows(page, `Copied the rules for ${name}.`);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, serverRules(['Bytespider'], name.toLowerCase()));
  }
});

for (const [name, options] of Object.entries({
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'phone width': { viewport: PHONE },
})) {
  test(`axe finds no violation in the view in ${name}`, async (t) => {
    const page = await viewOf(t, `${FILE}\nUser-agent: Bytespider\nDisallow: /\n`, options);
    await press(page, /^Blocks 2 of/);
    await rowOf(page, 'Bytespider').waitFor();
    await page.waitForFunction(
      () => getComputedStyle(document.querySelector('#crawlers-body')).opacity === '1',
    );
    await assertAccessible(page);
    await press(page, 'Server rules for Bytespider');
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

for (const [viewport, role, name] of [
  [{ width: 1360, height: 800 }, 'tab', 'Crawlers'],
  [PHONE, 'button', 'Who may read it?'],
]) {
  test(`two presses block a news site’s other AI crawlers at ${viewport.width} px`, needsData, async (t) => {
    const file = corpusFile('2025/www.faz.net.txt');
    const page = await open(t, { viewport });
    await openFile(page, 'file', file);
    await shows(page, '# robots.txt updated');
    await page.getByRole(role, { name }).click();
    await current(page);
    for (const part of [
      page.locator('#block-ai'),
      rowOf(page, 'GPTBot', 'partial'),
      rowOf(page, 'CCBot', 'blocked'),
    ]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height);
    }
    await press(page, 'Block all AI crawlers');
    await shows(page, `All ${AI.length} AI crawlers are blocked.`);
    const [was, now] = [parse(file), parse(await downloaded(page))];
    for (const crawler of crawlers.map((each) => each.name))
      assert.equal(
        now.isAllowed('/', crawler),
        !AI.includes(crawler) && was.isAllowed('/', crawler),
        crawler,
      );
  });
}

test('a URL that every AI crawler loses is not taken for the whole site', async (t) => {
  const page = await viewOf(t, 'User-agent: *\nDisallow: /a\n');
  await press(page, 'Block all AI crawlers');
  await shows(page, `All ${AI.length} AI crawlers are blocked.`);
  await pasteOver(page, '/a', LIST);
  await page.getByRole('tab', { name: 'List' }).click();
  await page.locator('#list [data-status]').click();
  await openView(page);
  await press(page, 'Only this URL');
  await shows(page, `All ${AI.length} AI crawlers are blocked from this URL.`);
  assert.ok(await page.isHidden('#disobeying'));
});

test('a search offers no button for crawlers that it hides, and falls back on *', async (t) => {
  const page = await viewOf(t, FILE);
  const blockAll = page.getByRole('button', { name: /lock all AI training/ });
  await searchOf(page).fill('openai');
  await blockAll.first().waitFor({ state: 'hidden' });
  await searchOf(page).fill('zzq');
  await shows(page, 'No listed crawler fits');
  assert.deepEqual(await namesShown(page), ['*']);
  await searchOf(page).fill('');
  await blockAll.first().waitFor();
  assert.ok(await page.isHidden('#unlisted'));
});

test('the view says when the file is a web page', async (t) => {
  const page = await viewOf(t, '<!DOCTYPE html>\n<html><body>Sign in</body></html>\n');
  await until(page, '#ai-summary', 'This is a web page');
  await pasteOver(page, FILE);
  await page.locator('#not-robots').waitFor({ state: 'hidden' });
});

test('the view of a UTF-16 file leads to a download that blocks what it says', async (t) => {
  const page = await viewOf(t, Buffer.from(`\ufeff${FILE}`, 'utf16le'), { viewport: PHONE });
  await press(page, 'Block all AI crawlers');
  await shows(page, 'It takes effect once you put the file on your site.');
  await pressExactly(page, 'Convert to UTF-8');
  await page.locator('#utf-16').waitFor({ state: 'hidden' });
  const [download] = await Promise.all([page.waitForEvent('download'), pressExactly(page, 'Save')]);
  const saved = parse(await readFile(await download.path()));
  assert.deepEqual(
    AI.filter((name) => saved.isAllowed('/', name)),
    [],
  );
});

test('a file that already blocks crawlers that ignore it leads to their server rules', async (t) => {
  const page = await viewOf(
    t,
    'User-agent: Bytespider\nUser-agent: Diffbot\nUser-agent: GPTBot\nDisallow: /\n',
  );
  await shows(page, 'Of those blocked, 2 may ignore robots.txt.');
  await press(page, 'Refuse at the server');
  assert.equal(await page.textContent('#server-text'), serverRules(['Bytespider', 'Diffbot'], 'apache'));
});
