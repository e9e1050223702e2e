/** The audit's findings, each with its usual severity. docs/audit.md explains them. */
export const AUDIT_RULES = {
  'robots-missing': 'error',
  'robots-misnamed': 'error',
  'robots-not-in-root': 'error',
  'robots-under-base-path': 'error',
  'robots-not-served': 'error',
  'home-blocked': 'error',
  'home-noindex': 'error',
  'most-pages-blocked': 'error',
  'noindex-blocked': 'error',
  'asset-blocked': 'error',
  'social-image-blocked': 'error',
  'page-unreadable': 'error',
  'site-open': 'error',
  'expectation-failed': 'error',
  'sitemap-url-blocked': 'error',
  'sitemap-url-noindex': 'error',
  'sitemap-url-relative': 'error',
  'sitemap-url-local': 'error',
  'sitemap-url-unchecked': 'error',
  'sitemap-other-host': 'error',
  'sitemap-unreadable': 'error',
  'sitemap-not-read': 'warning',
  'sitemap-loop': 'warning',
  'sitemap-empty': 'info',
} as const;

export const AUDIT_IDS = /* @__PURE__ */ Object.keys(AUDIT_RULES);
