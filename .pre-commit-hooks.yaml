- id: prunecheck
  name: prunecheck
  description: Stops a push that removes something which the cluster will not let go.
  entry: prunecheck pre-push
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 3.2.0
