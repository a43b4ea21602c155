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

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: ubuntu-latest, python: "3.14" }
          - { os: windows-latest, python: "3.11" }
          - { os: windows-latest, python: "3.14" }
          # The solver has no wheel for macOS after Python 3.13.
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Tests, lint and types
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Install
        if: runner.os != 'Linux'
        run: python -m pip install -e ".[dev]"
      # One process, because these tests share the machine's only desktop and keyboard.
      - name: Tests
        if: runner.os != 'Linux'
        run: python -m pytest --capture=sys
