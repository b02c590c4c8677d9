name: Test and package

on:
  push:
    branches: [main]
  pull_request:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Test, lint and drive the real window
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Reproduce the fixtures in a release build
        run: cargo test --locked --release fixtures
      - name: Package
        run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: minidoom-${{ runner.os }}
          path: target/package/minidoom-*
