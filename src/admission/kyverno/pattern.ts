// Overlay patterns and their anchors.
import { type Fields, isFields } from "../../support/data.js";
import { spend } from "../../expressions/budget.js";
import { isGlob, matchesGlob } from "../../expressions/glob.js";
import { every, some } from "../../expressions/logic.js";
import { allKeys, known, member } from "../../expressions/unknown.js";
import { matchesValue } from "./pattern-value.js";

interface Mismatch {
  /** `skip`: a conditional anchor does not hold, so the pattern does not apply. */
  kind: "fail" | "skip" | "error";
  path: string;
  /** A key under `X()` is there. */
  forbidden?: boolean;
  /** A skip that stands for all the items or anchors below, and does not excuse its siblings. */
  combined?: boolean;
}

type PatternResult = Mismatch | undefined;

/** `modifier` is undefined for a plain key, and empty for a conditional anchor. */
function parseKey(text: string): { modifier?: string; key: string } {
  const [, modifier, key] = /^([<=X^]?)\((.+)\)$/.exec(text.trim()) ?? [];
  return key === undefined ? { key: text } : { modifier, key };
}

const isAnchor = (text: string) => parseKey(text).modifier !== undefined;
const isGlobal = (text: string) => parseKey(text).modifier === "<";

function hasAnchors(pattern: unknown): boolean {
  spend(1);
  if (Array.isArray(pattern)) return pattern.some(hasAnchors);
  return isFields(pattern) && (Object.keys(pattern).some(isAnchor) || Object.values(pattern).some(hasAnchors));
}

/** Undefined if the object fits the pattern. */
export function matchPattern(object: Fields, pattern: unknown): PatternResult {
  const matcher = new Matcher();
  const mismatch = matcher.element(object, pattern, "/");
  const isError =
    mismatch?.kind === "fail" && !mismatch.forbidden && (mismatch.path === "" || matcher.missesAnchoredKey());
  return isError ? { ...mismatch, kind: "error" } : mismatch;
}

class Matcher {
  /** Whether the key of each conditional or existence anchor was found anywhere. */
  private readonly found = new Map<string, boolean>();

  missesAnchoredKey(): boolean {
    return [...this.found.values()].includes(false);
  }

  element(item: unknown, pattern: unknown, path: string): PatternResult {
    spend(1);
    const value = known(item) ?? null;
    const fail = { kind: "fail", path } as const;
    if (isFields(pattern)) return isFields(value) ? this.map(value, pattern, path) : fail;
    if (Array.isArray(pattern))
      return Array.isArray(value) && pattern.length > 0 ? this.list(value, pattern, path) : fail;
    const values: unknown[] = Array.isArray(value) ? value : [value];
    return every(values, (one) => matchesValue(known(one), pattern)) ? undefined : fail;
  }

  private list(items: unknown[], patterns: unknown[], path: string): PatternResult {
    const [first] = patterns;
    if (!isFields(first) && !Array.isArray(first)) return this.element(items, first, path);
    if (Array.isArray(first) && items.length < patterns.length) return { kind: "fail", path: "" };
    const compared = isFields(first) ? items : items.slice(0, patterns.length);
    let skipped = 0;
    for (const [index, item] of compared.entries()) {
      const mismatch = this.element(item, isFields(first) ? first : patterns[index], `${path}${index}/`);
      if (mismatch?.kind === "skip") skipped++;
      else if (mismatch) return mismatch;
    }
    return skipped > 0 && skipped === compared.length ? { kind: "skip", path, combined: true } : undefined;
  }

  private map(fields: Fields, written: Fields, path: string): PatternResult {
    const pattern = /\/metadata\/(labels|annotations)\/$/.test(path) ? expandKeys(written, fields) : written;
    const keys = Object.keys(pattern).sort();
    for (const text of keys) {
      const { modifier, key } = parseKey(text);
      if ((modifier === "" || modifier === "^") && !this.found.get(text))
        this.found.set(text, member(fields, key) !== undefined);
    }
    const check = (text: string) => this.entry(fields, text, pattern[text], path);
    const anchors = keys.filter((key) => isAnchor(key) && !isGlobal(key));
    const mismatch = checkAnchors(anchors, check, path);
    if (mismatch) return mismatch;

    // Keys with anchors are tested first, because an anchor can make the whole pattern not apply.
    const rest = keys.filter((key) => !anchors.includes(key));
    const early = rest.filter((key) => isGlobal(key) || hasAnchors(pattern[key])).reverse();
    for (const key of new Set([...early, ...rest])) {
      const outcome = check(key);
      if (outcome) return outcome;
    }
    return undefined;
  }

  private entry(fields: Fields, text: string, pattern: unknown, parent: string): PatternResult {
    const { modifier, key } = parseKey(text);
    const value = member(fields, key);
    const path = `${parent}${key}/`;
    if (modifier === undefined) {
      if (pattern !== "*") return this.element(value, pattern, path);
      return value === undefined || value === null ? { kind: "fail", path } : undefined;
    }
    if (value === undefined) return modifier === "" ? { kind: "skip", path } : undefined;
    if (modifier === "X") return { kind: "fail", path, forbidden: true };
    if (modifier === "=") return this.element(value, pattern, path);
    if (modifier !== "^") return this.element(value, pattern, path) && { kind: "skip", path };
    const items = known(value);
    const exists =
      Array.isArray(items) &&
      Array.isArray(pattern) &&
      every(pattern, (wanted) => isFields(wanted) && some(items, (item) => !this.element(item, wanted, path)));
    return exists ? undefined : { kind: "fail", path };
  }
}

function checkAnchors(anchors: string[], check: (key: string) => PatternResult, path: string): PatternResult {
  const skips: Mismatch[] = [];
  const excused = () => skips.some(({ combined }) => !combined);
  let held = 0;
  for (const anchor of anchors) {
    const mismatch = check(anchor);
    if (!mismatch) held++;
    else if (mismatch.kind === "skip") skips.push(mismatch);
    else if (!excused()) return mismatch;
  }
  return skips.length > 0 && (held === 0 || excused()) ? { kind: "skip", path, combined: true } : undefined;
}

/** In labels and annotations, a key with wildcards stands for one that matches it. */
function expandKeys(pattern: Fields, entries: Fields): Fields {
  const expanded = Object.entries(pattern).map(([text, value]) => {
    const { modifier, key } = parseKey(text);
    const actual = (isGlob(key) && allKeys(entries).find((candidate) => matchesGlob(key, candidate))) || key;
    return [modifier === undefined ? actual : `${modifier}(${actual})`, value] as const;
  });
  return Object.fromEntries(expanded);
}
