import { isFields, valueAt } from "../../../support/data.js";
import { compareText } from "../../../support/collections.js";
import type { Schema } from "./schema.js";

/** What tells an item of a set or a keyed list from the others: itself, or its key fields with their defaults. */
export function identityOf(item: unknown, list: Schema): unknown {
  if (list.listType !== "map") return item;
  const entries = list.listKeys.map((key) => [key, valueAt(item, key) ?? list.items?.property(key)?.default] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const withSortedKeys = (_: string, value: unknown) =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value;

export const keyOfItem = (item: unknown, list: Schema) => JSON.stringify(identityOf(item, list), withSortedKeys);

/** Of items with the same key, the first counts. */
export function itemsByKey(items: unknown, list: Schema): Map<string, unknown> {
  return new Map(Array.isArray(items) ? items.toReversed().map((item) => [keyOfItem(item, list), item]) : []);
}

/** The indexes at which a key comes for the second time. */
export function repeatedItems(items: unknown[], list: Schema): number[] {
  if (list.listType === "atomic") return [];
  const counts = new Map<string, number>();
  return items.flatMap((item, index) => {
    const key = keyOfItem(item, list);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) === 2 ? [index] : [];
  });
}
