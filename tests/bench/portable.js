import { analysisRows } from './analysis.js';
import { growthRows } from './growth.js';
import { keystrokeRows } from './keystrokes.js';
import { overviewRows } from './overview.js';
import { verdictRows } from './verdicts.js';
import { wideRows } from './wide.js';
import { worstRows } from './worst.js';

/** The suites that run in both Node and Chromium. */
export const PORTABLE = {
  verdicts: verdictRows,
  keystrokes: keystrokeRows,
  analysis: analysisRows,
  overview: overviewRows,
  growth: growthRows,
  wide: wideRows,
  worst: worstRows,
};
