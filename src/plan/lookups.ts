import { ApiServer } from "../cluster/api-server.js";
import type { ObjectStore } from "../cluster/store.js";
import { keyOf, type KubeObject, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import type { Controllers } from "../model/controller.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import type { ObjectQuestion } from "../render/helm/questions.js";
import { getOrCreate } from "../support/collections.js";
import { liveStore } from "./live-store.js";
import { controllerOf } from "./unit-renderer.js";

type Installed = Pick<Plan, "store" | "units">;

/** The clusters in which the charts of one wave of renders search with `lookup`. */
export class LookupClusters {
  private readonly bySite = new Map<string, ApiServer>();

  constructor(
    private readonly controllers: Controllers,
    private readonly soFar: Installed,
    private readonly base?: Plan,
  ) {}

  clusterFor(unit: KubeObject): ApiServer {
    const clusterId = controllerOf(this.controllers, unit).settingsOf(unit).clusterId;
    const before = this.base?.units.get(keyOf(unit));
    if (before?.rendering?.lookups?.length && before.clusterId === clusterId)
      return new ApiServer(this.storeAt(clusterId, before));
    return getOrCreate(this.bySite, clusterId, () => new ApiServer(this.storeAt(clusterId)));
  }

  /** At the head, `lookup` also finds what the change removes: deletes come last. */
  private storeAt(clusterId: string, before?: PlannedUnit): ObjectStore {
    const { base, soFar } = this;
    const store = liveStore(clusterId, base ?? soFar, this.controllers);
    if (!base) return store;
    if (before) repeatAnswers(store, before);
    for (const plan of soFar.units.values()) {
      // Another release's objects are not sure to be there in time for this one.
      const applied = plan.clusterId === clusterId && !plan.rendering?.release;
      if (!applied || plan.objects === base.units.get(plan.key)?.objects) continue;
      for (const object of plan.objects) {
        const status = store.get(refOf(object))?.status;
        store.put(status === undefined ? object : { ...object, status });
      }
    }
    return store;
  }
}

/**
 * Gives the head the answers that the base got to the same questions. A chart that moves on with every upgrade, say by
 * dropping a unit that has run once, then differs between the sides only by the change.
 */
function repeatAnswers(store: ObjectStore, { rendering, seen }: PlannedUnit): void {
  if (!seen) return;
  for (const question of rendering?.lookups ?? []) {
    for (const object of answerTo(question, store)) store.remove(refOf(object));
    for (const object of answerTo(question, seen.view)) store.put(object);
  }
}

function answerTo({ name, ...question }: ObjectQuestion, view: ClusterView): KubeObject[] {
  if (name === undefined) return view.list(question, question.namespace);
  const object = view.get({ ...question, name });
  return object ? [object] : [];
}
