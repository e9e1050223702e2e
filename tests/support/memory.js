// Runs scripts in a process that can see the package's wasm memory.
import { execFileSync } from 'node:child_process';
import { root } from '../../pkg-template/scripts/setup.js';

const PRELUDE = `
  // Held weakly, so that one that was replaced can give its memory back.
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => {
      const instance = new Instance(...args);
      memories.push(new WeakRef(instance.exports.memory));
      return instance;
    },
  });
  const wasmBytes = () => memories.at(-1).deref().buffer.byteLength;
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

/** Asks 3,000 files often enough to be kept in the module, and drops all but one. */
export const droppedFiles = () =>
  probe(
    String.raw`
    const { parse } = require('robotlens');
    const text = 'User-agent: *\n' + Array.from({ length: 200 }, (_, i) => 'Disallow: /shop/' + i + '/\n').join('');
    const files = Array.from({ length: 3000 }, () => parse(text));
    for (let round = 0; round < 200; round++) files.forEach((robots) => robots.isAllowed('/a'));
    const held = wasmBytes();
    files.length = 1;
    for (let i = 0; i < 4; i++) await new Promise((resolve) => setTimeout(resolve, 50, gc()));
    return { held, left: wasmBytes(), answers: ['/shop/1/', '/a'].map((path) => files[0].isAllowed(path)) };
  `,
    ['--expose-gc'],
  );

/** Asks a client with the default bound about a million origins. Its `fetch` answers as cheaply as one can. */
export const millionOrigins = () =>
  probe(
    String.raw`
    const bytes = new TextEncoder().encode('User-agent: *\nDisallow: /private\n' + '# padding\n'.repeat(100));
    const getReader = (left = [bytes]) => ({ read: async () => ({ value: left.pop() }) });
    const fetch = async () => ({ ok: true, status: 200, headers: new Map(), body: { getReader } });
    const client = require('robotlens/client').createClient({ agent: 'TestBot', fetch });
    async function used() {
      // Buffers are freed a little after a collection.
      for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 50, gc()));
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    const result = { blocked: 0 };
    for (let i = 1; i <= 1e6; i++) {
      const url = 'https://site-' + i + '.example/private';
      if (!(await client.isAllowed(url))) result.blocked++;
      await client.wait(url);
      if (i % 1000 === 0) await new Promise(setImmediate);
      if (i === 1e5) result.early = await used();
    }
    return { ...result, late: await used(), isKept: await client.isAllowed('https://site-1.example/') };
  `,
    ['--expose-gc'],
  );
