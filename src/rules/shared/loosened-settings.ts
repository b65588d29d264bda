// What loosens the check, for each key of the configuration.
import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../config/schema.js";
import { CHURN } from "../../diff/strip.js";
import { DEFAULT_KUBE_VERSION } from "../../discovery/flux-version.js";
import { describeWaiver } from "../expired-waiver.js";

/** What the change does, and the place below the key at which it does that. */
export type Loosening = [message: string, ...place: (string | number)[]];
type Comparison = (before: Config, after: Config) => Loosening[];

const LEVELS = ["low", "default", "high"];

/** The type makes a new key of the schema a compile error until it is judged here. The rule judges the other three. */
export const LOOSENINGS: Record<Exclude<keyof Config, "variants" | "existing" | "rules">, Comparison> = {
  version: () => [],

  fleet({ fleet: before }, { fleet: after }) {
    if (!before || isDeepStrictEqual(before, after)) return [];
    return [[after ? "checks the change in another fleet, or at another ref of it" : "no longer names its fleet"]];
  },

  sources({ sources: before }, { sources: after }) {
    const [old, now] = [Object.keys(before), Object.keys(after)];
    const isRead = (key: string) => before[key] !== "skip";
    // Even `self` can hide something: the real source, with its policies and its next version, is no longer fetched.
    const edits = now.flatMap((key): Loosening[] => {
      if (after[key] === before[key] || !isRead(key)) return [];
      return [[after[key] === "skip" ? `skips the source ${key}` : `maps the source ${key} to ${after[key]}`, key]];
    });
    const order = (keys: string[]) => keys.filter((key) => before[key] === after[key]).map((key) => before[key]);
    if (!isDeepStrictEqual(order(old), order(now))) edits.push(["reorders sources, of which the first match decides"]);
    const dropped = missing(old.filter(isRead), now);
    return [...edits, ...dropped.map((key): Loosening => [`no longer maps the source ${key} to ${before[key]}`])];
  },

  allowedHosts({ allowedHosts: before }, { allowedHosts: after }) {
    if (!before) return [];
    if (!after) return [["drops allowedHosts, so any host may be contacted once it is merged"]];
    return missing(after, before).map((host) => [`allows the host ${host}, which is contacted once it is merged`]);
  },

  kubeVersion: ({ kubeVersion: before = DEFAULT_KUBE_VERSION }, { kubeVersion: after = DEFAULT_KUBE_VERSION }) =>
    lowered("kubeVersion", before, after),

  fluxVersion: (before, after) => lowered("fluxVersion", before.fluxVersion, after.fluxVersion),

  upgradeFrom: (before, after) =>
    missing(before.upgradeFrom, after.upgradeFrom).map((glob) => [`no longer rehearses an upgrade from ${glob}`]),

  protect(before, after) {
    const guardsOf = ({ protect }: Config) =>
      protect.flatMap(({ objects = ["**"], selector }) => objects.map((object) => ({ object, selector })));
    const kept = guardsOf(after);
    return guardsOf(before)
      .filter(
        (old) =>
          !kept.some((now) => [old.object, "**", "*"].includes(now.object) && covers(now.selector, old.selector)),
      )
      .map(({ object, selector }) => [
        `drops ${object}${selector ? ` with the selector ${JSON.stringify(selector)}` : ""} from protect`,
      ]);
  },

  holdsData(before, after) {
    const rowsOf = ({ holdsData }: Config) => holdsData.map(({ holds, ...row }) => row);
    return missing(rowsOf(before), rowsOf(after)).map(({ kind }) => [
      `drops or edits the entry for ${kind} in holdsData`,
    ]);
  },

  expect(before, after) {
    const promisesOf = ({ expect }: Config) => expect.map(({ name, ...promise }) => promise);
    return missing(promisesOf(before), promisesOf(after)).map((it) => [
      `drops or edits an entry of expect: ${JSON.stringify(it)}`,
    ]);
  },

  changelog({ changelog: before }, { changelog: after }) {
    if (!before) return [];
    if (!after) return [["no longer asks for changelog entries"]];
    const excused = (["authors", "labels"] as const).flatMap((key) =>
      missing(after.exempt[key], before.exempt[key]).map((name): Loosening => [
        `adds ${name} to the ${key} that need no changelog entry`,
        "exempt",
        key,
      ]),
    );
    const [old, now] = [levelsOf(before.sections), levelsOf(after.sections)];
    const eased = [...now].flatMap(([name, level]): Loosening[] =>
      old.has(name) && level < (old.get(name) ?? 0)
        ? [[`lowers the impact of the changelog section ${name}`, "sections"]]
        : [],
    );
    const isOpen = ({ sections, sectionsFrom }: typeof before) => sections.length + sectionsFrom.length === 0;
    if (isOpen(after) && !isOpen(before)) eased.push(["accepts any changelog section"]);
    return [...excused, ...eased];
  },

  descriptionVariants({ descriptionVariants: before }, { descriptionVariants: after }) {
    if (!before) return [];
    if (!after) return [["no longer runs the variants that a description ticks"]];
    return (["symbols", "aliases"] as const).flatMap((key) =>
      missing(Object.entries(before[key]), Object.entries(after[key])).map(([typed, meaning]): Loosening => [
        `no longer reads ${typed} in a description as ${meaning}`,
        key,
      ]),
    );
  },

  diff: ({ diff: before }, { diff: after }) =>
    (["skipKinds", "skipFields", "stripAttrs"] as const).flatMap((key) =>
      missing(after[key] ?? CHURN, before[key] ?? CHURN).map((it): Loosening => [`folds ${it} out of the diffs`, key]),
    ),

  ignore: (before, after) =>
    after.ignore.flatMap((waiver, index): Loosening[] => {
      const wasWaived = before.ignore.some(
        ({ rule, object, variants, until }) =>
          rule === waiver.rule &&
          covers(object, waiver.object) &&
          (!variants || (waiver.variants && missing(waiver.variants, variants).length === 0)) &&
          (until === undefined || (waiver.until !== undefined && waiver.until <= until)),
      );
      return wasWaived ? [] : [[`waives ${describeWaiver(waiver)}: ${waiver.reason}`, index]];
    }),
};

/** The entries that `others` lacks. */
export function missing<T>(entries: readonly T[], others: readonly T[]): T[] {
  return entries.filter((entry) => !others.some((other) => isDeepStrictEqual(other, entry)));
}

/** A condition that is left out holds for everything. */
const covers = (wide: unknown, narrow: unknown) => wide === undefined || isDeepStrictEqual(wide, narrow);

/** An older version serves more APIs and forgives more. */
function lowered(key: string, before: string | undefined, after: string | undefined): Loosening[] {
  const minor = (version: string) => version.split(".", 2).reduce((sum, part) => sum * 1000 + Number(part), 0);
  return before && after && minor(after) < minor(before) ? [[`lowers ${key} from ${before} to ${after}`]] : [];
}

function levelsOf(sections: string[]): Map<string, number> {
  const pairs = sections.map((section) => section.split(":").map((part) => part.trim()));
  return new Map(pairs.map(([name = "", level = "default"]) => [name, LEVELS.indexOf(level)]));
}
