import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { adaptGlue } from '../../pkg-template/scripts/glue.js';
import { wasmFolder } from '../../pkg-template/scripts/wasm.js';

test('the build fails if the glue lacks any of the code that it adapts', () => {
  const glue = readFileSync(join(wasmFolder('core'), 'robotlens.js'), 'utf8');
  assert.match(adaptGlue(glue), /export function forget/);
  for (const code of [
    'instanceof WebAssembly.Module',
    'using deprecated parameters',
    ', wasm;',
    'function __wbg_finalize_init',
  ])
    assert.throws(() => adaptGlue(glue.replaceAll(code, '')), /no longer matches/, code);
});
