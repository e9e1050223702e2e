// What every host asks the main and tools entries. Each project gets a copy.

// Long and short text, ASCII and not, take different ways into the module.
const FILE = `User-agent: *\nDisallow: /café\nAllow: /café/menu\nDisalow: /tmp\n# ${'-'.repeat(200)}`;
const URLS = ['/café/till', '/café/menu', `/caf%C3%A9/${'a'.repeat(200)}`];

export function ask({ parse, createSession, lint }) {
  const robots = parse(FILE);
  return JSON.stringify({
    allowed: URLS.map((url) => robots.isAllowed(url)),
    statuses: [...robots.checkAll(URLS)],
    pattern: robots.explain(URLS[1]).rule.pattern,
    lines: [...createSession({ text: FILE, urls: URLS }).verdicts().line],
    misspelledLine: lint(FILE).find(({ code }) => code === 'misspelled-directive').line,
  });
}
