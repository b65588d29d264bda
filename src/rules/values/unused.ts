import { distance } from "fastest-levenshtein";
import { holdsUnknown } from "../../kube/placeholder.js";
import { getOrCreate, groupBy } from "../../support/collections.js";
import { type Fields, isFields, mapTexts } from "../../support/data.js";
import { nearest } from "../../support/text.js";
import type { ChartKnowledge } from "./chart-knowledge.js";
import { type Reads, readsOf, type ValuePath } from "./template-reads.js";

export interface UnusedValue {
  /** Up to the first key that the chart does not know. */
  path: ValuePath;
  nearMiss?: ValuePath;
}

interface Key {
  below: Map<string, Key>;
  isReadWhole?: boolean;
}

/** By convention, such a key only holds YAML anchors. */
const HOLDS_ANCHORS = /^(?:x-|[._]|(?:yaml)?anchors$)/i;

/** The values that no chart of the release declares or reads. */
export function unusedValues(values: Fields, knowledge: ChartKnowledge): UnusedValue[] {
  const top = knownKeys(values, knowledge);
  const search = (holder: unknown, known: Key, above: ValuePath): UnusedValue[] => {
    // A map of which the chart names no key is free-form.
    if (!isFields(holder) || known.isReadWhole || (above.length > 0 && known.below.size === 0)) return [];
    return Object.entries(holder).flatMap(([name, value]) => {
      const [path, key] = [[...above, name], known.below.get(name)];
      if (key) return search(value, key, path);
      if (isEmpty(value) || HOLDS_ANCHORS.test(name) || holdsUnknown(name)) return [];
      return [{ path, nearMiss: nearMiss(path, value, known, top) }];
    });
  };
  return search(values, top, []);
}

const isEmpty = (value: unknown) => value === null || (typeof value === "object" && Object.keys(value).length === 0);

function knownKeys(values: Fields, { charts, defined }: ChartKnowledge): Key {
  const top: Key = { below: new Map() };
  const keyAt = (path: ValuePath) =>
    path.reduce((key, name) => getOrCreate(key.below, name, (): Key => ({ below: new Map() })), top);
  // A value that goes through `tpl` may read another.
  const inValues: Reads[] = [];
  mapTexts(values, (text) => {
    if (text.includes("{{")) inValues.push(readsOf(text).top);
    return text;
  });
  const byName = groupBy(defined, ([name]) => name);
  for (const { root, reads } of charts) {
    const isAbove = (other: ValuePath) => other.every((name, index) => name === root[index]);
    const lent = charts.flatMap((other) => (other.lendsTemplates && isAbove(other.root) ? other.reads : []));
    const reached = new Set([...reads, ...lent, ...inValues]);
    for (const { calls } of reached) {
      for (const [, called] of calls.flatMap((name) => (name === "*" ? defined : (byName.get(name) ?? [])))) {
        reached.add(called);
      }
    }
    // Each chart above hands its `global` down.
    const placesOf = (path: ValuePath): ValuePath[] => [
      [...root, ...path],
      ...((path[0] ?? "global") === "global"
        ? root.map((_, at) => [...root.slice(0, at), "global", ...path.slice(1)])
        : []),
    ];
    keyAt([...root, "global"]);
    for (const { named, whole } of reached) {
      for (const path of named.filter(({ length }) => length > 0).flatMap(placesOf)) keyAt(path);
      for (const path of whole.flatMap(placesOf)) keyAt(path).isReadWhole = true;
    }
  }
  return top;
}

/** A slip of the keys first, then the same key at another depth, then a key with the same stem. */
function nearMiss(path: ValuePath, value: unknown, parent: Key, top: Key): ValuePath | undefined {
  const [above, name = ""] = [path.slice(0, -1), path.at(-1)];
  const siblings = [...parent.below.keys()];
  const slip = nearest(name, siblings);
  const isNear = slip !== undefined && distance(slip.toLowerCase(), name.toLowerCase()) <= Math.min(2, name.length / 2);
  if (isNear) return [...above, slip];
  const fits = (key: Key) => !isFields(value) || key.isReadWhole || Object.keys(value).some((it) => key.below.has(it));
  const placesIn = ({ below }: Key, at: ValuePath): ValuePath[] =>
    [...below].flatMap(([other, key]) => [
      ...(other === name && fits(key) ? [[...at, other]] : []),
      ...placesIn(key, [...at, other]),
    ]);
  const [lower, anywhere] = [placesIn(parent, above), placesIn(top, [])];
  if (lower.length === 1) return lower[0];
  if (anywhere.length === 1) return anywhere[0];
  const stemOf = (key: string) => key.toLowerCase().replace(/s$/, "");
  const [alike, another] = siblings.filter(
    (key) => stemOf(key).startsWith(stemOf(name)) || stemOf(name).startsWith(stemOf(key)),
  );
  return alike !== undefined && another === undefined ? [...above, alike] : undefined;
}
