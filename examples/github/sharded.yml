# Spreads the variants over four jobs, and publishes one report. Make "prunecheck" the required check.
name: prunecheck

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  # Fills the cache of the default branch, which pull requests start from.
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      # Every entry is sealed, so a fork that reads the cache gets no Secret and no private download.
      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/prunecheck-cache
          key: prunecheck-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: prunecheck-${{ matrix.shard }}-
      - id: check
        uses: YOUR-ORG/prunecheck@main
        env:
          PRUNECHECK_CACHE_DIR: ${{ runner.temp }}/prunecheck-cache
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
          fail-on: never
          comment: false
          annotations: false
      - uses: actions/upload-artifact@v6
        with:
          name: prunecheck-${{ matrix.shard }}
          path: ${{ steps.check.outputs.report }}
          overwrite: true
          retention-days: 1

  prunecheck:
    needs: shard
    # A skipped job counts as passed. This one runs after a failed shard too, and fails for the missing report.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: prunecheck-*
          path: reports
      - uses: YOUR-ORG/prunecheck@main
        id: check
        with:
          reports: reports
          page: true
      # The comment links to the artifacts of this run.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.check.outputs.page }}
        with:
          name: prunecheck-page
          path: ${{ steps.check.outputs.page }}
          overwrite: true
