import { audit } from 'robotlens/audit';
import { isAddress } from '../../project/read.js';
import {
  FETCH_OPTIONS,
  FLAG,
  LINT_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  formatOf,
  lintSettings,
  readArguments,
  usageError,
} from '../arguments.js';
import { Exit } from '../exit.js';
import { soundAgents } from '../input/agents.js';
import { credentialsFor } from '../input/credentials.js';
import { someNames } from '../output/crawler-names.js';
import { report } from '../output/findings.js';
import { reportError } from '../output/outcome.js';
import { reachTable } from '../output/reach-table.js';
import { errors, note, progress } from '../output/streams.js';
import { count, printable } from '../output/text.js';

const OPTIONS = {
  ...LINT_OPTIONS,
  header: FETCH_OPTIONS.header,
  agent: VALUES,
  origin: VALUE,
  format: VALUE,
  'max-pages': VALUE,
  'clean-urls': FLAG,
  'no-clean-urls': FLAG,
  closed: FLAG,
  'no-closed': FLAG,
};

/** `--x`, `--no-x`, or neither. */
const choice = (yes: boolean | undefined, no: boolean | undefined) => (no ? false : yes);

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('audit', args, OPTIONS);
  const format = formatOf(values.format);
  const [place] = positionals;
  if (place === undefined || positionals.length > 1)
    throw usageError('audit', "Name one folder, the site's build output, or the address of a running site.");

  const result = await audit(place, {
    ...lintSettings(values),
    origin: values.origin,
    crawlers: agentsOf(values.agent),
    cleanUrls: choice(values['clean-urls'], values['no-clean-urls']),
    closed: choice(values.closed, values['no-closed']),
    config: values['no-config'] ? false : values.config,
    headers: isAddress(place) ? credentialsFor(place) : undefined,
    maxPages: values['max-pages'] === undefined ? undefined : Number(values['max-pages']),
    onProgress: (pages) => progress(() => `Read ${count(pages, 'page')}`),
  });
  const { findings, notes, errors: failures, summary: _, ...fields } = result;
  const { origin, basePath, agents, pages, assets, sitemapUrls, crawlers, agentsWithGroup } = fields;
  notes.forEach(note);
  for (const message of failures) reportError(new Error(message));
  // A name that the file uses is meant, however odd it is.
  const sound = await soundAgents(agents.filter((agent) => !agentsWithGroup.includes(agent)));
  if (sound.length + agentsWithGroup.length === 0) return Exit.CouldNotCheck;

  const read = `${count(pages, 'page')}, ${count(assets, 'asset')} and ${count(sitemapUrls, 'sitemap URL')}`;
  const unused = errors.length > 0 ? `; ${count(errors.length, 'input')} not used` : '';
  const scope = printable(
    `${read}${origin ? ` of ${origin}${basePath}` : ''}, for ${someNames(agents)}${unused}`,
  );
  return report(findings, {
    format,
    strict: values.strict,
    scope,
    details: { text: reachTable(crawlers), fields },
  });
}
