import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync, inflateSync } from 'node:zlib';
import { readLogs } from 'robotlens/logs';
import { assertAccessible } from '../support/accessibility.js';
import { launch } from '../support/browser.js';
import { needsData } from '../support/data.js';
import {
  editorOf,
  listOf,
  openFile,
  pageOpener,
  paste,
  press,
  ready,
  servePage,
  shows,
} from '../support/page.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

const ROBOTS = 'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /blog # no training\n';
const HEADERS = {
  google: 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
  gpt: 'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)',
  person: 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0',
};
const requests = (count, who, path, host = '') =>
  `${host}203.0.113.9 - - [02/Jan/2027:14:52:41 +0000] "GET ${path} HTTP/1.1" 200 5 "-" "${HEADERS[who] ?? who}"\n`.repeat(
    count,
  );
const LOG = [
  requests(3, 'google', '/cart?token=s3cret'),
  requests(5, 'google', '/blog/a'),
  requests(1, 'google', '/robots.txt'),
  requests(7, 'gpt', '/blog/a'),
  requests(2, 'gpt', '/blog/b'),
  requests(4, 'person', '/account'),
].join('');
const SUMMARY = '3 of 8 requests by Googlebot for these URLs blocked';
const EXPORT = 'Top pages,Clicks,CTR\nhttps://a.example/cart,"1,200",3.5%\nhttps://a.example/blog/a,34,9%\n';

const linesOf = (box) => box.locator('.cm-line').allTextContents();
const labelled = (page, label) => page.locator(`[data-robots-count="${label}"]`).waitFor();
const openLog = (page, content = LOG, name = 'access.log') => openFile(page, 'list', content, name);
const offenderOf = (page, name) => page.locator(`[aria-busy=false] [data-offender="${name}"]`);

async function openWith(t, log, options) {
  const page = await open(t, options);
  await openFile(page, 'file', ROBOTS);
  await shows(page, '# no training');
  if (log) {
    await openLog(page, log);
    await shows(page, 'for these URLs blocked');
  }
  return page;
}

async function choose(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
}

async function sharedRecord(page) {
  await page.waitForFunction(() => document.querySelector('#shared [readonly]').value);
  const [, packed] = (await page.getByRole('textbox', { name: 'Share link' }).inputValue()).split('#share=');
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64url')));
}

/** Every value in the page's databases and web storage, as text. */
const stored = (page) =>
  page.evaluate(async () => {
    const found = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      for (const store of opening.result.objectStoreNames) {
        const reading = opening.result.transaction(store).objectStore(store).getAll();
        await new Promise((resolve) => reading.addEventListener('success', resolve));
        found.push(reading.result);
      }
    }
    return JSON.stringify(found);
  });

test('a log becomes the list, and each rule counts the chosen crawler’s requests as it is typed', async (t) => {
  const page = await openWith(t, LOG);
  await shows(page, SUMMARY);
  await shows(page, 'It has 18 requests by 2 crawlers.');
  await shows(page, 'Not counted: 4 requests from browsers');
  assert.deepEqual((await linesOf(listOf(page))).slice(1), ['/blog/a', '/cart?token=s3cret', '/blog/b']);
  const counts = () => page.locator('#list .count').allTextContents();
  assert.deepEqual(await counts(), ['5 of 12 requests', '3 of 3 requests', '0 of 2 requests']);
  await labelled(page, 'blocks 1 URL, 3 requests by Googlebot');

  for (const key of ['ControlOrMeta+Home', 'End', 'Enter']) await editorOf(page).press(key);
  await page.keyboard.type('Disallow: /b');
  await labelled(page, 'blocks 2 URLs, 5 requests by Googlebot');

  const crawler = page.getByRole('combobox', { name: 'Crawler' });
  await crawler.fill(HEADERS.gpt);
  await crawler.press('Enter');
  await labelled(page, 'blocks 2 URLs, 9 requests by GPTBot');
  await crawler.fill('Bingbot');
  await crawler.press('Enter');
  await shows(page, /Bingbot has no requests in access.log/i);
  await labelled(page, 'blocks 2 URLs');
  assert.deepEqual(await counts(), ['12 requests', '3 requests', '2 requests']);
});

