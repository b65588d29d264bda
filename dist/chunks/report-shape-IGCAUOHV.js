import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _enum,
  array,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-X4GES7YL.js";
import {
  REPORT_VERSION
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/report/report-shape.ts
var ref = object({ group: string(), kind: string(), namespace: string().optional(), name: string() });
var refs = array(ref);
var names = array(string());
var parts = array(object({ text: string(), variants: names.optional(), snippet: string().optional() }));
var side = object({ label: string() });
var finding = object({
  rule: string(),
  severity: _enum(["error", "warning", "notice"]),
  variants: names,
  object: ref.optional(),
  message: string(),
  explanation: object({ headline: string(), details: parts, fixes: parts, acceptWith: names.optional() }).optional(),
  location: object({ file: string(), line: number() }).optional()
});
var shape = object({
  version: literal(REPORT_VERSION),
  base: side,
  head: side,
  variants: array(
    object({
      name: string(),
      units: object({ added: refs, removed: refs, changed: refs }),
      stopped: array(object({ unit: ref, over: refs, waiting: refs })).optional(),
      losesData: refs.optional(),
      coverage: object({ units: number(), rendered: number(), notRendered: array(object({ object: ref })) })
    })
  ),
  removals: array(
    object({
      variant: string(),
      outcome: string(),
      object: ref,
      owners: refs,
      by: ref.optional(),
      after: ref.optional()
    })
  ),
  findings: array(finding),
  ignored: array(finding.extend({ reason: string(), acceptedIn: string().optional() })),
  notes: names,
  diffs: array(object({ object: ref, variants: names, patch: string() })).optional(),
  images: array(object({ object: ref, variants: names })).optional(),
  folded: array(object({ object: ref, variants: names, changes: number() })).optional(),
  shard: object({
    index: int(),
    count: int().max(1e4),
    allVariants: names,
    unusedWaivers: array(finding).optional()
  }).optional()
});
function reportProblem(value) {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  return issue && `${issue.path.join(".") || "the top level"}: ${issue.message}`;
}
export {
  reportProblem
};
