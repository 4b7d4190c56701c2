name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  every-check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      # It installs actionlint.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  each-system:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # With CI set, a test would fail for the lack of PyPy. The job above has every language.
      - run: env -u CI INSTA_UPDATE=no cargo test --locked --features failed-attempts
      - run: .ci/wheel
