import * as wasm from '#tools';
import { checkArray, checkFields, checkString, checkStrings } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { crawlers } from './crawlers.js';
import type { Access, CrawlerAccess, Fault, Policy, Preset, Selection } from './policy.js';
import { checkUsage } from './usage.js';
import { written } from './written.js';

const PRESETS: readonly Preset[] = ['ai-training', 'ai-search', 'ai-assistant', 'seo', 'scraper'];
const PARTS = ['folders', 'files', 'fileTypes', 'parameters', 'patterns'] as const;
const ACCESS = ['block', 'allow', 'blockEverything', 'crawlDelay'];

const namesFor = (preset: Preset) =>
  crawlers.filter(({ purpose }) => purpose === preset).map(({ name }) => name);
const listPresets = () => Object.fromEntries(PRESETS.map((preset) => [preset, namesFor(preset)]));

/** The crawler names in each preset. */
export const presets = /* @__PURE__ */ listPresets() as unknown as Readonly<
  Record<Preset, readonly string[]>
>;

// Each check returns a copy with every field filled in, which is what the module reads.

const checkList = (list: readonly string[] | undefined, name: string) =>
  list === undefined ? [] : checkStrings(list, `field ${name}`);

function checkSelection(selection: Selection, name: string) {
  checkFields(selection, `field ${name}`, PARTS);
  return Object.fromEntries(PARTS.map((part) => [part, checkList(selection[part], `${name}.${part}`)]));
}

function checkAccess({ block = {}, allow = {}, blockEverything = false, crawlDelay }: Access, place: string) {
  const selections = {
    block: checkSelection(block, `${place}block`),
    allow: checkSelection(allow, `${place}allow`),
  };
  if (typeof blockEverything !== 'boolean')
    throw new TypeError(
      `The field ${place}blockEverything is ${describe(blockEverything)}. Pass true or false.`,
    );
  if (crawlDelay !== undefined && typeof crawlDelay !== 'number')
    throw new TypeError(`The field ${place}crawlDelay is ${describe(crawlDelay)}. Pass a number of seconds.`);
  return { ...selections, blockEverything, crawlDelay: crawlDelay?.toString() };
}

function checkPreset(preset: Preset): Preset {
  if (PRESETS.includes(preset)) return preset;
  const reason = `is unknown. Choose one of ${PRESETS.join(', ')}`;
  const fault: Fault = { field: 'blockPresets', value: preset, reason };
  throw Object.assign(new TypeError(`The value ${describe(preset)} in blockPresets ${reason}.`), fault);
}

function checkGroup(group: CrawlerAccess, i: number) {
  checkFields(group, `field groups[${i}]`, ['agents', ...ACCESS]);
  return {
    agents: checkList(group.agents, `groups[${i}].agents`),
    access: checkAccess(group, `groups[${i}].`),
  };
}

/** The robots.txt that does what a policy says. */
export function generate(policy: Policy): string {
  const known = [
    ...ACCESS,
    'blockAgents',
    'blockPresets',
    'onlyAgents',
    'groups',
    'sitemaps',
    'usage',
    'comment',
  ];
  const { blockPresets = [], groups = [], usage = {}, comment = '' } = checkFields(policy, 'policy', known);
  const checked = {
    shared: checkAccess(policy, ''),
    blockAgents: checkList(policy.blockAgents, 'blockAgents'),
    onlyAgents: checkList(policy.onlyAgents, 'onlyAgents'),
    sitemaps: checkList(policy.sitemaps, 'sitemaps'),
    blockPresets: Array.from(new Set(checkArray(blockPresets, 'field blockPresets')), checkPreset),
    groups: Array.from(checkArray(groups, 'field groups'), checkGroup),
    ...checkUsage(usage),
    comment: checkString(comment, 'field comment'),
  };
  return written(() => wasm.generate(checked));
}
