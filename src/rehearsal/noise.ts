import { isDeepStrictEqual } from "node:util";
import { keyOf, type KubeObject } from "../kube/object.js";
import type { Rendering } from "../render/contract.js";
import { isFields, textAt, valueAt } from "../support/data.js";
import { decodeText } from "../support/text.js";
import { commonStart, type Evidence, quietLine, quietText } from "./noisy-text.js";

/**
 * The head with the base's random values, timestamps and the names made from them. Units below it then see
 * no change either, and no object looks replaced.
 */
export function withoutNoise(head: Rendering, { base, twin, sameInput }: Evidence<Rendering>): Rendering {
  const templates = new Map(head.templates);
  const renamed = new Set<string>();
  const quieten = (pick: (rendering: Rendering) => KubeObject[]) => {
    const pairs = pairObjects(pick(head), { base: pick(base), twin: pick(twin), sameInput });
    const quieted = new Map([...pairs].map(([object, pair]) => [object, quietObject(object, pair)]));
    const byAnalogy = sameInput ? undefined : quietByAnalogy(quieted, pick(base));
    return pick(head).map((object) => {
      const quiet = quieted.get(object) ?? byAnalogy?.(object) ?? object;
      if (quiet.metadata.name !== object.metadata.name) renamed.add(`${quiet.kind}/${quiet.metadata.name}`);
      const template = templates.get(object);
      if (template) templates.set(quiet, template);
      return quiet;
    });
  };
  const release = head.release && { ...head.release, hooks: quieten(({ release }) => release?.hooks ?? []) };
  return { ...head, objects: quieten(({ objects }) => objects), release, templates, renamed };
}

/** For an object that the twin lacks: a field that is noise in others of its kind is noise in it too. */
function quietByAnalogy(quieted: Map<KubeObject, KubeObject>, base: KubeObject[]) {
  const bases = new Map(base.map((object) => [keyOf(object), object]));
  const noisy = new Set<string>();
  for (const [head, quiet] of quieted) {
    withLeaves(head, quiet, head.kind, (path, own, other) => {
      if (own !== other) noisy.add(path);
      return own;
    });
  }
  return (head: KubeObject) =>
    withLeaves(head, bases.get(keyOf(head)), head.kind, (path, own, other) =>
      noisy.has(path) && own.length === other.length ? other : own,
    ) as KubeObject;
}

type Choice = (path: string, own: string, other: string) => string;

/** A copy of `own` in which each text that `other` has at the same place is chosen anew. */
function withLeaves(own: unknown, other: unknown, path: string, choose: Choice): unknown {
  if (typeof own === "string") return typeof other === "string" ? choose(path, own, other) : own;
  const at = (key: string | number, value: unknown) => withLeaves(value, valueAt(other, key), `${path}/${key}`, choose);
  if (Array.isArray(own)) return own.map((item, index) => at(index, item));
  return isFields(own) ? Object.fromEntries(Object.entries(own).map(([key, value]) => [key, at(key, value)])) : own;
}

function pairObjects(head: KubeObject[], evidence: Evidence<KubeObject[]>): Map<KubeObject, Evidence<KubeObject>> {
  const { sameInput } = evidence;
  const byKey = (objects: KubeObject[]) => new Map(objects.map((object) => [keyOf(object), object]));
  const [bases, twins, heads] = [byKey(evidence.base), byKey(evidence.twin), byKey(head)];
  const absentFromBase = (objects: KubeObject[]) => new Set(objects.filter((object) => !bases.has(keyOf(object))));
  const [otherTwins, otherHeads] = [absentFromBase(evidence.twin), absentFromBase(head)];
  const pairs = new Map<KubeObject, Evidence<KubeObject>>();
  for (const [key, base] of bases) {
    const namesake = (candidates: Set<KubeObject>) => {
      const found = mostAlike(base, candidates);
      if (found) candidates.delete(found);
      return found;
    };
    const twin = twins.get(key) ?? (heads.has(key) ? undefined : namesake(otherTwins));
    if (!twin) continue;
    const [baseName, twinName] = [base.metadata.name, twin.metadata.name];
    const renamed = [...otherHeads].filter(
      ({ metadata: { name } }) => quietLine(name, { base: baseName, twin: twinName, sameInput }) === baseName,
    );
    const object = heads.get(key) ?? mostAlike(base, renamed);
    if (!object) continue;
    otherHeads.delete(object);
    pairs.set(object, { base, twin, sameInput });
  }
  return pairs;
}

/** Chance and the clock give names of one length, so the candidate is the one that shares the longest start. */
function mostAlike({ kind, metadata }: KubeObject, candidates: Iterable<KubeObject>): KubeObject | undefined {
  const shared = (other: KubeObject) => commonStart(metadata.name, other.metadata.name);
  return [...candidates]
    .filter((other) => other.kind === kind && other.metadata.namespace === metadata.namespace)
    .filter((other) => other.metadata.name.length === metadata.name.length)
    .sort((a, b) => shared(b) - shared(a))[0];
}

function quietObject(head: KubeObject, evidence: Evidence<KubeObject>): KubeObject {
  const quiet = quietValue(head, evidence) as KubeObject;
  if (head.kind !== "Secret" || !isFields(head.data)) return quiet;
  // An encoded file can hold both noise and a real change.
  const decoded = (object: KubeObject, key: string) =>
    decodeText(Buffer.from(textAt(object, "data", key) ?? "", "base64"));
  const data = Object.entries(head.data).map(([key, value]) => {
    const [own, base, twin] = [decoded(head, key), decoded(evidence.base, key), decoded(evidence.twin, key)];
    const text = quietText(own, { ...evidence, base, twin });
    if (text === own) return [key, value];
    return [key, text === base ? valueAt(evidence.base, "data", key) : Buffer.from(text).toString("base64")];
  });
  return { ...quiet, data: Object.fromEntries(data) as unknown };
}

function quietValue(head: unknown, evidence: Evidence<unknown>): unknown {
  const { base, twin, sameInput } = evidence;
  if (base === undefined || twin === undefined || isDeepStrictEqual(base, twin)) return head;
  if (Array.isArray(head)) {
    return head.map((item: unknown, index) => {
      const old = itemLike(item, index, base);
      return quietValue(item, { base: old, twin: itemLike(old, index, twin), sameInput });
    });
  }
  if (isFields(head)) {
    const fields = Object.entries(head).map(([key, value]) => [
      key,
      quietValue(value, { base: valueAt(base, key), twin: valueAt(twin, key), sameInput }),
    ]);
    return Object.fromEntries(fields);
  }
  if (typeof head === "string" && typeof base === "string" && typeof twin === "string") {
    return quietText(head, { base, twin, sameInput });
  }
  if (typeof head !== "number" || typeof base !== "number" || typeof twin !== "number") return head;
  return sameInput ? base : Number(quietLine(String(head), { base: String(base), twin: String(twin), sameInput }));
}

/** The item of that name, or else the one at that place, if chance could have given it the other name. */
function itemLike(item: unknown, index: number, list: unknown): unknown {
  if (!Array.isArray(list)) return undefined;
  const name = textAt(item, "name");
  const namesake: unknown = name === undefined ? undefined : list.find((other) => textAt(other, "name") === name);
  return namesake ?? (textAt(list[index], "name")?.length === name?.length ? list[index] : undefined);
}
