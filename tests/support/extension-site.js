// The site that the extension is tried on, and another that it links to. Both start afresh for each test.
import { after, beforeEach } from 'node:test';
import { serve } from './browser.js';

export const FILE = `\uFEFFUser-agent: *\r
Disallow: /private/\r
Allow: /private/open\r
Disalow: /<b>typo</b>\r
\r
User-agent: GPTBot\r
Disallow: /\r
`;
const STRICT = { 'content-security-policy': "default-src 'none'" };
export const answer = (status, body, headers) => (response) => response.writeHead(status, headers).end(body);

export let routes, requests, strayRequests;
export const other = await serve(({ url }, response) => (strayRequests.push(url), response.end(FILE)));
export const site = await serve(({ method, url, headers }, response) => {
  requests.push({ method, url, cookie: headers.cookie });
  (routes[url] ?? answer(404))(response);
});

export const html = (headers) =>
  answer(
    200,
    `<!doctype html><meta name="robots" content="nofollow"><meta name="googlebot" content="max-snippet:20">
<a href="/private/a">secret</a> <a href="/private/open">open</a> <a href="/blog">blog</a>
<a href="${other.origin}/private/a">elsewhere</a> <a href="mailto:a@example.com">mail</a> <a href="http://[">broken</a>`,
    { 'content-type': 'text/html', 'set-cookie': 'session=1; Path=/', ...headers },
  );

after(() => Promise.all([site.close(), other.close()]));

beforeEach(() => {
  [requests, strayRequests] = [[], []];
  routes = {
    '/robots.txt': answer(200, FILE),
    '/private/page': html({ 'x-robots-tag': 'bingbot: noindex' }),
    '/plain': html(),
    '/strict': html(STRICT),
  };
});

/** The other site, under a host name that differs too. */
export const otherHost = other.origin.replace('127.0.0.1', 'localhost');
