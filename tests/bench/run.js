// npm run bench [-- SUITE…] [--node | --chromium] [--tuning]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { needsData } from '../support/data.js';
import { chromiumRows } from './chromium.js';
import { commandRows } from './command.js';
import { loadInputs } from './inputs.js';
import { languageServerRows } from './language-server.js';
import { logRows } from './logs.js';
import { logPaintRows, paintRows } from './paint.js';
import { PORTABLE } from './portable.js';
import { coldStartRows, memoryRows, sizeRows } from './processes.js';
import { workingSetRows } from './working-set.js';

const SUITES = {
  ...PORTABLE,
  command: commandRows,
  lsp: languageServerRows,
  held: workingSetRows,
  logs: logRows,
  cold: coldStartRows,
  memory: memoryRows,
  size: sizeRows,
};
const WITHOUT_DATA = ['growth', 'worst', 'cold', 'memory', 'size'];

function print(title, rows) {
  console.log(
    `\n### ${title}\n\n| Workload | robotlens | robots-parser | Result | Target |\n|---|---|---|---|---|`,
  );
  for (const { name, ours, peer = '', result = '', target = '', met } of rows) {
    console.log(
      `| ${name} | ${ours} | ${peer} | ${result} | ${target}${met === false ? ' **missed**' : ''} |`,
    );
  }
}

const options = { node: { type: 'boolean' }, chromium: { type: 'boolean' }, tuning: { type: 'boolean' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
let suites = positionals.length > 0 ? positionals : [...Object.keys(SUITES), 'paint', 'paint-log'];
if (needsData.skip) {
  console.log(`Skipped the workloads on real files: ${needsData.skip}.`);
  suites = suites.filter((name) => WITHOUT_DATA.includes(name));
}
const inputs = needsData.skip ? {} : loadInputs(values.tuning);

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
if (!values.chromium) {
  const rows = [];
  for (const name of suites) rows.push(...((await SUITES[name]?.(inputs)) ?? []));
  print(`Node ${process.versions.node}`, rows);
}
if (!values.node) {
  const { version, rows } = await chromiumRows(inputs, suites);
  if (suites.includes('paint')) rows.push(...(await paintRows(inputs)));
  if (suites.includes('paint-log')) rows.push(...(await logPaintRows()));
  print(`Chromium ${version}`, rows);
}
