import { refOf } from "../kube/object.js";
import { actorName, HOME_CLUSTER } from "../model/plan.js";
import { detail, explain, toFix } from "./explanation.js";
import { MAY_BE_MOUNTED } from "./references/claims.js";
import { type DeadEnd, newDeadEnds } from "./references/dead-ends.js";
import { newCircles, type Wait } from "./references/waits.js";
import { heldUpByAll } from "./references/wording.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { chainsOf } from "./shared/touched.js";
import { listNames, nameOf } from "./shared/wording.js";

export const deadlock: Rule = {
  id: "deadlock",
  severity: "error",
  summary: "Units wait for each other, or for something that never becomes ready.",
  explanation:
    "Flux retries, so what arrives later is only a delay. Here it never arrives: `dependsOn` forms a circle, a parent " +
    "with `wait` has a child that depends on it, or a unit needs a CRD, a namespace, a source or values that come " +
    "only after it. One refused object stops a whole Kustomization, so an operator's HelmRelease and its first " +
    "resource cannot share one. The finding prints the whole circle; break any link of it.\n\n" +
    "A wait without a circle never ends either if it is for a unit that is created suspended, for a HelmRepository " +
    "with an `oci://` URL and no `type: oci`, or for a new claim that is bound only once a Pod mounts it.",

  async ofRehearsal({ rehearsal, locator }) {
    const drafts = (await newCircles(rehearsal)).map(async (circle) => {
      const links = circle.flatMap(({ from: [unit], link }) => (link ? [{ unit, ...link }] : []));
      const units = [...new Set(links.map(({ unit }) => unit))];
      const [first] = links;
      if (!first) return [];
      const object = refOf(first.holder);
      const doubts = [...new Set(links.flatMap(({ doubt }) => doubt ?? []))];
      const names = units.map(({ ref }) => actorName(ref));
      const headline =
        units.length === 1
          ? `${names.join()} waits for itself`
          : `${names.length === 2 ? names.join(" and ") : listNames(names)} wait for each other`;
      return {
        object,
        unsure: doubts.length > 0,
        location: await locator.changedLine({
          object,
          fields: first.words,
          units: chainsOf(rehearsal.head, [first.unit]),
        }),
        explanation: explain(
          headline,
          links.map(({ unit, predicate }) => detail("why", `${actorName(unit.ref)} ${predicate}`)),
          doubts.map((doubt) => detail("note", doubt)),
          heldUpByAll(units, rehearsal),
          toFix(
            remedyFor(circle) +
              (doubts.some((it) => it !== MAY_BE_MOUNTED)
                ? "; if the cluster has it already, list it under `existing`"
                : "") +
              (movesAnObject(circle) ? `. ${COST_OF_MOVING}` : ""),
          ),
        ),
      };
    });
    const deadEnds = (await newDeadEnds(rehearsal)).map((deadEnd) => ofDeadEnd(deadEnd, { rehearsal, locator }));
    return (await Promise.all([...drafts, ...deadEnds])).flat();
  },
};

async function ofDeadEnd(
  { awaited, waiters, why, words, remedy, doubt }: DeadEnd,
  { rehearsal, locator }: Pick<RehearsalContext, "rehearsal" | "locator">,
): Promise<Draft[]> {
  const { head } = rehearsal;
  const units = [...new Set(waiters.map(({ unit }) => unit))];
  if (units.length === 0) return [];
  const object = refOf(awaited);
  const names = listNames(units.map(({ ref }) => actorName(ref)));
  const waiting = new Set(units.flatMap((unit) => [...head.withDependents(unit)])).size - units.length;
  const others = waiting === 1 ? "1 more unit" : `${waiting} more units`;
  return [
    {
      object,
      unsure: doubt !== undefined,
      location: await locator.changedLine({
        object,
        fields: [...words, ...waiters.map(({ field }) => field)],
        units: chainsOf(head, [...head.ownersOf(HOME_CLUSTER, object), ...units]),
      }),
      explanation: explain(
        `${names} ${units.length === 1 ? "waits" : "wait"} for ${nameOf(awaited)}, which never becomes ready`,
        detail("why", why),
        doubt && detail("note", doubt),
        waiters.map(({ unit, field }) => detail("result", `${actorName(unit.ref)} ${OUTCOMES[field]}`)),
        waiting > 0 && detail("result", `that stops ${others} through \`dependsOn\``),
        toFix(remedy),
      ),
    },
  ];
}

const OUTCOMES = {
  dependsOn: "applies nothing, because of its `dependsOn`",
  wait: "never becomes ready, because of its `wait`",
  healthChecks: "never becomes ready, because of its `healthChecks`",
  disableWait: "fails at its timeout, as Helm waits unless `disableWait` is set",
};

const COST_OF_MOVING =
  "A move deletes what its old unit has applied already, data included, unless that opts out first";

const movesAnObject = (circle: Wait[]) => circle.some(({ link }) => link?.sort === "kind" || link?.sort === "object");

function remedyFor(circle: Wait[]): string {
  const sorts = circle.flatMap(({ link }) => link?.sort ?? []);
  if (sorts.includes("hook"))
    return "make that object a pre-install hook of lower weight, or run the hook post-install";
  if (sorts.includes("claim")) return "put the claim in the unit of its workload, or do not wait for it";
  if (sorts.includes("step")) return "put what is needed in an earlier step than what needs it";
  if (sorts.includes("kind")) {
    if (sorts.length === 1)
      return "move the CRD to the chart's crds/ folder, or the resource to a second release that depends on this one";
    return sorts.includes("parent")
      ? "move the resource to a Kustomization of its own, with `dependsOn` on this one"
      : "drop the `dependsOn`, or move the CRD to a unit that comes first";
  }
  if (sorts.includes("object")) return "have a unit that comes first make that object";
  if (sorts.includes("health")) return "drop the `dependsOn`, or wait only for the other objects, with `healthChecks`";
  return "drop one of the `dependsOn` entries";
}
