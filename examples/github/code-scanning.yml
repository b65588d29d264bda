# Also sends the findings to code scanning, as SARIF.
name: prunecheck

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]

permissions:
  # In a private repository, the upload needs this to read its own workflow run.
  actions: read
  contents: read
  pull-requests: write
  security-events: write

jobs:
  prunecheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: check
        uses: YOUR-ORG/prunecheck@main
        with:
          output: sarif=prunecheck.sarif
          # Code scanning marks the lines itself.
          annotations: false
      - if: ${{ !cancelled() && steps.check.outputs.report != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: prunecheck.sarif
