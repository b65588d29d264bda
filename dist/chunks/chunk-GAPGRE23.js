import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  readMarkdown
} from "./chunk-YGZMSSJE.js";
import {
  MAX_ENTRIES_LENGTH,
  MAX_PROBLEMS,
  listed,
  quote,
  unknownChoice
} from "./chunk-BQQ7F547.js";
import {
  matchesName
} from "./chunk-6ZOEIREX.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  require_dist
} from "./chunk-BJTFF4RQ.js";
import {
  groupBy
} from "./chunk-V62VZZNX.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  require_mod
} from "./chunk-NZJVUTMA.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/changelog/blocks.ts
function changesBlocks({ tokens }) {
  return tokens.flatMap(({ type, info, content, map }) => {
    if (type !== "fence" || info.trim() !== "changes" || !map) return [];
    const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
    return [{ text: content, line: map[0] + 1, closed: map[1] - map[0] === contentLines + 2 }];
  });
}
function nearMiss({ lines, tokens }) {
  const index = lines.findIndex((line) => /^[\s>*`-]*(section|module) ?:/i.test(line));
  if (index < 0 || !lines.some((line) => /^[\s>*`-]*(type|summary) ?:/i.test(line))) return void 0;
  const block = tokens.findLast(({ map }) => map && map[0] <= index && index < map[1]);
  const before = lines.slice(block?.map?.[0], index).join("\n");
  const reason = () => {
    if (block?.type === "fence") return 'stands in a code block whose language is not "changes"';
    if (block?.type === "code_block") return "is indented, which makes it plain code";
    if (before.lastIndexOf("<!--") > before.lastIndexOf("-->")) return "is inside an HTML comment";
    if (block?.type === "html_block") return "is part of the HTML before it; leave an empty line before the fence";
    return lines[index]?.trimStart().startsWith(">") ? "is inside a quotation" : "is not inside a fenced block";
  };
  return { line: index + 1, reason: reason() };
}

// src/changelog/sections.ts
import { posix } from "node:path";
var IMPACT_LEVELS = ["default", "low", "high"];
function knownSections({ sections, sectionsFrom }, tree) {
  const known = /* @__PURE__ */ new Map();
  for (const definition of sections) {
    const [names = "", level] = definition.split(":");
    const forced = IMPACT_LEVELS.find((choice) => choice === level?.trim());
    for (const name of splitNames(names)) known.set(name, forced ?? known.get(name));
  }
  for (const folder of matchingFolders(sectionsFrom, tree)) {
    const name = posix.basename(folder).replace(/^\d+[-_](?=.)/, "").normalize();
    if (!known.has(name)) known.set(name, void 0);
  }
  if (known.size === 0 && sectionsFrom.length > 0) {
    throw new CheckError(`changelog.sectionsFrom matches no folder: ${sectionsFrom.map(quote).join(", ")}`);
  }
  return known;
}
function splitNames(text) {
  const names = text.split(",").map((name) => name.trim().normalize());
  return [...new Set(names.filter(Boolean))];
}
function matchingFolders(globs, tree) {
  if (globs.length === 0) return [];
  const patterns = globs.map((glob) => treePath(glob) ?? glob);
  const folders = [...tree.children("").folders];
  for (const folder of folders) for (const child of tree.children(folder).folders) folders.push(child);
  return folders.filter((folder) => patterns.some((pattern) => matchesName(pattern, folder))).sort();
}

