import { createSession } from 'robotlens/tools';

let outcome: { failure: string | undefined } | undefined;

function start(): string | undefined {
  try {
    createSession({ text: '' }).dispose();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Why the engine cannot run on this page, if it cannot. It is tried once, since a page's policy is fixed. */
export const engineFailure = (): string | undefined => (outcome ??= { failure: start() }).failure;
