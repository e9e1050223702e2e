// The saved files. An asset's name holds a hash of its content, so releases share one cache without mixing.
declare const self: ServiceWorkerGlobalScope;

/** Filled in by ../plugin.js. The names are relative to the page. */
declare const RELEASE: {
  id: string;
  /** The assets that index.html names. */
  linked: string[];
  upFront: string[];
  onFirstUse: string[];
};

export const { scope } = self.registration;
/** Other copies of the page may share the origin. */
const CACHE = `robotlens ${scope}`;
const addressOf = (name: string) => new URL(name, scope).href;
const PAGE = addressOf(`index.html?release=${RELEASE.id}`);
const ASSETS = [...RELEASE.upFront, ...RELEASE.onFirstUse].map(addressOf);

export const isOfThisRelease = (address: string) => ASSETS.includes(address);

const saved = (address: string) => caches.match(address, { cacheName: CACHE, ignoreVary: true });
const save = async (address: string, response: Response) => (await caches.open(CACHE)).put(address, response);

/** Some hosts answer for a missing file with a web page and status 200. */
const isAsset = ({ status, headers }: Response) =>
  status === 200 && !headers.get('content-type')?.includes('html');

async function saveAsset(address: string): Promise<void> {
  if (await saved(address)) return;
  const response = await fetch(address);
  if (!isAsset(response)) throw new Error(`${address} is missing.`);
  await save(address, response);
}

async function savePage(): Promise<void> {
  if (await saved(PAGE)) return;
  const response = await fetch(addressOf('index.html'), { cache: 'no-cache' });
  const html = await response.text();
  if (!response.ok || !RELEASE.linked.every((name) => html.includes(name)))
    throw new Error('index.html is of another release.');
  // A copy, because a response that was redirected may not answer a navigation.
  await save(PAGE, new Response(html, response));
}

/** Fails on a half-uploaded release, so that the last whole one stays in use. */
export async function saveRelease(): Promise<void> {
  await Promise.all(RELEASE.upFront.map(addressOf).map(saveAsset));
  await savePage();
}

export const savedPage = () => saved(PAGE);

export async function asset(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const response = await saved(request.url).catch(() => undefined);
  if (response) return response;
  const fresh = await fetch(request);
  if (isOfThisRelease(request.url) && isAsset(fresh)) event.waitUntil(save(request.url, fresh.clone()));
  return fresh;
}

export async function dropOtherReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  const others = (await cache.keys()).filter(({ url }) => url !== PAGE && !isOfThisRelease(url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

export const dropAll = () => caches.delete(CACHE);
