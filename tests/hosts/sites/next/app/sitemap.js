export default function sitemap() {
  return ['', '/teas/green', '/teas/black'].map((path) => ({ url: `https://example.com${path}` }));
}
