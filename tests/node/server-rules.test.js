// Loads the rules into real Apache, nginx and Caddy, on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { expandCrawlers, identify, presets, serverRules } from 'robotlens/tools';
import { needsData } from '../support/data.js';
import { loggedBrowsers, realHeaders } from '../support/headers.js';

const AGENTS = [...Object.values(presets).flat(), 'Spider', 'Yahoo! Slurp'];
const ADDRESSES = ['127.0.0.2', '127.0.1.0/24', '2001:db8::/32', '2001:db9::1'];
const BROWSERS = [
  'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0',
  'Mozilla/5.0 (Macintosh) AppleWebKit/537.36 (KHTML, like Gecko) Code/1.95.0 Chrome/128.0.0.0 Safari/537.36',
  'Mozilla/5.0 (Linux; Android 9; Spider Build/P) AppleWebKit/537.36 Chrome/128.0.0.0 Mobile Safari/537.36',
];
const OTHERS = ['Mozilla/5.0 (compatible; Googlebot/2.1)', 'NotGPTBot/1.0', 'bigsurXai/1.0', ''];
const REFUSED = [
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.1; +https://openai.com/gptbot',
  'Mozilla/5.0 (Linux; Android 5.0) Mobile Safari/537.36 (compatible; Bytespider; spider-feedback@bytedance.com)',
  'Mozilla/5.0 (X11) Chrome/128.0.0.0 Safari/537.36 claudebot/1.0',
  'Mozilla/4.5 (compatible; HTTrack 3.0x; Windows 98)',
  ...AGENTS.map((name) => `${name}/1.0`),
];

// Each site asks for a password under /private/, and rewrites /robots.txt as a CMS does.
const SERVERS = {
  apache: {
    program: '/usr/sbin/apache2',
    options: (folder) => ['-X', '-f', join(folder, 'conf')],
    configure(folder, port, rules) {
      writeFileSync(
        join(folder, 'site/.htaccess'),
        `${rules}RewriteEngine On\nRewriteRule ^robots.txt$ /page [L]\n`,
      );
      const modules = [
        'mpm_prefork',
        'authn_core',
        'authn_file',
        'authz_core',
        'authz_user',
        'auth_basic',
        'rewrite',
      ];
      return `${modules.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join('\n')}
        ServerRoot ${folder}
        ServerName localhost
        Listen 127.0.0.1:${port}
        User nobody
        Group nogroup
        PidFile pid
        ErrorLog log
        DocumentRoot ${folder}/site
        <Directory ${folder}/site>
          AllowOverride AuthConfig FileInfo
        </Directory>
        <Directory ${folder}/site/private>
          AuthType Basic
          AuthName private
          AuthUserFile /dev/null
          Require valid-user
        </Directory>\n`;
    },
  },
  nginx: {
    program: '/usr/sbin/nginx',
    options: (folder) => ['-p', folder, '-e', 'stderr', '-c', join(folder, 'conf')],
    configure(folder, port, rules) {
      const [http, server] = rules.split('# Put this in the server block.');
      const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (name) => `${name}_temp_path temp;`,
      );
      return `daemon off; master_process off; pid pid; events {}
        http { access_log off; ${paths.join(' ')}
          ${http}
          server { listen 127.0.0.1:${port}; root ${folder}/site;
            ${server}
            location = /robots.txt { rewrite ^ /page last; }
            location /private/ { auth_basic private; auth_basic_user_file /dev/null; }
          }
        }`;
    },
  },
  caddy: {
    program: '/usr/bin/caddy',
    options: (folder) => ['run', '--adapter', 'caddyfile', '--config', join(folder, 'conf')],
    configure: (folder, port, rules) => `{
        admin off
        auto_https off
        log {
          level ERROR
        }
      }
      http://:${port} {
        ${rules}
        bind 127.0.0.1
        root * ${folder}/site
        rewrite /robots.txt /page
        handle /private/* {
          respond 401
        }
        handle /page {
          file_server
        }
      }\n`,
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a server for the length of a test, and returns a way to ask it for a status. */
async function start(t, { program, options, configure }, rules) {
  const folder = mkdtempSync(join(tmpdir(), 'robotlens-server-'));
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'site/private'), { recursive: true });
  for (const file of ['page', 'private/page']) writeFileSync(join(folder, 'site', file), 'text');
  const port = await freePort();
  writeFileSync(join(folder, 'conf'), configure(folder, port, rules));
  // Caddy saves its state in these.
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(program, options(folder), { env, stdio: 'inherit', detached: true });
  const exited = once(child, 'exit');
  t.after(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  const status = async (path, agent, localAddress = '127.0.0.1') => {
    const request = get({
      host: '127.0.0.1',
      port,
      path,
      localAddress,
      agent: false,
      headers: { 'user-agent': agent },
    });
    const [response] = await once(request, 'response');
    return response.resume().statusCode;
  };
  while (!(await status('/page', '').catch(() => 0))) {
    assert.equal(child.exitCode, null, `${program} did not start`);
    await sleep(20);
  }
  return status;
}

