// Reads what a page shows in Chromium or Firefox.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { aptInstall, launch, onPath, serve } from '../../support/browser.js';
import { toolsFolder } from './tools.js';

const findFirefox = () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');

// Playwright drives only its own build of Firefox.
function launchFirefox(options) {
  if (!findFirefox() && !aptInstall('firefox-esr'))
    throw new Error('Install Firefox, or set FIREFOX to its path.');
  const puppeteer = createRequire(join(toolsFolder, 'package.json'))('puppeteer-core');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
    ...options,
  });
}

export const BROWSERS = { Chromium: launch, Firefox: launchFirefox };

/** Starts a browser for the length of a test. Returns a function that waits for an element's text. */
export async function openBrowser(t, name = 'Chromium') {
  const browser = await BROWSERS[name]();
  t.after(() => browser.close());
  return async (url, selector = 'output') => {
    const page = await browser.newPage();
    const errors = [];
    // Firefox reports a policy's refusal here even when the script catches it.
    page.on(
      'pageerror',
      ({ message }) => message.startsWith('Content-Security-Policy:') || errors.push(message),
    );
    await page.goto(url, { timeout: 120_000 });
    const shown = await page
      .waitForSelector(`${selector}:not(:empty)`, { timeout: 60_000 })
      .catch((cause) => {
        throw new Error(`${url} shows nothing in ${selector}. ${errors.join('\n')}`, { cause });
      });
    const text = await shown.evaluate((element) => element.textContent);
    if (errors.length > 0) throw new Error(`${url} threw: ${errors.join('\n')}`);
    return text;
  };
}

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** Serves a folder for the length of a test, and returns its origin. */
export async function serveFolder(t, folder, headers) {
  const { origin, close } = await serve(async (request, response) => {
    const { pathname } = new URL(request.url, origin);
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    const type = TYPES[extname(pathname)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers }).end(body);
  });
  t.after(close);
  return origin;
}
