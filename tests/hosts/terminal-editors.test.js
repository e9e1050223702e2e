// Real Neovim and Helix in a terminal, set up with the manual's own lines and driven key by key.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../pkg-template/scripts/setup.js';
import { until } from '../support/lsp.js';
import { env, projectWith, scratch } from '../support/project.js';
import { program } from './support/programs.js';

const manual = readFileSync(join(root, 'docs', 'language-server.md'), 'utf8');
const [init, languages, config] = [...manual.matchAll(/^```(?:lua|toml)\n(.*?)^```/gms)].map(
  ([, lines]) => lines,
);
const bin = join(projectWith(process.env.ROBOTLENS_TARBALL), 'node_modules', '.bin');
const PAGES = ['/', '/about', '/cart', '/shop/green', '/shop/black', '/shop/white', '/show'];

/** `started` is the mark of a diagnostic. Helix asks for the counts only after the next key. */
const EDITORS = {
  Neovim: {
    path: () => program('nvim', '0.12.2'),
    started: /■/,
    toLine2: ['2', 'G', '0'],
    fix: ['g', 'r', 'a'],
    choose: ['1', 'Enter'],
    toEnd: ['G'],
  },
  Helix: {
    path: () => program('hx', '25.07.1', 'helix'),
    started: /●/,
    toLine2: ['2', 'g', 'g'],
    fix: ['Space', 'a'],
    choose: ['Enter'],
    toEnd: ['3', 'g', 'g'],
  },
};

function openIn(t, editor, text, name = 'public/robots.txt') {
  const folder = scratch({
    'config/nvim/init.lua': init,
    'config/helix/languages.toml': languages,
    'config/helix/config.toml': config,
    'site/package.json': '{}',
    [`site/${name}`]: text,
    'site/dist/sitemap.xml': `<urlset>${PAGES.map((path) => `<url><loc>https://example.com${path}</loc></url>`).join('')}</urlset>`,
  });
  const homes = {
    HOME: folder,
    XDG_CONFIG_HOME: join(folder, 'config'),
    PATH: bin + delimiter + env.PATH,
    LANG: 'C.UTF-8',
  };
  const options = { cwd: join(folder, 'site'), env: { ...env, ...homes }, encoding: 'utf8' };
  const tmux = (...args) =>
    execFileSync(program('tmux', '3.6a'), ['-u', '-S', join(folder, 'socket'), ...args], options);
  tmux('new-session', '-d', '-x', '160', '-y', '30', editor.path(), name);
  t.after(() => tmux('kill-server'));
  return {
    async press(...keys) {
      for (const key of keys) {
        tmux('send-keys', key);
        await sleep(150);
      }
    },
    shows: (pattern) => until(() => assert.match(tmux('capture-pane', '-p'), pattern)),
    holds: (expected) =>
      until(() => assert.equal(readFileSync(join(folder, 'site', name), 'utf8'), expected)),
  };
}

for (const [name, editor] of Object.entries(EDITORS)) {
  for (const [kind, bom, end] of [
    ['LF', '', '\n'],
    ['a BOM and CRLF', '\ufeff', '\r\n'],
  ]) {
    test(`${name}, with ${kind}: a diagnostic, its fix, a count that follows the keys, and Enter`, async (t) => {
      const lines = (...more) => bom + ['User-agent: * # 🍵', ...more, ''].join(end);
      const { press, shows, holds } = openIn(t, editor, lines('Disalow: /cart', 'Allow: /about'));
      await shows(editor.started);
      await press(...editor.toLine2);
      await shows(/"Disalow"[^]*allows 1 URL|allows 1 URL[^]*"Disalow"/);
      await press(...editor.fix);
      await shows(/Ignore misspelled-directive/);
      await press(...editor.choose);
      await shows(/Disallow: \/cart +blocks 1 URL/);

      await press(...editor.toEnd, 'o', ...'Disallow: /');
      await shows(/Disallow: \/ +blocks 5 URLs/);
      await press(...'sho');
      await shows(/Disallow: \/sho +blocks 4 URLs/);
      // The list of suggestions is open.
      await shows(/\/shop\//);
      await press('Enter', ...'Allow: /x', 'Escape', 'Escape', ...':w', 'Enter');
      await holds(lines('Disallow: /cart', 'Allow: /about', 'Disallow: /sho', 'Allow: /x'));
    });
  }

  test(`${name}: a Nunjucks template gets its counts`, async (t) => {
    const text = '---\npermalink: robots.txt\n---\nUser-agent: *\nDisalow: /cart\nAllow: /about\n';
    const { press, shows } = openIn(t, editor, text, 'src/robots.njk');
    await shows(editor.started);
    await press(...editor.toLine2);
    await shows(/Allow: \/about +allows 1 URL/);
  });

  test(`${name}: a fix after a lone CR changes only its word`, async (t) => {
    const text = (word) => `# 🍵\rUser-agent: *\n${word}: /cart\nAllow: /about\n`;
    const { press, shows, holds } = openIn(t, editor, text('Disalow'));
    await shows(editor.started);
    await press(...editor.toLine2);
    await shows(/Allow: \/about +allows 1 URL/);
    await press(...editor.fix);
    await shows(/Ignore misspelled-directive/);
    await press(...editor.choose);
    await shows(/Disallow: \/cart/);
    await press(...':w', 'Enter');
    await holds(text('Disallow'));
  });
}
