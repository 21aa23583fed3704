name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: make dist PROGRAMS=lintel
      - name: Refuse a tag that is not the version in the code
        run: test "v$(.build/release/lintel --version | sed 's/.* //')" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with: {name: linux, path: dist/*.tar.gz, if-no-files-found: error}

  macos:
    runs-on: macos-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: maxim-lobanov/setup-xcode@v1
        with: {xcode-version: latest-stable}
      - name: Install libyaml, and the GNU tools that make the archive
        run: |
          brew install libyaml pkgconf gnu-tar coreutils
          echo "$(brew --prefix gnu-tar)/libexec/gnubin" >> "$GITHUB_PATH"
          echo "$(brew --prefix coreutils)/libexec/gnubin" >> "$GITHUB_PATH"
      - run: make dist PROGRAMS=lintel
      - uses: actions/upload-artifact@v7
        with: {name: macos, path: dist/*.tar.gz, if-no-files-found: error}

  publish:
    needs: [linux, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {merge-multiple: true}
      - run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *.tar.gz SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
