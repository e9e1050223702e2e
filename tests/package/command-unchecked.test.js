// The command never passes what it did not check.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROBOTS, folderWith, serve, sitemap, sitemapIndex } from '../support/command.js';

const LOGIN = '<!doctype html>\n<html><body><form>Log in</form></body></html>';
const onLinux = { skip: process.platform !== 'linux' };

test('a skipped row exits 2 if it could be a URL, and any does with --strict', async () => {
  const { ends } = folderWith({
    'dist/robots.txt': ROBOTS,
    'dist/index.html': '<p>',
    'dist/sitemap.xml': sitemap(['https://example.com/', 'cart/1']),
  });
  for (const row of ['cart/1', 'cart', 'htps:/example.com', '\\cart\\1'])
    await ends('check robots.txt --urls -', 2, /1 allowed.*:2: skipped/s, `/a\n${row}\n`);
  await ends('check robots.txt --urls -', 2, /:12: skipped "cart\/1"/, `/a\n${'Total\n'.repeat(10)}cart/1\n`);
  await ends('check robots.txt --urls -', 1, /1 blocked/, '/cart/1\ncart/2\n');
  await ends('audit dist', 1, /cart\/1/);
  for (const command of ['check', 'lint', 'diff robots.txt']) {
    const args = `${command} robots.txt --urls -`;
    await ends(args, 2, /skipped "cart\/1"/, '/a\ncart/1\n');
    await ends(args, 0, /skipped "Total"/, '/a\nExported 01/02/2024\nTotal\n');
    await ends(`${args} --origin https://a.example`, 2, /b\.example/, '/a\nhttps://b.example/\n');
  }
  await ends('diff robots.txt robots.txt --urls - --strict', 2, /--strict/, '/a\nTotal\n');
  await ends('check robots.txt /a --urls -', 2, /Not read/, sitemapIndex(['https://site.invalid/a.xml']));
});

test('an empty sitemap passes among others, and not alone', async () => {
  const { ends } = folderWith({ 'empty.xml': sitemap([]), 'full.xml': sitemap(['https://example.com/']) });
  await ends('check robots.txt --urls empty.xml --urls full.xml', 0, /1 allowed.*empty.xml is an empty/s);
  await ends('check robots.txt --urls empty.xml', 2, /No URL/);
});

test('a refusal or a login page is not a missing file', async (t) => {
  const { ends } = folderWith();
  const { origin, routes } = await serve(t, { '/login?next=1': '' });
  const commands = [`check ${origin}`, `diff ${origin} ${origin}`, `lint ${origin}`, `format ${origin}`];
  for (const [route, cause] of [
    [[401], /answered 401.*--header/],
    [[403], /answered 403/],
    [LOGIN, /web page/],
  ]) {
    routes['/robots.txt'] = route;
    for (const args of commands) assert.equal((await ends(args, 2, cause)).out, '');
  }
  for (const [route, cause] of [
    [[451], /answered 451/],
    [[302, { location: '/login?next=1' }], /came from \S+\/login\./],
    ['{"error":"Unauthorized"}', /not a robots.txt/],
    ['Please sign in', /not a robots.txt/],
    ['<html><pre>\nUser-agent: *\nAllow: /\n</pre>', /web page/],
  ]) {
    routes['/robots.txt'] = route;
    await ends(commands[0], 2, cause);
  }
  routes['/robots.txt'] = '';
  await ends(`${commands[0]} --strict`, 0, /1 allowed/);
  routes['/robots.txt'] = [410];
  for (const args of commands.slice(0, 2)) {
    await ends(args, 0, /everything is allowed/);
    await ends(`${args} --strict`, 2, /answered 410/);
  }
  await ends('check - /cart/1', 1, /blocked/, `# <b>Ours</b>\n${ROBOTS}<!-- cached -->\n`);
});

test('a gzip body that is cut short is no list and no file', async (t) => {
  const cut = (text) => (_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(text).subarray(0, -12));
  const { origin } = await serve(t, { '/robots.txt': cut(ROBOTS), '/list': cut('/a\n/b\n/c\n/cart/1\n') });
  const { ends } = folderWith();
  await ends(`check ${origin}`, 2, /cut short/);
  await ends(`check robots.txt --urls ${origin}/list`, 2, /cut short/);
});

