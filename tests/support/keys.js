// Types as a person does: key by key, and slowly enough for suggestions and diagnostics to come between keys.
import { setTimeout as pause } from 'node:timers/promises';

const KEY_GAP = 30;
/** Longer than an editor takes to offer its suggestions and arm Enter for them. */
export const THINKING = 250;

/** Types into whatever has the focus, and stops to think before each Enter. */
export async function typeAsPerson(page, text) {
  for (const [i, line] of text.split('\n').entries()) {
    if (i > 0) {
      await pause(THINKING);
      await page.keyboard.press('Enter');
    }
    await page.keyboard.type(line, { delay: KEY_GAP });
  }
}
