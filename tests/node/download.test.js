// The bytes that the page downloads for an edited file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { textOf } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { seeded } from '../support/random.js';

const entryPoints = [fileURLToPath(new URL('../../www/storage/content.ts', import.meta.url))];
const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
const { bytesField, contentOf } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

function downloaded(file, edit) {
  const loaded = textOf(file);
  const text = edit(loaded.replace(/\r\n?/g, '\n'));
  return Buffer.from(contentOf({ text, loaded, bytes: bytesField(file, loaded) }));
}

for (const [name, file, from, to, expected] of [
  ['a byte order mark', '\xef\xbb\xbfa\r\nb', 'a', 'x', '\xef\xbb\xbfx\r\nb'],
  ['mixed line ends', 'a\r\nb\nc\rd\r\n', 'b', 'x\ny', 'a\r\nx\ny\nc\rd\r\n'],
  ['a deleted line', 'a\r\n\nb\n\r\nc', 'a\n\n', '', 'b\n\r\nc'],
  ['a new last line', 'a\r\nb', 'b', 'b\nc\n', 'a\r\nb\r\nc\r\n'],
  ['an empty line after a lone CR', 'a\rb\nc', 'b', '', 'a\r\r\nc'],
  ['Latin-1 beside an edit', '/caf\xe9\n/\xfc', '/caf', '/x/caf', '/x/caf\xe9\n/\xfc'],
  ['a retyped letter', '/caf\xe9\n/\xfc', '\ufffd', 'é', '/caf\xc3\xa9\n/\xfc'],
  ['a moved line', '/\xe9\r\na\nb\n', /(.*\n)(a\nb\n)/, '$2$1', 'a\nb\n/\xe9\r\n'],
  ['little-endian UTF-16', '\xff\xfea\0\r\0\n\0b\0', 'b', 'é', '\xff\xfea\0\r\0\n\0\xe9\0'],
  ['big-endian UTF-16', '\xfe\xff\0a\0\n\0b', 'a', 'x', '\xfe\xff\0x\0\n\0b'],
]) {
  test(`a download keeps its bytes with ${name}`, () => {
    const bytes = downloaded(Buffer.from(file, 'latin1'), (text) => text.replace(from, to));
    assert.equal(bytes.toString('latin1'), expected);
  });
}

test('lines keep their bytes among thousands of changes', () => {
  const lines = (prefix) => Array.from({ length: 5000 }, (_, i) => `${prefix}${i}\r\n#\xe9${i}\n`).join('');
  const bytes = downloaded(Buffer.from(lines('a'), 'latin1'), (text) => text.replaceAll('a', 'b'));
  assert.equal(bytes.toString('latin1'), lines('b'));
});

test('in each real file, one edit changes only its line', needsData, () => {
  const { below } = seeded(1);
  for (const name of corpusNames()) {
    const file = corpusFile(name);
    assert.ok(downloaded(file, (text) => text).equals(file), name);
    const units = file[0] === 0xff ? 'utf16le' : 'latin1';
    const parts = file.toString(units).split(/(\r\n?|\n)/);
    const line = below((parts.length + 1) / 2);
    parts[2 * line] += ' #edited';
    const edit = (text) => {
      const lines = text.split('\n');
      return lines.with(line, `${lines[line]} #edited`).join('\n');
    };
    assert.ok(downloaded(file, edit).equals(Buffer.from(parts.join(''), units)), `${name}, line ${line + 1}`);
  }
});
