import config from './next.config.js';

export default {
  siteUrl: `https://example.com${config.basePath ?? ''}`,
  output: 'export',
  outDir: 'out',
  generateRobotsTxt: true,
};
