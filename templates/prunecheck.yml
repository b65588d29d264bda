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
      description: The stage of the job in branch pipelines.
      default: test
    merge-request-stage:
      description: The stage of the job in merge request pipelines. Name another only if the project has no branch pipelines.
      default: .post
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
  # GitLab makes no pipeline of .post jobs alone. So this job joins the project's merge request pipeline, but never
  # starts one, which "Pipelines must succeed" would heed in place of the branch pipeline with all other jobs.
  stage: $[[ inputs.merge-request-stage ]]
  needs: []
  image: $[[ inputs.image ]]
  interruptible: true
  variables:
    PRUNECHECK_JOB_NAME: $[[ inputs.job-name ]]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - program=$(mktemp -d)
    - git init --quiet "$program"
    - git -C "$program" fetch --quiet --depth 1 "$[[ inputs.source ]]" "$[[ inputs.version ]]"
    - git -C "$program" checkout --quiet FETCH_HEAD
    - >-
      node "$program/dist/cli.js" check --fail-on $[[ inputs.fail-on ]] ${PRUNECHECK_GITLAB_TOKEN:+--comment}
      --output html=prunecheck.html --page-url "$CI_JOB_URL/artifacts/file/prunecheck.html"
      --output gitlab=prunecheck-quality.json --output junit=prunecheck-junit.xml $[[ inputs.args ]]
  artifacts:
    when: always
    expose_as: prunecheck report
    paths: [prunecheck.html]
    reports:
      codequality: prunecheck-quality.json
      junit: prunecheck-junit.xml

"$[[ inputs.job-name ]]-branch":
  extends: $[[ inputs.job-name ]]
  stage: $[[ inputs.stage ]]
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
    # A merge request that is opened later takes over the pipeline of the last push.
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"
    # GitLab compares a merge request's Code Quality report with that of the target branch.
    - if: $CI_COMMIT_BRANCH && $CI_PIPELINE_SOURCE == "push"
      allow_failure: true
