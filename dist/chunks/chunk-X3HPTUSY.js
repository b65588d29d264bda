import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  matchesName,
  matchesObject
} from "./chunk-THXS46KE.js";
import {
  MASK
} from "./chunk-QPFSPZ6D.js";
import {
  formatRef
} from "./chunk-5T4SAOMU.js";
import {
  PLACEHOLDERS
} from "./chunk-CHK3TH64.js";
import {
  groupBy,
  uniqueBy
} from "./chunk-KYHRI3RB.js";
import {
  isFields
} from "./chunk-BVYZP7JV.js";

// src/rules/explanation.ts
var LABELS = [
  ...["denied by", "why", "set off by", "owners", "result", "note"],
  ...["unknown", "at", "cause", "files", "takes along", "found", "when"],
  ...["at stake", "still used by", "also hits"]
];
var HOW_TO_ACCEPT = "if this is meant, put this in the description or in a commit message:";
var detail = (label, text) => ({ label, text });
var toFix = (text, snippet) => ({ fix: { text, snippet } });
function explain(headline, ...parts) {
  const present = parts.flat().flatMap((part) => !part ? [] : typeof part === "string" ? [{ text: part }] : [part]);
  return {
    headline,
    details: present.flatMap((part) => "fix" in part ? [] : part),
    fixes: present.flatMap((part) => "fix" in part ? part.fix : [])
  };
}
var prefixOf = (label) => label === "denied by" ? label : `${label}:`;
function printExplanation({ headline, details, fixes, acceptWith }) {
  const line = (label, { text, variants }) => `${label ? `${prefixOf(label)} ` : ""}${text}${variants ? ` (on ${variants.join(", ")})` : ""}`;
  return [
    headline,
    ...details.map((part) => line(part.label, part)),
    ...fixes.flatMap((fix) => [line("fix", fix), ...fix.snippet === void 0 ? [] : [fix.snippet]]),
    // Indented any further, a pasted line would be a code block.
    ...acceptWith ? [HOW_TO_ACCEPT, ...acceptWith] : []
  ].join("\n");
}
var worded = (explanation) => ({ message: printExplanation(explanation), explanation });
function explanationOf(finding) {
  if (finding.explanation) return finding.explanation;
  const [headline = "", ...lines] = finding.message.split("\n");
  const explanation = { headline, details: [], fixes: [] };
  for (const line of lines) {
    const scope = / \(on ([^()]+)\)$/.exec(line);
    const names = scope?.[1]?.split(", ");
    const variants = names?.every((name) => finding.variants.includes(name)) ? names : void 0;
    const label = [...LABELS, "fix"].find((known) => line.startsWith(`${prefixOf(known)} `));
    const text = line.slice(label ? prefixOf(label).length + 1 : 0, variants && scope?.index);
    const fix = explanation.fixes.at(-1);
    if (label === "fix") explanation.fixes.push({ text, variants });
    else if (fix) fix.snippet = fix.snippet === void 0 ? line : `${fix.snippet}
${line}`;
    else explanation.details.push({ label, text, variants });
  }
  return explanation;
}
function joinExplanations(first, members) {
  const join = (partsOf) => {
    const all = members.flatMap(
      ({ explanation, variants }) => uniqueBy(partsOf(explanation), (part) => JSON.stringify(part)).map((part) => ({ part, variants }))
    );
    return Array.from(
      groupBy(all, ({ part }) => JSON.stringify(part)).values(),
      (holders) => holders.length === members.length ? holders[0].part : { ...holders[0].part, variants: holders.flatMap(({ variants }) => variants) }
    );
  };
  return {
    headline: first.headline,
    details: join(({ details }) => details),
    fixes: join(({ fixes }) => fixes),
    ...joinAcceptLines(members.map(({ explanation }) => explanation))
  };
}
function joinAcceptLines(explanations) {
  const lines = new Set(explanations.flatMap(({ acceptWith = [] }) => acceptWith));
  return lines.size > 0 ? { acceptWith: [...lines] } : {};
}

// src/model/outcome.ts
function isReallyDeleted({ outcome }) {
  return outcome === "deleted" || outcome === "cleaned-up";
}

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

