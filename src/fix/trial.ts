import { Admission } from "../admission/admission.js";
import type { AdmissionRequest, Objection, Verdict } from "../admission/request.js";
import type { ObjectStore } from "../cluster/store.js";
import type { ProtectEntry } from "../config/schema.js";
import { type KubeObject, refOf, versionOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { Plan } from "../model/plan.js";
import { liveStore } from "../plan/live-store.js";

type Question = Omit<AdmissionRequest, "ref" | "resource">;

/** Puts requests to the policies of one cluster of the base, without sending them. */
export class Trial {
  readonly cluster: ObjectStore;
  private readonly admission: Admission;

  constructor(
    base: Plan,
    clusterId: string,
    readonly protect: ProtectEntry[],
  ) {
    this.cluster = liveStore(clusterId, base.store, base.units.values());
    this.admission = new Admission(this.cluster, { protect });
  }

  /** A guard that may object counts like one that does: a fix has to be certain. */
  async objectionsTo(question: Question): Promise<Objection[]> {
    const { denials, doubts } = await this.judge(question);
    return [...denials, ...doubts];
  }

  async denialsOfCreate(object: KubeObject, user: User): Promise<Objection[]> {
    return (await this.judge({ operation: "CREATE", object, oldObject: null, user })).denials;
  }

  private judge(question: Question): Promise<Verdict> {
    const subject = (question.object ?? question.oldObject) as KubeObject;
    const ref = refOf(subject);
    const resource = this.cluster.kinds.describe(ref, versionOf(subject.apiVersion));
    return this.admission.judge({ ...question, ref, resource });
  }
}
