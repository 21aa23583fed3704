name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  simulation:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: make simulate SEEDS=30000

  # An advisory can appear on a day with no commit.
  audit:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: make audit ARGS=--download
