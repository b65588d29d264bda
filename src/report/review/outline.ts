// The removals and the changes in a bounded number of lines, for the terminal and for Markdown.
import type { ImageChange } from "../../diff/model.js";
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { groupBy, uniqueBy } from "../../support/collections.js";
import { plural } from "../../support/text.js";
import { countObjects, isReplaced } from "../overview.js";
import type { Report } from "../report.js";
import { describeVariants } from "../variants.js";
import {
  type Branch,
  type Cascade,
  fateOf,
  gravityOf,
  isGrave,
  nameStarter,
  onlyReplaces,
  OUTCOMES,
  withAllAlong,
} from "./cascades.js";
import { countByKind, firstFew, inWords, nameSome, type Quote, rankOfKind, weightiestFirst } from "./names.js";

const CASCADES = 6;
/** The number of lines for removals, which is divided among the cascades. */
const BRANCHES = 8;
const NAMED_UNITS = 3;
const CHANGE_LINES = 6;
const IMAGES = 3;

/** Such as `21 removals: 20 deleted, 1 orphaned`. */
export function tallyRemovals(removals: Report["removals"]): string {
  const counts = [...OUTCOMES, "replaced"].flatMap((fate) => {
    const count = countObjects(removals.filter((it) => (isReplaced(it) ? "replaced" : it.outcome) === fate));
    return count > 0 ? `${count} ${fate}` : [];
  });
  return `${plural(countObjects(removals), "removal")}: ${counts.join(", ")}`;
}

/** A heading for each unit that starts deletes, and a line for each delete with what it takes along. */
export function outlineRemovals(cascades: Cascade[], { variants }: Report, quote: Quote) {
  const all = variants.map(({ name }) => name);
  const on = (some: string[], among: string[]) =>
    some.length < among.length ? `, on ${describeVariants(some, all, quote)}` : "";
  const [shown, others] = firstFew(
    cascades.filter((cascade) => !onlyReplaces(cascade)),
    CASCADES,
  );
  const groups = shown.map((cascade) => {
    const [named, rest] = firstFew(cascade.branches, Math.max(2, Math.floor(BRANCHES / shown.length)));
    const from = cascade.from === undefined ? "" : `, upgrading from ${quote(cascade.from)}`;
    const where = all.length > 1 ? `, on ${describeVariants(cascade.variants, all, quote)}` : "";
    return {
      heading: `by ${nameStarter(cascade, quote)}${where}${from}`,
      lines: [
        ...named.map((branch) => describeBranch(branch, quote) + on(branch.variants, cascade.variants)),
        ...(rest.length > 0 ? [`and ${countBranches(rest)}`] : []),
      ],
    };
  });
  const rest = others.flatMap(({ branches }) => branches);
  if (others.length > 0) groups.push({ heading: `by ${others.length} other units`, lines: [countBranches(rest)] });
  const replaced = withAllAlong(cascades.filter(onlyReplaces).flatMap(({ branches }) => branches));
  const names = nameSome(weightiestFirst(replaced.map(({ object }) => object)), NAMED_UNITS, quote);
  return names ? [...groups, { heading: "deleted and made anew", lines: [names] }] : groups;
}

function describeBranch(branch: Branch, quote: Quote): string {
  const name = (it: Branch) => quote(formatRef(it.object));
  const along = uniqueBy(withAllAlong(branch.along), ({ object }) => refKey(object));
  const grave = along.filter(isGrave).sort((a, b) => gravityOf(a) - gravityOf(b));
  const others = along.filter((it) => !isGrave(it)).sort((a, b) => rankOfKind(a.object) - rankOfKind(b.object));
  const [named, rest] = firstFew([...grave, ...others], grave.length > 1 ? 2 : 1);
  const parts = [
    ...named.map((it) => (fateOf(it) === "deleted" ? name(it) : `${name(it)} (${fateOf(it)})`)),
    ...(rest.length > 0 ? [`${rest.length} more${exceptions(rest)}`] : []),
  ];
  return `${name(branch)} (${fateOf(branch)})${parts.length > 0 ? `, with ${inWords(parts)}` : ""}`;
}

