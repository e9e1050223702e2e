// Runs the recipes of docs/recipes.md that belong to no framework. sites.test.js runs the others.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { consumer } from './support/consumer.js';
import { program } from './support/programs.js';
import { manual, recipe, stepsOf } from './support/recipes.js';
import { assertEnds } from './support/sites.js';

const OPEN = 'User-agent: *\nDisallow: /api/\n';

function repository() {
  const project = consumer('sites/vite');
  const git = (...args) => project.run('git', args);
  git('init', '--initial-branch=main');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  project.write('.gitignore', 'node_modules\ncomment.md\n');
  function commit(files) {
    for (const [name, text] of Object.entries(files)) project.write(name, text);
    git('add', '--all');
    return project.attempt('git', ['commit', '--message=Change'], {
      PRE_COMMIT_HOME: join(project.folder, '.git', 'pre-commit'),
    });
  }
  // GitHub runs a step with `bash -e`.
  const step = (script) => project.attempt('bash', ['-ec', script]);
  const read = (name) => readFileSync(join(project.folder, name), 'utf8');
  return { ...project, git, commit, step, read };
}

test('no recipe can download a package named robotlens', () =>
  assert.doesNotMatch(manual, /\b(npx|npm exec|dlx|bunx|additional_dependencies)\b/));

test('pre-commit', () => {
  const { folder, run, commit } = repository();
  run(program('pre-commit', '4.7.0'), ['install'], { PRE_COMMIT_HOME: join(folder, '.git', 'pre-commit') });
  mkdirSync(join(folder, 'layouts'));
  const files = { '.pre-commit-config.yaml': recipe('pre-commit'), 'layouts/robots.txt': '{{ .Title }}\n' };
  assertEnds(commit(files), 0, /robotlens\.+Passed/);
  assertEnds(commit({ 'public/robots.txt': 'User-agent: *\nDisalow: /\n' }), 1, /misspelled-directive/);
});

test('a pull request comment', () => {
  const { git, commit, step, read } = repository();
  const [compare] = stepsOf(recipe('A pull request comment'));
  function merge(robots) {
    git('switch', '--force-create', 'change');
    assertEnds(commit({ 'public/robots.txt': robots }), 0);
    assertEnds(commit({ 'notes.txt': robots }), 0);
    git('switch', 'main');
    git('merge', '--no-ff', '--no-edit', 'change');
    return step(compare);
  }
  git('commit', '--allow-empty', '--message=Start');

  assertEnds(merge('User-agent: GPTBot\nDisallow: /\n'), 0);
  assert.match(read('comment.md'), /GPTBot/);
  assertEnds(merge(OPEN), 1);
  assert.match(read('comment.md'), /`\/api\/`/);
});

test('annotations and code scanning', () => {
  const { run, write, step, read } = repository();
  const annotations = stepsOf(recipe('Annotations in GitHub Actions'));
  const [scan] = stepsOf(recipe('Code scanning'));
  const results = () => JSON.parse(read('robotlens.sarif')).runs[0].results;
  assert.equal(annotations.length, 2);
  run('vite', ['build']);
  write('robots.expect.json', '{ "version": 1, "expect": [{ "agents": ["@search"], "allowed": ["/"] }] }');
  for (const script of [...annotations, scan]) assertEnds(step(script), 0);
  assert.deepEqual(results(), []);

  write('dist/robots.txt', 'User-agent: *\nDisallow: /\n');
  for (const script of annotations) assertEnds(step(script), 1, /^::error /m);
  assertEnds(step(scan), 1);
  const { physicalLocation } = results().find(({ ruleId }) => ruleId === 'home-blocked').locations[0];
  assert.equal(physicalLocation.artifactLocation.uri, 'dist/robots.txt');
});

test('the workflows are valid', () => {
  const { run, write } = consumer('sites/vite');
  for (const heading of ['A pull request comment', 'Code scanning']) {
    write('workflow.yml', recipe(heading));
    run(program('actionlint', '1.7.12'), ['workflow.yml']);
  }
});
