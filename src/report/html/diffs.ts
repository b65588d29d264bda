// Each diff is written as a plain patch. The page's script lays it out side by side once it is opened.
import type { ObjectDiff } from "../../diff/model.js";
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { sortedBy } from "../../support/collections.js";
import { inert } from "../../support/terminal.js";
import { firstFew } from "../review/names.js";
import { type Content, element, type Markup, tag } from "./markup.js";
import { badge, onVariants, type PageContext, type Section } from "./parts.js";

/** With more diffs than this, each starts folded. */
const OPEN_DIFFS = 5;
const NAMED_FIELDS = 2;
const CHANGES = ["changed", "removed", "added"];

export const diffId = (index: number): string => `diff-${index + 1}`;

/** Those of the objects that a finding names come first. */
export function inReadingOrder(diffs: ObjectDiff[], named: ObjectRef[]): ObjectDiff[] {
  const first = new Set(named.map(refKey));
  return sortedBy(diffs, ({ object, change }) => `${first.has(refKey(object)) ? 0 : 1}${CHANGES.indexOf(change)}`);
}

export function diffSection(diffs: ObjectDiff[], context: PageContext): Section {
  const items = diffs.map((diff, index) =>
    diffItem(diff, { id: diffId(index), open: diffs.length <= OPEN_DIFFS }, context),
  );
  const none = element("p.quiet", { id: "no-diffs", hidden: true }, "No object matches.");
  return {
    id: "diffs",
    title: "Diffs",
    count: diffs.length,
    content: [filters(diffs, context), tag("div.diffs", items), none],
  };
}

/** The texts are made inert first, since doing that to finished JSON could break it. */
const asData = (value: unknown) =>
  JSON.stringify(value, (_, item: unknown) => (typeof item === "string" ? inert(item) : item));

const unitsOf = ({ owner, previousOwner }: ObjectDiff) =>
  [owner, previousOwner].flatMap((unit) => (unit ? formatRef(unit) : []));

function filters(diffs: ObjectDiff[], { variants }: PageContext): Markup {
  const choice = (name: string, values: string[]) => {
    const options = [...new Set(values)].sort().map((value) => element("option", { value }, value));
    const any = element("option", { value: "" }, `Any ${name}`);
    return element("select", { name, "aria-label": `Filter by ${name}`, hidden: options.length < 2 }, any, options);
  };
  const search = {
    type: "search",
    name: "search",
    "aria-label": "Search the diffs",
    placeholder: "Search names, fields and values  ( / )",
  };
  return element(
    "form.filters.scripted",
    { id: "filters", role: "search" },
    element("input", search),
    choice(
      "change",
      diffs.map(({ change }) => change),
    ),
    choice(
      "kind",
      diffs.map(({ object }) => object.kind),
    ),
    choice("unit", diffs.flatMap(unitsOf)),
    choice("variant", variants),
    element("button", { type: "reset" }, "Clear"),
    element("button", { type: "button", id: "unfold" }, "Unfold all"),
    element("output", { id: "shown" }),
  );
}

function diffItem(diff: ObjectDiff, attributes: { id: string; open: boolean }, context: PageContext): Markup {
  const { object, owner, previousOwner, change, variants, patch, fields = [] } = diff;
  const facets = {
    change: [change],
    kind: [object.kind],
    unit: [...unitsOf(diff), formatRef(object)],
    variant: variants,
  };
  const [named, others] = firstFew([...new Set(fields)], NAMED_FIELDS);
  const count = (sign: string) => `${patch.split("\n").filter((line) => line.startsWith(sign)).length}`;
  const facts: Content[] = [
    owner && tag("span", "rendered by ", tag("code", formatRef(owner))),
    previousOwner && tag("span", "moved from ", tag("code", formatRef(previousOwner))),
  ];
  return element(
    "details.diff",
    { ...attributes, "data-facets": asData(facets), "data-fields": asData(fields) },
    tag(
      "summary",
      badge(patch ? change : "moved", change),
      tag("code.object", formatRef(object)),
      tag("span.fields", named.join(", "), others.length > 0 && ` and ${others.length} more`),
      onVariants(variants, context),
      tag("span.counts", tag("ins", "+", count("+")), " ", tag("del", "−", count("-"))),
    ),
    facts.some(Boolean) && tag("p.facts", facts),
    patch !== "" && tag("pre.patch", patch),
  );
}
