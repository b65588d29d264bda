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
