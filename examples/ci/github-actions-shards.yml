# The gate of github-actions.yml in four shards, for a project whose campaign is too long for one
# machine. It needs the same guimut.accepted and GUIMUT_IMAGE.
name: GUI mutation tests in shards

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  SHARDS: 4

jobs:
  shard:
    runs-on: ubuntu-latest
    container: ${{ vars.GUIMUT_IMAGE }}
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: guimut.out
          key: guimut-shard-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: guimut-shard-${{ matrix.shard }}-
      - name: Run this shard, on what a pull request can affect
        env:
          SHARD: ${{ matrix.shard }}
        run: |
          git config --global --add safe.directory "$PWD"
          guimut run --shard "$SHARD/$SHARDS" ${GITHUB_BASE_REF:+--since "origin/$GITHUB_BASE_REF"}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: guimut.out/campaign
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && github.event_name == 'push' && steps.cache.outputs.cache-hit != 'true' }}
        with:
          path: guimut.out
          key: guimut-shard-${{ matrix.shard }}-${{ github.sha }}

  merge:
    needs: shard
    # A skipped job would count as passed. The merge fails if a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: ${{ vars.GUIMUT_IMAGE }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and fail for a new miss
        run: |
          git config --global --add safe.directory "$PWD"
          for shard in shards/*; do
            mkdir -p "parts/$shard"
            mv "$shard" "parts/$shard/campaign"
          done
          guimut merge --fail-on-new parts/shards/*
      - name: Annotate the new misses
        if: ${{ !cancelled() }}
        run: |
          guimut report --format=github
          guimut report --format=markdown >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: guimut-report
          path: guimut.out/report*
