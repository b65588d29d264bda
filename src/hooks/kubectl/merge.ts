import { type Fields, fieldsAt, isFields, listAt, valueAt } from "../../support/data.js";
import { NotSimulated } from "../program.js";

type ListMerge = (field: string, live: unknown[], patch: unknown[]) => unknown[];

/** RFC 7386: maps merge, null removes, and all else replaces. */
export function mergePatch(live: unknown, patch: unknown, mergeList?: ListMerge): unknown {
  if (!isFields(patch)) return patch;
  const merged = new Map(Object.entries(fieldsAt(live)));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (mergeList && Array.isArray(value)) merged.set(key, mergeList(key, listAt(live, key), value));
    else merged.set(key, mergePatch(merged.get(key), value, mergeList));
  }
  return Object.fromEntries(merged);
}

/** The lists of built-in kinds that a strategic patch merges, with the fields that can identify an item. */
const MERGE_KEYS = new Map([
  ...["containers", "initContainers", "env", "volumes", "imagePullSecrets", "secrets", "webhooks"].map(
    (list): [string, string[]] => [list, ["name"]],
  ),
  ["volumeMounts", ["mountPath"]],
  ["ports", ["containerPort", "port"]],
  ["ownerReferences", ["uid"]],
]);

export function strategicPatch(live: unknown, patch: unknown): unknown {
  if (/"\$(patch|retainKeys|setElementOrder|deleteFromPrimitiveList)/.test(JSON.stringify(patch))) {
    throw new NotSimulated("its strategic merge patch has directives, which cannot be simulated");
  }
  return mergePatch(live, patch, mergeStrategically);
}

const mergeStrategically: ListMerge = (field, live, patch) => {
  if (field === "finalizers") return [...new Set([...patch, ...live])];
  const keys = MERGE_KEYS.get(field);
  if (!keys) return patch;
  const identity = (item: unknown) => JSON.stringify(keys.map((key) => valueAt(item, key)));
  const merged = new Map(live.map((item) => [identity(item), item]));
  const added = patch.filter((item) => !merged.has(identity(item)));
  for (const item of patch.filter((entry) => !added.includes(entry))) {
    merged.set(identity(item), mergePatch(merged.get(identity(item)), item, mergeStrategically));
  }
  return [...added, ...merged.values()];
};

/** The desired fields, with null for each one that was applied last time and is now left out. */
export function withRemovals(desired: Fields, lastApplied: unknown): Fields {
  const removed = Object.keys(fieldsAt(lastApplied)).map((key) => [key, null] as const);
  const kept = Object.entries(desired).map(
    ([key, value]) => [key, isFields(value) ? withRemovals(value, valueAt(lastApplied, key)) : value] as const,
  );
  return Object.fromEntries<unknown>([...removed, ...kept]);
}
