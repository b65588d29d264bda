// A chart's crds/ is applied before each install or upgrade, outside the release's manifest.
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/action/crds.go
import { isDeepStrictEqual } from "node:util";
import { isKind, type KubeObject, refOf } from "../../../kube/object.js";
import { CRD } from "../../../kube/well-known.js";
import type { CrdPolicy, Plan, VariantInputs } from "../../../model/plan.js";
import { flagAt, textAt, valueAt } from "../../../support/data.js";
import { appliersOf } from "../appliers.js";
import { senderOf } from "../impersonation.js";
import type { UnitWriter } from "../unit-writer.js";

/** `Create` passes over a CRD that exists, unless it is sent as a server-side apply, which updates it. */
export function crdPolicyOf(
  unit: KubeObject,
  isUpgrade: boolean,
  { base, inputs }: { base: Plan; inputs: VariantInputs },
): CrdPolicy {
  const action = valueAt(unit, "spec", isUpgrade ? "upgrade" : "install");
  const policy = textAt(action, "crds") ?? (flagAt(action, "skipCRDs") ? "Skip" : "Create");
  if (policy !== "Create") return policy === "Skip" ? "skip" : "replace";
  const [applier, another] = appliersOf(unit, isUpgrade, { base, inputs, home: base.store });
  return another ? "unknown" : applier === "helm-server-side" ? "replace" : "create";
}

/** Puts to the API server each update of a CRD that the release makes. */
export async function replaceCrds(writer: UnitWriter): Promise<void> {
  const { owner, context } = writer;
  if (owner.crdPolicy !== "replace" && owner.crdPolicy !== "unknown") return;
  const user = senderOf(owner.unit, context);
  for (const object of owner.untracked) {
    const ref = refOf(object);
    const live = context.before(owner.clusterId).get(ref);
    if (!isKind(ref, CRD) || !live || isDeepStrictEqual(live.spec, object.spec)) continue;
    // The client-side form forgives most, so what it refuses is refused either way.
    const applier = "helm-client-side" as const;
    const apply = { applier, manifest: object, precedent: { applier, manifest: live, live, user } };
    const request = { verb: "update" as const, ref, change: () => object, apply };
    const response = await context.preview(owner.clusterId, { user, skipAdmission: true }, request, live);
    if (response.ok) continue;
    const doubt = owner.crdPolicy === "unknown" ? ONLY_SERVER_SIDE : response.doubt;
    writer.fail({ object }, { ...response, doubt }, { beforeRevision: true });
  }
}

export const ONLY_SERVER_SIDE =
  "only a server-side apply updates crds/, and Git does not show which way Helm takes; spec.upgrade.serverSideApply would settle it";
