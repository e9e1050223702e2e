import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

const DATE = '2024-09-23';

const configuration = (wasmFiles, flags) => `
using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [(name = "main", worker = (
  compatibilityDate = "${DATE}",
  compatibilityFlags = ${JSON.stringify(flags)},
  modules = [
    (name = "worker.js", esModule = embed "dist/worker.js"),
    ${wasmFiles.map((name) => `(name = "${name}", wasm = embed "dist/${name}"),`).join('\n')}
  ],
))]);`;

for (const flags of [[], ['nodejs_compat']]) {
  test(['workerd, bundled by Wrangler', ...flags].join(', with '), () => {
    const { folder, run, write } = consumer('workerd');
    const settings = {
      name: 'main',
      main: 'worker.js',
      compatibility_date: DATE,
      compatibility_flags: flags,
    };
    write('wrangler.json', JSON.stringify(settings));
    run('wrangler', ['deploy', '--dry-run', '--outdir=dist'], { XDG_CONFIG_HOME: folder });
    const wasmFiles = readdirSync(join(folder, 'dist')).filter((name) => name.endsWith('.wasm'));
    write('config.capnp', configuration(wasmFiles, flags));

    const { stdout, stderr } = run('workerd', ['test', 'config.capnp']);
    const answers = (stdout + stderr).match(/\{"allowed".*\}/g);
    assert.equal(answers?.length, 2, stdout + stderr);
    answers.forEach(assertAnswers);
  });
}
