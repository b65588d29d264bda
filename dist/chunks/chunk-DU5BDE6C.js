import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupBy,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  CELL_CHARACTERS,
  PATCH_CHARACTERS
} from "./chunk-RJFSRKVA.js";
import {
  countObjects,
  shorten
} from "./chunk-X54JYK2P.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef,
  refKey
} from "./chunk-6HSAKR7D.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";

// src/report/markdown/escape.ts
var PLAIN_WORD = /^(?!gh-\d)[\p{L}\p{N}][\p{L}\p{M}\p{N}'-]*$|^\d+(\.\d+)+$/iu;
var PIECE = /(?<=^|[ (])`([^`]+)`(?=[.,;:)]*(?: |$))|[^ (][^ ]*(?:(?<=\/[\w-]+:) (?:keep|disabled)\b[^ ]*)?/g;
function oneLine(text) {
  return inert(text).replace(/\s+/g, " ").trim();
}
function backticksBeyond(text, least) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
function cell(markdown) {
  return markdown.replaceAll("|", "\xA6");
}
function code(text, longest = CELL_CHARACTERS) {
  const content = shorten(oneLine(text), longest) || " ";
  const ticks = backticksBeyond(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``;
}
function prose(text) {
  return oneLine(text).replace(PIECE, (word, quoted, offset) => {
    if (quoted !== void 0) return code(quoted, Infinity);
    if (offset === 0 && /^\d+[.)]$/.test(word)) return code(word);
    const [, before = "", core = "", after = ""] = /^(["']?)(.*?)(["'.,;:)?]{0,4})$/.exec(word) ?? [];
    if (core === "") return word;
    return PLAIN_WORD.test(core) ? word : before + code(core, Infinity) + after;
  });
}
function fenced(text, language = "text") {
  const content = inert(text).replace(/^\//gm, " /").trimEnd();
  const fence = backticksBeyond(content, 3);
  return `${fence}${language}
