import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BROWSERS, openBrowser, serveFolder } from './support/browsers.js';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

const { folder } = consumer('browsers');
const policy = (sources) => ({ 'content-security-policy': `script-src ${sources}` });
const NAMES_THE_POLICY =
  /^robotlens could not start\..*Content Security Policy.*add 'wasm-unsafe-eval' to script-src/;

for (const name of Object.keys(BROWSERS)) {
  test(name, async (t) => {
    const read = await openBrowser(t, name);
    const plain = await serveFolder(t, folder);
    const strict = await serveFolder(t, folder, policy("'self'"));
    const mended = await serveFolder(t, folder, policy("'self' 'wasm-unsafe-eval'"));

    for (const [host, page] of Object.entries({
      'a module script': 'page.html',
      'a Web Worker': 'worker.html',
    })) {
      await t.test(host, async () => assertAnswers(await read(`${plain}/${page}`)));

      await t.test(`${host} under a strict policy: the error names a remedy that works`, async () => {
        assert.match(await read(`${strict}/${page}`), NAMES_THE_POLICY);
        assertAnswers(await read(`${mended}/${page}`));
      });
    }

    await t.test("each entry's `init` under a strict policy", async () => {
      for (const message of (await read(`${strict}/init.html`)).split('\n'))
        assert.match(message, NAMES_THE_POLICY);
      assert.equal(await read(`${mended}/init.html`), 'started\nstarted\nstarted');
    });
  });
}
