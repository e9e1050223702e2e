// What every host asks of the client, at the site of client.test.js.
export async function useClient({ createClient }, site) {
  const problems = [];
  const client = createClient({
    agent: 'MyBot/1.0',
    minAge: 200,
    onProblem: (problem) => problems.push(problem),
  });
  const { signal } = new AbortController();
  const asked = Array.from({ length: 1000 }, (_, i) => `${site}/${i % 2 ? 'private' : 'open'}/${i}`);
  const verdicts = await Promise.all(asked.map((url) => client.isAllowed(url, { signal })));

  const listed = [];
  for await (const url of client.sitemapUrls(site, { signal })) listed.push(new URL(url).pathname);

  await client.wait(site);
  const start = Date.now();
  await client.wait(site);
  const waited = Date.now() - start >= 250;
  const stillBlocked = !(await client.isAllowed(`${site}/private`));
  // Last, since a browser drops its copy of a file when a request for it is aborted.
  const aborted = await client.wait(site, { signal: AbortSignal.timeout(1) }).catch(({ name }) => name);
  return JSON.stringify({
    allowed: verdicts.filter(Boolean).length,
    listed,
    waited,
    aborted,
    stillBlocked,
    problems,
  });
}
