import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  draftEntry
} from "./chunk-Q26RQ3CL.js";
import {
  RULE_IDS,
  STRICTNESS,
  changelogMissing,
  holdsData,
  isReallyDeleted,
  staleHook
} from "./chunk-7AKPU2Q5.js";
import {
  groupBy,
  sortedBy,
  uniqueBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  refKey
} from "./chunk-6HSAKR7D.js";

// src/pipeline/assemble.ts
var DRAFT_INTRO = "\nfix: add an entry to the description, such as\n";
function assemble(report) {
  const needed = new Set(report.variants.flatMap(({ neededHooks = [] }) => neededHooks.map(refKey)));
  const holds = ({ rule, object }) => rule !== staleHook.id || !object || !needed.has(refKey(object));
  const sorted = {
    ...report,
    variants: sortedBy(report.variants, ({ name }) => name),
    removals: sortedBy(report.removals, ({ variant, from = "", object }) => `${from}\0${variant}\0${refKey(object)}`),
    notes: [...new Set(report.notes)].sort()
  };
  const finish = (findings) => joinVariants(findings.filter(holds).map((f) => withDraft(f, sorted)));
  return { ...sorted, findings: finish(report.findings), ignored: finish(report.ignored) };
}
function withDraft(finding, { changelog, variants, removals }) {
  if (finding.rule !== changelogMissing.id) return finding;
  const units = (key) => uniqueBy(
    variants.flatMap((variant) => variant.units[key]),
    refKey
  );
  const draft = draftEntry({
    sections: changelog?.sections ?? [],
    forcedLevels: changelog?.forcedLevels,
    units: { added: units("added"), removed: units("removed"), changed: units("changed") },
    highImpact: removals.filter(
      (removal) => !removal.from && (removal.protected ?? (isReallyDeleted(removal) && holdsData(removal.object)))
    ).map(({ object }) => formatRef(object))
  });
  return { ...finding, message: `${finding.message.split(DRAFT_INTRO)[0]}${DRAFT_INTRO}${draft}` };
}
function joinVariants(findings) {
  const single = findings.flatMap(
    ({ byVariant, ...finding }) => finding.variants.length === 0 ? [finding] : finding.variants.map((name) => ({ ...finding, ...byVariant?.[name], variants: [name] }))
  );
  const groups = groupBy(
    sortedBy(single, ({ variants }) => variants.join()),
    orderOf
  );
  return sortedBy(groups, ([order]) => order).map(([, group]) => {
    const members = uniqueBy(group, ({ variants }) => variants.join());
    const [first] = group;
    const details = members.map(({ message, location, owners }) => ({ message, location, owners }));
    const joined = { ...first, variants: members.flatMap(({ variants }) => variants) };
    if (new Set(details.map((detail) => JSON.stringify(detail))).size === 1) return joined;
    const byVariant = Object.fromEntries(joined.variants.map((name, index) => [name, details[index]]));
    return { ...joined, message: joinMessages(members), byVariant };
  });
}
function orderOf(finding) {
  const { severity, rule, object, from, message, reason } = finding;
  const rank = [STRICTNESS.length - STRICTNESS.indexOf(severity), String(RULE_IDS.indexOf(rule)).padStart(2, "0")];
  const headline = (message.split("\n")[0] ?? "").replace(/\d+/g, (digits) => digits.padStart(6, "0"));
  return [...rank, from, object && refKey(object), headline, reason].join("\0");
}
function joinMessages(members) {
  const lines = members.flatMap(
    ({ message, variants }) => [...new Set(message.split("\n"))].map((text) => ({ text, variants }))
  );
  const joined = [...groupBy(lines, ({ text }) => text)].map(
    ([text, holders]) => holders.length === members.length ? text : `${text} (on ${holders.flatMap(({ variants }) => variants).join(", ")})`
  );
  const isFix = (line) => line.startsWith("fix: ");
  return [...joined.filter((line) => !isFix(line)), ...joined.filter(isFix)].join("\n");
}

export {
  assemble
};