test('counts follow the list’s edits, count a repeat once, and stay for another file', async (t) => {
  const page = await openWith(t, LOG);
  await paste(listOf(page), '/new\n/cart?token=s3cret\n/cart?token=s3cret');
  await labelled(page, 'blocks 2 URLs, 3 requests by Googlebot');
  await shows(page, '3 of 3 requests by Googlebot');
  await openFile(page, 'file', 'User-agent: *\nDisallow: /');
  await labelled(page, 'blocks 3 URLs, 3 requests by Googlebot');
  await openFile(page, 'list', '/cart?token=s3cret');
  await labelled(page, 'blocks 1 URL');
  await press(page, 'Put it back');
  await labelled(page, 'blocks 3 URLs, 3 requests by Googlebot');
});

test('What changed says how many requests or clicks an edit blocks and allows', async (t) => {
  const page = await openWith(t, LOG);
  for (const key of ['ControlOrMeta+Home', 'End', 'Enter']) await editorOf(page).press(key);
  await page.keyboard.insertText('Disallow: /blog\nAllow: /cart');
  await page.getByRole('tab', { name: 'What changed' }).click();
  await shows(page, 'now blocked have 5 requests by Googlebot in access.log.');
  await shows(page, 'now allowed have 3 requests by Googlebot in access.log.');
  await openFile(page, 'list', EXPORT, 'Pages.csv');
  await shows(page, 'now blocked have 34 clicks in Pages.csv.');
  await shows(page, 'now allowed have 1,200 clicks in Pages.csv.');
  await openFile(page, 'list', '/cart');
  await shows(page, '1 URL in your list flips');
  assert.equal(await page.locator('#stakes').textContent(), '');
});

test('putting a list back takes away what was said of the one that replaced it', async (t) => {
  const page = await openWith(t, LOG);
  for (const [content, name, report] of [
    [requests(1, 'google', '/other'), 'other.log', 'Read 1 URL from other.log.'],
    [EXPORT.replace('34', 'many'), 'Pages.csv', 'Could not read the clicks of Pages.csv.'],
  ]) {
    await openFile(page, 'list', content, name);
    await shows(page, report);
    await press(page, 'Put it back');
    await shows(page, SUMMARY);
    assert.equal(await page.getByText(report).count(), 0);
  }
});

test('the Crawlers tab says who disobeyed and by which lines, and follows the file', async (t) => {
  const page = await openWith(t, LOG);
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await shows(page, '2 of 2 crawlers in access.log asked for URLs that this file blocks.');
  assert.match(
    await offenderOf(page, 'GPTBot').textContent(),
    /9 of 9 requests blocked.*never fetched.*Server rules.*9 by line 5 Disallow: \/blog.*\/blog\/a/,
  );
  assert.doesNotMatch(await offenderOf(page, 'Googlebot').textContent(), /never|Server rules/);
  await shows(page, /past requests \(2027-01-02, UTC\) by the file as it is now.*can be forged/);
  await assertAccessible(page);
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('Allow: /blog/a');
  await offenderOf(page, 'GPTBot').getByText('2 of 9 requests blocked').waitFor();
  await press(page, 'Clear');
  await page.locator('#offenders').waitFor({ state: 'hidden' });
});

test('on a real log, the page blames the same lines as the library', needsData, async (t) => {
  const log = await readFile(join(process.env.ROBOTLENS_DATA, 'access-2015.log'));
  const robots = 'User-agent: *\nDisallow: /blog\nDisallow: /*?\n\nUser-agent: Googlebot\nDisallow: /files\n';
  const page = await open(t);
  await choose(page, 'Open a file', { 'robots.txt': robots, 'day.gz': gzipSync(log) });
  await shows(page, 'for these URLs blocked');
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  const { crawlers } = await readLogs([log], { robots });
  const expected = crawlers.flatMap(({ name, requests: all, blocked, rules }) =>
    rules.map((by) => [name, all, blocked, by.line, by.rule, by.requests].join()),
  );
  const rows = (await exported(page, 'Export these requests')).slice(1);
  assert.ok(expected.length > 20);
  assert.deepEqual(rows.map((row) => row.split(',', 6).join()).toSorted(), expected.toSorted());
});

