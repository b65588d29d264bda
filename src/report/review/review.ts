// A report in the order in which a reviewer needs it. The terminal, Markdown and the page all lay out this.
import { groupBy } from "../../support/collections.js";
import { plural } from "../../support/text.js";
import { countObjects } from "../overview.js";
import type { Report } from "../report.js";
import { type Cascade, cascadesOf } from "./cascades.js";
import { entriesOf, type Entry } from "./entries.js";
import { harmOf } from "./harm.js";

export interface Review {
  /** The errors, and the warnings about a cluster. They come before the removals. */
  grave: Entry[];
  cascades: Cascade[];
  /** The warnings about what could not be checked. */
  unchecked: Entry[];
  notices: Entry[];
  /** No single entry tells the whole story, so a few lines of names come first. */
  needsGlance: boolean;
}

export function reviewOf(report: Report): Review {
  const cascades = cascadesOf(report);
  const parts = groupBy(entriesOf(report, cascades), (entry) => {
    if (entry.severity === "notice") return "notices";
    return entry.severity === "warning" && harmOf(entry) === "unchecked" ? "unchecked" : "grave";
  });
  const [grave = [], unchecked = [], notices = []] = ["grave", "unchecked", "notices"].map((name) => parts.get(name));
  const serious = [...grave, ...unchecked].flatMap(({ findings }) => findings).length;
  const needsGlance =
    serious > 1 ||
    countObjects(report.removals) > 1 ||
    report.variants.some(({ stopped = [] }) => stopped.some(({ waiting }) => waiting.length > 0)) ||
    report.ignored.some((finding) => harmOf(finding) === "destroyed");
  return { grave, cascades, unchecked, notices, needsGlance };
}

/** The second half of the verdict, such as `3 removals, 1 blocked`. */
export function countRemovals({ removals, variants, partlyChecked }: Report): string {
  if (removals.length === 0) {
    const incomplete = partlyChecked ?? variants.some(({ coverage }) => coverage.notRendered.length > 0);
    return incomplete ? "nothing is removed from the rendered units" : "nothing is removed";
  }
  const byOutcome = groupBy(removals, ({ outcome }) => outcome);
  const troubled = ["blocked", "unknown"].flatMap((outcome) => {
    const some = byOutcome.get(outcome);
    return some ? `, ${countObjects(some)} ${outcome}` : [];
  });
  return plural(countObjects(removals), "removal") + troubled.join("");
}
