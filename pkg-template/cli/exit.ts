// How a run ends. Any error that reaches the top means that the command could not check.

export const enum Exit {
  Fine,
  Finding,
  CouldNotCheck,
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'This is not a folder.',
  EACCES: 'Permission denied.',
};

export function messageOf(error: unknown): string {
  const { code = '', message = String(error), cause } = error as NodeJS.ErrnoException;
  if (message === 'fetch failed' && cause) return messageOf(cause);
  return SYSTEM_ERRORS[code] ?? message.replace('the column option', '--column');
}

/** Runs a step, and puts the name of what it works on before any error. */
export async function about<T>(name: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}
