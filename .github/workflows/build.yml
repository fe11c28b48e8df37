name: Test and package

on:
  workflow_call:
    inputs:
      electron:
        type: string
        required: true

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ inputs.electron == 'latest' && 24 || 20 }}
      - if: inputs.electron == 'latest'
        run: npm install --save-dev --save-exact --package-lock-only electron@latest
      # Root lets the scripts install their system packages, and the .deb.
      - run: sudo --preserve-env=CI env "PATH=$PATH" bash .ci/run

  installers:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ inputs.electron == 'latest' && 24 || 20 }}
      - if: inputs.electron == 'latest'
        run: npm install --save-dev --save-exact --package-lock-only electron@latest
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ runner.os }}-${{ inputs.electron }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.exe
            release/*.dmg
