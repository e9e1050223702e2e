const FILE = `FILE is a path, - for standard input, or the address of a site or page, which
stands for its /robots.txt.`;

const LISTS = `  --urls LIST        A list, sitemap or CSV: a path, - or an address (repeatable)
  --column NAME      The CSV column that holds the URLs
  --origin URL       The site that the file is for. Other sites' URLs get no verdict`;

const HEADERS = `  --header 'N: V'    A request header, sent only to FILE's origin (repeatable).
                     An address may also hold user:password@
  --header-origin URL  The origin that gets --header instead (repeatable)`;

const SETTINGS = `  --config FILE      The settings (default: robotlens.config.json, beside it or above)
  --no-config        Uses no settings file`;

const LOGS = `  --since DATE       Leaves out earlier requests: 2027-01-31 in UTC, or 2027-01-31T14:00+01:00
  --ranges NAME=FILE Sets apart the requests under a name from outside its operator's
                     published addresses (repeatable)`;

const STRICT = '  --strict           Also exits 2 on a missing file, an unknown crawler or any skipped row';

const LINTS = `  --rule ID=LEVEL    Sets a rule to error, warning, info or off (repeatable)
  --known NAME       Accepts another directive (repeatable)
  --strict           Fails on warnings too
${SETTINGS}`;

const FORMAT = '  --format FORMAT    text, json, github or sarif';

export const OVERVIEW = `Usage: robotlens COMMAND [OPTIONS]

  check FILE [URL…]  Says whether a crawler may fetch each URL, and by which line
  lint FILE…         Finds mistakes, and fixes them
  diff OLD NEW       Says which verdicts a change flips
  format FILE…       Lays a file out, and changes no verdict
  generate           Writes a robots.txt from options or a policy
  crawlers [FILE…]   Says which crawlers may read a site, or each of many
  amend FILE…        Blocks or unblocks crawlers, and leaves the rest as it is
  server-rules       Writes Apache, nginx or Caddy rules that refuse crawlers
  audit DIR|ADDRESS  Checks a built or running site against its robots.txt
  logs FILE LOG…     Says which crawlers in access logs fetched what the file blocks
  lsp --stdio        Runs a language server for an editor

${FILE}

Examples:
  robotlens check robots.txt /cart --agent GPTBot
  robotlens diff https://example.com public/robots.txt
  robotlens audit dist

Exit status: 0 if all is well, 1 on a finding, 2 if it could not check.
"robotlens COMMAND --help" lists a command's options, and --version prints the version.
`;

