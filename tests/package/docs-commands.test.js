// Runs each ```console example of the manual, and compares all that a terminal would show.
// A page's examples run in order, in a folder with the files that its blocks name, as in ```robots old.txt.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith } from '../support/command.js';
import { pages } from '../support/manual.js';

for (const { page, text } of pages) {
  const examples = [...text.matchAll(/^```console\n(.*?)^```/gms)].flatMap(([, code]) =>
    code.split(/^\$ /m).slice(1),
  );
  if (examples.length === 0) continue;

  test(page, () => {
    const files = [...text.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms)].map(([, name, code]) => [name, code]);
    const { shell } = folderWith(Object.fromEntries(files));
    for (const example of examples) {
      const [command, ...output] = example.split('\n');
      assert.equal(shell(`exec 2>&1; ${command}`).stdout, output.join('\n'), command);
    }
  });
}
