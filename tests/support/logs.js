// Lines of access logs, for tests of the command.

/** A line of a combined log. `agent` and `path` are as a server would write them. */
export const logLine = (agent, path, { address = '192.0.2.1', day = 2, host } = {}) =>
  `${host ? `${host}:443 ` : ''}${address} - - [0${day}/Jan/2027:14:52:41 +0000] "GET ${path} HTTP/1.1" 200 5 "-" "${agent}"\n`;

export const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0';
export const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
export const GPTBOT =
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.1; +https://openai.com/gptbot';

/** An operator's list, which holds the address that `logLine` gives by default. */
export const RANGES = JSON.stringify({
  prefixes: [{ ipv4Prefix: '192.0.2.0/24' }, { ipv6Prefix: '2001:db8::/32' }],
});
