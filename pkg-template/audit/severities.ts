// Gives each finding the severity that the project asks for.
import { type LintOptions, ignoredRules, lint } from 'robotlens/tools';
import { AUDIT_RULES } from '../base/audit-rules.js';
import { some } from '../base/some.js';
import { findingsOf, withSource } from '../project/findings.js';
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
      off(
        'robots-missing',
        'blocks-assets',
        'sitemap-url-blocked',
        'sitemap-url-local',
        'local-sitemap',
        'blocked-sitemap',
      )),
    ...rules,
  };
}

/** Lint rules that foresee what an audit finding shows on the site itself. */
const FORESEES: Record<string, Problem['code']> = {
  'blocks-assets': 'asset-blocked',
  'blocks-everything': 'home-blocked',
};

/** A build with no site address makes every `Sitemap` line local, so the first speaks for all. */
function withOneLocalSitemap(findings: AuditFinding[]): AuditFinding[] {
  const [first, ...others] = findings.filter(({ code }) => code === 'local-sitemap');
  if (!first || others.length === 0) return findings;
  const lines = `${others.length === 1 ? 'line' : 'lines'} ${some(others.map(({ line }) => String(line)))}`;
  const merged = { ...first, message: `${first.message} Do the same on ${lines}.` };
  const repeats = new Set(others);
  return findings
    .filter((one) => !repeats.has(one))
    .map((one) => (one === first ? withSource(merged, first.source) : one));
}

/** The linter's advice, and what `found` says better, is left out unless the project asks for it by name. */
export function lintFindings(
  site: Site,
  settings: Settings,
  where: Pick<LintOptions, 'urls' | 'origin'>,
  found: Problem[],
): AuditFinding[] {
  // next-sitemap always writes a `Host` line, which does no harm.
  const harmless = settings.rules?.['unsupported-directive'] ? [] : ['Host'];
  const knownDirectives = [...(settings.knownDirectives ?? []), ...harmless];
  const diagnostics = lint(site.robots, { ...lintSettingsOf({ ...settings, knownDirectives }), ...where });
  const isRepeat = (code: string, line: number) =>
    found.some(
      (one) => one.code === FORESEES[code] && one.line === line && settings.rules?.[one.code] !== 'off',
    );
  const shown = diagnostics.filter(
    ({ severity, code, line }) => settings.rules?.[code] || (severity !== 'info' && !isRepeat(code, line)),
  );
  return withOneLocalSitemap(findingsOf(site.robotsFile, site.robots, shown));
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
