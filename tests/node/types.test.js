// The published types agree with the module. Its real answers are written out as TypeScript and compiled.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'robotlens';
import * as tools from 'robotlens/tools';
import { root } from '../../pkg-template/scripts/setup.js';

const TEXT = `# Every kind of line
User-agent: Other
Allow: /x

User-agent: Googlebot
Disalow: /a*%20$
Disallow: /a
Disallow: /a
Allow: /
Disallow: b
Crawl-delay: 5
Host: example.com
Clean-param: sid /a
Request-rate: 1/5 0100-0200
Visit-time: 0100-0200
Content-Signal: search=yes
Frob: 1
nonsense
Sitemap: https://example.com/sitemap.xml
`;
const DIALECTS = ['rfc9309', 'google', 'bing', 'yandex'];
const agent = 'Googlebot';
const urls = ['/a/1', '/a/2', '/c'];

const selection = (word) => ({
  folders: [`/${word}-folder`],
  files: [`/${word}-file`],
  fileTypes: [`${word}type`],
  parameters: [`${word}parameter`],
  patterns: [`/${word}-pattern$`],
});
const POLICY = {
  block: selection('block'),
  allow: selection('allow'),
  blockEverything: false,
  crawlDelay: 7,
  blockAgents: ['Unwanted'],
  blockPresets: Object.keys(tools.presets),
  onlyAgents: ['Wanted'],
  groups: [{ agents: ['Grouped'], blockEverything: true }],
  sitemaps: ['https://example.com/sitemap.xml'],
  usage: { search: true, aiInput: false, aiTrain: false },
  comment: 'A comment',
};

function compile(lines) {
  const folder = join(root, 'target', 'tmp');
  const file = join(folder, 'answers.ts');
  mkdirSync(folder, { recursive: true });
  const imports = [
    "import type * as Main from 'robotlens';",
    "import type * as Tools from 'robotlens/tools';",
  ];
  writeFileSync(file, [...imports, ...lines].join('\n'));
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--types', ''];
  return spawnSync(process.execPath, [tsc, ...flags, file], { encoding: 'utf8' });
}

/** As a literal, a value must have every field of its type and no other. */
const isA = (type, value) => `(${JSON.stringify(value)}) satisfies ${type};`;
const isEach = (type, values) => (
  assert.notEqual(values.length, 0, type),
  values.map((one) => isA(type, one))
);
/** The names are all of a union's members, and no others. */
const areAll = (type, names) => isA(`Record<${type}, 0>`, Object.fromEntries(names.map((name) => [name, 0])));

test("the module's answers have exactly the fields and names of their types", () => {
  const robots = parse(TEXT);
  const session = tools.createSession({ text: TEXT, urls, agent });
  const places = [
    TEXT.indexOf('Disallow') + 3,
    TEXT.indexOf('Googlebot') + 3,
    TEXT.indexOf('Disallow: /a') + 12,
  ];
  const completions = places.flatMap((at) => session.complete(at));
  const [tokens, findings, diff] = [session.tokens(), tools.lint(TEXT), tools.diff('', TEXT, { urls })];
  const pages = ['none', 'standard', 'large'].map((size) =>
    tools.pageDirectives({ headers: [`max-image-preview: ${size}, max-snippet: 5, frob`] }),
  );
  const field = (list, name) => list.map((item) => item[name]);
  const { status, stdout } = compile([
    isA('Main.Verdict', robots.explain('/a', agent)),
    isA('Main.Usage', robots.usage('/a', agent)),
    ...isEach('Main.Group', robots.groups),
    ...isEach('Tools.Token', tokens),
    ...isEach('Tools.Diagnostic', findings),
    ...isEach('Tools.Completion', completions),
    ...isEach('Tools.Range', session.inactive()),
    ...isEach("ReturnType<Tools.Session['coverage']>[0]", session.coverage()),
    ...isEach("ReturnType<Tools.Session['decided']>[0]", session.decided()),
    ...isEach('Tools.Change', diff.changes),
    ...isEach("Tools.Diff['flipped'][0]", diff.flipped),
    ...isEach('Tools.Crawler', tools.crawlers),
    ...isEach('Tools.PageDirectives', pages),
    isA('Tools.Diff', diff),
    isA('Tools.Hover', session.hover(places[0])),
    isA('Required<Tools.Policy>', POLICY),
    isA('Required<Tools.Selection>', POLICY.block),
    areAll("Tools.Token['kind']", field(tokens, 'kind')),
    areAll("Tools.Completion['kind']", field(completions, 'kind')),
    areAll('Tools.Severity', field(findings, 'severity')),
    areAll("Tools.Crawler['purpose']", field(tools.crawlers, 'purpose')),
    areAll("Tools.Crawler['obeys']", field(tools.crawlers, 'obeys')),
    areAll("NonNullable<Tools.PageDirectives['maxImagePreview']>", field(pages, 'maxImagePreview')),
    areAll('Tools.Preset', POLICY.blockPresets),
    areAll('Main.Dialect', DIALECTS),
  ]);
  assert.equal(stdout, '');
  assert.equal(status, 0);
});

test('a field or a name too many or too few does not compile', () => {
  const wrong = [
    isA('Tools.Range', { from: 0 }),
    isA('Tools.Range', { from: 0, to: 0, line: 1 }),
    areAll('Tools.Severity', ['error', 'warning']),
    areAll('Tools.Severity', ['error', 'warning', 'info', 'hint']),
  ];
  assert.equal(compile(wrong).stdout.match(/error TS/g).length, wrong.length);
});

test('the module reads every field of a policy', () => {
  const textOf = (name, value) => tools.generate({ block: { folders: ['/'] }, [name]: value });
  for (const [name, value] of Object.entries({ ...POLICY, blockEverything: true })) {
    if (name === 'block' || name === 'allow') {
      for (const [part, values] of Object.entries(value))
        assert.ok(textOf(name, { [part]: values }).includes(values[0]), `${name}.${part}`);
    } else assert.notEqual(tools.generate({ [name]: value }), tools.generate({}), name);
  }
});

test('the module reads each dialect and severity as the one that was named', () => {
  for (const dialect of DIALECTS) assert.equal(parse('', { dialect }).explain('/').dialect, dialect);
  for (const severity of ['error', 'warning', 'info', 'off']) {
    const found = tools.lint(TEXT, { rules: { 'unknown-directive': severity } });
    assert.equal(found.find(({ code }) => code === 'unknown-directive')?.severity ?? 'off', severity);
  }
});
