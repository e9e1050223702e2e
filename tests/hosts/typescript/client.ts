import { CrawlDelayError, type Problem, createClient } from 'robotlens/client';

const onProblem = ({ url, message }: Problem) => console.warn(url, message);
const client = createClient({ agent: 'MyBot/1.0', store: new Map<string, string>(), fetch, onProblem });

export async function crawl(site: URL, signal?: AbortSignal): Promise<number> {
  try {
    for await (const url of client.sitemapUrls(site, { signal, maxUrls: 10 }))
      if (await client.isAllowed(url)) await client.wait(url, { signal });
  } catch (error) {
    if (error instanceof CrawlDelayError) return error.delay;
  }
  return (await client.robotsFor(site)).expires;
}

// @ts-expect-error An agent is required.
export const nameless = () => createClient({});
