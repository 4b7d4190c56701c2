# A tag such as v0.2.0 makes a draft of a release, with a wheel and an archive for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, name: linux-x86_64 }
          - { system: ubuntu-24.04-arm, name: linux-arm64 }
          - { system: windows-latest, name: windows-x86_64 }
          - { system: macos-latest, name: macos-arm64 }
          - { system: macos-15-intel, name: macos-x86_64 }
    runs-on: ${{ matrix.system }}
    env:
      ARCHIVE: studylog-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the wheel, and test it
        run: .ci/wheel
      - name: Put the wheel's program in an archive
        run: |
          mkdir "$ARCHIVE"
          python -m zipfile --extract target/wheels/*.whl unpacked
          cp unpacked/*.data/scripts/studylog* LICENSE "$ARCHIVE"
          chmod +x "$ARCHIVE"/studylog*
          test "$("$ARCHIVE/studylog" --version)" = "studylog ${GITHUB_REF_NAME#v}"
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --create "target/wheels/$ARCHIVE.zip" "$ARCHIVE"
          else
            tar -czf "target/wheels/$ARCHIVE.tar.gz" "$ARCHIVE"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/wheels

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
