// Compiles the crate to wasm.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packed } from './inline.js';
import { output, root, run, say } from './setup.js';
import { snipPanics } from './snip.js';

/**
 * Each module's Cargo features, and how it trades size for speed. The hot loops use SIMD and inlining by
 * hand, so the compiler's own inlining, unrolling and vectorising mostly add size. With a hint
 * threshold of 150, sorting URLs is a quarter slower.
 */
const MODULES = {
  core: { features: 'robotlens/wasm', optLevel: '2', inlining: ['inline-threshold=90'] },
  tools: {
    features: 'robotlens/tools',
    optLevel: 's',
    inlining: ['inline-threshold=25', 'inlinehint-threshold=250'],
  },
  // It keeps the wording of errors, since reading JSON makes them in the ordinary course.
  logs: { features: 'robotlens/logs', optLevel: '2', inlining: [], keepsWording: true },
};
const NO_UNROLLING = ['-Cno-vectorize-loops', '-Cno-vectorize-slp', '-Cllvm-args=-unroll-threshold=0'];

const WASM_OPT = [
  // The first kilobyte is the far end of the stack, so small offsets can be folded into loads.
  '--low-memory-unused',
  '-O3',
  '--converge',
  // Long functions have many locals, whose numbers gzip badly.
  '--one-caller-inline-max-function-size=100',
  '--enable-simd',
  '--enable-bulk-memory',
  '--enable-nontrapping-float-to-int',
  '--strip-producers',
  '--strip-target-features',
];

export const wasmFolder = (module) => join(root, 'target', 'wasm', module);
export const binaryOf = (module) => readFileSync(join(wasmFolder(module), 'robotlens_bg.wasm'));
export const packedTools = join(wasmFolder('tools'), 'packed.js');

/** The exports of a module that has been compiled. */
export async function startModule(module) {
  const glue = await import(pathToFileURL(join(wasmFolder(module), 'robotlens.js')));
  glue.initSync({ module: binaryOf(module) });
  return glue;
}

function fingerprint() {
  const hash = createHash('sha256').update(output('rustc', '--version'));
  const sources = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => name.includes('.'));
  const inputs = [
    'Cargo.toml',
    'Cargo.lock',
    'pkg-template/module/Cargo.toml',
    'pkg-template/scripts/inline.js',
    'pkg-template/scripts/wasm.js',
    'pkg-template/scripts/snip.js',
    ...sources.map((name) => `src/${name}`),
  ];
  for (const name of inputs.toSorted()) hash.update(name).update(readFileSync(join(root, name)));
  return hash.digest('hex');
}

export async function compileWasm() {
  // wasm-opt would run even when Cargo has nothing to do.
  const stamp = join(root, 'target', 'wasm', 'fingerprint');
  const current = fingerprint();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  // Panic messages name source files, and should not name the builder's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const flags = ['-Ctarget-feature=+simd128', `--remap-path-prefix=${registry}=`, ...NO_UNROLLING];
  for (const [module, { features, optLevel, inlining, keepsWording }] of Object.entries(MODULES)) {
    const env = {
      ...process.env,
      CARGO_ENCODED_RUSTFLAGS: [...flags, ...inlining.map((limit) => `-Cllvm-args=-${limit}`)].join('\x1f'),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
      // Other flags would make the modules rebuild each other's dependencies.
      CARGO_TARGET_DIR: join(root, 'target', `build-${module}`),
    };
    say(`compiling the ${module} module to WebAssembly…`);
    const pack = [
      'build',
      'pkg-template/module',
      '--out-name',
      'robotlens',
      '--release',
      '--target',
      'web',
      '--mode',
      'no-install',
      '--no-pack',
    ];
    const cargo = ['--locked', '--features', features];
    run('wasm-pack', ['--log-level', 'error', ...pack, '--out-dir', wasmFolder(module), '--', ...cargo], {
      env,
    });
    const binary = join(wasmFolder(module), 'robotlens_bg.wasm');
    writeFileSync(binary, await snipPanics(readFileSync(binary), keepsWording));
    run(process.execPath, [
      join(root, 'node_modules/binaryen/bin/wasm-opt'),
      ...WASM_OPT,
      binary,
      '-o',
      binary,
    ]);
  }
  // Packing takes seconds, which a build with nothing to compile need not spend.
  writeFileSync(packedTools, packed(binaryOf('tools')));
  writeFileSync(stamp, current);
}
