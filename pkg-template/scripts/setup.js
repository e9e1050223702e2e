// Gets whatever the build needs beyond Node and a Rust toolchain. Tools go in a cache outside the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cache = process.env.ROBOTLENS_CACHE ?? join(homedir(), '.cache', 'robotlens');

export const TARGET = 'wasm32-unknown-unknown';
const shell = (command) => process.platform === 'win32' && /^np[mx]$/.test(command);

/** Runs a command in the checkout. Its output goes to stderr, because `npm pack --json` owns stdout. */
export function attempt(command, args, options) {
  const settings = { cwd: root, stdio: ['ignore', 2, 2], shell: shell(command), ...options };
  return spawnSync(command, args, settings).status === 0;
}

export function run(command, args, options) {
  if (attempt(command, args, options)) return;
  console.error(`robotlens: \`${command} ${args.join(' ')}\` failed.`);
  process.exit(1);
}

export const output = (command, ...args) =>
  spawnSync(command, args, { encoding: 'utf8' }).stdout?.trim() ?? '';
export const say = (message) => console.error(`robotlens: ${message}`);
export const addToPath = (folder) => (process.env.PATH = folder + delimiter + process.env.PATH);

function installPackages() {
  const stamp = join(root, 'node_modules', '.package-lock.json');
  const lock = join(root, 'package-lock.json');
  // npm has just installed them when it runs `prepare`.
  if (process.env.npm_command !== 'run' && existsSync(join(root, 'node_modules', 'esbuild'))) return;
  if (existsSync(stamp) && statSync(stamp).mtimeMs + 5000 >= statSync(lock).mtimeMs) return;
  say('installing npm packages…');
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run']);
}

function installTarget() {
  const hasTarget = () => existsSync(output('rustc', '--print', 'target-libdir', '--target', TARGET));
  if (hasTarget()) return;
  const toolchain = join(cache, 'rust');
  if (!existsSync(toolchain)) {
    say(`adding Rust's ${TARGET} target…`);
    if (attempt('rustup', ['target', 'add', TARGET])) return;
    say('rustup could not add it, so trying a toolchain from conda-forge…');
    run('micromamba', [
      'create',
      '-qy',
      '-p',
      toolchain,
      '-c',
      'conda-forge',
      'rust=1.96',
      `rust-std-${TARGET}=1.96`,
    ]);
  }
  addToPath(join(toolchain, 'bin'));
}

function installCrate(crate, command, version) {
  const folder = join(cache, `${crate}-${version}`);
  addToPath(join(folder, 'bin'));
  if (output(command, '--version') === `${command} ${version}`) return;
  say(`compiling ${crate} ${version} into ${folder}. This takes a minute or two, once…`);
  // An unoptimised build compiles in a third of the time, and is fast enough for a module this small.
  run('cargo', ['install', crate, '--version', version, '--locked', '--debug', '--root', folder], {
    cwd: homedir(),
  });
}

export function setUp() {
  if (!output('cargo', '--version')) {
    say('building needs a Rust toolchain. Get one from https://rustup.rs and try again.');
    process.exit(1);
  }
  installPackages();
  addToPath(join(root, 'node_modules', '.bin'));
  installTarget();
  // The command must have the very version of the crate.
  const [, bindgen] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(
    readFileSync(join(root, 'Cargo.lock'), 'utf8'),
  );
  installCrate('wasm-bindgen-cli', 'wasm-bindgen', bindgen);
  installCrate('wasm-pack', 'wasm-pack', '0.15.0');
}
