// The service worker. The page comes from the server whenever that answers, and from the saved copy otherwise.
import {
  asset,
  dropAll,
  dropOtherReleases,
  isOfThisRelease,
  saveRelease,
  savedPage,
  scope,
} from './store.js';

declare const self: ServiceWorkerGlobalScope;

/** By form and not by list, because an open tab may still run an earlier release. */
const ASSET = /^assets\/[\w.-]+-[\w-]{8}\.\w+$/;
/** Every release's index.html has this. */
const MARK = /<title>robotlens\b/;

/** The address relative to the page's folder, or undefined outside it. */
const nameOf = (url: string) =>
  url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] : undefined;
const isPage = (url: string) => nameOf(url) === '' || nameOf(url) === 'index.html';

/** Another project may take the address over, as is usual with a port of localhost. */
async function leaveIfReplaced(url: string, response: Response): Promise<void> {
  const isTidiedAddress = response.type === 'opaqueredirect' && nameOf(url) === 'index.html';
  const isPassingFault = response.status >= 500 || response.status === 429;
  if (isTidiedAddress || isPassingFault || MARK.test(await response.text())) return;
  await self.registration.unregister();
  await dropAll();
}

async function page(event: FetchEvent): Promise<Response> {
  try {
    // Past the HTTP cache, in which GitHub Pages would keep the last release for ten minutes.
    const response = await fetch(event.request, { cache: 'no-cache' });
    event.waitUntil(leaveIfReplaced(event.request.url, response.clone()));
    return response;
  } catch {
    return (await savedPage()) ?? Response.error();
  }
}

/** Restores any file that was evicted, and drops earlier releases once no tab can need them. */
async function tidy(): Promise<void> {
  await saveRelease();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.filter(({ url }) => isPage(url)).length === 1 && !installing && !waiting)
    await dropOtherReleases();
}

// Taking over at once reloads nothing: an open tab goes on with its own release's files.
self.addEventListener('install', (event) => event.waitUntil(saveRelease().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  if (isOfThisRelease(event.data)) event.waitUntil(tidy());
});

self.addEventListener('fetch', (event) => {
  const { method, mode, destination, url } = event.request;
  // A call of fetch(), such as the one for a site's robots.txt, has no destination.
  if (method !== 'GET' || !destination) return;
  if (mode === 'navigate' && isPage(url)) event.respondWith(page(event));
  else if (ASSET.test(nameOf(url) ?? '')) event.respondWith(asset(event));
});
