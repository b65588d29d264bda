import { hash } from "node:crypto";
import type { KubeObject } from "../../kube/object.js";
import { textAt } from "../../support/data.js";

export interface ReleaseIdentity {
  name: string;
  namespace: string;
  storageNamespace: string;
}

const LONGEST_NAME = 53;

/** What helm-controller knows a HelmRelease's release by. A change to any part uninstalls it. */
export function releaseIdentity(unit: KubeObject): ReleaseIdentity {
  const { name: own, namespace: home = "default" } = unit.metadata;
  const target = textAt(unit, "spec", "targetNamespace");
  const name = textAt(unit, "spec", "releaseName") ?? (target ? `${target}-${own}` : own);
  return {
    name: name.length > LONGEST_NAME ? `${name.slice(0, 40)}-${hash("sha256", name).slice(0, 12)}` : name,
    namespace: target ?? home,
    storageNamespace: textAt(unit, "spec", "storageNamespace") ?? home,
  };
}
