// The Crawlers tab: who may read the site. The worker answers, so a keystroke only marks the view as waiting.
import type { EditorView } from '@codemirror/view';
import { type Crawler, expandCrawlers } from 'robotlens/tools';
import { byId, setAttributes, setText } from '../dom.js';
import { goToLine } from '../editors/marks.js';
import { offendersOf } from '../logs/client.js';
import { type Offences, createOffendersView } from '../logs/offenders-view.js';
import { crawlerReport } from '../proofs/client.js';
import { hostAndPath } from '../results/address.js';
import { attachExport } from '../results/export.js';
import type { Tester } from '../tester.js';
import { afterPause } from '../timing.js';
import { messageOf, number } from '../words.js';
import { createAmender } from './amending.js';
import { type Entry, type Report, type Section, countOf, mayDisobey } from './report.js';
import type { RowActions } from './row.js';
import { createSection } from './section.js';
import { showServerRules } from './server-rules.js';
import { searchFor, tableOf } from './table.js';

const AI = new Set(expandCrawlers(['@ai']));
/** It is listed with the AI crawlers and does not follow `*`, but it reads nothing. */
const PREFERENCE = '__usage_ai-training';
const aiEntries = ({ sections }: Report) =>
  sections.flatMap(({ entries }) => entries).filter(({ name }) => AI.has(name));

const disobeyingAi = (report: Report) =>
  aiEntries(report)
    .filter((entry) => entry.access === 'blocked' && mayDisobey(entry))
    .map(({ name }) => name);

/** What the headline does not promise. */
function drawProvisos(report: Report): void {
  setText(byId('not-robots'), report.misfit ?? '');
  // Server rules refuse a crawler on the whole site.
  const count = report.url === undefined ? disobeyingAi(report).length : 0;
  byId('disobeying').toggleAttribute('hidden', count === 0);
  setText(byId('disobeying-count'), `Of those blocked, ${count} may ignore robots.txt.`);
}

function headline(listed: Entry[], url: string | undefined): string {
  const areBlocked = `AI crawlers are blocked${url === undefined ? '' : ' from this URL'}.`;
  if (countOf(listed, 'blocked') === listed.length) return `All ${listed.length} ${areBlocked}`;
  const ai = listed.filter(({ name }) => name !== PREFERENCE);
  if (countOf(ai, 'blocked') === ai.length) return `All known ${areBlocked}`;
  const [readers, unknown] = [countOf(ai, 'open') + countOf(ai, 'partial'), countOf(ai, 'unknown')];
  const site = countOf(ai, 'partial') > 0 ? 'some or all of the site' : 'the whole site';
  const read = `${readers} of ${ai.length} AI crawlers may read ${url === undefined ? site : 'this URL'}.`;
  if (unknown === 0) return read;
  return `${readers > 0 ? `${read} ` : ''}The access of ${unknown} AI crawler${unknown === 1 ? '' : 's'} is unknown.`;
}

