import type { ObjectRef } from "../../kube/object.js";
import { isUnit } from "../../kube/well-known.js";
import type { Plan } from "../../model/plan.js";
import { textAt } from "../../support/data.js";

/** An operator may make it from now on: an ExternalSecret, a SealedSecret, a Certificate, a reflector's copy. */
export function mayBeMade({ name }: ObjectRef, { store }: Plan): boolean {
  return store
    .types()
    .filter((type) => !isUnit(type))
    .flatMap((type) => store.list(type))
    .some((object) => {
      const makes = [textAt(object, "spec", "target", "name"), textAt(object, "spec", "secretName")];
      return object.metadata.name === name || makes.includes(name);
    });
}
