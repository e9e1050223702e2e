// Tries what a release does, short of publishing.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { program } from '../hosts/support/programs.js';
import { exec, pack, scratch } from '../support/project.js';

const read = (name) => readFileSync(join(root, name), 'utf8');
const { version } = JSON.parse(read('package.json'));

test('actionlint accepts the workflows', () => {
  const workflows = readdirSync(join(root, '.github', 'workflows'));
  assert.deepEqual(workflows.toSorted(), ['ci.yml', 'page.yml', 'release.yml']);
  exec(root, program('actionlint', '1.7.12'), ...workflows.map((name) => `.github/workflows/${name}`));
});

test('the manual names each secret and variable of the release', () => {
  const names = read('.github/workflows/release.yml').match(/(?<=\b(secrets|vars)\.)\w+/g);
  assert.deepEqual(
    names.filter((name) => !read('docs/releasing.md').includes(`\`${name}\``)),
    [],
  );
});

test('npm would publish the tarball', () => {
  // Without --force, this would fail whenever the version is out already.
  const printed = exec(scratch(), 'npm', 'publish', '--dry-run', '--force', '--offline', pack());
  assert.equal(printed.trim(), `+ robotlens@${version}`);
});

test('the crate packs with its own README, and docs.rs is told its features', () => {
  const target = scratch();
  exec(root, 'cargo', 'package', '--locked', '--no-verify', '--allow-dirty', '--target-dir', target);
  exec(target, 'tar', '-xzf', `package/robotlens-${version}.crate`, '--strip-components=1');
  const [crate] = JSON.parse(exec(target, 'cargo', 'metadata', '--no-deps', '--format-version=1')).packages;
  assert.deepEqual(crate.metadata.docs.rs.features, ['tools', 'logs']);
  const readme = readFileSync(join(target, crate.readme), 'utf8');
  assert.match(readme, /^robotlens = .*^```rust/ms);
  assert.doesNotMatch(readme, /\]\((?!https:|#)/, 'a relative link leads nowhere on crates.io');
});

test('a tag must agree with each file that states the version', () => {
  const stating = ['package.json', 'package-lock.json', 'Cargo.toml', 'Cargo.lock', 'CHANGELOG.md'];
  const files = Object.fromEntries(stating.map((name) => [name, read(name)]));
  files['CHANGELOG.md'] = `# Changelog\n\n## ${version}\n`;
  function check(tag, changes) {
    const folder = scratch({ ...files, ...changes });
    cpSync(join(root, 'pkg-template/scripts'), join(folder, 'pkg-template/scripts'), { recursive: true });
    exec(folder, 'node', 'pkg-template/scripts/check-version.js', tag);
  }

  check(`v${version}`);
  assert.throws(() => check(`v${version}-beta`), { stderr: /has the form v1\.2\.3/ });
  for (const name of stating) {
    assert.throws(() => check(`v${version}`, { [name]: files[name].replaceAll(version, '99.0.0') }), {
      stderr: `robotlens: ${name} says 99.0.0, but the tag is v${version}.\n`,
    });
  }
});
