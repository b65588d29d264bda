import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_parse
} from "./chunk-DV4EAZU4.js";
import {
  broken
} from "./chunk-CSLUE3O4.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/render/sources/version-range.ts
var import_parse = __toESM(require_parse(), 1);
var BOUND = /^(!=|>=|=>|<=|=<|~>|[=<>~^]|)v?([\dx*]+)(?:\.([\dx*]+))?(?:\.([\dx*]+))?(-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;
var isVersion = (text) => (0, import_parse.default)(text) !== null;
function newestMatch(items, range, versionOf) {
  const exact = items.find((item) => versionOf(item) === range);
  if (exact !== void 0) return exact;
  const inRange = rangeMatcher(range);
  let best;
  for (const item of items) {
    const version = (0, import_parse.default)(versionOf(item));
    if (version && inRange(version) && (!best || version.compare(best.version) > 0)) best = { item, version };
  }
  return best?.item;
}
function rangeMatcher(range) {
  const alternatives = (range || "*").split("||").map(
    (alternative) => alternative.replace(/\s+/g, " ").replace(/(?<![^ ,])([^ ,]+) - /g, ">=$1 <=").replace(/([=<>~^]) /g, "$1").trim().split(/ ?, ?| /).map((text) => parseBound(text, range))
  );
  return (version) => alternatives.some(
    (bounds) => (version.prerelease.length === 0 || bounds.some((bound) => bound.version.prerelease.length > 0)) && bounds.every((bound) => holds(bound, version))
  );
}
function parseBound(text, range) {
  const [matched, operator = "", major, minor, patch, prerelease = ""] = BOUND.exec(text) ?? [];
  const parts = [major, minor, patch];
  const open = parts.findIndex((part) => part === void 0 || /^[x*]$/i.test(part));
  const given = open === -1 ? 3 : open;
  const version = (0, import_parse.default)(parts.map((part, index) => index < given ? Number(part) : 0).join(".") + prerelease);
  if (!matched || !version) throw broken(`"${range}" is not a version range`);
  return { operator, version, given };
}
function holds({ operator, version: bound, given }, version) {
  const order = version.compare(bound);
  const agrees = (count) => ["major", "minor", "patch"].slice(0, count).every((part) => version[part] === bound[part]);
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
      return order >= 0 && (given === 3 && bound.version.startsWith("0.0.0") || agrees(Math.min(given, 2)));
    case "^":
      return order >= 0 && agrees(Math.min(given || 3, bound.major > 0 ? 1 : bound.minor > 0 ? 2 : 3));
    default:
      return order >= 0 && equal;
  }
}

export {
  isVersion,
  newestMatch
};
