import { createHash } from "node:crypto";
import { posix } from "node:path";
import { parseYaml } from "../../kube/yaml.js";
import type { Fields } from "../../support/data.js";
import { CheckError } from "../../support/errors.js";
import { spend } from "../budget.js";
import { matchesGlob } from "../glob.js";
import { compare, parseJson, replace, split } from "../go-strings.js";
import { every, unsupported } from "../logic.js";
import { matchesRegex, replaceMatches } from "../regex.js";
import { allKeys, known, member, sameValue } from "../unknown.js";
import { compareVersions, isVersion } from "../version.js";
import { fail, type Functions } from "./signatures.js";

type Scalar = string | number;

function trim(text: string, cutset: string): string {
  const [characters, cut] = [Array.from(text), new Set(cutset)];
  const kept = (character: string) => !cut.has(character);
  return characters.slice(Math.max(0, characters.findIndex(kept)), characters.findLastIndex(kept) + 1).join("");
}

function lookup(collection: Fields | unknown[], key: Scalar): unknown {
  if (!Array.isArray(collection))
    return typeof key === "string" ? known(member(collection, key) ?? null) : fail("lookup() needs a key");
  return typeof key === "number" && Number.isInteger(key)
    ? known(collection[key] ?? null)
    : fail("lookup() needs an index");
}

function items(collection: Fields | unknown[], keyName: string, valueName: string): Fields[] {
  const entries = Array.isArray(collection)
    ? [...collection.entries()]
    : allKeys(collection).map((key) => [key, collection[key]]);
  spend(entries.length);
  return entries.map(([key, value]) => ({ [keyName]: key, [valueName]: value }));
}

function readYaml(text: string): unknown {
  spend(text.length);
  try {
    return parseYaml(text, "parse_yaml") ?? null;
  } catch (error) {
    throw error instanceof CheckError ? unsupported("parse_yaml() on this text") : error;
  }
}

function readJson(text: string): unknown {
  const value = parseJson(text);
  return value === undefined ? fail("parse_json() needs JSON") : value;
}

function decodeBase64(text: string): string {
  const compact = text.replace(/[\r\n]/g, "");
  if (compact.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(compact)) fail("base64_decode() needs base64");
  return Buffer.from(compact, "base64").toString();
}

/** Whether the version meets one term of a range, such as `>=1.2.3` or `!1.4.x`. */
function meetsTerm(version: string, term: string): boolean {
  const [, operator = "", bound = ""] = /^([<>=!]*)(.*)$/.exec(term) ?? [];
  const [, major = "", minor] = /^(\d+)\.(?:(\d+)\.)?x$/.exec(bound) ?? [];
  if (major === "" && !isVersion(bound)) throw unsupported("semver_compare() with this range");
  const [low, high] = minor
    ? [`${major}.${minor}.0`, `${major}.${Number(minor) + 1}.0`]
    : [`${major}.0.0`, `${Number(major) + 1}.0.0`];
  const sign =
    major === ""
      ? compareVersions(version, bound)
      : Number(compareVersions(version, high) >= 0) - Number(compareVersions(version, low) < 0);
  if (operator.startsWith("!")) return sign !== 0;
  return sign === 0 ? operator === "" || operator.endsWith("=") : operator.startsWith(sign > 0 ? ">" : "<");
}

/** Kyverno takes a version that it cannot read for 0.0.0. */
function inRange(text: string, range: string): boolean {
  const version = isVersion(text) ? text : "0.0.0";
  const choices = range.replace(/([<>=!])\s+/g, "$1").split("||");
  return choices.some((choice) =>
    choice
      .trim()
      .split(/\s+/)
      .every((term) => meetsTerm(version, term)),
  );
}

const hash = (algorithm: string) => (text: string) => createHash(algorithm).update(text).digest("hex");

const replacer = (literal: boolean) => (pattern: string, text: Scalar, replacement: Scalar) =>
  replaceMatches(pattern, String(text), String(replacement), literal);

export const KYVERNO_FUNCTIONS: Functions = {
  "compare(string, string)": compare,
  "equal_fold(string, string)": (a: string, b: string) => a.toLowerCase() === b.toLowerCase(),
  "replace(string, string, string, number)": replace,
  "replace_all(string, string, string)": replace,
  "to_upper(string)": (text: string) => text.toUpperCase(),
  "to_lower(string)": (text: string) => text.toLowerCase(),
  "trim(string, string)": trim,
  "trim_prefix(string, string)": (text: string, prefix: string) =>
    text.startsWith(prefix) ? text.slice(prefix.length) : text,
  "split(string, string)": split,
  "truncate(string, number)": (text: string, length: number) => Array.from(text).slice(0, Math.max(0, length)).join(""),
  "regex_match(string, string|number)": (pattern: string, text: Scalar) => matchesRegex(pattern, String(text)),
  "regex_replace_all(string, string|number, string|number)": replacer(false),
  "regex_replace_all_literal(string, string|number, string|number)": replacer(true),
  "pattern_match(string, string|number~)": (glob: string, text: Scalar) => matchesGlob(glob, String(text)),
  "label_match(object~, object~)": (wanted: Fields, labels: Fields) =>
    every(allKeys(wanted), (key) => sameValue(wanted[key], member(labels, key))),
  "to_boolean(string)": (text: string) =>
    /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : fail("to_boolean() needs true or false"),
  "base64_encode(string)": (text: string) => Buffer.from(text).toString("base64"),
  "base64_decode(string)": decodeBase64,
  "path_canonicalize(string)": (path: string) => path && posix.normalize(path).replace(/(?<=.)\/$/, ""),
  "semver_compare(string, string)": inRange,
  "parse_json(string)": readJson,
  "parse_yaml(string)": readYaml,
  "lookup(object|array~, string|number)": lookup,
  "items(object|array~, string, string)": items,
  "object_from_lists(array, array)": (keys: Scalar[], values: unknown[]) =>
    Object.fromEntries(keys.map((key, index) => [key, values[index] ?? null])),
  "sha256(string)": hash("sha256"),
  "sha1(string)": hash("sha1"),
  "md5(string)": hash("md5"),
};
