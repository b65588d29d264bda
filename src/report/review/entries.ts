// Folds the findings that have one cause into one entry, and puts the worst entry first.
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { type Detail, type Explanation, explanationOf, type Fix } from "../../rules/explanation.js";
import type { Finding, Location } from "../../rules/finding.js";
import { groupBy, uniqueBy } from "../../support/collections.js";
import { formatLocation } from "../../support/errors.js";
import { PARTS_OF_A_LABEL } from "../limits.js";
import { objectsIn, SEVERITIES } from "../overview.js";
import type { Report } from "../report.js";
import { type Cascade, nameStarter, withAllAlong } from "./cascades.js";
import { type Harm, harmOf, HARMS } from "./harm.js";
import { countObjectsByName, firstFew, inWords, nameSome, type Quote, unquoted } from "./names.js";
import { linesToPaste } from "./paste.js";

export interface Entry extends Pick<Finding, "rule" | "severity" | "from" | "variants"> {
  findings: Findings;
  /** Present only where all its findings have the same location. */
  location?: Location;
  /** What its findings have in common. */
  explanation: Explanation;
  /** Empty for a single finding. */
  statements: Statement[];
}

/** The findings of an entry whose headlines differ only in the object. */
export interface Statement {
  /** Absent where the entry's headline or that of the only member says it. */
  headline?: string;
  members: Member[];
}

/** What is true of one finding alone. */
export interface Member {
  object: ObjectRef;
  /** Absent where the statement says it. */
  headline?: string;
  location?: Location;
  variants?: string[];
  details: Detail[];
  fixes: Fix[];
}

type Findings = [Finding, ...Finding[]];

/** Stands for the finding's own object, so that the texts of two findings can be compared. */
const SELF = "\0";
/** The name of a source in front of the reason for which it failed. */
const SUBJECT = /^[A-Z]\w*(?:\/[\w.-]+){1,2}: /;
const LEADING_HOST = /^[a-z\d-]+(?:\.[a-z\d-]+)+(?= is not (?:contacted|allowed))/;
const REASONS: Detail["label"][] = [undefined, "why", "unknown", "cause"];
/** The list of removals shows the way to each object, so a folded entry does not repeat it. */
const ROUTES: Detail["label"][] = ["owners", "set off by"];

/** The headline of findings whose own headlines differ: for errors, and for the rest. */
const PREDICATES: Partial<Record<Harm, [string, string]>> = {
  destroyed: ["would be destroyed", "may be destroyed"],
  blocked: ["must not be deleted", "must not be deleted"],
  refused: ["would be refused", "may be refused"],
  fails: ["would fail", "may fail"],
  unchecked: ["could not be checked", "could not be checked"],
};

export function entriesOf(report: Report, cascades: Cascade[]): Entry[] {
  const starters = startersOf(cascades);
  const kindOf = ({ rule, severity, from }: Finding) => JSON.stringify([rule, severity, from]);
  let alone = 0;
  const byReason = groupBy(report.findings, (it) => (mayFold(it) ? kindOf(it) + causeOf(it, starters) : `${alone++}`));
  // One changed line is one cause too, whatever the reasons.
  const byLine = groupBy(byReason.values(), (group) => {
    const line = mayFold(group[0]) && sharedLocation(group);
    return line ? kindOf(group[0]) + placeKey(line) : `${alone++}`;
  });
  const entries = Array.from(byLine.values(), ([first, ...others]) => {
    const findings: Findings = [...first, ...others.flat()];
    if (findings.length === 1) return singleEntry(findings[0]);
    return foldedEntry(findings, report);
  });
  const rank = (entry: Entry) => SEVERITIES.indexOf(entry.severity) * HARMS.length + HARMS.indexOf(harmOf(entry));
  return entries.sort((a, b) => rank(a) - rank(b));
}

/** A finding about several objects is one cause already. */
const mayFold = (finding: Finding) => objectsIn(finding).length === 1;

export function singleEntry(finding: Finding): Entry {
  const { rule, severity, from, variants, location } = finding;
  return {
    rule,
    severity,
    from,
    variants,
    location,
    findings: [finding],
    explanation: explanationOf(finding),
    statements: [],
  };
}

/** What some entries come to, such as `3 more findings of broken-build, about A, B and C`. */
export function countEntries(entries: Entry[], quote: Quote): string {
  const findings = entries.flatMap((entry) => entry.findings);
  const rules = inWords([...new Set(entries.map(({ rule }) => quote(rule)))]);
  const names = nameSome(objectsOf(findings), 3, quote);
  return `${findings.length} more findings of ${rules}${names && `, about ${names}`}`;
}

/** For each object that is sent a delete, who starts the cascade. */
function startersOf(cascades: Cascade[]): Map<string, string> {
  return new Map(
    cascades.toReversed().flatMap((cascade) =>
      withAllAlong(cascade.branches)
        .filter(({ outcome }) => outcome !== "orphaned")
        .map(({ object }) => [refKey(object), nameStarter(cascade, unquoted)] as const),
    ),
  );
}

