import type { KubeObject } from "../kube/object.js";
import { groupBy } from "../support/collections.js";

export const FIELDS = ["labels", "annotations"] as const;

export interface Edit {
  field: (typeof FIELDS)[number];
  key: string;
  /** Null drops the key. */
  value: string | null;
}

export const slotOf = ({ field, key }: Edit): string => `${field} ${key}`;

export function withEdits(object: KubeObject, edits: Edit[]): KubeObject {
  const metadata = { ...object.metadata };
  for (const { field, key, value } of edits) {
    const others = Object.entries(metadata[field] ?? {}).filter(([name]) => name !== key);
    metadata[field] = Object.fromEntries(value === null ? others : [...others, [key, value]]);
  }
  return { ...object, metadata };
}

/** The `metadata` of a JSON merge patch. */
export function metadataPatch(edits: Edit[]): Record<string, Record<string, string | null>> {
  const entries = Array.from(groupBy(edits, ({ field }) => field).entries(), ([field, group]) => {
    return [field, Object.fromEntries(group.map(({ key, value }) => [key, value]))] as const;
  });
  return Object.fromEntries(entries);
}

export function describeEdits(edits: Edit[]): string {
  const clauses = edits.map(({ field, key, value }) => {
    const subject = `the ${field.slice(0, -1)} "${key}"`;
    return value === null ? `drop ${subject}` : `set ${subject} to ${JSON.stringify(value)}`;
  });
  return clauses.join(" and ");
}
