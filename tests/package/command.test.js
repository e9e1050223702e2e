import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { root } from '../../pkg-template/scripts/setup.js';
import { ROBOTS, fixture, folderWith, serve, sitemap, sitemapIndex } from '../support/command.js';

const [OPEN, CLOSED] = ['https://example.com/blog', 'https://example.com/cart/1'];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const latin1 = (text) => Buffer.from(text, 'latin1');

test('help, version and wrong usage', async () => {
  const { ends } = folderWith();
  const { version } = JSON.parse(readFileSync(join(root, 'package.json')));
  assert.equal((await ends('--version', 0, /./)).out, `${version}\n`);
  for (const name of ['check', 'lint', 'diff', 'format', 'generate', 'audit'])
    await ends(`${name} --help`, 0, new RegExp(`^Usage: robotlens ${name}.*Examples:`, 's'));
  await ends([], 2, /^Usage/);
  await ends('chek', 2, /"chek" is no command/);
  await ends('check robots.txt', 2, /Name a URL/);
  await ends('check robots.txt /a --agnet x', 2, /Unknown option '--agnet'/);
  await ends('check robots.txt /a --agent Googlebot,GPTBot', 2, /not one crawler/);
  await ends('check robots.txt /a --format csv --format json', 2, /only once/);
  await ends('check - --urls -', 2, /read only once/);
  await ends('lint robots.txt --format csv', 2, /"csv" is unknown/);
  for (const args of [
    'check gone /a',
    'lint gone',
    'diff robots.txt gone',
    'format gone',
    'generate gone',
    'audit gone',
  ])
    await ends(args, 2, /gone: No such file/);
});

test('check prints each verdict with its line, in each format', async () => {
  const { ends } = folderWith();
  await ends(
    'check - /cart/help',
    0,
    /^allowed +Googlebot +\/cart\/help +\(line 3: Allow: \/cart\/help\)\n.*\nAssumed Googlebot/,
    ROBOTS,
  );
  await ends(
    'check robots.txt /a --agent bingbot --agent GPTBot --quiet',
    1,
    /^blocked +GPTBot +\/a +\(line 7: Disallow: \/\)\n1 allowed, 1 blocked.\n$/,
  );
  const { results, summary } = JSON.parse(
    (await ends('check robots.txt /a /cart/1 --format json', 1, /./)).out,
  );
  assert.deepEqual(
    results.map(({ url, status, line }) => [url, status, line]),
    [
      ['/a', 'allowed', null],
      ['/cart/1', 'blocked', 2],
    ],
  );
  assert.equal(summary.failed, 1);
  await ends(
    'check robots.txt /cart/1 --format csv',
    1,
    /^url,agent,status,line,rule,expected,ok\r\n\/cart\/1,Googlebot,blocked,2,Disallow: \/cart\/,,false\r\n/,
  );
  await ends(
    'check robots.txt /a /cart/%0A --format github',
    1,
    /^::error file=robots.txt,line=2::\/cart\/%250A is blocked/,
  );
});

test('what check could not check never passes silently', async () => {
  const { ends } = folderWith({ 'list.txt': `${OPEN}\nTotal\nhttps://other.example/\n` });
  await ends('check robots.txt /a cart', 2, /invalid .* cart.*1 not checked/s);
  await ends(`check robots.txt ${OPEN} --origin https://other.example`, 2, /other-origin/);
  await ends(
    'check robots.txt --urls list.txt',
    0,
    /1 row skipped.*list.txt:2: skipped.*on https:\/\/other.example/s,
  );
  await ends('check robots.txt --urls list.txt --strict', 2, /1 row skipped/);
});

