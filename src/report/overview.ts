// What every format for a forge says about a finding, and about the report as a whole.
import { formatRef, type ObjectRef, refKey } from "../kube/object.js";
import { explanationOf } from "../rules/explanation.js";
import type { Finding, IgnoredFinding, Location, Severity } from "../rules/finding.js";
import { groupBy } from "../support/collections.js";
import { digest } from "../support/digest.js";
import { formatLocation } from "../support/errors.js";
import { plural } from "../support/text.js";
import type { Report, ReportedRemoval } from "./report.js";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "notice"];

/** Formats that demand a file attach a finding without one to the configuration. */
const FALLBACK_FILE = ".prunecheck.yaml";

export function findingsOf({ findings }: Report, severity: Severity): Finding[] {
  return findings.filter((finding) => finding.severity === severity);
}

export const PARTLY_CHECKED = "partly checked: some of this change could not be followed to its effect";

/** Such as `1 error, 2 notices`. Only a change that was wholly checked has "no findings". */
export function countFindings(report: Report): string {
  const counts = SEVERITIES.map((severity) => [findingsOf(report, severity).length, severity] as const);
  const present = counts.filter(([count]) => count > 0).map(([count, severity]) => plural(count, severity));
  const accepted = acceptedOf(report).length;
  const remarks = [accepted > 0 && plural(accepted, "accepted finding"), report.partlyChecked && "partly checked"];
  return [...present, ...remarks].filter(Boolean).join(", ") || "no findings";
}

export const acceptedOf = ({ ignored }: Report): IgnoredFinding[] => ignored.filter(({ acceptedIn }) => acceptedIn);

/** For the formats that have no place for waived findings. */
export function acceptedAsNotices(report: Report): Finding[] {
  return acceptedOf(report).map((finding) => ({
    ...finding,
    severity: "notice",
    message: `${finding.reason}: ${explanationOf(finding).headline}`,
  }));
}

export function countRendered(
  { variants }: Pick<Report, "variants">,
  scope = plural(variants.length, "variant"),
): string {
  const total = (field: "units" | "rendered" | "deferred" | "withoutCrd") =>
    variants.reduce((sum, { coverage }) => sum + (coverage[field] ?? 0), 0);
  const unchecked = total("withoutCrd") > 0 ? `; no CRD is known for ${plural(total("withoutCrd"), "object")}` : "";
  const deferred = total("deferred") > 0 ? `; deferred ${total("deferred")} that the change does not need` : "";
  return `Rendered ${total("rendered")} of ${plural(total("units"), "unit")} in ${scope}${deferred}${unchecked}`;
}

/** An object counts once, however many variants remove it. */
export function countObjects(removals: Report["removals"]): number {
  return new Set(removals.map(({ object }) => refKey(object))).size;
}

/** The object is deleted and made anew at once, so a reader should not take it for gone. */
export const isReplaced = ({ outcome, replaced }: ReportedRemoval): boolean =>
  outcome === "deleted" && replaced === true;

export const objectsIn = ({ object, objects }: Finding): ObjectRef[] => objects ?? (object ? [object] : []);

/** Looks up the findings that are about an object. */
export function indexByObject(findings: Finding[]): (object: ObjectRef) => Finding[] {
  const pairs = findings.flatMap((finding) => objectsIn(finding).map((object) => ({ finding, object })));
  const index = groupBy(pairs, ({ object }) => refKey(object));
  return (object) => index.get(refKey(object))?.map(({ finding }) => finding) ?? [];
}

export function titleOf({ rule, object }: Finding): string {
  return object ? `${rule}: ${formatRef(object)}` : rule;
}

/** A line of the base means nothing in the head's file, so only the file is marked and `fullMessage` names the line. */
export function placeInHead({ location }: Finding): { file: string; line: number } {
  return { file: location?.file ?? FALLBACK_FILE, line: location && location.side !== "base" ? location.line : 1 };
}

/** The message, followed by the facts for which a format has no field. */
export function fullMessage({ message, variants, from, location }: Finding): string {
  return [
    message,
    variants.length > 0 && `variants: ${variants.join(", ")}`,
    from !== undefined && `when upgrading from: ${from}`,
    location?.side === "base" && `in the base: ${formatLocation(location)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * Gives each finding an id that survives moved lines and reworded messages. Forges merge equal ids, so findings of one
 * rule on one object are numbered.
 */
export function withFingerprints<T extends Finding>(findings: T[]): { finding: T; fingerprint: string }[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const subject = digest(finding.rule, finding.object && refKey(finding.object));
    const earlier = seen.get(subject) ?? 0;
    seen.set(subject, earlier + 1);
    return { finding, fingerprint: digest(subject, earlier) };
  });
}

/** Cuts out the middle, because a message ends with its fix. */
export function shorten(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const gap = " […] ";
  const kept = Math.floor((longest - gap.length) / 2);
  const start = text.slice(0, kept).replace(/\p{Surrogate}$/u, "");
  return start + gap + text.slice(-kept).replace(/^\p{Surrogate}/u, "");
}

/** The address of a line on the forge. A side that is no commit has none. */
export function addressOf(
  { file, line, side }: Location,
  report: Report,
  blobUrl: string | undefined,
): string | undefined {
  const { commit } = report[side ?? "head"];
  return blobUrl && commit && `${blobUrl}/${encodePath(`${commit}/${file}`)}#L${line}`;
}

/** A file's path as a part of a URL. Parentheses are encoded too, since one would end a Markdown link. */
export function encodePath(file: string): string {
  const steps = file.replace(/\p{Surrogate}/gu, "\ufffd").split("/");
  return steps.map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
