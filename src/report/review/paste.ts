import { explanationOf } from "../../rules/explanation.js";
import type { Finding } from "../../rules/finding.js";
import { lineToAccept } from "../../rules/shared/accept-lines.js";
import { groupBy } from "../../support/collections.js";
import { LINES_TO_PASTE } from "../limits.js";
import { objectsIn } from "../overview.js";

/** The name, and then the namespace, at the end of a `Prunecheck-Accept:` line. */
const WIDENINGS = [
  (line: string) => line.replace(/\/[^/]+$/, "/*"),
  (line: string) => line.replace(/\/[^/]+\/[^/]+$/, "/*/*"),
];

/**
 * The lines that accept all of `findings`. Where they are many, a pattern stands for several, unless it would accept
 * another finding of the report too.
 */
export function linesToPaste(findings: Finding[], all: Finding[]): string[] | undefined {
  let lines = [...new Set(findings.flatMap((finding) => explanationOf(finding).acceptWith ?? []))];
  if (lines.length <= LINES_TO_PASTE) return lines.length > 0 ? lines : undefined;

  const own = new Set(findings);
  const others = all.filter((finding) => !own.has(finding));
  const foreign = others.flatMap((it) => objectsIn(it).map((object) => lineToAccept({ ...it, object }, String)));
  for (const widen of WIDENINGS) {
    if (lines.length <= LINES_TO_PASTE) break;
    const taken = new Set(foreign.map(widen));
    lines = [...groupBy(lines, widen)].flatMap(([pattern, same]) =>
      same.length > 1 && !taken.has(pattern) ? pattern : same,
    );
  }
  return lines;
}
