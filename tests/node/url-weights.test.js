import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { readUrls } from 'robotlens/urls';

const table = (cells, other = '') =>
  `Page\tClicks\tPosition\n${cells.map((cell, i) => `/${i}\t${cell}\t${other}\n`).join('')}`;
const weightsOf = (...args) => readUrls(table(...args), { weight: 'clicks' }).weights;

test('each URL keeps its own weight, whatever rows are skipped', () => {
  const text = 'March\nPage,Clicks\n/a,5\nTotal,many\n# note,1\n,7\n/b,\n/c,1,2\n/a,3\n/d';
  for (const weight of ['Clicks', 2, '2']) {
    const { urls, weights } = readUrls(text, { weight });
    assert.deepEqual({ urls, weights }, { urls: ['/a', '/b', '/a', '/d'], weights: [5, 0, 3, 0] });
  }
  assert.deepEqual(readUrls('/a,12\n/b,3', { weight: 2 }).weights, [12, 3]);
  assert.equal('weights' in readUrls(text), false);
});

test('every table has headings', () => {
  assert.deepEqual(readUrls('Page;Clicks\n/a;1').headings, ['Page', 'Clicks']);
  assert.deepEqual(readUrls('URL\n/a').headings, ['URL']);
  assert.deepEqual(readUrls('/a\t1').headings, ['', '']);
  assert.equal(readUrls('/a').headings, undefined);
});

test("Search Console's zip is read in any language", () => {
  for (const [file, pages, clicks] of [
    ['Pages.csv', 'Top pages', 'Clicks'],
    ['Seiten.csv', 'Die häufigsten Seiten', 'Klicks'],
    ['ページ.csv', '上位のページ', 'クリック数'],
  ]) {
    const zip = zipSync({
      'Queries.csv': Buffer.from(`Top queries,${clicks}\nshoes,9\nboots,8`),
      [file]: Buffer.from(
        `${pages},${clicks},CTR\nhttps://example.com/a,1234,3.5%\nhttps://example.com/b,0,0%`,
      ),
    });
    for (const weight of [clicks, 2]) assert.deepEqual(readUrls(zip, { weight }).weights, [1234, 0]);
  }
});

test('numbers are read as spreadsheets save them', () => {
  const grouped = ['1 234', '1\u00a0234', '1\u202f234', "1'234", '1’234'];
  assert.deepEqual(weightsOf([...grouped, '', '-']), [1234, 1234, 1234, 1234, 1234, 0, 0]);
  assert.deepEqual(weightsOf(['1,234', '1,234,567', '1,23,456']), [1234, 1234567, 123456]);
  assert.deepEqual(weightsOf(['1.234', '1.234,5']), [1234, 1234.5]);
  assert.deepEqual(weightsOf(['1.234', '0.125']), [1.234, 0.125]);
  assert.deepEqual(weightsOf(['1,234', '7'], '4.2'), [1234, 7]);
  assert.deepEqual(weightsOf(['1.234', '7'], '3,57 %'), [1234, 7]);
});

test('a weight that cannot be trusted is an error with its line', () => {
  assert.throws(() => weightsOf(['7', '1,234']), /"1,234", at line 3 in column "Clicks" \(2\), is ambiguous/);
  assert.throws(() => weightsOf(['1.234'], '4.2'), /could be 1234 or a fraction/);
  assert.throws(() => weightsOf(['1.5', '2,5']), /line 3 .* another decimal mark/);
  for (const cell of ['many', '3.5%', '-4', '1.2K', '1.23E+06', '12 34', '1,2,3', '9'.repeat(400)])
    assert.throws(() => weightsOf([cell]), /line 2 .* is no number/, cell);
});

test('a weight needs its one column', () => {
  const read = (text, weight) => () => readUrls(text, { weight });
  assert.throws(read('Page,Klicks\n/a,1', 'Clicks'), /no column "Clicks"\. .* "Klicks" \(2\)/);
  assert.throws(read('Page,Clicks,Clicks\n/a,1,2', 'Clicks'), /weight column is ambiguous/);
  assert.throws(read('/a\n/b', 'Clicks'), /one entry a line, so it has no column "Clicks"/);
  assert.throws(read('<urlset></urlset>', 2), /a sitemap .* no column 2/);
  assert.throws(read('', 'Clicks'), /holds no URL/);
  assert.throws(read('/a', true), TypeError);
});
