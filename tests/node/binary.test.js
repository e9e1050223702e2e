import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { binaryKind, lint } from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { seeded } from '../support/random.js';

const TEXT = 'User-agent: *\r\nDisallow: /café\r\n';

test('a file that is not text is named', () => {
  const { below } = seeded(1);
  const noise = Buffer.from(Array.from({ length: 500 }, () => below(256)));
  for (const [bytes, kind, code] of [
    [gzipSync(TEXT), 'a gzip archive', 'html-content'],
    [Buffer.from(`PK\x03\x04${TEXT}`), 'a zip archive or an Office document', 'html-content'],
    [Buffer.from('%PDF-1.7\n'), 'a PDF document', 'html-content'],
    [noise, 'a binary file', 'html-content'],
    [brotliCompressSync(noise.toString('hex')), 'a binary file', 'html-content'],
    [Buffer.alloc(100), 'a binary file', 'html-content'],
    [Buffer.from(TEXT, 'utf16le'), 'UTF-16 with no byte order mark', 'not-utf8'],
  ])
    assert.deepEqual([binaryKind(bytes), ...lint(bytes).map((found) => found.code)], [kind, code]);
});

test('text is text, however it was saved', () => {
  for (const bytes of [
    Buffer.alloc(0),
    Buffer.from(TEXT, 'latin1'),
    Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
    Buffer.from(`${TEXT}\0#\x1a`),
    Buffer.concat([Buffer.from(TEXT), Buffer.alloc(4096)]),
  ])
    assert.equal(binaryKind(bytes), null);
});

test('every real file is text', needsData, () => {
  assert.deepEqual(
    corpusNames().filter((name) => binaryKind(corpusFile(name))),
    [],
  );
});
