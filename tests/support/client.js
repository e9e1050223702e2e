// Sites behind an injected `fetch`, for the client's tests. Nothing here opens a socket.
import { createClient } from 'robotlens/client';

export const SITE = 'https://example.com';
export const RULES = 'User-agent: *\nDisallow: /private\n';
export const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];

/** `routes` has each address's body, its `[status, headers, body]`, or a function that answers. */
export function clientOver(routes, options) {
  const [requests, problems] = [[], []];
  async function fetch(url, init) {
    requests.push({ url, ...init });
    const route = (typeof routes === 'function' ? routes(url) : routes[url]) ?? [404];
    if (typeof route === 'function') return route(init);
    const [status, headers, body] = Array.isArray(route) ? route : [200, {}, route];
    return new Response(body ?? null, { status, headers });
  }
  const onProblem = ({ url, message }) => problems.push(`${url}: ${message}`);
  const client = createClient({ agent: 'TestBot/1.0', fetch, onProblem, ...options });
  return { client, requests, problems, asked: () => requests.map(({ url }) => url) };
}

/** Takes over the clock. Returns a function that moves it on, and lets what falls due run. */
export function controlClock(t) {
  t.mock.timers.enable({ apis: ['Date', 'setTimeout'], now: Date.UTC(2030, 0, 1) });
  const settle = () => new Promise(setImmediate);
  return async (ms) => {
    await settle();
    t.mock.timers.tick(ms);
    await settle();
  };
}
