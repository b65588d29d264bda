import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  chooseUnits
} from "./chunk-YCZ5S2SQ.js";
import {
  diffVariants
} from "./chunk-MV45527A.js";
import {
  isNarrowing,
  selectsUnit
} from "./chunk-HT7Q7LQ6.js";
import "./chunk-YSYERE2S.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-RHNTNRE5.js";
import {
  comparedVariant,
  pairVariants,
  planBoth,
  redactorFor,
  requireRenderedHead,
  selectVariants,
  sideOf,
  summarizeVariant,
  withRun
} from "./chunk-ECUHLJTF.js";
import "./chunk-I565ARNT.js";
import {
  REPORT_VERSION
} from "./chunk-W23BFOFF.js";
import {
  mergeVariants
} from "./chunk-S6GI7YPU.js";
import "./chunk-R7IOFCI7.js";
import "./chunk-X5I4KVTZ.js";
import "./chunk-XTQ2KON7.js";
import "./chunk-74XKLP2H.js";
import "./chunk-XSMWLK62.js";
import "./chunk-SCPXQLLQ.js";
import "./chunk-56UPYRIK.js";
import "./chunk-CSLUE3O4.js";
import "./chunk-DIPJ3TP5.js";
import "./chunk-PI3H2WWU.js";
import "./chunk-EDPYEHWQ.js";
import "./chunk-TS3ATUL3.js";
import "./chunk-FPCS4DWX.js";
import "./chunk-TJ73TSVN.js";
import "./chunk-MSWGLS22.js";
import "./chunk-LQI3M3YA.js";
import "./chunk-E5U53F64.js";
import "./chunk-QDOIIU64.js";
import "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-ZSARHIPQ.js";
import "./chunk-Z2J3MBXL.js";
import "./chunk-ELAYK3PN.js";
import "./chunk-7AKPU2Q5.js";
import "./chunk-W6IPGL2K.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-LOVOGVWH.js";
import "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-FM5PXBFE.js";
import "./chunk-FTY53APB.js";
import "./chunk-NP63Z55J.js";
import "./chunk-VNADRZLH.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import {
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  refKey
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/pipeline/diff.ts
function diff(options, view, choice) {
  return withRun(options, async (run) => {
    const { all, chosen } = await selectVariants(run);
    const pairing = await pairVariants(run.base, all);
    const planned = await Promise.all(
      sortedBy(chosen, ({ name }) => name).map(async (variant) => {
        const headSide = await sideOf(run, run.head, variant);
        const plans = await planBoth(run, run.base, pairing.counterpartOf(variant), headSide);
        requireRenderedHead(plans);
        return { name: variant.name, ...plans, redact: redactorFor([plans.base, plans.head], run.services) };
      })
    );
    const units = planned.flatMap(
      ({ base, head }) => [...base.realUnits(), ...head.realUnits()].map(({ unit }) => unit)
    );
    const filter = { ...view, units: chooseUnits(units, choice) };
    const sides = planned.map(({ name, base, head }) => comparedVariant(name, base, head));
    const { diffs, images } = diffVariants(sides, filter);
    const gaps = planned.flatMap(({ name, base, head, redact }) => gapsBetween(name, base, head, redact)).filter(({ object }) => selectsUnit(filter, object));
    const summaries = planned.map(({ name, base, head, redact }) => summarizeVariant(name, base, head, redact));
    const dropped = pairing.dropped.map((name) => `The change drops the variant "${name}", which is not compared.`);
    return {
      version: REPORT_VERSION,
      base: { label: run.base.snapshot.label, commit: run.base.snapshot.commit },
      head: { label: run.head.snapshot.label, commit: run.head.snapshot.commit },
      variants: isNarrowing(filter) ? summaries.map((summary) => narrowed(summary, [...diffs, ...gaps])) : summaries,
      diffs,
      images,
      gaps: sortedBy(mergeVariants(gaps), ({ object }) => refKey(object)),
      notes: [...run.notes, ...dropped]
    };
  });
}
function gapsBetween(variant, base, head, redact) {
  const gap = (side, unit) => unit?.failure && {
    object: unit.ref,
    side,
    reason: redact(unit.failure.message),
    remedy: unit.failure.details.remedy,
    variants: [variant]
  };
  const removed = [...base.units.values()].filter((unit) => !base.counterpartIn(head, unit));
  return [
    ...[...head.units.values()].flatMap((after) => {
      const before = head.counterpartIn(base, after);
      return before?.job.key === after.job.key ? [] : gap("head", after) ?? gap("base", before) ?? [];
    }),
    ...removed.flatMap((before) => gap("base", before) ?? [])
  ];
}
function narrowed(summary, diffs) {
  const own = diffs.filter(({ variants }) => variants.includes(summary.name));
  const shown = new Set(own.flatMap(({ object, owner }) => [object, owner ?? object]).map(refKey));
  const kept = (refs) => refs.filter((ref) => shown.has(refKey(ref)));
  const { added, removed, changed } = summary.units;
  return { ...summary, units: { added: kept(added), removed: kept(removed), changed: kept(changed) } };
}
export {
  diff
};
