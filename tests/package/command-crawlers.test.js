// `robotlens crawlers`, on files and on sites.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { crawlers, overview } from 'robotlens/tools';
import { BIN, folderWith, serve } from '../support/command.js';

const RULES = 'User-agent: *\nDisallow: /cart/\n\nUser-agent: GPTBot\nUser-agent: OwnBot\nDisallow: /\n';
const PAGE = '<!doctype html><html><body>Sign in</body></html>';
const { run, ends } = folderWith({ 'a.txt': RULES, 'empty.txt': '', 'page.txt': PAGE, '=1+1.txt': RULES });

const sitesOf = ({ out }) => JSON.parse(out).sites;
const siteWith = (t, route) => serve(t, { '/robots.txt': route });

test('one file gets the sentences, then who is blocked and who is not', async () => {
  const { out } = await ends('crawlers -', 0, /^Blocks 1 of \d+ AI training crawlers/, RULES);
  assert.match(out, /^blocked +GPTBot +ai-training +\(line 6: Disallow: \/\)$/m);
  assert.match(out, /^partial +Googlebot +search +\(line 2: Disallow: \/cart\/\)$/m);
  const shown = out.match(/^(blocked|partial|open) /gm).length;
  assert.equal(shown + Number(/Like \*, (\d+) other/.exec(out)[1]), overview(RULES).crawlers.length);
});

test('JSON holds the overview, and --agent narrows it', async () => {
  assert.deepEqual(sitesOf(await run('crawlers a.txt --format json')), [
    { file: 'a.txt', outcome: 'file', reason: null, ...overview(RULES) },
  ]);
  const agents = '--agent gptbot --agent ownbot --agent Stranger --agent @social';
  const [site] = sitesOf(await run(`crawlers a.txt --format json ${agents}`));
  const social = crawlers.filter(({ purpose }) => purpose === 'social').map(({ name }) => `${name} partial`);
  assert.deepEqual(
    site.crawlers.map(({ name, access }) => `${name} ${access}`),
    ['GPTBot blocked', 'ownbot blocked', 'Stranger partial', ...social],
  );
  assert.deepEqual(
    site.purposes.map(({ purpose }) => purpose),
    ['social'],
  );
  await ends('crawlers a.txt --agent Goglebot', 2, /Did you mean Googlebot/);
  await ends('crawlers a.txt --agent @nothing', 2, /@nothing/);
  await ends('crawlers a.txt --agent bingbot --urls -', 0, /loses 1 of 2 URLs/, '/cart/1\n/blog\n');
});

test('with no file it lists the known crawlers', async () => {
  assert.deepEqual(JSON.parse((await run('crawlers --format json')).out).crawlers, crawlers);
  await ends(
    'crawlers --agent bytespider',
    0,
    /^Bytespider +ai-training +ByteDance \(ignores robots.txt\)\n$/,
  );
  assert.equal((await run('crawlers --format csv')).out.split('\r\n').length, crawlers.length + 2);
});

test('a file that cannot be read costs only its row, and cells stay text', async () => {
  const files = 'missing.txt =1+1.txt page.txt empty.txt';
  const { out } = await ends(
    `crawlers ${files} --agent GPTBot --agent bingbot --format csv`,
    2,
    /read 2 of 4/,
  );
  const rows = out.split('\r\n');
  assert.deepEqual(rows.slice(0, 3), [
    'file,outcome,reason,GPTBot,bingbot',
    'missing.txt,unreadable,No such file or folder.,,',
    "'=1+1.txt,file,,blocked,partial",
  ]);
  assert.match(rows[3], /^page.txt,not-robots,.+,,$/);
  assert.equal(rows[4], 'empty.txt,file,,open,open');
  await ends(
    'crawlers a.txt empty.txt',
    0,
    /^file +a.txt +@ai-training 1\/\d+ blocked.*\nfile +empty.txt +@ai-training 0\//,
  );
  const [head, row] = (await run('crawlers a.txt --format csv')).out
    .split('\r\n')
    .map((line) => line.split(','));
  assert.deepEqual(
    [row.length, row[head.indexOf('GPTBot')], row[head.indexOf('*')]],
    [head.length, 'blocked', 'partial'],
  );
});

