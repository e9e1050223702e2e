import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as main from 'robotlens';
import * as tools from 'robotlens/tools';

test('init() starts the engine where nothing may be compiled or instantiated at once, as in old Chrome', async (t) => {
  const refuse = {
    construct() {
      throw new RangeError('disallowed on the main thread');
    },
  };
  for (const name of ['Module', 'Instance']) {
    const real = WebAssembly[name];
    WebAssembly[name] = new Proxy(real, refuse);
    t.after(() => (WebAssembly[name] = real));
  }
  assert.throws(() => main.parse('').isAllowed('/'), /service worker.*await init\(\)/);
  await Promise.all([main.init(), main.init(), tools.init()]);
  assert.equal(main.parse('User-agent: *\nDisallow: /').isAllowed('/a'), false);
  assert.deepEqual(tools.lint(''), []);
});

test('the ES module unpacks the very binary that the package holds', async (t) => {
  const compile = t.mock.method(WebAssembly, 'compile');
  await (await import('../../pkg/tools.js?unstarted')).init();
  const binary = readFileSync(new URL('../../pkg/robotlens-tools.wasm', import.meta.url));
  assert.equal(Buffer.compare(compile.mock.calls[0].arguments[0], binary), 0);
});