test('only someone who reads a log downloads the reader', async (t) => {
  const page = await openWith(t);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.reload();
  await openFile(page, 'list', gzipSync('/cart\n/b'), 'urls.log.gz');
  await shows(page, '1 of 2 URLs blocked');
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await shows(page, 'AI crawlers may read');
  assert.doesNotMatch(asked.join(), /read-worker|judge-worker/);
  await openLog(page);
  await offenderOf(page, 'GPTBot').waitFor();
  assert.match(asked.join(), /read-worker/);
});

test('a log is known by its content, whichever way it comes', async (t) => {
  const request = { uri: '/cart', headers: { 'User-Agent': [HEADERS.google] } };
  const w3c = '#Fields: date time cs-uri-stem cs(User-Agent)\n2027-01-02 14:52:41 /cart Googlebot/2.1\n';
  const ways = [
    (page) => openFile(page, 'file', JSON.stringify({ ts: 1e9, request }), 'data.json'),
    (page) => openFile(page, 'list', Buffer.from(`\ufeff${w3c}`, 'utf16le'), 'u_ex.txt'),
    (page) => paste(listOf(page), requests(1, 'google', '/cart')),
    (page) => paste(editorOf(page), requests(1, 'google', '/cart')),
  ];
  for (const bring of ways) {
    const page = await openWith(t);
    await bring(page);
    await shows(page, '1 of 1 request by Googlebot');
    assert.equal((await linesOf(editorOf(page))).join('\n'), ROBOTS);
    assert.doesNotMatch(await listOf(page).textContent(), /203\.0|2027/);
  }
});

test('several logs are counted together, and what was skipped is shown', async (t) => {
  const page = await openWith(t);
  await choose(page, 'Open a list', {
    'a.log': `${LOG}203.0.113.9 - - [02/J`,
    'b.gz': gzipSync(LOG).subarray(0, -4),
  });
  await shows(page, '6 of 16 requests by Googlebot for these URLs blocked, in 2 logs');
  await shows(page, 'Skipped 1 line of a.log, cut off or not understood. The first is line 23.');
  await shows(page, 'The gzip of b.gz is cut short');
  await choose(page, 'Add a list', { 'c.log': requests(10, 'google', '/cart/new') });
  await labelled(page, 'blocks 2 URLs, 16 requests by Googlebot');
  assert.equal((await linesOf(listOf(page))).length, 5);
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await page.locator('#offenders').getByText('Skipped 1 line of a.log').waitFor();
});

test('a log with more paths than the page keeps says so, and its figures are floors', async (t) => {
  const page = await openWith(t);
  page.setDefaultTimeout(60_000);
  const lines = Array.from({ length: 500_007 }, (_, i) => requests(1, 'Googlebot', `/cart/${i}`));
  await openLog(page, gzipSync(lines.join(''), { level: 1 }), 'access.log.gz');
  await labelled(page, 'blocks 500,000 URLs, at least 500,000 requests by Googlebot');
  await shows(page, 'Left out 7 requests: the log has more paths than the page keeps.');
});

test('a refused log shows its cause, and changes nothing', async (t) => {
  const page = await openWith(t);
  await paste(listOf(page), '/mine');
  const refusals = [
    [LOG.replaceAll(/ "-" .*/g, ''), 'It has no User-Agent field'],
    [
      '[Sat Jan 02 2027] [error] [client 203.0.113.9] File does not exist\n',
      'Most of its lines are not understood',
    ],
    [requests(2, 'person', '/'), 'No crawler asks for a path'],
  ];
  for (const [log, cause] of refusals) {
    await openFile(page, 'file', log, 'site.log');
    await shows(page, cause);
    assert.deepEqual(await linesOf(listOf(page)), ['/mine']);
    assert.equal((await linesOf(editorOf(page))).join('\n'), ROBOTS);
  }
});

test('a log of several hosts asks which one the file is for', async (t) => {
  const page = await openWith(t);
  await openLog(
    page,
    requests(2, 'google', '/cart', 'a.example:443 ') + requests(5, 'google', '/cart', 'b.example:443 '),
  );
  await press(page, 'a.example');
  await labelled(page, 'blocks 1 URL, 2 requests by Googlebot');
  await shows(page, 'Left out 5 crawler requests for other hosts than a.example.');
});

