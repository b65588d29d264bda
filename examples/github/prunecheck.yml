# Save as .github/workflows/prunecheck.yml, with the name of your copy of prunecheck.
name: prunecheck

on:
  pull_request:
    # With "edited", correcting the description's changelog entry starts a new run.
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write

# Keeps a slow run for an older commit from overwriting the comment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  prunecheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: YOUR-ORG/prunecheck@main
        id: check
        with:
          page: true
      # The comment links to the artifacts of this run.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.check.outputs.page }}
        with:
          name: prunecheck-page
          path: ${{ steps.check.outputs.page }}
          overwrite: true
