// How the results' search compares text.

const ESCAPES = /(?:%[\da-f]{2})+/gi;

function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    // They are not UTF-8, so they stay as written.
    return escapes;
  }
}

/** One spelling for `Hermès` and `herm%C3%A8s`. */
export const readable = (text: string) => text.replace(ESCAPES, unescaped).normalize().toLowerCase();

export function matcherOf(query: string): (url: string) => boolean {
  const [written, read] = [query.toLowerCase(), readable(query)];
  // Part of an escape is found only as written.
  return (url) => url.toLowerCase().includes(written) || readable(url).includes(read);
}