// src/changelog/entries.ts
var TYPES = ["fix", "feature", "chore", "docs"];
function toEntries({ line, fields }, known, complain) {
  const problems = [];
  const missing = (name, hint) => problems.push([line, `the entry needs "${name}": ${hint}`]);
  const choose = (name, typed, choices2) => {
    const chosen = choices2.find((choice) => choice === typed);
    if (!chosen) problems.push([fields[name]?.line ?? line, unknownChoice(name, typed, choices2)]);
    return chosen;
  };
  const choices = [...known.keys()];
  const sections = splitNames(fields.section?.value ?? "");
  if (sections.length === 0) missing("section", known.size > 0 ? `one of ${listed(choices)}` : "the part that changes");
  if (known.size > 0) for (const section of sections) choose("section", section, choices);
  if (!fields.type) missing("type", `one of ${listed(TYPES)}`);
  const type = fields.type && choose("type", fields.type.value, TYPES);
  for (const name of ["summary", "impact"]) {
    const field = fields[name];
    if (field && /^<[^<>]* [^<>]*>$/.test(field.value))
      problems.push([field.line, `${name} still holds the template's placeholder`]);
  }
  if (!fields.summary) missing("summary", "one line on what changes for users");
  const stated = choose("impact_level", fields.impact_level?.value ?? "default", IMPACT_LEVELS) ?? "default";
  const levelOf = (section) => known.get(section) ?? stated;
  const high = sections.find((section) => levelOf(section) === "high");
  if (high !== void 0 && !fields.impact) {
    const cause = stated === "high" ? "impact_level is high" : `the section "${high}" forces impact_level high`;
    problems.push([
      fields.impact_level?.line ?? line,
      `${cause}, so the entry needs "impact": what users should expect`
    ]);
  }
  for (const problem of problems) complain(...problem);
  const { summary, impact } = fields;
  if (problems.length > 0 || !type || !summary) return [];
  return Array.from(groupBy(sections, levelOf).values(), (group) => ({
    sections: group,
    type,
    summary: summary.value,
    impactLevel: levelOf(group[0]),
    ...impact && { impact: impact.value }
  }));
}

// src/changelog/fields.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var import_yaml = __toESM(require_dist(), 1);
var KEYS = /* @__PURE__ */ new Map([
  ["section", "section"],
  ["type", "type"],
  ["summary", "summary"],
  ["impact_level", "impact_level"],
  ["impact", "impact"],
  ["module", "section"],
  ["description", "summary"],
  ["note", "impact"]
]);
function readFields(block, complain) {
  const lineCounter = new import_yaml.LineCounter();
  const documents = (0, import_yaml.parseAllDocuments)(block.text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
    lineCounter
  }).filter(({ contents, errors }) => errors.length > 0 || contents && !((0, import_yaml.isScalar)(contents) && !contents.value));
  const lineAt = (offset) => block.line + lineCounter.linePos(Math.min(offset, block.text.length - 1)).line;
  if (documents.length === 0) complain(block.line, "the block is empty; it needs section, type and summary");
  return documents.flatMap((document) => {
    const [error] = document.errors;
    if (!error) return readDocument(document, lineAt, complain) ?? [];
    const hint = block.closed ? 'Put quotes around a value that holds ": " or starts with a symbol.' : "The block has no closing fence.";
    complain(lineAt(error.pos[0]), `invalid YAML: ${error.message}. ${hint}`);
    return [];
  });
}
function readDocument(document, lineAt, complain) {
  const { contents } = document;
  const line = lineAt(contents?.range[0] ?? 0);
  if (!(0, import_yaml.isMap)(contents)) {
    complain(line, 'an entry is a set of "key: value" lines, and "---" stands between entries');
    return void 0;
  }
  const fields = {};
  for (const pair of contents.items) {
    const key = (0, import_yaml.isScalar)(pair.key) ? String(pair.key.value) : "";
    const keyLine = (0, import_yaml.isNode)(pair.key) ? lineAt(pair.key.range[0]) : line;
    const name = KEYS.get(key) ?? misspelt(key, (meant) => complain(keyLine, `unknown key ${quote(key)}; did you mean "${meant}"?`));
    if (!name) continue;
    const node = (0, import_yaml.isAlias)(pair.value) ? pair.value.resolve(document) : pair.value;
    const value = name === "section" && (0, import_yaml.isSeq)(node) ? textOfList(node.items) : textOf(node);
    if (value === "") continue;
    if (value === void 0 || fields[name]) {
      const problem = fields[name] ? 'is given twice; put "---" between entries' : "must be plain text; put it in quotes";
      complain(keyLine, `${name} ${problem}`);
      return void 0;
    }
    fields[name] = { value, line: keyLine };
  }
  return { line, fields };
}
function misspelt(key, report) {
  const typed = key.toLowerCase().slice(0, 32);
  const meant = [...KEYS.keys()].find((known) => (0, import_fastest_levenshtein.distance)(typed, known) <= (known.length > 4 ? 2 : 1));
  if (meant === void 0) return void 0;
  report(meant);
  return KEYS.get(meant);
}
function textOf(node) {
  return node === null ? "" : (0, import_yaml.isScalar)(node) ? String(node.value).trim() : void 0;
}
function textOfList(items) {
  const texts = items.map(textOf);
  return texts.includes(void 0) ? void 0 : texts.join(",");
}

