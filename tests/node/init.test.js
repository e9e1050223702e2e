import assert from 'node:assert/strict';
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
