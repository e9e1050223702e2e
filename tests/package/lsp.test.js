// The language server, as the installed command runs it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { amend, format, lint } from 'robotlens/tools';
import { BIN, robotlens, serve, sitemap, sitemapIndex } from '../support/command.js';
import { startServer, until } from '../support/lsp.js';
import { scratch } from '../support/project.js';
import { seeded } from '../support/random.js';

const SITE = 'https://example.com';
const PATHS = ['/', '/about', '/cart', ...Array.from({ length: 8 }, (_, i) => `/shop/${i}`)];
const SITEMAP = sitemap(PATHS.map((path) => SITE + path));
const ROBOTS = 'User-agent: *\nDisallow: /shop/\nAllow: /shop/1\n';
const settings = (more) => JSON.stringify({ version: 1, ...more });

async function project(t, files = { 'sitemap.xml': SITEMAP }, initialize = {}, node = []) {
  const folder = scratch(files);
  const server = await startServer([...node, BIN], folder, initialize);
  t.after(() => server.child.kill());
  return { ...server, folder, write: (name, content) => writeFileSync(join(folder, name), content) };
}
const titles = (actions) => actions.map(({ title }) => title);
const shows = (file, labels) => until(async () => assert.deepEqual(await file.labels(), labels));

test('counts follow each key, and hover lists the first URLs', async (t) => {
  const file = await (await project(t)).open('robots.txt', ROBOTS);
  assert.deepEqual(await file.labels(), ['2: blocks 7 URLs', '3: allows 1 URL']);
  const list = /- `https:\/\/example.com\/shop\/0`\n- `\S+\/shop\/2`\n(.*\n){3}- and 2 more$/;
  assert.match((await file.hints())[0].tooltip.value, list);
  assert.match((await file.at('hover', 'Disallow: /s')).contents.value, list);
  const seen = [];
  for (const key of ['Disallow: /', 'c', 'x']) {
    await file.append(key);
    seen.push((await file.labels())[2]);
  }
  assert.deepEqual(seen, ['4: blocks 3 URLs', '4: blocks 1 URL', '4: blocks 0 URLs']);
});

