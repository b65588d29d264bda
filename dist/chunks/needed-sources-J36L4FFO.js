import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONTROLLERS,
  HELM_RELEASE,
  NO_CONFIG,
  blindSpotsOf,
  headInputsOf,
  isFields,
  isVariable,
  keyFor,
  planBase,
  planRecognising,
  recognisedSources,
  selectVariants,
  sortedBy,
  textAt,
  uniqueBy,
  unreachable,
  urlOf,
  valueAt,
  withRun
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/pipeline/needed-sources.ts
var WITHOUT_CHARTS = {
  ...CONTROLLERS,
  of(subject) {
    const controller = CONTROLLERS.of(subject);
    return controller && controller === CONTROLLERS.of(HELM_RELEASE) ? { ...controller, prepare: skipChart } : controller;
  }
};
var skipChart = () => Promise.resolve({ key: "", inputs: [], run: () => Promise.reject(unreachable("it was not needed")) });
function neededSources(sides) {
  return withRun(
    { offline: true },
    async (configured) => {
      const run = { ...configured, fleet: void 0, head: { snapshot: sides.head, configuration: NO_CONFIG } };
      const found = (await selectVariants(run)).all.map(async (variant) => {
        const inputs = await headInputsOf(run, variant);
        return entriesOf(await planRecognising(inputs, (settled) => planBase(settled, WITHOUT_CHARTS)));
      });
      const entries = uniqueBy((await Promise.all(found)).flat(), ({ key, folder }) => `${key} ${folder}`);
      const clashes = (entry) => entries.some((other) => other !== entry && other.key === entry.key);
      return sortedBy(entries, ({ key }) => key).map((it) => clashes(it) ? { ...it, isOff: true } : it);
    },
    () => Promise.resolve(sides)
  );
}
async function entriesOf(plan) {
  const certain = recognisedSources(plan).flatMap(
    ({ ref, recognition: { folder, evidence } }) => [ref, ...handedOn(plan, ref)].map((source) => ({ key: keyFor(source), folder, why: evidence }))
  );
  const likely = (await blindSpotsOf(plan)).flatMap(
    ({ advice, needsSetting }) => (advice?.folders ?? []).map((folder) => ({
      key: advice?.key ?? "",
      folder,
      why: needsSetting ? "a guess; write skip if it is another repository" : "a guess, for a source that is pinned",
      isOff: !needsSetting
    }))
  );
  return [...certain, ...likely];
}
function handedOn({ store }, ref) {
  const url = urlOf(store.get(ref));
  if (url === void 0 || !isVariable(url)) return [];
  const namesIn = (values) => Object.entries(isFields(values) ? values : {}).flatMap(
    ([name, value]) => textAt(value, "spec", "url") === url ? name : namesIn(value)
  );
  const releases = store.list(HELM_RELEASE, ref.namespace);
  return releases.flatMap((release) => namesIn(valueAt(release, "spec", "values"))).map((name) => ({ ...ref, name }));
}
export {
  neededSources
};
