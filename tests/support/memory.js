// Runs scripts in a process that can see the package's wasm memory.
import { execFileSync } from 'node:child_process';
import { root } from '../../pkg-template/scripts/setup.js';

const PRELUDE = `
  let instance;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => (instance = new Instance(...args)),
  });
  const wasmBytes = () => instance.exports.memory.buffer.byteLength;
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

/**
 * Parses 800,000 files, each of which takes the place of one of 1,000 that are held and asked at random.
 */
export const filesPassingThrough = () =>
  probe(String.raw`
    const { parse } = require('robotlens');
    const shared = 'User-agent: *\n' + Array.from({ length: 60 }, (_, i) => 'Disallow: /shop/' + i + '/\n').join('');
    const [held, result] = [[], { wrong: 0 }];
    let seed = 1;
    const anyPlace = () => (seed = (seed * 48_271) % 2_147_483_647) % held.length;
    for (let i = 1; i <= 8e5; i++) {
      const place = held.length < 1000 ? held.length : anyPlace();
      held[place] = { robots: parse(shared + 'Disallow: /' + i + '/'), path: '/' + i + '/page' };
      for (const { robots, path } of [held[place], held[anyPlace()], held[anyPlace()]]) {
        if (robots.isAllowed(path, 'Googlebot')) result.wrong++;
      }
      if (i === 2e5) result.early = wasmBytes();
    }
    const askEach = () => held.forEach(({ robots, path }) => robots.isAllowed(path, 'Googlebot'));
    askEach();
    askEach();
    const start = performance.now();
    askEach();
    return { ...result, late: wasmBytes(), questionMs: (performance.now() - start) / held.length };
  `);

/** Lints 8,000,000 lines that are not directives. */
export const junkLines = () =>
  probe(String.raw`
    const found = require('robotlens/tools').lint('x\n'.repeat(8e6));
    return { codes: [...new Set(found.map(({ code }) => code))], bytes: wasmBytes() };
  `);
