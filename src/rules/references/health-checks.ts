// kustomize-controller gives a health check no default namespace, and then fails all of that unit's checks.
// https://github.com/fluxcd/cli-utils/blob/v1.2.1/pkg/kstatus/polling/engine/engine.go
import { healthChecksOf } from "../../kube/flux-refs.js";
import { refKey } from "../../kube/object.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { touchedUnits } from "../shared/touched.js";
import type { Need } from "./needs.js";

/** For each unit, the first such entry that the change adds. */
export function checksWithoutNamespace(rehearsal: Rehearsal): Need[] {
  const { base, head } = rehearsal;
  return touchedUnits(rehearsal).flatMap((unit): Need[] => {
    const before = head.counterpartIn(base, unit);
    const old = new Set(before && !before.suspended ? healthChecksOf(before.unit).map(({ ref }) => refKey(ref)) : []);
    const check = healthChecksOf(unit.unit).find(({ ref }) => {
      const { namespaced, origin } = head.store.kinds.describe(ref);
      return !ref.namespace && namespaced && origin !== "assumed" && !old.has(refKey(ref));
    });
    return check && !unit.suspended ? [{ ...check, sort: "health", holder: unit.unit, unit }] : [];
  });
}
