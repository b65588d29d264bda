import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  maskHunk,
  maskSecret,
  selects
} from "./chunk-HT7Q7LQ6.js";
import {
  imagesOf
} from "./chunk-YSYERE2S.js";
import {
  structuredPatch
} from "./chunk-ZSLUKU5O.js";
import {
  mergeDiffs
} from "./chunk-S6GI7YPU.js";
import {
  secretRedactor
} from "./chunk-R7IOFCI7.js";
import {
  matchesName
} from "./chunk-6ZOEIREX.js";
import {
  printYaml
} from "./chunk-NP63Z55J.js";
import {
  isFields
} from "./chunk-XHGJUXA6.js";
import {
  remember
} from "./chunk-V62VZZNX.js";
import {
  keyOf,
  refKey,
  refOf
} from "./chunk-6HSAKR7D.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";

// src/diff/objects.ts
import { isDeepStrictEqual } from "node:util";

// src/diff/limits.ts
var MAX_EDIT_LENGTH = 2e3;

// src/diff/strip.ts
var CHURN = ["helm.sh/chart", "chart", "app.kubernetes.io/version", "checksum/*", "checksum-*", "*/checksum"];
function stripAttributes(object, globs) {
  if (globs.length === 0) return object;
  const isKept = ([key]) => !globs.some((glob) => matchesName(glob, key));
  const stripMetadata = (metadata) => Object.entries(metadata).flatMap(([field, value]) => {
    if (field !== "labels" && field !== "annotations" || !isFields(value)) return [[field, value]];
    const kept = Object.entries(value).filter(isKept);
    return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
  });
  const strip = (value) => {
    if (Array.isArray(value)) return value.map(strip);
    if (!isFields(value)) return value;
    const fields = Object.entries(value).flatMap(([field, item]) => {
      if (field === "values") return [[field, item]];
      if (field !== "metadata" || !isFields(item)) return [[field, strip(item)]];
      const kept = stripMetadata(item);
      return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
    });
    return Object.fromEntries(fields);
  };
  return strip(object);
}

// src/diff/objects.ts
function diffVariants(sides, options = {}) {
  const pairs = sides.flatMap(differingPairs).filter(({ before, after }) => [before, after].some((side) => side && selects(options, side)));
  if (pairs.length === 0) return { diffs: [], images: [] };
  const redact = secretRedactor(
    new Set(
      sides.flatMap(({ base, head, secrets }) => [...secrets, ...[...base, ...head].map(({ object }) => object)])
    )
  );
  const patches = /* @__PURE__ */ new Map();
  const diffs = pairs.flatMap(({ variant, before, after, latest: { object, owner } }) => {
    const known = remember(patches, before?.object, () => /* @__PURE__ */ new Map());
    const patch = remember(known, after?.object, () => patchBetween(before?.object, after?.object, options, redact));
    const change = !before ? "added" : !after ? "removed" : "changed";
    const moved = before?.owner && after && !hasSameOwner(before, after) && { previousOwner: before.owner };
    if (patch === "" && !moved) return [];
    return [{ object: refOf(object), ...owner && { owner }, ...moved, variants: [variant], change, patch }];
  });
  const images = pairs.flatMap((pair) => imageChanges(pair, redact));
  return mergeDiffs([{ diffs, images }]);
}
function differingPairs({ variant, base, head }) {
  const byKey = (objects) => new Map(objects.map((owned) => [keyOf(owned.object), owned]));
  const [earlier, later] = [byKey(base), byKey(head)];
  const pairs = [];
  for (const [key, after] of later) {
    const before = earlier.get(key);
    const same = before && (before.object === after.object || isDeepStrictEqual(before.object, after.object));
    if (!same || !hasSameOwner(before, after)) pairs.push({ variant, before, after, latest: after });
  }
  for (const [key, before] of earlier) if (!later.has(key)) pairs.push({ variant, before, latest: before });
  return pairs;
}
function hasSameOwner(a, b) {
  return (a.owner && refKey(a.owner)) === (b.owner && refKey(b.owner));
}
function patchBetween(before, after, { unified = 3, stripAttributes: globs = CHURN, limitBytes }, redact) {
  const print = (object) => object ? printYaml(stripAttributes(object, globs), { sortKeys: true }) : "";
  const [from, to] = [print(before && maskSecret(before)), print(after && maskSecret(after, before))];
  if (from === to) return "";
  const settings = { context: unified, maxEditLength: MAX_EDIT_LENGTH };
  const found = from && to ? structuredPatch("", "", from, to, "", "", settings) : void 0;
  const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
  const patch = (found?.hunks ?? [replacement(from, to)]).flatMap(
    ({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@
`,
      ...maskHunk(lines, redact).map((line) => `${line}
`)
    ]
  );
  return (limitBytes ? cut(patch, limitBytes) : patch).join("");
}
function cut(lines, limitBytes) {
  let size = 0;
  const fitting = lines.filter((line) => (size += Buffer.byteLength(line)) <= limitBytes);
  const rest = lines.length - fitting.length;
  return rest === 0 ? lines : [...fitting, `\\ ${plural(rest, "more line")} left out
`];
}
function replacement(from, to) {
  const [removed, added] = [from.split("\n").slice(0, -1), to.split("\n").slice(0, -1)];
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines };
}
function imageChanges({ variant, before, after, latest }, redact) {
  const [earlier, later] = [imagesOf(before?.object), imagesOf(after?.object)];
  return [.../* @__PURE__ */ new Set([...earlier.keys(), ...later.keys()])].flatMap((container) => {
    const [from, to] = [earlier.get(container), later.get(container)];
    if (from === to) return [];
    const images = { ...from && { from: redact(from) }, ...to && { to: redact(to) } };
    return [{ object: refOf(latest.object), container: redact(container), variants: [variant], ...images }];
  });
}

export {
  diffVariants
};
