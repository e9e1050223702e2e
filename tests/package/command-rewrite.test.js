// `format --write` and `lint --fix` change a robots.txt's content, and nothing else.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, linkSync, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BIN, folderWith } from '../support/command.js';
import { env } from '../support/project.js';

const MESSY = 'user-agent:*\ndisallow:/a\ndisallow:/a\n';
const COMMANDS = ['format --write', 'lint --fix --unsafe'];
const long = (rules) => MESSY + Array.from({ length: rules }, (_, i) => `disallow:/b${i}/\n`).join('');

test('what is not a text robots.txt is refused, and left as it is', async () => {
  const files = {
    gzip: gzipSync(MESSY),
    png: Buffer.from(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\n${MESSY}`, 'latin1'),
    wide: Buffer.from(MESSY, 'utf16le'),
    page: `<!doctype html>\n  <pre>\n${MESSY}</pre>`,
    rtf: `{\\rtf1\\ansi\n${MESSY}}`,
    json: '{\n  "name": "site"\n}\n',
  };
  const { ends, read } = folderWith(files);
  for (const command of COMMANDS) {
    const { err } = await ends(`${command} ${Object.keys(files).join(' ')}`, 2, /gzip archive/);
    for (const [name, content] of Object.entries(files)) {
      assert.match(err, new RegExp(`^robotlens: ${name}: `, 'm'));
      assert.deepEqual(read(name), Buffer.from(content));
    }
  }
});

test('hard links all get the new content, whether it is longer or shorter', async () => {
  for (const command of COMMANDS) {
    const { ends, read, folder } = folderWith({ a: MESSY, alone: MESSY });
    linkSync(join(folder, 'a'), join(folder, 'b'));
    await ends(`${command} a alone`, 0, /alone/);
    assert.notEqual(String(read('alone')), MESSY);
    assert.deepEqual([read('a'), read('b')], [read('alone'), read('alone')]);
    assert.equal(statSync(join(folder, 'a')).nlink, 2);
  }
});

const asRoot = { skip: process.platform !== 'linux' || process.getuid() !== 0 };

test('the owner and group stay, with or without the right to give them', asRoot, () => {
  for (const prefix of ['', 'setpriv --bounding-set -chown ']) {
    const { shell, read, folder } = folderWith({ a: MESSY });
    chownSync(join(folder, 'a'), 1234, 5678);
    assert.equal(shell(`${prefix}robotlens format --write a`).status, 0);
    const { uid, gid } = statSync(join(folder, 'a'));
    assert.deepEqual([uid, gid, readdirSync(folder)], [1234, 5678, ['a', 'robots.txt']]);
    assert.match(String(read('a')), /^User-agent: \*/);
  }
});

test('a write that fails leaves the old content', { skip: process.platform !== 'linux' }, () => {
  // The limit of 1 KiB falls beyond the end of the one old file, and within the other.
  for (const content of [long(68), long(200)]) {
    const { shell, read, folder } = folderWith({ a: content, linked: content });
    linkSync(join(folder, 'linked'), join(folder, 'link'));
    const { status, stderr } = shell('ulimit -f 1; robotlens format --write a linked');
    assert.equal(status, 2);
    assert.match(stderr, /Cannot rewrite a: .*Cannot rewrite linked: /s);
    assert.deepEqual([String(read('a')), String(read('linked'))], [content, content]);
    assert.deepEqual(readdirSync(folder), ['a', 'link', 'linked', 'robots.txt']);
  }
});

test('a signal during a write leaves whole files and no other', async () => {
  const content = long(200);
  const names = Array.from({ length: 200 }, (_, i) => `f${i}`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    const { folder, read, run } = folderWith(Object.fromEntries(names.map((name) => [name, content])));
    const { out: formatted } = await run('format f0');
    const child = spawn(BIN, ['format', '--write', ...names], { cwd: folder, env, stdio: 'ignore' });
    // The first change in the folder is a temporary file.
    const watcher = watch(folder).once('change', () => child.kill(signal));
    const ending = await once(child, 'close');
    watcher.close();
    assert.deepEqual(ending, [null, signal]);
    assert.equal(readdirSync(folder).length, names.length + 1);
    for (const name of names) assert.ok([content, formatted].includes(String(read(name))), name);
  }
});
