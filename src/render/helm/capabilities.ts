import type { KindInfo, Kinds } from "../../kube/kinds.js";
import { groupBy, getOrCreate } from "../../support/collections.js";
import type { Traits } from "./traits.js";

const PLAIN = /^[\w.-]*$/;

export const groupVersion = (group: string, version: string) => (group ? `${group}/${version}` : version);

/** The kinds that the cluster certainly serves. The API server refuses a definition whose names are not plain. */
function servedKinds(kinds: Kinds): KindInfo[] {
  const plain = ({ group, kind, plural, versions }: KindInfo) =>
    PLAIN.test([group, kind, plural, ...versions].join(""));
  return kinds.all().filter((kind) => kind.origin !== "assumed" && plain(kind));
}

const lists = new WeakMap<Kinds, string[]>();

/** The part of `.Capabilities.APIVersions` that a chart can see, so that no other CRD makes it render again. */
export function visibleApiVersions(kinds: Kinds, asked: Traits["asksKinds"]): string[] {
  if (asked.length === 0) return [];
  const all = getOrCreate(lists, kinds, () => {
    const names = servedKinds(kinds).flatMap(({ group, kind, versions }) =>
      versions.flatMap((version) => [groupVersion(group, version), `${groupVersion(group, version)}/${kind}`]),
    );
    return [...new Set(names)].sort();
  });
  return asked === "any" ? all : all.filter((name) => asked.includes(name));
}

/** The aggregated discovery document of `/api` (the core group) or `/apis` (all others). */
export function discoveryDocument(kinds: Kinds, core: boolean): unknown {
  const served = servedKinds(kinds).filter(({ group }) => (group === "") === core);
  const items = Array.from(groupBy(served, ({ group }) => group).entries(), ([group, members]) => ({
    metadata: { name: group },
    versions: [...new Set(members.flatMap(({ versions }) => versions))].map((version) => ({
      version,
      freshness: "Current",
      resources: members
        .filter(({ versions }) => versions.includes(version))
        .map(({ kind, plural, namespaced }) => ({
          resource: plural,
          responseKind: { group, version, kind },
          scope: namespaced ? "Namespaced" : "Cluster",
          verbs: ["get", "list"],
        })),
    })),
  }));
  return { apiVersion: "apidiscovery.k8s.io/v2", kind: "APIGroupDiscoveryList", items };
}

/** "1.34" becomes "v1.34.0". */
export function fullKubeVersion(version: string): string {
  return version.replace(/^v?/, "v").replace(/^v\d+\.\d+(?![.\d])/, "$&.0");
}
