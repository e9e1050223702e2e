import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';

export default defineConfig({
  site: 'https://example.com',
  integrations: [sitemap()],
  redirects: { '/old-about': '/about' },
  ...JSON.parse(process.env.VARIATION ?? '{}'),
});