test('a slip in a crawler name exits 2 unless the file uses it, and any unknown name does with --strict', async () => {
  const { ends } = folderWith({
    'slip.txt': 'User-agent: Goglebot\nDisallow: /b\n',
    'expect.json': '{"version":1,"expect":[{"agents":["Goglebot"],"allowed":["/"]}]}',
    'dist/robots.txt': ROBOTS,
    'dist/index.html': '<p>',
  });
  for (const args of ['check robots.txt /a', 'diff robots.txt robots.txt', 'audit dist']) {
    assert.equal((await ends(`${args} --agent Goglebot`, 2, /Did you mean Googlebot/)).out, '');
    await ends(`${args} --agent AcmeBot`, 0, /"AcmeBot" is no known crawler/);
    await ends(`${args} --agent AcmeBot --strict`, 2, /"AcmeBot" is no known crawler/);
  }
  await ends('check robots.txt --expect expect.json', 2, /Did you mean Googlebot/);
  await ends(
    ['check', 'robots.txt', '/a', '--agent', 'Mozilla/5.0 (compatible; bingbto/2.0)'],
    2,
    /mean bingbot/,
  );
  for (const [typed, meant] of Object.entries({
    OpenAI: 'GPTBot',
    bing: 'bingbot',
    'google image': 'Googlebot-Image',
  }))
    await ends(['check', 'robots.txt', '/a', '--agent', typed], 2, new RegExp(`mean ${meant}\\?`));
  await ends('check robots.txt /a --agent Yandex --agent Pinterest --strict', 0, /2 allowed/);
  await ends('check slip.txt /a --agent Goglebot --strict', 0, /1 allowed/);
  await ends('diff robots.txt slip.txt --agent Goglebot', 1, /now blocked/);
  await ends('check robots.txt /a --agent * --agent BINGBOT --agent Googlebot/2.1 --strict', 0, /3 allowed/);
});

test('a plain check of a known crawler does not load the tools', () => {
  const { shell } = folderWith({
    'spy.cjs':
      "process.on('exit', () => console.log(Object.keys(require.cache).some((name) => name.endsWith('tools.cjs'))));",
  });
  const loadsTools = (agent) =>
    shell(`NODE_DEBUG=esm NODE_OPTIONS='-r ./spy.cjs' robotlens check robots.txt /a --agent ${agent} 2>&1`)
      .stdout;
  assert.doesNotMatch(loadsTools('bingbot'), /pkg\/tools\.|^true$/m);
  assert.match(loadsTools('AcmeBot'), /pkg\/tools\.|^true$/m);
});

test('a repeated key in JSON', async () => {
  const { ends } = folderWith();
  const expecting = (entry) =>
    `{"version":1,"expect":[{"agents":["*"],"allowed":["/"]},\n{"agents":["*"],${entry}}]}`;
  const args = 'check robots.txt --expect -';
  await ends(args, 2, /Line 2 repeats the key/, expecting('"blocked":["/a"],"bl\\u006fcked" :["/cart/"]'));
  await ends(args, 0, /0 failed/, expecting('"comment":"\\"agents\\": {","allowed":["/}","/}"]'));
  await ends(
    'generate -',
    2,
    /repeats the key "block"/,
    '{"block":{"folders":["/a"]},"block":{"folders":["/b"]}}',
  );
});

test("a list's path is not a URL", async () => {
  const { ends, folder } = folderWith({ 'urls.txt': '/cart/1\n', urls: '/cart/1\n', other: 'root:x:0:0\n' });
  for (const path of ['urls.txt', join(folder, 'urls.txt'), join(folder, 'urls'), '-', '/dev/stdin'])
    assert.equal((await ends(['check', 'robots.txt', path], 2, /--urls/)).out, '');
  await ends(['check', 'robots.txt', '/', folder, join(folder, 'other'), '/sitemap.xml'], 0, /4 allowed/);
});

test('output that could not be written in full', onLinux, () => {
  const { shell } = folderWith({ 'long.txt': `User-agent: *\n${'Disallow: /a\n'.repeat(200)}` });
  for (const script of [
    ...['check robots.txt /a', 'lint robots.txt', 'diff robots.txt robots.txt', 'generate'].map(
      (args) => `robotlens ${args} > /dev/full`,
    ),
    'ulimit -f 1; robotlens format long.txt > out',
    `ulimit -f 1; robotlens generate --block /${'a'.repeat(900)} --block /${'b'.repeat(900)} > out`,
  ]) {
    const { status, stderr } = shell(script);
    assert.equal(status, 2, script);
    assert.match(stderr, /could not be written in full/);
  }
  assert.equal(shell('robotlens check robots.txt /a --format csv 2> /dev/full').status, 2);
});

test("one input that fails does not hide the others' results", async () => {
  const { ends, read } = folderWith({
    'bad.txt': 'user-agent:*\nDisalow: /a\n',
    'list.txt': '/cart/1\n',
    'index.xml': sitemapIndex(['cut.xml', 'list.txt'].map((name) => `https://site.invalid/${name}`)),
    'cut.xml': '<urlset><url>',
  });
  await ends('lint gone bad.txt', 2, /misspelled-directive.*in 1 of 2 files.*gone: No such/s);
  const { findings, errors } = JSON.parse((await ends('lint gone bad.txt --format json', 2, /./)).out);
  assert.deepEqual([findings[0].file, errors], ['bad.txt', ['gone: No such file or folder.']]);
  await ends('lint gone robots.txt --format github', 2, /^::error::gone: No such/);
  await ends('format gone bad.txt --check', 2, /bad.txt: error/);
  await ends('format gone bad.txt --write', 2, /Formatted bad.txt/);
  assert.match(String(read('bad.txt')), /^User-agent: \*/);
  for (const more of [
    '--urls gone --urls list.txt',
    '--urls index.xml',
    '/cart/1 --expect gone',
    '/cart/1 --agent Goglebot --agent bingbot',
  ])
    await ends(`check robots.txt ${more}`, 2, /0 allowed, 1 blocked, 1 input not used/);
  await ends('diff gone lost', 2, /gone: No such.*lost: No such/s);
});
