// Holds the file to the expectation files that the settings name.
import { Status, statusNames } from 'robotlens';
import { expandCrawlers } from 'robotlens/tools';
import { readExpectations } from '../project/expectations.js';
import type { Words } from './causes.js';
import type { Scene } from './scene.js';

export async function checkExpectations({ robots, causes }: Scene, file: string): Promise<void> {
  for (const { agent: asked, expected, urls } of await readExpectations(file)) {
    const agents = expandCrawlers([asked]);
    for (const url of urls) {
      for (const agent of agents) {
        const status = robots.check(url, agent);
        if (status === (expected === 'allowed' ? Status.Allowed : Status.Blocked)) continue;
        const describe = ({ urls: paths, agents: names }: Words) =>
          `Expected ${paths} to be ${expected} for ${names}, but got "${statusNames[status]}".`;
        causes.add(
          { code: 'expectation-failed', file, topic: `${expected} ${status}` },
          url,
          agent,
          describe,
        );
      }
    }
  }
}
