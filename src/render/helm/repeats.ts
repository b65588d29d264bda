// helm-controller reads every render with kustomize to add its labels, and kustomize is stricter than Helm.
// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/postrender/transformer.go
import { isScalar, visit } from "yaml";
import { isHook } from "../../kube/helm-hooks.js";
import { formatRef, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { toObjects, type YamlDocument } from "../../kube/yaml.js";
import { groupBy } from "../../support/collections.js";
import type { HookStrategy, Repeat } from "../rendering.js";
import type { Manifest } from "./post-render.js";
import type { ReleasePlan } from "./release-plan.js";

/** A key that one map of an object has twice. Plain JSON, for the cache. */
export interface RepeatedKey {
  /** Helm's name for the template. */
  template: string;
  ref: ObjectRef;
  isHook: boolean;
  /** The keys that lead to it, and then the key itself. */
  path: string[];
}

export function repeatedKeysIn({ node, value }: YamlDocument, template: string): RepeatedKey[] {
  const [object] = toObjects(value);
  const found: RepeatedKey[] = [];
  if (!object) return found;
  visit(node, {
    Map(_, { items }, ancestors) {
      const seen = new Set<string>();
      for (const key of items.flatMap((pair) => keyTextOf(pair) ?? [])) {
        if (seen.size < seen.add(key).size || key === "<<") continue;
        const path = [...ancestors.flatMap((ancestor) => keyTextOf(ancestor) ?? []), key];
        found.push({ template, ref: refOf(object), isHook: isHook(object), path });
      }
    },
  });
  return found;
}

/** Go compares keys as they are written, so `1` repeats `"1"`. */
function keyTextOf(pair: object): string | undefined {
  return "key" in pair && isScalar(pair.key) ? pair.key.source : undefined;
}

const ALWAYS: HookStrategy[] = ["nohooks", "separate", "combined"];
const WITH_HOOKS: HookStrategy[] = ["separate", "combined"];

export function repeatsOf(
  { objects, hooks }: Manifest,
  keys: RepeatedKey[],
  { chart, post }: ReleasePlan,
  templates: Map<KubeObject, string>,
): Repeat[] {
  const steps = post?.rendering.steps ?? [];
  // A whole run of kustomize writes an object's annotations anew, and a patch may replace the map that it names.
  const mayBeMended = ({ path }: RepeatedKey) =>
    steps.some(
      ({ patches }) =>
        path.join(".").startsWith("metadata.annotations") ||
        path.slice(-2).some((key) => JSON.stringify(patches).includes(key)),
    );
  const repeatedKeys = keys
    .filter((key) => !mayBeMended(key))
    .map(({ template, ref, isHook, path }) => ({
      reason: `${formatRef(ref)} has the key ${path.join(".")} twice`,
      under: isHook ? WITH_HOOKS : ALWAYS,
      file: chart.repositoryPath(template),
      remedy: "set the key once; where a value repeats a key that the chart sets itself, drop the value",
    }));
  const repeatedObjects = [...groupBy([...objects, ...hooks], identityOf).values()].flatMap(([first, second]) => {
    if (!second?.metadata.name) return [];
    const under: HookStrategy[] = isHook(first) ? WITH_HOOKS : isHook(second) ? ["combined"] : ALWAYS;
    const remedy = "render it once, or give one of the two another name";
    return {
      reason: `the chart renders ${formatRef(refOf(second))} twice`,
      under,
      file: templates.get(second),
      remedy,
    };
  });
  return [...repeatedKeys, ...repeatedObjects];
}

/** kustomize tells the versions of a kind apart, and takes no namespace for `default`. */
function identityOf({ apiVersion, kind, metadata: { namespace = "default", name } }: KubeObject): string {
  return [apiVersion, kind, namespace, name].join(" ");
}
