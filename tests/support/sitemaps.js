const xml = (outer, inner) => (urls) =>
  `<${outer} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.map((url) => `<${inner}><loc>${url}</loc></${inner}>`).join('')}</${outer}>`;
export const sitemap = xml('urlset', 'url');
export const sitemapIndex = xml('sitemapindex', 'sitemap');
