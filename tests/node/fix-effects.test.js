// What a fix says that it does, and what no fix may do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import {
  crawlers,
  createSession,
  diff,
  effectOf,
  fix,
  fixWithAccount,
  lint,
  minimize,
  textOf,
} from 'robotlens/tools';
import { corpusFile, corpusNames, needsData } from '../support/data.js';
import { applyFix } from '../support/fixes.js';

const SEARCH = crawlers.filter(({ purpose }) => purpose === 'search').map(({ name }) => name);
const fixesOf = (diagnostics) => diagnostics.flatMap(({ fixes }) => fixes);
const quickly = (text) => createSession({ text }).diagnostics();
const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

function visitors(text) {
  const robots = parse(text);
  return SEARCH.filter((name) => robots.isAllowed('/', name));
}

function shutOut(welcome, text) {
  const robots = parse(text);
  return welcome.filter((name) => !robots.isAllowed('/', name));
}

for (const [text, changesVerdicts, words] of [
  ['User-agent: *\nDisallow: /a\nDisallow: /a', false, 'changes nothing'],
  ['User-agent: *\nDisallow: /a\nhttps://example.com/sitemap.xml', false, 'changes no verdict'],
  ['User-agent: *\nDisallow: /a\nplease be gentle here', false, 'changes nothing'],
  ['User-agent: GPTBot\nDisallow: cart/', true, 'blocks URLs such as "/cart/" for GPTBot'],
  ['User-agent: acme\nDisallow: /\nAllow: pub/', true, 'opens URLs such as "/pub/" to "acme"'],
]) {
  test(`the effect of a fix of ${JSON.stringify(text)}`, () => {
    assert.deepEqual(fixesOf(lint(text))[0].effect, { changesVerdicts, text: words });
  });
}

test('effects are proved as they are read, and one past the allowance says that it is not', () => {
  const text = `User-agent: GPTBot\n${repeat(3000, (i) => `Disallow: é${i}/`)}`;
  for (const fixes of [fixesOf(lint(text)), fixesOf(quickly(text))]) {
    const effects = structuredClone(fixes).map(({ effect }) => effect);
    assert.equal(effects[5].text, 'blocks URLs such as "/%C3%A95/" for GPTBot');
    assert.deepEqual(effects.at(-1), { changesVerdicts: null, text: 'may change verdicts: not proved' });
    assert.equal(
      effectOf(text, fixes.at(-1)).text,
      `blocks URLs such as "/%C3%A9${fixes.length - 1}/" for GPTBot`,
    );
  }
  const edit = { from: 2, to: 4, insert: '' };
  assert.throws(() => effectOf(text, { edits: [edit, edit] }), RangeError);
  assert.throws(() => effectOf('', { edits: [edit] }), RangeError);
});

test('an effect speaks of the file as it was linted', () => {
  const text = '\ufeff# café\nUser-agent: GPTBot\nDisallow: a/';
  const [session, bytes] = [createSession({ text }), Buffer.from(text)];
  const fixes = fixesOf([...session.diagnostics(), ...lint(bytes)]);
  session.setText('');
  bytes.fill(0);
  assert.deepEqual(
    fixes.map(({ effect }) => effect.text),
    Array(2).fill('blocks URLs such as "/a/" for GPTBot'),
  );
});

for (const text of [
  'Disallow: /',
  'User-agent:\nDisallow: /',
  'User-agent: *\nDisalow: /',
  'User-agent: *\nDisallow /',
  'User-agent: *\n/',
  'User-agent: *\nDisallow: $',
  'User-agent: *\nDisallow: /.*',
  'User-agent: *\nDisallow: /$/a',
  'User-agent: *\nDisallow: /\u200b',
  'User-agent: *\nDisallow: / /a',
  'User-agent: *\nDisallow: /\nAllow: /#top',
  'User-agent: Goglebot\nDisallow: /',
  'User-agent: GPTBot, bingbot\nDisallow: /',
  'User-agent: Googlebot\nDisallow: /a\n\nUser-agent: *\nDisallow: /',
  'User-agent: Googlebot\nDisallow: /a#b\nUser-agent: GPTBot\nDisallow: /',
  // Each of these fixes is harmless alone.
  'User-agent: Goglebot\nDisallow: /.*',
  'Useragnet: Googlebot\nDisallowed: /',
  'User-agent: Goglebot\nAllow: /\nUser-agent: Googlebt\nDisallow: /*$\nUser-agent: Gooblebot\nAllow: /a',
  `User-agent: *\nDisallow: /a\n${repeat(3000, () => 'User-agent: Goglebot\nDisallow: /')}`,
]) {
  test(`no fix closes the home page of ${JSON.stringify(text.slice(0, 80))}`, () => {
    const rules = { 'group-drops-default-rules': 'error' };
    const offered = fixesOf([...lint(text), ...quickly(text)]).map((each) => applyFix(text, each));
    for (const after of [...offered, fix(text), fix(text, { unsafe: true, rules })])
      assert.deepEqual(shutOut(visitors(text), after), [], after.slice(0, 200));
  });
}

test('a name with its rule on one line gets a group of its own, where a line break would close the site', () => {
  const text = 'User-agent: *\nUser-agent: GPTBot Disallow: /\nUser-agent: CCBot Disallow: /\nDisallow: /a\n';
  assert.equal(quickly(text)[0].fixes[0].title, 'Give this crawler a group of its own');
  assert.equal(
    fix(text, { unsafe: true }),
    'User-agent: GPTBot\nDisallow: /\n\nUser-agent: CCBot\nDisallow: /\n\nUser-agent: *\nDisallow: /a\n',
  );
});