test('a long reading shows progress, and can be cancelled', async (t) => {
  const page = await openWith(t);
  await paste(listOf(page), '/mine');
  const dataTransfer = await page.evaluateHandle((log) => {
    const transfer = new DataTransfer();
    // The parts share their bytes, so this is gigabytes in little memory.
    const part = new Blob([log.repeat(1000)]);
    transfer.items.add(
      new File(
        Array.from({ length: 1000 }, () => part),
        'huge',
      ),
    );
    return transfer;
  }, LOG);
  await editorOf(page).dispatchEvent('drop', { dataTransfer });
  await page.waitForFunction(() => document.querySelector('#log-report progress')?.value > 0);
  const reader = page.workers().find((worker) => worker.url().includes('read-worker'));
  await Promise.all([reader.waitForEvent('close'), press(page, 'Cancel')]);
  await shows(page, 'Stopped reading huge.');
  assert.deepEqual(await linesOf(listOf(page)), ['/mine']);
});

test('drafts hold only the paths, a link not even those, and the old list is kept', async (t) => {
  const page = await openWith(t);
  await paste(listOf(page), '/mine');
  await openLog(page);
  await shows(page, SUMMARY);
  await page.reload();
  await shows(page, 'The log’s counts are gone');
  await labelled(page, 'blocks 1 URL');
  assert.match(await stored(page), /s3cret/);
  assert.doesNotMatch(await stored(page), /203\.0|Mozilla|14:52|\/account|access\.log/);

  await press(page, 'Share');
  await shows(page, 'The URLs are left out');
  const { urls, text, version } = await sharedRecord(page);
  assert.deepEqual({ urls, text, version }, { urls: '', text: ROBOTS, version: 2 });
  await page.getByRole('checkbox', { name: 'Also share the URLs' }).check();
  assert.match((await sharedRecord(page)).urls, /^#.*\n\/blog\/a\n\/cart\?token=s3cret\n\/blog\/b$/);

  await press(page, 'Drafts');
  await page.locator('#drafts li').nth(1).getByRole('button').first().click();
  await shows(page, '0 of 1 URL blocked');
  assert.deepEqual(await linesOf(listOf(page)), ['/mine']);
  assert.equal(await page.locator('#counted').textContent(), '');
});

test('text from a log stays text, on the page and in CSV', async (t) => {
  const log = requests(1, '=cmd-bot', '/cart<img/src=x>;=1+1\\x0A/b') + requests(1, 'google', '//cart');
  const page = await openWith(t, log);
  assert.deepEqual((await exported(page, 'Export CSV')).toSorted(), [
    `"/cart<img/src=x>;'=1+1%0A/b",Googlebot,blocked,2,Disallow: /cart,0,1`,
    '/.//cart,Googlebot,allowed,,,1,1',
    'url,crawler,verdict,line,rule,crawler_requests,all_crawlers_requests',
  ]);
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await page.locator('#offenders').getByText('/cart<img/src=x>').waitFor();
  assert.equal(await page.locator('main img[src=x]').count(), 0);
  assert.doesNotMatch((await exported(page, 'Export these requests')).join('\n'), /(?:^|[,;])"?=/m);
});

test('an export’s clicks are counted in the same way, opened or pasted', async (t) => {
  for (const bring of [
    (page) => openFile(page, 'list', EXPORT, 'Pages.csv'),
    (page) => paste(listOf(page), EXPORT),
  ]) {
    const page = await openWith(t);
    await bring(page);
    await labelled(page, 'blocks 1 URL, 1,200 clicks');
    await shows(page, 'The blocked URLs have 1,200 of 1,234 clicks');
    assert.deepEqual(await page.locator('#list .count').allTextContents(), ['1,200 clicks', '34 clicks']);
    assert.match((await exported(page, 'Export CSV')).join('\n'), /rule,clicks\n.*,1200\n.*,34$/);
    await page.reload();
    await ready(page);
    await shows(page, 'The export’s clicks are gone');
    await labelled(page, 'blocks 1 URL');
  }
});

test('clicks that are no numbers are reported, and the URLs are still tested', async (t) => {
  const page = await openWith(t);
  await openFile(page, 'list', EXPORT.replace('34', 'many'), 'Pages.csv');
  await shows(page, 'Could not read the clicks of Pages.csv.');
  await labelled(page, 'blocks 1 URL');
});
