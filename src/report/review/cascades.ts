// The removals of a report as trees: who starts a delete, and what each delete takes along.
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { isReallyDeleted, type Outcome } from "../../model/outcome.js";
import type { Location } from "../../rules/finding.js";
import { getOrCreate, groupBy } from "../../support/collections.js";
import { indexByObject } from "../overview.js";
import type { Report, ReportedRemoval } from "../report.js";
import { harmOf } from "./harm.js";
import { rankOfKind } from "./names.js";

/** Worst first. */
export const OUTCOMES: readonly Outcome[] = ["blocked", "unknown", "deleted", "cleaned-up", "orphaned"];

/** One object, in all the variants in which it goes the same way. */
export interface Branch {
  object: ObjectRef;
  outcome: Outcome;
  variants: string[];
  /** A finding says that data or Flux itself goes with it. */
  destroyed: boolean;
  /** A finding says that data or Flux itself goes with it, or may go. */
  atRisk: boolean;
  replaced: boolean;
  location?: Location;
  along: Branch[];
}

export interface Cascade {
  /** The unit or hook that starts it. Absent for a `path` of the configuration. */
  by?: ObjectRef;
  /** The units above that one, outermost first. */
  owners: ObjectRef[];
  from?: string;
  variants: string[];
  branches: Branch[];
}

const placeOf = (variant: string, from: string | undefined, object: ObjectRef) =>
  `${variant}\0${from ?? ""}\0${refKey(object)}`;

/** Worst first. A removal from an older release is left out where it is the same from the base. */
export function cascadesOf({ removals: all, findings, ignored }: Report): Cascade[] {
  const fromBase = ({ variant, object, outcome }: ReportedRemoval) => placeOf(variant, undefined, object) + outcome;
  const known = new Set(all.filter(({ from }) => from === undefined).map(fromBase));
  const removals = all.filter((removal) => removal.from === undefined || !known.has(fromBase(removal)));
  const parents = parentsOf(removals);
  const children = new Map<ReportedRemoval | undefined, ReportedRemoval[]>(removals.map((removal) => [removal, []]));
  for (const [child, parent] of parents) children.get(parent)?.push(child);

  const about = indexByObject([...findings, ...ignored]);
  const grow = (siblings: ReportedRemoval[]): Branch[] =>
    Array.from(groupBy(siblings, ({ object, outcome }) => `${refKey(object)} ${outcome}`).values(), (same): Branch => {
      const [{ object, outcome, location }] = same;
      const variants = variantsOf(same);
      const own = about(object).filter((it) => it.variants.some((name) => variants.includes(name)));
      const losses = outcome === "orphaned" ? [] : own.filter((finding) => harmOf(finding) === "destroyed");
      return {
        object,
        outcome,
        variants,
        destroyed: losses.some(({ severity }) => severity === "error"),
        atRisk: losses.length > 0,
        replaced: same.every(({ replaced }) => replaced),
        location: own.find(({ owners }) => owners)?.location ?? location,
        along: grow(same.flatMap((removal) => children.get(removal) ?? [])),
      };
    }).sort(worstFirst((branch) => [branch]));

  const starts = groupBy(
    removals.filter((removal) => !parents.has(removal)),
    (removal) => JSON.stringify([removal.from, starterOf(removal)]),
  );
  const cascades = Array.from(starts.values(), (group): Cascade => {
    const [{ owners, from }] = group;
    const by = starterOf(group[0]);
    const own = owners.findIndex((owner) => by && refKey(owner) === refKey(by));
    return {
      by,
      owners: owners.slice(0, own < 0 ? undefined : own),
      from,
      variants: variantsOf(group),
      branches: grow(group),
    };
  }).sort(worstFirst(({ branches }) => branches));
  return cascades.sort((a, b) => Number(a.from !== undefined) - Number(b.from !== undefined));
}

/** A report of the first release names only the owners. */
const starterOf = ({ by, owners }: ReportedRemoval) => by ?? owners.at(-1);
const variantsOf = (removals: ReportedRemoval[]) => [...new Set(removals.map(({ variant }) => variant))];

/** The removal that sets off each other one. */
function parentsOf(removals: ReportedRemoval[]): Map<ReportedRemoval, ReportedRemoval> {
  const at = new Map(removals.map((removal) => [placeOf(removal.variant, removal.from, removal.object), removal]));
  const parents = new Map<ReportedRemoval, ReportedRemoval>();
  for (const removal of removals) {
    const after = removal.after ?? (removal.by ? undefined : removal.owners.at(-1));
    const parent = after && at.get(placeOf(removal.variant, removal.from, after));
    // Flux's own Kustomization owns itself, and the same name can occur in two clusters.
    let ancestor = parent;
    while (ancestor && ancestor !== removal) ancestor = parents.get(ancestor);
    if (parent && !ancestor) parents.set(removal, parent);
  }
  return parents;
}

export const withAllAlong = (branches: Branch[]): Branch[] =>
  branches.flatMap((branch) => [branch, ...withAllAlong(branch.along)]);

export function fateOf({ destroyed, replaced, outcome }: Branch): string {
  if (!isReallyDeleted({ outcome })) return outcome;
  if (destroyed) return "destroyed";
  return replaced ? "replaced" : outcome;
}

/** It is at risk, blocked or undecided, so it is named wherever there is room for a few. */
export const isGrave = (branch: Branch): boolean => gravityOf(branch) < OUTCOMES.indexOf("deleted");

export function gravityOf({ destroyed, atRisk, replaced, outcome }: Branch): number {
  if (atRisk) return destroyed ? -2 : -1;
  return replaced && outcome === "deleted" ? OUTCOMES.length : OUTCOMES.indexOf(outcome);
}

/** Nothing in it stays away, as when `force` makes a Job anew. */
export const onlyReplaces = ({ branches }: Cascade): boolean =>
  withAllAlong(branches).every((branch) => fateOf(branch) === "replaced");

/** By the worst outcome anywhere in the tree, then by the weightiest kind, then by size. */
function worstFirst<T extends object>(branchesOf: (item: T) => Branch[]): (a: T, b: T) => number {
  const measures = new Map<T, number[]>();
  const measure = (item: T) => {
    const all = withAllAlong(branchesOf(item));
    const least = (of: (branch: Branch) => number) => all.reduce((low, it) => Math.min(low, of(it)), Infinity);
    return [least(gravityOf), least(({ object }) => rankOfKind(object)), -all.length];
  };
  return (a, b) => {
    const [first = [], second = []] = [a, b].map((item) => getOrCreate(measures, item, () => measure(item)));
    return first.map((value, index) => value - (second[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
  };
}

/** Who starts a cascade, as the subject of a sentence. */
export function nameStarter({ by }: Cascade, quote: (name: string) => string): string {
  return by ? quote(formatRef(by)) : "the root Kustomization";
}
