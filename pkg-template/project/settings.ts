// What robotlens.config.json holds. Every version that was ever released must stay readable.
import { type LintSettings, type Severity, expandCrawlers, lint } from 'robotlens/tools';
import { AUDIT_IDS } from '../base/audit-rules.js';
import { checkAgentList } from './agent-list.js';

export interface Settings {
  /** By the id of a lint rule or an audit finding. */
  rules?: Record<string, Severity | 'off'> | undefined;
  knownDirectives?: string[] | undefined;
  /** Where the site is served. It may end in a base path. */
  origin?: string | undefined;
  /** Names, and purposes such as `@search`. */
  crawlers?: string[] | undefined;
  /** The paths of URL lists. */
  urls?: string[] | undefined;
  /** The paths of expectation files. */
  expectations?: string[] | undefined;
  /** Whether the host serves `a.html` at `/a`. */
  cleanUrls?: boolean | undefined;
  /** The site is meant to be closed to search, as staging is. */
  closed?: boolean | undefined;
}

const LEVELS: unknown[] = ['error', 'warning', 'info', 'off'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function need(isSound: boolean, remedy: string): asserts isSound {
  if (!isSound) throw new Error(remedy);
}

function needStrings(value: unknown, example: string): asserts value is string[] {
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string' && item.trim());
  need(isList, `Write a list of strings, such as ["${example}"].`);
}

const needBoolean = (value: unknown) =>
  need(typeof value === 'boolean', 'Write true or false, with no quotes.');

/** Each throws the remedy for a wrong value. */
const CHECKS: Record<keyof Settings, (value: unknown) => void> = {
  rules(value) {
    need(isRecord(value), 'Write an object, such as { "dead-rule": "off" }.');
    for (const [id, level] of Object.entries(value))
      need(LEVELS.includes(level), `Set "${id}" to "error", "warning", "info" or "off".`);
    lint('', lintSettingsOf({ rules: value as Settings['rules'] }));
  },
  knownDirectives: (value) => needStrings(value, 'Noindex'),
  origin(value) {
    const isAddress = typeof value === 'string' && /^https?:\/\/[^@]+$/i.test(value) && URL.canParse(value);
    need(isAddress, 'Write an address with no password, such as "https://example.com".');
  },
  crawlers(value) {
    needStrings(value, 'Googlebot');
    need(value.length > 0, 'Name a crawler, or leave the key out.');
    expandCrawlers(checkAgentList(value));
  },
  urls: (value) => needStrings(value, 'dist/sitemap.xml'),
  expectations: (value) => needStrings(value, 'robots.expect.json'),
  cleanUrls: needBoolean,
  closed: needBoolean,
};

export const SETTING_KEYS = Object.keys(CHECKS) as (keyof Settings)[];

export function checkSettings(settings: Record<string, unknown>): Settings {
  for (const [key, value] of Object.entries(settings)) {
    need(Object.hasOwn(CHECKS, key), `The key "${key}" is unknown. Use ${SETTING_KEYS.join(', ')}.`);
    try {
      if (value !== undefined) CHECKS[key as keyof Settings](value);
    } catch (cause) {
      throw new TypeError(`"${key}" is wrong. ${(cause as Error).message}`, { cause });
    }
  }
  return settings;
}

/** From the value that a settings file holds. */
export function settingsIn(file: unknown): Settings {
  need(isRecord(file), 'It must hold an object, such as { "version": 1 }.');
  const { $schema: _, version, ...settings } = file;
  need(version !== undefined, 'It has no version. Add "version": 1.');
  need(version !== '1', '"version" is a string. Write 1, with no quotes.');
  need(version === 1, `"version" is ${JSON.stringify(version)}, and this robotlens reads version 1.`);
  const checked = checkSettings(settings);
  // So that settings make nothing fetch.
  for (const key of ['urls', 'expectations'] as const) {
    const isAddress = (path: string) => path.includes('://') || /^[\\/]{2}/.test(path);
    need(!checked[key]?.some(isAddress), `"${key}" holds an address. Write the path of a file.`);
  }
  return checked;
}

/** Rules and directives add up. Whatever else `given` has takes the place of a setting. */
export function overruled(settings: Settings, given: Settings): Settings {
  return {
    ...settings,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    rules: { ...settings.rules, ...given.rules },
    knownDirectives: [...(settings.knownDirectives ?? []), ...(given.knownDirectives ?? [])],
  };
}

/** The part that the linter takes. */
export function lintSettingsOf({ rules = {}, knownDirectives, closed }: Settings): LintSettings {
  const own = Object.entries(rules).filter(([id]) => !AUDIT_IDS.includes(id));
  return {
    rules: { ...(closed && { 'blocks-everything': 'off' }), ...Object.fromEntries(own) },
    knownDirectives,
  };
}
