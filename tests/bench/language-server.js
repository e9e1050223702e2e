// The language server over its standard streams, from an edit to its diagnostics and counts.
import { join } from 'node:path';
import { root } from '../../pkg-template/scripts/setup.js';
import { startServer } from '../support/lsp.js';
import { scratch } from '../support/project.js';
import { scripts } from './keystrokes.js';
import { duration, percentile } from './race.js';
import { AGENT } from './verdicts.js';

async function keystrokeTimes(file, edits) {
  const times = [];
  while (times.length < 100) {
    for (const edit of edits) {
      const start = performance.now();
      const [, hints] = await Promise.all([file.edit(...edit), file.hints()]);
      times.push(performance.now() - start);
      if (!Array.isArray(hints)) throw new Error('the server gave no counts');
    }
  }
  return times;
}

export async function languageServerRows({ typing: { text, urls } }) {
  const settings = JSON.stringify({ version: 1, urls: ['urls.txt'], crawlers: [AGENT] });
  const folder = scratch({ 'robotlens.config.json': settings, 'urls.txt': urls.join('\n') });
  const { open, child } = await startServer([join(root, 'pkg', 'command.cjs')], folder);
  const file = await open('robots.txt', text);
  if ((await file.hints()).length < 90) throw new Error('the server read no URLs');
  const rows = [];
  for (const [name, edits] of Object.entries(scripts(text))) {
    const rounds = [];
    for (let i = 0; i < 3; i++) rounds.push(percentile(await keystrokeTimes(file, edits), 0.95));
    const ours = Math.min(...rounds);
    rows.push({
      name: `Language server, 100 rules: ${name}`,
      ours: duration(ours),
      target: '≤ 16 ms',
      met: ours <= 16,
    });
  }
  child.kill();
  return rows;
}