function countBranches(branches: Branch[]): string {
  const all = uniqueBy(withAllAlong(branches), ({ object }) => refKey(object));
  const kinds = countByKind(all.map(({ object }) => object));
  if (kinds.length === 1) return inWords(kinds).replace(" ", " more ") + exceptions(all);
  return `${all.length} more${exceptions(all)}: ${inWords(kinds)}`;
}

/** Those of some removals that are not simply deleted, such as ` (2 blocked)`. */
function exceptions(branches: Branch[]): string {
  const fates = [...groupBy(branches, fateOf)].filter(([fate]) => fate !== "deleted");
  return fates.length > 0 ? ` (${fates.map(([fate, same]) => `${same.length} ${fate}`).join(", ")})` : "";
}

/** What the change adds and edits: a line for the units that are alike in all variants, and for each new image. */
export function outlineChanges(report: Report, quote: Quote, { whole = false } = {}) {
  const all = report.variants.map(({ name }) => name);
  const on = (some: string[]) => (all.length > 1 ? `, on ${describeVariants(some, all, quote)}` : "");
  // A removed unit is among the removals, unless its parent is not rendered.
  const listed = new Set(report.removals.map(({ variant, object }) => `${variant}\0${refKey(object)}`));
  const units = (["removed", "added", "changed"] as const).flatMap((label) => {
    const entries = report.variants.flatMap(({ name, units }) =>
      units[label]
        .filter((unit) => label !== "removed" || !listed.has(`${name}\0${refKey(unit)}`))
        .map((unit) => ({ name, unit })),
    );
    const spread = Array.from(groupBy(entries, ({ unit }) => refKey(unit)).values(), (same) => ({
      unit: same[0].unit,
      variants: same.map(({ name }) => name),
    }));
    const alike = [...groupBy(spread, ({ unit, variants }) => variants.join() + (whole ? refKey(unit) : "")).values()];
    const [shown, others] = firstFew(alike, whole ? Infinity : CHANGE_LINES);
    const name = (some: { unit: ObjectRef }[]) =>
      nameSome(
        some.map(({ unit }) => unit),
        NAMED_UNITS,
        quote,
      );
    return [
      ...shown.map((group) => ({ label, text: name(group) + on(group[0].variants) })),
      ...(others.length > 0 ? [{ label, text: `${name(others.flat())}, on some variants` }] : []),
    ];
  });
  const roots = groupBy(
    report.variants.filter(({ changedRoot }) => changedRoot !== undefined),
    ({ changedRoot = "" }) => changedRoot,
  );
  const [images, more] = firstFew(
    uniqueBy(
      (report.images ?? []).filter(({ from, to }) => from && to),
      imageStep,
    ),
    whole ? Infinity : IMAGES,
  );
  return [
    ...units,
    ...Array.from(roots, ([root, same]) => ({
      label: "changed",
      text: `the objects of ${quote(root)}${on(same.map(({ name }) => name))}`,
    })),
    ...images.map((image) => ({ label: "image", text: quote(imageStep(image)) })),
    ...(more.length > 0 ? [{ label: "image", text: `and ${more.length} more` }] : []),
  ];
}

/** Digests are cut, and a name that stays is not repeated, so that it fits a line. */
export function imageStep({ from = "none", to = "none" }: Pick<ImageChange, "from" | "to">): string {
  const name = /^[^@]*:(?![^@]*\/)/.exec(from)?.[0];
  const step = `${from} -> ${name && to.startsWith(name) ? to.slice(name.length) : to}`;
  return step.replace(/(@sha256:[0-9a-f]{12})[0-9a-f]{52}/g, "$1");
}
