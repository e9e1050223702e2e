// Runs scripts in a process that can see the package's wasm memory.
import { execFileSync } from 'node:child_process';
import { root } from '../../pkg-template/scripts/setup.js';

const PRELUDE = `
  const instances = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => instances[instances.push(new Instance(...args)) - 1],
  });
  const wasmBytes = () => instances.at(-1).exports.memory.buffer.byteLength;
`;

/** Runs the body of an async function that may call `wasmBytes()`, and returns its result. */
export function probe(body, flags = []) {
  const script = `${PRELUDE} (async () => { ${body} })().then((result) => console.log(JSON.stringify(result)))`;
  return JSON.parse(execFileSync(process.execPath, [...flags, '-e', script], { cwd: root, stdio: 'pipe' }));
}

export const millionFiles = () =>
  probe(String.raw`
    const { parse } = require('robotlens');
    const kept = parse('User-agent: *\nDisallow: /kept');
    const result = { blocked: 0 };
    for (let i = 1; i <= 1e6; i++) {
      const text = 'User-agent: *\nAllow: /a/*.css$\n' + ('Disallow: /' + i + '/\n').repeat(1 + (i % 9));
      if (!parse(text).isAllowed('/' + i + '/page', 'Googlebot')) result.blocked++;
      if (i === 1e5) Object.assign(result, { early: wasmBytes(), earlyRss: process.memoryUsage.rss() });
    }
    const answers = [kept.isAllowed('/kept'), kept.isAllowed('/other')];
    return { ...result, late: wasmBytes(), lateRss: process.memoryUsage.rss(), answers };
  `);
