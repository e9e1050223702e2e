// Runs each ```js example of the manual. A line that ends in `// => VALUE` must evaluate to that value.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pages } from '../support/manual.js';
import { exec, pack, projectWith } from '../support/project.js';

const project = projectWith(pack());

for (const { page, text } of pages) {
  for (const [i, [, code]] of [...text.matchAll(/^```js\n(.*?)^```/gms)].entries()) {
    test(`${page}, example ${i + 1}`, () => {
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
      assert.notEqual(checked, code, 'the example shows no result');
      writeFileSync(join(project, 'example.mjs'), `import assert from 'node:assert/strict';\n${checked}`);
      exec(project, 'node', 'example.mjs');
    });
  }
}