for (const [name, server] of Object.entries(SERVERS)) {
  const options = {
    skip: !existsSync(server.program) && `${server.program} is not installed`,
    timeout: 60_000,
  };

  test(`${name} refuses the named crawlers and serves browsers`, options, async (t) => {
    const status = await start(t, server, serverRules(AGENTS, name));
    for (const agent of REFUSED) assert.equal(await status('/page', agent), 403, agent);
    for (const agent of [...BROWSERS, ...OTHERS]) assert.equal(await status('/page', agent), 200, agent);
    assert.equal(await status('/robots.txt', REFUSED[0]), 200);
    assert.equal(await status('/page?/robots.txt', REFUSED[0]), 403);
    assert.equal(await status('/private/page', BROWSERS[0]), 401);
  });

  test(`${name} finds a name wherever crawlers put it, and not in another's header`, options, async (t) => {
    const names = [
      '360Spider',
      'Baiduspider-image',
      'Twitterbot',
      'archive.org_bot',
      'Acme',
      'Spider',
      'Big Fish',
    ];
    const status = await start(t, server, serverRules([...names, 'Googlebot Smartphone'], name));
    for (const agent of [
      `${BROWSERS[0]}; 360Spider`,
      'Baiduspider-image+(+http://www.baidu.com/search/spider.htm)',
      'Mozilla/5.0+(compatible;+Googlebot/2.1)',
      'Mozilla/5.0 Acme/1.0',
      `${BROWSERS[0]} (Acme/1.1; +https://example.com/)`,
      `${BROWSERS[0]} Acme/1.0`,
      'Acme_2.6.3',
      'Big+Fish/1.0',
    ])
      assert.equal(await status('/page', agent), 403, agent);
    for (const agent of [
      ...BROWSERS,
      BROWSERS[1].replace('Code', 'Acme'),
      BROWSERS[2].replace('Spider', 'Acme'),
      'Netvibes (spider; http://example.com/)',
      'TelegramBot (like TwitterBot)',
      'Googlebot-Image/1.0',
      'Mozilla/5.0 (compatible; Seekport Spider; http://example.com/)',
      'Mozilla/5.0 (compatible; special_archiver/3.1.1 +http://www.archive.org/details/archive.org_bot)',
    ])
      assert.equal(await status('/page', agent), 200, agent);
  });

  const withData = { ...options, skip: options.skip || needsData.skip };
  test(`${name} refuses real crawlers by name, and no real browser`, withData, async (t) => {
    const rows = realHeaders();
    const status = await start(t, server, serverRules([...new Set(rows.map(([crawler]) => crawler))], name));
    const served = [];
    for (const [crawler, header] of rows) if ((await status('/page', header)) !== 403) served.push(crawler);
    assert.deepEqual(served, []);
    for (const header of loggedBrowsers()) assert.equal(await status('/page', header), 200, header);
  });

  test(`${name} refuses real AI crawlers for @ai, and nobody else`, withData, async (t) => {
    const status = await start(t, server, serverRules(['@ai'], name));
    const ai = new Set(expandCrawlers(['@ai']).filter((crawler) => identify(crawler).obeys !== 'control'));
    const wrong = [];
    for (const [crawler, header] of realHeaders())
      if (((await status('/page', header)) === 403) !== ai.has(identify(crawler)?.name))
        wrong.push(`${crawler}: ${header}`);
    assert.deepEqual(wrong, []);
    for (const header of [...BROWSERS, ...loggedBrowsers()])
      assert.equal(await status('/page', header), 200, header);
  });

  test(`${name} refuses addresses and ranges`, options, async (t) => {
    const status = await start(t, server, serverRules([], name, { addresses: ADDRESSES }));
    for (const [from, expected] of [
      ['127.0.0.1', 200],
      ['127.0.0.2', 403],
      ['127.0.1.9', 403],
      ['127.0.2.1', 200],
    ]) {
      assert.equal(await status('/page', BROWSERS[0], from), expected, from);
      assert.equal(await status('/robots.txt', BROWSERS[0], from), 200, from);
    }
    assert.equal(await status('/private/page', BROWSERS[0]), 401);
  });
}

test('a purpose leaves out the names that fetch nothing', () => {
  assert.doesNotMatch(serverRules(['@ai'], 'caddy'), /Google-Extended|Applebot-Extended|__usage/);
  const purposes = ['ai', 'search', 'seo', 'social', 'ads', 'archive', 'scraper', 'other'];
  assert.match(
    serverRules(
      purposes.map((purpose) => `@${purpose}`),
      'caddy',
    ),
    /GPTBot/,
  );
});

test('values that could add a rule or refuse a browser are refused by name', () => {
  for (const agent of [
    '*',
    '',
    'a"b',
    "a'b",
    'a|b',
    'a$b',
    'a\\b',
    'a#b',
    'a`b',
    'a{b}',
    'a(b',
    'a\nb',
    'Mozilla',
    'chrome',
    'Opera',
    'Edg',
  ])
    for (const server of Object.keys(SERVERS))
      assert.throws(() => serverRules([agent], server), {
        name: 'TypeError',
        message: /^The value ".*" in agents/,
      });
  for (const address of [
    '',
    'example.com',
    '192.0.2',
    '192.0.2.256',
    '192.0.2.0/33',
    '192.0.2.1/24',
    '0.0.0.0/0',
    '::1/129',
    '::1/+8',
    '::ffff:192.0.2.1',
    '192.0.2.1; x',
  ])
    assert.throws(() => serverRules([], 'apache', { addresses: [address] }), {
      name: 'TypeError',
      message: /in addresses/,
    });
  assert.throws(() => serverRules([], 'iis'), /server "iis" is unknown/);
  assert.throws(() => serverRules([], 'nginx', { ips: [] }), /unknown field "ips"/);
});
