// What a person finds in the installed package.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { followLinks } from '../support/links.js';
import { exec, pack, projectWith } from '../support/project.js';

const project = projectWith(pack());
const installed = join(project, 'node_modules', 'robotlens');
const read = (name) => readFileSync(join(installed, name), 'utf8');

test('every relative link and image leads somewhere', () => {
  const { reached, broken } = followLinks(installed);
  assert.ok(reached.has('docs/screenshot.png'));
  assert.deepEqual(broken, []);
});

test("the README's table lists every page", () => {
  const rows = read('README.md').match(/^\|.*/gm).join();
  const pages = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  assert.deepEqual(
    pages.filter((name) => !rows.includes(`](docs/${name})`)),
    [],
  );
});

test('the notices credit bundled packages and compiled crates, with their terms', () => {
  const notices = read('pkg/THIRD-PARTY.txt');
  for (const name of ['@codemirror/view', 'htmlparser2', 'wide', 'talc', 'foldhash', 'serde_json'])
    assert.match(notices, new RegExp(`^${name} \\d.*\n\n.`, 'm'));
  // A macro, a crate for tests, and one that only the Rust library uses.
  assert.doesNotMatch(notices, /^(serde_derive|fastrand|idna) \d/m);
});

for (const [entry, name] of Object.entries({
  element: 'RobotsEditor',
  audit: 'audit',
  lsp: 'createServer',
})) {
  test(`import and require share one copy of robotlens/${entry}`, () => {
    for (const file of [`pkg/${entry}.js`, `pkg/${entry}.cjs`]) assert.ok(read(file).length < 2000, file);
    assert.equal(exec(project, 'node', '-p', `typeof require('robotlens/${entry}').${name}`), 'function\n');

    // A program of modules must not get the CommonJS build of the wasm as well.
    const script = `import('robotlens/${entry}').then((entry) =>
      console.log(typeof entry.${name}, Object.keys(require.cache).map((file) => path.basename(file)).join()))`;
    assert.equal(exec(project, 'node', '-e', script), `function ${entry}.shared.cjs\n`);
  });

  test(`robotlens/${entry} loads where every file is taken for a module`, () => {
    writeFileSync(join(project, 'shared.mjs'), read(`pkg/${entry}.shared.cjs`));
    const wrapper = read(`pkg/${entry}.js`).replace(`${entry}.shared.cjs`, 'shared.mjs');
    writeFileSync(join(project, 'entry.mjs'), `${wrapper}console.log(typeof ${name});`);
    assert.equal(exec(project, 'node', 'entry.mjs'), 'function\n');
  });
}
