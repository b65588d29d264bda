import { formatRef } from "../kube/object.js";
import type { Removal } from "../model/rehearsal.js";
import { losesData } from "./data-loss.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { ownerRefs } from "./shared/wording.js";

export function isProtected({ outcome, denials }: Removal): boolean {
  return denials.length > 0 && (outcome === "blocked" || outcome === "cleaned-up");
}

export const changelogUnderstated: Rule = {
  id: "changelog-understated",
  severity: "error",
  summary: "A protected object is removed, or data is lost, and no entry has `impact_level: high`.",
  explanation:
    "Those who run the clusters read the high-impact entries before they upgrade. Set `impact_level: high` on the entry " +
    "and say under `impact` what goes away and what they must do about it.",

  ofVariant({ changelog, configuration, rehearsal, locator }) {
    const { status, entries = [] } = changelog?.result ?? {};
    // With a note, part of the description is out of sight, and the high entry may stand there.
    if (status !== "valid" || changelog?.note || entries.some(({ impactLevel }) => impactLevel === "high")) return [];
    const forced =
      configuration.config.changelog?.sections.filter((section) => /:\s*(low|default)$/.test(section)) ?? [];
    const holdsBack = (section: string) => forced.some((rule) => rule.startsWith(`${section}:`));
    const held = entries.every(({ sections }) => sections.every(holdsBack));
    return Promise.all(
      rehearsal.removals
        .filter((removal) => isProtected(removal) || losesData(removal))
        .map(async (removal) => ({
          object: removal.ref,
          owners: ownerRefs(removal),
          location: await locator.causeOf(removal, rehearsal),
          explanation: explain(
            `${formatRef(removal.ref)} is ${isProtected(removal) ? "protected and removed" : "deleted with its data"}, but no changelog entry has a high impact`,
            held && detail("note", `Each entry is in a section that forces a lower impact (${forced.join(", ")}).`),
            toFix(
              `set impact_level: high on ${held ? "an entry in another section" : "the entry"}, and say under impact what operators must know`,
            ),
          ),
        })),
    );
  },
};
