import { Admission } from "../admission/admission.js";
import type { AdmissionRequest, Verdict } from "../admission/request.js";
import { ApiServer, type ClusterBehaviour } from "../cluster/api-server.js";
import type { ObjectStore } from "../cluster/store.js";
import type { ProtectEntry } from "../config/schema.js";
import { type KubeObject, type ObjectRef, refOf, versionOf } from "../kube/object.js";
import type { User } from "../kube/user.js";

/** One cluster under rehearsal. */
export class Site {
  readonly cluster: ApiServer;
  /**
   * What admission goes by: the base, and what hooks did to it. Nothing that the controllers apply or delete in
   * this merge is sure to reach the policy engines in time.
   */
  private enforced: ObjectStore;

  constructor(
    readonly name: string,
    /** The cluster before the change. */
    readonly before: ObjectStore,
    private readonly protect: ProtectEntry[],
    behaviour: (clusterId: Site) => ClusterBehaviour,
  ) {
    this.enforced = before;
    this.cluster = new ApiServer(before.copy(), behaviour(this));
  }

  /** Whether a hook has written anything. */
  get altered(): boolean {
    return this.enforced !== this.before;
  }

  live(ref: ObjectRef): KubeObject | undefined {
    return this.cluster.view.get(ref);
  }

  judge(request: AdmissionRequest, policies = this.enforced): Promise<Verdict> {
    return new Admission(policies, { protect: this.protect }).judge(request);
  }

  /** The verdict on a delete that is not sent. */
  judgeDelete(object: KubeObject, user: User, policies = this.enforced): Promise<Verdict> {
    const ref = refOf(object);
    const resource = this.before.kinds.describe(ref, versionOf(object.apiVersion));
    return this.judge({ operation: "DELETE", ref, resource, object: null, oldObject: object, user }, policies);
  }

  /** Puts a hook's write into force. */
  enforce(ref: ObjectRef): void {
    if (!this.altered) this.enforced = this.before.copy();
    const object = this.live(ref);
    if (object) this.enforced.put(object);
    else this.enforced.remove(ref);
  }

  /** Returns the way back to this moment. */
  checkpoint(): () => void {
    const store = this.cluster.store.copy();
    const enforced = this.altered ? this.enforced.copy() : this.before;
    return () => {
      this.cluster.store = store;
      this.enforced = enforced;
    };
  }
}
