name: CI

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
  architecture:
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - run: Tooling/Scripts/install-packages make
      - name: Check, with findings shown on the lines of the pull request
        run: make check ARGS="--format github --group"
      - name: Say what the pull request does to the architecture
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: |
          # In a container, another user owns the checkout.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .build/debug/lintel diff --since "origin/$GITHUB_BASE_REF" --format markdown >> "$GITHUB_STEP_SUMMARY"

  test:
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0  # check-released builds the last release from history
      - run: bash .ci/run