export function createCrawlersView(
  view: EditorView,
  tester: Tester,
  select: (name: string) => void,
  redraw: () => void,
) {
  const [panel, body, status] = [byId('crawlers-panel'), byId('crawlers-body'), byId('crawlers-status')];
  const [search, narrow, blockAi] = [
    byId<HTMLInputElement>('crawler-search'),
    byId('narrow'),
    byId('block-ai'),
  ];
  const amend = createAmender(view, tester);
  const actions: RowActions = { select, amend, showServerRules, goTo: (line) => goToLine(view, line) };
  const sections = new Map<Section['purpose'], ReturnType<typeof createSection>>();
  let isNarrowed = false;
  /** The URL that the view is narrowed to. */
  let url: string | undefined;
  /** The last answer, and what it was an answer to. */
  let answer: { question: unknown[]; report?: Report; offences?: Offences | undefined; failure?: string } = {
    question: [],
  };
  let isAsking = false;
  /** Where to go as soon as it is drawn. */
  let destination: Crawler['purpose'] | 'top' | undefined;

  const offenders = createOffendersView(actions, currentOffences, redraw);

  const question = () => [
    view.state.doc,
    tester.session.urls,
    tester.session.origin,
    url,
    tester.weights()?.counts,
  ];
  const isCurrent = () =>
    tester.progress === null && question().every((part, i) => part === answer.question[i]);
  const query = () => search.value.trim();

  async function currentReport(): Promise<Report> {
    return isCurrent() && answer.report ? answer.report : crawlerReport(tester.session, url);
  }

  async function currentOffences(): Promise<Offences | undefined> {
    const [counts, { doc }] = [tester.weights()?.counts, view.state];
    if (counts?.kind !== 'log') return undefined;
    if (answer.offences?.counts === counts && answer.offences.doc === doc) return answer.offences;
    return { counts, doc, offenders: await offendersOf(counts.log, doc.toString()) };
  }

  /** One question at a time, so that a slow proof builds no queue. */
  async function ask(): Promise<void> {
    if (isAsking || panel.hidden || tester.progress !== null) return;
    isAsking = true;
    const asked = question();
    try {
      const [report, offences] = await Promise.all([currentReport(), currentOffences()]);
      answer = { question: asked, report, offences };
    } catch (error) {
      answer = { question: asked, failure: `The crawlers could not be checked. ${messageOf(error)}` };
    }
    isAsking = false;
    redraw();
  }

  // Between two quick keys, drawing an answer would only delay the second.
  const askSoon = afterPause(100, ask);

  function drawReport(report: Report): void {
    const ai = aiEntries(report);
    setText(byId('ai-access'), headline(ai, report.url));
    setAttributes(blockAi, { 'aria-disabled': countOf(ai, 'blocked') === ai.length });
    drawProvisos(report);
    const sought = query() ? searchFor(query()) : undefined;
    // They are about the whole site.
    if (answer.offences && report.url === undefined)
      offenders.draw(answer.offences, query(), sought ?? (() => true));
    else offenders.hide();
    const matches = sought && report.sections.flatMap(({ entries }) => entries).filter(sought).length;
    // A crawler that is not listed may still come, and the headline says nothing of it.
    const fits = matches === 0 ? ({ name }: Entry) => name === '*' : sought;
    byId('unlisted').toggleAttribute('hidden', matches !== 0);
    const context = {
      url: report.url,
      // The old list's counts must not pass for those of the list that waits.
      checkedUrls: tester.isWaiting ? 0 : report.checkedUrls,
      selected: tester.agentName.toLowerCase(),
    };
    for (const section of report.sections) {
      if (!sections.has(section.purpose)) {
        sections.set(section.purpose, createSection(section, actions, redraw));
        body.append(sections.get(section.purpose)!.node);
      }
      const found = fits && section.entries.filter(fits);
      sections.get(section.purpose)!.draw(section, found, context);
    }
    setText(
      byId('crawlers-found'),
      matches === undefined ? '' : `${number(matches)} match${matches === 1 ? '' : 'es'}`,
    );
    if (destination === 'top')
      byId(answer.offences ? 'offenders' : 'ai-summary').scrollIntoView({ block: 'start' });
    else if (destination) sections.get(destination)!.focus();
    destination = undefined;
  }

  search.addEventListener('input', redraw);
  narrow.addEventListener('click', () => {
    isNarrowed = !isNarrowed;
    redraw();
  });
  blockAi.addEventListener('click', () => amend('block', aiEntries(answer.report!)));
  byId('refuse-ai').addEventListener('click', () => showServerRules(disobeyingAi(answer.report!)));
  attachExport('crawlers', 'crawler', async () => {
    if (tester.progress !== null || tester.isWaiting) throw new Error('The list of URLs is not loaded yet.');
    return tableOf(await currentReport(), query());
  });

  return {
    /** Opens the tab, at one purpose or at the top. */
    show(purpose?: Crawler['purpose']): void {
      [destination, search.value, isNarrowed] = [purpose ?? 'top', '', false];
      byId('crawlers-tab').click();
      byId('crawlers-tab').focus({ preventScroll: true });
    },
    /** `chosen` is the chosen URL, if it has a verdict. */
    draw(chosen: string | undefined): void {
      url = isNarrowed ? chosen : undefined;
      setAttributes(panel, { 'data-narrowed': url === undefined ? null : '' });
      setAttributes(narrow, { 'aria-pressed': isNarrowed, hidden: chosen === undefined ? '' : null });
      setText(narrow, `Only this URL: ${hostAndPath(chosen ?? '')[1] || '/'}`);
      const isWaiting = !isCurrent();
      setAttributes(body, { 'aria-busy': isWaiting, hidden: answer.report ? null : '' });
      setText(status, isWaiting ? 'Updating…' : (answer.failure ?? ''));
      if (isWaiting) askSoon();
      else if (answer.report) drawReport(answer.report);
    },
  };
}
