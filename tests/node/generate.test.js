// Reads generated files back, and holds them to their policies.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'robotlens';
import { crawlers, generate, lint, presets } from 'robotlens/tools';
import { seeded } from '../support/random.js';

const DIALECTS = ['rfc9309', 'google', 'bing', 'yandex'];

function assertClean(text, expected = []) {
  const found = lint(text).filter(({ severity, code }) => severity !== 'info' && !expected.includes(code));
  assert.deepEqual(found, [], text);
}

function assertPaths(policy, blocked, allowed, expected) {
  const text = generate(policy);
  for (const dialect of DIALECTS) {
    const robots = parse(text, { dialect });
    const found = [...blocked, ...allowed].filter((url) => !robots.isAllowed(url));
    assert.deepEqual(found, blocked, `${dialect}\n${text}`);
  }
  assertClean(text, expected);
}

function letIn(policy) {
  const robots = parse(generate(policy));
  const fetching = crawlers.filter(({ obeys }) => obeys !== 'control');
  return fetching.map(({ name }) => name).filter((name) => robots.isAllowed('/page', name));
}

test('an empty policy allows everything', () => assert.equal(generate({}), 'User-agent: *\nAllow: /\n'));

test('literal values mean just themselves', () => {
  assertPaths(
    { block: { folders: ['admin', '/my files/', '/c#', '/a*b', '/café', '/x%20y'], files: ['/old.html'] } },
    ['/admin/a', '/my files/a', '/c%23/', '/a%2Ab/', '/caf%C3%A9/', '/x y/', '/old.html', '/old.html?a'],
    ['/administrator', '/my', '/c', '/axb/', '/old.html5', '/'],
  );
  assertPaths({ block: { files: ['/a$b'] } }, ['/a$b', '/a%24b', '/a$b?c'], ['/a', '/a$bc']);
  // Google needs the raw `$`, which at the end of a name looks like a slip to the linter.
  assertPaths(
    { block: { files: ['/cost$'] } },
    ['/cost$', '/cost%24', '/cost$?a'],
    ['/cost', '/cost$s'],
    ['misplaced-anchor'],
  );
  assertPaths({ block: { fileTypes: ['.pdf'] } }, ['/a/b.pdf', '/b.pdf?v=1'], ['/b.pdfx', '/apdf']);
  assertPaths(
    { block: { parameters: ['sid', 'f[]'] } },
    ['/?sid=1', '/a?b=1&sid=2', '/?f[]=1', '/?f%5B%5D=1'],
    ['/?xsid=1', '/?a&xsid=1', '/?side=1', '/a&sid=1'],
  );
  assertPaths({ block: { patterns: ['*/draft*.txt$'] } }, ['/a/draft1.txt'], ['/a/draft1.txt2']);
});

test('a folder includes its own page, unless it ends in a slash', () => {
  const [own, inside, others] = [
    ['/cart', '/cart?add=1'],
    ['/cart/', '/cart/a'],
    ['/cartography', '/cart.html'],
  ];
  assertPaths({ block: { folders: ['/cart'] } }, [...own, ...inside], others);
  assertPaths({ block: { folders: ['/cart/'] } }, inside, [...own, ...others]);
  const block = { patterns: ['/c'] };
  assertPaths({ block, allow: { folders: ['/cart'] } }, others, [...own, ...inside]);
  assertPaths({ block, allow: { folders: ['/cart/'] } }, [...own, ...others], inside);
});

test('values are read as people type them', () => {
  for (const [part, typed, meant] of [
    ['folders', '/admin/*', ['/admin/']],
    ['folders', '/cart, /checkout', ['/cart', '/checkout']],
    ['folders', '/cart,/my files /a;/b,', ['/cart', '/my files', '/a', '/b']],
    ['files', '/a.html, /b.html', ['/a.html', '/b.html']],
    ['patterns', '/a*, *b$ /c', ['/a*', '*b$', '/c']],
    ['parameters', 'sort, order', ['sort', 'order']],
    ['parameters', '?sort=', ['sort']],
    ['parameters', '?sort=*,&order=', ['sort', 'order']],
    ['fileTypes', '.pdf, doc', ['pdf', 'doc']],
    ['fileTypes', '*.pdf *.tar.gz', ['pdf', 'tar.gz']],
  ]) {
    assert.equal(generate({ block: { [part]: [typed] } }), generate({ block: { [part]: meant } }), typed);
  }
  assertPaths(
    { block: { patterns: ['/*,*'], folders: ['v1.2', '/example.com/'] } },
    ['/a,b', '/v1.2', '/example.com/a'],
    ['/a'],
  );
  const sitemaps = ['https://example.com/a.xml', 'https://example.com/b.xml?u=https://c'];
  for (const gap of [' ', ',', ', '])
    assert.deepEqual(parse(generate({ sitemaps: [sitemaps.join(gap)] })).sitemaps, sitemaps);
});

