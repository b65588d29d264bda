import { describeObjection } from "../admission/request.js";
import { checkRun } from "../check.js";
import { fluxUserOf } from "../controllers/flux/impersonation.js";
import { blobId } from "../git/entries.js";
import { FileTree } from "../git/file-tree.js";
import { formatRef, refKey } from "../kube/object.js";
import { isReallyDeleted } from "../model/outcome.js";
import { type HookRecord, placeOf, type Rehearsal } from "../model/rehearsal.js";
import type { VariantResult } from "../pipeline/check-variant.js";
import { protectedIn, type Run } from "../pipeline/run.js";
import { subjectOf } from "../pipeline/starting-points.js";
import type { Report } from "../report/report.js";
import { dataLoss } from "../rules/data-loss.js";
import { explanationOf } from "../rules/explanation.js";
import { nameOf } from "../rules/shared/wording.js";
import { memoryFile } from "../sources/archive.js";
import { CheckError } from "../support/errors.js";
import { freeName, type Hosted } from "./draft.js";
import { hookName } from "./hook-template.js";
import type { Obstacle } from "./host.js";
import type { FixHook } from "./model.js";
import { Trial } from "./trial.js";

/** A head, and what `check` makes of it. */
export interface Checked {
  run: Run;
  report: Report;
  results: VariantResult[];
}

export async function checked(run: Run): Promise<Checked> {
  return { run, ...(await checkRun(run)) };
}

/** Checks the change again with the hook laid over the head in memory. Gives that check only if it is clean. */
export async function prove(
  hook: FixHook,
  cascades: [Hosted, ...Hosted[]],
  before: Checked,
): Promise<Checked | Obstacle> {
  const { head } = before.run;
  const { tree } = head.snapshot;
  const content = Buffer.from(hook.content);
  // With the id that git will give it, the next check finds these renders in the cache.
  const overlaid = new FileTree([...tree.all(), { ...memoryFile(hook.file, content), id: blobId(content, "sha1") }]);
  const failure = (...faults: string[]) => ({
    reason: [`a hook in ${hook.file} fails the rehearsal`, ...faults].join("\n"),
  });
  let after: Checked;
  try {
    after = await checked({ ...before.run, head: { ...head, snapshot: { ...head.snapshot, tree: overlaid } } });
  } catch (error) {
    if (error instanceof CheckError) return failure(error.message);
    throw error;
  }

  const name = freeName(tree, cascades[0].host);
  const faults = [...newErrors(before.report, after.report), ...cascades.flatMap((c) => leftBlocked(c, after))];
  for (const { summary, rehearsals } of after.results) {
    for (const rehearsal of rehearsals) {
      for (const record of rehearsal.hooks) {
        const release = record.release.rendering?.release;
        if (!release || record.hook.metadata.name !== hookName(name, release)) continue;
        const found = [...harmDone(record, rehearsal), ...(await refusedObjects(record, rehearsal, after.run))];
        faults.push(...found.map((fault) => `on ${summary.name}, ${fault}`));
      }
    }
  }
  return faults.length > 0 ? failure(...new Set(faults)) : after;
}

function newErrors(before: Report, after: Report): string[] {
  const errorsOf = ({ findings }: Report) =>
    findings
      // The author asked for these deletes. The hook comes with a warning about what they destroy.
      .filter(({ severity, rule }) => severity === "error" && rule !== dataLoss.id)
      .flatMap((finding) =>
        finding.variants.map((variant) => ({ finding, variant, key: `${variant} ${subjectOf(finding)}` })),
      );
  const known = new Set(errorsOf(before).map(({ key }) => key));
  return errorsOf(after)
    .filter(({ key }) => !known.has(key))
    .map(({ variant, finding }) => `on ${variant}, ${explanationOf(finding).headline} [${finding.rule}]`);
}

function leftBlocked({ variant, startingPoint, blocked }: Hosted, { results }: Checked): string[] {
  const removals = results.find(({ summary }) => summary.name === variant)?.rehearsals[startingPoint]?.removals ?? [];
  return blocked.flatMap(({ removal }) => {
    const now = removals.find((candidate) => placeOf(candidate) === placeOf(removal));
    if (!now || isReallyDeleted(now)) return [];
    const outcome = [`the removal of ${formatRef(now.ref)} ends as ${now.outcome}`, ...now.reasons].join(": ");
    return `on ${variant}, ${outcome}`;
  });
}

/** Whatever the hook unprotects must be gone by the end of the upgrade. */
function harmDone({ run, release }: HookRecord, { removals, hooks }: Rehearsal): string[] {
  const aborts = hooks.filter(
    (other) => other.release === release && other.run.result === "failed" && !other.failsOnBaseToo,
  );
  if (aborts.length > 0) return aborts.map((other) => `hook ${nameOf(other.hook)} fails: ${other.run.reason ?? ""}`);
  if (run.result === "unknown") return [`its result cannot be decided: ${run.reason ?? ""}`];
  const gone = new Set(removals.filter((r) => isReallyDeleted(r) && !r.stillRendered).map(({ ref }) => refKey(ref)));
  return run.calls.flatMap(({ request }) =>
    request.verb === "patch" && !gone.has(refKey(request.ref))
      ? `it unprotects ${formatRef(request.ref)}, which the upgrade is not sure to remove`
      : [],
  );
}

/** `check` only warns of a denial that is not certain. For objects that we add ourselves that is not enough. */
async function refusedObjects({ hook, release }: HookRecord, { base }: Rehearsal, run: Run): Promise<string[]> {
  const trial = new Trial(base, release.clusterId, protectedIn(run));
  const refusals: string[] = [];
  for (const object of release.hooks.filter(({ metadata }) => metadata.name === hook.metadata.name)) {
    const { denials } = await trial.server.whatIf(fluxUserOf(release.unit, base.store), { verb: "create", object });
    refusals.push(...denials.map((denial) => `its ${object.kind} is denied by ${describeObjection(denial)}`));
  }
  return refusals;
}
