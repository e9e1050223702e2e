import { expandCrawlers, identify, serverRules } from 'robotlens/tools';
import { VALUES, oneOf, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';
import { doubtAbout, isPurpose } from '../input/agents.js';
import { noteSearchCost } from '../output/search-cost.js';
import { note, print } from '../output/streams.js';

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('server-rules', args, { address: VALUES });
  const [server, ...names] = positionals;
  if (server === undefined) throw usageError('server-rules', 'Name a server: apache, nginx or caddy.');
  const kind = oneOf('server', server, ['apache', 'nginx', 'caddy']);
  if (names.length === 0 && !values.address)
    throw usageError('server-rules', 'Name a crawler, or give --address.');
  // An address is made of the characters of a name, and would be looked for in the User-Agent header.
  const address = names.find((name) => /^\d+(?:\.\d+){3}(?:\/|$)|^[\da-f]*:[\da-f]*:/i.test(name));
  if (address) throw usageError('server-rules', `"${address}" is an address. Put --address before it.`);

  const rules = serverRules(names, kind, { addresses: values.address ?? [] });
  // The rule for a mistyped name would refuse nobody.
  for (const name of names) if (!isPurpose(name)) await doubtAbout(name);
  await print(rules);
  noteSearchCost(expandCrawlers(names));
  for (const name of names)
    if (identify(name)?.obeys === 'control')
      note(`${name} makes no requests, so only robots.txt can address it.`);
  return Exit.Fine;
}
