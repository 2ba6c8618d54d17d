name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  fast:
    name: Node ${{ matrix.node }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ["20.19", "22", "24"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # This also builds, so the tests skip their own build with --ignore-scripts.
      - run: npm ci --engine-strict
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test --ignore-scripts

  system:
    name: System tests on Debian
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:24-bookworm
      # An init process reaps the programs that the tests kill, and browsers need more shared memory than the default.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
