import { isDeepStrictEqual } from "node:util";
import { structuredPatch } from "diff";
import { keyOf, type KubeObject, refKey, refOf } from "../kube/object.js";
import { printYaml } from "../kube/yaml.js";
import { getOrCreate } from "../support/collections.js";
import { plural } from "../support/text.js";
import { changedFields } from "./field-paths.js";
import { type ObjectFilter, selects } from "./filter.js";
import { imagesOf } from "./images.js";
import { MAX_EDIT_LENGTH } from "./limits.js";
import { maskHunk, maskSecret } from "./mask.js";
import { mergeDiffs } from "./merge.js";
import type { FoldedChanges, ImageChange, ObjectDiff, OwnedObject, VariantSides } from "./model.js";
import { countFolded, type Folding, unfoldedPart } from "./fold.js";

export interface DiffOptions extends ObjectFilter, Folding {
  /** Lines of context. Default: 3. */
  unified?: number;
  /** Default: true. */
  fold?: boolean;
  /** Where each patch is cut. Default: nowhere. */
  limitBytes?: number;
}

type Patch = Pick<ObjectDiff, "patch" | "fields">;
type Comparison = Patch & Pick<FoldedChanges, "changes">;

interface Pair {
  variant: string;
  before?: OwnedObject;
  after?: OwnedObject;
  /** `after`, or `before` for a removed object. */
  latest: OwnedObject;
}

/** What differs in the rendered objects. A change that is the same in several variants is listed once. */
export function diffVariants(
  sides: readonly VariantSides[],
  redact: (text: string) => string,
  options: DiffOptions = {},
): { diffs: ObjectDiff[]; images: ImageChange[]; folded?: FoldedChanges[] } {
  const pairs = sides
    .flatMap(differingPairs)
    .filter(({ before, after }) => [before, after].some((side) => side && selects(options, side)));
  // Variants share most of their objects, so each pair of objects is compared once.
  const patches = new Map<KubeObject | undefined, Map<KubeObject | undefined, Comparison>>();
  const folded: FoldedChanges[] = [];
  const diffs = pairs.flatMap(({ variant, before, after, latest: { object, owner } }): ObjectDiff[] => {
    const known = getOrCreate(patches, before?.object, () => new Map<KubeObject | undefined, Comparison>());
    const { changes, ...found } = getOrCreate(known, after?.object, () => {
      const from = before && maskSecret(before.object);
      const to = after && maskSecret(after.object, before?.object);
      return { ...patchBetween(from, to, options, redact), changes: countFolded(from, to, options) };
    });
    if (changes > 0) folded.push({ object: refOf(object), variants: [variant], changes });
    const change = !before ? "added" : !after ? "removed" : "changed";
    const moved = before?.owner && after && !hasSameOwner(before, after) && { previousOwner: before.owner };
    if (found.patch === "" && !moved) return [];
    return [{ object: refOf(object), ...(owner && { owner }), ...moved, variants: [variant], change, ...found }];
  });
  const images = pairs.flatMap((pair) => imageChanges(pair, redact));
  return mergeDiffs([{ diffs, images, folded }]);
}

function differingPairs({ variant, base, head }: VariantSides): Pair[] {
  const byKey = (objects: OwnedObject[]) => new Map(objects.map((owned) => [keyOf(owned.object), owned]));
  const [earlier, later] = [byKey(base), byKey(head)];
  const pairs: Pair[] = [];
  for (const [key, after] of later) {
    const before = earlier.get(key);
    const same = before && (before.object === after.object || isDeepStrictEqual(before.object, after.object));
    if (!same || !hasSameOwner(before, after)) pairs.push({ variant, before, after, latest: after });
  }
  for (const [key, before] of earlier) if (!later.has(key)) pairs.push({ variant, before, latest: before });
  return pairs;
}

function hasSameOwner(a: OwnedObject, b: OwnedObject): boolean {
  return (a.owner && refKey(a.owner)) === (b.owner && refKey(b.owner));
}

function patchBetween(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  { unified = 3, limitBytes, ...folding }: DiffOptions,
  redact: (text: string) => string,
): Patch {
  const print = (object?: KubeObject) => {
    const part = object && unfoldedPart(object, folding);
    return part === undefined ? "" : printYaml(part, { sortKeys: true });
  };
  const [from, to] = [print(before), print(after)];
  if (from === to) return { patch: "" };
  const settings = { context: unified, maxEditLength: MAX_EDIT_LENGTH };
  const found = from && to ? structuredPatch("", "", from, to, "", "", settings) : undefined;
  const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
  // Copied Secret values are masked after the comparison, so that a line in which one changed still shows.
  const patch = (found?.hunks ?? [replacement(from, to)]).flatMap(
    ({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n`,
      ...maskHunk(lines, redact).map((line) => `${line}\n`),
    ],
  );
  const fields = found && { fields: changedFields(from, to, found.hunks, redact) };
  return { patch: (limitBytes ? cut(patch, limitBytes) : patch).join(""), ...fields };
}

function cut(lines: string[], limitBytes: number): string[] {
  let size = 0;
  const fitting = lines.filter((line) => (size += Buffer.byteLength(line)) <= limitBytes);
  const rest = lines.length - fitting.length;
  return rest === 0 ? lines : [...fitting, `\\ ${plural(rest, "more line")} left out\n`];
}

function replacement(from: string, to: string) {
  const [removed, added] = [from.split("\n").slice(0, -1), to.split("\n").slice(0, -1)];
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines };
}

function imageChanges({ variant, before, after, latest }: Pair, redact: (text: string) => string): ImageChange[] {
  const [earlier, later] = [imagesOf(before?.object), imagesOf(after?.object)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((container) => {
    const [from, to] = [earlier.get(container), later.get(container)];
    if (from === to) return [];
    const images = { ...(from && { from: redact(from) }), ...(to && { to: redact(to) }) };
    return [{ object: refOf(latest.object), container: redact(container), variants: [variant], ...images }];
  });
}
