import { flagAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { ADD_ON_KINDS, FLUX_KINDS, KUBERNETES_KINDS } from "./builtin-kinds.js";
import { type GroupKind, groupOf, type KubeObject, versionOf } from "./object.js";

export interface KindInfo extends GroupKind {
  /** The preferred version comes first. */
  versions: string[];
  plural: string;
  shortNames: string[];
  namespaced: boolean;
  /** `assumed`: no definition was rendered, so the cluster may lack the kind and its names may differ. */
  origin: "kubernetes" | "flux" | "crd" | "assumed";
}

export const typeKey = ({ group, kind }: GroupKind): string => `${kind}.${group}`;

function pluralOf(kind: string): string {
  const lower = kind.toLowerCase();
  if (lower === "endpoints") return lower;
  if (/(s|x|ch|sh)$/.test(lower)) return `${lower}es`;
  return /[^aeiou]y$/.test(lower) ? `${lower.slice(0, -1)}ies` : `${lower}s`;
}

function readTable(table: Record<string, string>, origin: KindInfo["origin"]): Map<string, KindInfo> {
  const kinds = new Map<string, KindInfo>();
  for (const [apiVersion, entries] of Object.entries(table)) {
    for (const entry of entries.split(/\s+/)) {
      const [kind = "", shortNames] = entry.replace("*", "").split(":");
      const type = { group: groupOf(apiVersion), kind };
      kinds.set(typeKey(type), {
        ...type,
        versions: [...(kinds.get(typeKey(type))?.versions ?? []), versionOf(apiVersion)],
        plural: pluralOf(kind),
        shortNames: shortNames?.split(",") ?? [],
        namespaced: !entry.startsWith("*"),
        origin,
      });
    }
  }
  return kinds;
}

const BUILT_IN = new Map([
  ...readTable(KUBERNETES_KINDS, "kubernetes"),
  ...readTable(FLUX_KINDS, "flux"),
  ...readTable(ADD_ON_KINDS, "assumed"),
]);

export function kindDefinedBy(crd: KubeObject): KindInfo | undefined {
  const group = textAt(crd, "spec", "group");
  const kind = textAt(crd, "spec", "names", "kind");
  if (!group || !kind) return undefined;
  const served = listAt(crd, "spec", "versions").filter((version) => valueAt(version, "served") !== false);
  served.sort((a, b) => Number(flagAt(b, "storage")) - Number(flagAt(a, "storage")));
  return {
    group,
    kind,
    versions: served.flatMap((version) => textAt(version, "name") ?? []),
    plural: textAt(crd, "spec", "names", "plural") ?? pluralOf(kind),
    shortNames: textsAt(crd, "spec", "names", "shortNames"),
    namespaced: textAt(crd, "spec", "scope") !== "Cluster",
    origin: "crd",
  };
}

/** What API discovery would tell: the built-in kinds and those of these CRDs. */
export class Kinds {
  private readonly known = new Map(BUILT_IN);

  constructor(crds: Iterable<KubeObject> = []) {
    for (const crd of crds) {
      const info = kindDefinedBy(crd);
      if (info) this.known.set(typeKey(info), info);
    }
  }

  all(): KindInfo[] {
    return [...this.known.values()];
  }

  find(type: GroupKind): KindInfo | undefined {
    return this.known.get(typeKey(type));
  }

  /** Like `find`, but an undefined kind gets the conventional names and scope. */
  describe({ group, kind }: GroupKind, version = "v1"): KindInfo {
    return (
      this.find({ group, kind }) ?? {
        group,
        kind,
        versions: [version],
        plural: pluralOf(kind),
        shortNames: [],
        namespaced: !/^Cluster[A-Z]/.test(kind) && group !== "constraints.gatekeeper.sh",
        origin: "assumed",
      }
    );
  }
}
