// Node's `fetch` takes a gzip body that ends early for a whole one. Its dispatcher sees the bytes as they
// came, so they can be unpacked again, strictly.

type Handler = Record<string, ((...args: unknown[]) => unknown) | undefined>;
interface Dispatcher {
  dispatch(request: unknown, handler: Handler): unknown;
}

/** undici's name for the dispatcher in force, for each version of its handlers. */
export const dispatcherOf = (version: number) =>
  (globalThis as Record<symbol, Dispatcher | undefined>)[Symbol.for(`undici.globalDispatcher.${version}`)];

/** A `dispatcher` for one request, which adds its body to `raw`. Other runtimes have none. */
const recorder = (raw: BlobPart[]): Dispatcher | undefined =>
  dispatcherOf(1) && {
    dispatch(request, handler) {
      const [version, name] = handler.onData ? [1, 'onData'] : [2, 'onResponseData'];
      const onData = handler[name]!;
      handler[name] = function (...args) {
        raw.push(args.at(-1) as BlobPart);
        return onData.apply(this, args);
      };
      return dispatcherOf(version)!.dispatch(request, handler);
    },
  };

/** Call it once the body has been read to its end. */
async function checkWhole(raw: BlobPart[]): Promise<void> {
  if (raw.length === 0) return;
  await new Blob(raw)
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeTo(new WritableStream())
    .catch(() => Promise.reject(Error('the gzip body is cut short')));
}

/** The platform's `fetch`, but reading a gzip body that is cut short fails at its end. */
export async function fetchWhole(
  url: string,
  init: RequestInit & { headers: Record<string, string> },
): Promise<Response> {
  const raw: BlobPart[] = [];
  // Node has no dispatcher to record until a class such as `Headers` has been used.
  const headers = new Headers({ 'accept-encoding': 'gzip', ...init.headers });
  const dispatcher = recorder(raw);
  if (!dispatcher) return fetch(url, init);
  const response = await fetch(url, { ...init, headers, dispatcher } as RequestInit);
  const isGzip = response.ok && /^(x-)?gzip$/i.test(response.headers.get('content-encoding') ?? '');
  // A stand-in for the global `fetch` may have no web stream.
  const body = isGzip && response.body?.pipeThrough?.(new TransformStream({ flush: () => checkWhole(raw) }));
  return body
    ? Object.defineProperty(new Response(body, response), 'url', { value: response.url })
    : response;
}
