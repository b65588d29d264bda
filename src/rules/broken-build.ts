import { rootExists, rootPath } from "../config/variant.js";
import { breakageOf } from "../model/breakage.js";
import { actorName, PATH_ROOT } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { clusterTreeOf } from "../sources/artifact.js";
import { formatLocation } from "../support/errors.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, Rule } from "./rule.js";
import { heldUpBy } from "./shared/held-up.js";
import type { Locator } from "./shared/locator.js";

export const brokenBuild: Rule = {
  id: "broken-build",
  severity: "error",
  summary: "The change makes a unit fail to build.",
  explanation:
    "Flux would fail as prunecheck did: a path is missing, a file is no valid YAML, a template or the values are " +
    "wrong, or a variable cannot be substituted. The unit then applies and deletes nothing, and holds up every unit " +
    "that depends on it. The other units are still checked. A unit that is broken on the base too is `not-rendered`.",

  async ofRehearsal({ rehearsal, locator }) {
    const { base, head } = rehearsal;
    const broken = [...head.units.values()].flatMap((unit) => {
      const failure = breakageOf(unit, base, head);
      return failure ? [{ unit, failure }] : [];
    });
    const drafts = broken.map(async ({ unit, failure: { message, details } }) => {
      const units = head.chainOf(unit).flatMap((above) => [head.counterpartIn(base, above) ?? above, above]);
      const location = await locator.failureLine({ object: unit.ref, units }, message, details.location);
      return {
        object: unit.ref.name === PATH_ROOT ? undefined : unit.ref,
        location,
        explanation: explain(
          `${actorName(unit.ref)} does not build`,
          detail("why", `${details.location ? `${formatLocation(details.location)}: ` : ""}${message}`),
          heldUpBy(unit, rehearsal),
          details.remedy && toFix(details.remedy),
        ),
      };
    });
    return [...(await Promise.all(drafts)), ...(await movedRoot(rehearsal, locator))];
  },
};

/** The running root Kustomization reads its new path from the old one, so it cannot follow a folder that moves. */
async function movedRoot({ base, head }: Rehearsal, locator: Locator): Promise<Draft[]> {
  const [before, after] = [base.inputs, head.inputs];
  if (!base.root || base.rootIsSynthetic || !before || !after) return [];
  if (rootExists(before.variant.root, clusterTreeOf(after))) return [];
  const [from, to] = [rootPath(before.variant.root), rootPath(after.variant.root)];
  const units = [base.root, head.root ?? base.root];
  return [
    {
      object: base.root.ref,
      location: await locator.changedLine({ object: base.root.ref, fields: ["path"], units }),
      unsure: true,
      explanation: explain(
        `${actorName(base.root.ref)} loses its folder: ${from} becomes ${to}`,
        detail(
          "result",
          "the cluster still builds the old path, and fails until it is bootstrapped again or its path is edited by hand",
        ),
        detail("note", "The rest of this report shows what happens once it reads the new folder."),
        toFix(`copy the folder and point the path in ${from} at the copy; delete ${from} in a later merge`),
      ),
    },
  ];
}
