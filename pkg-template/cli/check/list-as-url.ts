// `check robots.txt /tmp/urls.txt` would test the list's own path, and none of the URLs in it.
import { existsSync, statSync } from 'node:fs';
import { readLocal } from '../../project/read.js';

const LIST_NAME = /\.(txt|csv|tsv|xml|gz|zip|jsonl?|xlsx?)$/i;

async function isList(argument: string): Promise<boolean> {
  if (argument === '-' || /^(file:|\/dev\/(stdin$|fd\/\d))/i.test(argument)) return true;
  if (!existsSync(argument)) return false;
  const stats = statSync(argument);
  if (!stats.isFile()) return stats.isFIFO();
  if (LIST_NAME.test(argument) || !argument.startsWith('/')) return true;
  // A site may have a path that is also a file here, such as /etc/passwd.
  const { readUrls } = await import('robotlens/urls');
  try {
    const { urls, sitemaps, skippedCount } = readUrls(await readLocal(argument));
    return urls.length + sitemaps.length > skippedCount;
  } catch {
    return false;
  }
}

export async function requireUrl(argument: string): Promise<string> {
  if (!(await isList(argument))) return argument;
  throw new Error(
    `${argument} is a file, not a URL. Put --urls before a list, or --expect before expectations. To check it as a path, write the whole URL.`,
  );
}
