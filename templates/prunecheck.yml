spec:
  inputs:
    source:
      description: The URL of prunecheck's git repository. Only this file travels with a component, so the job fetches the program.
    version:
      description: The tag, branch or commit of prunecheck to run.
      default: main
    job-name:
      description: Change it to include the component more than once.
      default: prunecheck
    stage:
      default: test
    image:
      description: An image with git and Node.js 20.20 or later.
      default: node:24
    fail-on:
      description: The lowest severity that fails the job.
      default: error
      options: [error, warning, never]
    args:
      description: Further flags of `prunecheck check`, as the shell reads them.
      default: ""
---
"$[[ inputs.job-name ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  interruptible: true
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    # GitLab compares a merge request's Code Quality report with that of the target branch.
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      allow_failure: true
  script:
    - program=$(mktemp -d)
    - git init --quiet "$program"
    - git -C "$program" fetch --quiet --depth 1 "$[[ inputs.source ]]" "$[[ inputs.version ]]"
    - git -C "$program" checkout --quiet FETCH_HEAD
    - >-
      node "$program/dist/cli.js" check --fail-on $[[ inputs.fail-on ]] ${PRUNECHECK_GITLAB_TOKEN:+--comment}
      --output gitlab=prunecheck-quality.json --output junit=prunecheck-junit.xml $[[ inputs.args ]]
  artifacts:
    when: always
    reports:
      codequality: prunecheck-quality.json
      junit: prunecheck-junit.xml
