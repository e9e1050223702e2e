# docs/releasing.md lists the accounts and secrets. Each store has its own job, which can be run again alone.
name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: node pkg-template/scripts/check-version.js "$GITHUB_REF_NAME"

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: cargo package --locked --features logs
      - run: npm run build
      # npm's provenance needs the package to name the repository that built it.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - name: Collect the files
        run: |
          mkdir release
          npm pack --ignore-scripts --pack-destination release
          cp www/vscode/dist/robotlens.vsix www/extension/robotlens-chrome.zip www/extension/robotlens-firefox.zip release
          git archive --output release/robotlens-source.zip HEAD
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release

  github:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes 'CHANGELOG.md lists the changes.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  npm:
    needs: build
    if: ${{ !contains(vars.SKIP_PUBLISHING, 'npm') }}
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      # Trusted publishing needs npm 11.5.1, which comes with Node 24.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: npm publish ./robotlens-*.tgz

  crate:
    needs: build
    if: ${{ !contains(vars.SKIP_PUBLISHING, 'crate') }}
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - id: auth
        uses: rust-lang/crates-io-auth-action@v1
      - run: cargo publish --locked
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}

  vscode:
    needs: build
    if: ${{ !contains(vars.SKIP_PUBLISHING, 'vscode') }}
    runs-on: ubuntu-latest
    environment: release
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: npx --yes @vscode/vsce@3.9.2 publish --packagePath robotlens.vsix
        env:
          VSCE_PAT: ${{ secrets.VSCE_PAT }}

  chrome:
    needs: build
    if: ${{ !contains(vars.SKIP_PUBLISHING, 'chrome') }}
    runs-on: ubuntu-latest
    environment: release
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: npx --yes chrome-webstore-upload-cli@4.0.2 --source robotlens-chrome.zip
        env:
          EXTENSION_ID: ${{ secrets.CHROME_EXTENSION_ID }}
          PUBLISHER_ID: ${{ secrets.CHROME_PUBLISHER_ID }}
          CLIENT_ID: ${{ secrets.CHROME_CLIENT_ID }}
          CLIENT_SECRET: ${{ secrets.CHROME_CLIENT_SECRET }}
          REFRESH_TOKEN: ${{ secrets.CHROME_REFRESH_TOKEN }}

  firefox:
    needs: build
    if: ${{ !contains(vars.SKIP_PUBLISHING, 'firefox') }}
    runs-on: ubuntu-latest
    environment: release
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: unzip robotlens-firefox.zip -d extension
      # Mozilla's reviewers need the source of bundled code. The job does not wait for them.
      - run: >-
          npx --yes web-ext@10.9.0 sign --channel listed --source-dir extension
          --upload-source-code robotlens-source.zip --approval-timeout 0
        env:
          WEB_EXT_API_KEY: ${{ secrets.FIREFOX_API_KEY }}
          WEB_EXT_API_SECRET: ${{ secrets.FIREFOX_API_SECRET }}
