import { isKind } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { releaseIdentity } from "../render/helm/release-identity.js";
import { textAt } from "../support/data.js";
import type { PlannedUnit } from "../model/plan.js";

type Released = Pick<PlannedUnit, "unit" | "rendering">;

const IDENTITY = { name: "release name", namespace: "release namespace", storageNamespace: "storage namespace" };

/** The edit, as a clause, for which helm-controller uninstalls a release and installs it anew. */
export function needsReinstall(base: Released, head: Released): string | undefined {
  if (!isKind(base.unit, HELM_RELEASE) || !isKind(head.unit, HELM_RELEASE)) return undefined;
  const [before, after] = [releaseIdentity(base.unit), releaseIdentity(head.unit)];
  const changes = (what: string, from?: string, to?: string) =>
    from && to && from !== to ? `its ${what} changes from "${from}" to "${to}"` : undefined;
  for (const field of ["name", "namespace", "storageNamespace"] as const) {
    const change = changes(IDENTITY[field], before[field], after[field]);
    if (change) return change;
  }
  if (textAt(head.unit, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate") return undefined;
  return changes("chart's name", base.rendering?.release?.chartName, head.rendering?.release?.chartName);
}
