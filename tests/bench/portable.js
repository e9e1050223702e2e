import { growthRows } from './growth.js';
import { verdictRows } from './verdicts.js';

/** The suites that run in both Node and Chromium. */
export const PORTABLE = { verdicts: verdictRows, growth: growthRows };
