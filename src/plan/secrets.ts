import { isKind } from "../kube/object.js";
import type { SecretMask } from "../kube/redact.js";
import { SECRET } from "../kube/well-known.js";
import type { Rendering } from "../render/rendering.js";

/** Tells the mask of a unit's Secrets as soon as they are rendered, so that it knows them before any other unit does. */
export function noteSecrets({ objects, release }: Rendering, mask: SecretMask): void {
  const all = [...objects, ...(release?.hooks ?? [])];
  for (const kind of new Set(all.map(({ kind }) => kind))) mask.plain.add(kind);
  if (!all.some((object) => isKind(object, SECRET))) return;
  // A chart writes the names of its own objects into its Secrets. A name that it took from another Secret stays masked
  // as that one's value.
  const names = release ? all.flatMap(({ metadata: { name, namespace = "" } }) => [name, namespace]) : [];
  const ownNames = new Set(names.flatMap((name) => [name, ...name.split("-")]));
  mask.addSecrets(all, (value) => ownNames.has(value));
}
