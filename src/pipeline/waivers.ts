// Moves the findings that the change accepts, or that the configuration waives, out of the verdict.
import { isDeepStrictEqual } from "node:util";
import { isGlob, matchesName } from "../config/pattern.js";
import type { Waiver } from "../config/schema.js";
import type { Report } from "../report/report.js";
import { RULES } from "../rules/all.js";
import { hasExpired } from "../rules/expired-waiver.js";
import { detail, explanationOf, worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { type AcceptLine, accepts, lineToAccept, printLine, readAcceptLines } from "../rules/shared/accept-lines.js";
import { applyWaivers, covers } from "../rules/shared/settings.js";
import { uniqueBy } from "../support/collections.js";
import { changeTexts } from "./change-texts.js";
import { askRules } from "./findings.js";
import type { Redactor } from "./redaction.js";
import type { Run } from "./run.js";
import type { VariantSelection } from "./variants.js";

const ruleOf = (finding: Finding) => RULES.find(({ id }) => id === finding.rule);
const mayBeAccepted = (finding: Finding) => !ruleOf(finding)?.neverAccepted;
const fits = (line: AcceptLine, finding: Finding) => mayBeAccepted(finding) && accepts(line, finding);

/** Takes findings that each hold for one variant, or for none. `unused` are the notices on what matched none of them. */
export async function waive(
  run: Run,
  all: Finding[],
  selection: VariantSelection,
  today: string,
): Promise<Pick<Report, "findings" | "ignored"> & { unused: Finding[] }> {
  const { ignore } = run.head.configuration.config;
  const { findings: open, ignored } = applyWaivers(all, ignore, today);
  const isSettled = (lines: AcceptLine[]) =>
    open.every(
      (finding) =>
        finding.severity === "notice" || !mayBeAccepted(finding) || lines.some((line) => fits(line, finding)),
    );
  const atHand = await linesOf(run, { thorough: false });
  const { lines, setAside } = isSettled(atHand.lines) ? atHand : await linesOf(run, { thorough: true });

  const hide = await run.services.secrets.readyFor(open.map(({ message }) => message));
  const findings: Finding[] = [];
  for (const finding of open) {
    const place = lines.find((line) => fits(line, finding))?.place;
    if (place) ignored.push({ ...finding, reason: `accepted in ${place}`, acceptedIn: place });
    else findings.push(withLineToPaste(finding, setAside, hide));
  }

  const unusedLines = uniqueBy(lines, printLine).filter((line) => !all.some((finding) => fits(line, finding)));
  const entries = ignore.filter(
    (entry) =>
      !hasExpired(entry, today) &&
      wasTried(entry, selection) &&
      !isStanding(entry, run) &&
      !all.some((finding) => covers(entry, finding)),
  );
  const context = { configuration: run.head.configuration, entries, lines: unusedLines };
  const unused = run.options.variants?.length ? [] : await askRules(run, [], (rule) => rule.ofUnusedWaivers?.(context));
  return { findings, ignored, unused };
}

async function linesOf(run: Run, search: { thorough: boolean }) {
  const read = await Promise.all((await changeTexts(run, search)).map(readAcceptLines));
  return { lines: read.flatMap(({ lines }) => lines), setAside: read.flatMap(({ setAside }) => setAside) };
}

function withLineToPaste(finding: Finding, setAside: AcceptLine[], hide: Redactor): Finding {
  const explanation = explanationOf(finding);
  const unseen = setAside.find((line) => fits(line, finding));
  const isOffered = finding.severity === "error" && ruleOf(finding)?.canBeIntended;
  if (!unseen && !isOffered) return finding;
  const note =
    unseen && `The line in ${unseen.place} does not count: it must stand alone, outside quotations, code and HTML.`;
  return {
    ...finding,
    ...worded({
      ...explanation,
      details: [...explanation.details, ...(note ? [detail("note", note)] : [])],
      acceptWith: isOffered ? [lineToAccept(finding, hide)] : undefined,
    }),
  };
}

/**
 * Most changes have no finding for an entry that is meant to stay. One that waives an error of a single object was
 * written for a single change, and would hide that object's next accident.
 */
function isStanding(entry: Waiver, { base }: Run): boolean {
  const isOld = base.ownConfiguration?.config.ignore.some((old) => isDeepStrictEqual(old, entry)) === true;
  const name = entry.object?.split("/").slice(1).at(-1);
  const waivesError = RULES.some(({ id, severity }) => id === entry.rule && severity === "error");
  return isOld && !(waivesError && name !== undefined && !isGlob(name));
}

/** An entry that names a variant which does not run here may have its finding there. */
function wasTried({ variants: globs }: Waiver, { all, wanted }: VariantSelection): boolean {
  const named = all.filter(({ name }) => globs?.some((glob) => matchesName(glob, name)));
  return named.every((variant) => wanted.includes(variant));
}