test('a version 1 expectation file', async () => {
  const entry = (fields) => JSON.stringify({ version: 1, expect: [{ agents: ['Googlebot'], ...fields }] });
  const { ends } = folderWith({
    'v1.json': fixture('expect-v1.json'),
    'wide.json': utf16(fixture('expect-v1.json')),
  });
  for (const name of ['v1.json', 'wide.json'])
    await ends(`check robots.txt --expect ${name}`, 0, /4 allowed, 5 blocked, 0 failed/);
  await ends(
    'check - --expect v1.json --quiet',
    1,
    /^FAIL +allowed +Googlebot +\/cart\/1 .*expected blocked/,
    '',
  );
  for (const [text, cause] of [
    ['{"version":2}', /version 2/],
    ['{"expect":[]}', /no version/],
    ['{"version":1,"expect":[]}', /at least one/],
    ['{"version":1,', /not valid JSON/],
    [entry({ blocke: ['/a'] }), /unknown field "blocke"/],
    [entry({}), /a URL in/],
    [entry({ blocked: ['cart'] }), /not checked/],
    [latin1(entry({ blocked: ['/café/'] })), /not valid UTF-8/],
  ])
    await ends('check robots.txt --expect -', 2, cause, text);
});

test('lists give the same result however they were saved, or name what is wrong', async () => {
  const { ends, run } = folderWith();
  const clean = await run('check robots.txt --urls - --format csv', `${OPEN}\n${CLOSED}\n`);
  assert.equal(clean.status, 1);
  for (const list of [
    utf16(`Report\r\n\r\nURL;Clicks\r\n"${OPEN}";1\r\n;\r\n${CLOSED};2\r\n`),
    gzipSync(sitemap([OPEN, CLOSED])),
  ])
    assert.equal((await run('check robots.txt --urls - --format csv', list)).out, clean.out);
  const args = 'check robots.txt --urls -';
  await ends(args, 2, /<stdin>: .*(empty|no URL)/i, '\n');
  await ends(args, 2, /<stdin>: .*(truncated|cut|ends)/i, sitemap([OPEN, OPEN]).slice(0, -20));
  await ends(args, 2, /ambiguous.*--column/, `From,To\n${OPEN},${CLOSED}\n`);
  await ends(`${args} --column To`, 1, /0 allowed, 1 blocked/, `From,To\n${OPEN},${CLOSED}\n`);
});

test('a local sitemap index', async () => {
  const index = (...names) => sitemapIndex(names.map((name) => `https://site.invalid/${name}`));
  const { ends } = folderWith({
    'maps/index.xml': index('maps/a.xml.gz', 'fr/index.xml'),
    'maps/a.xml.gz': gzipSync(sitemap([CLOSED])),
    'away.xml': index('gone.xml'),
    'one.xml': index('two.xml'),
    'two.xml': index('one.xml'),
  });
  await ends(
    'check robots.txt --urls maps/index.xml',
    1,
    /1 blocked, 1 sitemap not read.*Not read: \S+fr\/index.xml/s,
  );
  await ends('check robots.txt --urls away.xml', 2, /Not read.*No URL/s);
  await ends('check robots.txt --urls ./one.xml', 2, /loops/);
});

test('addresses: only those named, their redirects, and sitemaps on that host', async (t) => {
  const { ends } = folderWith();
  const other = await serve(t);
  const { origin, routes, requests } = await serve(t, {
    '/robots.txt': [301, { location: '/moved' }],
    '/moved': ROBOTS,
  });
  routes['/index.xml'] = sitemapIndex([`${origin}/a.xml`, `${other.origin}/b.xml`]);
  routes['/a.xml'] = sitemap([`${origin}/cart/1`]);
  await ends(`check ${origin}/cart/2`, 1, /blocked .*\/cart\/2/);
  assert.deepEqual(requests, ['/robots.txt', '/moved']);
  await ends(`check ${origin} --urls ${origin}/index.xml`, 1, /1 blocked, 1 sitemap not read/);
  assert.deepEqual(other.requests, []);
  await ends(`diff ${origin} robots.txt`, 0, /same verdict/);
  await ends(`lint ${origin} --fix`, 2, /cannot rewrite http/);
  await ends(`check ${origin} --urls ${origin}/gone.xml`, 2, /gone.xml: The server answered 404/);
  for (let i = 0; i < 9; i++) routes[`/${i}.xml`] = sitemapIndex([`${origin}/${i + 1}.xml`]);
  await ends(`check ${origin} --urls ${origin}/0.xml`, 2, /nest more than/);

  await ends(`check ${other.origin} /a`, 0, /404.*everything is allowed/);
  await ends(`lint ${other.origin}`, 2, /404/);
  for (const status of [429, 503]) {
    other.routes['/robots.txt'] = [status];
    await ends(`check ${other.origin} /a`, 2, new RegExp(`unreachable.*${status}`));
  }
  other.server.prependListener('request', ({ socket }) => socket.destroy());
  await ends(`check ${other.origin} /a`, 2, /unreachable/);
});

