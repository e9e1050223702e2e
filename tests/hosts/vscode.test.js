// Drives the built .vsix in real VS Code.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { VSIX } from '../../pkg-template/scripts/vscode.js';
import { exec, scratch } from '../support/project.js';
import { eventually, openVsCode } from './support/vscode.js';

const SITE = 'https://tea.example';
const PAGES =
  '/ /about /account /account/orders /blog/brewing /cart /teas/black /teas/green /teas/white'.split(' ');
const ROBOTS = 'User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nDisalow: /cart\nDisallow: /account\n';
const CRAWLER = 'robotlens.robotlens.crawler';
const COUNT = 'robotlens.robotlens.count';
const CURSOR = 'status.editor.selection';

const sitemap = (paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}</loc></url>`).join('')}</urlset>`;
const shop = (more) =>
  join(
    scratch({
      'tea-shop/package.json': '{}',
      'tea-shop/public/robots.txt': ROBOTS,
      'tea-shop/dist/sitemap.xml': sitemap(PAGES),
      ...Object.fromEntries(Object.entries(more ?? {}).map(([name, text]) => [`tea-shop/${name}`, text])),
    }),
    'tea-shop',
  );

const line = (code, number) => async () => (await code.lines())[number - 1];
const firstRow = (code) => async () => (await code.rows())[0];

async function goTo(code, number) {
  await code.editor.click();
  await code.press('ControlOrMeta+Home');
  for (let at = 1; at < number; at++) await code.press('ArrowDown');
}

async function pick(code, typed, label) {
  await code.page.locator(`[id="${CRAWLER}"]`).click();
  await code.page.getByText('Which crawler are the verdicts for?').waitFor();
  await code.type(typed);
  await eventually(
    () => code.page.locator('.quick-input-list .focused .label-name').first().innerText(),
    label,
  );
  await code.press('Enter');
}

/** What must work wherever the extension runs. */
async function editing(t, code) {
  const problem = code.editor.locator('.squiggly-error');
  const suggestions = code.page.locator('.suggest-widget.visible .monaco-list-row');

  await t.test('shows a diagnostic, and applies its fix', async () => {
    await code.open('public/robots.txt');
    await problem.waitFor();
    await goTo(code, 5);
    await code.press('ControlOrMeta+.');
    await code.page.locator('.action-widget .focused', { hasText: 'Disallow' }).waitFor();
    await code.press('Enter');
    await eventually(line(code, 5), 'Disallow: /cart blocks 1 URL');
    await problem.waitFor({ state: 'detached' });
  });

  await t.test('the count and the tree follow a rule as it is typed', async () => {
    await code.run('Show Blocked and Allowed URLs');
    await eventually(firstRow(code), 'Blocked | 3 URLs');
    await goTo(code, 7);
    for (const [keys, shown, blocked] of [
      ['Disallow: /', 'Disallow: / blocks 6 URLs', 9],
      ['te', 'Disallow: /te blocks 3 URLs', 6],
      ['as/g', 'Disallow: /teas/g blocks 1 URL', 4],
    ]) {
      await code.type(keys);
      await eventually(() => code.status(COUNT), `${blocked} of 9 URLs blocked`);
      await eventually(line(code, 7), shown);
      await eventually(firstRow(code), `Blocked | ${blocked} URLs`);
    }
  });

  await t.test('Enter makes a new line while suggestions show', async () => {
    await suggestions.filter({ hasText: '/teas/green' }).first().waitFor();
    await code.press('Enter');
    await eventually(() => code.status(CURSOR), 'Ln 8, Col 1');
    await eventually(line(code, 7), 'Disallow: /teas/g blocks 1 URL');
  });

  await t.test('Tab takes no suggestion either, and Enter takes one that was chosen', async () => {
    await code.type('Dis');
    await suggestions.first().waitFor();
    await code.press('Tab');
    await eventually(() => code.status(CURSOR), 'Ln 8, Col 5');
    assert.equal(await line(code, 8)(), 'Dis');
    await code.press('Shift+Home');
    await code.type('Disallow: /ab');
    await eventually(() => suggestions.first().innerText(), /^\/about/);
    await code.press('ArrowDown');
    await code.press('Enter');
    await eventually(line(code, 8), 'Disallow: /about blocks 1 URL');
  });
}

test('the .vsix credits the libraries in it', () => {
  const notices = strFromU8(unzipSync(readFileSync(VSIX))['extension/THIRD-PARTY.txt']);
  for (const name of ['vscode-languageclient', 'vscode-languageserver', 'minimatch', 'saxes'])
    assert.match(notices, new RegExp(`^${name} \\d`, 'm'));
});