${content}
${fence}`;
}
function htmlCode(text) {
  const content = shorten(oneLine(text), CELL_CHARACTERS);
  return `<code>${content.replace(/[^\p{L}\p{N} ./-]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`)}</code>`;
}
function mermaidText(text) {
  return shorten(oneLine(text), 80).replace(/[^\p{L}\p{N}./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}

// src/report/markdown/variants.ts
var LISTED = 3;
var WORDS = 8;
function describeVariants(chosen, all) {
  const names = new Set(chosen);
  const others = all.filter((name) => !names.has(name));
  if (names.size + others.length !== all.length || names.size === 1) return list([...names]);
  if (others.length === 0) return `all ${all.length}`;
  if (names.size <= LISTED) return list([...names]);
  const [inside, outside] = [[...names].map(split), others.map(split)];
  const count = `(${names.size} of ${all.length})`;
  const globs = cover(inside, outside);
  const scope = sharedPattern(inside);
  const exceptions = scope ? outside.filter((name) => matches(scope, name)) : outside;
  const excluded = cover(exceptions, [...inside, ...outside.filter((name) => !exceptions.includes(name))]);
  const isExact = !scope || outside.every((name) => matches(scope, name) || !mayMatch(scope, name));
  if (!isExact || globs.length <= excluded.length + (scope ? 1 : 0)) return `${list(globs)} ${count}`;
  return `${scope ? code(scope.join("-")) : "all"} except ${list(excluded)} ${count}`;
}
var split = (name) => name.split("-");
var list = (names) => names.map((name) => code(name)).join(", ");
function cover(names, others) {
  const globs = [];
  let left = names;
  for (let name = left[0]; name; name = left[0]) {
    const groups = widenings(name, others).map((pattern) => names.filter((other) => matches(pattern, other)));
    const gain = (group) => group.filter((member) => left.includes(member)).length;
    const best = groups.reduce((most, group) => gain(group) > gain(most) ? group : most, [name]);
    globs.push((sharedPattern(best) ?? name.map(() => "*")).join("-"));
    left = left.filter((member) => !best.includes(member));
  }
  return globs;
}
function widenings(name, others) {
  if (name.length > WORDS) return [];
  return name.map(
    (_, start) => name.reduce((pattern, _word, step) => {
      const wider = pattern.with((start + step) % name.length, "*");
      return others.some((other) => mayMatch(wider, other)) ? pattern : wider;
    }, name)
  );
}
function sharedPattern([first = [], ...rest]) {
  if (rest.some((name) => name.length !== first.length)) return void 0;
  const pattern = first.map((word, index) => rest.every((name) => name[index] === word) ? word : "*");
  return pattern.every((word) => word === "*") ? void 0 : pattern;
}
function matches(pattern, name) {
  return name.length === pattern.length && pattern.every((word, index) => word === "*" || word === name[index]);
}
function mayMatch(pattern, name) {
  if (name.length <= pattern.length) return matches(pattern, name);
  return pattern.every((word) => word === "*" || name.includes(word));
}

// src/report/markdown/fit.ts
var BY_IMPORTANCE = [
  "error",
  "warning",
  "note",
  "removal",
  "notice",
  "unit change",
  "unrendered unit",
  "waived finding",
  "image change",
  "diff"
];
var bytes = (text) => Buffer.byteLength(text);
function omissionNotice(omitted) {
  const counts = omitted.map(({ items, noun }) => plural(items.length, noun));
  return `> Left out for lack of room: ${counts.join(", ")}. The job's log and the JSON report hold every finding.

`;
}
function join(sections) {
  return sections.map(({ opening, items, closing }) => opening + items.join("") + closing).join("");
}
function fitSections(all, limit) {
  const sections = all.filter(({ items }) => items.length > 0);
  const whole = join(sections);
  if (bytes(whole) <= limit) return whole;
  let room = limit - bytes(omissionNotice(sections));
  const kept = /* @__PURE__ */ new Map();
  const omitted = [];
  for (const section of sortedBy(sections, ({ noun }) => BY_IMPORTANCE.indexOf(noun).toString(36))) {
    room = omitted.length > 0 ? 0 : room - bytes(section.opening + section.closing);
    const [fitting, others] = [[], []];
    for (const item of section.items) {
      const fits = bytes(item) <= room;
      if (fits) room -= bytes(item);
      (fits ? fitting : others).push(item);
    }
    if (fitting.length > 0) kept.set(section, { ...section, items: fitting });
    if (others.length > 0) omitted.push({ ...section, items: others });
  }
  return join(sections.flatMap((section) => kept.get(section) ?? [])) + omissionNotice(omitted);
}

// src/report/markdown/tables.ts
var OPEN_ROWS = 15;
var OUTCOMES = {
  blocked: "\u26D4 blocked",
  unknown: "\u2754 unknown",
  deleted: "\u{1F5D1}\uFE0F deleted",
  "cleaned-up": "\u{1F9F9} cleaned up",
  orphaned: "\u{1F47B} orphaned"
};
var objectName = (object) => code(formatRef(object));
var sentence = (text) => prose(shorten(text, CELL_CHARACTERS));
var row = (cells) => `| ${cells.map(cell).join(" | ")} |
`;
function table(report, { noun, title, header, rows, count = rows.length, open = false }) {
  const details = open && rows.length <= OPEN_ROWS ? "<details open>" : "<details>";
  const columns = report.variants.length === 1 ? header : [...header, "Variants"];
  return {
    noun,
    opening: `${details}<summary>${title} (${count})</summary>

${row(columns)}${row(columns.map(() => ":--"))}`,
    items: rows.map((cells) => row(cells.slice(0, columns.length))),
    closing: "\n</details>\n\n"
  };
}
function acrossVariants(report, entries, key) {
  const all = variantNames(report);
  return sortedBy(groupBy(entries, key), ([name]) => name).map(([, group]) => ({
    ...group[0],
    where: describeVariants(
      group.map(({ variant }) => variant),
      all
    )
  }));
}
function variantNames({ variants }) {
  return variants.map(({ name }) => name);
}
function removalTable(report) {
  const order = Object.keys(OUTCOMES);
  const key = ({ outcome, object, from = "" }) => `${order.indexOf(outcome)} ${refKey(object)} ${from}`;
  const rows = acrossVariants(report, report.removals, key).map(({ object, outcome, from, where }) => [
    objectName(object),
    OUTCOMES[outcome] + (from === void 0 ? "" : `, from ${code(from)}`),
    where
  ]);
  return table(report, {
    noun: "removal",
    title: "Removals",
    header: ["Object", "Outcome"],
    rows,
    count: countObjects(report.removals),
    open: true
  });
}
function unitTable(report) {
  const rows = ["removed", "added", "changed"].flatMap((change) => {
    const entries = report.variants.flatMap(
      ({ name, units }) => units[change].map((unit) => ({ variant: name, unit }))
    );
    const grouped = acrossVariants(report, entries, ({ unit }) => refKey(unit));
    return grouped.map(({ unit, where }) => [objectName(unit), change, where]);
  });
  return table(report, { noun: "unit change", title: "Changed units", header: ["Unit", "Change"], rows, open: true });
}
function imageTable(report) {
  const all = variantNames(report);
  const image = (name) => name === void 0 ? "none" : code(name);
  const rows = (report.images ?? []).map(({ object, container, from, to, variants }) => [
    `${objectName(object)} ${code(container)}`,
    `${image(from)} \u2192 ${image(to)}`,
    describeVariants(variants, all)
  ]);
  return table(report, { noun: "image change", title: "Changed images", header: ["Container", "Image"], rows });
}
function waivedTable(report) {
  const all = variantNames(report);
  const rows = report.ignored.map(({ rule, object, variants, reason, until }) => [
    object ? `${code(rule)} ${objectName(object)}` : code(rule),
    sentence(reason) + (until === void 0 ? "" : ` (until ${code(until)})`),
    variants.length > 0 ? describeVariants(variants, all) : ""
  ]);
  return table(report, { noun: "waived finding", title: "Waived findings", header: ["Finding", "Reason"], rows });
}
function unrenderedTable(report) {
  const entries = report.variants.flatMap(
    ({ name, coverage }) => coverage.notRendered.map((unit) => ({ variant: name, ...unit }))
  );
  const rows = acrossVariants(report, entries, ({ object, reason }) => `${refKey(object)} ${reason}`).map(
    ({ object, reason, remedy, where }) => [
      objectName(object),
      sentence(reason) + (remedy === void 0 ? "" : `<br>**Fix:** ${sentence(remedy)}`),
      where
    ]
  );
  return table(report, { noun: "unrendered unit", title: "Units not rendered", header: ["Unit", "Reason"], rows });
}
function diffSection(report) {
  const all = variantNames(report);
  const items = (report.diffs ?? []).map(({ object, owner, previousOwner, change, variants, patch }) => {
    const facts = [
      `On ${describeVariants(variants, all)}`,
      owner && `rendered by ${objectName(owner)}`,
      previousOwner && `moved from ${objectName(previousOwner)}`
    ];
    const parts = [
      `<details><summary>${htmlCode(formatRef(object))} ${patch ? change : "moved"}</summary>`,
      facts.filter(Boolean).join(" \xB7 "),
      patch && fenced(shorten(patch, PATCH_CHARACTERS), "diff"),
      "</details>\n\n"
    ];
    return parts.filter(Boolean).join("\n\n");
  });
  const opening = `<details><summary>Rendered diffs (${items.length})</summary>

<blockquote>

`;
  return { noun: "diff", opening, items, closing: "</blockquote>\n</details>\n\n" };
}

export {
  code,
  prose,
  fenced,
  htmlCode,
  mermaidText,
  describeVariants,
  fitSections,
  removalTable,
  unitTable,
  imageTable,
  waivedTable,
  unrenderedTable,
  diffSection
};