test('lint shows excerpts, and annotates', async () => {
  const { ends } = folderWith({
    'a,b.txt': 'User-agent: *\r\n  Disalow: /100%\r\n',
    'css.txt': 'User-agent: *\nDisallow: /*.css$\n',
  });
  await ends('lint robots.txt', 0, /in 1 file/);
  await ends(
    'lint robots.txt a,b.txt',
    1,
    /a,b.txt:2:3: error: .*\[misspelled-directive\]\n 2 \| {3}Disalow: \/100%\n {3}\| {3}\^{7}\n/,
  );
  await ends(
    'lint a,b.txt --format github',
    1,
    /^::error file=a%2Cb.txt,line=2,col=3,title=misspelled-directive::/m,
  );
  await ends('lint a,b.txt --rule misspelled-directive=warning', 0, /warning/);
  await ends('lint css.txt --strict', 1, /blocks-assets/);
  const [finding] = JSON.parse((await ends('lint css.txt --format json', 0, /./)).out).findings;
  assert.deepEqual([finding.file, finding.line, finding.code], ['css.txt', 2, 'blocks-assets']);
});

test('--fix and --write replace the file behind a link, and keep its mode and bytes', async () => {
  const { folder, ends, read } = folderWith({
    'real/a.txt': latin1('# caf\xe9\nUser-agent: *\nDisallow: /a\nDisallow: /a\nDisalow: /b\n'),
    'wide.txt': utf16('user-agent:*\r\ndisallow:/a'),
  });
  const real = join(folder, 'real', 'a.txt');
  chmodSync(real, 0o640);
  symlinkSync(real, join(folder, 'link.txt'));
  const { ino } = statSync(real);
  await ends('lint link.txt --fix', 1, /Fixed link.txt/);
  assert.deepEqual(read('link.txt'), latin1('# caf\xe9\nUser-agent: *\nDisallow: /a\nDisalow: /b\n'));
  assert.notEqual(statSync(real).ino, ino);
  assert.equal(statSync(real).mode & 0o777, 0o640);
  assert.ok(lstatSync(join(folder, 'link.txt')).isSymbolicLink());
  assert.deepEqual(readdirSync(dirname(real)), ['a.txt']);
  await ends('lint link.txt --fix --unsafe', 0, /Fixed link.txt. [A-Z][a-z]+ 1 /);

  await ends('format wide.txt robots.txt --check', 1, /^wide.txt: error.*\n1 error in 2 files/);
  await ends('format wide.txt --write', 0, /Formatted wide.txt/);
  assert.deepEqual(read('wide.txt'), utf16('User-agent: *\r\nDisallow: /a\r\n'));
  await ends('format wide.txt --check', 0, /No problems/);
  assert.deepEqual(
    (await ends('format -', 0, /./, latin1('user-agent:*\nallow:/\xe9'))).bytes,
    latin1('User-agent: *\nAllow: /\xe9\n'),
  );
  await ends('format - --write', 2, /cannot rewrite standard input/);
});

