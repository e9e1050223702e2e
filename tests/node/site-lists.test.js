import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSites } from 'robotlens/urls';

const SITES = ['example.com', 'https://b.example/page', 'bücher.example', 'saved/c.txt'];

test('a list of sites reads the same however it was saved', () => {
  const rows = (row) => SITES.map(row).join('\r\n');
  for (const text of [
    SITES.join('\n'),
    `# Ours\nDomain\n${rows((site) => ` "${site}" # a note`)}\n\n`,
    rows((site, i) => `${i + 1},${site}`),
    rows((site) => `${site},200`),
    `Our sites\n\nName;Website;Seen\n${rows((site) => `Example.com;${site};1/2/2024`)}`,
    `Rang\tDomäne\n${rows((site, i) => `${i}.5\t${site}`)}`,
  ]) {
    const { urls, skipped } = readSites(text);
    assert.deepEqual({ urls, skipped }, { urls: SITES, skipped: [] }, text);
  }
});

test('what is not one site is skipped or refused', () => {
  const { skipped } = readSites('a.example\nme@b.example\nc.example d.example\nword');
  assert.deepEqual(
    skipped.map(({ line }) => line),
    [2, 3, 4],
  );
  assert.throws(() => readSites('From,To\na.example,b.example'), /ambiguous/);
  assert.deepEqual(readSites('From,To\na.example,b.example', { column: 'To' }).urls, ['b.example']);
});
