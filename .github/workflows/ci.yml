name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The pinned Electron is out of support; `latest` is the newest supported major. Neither waits for the other.
  electron:
    strategy:
      fail-fast: false
      matrix:
        electron: [pinned, latest]
    uses: ./.github/workflows/build.yml
    with:
      electron: ${{ matrix.electron }}
