import { isCertain, type Loss, lossesOf } from "../data/losses.js";
import { XRD } from "../kube/crossplane.js";
import { formatRef, isKind } from "../kube/object.js";
import { CRD, NAMESPACE } from "../kube/well-known.js";
import { placeOf, type Rehearsal, type Removal } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { locateLoss } from "./data-loss.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { ownerRefs } from "./shared/wording.js";

export function isProtected({ outcome, denials }: Removal): boolean {
  return denials.length > 0 && (outcome === "blocked" || outcome === "cleaned-up");
}

/** A Namespace or a definition that is really deleted counts too: others' clusters may hold more in it than Git does. */
export function highImpactLosses(rehearsal: Rehearsal): Loss[] {
  const isContainer = ({ ref }: Loss) => [NAMESPACE, CRD, XRD].some((type) => isKind(ref, type));
  return lossesOf(rehearsal).filter((loss) => isCertain(loss) || (isContainer(loss) && !loss.unless));
}

export const changelogUnderstated: Rule = {
  id: "changelog-understated",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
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
    const guarded = rehearsal.removals.filter(isProtected).map((removal) => ({
      ...removal,
      fate: "protected and removed",
      locate: () => locator.causeOf(removal, rehearsal),
    }));
    const lost = highImpactLosses(rehearsal).map((loss) => ({
      ...loss,
      fate: loss.road.type === "edit" ? "edited so that it loses data" : "deleted with its data",
      locate: () => locateLoss(loss, { rehearsal, locator }),
    }));
    return Promise.all(
      uniqueBy([...guarded, ...lost], placeOf).map(async ({ ref, owners, fate, locate }) => ({
        object: ref,
        owners: ownerRefs({ owners }),
        location: await locate(),
        explanation: explain(
          `${formatRef(ref)} is ${fate}, but no changelog entry has a high impact`,
          held && detail("note", `Each entry is in a section that forces a lower impact (${forced.join(", ")}).`),
          toFix(
            `set impact_level: high on ${held ? "an entry in another section" : "the entry"}, and say under impact what operators must know`,
          ),
        ),
      })),
    );
  },
};
