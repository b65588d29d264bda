// What a diff leaves out by default or by the configuration, and how much that is.
import { isDeepStrictEqual } from "node:util";
import { matchesName } from "../config/pattern.js";
import type { Config } from "../config/schema.js";
import { type KubeObject, refKey } from "../kube/object.js";
import { groupBy } from "../support/collections.js";
import { isFields, valueAt } from "../support/data.js";
import { plural } from "../support/text.js";
import { chooseFields } from "./fields.js";
import type { FoldedChanges } from "./model.js";
import { CHURN, stripAttributes } from "./strip.js";

export interface Folding {
  /** Field paths. If there are any, only these fields are compared. */
  fields?: string[];
  skipFields?: string[];
  /** Globs of the label and annotation keys to leave out. Default: those that change with every chart version. */
  stripAttributes?: readonly string[];
  /** Globs of the kinds whose changes are only counted. */
  foldKinds?: string[];
}

/** Adds the configuration's folds to those of one run. With `fold: false`, nothing is folded. */
export function withConfiguredFolds<T extends Folding & { kinds?: string[]; fold?: boolean }>(
  view: T,
  configured: Config["diff"],
): T {
  if (view.fold === false) return { ...view, stripAttributes: [], skipFields: [] };
  // The configuration does not fold the fields or kinds that the run asks for by name.
  const asksForFields = Boolean(view.fields?.length);
  return {
    ...view,
    skipFields: [...(asksForFields ? [] : configured.skipFields), ...(view.skipFields ?? [])],
    stripAttributes: view.stripAttributes ?? (asksForFields ? [] : configured.stripAttrs),
    foldKinds: view.kinds?.length ? [] : configured.skipKinds,
  };
}

/** The part of the object that a diff shows. Undefined for none. */
export function unfoldedPart(object: KubeObject, folding: Folding): unknown {
  const { fields = [], skipFields = [], stripAttributes: globs = CHURN, foldKinds = [] } = folding;
  if (foldKinds.some((glob) => matchesName(glob.toLowerCase(), object.kind.toLowerCase()))) return undefined;
  return chooseFields(stripAttributes(object, globs), fields, skipFields);
}

/** The fields that differ and are not shown. An object that comes or goes unseen is one change. */
export function countFolded(before: KubeObject | undefined, after: KubeObject | undefined, folding: Folding): number {
  const [from, to] = [before, after].map((object) => object && unfoldedPart(object, folding));
  // The fields that a run does not ask for are filtered, not folded.
  const asked = (object?: KubeObject) => object && chooseFields(object, folding.fields ?? [], []);
  if (!before || !after) return Number((from ?? to) === undefined && asked(before ?? after) !== undefined);
  const [all, shown] = [countDifferences(asked(before), asked(after)), countDifferences(from, to)];
  return Math.max(0, all - shown);
}

function countDifferences(a: unknown, b: unknown): number {
  const keysOf = (value: unknown) => (isFields(value) || Array.isArray(value) ? Object.keys(value) : []);
  const keys = [...new Set([...keysOf(a), ...keysOf(b)])];
  if (keys.length === 0) return Number(!isDeepStrictEqual(a, b));
  return keys.reduce((sum, key) => sum + countDifferences(valueAt(a, key), valueAt(b, key)), 0);
}

/** Such as `3 changes in 2 objects are folded; --no-fold shows them`. An object counts once for all variants. */
export function foldNotes(folded: FoldedChanges[] = []): string[] {
  const objects = [...groupBy(folded, ({ object }) => refKey(object)).values()];
  const count = objects.reduce((sum, same) => sum + Math.max(...same.map(({ changes }) => changes)), 0);
  if (count === 0) return [];
  const [are, them] = count === 1 ? ["is", "it"] : ["are", "them"];
  return [`${plural(count, "change")} in ${plural(objects.length, "object")} ${are} folded; --no-fold shows ${them}.`];
}
