name: prunecheck
description: Rehearses a merge to a Flux repository, and says what would fail, hang or be destroyed in each cluster.
branding:
  icon: scissors
  color: green

inputs:
  base:
    description: The ref to compare with, from its merge base with the head. By default the event decides.
  head:
    description: The ref to check. By default the event decides.
  config:
    description: A configuration file that serves both sides, instead of each side's own .prunecheck.yaml.
  variants:
    description: Globs of the variants to check, one a line or with commas between. By default, all.
  shard:
    description: Check only one share of the variants, written I/N, such as 2/4.
  offline:
    description: Use no network at all, and so fetch nothing and post no comment (true or false).
    default: "false"
  render-all:
    description: Also render the units that the change asks nothing of (true or false).
    default: "false"
  fail-on:
    description: The lowest severity that fails the step (error, warning or never).
    default: error
  comment:
    description: Keep the report in one pull request comment (true, false, or on-findings to start one only then).
    default: "true"
  comment-key:
    description: Keeps apart the comments of steps or matrix jobs whose other inputs are the same.
  annotations:
    description: Mark the lines that cause the findings (true or false).
    default: "true"
  diffs:
    description: Show the rendered diffs and the changed images (true or false).
    default: "true"
  diff-skip-kinds:
    description: Kinds to leave out of the diffs, one a line or with commas. They are checked all the same.
  diff-skip-fields:
    description: Paths of fields to fold in the diffs, such as Deployment:spec.replicas, one a line or with commas.
  diff-fold:
    description: Fold chart versions, checksums and the skipped fields in the diffs (true or false).
    default: "true"
  output:
    description: Further reports to write, as FORMAT=FILE, one a line, such as sarif=prunecheck.sarif.
  page:
    description: Also write the report as a web page for a later step to upload, and link to the run's artifacts (true or false).
    default: "false"
  page-url:
    description: Write the page, and link to this address instead, where a later step publishes it.
  reports:
    description: Do not check, but merge and publish these JSON reports of shards. Files or folders, one a line.
  working-directory:
    description: Where the repository is checked out, if not in the workspace itself. Other paths start there.
  token:
    description: Reads the pull request's description and writes the comment.
    default: ${{ github.token }}

outputs:
  verdict:
    description: pass, fail (findings at or above fail-on), or error (it could not check, and no other output is set).
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  notices:
    description: The number of notices.
  removals:
    description: The number of objects that the change removes from at least one variant.
  blocked:
    description: How many of those a policy keeps from being deleted.
  changelog:
    description: valid, invalid, missing, exempt, skipped (no description at hand) or off (not configured).
  changelog-valid:
    description: true for valid or exempt, false for invalid or missing, and empty when nothing was checked.
  report:
    description: The path of the JSON report.
  page:
    description: The path of the web page, if page or page-url asks for one.

runs:
  using: node24
  main: dist/action.js
