// Sorts what a diff found by the purposes of the crawlers that see it.
import { type ChangeGroup, type Diff, type FlipGroup, identify, overview } from 'robotlens/tools';

export interface PurposeTally {
  /** As it stands inside a sentence. */
  label: string;
  /** The crawlers that were compared, and how many of them lose a URL and gain one. */
  compared: Set<string>;
  losing: number;
  gaining: number;
}

/** The changes that crawlers of the same purposes see. */
export interface Section {
  labels: string[];
  groups: (ChangeGroup | FlipGroup)[];
}

/** Listed URLs come before examples, and losses before gains. */
const groupsOf = ({ flipGroups, changeGroups }: Diff) =>
  [...flipGroups, ...changeGroups].toSorted((a, b) => Number(a.allowedAfter) - Number(b.allowedAfter));

/** `result` is for exactly `agents`. Search comes first, as the costliest to lose, and unknown crawlers last. */
export function tallyPurposes(result: Diff, agents: string[]): PurposeTally[] {
  const known = overview('').purposes.toSorted(
    (a, b) => Number(b.purpose === 'search') - Number(a.purpose === 'search'),
  );
  const purposes = agents.map((name) => identify(name)?.purpose);
  const [losers, gainers] = [new Set<string>(), new Set<string>()];
  for (const group of groupsOf(result))
    for (const name of group.agents) (group.allowedAfter ? gainers : losers).add(name);
  return [...known, { purpose: undefined, label: 'unlisted crawlers' }].flatMap(({ purpose, label }) => {
    const own = agents.filter((_, i) => purposes[i] === purpose);
    const [losing, gaining] = [losers, gainers].map((set) => own.filter((name) => set.has(name)).length);
    return own.length > 0 ? { label, compared: new Set(own), losing: losing!, gaining: gaining! } : [];
  });
}

/** Each change stands once, so that a new rule for `*` is not repeated for every purpose. */
export function sectionsOf(result: Diff, tallies: PurposeTally[]): Section[] {
  const sections = new Map<string, Section>();
  for (const group of groupsOf(result)) {
    const seeing = tallies.filter(({ compared }) => group.agents.some((name) => compared.has(name)));
    const labels = seeing.map(({ label }) => label);
    if (!sections.has(labels.join())) sections.set(labels.join(), { labels, groups: [] });
    sections.get(labels.join())!.groups.push(group);
  }
  const rank = ({ labels }: Section) => tallies.findIndex(({ label }) => label === labels[0]);
  return [...sections.values()].toSorted((a, b) => rank(a) - rank(b));
}
