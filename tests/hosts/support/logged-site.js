// A real site on loopback that notes each request.
import { serve } from '../../support/browser.js';

/** `pagesAt(origin)` has each path's body, or its `[status, headers, body]`. It is asked at each request. */
export async function loggedSite(t, pagesAt) {
  const log = [];
  const { origin, close } = await serve(({ url: path, headers: asked }, response) => {
    const page = pagesAt(origin)[path] ?? [404];
    const type = path.endsWith('.txt') ? 'text/plain' : path.endsWith('.xml') ? 'text/xml' : 'text/html';
    const [usual, headers, body] = Array.isArray(page) ? page : [200, { 'content-type': type }, page];
    const status = headers?.etag && headers.etag === asked['if-none-match'] ? 304 : usual;
    log.push({ path, status, agent: asked['user-agent'], time: performance.now() });
    response.writeHead(status, { 'access-control-allow-origin': '*', ...headers }).end(body);
  });
  t.after(close);
  return { origin, log, paths: () => log.map(({ path }) => path) };
}
