// Gives each finding the severity that the project asks for.
import { type LintOptions, ignoredRules, lint } from 'robotlens/tools';
import { AUDIT_RULES } from '../base/audit-rules.js';
import { findingsOf } from '../project/findings.js';
import { type Settings, lintSettingsOf } from '../project/settings.js';
import type { Problem, Site } from './site.js';
import type { AuditFinding } from './types.js';

type Rules = NonNullable<Settings['rules']>;

const off = (...ids: string[]): Rules => Object.fromEntries(ids.map((id) => [id, 'off']));

/** `allowsLocal` says that the site is meant to be on a local host. */
export function rulesOf({ rules, closed }: Settings, allowsLocal: boolean): Rules {
  return {
    // In a file alone these may be meant. Here the sitemap is known to be the site's.
    'local-sitemap': allowsLocal ? 'off' : 'error',
    'blocked-sitemap': 'error',
    ...(closed &&
      off('robots-missing', 'sitemap-url-blocked', 'sitemap-url-local', 'local-sitemap', 'blocked-sitemap')),
    ...rules,
  };
}

/** The linter's advice is left out, unless the project asks for it by name. */
export function lintFindings(
  site: Site,
  settings: Settings,
  where: Pick<LintOptions, 'urls' | 'origin'>,
): AuditFinding[] {
  // next-sitemap always writes a `Host` line, which does no harm.
  const harmless = settings.rules?.['unsupported-directive'] ? [] : ['Host'];
  const knownDirectives = [...(settings.knownDirectives ?? []), ...harmless];
  const diagnostics = lint(site.robots, { ...lintSettingsOf({ ...settings, knownDirectives }), ...where });
  const shown = diagnostics.filter(({ severity, code }) => severity !== 'info' || settings.rules?.[code]);
  return findingsOf(site.robotsFile, site.robots, shown);
}

export function graded(problems: Problem[], site: Site, rules: Rules): AuditFinding[] {
  const ignored = new Set(ignoredRules(site.robots).map(({ line, code }) => `${line} ${code}`));
  const defaults: Rules = AUDIT_RULES;
  return problems.flatMap(({ usual, ...finding }) => {
    const { file, line, code } = finding;
    const severity = rules[code] ?? usual ?? defaults[code]!;
    const isIgnored = file === site.robotsFile && ignored.has(`${line} ${code}`);
    return severity === 'off' || isIgnored ? [] : [{ ...finding, severity }];
  });
}
