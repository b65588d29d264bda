import { formatRef } from "../kube/object.js";
import { blockedRemoval } from "../rules/blocked-removal.js";
import { explanationOf } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { inert } from "../support/terminal.js";
import { describeEdits } from "./edit.js";
import type { FixHook, FixResult, ManualFix } from "./model.js";

const lines = (...parts: (string | string[])[]) => parts.flat().join("\n");
const on = (variants: string[]) => (variants.length > 0 ? ` (on ${variants.join(", ")})` : "");
const indented = (parts: string[]) => parts.map((part) => `  ${part.replaceAll("\n", "\n    ")}`);

/** What was done and what is left, for a terminal. */
export function fixText({ hooks, manual, findings }: FixResult, { dryRun = false }): string {
  const others = findings.filter(({ rule, severity }) => rule !== blockedRemoval.id && severity !== "notice");
  const paragraphs = [
    ...hooks.map((hook) => hookText(hook, dryRun ? "Would write" : "Wrote")),
    ...manual.map(manualText),
    ...(hooks.length + manual.length === 0
      ? ["prunecheck check reports no blocked removal, so there is nothing to write."]
      : []),
    ...(others.length > 0 ? [lines("prunecheck check also reports:", indented(others.map(headline)))] : []),
  ];
  return inert(`${paragraphs.join("\n\n")}\n`);
}

function hookText({ file, changes, notes, warning }: FixHook, verb: string): string {
  return lines(
    `${verb} ${file}, which passed the rehearsal:`,
    indented(
      changes.map(({ object, edits, variants }) => `${formatRef(object)}: ${describeEdits(edits)}${on(variants)}`),
    ),
    indented(warning ? [`warning: ${warning}`] : []),
    indented(notes.map((note) => `note: ${note}`)),
  );
}

function manualText({ object, variants, reason, steps, warning, alternatives }: ManualFix): string {
  return lines(
    `No hook for the removal of ${formatRef(object)}${on(variants)}:`,
    indented([`why: ${reason}`]),
    indented(steps.map((step, index) => `${index + 1}. ${step}`)),
    indented(warning ? [`warning: ${warning}`] : []),
    indented(alternatives.map((alternative) => `or: ${alternative}`)),
  );
}

function headline(finding: Finding): string {
  return `${finding.severity}: ${explanationOf(finding).headline}${on(finding.variants)} [${finding.rule}]`;
}
