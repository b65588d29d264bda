// An update does not replace the stored object. What the old manifest never set stays, such as the defaults of its time.
import { isDeepStrictEqual } from "node:util";
import { minorOf } from "../../../kube/kube-version.js";
import { isUnknown } from "../../../kube/placeholder.js";
import { type Fields, isFields, valueAt } from "../../../support/data.js";
import { itemsByKey, keyOfItem } from "./list-keys.js";
import type { Schema } from "./schema.js";

/** One field: in the new manifest, in the old manifest, and in the cluster. */
export interface Versions {
  applied: unknown;
  previous: unknown;
  stored: unknown;
}

/** When an apply removes all that a map holds, the map turns into null, and a keyed list goes. Seen up to this version. */
const LAST_TO_LOSE_EMPTIED = 34;

function mergeFields(
  { applied, previous, stored }: Versions & { stored: Fields },
  merge: (versions: Versions, key: string) => unknown,
  wasSet = (key: string) => valueAt(previous, key) !== undefined,
): Fields {
  const kept = Object.entries(stored).filter(([key]) => !wasSet(key));
  const merged = Object.entries(isFields(applied) ? applied : {}).map(([key, value]) => {
    const versions = { applied: value, previous: valueAt(previous, key), stored: valueAt(stored, key) };
    return [key, merge(versions, key)] as const;
  });
  return Object.fromEntries([...kept, ...merged].filter(([, value]) => value !== undefined));
}

/** Helm's client-side update, in which a null removes the field. */
export function afterMergePatch({ applied, previous, stored }: Versions): unknown {
  if (stored !== undefined && !isUnknown(stored) && isDeepStrictEqual(applied, previous)) return stored;
  if (!isFields(applied) || !isFields(stored)) return applied;
  const merged = mergeFields({ applied, previous, stored }, afterMergePatch);
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

const isGranular = (schema: Schema) => schema.text("x-kubernetes-map-type") !== "atomic";

/** An apply owns the items of a keyed list, not the list. So an empty one is nobody's, nor is a map of only such lists. */
function isOwned(value: unknown, schema: Schema | undefined): boolean {
  if (value === undefined || !schema) return value !== undefined;
  if (Array.isArray(value)) return value.length > 0 || schema.listType === "atomic";
  const entries = isFields(value) && isGranular(schema) ? Object.entries(value) : [];
  return entries.length === 0 || entries.some(([key, item]) => isOwned(item, schema.field(key)));
}

export function afterApply(versions: Versions, schema: Schema | undefined, kubeVersion: string): unknown {
  const { applied, previous, stored } = versions;
  if (!schema) return applied;
  const losesEmptied = minorOf(kubeVersion) <= LAST_TO_LOSE_EMPTIED;
  if (losesEmptied && !isOwned(applied, schema) && isOwned(previous, schema) && stored !== undefined) return undefined;

  if (Array.isArray(applied) && Array.isArray(stored) && schema.listType !== "atomic") {
    const [previousItems, storedItems] = [itemsByKey(previous, schema), itemsByKey(stored, schema)];
    return applied.map((item: unknown) => {
      const key = keyOfItem(item, schema);
      const ofItem = { applied: item, previous: previousItems.get(key), stored: storedItems.get(key) };
      return afterApply(ofItem, schema.items, kubeVersion);
    });
  }

  if (!isGranular(schema) || !isFields(stored) || !(isFields(applied) || applied === null)) return applied;
  const merged = mergeFields(
    { applied, previous, stored },
    (field, key) => afterApply(field, schema.field(key), kubeVersion),
    (key) => isOwned(valueAt(previous, key), schema.field(key)),
  );
  if (Object.keys(merged).length > 0) return merged;
  return losesEmptied && Object.keys(stored).length > 0 ? null : applied;
}