test('a short exception wins over a long block', () => {
  assertPaths(
    {
      block: { folders: ['/private-documents'], parameters: ['session'] },
      allow: { fileTypes: ['png'], folders: ['/p'] },
    },
    ['/private-documents/a', '/a?session=1'],
    ['/private-documents/a.png', '/a.png?session=1', '/p/?a&session=1'],
  );
});

test('random policies do what they say', () => {
  const random = seeded(4);
  const values = {
    folders: ['/a', '/a/long-folder', '/b c', '/é'],
    files: ['/a/x.pdf', '/x', '/b c/page.html'],
    fileTypes: ['pdf', 'html'],
    parameters: ['s', 'sessionid'],
    patterns: ['/*long*x', '/a*l$', '/$', '/*e*g*'],
  };
  const tests = {
    folders: (url, folder) => `${url.split('?')[0]}/`.startsWith(`${folder}/`),
    files: (url, file) => url.split('?')[0] === file,
    fileTypes: (url, type) => url.split('?')[0].endsWith(`.${type}`),
    parameters: (url, name) => new URL(url, 'https://example.com').searchParams.has(name),
    patterns: (url, pattern) => new RegExp(`^${pattern.replaceAll('*', '.*')}`).test(url),
  };
  const parts = Object.keys(values);
  const urls = ['', ...values.folders].flatMap((folder) =>
    [folder ? '' : '/y', '/', '/x', '/x.pdf', '/page.html'].flatMap((file) =>
      ['', '?s=1', '?xs=1', '?q=1&sessionid=2'].map((query) => folder + file + query),
    ),
  );
  const select = (odds) =>
    Object.fromEntries(parts.map((part) => [part, values[part].filter(() => random.below(odds) === 0)]));
  const has = (selection, url) =>
    parts.some((part) => selection[part].some((value) => tests[part](url, value)));
  let checked = 0;
  for (let round = 0; round < 400; round++) {
    const own = { agents: ['FooBot'], block: select(9), allow: select(12) };
    const policy = { block: select(5), allow: select(12), crawlDelay: 2, groups: [own] };
    if (random.below(3) === 0) policy.onlyAgents = ['BarBot', 'Googlebot', 'bingbot'];
    let text;
    try {
      text = generate(policy);
    } catch (error) {
      assert.match(error.message, /an exception covers it all/);
      continue;
    }
    checked++;
    assertClean(text);
    for (const dialect of DIALECTS) {
      const robots = parse(text, { dialect });
      for (const [agent, layers] of [
        ['FooBot', [policy, own]],
        ['BarBot', [policy]],
      ]) {
        const expected = (url) =>
          layers.some(({ allow }) => has(allow, url)) || !layers.some(({ block }) => has(block, url));
        const wrong = urls.filter((url) => robots.isAllowed(url, agent) !== expected(url));
        assert.deepEqual(wrong, [], `${dialect} ${agent}\n${text}`);
      }
    }
  }
  assert.ok(checked > 150, `only ${checked} policies were accepted`);
});

test('a delay never fuses groups', () => {
  const text = generate({
    crawlDelay: 0.5,
    groups: [{ agents: ['bingbot'], crawlDelay: 5 }],
    blockAgents: ['GPTBot'],
  });
  const robots = parse(text);
  assert.deepEqual(
    ['*', 'bingbot', 'GPTBot'].map((agent) => [robots.isAllowed('/', agent), robots.crawlDelay(agent)]),
    [
      [true, 0.5],
      [true, 5],
      [false, undefined],
    ],
  );
  assertClean(text);
});

test('crawlers that skip the * group are named', () => {
  assert.deepEqual(letIn({ blockEverything: true }), []);
  assertClean(generate({ blockEverything: true }), ['blocks-everything']);
  assert.deepEqual(letIn({ onlyAgents: ['DuckDuckBot'] }), ['DuckDuckBot']);
  const family = crawlers.filter(
    ({ chain, operator }) => chain.includes('Googlebot') && operator === 'Google',
  );
  assert.deepEqual(
    letIn({ onlyAgents: ['Googlebot'] }),
    family.map(({ name }) => name),
  );
  assert.ok(letIn({ blockAgents: ['Googlebot'] }).includes('Applebot'));
});

test('presets block their crawlers and no others', () => {
  const everyone = letIn({});
  for (const [preset, names] of Object.entries(presets)) {
    assert.ok(names.length > 10);
    assert.deepEqual(
      letIn({ blockPresets: [preset] }),
      everyone.filter((name) => !names.includes(name)),
    );
    assert.deepEqual(lint(generate({ blockPresets: [preset], block: { folders: ['/a'] } })), []);
  }
  assert.deepEqual(lint(generate({ blockPresets: Object.keys(presets) })), []);
  assert.ok(letIn({ blockPresets: ['ai-training'], groups: [{ agents: ['gptbot'] }] }).includes('GPTBot'));
});

