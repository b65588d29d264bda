import { isDeepStrictEqual } from "node:util";
import { formatRef, isKind, refOf } from "../kube/object.js";
import { podOf } from "../kube/pods.js";
import { matchesSelector } from "../kube/selector.js";
import { HELM_RELEASE, NAMESPACE } from "../kube/well-known.js";
import { isReallyDeleted } from "../model/outcome.js";
import { actorName, type PlannedUnit } from "../model/plan.js";
import type { Rehearsal, Removal } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { valueAt } from "../support/data.js";
import { detail, explain } from "./explanation.js";
import type { Remark } from "./notable/remark.js";
import { widerRights } from "./notable/rights.js";
import { flippedSwitches, laxerPodSecurity } from "./notable/switches.js";
import { majorImages, majorSource } from "./notable/versions.js";
import { hostAccess, zeroReplicas } from "./notable/workloads.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { type Edit, editsOf } from "./shared/edits.js";
import { ownerRefs } from "./shared/wording.js";

export const notableChange: Rule = {
  id: "notable-change",
  severity: "notice",
  summary: "An edit that is legal, but worth a reviewer's eye.",
  explanation:
    "Nothing fails, but the edit does more than its size suggests: a suspend or resume, a reinstall, a major version " +
    "of a chart or image, zero replicas, wider RBAC, a removed NetworkPolicy, access to the host, pruning switched on " +
    "or off, or a guard that is loosened. Minor and patch versions, steps within 0.x and calendar versions are not " +
    "reported. If the edit is meant, there is nothing to do.",

  // An upgrade from an older release would repeat what earlier merges did, so only the base is compared.
  ofVariant(context) {
    const { rehearsal } = context;
    const edits = editsOf(rehearsal);
    const remarks = uniqueBy(remarksOn(edits, rehearsal), ({ object, what }) => `${formatRef(object)} ${what}`);
    const policies = rehearsal.removals.filter((removal) => opensNetwork(removal, edits, rehearsal));
    return Promise.all([
      ...remarks.map((remark) => draftOf(remark, context)),
      ...policies.map(async (removal) => ({
        object: removal.ref,
        owners: ownerRefs(removal),
        location: await context.locator.causeOf(removal, rehearsal),
        explanation: explain(
          `${formatRef(removal.ref)} is removed`,
          detail("result", "traffic that only it denied is let through, and traffic that only it allowed may be cut"),
        ),
      })),
    ]);
  },
};

function remarksOn(edits: Edit[], rehearsal: Rehearsal): Remark[] {
  const { base, head } = rehearsal;
  const majors = head.realUnits().flatMap((unit) => {
    const before = head.counterpartIn(base, unit);
    return before && before.job.key !== unit.job.key ? majorSource(before, unit, rehearsal) : [];
  });
  // A release that is rendered on both sides shows in its objects what its values do.
  const isRendered = ({ before, after }: Edit) =>
    isKind(after, HELM_RELEASE) &&
    (before ? [base, head] : [head]).every((plan) => plan.unitOf(refOf(after))?.rendering);
  const ofPods = edits.filter((edit) => !isRendered(edit));
  return [
    ...edits.flatMap((edit) => [...flippedSwitches(edit), ...laxerPodSecurity(edit)]),
    ...head.realUnits().flatMap(reinstallOf),
    ...majors,
    ...ofPods.filter(({ owner }) => !majors.some(({ unit }) => unit === owner)).flatMap(majorImages),
    ...ofPods.flatMap((edit) => [...zeroReplicas(edit), ...hostAccess(edit)]),
    ...widerRights(edits, rehearsal),
  ];
}

function reinstallOf(unit: PlannedUnit): Remark[] {
  if (unit.reinstall === undefined || unit.suspended) return [];
  return [
    {
      object: unit.ref,
      what: `is uninstalled and installed anew, as ${unit.reinstall}`,
      result: "its objects are deleted first, so it is down in between",
      unit,
      fields: ["releaseName", "targetNamespace", "storageNamespace", "chart"],
    },
  ];
}

/** A policy that goes with its Namespace or its Pods, or that returns under another name, opens nothing. */
function opensNetwork(removal: Removal, edits: Edit[], { removals, head }: Rehearsal): boolean {
  const { ref, object, clusterId, stillRendered } = removal;
  if (!ref.kind.endsWith("NetworkPolicy") || !isReallyDeleted(removal) || stillRendered) return false;
  const gone = removals.filter((other) => other.clusterId === clusterId && isReallyDeleted(other));
  if (gone.some((other) => isKind(other.ref, NAMESPACE) && other.ref.name === ref.namespace)) return false;
  const selector = valueAt(object, "spec", "podSelector") ?? valueAt(object, "spec", "endpointSelector") ?? {};
  const isSelected = (workload: typeof object) => {
    const pod = workload.metadata.namespace === ref.namespace ? podOf(workload) : undefined;
    return pod !== undefined && matchesSelector(selector, pod.metadata.labels);
  };
  const staying = [...head.units.values()].flatMap((unit) => (unit.clusterId === clusterId ? unit.objects : []));
  if (gone.some((other) => isSelected(other.object)) && !staying.some(isSelected)) return false;
  return !edits.some(
    ({ after }) =>
      isKind(after, ref) && after.metadata.namespace === ref.namespace && isDeepStrictEqual(after.spec, object.spec),
  );
}

async function draftOf(remark: Remark, { rehearsal, locator }: RehearsalContext): Promise<Draft> {
  const { object, what, result, unit, fields, cause } = remark;
  const units = rehearsal.head.chainOf(unit);
  return {
    object,
    cause,
    owners: ownerRefs({ owners: units.filter(({ ref }) => ref !== object) }),
    location: await locator.changedLine({ object, fields, units }),
    explanation: explain(`${actorName(object)} ${what}`, detail("result", result)),
  };
}
