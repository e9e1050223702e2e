// The generator's fields, and the part of a policy that each one sets.
import type { Policy, Preset } from 'robotlens/tools';

export interface Field {
  label: string;
  /** What the library's refusals call it. */
  path: string;
  /** What a stored form calls it, where `path` is not its own. Neither may change without a new version. */
  name?: string;
  /** A `choice` is `yes`, `no` or not stated. */
  kind: 'lines' | 'text' | 'checkbox' | 'choice';
  example?: string;
  /** Called only for a field that is filled in or ticked. */
  write(policy: Policy, value: string): void;
}

const lines = (
  path: string,
  label: string,
  example: string,
  write: (policy: Policy, values: string[]) => void,
): Field => ({
  label,
  path,
  kind: 'lines',
  example,
  write: (policy, value) =>
    write(
      policy,
      value
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    ),
});

const selection = (
  side: 'block' | 'allow',
  key: keyof NonNullable<Policy['block']>,
  label: string,
  example: string,
) => lines(`${side}.${key}`, label, example, (policy, values) => ((policy[side] ??= {})[key] = values));

const list = (key: 'blockAgents' | 'onlyAgents' | 'sitemaps', label: string, example: string) =>
  lines(key, label, example, (policy, values) => (policy[key] = values));

const preset = (name: Preset, label: string): Field => ({
  label,
  path: 'blockPresets',
  name: `blockPresets.${name}`,
  kind: 'checkbox',
  write: (policy) => (policy.blockPresets = [...(policy.blockPresets ?? []), name]),
});

const usage = (use: keyof NonNullable<Policy['usage']>, label: string): Field => ({
  label,
  path: `usage.${use}`,
  kind: 'choice',
  write: (policy, value) => (policy.usage = { ...policy.usage, [use]: value === 'yes' }),
});

export const SECTIONS: Record<string, Field[]> = {
  Block: [
    selection('block', 'folders', 'Folders', '/admin'),
    selection('block', 'files', 'Pages and files', '/thanks.html'),
    selection('block', 'fileTypes', 'File types', 'pdf'),
    selection('block', 'parameters', 'Query parameters', 'sessionid'),
    selection('block', 'patterns', 'Patterns with * and $', '/*/print$'),
    {
      label: 'Block everything',
      path: 'blockEverything',
      kind: 'checkbox',
      write: (policy) => (policy.blockEverything = true),
    },
  ],
  Exceptions: [
    selection('allow', 'folders', 'Allowed folders', '/admin/help'),
    selection('allow', 'files', 'Allowed pages and files', '/brochure.pdf'),
  ],
  'Keep crawlers out': [
    preset('ai-training', 'AI training'),
    preset('ai-search', 'AI search'),
    preset('ai-assistant', 'AI assistants'),
    preset('seo', 'SEO tools'),
    preset('scraper', 'Spam and scrapers'),
    list('blockAgents', 'These crawlers', 'Bytespider or @ai'),
    list('onlyAgents', 'All but these crawlers', 'Googlebot or @search'),
  ],
  'Usage preferences, which block nothing': [
    usage('search', 'Use in search'),
    usage('aiInput', 'Use in AI answers'),
    usage('aiTrain', 'Use in training'),
  ],
  Other: [
    list('sitemaps', 'Sitemaps', 'https://example.com/sitemap.xml'),
    {
      label: 'Crawl delay in seconds',
      path: 'crawlDelay',
      kind: 'text',
      example: '5',
      write: (policy, value) => (policy.crawlDelay = Number(value)),
    },
    {
      label: 'Comment at the top',
      path: 'comment',
      kind: 'lines',
      example: 'Questions to webmaster@example.com',
      write: (policy, value) => (policy.comment = value),
    },
  ],
};
