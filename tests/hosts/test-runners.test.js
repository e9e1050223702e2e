import assert from 'node:assert/strict';
import { test } from 'node:test';
import { consumer } from './support/consumer.js';
import { assertAnswers } from './support/expected.js';

const { run } = consumer('test-runners');

for (const environment of ['node', 'jsdom']) {
  test(`Jest, ${environment}`, () => {
    const { stdout } = run('jest', ['jest.spec', `--env=${environment}`, '--json', '--no-cache']);
    assert.equal(JSON.parse(stdout).numPassedTests, 4);
  });

  test(`Vitest, ${environment}`, () => {
    const { stdout } = run('vitest', [
      'run',
      'vitest.spec',
      `--environment=${environment}`,
      '--reporter=default',
    ]);
    assertAnswers(/^answers: (.*)/m.exec(stdout)[1]);
  });
}
