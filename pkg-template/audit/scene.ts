// What every check works with.
import { type Robots, Status } from 'robotlens';
import type { Causes } from './causes.js';
import type { Site } from './site.js';

export interface Scene {
  site: Site;
  robots: Robots;
  origin: string;
  agents: string[];
  causes: Causes;
}

/** Those of some crawlers that may not fetch a path. */
export const keptFrom = ({ robots, origin }: Scene, path: string, agents: string[]) =>
  agents.filter((agent) => robots.check(origin + path, agent) === Status.Blocked);
