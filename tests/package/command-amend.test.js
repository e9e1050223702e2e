// `robotlens amend` and `robotlens server-rules`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { amend, crawlers, overview, serverRules } from 'robotlens/tools';
import { folderWith } from '../support/command.js';

const RULES = '# Café\r\nUser-agent: *\r\nDisallow: /cart/\r\n\r\nUser-agent: CCBot\r\nDisallow: /\r\n';
const accessOf = (file, agent) => overview(file).crawlers.find(({ name }) => name === agent).access;

test('it prints the result, says what it did, and leaves the file', async () => {
  const { ends, read } = folderWith({ 'robots.txt': RULES });
  const { out, err } = await ends('amend robots.txt --block GPTBot --unblock CCBot --ai-train no', 0, /./);
  assert.equal(out, amend(RULES, { block: ['GPTBot'], unblock: ['CCBot'], usage: { aiTrain: false } }));
  assert.match(err, /^robots.txt: Blocked GPTBot.*CCBot/);
  assert.doesNotMatch(err, /server-rules/);
  assert.equal(String(read('robots.txt')), RULES);
  const unset = await ends('amend - --ai-train unset --search yes', 0, /search=yes/, out);
  assert.doesNotMatch(unset.out, /ai-train=/);
});

test('--write keeps the bytes, and --check passes only after it', async () => {
  const files = { latin: Buffer.from(RULES, 'latin1'), wide: Buffer.from(`\ufeff${RULES}`, 'utf16le') };
  const { ends, read } = folderWith(files);
  const command = 'amend latin wide --block GPTBot';
  await ends(`${command} --check --format github`, 1, /::error file=latin.*does not block GPTBot/);
  assert.deepEqual(read('latin'), files.latin);
  assert.equal((await ends(`${command} --write`, 0, /wide: Blocked GPTBot/)).out, '');
  await ends(`${command} --check`, 0, /No problems in 2 files/);
  const expected = amend(RULES, { block: ['GPTBot'] });
  assert.deepEqual(read('latin'), Buffer.from(expected, 'latin1'));
  assert.deepEqual(read('wide'), Buffer.from(`\ufeff${expected}`, 'utf16le'));
  assert.equal(accessOf(read('latin'), 'GPTBot'), 'blocked');
});

test('a refusal leaves the file as it was', async () => {
  const page = '<!doctype html><html><body>Sign in</body></html>';
  const { ends, read } = folderWith({ 'robots.txt': RULES, page });
  for (const [args, pattern] of [
    ['robots.txt --block GPTBot --unblock gptbot', /GPTBot/i],
    ['robots.txt --block ai-training', /@ai-training/],
    ['robots.txt --block Goglebot', /Googlebot/],
    ['robots.txt --ai-train maybe', /yes, no, unset/],
    ['robots.txt', /Say what to change/],
    ['page --block GPTBot', /HTML|web page/],
    ['- --block GPTBot', /cannot rewrite standard input/],
  ])
    await ends(`amend ${args} --write`, 2, pattern);
  assert.deepEqual([String(read('robots.txt')), String(read('page'))], [RULES, page]);
});

test('the advice on crawlers that ignore robots.txt can be pasted into a shell', async () => {
  const { run, shell } = folderWith({ 'robots.txt': RULES });
  const deaf = crawlers
    .filter(({ obeys }) => obeys === 'no' || obeys === 'sometimes')
    .map(({ name }) => name);
  assert.ok(deaf.some((name) => name.includes(' ')));
  const { err } = await run(['amend', 'robots.txt', ...deaf.flatMap((name) => ['--block', name])]);
  const { stdout, stderr } = shell(/^ {2}(robotlens server-rules .*)$/m.exec(err)[1]);
  assert.equal(stdout, serverRules(deaf, 'nginx'), stderr);
});

test('server-rules writes for each server, and refuses what would not work', async () => {
  const { run, ends } = folderWith();
  for (const server of ['apache', 'nginx', 'caddy']) {
    const { out } = await run(`server-rules ${server} Bytespider @seo --address 192.0.2.0/24`);
    assert.equal(out, serverRules(['Bytespider', '@seo'], server, { addresses: ['192.0.2.0/24'] }));
  }
  await ends('server-rules apache --address 2001:db8::1', 0, /2001:db8::1/);
  await ends('server-rules nginx Google-Extended', 0, /makes no requests/);
  await ends('server-rules iis GPTBot', 2, /apache, nginx, caddy/);
  await ends('server-rules nginx', 2, /Name a crawler/);
  await ends('server-rules nginx 192.0.2.1', 2, /Put --address before it/);
  await ends('server-rules nginx --address 192.0.2.999', 2, /192.0.2.999/);
});

test('server-rules writes nothing for a slip, and takes a name that is merely unknown', async () => {
  const { ends } = folderWith();
  for (const slip of ['GTPBot', 'chatgpt'])
    assert.equal((await ends(`server-rules nginx CCBot ${slip}`, 2, /Did you mean GPTBot\?\n/)).out, '');
  assert.equal((await ends('server-rules nginx PestFetcher', 0, /PestFetcher/)).err, '');
});

test('keeping a search engine out comes with its cost', async () => {
  const { ends } = folderWith({ 'robots.txt': RULES });
  for (const command of ['amend robots.txt --block', 'server-rules caddy']) {
    await ends(`${command} bingbot`, 0, /Keeping out bingbot takes your pages' text out of search/);
    await ends(`${command} @search`, 0, /Keeping out Googlebot, .* more takes/);
    assert.doesNotMatch((await ends(`${command} GPTBot`, 0, /GPTBot/)).err, /Keeping out/);
  }
});
