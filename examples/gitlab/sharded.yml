# Spreads the variants over four jobs, and publishes one report.
.prunecheck:
  # GitLab makes no pipeline of .post jobs alone. So these jobs join the project's merge request pipeline, but never
  # start one, which "Pipelines must succeed" would heed in place of the branch pipeline with all other jobs.
  stage: .post
  needs: []
  image: node:24
  interruptible: true
  variables:
    PRUNECHECK_JOB_NAME: prunecheck
    PRUNECHECK_SOURCE: https://gitlab.example.com/YOUR-ORG/prunecheck.git
    PRUNECHECK_CACHE_DIR: $CI_PROJECT_DIR/.prunecheck-cache
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  before_script:
    - program=$(mktemp -d)
    - git clone --quiet --depth 1 "$PRUNECHECK_SOURCE" "$program"

prunecheck-shard:
  extends: .prunecheck
  parallel: 4
  # Every entry is sealed, so the cache gives away no Secret and no private download.
  cache:
    key: prunecheck-$CI_NODE_INDEX-$CI_NODE_TOTAL
    paths: [.prunecheck-cache]
  script:
    - >-
      node "$program/dist/cli.js" check --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --fail-on never --diffs
      --output "json=prunecheck-shard-$CI_NODE_INDEX.json"
  artifacts:
    paths: [prunecheck-shard-*.json]
    expire_in: 1 day

prunecheck:
  extends: .prunecheck
  needs: [prunecheck-shard]
  script:
    - >-
      node "$program/dist/cli.js" merge prunecheck-shard-*.json ${PRUNECHECK_GITLAB_TOKEN:+--comment}
      --output html=prunecheck.html --page-url "$CI_JOB_URL/artifacts/file/prunecheck.html"
      --output gitlab=prunecheck-quality.json --output junit=prunecheck-junit.xml
  artifacts:
    when: always
    expose_as: prunecheck report
    paths: [prunecheck.html]
    reports:
      codequality: prunecheck-quality.json
      junit: prunecheck-junit.xml

.prunecheck-branch:
  stage: test
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
    # A merge request that is opened later takes over the pipeline of the last push.
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"
    # GitLab compares a merge request's Code Quality report with that of the target branch.
    - if: $CI_COMMIT_BRANCH && $CI_PIPELINE_SOURCE == "push"
      allow_failure: true

prunecheck-branch-shard:
  extends: [prunecheck-shard, .prunecheck-branch]

prunecheck-branch:
  extends: [prunecheck, .prunecheck-branch]
  needs: [prunecheck-branch-shard]
