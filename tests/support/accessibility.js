// Runs axe-core on a live page.
import assert from 'node:assert/strict';
import axe from 'axe-core';

const SCANS = 10;

/** Runs in the page. `moved` says that elements came or went before axe had finished. */
async function scan() {
  let moved = false;
  const observer = new MutationObserver(() => (moved = true));
  const shadows = [...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  for (const root of [document, ...shadows]) observer.observe(root, { childList: true, subtree: true });
  try {
    const { violations } = await window.axe.run();
    return { found: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), moved };
  } catch (error) {
    if (!moved) throw error;
    return { found: [], moved };
  } finally {
    observer.disconnect();
  }
}

/**
 * axe lists the elements, then yields while it checks them. It misses one that arrives meanwhile, as a
 * squiggle does after a pause, and throws if one changes its parent. So a violation in any scan fails, and
 * only a scan of a page that held still passes.
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (let scans = 0; scans < SCANS; scans++) {
    const { found, moved } = await page.evaluate(scan);
    assert.deepEqual(found, []);
    if (!moved) return;
  }
  assert.fail(`The page changed during each of ${SCANS} scans.`);
}
