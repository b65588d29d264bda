// Ranges as Masterminds/semver reads them, which Flux and Helm use. npm's differ in commas, `!=` and pre-releases.
import type { SemVer } from "semver";
import parse from "semver/functions/parse.js";
import { broken } from "./failure.js";

interface Bound {
  operator: string;
  version: SemVer;
  /** How many of major, minor and patch are numbers. */
  given: number;
}

const BOUND =
  /^(!=|>=|=>|<=|=<|~>|[=<>~^]|)v?([\dx*]+)(?:\.([\dx*]+))?(?:\.([\dx*]+))?(-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;

/** Flux allows leading zeros, as in 2025.02.03. */
const parseVersion = (text: string) =>
  parse(text.replace(/^v?\d+\.\d+\.\d+/, (numbers) => numbers.replace(/(?<!\d)0+(?=\d)/g, "")));

/** Whether the text is one full version, with or without a leading `v`. */
export const isVersion = (text: string): boolean => parseVersion(text) !== null;

/** The item whose version is spelled exactly as the range, else the newest in the range. The first wins a tie. */
export function newestMatch<T>(items: readonly T[], range: string, versionOf: (item: T) => string): T | undefined {
  const exact = items.find((item) => versionOf(item) === range);
  if (exact !== undefined) return exact;
  const inRange = rangeMatcher(range);
  let best: { item: T; version: SemVer } | undefined;
  for (const item of items) {
    const version = parseVersion(versionOf(item));
    if (version && inRange(version) && (!best || version.compare(best.version) > 0)) best = { item, version };
  }
  return best?.item;
}

function rangeMatcher(range: string): (version: SemVer) => boolean {
  const alternatives = (range || "*").split("||").map((alternative) =>
    alternative
      .replace(/\s+/g, " ")
      .replace(/(?<![^ ,])([^ ,]+) - /g, ">=$1 <=")
      .replace(/([=<>~^]) /g, "$1")
      .trim()
      .split(/ ?, ?| /)
      .map((text) => parseBound(text, range)),
  );
  return (version) =>
    alternatives.some(
      (bounds) =>
        (version.prerelease.length === 0 || bounds.some((bound) => bound.version.prerelease.length > 0)) &&
        bounds.every((bound) => holds(bound, version)),
    );
}

function parseBound(text: string, range: string): Bound {
  const [matched, operator = "", major, minor, patch, prerelease = ""] = BOUND.exec(text) ?? [];
  const parts = [major, minor, patch];
  const open = parts.findIndex((part) => part === undefined || /^[x*]$/i.test(part));
  const given = open === -1 ? 3 : open;
  const version = parse(parts.map((part, index) => (index < given ? Number(part) : 0)).join(".") + prerelease);
  if (!matched || !version) throw broken(`"${range}" is not a version range`);
  return { operator, version, given };
}

function holds({ operator, version: bound, given }: Bound, version: SemVer): boolean {
  const order = version.compare(bound);
  const agrees = (count: number) =>
    (["major", "minor", "patch"] as const).slice(0, count).every((part) => version[part] === bound[part]);
  const equal = given === 3 ? order === 0 : agrees(given);
  switch (operator) {
    case "!=":
      return !equal;
    case ">":
      return order > 0 && (given === 0 || !equal);
    case "<":
      return order < 0;
    case ">=":
    case "=>":
      return order >= 0;
    case "<=":
    case "=<":
      return order <= 0 || equal;
    case "~":
    case "~>":
      return order >= 0 && ((given === 3 && bound.version.startsWith("0.0.0")) || agrees(Math.min(given, 2)));
    case "^":
      return order >= 0 && agrees(Math.min(given || 3, bound.major > 0 ? 1 : bound.minor > 0 ? 2 : 3));
    default:
      return order >= 0 && equal;
  }
}
