// A site of tests/hosts/sites, which is built and audited by its recipe.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { consumer } from './consumer.js';
import { recipe } from './recipes.js';

export function site(name, heading) {
  const project = consumer(join('sites', name));
  const { scripts } = JSON.parse(recipe(heading));
  const [, output] = /robotlens audit (\S+)/.exec(scripts.build);
  project.write('package.json', JSON.stringify({ private: true, type: 'module', scripts }));

  /** Runs the recipe. `variation` is added to the framework's configuration. */
  function build(variation = {}, variables) {
    rmSync(join(project.folder, output), { recursive: true, force: true });
    return project.attempt('npm', ['run', 'build'], { VARIATION: JSON.stringify(variation), ...variables });
  }

  /** Audits a copy of the last build. Each edit is a file's new text, or a function of its old text. */
  function auditWith(edits, options = ['--strict']) {
    const copy = join(project.folder, 'copy');
    rmSync(copy, { recursive: true, force: true });
    cpSync(join(project.folder, output), join(copy, output), { recursive: true });
    for (const [name, edit] of Object.entries(edits)) {
      const file = join(copy, output, name);
      const before = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
      const after = typeof edit === 'function' ? edit(before) : edit;
      assert.notEqual(after, before, `The edit left ${name} as it was.`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, after);
    }
    return project.attempt('node_modules/.bin/robotlens', ['audit', join('copy', output), ...options]);
  }

  return { ...project, build, auditWith };
}

/** Asserts a command's exit status, and that it printed each pattern. */
export function assertEnds({ status, stdout, stderr }, expected, ...patterns) {
  const printed = stdout + stderr;
  assert.equal(status, expected, printed);
  for (const pattern of patterns) assert.match(printed, pattern);
}
