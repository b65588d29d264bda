// Finds the entries of `sources` for `init`.
import { NO_CONFIG } from "../config/load.js";
import type { SourceEntry } from "../config/starter.js";
import { CONTROLLERS } from "../controllers/all.js";
import { blindSpotsOf } from "../coverage/blind-spots.js";
import { isVariable } from "../coverage/own-sources.js";
import { keyFor, recognisedSources } from "../coverage/recognition.js";
import type { ObjectRef } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import type { Sides } from "../git/sides.js";
import type { Controller, Controllers } from "../model/controller.js";
import type { Plan } from "../model/plan.js";
import { planBase } from "../plan/planner.js";
import { unreachable } from "../sources/failure.js";
import { urlOf } from "../sources/placement.js";
import { sortedBy, uniqueBy } from "../support/collections.js";
import { isFields, textAt, valueAt } from "../support/data.js";
import { headInputsOf, planRecognising } from "./plans.js";
import { withRun } from "./run.js";
import { selectVariants } from "./variants.js";

/** Charts take most of the time of a plan, and a release names its source without being rendered. */
const WITHOUT_CHARTS: Controllers = {
  ...CONTROLLERS,
  of(subject) {
    const controller = CONTROLLERS.of(subject);
    return controller && controller === CONTROLLERS.of(HELM_RELEASE)
      ? { ...controller, prepare: skipChart }
      : controller;
  },
};

const skipChart: Controller["prepare"] = () =>
  Promise.resolve({ key: "", inputs: [], run: () => Promise.reject(unreachable("it was not needed")) });

/** For the clusters that are discovered, whatever a configuration says. */
export function neededSources(sides: Sides): Promise<SourceEntry[]> {
  return withRun(
    { offline: true },
    async (configured) => {
      const run = { ...configured, fleet: undefined, head: { snapshot: sides.head, configuration: NO_CONFIG } };
      const found = (await selectVariants(run)).all.map(async (variant) => {
        const inputs = await headInputsOf(run, variant);
        return entriesOf(await planRecognising(inputs, (settled) => planBase(settled, WITHOUT_CHARTS)));
      });
      const entries = uniqueBy((await Promise.all(found)).flat(), ({ key, folder }) => `${key} ${folder}`);
      // One line serves all clusters, so a name that stands for several folders is left to be recognised in each.
      const clashes = (entry: SourceEntry) => entries.some((other) => other !== entry && other.key === entry.key);
      return sortedBy(entries, ({ key }) => key).map((it) => (clashes(it) ? { ...it, isOff: true } : it));
    },
    () => Promise.resolve(sides),
  );
}

async function entriesOf(plan: Plan): Promise<SourceEntry[]> {
  const certain = recognisedSources(plan).flatMap(({ ref, recognition: { folder, evidence } }) =>
    [ref, ...handedOn(plan, ref)].map((source) => ({ key: keyFor(source), folder, why: evidence })),
  );
  const likely = (await blindSpotsOf(plan)).flatMap(({ advice, needsSetting }) =>
    (advice?.folders ?? []).map((folder) => ({
      key: advice?.key ?? "",
      folder,
      why: needsSetting ? "a guess; write skip if it is another repository" : "a guess, for a source that is pinned",
      isOff: !needsSetting,
    })),
  );
  return [...certain, ...likely];
}

/** A chart that gets a source's stand-in for a URL in its values too makes one more source, named after the key. */
function handedOn({ store }: Plan, ref: ObjectRef): ObjectRef[] {
  const url = urlOf(store.get(ref));
  if (url === undefined || !isVariable(url)) return [];
  const namesIn = (values: unknown): string[] =>
    Object.entries(isFields(values) ? values : {}).flatMap(([name, value]) =>
      textAt(value, "spec", "url") === url ? name : namesIn(value),
    );
  const releases = store.list(HELM_RELEASE, ref.namespace);
  return releases.flatMap((release) => namesIn(valueAt(release, "spec", "values"))).map((name) => ({ ...ref, name }));
}
