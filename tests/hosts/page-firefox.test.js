import { after } from 'node:test';
import { started, testMainTasks } from '../support/page-tasks.js';
import { servePage } from '../support/page.js';
import { BROWSERS } from './support/browsers.js';

const [server, browser] = await Promise.all([servePage(), BROWSERS.Firefox()]);
after(() => Promise.all([browser.close(), server.close()]));

testMainTasks('Firefox', async (t) => {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  return async () => {
    const page = await context.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.address);
    await started(page);
    return page;
  };
});
