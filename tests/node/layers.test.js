// Holds the code to the map in docs/architecture.md.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, ROOT), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending) && !path.includes('/dist/'));
const partOf = (path) => path.split('/')[1].replace(/\.\w+$/, '');

/** The parts of a folder's table, from the top, and those of them that may use only public entries. */
function mapOf(folder) {
  const section = read('docs/architecture.md')
    .split('\n## ')
    .find((text) => text.split('\n')[0].includes(`\`${folder}/\``));
  const rows = [...section.matchAll(/^\| (`.*?) \|(.*)/gm)].map(([, names, job]) => ({
    parts: [...names.matchAll(/`([\w-]+)/g)].map(([, name]) => name),
    isOutside: job.includes('public entries only'),
  }));
  return {
    order: rows.flatMap(({ parts }) => parts),
    outside: rows.flatMap(({ parts, isOutside }) => (isOutside ? parts : [])),
  };
}

function assertDownwards(uses, order) {
  assert.ok(uses.length > 100);
  const unmapped = uses
    .flatMap(({ file, part }) => [partOf(file), part])
    .filter((part) => !order.includes(part));
  assert.deepEqual([...new Set(unmapped)], []);
  assert.deepEqual(
    uses.filter(({ file, part }) => order.indexOf(part) > order.indexOf(partOf(file))),
    [],
  );
}

const rustFiles = filesIn('src', '.rs').filter((file) => file !== 'src/lib.rs');
/** Unit tests and examples may use the whole crate. */
const rustCode = (file) =>
  read(file)
    .split(/#\[cfg\((?:all\()?test.*\]\nmod \w+ \{/)[0]
    .replace(/\/\/.*/g, '');

/** The first name of each path in a `use` tree. */
const heads = (tree) =>
  tree.startsWith('{')
    ? [
        ...tree
          .slice(1)
          .replace(/::\{[^{}]*\}/g, '')
          .matchAll(/(?:^|,)\s*(\w+)/g),
      ].map(([, name]) => name)
    : [tree];
const TREE = String.raw`(\w+|\{(?:[^{}]|\{[^{}]*\})*\})`;

test('each part of the crate uses only those above it', () => {
  const homes = new Map();
  for (const [, part, tree] of read('src/lib.rs').matchAll(
    new RegExp(`use (?:crate::)?(\\w+)::${TREE}`, 'g'),
  ))
    for (const name of heads(tree)) homes.set(name, part);
  const uses = rustFiles.flatMap((file) =>
    [...rustCode(file).matchAll(new RegExp(`\\bcrate::${TREE}`, 'g'))]
      .flatMap(([, tree]) => heads(tree))
      .map((name) => ({ file, name, part: homes.get(name) ?? name })),
  );
  assertDownwards(uses, mapOf('src').order);
});

test('only the bindings know JavaScript', () => {
  // That file reads JSON logs, and has serde for no other purpose.
  const signs = (file) =>
    file === 'src/logs/formats/json.rs' ? /wasm_bindgen|js_sys/ : /serde|wasm_bindgen|js_sys/;
  const knowing = rustFiles.filter((file) => signs(file).test(rustCode(file)));
  assert.deepEqual([...new Set(knowing.map(partOf))], ['wasm']);
});

test('only the crawler folder names a dialect', () => {
  const naming = rustFiles.filter((file) => /Dialect::(Rfc9309|Google|Bing|Yandex)\b/.test(rustCode(file)));
  assert.deepEqual(
    naming.filter((file) => partOf(file) !== 'crawler'),
    [],
  );
});

const imports = new Map(
  [...filesIn('pkg-template', '.ts'), ...filesIn('www', '.ts')].map((file) => [
    file,
    [...read(file).matchAll(/(?:from |import\()'(\.[^']*)\.js'/g)].map(([, path]) =>
      posix.join(posix.dirname(file), `${path}.ts`),
    ),
  ]),
);
const edges = [...imports].flatMap(([file, targets]) => targets.map((target) => ({ file, target })));

test('each part of the package uses only those above it, and the outer ones only public entries', () => {
  const { order, outside } = mapOf('pkg-template');
  const uses = edges
    .filter(({ file }) => file.startsWith('pkg-template/'))
    .map(({ file, target }) => ({ file, target, part: partOf(target) }));
  assertDownwards(uses, order);
  assert.ok(outside.length > 0);
  const isPrivate = ({ file, part }) =>
    outside.includes(partOf(file)) && ![partOf(file), 'base', 'project'].includes(part);
  assert.deepEqual(uses.filter(isPrivate), []);
});

test('the page and the extension use only public entries', () => {
  assert.deepEqual(
    edges.filter(({ file, target }) => file.startsWith('www/') && !target.startsWith('www/')),
    [],
  );
});

test('no file imports itself by way of others', () => {
  const [done, circles] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const target of imports.get(file) ?? []) visit(target, [...trail, file]);
      done.add(file);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  assert.deepEqual(circles, []);
});
