// Node ports and cluster IPs that pass between the Services of one unit.
import { validateClusterIps } from "../../cluster/validation/cluster-ips.js";
import { validateNodePorts } from "../../cluster/validation/node-ports.js";
import { formatRef, isKind, keyOf, refOf } from "../../kube/object.js";
import { KUSTOMIZATION, NAMESPACE, SERVICE } from "../../kube/well-known.js";
import type { PlannedUnit } from "../../model/plan.js";
import { flagAt } from "../../support/data.js";
import { skipMarkerOf } from "./markers.js";
import type { UnitWriter } from "./unit-writer.js";

/** Those that the unit's controller sends to the API server. */
const servicesOf = ({ ref, objects }: PlannedUnit) =>
  objects.filter((it) => isKind(it, SERVICE) && !(isKind(ref, KUSTOMIZATION) && skipMarkerOf(it)));

/** A unit deletes only after its apply has succeeded, so a Service that it drops still holds its address and ports. */
export function refuseTakenOverAddresses(before: PlannedUnit, writer: UnitWriter): void {
  const { owner, context } = writer;
  const [now, atEnd] = [context.live(owner.clusterId), context.after(owner.clusterId)];
  const dropped = servicesOf(before).filter((it) => now.get(refOf(it)) && !atEnd.get(refOf(it)));
  for (const holder of dropped) {
    // Another unit's delete of the Namespace takes the Service along.
    const namespace = { ...NAMESPACE, name: holder.metadata.namespace ?? "" };
    const isOthers = context.base.ownersOf(owner.clusterId, namespace).some(({ key }) => key !== before.key);
    if (isOthers && !atEnd.get(namespace)) continue;
    const name = formatRef(refOf(holder));
    const fix = `Remove ${name} in an earlier merge: it keeps this until it is deleted, which comes only after the apply.`;
    const mayBeGone = writer.mayBeClearedByHook(refOf(holder));
    const doubt = mayBeGone ? `a hook that cannot be followed may delete ${name} first` : undefined;
    for (const object of servicesOf(owner)) {
      const problems = [validateClusterIps, validateNodePorts]
        .flatMap((validate) => validate(object, context.before(owner.clusterId).get(refOf(object)), [holder]))
        .map((problem) => ({ ...problem, fix }));
      const [first] = problems;
      if (first) writer.fail({ object }, { ok: false, reason: "Invalid", problems, message: first.message, doubt });
    }
  }
}

/**
 * kustomize-controller writes nothing before the dry runs of all its objects pass, and in those each Service still has
 * its old node ports. With `force` it may delete the Services first.
 * https://github.com/fluxcd/pkg/blob/ssa/v0.77.0/ssa/manager_apply.go
 */
export function refuseHandedOverPorts(before: PlannedUnit, writer: UnitWriter): void {
  const { owner, context } = writer;
  if (!isKind(owner.ref, KUSTOMIZATION) || flagAt(owner.unit, "spec", "force")) return;
  const services = servicesOf(owner);
  const staying = new Set(services.map(keyOf));
  const holders = servicesOf(before).filter((it) => staying.has(keyOf(it)));
  const fix = "Free the port in an earlier merge: Flux tries every object before it writes any.";
  for (const object of services) {
    const old = context.before(owner.clusterId).get(refOf(object));
    // The apply itself reports a port that stays taken.
    if (validateNodePorts(object, old, services).length > 0) continue;
    const problems = validateNodePorts(object, old, holders).map((problem) => ({ ...problem, fix }));
    const [first] = problems;
    if (first) writer.fail({ object }, { ok: false, reason: "Invalid", problems, message: first.message });
  }
}
