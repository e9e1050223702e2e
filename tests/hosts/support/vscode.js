// Starts real VS Code, as code-server, with the built extension, and works it from Chromium.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { VSIX } from '../../../pkg-template/scripts/vscode.js';
import { launch, serve } from '../../support/browser.js';
import { env, scratch } from '../../support/project.js';
import { program } from './programs.js';

const PATIENCE = 30_000;
/** Milliseconds between a person's keys. */
const PACE = 120;
const QUIET = {
  // The built-in extensions ignore --disable-telemetry.
  'telemetry.telemetryLevel': 'off',
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'security.workspace.trust.startupPrompt': 'never',
};

function codeServer() {
  const command = program('code-server', '4.114.0');
  // conda-forge's wrapper takes the Node on PATH, which may be too old.
  const entry = join(command, '../../share/code-server/out/node/entry.js');
  return existsSync(entry) ? [join(command, '../node'), entry] : [command];
}

async function startServer(proxy, settings, flags) {
  const home = scratch({
    'data/User/settings.json': JSON.stringify({ ...QUIET, 'http.proxy': proxy, ...settings }),
  });
  const [command, ...args] = codeServer();
  args.push('--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions'));
  const proxies = { http_proxy: proxy, https_proxy: proxy, HTTP_PROXY: proxy, HTTPS_PROXY: proxy };
  const options = {
    env: { ...env, ...proxies, EXTENSIONS_GALLERY: '{}', XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
  };
  execFileSync(command, [...args, '--install-extension', VSIX], options);
  args.push('--auth', 'none', '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check');
  const server = spawn(command, [...args, ...flags], {
    ...options,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const stop = () => (server.kill(), once(server, 'exit'));
  for await (const line of createInterface({ input: server.stdout })) {
    const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (!origin) continue;
    server.stdout.resume();
    return { origin, stop };
  }
  throw new Error('code-server ended before it listened.');
}

/** Waits until `read` gives `expected`, or matches it. */
export async function eventually(read, expected) {
  for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
    const actual = await read();
    try {
      return expected instanceof RegExp
        ? assert.match(String(actual), expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

function workbench(page) {
  const { keyboard } = page;
  const editor = page.locator('.editor-instance');
  const input = page.locator('.quick-input-widget input[type=text]');
  const tree = page.locator('.customview-tree .monaco-list-rows');
  /** VS Code reuses its rows, so their order on the screen is not the document's. */
  const textsOf = (rows) =>
    rows.evaluateAll((all) =>
      all
        .toSorted((a, b) => a.offsetTop - b.offsetTop)
        .map((row) =>
          row.innerText
            .replace(/\u200b/g, '')
            .replace(/\s+/g, ' ')
            .trim(),
        ),
    );
  async function quickOpen(text, row) {
    await keyboard.press('ControlOrMeta+p');
    await input.fill(text);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click();
  }
  return {
    page,
    editor,
    input,
    press: (key) => keyboard.press(key, { delay: PACE }),
    type: (text) => keyboard.type(text, { delay: PACE }),
    run: (title) => quickOpen(`>${title}`, title),
    async open(path) {
      // A row shows the name, and then the folder.
      await quickOpen(path, new RegExp(`^${path.split('/').toReversed().join('\\s*')}`));
      await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${path}"]`).waitFor();
    },
    /** The editor's lines, with their inlay hints. */
    lines: () => textsOf(editor.locator('.view-line')),
    rows: () =>
      tree.getByRole('treeitem').evaluateAll((rows) =>
        rows
          .toSorted((a, b) => a.offsetTop - b.offsetTop)
          .map((row) =>
            [...row.querySelectorAll('.label-name, .label-description')]
              .map((part) => part.textContent)
              .filter(Boolean)
              .join(' | '),
          ),
      ),
    row: (text) => tree.getByRole('treeitem').filter({ hasText: text }).first(),
    status: (id) => textsOf(page.locator(`.statusbar-item[id="${id}"]`)).then(String),
    notices: () => textsOf(page.locator('.notification-list-item-message')),
  };
}

/** Opens a folder for the length of a test. */
export async function openVsCode(t, folder, { settings, trusted = true } = {}) {
  // Whatever VS Code would ask of the internet ends here.
  const proxy = await serve((_, response) => response.writeHead(403).end());
  t.after(proxy.close);
  const { origin, stop } = await startServer(
    proxy.origin,
    settings,
    trusted ? ['--disable-workspace-trust'] : [],
  );
  t.after(stop);
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
  await page.context().route(
    (url) => url.origin !== origin,
    (route) => route.abort(),
  );
  await page.goto(`${origin}/?folder=${encodeURIComponent(folder)}`);
  await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor({ timeout: 120_000 });
  page.setDefaultTimeout(PATIENCE);
  return workbench(page);
}
