- id: prunecheck
  name: prunecheck
  description: Stops a push that would fail, hang or destroy something in a Flux cluster.
  entry: prunecheck pre-push
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 3.2.0
