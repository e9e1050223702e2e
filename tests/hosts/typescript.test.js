import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { consumer } from './support/consumer.js';

const COMPILERS = { 'TypeScript 5': 'tsc', 'TypeScript 7': join(root, 'node_modules', '.bin', 'tsc') };
const SETUPS = {
  'node16, ES module': { type: 'module', module: 'node16', moduleResolution: 'node16' },
  'node16, CommonJS': { type: 'commonjs', module: 'node16', moduleResolution: 'node16' },
  bundler: { type: 'module', module: 'esnext', moduleResolution: 'bundler' },
};

const { run, write } = consumer('typescript');

for (const [compiler, tsc] of Object.entries(COMPILERS)) {
  for (const [name, { type, ...modules }] of Object.entries(SETUPS)) {
    test(`${compiler}, ${name}`, () => {
      // Without `skipLibCheck`, so that the package's declarations are checked too.
      const compilerOptions = { ...modules, strict: true, target: 'es2022', types: [] };
      write('package.json', JSON.stringify({ type }));
      write('tsconfig.json', JSON.stringify({ compilerOptions }));
      run(tsc, []);
      assert.deepEqual(JSON.parse(run('node', ['main.js']).stdout), [2, false, [3]]);
    });
  }
}
