import type { Kinds } from "../kube/kinds.js";
import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { SOURCE_GROUP } from "../kube/well-known.js";

/** A view that remembers its answers, to tell later whether a unit's sources, variables or values have changed. */
export class ReadTracker implements ClusterView {
  private readonly answers: { ask: () => KubeObject[]; objects: KubeObject[] }[] = [];
  private readonly asked: ObjectRef[] = [];

  constructor(
    private readonly cluster: ClusterView,
    /** A source that the change removes still serves its last artifact; `dangling-dependency` reports the rest. */
    private readonly before?: ClusterView,
  ) {}

  get kinds(): Kinds {
    return this.cluster.kinds;
  }

  get(ref: ObjectRef): KubeObject | undefined {
    this.asked.push(ref);
    return this.note(() => {
      const object = this.cluster.get(ref) ?? (ref.group === SOURCE_GROUP ? this.before?.get(ref) : undefined);
      return object ? [object] : [];
    })[0];
  }

  list(type: GroupKind, namespace?: string): KubeObject[] {
    return this.note(() => this.cluster.list(type, namespace));
  }

  types(): GroupKind[] {
    return this.cluster.types();
  }

  objects(): KubeObject[] {
    return this.answers.flatMap(({ objects }) => objects);
  }

  /** The objects that were asked for by name, and that the cluster lacks. */
  misses(): ObjectRef[] {
    return this.asked.filter((ref) => !this.cluster.get(ref));
  }

  areOutdated(): boolean {
    return this.answers.some(({ ask, objects }) => {
      const now = ask();
      return now.length !== objects.length || now.some((object, index) => object !== objects[index]);
    });
  }

  private note(ask: () => KubeObject[]): KubeObject[] {
    const objects = ask();
    this.answers.push({ ask, objects });
    return objects;
  }
}
