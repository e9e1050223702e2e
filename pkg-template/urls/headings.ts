// The headings under which exports put the page that a row is about.
const PAGE_HEADINGS = new Set([
  'url',
  'urls',
  'uri',
  'loc',
  'page',
  'pages',
  'page url',
  'page path',
  'landing page',
  // Screaming Frog, in each of its languages.
  'address',
  'adresse',
  'dirección',
  'indirizzo',
  // Search Console. Its exports have one column of URLs, so other languages need no entry.
  'top pages',
]);

export const fold = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

export const isPageHeading = (heading: string): boolean => PAGE_HEADINGS.has(fold(heading));
