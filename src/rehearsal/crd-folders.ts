// An upgrade may leave the CRDs of a chart's crds/ as they are, so the cluster's CRD is not always the head's.
import { isDeepStrictEqual } from "node:util";
import type { ManifestWrite, Standards } from "../cluster/request.js";
import { ClusterStandards } from "../cluster/standards.js";
import type { Versions } from "../cluster/validation/served.js";
import type { FieldProblem } from "../cluster/validation/problem.js";
import type { Sides } from "./alterations.js";
import { kindDefinedBy, typeKey } from "../kube/kinds.js";
import { formatRef, isKind, type KubeObject, refOf } from "../kube/object.js";
import { CRD } from "../kube/well-known.js";
import type { PlannedUnit } from "../model/plan.js";
import { liveStore } from "../plan/live-store.js";

const UPGRADE_THEM = "spec.upgrade.crds: CreateReplace";

/** A CRD of which the head's chart and the cluster have different versions. */
interface Rivalry {
  release: PlannedUnit;
  /** The one that the end state does not hold. */
  other: KubeObject;
}

/** Validates by the CRD that the cluster ends up with, and asks the other one how certain that is and what would help. */
export class CrdFolders {
  private readonly rivalries = new Map<string, Rivalry>();
  private withOthers?: Standards;

  constructor(
    private readonly sides: Sides,
    private readonly onHead: Standards,
    private readonly versions: Versions,
  ) {
    const { head, before, after, clusterId } = sides;
    for (const release of head.units.values()) {
      if (release.clusterId !== clusterId || !release.crdPolicy || release.crdPolicy === "replace") continue;
      for (const crd of release.untracked.filter((object) => isKind(object, CRD))) {
        const [ref, type] = [refOf(crd), kindDefinedBy(crd)];
        const other = release.crdPolicy === "unknown" ? before.get(ref) : crd;
        if (!type || !other || head.ownersOf(clusterId, ref).length > 0) continue;
        if (!isDeepStrictEqual(other.spec, after.get(ref)?.spec)) this.rivalries.set(typeKey(type), { release, other });
      }
    }
  }

  async validate(write: ManifestWrite): Promise<FieldProblem[]> {
    const ref = refOf(write.manifest);
    const release = this.rivalries.get(typeKey(ref))?.release;
    if (!release) return this.onHead.validate(write);
    const [held, other] = [await this.onHead.validate(write), await this.others().validate(write)];
    const name = formatRef(release.ref);
    if (release.crdPolicy !== "unknown") {
      const fix = `Set ${UPGRADE_THEM} in ${name}: its chart's new CRD takes this, but crds/ is not upgraded.`;
      const doubt =
        release.crdPolicy === "skip" ? `${name} skips crds/, so something else may update the CRD` : undefined;
      return held.map((problem) =>
        has(other, problem) ? problem : { ...problem, fix, doubt: doubt ?? problem.doubt },
      );
    }

    const fix = `Set ${UPGRADE_THEM} in ${name}: its chart's new CRD takes this, but a client-side upgrade keeps the old one.`;
    const ofOld = other.map((problem) => (has(held, problem) ? problem : { ...problem, fix }));
    // The release sends its own objects in the same way as its CRDs.
    const isOwn = this.sides.head.ownersOf(this.sides.clusterId, ref).includes(release);
    if (isOwn) return write.applier === "helm-client-side" ? ofOld : held;
    const doubt = `Git does not show whether ${name} upgrades its crds/; ${UPGRADE_THEM} would settle it`;
    return [
      ...held.map((problem) => (has(other, problem) ? problem : { ...problem, doubt })),
      ...ofOld.flatMap((problem) => (has(held, problem) ? [] : { ...problem, doubt })),
    ];
  }

  private others(): Standards {
    if (this.withOthers) return this.withOthers;
    const store = liveStore(this.sides.clusterId, this.sides.head);
    for (const { other } of this.rivalries.values()) store.put(other);
    return (this.withOthers = new ClusterStandards(store, this.versions, this.sides.before));
  }
}

const has = (problems: FieldProblem[], { message }: FieldProblem) => problems.some((one) => one.message === message);
