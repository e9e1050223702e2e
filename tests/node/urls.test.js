import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { Status, parse } from 'robotlens';
import { csvRow, listText, readUrlLine, readUrls } from 'robotlens/urls';

const fixture = (name) => readFileSync(new URL(`../fixtures/urls/${name}`, import.meta.url), 'utf8');
const URLS = fixture('list.txt').trim().split('\n');
const FORMATS = {
  'list.txt': 'list',
  'sitemap.xml': 'sitemap',
  'search-console.csv': 'csv',
  'screaming-frog.csv': 'csv',
};
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SAVED = {
  text: (text) => text,
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'text with a BOM': (text) => `\uFEFF${text}`,
  'a BOM and CRLF': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  CR: (text) => text.replaceAll('\n', '\r'),
  'empty rows': (text) => `\n \n${text.replaceAll('\n', '\n\n')}`,
  'NULs at the end': (text) => `${text.trimEnd()}\0\0\0`,
  'Ctrl+Z at the end': (text) => `${text.trimEnd()}\x1a`,
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  gzip: (text) => gzipSync(text),
  'two gzip members': (text) => Buffer.concat([gzipSync(text.slice(0, 50)), gzipSync(text.slice(50))]),
};

for (const [name, format] of Object.entries(FORMATS)) {
  test(`${name} reads the same however it is saved`, () => {
    const expected = { format, urls: URLS, sitemaps: [], skipped: [], skippedCount: 0 };
    if (format === 'csv') expected.headings = fixture(name).split(/\r?\n/)[0].replaceAll('"', '').split(',');
    for (const [how, save] of Object.entries(SAVED))
      assert.deepEqual(readUrls(save(fixture(name))), expected, how);
  });
}

/** Each has a source, its URLs, and the lines that are skipped. */
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

