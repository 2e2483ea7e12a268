# A campaign in four shards. Copy this to .github/workflows/, and set the repository variable
# GUIMUT_IMAGE to a container image with git, guimut and all that your project needs to build.
name: GUI mutation tests

on:
  pull_request:
  workflow_dispatch:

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
      - name: Run this shard, on the changed lines if this is a pull request
        env:
          SHARD: ${{ matrix.shard }}
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git config --global --add safe.directory "$PWD"
          guimut run --shard "$SHARD/$SHARDS" ${BASE:+--since "$BASE"}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: guimut.out/campaign

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: ${{ vars.GUIMUT_IMAGE }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and annotate what the tests miss
        run: |
          for shard in shards/*; do
            mkdir -p "parts/$shard"
            mv "$shard" "parts/$shard/campaign"
          done
          guimut merge -o guimut.out parts/shards/*
          guimut report --format=github
          guimut report --format=markdown >>"$GITHUB_STEP_SUMMARY"
          guimut report --format=html
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: guimut.out/report*
