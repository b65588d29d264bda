# Add to .gitlab-ci.yml. A component must be on the same GitLab instance, so mirror prunecheck there first.
include:
  - component: $CI_SERVER_FQDN/YOUR-ORG/prunecheck/prunecheck@main
    inputs:
      source: $CI_SERVER_URL/YOUR-ORG/prunecheck.git
      version: main
