import type { Verdict } from '../api/types.js';
import { type Page, pageDirectives } from './page-directives.js';

/** Whether a page tells a crawler `noindex` where it may not look, so that its address can still be listed. */
export const hidesNoindex = (page: Page, { allowed, agent }: Pick<Verdict, 'allowed' | 'agent'>): boolean =>
  !allowed && pageDirectives(page, agent).noindex;