/** The guard that denies, the unit that starts the delete, or the reason without the object's name. */
function causeOf(finding: Finding, starters: Map<string, string>): string {
  const { headline, details } = explanationOf(finding);
  const guards = details.filter(({ label }) => label === "denied by").map(({ text }) => text.split(": ", 1)[0]);
  if (guards.length > 0) return `denied by ${[...new Set(guards)].join(" and ")}`;
  const starter = finding.owners && finding.object && starters.get(refKey(finding.object));
  if (starter) return `what ${starter} removes`;
  const reasons = details.filter(({ label }) => REASONS.includes(label)).map(({ text }) => generalized(text, finding));
  // The host is left out of the cause, since one setting, such as `--offline`, keeps out many hosts.
  return [...new Set(reasons)].join("; ").replace(LEADING_HOST, "") || withoutName(headline, finding);
}

function withoutName(text: string, { object }: Finding): string {
  if (!object) return text;
  return text.replaceAll(formatRef(object), (name, at: number) =>
    /^(?:[\w-]|\.\w)/.test(text.slice(at + name.length, at + name.length + 2)) ? name : SELF,
  );
}

const generalized = (text: string, finding: Finding) => withoutName(text.replace(SUBJECT, ""), finding);
const readable = (text: string) => text.replaceAll(SELF, "the object");
const placeKey = (location?: Location) => (location ? `${formatLocation(location)} ${location.side ?? ""}` : "");
const objectsOf = (findings: Finding[]) => uniqueBy(findings.flatMap(objectsIn), refKey);

/** The one object of some findings, or the number of them. */
export function subjectOf(findings: Finding[], quote: Quote = unquoted): string {
  const objects = objectsOf(findings);
  return objects.length > 1 ? countObjectsByName(objects) : nameSome(objects, 1, quote);
}

function jointHeadline(findings: Findings): string {
  const [ofError, ofOthers] = PREDICATES[harmOf(findings[0])] ?? [];
  const predicate = findings[0].severity === "error" ? ofError : ofOthers;
  if (predicate) return `${subjectOf(findings)} ${predicate}`;
  return `${findings.length} findings about ${subjectOf(findings)} have one cause`;
}

function sharedLocation([{ location }, ...others]: Findings): Location | undefined {
  return others.every((other) => placeKey(other.location) === placeKey(location)) ? location : undefined;
}

function foldedEntry(findings: Findings, report: Report): Entry {
  const { rule, severity, from } = findings[0];
  const variants = [...new Set(findings.flatMap((finding) => finding.variants))].sort();
  const location = sharedLocation(findings);
  const details = divide(findings, ({ details: all }) => all.filter(({ label }) => !ROUTES.includes(label)));
  const fixes = divide(findings, (explanation) => explanation.fixes);
  const groups = [...groupBy(findings, (finding) => withoutName(explanationOf(finding).headline, finding))];
  const statements = groups.map(([pattern, group]): Statement => {
    const objects = objectsOf(group);
    const isShared = objects.length > 1;
    const members = group.flatMap((finding): Member[] =>
      objectsOf([finding]).map((object) => ({
        object,
        headline: isShared ? undefined : explanationOf(finding).headline,
        location: location ? undefined : finding.location,
        variants: finding.variants.length < variants.length ? finding.variants : undefined,
        details: details.own.get(finding) ?? [],
        fixes: fixes.own.get(finding) ?? [],
      })),
    );
    // "Each of" keeps the verb of the headline in the singular.
    const headline = readable(pattern.replace(SELF, () => `each of ${countObjectsByName(objects)}`));
    return { headline: isShared ? headline : undefined, members };
  });
  const [only] = statements.length === 1 ? statements : [];
  return {
    rule,
    severity,
    from,
    variants,
    location,
    findings,
    explanation: {
      headline: only?.headline ?? jointHeadline(findings),
      details: details.shared,
      fixes: fixes.shared,
      acceptWith: linesToPaste(findings, report.findings),
    },
    statements: only ? [{ members: only.members }] : statements,
  };
}

/** Sorts the parts of the findings into those that several have, and those of a single one. */
function divide<T extends Detail & { snippet?: string }>(findings: Findings, partsOf: (it: Explanation) => T[]) {
  const held = findings.flatMap((finding) => partsOf(explanationOf(finding)).map((part) => ({ finding, part })));
  const alike = groupBy(held, ({ finding, part }) =>
    JSON.stringify({ ...part, text: generalized(part.text, finding) }),
  );
  const shared: T[] = [];
  const own = new Map(findings.map((finding) => [finding, [] as T[]]));
  for (const group of alike.values()) {
    const [{ finding, part }] = group;
    const holders = [...new Set(group.map((it) => it.finding))];
    if (holders.length === 1) {
      own.get(finding)?.push(...group.map((it) => it.part));
      continue;
    }
    const text = group.every((it) => it.part.text === part.text)
      ? part.text
      : readable(generalized(part.text, finding));
    const scope = holders.length < findings.length ? ` (for ${nameSome(objectsOf(holders), 1, unquoted)})` : "";
    shared.push({ ...part, text: text + scope });
  }
  return { shared: fewOfEachLabel(shared), own };
}

/** Thousands of findings can have hundreds of parts that only a few of them share. */
function fewOfEachLabel<T extends Detail>(parts: T[]): T[] {
  return [...groupBy(parts, ({ label = "" }) => label).values()].flatMap((alike) => {
    const [kept, others] = firstFew(alike, PARTS_OF_A_LABEL);
    const [first] = others;
    return first
      ? [
          ...kept,
          { ...first, text: `${others.length} more, for other objects`, variants: undefined, snippet: undefined },
        ]
      : kept;
  });
}
