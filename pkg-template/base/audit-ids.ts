/** The ids of the audit's findings. The linter accepts them in an ignore comment. */
export const AUDIT_IDS = [
  'asset-blocked',
  'home-blocked',
  'noindex-blocked',
  'robots-misnamed',
  'robots-missing',
  'robots-not-in-root',
  'sitemap-not-read',
  'sitemap-url-blocked',
  'sitemap-url-unchecked',
] as const;
