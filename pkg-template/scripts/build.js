// Builds pkg/. With the argument `js`, reuses the wasm of the last build.
import { setUp } from './setup.js';

setUp();
// These need the packages that set-up installs.
const { compileWasm } = await import('./wasm.js');
const { bundleEntries } = await import('./bundle.js');
const { emitTypes } = await import('./types.js');

if (process.argv[2] !== 'js') compileWasm();
await bundleEntries();
emitTypes();
