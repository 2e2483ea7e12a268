# Fails a merge request that adds a missed mutant. Before you use it, run `guimut run` and
# `guimut accept`, and commit guimut.accepted. Then add this job to .gitlab-ci.yml, and set the CI/CD
# variable GUIMUT_IMAGE to a container image with git, guimut and all that your project needs to build.
guimut:
  image: $GUIMUT_IMAGE
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      variables:
        GUIMUT_CACHE_POLICY: pull
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      variables:
        GUIMUT_CACHE_POLICY: pull-push
  variables:
    # --since needs the history back to the merge base.
    GIT_DEPTH: "0"
  cache:
    key: guimut
    # guimut.out/workspace stays out: it holds the job's secret variables, and serves only at the
    # path where it was built.
    paths:
      - guimut.out/campaign
      - guimut.out/.key
    policy: $GUIMUT_CACHE_POLICY
    # Merge requests could not otherwise read what the protected default branch has saved.
    unprotect: true
    when: always
  script:
    - git config --global --add safe.directory "$CI_PROJECT_DIR"
    - |
      code=0
      guimut run --fail-on-new \
        ${CI_MERGE_REQUEST_DIFF_BASE_SHA:+--since "$CI_MERGE_REQUEST_DIFF_BASE_SHA"} || code=$?
      # After other trouble, the results may still be those from the cache.
      if [ "$code" -le 1 ]; then
        guimut report --format=junit >guimut.out/report.xml
        guimut report --format=markdown >guimut.out/report.md
      fi
      exit "$code"
  artifacts:
    when: always
    paths:
      - guimut.out/report*
    reports:
      junit: guimut.out/report.xml
