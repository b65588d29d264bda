import { keyOf, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import type { PlannedUnit } from "../model/plan.js";
import type { HookRecord, Rehearsal } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { explain, toFix } from "./explanation.js";
import type { Draft, Rule } from "./rule.js";
import { listRefs, nameOf } from "./shared/wording.js";

export const staleHook: Rule = {
  id: "stale-hook",
  severity: "notice",
  summary: "A cleanup hook whose target exists at no supported starting point.",
  explanation:
    "With `upgradeFrom`, every pre-upgrade hook is rehearsed from the base and from each supported release. This one " +
    "looks for a unit that none of them has, in any variant, and changes nothing. So does a hook template that " +
    "asks `lookup` for such a unit and is rendered from nowhere. It can be deleted. The rule is silent under `--variant`.",

  async ofVariant({ rehearsal, supported, locator }) {
    if (!supported) return [];
    const rehearsals = [rehearsal, ...supported.map((start) => start.rehearsal)];
    const needed = new Set(neededHooks(rehearsals).map(refKey));
    const idle = rehearsal.hooks.filter(({ hook, event }) => event === "pre-upgrade" && !needed.has(keyOf(hook)));
    const starts = ["the base", ...supported.map(({ label }) => label)].join(", ");
    const draft = (hook: string, targets: ObjectRef[]) =>
      explain(
        `${hook} has nothing left to clean up`,
        `${listRefs(targets)} exists at no supported starting point (${starts})`,
        toFix("delete the hook"),
      );
    const drafts: Draft[] = [];
    for (const record of idle.filter(isCleanup)) {
      const targets = missingUnits(record);
      if (targets.length === 0) continue;
      const location = await locator.hookLine(record.release, record.hook);
      drafts.push({ object: refOf(record.hook), location, explanation: draft(`hook ${nameOf(record.hook)}`, targets) });
    }
    for (const release of rehearsal.head.units.values()) {
      for (const target of soughtInVain(release, rehearsals)) {
        for (const location of await locator.unrenderedHooks(release, [target.name])) {
          drafts.push({ object: target, location, explanation: draft(`the hook in ${location.file}`, [target]) });
        }
      }
    }
    return drafts;
  },
};

/** The units for which a chart asks `lookup`, and that no side of any rehearsal has. */
function soughtInVain({ key, rendering }: PlannedUnit, rehearsals: Rehearsal[]): ObjectRef[] {
  const plans = rehearsals.flatMap(({ base, head }) => [base, head]);
  if (plans.some(({ units }) => units.get(key)?.failure)) return [];
  const sought = (rendering?.lookups ?? []).flatMap(({ name, ...rest }) => (name ? { ...rest, name } : []));
  return uniqueBy(sought, refKey).filter((ref) => isUnit(ref) && !plans.some(({ store }) => store.get(ref)));
}

/** The templates that render a hook in any of these rehearsals. */
export function usedHookFiles(rehearsals: Rehearsal[]): string[] {
  const renderings = rehearsals.flatMap(({ head }) => [...head.units.values()].map(({ rendering }) => rendering));
  const files = renderings.flatMap((it) => it?.release?.hooks.flatMap((hook) => it.templates?.get(hook) ?? []) ?? []);
  return [...new Set(files)].sort();
}

/** The hooks that change something, or may, in any of these rehearsals. */
export function neededHooks(rehearsals: Rehearsal[]): ObjectRef[] {
  const acts = ({ run }: HookRecord) =>
    run.result === "unknown" ||
    run.calls.some(({ request, response }) => {
      const missing = !response.ok && response.reason === "NotFound";
      return request.verb !== "get" && request.verb !== "list" && !missing;
    });
  const unrendered = rehearsals.flatMap(({ base, head }) =>
    [...base.units.values(), ...head.units.values()].filter(({ failure }) => failure),
  );
  const untried = new Set(unrendered.map(({ key }) => key));
  const records = rehearsals.flatMap(({ hooks }) =>
    hooks.filter((record) => acts(record) || untried.has(record.release.key)),
  );
  return uniqueBy(
    records.map(({ hook }) => refOf(hook)),
    refKey,
  );
}

/** A hook that only checks for a unit's absence has a job too. Its script may stand in a sibling ConfigMap. */
function isCleanup({ hook, release }: HookRecord): boolean {
  const scripts = [hook.spec, ...release.hooks.map(({ data }) => data)];
  return /\b(delete|label|annotate|patch)\s/.test(JSON.stringify(scripts).replaceAll('",', " "));
}

function missingUnits({ run }: HookRecord): ObjectRef[] {
  const missing = run.calls.flatMap(({ request, response }) =>
    "ref" in request && !response.ok && response.reason === "NotFound" ? [request.ref] : [],
  );
  return uniqueBy(missing.filter(isUnit), refKey);
}