test('diff', async () => {
  const { ends } = folderWith({
    'new.txt': ROBOTS.replace('/cart/\n', '/car\n'),
    'list.txt': '/cars\n/blog\n',
  });
  await ends('diff robots.txt -', 0, /same verdict/, `# Reworded\n${ROBOTS}`);
  await ends(
    'diff robots.txt new.txt --urls list.txt',
    1,
    /now blocked +\* +\/car .*now blocked +\* +\/cars .*1 of 2 listed URLs/s,
  );
  await ends('diff robots.txt new.txt --agent GPTBot', 0, /for GPTBot/);
  await ends(
    'diff robots.txt new.txt --format github',
    1,
    /^::error file=new.txt,line=2::\/car is now blocked/,
  );
  assert.equal(
    JSON.parse((await ends('diff robots.txt new.txt --format json', 1, /./)).out).equivalent,
    false,
  );
});

test('diff groups crawlers, and counts a repeated URL in both figures', async () => {
  const { ends } = folderWith({
    old: 'User-agent: msnbot\nAllow: /',
    new: 'User-agent: msnbot\nDisallow: /a',
    list: '/a\n/a\n/b\n',
  });
  await ends(
    'diff old new --urls list',
    1,
    /now blocked +msnbot, bingbot +\/a .*1 kind of change. 2 of 3 listed/s,
  );
  const { flipped, flipGroups } = JSON.parse(
    (await ends('diff old new --urls list --format json', 1, /./)).out,
  );
  assert.deepEqual(flipGroups, [
    { agents: ['msnbot', 'bingbot'], urls: ['/a', '/a'], allowedAfter: false, line: 2 },
  ]);
  assert.equal(flipped.length, 4);
  assert.deepEqual(flipped[3], { agent: 'bingbot', url: '/a', allowedAfter: false, line: 2 });
});

test('diff lists other directives, and fails for them only with --directives', async () => {
  const { ends } = folderWith({
    old: 'User-agent: *\nCrawl-delay: 5\nSitemap: https://example.com/s.xml',
    new: 'User-agent: *\nCrawl-delay: 500',
  });
  await ends(
    'diff old new',
    0,
    /sitemap: removed https.*crawl-delay for \*: was 5, now 500.*same verdict.*2 changes/s,
  );
  await ends('diff old new --format github', 0, /^::warning file=new::sitemap: removed/);
  await ends('diff old new --directives --format github', 1, /^::error file=new::sitemap: removed/);
  await ends('diff old old --directives', 0, /same verdict/);
});

test('a diff that cannot be proved exits 2', async () => {
  const [a, b] = ['*a', '*b'].map((piece) => piece.repeat(30));
  const shared = `User-agent: *\nAllow: /${b}\nAllow: /${a}${'*'.repeat(9)}b\nAllow: /${'*'.repeat(90)}b\n`;
  const { ends } = folderWith({ old: `${shared}Disallow: /${a}`, new: `${shared}Disallow: /${a}*` });
  await ends('diff old new --agent *', 2, /Could not tell/);
});

test('each limit is named, under a cap on the heap and on time', () => {
  const { shell } = folderWith();
  const check = 'NODE_OPTIONS=--max-old-space-size=256 timeout 120 robotlens check';
  for (const [script, message] of [
    [`yes | ${check} - /a`, /larger than 16 MiB/],
    [`yes | head -c 16777217 > big.txt; ${check} big.txt /a`, /larger than 16 MiB/],
    [`${check} robots.txt /${'a'.repeat(1 << 16)}`, /at most 64 KiB/],
    [`echo /${'a'.repeat(1 << 16)} | ${check} robots.txt --urls -`, /longer than 64 KiB/],
    [`yes / | head -n 5000001 | ${check} robots.txt --urls -`, /more than 5,000,000 URLs/],
    [`yes /a | ${check} robots.txt --urls -`, /larger than 512 MiB/],
  ]) {
    const { status, stdout, stderr } = shell(script);
    assert.equal(status, 2, stderr);
    assert.match(stdout + stderr, message);
  }
});

