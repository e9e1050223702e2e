// Builds the VS Code extension. A .vsix is a zip with two XML files that describe it, so this does without
// `vsce`, which would add some 290 packages to every install.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { escapeUTF8 as escape } from 'entities';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { noticesFor } from './notices.js';
import { root } from './setup.js';

export const VSIX = join(root, 'www', 'vscode', 'dist', 'robotlens.vsix');

const MEDIA_TYPES = {
  '.js': 'application/javascript',
  '.json': 'application/json',
  '.md': 'text/markdown',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.vsixmanifest': 'text/xml',
};
const ASSETS = {
  'Code.Manifest': 'package.json',
  'Services.Content.Details': 'README.md',
  'Services.Content.License': 'LICENSE.txt',
  'Services.Icons.Default': 'icon.png',
};

const read = (path) => readFileSync(join(root, path));

function contentTypes(names) {
  const types = [...new Set(names.map((name) => extname(name)))].map(
    (extension) => `<Default Extension="${extension}" ContentType="${MEDIA_TYPES[extension]}"/>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${types.join('')}</Types>
`;
}

function vsixManifest({ name, version, publisher, displayName, description, keywords, categories, engines }) {
  const assets = Object.entries(ASSETS).map(
    ([type, file]) =>
      `<Asset Type="Microsoft.VisualStudio.${type}" Path="extension/${file}" Addressable="true"/>`,
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${name}" Version="${version}" Publisher="${publisher}"/>
    <DisplayName>${escape(displayName)}</DisplayName>
    <Description xml:space="preserve">${escape(description)}</Description>
    <Tags>${escape([...keywords, '__web_extension'].join())}</Tags>
    <Categories>${escape(categories.join())}</Categories>
    <GalleryFlags>Public</GalleryFlags>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${escape(engines.vscode)}"/>
      <Property Id="Microsoft.VisualStudio.Code.ExtensionKind" Value="workspace,web"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
    <Icon>extension/icon.png</Icon>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>${assets.join('')}</Assets>
</PackageManifest>
`;
}

export async function buildVsix() {
  // It uses no API of Node's or of a page's, so one file serves both kinds of extension host.
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['www/vscode/main.ts'],
    bundle: true,
    format: 'cjs',
    external: ['vscode'],
    target: 'es2022',
    minify: true,
    metafile: true,
    write: false,
    // Without tsconfig's paths, `robotlens` is the built package, as it is for a user.
    tsconfigRaw: {},
  });
  const { version, license } = JSON.parse(read('package.json'));
  // Under the name package.json, it would hide the `robotlens` package from the source beside it.
  const manifest = { ...JSON.parse(read('www/vscode/manifest.json')), version, license };
  const files = {
    'extension.vsixmanifest': vsixManifest(manifest),
    'extension/package.json': JSON.stringify(manifest, null, 2),
    'extension/extension.js': outputFiles[0].contents,
    'extension/language-configuration.json': read('www/vscode/language-configuration.json'),
    'extension/README.md': read('www/vscode/README.md'),
    'extension/icon.png': read('www/extension/icon.png'),
    'extension/LICENSE.txt': [license, read('LICENSE-MIT'), read('LICENSE-APACHE')].join('\n\n'),
    'extension/THIRD-PARTY.txt': [
      noticesFor(Object.keys(metafile.inputs)),
      'The language server comes from the robotlens package, which bundles these libraries:',
      read('pkg/THIRD-PARTY.txt'),
    ].join('\n\n'),
  };
  files['[Content_Types].xml'] = contentTypes(Object.keys(files));
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  rmSync(dirname(VSIX), { recursive: true, force: true });
  mkdirSync(dirname(VSIX));
  writeFileSync(VSIX, zipSync(Object.fromEntries(entries)));
}