// src/changelog/validate.ts
async function validateChangelog(description, settings, tree) {
  const known = knownSections(settings, tree);
  const sections = [...known.keys()].sort((a, b) => Number(Boolean(known.get(a))) - Number(Boolean(known.get(b))));
  if (!description)
    return { sections, ...unchecked("skipped", "The changelog check was skipped: no description is at hand.") };
  const excuse = exemption(description, settings.exempt);
  if (excuse) return { sections, ...unchecked("exempt", `No changelog entry is needed: ${excuse} is exempt.`) };
  return { sections, ...judge(await readMarkdown(description.text), description.truncated ?? false, known) };
}
function unchecked(status, note) {
  return { result: { status, entries: [] }, problems: [], note };
}
function exemption({ author, labels = [] }, exempt) {
  const matches = (patterns, name) => patterns.some((pattern) => matchesName(pattern.toLowerCase(), name.toLowerCase()));
  if (author && matches(exempt.authors, author)) return `the author "${author}"`;
  const label = labels.find((name) => matches(exempt.labels, name));
  return label === void 0 ? void 0 : `the label "${label}"`;
}
function judge(markdown, truncated, known) {
  const blocks = changesBlocks(markdown).filter(({ closed }) => closed || !truncated);
  if (blocks.length > 0) {
    const note = "The description was cut short; changelog entries after the cut were not checked.";
    return { ...checkBlocks(blocks, known), ...truncated && { note } };
  }
  if (truncated)
    return unchecked(
      "skipped",
      "The changelog check was skipped: the description was cut short before any whole entry."
    );
  const forcedLevels = Object.fromEntries([...known].flatMap(([name, level]) => level ? [[name, level]] : []));
  return { result: { status: "missing", entries: [], forcedLevels }, problems: [missingEntry(markdown)] };
}
function checkBlocks(blocks, known) {
  const problems = [];
  const complain = (line, message) => void problems.push({ kind: "invalid", line, message });
  const entries = [];
  let length = 0;
  for (const block of blocks) {
    length += block.text.length;
    if (length > MAX_ENTRIES_LENGTH)
      complain(block.line, `the entries are longer than ${MAX_ENTRIES_LENGTH} characters`);
    if (length > MAX_ENTRIES_LENGTH || problems.length >= MAX_PROBLEMS) break;
    for (const fields of readFields(block, complain)) entries.push(...toEntries(fields, known, complain));
  }
  return {
    result: { status: problems.length > 0 ? "invalid" : "valid", entries },
    problems: problems.sort((a, b) => a.line - b.line).slice(0, MAX_PROBLEMS)
  };
}
function missingEntry(markdown) {
  const miss = nearMiss(markdown);
  const sentences = [
    "The description has no changelog entry.",
    miss && `Line ${miss.line} looks like one, but it ${miss.reason}.`,
    "An entry stands between a line ```changes and a line ```, and has section, type and summary."
  ];
  return { kind: "missing", ...miss && { line: miss.line }, message: sentences.filter(Boolean).join(" ") };
}

export {
  validateChangelog
};
