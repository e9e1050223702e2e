import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { openBrowser, serveFolder } from './support/browsers.js';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

const VITE_DEV = ['--host', '127.0.0.1', '--port', '0'];

/** Each makes a project's page available, and returns its address. */
const BUNDLERS = {
  'Vite, dev server': (t, { start }) => start(t, 'vite', VITE_DEV),
  async 'Vite, build'(t, { folder, run }) {
    run('vite', ['build']);
    return `${await serveFolder(t, join(folder, 'dist'))}/index.html`;
  },
  async webpack(t, { folder, run }) {
    run('node', ['webpack.js']);
    return `${await serveFolder(t, folder)}/bundled.html`;
  },
  async esbuild(t, { folder, run }) {
    run('esbuild', ['src/index.js', '--bundle', '--minify', '--outfile=dist/main.js']);
    return `${await serveFolder(t, folder)}/bundled.html`;
  },
};

async function shownBy(t, bundler, project) {
  const url = await BUNDLERS[bundler](t, project);
  return (await openBrowser(t))(url);
}

for (const bundler of Object.keys(BUNDLERS))
  test(bundler, async (t) => assertAnswers(await shownBy(t, bundler, consumer('bundlers'))));

for (const bundler of ['Vite, dev server', 'Vite, build']) {
  test(`${bundler}: the manual's page with robotlens/slim`, async (t) => {
    const project = consumer('bundlers');
    const manual = readFileSync(join(root, 'docs', 'hosts.md'), 'utf8');
    project.write('index.html', /^```html\n(.*?)^```/ms.exec(manual)[1]);
    assert.equal(await shownBy(t, bundler, project), 'blocked');
  });
}

test('a bundle that imports only `parse` holds the main entry and nothing else', () => {
  const { folder, run } = consumer('bundlers');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  run('esbuild', ['src/parse-only.js', '--bundle', '--outfile=dist/main.js', '--metafile=meta.json']);
  assert.equal(run('node', ['dist/main.js']).stdout, 'false\n');
  assert.deepEqual(readdirSync(join(folder, 'dist')), ['main.js']);
  const { inputs } = JSON.parse(read('meta.json'));
  assert.deepEqual(Object.keys(inputs), ['node_modules/robotlens/pkg/index.js', 'src/parse-only.js']);

  // The entry is itself a bundle, whose comments name its sources.
  const sources = read('node_modules/robotlens/pkg/index.js').matchAll(/^\/\/ pkg-template\/([\w-]+)\//gm);
  const folders = new Set(Array.from(sources, ([, name]) => name));
  folders.delete('entries');
  assert.deepEqual(folders, new Set(['api', 'base', 'runtime']));
  assert.doesNotMatch(read('dist/main.js'), /fetchRobots/);

  const hasLintRules = (name) => read(`node_modules/robotlens/pkg/${name}`).includes('misspelled-directive');
  assert.deepEqual(['robotlens.wasm', 'robotlens-tools.wasm'].map(hasLintRules), [false, true]);
});
