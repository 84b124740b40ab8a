name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Allow the namespaces in which hosts are tested
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: .ci/long

  # Linux is here too, as the measure for the artifacts of the other two.
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run setup
      - run: npm run test:portable

      - name: Start a project
        run: node packages/agent-bundle/bin/agent-bundle.js init "${{ runner.temp }}/my plugin"
      - name: Build and test it
        run: npm test
        working-directory: ${{ runner.temp }}/my plugin

      - name: Build the examples
        run: npx turbo run build --filter="./examples/*"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: examples/*/artifact
          include-hidden-files: true
          if-no-files-found: error
          retention-days: 1

  same-artifacts:
    needs: portable
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
      - run: diff --recursive --brief ubuntu-24.04 macos-15
      - run: diff --recursive --brief ubuntu-24.04 windows-2025