test('VS Code', async (t) => {
  const templates = [
    'robots.prod.txt',
    'robots-dev.txt',
    'robots.njk',
    'robots.txt.njk',
    'robots.liquid',
    'robots.txt.liquid',
  ];
  const folder = shop({
    'big/robotlens.config.json': '{ "version": 1, "urls": ["urls.txt"], "crawlers": ["bingbot"] }',
    'big/robots.txt': 'User-agent: *\nDisallow: /p/\n',
    'big/urls.txt': Array.from({ length: 50_000 }, (_, i) => `${SITE}/p/${i + 1}\n`).join(''),
    'bare/package.json': '{}',
    'bare/robots.txt': 'User-agent: *\nDisallow: /[a](https://tea.example)\n',
    'broken/robotlens.config.json': '{ "version": 1, "[a](https://tea.example)": 1 }',
    'broken/robots.txt': ROBOTS,
    ...Object.fromEntries(templates.map((name) => [`src/${name}`, `# ${name}\n`])),
    'src/notes.txt': '',
  });
  const listing = () => readdirSync(folder, { recursive: true }).toSorted();
  const before = listing();
  const code = await openVsCode(t, folder);
  const { page } = code;
  await editing(t, code);

  await t.test('colours the text, and toggles a comment', async () => {
    const colourOf = (text) =>
      code.editor
        .getByText(text, { exact: true })
        .first()
        .evaluate((span) => getComputedStyle(span).color);
    assert.equal(new Set(await Promise.all(['User-agent', 'GPTBot', '/cart'].map(colourOf))).size, 3);
    await code.press('ControlOrMeta+/');
    await eventually(line(code, 8), '# Disallow: /about');
  });

  await t.test('the tree lists URLs under their rules, and a click goes to the line', async () => {
    await eventually(code.rows, [
      'Blocked | 4 URLs',
      'Disallow: /cart | 1 URL · line 5',
      `/cart | ${SITE}`,
      'Disallow: /account | 2 URLs · line 6',
      `/account | ${SITE}`,
      `/account/orders | ${SITE}`,
      'Disallow: /teas/g | 1 URL · line 7',
      `/teas/green | ${SITE}`,
      'Allowed | 5 URLs',
      'No rule applies | 5 URLs',
      'Read from | dist/sitemap.xml',
    ]);
    await code.row('/account/orders').click();
    await eventually(() => code.status(CURSOR), 'Ln 6, Col 1');
  });

  await t.test('the picker finds a crawler, and takes any other name', async () => {
    assert.equal(await code.status(CRAWLER), 'Any crawler (*)');
    await pick(code, 'gptb', 'GPTBot');
    await eventually(() => code.status(CRAWLER), 'GPTBot');
    await eventually(line(code, 2), 'Disallow: / blocks 9 URLs');
    await eventually(firstRow(code), 'Blocked | 9 URLs');

    await pick(code, '@search', 'As typed');
    await eventually(code.notices, /@search/);
    assert.equal(await code.status(CRAWLER), 'GPTBot');

    await pick(code, 'google-saf', 'Google-Safety');
    await page.getByText('for Google-Safety (ignores robots.txt).').waitFor();

    // These letters are scattered through the name of a known crawler.
    await pick(code, 'MyBot', 'As typed');
    await eventually(() => code.status(CRAWLER), 'MyBot');
    await eventually(firstRow(code), 'Blocked | 4 URLs');
    await pick(code, 'project', 'Project default');
    await eventually(() => code.status(CRAWLER), 'Any crawler (*)');
  });

  const verdict = () => page.locator('.quick-input-message').innerText();

  await t.test('tests a URL', async () => {
    await code.run('Test a URL');
    await page.getByPlaceholder('or /page').fill('not a URL');
    await eventually(verdict, /^Type a URL/);
    await code.input.fill('/cart/1');
    await eventually(verdict, /\/cart\/1 is blocked .* line 5/);
    await code.press('Enter');
    await eventually(code.notices, /\/cart\/1 is blocked .* line 5/);
    await eventually(() => code.status(CURSOR), 'Ln 5, Col 1');
  });

  await t.test('counts again when the site is rebuilt', async () => {
    writeFileSync(join(folder, 'dist/sitemap.xml'), sitemap([...PAGES, '/cart/pay']));
    await eventually(line(code, 5), 'Disallow: /cart blocks 2 URLs');
    await eventually(firstRow(code), 'Blocked | 5 URLs');
  });

  await t.test('the tree follows the active file, and pages 50,000 URLs', async () => {
    await code.open('big/robots.txt');
    await eventually(firstRow(code), 'Blocked | 50,000 URLs');
    assert.equal(await code.status(CRAWLER), 'bingbot');
    await page.getByText('big/robots.txt, for bingbot.').waitFor();
    for (const row of ['Disallow: /p/', '40,001 to 50,000', '40,101 to 40,200'])
      await code.row(row).locator('.monaco-tl-twistie').click();
    await eventually(code.rows, /40,101 to 40,200,\/p\/40101 \|/);
    await goTo(code, 2);
    await code.press('End');
    await code.type('4999');
    await eventually(firstRow(code), 'Blocked | 11 URLs');
  });

  await t.test('with no URLs, the tree says so and shows no count', async () => {
    await code.open('bare/robots.txt');
    await page.getByText('No URLs were found').waitFor();
    await eventually(code.rows, []);
    assert.equal(await code.status(COUNT), 'No URLs checked');
  });

  await t.test('text from a file never becomes a link', async () => {
    const links = page.locator('.quick-input-message a, .notification-list-item-message a');
    await code.run('Test a URL');
    await page.getByPlaceholder('or /page').fill('/[a](https://tea.example)');
    await eventually(verdict, /is blocked/);
    assert.equal(await links.count(), 0);
    await code.press('Escape');
    await code.open('broken/robots.txt');
    await eventually(code.notices, /robotlens.config.json: .*\[a\]\(https/);
    assert.equal(await links.count(), 0);
  });

  await t.test('knows its files by name', async () => {
    for (const name of templates) {
      await code.open(`src/${name}`);
      await eventually(() => code.status('status.editor.mode'), 'robots.txt');
    }
    await eventually(() => code.status(CRAWLER), 'Any crawler (*)');
    await code.open('src/notes.txt');
    await eventually(() => code.status('status.editor.mode'), 'Plain Text');
    await eventually(() => code.status(CRAWLER), '');
  });

  await t.test('has written nothing into the workspace', () => {
    assert.deepEqual(listing(), before);
    assert.equal(readFileSync(join(folder, 'public/robots.txt'), 'utf8'), ROBOTS);
  });
});

test('a diff with Git shows only the problems of the working file', async (t) => {
  const folder = shop();
  exec(folder, 'git', 'init');
  exec(folder, 'git', 'add', '.');
  writeFileSync(join(folder, 'public/robots.txt'), ROBOTS.replace('/account', '/teas'));
  const code = await openVsCode(t, folder);
  await code.open('public/robots.txt');
  await code.editor.locator('.dirty-diff-modified').waitFor();
  await code.page.setViewportSize({ width: 1600, height: 720 });
  await code.run('Git: Open Changes');
  // Colours come from the server, after its diagnostics.
  await code.editor.locator('.editor.original').getByText('GPTBot', { exact: true }).waitFor();
  await code.editor.locator('.editor.modified .squiggly-error').waitFor();
  assert.equal(await code.editor.locator('.editor.original .squiggly-error').count(), 0);
  assert.equal(await code.status(COUNT), '4 of 9 URLs blocked');
});

test('saving formats and fixes, and blocking can be undone, with CRLF and a BOM kept', async (t) => {
  const folder = shop({
    'public/robots.txt': '\ufeff# café\r\nuser-agent:*\r\ndisallow:/cart\r\nDisallow: /cart',
  });
  const onSave = {
    'editor.formatOnSave': true,
    'editor.codeActionsOnSave': { 'source.fixAll.robotlens': 'explicit' },
  };
  const code = await openVsCode(t, folder, { settings: { '[robots-txt]': onSave } });
  const tidy = '\ufeff# café\r\nUser-agent: *\r\nDisallow: /cart\r\n';
  async function savesAs(expected) {
    await code.press('ControlOrMeta+s');
    await eventually(() => readFileSync(join(folder, 'public/robots.txt'), 'utf8'), expected);
  }
  await code.open('public/robots.txt');
  await eventually(() => code.status(COUNT), '1 of 9 URLs blocked');
  await savesAs(tidy);
  await code.press('Control+Shift+r');
  await code.page.locator('.action-widget .focused', { hasText: 'Block AI training' }).waitFor();
  await code.press('Enter');
  await code.page.locator('.tab.dirty').waitFor();
  await savesAs(/^\ufeff# café\r\n(.*\r\n)*User-agent: GPTBot\r\n(.*\r\n)*$/);
  await code.press('ControlOrMeta+z');
  await savesAs(tidy);
});

test('an untrusted workspace', async (t) => {
  const code = await openVsCode(t, shop(), { trusted: false });
  await eventually(() => code.status('status.workspaceTrust'), 'Restricted Mode');
  await editing(t, code);
});

test('the web extension host', async (t) => {
  const settings = { 'remote.extensionKind': { 'robotlens.robotlens': ['web'] } };
  const code = await openVsCode(t, shop(), { settings });
  const loaded = [];
  code.page.context().on('request', (request) => loaded.push(decodeURIComponent(request.url())));
  await editing(t, code);
  assert.ok(
    loaded.some((url) => /robotlens\.robotlens.*extension\.js/.test(url)),
    'The browser ran the extension, so it must have fetched it.',
  );

  await t.test('keeps the crawler over a reload', async () => {
    await pick(code, 'gptb', 'GPTBot');
    await eventually(() => code.status(CRAWLER), 'GPTBot');
    await code.press('ControlOrMeta+s');
    await code.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await Promise.all([code.page.waitForEvent('load'), code.run('Reload Window')]);
    await eventually(() => code.status(CRAWLER), 'GPTBot');
    await eventually(line(code, 2), 'Disallow: / blocks 9 URLs');
  });
});
