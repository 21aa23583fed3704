name: Set up the container
description: Adds what the Swift image lacks before `make` can install the rest.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        # In a container, another user owns the checkout.
        git config --global --add safe.directory "$GITHUB_WORKSPACE"
        Tooling/Scripts/Setup/install-packages make jq bzip2
    - uses: mamba-org/setup-micromamba@v3
      with: {init-shell: none, micromamba-binary-path: /usr/local/bin/micromamba}
