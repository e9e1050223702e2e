// Runs each ```js example of the manual. A line that ends in `// => VALUE` must evaluate to that value.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { exec, pack, projectWith } from '../support/project.js';

const project = projectWith(pack());
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

for (const page of pages) {
  const text = readFileSync(join(root, page), 'utf8');
  for (const [i, [, code]] of [...text.matchAll(/^```js\n(.*?)^```/gms)].entries()) {
    test(`${page}, example ${i + 1}`, () => {
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
      assert.notEqual(checked, code, 'the example shows no result');
      writeFileSync(join(project, 'example.mjs'), `import assert from 'node:assert/strict';\n${checked}`);
      exec(project, 'node', 'example.mjs');
    });
  }
}
