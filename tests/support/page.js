// Serves the built page from a sub-folder, and works it as a user does.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { serve } from './browser.js';

const FOLDER = '/tools/robots/';
const DIST = new URL('../../www/dist/', import.meta.url);
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export async function servePage(headers = {}) {
  const server = await serve(async ({ url }, response) => {
    const name = url.slice(FOLDER.length) || 'index.html';
    const body = url.startsWith(FOLDER) && (await readFile(new URL(name, DIST)).catch(() => null));
    if (body) response.writeHead(200, { ...headers, 'content-type': TYPES[extname(name)] ?? '' }).end(body);
    else response.writeHead(404).end();
  });
  return { ...server, address: server.origin + FOLDER };
}

export const editorOf = (page) => page.getByRole('textbox', { name: 'robots.txt', exact: true });
export const listOf = (page) => page.getByRole('textbox', { name: 'URLs', exact: true });
export const press = (page, name) => page.getByRole('button', { name }).first().click();
export const shows = (page, text, timeout) =>
  page.getByText(text).filter({ visible: true }).first().waitFor({ timeout });

export async function ready(page) {
  await editorOf(page).waitFor();
  await shows(page, /URLs? (blocked|not tested)|No URLs yet/);
}

/** `what` is `'file'` or `'list'`. */
export async function openFile(page, what, content, name = `${what}.txt`) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, `Open a ${what}`)]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Pastes over all that a textbox holds. */
export async function paste(box, text) {
  await box.press('ControlOrMeta+a');
  await box.evaluate((node, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** The statuses of all the rows of the list, found by scrolling through it. */
export const statuses = (page) =>
  page.getByRole('listbox', { name: 'Verdicts' }).evaluate(async (list) => {
    const found = [];
    for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
      list.scrollTop = top;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      for (const row of list.querySelectorAll('[data-status]'))
        found[row.ariaPosInSet - 1] = row.dataset.status;
    }
    return found;
  });

/** For a test file: gives each test a page with storage of its own, and fails it on any uncaught error. */
export function pageOpener(browser, server) {
  return async (t, { fragment = '', before, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    // A person takes a moment to answer.
    page.on('dialog', (dialog) => setTimeout(() => dialog.accept(), 1000));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(server.address))
        errors.push(new Error(`The page asked for ${request.url()}`));
    });
    t.after(async () => {
      await context.close();
      if (errors.length > 0) throw errors[0];
    });
    if (before) await page.addInitScript(before);
    await page.goto(server.address + fragment);
    await ready(page);
    return page;
  };
}

/** Opens the page again beside `page`, with the same storage. */
export async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await ready(tab);
  return tab;
}

export async function downloaded(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  return readFile(await (await download).path());
}