// src/changelog/visible-lines.ts
var SETS_ASIDE = /^(blockquote|q|pre|details|del|s|strike|script|style|template|textarea|title)$/;
var ENDS_A_LINE = /^(br|p|div|li|td|th|h[1-6])$/;
var MARKUP = /<!--.*?(?:-->|$)|<[?!][^>]*>?|<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^'"<>])*)>|[^<]+|</gis;
async function visibleLines(text) {
  const { default: MarkdownIt } = await import("./markdown-it-4NUY7CLH.js");
  const parser = new MarkdownIt({ html: true }).disable("emphasis");
  const source = text.replace(/^\uFEFF/, "").replace(new RegExp("\\p{Zs}", "gu"), " ").replace(/\r\n?/g, "\n").replace(/^>>> *\n(.*?)^>>> *$/gms, "<blockquote>\n\n$1\n</blockquote>\n");
  const open = [];
  let shown = "";
  let inCode = false;
  for (const [piece, closes, tag, attributes = ""] of parser.render(source).matchAll(MARKUP)) {
    const name = tag?.toLowerCase();
    if (name === void 0) {
      if (open.length === 0 && !/^<[?!]/.test(piece)) shown += inCode ? piece.replaceAll("\n", " ") : piece;
    } else if (closes && open.includes(name)) {
      open.length = open.lastIndexOf(name);
      shown += "\n";
    } else if (!closes && (SETS_ASIDE.test(name) || /(^|\s)hidden\b/i.test(attributes))) open.push(name);
    else if (ENDS_A_LINE.test(name)) shown += "\n";
    else if (name === "code" && open.length === 0) {
      inCode = !closes;
      shown += "`";
    }
  }
  return shown.split("\n").map((line) => parser.utils.unescapeAll(line).trim());
}

// src/rules/shared/accept-lines.ts
var KEY = "Prunecheck-Accept";
var ACCEPT_LINE = new RegExp(`^(?:\\[x\\] +)?${KEY}\\s*:(.*)$`, "i");
var MENTION = new RegExp(`${KEY}\\s*:.*`, "gi");
var MAX_PATTERN_LENGTH = 512;
var MAX_LINES = 2e3;
async function readAcceptLines({ place, text }) {
  const mentions = text.match(MENTION) ?? [];
  const parse = (lines2) => lines2.flatMap((line) => parseLine(line, place)).slice(0, MAX_LINES);
  const own = text.startsWith("Squashed commit of the following:") ? text.replace(/^ {4}/gm, "") : text;
  const lines = mentions.length > 0 ? parse(await visibleLines(own)) : [];
  const counting = new Set(lines.map(printLine));
  return { lines, setAside: parse(mentions).filter((line) => !counting.has(printLine(line))) };
}
function parseLine(line, place) {
  const rest = ACCEPT_LINE.exec(line)?.[1];
  if (rest === void 0) return [];
  const [rule = "", first, ...more] = rest.replaceAll("`", "").trim().split(/\s+/).map((word) => word.slice(0, MAX_PATTERN_LENGTH).replace(/^["']|["']?[.,;:]?$/g, ""));
  const reason = more.findIndex((word) => !/^[\w*.{},]+\//.test(word));
  const objects = [first, ...reason < 0 ? more : more.slice(0, reason)];
  return objects.map((object) => ({ rule: rule.toLowerCase(), object, place }));
}
var printLine = ({ rule, object }) => [`${KEY}:`, rule, object].filter(Boolean).join(" ");
function accepts({ rule, object: pattern }, { rule: id, object: subject }) {
  if (rule !== id) return false;
  if (!subject) return !pattern?.includes("/");
  if (pattern === void 0) return false;
  return [pattern, pattern.replace(/\/.*/, (place) => place.toLowerCase())].some((it) => matchesObject(it, subject));
}
function lineToAccept({ rule, object: subject }, hide) {
  const object = subject && hide(formatRef(subject)).replace(/ENC\[AES256_GCM,[^\]]*\]/g, "*").replace(PLACEHOLDERS, "*").replaceAll(MASK, "*").replace(/\*+/g, "*").replace(/[^\w.:/*-]|[.:]$/g, "?");
  return printLine({ rule, object });
}

export {
  isReallyDeleted,
  HOW_TO_ACCEPT,
  detail,
  toFix,
  explain,
  prefixOf,
  printExplanation,
  worded,
  explanationOf,
  joinExplanations,
  joinAcceptLines,
  readAcceptLines,
  printLine,
  accepts,
  lineToAccept,
  CHURN,
  stripAttributes
};
