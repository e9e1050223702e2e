name: Set up
description: Installs Node and Rust. The build gets the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
    - run: |
        rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default 1.95
      shell: bash
