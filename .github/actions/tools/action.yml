name: Python and Node
description: The two prerequisites. The Makefile installs the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: requirements*.txt
    - uses: actions/setup-node@v7
      with:
        node-version: "24"