const READ = {
  'commas in every URL, under a heading': ['URL\n/a,1\n/b,2', ['/a,1', '/b,2']],
  'one quoted column': ['"/a,1"\n"/b,2"', ['/a,1', '/b,2']],
  'a parameter in every URL': ['/a;sid=1\n/b;sid=2', ['/a;sid=1', '/b;sid=2']],
  'semicolons and URLs inside URLs': ['/a;x=/b\n/r?to=/c,/d', ['/a;x=/b', '/r?to=/c,/d']],
  'a title with a comma above a list': ['Pages, March\n/a,b\n/c\n/d', ['/a,b', '/c', '/d'], [1]],
  'a comment with a comma above a list': ['# one, two\n/a,b\n/c,d\n/e', ['/a,b', '/c,d', '/e']],
  'a bad row with a comma inside a list': ['/a,b\nexample.com/c,d\n/e,f\n/g', ['/a,b', '/e,f', '/g'], [2]],
  'a bad row with a comma first in a list': ['example.com/c,d\n/a,b\n/e,f\n/g', ['/a,b', '/e,f', '/g'], [1]],
  'a list that ends its lines with a tab': ['/a\t\n/b\t', ['/a', '/b']],
  'one column': ['URL\n"/a,b"\n/c,d', ['/a,b', '/c,d']],
  'a host with no scheme': ['/a\nexample.com/page', ['/a'], [2]],
  'German Search Console': ['Die häufigsten Seiten;Klicks;CTR\n/a,b;1;4,5 %\n/c;2;1,5 %', ['/a,b', '/c']],
  'Japanese Search Console': ['上位のページ,クリック数\n/a,1', ['/a']],
  'a title row': ['"Internal - All"\n"Canonical","Address"\n"/x","/a"', ['/a']],
  'a padded title that names the site': ['Site,https://a.example/,\n,,\nN,URL,Hits\n1,/a,2', ['/a'], [1]],
  'rows that leave cells out': ['URL,Note\n/a\n/b,x\n/c', ['/a', '/b', '/c']],
  'a sep line': ['sep=;\r\nTitle;URL\r\nx;/a,b\r\n;\r\n', ['/a,b']],
  'tabs and no header': ['/a\t1\n/b\t2', ['/a', '/b']],
  'no header, and a bad row': ['1,/a\n2,none\n3,/b', ['/a', '/b'], [2]],
  'comments in a table': ['# Export, 2025\n#,URL\n1,/a\n# x, y, z\n2,/b', ['/a', '/b']],
  'a cell of several lines': ['URL,Note\n/a,"x\n/y"\n,z\n/b,', ['/a', '/b'], [4]],
  'an unquoted comma': ['URL,Hits\n/a,b,1\n/c,2\n/d,3', ['/c', '/d'], [2]],
  'Windows-1252': [Buffer.from('URL;Titel\n/a;Café\n/café;x', 'latin1'), ['/a'], [3]],
  'stray quotes in a TSV file': [
    'URL\tTitle\n/a\t"Best\n/b\tx\n"/c"\t27"\n/d\t"y\n/e\tz',
    ['/a', '/b', '/c', '/d', '/e'],
  ],
  'two stray quotes in a TSV file': [
    'URL\tTitle\n/a\t"Best\n/b\tx\n/c\t27"\n/d\tz',
    ['/a', '/b', '/c', '/d'],
  ],
  'a spreadsheet’s TSV file': ['URL\tTitle\n/a\t"two\nlines"\n/b\tx', ['/a', '/b']],
  'lines with more than a URL': [
    '/my file 2.pdf\n/a /b\n/a.pdf 200\n/a 200 OK\n/a.pdf gone\n/a # note\nhttps://a.example/,https://b.example/\n/b\n/?q=red shoes\n/go?to=https://a.example/\n/c\n/d\n/e',
    ['/my file 2.pdf', '/b', '/?q=red shoes', '/go?to=https://a.example/', '/c', '/d', '/e'],
    [2, 3, 4, 5, 6, 7],
  ],
  'a cell with a space and a number': ['URL,Hits\n/?q=phone 15,2', ['/?q=phone%2015']],
  'hosts with no scheme': [
    'www.example.com\nwww.example.com/page\nshop.example.org:8080/\nindex.php/page',
    ['https://www.example.com', 'https://www.example.com/page', 'https://shop.example.org:8080/'],
    [4],
  ],
  'a column of hosts with no scheme': ['Views,Where\n5,www.example.com/a', ['https://www.example.com/a']],
  'an RSS feed': [
    '<rss xmlns:a="a"><channel><link>/</link><a:link href="/feed"/><image><link>/i</link></image><item><link>/a</link></item></channel></rss>',
    ['/a'],
  ],
  'an Atom feed': [
    '<feed xmlns="a"><link href="/"/><entry><link rel="edit" href="/e"/><link href="/a"/></entry><entry><link rel="alternate" href="/b"/></entry></feed>',
    ['/a', '/b'],
  ],
  'Search Console’s zip': [
    zipOf({
      'Suchanfragen.csv': 'Suchanfragen,Klicks\nzelt,3\nhttps://a.example,1\nschuhe,1',
      'Seiten.csv': 'Die häufigsten Seiten,Klicks\nhttps://a.example/a,3',
      '__MACOSX/._Seiten.csv': '/',
      'Filter.csv': 'Filter,Wert\nSuchtyp,Web\nSeite,https://a.example/',
    }),
    ['https://a.example/a'],
  ],
  'a prefixed sitemap': [
    '<s:urlset xmlns:s="a" xmlns:i="b"><s:url><i:loc>/i</i:loc><s:loc>/a</s:loc></s:url></s:urlset>',
    ['/a'],
  ],
  'bad sitemap entries': [
    '\n<urlset>\n<url/>\n<url><loc>a.example</loc></url>\n<url><loc>/a</loc></url></urlset>',
    ['/a'],
    [3, 4],
  ],
  'an entry in another namespace': [
    '<urlset xmlns="a"><url><loc>/a</loc></url>\n<url xmlns=""><loc>/b</loc></url></urlset>',
    ['/a'],
    [2],
  ],
};
for (const [name, [source, urls, lines = []]] of Object.entries(READ)) {
  test(`reads ${name}`, () => {
    const list = readUrls(source);
    assert.deepEqual([list.urls, list.skipped.map(({ line }) => line)], [urls, lines]);
  });
}

