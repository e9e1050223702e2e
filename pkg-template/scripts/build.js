// Builds pkg/, the page and the extensions. Arguments: `package` builds only pkg/, `serve` serves the page,
// and `js` reuses the last build's wasm.
import { setUp } from './setup.js';

setUp();
// These need the packages that set-up installs.
const { compileWasm } = await import('./wasm.js');
const { bundleEntries } = await import('./bundle.js');
const { emitTypes } = await import('./types.js');

if (!process.argv.includes('js')) await compileWasm();
await bundleEntries();
const page = process.argv.includes('package') ? undefined : await import('./page.js');
await page?.buildPage();
if (page) await (await import('./extension.js')).buildExtension();
if (page) await (await import('./vscode.js')).buildVsix();
emitTypes();
if (process.argv.includes('serve')) await page.servePage();
