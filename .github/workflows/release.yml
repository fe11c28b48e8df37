name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag, package.json and the changelog agree
        run: |
          test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
          grep -qFx "## ${GITHUB_REF_NAME#v}" CHANGELOG.md

  build:
    needs: version
    uses: ./.github/workflows/build.yml
    with:
      electron: pinned

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          pattern: installer-*
          path: release
          merge-multiple: true
      - name: Publish the files, their checksums and this version's part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd release && sha256sum -- * > ../SHA256SUMS)
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" release/* SHA256SUMS --verify-tag --title "Fangkuai ${GITHUB_REF_NAME#v}" --notes-file notes.md
