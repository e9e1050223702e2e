// Credits the libraries whose code is bundled into the package, or compiled into its wasm.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TARGET, root } from './setup.js';

const STANDARD_LIBRARY =
  "Rust's standard library (MIT OR Apache-2.0)\n\nCopyright (c) The Rust Project Contributors\n";

function notice({ name, version, license, author }, folder) {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  // Where there is a choice of licence, the long one need not be repeated for each library.
  const others = files.filter((file) => !/apache/i.test(file));
  const chosen = license.includes(' OR ') && others.length > 0 ? others : files;
  const texts = chosen.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return `${name} ${version} (${license})\n\n${texts.join('\n\n') || `By ${author?.name ?? author ?? 'its authors'}`}\n`;
}

export function noticesFor(bundledFiles) {
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const notices = [...folders].toSorted().map((folder) => {
    const manifest = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    return notice(manifest, join(root, folder));
  });
  return notices.join('\n\n');
}

const cargo = (command) =>
  execFileSync('cargo', [...command.split(' '), '--locked', '--quiet'], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

function crateNotices() {
  // `logs` turns on every other feature that a module has. Macros run in the compiler, and are not shipped.
  const linked = cargo(
    `tree -p robotlens-module -F robotlens/logs --target ${TARGET} --edges normal,no-proc-macro --prefix none`,
  ).split(/\r?\n/);
  const { packages } = JSON.parse(
    cargo(`metadata --format-version 1 --all-features --filter-platform ${TARGET}`),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => notice(crate, dirname(crate.manifest_path)));
}

export function writeNotices(bundledFiles) {
  const parts = [
    noticesFor(bundledFiles),
    'The WebAssembly is compiled from these Rust libraries:\n',
    STANDARD_LIBRARY,
    ...crateNotices(),
  ];
  writeFileSync(join(root, 'pkg', 'THIRD-PARTY.txt'), parts.join('\n\n'));
}
