import { isDeepStrictEqual } from "node:util";
import { type LoadedConfig, NO_CONFIG } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { describeWaiver } from "./expired-waiver.js";
import type { Draft, Rule } from "./rule.js";

export const WEAKENED_CHECK = "weakened-check";
export const STRICTNESS = ["off", "notice", "warning", "error"] as const;

type Note = [message: string, ...key: (string | number)[]];

/** Takes the rule list late, as it stands in that list itself. */
export const weakenedCheck = (rules: () => readonly Rule[]): Rule => ({
  id: WEAKENED_CHECK,
  severity: "notice",
  summary: "The change adds a waiver, lowers a severity or drops a variant.",
  explanation:
    "The configuration comes from the change itself, so a change can silence the check that judges it. This finding " +
    "shows reviewers where it does: a new waiver, exemption or allowed host, a lower severity, a skipped source, or a dropped variant, " +
    "expectation, guard, `existing` entry, starting point or changelog requirement. It cannot be waived, and the stricter of the two " +
    "sides' severities applies, so `weakened-check: error` on the main branch makes such edits need a deliberate override.",

  ofChange({ configuration, baseConfiguration = NO_CONFIG, droppedVariants }) {
    const [before, after] = [baseConfiguration.config, configuration.config];
    const notes: Note[] = [
      ...droppedVariants.map((name): Note => [`drops the variant "${name}", so it is no longer checked`, "variants"]),
      ...after.ignore.flatMap((waiver, index): Note[] =>
        includes(before.ignore, waiver)
          ? []
          : [[`waives ${describeWaiver(waiver)}: ${waiver.reason}`, "ignore", index]],
      ),
      ...rules().flatMap((rule) => loweredSeverity(rule, before, after)),
      ...droppedSettings(before, after),
    ];
    return notes.map((note) => draftOf(note, configuration));
  },
});

function loweredSeverity({ id, severity }: Rule, before: Config, after: Config): Note[] {
  const [from, to] = [before.rules[id] ?? severity, after.rules[id] ?? severity];
  return STRICTNESS.indexOf(to) < STRICTNESS.indexOf(from) ? [[`lowers ${id} from ${from} to ${to}`, "rules", id]] : [];
}

function droppedSettings(before: Config, after: Config): Note[] {
  const dropped = (key: "expect" | "protect" | "upgradeFrom"): Note[] => {
    const entries: unknown[] = before[key];
    const gone = entries.filter((entry) => !includes(after[key], entry));
    return gone.map((entry) => [`drops or edits an entry of ${key}: ${JSON.stringify(entry)}`, key]);
  };
  const skipped = Object.keys(after.sources).filter(
    (key) => after.sources[key] === "skip" && before.sources[key] !== "skip",
  );
  return [
    ...dropped("expect"),
    ...dropped("protect"),
    ...dropped("upgradeFrom"),
    ...skipped.map((key): Note => [`skips the source ${key}`, "sources", key]),
    ...gained(existingOf(after), existingOf(before)).map((glob): Note => [`drops ${glob} from existing`, "existing"]),
    ...widenedHosts(before, after),
    ...excusedEntries(before, after),
  ];
}

const existingOf = ({ existing, variants }: Config) => [...existing, ...variants.flatMap((entry) => entry.existing)];

function gained(before: string[], after: string[]): string[] {
  return [...new Set(after)].filter((entry) => !before.includes(entry));
}

function widenedHosts({ allowedHosts: before }: Config, { allowedHosts: after }: Config): Note[] {
  if (!before) return [];
  if (!after) return [["drops allowedHosts, so any host may be contacted"]];
  return gained(before, after).map((host) => [`allows the host ${host}`, "allowedHosts"]);
}

function excusedEntries({ changelog: before }: Config, { changelog: after }: Config): Note[] {
  if (!before) return [];
  if (!after) return [["no longer asks for changelog entries"]];
  return (["authors", "labels"] as const).flatMap((key) =>
    gained(before.exempt[key], after.exempt[key]).map((name): Note => [
      `adds ${name} to the ${key} that need no changelog entry`,
      "changelog",
      "exempt",
      key,
    ]),
  );
}

function includes(list: readonly unknown[], entry: unknown): boolean {
  return list.some((other) => isDeepStrictEqual(other, entry));
}

function draftOf([message, ...key]: Note, configuration: LoadedConfig): Draft {
  const location =
    configuration === NO_CONFIG ? undefined : { file: configuration.file, line: configuration.lineOf(...key) };
  return { message: `this change ${message}`, location };
}
