import * as wasm from '#tools';
import { checkArray, checkFields, checkStrings } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { crawlers } from './crawlers.js';
import type { Access, Policy, Preset } from './policy.js';
import { written } from './written.js';

const PRESETS: readonly Preset[] = ['ai-training', 'ai-search', 'ai-assistant', 'seo', 'scraper'];
const PARTS = ['folders', 'files', 'fileTypes', 'parameters', 'patterns'] as const;
const ACCESS = ['block', 'allow', 'blockEverything', 'crawlDelay'];

/** The module's numbers for a policy's fields. The first three each start a run of five. */
const enum Field {
  Block = 0,
  Allow = 5,
  Preset = 10,
  BlockEverything = 15,
  CrawlDelay,
  BlockAgent,
  OnlyAgent,
  Sitemap,
  Group,
  Agent,
}

const namesFor = (preset: Preset) =>
  crawlers.filter(({ purpose }) => purpose === preset).map(({ name }) => name);
const listPresets = () => Object.fromEntries(PRESETS.map((preset) => [preset, namesFor(preset)]));

/** The crawler names in each preset. */
export const presets = /* @__PURE__ */ listPresets() as unknown as Readonly<
  Record<Preset, readonly string[]>
>;

/** The robots.txt that does what a policy says. */
export function generate(policy: Policy): string {
  const fields: number[] = [];
  const values: string[] = [];
  const add = (field: number, value = '') => {
    fields.push(field);
    values.push(value);
  };
  const addAll = (field: number, name: string, list: readonly string[] = []) => {
    for (const value of checkStrings(list, `field ${name}`)) add(field, value);
  };
  const addAccess = (
    place: string,
    { block = {}, allow = {}, blockEverything = false, crawlDelay }: Access,
  ) => {
    for (const [first, name, selection] of [
      [Field.Block, 'block', block],
      [Field.Allow, 'allow', allow],
    ] as const) {
      checkFields(selection, `field ${place}${name}`, PARTS);
      PARTS.forEach((part, i) => addAll(first + i, `${place}${name}.${part}`, selection[part]));
    }
    if (typeof blockEverything !== 'boolean')
      throw new TypeError(
        `The field ${place}blockEverything is ${describe(blockEverything)}. Pass true or false.`,
      );
    if (blockEverything) add(Field.BlockEverything);
    if (crawlDelay === undefined) return;
    if (typeof crawlDelay !== 'number')
      throw new TypeError(
        `The field ${place}crawlDelay is ${describe(crawlDelay)}. Pass a number of seconds.`,
      );
    add(Field.CrawlDelay, String(crawlDelay));
  };

  const known = [...ACCESS, 'blockAgents', 'blockPresets', 'onlyAgents', 'groups', 'sitemaps'];
  const {
    blockAgents,
    blockPresets = [],
    onlyAgents,
    groups = [],
    sitemaps,
  } = checkFields(policy, 'policy', known);
  addAccess('', policy);
  addAll(Field.BlockAgent, 'blockAgents', blockAgents);
  addAll(Field.OnlyAgent, 'onlyAgents', onlyAgents);
  addAll(Field.Sitemap, 'sitemaps', sitemaps);
  for (const preset of new Set(checkArray(blockPresets, 'field blockPresets'))) {
    if (!PRESETS.includes(preset))
      throw new TypeError(
        `The value ${describe(preset)} in blockPresets is unknown. Pass one of ${PRESETS.join(', ')}.`,
      );
    add(Field.Preset + PRESETS.indexOf(preset));
  }
  for (const [i, group] of checkArray(groups, 'field groups').entries()) {
    checkFields(group, `field groups[${i}]`, ['agents', ...ACCESS]);
    add(Field.Group);
    addAll(Field.Agent, `groups[${i}].agents`, group.agents);
    addAccess(`groups[${i}].`, group);
  }
  return written(() => wasm.generate(Uint8Array.from(fields), values));
}