test('bulk fixing deletes no rule but an exact repeat, and says what it did', () => {
  const kept = 'User-agent: *\nDisallow: /\nDisallow: /admin/\nDisallow: /faq#a\nDisallow: /x\nAllow: /x\n';
  const rules = { 'dead-rule': 'error', 'duplicate-rule': 'error' };
  for (const options of [{}, { unsafe: true }, { unsafe: true, rules }]) {
    assert.deepEqual(fixWithAccount(`${kept}Disallow: /admin/\nDisallow: /admin/\n`, options), {
      text: kept,
      applied: [{ code: 'duplicate-rule', count: 2 }],
      summary: 'Removed 2 repeated rules.',
    });
  }
  assert.deepEqual(fixWithAccount(kept), {
    text: kept,
    applied: [],
    summary: 'Nothing can be fixed in bulk.',
  });
  const [{ safe, bulk }] = lint(kept).find(({ code }) => code === 'dead-rule').fixes;
  assert.deepEqual({ safe, bulk }, { safe: true, bulk: false });
  assert.doesNotMatch(minimize(kept), /admin/);
});

/** Checks with the matcher that each crawler in a sentence sees its example flip, and returns how many did. */
function checkSentence(sentence, files, where) {
  let checked = 0;
  for (const [, verb, path, who] of sentence.matchAll(
    /(blocks|opens) URLs such as "(.*?)" (?:for|to) (.*?)(?:; (?=opens)|$)/g,
  )) {
    const names = who
      .replace(/ and others$/, '')
      .replace('unnamed crawlers', '*')
      .split(/(?:, | and )(?=(?:[^"]*"[^"]*")*[^"]*$)/);
    // A long path or name is cut short.
    for (const name of names.filter((each) => !/[…\ufffd]/.test(path + each))) {
      const verdicts = files.map((robots) =>
        robots.isAllowed(`https://a.b${path}`, name.replaceAll('"', '')),
      );
      assert.deepEqual(verdicts, verb === 'blocks' ? [true, false] : [false, true], `${where}, for ${name}`);
      checked++;
    }
  }
  return checked;
}

/** Of one rule's fixes in one file, this many are applied, evenly spread. */
const SAMPLE = Number(process.env.ROBOTLENS_FIX_SAMPLE ?? 3);

test('in real files, a fix does what it says, and leaves the home page open', needsData, (t) => {
  let [applied, flips] = [0, 0];
  for (const name of corpusNames()) {
    const text = textOf(corpusFile(name));
    const [before, welcome] = [parse(text), visitors(text)];
    const found = lint(text);
    for (const rule of new Set(found.map(({ code }) => code))) {
      const fixes = fixesOf(found.filter(({ code }) => code === rule));
      for (const offered of fixes.filter((_, i) => i % Math.ceil(fixes.length / SAMPLE) === 0)) {
        const after = applyFix(text, offered);
        const effect = offered.effect.changesVerdicts === null ? effectOf(text, offered) : offered.effect;
        const where = `${name}: ${offered.title} (${effect.text})`;
        const { equivalent } = diff(text, after);
        assert.deepEqual(shutOut(welcome, after), [], where);
        if (equivalent !== null) assert.equal(effect.changesVerdicts, !equivalent, where);
        if (effect.text === 'changes nothing')
          assert.deepEqual(new Set(parse(after).sitemaps), new Set(before.sitemaps), where);
        if (effect.changesVerdicts) flips += checkSentence(effect.text, [before, parse(after)], where);
        applied++;
      }
    }
  }
  t.diagnostic(`${applied} fixes applied, ${flips} stated flips seen by the matcher`);
  assert.ok(applied > 1000 && flips > 1000);
});

const rulesOf = (text) =>
  new Set(
    parse(text)
      .groups.flatMap(({ rules }) => rules)
      .map(({ allow, pattern }) => `${allow} ${pattern}`),
  );

test(
  'in real files, bulk fixing leaves the home page open, and safe fixing keeps each rule',
  needsData,
  () => {
    const rules = { 'redundant-wildcard': 'off' };
    for (const name of corpusNames()) {
      const bytes = corpusFile(name);
      const changed = (options) => [fix(bytes, options)].filter((after) => !bytes.equals(after));
      for (const after of [...changed({}), ...changed({ unsafe: true })])
        assert.deepEqual(shutOut(visitors(bytes), after), [], name);
      for (const after of changed({ rules })) assert.deepEqual(rulesOf(after), rulesOf(bytes), name);
    }
  },
);

test('thousands of broken names beside `Disallow: /` each get their fix', () => {
  const file = (group) => Array.from({ length: 2000 }, (_, i) => group(`bot-${i}`)).join('');
  const broken = file((name) => `User-agent: x-${name}\nDisallow: /\nUser-agent: ${name} Disallow: /\n`);
  const found = lint(broken).filter(({ code }) => code === 'invalid-line');
  assert.equal(found.filter(({ fixes }) => fixes.length > 0).length, 2000);
  assert.equal(fix(broken, { unsafe: true }), broken.replaceAll(' Disallow', '\nDisallow'));
});
