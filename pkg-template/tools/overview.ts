import * as wasm from '#tools';
import type { Preferences, Source } from '../api/types.js';
import { checkOptions } from '../base/checks.js';
import { rowsOf } from './columns.js';
import { crawlers } from './crawlers.js';
import type { Handle } from './handle.js';
import { withHandle } from './state.js';
import type { CrawlerOverview, Overview, OverviewOptions } from './types.js';

/** The module's answer. Crawlers that read the file alike share one reading. */
interface Surveyed extends Omit<Overview, 'crawlers'> {
  readings: (Omit<CrawlerOverview, 'name' | 'purpose' | 'usage'> & Preferences)[];
  /** The names that follow the known crawlers. */
  otherNames: string[];
  /** For each crawler, its place in `readings`. */
  places: Uint32Array;
}

export function overviewIn(handle: Handle, willEdit: boolean): Overview {
  const { readings, otherNames, places, purposes, checkedUrls } = handle.ask<Surveyed>((slot, serial) =>
    wasm.overview(slot, serial, willEdit),
  );
  const row = (i: number): CrawlerOverview => {
    const { access, group, blockedUrls, lines, crawlDelay, search, aiInput, aiTrain } = readings[places[i]!]!;
    const known = crawlers[i];
    return {
      name: known?.name ?? otherNames[i - crawlers.length]!,
      purpose: known?.purpose ?? null,
      access,
      group,
      blockedUrls,
      lines: lines.slice(),
      crawlDelay,
      usage: { search, aiInput, aiTrain },
    };
  };
  return { crawlers: rowsOf(places, row), purposes, checkedUrls };
}

/** Whether each crawler may fetch everything, something or nothing, proved over every URL. */
export function overview(source: Source, options?: OverviewOptions): Overview {
  return withHandle(source, checkOptions(options, ['urls', 'origin']), (handle) => overviewIn(handle, false));
}
