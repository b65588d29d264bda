import * as z from "zod";
import { REPORT_VERSION } from "./report.js";

const ref = z.object({ group: z.string(), kind: z.string(), namespace: z.string().optional(), name: z.string() });
const refs = z.array(ref);
const names = z.array(z.string());
const parts = z.array(z.object({ text: z.string(), variants: names.optional(), snippet: z.string().optional() }));
const side = z.object({ label: z.string() });
const finding = z.object({
  rule: z.string(),
  severity: z.enum(["error", "warning", "notice"]),
  variants: names,
  object: ref.optional(),
  message: z.string(),
  explanation: z
    .object({ headline: z.string(), details: parts, fixes: parts, acceptWith: names.optional() })
    .optional(),
  location: z.object({ file: z.string(), line: z.number() }).optional(),
});

// Only what merging and formatting rely on. Other fields pass through unread.
const shape = z.object({
  version: z.literal(REPORT_VERSION),
  base: side,
  head: side,
  variants: z.array(
    z.object({
      name: z.string(),
      units: z.object({ added: refs, removed: refs, changed: refs }),
      stopped: z.array(z.object({ unit: ref, over: refs, waiting: refs })).optional(),
      losesData: refs.optional(),
      coverage: z.object({ units: z.number(), rendered: z.number(), notRendered: z.array(z.object({ object: ref })) }),
    }),
  ),
  removals: z.array(
    z.object({
      variant: z.string(),
      outcome: z.string(),
      object: ref,
      owners: refs,
      by: ref.optional(),
      after: ref.optional(),
    }),
  ),
  findings: z.array(finding),
  ignored: z.array(finding.extend({ reason: z.string(), acceptedIn: z.string().optional() })),
  notes: names,
  diffs: z.array(z.object({ object: ref, variants: names, patch: z.string() })).optional(),
  images: z.array(z.object({ object: ref, variants: names })).optional(),
  folded: z.array(z.object({ object: ref, variants: names, changes: z.number() })).optional(),
  shard: z
    .object({
      index: z.int(),
      count: z.int().max(10_000),
      allVariants: names,
      unusedWaivers: z.array(finding).optional(),
    })
    .optional(),
});

/** What keeps a stored value from being a report, if anything. */
export function reportProblem(value: unknown): string | undefined {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  return issue && `${issue.path.join(".") || "the top level"}: ${issue.message}`;
}
