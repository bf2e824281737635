# Readers run the downloaded notebooks on whatever Python and libraries are current.
name: Notebooks on the newest Python

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  notebooks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
      - id: newest
        uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
          update-environment: false
      - run: make notebooks
        env:
          NOTEBOOK_PYTHON: ${{ steps.newest.outputs.python-path }}
