# Fails a pull request that adds a missed mutant. Before you use it, run `guimut run` and
# `guimut accept`, and commit guimut.accepted. Then copy this file to .github/workflows/, and set the
# repository variable GUIMUT_IMAGE to a container image with git, guimut and all that your project
# needs to build.
name: GUI mutation tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    container: ${{ vars.GUIMUT_IMAGE }}
    steps:
      - uses: actions/checkout@v4
        with:
          # --since needs the history back to the merge base.
          fetch-depth: 0
          persist-credentials: false

      # Any pull request can read this cache, and guimut.out/workspace holds the build's options and
      # variables. If you give this job a secret, cache only guimut.out/campaign and guimut.out/.key.
      - uses: actions/cache/restore@v4
        id: cache
        with:
          path: guimut.out
          key: guimut-${{ github.sha }}
          restore-keys: guimut-

      - name: Run the mutants that a pull request can affect, or all on the main branch
        id: run
        run: |
          git config --global --add safe.directory "$PWD"
          code=0
          guimut run --fail-on-new ${GITHUB_BASE_REF:+--since "origin/$GITHUB_BASE_REF"} || code=$?
          # After other trouble, the results may still be those from the cache.
          if [ "$code" -le 1 ]; then echo judged=true >>"$GITHUB_OUTPUT"; fi
          exit "$code"

      - name: Annotate the new misses
        if: ${{ !cancelled() && steps.run.outputs.judged == 'true' }}
        run: |
          guimut report --format=github
          guimut report --format=markdown >>"$GITHUB_STEP_SUMMARY"
          guimut report --format=sarif >guimut.out/report.sarif

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.run.outputs.judged == 'true' }}
        with:
          name: guimut-report
          path: guimut.out/report*

      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && github.event_name == 'push' && steps.cache.outputs.cache-hit != 'true' }}
        with:
          path: guimut.out
          key: guimut-${{ github.sha }}
