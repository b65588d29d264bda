import type { Finding } from "../../rules/finding.js";

/** What a finding means for a cluster, worst first. */
export const HARMS = ["destroyed", "blocked", "refused", "fails", "other", "unchecked"] as const;
export type Harm = (typeof HARMS)[number];

const BY_RULE = new Map<string, Harm>([
  ["removes-flux", "destroyed"],
  ["data-loss", "destroyed"],
  ["hook-deletes-kept-object", "destroyed"],
  ["blocked-removal", "blocked"],
  ["invalid-object", "refused"],
  ["denied-change", "refused"],
  ["immutable-change", "refused"],
  ["broken-build", "fails"],
  ["failing-hook", "fails"],
  ["dangling-dependency", "fails"],
  ["missing-reference", "fails"],
  ["missing-image", "fails"],
  ["deadlock", "fails"],
  ["not-rendered", "unchecked"],
]);

export const harmOf = ({ rule }: Pick<Finding, "rule">): Harm => BY_RULE.get(rule) ?? "other";

/** How many objects of a folded entry are named before the others are counted. */
export const membersShown = (entry: Pick<Finding, "rule" | "severity">): number =>
  entry.severity === "error" || harmOf(entry) === "destroyed" ? 8 : 3;

/** The unit of such a finding applies nothing more until it is mended. */
export const stopsUnit = (finding: Finding): boolean =>
  finding.severity === "error" && ["refused", "fails"].includes(harmOf(finding));
