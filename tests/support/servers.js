// Starts real Apache, nginx and Caddy, on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

// Each site asks for a password under /private/, and rewrites /robots.txt as a CMS does.
export const SERVERS = {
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
export async function start(t, { program, options, configure }, rules) {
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

/** Test options that skip a test when the server is not installed. */
export const needsServer = ({ program }) => ({
  skip: !existsSync(program) && `${program} is not installed`,
  timeout: 60_000,
});
