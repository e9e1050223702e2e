// Until the name is ours in the registries, an instruction that fetches it could run a stranger's package.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { robotlens } from '../support/command.js';
import { exec } from '../support/project.js';

const NAME = String.raw`["']?robotlens(?![\w/-]|\.\w)`;
const FETCHES = [
  String.raw`\b(npx|npm (exec|x)|bunx|pnpx|dlx)(?![^\n\x60]* --no(-install)? )( +-\S+)*( +| --package=)${NAME}`,
  String.raw`\b(npm|pnpm|yarn|bun|deno)( global)? (install|i|add)( +[\w@/.-]+)*? +${NAME}`,
  String.raw`\bcargo (add|install)( +-\S+)* +${NAME}(?!.* --(git|path) )`,
  String.raw`\bnpm:robotlens`,
  String.raw`additional_dependencies:[\s\[-]*(.*, *)?${NAME}`,
  String.raw`(unpkg|jsdelivr|esm\.(sh|run)|skypack|jspm|cdnjs)\S*robotlens`,
  String.raw`"?robotlens"? *[:=] *(\{ *version *= *)?"([~^]?\d|latest|\*)`,
];
const fetchesIn = (text) => FETCHES.flatMap((pattern) => text.match(new RegExp(pattern, 'g')) ?? []);

test('the guard tells a download from a local copy', () => {
  for (const line of [
    'npx robotlens audit dist',
    'npx --yes robotlens@latest',
    'npm exec -- robotlens',
    'pnpm dlx robotlens',
    'Run `npm install robotlens`.',
    'npm i -D vite robotlens',
    'cargo add robotlens',
    "import 'npm:robotlens'",
    'additional_dependencies: ["robotlens@0.1.0"]',
    'additional_dependencies:\n  - robotlens',
    'https://cdn.jsdelivr.net/npm/robotlens/pkg/robots-editor.js',
    '"robotlens": "^0.1.0"',
    'robotlens = "0.1"',
  ])
    assert.equal(fetchesIn(line).length, 1, line);
  for (const line of [
    'npx --no-install robotlens audit dist',
    'npm exec --no -- robotlens',
    'npm install ../robotlens/robotlens-0.1.0.tgz',
    'npm install robotlens-0.1.0.tgz',
    'cargo add robotlens --path ../robotlens',
  ])
    assert.deepEqual(fetchesIn(line), [], line);
});

test('no page, example, workflow or message fetches the name', () => {
  const files = exec(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .split('\n')
    .filter((name) => name && !name.startsWith('tests/') && existsSync(join(root, name)));
  assert.ok(files.includes('docs/recipes.md'));
  const found = files.flatMap((name) =>
    fetchesIn(readFileSync(join(root, name), 'utf8')).map((text) => `${name}: ${text}`),
  );
  assert.deepEqual(found, []);
});

test("nor does the command's help", async () => {
  const { out: overview } = await robotlens(root, '--help');
  const commands = overview.match(/(?<=^ {2})(?!robotlens)[a-z-]+/gm);
  assert.ok(commands.includes('audit'));
  assert.deepEqual(fetchesIn(overview), []);
  for (const command of commands) {
    const { out } = await robotlens(root, [command, '--help']);
    assert.match(out, /Usage/);
    assert.deepEqual(fetchesIn(out), [], command);
  }
});
