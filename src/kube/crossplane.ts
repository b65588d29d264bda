import { textAt } from "../support/data.js";
import type { GroupKind, KubeObject } from "./object.js";

export const XRD: GroupKind = { group: "apiextensions.crossplane.io", kind: "CompositeResourceDefinition" };

/** The kind of the claim, where there is one, and that of the composite. */
export function kindsDefinedByXrd(xrd: KubeObject): GroupKind[] {
  const group = textAt(xrd, "spec", "group") ?? "";
  return ["claimNames", "names"]
    .flatMap((names) => textAt(xrd, "spec", names, "kind") ?? [])
    .map((kind) => ({ group, kind }));
}
