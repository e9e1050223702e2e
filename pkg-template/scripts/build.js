// Builds pkg/ and www/dist/. Arguments: `package` leaves out the page, `serve` serves it, and `js` reuses
// the last build's wasm.
import { setUp } from './setup.js';

setUp();
// These need the packages that set-up installs.
const { compileWasm } = await import('./wasm.js');
const { bundleEntries } = await import('./bundle.js');
const { emitTypes } = await import('./types.js');

if (!process.argv.includes('js')) compileWasm();
await bundleEntries();
const page = process.argv.includes('package') ? undefined : await import('./page.js');
await page?.buildPage();
emitTypes();
if (process.argv.includes('serve')) await page.servePage();
