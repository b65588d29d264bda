import { formatRef, refOf } from "../kube/object.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { nameOf } from "./shared/wording.js";

export const failingHook: Rule = {
  id: "failing-hook",
  severity: "error",
  summary: "A pre-upgrade or pre-delete hook that would certainly fail, and so abort the release.",
  explanation:
    "The hook's script was run against the rehearsed cluster, under its own ServiceAccount, and failed. Often:\n\n" +
    "- it deletes before it lifts the protection;\n" +
    "- its Role lacks a verb;\n" +
    "- its ServiceAccount is an ordinary object of the same release, and so arrives too late;\n" +
    "- it assumes an object that this variant never had.\n\n" +
    "`check --verbose` shows each request and its answer. A hook that fails the same way on the base is not reported.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.hooks
        .filter(({ run, failsOnBaseToo }) => run.result === "failed" && !failsOnBaseToo)
        .map(async ({ hook, release, event, run }) => ({
          object: refOf(hook),
          location: await locator.hookLine(release, hook, run.place?.source),
          explanation: explain(
            `${event} hook ${nameOf(hook)} would fail`,
            run.place && detail("at", run.place.command),
            detail("cause", run.reason ?? ""),
            event === "pre-upgrade"
              ? detail("result", `the upgrade of ${formatRef(release.ref)} is aborted before anything is applied`)
              : detail("result", `the uninstall of ${formatRef(release.ref)} is retried without end`),
            toFix("make the hook succeed on this variant; `check --verbose` shows its requests and their answers"),
          ),
        })),
    ),
};
