import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBrowser } from './support/browsers.js';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

for (const bundler of ['turbopack', 'webpack']) {
  test(`Next.js with ${bundler}`, async (t) => {
    const { run, start, write } = consumer('next');
    // With `"type": "module"`, webpack builds of Next.js 16.5 fail on any edge route.
    write('package.json', '{ "private": true }');
    const { stdout, stderr } = run('next', ['build', `--${bundler}`]);
    const read = await openBrowser(t);
    const origin = await start(t, 'next', ['start', '--hostname', '127.0.0.1', '--port', '0']);

    await t.test('the build has no warning about the package', () =>
      assert.doesNotMatch(stdout + stderr, /node_modules\/robotlens/),
    );
    await t.test('a server component', async () => assertAnswers(await read(origin, '#server')));
    await t.test('a client component', async () => assertAnswers(await read(origin, '#client')));

    await t.test('the edge runtime', async () => {
      const response = await fetch(`${origin}/edge`);
      assertAnswers(await response.text());
      assert.equal(response.headers.get('x-runtime'), 'edge-runtime');
    });

    await t.test('the edge runtime, slim', async () =>
      assertAnswers(await (await fetch(`${origin}/slim`)).text()),
    );

    await t.test('the editor entries render on the server, and the element then works', async () => {
      const html = await (await fetch(origin)).text();
      assert.match(html, /id="element">function<.*id="editors">function,function,function</s);
      assert.match(await read(origin, 'robots-editor [data-status=blocked]'), /^\/cart/);
    });
  });
}
