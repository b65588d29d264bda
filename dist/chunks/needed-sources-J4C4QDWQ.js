import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONTROLLERS,
  headInputsOf,
  planBase,
  planRecognising,
  selectVariants,
  withRun
} from "./chunk-6ROZX5RO.js";
import "./chunk-73PAHWJZ.js";
import "./chunk-O5JBKCZF.js";
import "./chunk-65FPVUKA.js";
import "./chunk-MDBMYU2W.js";
import {
  NO_CONFIG,
  blindSpotsOf,
  isVariable,
  keyFor,
  recognisedSources,
  urlOf
} from "./chunk-JYXB4FYE.js";
import "./chunk-TS3ATUL3.js";
import {
  unreachable
} from "./chunk-CKU5OT3E.js";
import "./chunk-WX56J74J.js";
import "./chunk-TJ73TSVN.js";
import "./chunk-727DDRI5.js";
import "./chunk-5KB7ILR5.js";
import "./chunk-LQ3NZECR.js";
import "./chunk-RPXYYYOI.js";
import "./chunk-V45CDERN.js";
import "./chunk-X3HPTUSY.js";
import "./chunk-PICNKPTE.js";
import "./chunk-THXS46KE.js";
import "./chunk-QPFSPZ6D.js";
import {
  HELM_RELEASE
} from "./chunk-5PUTOSIT.js";
import "./chunk-DLRS737V.js";
import "./chunk-6JI2WOAK.js";
import "./chunk-WDG2QDTR.js";
import "./chunk-5T4SAOMU.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-3XSQBEZD.js";
import "./chunk-GP2NDEG6.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import {
  sortedBy,
  uniqueBy
} from "./chunk-KYHRI3RB.js";
import {
  isFields,
  textAt,
  valueAt
} from "./chunk-BVYZP7JV.js";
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
