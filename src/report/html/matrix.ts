// The units that the change touches, against the variants.
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { getOrCreate, sortedBy } from "../../support/collections.js";
import type { Report } from "../report.js";
import { element, type Markup, tag } from "./markup.js";
import type { Section } from "./parts.js";

/** In the order of the rows. The sign tells the states apart where the word has no room. */
const SIGNS = {
  blocked: "⊘",
  fails: "✕",
  removed: "−",
  added: "+",
  changed: "~",
  "held up": "…",
};
type State = keyof typeof SIGNS;
const STATES = Object.keys(SIGNS) as State[];

/** With more variants than this, their names stand upright and a cell holds only the sign. */
const WIDE_COLUMNS = 6;

type Subject = Pick<Report, "variants"> & Partial<Pick<Report, "removals">>;

export function matrixSection(report: Subject): Section {
  const rows = rowsOf(report);
  const names = report.variants.map(({ name }) => name);
  const isDense = names.length > WIDE_COLUMNS;
  const used = STATES.filter((state) => rows.some(({ cells }) => [...cells.values()].includes(state)));
  const header = names.map((name) => element("th", { scope: "col" }, tag("span", name)));
  const body = rows.map(({ unit, cells }) =>
    tag(
      "tr",
      element(
        "th",
        { scope: "row" },
        element("a", { href: "#diffs", "data-unit": formatRef(unit) }, tag("code", formatRef(unit))),
      ),
      names.map((name) => {
        const state = cells.get(name);
        return element(
          "td",
          { title: state && `${state} on ${name}` },
          state ? cell(state) : tag("span.quiet", "unchanged"),
        );
      }),
    ),
  );
  const grid = element(
    "table.matrix",
    { class: isDense ? "dense" : undefined },
    tag("thead", tag("tr", element("th", { scope: "col" }, "Unit"), header)),
    tag("tbody", body),
  );
  const content = [isDense && tag("p.legend", used.map(cell)), element("div.scrolls.fits", { tabindex: "0" }, grid)];
  return { id: "matrix", title: "Units by variant", count: rows.length, content };
}

function cell(state: State): Markup {
  return element(
    "span.badge",
    { "data-tone": state },
    element("b", { "aria-hidden": "true" }, SIGNS[state]),
    tag("span", state),
  );
}

function rowsOf({ variants, removals = [] }: Subject) {
  const rows = new Map<string, { unit: ObjectRef; cells: Map<string, State> }>();
  // A later mark replaces an earlier one.
  const mark = (state: State, variant: string, units: ObjectRef[]) => {
    for (const unit of units)
      getOrCreate(rows, refKey(unit), () => ({ unit, cells: new Map() })).cells.set(variant, state);
  };
  for (const { name, units, stopped = [] } of variants) {
    for (const state of ["changed", "added", "removed"] as const) mark(state, name, units[state]);
    mark(
      "held up",
      name,
      stopped.flatMap(({ waiting }) => waiting),
    );
    mark(
      "fails",
      name,
      stopped.map(({ unit }) => unit),
    );
  }
  for (const { variant, object, owners, outcome, from } of removals) {
    if (outcome === "blocked" && from === undefined)
      mark("blocked", variant, rows.has(refKey(object)) ? [object] : owners.slice(-1));
  }
  const worst = (cells: Map<string, State>) =>
    Math.min(...Array.from(cells.values(), (state) => STATES.indexOf(state)));
  return sortedBy(rows.values(), ({ unit, cells }) => `${worst(cells)} ${refKey(unit)}`);
}
