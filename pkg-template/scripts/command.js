// Bundles the `robotlens` command. It is CommonJS, which Node starts sooner than a module.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ruleDocs } from './rule-docs.js';
import { root } from './setup.js';
import { startModule } from './wasm.js';

/** Keeps the rules' docs in a file that only SARIF loads. */
const docsApart = {
  name: 'docs apart',
  setup: (builder) =>
    builder.onResolve({ filter: /^\.\/rule-docs\.js$/ }, () => ({
      path: './rule-docs.json',
      external: true,
    })),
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
    entryPoints: { command: 'pkg-template/cli/main.ts' },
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
    plugins: [ownEntries, docsApart],
  });
  writeFileSync(join(root, 'pkg', 'rule-docs.json'), JSON.stringify(ruleDocs()));
  chmodSync(join(root, 'pkg', 'command.cjs'), 0o755);
  return result;
}
