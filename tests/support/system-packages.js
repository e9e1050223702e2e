// Installs Debian packages for the tests. They change the whole machine, so a person is asked, except in CI.
import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { run, say } from '../../pkg-template/scripts/setup.js';

/** Reads the descriptor itself, since the callers cannot wait for a promise. */
function agrees(question) {
  if (!isatty(0)) return false;
  process.stderr.write(`robotlens: ${question} [y/N] `);
  const answer = Buffer.alloc(256);
  return /^y(es)?$/i.test(answer.toString('utf8', 0, readSync(0, answer)).trim());
}

/** Ends the process, and says what to install, unless it may install the package. */
export function installSystemPackage(name) {
  const isCi = !['', '0', 'false'].includes(process.env.CI ?? '');
  if (!isCi && !agrees(`the tests need ${name}. Install it with apt-get?`)) {
    say(`the tests need ${name}. Run \`apt-get install ${name}\`, or set CI=true to let them install it.`);
    process.exit(1);
  }
  say(`installing ${name}…`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qqy', name], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
