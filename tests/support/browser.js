// Finds or installs Chromium, and serves files to it on loopback.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { run, say } from '../../pkg-template/scripts/setup.js';
import { installSystemPackage } from './system-packages.js';

export function onPath(...names) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs a Debian package, if this user can. */
export function aptInstall(name) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return false;
  installSystemPackage(name);
  return true;
}

function findChromium() {
  const others = ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', chromium.executablePath()];
  return (
    process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome') ?? others.find(existsSync)
  );
}

export function chromiumPath() {
  if (!findChromium() && !aptInstall('chromium')) {
    say("downloading Chromium into Playwright's cache…");
    run('npx', ['playwright-core', 'install', 'chromium']);
  }
  return findChromium();
}

export const launch = () => chromium.launch({ executablePath: chromiumPath(), args: ['--disable-quic'] });

/** Starts a server on a free port. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}
