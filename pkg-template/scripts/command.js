// Bundles the `robotlens` command. It is CommonJS, which Node starts sooner than a module.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ruleDocs } from './rule-docs.js';
import { root } from './setup.js';
import { startModule } from './wasm.js';

/** Large parts that few runs need have files of their own, so that the others do not wait for Node to read them. */
const APART = { './rule-docs.js': './rule-docs.json', './commands/lsp.js': './command-lsp.cjs' };

const keepApart = {
  name: 'keep apart',
  setup: (builder) =>
    builder.onResolve(
      { filter: /^\.\// },
      ({ path }) => APART[path] && { path: APART[path], external: true },
    ),
};

/** `common` is the options of every bundle, and `ownEntries` the plugin that leaves the entries outside. */
export async function bundleCommand(common, ownEntries) {
  const all = (await startModule('tools')).crawlers();
  // `OpenAI` is in the table, but whoever types it means that company's major crawler.
  const crawlers = all.filter(
    ({ name, docs }) => docs || !all.some(({ major, operator }) => major && operator === name),
  );
  const result = await build({
    ...common,
    entryPoints: { command: 'pkg-template/cli/main.ts', 'command-lsp': 'pkg-template/cli/commands/lsp.ts' },
    outdir: 'pkg',
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    platform: 'node',
    // `import()` would load the module build of an entry beside the CommonJS one, and start its wasm twice.
    supported: { 'dynamic-import': false },
    define: {
      CRAWLER_NAMES: JSON.stringify(crawlers.map(({ name }) => name.toLowerCase())),
      MAJOR_CRAWLERS: JSON.stringify(all.filter(({ major }) => major).map(({ name }) => name)),
    },
    plugins: [ownEntries, keepApart],
  });
  writeFileSync(join(root, 'pkg', 'rule-docs.json'), JSON.stringify(ruleDocs()));
  chmodSync(join(root, 'pkg', 'command.cjs'), 0o755);
  return result;
}
