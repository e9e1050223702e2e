// `robotlens logs` against GoAccess and a plain Node script, as whole processes.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../pkg-template/scripts/setup.js';
import { onPath } from '../support/browser.js';
import { scratch } from '../support/project.js';
import { duration, fasterRow } from './race.js';

const RULES = [
  '/blog/tags/',
  '/files/',
  '/presentations/*.png$',
  '/*?flav=',
  '/scripts/',
  '/misc/',
  '/kibana/',
  '/projects/*/old',
  '/icons/',
  '/wp-admin/',
];
export const ROBOTS = `User-agent: *\n${RULES.map((rule) => `Disallow: ${rule}\n`).join('')}Allow: /files/xdotool/\n`;

const SCRIPT = String.raw`
  const [robotsFile, log] = process.argv.slice(1);
  const robots = require('robots-parser')('https://example.com/robots.txt', require('fs').readFileSync(robotsFile, 'utf8'));
  const LINE = /^\S+ \S+ \S+ \[[^\]]+\] "\S+ (\S+)[^"]*" \d+ \S+ "[^"]*" "([^"]*)"/;
  let blocked = 0;
  require('readline').createInterface({ input: require('fs').createReadStream(log) })
    .on('line', (line) => {
      const [, path, agent] = LINE.exec(line) ?? [];
      if (agent?.includes('bot') && robots.isDisallowed('https://example.com' + path, agent)) blocked++;
    })
    .on('close', () => console.log(blocked));`;
const PEAK = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** The real log over and over, with other paths in each copy. */
export function writeLog(file, copies) {
  const real = readFileSync(join(process.env.ROBOTLENS_DATA, 'access-2015.log'), 'latin1');
  for (let copy = 0; copy < copies; copy++) {
    let line = 0;
    const varied = real.replace(/(?<!robots\.txt) HTTP\/1/g, (end) => (line++ % 2 ? `-${copy}${end}` : end));
    appendFileSync(file, varied, 'latin1');
  }
}

function timed(command, args) {
  const start = performance.now();
  const { status, stderr, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  if (status > 1 || !stdout) throw new Error(`${command} failed: ${stderr}`);
  return { ms: performance.now() - start, megabytes: Math.round(/peak (\d+)/.exec(stderr)?.[1] / 1000) };
}

export function logRows() {
  const folder = scratch({ 'robots.txt': ROBOTS, 'peak.cjs': PEAK });
  const [robots, log, peak] = ['robots.txt', 'access.log', 'peak.cjs'].map((name) => join(folder, name));
  const ours = () => timed(process.execPath, ['-r', peak, 'pkg/command.cjs', 'logs', robots, log]);
  const peers = {
    'a Node script': [2, () => timed(process.execPath, ['-e', SCRIPT, robots, log])],
    GoAccess: [
      15,
      onPath('goaccess') &&
        (() =>
          timed('goaccess', [
            log,
            '--log-format=COMBINED',
            '--crawlers-only',
            '--no-progress',
            '-o',
            'json',
          ])),
    ],
  };
  writeLog(log, 100);
  const rows = Object.entries(peers).map(([peer, [target, run]]) => {
    const name = `\`logs\`, 1,000,000 lines, against ${peer}`;
    if (!run) return { name, ours: 'not run: goaccess is not installed', target: `≥ ${target}x` };
    const rounds = Array.from({ length: 3 }, () => [run().ms, ours().ms]);
    const best = (i) => Math.min(...rounds.map((round) => round[i]));
    return fasterRow(name, { peer: best(0), ours: best(1) }, 1, target);
  });
  const usual = ours();
  writeLog(log, 900);
  const large = ours();
  rmSync(log);
  return [
    ...rows,
    {
      name: '`logs`, peak memory',
      ours: `${usual.megabytes} MB`,
      target: '< 150 MB',
      met: usual.megabytes < 150,
    },
    {
      name: '`logs`, ten times the lines',
      ours: `${duration(large.ms)} in ${large.megabytes} MB`,
      result: `${(large.ms / usual.ms).toFixed(1)}x the time`,
      target: 'about 10x, in the same memory',
      met: large.ms < 12 * usual.ms && large.megabytes < 1.2 * usual.megabytes,
    },
  ];
}