const REFUSED = {
  'a truncated sitemap': [fixture('sitemap.xml').slice(0, -12), /truncated/],
  'a bare ampersand': ['<urlset><url><loc>/a?b&c</loc></url></urlset>', /malformed.*&amp;/],
  'a declared entity': [
    '<!DOCTYPE urlset [<!ENTITY a "/a">]><urlset><url><loc>&a;</loc></url></urlset>',
    /malformed/,
  ],
  'deep nesting': [`<urlset>${'<a>'.repeat(1e5)}`, /nested too deeply/],
  'an empty sitemap': ['<urlset/>', /holds no URL/],
  HTML: ['<!doctype html><p>Log in', /HTML page/],
  'other XML': ['<?xml version="1.0"?><svg/>', /root "svg"/],
  'a bare ampersand far above a semicolon': [
    '\n<urlset><!-- & -->\n<url><loc>/a?b&c</loc></url>\n\n<url><loc>/d?e&amp;f</loc></url></urlset>',
    /line 3 has a bare &/,
  ],
  'JSON lines': ['{"url":"/a","status":200}\n{"url":"/b","status":404}', /JSON lines/],
  'a JSON array': ['[\n  "/a",\n  "/b"\n]', /JSON/],
  'a status after each URL': ['/a.pdf 200\n/b 404', /Line 1.*more follows the URL/],
  'stray quotes that balance in a CSV file': ['URL,Note\n/a,"x\n/b,y\n/c,5"\n/d,z', /line 2.*quote/],
  'a zip of two lists': [
    zipOf({ 'a.txt': '/a', 'b.txt': '/b' }),
    /several lists, such as "a.txt" and "b.txt"/,
  ],
  'a whole workbook': [zipOf({ 'xl/workbook.xml': '<workbook/>' }), /\.xlsx.*CSV/],
  'a row with no header': ['https://a.example/x,200,OK', /no header.*line 1.*column option.*says URL/],
  'words with no header': ['Crawl\n/a;ok\n/b;gone', /no header.*line 2/],
  'uneven rows with no header': ['/a,200\n/b\n/c,404', /no header/],
  'quoted cells with no header': ['"/a","1"\n"/b","2"', /no header/],
  'rich text': ['{\\rtf1\\ansi\n\\f0 /a\\\n/b\\\n/c}', /RTF.*plain text/],
  'UTF-16 with no mark': [Buffer.from('/a\n/b', 'utf16le'), /UTF-16/],
  'a workbook': [Buffer.from('PK\x03\x04\x14\0\x06\0'), /binary.*CSV/],
  'a truncated gzip': [gzipSync(fixture('list.txt')).subarray(0, -9), /cut short/],
  'a gzip with a wrong checksum': [gzipSync('/a').fill(0, 14, 18), /damaged/],
  'two URL columns': [
    'Type,Source,Destination\nLink,/a,/b',
    /"Source" \(2\), "Destination" \(3\).*column option/,
  ],
  'a bad Address beside a good column': ['Address,Canonical\na.example/,/b', /ambiguous/],
  'an open quote': ['URL,Note\n/a,x\n/b,"y\n/c,z\n/d,z', /line 3.*quote/],
  nothing: [' \n# none\n', /holds no URL/],
  'only bad rows': ['example.com/\x1b[2J', /Line 1, "example.com\/\\u001b\[2J"/],
};
for (const [name, [source, message]] of Object.entries(REFUSED)) {
  test(`refuses ${name}`, () => assert.throws(() => readUrls(source), { name: 'Error', message }));
}

test('an empty sitemap or feed is told from one that could not be read', () => {
  for (const xml of ['<urlset/>', '<rss><channel/></rss>'])
    assert.throws(() => readUrls(xml), { isEmpty: true });
  assert.throws(
    () => readUrls('<urlset><url/></urlset>'),
    ({ isEmpty }) => !isEmpty,
  );
});

