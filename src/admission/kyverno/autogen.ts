// Kyverno copies rules about Pods to the kinds that make Pods.
import type { KubeObject } from "../../kube/object.js";
import { type Fields, fieldsAt, isFields, listAt, mapTexts, textAt, textsAt, valueAt } from "../../support/data.js";
import { parseKind } from "./kinds.js";
import { filtersOf } from "./match.js";

const CONTROLLERS = ["DaemonSet", "Deployment", "Job", "StatefulSet", "ReplicaSet", "ReplicationController", "CronJob"];
const ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";

const templatePath = (kind: string) => (kind === "CronJob" ? "spec.jobTemplate.spec.template" : "spec.template");

export function podSpecPath(kind: string): string | undefined {
  if (kind === "Pod") return "spec";
  return CONTROLLERS.includes(kind) ? `${templatePath(kind)}.spec` : undefined;
}

/** Points each path that `objects` finds at the Pod template of this kind. */
function moveToTemplate(fields: Fields, objects: RegExp, kind: string): Fields {
  return mapTexts(fields, (text) => text.replace(objects, `$&${templatePath(kind)}.`)) as Fields;
}

const kindsOf = (filter: unknown) => textsAt(filter, "resources", "kinds");
const listsPod = (filter: unknown) => kindsOf(filter).some((kind) => parseKind(kind).kind === "Pod");

function preventsAutogen(rule: Fields): boolean {
  const mutations = [rule.mutate, ...listAt(rule, "mutate", "foreach")];
  if (isFields(rule.generate) || mutations.some((mutation) => textAt(mutation, "patchesJson6902"))) return true;
  return [...filtersOf(rule.match), ...filtersOf(rule.exclude)].some((filter) => {
    const { name, names, selector, annotations } = fieldsAt(filter, "resources");
    return (
      Boolean(name ?? selector ?? annotations) ||
      listAt(names).length > 0 ||
      (listsPod(filter) && kindsOf(filter).length > 1)
    );
  });
}

function retarget(match: unknown, kinds: string[]): unknown {
  const change = (filter: unknown) =>
    listsPod(filter) ? { ...fieldsAt(filter), resources: { ...fieldsAt(filter, "resources"), kinds } } : filter;
  return { ...fieldsAt(change(match)), any: listAt(match, "any").map(change), all: listAt(match, "all").map(change) };
}

function copyRule(rule: Fields, kinds: string[]): Fields {
  const [kind = ""] = kinds;
  const objects = valueAt(rule, "validate", "cel")
    ? /(?:object|oldObject)\.(?=spec|metadata)/g
    : /request\.(?:object|oldObject)\.(?=spec|metadata)/g;
  const moved = moveToTemplate(rule, objects, kind);
  const nest = (pattern: unknown) =>
    templatePath(kind)
      .split(".")
      .reduceRight((inner, key) => ({ [key]: inner }), pattern);
  const { pattern, anyPattern, ...validate } = fieldsAt(moved, "validate");
  if (pattern) validate.pattern = nest(pattern);
  if (anyPattern) validate.anyPattern = listAt(anyPattern).map(nest);
  return {
    ...moved,
    name: `autogen-${kind === "CronJob" ? "cronjob-" : ""}${textAt(rule, "name") ?? ""}`.slice(0, 63),
    match: retarget(rule.match, kinds),
    exclude: retarget(rule.exclude, kinds),
    validate,
  };
}

/** The rules that Kyverno adds to a Policy or ClusterPolicy. */
export function generatedRules(policy: KubeObject, rules: Fields[]): Fields[] {
  if (rules.some(preventsAutogen)) return [];
  const wanted = (policy.metadata.annotations?.[ANNOTATION] ?? "all").split(",");
  const kinds = CONTROLLERS.filter((kind) => wanted.includes("all") || wanted.includes(kind));
  const groups = [kinds.filter((kind) => kind !== "CronJob"), kinds.filter((kind) => kind === "CronJob")];
  const aboutPods = rules.filter((rule) => {
    const excluded = filtersOf(rule.exclude).filter((filter) => kindsOf(filter).length > 0);
    return (
      isFields(rule.validate) &&
      filtersOf(rule.match).some(listsPod) &&
      (excluded.length === 0 || excluded.some(listsPod))
    );
  });
  return aboutPods.flatMap((rule) => groups.filter((group) => group.length > 0).map((group) => copyRule(rule, group)));
}

const CEL_CONTROLLERS = [
  { group: "apps", kind: "Deployment", resources: ["daemonsets", "deployments", "replicasets", "statefulsets"] },
  { group: "batch", kind: "Job", resources: ["jobs"] },
  { group: "batch", kind: "CronJob", resources: ["cronjobs"] },
];

/** The further specs that Kyverno derives from that of a ValidatingPolicy. */
export function generatedSpecs(spec: Fields): Fields[] {
  const constraints = fieldsAt(spec, "matchConstraints");
  const [rule, ...others] = listAt(constraints, "resourceRules");
  const target = ["apiGroups", "apiVersions", "resources", "resourceNames"]
    .map((field) => textsAt(rule, field).join())
    .join("/");
  const narrowed =
    Object.keys(fieldsAt(constraints, "objectSelector")).length + listAt(constraints, "excludeResourceRules").length;
  if (target !== "/v1/pods/" || others.length > 0 || narrowed > 0) return [];
  const wanted = valueAt(spec, "autogen", "podControllers", "controllers");
  return CEL_CONTROLLERS.flatMap(({ group, kind, resources }) => {
    const chosen = resources.filter((resource) => !Array.isArray(wanted) || wanted.includes(resource));
    if (chosen.length === 0) return [];
    return {
      ...moveToTemplate(spec, /(?:object|oldObject)\.(?=spec|metadata(?!\.namespace\b))/g, kind),
      matchConstraints: {
        ...constraints,
        resourceRules: [{ ...fieldsAt(rule), apiGroups: [group], resources: chosen }],
      },
    };
  });
}