test('a file that crawlers cannot read as rules is refused, as is a table with no header', async () => {
  const { ends, run } = folderWith();
  for (const [saved, cause] of [
    ['{\\rtf1\\ansi\n\\f0 User-agent: *\\\nDisallow: /cart/\\\n}', /rich text/],
    [Buffer.from(ROBOTS, 'utf16le'), /UTF-16/],
    ['<!doctype html><html><body>Log in', /web page/],
  ])
    await ends('check - /cart/1', 2, cause, saved);
  await ends('check - /cart/1', 0, /no group.*Line 1/, 'Disallow: /cart/\n');
  assert.equal((await run('check - /a', '# Nothing to hide\n')).err, '');
  await ends('check robots.txt --urls -', 2, /no header.*--column/, `${CLOSED},200,OK`);
  await ends('check robots.txt --urls - --column 1', 1, /cart\/1 {2}\(line/, `${CLOSED},200,OK`);
});

test('a gzip that expands past the limit is refused', async () => {
  const member = gzipSync(Buffer.alloc(8 << 20, '/a\n'));
  await folderWith().ends('check robots.txt --urls -', 2, /expands/, Buffer.concat(Array(70).fill(member)));
});

test('generate, from options and from a version 1 policy', async () => {
  const { ends } = folderWith({ 'policy.json': fixture('policy-v1.json') });
  const { out } = await ends('generate policy.json', 0, /Sitemap: https/);
  const options = '--block-folder /admin --block-folder /café --block-type pdf --block-agent GPTBot';
  assert.equal(
    (await ends(`generate ${options} --sitemap https://example.com/sitemap.xml`, 0, /./)).out,
    out,
  );
  await ends('check - /admin/a /a.pdf /administrator', 1, /1 allowed, 2 blocked/, out);
  await ends('generate -', 2, /unknown field "blok"/, '{"blok":{}}');
  await ends('generate --block-preset ai', 2, /--block-preset "ai" is unknown.*ai-training/);
  await ends('generate --block-type a/b', 2, /--block-type "a\/b" is not an extension. Write/);
  await ends('generate --crawl-delay soon', 2, /seconds/);
});

test("a file's text stays text", async () => {
  const { run } = folderWith({
    'odd.txt': 'User-agent: *\nDisallow: /a\x1b[2J\u202e\x9b\nDisallow: *\nB\x07d: \x1b]0;x\n',
  });
  const commands = ['lint odd.txt', 'diff robots.txt odd.txt', 'check odd.txt /a\x1b[2J\u202e\x9b'];
  for (const args of commands.flatMap((args) =>
    ['text', 'json', 'github'].map((format) => `${args} --format ${format}`),
  )) {
    const { out, err, status } = await run(args);
    assert.equal(status, 1, args);
    assert.doesNotMatch((out + err).replaceAll('\n', ''), /[\p{Cc}\u202e]/u, args);
  }
  const { out } = await run(['check', 'robots.txt', '=1+1', '@a,"b"', '/a;=1', '--format', 'csv']);
  assert.deepEqual(
    out
      .split('\r\n')
      .slice(1, 4)
      .map((row) => row.split(',Googlebot')[0]),
    ["'=1+1", `"'@a,""b"""`, `"/a;'=1"`],
  );
});

test('a closed pipe ends quietly, with the true status', () => {
  const { shell } = folderWith({ 'list.txt': `${`${OPEN}\n`.repeat(50_000)}${CLOSED}\n` });
  const { stdout, stderr } = shell(
    'robotlens check robots.txt --urls list.txt | head -1; echo ${PIPESTATUS[0]}',
  );
  assert.match(stdout, /^allowed.*\n1\n$/);
  assert.equal(stderr, '');
});

test('colour is for terminals, unless NO_COLOR is set', { skip: process.platform !== 'linux' }, () => {
  const { shell } = folderWith();
  const onTerminal = (noColor) =>
    shell(`TERM=xterm NO_COLOR=${noColor} script -qc 'robotlens check robots.txt /a' /dev/null`).stdout;
  assert.ok(onTerminal('').startsWith('\x1b[32mallowed'));
  assert.match(onTerminal('1'), /^allowed {2}Googlebot/);
});