test('an index gives its sitemaps and no URLs', () => {
  const { format, urls, sitemaps } = readUrls(
    '<sitemapindex><sitemap><loc>/s.xml</loc></sitemap></sitemapindex>',
  );
  assert.deepEqual([format, urls, sitemaps], ['sitemap-index', [], ['/s.xml']]);
});

test('a column is chosen by heading or number', () => {
  const links = 'Source,Destination\n/a,/b';
  for (const column of ['destination', 2, '2']) assert.deepEqual(readUrls(links, { column }).urls, ['/b']);
  for (const column of ['Target', 0, 3])
    assert.throws(() => readUrls(links, { column }), /no column.*"Source"/);
  assert.deepEqual(readUrls('/a,1\n/b,2', { column: 1 }).urls, ['/a', '/b']);
  assert.throws(() => readUrls(links, { column: {} }), TypeError);
  assert.throws(() => readUrls(null), TypeError);
});

test('a URL is what the engine takes for one', () => {
  const rows = [
    '/',
    '//h/a',
    'HTTP://h',
    'ftp://h/a',
    'http://',
    'h.example/a',
    'mailto:a@h',
    '?a',
    'a b',
    'http:/a',
  ];
  const status = parse('').checkAll(rows, 'a');
  assert.deepEqual(
    readUrls(rows.join('\n')).urls,
    rows.filter((_, i) => status[i] !== Status.Invalid),
  );
});

test('skipped rows are capped, and counted in full', () => {
  const { skipped, skippedCount } = readUrls(`/a\n${`${'x'.repeat(300)}\n`.repeat(2500)}`);
  assert.deepEqual([skipped.length, skippedCount, skipped[0].text.length], [1000, 2500, 200]);
});

test('the limits hold, also for a gzip', () => {
  assert.equal(readUrls('/\n'.repeat(5e6)).urls.length, 5e6);
  assert.throws(() => readUrls('/\n'.repeat(5e6 + 1)), RangeError);
  assert.throws(() => readUrls(new ArrayBuffer((512 << 20) + 1)), RangeError);
  const member = gzipSync(Buffer.alloc(16 << 20, 'a'));
  assert.throws(() => readUrls(Buffer.concat(Array(200).fill(member))), RangeError);
});

test('a line is read alone as it is in a list', () => {
  const lines = [
    [' /a ', 'url', '/a'],
    ['"/a,""b"""', 'url', '/a,"b"'],
    ['"/a" "/b"', 'invalid', '"/a" "/b"'],
    ['/doc.pdf\t200', 'invalid', '/doc.pdf\t200'],
    ['/last\t', 'url', '/last'],
    ['example.com/a', 'invalid', 'example.com/a'],
    ['""', 'blank', ''],
    ['# /a', 'comment', '# /a'],
    ['"Top pages"', 'heading', 'Top pages'],
  ];
  for (const [line, kind, text] of lines) {
    const read = readUrlLine(line);
    assert.deepEqual([read.kind, read.text], [kind, text]);
    const list = readUrls(`/1\n/2\n/3\n${line}`);
    assert.deepEqual(list.urls.slice(3), kind === 'url' ? [text] : []);
    assert.equal(list.skipped[0]?.reason, read.reason);
  }
  assert.throws(() => readUrlLine(), TypeError);
});

test('a list’s text is unpacked and decoded', () => {
  assert.equal(listText(gzipSync(utf16('# é\r/a'))), '# é\n/a');
});

test('a CSV row holds no formula', () => {
  assert.equal(csvRow(['=1', 'a,"b"', 'a;@b', 'a\nb', 2, null]), `'=1,"a,""b""","a;'@b",a\\u000ab,2,`);
});

test('the entry imports nothing and holds no wasm', () => {
  const bundle = readFileSync(new URL('../../pkg/urls.js', import.meta.url), 'utf8');
  assert.doesNotMatch(bundle, /^import |\b(?:__)?require\(["']|WebAssembly/m);
});
