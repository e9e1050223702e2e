// Bundles each entry to one file per module format.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleCommand } from './command.js';
import { adaptGlue } from './glue.js';
import { byColumns, inlined } from './inline.js';
import { writeNotices } from './notices.js';
import { writeSchema } from './schema.js';
import { root } from './setup.js';
import { bundleShared } from './shared-bundle.js';
import { binaryOf, packedTools, startModule, wasmFolder } from './wasm.js';

/**
 * Each entry. `module` is the wasm module that it holds. `inlines` says that its libraries are bundled
 * into it; otherwise they are imported. `binary` is where its wasm comes from, if not from inside it.
 * `exportsDefault` makes its default export the `module.exports` of CommonJS. `conditions` choose among its
 * libraries' builds. `isShared` ships one copy for both formats, which suits a large entry that has one
 * export, so that a bundler could leave nothing out.
 */
export const ENTRIES = {
  index: { module: 'core' },
  tools: { module: 'tools' },
  logs: { module: 'logs' },
  client: {},
  codemirror: {},
  monaco: {},
  element: { inlines: true, isShared: true },
  urls: { inlines: true },
  audit: { inlines: true, isShared: true, isForNode: true },
  lsp: { inlines: true, isShared: true, conditions: ['browser', 'module'] },
  'robots-parser': { exportsDefault: true },
  slim: { module: 'core', binary: 'given' },
};

/** A module is mostly downloaded, so its size counts. CommonJS is mostly run by Node, so its start-up does. */
const INLININGS = { esm: 'inline', cjs: 'base64' };
const WASM_FILES = { core: 'robotlens.wasm', tools: 'robotlens-tools.wasm' };
/** The hosts that compile only wasm that is imported, by export condition, with what each adds to the path. */
const PRECOMPILING_HOSTS = { workerd: '', 'edge-light': '?module' };

/** Points the `#` imports at one wasm module. `source` names the `runtime/binary-….ts` that supplies it. */
function wasmPlugin(module, { source = 'inline', suffix = '' } = {}) {
  const glue = join(wasmFolder(module), 'robotlens.js');
  return {
    name: 'wasm',
    setup(builder) {
      builder.onResolve({ filter: /^#(glue|tools|logs)$/ }, () => ({ path: glue }));
      builder.onResolve({ filter: /^#binary$/ }, () => ({
        path: join(root, `pkg-template/runtime/binary-${source}.ts`),
      }));
      builder.onResolve({ filter: /^#precompiled$/ }, () => ({
        path: `./${WASM_FILES[module]}${suffix}`,
        external: true,
      }));
      builder.onResolve({ filter: /^#inlined$/ }, () => ({ path: module, namespace: 'inlined' }));
      builder.onLoad({ filter: /./, namespace: 'inlined' }, () => ({
        contents: module === 'tools' ? readFileSync(packedTools) : inlined(binaryOf(module)),
        resolveDir: join(root, 'pkg-template/runtime'),
      }));
      builder.onResolve({ filter: /^#base64$/ }, () => ({ path: module, namespace: 'base64' }));
      builder.onLoad({ filter: /./, namespace: 'base64' }, () => ({
        contents: binaryOf(module),
        loader: 'base64',
      }));
      builder.onResolve({ filter: /^#crawlers$/ }, () => ({ path: module, namespace: 'crawlers' }));
      // Asked now, so that listing the crawlers starts no wasm.
      builder.onLoad({ filter: /./, namespace: 'crawlers' }, async () => ({
        contents: byColumns((await startModule(module)).crawlers()),
      }));
      builder.onLoad({ filter: /robotlens\.js$/ }, () => ({
        contents: adaptGlue(readFileSync(glue, 'utf8')),
      }));
    },
  };
}

/** Entries reach each other by the package's name, so that they share one instance of each module. */
const ownEntries = {
  name: 'own entries',
  setup: (builder) => builder.onResolve({ filter: /^robotlens(\/|$)/ }, () => ({ external: true })),
};

const COMMON = { absWorkingDir: root, bundle: true, target: 'es2022', metafile: true, logLevel: 'warning' };

function optionsFor(name, format) {
  const { module, inlines, binary, exportsDefault, isForNode, conditions } = ENTRIES[name];
  return {
    ...COMMON,
    entryPoints: [`pkg-template/entries/${name}.ts`],
    outfile: `pkg/${name}.${format === 'cjs' ? 'cjs' : 'js'}`,
    format,
    // For CommonJS, this lists the exports where Node's `import` can find them.
    platform: format === 'cjs' || isForNode ? 'node' : 'neutral',
    conditions,
    mainFields: ['module', 'main'],
    external: inlines ? [] : ['@codemirror/*', 'monaco-editor'],
    plugins: module ? [wasmPlugin(module, { source: binary ?? INLININGS[format] })] : [ownEntries],
    inject: module ? ['pkg-template/runtime/text-codecs.ts'] : [],
    footer:
      format === 'cjs' && exportsDefault
        ? { js: 'module.exports = Object.assign(module.exports.default, module.exports);' }
        : {},
  };
}

function bundlePrecompiled(name, { module }) {
  copyFileSync(join(wasmFolder(module), 'robotlens_bg.wasm'), join(root, 'pkg', WASM_FILES[module]));
  return Object.entries(PRECOMPILING_HOSTS).map(([host, suffix]) => {
    const entry = { entryPoints: [`pkg-template/entries/${name}.ts`], outfile: `pkg/${name}.${host}.js` };
    return build({
      ...COMMON,
      ...entry,
      format: 'esm',
      plugins: [wasmPlugin(module, { source: 'imported', suffix })],
    });
  });
}

/** `<robots-editor>` with everything that it needs, for a script tag. */
async function bundleStandalone() {
  const entry = { entryPoints: ['pkg-template/entries/element.ts'], outfile: 'pkg/robots-editor.js' };
  const result = await build({
    ...COMMON,
    ...entry,
    format: 'iife',
    minify: true,
    plugins: [wasmPlugin('tools')],
  });
  // Papa Parse has this in a string, for a worker that is never started. publint would take it for CommonJS.
  const file = join(root, entry.outfile);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(' global.IS_PAPA_WORKER', " global['IS_PAPA_WORKER']"),
  );
  return result;
}

export async function bundleEntries() {
  mkdirSync(join(root, 'pkg'), { recursive: true });
  const precompiled = ['index', 'tools'].flatMap((name) => bundlePrecompiled(name, ENTRIES[name]));
  const formats = Object.entries(ENTRIES).flatMap(([name, { isShared }]) =>
    isShared
      ? bundleShared(name, (format) => optionsFor(name, format))
      : ['esm', 'cjs'].map((format) => build(optionsFor(name, format))),
  );
  const results = await Promise.all([
    ...formats,
    ...precompiled,
    bundleStandalone(),
    bundleCommand(COMMON, ownEntries),
  ]);
  writeSchema();
  writeNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
}