test('the deep diagnostics come after a pause, stay while typing, and are fixed where they are now', async (t) => {
  const text = 'User-agent: *\nDisallow: /shop/\nDisallow: /shop/a\n';
  const file = await (await project(t, {})).open('robots.txt', text);
  assert.deepEqual(file.codes(), []);
  await until(() => assert.deepEqual(file.codes(), ['dead-rule']));
  await file.edit(0, 0, '# 🍵\n');
  assert.equal(file.diagnostics[0].range.start.line, 3);
  const [remove, ...others] = await file.actions({ only: ['quickfix'] });
  assert.equal(remove.title, 'Remove this line (changes nothing)');
  assert.equal(file.applied(remove.edit), '# 🍵\nUser-agent: *\nDisallow: /shop/\n');
  assert.match(file.applied(others.at(-1).edit), /# robotlens-ignore dead-rule/);
});

test('positions stay right with emoji, CRLF, a lone CR and a BOM, whatever is typed', async (t) => {
  const { open } = await project(t);
  const random = seeded(15);
  const keys = ['\r', '\n', '\r\n', '🍵', 'é', '\nDisalow: /🍵', ' # x', '\rAllow /shop', '\rDisallow: /a b'];
  const file = await open('robots.txt', '\ufeffUser-agent: *\r\nDisalow: /🍵\rDisallow: /shop\n');
  for (let step = 0; step < 80; step++) {
    const places = [...file.text.matchAll(/\r\n|./gsu)].map(({ index }) => index).slice(1);
    const [from, to] = [random.pick(places), random.pick(places)];
    await file.edit(from, to > from && to - from < 9 ? to : from, random.pick(keys));
    // Asking for fixes brings the deep findings up to date.
    await file.actions({ only: ['quickfix'] });
    const expected = lint(file.text).map(({ code, from: a, to: b }) =>
      JSON.stringify([code, file.range(a, b)]),
    );
    for (const { code, range } of file.diagnostics.filter((found) => found.severity === 1))
      assert.ok(expected.includes(JSON.stringify([code, range])), `${code} in ${JSON.stringify(file.text)}`);
  }
  assert.ok(file.diagnostics.length > 10);
  const [edit] = await file.ask('formatting', { options: {} });
  assert.equal(file.applied([edit]), format(file.text));
});

test('Neovim and Helix get a lone CR inside its line', async (t) => {
  const { open, capabilities } = await project(t, {}, { clientInfo: { name: 'Neovim' } });
  const file = await open('robots.txt', 'User-agent: *\rDisalow: /a\nDisalow: /b');
  const starts = file.diagnostics
    .filter(({ code }) => code === 'misspelled-directive')
    .map(({ range }) => range.start);
  assert.deepEqual(starts, [
    { line: 0, character: 14 },
    { line: 1, character: 0 },
  ]);
  assert.equal(capabilities.textDocumentSync.change, 1);
});

test("Neovim's hover has no escapes, and asking anywhere on a line offers its fixes", async (t) => {
  const { open } = await project(t, undefined, { clientInfo: { name: 'Neovim' } });
  const file = await open('robots.txt', `${ROBOTS}Disallow: cart\n`);
  const { kind, value } = (await file.at('hover', 'Disallow: /s')).contents;
  assert.equal(kind, 'plaintext');
  assert.match(value, /^Blocks every path that starts with "\/shop\/"\n[^\\`]+$/);
  const fixesAt = (offset) => file.actions({ only: ['quickfix'], triggerKind: 1 }, file.range(offset));
  assert.match(file.applied((await fixesAt(ROBOTS.length))[0].edit), /Disallow: \/cart/);
  assert.deepEqual(await fixesAt(0), []);
});

test('fix-all, formatting and blocking a purpose wait to be asked for, and keep the line ends', async (t) => {
  const text = '# Ours\r\nuser-agent: *\r\nDisallow: /cart\r\nDisallow: /cart\r\n';
  const file = await (await project(t)).open('robots.txt', text);
  assert.deepEqual(await file.actions({ triggerKind: 2 }, file.range(0)), []);
  const [all] = await file.actions({ only: ['source.fixAll'] });
  assert.equal(file.applied(all.edit), '# Ours\r\nuser-agent: *\r\nDisallow: /cart\r\n');
  assert.equal(file.applied(await file.ask('formatting', { options: {} })), text.replace('user', 'User'));
  const actions = await file.actions({ triggerKind: 1 });
  assert.ok(!titles(actions).some((title) => title.startsWith('Unblock')));
  const blocked = file.applied(actions.find(({ title }) => title === 'Block AI training crawlers').edit);
  assert.match(blocked, /\r\nUser-agent: GPTBot\r\n/);
  await file.edit(0, text.length, blocked);
  const back = (await file.actions({ only: ['refactor'] })).find(
    ({ title }) => title === 'Unblock AI training crawlers',
  );
  assert.doesNotMatch(file.applied(back.edit), /GPTBot/);
});

test('an action that is resolved later refuses a text that has changed', async (t) => {
  const capabilities = {
    workspace: { workspaceEdit: { documentChanges: true } },
    textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
  };
  const { open, connection } = await project(t, {}, { capabilities });
  const file = await open('robots.txt', ROBOTS);
  const [action] = await file.actions({ only: ['refactor'] });
  const { edit } = await connection.sendRequest('codeAction/resolve', action);
  assert.equal(edit.documentChanges[0].textDocument.version, 1);
  await file.append('#');
  await assert.rejects(connection.sendRequest('codeAction/resolve', action), /has changed/);
});

test('completion, tokens, folding and symbols', async (t) => {
  const { open, capabilities } = await project(t);
  const text =
    'User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /*.pdf # 🍵\n\nUser-agent:\nAllow: /sh\n\nSitemap: /a';
  const file = await open('untitled:Untitled-1', text);
  assert.deepEqual(await file.ask('foldingRange'), [
    { startLine: 0, endLine: 2 },
    { startLine: 4, endLine: 5 },
  ]);
  assert.deepEqual(
    (await file.ask('documentSymbol')).map(({ name }) => name),
    ['GPTBot, CCBot', '(no name)'],
  );
  const { data } = await file.ask('semanticTokens/full');
  const { tokenTypes } = capabilities.semanticTokensProvider.legend;
  const third = [4, 5, 6, 7, 8].map((i) => `${data[i * 5 + 2]} ${tokenTypes[data[i * 5 + 3]]}`);
  assert.deepEqual(third, ['8 keyword', '1 string', '1 regexp', '4 string', '4 comment']);
  const saved = await open('robots.txt', text);
  const [first] = (await saved.at('completion', 'Allow: /sh')).items;
  assert.match(saved.applied([first.textEdit]), /Allow: \/shop\/\n/);
  assert.equal(first.preselect, undefined);
});

test('URLs come from the settings, else from beside the file, else from the build, and reload', async (t) => {
  const site = await serve(t);
  const { open, folder, write, messages } = await project(t, { 'package.json': '{}', 'public/a.png': '' });
  const file = await open('public/robots.txt', ROBOTS);
  assert.deepEqual(await file.labels(), []);
  assert.match((await file.own('report')).note, /No URLs were found/);
  mkdirSync(join(folder, 'dist'));
  write('dist/sitemap-0.xml.gz', gzipSync(SITEMAP));
  write('dist/sitemap-index.xml', sitemapIndex([`${site.origin}/base/sitemap-0.xml.gz`]));
  await shows(file, ['2: blocks 7 URLs', '3: allows 1 URL']);
  write('public/sitemap.xml', sitemap([`${SITE}/shop/a`]));
  await shows(file, ['2: blocks 1 URL', '3: allows 0 URLs']);
  write('my urls #1.csv', `Address,Clicks\n${SITE}/shop/10,1\n${SITE}/shop/11,2\n`);
  write('robotlens.config.json', settings({ urls: ['my urls #1.csv'] }));
  await shows(file, ['2: blocks 0 URLs', '3: allows 2 URLs']);
  write('my urls #1.csv', `${SITE}/shop/12\n`);
  await shows(file, ['2: blocks 0 URLs', '3: allows 1 URL']);
  for (const name of ['robotlens.config.json', 'public/sitemap.xml', 'dist'])
    rmSync(join(folder, name), { recursive: true });
  await shows(file, []);
  assert.deepEqual([messages, site.requests], [[], []]);
});

test("a site in a monorepo does not get another's URLs", async (t) => {
  const files = { '.git/HEAD': '', 'dist/sitemap.xml': SITEMAP, 'apps/b/package.json': '{}' };
  assert.deepEqual(
    await (await (await project(t, files)).open('apps/b/public/robots.txt', ROBOTS)).labels(),
    [],
  );
});

test('broken settings or a broken list give one message, and the rest works', async (t) => {
  const files = {
    'robotlens.config.json': '{ "version": 1, }',
    'sitemap.xml': SITEMAP,
    'bad.xml': '<urlset><url>',
  };
  const { open, messages, write } = await project(t, files);
  const [file] = [await open('robots.txt', `${ROBOTS}Disalow: /a`), await open('robots.staging.txt', ROBOTS)];
  await file.append('b');
  assert.deepEqual([file.codes(), (await file.labels())[0]], [['misspelled-directive'], '2: blocks 7 URLs']);
  write(
    'robotlens.config.json',
    settings({ urls: ['bad.xml', 'sitemap.xml'], rules: { 'misspelled-directive': 'off' } }),
  );
  await until(() => assert.deepEqual(file.codes().includes('misspelled-directive'), false));
  assert.equal((await file.labels())[0], '2: blocks 7 URLs');
  await sleep(1200);
  assert.equal(messages.length, 2, messages.join('\n'));
  assert.match(messages[0], /robotlens\.config\.json: It is not valid JSON/);
  assert.match(messages[1], /bad\.xml: .* Its URLs are not counted/);
});

test('the crawler comes from the settings or the client, and the views agree with the counts', async (t) => {
  const files = {
    'robotlens.config.json': settings({ crawlers: ['GPTBot'], origin: SITE, urls: ['a.txt'] }),
    'a.txt': `/cart\n/x\n/y\nhttps://other.example/cart`,
  };
  const { open, connection } = await project(t, files);
  const file = await open('robots.txt', `${ROBOTS}\nUser-agent: GPTBot\nDisallow: /cart\n`);
  const { crawler, rules, unchecked, note } = await file.own('report');
  assert.deepEqual(
    [crawler, unchecked, rules.map(({ text, count }) => [text, count])],
    [
      'GPTBot',
      1,
      [
        ['Disallow: /cart', 1],
        ['No rule applies', 2],
      ],
    ],
  );
  assert.match(note, /no verdict for 1 URL/);
  assert.deepEqual(await file.own('urls', { line: 0, skip: 1, limit: 5 }), ['/y']);
  assert.equal(
    (await file.own('test', { url: ' /cart ' })).message,
    '/cart is blocked for GPTBot, by line 6 (Disallow: /cart).',
  );
  await assert.rejects(file.own('test', { url: 'https://other.example/' }), /origin/);
  connection.sendNotification('workspace/didChangeConfiguration', {
    settings: { robotlens: { crawler: 'bingbot' } },
  });
  assert.deepEqual(await file.labels(), ['2: blocks 0 URLs', '3: allows 0 URLs']);
});

test('a tested URL gets the true reason, and a crawler that may not obey is marked', async (t) => {
  for (const [crawler, url, said, caveat = null] of [
    ['GPTBot', '/robots.txt', 'allowed for GPTBot, since robots.txt itself may always be fetched'],
    ['AdsBot-Google', '/a', 'allowed for AdsBot-Google, since no group applies'],
    ['bingbot', '/a', 'allowed for bingbot, since no rule applies'],
    [
      'Google-Safety',
      '/r',
      'blocked for Google-Safety (ignores robots.txt), by line 2 (Disallow: /r)',
      'ignores robots.txt',
    ],
  ]) {
    const { open } = await project(t, { 'robotlens.config.json': settings({ crawlers: [crawler] }) });
    const file = await open('robots.txt', 'User-agent: *\nDisallow: /r\n');
    assert.equal((await file.own('test', { url })).message, `${url} is ${said}.`);
    assert.equal((await file.own('report')).caveat, caveat);
  }
});

const TEMPLATES = {
  'layouts/robots.txt':
    'User-agent: *\n{{ if hugo.IsProduction -}}\nAllow: /\n{{ else }}\nDisallow: /\n{{ end }}\n{{/* Two\nlines */}}\n{{ range .Pages }}Disallow: {{ .RelPermalink }}\n{{ end }}',
  'src/robots.njk':
    '---\npermalink: /robots.txt\n---\n{# Bots #}\n{% for bot in bots %}\nUser-agent: {{ bot }}\n{% endfor %}\nDisallow: /\n',
};
for (const [name, text] of Object.entries(TEMPLATES)) {
  test(`${name} has no error on its tags, no false count and no rewrite`, async (t) => {
    const file = await (await project(t, { 'public/sitemap.xml': SITEMAP })).open(name, text);
    await sleep(900);
    assert.deepEqual(file.codes(), []);
    assert.match((await file.labels()).join(), /^\d: template: URLs are not counted$/);
    assert.deepEqual([await file.ask('formatting', { options: {} }), await file.actions()], [[], []]);
    await assert.rejects(file.own('test', { url: '/' }), /template/);
    await file.append('\nDisalow: /a');
    assert.deepEqual(file.codes(), ['misspelled-directive']);
    assert.doesNotMatch((await file.actions())[0].title, /\(/);
  });
}

test('a template that fills in only addresses keeps its counts, and tags that nothing fills in are errors', async (t) => {
  const { open } = await project(t, { '_config.yml': '', '_site/sitemap.xml': SITEMAP });
  const [front, body] = [
    '---\nlayout: null\nsitemap: false\n---\n',
    `${ROBOTS}Sitemap: {{ site.url }}/sitemap.xml\n`,
  ];
  const file = await open('robots.txt', front + body);
  assert.deepEqual(file.codes(), []);
  assert.deepEqual(await file.labels(), [
    '6: blocks 7 URLs',
    '7: allows 1 URL',
    '1: template lines are not checked',
  ]);
  for (const { edit } of await file.actions())
    assert.match(
      file.applied(edit),
      /^---\nlayout: null\nsitemap: false\n---\n[^]*\nSitemap: \{\{ site.url \}\}/,
    );
  await file.edit(0, front.length, '');
  assert.deepEqual(file.codes(), ['unrendered-template']);
  assert.ok((await open('public/robots.txt', front + body)).codes().includes('unrendered-template'));
  const plain = await (await project(t)).open('robots.txt', `${ROBOTS}Disallow: /*{{url}}\n`);
  assert.equal((await plain.labels()).length, 3);
});

test("a sitemap's template is passed over for the built one, whatever names the project", async (t) => {
  const loop = '<urlset>{{ range .Pages }}<url><loc>{{ .Permalink }}</loc></url>{{ end }}</urlset>';
  const { open, messages } = await project(t, {
    'hugo/hugo.yaml': '',
    'hugo/layouts/sitemap.xml': loop,
    'hugo/public/sitemap.xml': SITEMAP,
    'jekyll/_config.yaml': '',
    'jekyll/sitemap.xml': '---\n---\n<urlset></urlset>',
    'jekyll/_site/sitemap.xml': SITEMAP,
  });
  for (const name of ['hugo/layouts/robots.txt', 'jekyll/robots.txt'])
    assert.equal((await (await open(name, ROBOTS)).labels())[0], '2: blocks 7 URLs');
  assert.deepEqual(messages, []);
});

test('a template is rewritten around its own lines, and never in them', async (t) => {
  const { open } = await project(t, {});
  for (const end of ['\n', '\r\n']) {
    const front = ['---', 'sitemap: false', '---', ''].join(end);
    const body = ['user-agent: *', 'Disallow: /a', '', 'Sitemap: {{ site.url }}/map.xml', ''].join(end);
    const file = await open('robots.njk', front + body);
    const block = (await file.actions()).find(({ title }) => title === 'Block AI training crawlers');
    assert.equal(file.applied(block.edit), front + amend(body, { block: ['@ai-training'] }));
    assert.equal(file.applied(await file.ask('formatting', { options: {} })), front + format(body));
    await file.append('sitemap:{{ site.url }}/news.xml');
    assert.deepEqual(await file.ask('formatting', { options: {} }), []);
  }
});

test('an encoding that the editor hides is reported until the file is saved as UTF-8', async (t) => {
  const text = 'User-agent: *\nDisallow: /café\n';
  for (const bytes of [Buffer.from(text, 'latin1'), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    const { open, write } = await project(t, { 'robots.txt': bytes });
    const file = await open('robots.txt', text);
    assert.deepEqual(file.codes(), ['not-utf8']);
    assert.match(file.diagnostics[0].message, /^Line \d of the saved file/);
    assert.deepEqual(await file.actions({ only: ['quickfix'] }), []);
    write('robots.txt', text);
    await until(() => assert.deepEqual(file.codes(), []));
  }
});

test('URLs on another origin give a message, and a web page gets no offer to block', async (t) => {
  const files = {
    'sitemap.xml': SITEMAP,
    'robotlens.config.json': settings({ origin: 'https://www.example.com' }),
  };
  const capabilities = { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } };
  const { open, messages } = await project(t, files, { capabilities });
  const file = await open('robots.txt', '<!doctype html>\n<html><body>Not found</body></html>\n');
  assert.deepEqual(await file.actions({ only: ['refactor'] }), []);
  assert.match(messages.join(), /^There is no verdict for 11 URLs: .* not on https:\/\/www.example.com/);
});

test('after a trap, the next request is answered', async (t) => {
  const preload = join(
    scratch({
      'trap.cjs': `const all = [];
        WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (Made, args) => all[all.push(new Made(...args)) - 1] });
        process.on('SIGUSR2', () => new Uint8Array(all.at(-1).exports.memory.buffer).fill(0xf7, 1 << 20));
        process.on('exit', () => (process.exitCode = all.length));`,
    }),
    'trap.cjs',
  );
  const { open, child } = await project(t, undefined, {}, ['--require', preload]);
  const file = await open('robots.txt', ROBOTS);
  const trap = () => child.kill('SIGUSR2') && sleep(100);
  await trap();
  assert.deepEqual(await file.labels(), ['2: blocks 7 URLs', '3: allows 1 URL']);
  await trap();
  await file.append('Disalow: /a');
  assert.deepEqual(file.codes(), ['misspelled-directive']);
  child.stdin.end();
  assert.equal((await once(child, 'exit'))[0], 3, 'the engine started three times');
});

test('a file past the limit is said to be unchecked, and is checked again once it fits', async (t) => {
  const file = await (await project(t)).open('robots.txt', ROBOTS);
  await file.append('#'.repeat(17 << 20));
  assert.deepEqual([file.codes(), await file.labels()], [['not-checked'], []]);
  await file.edit(ROBOTS.length, file.text.length, '');
  assert.deepEqual([file.codes(), (await file.labels()).length], [[], 2]);
});

test('it ends when told to, and says how it is started', async (t) => {
  const { connection, child, open, folder } = await project(t);
  await open('robots.txt', ROBOTS);
  await connection.sendRequest('shutdown');
  connection.sendNotification('exit');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  const { status, err } = await robotlens(folder, 'lsp');
  assert.equal(status, 2);
  assert.match(err, /robotlens lsp --stdio/);
});
