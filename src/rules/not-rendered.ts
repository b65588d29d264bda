import { gapsOf } from "../coverage/gaps.js";
import { formatRef, refKey } from "../kube/object.js";
import { detail, explain, toFix } from "./explanation.js";
import { unitsWithoutInput } from "./references/absences.js";
import type { Rule } from "./rule.js";
import { listNames } from "./shared/wording.js";

export const notRendered: Rule = {
  id: "not-rendered",
  severity: "warning",
  canBeIntended: true,
  summary: "A part of the change could not be followed to its effect.",
  explanation:
    "The change touches a unit that could not be rendered, or files that only such a unit reads. That happens when:\n\n" +
    "- its source is out of reach: offline, without a login, or on a host that is not allowed;\n" +
    "- its source is not known to be this repository, or its path holds an unknown variable;\n" +
    "- its inputs come from a forge or a registry, or some of its values are encrypted;\n" +
    "- it belongs to another cluster;\n" +
    "- it is broken on the base already.\n\n" +
    "Its objects never count as removed, and the report says that the change is partly checked. The finding names " +
    "the setting that would help. Units that the change leaves alone only count in the coverage line.",

  async ofRehearsal({ rehearsal, locator }) {
    const explained = await unitsWithoutInput(rehearsal);
    const gaps = (await gapsOf(rehearsal.base, rehearsal.head)).filter(({ object }) => !explained.has(refKey(object)));
    return Promise.all(
      gaps.map(async ({ object, units, predicate, reasons, files = [], note, remedy }) => ({
        object,
        location: files[0] ? await locator.firstChangeIn(files[0]) : await locator.changedLine({ object, units }),
        explanation: explain(
          `${formatRef(object)} ${predicate}`,
          files.length > 0 && detail("files", listNames(files)),
          reasons.map((reason) => detail("why", reason)),
          note && detail("note", note),
          remedy && toFix(remedy),
        ),
      })),
    );
  },
};
