// Runs the portable workloads in Chromium.
import { launch, serve } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { duration } from './race.js';

/** Gives the page its finest clock. */
export const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

const FIRST_VERDICTS = {
  ours: `import { parse } from 'robotlens'; parse('User-agent: *\\nDisallow: /a').isAllowed('/a')`,
  peer: `import parser from 'robots-parser'; parser('/robots.txt', 'User-agent: *\\nDisallow: /a').isAllowed('/a')`,
};

async function coldStart(browser, origin, name) {
  let best = Infinity;
  for (let i = 0; i < 5; i++) {
    const page = await browser.newPage();
    await page.goto(origin);
    const time = await page.evaluate(async (path) => {
      const address = URL.createObjectURL(await (await fetch(path)).blob());
      const start = performance.now();
      await import(address);
      return performance.now() - start;
    }, `/${name}.js`);
    best = Math.min(best, time);
    await page.close();
  }
  return duration(best);
}

export async function chromiumRows(inputs, suites) {
  const files = {
    '/inputs.js': `export default JSON.parse(${JSON.stringify(JSON.stringify(inputs))})`,
    '/suites.js': await bundle(`export * from './tests/bench/portable.js'`),
    '/ours.js': await bundle(FIRST_VERDICTS.ours, { minify: true }),
    '/peer.js': await bundle(FIRST_VERDICTS.peer, { minify: true }),
  };
  const server = await serve(({ url }, response) => {
    const type = files[url] ? 'text/javascript' : 'text/html';
    response.writeHead(200, { ...ISOLATED, 'content-type': type }).end(files[url]);
  });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(server.origin);
    const rows = await page.evaluate(async (names) => {
      const [{ PORTABLE }, data] = await Promise.all([import('/suites.js'), import('/inputs.js')]);
      return names.flatMap((name) => PORTABLE[name]?.(data.default) ?? []);
    }, suites);
    if (suites.includes('cold')) {
      const [ours, peer] = [
        await coldStart(browser, server.origin, 'ours'),
        await coldStart(browser, server.origin, 'peer'),
      ];
      rows.push({ name: 'Import to first verdict, cold', ours, peer });
    }
    return { version: browser.version(), rows };
  } finally {
    await browser.close();
    server.close();
  }
}
