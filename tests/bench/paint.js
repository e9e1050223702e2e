// Keystroke to paint, on the built page in Chromium.
//
// Keys go through Chromium's input pipeline, one every 60 ms or so. A sample runs from the keydown's time
// stamp to the first task after the frame that shows the new verdicts. So it counts queueing, the editor,
// the engine, the wait for that frame, the list, style, layout and paint on the main thread. It leaves out
// rasterising and the display.
//
// The Crawlers view gets its answers from a worker, so its frame shows the new totals and marks the crawlers
// as waiting. Its rows also give the time from the last key until their own answers are in.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../support/browser.js';
import { editorOf, openFile, press, ready, servePage, shows } from '../support/page.js';
import { scratch } from '../support/project.js';
import { seeded } from '../support/random.js';
import { ISOLATED } from './chromium.js';
import { urlsNear } from './inputs.js';
import { ROBOTS, writeLog } from './logs.js';
import { duration, percentile } from './race.js';

const [URLS, TARGET_MS, KEYS, LARGE] = [50_000, 16, 100, 500 * 1024];

/** Each is typed after line 1, which is `User-agent: *`, and then deleted key by key. */
const EDITS = {
  'typing `Disallow: /`': { before: ['End', 'Enter'], text: 'Disallow: /', after: ['Backspace'] },
  'changing `User-agent`': { before: ['End', 'Backspace'], text: 'Googlebot', after: ['*'] },
};

/** Each tab that is measured, and what its rows' names end with. */
const VIEWS = { List: '', Crawlers: ', Crawlers view' };

const rulesOf = (text) => text.match(/^(?:dis)?allow:[ \t]*\/[ -~]+/gim) ?? [];
const inOneGroup = (rules) => `User-agent: *\n${rules.join('\n')}`;

/** Real rules, all in force for the crawler, so that the edits change as much as they can. */
function filesOf({ small, large }) {
  const distance = (rules) => Math.abs(rules.length - 100);
  const [usual] = small
    .map(({ text }) => [...new Set(rulesOf(text))])
    .toSorted((a, b) => distance(a) - distance(b));
  const all = inOneGroup([...new Set(large.flatMap(({ text }) => rulesOf(text)))]);
  if (all.length < LARGE) throw new Error('The corpus has too few rules for a 500 KiB file.');
  return {
    [`${usual.length} rules`]: inOneGroup(usual),
    '500 KiB': all.slice(0, all.lastIndexOf('\n', LARGE - 20)),
  };
}

/** Runs in the page. */
function record() {
  let [pressed, lastPressed] = [null, 0];
  addEventListener('keydown', ({ timeStamp }) => (pressed = lastPressed = timeStamp), true);
  const crawlers = document.querySelector('#crawlers-body');
  new MutationObserver(() => {
    if (crawlers.ariaBusy === 'false') window.answers?.push(performance.now() - lastPressed);
  }).observe(crawlers, { attributeFilter: ['aria-busy'] });
  // This observer runs after the editor's own, so the edit is in and the page has asked for its frame.
  const observer = new MutationObserver(() => {
    if (pressed === null) return;
    const start = pressed;
    pressed = null;
    const finish = () => window.samples?.push(performance.now() - start);
    requestAnimationFrame(() => scheduler.postTask(finish, { priority: 'user-blocking' }));
  });
  observer.observe(document.querySelector('#file-editor .cm-content'), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

async function measure(page, { before, text, after }) {
  for (const key of ['ControlOrMeta+Home', ...before]) await editorOf(page).press(key);
  await page.waitForTimeout(500);
  await page.evaluate(() => Object.assign(window, { samples: [], answers: [] }));
  const keys = [...text, ...Array.from(text, () => 'Backspace')];
  for (let round = 0; round * keys.length < KEYS; round++) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(60);
    }
  }
  await page.locator('#crawlers-body[aria-busy=true]').waitFor({ state: 'hidden' });
  const [samples, answers] = await page.evaluate(() => [window.samples, window.answers]);
  if (samples.length < KEYS) throw new Error(`Only ${samples.length} keystrokes reached the editor.`);
  for (const key of after) await page.keyboard.press(key);
  return { samples, answers };
}

function rowOf(name, { samples, answers }) {
  const time = percentile(samples, 0.95);
  const wait = answers.length > 0 ? `; crawlers current after ${duration(percentile(answers, 0.5))}` : '';
  return {
    name: `Keystroke to paint, p95: ${name}`,
    ours: duration(time),
    result: `median ${duration(percentile(samples, 0.5))}${wait}`,
    target: `≤ ${TARGET_MS} ms`,
    met: time <= TARGET_MS,
  };
}

async function typingRows(page, workload) {
  const rows = [];
  await page.evaluate(record);
  for (const [name, suffix] of Object.entries(VIEWS)) {
    await page.getByRole('tab', { name }).click();
    for (const [edit, keys] of Object.entries(EDITS))
      rows.push(rowOf(`${workload}, ${edit}${suffix}`, await measure(page, keys)));
  }
  await page.close();
  return rows;
}

async function pageWith(browser, server, text) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(server.address);
  await ready(page);
  await openFile(page, 'file', text);
  return page;
}

/** The page reads a million lines, and then each rule counts its requests as it is typed. */
export async function logPaintRows() {
  const log = join(scratch({}), 'access.log');
  writeLog(log, 100);
  const [server, browser] = await Promise.all([servePage(ISOLATED), launch()]);
  try {
    const page = await pageWith(browser, server, ROBOTS);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a list')]);
    const start = performance.now();
    await chooser.setFiles(log);
    await shows(page, 'requests by Googlebot for these URLs blocked', 120_000);
    const ours = duration(performance.now() - start);
    const [, urls] = /of ([\d,]+ URLs)/.exec(await page.locator('#totals').textContent());
    return [
      { name: 'The page reads a log of 1,000,000 lines', ours, result: urls },
      ...(await typingRows(page, 'after that log')),
    ];
  } finally {
    await browser.close();
    server.close();
    rmSync(log);
  }
}

export async function paintRows(inputs) {
  const [server, browser] = await Promise.all([servePage(ISOLATED), launch()]);
  const rows = [];
  try {
    for (const [size, text] of Object.entries(filesOf(inputs))) {
      const page = await pageWith(browser, server, text);
      await openFile(page, 'list', urlsNear(text, inputs.realPaths, URLS, seeded(1)).join('\n'));
      await shows(page, 'of 50,000 URLs blocked');
      rows.push(...(await typingRows(page, `${size}, 50,000 URLs`)));
    }
    return rows;
  } finally {
    await browser.close();
    server.close();
  }
}
