// A user's project: a copy of a host's folder, with the tarball installed. It lies below the installed
// tools, so it finds them as it would in a workspace.
import assert from 'node:assert/strict';
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../../pkg-template/scripts/setup.js';
import { env as userEnv } from '../../support/project.js';
import { toolsFolder } from './tools.js';

export const tarball = process.env.ROBOTLENS_TARBALL;
assert.ok(tarball, 'Run the host tests with `npm run test:hosts`.');

const env = {
  ...userEnv,
  PATH: join(toolsFolder, 'node_modules', '.bin') + delimiter + userEnv.PATH,
  NO_COLOR: '1',
  // No telemetry, and no checks for updates.
  ASTRO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
};

export function consumer(host) {
  const folder = mkdtempSync(join(toolsFolder, `${basename(host)}-`));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const write = (name, content) => writeFileSync(join(folder, name), content);

  /** Runs a command to its end, and returns its status and what it printed. */
  function attempt(command, args, variables) {
    const options = { cwd: folder, env: { ...env, ...variables }, encoding: 'utf8', timeout: 600_000 };
    return spawnSync(command, args, options);
  }

  /** Runs a command that must succeed, and returns what it printed. */
  function run(command, args, variables) {
    const { status, error, stdout, stderr } = attempt(command, args, variables);
    assert.equal(status, 0, `\`${command} ${args.join(' ')}\` failed.\n${error ?? stdout + stderr}`);
    return { stdout, stderr };
  }

  /** As `run`, but this process can serve the command meanwhile. */
  const runAsync = (command, args, variables) =>
    promisify(execFile)(command, args, { cwd: folder, env: { ...env, ...variables }, timeout: 120_000 });

  /** Starts a server for the length of a test, and returns the origin that it prints. */
  function start(t, command, args) {
    const server = spawn(command, args, { cwd: folder, env });
    const closed = once(server, 'close');
    t.after(() => server.kill() && closed);
    let printed = '';
    return new Promise((resolve, reject) => {
      server.stderr.on('data', (chunk) => (printed += chunk));
      server.stdout.on('data', (chunk) => {
        const origin = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec((printed += chunk));
        if (origin) resolve(origin[0]);
      });
      closed.then(() => reject(new Error(`${command} stopped.\n${printed}`)), reject);
    });
  }

  cpSync(join(root, 'tests', 'hosts', host), folder, { recursive: true });
  cpSync(new URL('ask.js', import.meta.url), join(folder, 'ask.js'));
  write('package.json', '{ "private": true, "type": "module" }');
  run('npm', ['install', '--offline', '--no-package-lock', '--no-audit', tarball]);
  return { folder, write, attempt, run, runAsync, start };
}
