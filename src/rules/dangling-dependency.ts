import { dependenciesOf, requiredDataOf, type Requirement, sourceOf } from "../kube/flux-refs.js";
import { formatRef, type ObjectRef, refKey } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import { HOME_CLUSTER } from "../model/plan.js";
import { isReallyDeleted, type Rehearsal } from "../model/rehearsal.js";
import { textAt } from "../support/data.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";

export const danglingDependency: Rule = {
  id: "dangling-dependency",
  severity: "error",
  summary: "The change leaves a `dependsOn` or `sourceRef` pointing at something it removes.",
  explanation:
    "A unit that stays still names a dependency, a source, or a required ConfigMap or Secret that the change deletes. " +
    "It then stops reconciling, and so does every unit that depends on it. Remove the reference in the same change, " +
    "or keep what it points at.",

  async ofRehearsal({ rehearsal, locator }) {
    const deleted = rehearsal.removals.filter(
      (r) => isReallyDeleted(r) && !r.stillRendered && r.clusterId === HOME_CLUSTER,
    );
    const gone = new Map(deleted.map((removal) => [refKey(removal.ref), removal]));
    if (gone.size === 0) return [];
    const drafts = [];
    for (const { ref, unit, suspended, rendering } of rehearsal.head.realUnits()) {
      if (suspended) continue;
      const source = sourceOf(unit);
      const chart = source?.ref.kind === "HelmChart" ? rehearsal.head.store.get(source.ref) : undefined;
      const chartSource = chart && sourceOf(chart);
      const behindChart = chartSource && { ...chartSource, field: "HelmChart's sourceRef" };
      const data = [...requiredDataOf(unit), ...(rendering?.requirements ?? [])].filter(
        (need) => gone.has(refKey(need.ref)) && !mayBeMade(need.ref, rehearsal),
      );
      const needs: Requirement[] = [dependenciesOf(unit), source ?? [], behindChart ?? [], data].flat();
      for (const need of needs) {
        const removal = gone.get(refKey(need.ref));
        if (!removal) continue;
        drafts.push({
          object: ref,
          location: await locator.causeOf(removal, rehearsal),
          explanation: explain(
            `${formatRef(ref)} still needs ${formatRef(need.ref)}, which the change deletes`,
            detail("result", `its ${need.field} is never met, so it stops reconciling`),
            toFix(`remove that entry from its ${need.field}, or keep ${formatRef(need.ref)}`),
          ),
        });
      }
    }
    return drafts;
  },
};

/** An operator may make it from now on: an ExternalSecret, a SealedSecret, a Certificate, a reflector's copy. */
function mayBeMade({ name }: ObjectRef, { head: { store } }: Rehearsal): boolean {
  return store
    .types()
    .filter((type) => !isUnit(type))
    .flatMap((type) => store.list(type))
    .some((object) => {
      const makes = [textAt(object, "spec", "target", "name"), textAt(object, "spec", "secretName")];
      return object.metadata.name === name || makes.includes(name);
    });
}
