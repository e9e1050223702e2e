import { BLANK, type Draft } from './storage/draft.js';

function sample(name: string, about: string, agent: string, origin: string, text: string, paths: string) {
  const urls = paths
    .split(/\s+/)
    .filter(Boolean)
    .map((path) => origin + path)
    .join('\n');
  return { about, draft: { ...BLANK, name, named: true, text, loaded: text, urls, agent } satisfies Draft };
}

export const isSample = (text: string) => SAMPLES.some(({ draft }) => draft.text === text);

export const SAMPLES = [
  sample(
    'Online shop',
    'Checkout, filters and an exception',
    'Googlebot',
    'https://shop.example',
    `# Try adding "Disallow: /blog/".
Sitemap: https://shop.example/sitemap.xml

User-agent: GPTBot
User-agent: ClaudeBot
Disallow: /

User-agent: *
Disallow: /cart
Disallow: /checkout/
Disallow: /account/
Allow: /account/login
Disallow: /*?*sort=
Disallow: /*.pdf$
`,
    `/ /blog/choosing-a-tent /products/tents/ridge-2 /products/tents?colour=green&sort=price /cart
/cartography/alpine-maps /account/login /account/orders/1042 /blog/winter-layers /checkout/payment
/manuals/ridge-2.pdf /manuals/ridge-2.pdf?download=1 /products/tents/dome-4 /products/boots/scree-mid
/products/boots?sort=newest /products/packs/summit-38 /checkout/delivery /account/addresses
/blog/2025/trail-notes /search?q=stove /help/returns /help/sizes /assets/site.css /about`,
  ),
  sample(
    'WordPress',
    'The admin area, searches and feeds',
    'Googlebot',
    'https://blog.example',
    `Sitemap: https://blog.example/wp-sitemap.xml

User-agent: *
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php
Disallow: /?s=
Disallow: /*/feed/$
`,
    `/ /2025/03/first-post/ /2025/03/first-post/feed/ /wp-admin/ /wp-admin/edit.php /wp-admin/admin-ajax.php
/?s=bread /category/recipes/ /category/recipes/feed/ /wp-content/uploads/loaf.jpg /wp-login.php`,
  ),
  sample(
    'Search yes, AI training no',
    'Different rules for different crawlers',
    'GPTBot',
    'https://news.example',
    `# These collect, or govern the use of, text for training.
User-agent: GPTBot
User-agent: ClaudeBot
User-agent: CCBot
Disallow: /

User-agent: Google-Extended
User-agent: Applebot-Extended
Disallow: /
Allow: /press/

# This one may cite every page.
User-agent: OAI-SearchBot
Allow: /

User-agent: *
Disallow: /subscribers/
`,
    `/ /world/summit-ends /science/new-comet /press/annual-report /subscribers/newsletter /subscribers/archive/1999`,
  ),
  sample(
    'Common mistakes',
    'Typos and traps to find and fix',
    'Googlebot',
    'https://www.example.com',
    `User-agent: *
Disalow: /drafts/
Disallow /tmp/
Disallow: private/
Disallow: https://www.example.com/old/
Noindex: /thanks
Disallow: /p
Disallow: /search
Disallow: /search

# Meant to slow Slurp down. It joins the next group instead.
User-agent: Slurp
Crawl-delay: 5

User-agent: AhrefsBot
Disallow: /

Sitemap: /sitemap.xml
`,
    `/ /drafts/launch /tmp/export.csv /private/salaries /old/index.html /thanks /p/1234 /pricing /products/kettle`,
  ),
];