export const HELP = {
  check: `Usage: robotlens check FILE [URL…] [OPTIONS]

Prints each verdict with its deciding line. Exits 1 if a URL is blocked or an
expectation fails.
${FILE}

  --agent NAME       A crawler, a User-Agent header, or a purpose such as @ai or @search
                     (repeatable; default Googlebot)
${LISTS}
  --expect FILE      JSON that says what crawlers must and must not reach:
                     { "version": 1, "expect": [
                       { "agents": ["Googlebot"], "allowed": ["/"], "blocked": ["/cart"] } ] }
  --quiet            Prints only what fails
${SETTINGS}
${STRICT}
${HEADERS}
  --format FORMAT    text, json, github or csv

Examples:
  robotlens check robots.txt /cart /blog --agent Googlebot --agent GPTBot
  robotlens check https://example.com/pricing
  robotlens check robots.txt --urls sitemap.xml --quiet
`,
  lint: `Usage: robotlens lint FILE… [OPTIONS]

Prints each mistake with its line. Exits 1 on an error.
${FILE}

  --fix              Applies the fixes that change no verdict, in place
  --unsafe           With --fix, also applies those that may change verdicts
${LINTS}
${LISTS}
${HEADERS}
${FORMAT}

Examples:
  robotlens lint public/robots.txt --fix
  robotlens lint https://example.com --rule sensitive-path=off
`,
  diff: `Usage: robotlens diff OLD NEW [OPTIONS]

Compares the verdicts of two files on every possible URL. Exits 1 if any differs.
Also lists changes to sitemaps, delays, usage preferences and other directives.
Each ${FILE}

  --agent NAME       Compares only for this crawler, or a purpose such as @ai (repeatable)
  --fail-on CHANGE   Exits 1 only if a URL becomes blocked, or allowed; or any, or never.
                     blocked:NAME is for one crawler or purpose (repeatable)
  --directives       Exits 1 for a change to those other directives too
${LISTS}
  --weight NAME      Sums this column of the lists, such as Clicks, over the URLs that change
  --log LOG          Counts each crawler's requests in an access log that the change would
                     block or admit: a path or - (repeatable)
${LOGS}
${STRICT}
${HEADERS}
  --format FORMAT    text, json, github, or markdown for a pull request comment

Examples:
  robotlens diff https://example.com public/robots.txt --urls sitemap.xml
  robotlens diff old.txt robots.txt --fail-on blocked:@search --format markdown
  robotlens diff old.txt robots.txt --log access.log --since 2027-01-01
  robotlens diff old.txt robots.txt --urls search-console.zip --weight Clicks
  git show main:robots.txt | robotlens diff - robots.txt
`,
  format: `Usage: robotlens format FILE… [OPTIONS]

Prints the file in the usual layout. No verdict changes.
${FILE}

  --write            Rewrites each file in place
  --check            Exits 1 if a file would change
${HEADERS}
${FORMAT}, for --check

Examples:
  robotlens format robots.txt --write
  robotlens format sites/*/robots.txt --check
`,
  generate: `Usage: robotlens generate [OPTIONS]
       robotlens generate POLICY.json

Prints a robots.txt. Each option that takes a name, path or URL is repeatable.

  --block-folder PATH     A folder and its own page. With a final /, only what is in it
  --block-type EXTENSION  Files of a type, such as pdf
  --block-parameter NAME  URLs with this query parameter
  --block PATTERN         A robots.txt pattern, such as '/search*'
  --block-everything      All but what --allow names
  --allow PATTERN         An exception to the above
  --block-agent NAME      Shuts out a crawler, or a purpose such as @ai
  --block-preset NAME     Shuts out ai-training, ai-search, ai-assistant, seo or scraper
  --only-agent NAME       Shuts all other crawlers out
  --crawl-delay SECONDS   For the crawlers that honour it
  --sitemap URL
  --usage NAME=yes|no     States consent to search, ai-input or ai-train (repeatable)
  --comment TEXT          A comment for the top of the file (repeatable)

Examples:
  robotlens generate --block-folder /admin --block-preset ai-training > robots.txt
  echo '{ "block": { "fileTypes": ["pdf"] } }' | robotlens generate -
`,
  crawlers: `Usage: robotlens crawlers [FILE…] [OPTIONS]

Says whether each crawler may fetch everything (open), something (partial) or nothing
(blocked). Several files get a row each. With no FILE, it lists the known crawlers.
${FILE} A bare domain name is fetched over https.

  --agent NAME       Only this crawler, or a purpose such as @ai (repeatable)
  --list LIST        A text or CSV file of sites or files: a path or - (repeatable)
  --jobs NUMBER      How many sites to fetch at once (default 16)
${LISTS}
  --strict           Also exits 2 on a missing file, an unknown crawler or any skipped row
${HEADERS}
  --format FORMAT    text, json or csv

Examples:
  robotlens crawlers example.com
  robotlens crawlers robots.txt --agent @ai --urls sitemap.xml
  robotlens crawlers --list sites.csv --agent GPTBot --format csv > access.csv
`,
  amend: `Usage: robotlens amend FILE… [OPTIONS]

Prints the file with the change made. Every other crawler keeps every verdict.
${FILE}

  --block NAME       Shuts out a crawler, or a purpose such as @ai-training (repeatable)
  --unblock NAME     Gives it the general rules, or everything if those block all (repeatable)
  --search ANSWER    May the content be used in a search index? yes, no or unset
  --ai-input ANSWER  May it be used in AI answers?
  --ai-train ANSWER  May it be used to train AI?
  --write            Rewrites each file in place
  --check            Exits 1 if a file would change
${HEADERS}
${FORMAT}, for --check

Examples:
  robotlens amend robots.txt --block @ai-training --ai-train no --write
  robotlens amend robots.txt --block @ai-training --check
`,
  'server-rules': `Usage: robotlens server-rules apache|nginx|caddy NAME… [OPTIONS]

Prints configuration that answers 403 to crawlers that ignore robots.txt. NAME is a
crawler, or a purpose such as @scraper. /robots.txt stays readable.

  --address ADDRESS  Also refuses this IP address or CIDR range (repeatable)

Examples:
  robotlens server-rules nginx Bytespider @scraper
  robotlens server-rules apache --address 192.0.2.0/24
`,
  audit: `Usage: robotlens audit DIR|ADDRESS [OPTIONS]

Checks a site's build output, or a running site, against its robots.txt: where the file
is, what it hides, noindex, sitemaps, and what pages load. Exits 1 on an error.
For a folder it fetches nothing. A running site is asked only on its own origin.

  --agent NAME       A crawler or purpose to check for (repeatable; default Googlebot)
  --origin URL       Where the site is served, with any base path (default: as its
                     canonical links or sitemap say)
  --clean-urls       The host serves a.html at /a. --no-clean-urls says that it does not
  --closed           The site is meant to be closed, and an open one fails. --no-closed
                     overrules the settings
  --max-pages N      How many pages of a running site to ask for (default 200)
  --header 'N: V'    A request header for a running site (repeatable)
${LINTS}
${FORMAT}

Examples:
  robotlens audit dist
  robotlens audit _site --origin https://example.com --format github
`,
  logs: `Usage: robotlens logs FILE LOG… [OPTIONS]

Says, for each crawler in the logs, how many of its requests the file blocks and by which
lines. Exits 1 if there are any. LOG is a path or -, and may be gzipped: a combined log of
Apache or nginx, a W3C log of IIS or CloudFront, or JSON lines of Caddy, Cloudflare or Vercel.

${LOGS}
  --origin URL       The site that the file is for, if a log has several
  --all              Lists every crawler that fetched nothing blocked, and not only 15
  --strict           Also exits 2 on any skipped line
${HEADERS}
  --format FORMAT    text, json or csv

Examples:
  robotlens logs robots.txt access.log access.log.2.gz --since 2027-01-01
  robotlens logs robots.txt access.log --ranges GPTBot=gptbot.json
`,
  lsp: `Usage: robotlens lsp --stdio

Runs a language server on standard input and output, for an editor to start. It shows
mistakes and their fixes, and how many of the project's URLs each rule decides. It
fetches nothing.

  --stdio            Speaks the protocol on standard input and output

Examples:
  robotlens lsp --stdio
`,
};
