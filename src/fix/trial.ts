import { Admission } from "../admission/admission.js";
import type { Objection } from "../admission/request.js";
import { ApiServer } from "../cluster/api-server.js";
import type { Write } from "../cluster/request.js";
import type { ObjectStore } from "../cluster/store.js";
import type { ProtectEntry } from "../config/schema.js";
import { CONTROLLERS } from "../controllers/all.js";
import type { KubeObject } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterId, Plan } from "../model/plan.js";
import { liveStore } from "../plan/live-store.js";

/** Puts requests to the policies of one cluster of the base, without sending them. */
export class Trial {
  readonly cluster: ObjectStore;
  readonly server: ApiServer;

  constructor(
    base: Plan,
    clusterId: ClusterId,
    readonly protect: ProtectEntry[],
  ) {
    this.cluster = liveStore(clusterId, base, CONTROLLERS);
    this.server = new ApiServer(this.cluster, { admission: new Admission(this.cluster, { protect }) });
  }

  /** A guard that may object counts like one that does: a fix has to be certain. */
  async objectionsTo(user: User, request: Write, live: KubeObject): Promise<Objection[]> {
    const { denials, doubts } = await this.server.whatIf(user, request, live);
    return [...denials, ...doubts];
  }
}
