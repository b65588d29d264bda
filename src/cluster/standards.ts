import { Admission } from "../admission/admission.js";
import { admissionRequest, type Objection, type Verdict } from "../admission/request.js";
import { refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { valueAt } from "../support/data.js";
import { describeEscalation, escalatedRights } from "./escalation.js";
import { quotaDenials } from "./quota.js";
import { can, forbidden } from "./rbac.js";
import type { ManifestWrite, Standards } from "./request.js";
import { asStored } from "./stored-form.js";
import type { FieldProblem } from "./validation/problem.js";
import type { Versions } from "./validation/served.js";

const OUT_OF_SIGHT =
  'its operator is out of sight, and may add to the account\'s roles; put those roles under "existing"';

const PARTIAL = "the manifest may only add to an object that the cluster has";

/** What one state of a cluster asks of a manifest. */
export class ClusterStandards implements Standards {
  private readonly admission: Admission;

  constructor(
    private readonly cluster: ClusterView,
    private readonly versions: Versions,
    /** The state in which the live objects were stored. */
    private readonly earlier = cluster,
  ) {
    this.admission = new Admission(cluster, { protect: [], kubeVersion: versions.kubeVersion });
  }

  authorize({ manifest, live, user, applier }: ManifestWrite): Objection | undefined {
    const { cluster } = this;
    const ref = refOf(manifest);
    const isKnown = (group: string) =>
      cluster.kinds.all().some((one) => one.group === group && one.origin !== "assumed");
    const objection = (message: string, groups: string[]) => ({
      guard: "RBAC",
      message,
      doubt: groups.some((group) => group === "*" || isKnown(group)) ? undefined : OUT_OF_SIGHT,
    });
    // A server-side apply is a patch, also where it creates.
    const verbs = live ? ["get", "patch"] : applier === "helm-client-side" ? ["create"] : ["create", "patch"];
    for (const verb of verbs) {
      const target = verb === "create" && applier === "helm-client-side" ? { ...ref, name: undefined } : ref;
      if (can(cluster, user, verb, target) === false)
        return objection(forbidden(cluster, user, verb, target), [ref.group]);
    }
    const rights = escalatedRights(cluster, user, manifest);
    const groups = rights.map(({ group }) => group);
    return rights.length > 0 ? objection(describeEscalation(cluster, user, manifest, rights), groups) : undefined;
  }

  async validate(write: ManifestWrite): Promise<FieldProblem[]> {
    const { manifest, live, applier, workload } = write;
    const { cluster, earlier, versions } = this;
    const { validateManifest, validateFuturePods } = await import("./validation/manifest.js");
    if (!applier)
      return workload ? validateFuturePods({ object: workload, sender: "helm-client-side", ...versions }) : [];
    const problems = await validateManifest(
      { object: manifest, old: live, sender: applier },
      { cluster, earlier, versions },
    );
    const lacksValue = ({ effect, path, immutable }: FieldProblem) =>
      effect === "invalid" && !immutable && valueAt(manifest, ...path) === undefined;
    if (write.isPartial) {
      const mayBeMet = ({ effect, immutable, path }: FieldProblem) =>
        effect === "invalid" && !immutable && path[0] !== "metadata";
      const own = problems.filter((problem) => !lacksValue(problem));
      return own.map((problem) => (mayBeMet(problem) ? { doubt: PARTIAL, ...problem } : problem));
    }
    const doubt = problems.some(lacksValue) ? await this.repairOf(write) : undefined;
    return problems.map((problem) => (doubt && lacksValue(problem) ? { doubt, ...problem } : problem));
  }

  async admit(write: ManifestWrite): Promise<Verdict> {
    const verdict = await this.admission.judge(this.requestOf(write));
    const doubt = verdict.denials.length > 0 ? await this.repairOf(write) : undefined;
    const ofQuotas = write.live ? [] : quotaDenials(write.manifest, this.cluster, this.earlier);
    return { ...verdict, denials: [...verdict.denials.map((denial) => ({ ...denial, doubt })), ...ofQuotas] };
  }

  private async repairOf(write: ManifestWrite): Promise<string | undefined> {
    if (write.isPartial) return PARTIAL;
    const mutator = await this.admission.mutatorOf(this.requestOf(write));
    return mutator && `${mutator} may change the object first, and mutations are not rehearsed`;
  }

  private requestOf({ user, manifest, live }: ManifestWrite) {
    return { ...admissionRequest(this.cluster, user, asStored(manifest), live), isManifest: true };
  }
}
