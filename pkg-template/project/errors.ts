// Words an error for the person who named the file.

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'This is not a folder.',
  EACCES: 'Permission denied.',
  ENOSPC: 'The disk is full.',
  ECONNREFUSED: 'Nothing answers at this address. Start the server, or check the port.',
  EFBIG: 'The limit on the size of a file is reached.',
};

/** For addresses that come from a list, a redirect or another program's message. */
export const withoutPasswords = (text: string) =>
  text.includes('@') ? text.replace(/((?:^|\b[a-z]+:)\/\/)[^\s/?#]*@/gi, '$1') : text;

export function messageOf(error: unknown): string {
  const { code = '', message = String(error), cause } = error as Error & { code?: string };
  if (message === 'fetch failed' && cause) return messageOf(cause);
  return SYSTEM_ERRORS[code] ?? withoutPasswords(message).replace('the column option', '--column');
}

/** Runs a step, and puts the name of what it works on before any error. */
export async function about<T>(name: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}
