# Add to .gitlab-ci.yml, with the address of your copy of prunecheck.
# For a note on the merge request, also set the masked CI/CD variable PRUNECHECK_GITLAB_TOKEN.
prunecheck:
  # GitLab makes no pipeline of .post jobs alone. So this job joins the project's merge request pipeline, but never
  # starts one, which "Pipelines must succeed" would heed in place of the branch pipeline with all other jobs.
  stage: .post
  needs: []
  image: node:24
  interruptible: true
  variables:
    PRUNECHECK_JOB_NAME: prunecheck
    PRUNECHECK_SOURCE: https://gitlab.example.com/YOUR-ORG/prunecheck.git
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - program=$(mktemp -d)
    - git clone --quiet --depth 1 "$PRUNECHECK_SOURCE" "$program"
    - >-
      node "$program/dist/cli.js" check ${PRUNECHECK_GITLAB_TOKEN:+--comment}
      --output html=prunecheck.html --page-url "$CI_JOB_URL/artifacts/file/prunecheck.html"
      --output gitlab=prunecheck-quality.json --output junit=prunecheck-junit.xml
  artifacts:
    when: always
    expose_as: prunecheck report
    paths: [prunecheck.html]
    reports:
      codequality: prunecheck-quality.json
      junit: prunecheck-junit.xml

prunecheck-branch:
  extends: prunecheck
  stage: test
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
    # A merge request that is opened later takes over the pipeline of the last push.
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"
    # GitLab compares a merge request's Code Quality report with that of the target branch.
    - if: $CI_COMMIT_BRANCH && $CI_PIPELINE_SOURCE == "push"
      allow_failure: true