test('each answer of a site gets a true outcome, in the order of the list', async (t) => {
  const cases = [
    [() => {}, 'unreachable'],
    [RULES, 'file', 'blocked'],
    [[404], 'unavailable', 'open'],
    [[403], 'refused'],
    [[429], 'unreachable'],
    [[503], 'unreachable'],
    [[302, { location: '/robots.txt' }], 'refused'],
    [PAGE, 'not-robots'],
    [(request) => request.destroy(), 'unreachable'],
  ];
  const sites = await Promise.all(cases.map(([route]) => siteWith(t, route)));
  const list = [...sites.map(({ origin }) => origin), `${sites[1].origin}/page`, 'http://['].join('\n');
  const result = await ends('crawlers --list - --agent GPTBot --format json', 2, /read 8 of 10 sites/, list);
  assert.deepEqual(
    sitesOf(result).map((site) => [site.file, site.outcome, site.crawlers[0]?.access]),
    [
      ...cases.map(([, outcome, access], i) => [`${sites[i].origin}/robots.txt`, outcome, access]),
      ['http://[', 'unreadable', undefined],
    ],
  );
  assert.deepEqual(sites[1].requests, ['/robots.txt']);
  assert.match(sites[1].headers[0]['user-agent'], /^robotlens\/\d/);
  await ends(`crawlers ${sites[2].origin}`, 0, /answered 404/);
  await ends(`crawlers ${sites[2].origin} --strict`, 2, /answered 404/);
  assert.equal((await ends(`crawlers ${sites[5].origin}`, 2, /answered 503/)).out, '');
});

test('it fetches --jobs sites at once, and asks a host one thing at a time', async (t) => {
  const [held, most] = [[], { sites: 0, shared: 0 }];
  let open = 0;
  const shared = await siteWith(t, async (_, response) => {
    most.shared = Math.max(most.shared, ++open);
    response.write(RULES);
    for (let turn = 0; turn < 2000; turn++) await setImmediate();
    open--;
    response.end();
  });
  // No site answers until three are waiting.
  const redirect = async (_, response) => {
    most.sites = Math.max(most.sites, held.push(response));
    if (held.length !== 3) return;
    for (let turn = 0; turn < 2000; turn++) await setImmediate();
    for (const each of held.splice(0)) each.writeHead(301, { location: `${shared.origin}/robots.txt` }).end();
  };
  const sites = await Promise.all(Array.from({ length: 9 }, () => siteWith(t, redirect)));
  await ends(['crawlers', '--jobs', '3', ...sites.map(({ origin }) => origin)], 0, /^(file .*\n){9}$/);
  assert.deepEqual(most, { sites: 3, shared: 1 });
});

test('nothing is kept for a site once its row is printed', async (t) => {
  const sites = await Promise.all(Array.from({ length: 600 }, () => siteWith(t, RULES)));
  const { folder } = folderWith({
    few: sites
      .slice(0, 200)
      .map(({ origin }) => origin)
      .join('\n'),
    many: sites.map(({ origin }) => origin).join('\n'),
    'heap.cjs': "process.on('exit', () => (gc(), console.error(process.memoryUsage().heapUsed)));",
  });
  const heapAfter = async (list) => {
    const args = ['--expose-gc', '-r', './heap.cjs', BIN, 'crawlers', '--list', list];
    return Number((await promisify(execFile)(process.execPath, args, { cwd: folder })).stderr);
  };
  const perSite = ((await heapAfter('many')) - (await heapAfter('few'))) / 400;
  assert.ok(perSite < 10_000, `${perSite} bytes a site`);
});

test('a password or header goes only to its own site', async (t) => {
  const other = await siteWith(t, RULES);
  const own = await siteWith(t, [302, { location: `${other.origin}/robots.txt` }]);
  const list = `${own.origin.replace('//', '//me:secret@')}\n${other.origin}\n`;
  await ends(['crawlers', '--list', '-', '--header', 'X-Key: k'], 2, /--header-origin/, list);
  const { out, err } = await ends(
    ['crawlers', '--list', '-', '--header', 'X-Key: k', '--header-origin', own.origin],
    0,
    /file/,
    list,
  );
  const seen = ({ headers }) => headers.map((sent) => [sent.authorization, sent['x-key']].join());
  assert.deepEqual([seen(own), seen(other)], [[`Basic ${btoa('me:secret')},k`], [',', ',']]);
  assert.doesNotMatch(out + err, /secret/);
});

test('a bare host is fetched over https, and a skipped row does not pass', async (t) => {
  const { host } = new URL((await siteWith(t, RULES)).origin);
  const list = `Rank;Domain\r\n1;${host}\r\n2;a.txt\r\n`;
  assert.deepEqual(
    sitesOf(await run('crawlers --list - --format json', list)).map(({ file }) => file),
    [`https://${host}/robots.txt`, 'a.txt'],
  );
  await ends('crawlers --list -', 2, /:2: skipped "b.example c.example"/, 'a.txt\nb.example c.example\n');
  await ends('crawlers -', 2, /use --list/, 'a.txt\nempty.txt\n');
  await ends('crawlers a.txt --jobs 0', 2, /from 1 to 64/);
});
