import { HtmlBasePlugin } from '@11ty/eleventy';

export default function configure(eleventy) {
  eleventy.addPlugin(HtmlBasePlugin);
  eleventy.addGlobalData('origin', 'https://example.com');
  eleventy.addGlobalData('layout', 'page.njk');
  return { dir: { input: 'src' }, ...JSON.parse(process.env.VARIATION ?? '{}') };
}
