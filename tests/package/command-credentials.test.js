// `--header` and `user:password@` reach their own origin, and nothing else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROBOTS, folderWith, serve, sitemapIndex } from '../support/command.js';

const BASIC = `Basic ${Buffer.from('me:s3cret@é%').toString('base64')}`;
const SECRET = new RegExp(`s3cret|${BASIC.slice(6, 16)}`);
const withPassword = (origin) => origin.replace('//', '//me:s3cret%40é%@');
const guarded = (body) => (request, response) =>
  request.headers.authorization === BASIC ? response.end(body) : response.writeHead(401).end();

const { ends: endsAnyhow } = folderWith();
async function ends(...args) {
  const { out, err } = await endsAnyhow(...args);
  assert.doesNotMatch(out + err, SECRET);
}

test('each subcommand that fetches sends them', async (t) => {
  const { origin } = await serve(t, {
    '/robots.txt': [302, { location: '/moved' }],
    '/moved': guarded(ROBOTS),
    '/list': guarded('/a\n'),
  });
  for (const site of [[withPassword(origin)], [origin, '--header', `Authorization: ${BASIC}`]]) {
    await ends(['check', ...site, '--format', 'json'], 0, /"allowed":1/);
    await ends(['check', ...site, '--urls', `${origin}/list`], 0, /1 allowed/);
    await ends(['check', 'robots.txt', '--urls', `${site[0]}/list`, ...site.slice(1)], 0, /1 allowed/);
    await ends(['lint', ...site], 0, /in 1 file/);
    await ends(['diff', 'robots.txt', ...site], 0, /same verdict/);
    await ends(['format', ...site], 0, /Disallow/);
  }
  await ends(['check', origin.replace('//', '//me:s3cret@')], 2, /401.*did not accept/);
});

test('no redirect, list or sitemap takes them to another origin', async (t) => {
  const other = await serve(t, { '/robots.txt': ROBOTS, '/a': '/a\n', '/b': '/b\n', '/c': '/c\n' });
  const { origin, headers } = await serve(t, {
    '/robots.txt': [302, { location: `${other.origin}/robots.txt` }],
    '/list': [307, { location: `${other.origin}/a` }],
    '/index': guarded(sitemapIndex([`${other.origin}/b`])),
  });
  const secrets = ['--header', 'X-Token: s3cret', '--header', 'User-Agent: s3cret'];
  const lists = [`${origin}/list`, `${origin}/index`, `${other.origin}/c`].flatMap((list) => [
    '--urls',
    list,
  ]);
  await ends(['check', withPassword(origin), ...secrets, ...lists], 0, /3 allowed/);
  await ends(['diff', origin, other.origin, ...secrets], 2, /--header-origin/);
  await ends(['diff', origin, other.origin, ...secrets, '--header-origin', origin], 0, /same verdict/);
  assert.deepEqual(other.requests, ['/robots.txt', '/a', '/b', '/c', '/robots.txt', '/robots.txt']);
  assert.doesNotMatch(JSON.stringify(other.headers), SECRET);
  assert.deepEqual(
    headers.map((sent) => sent['x-token'] + sent['user-agent']),
    Array(4).fill('s3crets3cret'),
  );
});

test('no error or report prints them', async (t) => {
  const { origin, routes } = await serve(t);
  const site = withPassword(origin);
  routes['/robots.txt'] = [302, { location: `${origin.replace('//', '//me:s3cret@')}/gone` }];
  for (const [args, status, pattern, input] of [
    [['check', site], 2, /robots.txt: /],
    [[site], 2, /no command/],
    [['audit', '.', site], 2, /one folder/],
    [['lint', site, '--fix'], 2, /cannot rewrite/],
    [['check', 'robots.txt', `--urls=${site}/gone`], 2, /404/],
    [['check', 'robots.txt', `${site}/a`, '--origin', site, '--format', 'csv'], 0, /1 allowed/],
    [['check', 'robots.txt', '--urls', '-'], 0, /1 allowed/, `${site}/a\n`],
    [
      ['check', 'robots.txt', '--expect', '-'],
      0,
      /0 failed/,
      JSON.stringify({ version: 1, expect: [{ agents: ['*'], allowed: [site] }] }),
    ],
    [['check', origin.replace('//', '//me:x/s3cret@')], 2, /%2F/],
    [['check', site.slice('http://'.length)], 2, /https:/],
    [['check', origin, '--header', 'Bearer s3cret'], 2, /Name: value/],
    [['check', origin, '--header', 'X: s3cret\nY: 1'], 2, /Name: value/],
    [['check', origin, '--header', 'Authorization:', 's3cret'], 2, /Name: value/],
  ])
    await ends(args, status, pattern, input);
});
