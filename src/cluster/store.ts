import { Kinds, typeKey } from "../kube/kinds.js";
import { type GroupKind, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { CRD } from "../kube/well-known.js";
import { getOrCreate, sortedBy } from "../support/collections.js";

interface Shelf {
  type: GroupKind;
  objects: Map<string, KubeObject>;
}

const placeOf = ({ namespace = "", name }: { namespace?: string; name: string }) => `${namespace} ${name}`;

/** The objects of one cluster, by identity. It checks nothing: requests go through `Cluster`. */
export class ObjectStore implements ClusterView {
  private readonly shelves = new Map<string, Shelf>();
  private knownKinds?: Kinds;

  constructor(objects: Iterable<KubeObject> = []) {
    for (const object of objects) this.put(object);
  }

  get kinds(): Kinds {
    return (this.knownKinds ??= new Kinds(this.list(CRD)));
  }

  get(ref: ObjectRef): KubeObject | undefined {
    return this.shelves.get(typeKey(ref))?.objects.get(placeOf(ref));
  }

  list(type: GroupKind, namespace?: string): KubeObject[] {
    const all = [...(this.shelves.get(typeKey(type))?.objects.values() ?? [])];
    const wanted = namespace === undefined ? all : all.filter((object) => object.metadata.namespace === namespace);
    return sortedBy(wanted, (object) => placeOf(object.metadata));
  }

  types(): GroupKind[] {
    const inUse = [...this.shelves.values()].filter((shelf) => shelf.objects.size > 0);
    return sortedBy(
      inUse.map((shelf) => shelf.type),
      typeKey,
    );
  }

  put(object: KubeObject): void {
    const { group, kind } = refOf(object);
    const shelf = getOrCreate(this.shelves, typeKey({ group, kind }), () => ({
      type: { group, kind },
      objects: new Map(),
    }));
    shelf.objects.set(placeOf(object.metadata), object);
    if (kind === CRD.kind) this.knownKinds = undefined;
  }

  remove(ref: ObjectRef): void {
    this.shelves.get(typeKey(ref))?.objects.delete(placeOf(ref));
    if (ref.kind === CRD.kind) this.knownKinds = undefined;
  }

  copy(): ObjectStore {
    const copy = new ObjectStore();
    for (const [key, { type, objects }] of this.shelves) copy.shelves.set(key, { type, objects: new Map(objects) });
    copy.knownKinds = this.knownKinds;
    return copy;
  }
}
