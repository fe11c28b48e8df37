name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      # The pinned Electron is out of support; `latest` is the newest supported major.
      matrix:
        electron: [pinned, latest]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.electron == 'latest' && 24 || 20 }}
      - if: matrix.electron == 'latest'
        run: npm install --save-dev --save-exact --package-lock-only electron@latest
      # Root lets the scripts install their system packages, and the .deb.
      - run: sudo --preserve-env=CI env "PATH=$PATH" bash .ci/run

  installers:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        electron: [pinned, latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.electron == 'latest' && 24 || 20 }}
      - if: matrix.electron == 'latest'
        run: npm install --save-dev --save-exact --package-lock-only electron@latest
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ runner.os }}-${{ matrix.electron }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.exe
            release/*.dmg
