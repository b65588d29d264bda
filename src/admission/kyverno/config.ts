// What Kyverno is told to leave alone: from its ConfigMap, or from the chart values that would make it.
import type { KubeObject } from "../../kube/object.js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { parseJson } from "../../expressions/go-strings.js";

export interface KyvernoConfig {
  filters: { kind: string; namespace: string; name: string }[];
  excluded: Record<"Usernames" | "Groups" | "Roles" | "ClusterRoles", string[]>;
  /** Holds `namespaceSelector` and `objectSelector`. */
  selectors: unknown;
  matchConditions: unknown[];
}

const DEFAULT_FILTERS = [
  ...["kube-system", "kube-public", "kube-node-lease"].map((namespace) => `[*/*,${namespace},*]`),
  ...["Event", "Node", "APIService", "Binding", "ReplicaSet", "EphemeralReport", "ClusterEphemeralReport"].map(
    (kind) => `[${kind},*,*]`,
  ),
];

const outside = (namespace: string) => ({ key: "kubernetes.io/metadata.name", operator: "NotIn", values: [namespace] });

function parseFilters(text: string): KyvernoConfig["filters"] {
  return Array.from(text.matchAll(/\[([^[\]]*)\]/g), ([, inside = ""]) => {
    const [kind = "", namespace = "", name = ""] = inside.split(",").map((part) => part.trim());
    return { kind, namespace, name };
  });
}

function exclusions(read: (key: string) => string[]): KyvernoConfig["excluded"] {
  return {
    Usernames: read("excludeUsernames"),
    Groups: read("excludeGroups"),
    Roles: read("excludeRoles"),
    ClusterRoles: read("excludeClusterRoles"),
  };
}

/** Charts before 3.3 have a list of one. */
const onlyEntry = (webhooks: unknown) => (Array.isArray(webhooks) ? (webhooks[0] as unknown) : webhooks);

const fromConfigMaps = new WeakMap<KubeObject, KyvernoConfig>();

export function configFromConfigMap(configMap: KubeObject): KyvernoConfig {
  const text = (key: string) => textAt(configMap, "data", key) ?? "";
  return getOrCreate(fromConfigMaps, configMap, () => ({
    filters: parseFilters(text("resourceFilters")),
    excluded: exclusions((key) =>
      text(key)
        .split(",")
        .map((entry) => entry.trim())
        .filter(Boolean),
    ),
    selectors: onlyEntry(parseJson(text("webhooks"))),
    matchConditions: listAt(parseJson(text("matchConditions"))),
  }));
}

/** `config` is that key of the chart's values. */
export function configFromValues(config: Fields, ownNamespace: string): KyvernoConfig {
  const texts = (key: string, fallback: string[] = []) => (key in config ? textsAt(config, key) : fallback);
  const sparesItself = config.excludeKyvernoNamespace !== false;
  const kept = [
    ...(sparesItself ? [`[*/*,${ownNamespace},*]`] : []),
    ...texts("resourceFilters", DEFAULT_FILTERS),
  ].filter(
    (filter) =>
      !texts("resourceFiltersExclude").includes(filter) &&
      !texts("resourceFiltersExcludeNamespaces").some((namespace) => filter.includes(`,${namespace},`)),
  );
  const added = texts("resourceFiltersIncludeNamespaces").map((namespace) => `[*/*,${namespace},*]`);

  const webhook = onlyEntry(config.webhooks);
  const selector = valueAt(webhook, "namespaceSelector");
  // Helm merges maps, so the default expression stays until a list or a null replaces it.
  const replaced =
    (config.webhooks !== undefined && !isFields(config.webhooks)) ||
    selector === null ||
    valueAt(selector, "matchExpressions") !== undefined;
  const expressions = replaced ? listAt(selector, "matchExpressions") : [outside("kube-system")];
  return {
    filters: parseFilters([...kept, ...texts("resourceFiltersInclude"), ...added].join("")),
    excluded: exclusions((key) => texts(key, key === "excludeGroups" ? ["system:nodes"] : [])),
    selectors: {
      objectSelector: valueAt(webhook, "objectSelector"),
      namespaceSelector: {
        ...fieldsAt(selector),
        matchExpressions: sparesItself ? [...expressions, outside(ownNamespace)] : expressions,
      },
    },
    matchConditions: listAt(config, "matchConditions"),
  };
}
