name: Test and package

on:
  workflow_call:
    inputs:
      electron:
        type: string
        required: true

jobs:
  test:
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
      # Root lets the scripts install their system packages, and the .deb.
      - if: runner.os == 'Linux'
        run: sudo --preserve-env=CI env "PATH=$PATH" bash .ci/run
      - if: runner.os != 'Linux'
        run: npm test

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

      - name: Install and start the .deb, and start the archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y xvfb ./release/*.deb
          xvfb-run -a npx tsx tools/package/start-once.ts /usr/bin/fangkuai
          tar -xzf release/*.tar.gz -C "$RUNNER_TEMP"
          sudo chown root "$RUNNER_TEMP"/Fangkuai-*/chrome-sandbox
          sudo chmod 4755 "$RUNNER_TEMP"/Fangkuai-*/chrome-sandbox
          xvfb-run -a npx tsx tools/package/start-once.ts "$RUNNER_TEMP"/Fangkuai-*/fangkuai

      - name: Install and start the installer, and start the archive
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process (Get-Item release/Fangkuai-Setup-*.exe).FullName -ArgumentList '/S' -Wait
          npx.cmd tsx tools/package/start-once.ts (Get-Item "$env:LOCALAPPDATA/Programs/*/Fangkuai.exe").FullName
          Expand-Archive (Get-Item release/*.zip).FullName "$env:RUNNER_TEMP/unpacked"
          npx.cmd tsx tools/package/start-once.ts "$env:RUNNER_TEMP/unpacked/Fangkuai.exe"

      - name: Copy the game out of each image, and start it
        if: runner.os == 'macOS'
        run: |
          sudo softwareupdate --install-rosetta --agree-to-license
          for image in release/*.dmg; do
            folder=$(mktemp -d)
            hdiutil attach "$image" -nobrowse -mountpoint "$folder/image"
            ditto "$folder/image/Fangkuai.app" "$folder/Fangkuai.app"
            hdiutil detach "$folder/image"
            npx tsx tools/package/start-once.ts "$folder/Fangkuai.app/Contents/MacOS/Fangkuai"
          done

      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ runner.os }}-${{ inputs.electron }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.zip
            release/*.dmg
