# Add to .gitlab-ci.yml, with the address of your copy of prunecheck.
# For a note on the merge request, also set the masked CI/CD variable PRUNECHECK_GITLAB_TOKEN.
prunecheck:
  image: node:24
  interruptible: true
  variables:
    PRUNECHECK_SOURCE: https://gitlab.example.com/YOUR-ORG/prunecheck.git
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    # GitLab compares a merge request's Code Quality report with that of the target branch.
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      allow_failure: true
  script:
    - program=$(mktemp -d)
    - git clone --quiet --depth 1 "$PRUNECHECK_SOURCE" "$program"
    - >-
      node "$program/dist/cli.js" check ${PRUNECHECK_GITLAB_TOKEN:+--comment}
      --output gitlab=prunecheck-quality.json --output junit=prunecheck-junit.xml
  artifacts:
    when: always
    reports:
      codequality: prunecheck-quality.json
      junit: prunecheck-junit.xml
