import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configData
} from "./chunk-EDPYEHWQ.js";
import {
  SECRET
} from "./chunk-ORKUVNDJ.js";
import {
  PLACEHOLDERS
} from "./chunk-CHK3TH64.js";
import {
  parseYaml
} from "./chunk-NP63Z55J.js";
import {
  isFields
} from "./chunk-XHGJUXA6.js";
import {
  groupBy
} from "./chunk-V62VZZNX.js";
import {
  isKind
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/kube/redact.ts
var MASK = "(secret)";
var SHORTEST = 6;
var SHORTEST_CREDENTIAL = 4;
var MOST_LEAVES = 100;
var CREDENTIAL_KEY = /pass|pwd|token|secret|credential|auth|private|cert|key$|pin$|salt|dsn/i;
var TRIVIAL = /^(true|false|null|none|enabled|disabled|default|latest|always|cluster|localhost|-+(BEGIN|END) [A-Z ]+-+|[\W_]*)$/i;
var LOOKS_RANDOM = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)\S{12,}$|^[0-9a-f]{32,}$|:\/\/[^/\s]+:[^/\s]+@/;
var piecesBySecret = /* @__PURE__ */ new WeakMap();
function secretRedactor(objects, parse = parseYaml) {
  const all = [...objects];
  let byStart;
  return (text) => {
    byStart ??= groupBy(secretTexts(all, parse), (secret) => secret.slice(0, SHORTEST_CREDENTIAL));
    return byStart.size === 0 ? text : mask(text, byStart);
  };
}
function mask(text, byStart) {
  let result = "";
  let shownFrom = 0;
  for (let at = 0; at <= text.length - SHORTEST_CREDENTIAL; at++) {
    for (const secret of byStart.get(text.slice(at, at + SHORTEST_CREDENTIAL)) ?? []) {
      if (at + secret.length <= shownFrom || !text.startsWith(secret, at)) continue;
      if (at >= shownFrom) result += text.slice(shownFrom, at) + MASK;
      shownFrom = at + secret.length;
    }
  }
  return result + text.slice(shownFrom);
}
function secretTexts(objects, parse) {
  const names = objects.flatMap(({ kind, metadata: { name, namespace = "" } }) => [kind, name, namespace]);
  const publicNames = new Set(Array.from(new Set(names), (name) => [name, ...name.split("-")]).flat());
  const values = /* @__PURE__ */ new Set();
  for (const secret of objects.filter((object) => isKind(object, SECRET))) {
    const pieces = piecesBySecret.get(secret) ?? [...configData(secret)].flatMap((entry) => piecesOf(entry, parse));
    piecesBySecret.set(secret, pieces);
    for (const [key, value] of pieces) {
      const shortest = CREDENTIAL_KEY.test(key) ? SHORTEST_CREDENTIAL : SHORTEST;
      const known = value.replace(PLACEHOLDERS, "");
      if (known.length >= shortest && !TRIVIAL.test(known) && !publicNames.has(value)) values.add(value);
    }
  }
  return new Set([...values].flatMap(spellingsOf));
}
function piecesOf([key, value], parse) {
  const whole = [value, value.trim(), value.replaceAll("\n", "")].map((text) => [key, text]);
  const leaves = leavesOf(key, parseStructure(value, parse));
  if (leaves.length > MOST_LEAVES) {
    return leaves.filter(([name, text]) => CREDENTIAL_KEY.test(name) || LOOKS_RANDOM.test(text)).flatMap(linesOf);
  }
  return [...whole, ...leaves.length > 0 ? leaves.flatMap(linesOf) : linesOf([key, value])];
}
function linesOf([key, value]) {
  const lines = value.split("\n").flatMap((line) => {
    const [, name, assigned] = /^\s*([\w.-]+)\s*=\s*["']?([^=\s].*?)["']?\s*$/.exec(line) ?? [];
    return [[key, line.trim()], ...name && assigned ? [[name, assigned]] : []];
  });
  return [[key, value], ...lines];
}
function parseStructure(value, parse) {
  if (!/:\s|^\s*[[{]/.test(value)) return void 0;
  try {
    const parsed = parse(value, "");
    return typeof parsed === "object" ? parsed : void 0;
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
function leavesOf(key, value) {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(key, item));
  if (isFields(value)) return Object.entries(value).flatMap(([name, item]) => leavesOf(name, item));
  return typeof value === "string" || typeof value === "number" ? [[key, String(value)]] : [];
}
function spellingsOf(value) {
  const bytes = Buffer.from(value);
  const embedded = [0, 1, 2].map(
    (skipped) => bytes.subarray(skipped, bytes.length - (bytes.length - skipped) % 3).toString("base64")
  );
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("'", "''"),
    encodeURIComponent(bytes.toString()),
    bytes.toString("base64"),
    ...embedded.filter((text) => text.length >= SHORTEST)
  ];
}

export {
  MASK,
  secretRedactor
};