test('sitemaps are escaped and listed once', () => {
  const text = generate({ sitemaps: ['https://example.com/a b.xml', 'https://example.com/a%20b.xml'] });
  assert.deepEqual(parse(text).sitemaps, ['https://example.com/a%20b.xml']);
  assertClean(text);
});

test('bad values are refused by name', () => {
  for (const [policy, message] of [
    [null, /policy is null/],
    [{ disallow: [] }, /unknown field "disallow"/],
    [{ block: ['/a'] }, /field block is of type Array/],
    [
      { groups: [{ agents: ['A'], block: { folder: [] } }] },
      /groups\[0\]\.block has the unknown field "folder"/,
    ],
    [{ groups: [{}] }, /groups\[0\]\.agents is empty/],
    [{ block: { folders: ['/a\nAllow: /'] } }, /block\.folders has a line break/],
    [{ block: { fileTypes: ['pdf.'] } }, /not an extension/],
    [{ block: { folders: [' '] } }, /block\.folders is empty/],
    [{ block: { files: ['https://example.com/a'] } }, /not a plain path/],
    [{ block: { folders: ['example.com/admin'] } }, /starts with a host. Write only the path/],
    [{ block: { folders: ['cart, checkout'] } }, /Start each path with/],
    [{ block: { folders: ['Disallow: /cart'] } }, /Start each path with/],
    [{ block: { folders: ['/admin*'] } }, /Give it as a pattern/],
    [{ allow: { files: ['/*.pdf'] } }, /Give it as a pattern/],
    [{ block: { files: ['/a.html$'] } }, /Give it as a pattern/],
    [{ block: { parameters: ['utm_*'] } }, /use a pattern/],
    [{ block: { parameters: ['sort=asc'] } }, /not one parameter's name/],
    [{ onlyAgents: ['Google'] }, /Write a name like "Googlebot"/],
    [{ onlyAgents: ['Goglebot'] }, /Write "Googlebot"/],
    [{ onlyAgents: ['Google Bot'] }, /Write "Googlebot"/],
    [{ onlyAgents: ['bing'] }, /Write a name like "bingbot"/],
    [{ blockAgents: ['GPTBot, CCBot'] }, /Give each name on its own/],
    [{ sitemaps: ['https://example.com/a.xml, /b.xml'] }, /full URL of each/],
    [{ block: { patterns: ['admin'] } }, /"admin" in block\.patterns/],
    [
      { block: { folders: ['/a/b'] }, allow: { folders: ['/a'] } },
      /"\/a\/b" in block\.folders blocks nothing/,
    ],
    [{ block: { patterns: ['/*a*b$'] }, allow: { files: ['/ab'] } }, /cannot be made to outrank/],
    [{ blockAgents: ['A\rDisallow: /'] }, /in blockAgents is not a crawler's name/],
    [{ blockAgents: ['Googlebot Images'] }, /cut short/],
    [{ blockAgents: ['GPTBot'], onlyAgents: ['gptbot'] }, /already has other rules/],
    [{ blockPresets: ['ai'] }, /"ai" in blockPresets/],
    [{ blockEverything: 'false' }, /Pass true or false/],
    [{ crawlDelay: -1 }, /"-1" in crawlDelay/],
    [{ sitemaps: ['/sitemap.xml'] }, /full URL/],
    [{ sitemaps: ['https://example.com/\nDisallow: /'] }, /full URL/],
  ]) {
    assert.throws(() => generate(policy), { name: 'TypeError', message });
  }
  assert.throws(() => generate({ block: { folders: Array(5001).fill('/a') } }), RangeError);
  assert.throws(() => generate({ block: { fileTypes: Array(20).fill('a,'.repeat(300)) } }), RangeError);
  assert.throws(() => generate({ block: { fileTypes: ['pdf, a/b'] } }), {
    field: 'block.fileTypes',
    value: 'a/b',
    reason: 'is not an extension. Write one like "pdf"',
  });
  const files = Array.from({ length: 400 }, (_, i) => `/${i}${'a'.repeat(900)}`);
  assert.throws(() => generate({ block: { files } }), { name: 'RangeError', message: /500 KiB/ });
});

test('a slip in a known name is refused wherever crawlers are named', () => {
  for (const [typed, meant] of Object.entries({ 'Google Extended': 'Google-Extended', GTPBot: 'GPTBot' }))
    for (const policy of [{ blockAgents: [typed] }, { groups: [{ agents: [typed], blockEverything: true }] }])
      assert.throws(() => generate(policy), new RegExp(`Write "${meant}"`));
});
