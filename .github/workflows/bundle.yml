name: Bundle

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is at least as new as the builder's.
          - { os: ubuntu-22.04, platform: linux }
          - { os: windows-latest, platform: windows }
          - { os: macos-latest, platform: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13" # the newest for which macOS has the solver
      - run: scripts/bundle
      - name: The main job, on Linux
        if: runner.os == 'Linux'
        env:
          SIDEDECK_UNDER_TEST: ${{ github.workspace }}/dist/linux/sidedeck/sidedeck
        run: scripts/test tests/test_main_job_linux.py
      - name: The main job, on Windows
        if: runner.os == 'Windows'
        env:
          SIDEDECK_UNDER_TEST: ${{ github.workspace }}\dist\windows\sidedeck\sidedeck.exe
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest --capture=sys tests/desktop/windows/test_program.py
      # The hotkey needs a permission that only a person can grant, so here the robots are what is tried.
      - name: The robots, on macOS
        if: runner.os == 'macOS'
        run: |
          sidedeck=dist/macos/Sidedeck.app/Contents/MacOS/sidedeck
          $sidedeck bridge deal --count 2 deals.pbn
          $sidedeck bridge robots --jobs 2 deals.pbn played.pbn
      - uses: actions/upload-artifact@v4
        with:
          name: sidedeck-${{ matrix.platform }}
          path: dist/sidedeck-${{ matrix.platform }}.*
          if-no-files-found: error
