import { Admission } from "../admission/admission.js";
import type { AdmissionRequest, Verdict } from "../admission/request.js";
import { ApiServer, type Surroundings } from "../cluster/api-server.js";
import type { ObjectStore } from "../cluster/store.js";
import type { ProtectEntry } from "../config/schema.js";
import { type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { User } from "../kube/user.js";

/** One cluster under rehearsal. */
export class TargetCluster {
  readonly server: ApiServer;
  /**
   * What admission goes by: the base, and what hooks did to it. Nothing that the controllers apply or delete in
   * this merge is sure to reach the policy engines in time.
   */
  private enforced: ObjectStore;

  constructor(
    /** The cluster before the change. */
    readonly before: ObjectStore,
    private readonly protect: ProtectEntry[],
    surroundings: Surroundings,
  ) {
    this.enforced = before;
    const judge = (request: AdmissionRequest) => new Admission(this.enforced, { protect }).judge(request);
    this.server = new ApiServer(before.copy(), { ...surroundings, admission: { judge } });
  }

  /** Whether a hook has written anything. */
  get altered(): boolean {
    return this.enforced !== this.before;
  }

  /** The verdict of these policies on a delete that is not sent. */
  whatIfDeleted(object: KubeObject, user: User, policies: ObjectStore): Promise<Verdict> {
    const server = new ApiServer(this.before, { admission: new Admission(policies, { protect: this.protect }) });
    return server.whatIf(user, { verb: "delete", ref: refOf(object) }, object);
  }

  /** Puts a hook's write into force. */
  enforce(ref: ObjectRef): void {
    if (!this.altered) this.enforced = this.before.copy();
    const object = this.server.view.get(ref);
    if (object) this.enforced.put(object);
    else this.enforced.remove(ref);
  }

  /** Returns the way back to this moment. */
  checkpoint(): () => void {
    const store = this.server.store.copy();
    const enforced = this.altered ? this.enforced.copy() : this.before;
    return () => {
      this.server.store = store;
      this.enforced = enforced;
    };
  }
}
