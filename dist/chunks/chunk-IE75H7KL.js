import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Assembly,
  BlobReader,
  DEEPEN_STEPS,
  Git,
  LIST_REMOTE_TIMEOUT_MS,
  MAX_GLOB_ALTERNATIVES,
  MAX_SOURCES_PER_ARTIFACT,
  RenderFailure,
  allParts,
  below,
  blobId,
  broken,
  checkFileCount,
  commitTree,
  describing,
  diskEntry,
  foreign,
  gitMessage,
  isVersion,
  joinPath,
  memoryFile,
  nameMatcher,
  newestMatch,
  pLimit,
  pathMatcher,
  readArchive,
  readChartArchive,
  redact,
  repositoryName,
  storedEntry,
  submoduleEntry,
  subtree,
  undefinedSource,
  unreachable,
  withoutCredentials,
  withoutMapping
} from "./chunk-WNAWBUMJ.js";
import {
  MAX_RENDER_OUTPUT_BYTES,
  cacheFolder,
  locate,
  renderLimits,
  scrubbedEnvironment
} from "./chunk-PQNZVBDI.js";
import {
  runProcess,
  scratchFolder
} from "./chunk-V6GYMWWZ.js";
import {
  $,
  CONFIG_FILE,
  FLUX_FINALIZER,
  HOME,
  MAX_COMBINATIONS,
  MAX_VARIANTS,
  NO_CONFIG,
  PARALLEL_READS,
  Plan,
  RESOURCE_SETS_UNREAD,
  RULES,
  RULE_IDS,
  STRICTNESS,
  WEAKENED_CHECK,
  asStored,
  byInstallOrder,
  changedLines,
  changelogMissing,
  dependenciesOf,
  fluxIsAtLeast,
  followsUnknown,
  hasExpired,
  hookDeletePolicies,
  hookEvents,
  hooksFor,
  isHook,
  isProtected,
  isReallyDeleted,
  isWorkload,
  lines,
  loadConfig,
  matchesMatrix,
  matchesName,
  matchesObject,
  mentions,
  neededHooks,
  needsReinstall,
  notRendered as notRendered2,
  origin,
  ownerLabels,
  ownerRefs,
  place,
  q,
  releaseIdentity,
  requiredDataOf,
  rootExists,
  rootPath,
  scopesHold,
  selfManagingUnit,
  sourceOf,
  staleHook,
  syntheticRoot,
  usedHookFiles,
  withFinalizer
} from "./chunk-365N2TOZ.js";
import {
  FileTree,
  treePath
} from "./chunk-WK6FYGZ5.js";
import {
  REPORT_VERSION
} from "./chunk-P4NF4D67.js";
import {
  matchesValue
} from "./chunk-IDK6GWZ2.js";
import {
  InvalidChange,
  configData,
  matchesSelector,
  require_fast_json_patch
} from "./chunk-KWHHMPUT.js";
import {
  MIB
} from "./chunk-TXLP3H3E.js";
import {
  CONFIG_MAP,
  CRD,
  FLUX_INSTANCE,
  FLUX_NAMESPACE,
  HELM_RELEASE,
  KUSTOMIZATION,
  KUSTOMIZATION_FILES,
  LAST_APPLIED,
  NAMESPACE,
  RESOURCE_SET,
  SECRET,
  SERVICE_ACCOUNT,
  SOURCE_GROUP,
  holdsData,
  isUnit
} from "./chunk-7DXWJXPD.js";
import {
  MAX_YAML_DEPTH,
  TOO_DEEP,
  YamlLimitError,
  parseObjects,
  parseYaml,
  parseYamlDocuments,
  printYaml,
  require_dist,
  toLabels,
  toObjects
} from "./chunk-JXHUOJHE.js";
import {
  answersHold,
  fullKubeVersion,
  visibleApiVersions
} from "./chunk-CDNNLXOG.js";
import {
  Kinds,
  kindDefinedBy,
  serviceAccountUser,
  typeKey
} from "./chunk-XP5QOJOI.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  versionOf,
  withMetadata
} from "./chunk-6HSAKR7D.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatPath,
  suggest
} from "./chunk-2A2FUO5K.js";
import {
  decodeText,
  nearest,
  plural,
  require_mod
} from "./chunk-MS3BGMBR.js";
import {
  CheckError,
  formatLocation,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  structuredPatch
} from "./chunk-ZSLUKU5O.js";
import {
  lazy,
  withLazyModules
} from "./chunk-JIHOT6UU.js";
import {
  ExpressionError,
  INCOMPLETE,
  MAX_MESSAGE_LENGTH,
  MAX_STEPS,
  MAX_STEPS_PER_POLICY,
  RATIONED_STEPS,
  TooCostly,
  UNKNOWN_TEXT,
  Undecided,
  Unknown,
  allHold,
  allKeys,
  anyHolds,
  attempt,
  every,
  firstOf,
  isGlob,
  known,
  knownText,
  matchesAnyGlob,
  matchesGlob,
  member,
  metered,
  notRendered,
  orError,
  parseJson,
  parseQuantity,
  printQuantity,
  sameText,
  some,
  spend,
  spendOnText,
  unsupported,
  where,
  wholly
} from "./chunk-5PBBCYIF.js";
import {
  PLACEHOLDERS,
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  compareText,
  groupBy,
  remember,
  sortedBy,
  uniqueBy
} from "./chunk-V62VZZNX.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/report/limits.ts
var GITHUB_COMMENT_BYTES = 65536;
var GITHUB_SUMMARY_BYTES = 1024 * 1024;
var GITLAB_NOTE_BYTES = 1e6;
var ANNOTATION_CHARACTERS = 4e3;
var MESSAGE_CHARACTERS = 6e3;
var CELL_CHARACTERS = 400;
var PATCH_CHARACTERS = 2e4;
var GRAPHS = 5;

// src/report/overview.ts
var SEVERITIES = ["error", "warning", "notice"];
var FALLBACK_FILE = ".prunecheck.yaml";
function findingsOf({ findings }, severity) {
  return findings.filter((finding) => finding.severity === severity);
}
function countFindings(report) {
  const counts = SEVERITIES.map((severity) => [findingsOf(report, severity).length, severity]);
  const present = counts.filter(([count]) => count > 0).map(([count, severity]) => plural(count, severity));
  return present.join(", ") || "no findings";
}
function countRendered({ variants }, scope = plural(variants.length, "variant")) {
  const total = (field) => variants.reduce((sum, { coverage: coverage2 }) => sum + coverage2[field], 0);
  return `Rendered ${total("rendered")} of ${plural(total("units"), "unit")} in ${scope}`;
}
function countObjects(removals) {
  return new Set(removals.map(({ object }) => refKey(object))).size;
}
function titleOf({ rule, object }) {
  return object ? `${rule}: ${formatRef(object)}` : rule;
}
function placeInHead({ location }) {
  return { file: location?.file ?? FALLBACK_FILE, line: location && location.side !== "base" ? location.line : 1 };
}
function fullMessage({ message, variants, from, location }) {
  return [
    message,
    variants.length > 0 && `variants: ${variants.join(", ")}`,
    from !== void 0 && `when upgrading from: ${from}`,
    location?.side === "base" && `in the base: ${formatLocation(location)}`
  ].filter(Boolean).join("\n");
}
function withFingerprints(findings) {
  const seen = /* @__PURE__ */ new Map();
  return findings.map((finding) => {
    const subject = digest(finding.rule, finding.object && refKey(finding.object));
    const earlier = seen.get(subject) ?? 0;
    seen.set(subject, earlier + 1);
    return { finding, fingerprint: digest(subject, earlier) };
  });
}
function shorten(text, longest) {
  if (text.length <= longest) return text;
  const gap = " [\u2026] ";
  const kept = Math.floor((longest - gap.length) / 2);
  const start = text.slice(0, kept).replace(new RegExp("\\p{Surrogate}$", "u"), "");
  return start + gap + text.slice(-kept).replace(new RegExp("^\\p{Surrogate}", "u"), "");
}
function encodePath(file) {
  const steps = file.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD").split("/");
  return steps.map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}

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
  const names2 = new Set(chosen);
  const others = all.filter((name) => !names2.has(name));
  if (names2.size + others.length !== all.length || names2.size === 1) return list([...names2]);
  if (others.length === 0) return `all ${all.length}`;
  if (names2.size <= LISTED) return list([...names2]);
  const [inside, outside2] = [[...names2].map(split), others.map(split)];
  const count = `(${names2.size} of ${all.length})`;
  const globs = cover(inside, outside2);
  const scope = sharedPattern(inside);
  const exceptions = scope ? outside2.filter((name) => matches(scope, name)) : outside2;
  const excluded = cover(exceptions, [...inside, ...outside2.filter((name) => !exceptions.includes(name))]);
  const isExact = !scope || outside2.every((name) => matches(scope, name) || !mayMatch(scope, name));
  if (!isExact || globs.length <= excluded.length + (scope ? 1 : 0)) return `${list(globs)} ${count}`;
  return `${scope ? code(scope.join("-")) : "all"} except ${list(excluded)} ${count}`;
}
var split = (name) => name.split("-");
var list = (names2) => names2.map((name) => code(name)).join(", ");
function cover(names2, others) {
  const globs = [];
  let left = names2;
  for (let name = left[0]; name; name = left[0]) {
    const groups = widenings(name, others).map((pattern) => names2.filter((other) => matches(pattern, other)));
    const gain = (group2) => group2.filter((member2) => left.includes(member2)).length;
    const best = groups.reduce((most, group2) => gain(group2) > gain(most) ? group2 : most, [name]);
    globs.push((sharedPattern(best) ?? name.map(() => "*")).join("-"));
    left = left.filter((member2) => !best.includes(member2));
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

// src/report/markdown/message.ts
var LABEL = /^(denied by|(?:why|set off by|owners|result|note|fix):) (.*)/;
var CHAINS = ["set off by:", "owners:"];
function splitMessage(message) {
  const [headline = "", ...details] = message.replace(new RegExp('^([^\\n"`]*?\\p{Ll})\\. (?=\\p{Lu})', "u"), "$1\n").split("\n");
  return { headline: capitalized(prose(headline)), details };
}
function formatDetails(lines2, variants) {
  const runs = [];
  let inFence = false;
  for (const line of lines2) {
    const isFence = line.startsWith("```");
    if (line.startsWith("fix: ")) inFence = false;
    const last = runs.at(-1);
    const verbatim = inFence || isFence || (line.trim() === "" ? last?.verbatim === true : /^\s/.test(line));
    if (isFence) inFence = !inFence;
    if (last?.verbatim === verbatim) last.lines.push(line);
    else runs.push({ verbatim, lines: [line] });
  }
  const bullets = (sentences) => sentences.flatMap((line) => line.trim() ? bullet(line, variants) : []);
  return runs.map((run) => run.verbatim ? fenced(dedent(run.lines)) : bullets(run.lines).join("\n")).filter(Boolean);
}
function bullet(line, variants) {
  const scope = / \(on ([^()]+)\)$/.exec(line);
  const names2 = scope?.[1]?.split(", ") ?? [];
  if (!scope || !names2.every((name) => variants.includes(name))) return `- ${sentence(line)}`;
  return `- ${sentence(line.slice(0, scope.index))} \xB7 on ${describeVariants(names2, variants)}`;
}
function sentence(line) {
  const [, label, rest = ""] = LABEL.exec(line) ?? [];
  if (label === void 0) return capitalized(prose(line));
  const text = CHAINS.includes(label) ? rest.split(" > ").map(prose).join(" \u2192 ") : prose(rest);
  return `**${capitalized(label)}** ${text}`;
}
function capitalized(text) {
  return text.replace(/^[a-z](?=[a-z]*(?: |:$))/, (letter) => letter.toUpperCase());
}
function dedent(lines2) {
  const depths = lines2.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines2.map((line) => line.slice(common)).join("\n");
}

// src/report/markdown/findings.ts
var ICON = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
function findingSections(report, blobUrl) {
  const variants = report.variants.map(({ name }) => name);
  const cascades = report.findings.filter(({ rule, owners = [] }) => rule === "blocked-removal" && owners.length > 1);
  const drawn = new Set(cascades.slice(0, GRAPHS));
  const formatFinding = (finding) => {
    const facts2 = [
      code(finding.rule),
      finding.location && formatPlace(finding.location, report, blobUrl),
      finding.variants.length > 0 && `on ${describeVariants(finding.variants, variants)}`,
      finding.from !== void 0 && `upgrading from ${code(finding.from)}`
    ];
    const { headline, details } = splitMessage(shorten(finding.message, MESSAGE_CHARACTERS));
    const inGraph = drawn.has(finding) && `owners: ${finding.owners?.map(formatRef).join(" > ")}`;
    return [
      `#### ${ICON[finding.severity]} ${headline}`,
      facts2.filter(Boolean).join(" \xB7 "),
      ...formatDetails(
        details.filter((line) => line !== inGraph),
        variants
      ),
      ...inGraph ? [ownerGraph(finding)] : [],
      ""
    ].join("\n\n");
  };
  return SEVERITIES.map((severity) => {
    const items = findingsOf(report, severity).map(formatFinding);
    const folded = severity === "notice" && items.length > 2;
    const opening = folded ? `<details><summary>Notices (${items.length})</summary>

` : "";
    return { noun: severity, opening, items, closing: folded ? "</details>\n\n" : "" };
  });
}
function formatPlace(location, report, blobUrl) {
  const { commit } = report[location.side ?? "head"];
  const name = code(formatLocation(location));
  const url = blobUrl && commit && `${blobUrl}/${encodePath(`${commit}/${location.file}`)}#L${location.line}`;
  return (url ? `[${name}](${url})` : name) + (location.side ? " in the base" : "");
}
function ownerGraph({ owners = [], object }) {
  const chain = object ? [...owners, object] : owners;
  const last = chain.length - 1;
  const node = ({ kind, namespace, name }, index) => `  n${index}["${mermaidText(kind)}<br>${mermaidText(namespace ? `${namespace}/${name}` : name)}"]`;
  const edges = chain.slice(1).map((_, index) => `  n${index} ${index + 1 === last ? "--x|delete denied|" : "-->|owns|"} n${index + 1}`);
  const direction = chain.length > 4 ? "TB" : "LR";
  const lines2 = [
    `flowchart ${direction}`,
    ...chain.map(node),
    ...edges,
    `  style n${last} stroke:#d1242f,stroke-width:3px`
  ];
  return fenced(lines2.join("\n"), "mermaid");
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
function fitSections(all, limit2) {
  const sections = all.filter(({ items }) => items.length > 0);
  const whole = join(sections);
  if (bytes(whole) <= limit2) return whole;
  let room = limit2 - bytes(omissionNotice(sections));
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
var sentence2 = (text) => prose(shorten(text, CELL_CHARACTERS));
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
  return sortedBy(groupBy(entries, key), ([name]) => name).map(([, group2]) => ({
    ...group2[0],
    where: describeVariants(
      group2.map(({ variant }) => variant),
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
  const rows = acrossVariants(report, report.removals, key).map(({ object, outcome, from, where: where2 }) => [
    objectName(object),
    OUTCOMES[outcome] + (from === void 0 ? "" : `, from ${code(from)}`),
    where2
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
    return grouped.map(({ unit, where: where2 }) => [objectName(unit), change, where2]);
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
    sentence2(reason) + (until === void 0 ? "" : ` (until ${code(until)})`),
    variants.length > 0 ? describeVariants(variants, all) : ""
  ]);
  return table(report, { noun: "waived finding", title: "Waived findings", header: ["Finding", "Reason"], rows });
}
function unrenderedTable(report) {
  const entries = report.variants.flatMap(
    ({ name, coverage: coverage2 }) => coverage2.notRendered.map((unit) => ({ variant: name, ...unit }))
  );
  const rows = acrossVariants(report, entries, ({ object, reason }) => `${refKey(object)} ${reason}`).map(
    ({ object, reason, remedy, where: where2 }) => [
      objectName(object),
      sentence2(reason) + (remedy === void 0 ? "" : `<br>**Fix:** ${sentence2(remedy)}`),
      where2
    ]
  );
  return table(report, { noun: "unrendered unit", title: "Units not rendered", header: ["Unit", "Reason"], rows });
}
function diffSection(report) {
  const all = variantNames(report);
  const items = (report.diffs ?? []).map(({ object, owner, previousOwner, change, variants, patch: patch2 }) => {
    const facts2 = [
      `On ${describeVariants(variants, all)}`,
      owner && `rendered by ${objectName(owner)}`,
      previousOwner && `moved from ${objectName(previousOwner)}`
    ];
    const parts = [
      `<details><summary>${htmlCode(formatRef(object))} ${patch2 ? change : "moved"}</summary>`,
      facts2.filter(Boolean).join(" \xB7 "),
      patch2 && fenced(shorten(patch2, PATCH_CHARACTERS), "diff"),
      "</details>\n\n"
    ];
    return parts.filter(Boolean).join("\n\n");
  });
  const opening = `<details><summary>Rendered diffs (${items.length})</summary>

<blockquote>

`;
  return { noun: "diff", opening, items, closing: "</blockquote>\n</details>\n\n" };
}

// src/report/markdown.ts
function formatMarkdown(report, { limit: limit2 = GITHUB_COMMENT_BYTES, blobUrl } = {}) {
  const top = `### ${verdict(report)}

`;
  const bottom = `<sub>${coverage(report)}</sub>
`;
  const sections = [
    ...findingSections(report, blobUrl),
    removalTable(report),
    unitTable(report),
    imageTable(report),
    waivedTable(report),
    unrenderedTable(report),
    diffSection(report),
    noteSection(report)
  ];
  return top + fitSections(sections, limit2 - Buffer.byteLength(top + bottom)) + bottom;
}
function formatMarkdownFailure(reason) {
  return `### ${ICON.error} prunecheck could not check this change

${fenced(shorten(reason, MESSAGE_CHARACTERS))}
`;
}
function verdict(report) {
  const worst = ["error", "warning"].find((severity) => findingsOf(report, severity).length > 0);
  const shard = report.shard ? ` (shard ${report.shard.index}/${report.shard.count})` : "";
  return `${worst ? ICON[worst] : "\u2705"} prunecheck${shard}: ${countFindings(report)} \xB7 ${countRemovals(report)}`;
}
function countRemovals({ removals, variants }) {
  if (removals.length === 0) {
    const incomplete2 = variants.some(({ coverage: coverage2 }) => coverage2.notRendered.length > 0);
    return incomplete2 ? "nothing is removed from the rendered units" : "nothing is removed";
  }
  const byOutcome = groupBy(removals, ({ outcome }) => outcome);
  const troubled = ["blocked", "unknown"].flatMap((outcome) => {
    const some2 = byOutcome.get(outcome);
    return some2 ? `, ${countObjects(some2)} ${outcome}` : [];
  });
  return plural(countObjects(removals), "removal") + troubled.join("");
}
function coverage({ base, head, variants, changelog }) {
  const side = ({ label, commit }) => code(commit?.slice(0, 8) ?? label);
  const only = variants.length === 1 ? variants[0] : void 0;
  return [
    countRendered({ variants }, only && code(only.name)),
    changelog && `changelog: ${changelog.status}`,
    `${side(base)} \u2192 ${side(head)}`
  ].filter(Boolean).join(" \xB7 ");
}
function noteSection({ notes }) {
  const items = notes.map((note) => `> **Note:** ${prose(shorten(note, MESSAGE_CHARACTERS))}

`);
  return { noun: "note", opening: "", items, closing: "" };
}

// src/report/github.ts
function formatGithub(report) {
  return SEVERITIES.flatMap((severity) => findingsOf(report, severity).map(annotateFinding)).join("");
}
function annotateFinding(finding) {
  const { location } = finding;
  return annotation(finding.severity, fullMessage(finding), {
    title: titleOf(finding),
    file: location?.file,
    line: location?.side === "base" ? void 0 : location?.line
  });
}
function annotation(severity, message, properties) {
  const pairs = Object.entries(properties).flatMap(
    ([name, value]) => value === void 0 ? [] : `${name}=${inert(String(value)).replace(/[%\r\n:,]/g, encodeURIComponent)}`
  );
  const text = shorten(inert(message), ANNOTATION_CHARACTERS).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} ${pairs.join(",")}::${text}
`;
}

// src/report/text.ts
import { styleText } from "node:util";
var SEVERITY_STYLE = { error: "red", warning: "yellow", notice: "cyan" };
var UNIT_MARKS = [
  ["removed", "-", "red"],
  ["added", "+", "green"],
  ["changed", "~", "yellow"]
];
var CHANGED_UNITS_SHOWN = 10;
function formatText(report, { color = false, verbose = false } = {}) {
  const paint = (style, text) => color ? styleText(style, inert(text), { validateStream: false }) : inert(text);
  const blocks = [
    variantSummaries(report, paint, verbose),
    ...verbose ? report.variants.flatMap((variant) => [timelineLines(variant), coverageLines(variant)]) : [],
    ...report.findings.map((finding) => findingLines(finding, paint)),
    report.ignored.map((finding) => paint("dim", waivedLine(finding))),
    report.notes.map((note) => inert(`note: ${note}`)),
    [verdictLine(report, paint, verbose)]
  ];
  return `${blocks.flatMap((lines2) => lines2.length > 0 ? lines2.join("\n") : []).join("\n\n")}
`;
}
function variantSummaries({ variants, removals }, paint, verbose) {
  const alike = groupBy(variants, (variant) => variantLines(variant, removals, paint, verbose).join("\n"));
  return [...alike].map(([text, group2]) => `${paint("bold", group2.map(({ name }) => name).join(", "))}: ${text}`);
}
function variantLines({ name, units }, all, paint, verbose) {
  const removals = all.filter(({ variant, from }) => variant === name && from === void 0);
  const outcomes2 = new Map(removals.map(({ object, outcome }) => [formatRef(object), outcome]));
  const counts = UNIT_MARKS.filter(([key]) => units[key].length > 0).map(
    ([key]) => `${plural(units[key].length, "unit")} ${key}`
  );
  const lines2 = [counts.join(", ") || "no unit changes"];
  for (const [key, mark, style] of UNIT_MARKS) {
    const shown2 = key === "changed" && !verbose ? units[key].slice(0, CHANGED_UNITS_SHOWN) : units[key];
    for (const unit of shown2.map(formatRef)) {
      const outcome = key === "removed" ? outcomes2.get(unit) : void 0;
      lines2.push(`  ${paint(style, `${mark} ${unit}`)}${outcome ? ` (${outcome})` : ""}`);
    }
    if (shown2.length < units[key].length) lines2.push(`  ${mark} and ${units[key].length - shown2.length} more`);
  }
  if (removals.length === 0) return lines2;
  const tally = [...groupBy(removals, ({ outcome }) => outcome)].map(
    ([outcome, group2]) => `${group2.length} ${outcome}`
  );
  const listed2 = verbose ? removals.map(({ object, outcome }) => inert(`    ${formatRef(object)} (${outcome})`)) : [];
  return [...lines2, `  ${plural(removals.length, "removal")}: ${tally.sort().join(", ")}`, ...listed2];
}
function timelineLines({ name, timeline = [] }) {
  return timeline.length > 0 ? [`rehearsal of ${name}:`, ...timeline.map((entry) => `  ${entry}`)].map(inert) : [];
}
function coverageLines({ name, coverage: { notRendered: notRendered3 } }) {
  const entries = notRendered3.flatMap(({ object, reason, remedy }) => [
    `  ${formatRef(object)}: ${reason.replaceAll("\n", "\n    ")}`,
    ...remedy ? [`    fix: ${remedy}`] : []
  ]);
  return entries.length > 0 ? [`not rendered in ${name}:`, ...entries].map(inert) : [];
}
function findingLines({ rule, severity, variants, message, location }, paint) {
  const [headline = "", ...details] = message.trimEnd().split("\n");
  const place2 = location ? `${formatLocation(location)}${location.side ? " (base)" : ""}: ` : "";
  const label = paint(SEVERITY_STYLE[severity], severity);
  return [
    `${place2 && paint("bold", place2)}${label}: ${inert(headline)} ${paint("dim", `[${rule}]`)}`,
    ...location?.text === void 0 ? [] : [paint("dim", `  ${location.line} | ${location.text}`)],
    ...[...variants.length > 0 ? [`variants: ${variants.join(", ")}`] : [], ...details].map(
      (line) => inert(`  ${line}`)
    )
  ];
}
function waivedLine(finding) {
  const scope = finding.variants.length > 0 ? ` on ${finding.variants.join(", ")}` : "";
  return `waived${finding.until ? ` until ${finding.until}` : ""}: ${titleOf(finding)}${scope}: ${finding.reason}`;
}
function verdictLine(report, paint, verbose) {
  const hasGaps = report.variants.some(({ coverage: coverage2 }) => coverage2.rendered < coverage2.units);
  const hint = hasGaps && !verbose ? " (--verbose lists the rest)" : "";
  const [worst] = report.findings;
  const verdict2 = countFindings(report).replace(/^no/, "No");
  return `${paint(worst ? SEVERITY_STYLE[worst.severity] : "green", verdict2)}. ${countRendered(report)}${hint}.`;
}

// src/report/inert-json.ts
function inertJson(value) {
  const escape2 = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028\u2029\p{Bidi_Control}]|#(?=#\[)/gu, escape2)}
`;
}

// src/report/gitlab.ts
var SEVERITY = { error: "critical", warning: "minor", notice: "info" };
function formatGitlab(report) {
  return inertJson(
    withFingerprints(report.findings).map(({ finding, fingerprint }) => {
      const { file, line } = placeInHead(finding);
      return {
        description: fullMessage(finding),
        check_name: finding.rule,
        fingerprint,
        severity: SEVERITY[finding.severity],
        location: { path: file, lines: { begin: line } }
      };
    })
  );
}

// src/report/junit.ts
function formatJunit(report) {
  const failed = new Set(findingsOf(report, "error").flatMap(({ variants }) => variants));
  const passed = report.variants.filter(({ name }) => !failed.has(name));
  const cases = numberRepeats([
    ...report.findings.map((finding) => caseOf(finding)),
    ...report.ignored.map((finding) => caseOf(finding, finding.reason)),
    ...passed.map(({ name }) => ({ name: `variant ${name}`, classname: "prunecheck" }))
  ]);
  const count = (element) => cases.filter(({ result }) => result?.element === element).length;
  const totals = { name: "prunecheck", tests: cases.length, failures: count("failure"), errors: 0 };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped: count("skipped") })}>`,
    ...cases.map((testCase) => `    ${formatCase(testCase)}`),
    "  </testsuite>",
    "</testsuites>\n"
  ].join("\n");
}
function caseOf(finding, waiver) {
  const { rule, severity, variants, location } = finding;
  const text = `${waiver === void 0 ? severity : `waived (${waiver})`}: ${fullMessage(finding)}`;
  return {
    // The variants keep apart the cases of shards, whose files GitLab reads as one.
    name: variants.length > 0 ? `${titleOf(finding)} (${variants.join(", ")})` : titleOf(finding),
    classname: `prunecheck.${rule}`,
    file: location?.file,
    result: { element: severity === "error" && waiver === void 0 ? "failure" : "skipped", text }
  };
}
function numberRepeats(cases) {
  const seen = /* @__PURE__ */ new Map();
  return cases.map((testCase) => {
    const count = (seen.get(testCase.name) ?? 0) + 1;
    seen.set(testCase.name, count);
    return count === 1 ? testCase : { ...testCase, name: `${testCase.name} [${count}]` };
  });
}
function formatCase({ result, ...fields2 }) {
  if (!result) return `<testcase${attributes(fields2)}/>`;
  const { element, text } = result;
  const detail = `<${element}${attributes({ message: text.split("\n", 1)[0] })}>${escape(text)}</${element}>`;
  return `<testcase${attributes(fields2)}>${detail}</testcase>`;
}
function attributes(values) {
  return Object.entries(values).map(([name, value]) => value === void 0 ? "" : ` ${name}="${escape(String(value))}"`).join("");
}
function escape(text) {
  return inert(text).replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\uFFFD").replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/report/sarif.ts
var LEVEL = { error: "error", warning: "warning", notice: "note" };
function formatSarif(report) {
  const rules = RULES.map(({ id, severity, summary, explanation }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: explanation },
    defaultConfiguration: { level: LEVEL[severity] }
  }));
  const notifications = report.notes.map((note) => ({ level: "note", message: plainMessage(note) }));
  const run = {
    tool: { driver: { name: "prunecheck", rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: withFingerprints([...report.findings, ...report.ignored]).map(resultOf)
  };
  return inertJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
function resultOf({ finding, fingerprint }) {
  const { file, line } = placeInHead(finding);
  const uri = encodePath(file);
  const location = {
    physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } },
    logicalLocations: finding.object && [{ fullyQualifiedName: formatRef(finding.object), kind: "resource" }]
  };
  return {
    ruleId: finding.rule,
    level: LEVEL[finding.severity],
    message: plainMessage(fullMessage(finding)),
    locations: [location],
    // GitHub reads only the second key, and would fill it from the line's text.
    partialFingerprints: { "prunecheck/v1": fingerprint, primaryLocationLineHash: fingerprint },
    suppressions: "reason" in finding ? [{ kind: "external", justification: finding.reason }] : void 0,
    properties: { variants: finding.variants }
  };
}
function plainMessage(text) {
  return { text: text.replace(/\]\(/g, "] (").replace(/\{\d+\}/g, "{$&}") };
}

// src/report/formats.ts
var FORMATTERS = {
  text: formatText,
  json: (report) => inertJson(report),
  markdown: (report) => formatMarkdown(report),
  github: formatGithub,
  gitlab: formatGitlab,
  sarif: formatSarif,
  junit: formatJunit
};
var FORMATS = Object.keys(FORMATTERS);
function formatReport(format, report, options = {}) {
  return FORMATTERS[format](report, options);
}
function parseOutput(typed) {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known2) => known2 === name);
  return format && file ? { format, file } : void 0;
}

// src/changelog/blocks.ts
function changesBlocks({ tokens }) {
  return tokens.flatMap(({ type, info, content, map }) => {
    if (type !== "fence" || info.trim() !== "changes" || !map) return [];
    const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
    return [{ text: content, line: map[0] + 1, closed: map[1] - map[0] === contentLines + 2 }];
  });
}
function nearMiss({ lines: lines2, tokens }) {
  const index = lines2.findIndex((line) => /^[\s>*`-]*(section|module) ?:/i.test(line));
  if (index < 0 || !lines2.some((line) => /^[\s>*`-]*(type|summary) ?:/i.test(line))) return void 0;
  const block = tokens.findLast(({ map }) => map && map[0] <= index && index < map[1]);
  const before = lines2.slice(block?.map?.[0], index).join("\n");
  const reason = () => {
    if (block?.type === "fence") return 'stands in a code block whose language is not "changes"';
    if (block?.type === "code_block") return "is indented, which makes it plain code";
    if (before.lastIndexOf("<!--") > before.lastIndexOf("-->")) return "is inside an HTML comment";
    if (block?.type === "html_block") return "is part of the HTML before it; leave an empty line before the fence";
    return lines2[index]?.trimStart().startsWith(">") ? "is inside a quotation" : "is not inside a fenced block";
  };
  return { line: index + 1, reason: reason() };
}

// src/changelog/sections.ts
import { posix } from "node:path";

// src/changelog/limits.ts
var MAX_DESCRIPTION_LENGTH = 1024 * 1024;
var MAX_ENTRIES_LENGTH = 64 * 1024;
var MAX_PROBLEMS = 20;
var MAX_LISTED = 30;
var MAX_QUOTED_LENGTH = 80;

// src/changelog/wording.ts
function quote(value) {
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}...` : value);
}
function listed(items, most = MAX_LISTED) {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function unknownChoice(what, typed, choices) {
  const near = nearest(typed.slice(0, MAX_QUOTED_LENGTH), choices);
  const hint = near === void 0 ? "." : `; did you mean "${near}"?`;
  return `unknown ${what} ${quote(typed)}${hint} The choices are ${listed(choices)}.`;
}

// src/changelog/sections.ts
var IMPACT_LEVELS = ["default", "low", "high"];
function knownSections({ sections, sectionsFrom }, tree) {
  const known2 = /* @__PURE__ */ new Map();
  for (const definition of sections) {
    const [names2 = "", level] = definition.split(":");
    const forced = IMPACT_LEVELS.find((choice) => choice === level?.trim());
    for (const name of splitNames(names2)) known2.set(name, forced ?? known2.get(name));
  }
  for (const folder of matchingFolders(sectionsFrom, tree)) {
    const name = posix.basename(folder).replace(/^\d+[-_](?=.)/, "").normalize();
    if (!known2.has(name)) known2.set(name, void 0);
  }
  if (known2.size === 0 && sectionsFrom.length > 0) {
    throw new CheckError(`changelog.sectionsFrom matches no folder: ${sectionsFrom.map(quote).join(", ")}`);
  }
  return known2;
}
function splitNames(text) {
  const names2 = text.split(",").map((name) => name.trim().normalize());
  return [...new Set(names2.filter(Boolean))];
}
function matchingFolders(globs, tree) {
  if (globs.length === 0) return [];
  const patterns = globs.map((glob2) => treePath(glob2) ?? glob2);
  const folders = [...tree.children("").folders];
  for (const folder of folders) for (const child of tree.children(folder).folders) folders.push(child);
  return folders.filter((folder) => patterns.some((pattern) => matchesName(pattern, folder))).sort();
}

// src/changelog/entries.ts
var TYPES = ["fix", "feature", "chore", "docs"];
function toEntries({ line, fields: fields2 }, known2, complain) {
  const problems = [];
  const missing = (name, hint) => problems.push([line, `the entry needs "${name}": ${hint}`]);
  const choose = (name, typed, choices2) => {
    const chosen = choices2.find((choice) => choice === typed);
    if (!chosen) problems.push([fields2[name]?.line ?? line, unknownChoice(name, typed, choices2)]);
    return chosen;
  };
  const choices = [...known2.keys()];
  const sections = splitNames(fields2.section?.value ?? "");
  if (sections.length === 0) missing("section", known2.size > 0 ? `one of ${listed(choices)}` : "the part that changes");
  if (known2.size > 0) for (const section of sections) choose("section", section, choices);
  if (!fields2.type) missing("type", `one of ${listed(TYPES)}`);
  const type = fields2.type && choose("type", fields2.type.value, TYPES);
  for (const name of ["summary", "impact"]) {
    const field = fields2[name];
    if (field && /^<[^<>]* [^<>]*>$/.test(field.value))
      problems.push([field.line, `${name} still holds the template's placeholder`]);
  }
  if (!fields2.summary) missing("summary", "one line on what changes for users");
  const stated = choose("impact_level", fields2.impact_level?.value ?? "default", IMPACT_LEVELS) ?? "default";
  const levelOf = (section) => known2.get(section) ?? stated;
  const high = sections.find((section) => levelOf(section) === "high");
  if (high !== void 0 && !fields2.impact) {
    const cause = stated === "high" ? "impact_level is high" : `the section "${high}" forces impact_level high`;
    problems.push([
      fields2.impact_level?.line ?? line,
      `${cause}, so the entry needs "impact": what users should expect`
    ]);
  }
  for (const problem of problems) complain(...problem);
  const { summary, impact } = fields2;
  if (problems.length > 0 || !type || !summary) return [];
  return Array.from(groupBy(sections, levelOf).values(), (group2) => ({
    sections: group2,
    type,
    summary: summary.value,
    impactLevel: levelOf(group2[0]),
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
  const documents2 = (0, import_yaml.parseAllDocuments)(block.text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
    lineCounter
  }).filter(({ contents, errors }) => errors.length > 0 || contents && !((0, import_yaml.isScalar)(contents) && !contents.value));
  const lineAt = (offset) => block.line + lineCounter.linePos(Math.min(offset, block.text.length - 1)).line;
  if (documents2.length === 0) complain(block.line, "the block is empty; it needs section, type and summary");
  return documents2.flatMap((document) => {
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
  const fields2 = {};
  for (const pair of contents.items) {
    const key = (0, import_yaml.isScalar)(pair.key) ? String(pair.key.value) : "";
    const keyLine = (0, import_yaml.isNode)(pair.key) ? lineAt(pair.key.range[0]) : line;
    const name = KEYS.get(key) ?? misspelt(key, (meant) => complain(keyLine, `unknown key ${quote(key)}; did you mean "${meant}"?`));
    if (!name) continue;
    const node = (0, import_yaml.isAlias)(pair.value) ? pair.value.resolve(document) : pair.value;
    const value = name === "section" && (0, import_yaml.isSeq)(node) ? textOfList(node.items) : textOf(node);
    if (value === "") continue;
    if (value === void 0 || fields2[name]) {
      const problem = fields2[name] ? 'is given twice; put "---" between entries' : "must be plain text; put it in quotes";
      complain(keyLine, `${name} ${problem}`);
      return void 0;
    }
    fields2[name] = { value, line: keyLine };
  }
  return { line, fields: fields2 };
}
function misspelt(key, report) {
  const typed = key.toLowerCase().slice(0, 32);
  const meant = [...KEYS.keys()].find((known2) => (0, import_fastest_levenshtein.distance)(typed, known2) <= (known2.length > 4 ? 2 : 1));
  if (meant === void 0) return void 0;
  report(meant);
  return KEYS.get(meant);
}
function textOf(node) {
  return node === null ? "" : (0, import_yaml.isScalar)(node) ? String(node.value).trim() : void 0;
}
function textOfList(items) {
  const texts2 = items.map(textOf);
  return texts2.includes(void 0) ? void 0 : texts2.join(",");
}

// src/changelog/markdown.ts
async function readMarkdown(text) {
  if (text.length > MAX_DESCRIPTION_LENGTH) {
    throw new CheckError(`the description is longer than ${MAX_DESCRIPTION_LENGTH} characters`);
  }
  const { default: MarkdownIt } = await import("./markdown-it-4NUY7CLH.js");
  const lines2 = text.replace(/^\uFEFF/, "").replace(new RegExp("\\p{Zs}", "gu"), " ").split(/\r\n?|\n/);
  const parser = new MarkdownIt("commonmark").disable(["inline", "reference", "lheading", "blockquote"]);
  return { lines: lines2, tokens: parser.parse(lines2.join("\n"), {}) };
}

// src/changelog/validate.ts
async function validateChangelog(description, settings, tree) {
  const known2 = knownSections(settings, tree);
  const sections = [...known2.keys()].sort((a, b) => Number(Boolean(known2.get(a))) - Number(Boolean(known2.get(b))));
  if (!description)
    return { sections, ...unchecked("skipped", "The changelog check was skipped: no description is at hand.") };
  const excuse = exemption(description, settings.exempt);
  if (excuse) return { sections, ...unchecked("exempt", `No changelog entry is needed: ${excuse} is exempt.`) };
  return { sections, ...judge(await readMarkdown(description.text), description.truncated ?? false, known2) };
}
function unchecked(status, note) {
  return { result: { status, entries: [] }, problems: [], note };
}
function exemption({ author, labels = [] }, exempt) {
  const matches3 = (patterns, name) => patterns.some((pattern) => matchesName(pattern.toLowerCase(), name.toLowerCase()));
  if (author && matches3(exempt.authors, author)) return `the author "${author}"`;
  const label = labels.find((name) => matches3(exempt.labels, name));
  return label === void 0 ? void 0 : `the label "${label}"`;
}
function judge(markdown, truncated, known2) {
  const blocks = changesBlocks(markdown).filter(({ closed }) => closed || !truncated);
  if (blocks.length > 0) {
    const note = "The description was cut short; changelog entries after the cut were not checked.";
    return { ...checkBlocks(blocks, known2), ...truncated && { note } };
  }
  if (truncated)
    return unchecked(
      "skipped",
      "The changelog check was skipped: the description was cut short before any whole entry."
    );
  const forcedLevels = Object.fromEntries([...known2].flatMap(([name, level]) => level ? [[name, level]] : []));
  return { result: { status: "missing", entries: [], forcedLevels }, problems: [missingEntry(markdown)] };
}
function checkBlocks(blocks, known2) {
  const problems = [];
  const complain = (line, message) => void problems.push({ kind: "invalid", line, message });
  const entries = [];
  let length = 0;
  for (const block of blocks) {
    length += block.text.length;
    if (length > MAX_ENTRIES_LENGTH)
      complain(block.line, `the entries are longer than ${MAX_ENTRIES_LENGTH} characters`);
    if (length > MAX_ENTRIES_LENGTH || problems.length >= MAX_PROBLEMS) break;
    for (const fields2 of readFields(block, complain)) entries.push(...toEntries(fields2, known2, complain));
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

// src/diff/objects.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/kube/redact.ts
var MASK = "(secret)";
var SHORTEST = 6;
var SHORTEST_CREDENTIAL = 4;
var MOST_LEAVES = 100;
var CREDENTIAL_KEY = /pass|pwd|(^|[^a-z])pw$|token|secret|credential|auth|private|cert|key$|pin$|salt|dsn/i;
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
function maskCredential(line) {
  const [, start = "", key = "", value = ""] = /^([\s"'-]*([\w.-]+)["']?: +)(.+)$/.exec(line) ?? [];
  const isReference = /name$|ref$|manager$/i.test(key) || /^[[{|>]|^(true|false)\b/.test(value);
  return CREDENTIAL_KEY.test(key) && !isReference ? start + MASK : line;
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
  const names2 = objects.flatMap(({ kind, metadata: { name, namespace = "" } }) => [kind, name, namespace]);
  const publicNames = new Set(Array.from(new Set(names2), (name) => [name, ...name.split("-")]).flat());
  const values = /* @__PURE__ */ new Set();
  for (const secret of objects.filter((object) => isKind(object, SECRET))) {
    const pieces = piecesBySecret.get(secret) ?? [...configData(secret)].flatMap((entry) => piecesOf(entry, parse));
    piecesBySecret.set(secret, pieces);
    for (const [key, value] of pieces) {
      const shortest = CREDENTIAL_KEY.test(key) ? SHORTEST_CREDENTIAL : SHORTEST;
      const known2 = value.replace(PLACEHOLDERS, "");
      if (known2.length >= shortest && !TRIVIAL.test(known2) && !publicNames.has(value)) values.add(value);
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
  const lines2 = value.split("\n").flatMap((line) => {
    const [, name, assigned] = /^\s*([\w.-]+)\s*=\s*["']?([^=\s].*?)["']?\s*$/.exec(line) ?? [];
    const inAddress = Array.from(line.matchAll(/:\/\/[^/\s:]*:([^/\s@]+)@/g), ([, text = ""]) => [
      "password",
      text
    ]);
    return [[key, line.trim()], ...inAddress, ...name && assigned ? [[name, assigned]] : []];
  });
  return [[key, value], ...lines2];
}
function parseStructure(value, parse) {
  if (!/:\s|^\s*[[{]/.test(value)) return void 0;
  try {
    const parsed2 = parse(value, "");
    return typeof parsed2 === "object" ? parsed2 : void 0;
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
  const bytes2 = Buffer.from(value);
  const embedded = [0, 1, 2].map(
    (skipped) => bytes2.subarray(skipped, bytes2.length - (bytes2.length - skipped) % 3).toString("base64")
  );
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("'", "''"),
    encodeURIComponent(bytes2.toString()),
    bytes2.toString("base64"),
    ...embedded.filter((text) => text.length >= SHORTEST)
  ];
}

// src/diff/filter.ts
function selects(filter, { object, owner, renderer }) {
  const ref = refOf(object);
  const { units, kinds = [], namespaces = [], skipKinds = [], renderedBy = renderer } = filter;
  const allows2 = (globs, test2) => globs.length === 0 || globs.some(test2);
  const isOfKind = (glob2) => matchesName(glob2.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (!units || [ref, owner ?? ref].some((unit) => units.has(refKey(unit)))) && allows2(kinds, isOfKind) && allows2(namespaces, (glob2) => namespace !== void 0 && matchesName(glob2, namespace)) && !skipKinds.some(isOfKind) && renderedBy === renderer;
}
function selectsUnit({ units, renderedBy }, unit) {
  const renderer = isKind(unit, HELM_RELEASE) ? "helm" : "kustomize";
  return (units?.has(refKey(unit)) ?? true) && (renderedBy ?? renderer) === renderer;
}
function isNarrowing({ units, kinds, namespaces, skipKinds, renderedBy }) {
  return [units, kinds, namespaces, skipKinds, renderedBy].some((given) => given !== void 0);
}

// src/diff/images.ts
function imagesOf(object) {
  const images = /* @__PURE__ */ new Map();
  const search = (value, path) => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) search(item, [...path, textAt(item, "name") ?? String(index)]);
    } else if (isFields(value)) {
      const image = textAt(value, "image") ?? textAt(value, "imageName") ?? composedImage(value.image);
      if (image !== void 0) {
        const container = /containers$/i.test(path.at(-2) ?? "") ? path.at(-1) : void 0;
        images.set(container !== void 0 && !images.has(container) ? container : path.join("."), image);
      }
      for (const [field, item] of Object.entries(value)) search(item, [...path, field]);
    }
  };
  if (object?.kind !== "CustomResourceDefinition") search(object?.spec, ["spec"]);
  return images;
}
function composedImage(image) {
  const repository = textAt(image, "repository");
  if (!isFields(image) || repository === void 0) return void 0;
  const tag = typeof image.tag === "number" ? String(image.tag) : textAt(image, "tag");
  const name = [textAt(image, "registry"), repository].filter(Boolean).join("/");
  return [[name, tag].filter(Boolean).join(":"), textAt(image, "digest")].filter(Boolean).join("@");
}

// src/diff/limits.ts
var MAX_EDIT_LENGTH = 2e3;

// src/diff/mask.ts
import { isDeepStrictEqual } from "node:util";
var CHANGED = "(secret, changed)";
var CIPHERTEXT = /ENC\[AES256_GCM,[^\]]*\]/g;
function maskSecret(object, before) {
  const { sops, ...plain2 } = object;
  const shown2 = isFields(sops) ? plain2 : object;
  if (!isKind(object, SECRET)) return shown2;
  const masked2 = {};
  for (const field of ["data", "stringData"]) {
    const entries = object[field];
    if (entries === void 0 || entries === null) continue;
    const maskOf = (key) => {
      const earlier = before && storedValue(before, key);
      return earlier === void 0 || isDeepStrictEqual(earlier, storedValue(object, key)) ? MASK : CHANGED;
    };
    masked2[field] = isFields(entries) ? Object.fromEntries(Object.keys(entries).map((key) => [key, maskOf(key)])) : MASK;
  }
  const copiesItself = Object.hasOwn(fieldsAt(object, "metadata", "annotations"), LAST_APPLIED);
  return withMetadata({ ...shown2, ...masked2 }, copiesItself ? { annotations: { [LAST_APPLIED]: MASK } } : {});
}
function maskObject(object, redact3) {
  const mask2 = (value) => {
    if (Array.isArray(value)) return value.map(mask2);
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact3(key), mask2(item)]));
    if (typeof value === "number") return redact3(String(value)) === String(value) ? value : MASK;
    return typeof value === "string" ? redact3(value.replace(CIPHERTEXT, MASK)) : value;
  };
  return mask2(maskSecret(object));
}
function storedValue(secret, key) {
  const text = valueAt(secret, "stringData", key);
  return typeof text === "string" ? Buffer.from(text).toString("base64") : text ?? valueAt(secret, "data", key);
}
function maskHunk(lines2, redact3) {
  const masked2 = lines2.map((line) => ({ line, sign: line.charAt(0), text: redact3(maskDerived(line.slice(1))) }));
  const removed = new Map(masked2.filter(({ sign }) => sign === "-").map(({ line, text }) => [text, line.slice(1)]));
  return masked2.map(({ line, sign, text }) => {
    const onlyMaskDiffers = sign === "+" && removed.has(text) && removed.get(text) !== line.slice(1);
    return sign + (onlyMaskDiffers && text.split(MASK).length === 2 ? text.replace(MASK, CHANGED) : text);
  });
}
function maskDerived(text) {
  return text.replace(CIPHERTEXT, MASK).replace(/(checksum\S*|secrets?\S*hash\S*): "?[0-9a-f]{32,}"?$/gim, "$1: (checksum)");
}

// src/diff/merge.ts
function mergeDiffs(parts) {
  const diffs = mergeVariants(parts.flatMap((part) => part.diffs ?? []));
  const images = mergeVariants(parts.flatMap((part) => part.images ?? []));
  return {
    diffs: sortedBy(diffs, ({ owner, object }) => `${owner ? formatRef(owner) : ""}\0${refKey(object)}`),
    images: sortedBy(images, ({ object, container }) => `${refKey(object)}\0${container}`)
  };
}
function mergeVariants(changes) {
  const groups = groupBy(changes, ({ variants, ...change }) => JSON.stringify(change));
  const merged2 = Array.from(groups.values(), (same) => ({
    ...same[0],
    variants: same.flatMap(({ variants }) => variants).sort()
  }));
  return sortedBy(merged2, ({ variants }) => variants.join());
}

// src/diff/strip.ts
var CHURN = ["helm.sh/chart", "chart", "app.kubernetes.io/version", "checksum/*", "checksum-*", "*/checksum"];
function stripAttributes(object, globs) {
  if (globs.length === 0) return object;
  const isKept = ([key]) => !globs.some((glob2) => matchesName(glob2, key));
  const stripMetadata = (metadata) => Object.entries(metadata).flatMap(([field, value]) => {
    if (field !== "labels" && field !== "annotations" || !isFields(value)) return [[field, value]];
    const kept = Object.entries(value).filter(isKept);
    return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
  });
  const strip = (value) => {
    if (Array.isArray(value)) return value.map(strip);
    if (!isFields(value)) return value;
    const fields2 = Object.entries(value).flatMap(([field, item]) => {
      if (field === "values") return [[field, item]];
      if (field !== "metadata" || !isFields(item)) return [[field, strip(item)]];
      const kept = stripMetadata(item);
      return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
    });
    return Object.fromEntries(fields2);
  };
  return strip(object);
}

// src/diff/objects.ts
function diffVariants(sides, options = {}) {
  const pairs = sides.flatMap(differingPairs).filter(({ before, after }) => [before, after].some((side) => side && selects(options, side)));
  if (pairs.length === 0) return { diffs: [], images: [] };
  const redact3 = secretRedactor(
    new Set(
      sides.flatMap(({ base, head, secrets }) => [...secrets, ...[...base, ...head].map(({ object }) => object)])
    )
  );
  const patches = /* @__PURE__ */ new Map();
  const diffs = pairs.flatMap(({ variant, before, after, latest: { object, owner } }) => {
    const known2 = remember(patches, before?.object, () => /* @__PURE__ */ new Map());
    const patch2 = remember(known2, after?.object, () => patchBetween(before?.object, after?.object, options, redact3));
    const change = !before ? "added" : !after ? "removed" : "changed";
    const moved2 = before?.owner && after && !hasSameOwner(before, after) && { previousOwner: before.owner };
    if (patch2 === "" && !moved2) return [];
    return [{ object: refOf(object), ...owner && { owner }, ...moved2, variants: [variant], change, patch: patch2 }];
  });
  const images = pairs.flatMap((pair) => imageChanges(pair, redact3));
  return mergeDiffs([{ diffs, images }]);
}
function differingPairs({ variant, base, head }) {
  const byKey = (objects) => new Map(objects.map((owned) => [keyOf(owned.object), owned]));
  const [earlier, later] = [byKey(base), byKey(head)];
  const pairs = [];
  for (const [key, after] of later) {
    const before = earlier.get(key);
    const same = before && (before.object === after.object || isDeepStrictEqual2(before.object, after.object));
    if (!same || !hasSameOwner(before, after)) pairs.push({ variant, before, after, latest: after });
  }
  for (const [key, before] of earlier) if (!later.has(key)) pairs.push({ variant, before, latest: before });
  return pairs;
}
function hasSameOwner(a, b) {
  return (a.owner && refKey(a.owner)) === (b.owner && refKey(b.owner));
}
function patchBetween(before, after, { unified = 3, stripAttributes: globs = CHURN, limitBytes }, redact3) {
  const print = (object) => object ? printYaml(stripAttributes(object, globs), { sortKeys: true }) : "";
  const [from, to] = [print(before && maskSecret(before)), print(after && maskSecret(after, before))];
  if (from === to) return "";
  const settings = { context: unified, maxEditLength: MAX_EDIT_LENGTH };
  const found = from && to ? structuredPatch("", "", from, to, "", "", settings) : void 0;
  const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
  const patch2 = (found?.hunks ?? [replacement(from, to)]).flatMap(
    ({ oldStart, oldLines, newStart, newLines, lines: lines2 }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@
`,
      ...maskHunk(lines2, redact3).map((line) => `${line}
`)
    ]
  );
  return (limitBytes ? cut(patch2, limitBytes) : patch2).join("");
}
function cut(lines2, limitBytes) {
  let size = 0;
  const fitting = lines2.filter((line) => (size += Buffer.byteLength(line)) <= limitBytes);
  const rest = lines2.length - fitting.length;
  return rest === 0 ? lines2 : [...fitting, `\\ ${plural(rest, "more line")} left out
`];
}
function replacement(from, to) {
  const [removed, added] = [from.split("\n").slice(0, -1), to.split("\n").slice(0, -1)];
  const lines2 = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: lines2 };
}
function imageChanges({ variant, before, after, latest }, redact3) {
  const [earlier, later] = [imagesOf(before?.object), imagesOf(after?.object)];
  return [.../* @__PURE__ */ new Set([...earlier.keys(), ...later.keys()])].flatMap((container) => {
    const [from, to] = [earlier.get(container), later.get(container)];
    if (from === to) return [];
    const images = { ...from && { from: redact3(from) }, ...to && { to: redact3(to) } };
    return [{ object: refOf(latest.object), container: redact3(container), variants: [variant], ...images }];
  });
}

// src/changelog/draft.ts
var import_yaml4 = __toESM(require_dist(), 1);
import { posix as posix2 } from "node:path";
var NAMES_IN_A_SUMMARY = 4;
function draftEntry({ sections, forcedLevels, units, changedRoots = [], highImpact }) {
  const [removed, added] = [names(units.removed), names(units.added)];
  const roots = removed.length + added.length > 0 ? [] : changedRoots.map((path) => ({ name: posix2.basename(path) || "root" }));
  const changed = names([...units.changed, ...roots]);
  const subjects = removed.length + added.length > 0 ? [...removed, ...added] : changed;
  const levelOf = (section) => textAt(forcedLevels, section);
  const fitting = sections.filter((section) => highImpact.length === 0 || (levelOf(section) ?? "high") === "high");
  const matching = fitting.filter((section) => subjects.some((name) => concerns(name, section)));
  const chosen = matching.length > 0 ? matching : [fitting[0] ?? sections[0] ?? subjects[0] ?? "general"];
  const clauses = Object.entries({ remove: removed, add: added, update: changed }).filter(([, group2]) => group2.length > 0).map(([verb, group2]) => `${verb} ${listed(group2, NAMES_IN_A_SUMMARY)}`);
  const summary = sentence3(clauses.join("; ") || "no rendered object changes");
  const high = highImpact.length > 0 || chosen.some((section) => levelOf(section) === "high");
  const entry = {
    section: chosen.join(", "),
    type: added.length > 0 ? "feature" : "chore",
    summary,
    ...high && { impact_level: "high", impact: impactOf([...new Set(highImpact)]) || summary }
  };
  return fencedEntry(entry, matching.length === 0 ? sections : []);
}
function templateEntry(sections) {
  return fencedEntry({ section: sections[0] ?? "general", type: "fix", summary: "<what changes for users>" }, sections);
}
function fencedEntry(entry, choices) {
  const lines2 = Object.entries(entry).map(([key, value]) => (0, import_yaml4.stringify)({ [key]: oneLine2(value) }, { lineWidth: 0 }));
  if (choices.length > 1) lines2.unshift(`# Sections: ${oneLine2(listed(choices))}
`);
  return `\`\`\`changes
${lines2.join("")}\`\`\``;
}
var names = (refs) => [...new Set(refs.map(({ name }) => name))].sort();
var oneLine2 = (text) => text.replace(/[\s\p{Cc}]+/gu, " ");
var sentence3 = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
function concerns(unit, section) {
  return section.length > 2 ? unit.includes(section) : unit.split(/[-._]/).includes(section);
}
function impactOf(facts2) {
  const objects = facts2.filter((fact) => !fact.includes(" "));
  const sentences = facts2.filter((fact) => fact.includes(" "));
  if (objects.length > 0) sentences.unshift(`the upgrade removes ${listed(objects, NAMES_IN_A_SUMMARY)}`);
  return sentences.slice(0, NAMES_IN_A_SUMMARY).map(sentence3).join(" ");
}

// src/pipeline/assemble.ts
var DRAFT_INTRO = "\nfix: add an entry to the description, such as\n";
function assemble(report) {
  const needed = new Set(report.variants.flatMap(({ neededHooks: neededHooks2 = [] }) => neededHooks2.map(refKey)));
  const used = new Set(report.variants.flatMap(({ usedHookFiles: usedHookFiles2 = [] }) => usedHookFiles2));
  const holds2 = ({ rule, object, location }) => rule !== staleHook.id || !object || !(isUnit(object) ? used.has(location?.file ?? "") : needed.has(refKey(object)));
  const sorted = {
    ...report,
    variants: sortedBy(report.variants, ({ name }) => name),
    removals: sortedBy(report.removals, ({ variant, from = "", object }) => `${from}\0${variant}\0${refKey(object)}`),
    notes: [...new Set(report.notes)].sort()
  };
  const finish = (findings) => joinVariants(findings.filter(holds2).map((f) => withDraft(f, sorted)));
  return { ...sorted, findings: finish(report.findings), ignored: finish(report.ignored) };
}
function withDraft(finding, { changelog, variants, removals }) {
  if (finding.rule !== changelogMissing.id) return finding;
  const units = (key) => uniqueBy(
    variants.flatMap((variant) => variant.units[key]),
    refKey
  );
  const draft = draftEntry({
    sections: changelog?.sections ?? [],
    forcedLevels: changelog?.forcedLevels,
    units: { added: units("added"), removed: units("removed"), changed: units("changed") },
    changedRoots: variants.flatMap(({ changedRoot }) => changedRoot ?? []),
    highImpact: removals.filter(
      (removal) => !removal.from && (removal.protected ?? (isReallyDeleted(removal) && holdsData(removal.object)))
    ).map(({ object }) => formatRef(object))
  });
  return { ...finding, message: `${finding.message.split(DRAFT_INTRO)[0]}${DRAFT_INTRO}${draft}` };
}
function joinVariants(findings) {
  const single = findings.flatMap(
    ({ byVariant, ...finding }) => finding.variants.length === 0 ? [finding] : finding.variants.map((name) => ({ ...finding, ...byVariant?.[name], variants: [name] }))
  );
  const groups = groupBy(
    sortedBy(single, ({ variants }) => variants.join()),
    orderOf
  );
  return sortedBy(groups, ([order]) => order).map(([, group2]) => {
    const members = uniqueBy(group2, ({ variants }) => variants.join());
    const [first] = group2;
    const details = members.map(({ message, location, owners }) => ({ message, location, owners }));
    const joined = { ...first, variants: members.flatMap(({ variants }) => variants) };
    if (new Set(details.map((detail) => JSON.stringify(detail))).size === 1) return joined;
    const byVariant = Object.fromEntries(joined.variants.map((name, index) => [name, details[index]]));
    return { ...joined, message: joinMessages(members), byVariant };
  });
}
function orderOf(finding) {
  const { severity, rule, object, from, message, reason } = finding;
  const rank = [STRICTNESS.length - STRICTNESS.indexOf(severity), String(RULE_IDS.indexOf(rule)).padStart(2, "0")];
  const headline = (message.split("\n")[0] ?? "").replace(/\d+/g, (digits) => digits.padStart(6, "0"));
  return [...rank, from, object && refKey(object), headline, reason].join("\0");
}
function joinMessages(members) {
  const lines2 = members.flatMap(
    ({ message, variants }) => [...new Set(message.split("\n"))].map((text) => ({ text, variants }))
  );
  const joined = [...groupBy(lines2, ({ text }) => text)].map(
    ([text, holders]) => holders.length === members.length ? text : `${text} (on ${holders.flatMap(({ variants }) => variants).join(", ")})`
  );
  const isFix = (line) => line.startsWith("fix: ");
  return [...joined.filter((line) => !isFix(line)), ...joined.filter(isFix)].join("\n");
}

// src/cluster/immutable.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/kube/defaults.ts
var under = (prefix, defaults) => Object.fromEntries(Object.entries(defaults).map(([path, value]) => [`${prefix}.${path}`, value]));
var underEach = (prefixes, defaults) => Object.fromEntries(prefixes.flatMap((prefix) => Object.entries(under(prefix, defaults))));
function pullPolicy(container) {
  const image = textAt(container, "image") ?? "";
  return /:latest(@|$)/.test(image) || !/[:@][^/]*$/.test(image) ? "Always" : "IfNotPresent";
}
var HTTP_GET = { "httpGet.path": "/", "httpGet.scheme": "HTTP" };
var PROBE = { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3, ...HTTP_GET };
var CONTAINER = {
  imagePullPolicy: pullPolicy,
  resources: {},
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  "ports.[].protocol": "TCP",
  "env.[].valueFrom.fieldRef.apiVersion": "v1",
  "env.[].valueFrom.resourceFieldRef.divisor": "0",
  ...underEach(["livenessProbe", "readinessProbe", "startupProbe"], PROBE),
  ...underEach(["lifecycle.postStart", "lifecycle.preStop"], HTTP_GET)
};
var POD = {
  dnsPolicy: "ClusterFirst",
  restartPolicy: "Always",
  schedulerName: "default-scheduler",
  securityContext: {},
  terminationGracePeriodSeconds: 30,
  serviceAccountName: (pod) => pod.serviceAccount,
  serviceAccount: (pod) => pod.serviceAccountName,
  ...underEach(["containers.[]", "initContainers.[]"], CONTAINER),
  ...under("volumes.[]", {
    ...underEach(["configMap", "secret", "projected", "downwardAPI"], { defaultMode: 420 }),
    ...underEach(["downwardAPI", "projected.sources.[].downwardAPI"], { "items.[].fieldRef.apiVersion": "v1" }),
    "projected.sources.[].serviceAccountToken.expirationSeconds": 3600,
    "ephemeral.volumeClaimTemplate.spec.volumeMode": "Filesystem",
    "hostPath.type": ""
  })
};
var TEMPLATE = under("template.spec", POD);
var rollingOnly = (value) => (strategy) => strategy.type === "RollingUpdate" ? value : void 0;
var RBAC_GROUP = "rbac.authorization.k8s.io";
var BINDING = {
  "roleRef.apiGroup": RBAC_GROUP,
  "subjects.[].apiGroup": (subject) => subject.kind === "ServiceAccount" ? void 0 : RBAC_GROUP
};
var DEFAULTS = {
  "Pod.": under("spec", { ...POD, enableServiceLinks: true }),
  "Deployment.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    progressDeadlineSeconds: 600,
    strategy: {},
    "strategy.type": "RollingUpdate",
    "strategy.rollingUpdate": rollingOnly({}),
    ...under("strategy.rollingUpdate", { maxSurge: "25%", maxUnavailable: "25%" }),
    ...TEMPLATE
  }),
  "ReplicaSet.apps": under("spec", { replicas: 1, ...TEMPLATE }),
  "DaemonSet.apps": under("spec", {
    revisionHistoryLimit: 10,
    updateStrategy: {},
    "updateStrategy.type": "RollingUpdate",
    "updateStrategy.rollingUpdate": rollingOnly({}),
    ...under("updateStrategy.rollingUpdate", { maxSurge: 0, maxUnavailable: 1 }),
    ...TEMPLATE
  }),
  "StatefulSet.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    podManagementPolicy: "OrderedReady",
    updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
    persistentVolumeClaimRetentionPolicy: {},
    ...under("persistentVolumeClaimRetentionPolicy", { whenDeleted: "Retain", whenScaled: "Retain" }),
    "volumeClaimTemplates.[].spec.volumeMode": "Filesystem",
    ...TEMPLATE
  }),
  "Job.batch": under("spec", {
    completions: (job) => job.parallelism === void 0 ? 1 : void 0,
    parallelism: 1,
    backoffLimit: 6,
    completionMode: "NonIndexed",
    suspend: false,
    ...TEMPLATE
  }),
  "CronJob.batch": under("spec", {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
    ...under("jobTemplate.spec", TEMPLATE)
  }),
  "Service.": under("spec", {
    type: "ClusterIP",
    sessionAffinity: "None",
    "ports.[].protocol": "TCP",
    "ports.[].targetPort": (port) => port.port
  }),
  "Secret.": { type: "Opaque" },
  "Namespace.": { spec: {}, "spec.finalizers": ["kubernetes"] },
  "PersistentVolumeClaim.": { "spec.volumeMode": "Filesystem" },
  "PersistentVolume.": under("spec", {
    volumeMode: "Filesystem",
    persistentVolumeReclaimPolicy: "Retain",
    "hostPath.type": ""
  }),
  "StorageClass.storage.k8s.io": { reclaimPolicy: "Delete", volumeBindingMode: "Immediate" },
  "CSIDriver.storage.k8s.io": under("spec", { attachRequired: true, volumeLifecycleModes: ["Persistent"] }),
  "PriorityClass.scheduling.k8s.io": { preemptionPolicy: "PreemptLowerPriority" },
  [`RoleBinding.${RBAC_GROUP}`]: BINDING,
  [`ClusterRoleBinding.${RBAC_GROUP}`]: BINDING,
  "Kustomization.kustomize.toolkit.fluxcd.io": { "spec.force": false },
  "HelmRelease.helm.toolkit.fluxcd.io": under("spec.chart.spec", { version: "*", reconcileStrategy: "ChartVersion" })
};
function fill(value, [step = "", ...rest], fallback) {
  if (step === "[]") return Array.isArray(value) ? value.map((item) => fill(item, rest, fallback)) : value;
  if (!isFields(value)) return value;
  const present = value[step] ?? "";
  if (rest.length > 0) return present === "" ? value : { ...value, [step]: fill(present, rest, fallback) };
  if (present !== "") return value;
  const filled = typeof fallback === "function" ? fallback(value) : fallback;
  return filled === void 0 ? value : { ...value, [step]: filled };
}
function withDefaults(object) {
  const defaults = Object.entries(DEFAULTS[`${object.kind}.${groupOf(object.apiVersion)}`] ?? {});
  return defaults.reduce((filled, [path, value]) => fill(filled, path.split("."), value), object);
}

// src/cluster/immutable.ts
var MAX_SHOWN_LENGTH = 80;
var always = () => true;
var whenBothSet = (from, to) => from !== void 0 && to !== void 0;
var whenFrozen = (_from, _to, live) => flagAt(live, "immutable");
var whenShrinking = (from, to) => {
  const [before, after] = [from, to].map(toQuantity);
  return before !== void 0 && after !== void 0 && after < before;
};
var isExternalName = (service) => textAt(service, "spec", "type") === "ExternalName";
var whenAddressMoves = (from, to, live, desired) => !isExternalName(live) && !isExternalName(desired) && to !== void 0 && (from !== void 0 || to === "None");
var unlessSuspended = (from, to, live) => {
  const images = (template) => listAt(template, "spec", "containers").map((one) => textAt(one, "image"));
  return !flagAt(live, "spec", "suspend") || differs(images(from), images(to));
};
var fields = (refuses, ...paths) => Object.fromEntries(paths.map((path) => [path, refuses]));
var WORKLOAD = fields(whenBothSet, "spec.selector");
var BINDING2 = fields(whenBothSet, "roleRef");
var IMMUTABLE = {
  "Deployment.apps": WORKLOAD,
  "DaemonSet.apps": WORKLOAD,
  "ReplicaSet.apps": WORKLOAD,
  "StatefulSet.apps": {
    ...WORKLOAD,
    ...fields(always, "spec.volumeClaimTemplates", "spec.serviceName", "spec.podManagementPolicy")
  },
  "Job.batch": {
    ...WORKLOAD,
    "spec.template": unlessSuspended,
    "spec.completions": (_from, _to, live) => textAt(live, "spec", "completionMode") !== "Indexed",
    "spec.completionMode": always
  },
  "PersistentVolumeClaim.": {
    ...fields(whenBothSet, "spec.storageClassName", "spec.volumeName", "spec.accessModes"),
    ...fields(always, "spec.volumeMode", "spec.selector"),
    "spec.resources.requests.storage": whenShrinking
  },
  "PersistentVolume.": {
    ...fields(always, "spec.volumeMode", "spec.hostPath", "spec.local", "spec.nfs"),
    ...fields(always, "spec.csi.driver", "spec.csi.volumeHandle", "spec.csi.volumeAttributes")
  },
  "Service.": { "spec.clusterIP": whenAddressMoves },
  "ConfigMap.": fields(whenFrozen, "immutable", "data", "binaryData"),
  "Secret.": { ...fields(whenFrozen, "immutable", "data"), type: always },
  "RoleBinding.rbac.authorization.k8s.io": BINDING2,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING2,
  "StorageClass.storage.k8s.io": fields(always, "parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"),
  "CSIDriver.storage.k8s.io": fields(always, "spec.attachRequired", "spec.volumeLifecycleModes"),
  "PriorityClass.scheduling.k8s.io": fields(always, "value", "preemptionPolicy"),
  "IngressClass.networking.k8s.io": fields(whenBothSet, "spec.controller"),
  "RuntimeClass.node.k8s.io": fields(whenBothSet, "handler"),
  "CustomResourceDefinition.apiextensions.k8s.io": fields(whenBothSet, "spec.scope")
};
function immutableChanges(live, desired) {
  const rules = Object.entries(IMMUTABLE[typeKey(refOf(live))] ?? {});
  const read = (object, field) => valueAt(object, ...field.split("."));
  if (rules.length === 0 || isDeepStrictEqual3(live, desired)) return [];
  const [before, after] = [live, desired].map((object) => withDefaults(asStored(object)));
  return rules.flatMap(([field, refuses]) => {
    const [from, to] = [read(before, field) ?? void 0, read(after, field) ?? void 0];
    const holdsData2 = /^(binaryD|d)ata$/.test(field);
    const changed = holdsData2 ? dataDiffers(from, to, live.kind === "Secret") : differs(from, to, field);
    if (!changed || !refuses(from, to, before, after)) return [];
    return holdsData2 || field === "spec.template" ? { field } : { field, ...shown(from, to) };
  });
}
function toQuantity(value) {
  return typeof value === "string" || typeof value === "number" ? parseQuantity(String(value)) : void 0;
}
var ZEROS = /* @__PURE__ */ new Set([0, "", false]);
var POINTERS = /(^|\.)(runAs(User|Group|NonRoot)|fsGroup|privileged|allowPrivilegeEscalation|readOnlyRootFilesystem|automountServiceAccountToken|enableServiceLinks)$/;
function isZero(value, path) {
  if (value === void 0 || value === null) return true;
  if (typeof value !== "object") return ZEROS.has(value) && !POINTERS.test(path);
  return Object.entries(value).every(([key, item]) => isZero(item, key));
}
var UNCOMPARED = /\.(creationTimestamp|status)$|^spec\.volumeClaimTemplates\.\d+\.(apiVersion|kind)$/;
var QUANTITIES = /\.(requests|limits|overhead)\.|\.(sizeLimit|divisor)$/;
function differs(a, b, path = "") {
  if (UNCOMPARED.test(path) || [a, b].some((side) => typeof side === "string" && holdsUnknown(side))) return false;
  if (isZero(a, path) && isZero(b, path)) return false;
  if ([a, b].some((side) => typeof side === "object" && side !== null)) {
    const keys = [...new Set([a, b].flatMap((side) => Object.keys(typeof side === "object" ? side ?? {} : {})))];
    return !holdsUnknown(keys) && keys.some((key) => differs(valueAt(a, key), valueAt(b, key), `${path}.${key}`));
  }
  if (QUANTITIES.test(path)) return toQuantity(a) !== toQuantity(b);
  return String(a) !== String(b);
}
function dataDiffers(from, to, encoded) {
  const [a, b] = [fieldsAt(from), fieldsAt(to)];
  const plain2 = (value) => encoded && typeof value === "string" && !holdsUnknown(value) ? Buffer.from(value, "base64").toString("latin1") : value;
  const keys = Object.keys({ ...a, ...b });
  return !holdsUnknown(keys) && keys.some((key) => Object.hasOwn(a, key) !== Object.hasOwn(b, key) || differs(plain2(a[key]), plain2(b[key])));
}
function shown(...values) {
  const [from = "", to = ""] = values.map(
    (value) => typeof value === "string" ? value : value === void 0 ? "unset" : JSON.stringify(value)
  );
  return Math.max(from.length, to.length) > MAX_SHOWN_LENGTH ? {} : { from, to };
}

// src/kube/rbac.ts
var group = "rbac.authorization.k8s.io";
var ROLE = { group, kind: "Role" };
var CLUSTER_ROLE = { group, kind: "ClusterRole" };
var ROLE_BINDING = { group, kind: "RoleBinding" };
var CLUSTER_ROLE_BINDING = { group, kind: "ClusterRoleBinding" };
function binds(binding, user) {
  return listAt(binding, "subjects").some((subject) => {
    const name = textAt(subject, "name") ?? "";
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    switch (textAt(subject, "kind")) {
      case "ServiceAccount":
        return user.username === `system:serviceaccount:${namespace}:${name}`;
      case "User":
        return user.username === name;
      case "Group":
        return user.groups.includes(name);
      default:
        return false;
    }
  });
}

// src/cluster/builtin-roles.ts
var READ = ["get", "list", "watch"];
var WRITE = ["create", "delete", "deletecollection", "patch", "update"];
var grant = (verbs, resourcesByGroup) => Object.entries(resourcesByGroup).map(([group2, resources]) => ({
  apiGroups: [group2],
  resources: resources.split(/\s+/),
  verbs
}));
var EVERYDAY = {
  "": "configmaps events persistentvolumeclaims pods replicationcontrollers replicationcontrollers/scale serviceaccounts services",
  apps: "daemonsets deployments deployments/scale replicasets replicasets/scale statefulsets statefulsets/scale",
  autoscaling: "horizontalpodautoscalers",
  batch: "cronjobs jobs",
  policy: "poddisruptionbudgets",
  "networking.k8s.io": "ingresses networkpolicies",
  "resource.k8s.io": "resourceclaims resourceclaimtemplates"
};
var VIEW = [
  ...grant(READ, EVERYDAY),
  ...grant(READ, {
    "": "bindings endpoints limitranges namespaces pods/log resourcequotas",
    apps: "controllerrevisions",
    "discovery.k8s.io": "endpointslices"
  })
];
var EDIT = [
  ...VIEW,
  ...grant(WRITE, EVERYDAY),
  ...grant([...READ, ...WRITE], { "": "secrets pods/exec", "coordination.k8s.io": "leases" })
];
var ADMIN = [...EDIT, ...grant([...READ, ...WRITE], { "rbac.authorization.k8s.io": "roles rolebindings" })];
var BUILT_IN_ROLES = /* @__PURE__ */ new Map([
  ["cluster-admin", { rules: grant(["*"], { "*": "*" }), aggregates: [] }],
  ["admin", { rules: ADMIN, aggregates: ["admin", "edit", "view"] }],
  ["edit", { rules: EDIT, aggregates: ["edit", "view"] }],
  ["view", { rules: VIEW, aggregates: ["view"] }]
]);
var FLUX_RESOURCES = Object.fromEntries(
  ["kustomize", "helm", "source", "notification", "image"].map((part) => [`${part}.toolkit.fluxcd.io`, "*"])
);
var FLUX_AGGREGATES = /* @__PURE__ */ new Map([
  ["view", grant(READ, FLUX_RESOURCES)],
  ["edit", grant(WRITE, FLUX_RESOURCES)]
]);

// src/cluster/rbac.ts
function authorize(cluster, user, verb, target) {
  if (user.groups.includes("system:masters")) return true;
  const namespace = target.group === "" && target.resource === "namespaces" ? target.name : target.namespace;
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...namespace ? cluster.list(ROLE_BINDING, namespace) : []];
  const roles = bindings.filter((binding) => binds(binding, user)).map((binding) => boundRules(cluster, binding));
  if (roles.some((rules) => rules?.some((rule) => allows(rule, verb, target)))) return true;
  return roles.includes(void 0) ? "unknown" : false;
}
function boundRules(cluster, binding) {
  const name = textAt(binding, "roleRef", "name") ?? "";
  if (textAt(binding, "roleRef", "kind") === "ClusterRole") return clusterRoleRules(cluster, name, /* @__PURE__ */ new Set());
  const role = cluster.get({ ...ROLE, namespace: binding.metadata.namespace, name });
  return role && listAt(role, "rules");
}
function clusterRoleRules(cluster, name, seen) {
  if (seen.has(name)) return [];
  seen.add(name);
  const aggregated = (selectors2) => cluster.list(CLUSTER_ROLE).filter((role2) => selectors2.some((selector) => matchesSelector(selector, role2.metadata.labels))).flatMap((role2) => clusterRoleRules(cluster, role2.metadata.name, seen) ?? []);
  const builtIn = BUILT_IN_ROLES.get(name);
  if (builtIn) {
    const selectors2 = builtIn.aggregates.map((role2) => ({
      matchLabels: { [`${ROLE.group}/aggregate-to-${role2}`]: "true" }
    }));
    const ofFlux = rendersFluxRoles(cluster) ? [] : builtIn.aggregates.flatMap((to) => FLUX_AGGREGATES.get(to) ?? []);
    return [...builtIn.rules, ...ofFlux, ...aggregated(selectors2)];
  }
  const role = cluster.get({ ...CLUSTER_ROLE, name });
  if (!role) return void 0;
  const selectors = listAt(role, "aggregationRule", "clusterRoleSelectors");
  return selectors.length > 0 ? aggregated(selectors) : listAt(role, "rules");
}
function rendersFluxRoles(cluster) {
  return cluster.list(CLUSTER_ROLE).some((role) => /^flux-(edit|view)\b/.test(role.metadata.name));
}
function allows(rule, verb, target) {
  const lists2 = (field, ...wanted) => textsAt(rule, field).some((entry) => entry === "*" || wanted.includes(entry));
  const names2 = textsAt(rule, "resourceNames");
  return lists2("verbs", verb) && lists2("apiGroups", target.group) && lists2("resources", target.resource, target.resource.replace(/^.*\//, "*/")) && (names2.length === 0 || names2.includes(target.name ?? ""));
}

// src/cluster/cluster.ts
var DELETION_TIME = "2000-01-01T00:00:00Z";
var success = (objects, verdict2) => ({
  ok: true,
  objects,
  doubts: verdict2?.doubts ?? []
});
var refusal = (reason, message) => ({ ok: false, reason, message, denials: [] });
var Cluster = class {
  constructor(store2, behaviour = {}) {
    this.store = store2;
    this.behaviour = behaviour;
  }
  store;
  behaviour;
  get kinds() {
    return this.store.kinds;
  }
  /** What the kubelet and the controllers see, with no request and no RBAC. */
  get view() {
    return this.store;
  }
  /** Whether RBAC grants the verb; "unknown" when it hangs on a role that was not rendered. */
  can(user, verb, target) {
    return authorize(this.store, user, verb, { ...target, resource: this.resourceOf(target) });
  }
  async request(caller, request) {
    const target = targetOf(request);
    const allowed = caller.limited ? this.can(caller.user, request.verb, target) : true;
    let response = allowed ? await this.answer(caller, request) : this.forbid(caller.user, request.verb, target);
    if (allowed === "unknown" && response.ok) {
      const message = `a role bound to ${caller.user.username} was not rendered; add it to "existing"`;
      response = { ...response, doubts: [...response.doubts, { guard: "RBAC", message }] };
    }
    this.behaviour.observe?.(caller, request, response);
    const [object] = response.ok ? response.objects : [];
    if (object && request.verb !== "get" && request.verb !== "list" && !request.dryRun) {
      await this.commit(caller, request, object);
    }
    return response;
  }
  /** Gives the controllers another try at an object in Terminating. */
  async finalize(object, caller) {
    const free = await this.behaviour.finalize?.(object, caller) ?? listAt(object.metadata, "finalizers").length === 0;
    if (free) this.store.remove(refOf(object));
  }
  async answer(caller, request) {
    if (request.verb === "list") return success(this.store.list(request.type, request.namespace));
    const ref = request.verb === "create" ? refOf(request.object) : request.ref;
    const live = this.store.get(ref);
    if (request.verb === "create") {
      if (live) return refusal("AlreadyExists", `${this.resourceName(ref)} "${ref.name}" already exists`);
      return this.admit(caller, request, asStored(request.object), null);
    }
    if (!live) return refusal("NotFound", `${this.resourceName(ref)} "${ref.name}" not found`);
    if (request.verb === "get") return success([live]);
    if (request.verb === "delete") return this.admit(caller, request, null, live);
    try {
      const changed = asStored(request.change(live));
      const [frozen] = immutableChanges(live, changed);
      if (frozen) throw new InvalidChange(`${frozen.field}: field is immutable`);
      return await this.admit(caller, request, changed, live);
    } catch (error) {
      if (error instanceof InvalidChange) return refusal("Invalid", error.message);
      throw error;
    }
  }
  async admit(caller, request, object, oldObject) {
    const subject = object ?? oldObject;
    const ref = refOf(subject);
    const verdict2 = await this.behaviour.admit?.(
      {
        operation: !object ? "DELETE" : oldObject ? "UPDATE" : "CREATE",
        ref,
        resource: this.kinds.describe(ref, versionOf(subject.apiVersion)),
        object,
        oldObject,
        user: caller.user,
        collection: request.verb === "delete" && request.collection,
        dryRun: request.dryRun
      },
      caller
    );
    const [denial] = verdict2?.denials ?? [];
    if (!verdict2 || !denial) return success([subject], verdict2);
    return { ...refusal("Denied", `${denial.guard} denied the request: ${denial.message}`), denials: verdict2.denials };
  }
  async commit(caller, request, object) {
    const stored = request.verb === "delete" ? { ...object, metadata: { ...object.metadata, deletionTimestamp: DELETION_TIME } } : object;
    this.store.put(stored);
    if (stored.metadata.deletionTimestamp) await this.finalize(stored, caller);
    await this.behaviour.written?.(caller, refOf(stored));
  }
  forbid(user, verb, target) {
    const subject = this.resourceName(target) + (target.name ? ` "${target.name}"` : "");
    const resource = `resource "${this.resourceOf(target)}" in API group "${target.group}"`;
    const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
    return refusal("Forbidden", `${subject} is forbidden: User "${user.username}" cannot ${verb} ${resource} ${scope}`);
  }
  resourceOf(target) {
    return this.kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
  }
  resourceName(type) {
    const { plural: plural2 } = this.kinds.describe(type);
    return type.group ? `${plural2}.${type.group}` : plural2;
  }
};
function targetOf(request) {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: void 0 };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}

// src/rehearsal/senders.ts
var DEFAULT_ACCOUNT_FLAG = "--default-service-account=";
var controllerName = (unit) => isKind(unit, KUSTOMIZATION) ? "kustomize-controller" : "helm-controller";
function senderFor(unit, home) {
  const account = impersonatedAccount(unit, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  if (valueAt(unit, "spec", "kubeConfig")) return { username: "kubeconfig-user", groups: ["system:authenticated"] };
  const installation = deploymentOf(unit, home) ?? home.list(FLUX_INSTANCE)[0];
  return serviceAccountUser(installation?.metadata.namespace ?? FLUX_NAMESPACE, controllerName(unit));
}
function impersonatedAccount(unit, home) {
  const name = textAt(unit, "spec", "serviceAccountName") ?? defaultAccount(unit, home);
  return name ? { ...SERVICE_ACCOUNT, namespace: unit.metadata.namespace, name } : void 0;
}
function defaultAccount(unit, home) {
  const [instance] = home.list(FLUX_INSTANCE);
  if (flagAt(instance, "spec", "cluster", "multitenant")) {
    if (unit.metadata.name === (textAt(instance, "spec", "sync", "name") ?? instance?.metadata.namespace)) return;
    return textAt(instance, "spec", "cluster", "tenantDefaultServiceAccount") ?? "default";
  }
  return listAt(deploymentOf(unit, home), "spec", "template", "spec", "containers").flatMap((container) => textsAt(container, "args")).findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG))?.slice(DEFAULT_ACCOUNT_FLAG.length);
}
var deployments = /* @__PURE__ */ new WeakMap();
function deploymentOf(unit, home) {
  let controllers = deployments.get(home);
  if (!controllers) {
    controllers = home.list({ group: "apps", kind: "Deployment" }).filter((d) => d.metadata.name.endsWith("-controller"));
    deployments.set(home, controllers);
  }
  return controllers.find(({ metadata }) => metadata.name === controllerName(unit));
}

// src/admission/engine-release.ts
var chartSourceOf = (release, cluster) => cluster.get({
  group: "source.toolkit.fluxcd.io",
  kind: textAt(release, "spec", "chartRef", "kind") ?? "",
  namespace: textAt(release, "spec", "chartRef", "namespace") ?? release.metadata.namespace,
  name: textAt(release, "spec", "chartRef", "name") ?? ""
});
var chartNames = /* @__PURE__ */ new WeakMap();
function chartNameOf(release, cluster) {
  return remember(chartNames, release, () => {
    const source = chartSourceOf(release, cluster);
    const path = textAt(release, "spec", "chart", "spec", "chart") ?? textAt(source, "spec", "chart") ?? textAt(source, "spec", "url");
    return path?.split("/").findLast(Boolean) ?? release.metadata.name;
  });
}
var parsedValues = /* @__PURE__ */ new WeakMap();
function valuesIn(holder, key) {
  return remember(
    remember(parsedValues, holder, () => /* @__PURE__ */ new Map()),
    key,
    () => {
      try {
        const values = parseYaml(configData(holder).get(key) ?? "", key);
        return isFields(values) ? values : null;
      } catch (error) {
        if (error instanceof CheckError) return null;
        throw error;
      }
    }
  );
}
function findRelease(chart, cluster) {
  const release = cluster.list(HELM_RELEASE).find((candidate) => chartNameOf(candidate, cluster) === chart);
  if (!release) return void 0;
  const { namespace = "" } = release.metadata;
  const layers2 = listAt(release, "spec", "valuesFrom").map((entry) => {
    const holder = cluster.get({
      group: "",
      kind: textAt(entry, "kind") ?? "",
      namespace,
      name: textAt(entry, "name") ?? ""
    });
    if (!holder) return flagAt(entry, "optional") ? {} : null;
    return textAt(entry, "targetPath") ? null : valuesIn(holder, textAt(entry, "valuesKey") ?? "values.yaml");
  });
  return {
    namespace: textAt(release, "spec", "targetNamespace") ?? namespace,
    chartVersion: textAt(release, "spec", "chart", "spec", "version") ?? textAt(chartSourceOf(release, cluster), "spec", "ref", "tag"),
    values: [...layers2.filter(isFields), fieldsAt(release, "spec", "values")].reduce(mergeFields),
    complete: !layers2.includes(null)
  };
}

// src/admission/guard-kinds.ts
var REGISTRATION = "admissionregistration.k8s.io";
var NATIVE_POLICY = { group: REGISTRATION, kind: "ValidatingAdmissionPolicy" };
var NATIVE_BINDING = { group: REGISTRATION, kind: "ValidatingAdmissionPolicyBinding" };
var WEBHOOK_CONFIGURATION = { group: REGISTRATION, kind: "ValidatingWebhookConfiguration" };
var CLUSTER_POLICY = { group: "kyverno.io", kind: "ClusterPolicy" };
var POLICY = { group: "kyverno.io", kind: "Policy" };
var POLICY_EXCEPTION = { group: "kyverno.io", kind: "PolicyException" };
var CEL_POLICY = { group: "policies.kyverno.io", kind: "ValidatingPolicy" };
var NAMESPACED_CEL_POLICY = { group: "policies.kyverno.io", kind: "NamespacedValidatingPolicy" };
var CEL_POLICY_EXCEPTION = { group: "policies.kyverno.io", kind: "PolicyException" };
var CONSTRAINT_TEMPLATE = { group: "templates.gatekeeper.sh", kind: "ConstraintTemplate" };
var CONSTRAINT_GROUP = "constraints.gatekeeper.sh";
var GUARDS = [
  NATIVE_POLICY,
  NATIVE_BINDING,
  WEBHOOK_CONFIGURATION,
  CLUSTER_POLICY,
  POLICY,
  POLICY_EXCEPTION,
  CEL_POLICY,
  NAMESPACED_CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CONSTRAINT_TEMPLATE
];
function isGuard(type) {
  return type.group === CONSTRAINT_GROUP || GUARDS.some((guard) => isKind(type, guard));
}
function escapesNativePolicies({ group: group2, kind }) {
  return group2 === REGISTRATION && kind.includes("AdmissionPolicy");
}
function escapesWebhooks({ group: group2 }) {
  return group2 === REGISTRATION;
}

// src/admission/live-form.ts
var onlyLive = (field) => `it depends on ${field}, which only the live cluster knows; a copy from the cluster in "existing" would settle it`;
var SERVER_METADATA = Object.fromEntries(
  ["uid", "creationTimestamp", "resourceVersion", "managedFields"].map((field) => [
    field,
    new Unknown(onlyLive(`metadata.${field}`))
  ])
);
var ASSIGNED = {
  Service: /^(clusterIPs?|ipFamil|.*TrafficPolicy|healthCheckNodePort|allocateLoadBalancerNodePorts)/,
  PersistentVolumeClaim: /^(volumeName|storageClassName)$/,
  PersistentVolume: /^claimRef$/,
  Pod: /^(nodeName|priority|preemptionPolicy|tolerations|serviceAccount(Name)?)$/,
  Job: /^(selector|manualSelector|podReplacementPolicy)$/,
  Ingress: /^ingressClassName$/,
  NetworkPolicy: /^policyTypes$/,
  HorizontalPodAutoscaler: /^(minReplicas|metrics)$/,
  CustomResourceDefinition: /^conversion$/
};
var WITHOUT_STATUS = /^(ConfigMap|Secret|ServiceAccount|LimitRange|NetworkPolicy|Endpoint.*|.*Role(Binding)?|.*Class)$/;
var WITH_FINALIZERS = /^(PersistentVolume(Claim)?|Service)$/;
function incomplete(fields2, path, keys = /./) {
  const reason = (key) => key === "*" || keys.test(key) ? onlyLive(path) : void 0;
  return { ...fields2, [INCOMPLETE]: reason };
}
var DROPPED_WHEN_ZERO = /^(paused|host(Network|PID|IPC|Port)|readOnly|stdin(Once)?|tty|minReadySeconds|initialDelaySeconds|nodePort|publishNotReadyAddresses|globalDefault|preserveUnknownFields)$/;
var KEPT_WHEN_EMPTY = /^(storageClassName|type|apiGroup|group)$/;
var FREE_FORM = /^(labels|annotations|matchLabels|nodeSelector|(binaryD|d)ata|parameters|volumeAttributes|schema)$/;
function throughStructs(value, field = "") {
  if (Array.isArray(value)) return value.map((item) => throughStructs(item));
  if (!isFields(value) || FREE_FORM.test(field)) return value;
  const isDropped = (key, item) => item === "" ? !KEPT_WHEN_EMPTY.test(key) : Array.isArray(item) ? item.length === 0 : !item && DROPPED_WHEN_ZERO.test(key);
  const holdsQuantities = /^(limits|requests|hard|capacity|overhead)$/.test(field);
  const kept = Object.entries(value).filter(([key, item]) => !isDropped(key, item));
  return Object.fromEntries(
    kept.map(([key, item]) => [key, holdsQuantities ? canonicalQuantity(item) : throughStructs(item, key)])
  );
}
function canonicalQuantity(value) {
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text !== "string") return value;
  const amount = /\de/i.test(text) ? void 0 : parseQuantity(text);
  return amount === void 0 ? text : printQuantity(amount, text.endsWith("i"));
}
function withoutNulls(value) {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== void 0);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}
function withoutEmpty(fields2, ...names2) {
  const isEmpty = (value) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(fields2).filter(([key, value]) => !(names2.includes(key) && isEmpty(value))));
}
function withSchemaDefaults(value, schema) {
  if (!isFields(schema)) return value;
  if (Array.isArray(value)) return value.map((item) => withSchemaDefaults(item, schema.items));
  if (!isFields(value)) return value;
  const filled = Object.entries(fieldsAt(schema, "properties")).flatMap(([key, property]) => {
    const item = valueAt(value, key) ?? valueAt(property, "default");
    return item === void 0 ? [] : [[key, withSchemaDefaults(item, property)]];
  });
  return { ...value, ...Object.fromEntries(filled) };
}
function schemaOf(object, cluster) {
  const { plural: plural2, group: group2 } = cluster.kinds.describe(refOf(object));
  const versions = listAt(cluster.get({ ...CRD, name: `${plural2}.${group2}` }), "spec", "versions");
  const version = versions.find((entry) => textAt(entry, "name") === versionOf(object.apiVersion));
  return valueAt(version, "schema", "openAPIV3Schema");
}
function secretData(secret) {
  const entries = Object.entries(fieldsAt(secret, "data")).map(([key, value]) => {
    const hidden = typeof value === "string" && holdsUnknown(Buffer.from(value, "base64").toString());
    return [key, hidden ? HIDDEN : value];
  });
  return Object.fromEntries(entries);
}
var HIDDEN = new Unknown(UNKNOWN_TEXT);
function build(manifest, cluster) {
  const builtIn = cluster.kinds.find(refOf(manifest))?.origin === "kubernetes";
  const filled = withDefaults(withoutNulls(manifest));
  const stored = builtIn ? throughStructs(filled) : withSchemaDefaults(filled, schemaOf(manifest, cluster));
  const { sops, ...object } = stored;
  const { kind } = manifest;
  const metadata = withoutEmpty(fieldsAt(object, "metadata"), "labels", "annotations", "finalizers");
  if (isKind(manifest, NAMESPACE)) metadata.labels = namespaceLabels(manifest);
  if (isKind(manifest, SECRET)) object.data = secretData(manifest);
  const live = groupOf(manifest.apiVersion) === "" ? withoutEmpty(object, "data") : object;
  const mayAppear = builtIn && !WITH_FINALIZERS.test(kind) ? /^generation$/ : /^(generation|finalizers)$/;
  live.metadata = incomplete({ ...metadata, ...SERVER_METADATA }, "the object's metadata", mayAppear);
  if (builtIn && ASSIGNED[kind]) live.spec = incomplete(fieldsAt(object, "spec"), "the object's spec", ASSIGNED[kind]);
  if (builtIn && WITHOUT_STATUS.test(kind)) return live;
  if (!builtIn && !("status" in live)) return incomplete(live, "the object's status", /^status$/);
  return { ...live, status: incomplete(fieldsAt(object, "status"), "the object's status") };
}
var built = /* @__PURE__ */ new WeakMap();
function liveForm(object, cluster) {
  return textAt(object.metadata, "uid") ? object : remember(built, object, () => build(object, cluster));
}
function namespaceLabels({ metadata }) {
  return { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
}

// src/admission/review.ts
var USER_DETAILS = { uid: new Unknown(onlyLive("the user's uid")), extra: new Unknown(onlyLive("the user's token")) };
var OPTIONS = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions" };
var Review = class {
  constructor(request, cluster) {
    this.request = request;
    this.cluster = cluster;
    const { ref } = request;
    this.subject = request.object ?? request.oldObject;
    this.version = versionOf(this.subject.apiVersion);
    this.isNamespace = isKind(ref, NAMESPACE);
    this.isSecret = isKind(ref, SECRET);
    this.name = request.collection ? "" : ref.name;
    this.namespace = this.isNamespace ? ref.name : ref.namespace ?? "";
  }
  request;
  cluster;
  /** The new object, or the old one on DELETE. */
  subject;
  version;
  isNamespace;
  /** Messages about a Secret stay as the policy wrote them, with no value filled in. */
  isSecret;
  /** `request.name`. */
  name;
  /** `request.namespace`, which for a Namespace is its own name. */
  namespace;
  get object() {
    return this.request.object && liveForm(this.request.object, this.cluster);
  }
  get oldObject() {
    return this.request.oldObject && liveForm(this.request.oldObject, this.cluster);
  }
  /** The labels of the request's namespace. Of one that was not rendered, only the name is known. */
  get namespaceLabels() {
    if (this.namespace === "") return {};
    const namespace = this.isNamespace ? this.subject : this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return namespaceLabels(namespace);
    return { ...namespaceLabels({ metadata: { name: this.namespace } }), [INCOMPLETE]: this.missingNamespace };
  }
  get namespaceObject() {
    if (this.namespace === "" || this.isNamespace) return null;
    const namespace = this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return liveForm(namespace, this.cluster);
    const metadata = { name: this.namespace, labels: this.namespaceLabels, [INCOMPLETE]: this.missingNamespace };
    return { metadata, [INCOMPLETE]: this.missingNamespace };
  }
  /** `request` without the two objects. As in JSON from Go, an empty name or namespace is left out. */
  get attributes() {
    const { operation, resource, user, dryRun = false } = this.request;
    const kind = { group: resource.group, version: this.version, kind: resource.kind };
    const plural2 = { group: resource.group, version: this.version, resource: resource.plural };
    const options = { apiVersion: "meta.k8s.io/v1", kind: OPTIONS[operation] };
    return {
      uid: new Unknown(onlyLive("the request's uid")),
      kind,
      requestKind: kind,
      resource: plural2,
      requestResource: plural2,
      ...this.name && { name: this.name },
      ...this.namespace && { namespace: this.namespace },
      operation,
      userInfo: { username: user.username, groups: user.groups, ...USER_DETAILS },
      dryRun,
      options: { ...options, [INCOMPLETE]: () => onlyLive("the request's options") }
    };
  }
  missingNamespace = () => notRendered(`Namespace "${this.namespace}"`).message;
};
function named({ kind, metadata: { namespace, name } }) {
  return `${kind} "${namespace ? `${namespace}/` : ""}${name}"`;
}

// src/admission/selector.ts
var asText = (value) => typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
function hasMatchingEntry(entries, keyGlob, valueGlob) {
  return some(
    isGlob(keyGlob) ? allKeys(entries) : [keyGlob],
    (key) => allHold(
      () => matchesGlob(keyGlob, key) && member(entries, key) !== void 0,
      () => matchesGlob(asText(valueGlob), asText(member(entries, key)))
    )
  );
}
function meets(requirement, labels) {
  const value = member(labels, textAt(requirement, "key") ?? "");
  const listed2 = () => typeof value === "string" && some(textsAt(requirement, "values"), (one) => sameText(one, value));
  switch (textAt(requirement, "operator")) {
    case "In":
      return listed2();
    case "NotIn":
      return !listed2();
    case "Exists":
      return value !== void 0;
    case "DoesNotExist":
      return value === void 0;
    default:
      return false;
  }
}
function selects2(selector, labels = {}) {
  return allHold(
    () => every(Object.entries(fieldsAt(selector, "matchLabels")), (pair) => hasMatchingEntry(labels, ...pair)),
    () => every(listAt(selector, "matchExpressions"), (requirement) => meets(requirement, labels))
  );
}
function requiresLabel(selector) {
  return Object.keys(fieldsAt(selector, "matchLabels")).length > 0 || listAt(selector, "matchExpressions").some((entry) => ["In", "Exists"].includes(textAt(entry, "operator") ?? ""));
}

// src/admission/cel/checks.ts
var cel = lazy(() => import("./program-DY37VOJ5.js"));
var AUTHORIZER = new Unknown("it asks the cluster's authorizer, which prunecheck does not rehearse");
function celInputs(review, overrides = () => ({})) {
  const values = () => ({
    object: review.object,
    oldObject: review.oldObject,
    request: review.attributes,
    params: null,
    namespaceObject: null,
    authorizer: AUTHORIZER,
    ...overrides()
  });
  return { values, holdsSecret: review.isSecret };
}
function withParams(inputs, params, { cluster }) {
  if (!params) return inputs;
  return {
    values: () => ({ ...inputs.values(), params: liveForm(params, cluster) }),
    holdsSecret: inputs.holdsSecret || isKind(params, SECRET)
  };
}
var expressionOf = (entry) => textAt(entry, "expression") ?? "";
function conditionsHold(conditions, inputs) {
  if (conditions.length === 0) return true;
  const program = new (cel()).Program(inputs.values());
  const errors = [];
  const hold = every(conditions, (condition) => {
    const result = orError(() => program.test(expressionOf(condition)));
    if (!(result instanceof ExpressionError)) return result;
    errors.push(new ExpressionError(`match condition "${textAt(condition, "name") ?? ""}" fails: ${result.message}`));
    return true;
  });
  if (hold && errors[0]) throw errors[0];
  return hold;
}
function behindConditions(conditions, inputs, failsClosed, objection2) {
  const result = orError(() => where(() => conditionsHold(conditions, inputs), objection2));
  if (!(result instanceof ExpressionError)) return result;
  return failsClosed() ? `${result.message}, and its failure policy is Fail` : void 0;
}
function firstViolation({ validations, variables }, inputs, review, errorsDeny) {
  const definitions = listAt(variables).map((entry) => [textAt(entry, "name") ?? "", expressionOf(entry)]);
  const program = new (cel()).Program({ ...inputs.values(), namespaceObject: review.namespaceObject }, definitions);
  return firstOf(listAt(validations), (validation) => {
    const holds2 = orError(() => program.test(expressionOf(validation)));
    if (holds2 === true) return void 0;
    if (holds2 !== false) return errorsDeny() ? `an error in its expression denies: ${holds2.message}` : void 0;
    const template = inputs.holdsSecret ? void 0 : textAt(validation, "messageExpression");
    const computed = template && attempt(() => orError(() => program.text(template)));
    if (typeof computed === "string" && computed.trim()) return computed;
    return textAt(validation, "message") ?? `failed expression: ${expressionOf(validation)}`;
  });
}

// src/admission/resource-rules.ts
var lists = (rule, field, value) => textsAt(rule, field).some((entry) => entry === "*" || entry === value);
function servesVersion({ request: { resource } }, version) {
  if (resource.versions.includes(version)) return true;
  if (resource.origin === "kubernetes" || resource.origin === "crd") return false;
  throw new Undecided(
    `it names version ${version} of ${resource.kind}, which the cluster may also serve; add the CRD to "existing"`
  );
}
function matchesRule(rule, review, exact) {
  const { operation, resource, ref } = review.request;
  const scope = textAt(rule, "scope") ?? "*";
  const names2 = textsAt(rule, "resourceNames");
  const guesses = resource.origin === "assumed" ? ["", "s", "es"].map((end) => resource.kind.toLowerCase() + end) : [];
  const isMainResource = (entry) => ["*", resource.plural, ...guesses].includes(entry.replace(/\/\*$/, ""));
  return lists(rule, "operations", operation) && lists(rule, "apiGroups", resource.group) && textsAt(rule, "resources").some(isMainResource) && (scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster")) && allHold(
    () => names2.length === 0 || some(names2, (name) => sameText(name, review.name)),
    () => lists(rule, "apiVersions", review.version) || !exact && some(textsAt(rule, "apiVersions"), (version) => servesVersion(review, version))
  );
}
function matchesRules(holder, field, review) {
  const exact = textAt(holder, "matchPolicy") === "Exact";
  return some(listAt(holder, field), (rule) => matchesRule(rule, review, exact));
}
function matchesSelectors(holder, review) {
  const objects = [review.request.object, review.request.oldObject].filter((object) => object !== null);
  return allHold(
    () => some(objects, ({ metadata }) => selects2(valueAt(holder, "objectSelector"), metadata.labels)),
    () => review.namespace === "" || selects2(valueAt(holder, "namespaceSelector"), review.namespaceLabels)
  );
}
function matchesResources(match, review) {
  return allHold(
    () => listAt(match, "resourceRules").length === 0 || matchesRules(match, "resourceRules", review),
    () => !matchesRules(match, "excludeResourceRules", review),
    () => matchesSelectors(match, review)
  );
}
function matchesConstraints(constraints, review) {
  return listAt(constraints, "resourceRules").length > 0 && matchesResources(constraints, review);
}

// src/admission/webhooks.ts
var GATEKEEPER_WEBHOOK = "validation.gatekeeper.sh";
var belongsToEngine = (name) => name.includes(".kyverno.svc") || name.endsWith(".gatekeeper.sh");
function webhookGuards(review) {
  if (review.request.operation === "CREATE" || escapesWebhooks(review.request.ref)) return [];
  return review.cluster.list(WEBHOOK_CONFIGURATION).flatMap(
    (configuration) => listAt(configuration, "webhooks").flatMap((webhook) => {
      const name = textAt(webhook, "name") ?? "";
      if (belongsToEngine(name)) return [];
      const objection2 = () => where(
        () => guardsByLabel(webhook, review),
        () => throughWebhook(webhook, review, () => {
          throw new Undecided(
            'the webhook selects this object by label, and its answer cannot be known offline; if it refuses deletes, say so under "protect"'
          );
        })
      );
      return { name: `${named(configuration)}, webhook "${name}"`, policy: configuration, objection: objection2 };
    })
  );
}
function guardsByLabel(webhook, { request: { object } }) {
  const selector = valueAt(webhook, "objectSelector");
  if (object) return requiresLabel(selector) && !selects2(selector, object.metadata.labels);
  const readsLabels = (condition) => /oldObject\.\??metadata\.\??labels/.test(textAt(condition, "expression") ?? "");
  return requiresLabel(selector) || listAt(webhook, "matchConditions").some(readsLabels);
}
function throughWebhook(webhook, review, objection2) {
  const failsClosed = () => textAt(webhook, "failurePolicy") !== "Ignore";
  return where(
    () => allHold(
      () => matchesRules(webhook, "rules", review),
      () => matchesSelectors(webhook, review)
    ),
    () => behindConditions(listAt(webhook, "matchConditions"), celInputs(review), failsClosed, objection2)
  );
}

// src/admission/gatekeeper.ts
var CONFIG = { group: "config.gatekeeper.sh", kind: "Config" };
function gatekeeperGuards(review) {
  const { cluster, request } = review;
  if (request.operation === "CREATE" || escapesWebhooks(request.ref)) return [];
  const types = cluster.types().filter(({ group: group2 }) => group2 === CONSTRAINT_GROUP);
  return types.flatMap((type) => cluster.list(type)).filter(isEnforced).map((constraint) => ({
    name: `Gatekeeper constraint ${named(constraint)}`,
    policy: constraint,
    objection: () => where(
      () => matches2(fieldsAt(constraint, "spec", "match"), review) && !isExcludedByConfig(review),
      () => throughWebhook(webhookFor(constraint, review), review, () => {
        throw new Undecided(
          `it gets to see this ${request.operation}, and prunecheck does not run Gatekeeper's templates; if it refuses deletes, say so under "protect"`
        );
      })
    )
  }));
}
function isEnforced(constraint) {
  const action = textAt(constraint, "spec", "enforcementAction") ?? "deny";
  if (action !== "scoped") return action !== "warn" && action !== "dryrun";
  return listAt(constraint, "spec", "scopedEnforcementActions").some(
    (entry) => textAt(entry, "action") === "deny" && listAt(entry, "enforcementPoints").some((point) => !/^(audit|gator)\./.test(textAt(point, "name") ?? ""))
  );
}
function matches2(match, review) {
  const { ref, object, oldObject } = review.request;
  const open = (entries, value) => entries.length === 0 || entries.includes("*") || entries.includes(value);
  const kinds = listAt(match, "kinds");
  const scope = textAt(match, "scope") ?? "*";
  const namespaces = textsAt(match, "namespaces");
  const objects = [object, oldObject].filter((one) => one !== null);
  return allHold(
    () => kinds.length === 0 || kinds.some((entry) => open(textsAt(entry, "apiGroups"), ref.group) && open(textsAt(entry, "kinds"), ref.kind)),
    () => scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster"),
    () => matchesGlob(textAt(match, "name") ?? "*", ref.name),
    () => some(objects, ({ metadata }) => selects2(match.labelSelector, metadata.labels)),
    () => review.namespace === "" || allHold(
      () => namespaces.length === 0 || matchesAnyGlob(namespaces, review.namespace),
      () => !matchesAnyGlob(textsAt(match, "excludedNamespaces"), review.namespace),
      () => selects2(match.namespaceSelector, review.namespaceLabels)
    )
  );
}
function isExcludedByConfig({ cluster, namespace }) {
  const entries = cluster.list(CONFIG).flatMap((config) => listAt(config, "spec", "match"));
  return entries.some(
    (entry) => namespace !== "" && textsAt(entry, "processes").some((process2) => process2 === "*" || process2 === "webhook") && matchesAnyGlob(textsAt(entry, "excludedNamespaces"), namespace)
  );
}
function webhookFor(constraint, { cluster }) {
  const webhooks = cluster.list(WEBHOOK_CONFIGURATION).flatMap((configuration) => listAt(configuration, "webhooks"));
  const rendered = webhooks.find((webhook) => textAt(webhook, "name") === GATEKEEPER_WEBHOOK);
  if (rendered) return rendered;
  const release = findRelease("gatekeeper", cluster);
  const values = release?.values ?? {};
  if (flagAt(values, "disableValidatingWebhook")) return {};
  const template = cluster.get({ ...CONSTRAINT_TEMPLATE, name: constraint.kind.toLowerCase() });
  const mayBeOn = !release?.complete && JSON.stringify(template?.spec ?? "").includes("DELETE");
  const seesDeletes = values.enableDeleteOperations ?? mayBeOn;
  const operations = seesDeletes ? ["UPDATE", "DELETE"] : ["UPDATE"];
  const customRules = listAt(values, "validatingWebhookCustomRules");
  const exemptLabels = Object.entries(fieldsAt(values, "validatingWebhookExemptNamespacesLabels"));
  return {
    failurePolicy: "Ignore",
    rules: customRules.length > 0 ? customRules : [{ operations, apiGroups: ["*"], apiVersions: ["*"], resources: ["*"] }],
    objectSelector: valueAt(values, "validatingWebhookObjectSelector"),
    matchConditions: valueAt(values, "validatingWebhookMatchConditions"),
    namespaceSelector: {
      matchExpressions: [
        { key: "admission.gatekeeper.sh/ignore", operator: "DoesNotExist" },
        { key: "kubernetes.io/metadata.name", operator: "NotIn", values: [release?.namespace ?? "gatekeeper-system"] },
        ...exemptLabels.map(([key, exempt]) => ({ key, operator: "NotIn", values: exempt }))
      ]
    }
  };
}

// src/admission/kyverno/kinds.ts
var isVersion2 = (part) => /^(\*|v\d((alpha|beta)\d)?)$/.test(part);
function parseKind(text) {
  const parts = text.split("/");
  parts.push(...(parts.pop() ?? "").split("."));
  const [first = "", second = ""] = parts;
  const any = { group: "*", version: "*" };
  if (parts.length === 1) return { ...any, kind: first, subresource: "" };
  if (parts.length === 2 && first === "*" && second === second.toLowerCase())
    return { ...any, kind: "*", subresource: second };
  const lead = parts.length < 4 && isVersion2(first) ? ["*"] : parts.length === 2 ? ["*", "*"] : [];
  const [group2 = "", version = "", kind = "", subresource = ""] = [...lead, ...parts];
  return { group: group2, version, kind, subresource };
}
function mayMatchKind(selector, { group: group2, kind }) {
  return (selector.subresource === "" || selector.subresource === "*") && allHold(
    () => matchesGlob(selector.kind, kind),
    () => matchesGlob(selector.group, group2)
  );
}
function matchesKind(text, review) {
  const selector = parseKind(text);
  return allHold(
    () => mayMatchKind(selector, review.request.ref),
    () => matchesGlob(selector.version, review.version) || inOtherVersion(selector.version, review)
  );
}
function inOtherVersion(version, review) {
  if (!servesVersion(review, version)) return false;
  throw new Undecided(
    `it names version ${version} of ${review.subject.kind}, and the request is for ${review.version}`
  );
}

// src/admission/kyverno/roles.ts
var COMMON_ROLES = ["system:basic-user", "system:discovery", "system:public-info-viewer"];
function serviceAccountOf({ username }) {
  const [, namespace, name] = /^system:serviceaccount:([^:]*):([^:]*)$/.exec(username) ?? [];
  return namespace && name ? { namespace, name } : void 0;
}
function usualRoles(user) {
  const { namespace, name = "" } = serviceAccountOf(user) ?? {};
  if (name === "kustomize-controller" || name === "helm-controller") return ["cluster-admin"];
  if (namespace === "kube-system" && (name === "namespace-controller" || name === "generic-garbage-collector")) {
    return [`system:controller:${name}`];
  }
  throw notRendered(`a role binding for ${user.username}`);
}
function rolesOf({ cluster, request: { user }, namespace }) {
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...cluster.list(ROLE_BINDING)].filter(
    (one) => binds(one, user)
  );
  const account = serviceAccountOf(user);
  const rendered = bindings.length > 0 || account && cluster.get({ ...SERVICE_ACCOUNT, ...account });
  const result = { roles: [], clusterRoles: [...COMMON_ROLES, ...rendered ? [] : usualRoles(user)] };
  for (const binding of bindings) {
    const name = textAt(binding, "roleRef", "name") ?? "";
    const place2 = binding.metadata.namespace;
    if (textAt(binding, "roleRef", "kind") === "Role") result.roles.push(`${place2 ?? ""}:${name}`);
    else if (place2 === void 0 || place2 === namespace) result.clusterRoles.push(name);
  }
  return result;
}

// src/admission/kyverno/match.ts
function filtersOf(match) {
  return [listAt(match, "any"), listAt(match, "all")].find((filters) => filters.length > 0) ?? [match];
}
function matchesFilters(match, review, { forException = false } = {}) {
  const quantifier = listAt(match, "any").length > 0 ? some : every;
  return quantifier(filtersOf(match), (filter) => matchesFilter(filter, review, forException));
}
function matchesRule2(rule, review) {
  return allHold(
    () => matchesFilters(rule.match, review),
    () => !matchesFilters(rule.exclude, review)
  );
}
var isSet = (value) => Array.isArray(value) ? value.length > 0 : isFields(value) || Boolean(value);
function oneOf(entries, test2) {
  return entries.length === 0 || some(entries, test2);
}
function matchesFilter(filter, review, forException) {
  const resources = fieldsAt(filter, "resources");
  const userFields = ["subjects", "roles", "clusterRoles"].map((field) => valueAt(filter, field));
  if (![...Object.values(resources), ...userFields].some(isSet)) return false;
  const { operation, ref } = review.request;
  const { labels, annotations = {} } = review.subject.metadata;
  return allHold(
    () => forException || oneOf(textsAt(resources, "operations"), (listed2) => listed2 === operation),
    () => oneOf(textsAt(resources, "kinds"), (kind) => matchesKind(kind, review)),
    () => matchesGlob(textAt(resources, "name") ?? "*", ref.name),
    () => oneOf(textsAt(resources, "names"), (glob2) => matchesGlob(glob2, ref.name)),
    () => oneOf(textsAt(resources, "namespaces"), (glob2) => matchesGlob(glob2, review.namespace)),
    () => every(Object.entries(fieldsAt(resources, "annotations")), (pair) => hasMatchingEntry(annotations, ...pair)),
    () => selects2(resources.selector, labels),
    () => !isFields(resources.namespaceSelector) || (review.isNamespace ? forException : selects2(resources.namespaceSelector, review.namespaceLabels)),
    () => oneOf(listAt(filter, "subjects"), (subject) => isSubject(subject, review)),
    () => oneOf(textsAt(filter, "roles"), (role) => rolesOf(review).roles.includes(role)),
    () => oneOf(textsAt(filter, "clusterRoles"), (role) => rolesOf(review).clusterRoles.includes(role))
  );
}
function isSubject(subject, { request: { user } }) {
  const name = textAt(subject, "name") ?? "";
  switch (textAt(subject, "kind")) {
    case "User":
      return matchesGlob(name, user.username);
    case "Group":
      return some(user.groups, (group2) => matchesGlob(name, group2));
    case "ServiceAccount":
      return matchesGlob(`system:serviceaccount:${textAt(subject, "namespace") ?? ""}:${name}`, user.username);
    default:
      return false;
  }
}

// src/admission/kyverno/autogen.ts
var CONTROLLERS = ["DaemonSet", "Deployment", "Job", "StatefulSet", "ReplicaSet", "ReplicationController", "CronJob"];
var ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";
var templatePath = (kind) => kind === "CronJob" ? "spec.jobTemplate.spec.template" : "spec.template";
function podSpecPath(kind) {
  if (kind === "Pod") return "spec";
  return CONTROLLERS.includes(kind) ? `${templatePath(kind)}.spec` : void 0;
}
function mapTexts(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}
function moveToTemplate(fields2, objects, kind) {
  return mapTexts(fields2, (text) => text.replace(objects, `$&${templatePath(kind)}.`));
}
var kindsOf = (filter) => textsAt(filter, "resources", "kinds");
var listsPod = (filter) => kindsOf(filter).some((kind) => parseKind(kind).kind === "Pod");
function preventsAutogen(rule) {
  const mutations = [rule.mutate, ...listAt(rule, "mutate", "foreach")];
  if (isFields(rule.generate) || mutations.some((mutation) => textAt(mutation, "patchesJson6902"))) return true;
  return [...filtersOf(rule.match), ...filtersOf(rule.exclude)].some((filter) => {
    const { name, names: names2, selector, annotations } = fieldsAt(filter, "resources");
    return Boolean(name ?? selector ?? annotations) || listAt(names2).length > 0 || listsPod(filter) && kindsOf(filter).length > 1;
  });
}
function retarget(match, kinds) {
  const change = (filter) => listsPod(filter) ? { ...fieldsAt(filter), resources: { ...fieldsAt(filter, "resources"), kinds } } : filter;
  return { ...fieldsAt(change(match)), any: listAt(match, "any").map(change), all: listAt(match, "all").map(change) };
}
function copyRule(rule, kinds) {
  const [kind = ""] = kinds;
  const objects = valueAt(rule, "validate", "cel") ? /(?:object|oldObject)\.(?=spec|metadata)/g : /request\.(?:object|oldObject)\.(?=spec|metadata)/g;
  const moved2 = moveToTemplate(rule, objects, kind);
  const nest = (pattern2) => templatePath(kind).split(".").reduceRight((inner, key) => ({ [key]: inner }), pattern2);
  const { pattern, anyPattern, ...validate2 } = fieldsAt(moved2, "validate");
  if (pattern) validate2.pattern = nest(pattern);
  if (anyPattern) validate2.anyPattern = listAt(anyPattern).map(nest);
  return {
    ...moved2,
    name: `autogen-${kind === "CronJob" ? "cronjob-" : ""}${textAt(rule, "name") ?? ""}`.slice(0, 63),
    match: retarget(rule.match, kinds),
    exclude: retarget(rule.exclude, kinds),
    validate: validate2
  };
}
function generatedRules(policy, rules) {
  if (rules.some(preventsAutogen)) return [];
  const wanted = (policy.metadata.annotations?.[ANNOTATION] ?? "all").split(",");
  const kinds = CONTROLLERS.filter((kind) => wanted.includes("all") || wanted.includes(kind));
  const groups = [kinds.filter((kind) => kind !== "CronJob"), kinds.filter((kind) => kind === "CronJob")];
  const aboutPods = rules.filter((rule) => {
    const excluded = filtersOf(rule.exclude).filter((filter) => kindsOf(filter).length > 0);
    return isFields(rule.validate) && filtersOf(rule.match).some(listsPod) && (excluded.length === 0 || excluded.some(listsPod));
  });
  return aboutPods.flatMap((rule) => groups.filter((group2) => group2.length > 0).map((group2) => copyRule(rule, group2)));
}
var CEL_CONTROLLERS = [
  { group: "apps", kind: "Deployment", resources: ["daemonsets", "deployments", "replicasets", "statefulsets"] },
  { group: "batch", kind: "Job", resources: ["jobs"] },
  { group: "batch", kind: "CronJob", resources: ["cronjobs"] }
];
function generatedSpecs(spec) {
  const constraints = fieldsAt(spec, "matchConstraints");
  const [rule, ...others] = listAt(constraints, "resourceRules");
  const target = ["apiGroups", "apiVersions", "resources", "resourceNames"].map((field) => textsAt(rule, field).join()).join("/");
  const narrowed = Object.keys(fieldsAt(constraints, "objectSelector")).length + listAt(constraints, "excludeResourceRules").length;
  if (target !== "/v1/pods/" || others.length > 0 || narrowed > 0) return [];
  const wanted = valueAt(spec, "autogen", "podControllers", "controllers");
  return CEL_CONTROLLERS.map(({ group: group2, kind, resources }) => {
    const chosen = resources.filter((resource) => !Array.isArray(wanted) || wanted.includes(resource));
    return {
      ...moveToTemplate(spec, /(?:object|oldObject)\.(?=spec|metadata(?!\.namespace\b))/g, kind),
      matchConstraints: {
        ...constraints,
        resourceRules: [{ ...fieldsAt(rule), apiGroups: [group2], resources: chosen }]
      }
    };
  });
}

// src/admission/kyverno/webhook.ts
function throughKyverno({ matchConditions, failsClosed }, review, kyverno, objection2) {
  const config = kyverno.config();
  const conditions = matchConditions.length > 0 ? matchConditions : config.matchConditions;
  return where(
    () => matchesSelectors(config.selectors, review),
    () => behindConditions(
      conditions,
      celInputs(review),
      failsClosed,
      () => where(() => !isFiltered(config, review) && !isExcludedUser(config, review), objection2)
    )
  );
}
function isFiltered({ filters }, review) {
  return some(filters, ({ kind, namespace, name }) => {
    const selector = parseKind(kind);
    return mayMatchKind(selector, review.request.ref) && matchesGlob(selector.version, review.version) && allHold(
      () => matchesGlob(namespace, review.namespace),
      () => review.isNamespace || matchesGlob(name, review.name)
    );
  });
}
function isExcludedUser({ excluded }, review) {
  const { username, groups } = review.request.user;
  const listed2 = (pick) => {
    const test2 = (entries, values) => () => pick(entries).length > 0 && some(values(), (value) => matchesAnyGlob(pick(entries), value));
    return anyHolds(
      test2(excluded.Usernames, () => [username]),
      test2(excluded.Groups, () => groups),
      test2(excluded.Roles, () => rolesOf(review).roles),
      test2(excluded.ClusterRoles, () => rolesOf(review).clusterRoles)
    );
  };
  return listed2((entries) => entries.filter((entry) => !entry.startsWith("!"))) && !listed2((entries) => entries.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1)));
}

// src/admission/kyverno/cel-policy.ts
var specs = /* @__PURE__ */ new WeakMap();
function celPolicyGuards(policy, review, kyverno) {
  const written = fieldsAt(policy, "spec");
  const evaluation = fieldsAt(written, "evaluation");
  if (valueAt(evaluation, "admission", "enabled") === false || (evaluation.mode ?? "Kubernetes") !== "Kubernetes")
    return [];
  return remember(specs, policy, () => [written, ...generatedSpecs(written)]).map((spec) => ({
    name: `Kyverno ${named(policy)}`,
    policy,
    objection: () => where(
      () => matchesConstraints(spec.matchConstraints, review),
      () => judge2(policy, spec, review, kyverno)
    )
  }));
}
function judge2(policy, spec, review, kyverno) {
  const actions = textsAt(spec, "validationActions");
  const denies = () => actions.length === 0 || actions.map(knownText).includes("Deny");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail" && !kyverno.ignoresFailures;
  const matchConditions = listAt(spec, "matchConditions");
  const inputs = celInputs(review, () => ({
    object: review.object ?? {},
    oldObject: review.oldObject ?? {},
    namespaceObject: review.namespaceObject,
    "resource.Get": (...args) => getResource(review, args)
  }));
  return throughKyverno(
    { matchConditions, failsClosed },
    review,
    kyverno,
    () => where(
      () => allHold(denies, () => !isExcepted(policy, inputs, review, kyverno)),
      () => behindConditions(matchConditions, inputs, failsClosed, () => firstViolation(spec, inputs, review, () => true))
    )
  );
}
function getResource({ cluster }, [apiVersion, plural2, namespace, name]) {
  if (apiVersion !== "v1" || plural2 !== "configmaps" || typeof namespace !== "string" || typeof name !== "string") {
    throw new Undecided('it reads live data through "resource"');
  }
  const configMap = cluster.get({ ...CONFIG_MAP, namespace: knownText(namespace), name: knownText(name) });
  if (!configMap) throw notRendered('a ConfigMap that it gets through "resource"');
  return liveForm(configMap, cluster);
}
function isExcepted(policy, inputs, { cluster }, kyverno) {
  const names2 = (ref) => textAt(ref, "name") === policy.metadata.name && textAt(ref, "kind") === policy.kind;
  return some(cluster.list(CEL_POLICY_EXCEPTION), (exception) => {
    const spec = fieldsAt(exception, "spec");
    if (!listAt(spec, "policyRefs").some(names2) || (spec.images ?? spec.allowedValues)) return false;
    return allHold(
      () => orError(() => conditionsHold(listAt(spec, "matchConditions"), inputs)) === true,
      () => kyverno.honours(exception),
      () => {
        if (!spec.expiresAt) return true;
        throw new Undecided(`it depends on the clock, since PolicyException "${exception.metadata.name}" expires`);
      }
    );
  });
}

// src/admission/kyverno/config.ts
var DEFAULT_FILTERS = [
  ...["kube-system", "kube-public", "kube-node-lease"].map((namespace) => `[*/*,${namespace},*]`),
  ...["Event", "Node", "APIService", "Binding", "ReplicaSet", "EphemeralReport", "ClusterEphemeralReport"].map(
    (kind) => `[${kind},*,*]`
  )
];
var outside = (namespace) => ({ key: "kubernetes.io/metadata.name", operator: "NotIn", values: [namespace] });
function parseFilters(text) {
  return Array.from(text.matchAll(/\[([^[\]]*)\]/g), ([, inside = ""]) => {
    const [kind = "", namespace = "", name = ""] = inside.split(",").map((part) => part.trim());
    return { kind, namespace, name };
  });
}
function exclusions(read) {
  return {
    Usernames: read("excludeUsernames"),
    Groups: read("excludeGroups"),
    Roles: read("excludeRoles"),
    ClusterRoles: read("excludeClusterRoles")
  };
}
var onlyEntry = (webhooks) => Array.isArray(webhooks) ? webhooks[0] : webhooks;
var fromConfigMaps = /* @__PURE__ */ new WeakMap();
function configFromConfigMap(configMap) {
  const text = (key) => textAt(configMap, "data", key) ?? "";
  return remember(fromConfigMaps, configMap, () => ({
    filters: parseFilters(text("resourceFilters")),
    excluded: exclusions(
      (key) => text(key).split(",").map((entry) => entry.trim()).filter(Boolean)
    ),
    selectors: onlyEntry(parseJson(text("webhooks"))),
    matchConditions: listAt(parseJson(text("matchConditions")))
  }));
}
function configFromValues(config, ownNamespace) {
  const texts2 = (key, fallback = []) => key in config ? textsAt(config, key) : fallback;
  const sparesItself = config.excludeKyvernoNamespace !== false;
  const kept = [
    ...sparesItself ? [`[*/*,${ownNamespace},*]`] : [],
    ...texts2("resourceFilters", DEFAULT_FILTERS)
  ].filter(
    (filter) => !texts2("resourceFiltersExclude").includes(filter) && !texts2("resourceFiltersExcludeNamespaces").some((namespace) => filter.includes(`,${namespace},`))
  );
  const added = texts2("resourceFiltersIncludeNamespaces").map((namespace) => `[*/*,${namespace},*]`);
  const webhook = onlyEntry(config.webhooks);
  const selector = valueAt(webhook, "namespaceSelector");
  const replaced = config.webhooks !== void 0 && !isFields(config.webhooks) || selector === null || valueAt(selector, "matchExpressions") !== void 0;
  const expressions = replaced ? listAt(selector, "matchExpressions") : [outside("kube-system")];
  return {
    filters: parseFilters([...kept, ...texts2("resourceFiltersInclude"), ...added].join("")),
    excluded: exclusions((key) => texts2(key, key === "excludeGroups" ? ["system:nodes"] : [])),
    selectors: {
      objectSelector: valueAt(webhook, "objectSelector"),
      namespaceSelector: {
        ...fieldsAt(selector),
        matchExpressions: sparesItself ? [...expressions, outside(ownNamespace)] : expressions
      }
    },
    matchConditions: listAt(config, "matchConditions")
  };
}

// src/admission/kyverno/installation.ts
var DEPLOYMENT = { group: "apps", kind: "Deployment" };
var NEWEST_MINOR = 19;
function once(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}
function admissionContainer(deployment) {
  if (!/kyverno$|admission-controller$/.test(deployment.metadata.name)) return void 0;
  const containers = listAt(deployment, "spec", "template", "spec", "containers");
  return containers.find(
    (container) => ["name", "image"].some((field) => textAt(container, field)?.includes("kyverno"))
  );
}
var Installation = class {
  constructor(cluster) {
    this.cluster = cluster;
  }
  cluster;
  release = once(() => findRelease("kyverno", this.cluster));
  container = once(() => this.cluster.list(DEPLOYMENT).map(admissionContainer).find(Boolean));
  config = once(() => {
    const configMap = this.cluster.list(CONFIG_MAP).find(({ data }) => valueAt(data, "resourceFilters") !== void 0);
    if (configMap) return configFromConfigMap(configMap);
    const release = this.release();
    return configFromValues(fieldsAt(release?.values, "config"), release?.namespace ?? "kyverno");
  });
  /** The 19 of 1.19. Chart 3.N holds Kyverno 1.(N+10). */
  get minorVersion() {
    const [, fromImage] = /:v?1\.(\d+)\./.exec(textAt(this.container(), "image") ?? "") ?? [];
    if (fromImage) return Number(fromImage);
    const [, fromChart] = /^[v~=]?3\.(\d+)/.exec(this.release()?.chartVersion ?? "") ?? [];
    return fromChart ? Number(fromChart) + 10 : NEWEST_MINOR;
  }
  get ignoresFailures() {
    if (this.container()) return this.flag("forceFailurePolicyIgnore") === "true";
    return flagAt(this.release()?.values, "features", "forceFailurePolicyIgnore", "enabled");
  }
  /** Kyverno reads exceptions only if told to, and only from the namespace that it is given. */
  honours(exception) {
    const { enabled, namespace } = this.exceptionSettings(exception);
    const allowed = namespace ?? (this.minorVersion < 13 ? "*" : void 0);
    return enabled && (allowed === "*" || allowed === exception.metadata.namespace);
  }
  exceptionSettings({ metadata }) {
    if (this.container()) {
      return { enabled: this.flag("enablePolicyException") === "true", namespace: this.flag("exceptionNamespace") };
    }
    const release = this.release();
    const settings = fieldsAt(release?.values, "features", "policyExceptions");
    if (!release?.complete && settings.enabled === void 0) {
      throw new Undecided(
        `PolicyException "${metadata.name}" covers it, but only if Kyverno has exceptions enabled; add Kyverno's Deployment to "existing"`
      );
    }
    return { enabled: settings.enabled === true, namespace: textAt(settings, "namespace") };
  }
  flag(name) {
    const argument = textsAt(this.container(), "args").findLast((text) => text.split("=")[0] === `--${name}`);
    return argument && (argument.split("=")[1] ?? "true");
  }
};

// src/admission/kyverno/action.ts
var enforces = (action = "Audit") => knownText(action).toLowerCase() === "enforce";
var ownAction = (rule) => textAt(rule, "validate", "failureAction");
function enforcesByDefault(spec, rule) {
  return enforces(ownAction(rule) ?? textAt(spec, "validationFailureAction"));
}
function isEnforced2(spec, rule, review) {
  const ownOverrides = listAt(rule, "validate", "failureActionOverrides");
  const overrides = ownOverrides.length > 0 ? ownOverrides : listAt(spec, "validationFailureActionOverrides");
  const override = overrides.find((entry) => review.request.ref.namespace && coversNamespace(entry, review));
  const usual = enforcesByDefault(spec, rule);
  if (!override || enforces(textAt(override, "action")) === usual) return usual;
  if (valueAt(override, "namespaceSelector") || ownOverrides.length > 0 !== (ownAction(rule) !== void 0)) {
    throw new Undecided(
      "Kyverno's handling of this override is not established; list the namespaces by name, beside the action that they override"
    );
  }
  return !usual;
}
function coversNamespace(override, review) {
  const globs = textsAt(override, "namespaces");
  const selector = valueAt(override, "namespaceSelector");
  return allHold(
    () => globs.length === 0 ? Boolean(selector) : matchesAnyGlob(globs, review.namespace),
    () => selects2(selector, review.namespaceLabels)
  );
}

// src/admission/kyverno/rule.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/admission/params.ts
function findParams(paramKind, paramRef, review) {
  if (!isFields(paramKind) || !isFields(paramRef)) return [null];
  const type = { group: groupOf(textAt(paramKind, "apiVersion") ?? ""), kind: textAt(paramKind, "kind") ?? "" };
  const { cluster } = review;
  const { namespaced, origin: origin2 } = cluster.kinds.describe(type);
  const given = textAt(paramRef, "namespace");
  const certain = origin2 !== "assumed";
  if (certain && !namespaced && given)
    throw new ExpressionError(`paramRef gives a namespace, but a ${type.kind} has none`);
  if (certain && namespaced && !given && !review.namespace) {
    throw new ExpressionError("paramRef needs a namespace for a request that has none");
  }
  const namespace = namespaced ? given ?? (review.namespace || void 0) : void 0;
  const name = textAt(paramRef, "name");
  const found = name ? [cluster.get({ ...type, namespace, name: knownText(name) }) ?? []].flat() : cluster.list(type, namespace).filter(({ metadata }) => selects2(valueAt(paramRef, "selector"), metadata.labels));
  if (found.length > 0) return found;
  const wanted = name ? `${type.kind} "${namespace ? `${namespace}/` : ""}${name}"` : `a ${type.kind} with its labels`;
  throw notRendered(`its parameter, ${wanted}`);
}

// src/admission/kyverno/conditions.ts
var operators = lazy(() => import("./operators-VOZXTWJG.js"));
function holds(conditions, context) {
  if (!isFields(conditions)) return inOrder(every, listAt(conditions), context);
  const any = attempt(() => !Array.isArray(conditions.any) || inOrder(some, conditions.any, context));
  const all = () => inOrder(every, listAt(conditions, "all"), context);
  if (any === false) {
    attempt(all);
    return false;
  }
  return allHold(all, () => {
    if (any instanceof Undecided) throw any;
    return true;
  });
}
function inOrder(quantifier, conditions, context) {
  let doubt;
  return quantifier(conditions, (condition) => {
    const result = attempt(() => orError(() => test(condition, context)));
    if (result instanceof Undecided) doubt ??= result;
    if (result instanceof Undecided || result instanceof ExpressionError) throw doubt ?? result;
    return result;
  });
}
function test(condition, context) {
  const [key, value] = ["key", "value"].map((field) => context.substitute(valueAt(condition, field) ?? null));
  return operators().applyOperator(textAt(condition, "operator") ?? "", key, value, context.kyverno);
}

// src/admission/kyverno/images.ts
var DEFAULT_REGISTRY = "docker.io";
var IMAGE = /^(?:(localhost|[^/.:]*[.:][^/]*)\/)?([a-z\d._/-]+)(?::([\w.-]+))?(?:@(\w+:[\da-f]+))?$/;
function parseImage(image, jsonPointer) {
  const [, registry = DEFAULT_REGISTRY, path, given, digest2] = IMAGE.exec(knownText(image)) ?? [];
  if (!path) throw unsupported("the name of one of the object's images");
  const tag = given ?? (digest2 ? "" : "latest");
  const referenceWithTag = `${registry}/${path}:${tag}`;
  const reference = digest2 ? `${registry}/${path}@${digest2}` : referenceWithTag;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return {
    registry,
    path,
    name,
    ...tag && { tag },
    ...digest2 && { digest: digest2 },
    reference,
    referenceWithTag,
    jsonPointer
  };
}
function imagesOf2(object) {
  const path = object && podSpecPath(object.kind)?.split(".");
  if (!path) return void 0;
  const groups = ["initContainers", "containers", "ephemeralContainers"].flatMap((group2) => {
    const images = listAt(object, ...path, group2).flatMap((container, index) => {
      const image = textAt(container, "image");
      const pointer = ["", ...path, group2, index, "image"].join("/");
      return image ? [[textAt(container, "name") ?? "", parseImage(image, pointer)]] : [];
    });
    return images.length > 0 ? [[group2, Object.fromEntries(images)]] : [];
  });
  return groups.length > 0 ? Object.fromEntries(groups) : void 0;
}

// src/admission/kyverno/context.ts
var jmespath = lazy(() => import("./search-DPOBH36J.js"));
var VARIABLE = /(?<!\\)\{\{(?:\{[^{}]*\}|[^{}])*\}\}/g;
var LIVE_ENTRIES = ["apiCall", "globalReference", "imageRegistry"];
function orUnknown(compute) {
  const value = attempt(compute);
  return value instanceof Undecided ? new Unknown(value.message) : value;
}
function requestValues(review, expression) {
  const account = serviceAccountOf(review.request.user);
  const roles = /roles/i.test(expression) ? { roles: orUnknown(() => rolesOf(review).roles), clusterRoles: orUnknown(() => rolesOf(review).clusterRoles) } : {};
  return {
    request: { ...review.attributes, ...roles, object: review.object, oldObject: review.oldObject },
    serviceAccountName: account?.name ?? "",
    serviceAccountNamespace: account?.namespace ?? "",
    images: expression.includes("images") ? orUnknown(() => imagesOf2(review.request.object)) : void 0
  };
}
var Context = class _Context {
  constructor(review, policy, kyverno, entries, values) {
    this.review = review;
    this.policy = policy;
    this.kyverno = kyverno;
    this.entries = entries;
    this.values = values;
  }
  review;
  policy;
  kyverno;
  entries;
  values;
  static of(review, policy, kyverno) {
    return new _Context(review, policy, kyverno, [], {});
  }
  forRequest(review) {
    return new _Context(review, this.policy, this.kyverno, this.entries, this.values);
  }
  withValues(values) {
    return new _Context(this.review, this.policy, this.kyverno, this.entries, { ...this.values, ...values });
  }
  /** Each entry sees those before it. */
  withEntries(definitions) {
    return listAt(definitions).reduce((before, definition) => {
      spend(before.entries.length + 1);
      const name = textAt(definition, "name") ?? "";
      const mention = new RegExp(`(?<![.0-9A-Za-z])${name.replace(/\W/g, "\\$&")}\\b`);
      const entry = { name, mention, load: () => orUnknown(() => before.load(name, fieldsAt(definition))) };
      const others = before.entries.filter((other) => other.name !== name);
      return new _Context(this.review, this.policy, this.kyverno, [...others, entry], this.values);
    }, this);
  }
  /** `missing` stands in for the error that a missing key is otherwise. */
  query(expression, options) {
    let root = { ...requestValues(this.review, expression), ...this.values };
    spend(this.entries.length + 10);
    for (const entry of this.entries.filter(({ mention }) => mention.test(expression))) {
      if (!("value" in entry)) entry.value = entry.load();
      const [top = "", ...path] = entry.name.split(".");
      const nested = { [top]: path.reduceRight((inner, key) => ({ [key]: inner }), entry.value) };
      root = path.length > 0 ? mergeFields(root, nested) : { ...root, ...nested };
    }
    return jmespath().search(expression, root, options);
  }
  /** Fills the variables in all strings and keys of a value. */
  substitute(value) {
    spend(1);
    if (typeof value === "string") return this.fill(value);
    if (Array.isArray(value)) return value.map((item) => this.substitute(item));
    if (!isFields(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.substitute(item)]));
  }
  text(template) {
    const value = this.fill(template);
    if (typeof value !== "string") throw new ExpressionError(`${template} is not a string`);
    return value;
  }
  fill(template) {
    if (/\$\(\.{0,2}\//.test(template)) throw unsupported("a $(path) reference");
    let text = template;
    for (let again = true; again; ) {
      spendOnText(text.length);
      const variables = text.match(VARIABLE) ?? [];
      if (variables[0] === text) return this.resolve(text, template);
      text = text.replace(VARIABLE, (variable) => this.splice(variable, template));
      again = variables.length > 0 && !isShallow(variables.at(-1) ?? "");
    }
    return text.replaceAll("\\{{", "{{");
  }
  splice(variable, template) {
    const value = this.resolve(variable, template);
    const text = typeof value === "string" ? value : jmespath().toJson(wholly(value));
    spendOnText(text.length);
    return isShallow(variable) ? text.replaceAll("{{", "\\{{") : text;
  }
  /** Errors quote the template as written, since an inner variable may have put a secret into the expression. */
  resolve(variable, template) {
    const expression = variable.slice(2, -2).trim().replace(/^-/, "").trim();
    if (expression === "@") throw unsupported("the variable {{ @ }}");
    const onDelete = this.review.request.operation === "DELETE";
    const value = orError(
      () => this.query(onDelete ? expression.replaceAll("request.object", "request.oldObject") : expression)
    );
    if (value instanceof ExpressionError) throw new ExpressionError(`${value.message} in ${template}`);
    return value;
  }
  load(name, definition) {
    const live = LIVE_ENTRIES.find((source) => definition[source]);
    if (live) throw new Undecided(`its context entry "${name}" needs live data (${live})`);
    return definition.configMap ? this.loadConfigMap(definition.configMap) : this.loadVariable(name, fieldsAt(definition, "variable"));
  }
  loadConfigMap(source) {
    const written = [
      textAt(source, "namespace") ?? this.policy.metadata.namespace ?? "default",
      textAt(source, "name") ?? ""
    ];
    const [namespace = "", name = ""] = written.map((part) => knownText(this.text(part)));
    const configMap = this.review.cluster.get({ ...CONFIG_MAP, namespace, name });
    if (!configMap) throw notRendered(`ConfigMap "${(this.review.isSecret ? written : [namespace, name]).join("/")}"`);
    const { data = {}, metadata } = liveForm(configMap, this.review.cluster);
    return { data, metadata };
  }
  loadVariable(name, { value = null, jmesPath, default: given = null }) {
    const path = typeof jmesPath === "string" ? this.text(jmesPath) : "";
    const fallback = this.substitute(given);
    const input = this.substitute(value);
    let output = value === null ? fallback : input;
    if (path) {
      const found = orError(() => value === null ? this.query(path) ?? fallback : jmespath().search(path, input));
      if (found instanceof ExpressionError && fallback === null) {
        throw new ExpressionError(`${found.message} in the context entry "${name}"`);
      }
      output = found instanceof ExpressionError ? fallback : found;
    }
    if (output === null) throw new ExpressionError(`the context entry "${name}" is null`);
    return output;
  }
};
var isShallow = (variable) => /^\{\{\s*-/.test(variable);

// src/admission/kyverno/pattern.ts
function parseKey(text) {
  const [, modifier, key] = /^([<=X^]?)\((.+)\)$/.exec(text.trim()) ?? [];
  return key === void 0 ? { key: text } : { modifier, key };
}
var isAnchor = (text) => parseKey(text).modifier !== void 0;
var isGlobal = (text) => parseKey(text).modifier === "<";
function hasAnchors(pattern) {
  spend(1);
  if (Array.isArray(pattern)) return pattern.some(hasAnchors);
  return isFields(pattern) && (Object.keys(pattern).some(isAnchor) || Object.values(pattern).some(hasAnchors));
}
function matchPattern(object, pattern) {
  const matcher = new Matcher();
  const mismatch = matcher.element(object, pattern, "/");
  const isError = mismatch?.kind === "fail" && !mismatch.forbidden && (mismatch.path === "" || matcher.missesAnchoredKey());
  return isError ? { ...mismatch, kind: "error" } : mismatch;
}
var Matcher = class {
  /** Whether the key of each conditional or existence anchor was found anywhere. */
  found = /* @__PURE__ */ new Map();
  missesAnchoredKey() {
    return [...this.found.values()].includes(false);
  }
  element(item, pattern, path) {
    spend(1);
    const value = known(item) ?? null;
    const fail = { kind: "fail", path };
    if (isFields(pattern)) return isFields(value) ? this.map(value, pattern, path) : fail;
    if (Array.isArray(pattern))
      return Array.isArray(value) && pattern.length > 0 ? this.list(value, pattern, path) : fail;
    const values = Array.isArray(value) ? value : [value];
    return every(values, (one) => matchesValue(known(one), pattern)) ? void 0 : fail;
  }
  list(items, patterns, path) {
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
    return skipped > 0 && skipped === compared.length ? { kind: "skip", path, combined: true } : void 0;
  }
  map(fields2, written, path) {
    const pattern = /\/metadata\/(labels|annotations)\/$/.test(path) ? expandKeys(written, fields2) : written;
    const keys = Object.keys(pattern).sort();
    for (const text of keys) {
      const { modifier, key } = parseKey(text);
      if ((modifier === "" || modifier === "^") && !this.found.get(text))
        this.found.set(text, member(fields2, key) !== void 0);
    }
    const check2 = (text) => this.entry(fields2, text, pattern[text], path);
    const anchors = keys.filter((key) => isAnchor(key) && !isGlobal(key));
    const mismatch = checkAnchors(anchors, check2, path);
    if (mismatch) return mismatch;
    const rest = keys.filter((key) => !anchors.includes(key));
    const early = rest.filter((key) => isGlobal(key) || hasAnchors(pattern[key])).reverse();
    for (const key of /* @__PURE__ */ new Set([...early, ...rest])) {
      const outcome = check2(key);
      if (outcome) return outcome;
    }
    return void 0;
  }
  entry(fields2, text, pattern, parent) {
    const { modifier, key } = parseKey(text);
    const value = member(fields2, key);
    const path = `${parent}${key}/`;
    if (modifier === void 0) {
      if (pattern !== "*") return this.element(value, pattern, path);
      return value === void 0 || value === null ? { kind: "fail", path } : void 0;
    }
    if (value === void 0) return modifier === "" ? { kind: "skip", path } : void 0;
    if (modifier === "X") return { kind: "fail", path, forbidden: true };
    if (modifier === "=") return this.element(value, pattern, path);
    if (modifier !== "^") return this.element(value, pattern, path) && { kind: "skip", path };
    const items = known(value);
    const exists2 = Array.isArray(items) && Array.isArray(pattern) && every(pattern, (wanted) => isFields(wanted) && some(items, (item) => !this.element(item, wanted, path)));
    return exists2 ? void 0 : { kind: "fail", path };
  }
};
function checkAnchors(anchors, check2, path) {
  const skips = [];
  const excused = () => skips.some(({ combined }) => !combined);
  let held = 0;
  for (const anchor of anchors) {
    const mismatch = check2(anchor);
    if (!mismatch) held++;
    else if (mismatch.kind === "skip") skips.push(mismatch);
    else if (!excused()) return mismatch;
  }
  return skips.length > 0 && (held === 0 || excused()) ? { kind: "skip", path, combined: true } : void 0;
}
function expandKeys(pattern, entries) {
  const expanded = Object.entries(pattern).map(([text, value]) => {
    const { modifier, key } = parseKey(text);
    const actual = isGlob(key) && allKeys(entries).find((candidate) => matchesGlob(key, candidate)) || key;
    return [modifier === void 0 ? actual : `${modifier}(${actual})`, value];
  });
  return Object.fromEntries(expanded);
}

// src/admission/kyverno/validate.ts
var PASS = { status: "pass" };
var SKIP = { status: "skip" };
function validate(body, context) {
  return runBody(body, { context, message: textAt(body, "message"), subject: context.review.object, depth: 0 });
}
function runBody(body, run) {
  const result = orError(() => {
    if (isFields(body.deny)) return holds(body.deny.conditions, run.context) ? failure(run) : PASS;
    if (body.pattern ?? body.anyPattern) return runPatterns(body, run);
    return runLoops(listAt(body, "foreach").filter(isFields), run);
  });
  return result instanceof ExpressionError ? { status: "error", message: result.message } : result;
}
function failure({ context, message = "the rule gives no message" }, path) {
  if (context.review.isSecret) return { status: "fail", message };
  const filled = attempt(() => orError(() => context.substitute(message)));
  return { status: "fail", message: (typeof filled === "string" ? filled : message) + (path ? ` (at ${path})` : "") };
}
function runPatterns(body, run) {
  const patterns = listAt(run.context.substitute(body.pattern ? [body.pattern] : body.anyPattern));
  const { subject } = run;
  if (!subject) return SKIP;
  const mismatches = [];
  const passed = firstOf(patterns, (pattern) => {
    const mismatch2 = matchPattern(subject, pattern);
    if (mismatch2) mismatches.push(mismatch2);
    return mismatch2 ? void 0 : PASS;
  });
  const mismatch = mismatches.find(({ kind }) => kind !== "skip");
  if (passed ?? !mismatch) return passed ?? SKIP;
  if (body.pattern && mismatch.kind === "error")
    throw new ExpressionError("the pattern does not fit the object's shape");
  return failure(run, mismatch.path);
}
function runLoops(loops, run) {
  const isLenient = () => run.context.kyverno.minorVersion < 18;
  const seen = {};
  const objection2 = firstOf(loops, (loop) => {
    const list2 = orError(() => run.context.query(textAt(loop, "list") ?? "", { missing: null }));
    if (list2 instanceof ExpressionError) {
      seen.listError = list2;
      return void 0;
    }
    const elements = Array.isArray(list2) ? list2 : [list2];
    return firstOf(elements.entries(), ([index, element]) => {
      const result = element === null ? SKIP : runElement(loop, known(element), index, run, isLenient);
      if (result.status === "pass") seen.passed = true;
      const counts = result.status === "error" ? index === elements.length - 1 || !isLenient() : result.status === "fail";
      return counts ? result : void 0;
    });
  });
  if (objection2 ?? seen.passed) return objection2 ?? PASS;
  return seen.listError && !isLenient() ? { status: "error", message: seen.listError.message } : SKIP;
}
function runElement(loop, element, index, run, isLenient) {
  spend(1);
  const scoped = valueAt(loop, "elementScope");
  if (scoped === true && !isFields(element)) throw new ExpressionError("elementScope needs elements that are maps");
  const context = run.context.withValues({ element, elementIndex: index, [`element${run.depth}`]: element, [`elementIndex${run.depth}`]: index }).withEntries(loop.context);
  const wanted = orError(() => holds(loop.preconditions, context));
  if (wanted instanceof ExpressionError && isLenient()) return { status: "error", message: wanted.message };
  if (wanted !== true) return SKIP;
  const subject = scoped !== false && isFields(element) ? element : run.subject;
  return runBody(loop, { ...run, context, subject, depth: run.depth + 1 });
}

// src/admission/kyverno/rule.ts
var NOBODY = { username: "kyverno:kyverno-invalid-controller", groups: ["kyverno:invalidgroup"] };
function contextFor({ policy, rule, review, kyverno }) {
  return Context.of(review, policy, kyverno).withEntries(rule.context);
}
function runRule(run) {
  const context = contextFor(run);
  const wanted = attempt(() => orError(() => holds(run.rule.preconditions, context)));
  if (wanted instanceof ExpressionError) return { status: "error", message: wanted.message };
  const excepted = wanted !== false && attempt(() => isExcepted2(run, context));
  if (wanted === false || excepted === true) return SKIP;
  const result = runBody2(run, context);
  const doubt = [wanted, excepted].find((answer) => answer instanceof Undecided);
  if (doubt && (result.status === "fail" || result.status === "error")) throw doubt;
  return result;
}
function isExcepted2({ policy, rule, review, kyverno }, context) {
  const policyName = [policy.metadata.namespace, policy.metadata.name].filter(Boolean).join("/");
  const namesRule = (entry) => textAt(entry, "policyName") === policyName && matchesAnyGlob(textsAt(entry, "ruleNames"), textAt(rule, "name") ?? "");
  return some(
    review.cluster.list(POLICY_EXCEPTION),
    (exception) => allHold(
      () => some(listAt(exception, "spec", "exceptions"), namesRule),
      () => matchesFilters(valueAt(exception, "spec", "match"), review, { forException: true }),
      () => orError(() => holds(valueAt(exception, "spec", "conditions"), context)) === true,
      () => kyverno.honours(exception)
    )
  );
}
function runBody2(run, context) {
  const body = fieldsAt(run.rule, "validate");
  if (isFields(body.cel)) return runCel(run, body.cel);
  if (body.assert && run.kyverno.minorVersion < 19) throw unsupported("an assert rule");
  if (body.podSecurity ?? body.manifests) return runOpaque(run, body);
  const result = attempt(() => validate(body, context));
  const mayFail = result instanceof Undecided || result.status === "fail";
  if (mayFail && allowsExistingViolations(run)) {
    if (result instanceof Undecided ? looksTheSame(run) : failedBefore(run)) return SKIP;
  }
  if (result instanceof Undecided) throw result;
  return result;
}
function allowsExistingViolations({ policy, rule, review }) {
  return review.request.operation === "UPDATE" && !rule.preconditions && valueAt(rule, "validate", "allowExistingViolations") !== false && enforcesByDefault(fieldsAt(policy, "spec"), rule);
}
function replayOf({ review: { request, cluster }, ...run }) {
  const creation = { ...request, operation: "CREATE", object: request.oldObject, oldObject: null };
  const matched = matchesRule2(run.rule, new Review({ ...creation, user: NOBODY }, cluster));
  return matched ? { ...run, review: new Review(creation, cluster) } : void 0;
}
function failedBefore(run) {
  const replay = replayOf(run);
  if (!replay) return false;
  const context = contextFor(run).forRequest(replay.review);
  return validate(fieldsAt(run.rule, "validate"), context).status === "fail";
}
function looksTheSame(run) {
  const { object, oldObject } = run.review.request;
  const { context, validate: body } = run.rule;
  const text = JSON.stringify([context, { ...fieldsAt(body), message: void 0 }]);
  const readsMetadata = /"metadata"|\(metadata\)|request\.(?!object\.(spec|metadata\.name(space)?)\b|name(space)?\b)/.test(text);
  const withoutMetadata = (one) => ({ ...one, metadata: void 0 });
  return !readsMetadata && isDeepStrictEqual4(withoutMetadata(object), withoutMetadata(oldObject)) && replayOf(run) !== void 0;
}
function runOpaque(run, body) {
  if (run.review.request.operation === "DELETE") return SKIP;
  if (body.podSecurity && allowsExistingViolations(run) && looksTheSame(run)) return SKIP;
  throw unsupported(`a ${body.podSecurity ? "podSecurity" : "manifests"} rule`);
}
function runCel({ rule, review }, cel2) {
  const params = orError(() => findParams(cel2.paramKind, cel2.paramRef, review));
  if (params instanceof ExpressionError) return { status: "error", message: params.message };
  const fallback = textAt(rule, "validate", "message");
  const validations = listAt(cel2, "expressions").map((entry) => ({ message: fallback, ...fieldsAt(entry) }));
  const message = firstOf(params, (param) => {
    const inputs = withParams(celInputs(review), param, review);
    return behindConditions(
      listAt(rule, "celPreconditions"),
      inputs,
      always2,
      () => firstViolation({ validations, variables: cel2.variables }, inputs, review, always2)
    );
  });
  return message === void 0 ? PASS : { status: "fail", message };
}
var always2 = () => true;

// src/admission/kyverno/policy.ts
var compiled = /* @__PURE__ */ new WeakMap();
function compile(policy) {
  const written = listAt(policy, "spec", "rules").filter(isFields);
  return [...written, ...generatedRules(policy, written)].filter((rule) => isFields(rule.validate)).map((fields2) => ({
    name: textAt(fields2, "name") ?? "",
    fields: fields2,
    subscriptions: filtersOf(fields2.match).flatMap(
      (filter) => textsAt(filter, "resources", "kinds").map((kind) => ({
        kind: parseKind(kind),
        operations: textsAt(filter, "resources", "operations")
      }))
    )
  }));
}
function subscribes({ subscriptions }, { request }) {
  return subscriptions.some(
    ({ kind, operations }) => (operations.length === 0 || operations.includes(request.operation)) && attempt(() => mayMatchKind(kind, request.ref)) !== false
  );
}
function policyGuards(policy, review, kyverno) {
  const spec = fieldsAt(policy, "spec");
  if (spec.admission === false) return [];
  const rules = remember(compiled, policy, () => compile(policy));
  const run = new PolicyRun(policy, spec, rules, review, kyverno);
  return rules.filter((rule) => subscribes(rule, review)).map((rule) => ({
    name: `Kyverno ${named(policy)}, rule "${rule.name}"`,
    policy,
    objection: () => run.judge(rule)
  }));
}
var PolicyRun = class {
  constructor(policy, spec, rules, review, kyverno) {
    this.policy = policy;
    this.spec = spec;
    this.rules = rules;
    this.review = review;
    this.kyverno = kyverno;
    this.matchConditions = listAt(spec, "webhookConfiguration", "matchConditions");
  }
  policy;
  spec;
  rules;
  review;
  kyverno;
  matchConditions;
  judge(rule) {
    const { matchConditions, failsClosed } = this;
    const objection2 = () => where(
      () => allHold(
        () => this.applies(rule),
        () => matchConditions.length > 0 || this.isEnforced(rule),
        () => this.passesSecondLook(),
        () => !this.isPreempted(rule)
      ),
      () => this.denial(rule)
    );
    return throughKyverno({ matchConditions, failsClosed }, this.review, this.kyverno, objection2);
  }
  failsClosed = () => {
    const policy = textAt(this.spec, "webhookConfiguration", "failurePolicy") ?? textAt(this.spec, "failurePolicy");
    return knownText(policy ?? "Fail") === "Fail" && !this.kyverno.ignoresFailures;
  };
  applies({ fields: fields2 }) {
    const { kind, metadata } = this.policy;
    return allHold(
      () => kind === "ClusterPolicy" || sameText(metadata.namespace ?? "default", this.review.namespace),
      () => matchesRule2(fields2, this.review)
    );
  }
  isEnforced({ fields: fields2 }) {
    const leader = this.matchConditions.length > 0 ? this.rules.find((rule) => ownAction(rule.fields)) : void 0;
    return isEnforced2(this.spec, leader && this.kyverno.minorVersion <= 13 ? leader.fields : fields2, this.review);
  }
  /** Kyverno tests the match conditions once more, and on DELETE it does so with less of the request. */
  passesSecondLook() {
    const { review, matchConditions } = this;
    if (review.request.operation !== "DELETE") return true;
    const inputs = celInputs(review, () => {
      const { name, namespace, ...request } = review.attributes;
      return { request, object: { apiVersion: review.subject.apiVersion, kind: review.subject.kind } };
    });
    if (orError(() => conditionsHold(matchConditions, inputs)) === true) return true;
    throw new Undecided(
      "its match conditions hold in the API server, but Kyverno tests them again without request.name and request.namespace and with an object that is not null; read oldObject and request.operation instead"
    );
  }
  /** With `applyRules: One`, the first rule that passes or fails is the only one. */
  isPreempted(rule) {
    if (this.spec.applyRules !== "One") return false;
    return some(
      this.rules.slice(0, this.rules.indexOf(rule)),
      (earlier) => allHold(
        () => this.applies(earlier),
        () => this.matchConditions.length > 0 || this.isEnforced(earlier),
        () => ["pass", "fail"].includes(this.run(earlier).status)
      )
    );
  }
  run({ fields: fields2 }) {
    return runRule({ policy: this.policy, rule: fields2, review: this.review, kyverno: this.kyverno });
  }
  denial(rule) {
    const result = this.run(rule);
    if (result.status === "error") {
      return this.failsClosed() ? `the rule fails with an error, and its failure policy is Fail: ${result.message}` : void 0;
    }
    return result.status === "fail" && this.isEnforced(rule) ? result.message : void 0;
  }
};

// src/admission/kyverno/guards.ts
function kyvernoGuards(review) {
  const { cluster, request } = review;
  if (escapesWebhooks(request.ref)) return [];
  const kyverno = new Installation(cluster);
  const policies = [...cluster.list(CLUSTER_POLICY), ...request.ref.namespace ? cluster.list(POLICY) : []];
  const celPolicies = [...cluster.list(CEL_POLICY), ...cluster.list(NAMESPACED_CEL_POLICY, review.namespace)];
  return [
    ...policies.flatMap((policy) => policyGuards(policy, review, kyverno)),
    ...celPolicies.flatMap((policy) => celPolicyGuards(policy, review, kyverno))
  ];
}

// src/admission/native-policy.ts
function nativePolicyGuards(review) {
  if (escapesNativePolicies(review.request.ref)) return [];
  return review.cluster.list(NATIVE_BINDING).flatMap((binding) => {
    const policy = review.cluster.get({ ...NATIVE_POLICY, name: textAt(binding, "spec", "policyName") ?? "" });
    if (!policy) return [];
    const applies = () => allHold(
      () => matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review),
      () => matchesResources(valueAt(binding, "spec", "matchResources"), review)
    );
    return {
      name: `${named(policy)}, binding "${binding.metadata.name}"`,
      policy,
      objection: () => where(applies, () => judge3(policy, binding, review))
    };
  });
}
function judge3(policy, binding, review) {
  const spec = fieldsAt(policy, "spec");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail";
  const denies = () => textsAt(binding, "spec", "validationActions").map(knownText).includes("Deny");
  const paramRef = valueAt(binding, "spec", "paramRef");
  const needsParams = () => failsClosed() && textAt(paramRef, "parameterNotFoundAction") === "Deny";
  return where(
    () => denies() || needsParams(),
    () => {
      const params = orError(() => findParams(spec.paramKind, paramRef, review));
      if (params instanceof ExpressionError)
        return failsClosed() ? `it is misconfigured: ${params.message}` : void 0;
      return where(
        denies,
        () => firstOf(params, (param) => {
          const inputs = withParams(celInputs(review), param, review);
          return behindConditions(
            listAt(spec, "matchConditions"),
            inputs,
            failsClosed,
            () => firstViolation(spec, inputs, review, failsClosed)
          );
        })
      );
    }
  );
}

// src/admission/plain-guards.ts
var IMMORTAL_NAMESPACES = ["default", "kube-system", "kube-public"];
function namespaceLifecycleGuards({ request, isNamespace }) {
  if (request.operation !== "DELETE" || !isNamespace || !IMMORTAL_NAMESPACES.includes(request.ref.name)) return [];
  return [{ name: "the API server's NamespaceLifecycle plugin", objection: () => "this namespace may not be deleted" }];
}
function protectGuards(entries, { request, subject }) {
  if (request.operation !== "DELETE") return [];
  return entries.map(({ objects, selector, message = "this object must not be deleted" }, index) => ({
    name: `entry ${index + 1} of "protect" in the configuration`,
    objection() {
      const listed2 = objects?.some((pattern) => matchesObject(pattern, request.ref)) ?? true;
      return listed2 && selects2(selector, subject.metadata.labels) ? message : void 0;
    }
  }));
}

// src/admission/admission.ts
var ENGINES = [namespaceLifecycleGuards, nativePolicyGuards, kyvernoGuards, gatekeeperGuards, webhookGuards];
var accounts = /* @__PURE__ */ new WeakMap();
var Admission = class {
  constructor(cluster, options) {
    this.cluster = cluster;
    this.options = options;
  }
  cluster;
  options;
  judge(request) {
    return withLazyModules(() => {
      const review = new Review(request, this.cluster);
      const guards = [...ENGINES.flatMap((engine) => engine(review)), ...protectGuards(this.options.protect, review)];
      const verdict2 = { denials: [], doubts: [] };
      for (const guard of guards) {
        const answer = this.ask(guard);
        if (typeof answer === "string") verdict2.denials.push(objection(guard, answer));
        else if (answer) verdict2.doubts.push(objection(guard, answer.message));
      }
      return verdict2;
    });
  }
  ask(guard) {
    const ledger = remember(accounts, this.cluster, () => /* @__PURE__ */ new WeakMap());
    const account = guard.policy ? remember(ledger, guard.policy, () => ({ used: 0 })) : { used: 0 };
    const allowance = account.used < MAX_STEPS_PER_POLICY ? MAX_STEPS : RATIONED_STEPS;
    try {
      return metered(allowance, () => attempt(guard.objection), account);
    } catch (error) {
      if (error instanceof TooCostly) return error;
      throw error;
    }
  }
};
function objection({ name, policy }, text) {
  const line = text.replace(/\s+/g, " ").trim();
  const message = line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH)}...` : line;
  return { guard: name, ...policy && { policy: refOf(policy) }, message };
}

// src/rehearsal/site.ts
var Site = class {
  constructor(name, before, protect, behaviour) {
    this.name = name;
    this.before = before;
    this.protect = protect;
    this.enforced = before;
    this.cluster = new Cluster(before.copy(), behaviour(this));
  }
  name;
  before;
  protect;
  cluster;
  /**
   * What admission goes by: the base, and what hooks did to it. Nothing that the controllers apply or delete in
   * this merge is sure to reach the policy engines in time.
   */
  enforced;
  /** Whether a hook has written anything. */
  get altered() {
    return this.enforced !== this.before;
  }
  live(ref) {
    return this.cluster.view.get(ref);
  }
  judge(request, policies = this.enforced) {
    return new Admission(policies, { protect: this.protect }).judge(request);
  }
  /** The verdict on a delete that is not sent. */
  judgeDelete(object, user, policies = this.enforced) {
    const ref = refOf(object);
    const resource = this.before.kinds.describe(ref, versionOf(object.apiVersion));
    return this.judge({ operation: "DELETE", ref, resource, object: null, oldObject: object, user }, policies);
  }
  /** Puts a hook's write into force. */
  enforce(ref) {
    if (!this.altered) this.enforced = this.before.copy();
    const object = this.live(ref);
    if (object) this.enforced.put(object);
    else this.enforced.remove(ref);
  }
  /** Returns the way back to this moment. */
  checkpoint() {
    const store2 = this.cluster.store.copy();
    const enforced = this.altered ? this.enforced.copy() : this.before;
    return () => {
      this.cluster.store = store2;
      this.enforced = enforced;
    };
  }
};

// src/cluster/store.ts
var placeOf = ({ namespace = "", name }) => `${namespace} ${name}`;
var ObjectStore = class _ObjectStore {
  shelves = /* @__PURE__ */ new Map();
  knownKinds;
  constructor(objects = []) {
    for (const object of objects) this.put(object);
  }
  get kinds() {
    return this.knownKinds ??= new Kinds(this.list(CRD));
  }
  get(ref) {
    return this.shelves.get(typeKey(ref))?.objects.get(placeOf(ref));
  }
  list(type, namespace) {
    const all = [...this.shelves.get(typeKey(type))?.objects.values() ?? []];
    const wanted = namespace === void 0 ? all : all.filter((object) => object.metadata.namespace === namespace);
    return sortedBy(wanted, (object) => placeOf(object.metadata));
  }
  types() {
    const inUse = [...this.shelves.values()].filter((shelf) => shelf.objects.size > 0);
    return sortedBy(
      inUse.map((shelf) => shelf.type),
      typeKey
    );
  }
  put(object) {
    const { group: group2, kind } = refOf(object);
    const shelf = remember(this.shelves, typeKey({ group: group2, kind }), () => ({
      type: { group: group2, kind },
      objects: /* @__PURE__ */ new Map()
    }));
    shelf.objects.set(placeOf(object.metadata), object);
    if (kind === CRD.kind) this.knownKinds = void 0;
  }
  remove(ref) {
    this.shelves.get(typeKey(ref))?.objects.delete(placeOf(ref));
    if (ref.kind === CRD.kind) this.knownKinds = void 0;
  }
  copy() {
    const copy2 = new _ObjectStore();
    for (const [key, { type, objects }] of this.shelves) copy2.shelves.set(key, { type, objects: new Map(objects) });
    copy2.knownKinds = this.knownKinds;
    return copy2;
  }
};

// src/rehearsal/sites.ts
function siteOf(unit) {
  const name = ["secretRef", "configMapRef"].map((field) => textAt(unit, "spec", "kubeConfig", field, "name"));
  const chosen = name.find((candidate) => candidate !== void 0);
  return chosen === void 0 ? HOME : `${unit.metadata.namespace ?? ""}/${chosen}`;
}
function liveStore(site, home, units, inventories = true) {
  const all = [...units];
  if (site !== HOME) {
    return new ObjectStore(all.filter((unit) => unit.site === site).flatMap((u) => [...u.leftovers, ...u.objects]));
  }
  const store2 = home.copy();
  if (!inventories) return store2;
  for (const { ref, objects, rendering } of all) {
    const live = store2.get(ref);
    if (!live || !rendering || !isKind(ref, KUSTOMIZATION)) continue;
    store2.put({
      ...live,
      status: { ...fieldsAt(live, "status"), inventory: { entries: objects.map(inventoryEntry) } }
    });
  }
  return store2;
}
function inventoryEntry({ apiVersion, kind, metadata: { namespace = "", name } }) {
  return { id: [namespace, name.replaceAll(":", "__"), groupOf(apiVersion), kind].join("_"), v: versionOf(apiVersion) };
}

// src/rehearsal/timeline.ts
function timelineEntry(caller, request, response, depth) {
  const sender = caller.hook && caller.limited ? `hook ${formatRef(caller.hook)}` : caller.user.username.split(":").at(-1);
  const dryRun = "dryRun" in request && request.dryRun ? " (dry run)" : "";
  const exchange = `${subjectOf(request)}${dryRun} -> ${answerOf(response)}`;
  return `${"  ".repeat(depth)}${sender ?? ""}: ${request.verb} ${caller.mask?.(exchange) ?? exchange}`;
}
function subjectOf(request) {
  if (request.verb === "list") return `${request.type.kind} in ${request.namespace ?? "all namespaces"}`;
  return formatRef(request.verb === "create" ? refOf(request.object) : request.ref);
}
function answerOf(response) {
  if (!response.ok) return response.reason === "NotFound" ? "not found" : response.message;
  return response.doubts.length > 0 ? `unknown: ${response.doubts.map(({ guard }) => guard).join(", ")}` : "ok";
}

// src/rehearsal/world.ts
var placeKey = (site, ref) => `${site.name} ${refKey(ref)}`;
var describeDoubt = ({ guard, message }) => `${guard}: ${message}`;
var World = class {
  constructor(base, head, settings) {
    this.base = base;
    this.head = head;
    this.settings = settings;
    this.installed = new Map(base.units);
  }
  base;
  head;
  settings;
  /** By unit key: the plan whose objects the unit holds now. */
  installed;
  removals = /* @__PURE__ */ new Map();
  hooks = /* @__PURE__ */ new Map();
  refusedUpdates = [];
  timeline = [];
  sites = /* @__PURE__ */ new Map();
  intents = /* @__PURE__ */ new WeakMap();
  finalizing = /* @__PURE__ */ new Set();
  stuck = /* @__PURE__ */ new Map();
  site(name) {
    return remember(this.sites, name, () => {
      const units = [...this.base.units.values(), ...this.head.units.values()];
      const inventories = units.some((unit) => unit.job.looksUp || unit.hooks.length > 0);
      const before = liveStore(name, this.base.store, this.base.units.values(), inventories);
      return new Site(name, before, this.settings.protect, (site) => this.behaviour(site));
    });
  }
  removalOf(site, ref) {
    return this.removals.get(placeKey(site, ref));
  }
  /** Sends a controller's delete through the door, and says whether it was accepted. */
  async delete(site, ref, caller, intent) {
    const live = site.live(ref);
    if (!live || live.metadata.deletionTimestamp) return void 0;
    const sender = { ...caller };
    this.intents.set(sender, intent);
    return site.cluster.request(sender, { verb: "delete", ref, collection: intent.cause.step === "namespace" });
  }
  /** Records that an object leaves its owner and no delete is sent. */
  orphan(site, ref, cause, reason) {
    const adopted = this.head.ownersOf(site.name, ref).length > 0;
    if (adopted || this.removalOf(site, ref)) return;
    this.record(site, ref, { outcome: "orphaned", cause, denials: [], reasons: [reason] });
  }
  /** Records a delete that may be sent, without rehearsing what it would set off. */
  doubt(site, ref, cause, reason) {
    this.record(site, ref, { outcome: "unknown", cause, denials: [], reasons: [reason] });
  }
  /** Returns the way back to this moment. Denials met on the way stay on record: they explain the failure. */
  checkpoint() {
    const restores = [...this.sites.values()].map((site) => site.checkpoint());
    const [installed, removals] = [new Map(this.installed), new Map(this.removals)];
    return () => {
      for (const restore of restores) restore();
      for (const [key, removal] of this.removals) if (removal.outcome === "blocked") removals.set(key, removal);
      this.installed = installed;
      this.removals = removals;
    };
  }
  behaviour(site) {
    return {
      // The controllers' creates and updates are taken to pass: dry runs and other linters cover those.
      admit: (request, caller) => {
        const judged = request.operation === "DELETE" ? !this.intents.get(caller)?.unjudged : caller.limited;
        return judged ? site.judge(request) : Promise.resolve({ denials: [], doubts: [] });
      },
      observe: (caller, request, response) => {
        this.timeline.push(timelineEntry(caller, request, response, this.finalizing.size));
        this.recordDelete(site, caller, request, response);
      },
      finalize: (object) => this.finalize(site, object),
      written: async (caller, ref) => {
        if (!caller.hook) return;
        site.enforce(ref);
        if (caller.limited) await this.retryStuck(caller);
      }
    };
  }
  async finalize(site, object) {
    const ref = refOf(object);
    const key = placeKey(site, ref);
    if (this.finalizing.has(key)) return false;
    this.finalizing.add(key);
    const free = await this.settings.finalize(this, site, object);
    this.finalizing.delete(key);
    if (free) this.stuck.delete(key);
    else this.stuck.set(key, { site, ref });
    return free;
  }
  /** Finalizers retry without end, so a hook may clear the way after it has sent the delete. */
  async retryStuck(caller) {
    for (const { site, ref } of [...this.stuck.values()]) {
      const live = site.live(ref);
      if (live?.metadata.deletionTimestamp) await site.cluster.finalize(live, caller);
    }
  }
  recordDelete(site, caller, request, response) {
    if (request.verb !== "delete" || request.dryRun) return;
    const intent = this.intents.get(caller);
    const cause = intent?.cause ?? (caller.hook && response.ok ? { step: "hook", by: caller.hook } : void 0);
    if (!cause || site.live(request.ref)?.metadata.deletionTimestamp) return;
    const denials = response.ok ? [] : response.denials;
    const reasons = [...cause.doubt ? [cause.doubt] : [], ...response.ok ? response.doubts.map(describeDoubt) : []];
    const certain = response.ok ? cause.step === "hook" ? "cleaned-up" : "deleted" : "blocked";
    const outcome = reasons.length > 0 ? "unknown" : certain;
    const earlier = this.removalOf(site, request.ref);
    if (outcome === "blocked" && earlier?.outcome === "blocked" && (!followsUnknown(earlier) || followsUnknown({ cause })))
      return;
    this.record(site, request.ref, { outcome, cause, denials, reasons, sender: caller.user });
  }
  record(site, ref, facts2) {
    const object = site.live(ref);
    if (!object || !site.before.get(ref)) return;
    const candidates = this.base.ownersOf(site.name, ref);
    const owner = candidates.find(({ key }) => key === refKey(facts2.cause.by)) ?? candidates.at(-1);
    if (!owner && facts2.cause.step === "hook-replace") return;
    const kept = this.head.ownersOf(site.name, ref).length > 0;
    const removal = { ref, site: site.name, object, owners: this.base.chainOf(owner), kept, ...facts2 };
    this.removals.set(placeKey(site, ref), removal);
  }
};

// src/rehearsal/helm-hooks.ts
var CLEANS_UP = "prunecheck/cleans-up";
async function runHooks(world, release, event) {
  const site = world.site(release.site);
  const helm = senderFor(release.unit, world.site(HOME).before);
  const hooks = hooksFor(release.hooks, event);
  const remove = (hook, policy) => {
    if (!hookDeletePolicies(hook).includes(policy) || hook.kind === "CustomResourceDefinition") return void 0;
    const cause = { step: "hook-replace", by: release.ref };
    return world.delete(site, refOf(hook), { user: helm, hook: refOf(hook) }, { cause });
  };
  for (const hook of hooks) {
    const note = (run) => {
      const record2 = { hook, release, event, run };
      world.hooks.set(`${release.key} ${event} ${keyOf(hook)}`, record2);
      return record2;
    };
    const replaced = await remove(hook, "before-hook-creation");
    await site.cluster.request({ user: helm, hook: refOf(hook) }, { verb: "create", object: hook });
    let record;
    if (replaced && !replaced.ok) {
      const reason = `Helm deletes the old ${hook.kind} before it creates the hook, and ${replaced.message}`;
      record = note({ result: "failed", reason, user: helm, calls: [] });
    } else if (isWorkload(hook)) {
      const rights = new Cluster(site.cluster.store.copy());
      const run = await runWorkloadHook(world, site, hook, release);
      record = note(run);
      record.mayClear = (ref) => mayClear(rights, run.user, ref);
    }
    if (record?.run.result !== "failed") continue;
    record.standing = event === "pre-upgrade" && await failsOnTheBase(world, record);
    if (!record.standing) return false;
  }
  for (const hook of hooks) await remove(hook, "hook-succeeded");
  return true;
}
async function runWorkloadHook(world, site, hook, release) {
  const { runWorkload } = await import("./workload-X53YAJDK.js");
  const restore = world.checkpoint();
  const ownObjects = new Set([...release.objects, ...release.hooks].map(keyOf));
  const arrivesLater = (ref) => ownObjects.has(refKey(ref)) || world.removalOf(site, ref) !== void 0;
  const run = await runWorkload(hook, site.cluster, { arrivesLater });
  if (run.result === "failed") restore();
  if (run.result === "unknown") await deleteDeclared(world, site, hook, run.user);
  return run;
}
async function deleteDeclared(world, site, hook, user) {
  if (!hook.metadata.annotations?.[CLEANS_UP]) return;
  const caller = { user, hook: refOf(hook) };
  const candidates = site.before.types().flatMap((type) => site.before.list(type).map(refOf));
  const declared = candidates.filter((ref) => declaresCleanup(hook, ref) && mayClear(site.cluster, user, ref));
  const depth = (ref) => world.base.chainOf(world.base.ownersOf(site.name, ref)[0]).length;
  for (const ref of declared.sort((a, b) => depth(b) - depth(a))) {
    await world.delete(site, ref, caller, { cause: { step: "hook", by: refOf(hook) }, unjudged: true });
  }
}
function declaresCleanup({ metadata }, ref) {
  const near = ref.namespace === metadata.namespace ? `${ref.kind}/${ref.name}` : void 0;
  const names2 = [formatRef(ref), near].map((name) => name?.toLowerCase());
  const entries = metadata.annotations?.[CLEANS_UP]?.split(/[\s,]+/) ?? [];
  return entries.some((entry) => names2.includes(entry.toLowerCase()));
}
function mayClear(cluster, user, ref) {
  return ["patch", "update", "delete"].some((verb) => cluster.can(user, verb, ref) !== false);
}
var baselines = /* @__PURE__ */ new WeakMap();
function baselineOf(world, release) {
  const before = world.head.counterpartIn(world.base, release);
  if (!before || world.head === world.base) return void 0;
  let baseline = baselines.get(before);
  if (!baseline) {
    const unchanged = new World(world.base, world.base, world.settings);
    baselines.set(before, baseline = runHooks(unchanged, before, "pre-upgrade").then(() => unchanged));
  }
  return baseline;
}
async function failsOnTheBase(world, { hook, release, run }) {
  const baseline = await baselineOf(world, release);
  return [...baseline?.hooks.values() ?? []].some(
    (old) => keyOf(old.hook) === keyOf(hook) && old.run.result === "failed" && old.run.reason === run.reason
  );
}

// src/rehearsal/moves.ts
function causeAfterMove(world, ref, from, cause) {
  const to = world.head.ownersOf(from.site, ref).find(({ key }) => key !== from.key);
  if (!to) return cause;
  const [oldOwner, newOwner] = [formatRef(from.ref), formatRef(to.ref)];
  const noting = (note) => ({ ...cause, notes: [...cause.notes ?? [], `It moves to ${newOwner}, ${note}.`] });
  if (!isKind(from.ref, KUSTOMIZATION)) return noting("but Helm deletes it whoever owns it by then");
  if (!isKind(to.ref, KUSTOMIZATION)) return noting(`but keeps the owner labels of ${oldOwner}`);
  const deletesOldOwner = cause.after !== void 0 && refKey(origin(cause.after).cause.by) === to.key;
  const fromBase = world.base.units.get(from.key) ?? from;
  if (deletesOldOwner || cause.step === "prune" && waitsFor(fromBase, to)) return void 0;
  if (!world.base.units.has(to.key) || waitsFor(to, from))
    return noting("which applies it too late to stop the delete");
  const doubt = `it moves from ${oldOwner} to ${newOwner}, and is deleted if the old owner reconciles first; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  return { ...cause, doubt: cause.doubt ?? doubt };
}
function waitsFor(unit, dependency) {
  const [own, other] = [unit, dependency].map((plan) => sourceOf(plan.unit)).map((s) => s && refKey(s.ref));
  return own === other && dependenciesOf(unit.unit).some(({ ref }) => refKey(ref) === dependency.key);
}

// src/rehearsal/unknown-settings.ts
var UNKNOWN_SETTING = 'hangs on a value that is unknown offline; give that value in "existing"';
function unknownSwitch(unit, ...fields2) {
  const field = fields2.find((name) => holdsUnknown(valueAt(unit, "spec", name)));
  return field && `spec.${field} of ${formatRef(refOf(unit))} ${UNKNOWN_SETTING}`;
}
function unknownMarker({ metadata }, ...keys) {
  const key = keys.find((name) => holdsUnknown([metadata.labels?.[name], metadata.annotations?.[name]]));
  return key && `its ${key} ${UNKNOWN_SETTING}`;
}

// src/rehearsal/helm-controller.ts
var RESOURCE_POLICY = "helm.sh/resource-policy";
async function deleteOnUpgrade(world, holder, sending, object, cause) {
  const live = world.site(holder.site).live(refOf(object));
  const policy = live?.metadata.annotations?.[RESOURCE_POLICY];
  const doubt = cause.doubt ?? (live && unknownMarker(live, RESOURCE_POLICY));
  return deleteUnlessKept(world, holder, sending, object, { ...cause, doubt }, policy === "keep" ? policy : void 0);
}
async function uninstall(world, release, sending, cause) {
  const hooksRun = !flagAt(sending, "spec", "uninstall", "disableHooks");
  let complete = !hooksRun || await runHooks(world, release, "pre-delete");
  for (const object of release.objects.toReversed()) {
    const policy = object.metadata.annotations?.[RESOURCE_POLICY];
    complete = await deleteUnlessKept(world, release, sending, object, cause, policy) && complete;
  }
  return complete;
}
async function deleteUnlessKept(world, holder, sending, object, intended, policy) {
  const site = world.site(holder.site);
  const ref = refOf(object);
  if (policy !== void 0) {
    world.orphan(site, ref, intended, `it is annotated ${RESOURCE_POLICY}: ${JSON.stringify(policy)}`);
    return true;
  }
  const cause = causeAfterMove(world, ref, holder, intended) ?? intended;
  const user = senderFor(sending, world.site(HOME).before);
  return (await world.delete(site, ref, { user }, { cause }))?.ok ?? true;
}

// src/rehearsal/markers.ts
function hasMarker({ metadata }, name, value) {
  const key = `${KUSTOMIZATION.group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}
function isLeftAlone(object, live) {
  return [object, live].some(
    (subject) => hasMarker(subject, "reconcile", "disabled") || hasMarker(subject, "ssa", "ignore") || hasMarker(subject, "ssa", "ifnotpresent")
  );
}

// src/rehearsal/operator-root.ts
var RACE = "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, this Kustomization prunes itself and all that it manages; apply the FluxInstance first";
var isOperators = ({ unit }) => unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";
function passesToOperator(world, holder, live, cause) {
  const { base, head } = world;
  if (!head.root || !isOperators(head.root) || holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (base.store.list(FLUX_INSTANCE).length === 0) world.doubt(world.site(HOME), refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux" || key === (source && refKey(source.ref));
}
async function deleteReplacedRoot(world) {
  const { base, head } = world;
  if (!base.root) return;
  const dropped = isOperators(base.root) && head.rootIsSynthetic && losesItsSync(world);
  if (!dropped && base.counterpartIn(head, base.root)) return;
  const user = serviceAccountUser(base.root.ref.namespace ?? FLUX_NAMESPACE, "flux-operator");
  await world.delete(world.site(HOME), base.root.ref, { user }, { cause: { step: "operator", by: base.root.ref } });
}
function losesItsSync({ base, head }) {
  const settings = (object) => object && isKind(object, FLUX_INSTANCE) ? object.spec : valueAt(object, "spec", "values", "instance");
  return [...base.store.list(FLUX_INSTANCE), ...base.store.list(HELM_RELEASE)].some((instance) => {
    const after = settings(head.store.get(refOf(instance)));
    return valueAt(settings(instance), "sync") && after && !valueAt(after, "sync");
  });
}

// src/rehearsal/stale.ts
function staleObjects(before, after, head) {
  if (before.site !== after.site) return before.objects;
  const rendered = new Set(after.objects.map(keyOf));
  const revealedAsClusterScoped = (object) => head.store.kinds.find(refOf(object))?.namespaced === false && rendered.has(keyOf(inNamespace(object, void 0)));
  return before.objects.filter((object) => !rendered.has(keyOf(object)) && !revealedAsClusterScoped(object));
}
function staleDoubt(object, before, after) {
  const [doubt] = [...after.rendering?.doubts ?? [], ...before.rendering?.doubts ?? []];
  if (doubt) return `${formatRef(after.ref)} was rendered without all its inputs: ${doubt}`;
  const unknownName = ({ metadata }) => holdsUnknown(metadata.name) || holdsUnknown(metadata.namespace);
  const mayBeTheSame = after.objects.some(
    (other) => other.kind === object.kind && (unknownName(other) || unknownName(object)) && mayBeEqual(other.metadata.name, object.metadata.name) && !before.objects.some((old) => keyOf(old) === keyOf(other))
  );
  return mayBeTheSame ? `another ${object.kind} of the head may be the same object, since a name holds a value that is unknown offline; give that value in "existing"` : void 0;
}
function mayBeEqual(first, second) {
  const ends = (name) => {
    const parts = name.split(PLACEHOLDERS);
    return [parts[0] ?? "", parts.at(-1) ?? ""];
  };
  const [[start, end], [otherStart, otherEnd]] = [ends(first), ends(second)];
  return (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end));
}
var mayPrune = (unit) => flagAt(unit, "spec", "prune") || holdsUnknown(valueAt(unit, "spec", "prune"));
function pruneGuard(unit) {
  const name = formatRef(refOf(unit));
  if (isKind(unit, KUSTOMIZATION) && !mayPrune(unit)) return `${name} has prune: false`;
  return flagAt(unit, "spec", "suspend") ? `${name} is suspended; the delete is sent when it is resumed` : void 0;
}

// src/rehearsal/kustomize-controller.ts
var DELETED_LAST = `PodDisruptionBudget CronJob StatefulSet Deployment LimitRange Service Secret ConfigMap RoleBinding
  Role ServiceAccount ResourceQuota ClusterRoleBinding GatewayClass IngressClass VolumeSnapshotClass StorageClass
  PriorityClass RuntimeClass ClusterClass ClusterRole Namespace CustomResourceDefinition`.split(/\s+/);
function inPruneOrder(objects) {
  return sortedBy(objects, ({ kind }) => String(DELETED_LAST.indexOf(kind) + 1).padStart(2, "0"));
}
function orphansOnDelete(live) {
  const name = formatRef(refOf(live));
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${name} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" && !mayPrune(live) ? `${name} has prune: false` : void 0;
}
async function pruneObject(world, holder, sending, object, intended) {
  const site = world.site(holder.site);
  const ref = refOf(object);
  const live = site.live(ref);
  if (!live || passesToOperator(world, holder, live, intended)) return true;
  const skipMarker = skipMarkerOf(live);
  const optOut = hasMarker(live, "prune", "disabled") ? `it is marked ${KUSTOMIZATION.group}/prune: disabled` : !matchesSelector({ matchLabels: ownerLabels(holder.unit) }, live.metadata.labels) ? `its owner labels no longer name ${formatRef(holder.ref)}` : skipMarker && !skipMarkerOf(object) && `it is marked ${skipMarker}`;
  if (optOut) {
    world.orphan(site, ref, intended, optOut);
    return true;
  }
  const doubt = skipMarker ? `Git marks it ${skipMarker}, so Flux never applied that manifest, and the live object may lack the marker; check it in the cluster` : unknownMarker(live, `${KUSTOMIZATION.group}/prune`, `${KUSTOMIZATION.group}/reconcile`);
  const cause = causeAfterMove(world, ref, holder, { ...intended, doubt: intended.doubt ?? doubt });
  if (!cause) return true;
  const user = senderFor(sending, world.site(HOME).before);
  return (await world.delete(site, ref, { user }, { cause }))?.ok ?? true;
}
function skipMarkerOf(object) {
  if (hasMarker(object, "reconcile", "disabled")) return `${KUSTOMIZATION.group}/reconcile: disabled`;
  return hasMarker(object, "ssa", "ignore") ? `${KUSTOMIZATION.group}/ssa: Ignore` : void 0;
}

// src/rehearsal/finalizers.ts
async function finalize(world, site, live) {
  const origin2 = { by: refOf(live), after: world.removalOf(site, refOf(live)) };
  if (isKind(live, NAMESPACE)) return emptyNamespace(world, site, { ...origin2, step: "namespace" });
  if (isKind(live, CRD)) return deleteInstances(world, site, live, { ...origin2, step: "crd" });
  if (!isUnit(live) || site.name !== HOME) return true;
  const done = await finalizeUnit(world, live, {
    ...origin2,
    step: isKind(live, KUSTOMIZATION) ? "finalize" : "uninstall"
  });
  if (done) world.installed.delete(keyOf(live));
  return done;
}
async function finalizeUnit(world, live, intended) {
  const held = world.installed.get(keyOf(live));
  if (!held) return true;
  const home = world.site(HOME);
  const credentials = credentialsOf(live, home).filter((ref) => home.before.get(ref));
  const reason = leavesItsObjects(
    live,
    credentials.find((ref) => !home.live(ref))
  );
  if (reason) {
    for (const object of held.objects) world.orphan(world.site(held.site), refOf(object), intended, reason);
    return true;
  }
  const leaving = credentials.find((ref) => !world.head.store.get(ref));
  const doubt = leaving ? `the change also removes ${formatRef(leaving)}; if that goes first, ${formatRef(held.ref)} deletes nothing. Remove it in a later merge` : unknownSwitch(live, "prune", "suspend", "deletionPolicy");
  const cause = { ...intended, doubt };
  if (!isKind(live, KUSTOMIZATION)) return uninstall(world, held, live, cause);
  let complete = true;
  for (const object of inPruneOrder(held.objects)) {
    complete = await pruneObject(world, held, live, object, cause) && complete;
  }
  return complete;
}
function credentialsOf(unit, home) {
  const kubeconfig = textAt(unit, "spec", "kubeConfig", "secretRef", "name");
  if (kubeconfig) return [{ ...SECRET, namespace: unit.metadata.namespace, name: kubeconfig }];
  const account = impersonatedAccount(unit, home.before);
  return account ? [account] : [];
}
function leavesItsObjects(live, lostCredential) {
  const name = formatRef(refOf(live));
  if (!textsAt(live.metadata, "finalizers").includes(FLUX_FINALIZER)) return `a hook removes the finalizer of ${name}`;
  if (flagAt(live, "spec", "suspend")) return `${name} is deleted while it is suspended`;
  if (lostCredential) return `${formatRef(lostCredential)} is gone when ${name} is deleted`;
  return isKind(live, KUSTOMIZATION) ? orphansOnDelete(live) : void 0;
}
async function emptyNamespace(world, site, cause) {
  const { view } = site.cluster;
  const contents = () => view.types().flatMap((type) => view.list(type, cause.by.name));
  const user = serviceAccountUser("kube-system", "namespace-controller");
  const ordered = contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)));
  for (const object of ordered) await world.delete(site, refOf(object), { user }, { cause });
  return contents().length === 0;
}
async function deleteInstances(world, site, crd, intended) {
  const type = kindDefinedBy(crd);
  const user = { username: "system:apiserver", groups: ["system:masters"] };
  for (const object of type ? site.cluster.view.list(type) : []) {
    await world.delete(site, refOf(object), { user }, { cause: intended, unjudged: true });
  }
  return true;
}

// src/rehearsal/final-removals.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";
async function finalRemovals(world) {
  const removals = await withoutRepeats(world);
  const headPolicies = /* @__PURE__ */ new Map();
  for (const removal of removals) {
    const site = world.site(removal.site);
    await creditHooks(world, site, removal);
    doubtUncertainHooks(world, removal);
    const policies = remember(headPolicies, site.name, () => policiesWithTheHeads(world, site));
    if (policies) await doubtNewPolicies(site, removal, policies);
  }
  for (const removal of removals) {
    if (removal.outcome !== "orphaned" && followsUnknown(removal)) removal.outcome = "unknown";
  }
  return sortedBy(removals, ({ ref, site }) => `${refKey(ref)} ${site}`);
}
async function withoutRepeats(world) {
  const kept = [];
  for (const removal of world.removals.values()) {
    const { step, by } = origin(removal).cause;
    const hook = [...world.hooks.values()].find((record) => refKey(refOf(record.hook)) === refKey(by));
    const byStandingHook = step === "hook" && hook?.event === "pre-upgrade";
    const baseline = byStandingHook ? await baselineOf(world, hook.release) : void 0;
    const repeated = baseline?.removalOf(baseline.site(removal.site), removal.ref);
    const comesBack = removal.kept || removal.owners.length === 0;
    if (!repeated || !comesBack) kept.push(removal);
  }
  return kept;
}
async function creditHooks(world, site, removal) {
  const original = site.before.get(removal.ref);
  if (!site.altered || removal.denials.length > 0 || !original || !removal.sender) return;
  if (removal.cause.step === "crd") return;
  const owner = removal.cause.step === "hook" ? removal.owners.at(-1) : void 0;
  const user = owner ? senderFor(owner.unit, world.site(HOME).before) : removal.sender;
  removal.denials = (await site.judgeDelete(original, user, site.before)).denials;
  if (removal.denials.length > 0 && removal.outcome === "deleted") removal.outcome = "cleaned-up";
}
function doubtUncertainHooks(world, removal) {
  const needsAHook = removal.outcome === "blocked" || removal.outcome === "cleaned-up" && removal.denials.length > 0;
  if (!needsAHook) return;
  const uncertain = [...world.hooks.values()].filter((record) => mayDecide(record, removal));
  if (uncertain.length === 0) return;
  removal.outcome = "unknown";
  for (const { hook, run } of uncertain) {
    const declare = `if it cleans the object up, annotate it with ${CLEANS_UP}: ${removal.ref.kind}/${removal.ref.name}`;
    removal.reasons.push(`hook ${formatRef(refOf(hook))} cannot be decided: ${run.reason ?? ""}; ${declare}`);
  }
}
function mayDecide({ hook, run, release, mayClear: mayClear2 }, removal) {
  if (run.result !== "unknown" || !mayClear2?.(removal.ref)) return false;
  if (removal.outcome === "cleaned-up") {
    const touched = run.calls.some(({ request }) => "ref" in request && request.verb !== "get");
    return touched && !declaresCleanup(hook, removal.ref);
  }
  return removal.owners.some(({ key }) => key === release.key);
}
function policiesWithTheHeads({ head }, site) {
  const after = site.name === HOME ? head.store : liveStore(site.name, head.store, head.units.values());
  const arriving = after.types().filter(isGuard).flatMap((type) => after.list(type)).filter((policy) => !isDeepStrictEqual5(policy, site.before.get(refOf(policy))));
  if (arriving.length === 0) return void 0;
  const policies = site.before.copy();
  for (const type of after.types()) {
    for (const object of after.list(type)) if (!policies.get(refOf(object))) policies.put(object);
  }
  for (const policy of arriving) policies.put(policy);
  return policies;
}
async function doubtNewPolicies(site, removal, policies) {
  if (!isReallyDeleted(removal) || !removal.sender || removal.cause.step === "crd") return;
  const old = await site.judgeDelete(removal.object, removal.sender, site.before);
  const { denials, doubts } = await site.judgeDelete(removal.object, removal.sender, policies);
  const known2 = new Set([...old.denials, ...old.doubts].map(({ guard }) => guard));
  for (const { guard } of [...denials, ...doubts].filter((objection2) => !known2.has(objection2.guard))) {
    removal.outcome = "unknown";
    removal.reasons.push(
      `${guard} objects to it as of this same change, and may or may not be in force in time; merge the two apart`
    );
  }
}

// src/rehearsal/lookups.ts
var LookupClusters = class {
  constructor(soFar, base) {
    this.soFar = soFar;
    this.base = base;
  }
  soFar;
  base;
  bySite = /* @__PURE__ */ new Map();
  clusterFor(unit) {
    const site = siteOf(unit);
    const before = this.base?.units.get(keyOf(unit));
    if (before?.rendering?.lookups?.length && before.site === site) return new Cluster(this.storeAt(site, before));
    return remember(this.bySite, site, () => new Cluster(this.storeAt(site)));
  }
  /** At the head, `lookup` also finds what the change removes: deletes come last. */
  storeAt(site, before) {
    const { base, soFar } = this;
    const store2 = liveStore(site, (base ?? soFar).store, (base ?? soFar).units.values());
    if (!base) return store2;
    if (before) repeatAnswers(store2, before);
    for (const plan of soFar.units.values()) {
      const applied = plan.site === site && !plan.rendering?.release;
      if (!applied || plan.objects === base.units.get(plan.key)?.objects) continue;
      for (const object of plan.objects) {
        const status = store2.get(refOf(object))?.status;
        store2.put(status === void 0 ? object : { ...object, status });
      }
    }
    return store2;
  }
};
function repeatAnswers(store2, { rendering, seen }) {
  if (!seen) return;
  for (const question of rendering?.lookups ?? []) {
    for (const object of answerTo(question, store2)) store2.remove(refOf(object));
    for (const object of answerTo(question, seen.view)) store2.put(object);
  }
}
function answerTo({ name, ...question }, view) {
  if (name === void 0) return view.list(question, question.namespace);
  const object = view.get({ ...question, name });
  return object ? [object] : [];
}

// src/rehearsal/apply.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
async function applyObjects(world, after, before) {
  const site = world.site(after.site);
  const caller = { user: senderFor(after.unit, world.site(HOME).before) };
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  const kustomize = isKind(after.unit, KUSTOMIZATION);
  for (const object of after.objects) {
    const ref = refOf(object);
    const live = site.live(ref);
    if (!live) {
      await site.cluster.request(caller, { verb: "create", object });
      continue;
    }
    const old = previous.get(keyOf(object));
    const moves = !old && world.base.ownersOf(site.name, ref).length > 0;
    if (moves && !outlivesItsOwner(live) || live.metadata.deletionTimestamp || isDeepStrictEqual6(old, object))
      continue;
    if (kustomize && isLeftAlone(object, live)) continue;
    const response = await site.cluster.request(caller, {
      verb: "update",
      ref,
      change: () => keepStatus(object, live),
      dryRun: moves
    });
    if (response.ok || !refusalIsCertain(world, after, live)) continue;
    const changes = immutableChanges(live, object);
    if (kustomize && (flagAt(after.unit, "spec", "force") || [object, live].some((o) => hasMarker(o, "force", "enabled")))) {
      const notes = [`Its ${changes.map(({ field }) => field).join(", ")} cannot be changed in place.`];
      await world.delete(site, ref, caller, { cause: { step: "force", by: after.ref, notes } });
      if (!site.live(ref)) await site.cluster.request(caller, { verb: "create", object });
    } else {
      world.refusedUpdates.push({ ref, owner: after, changes });
    }
  }
}
function outlivesItsOwner(live) {
  return hasMarker(live, "prune", "disabled") || live.metadata.annotations?.[RESOURCE_POLICY] === "keep";
}
function keepStatus(object, { status }) {
  return status === void 0 ? object : { ...object, status };
}
function refusalIsCertain(world, plan, live) {
  const mayBeGone = [...world.hooks.values()].some(
    ({ release, run, mayClear: mayClear2 }) => release === plan && run.result === "unknown" && mayClear2?.(refOf(live))
  );
  return !flagAt(plan.unit, "spec", "suspend") && plan.rendering?.doubts.length === 0 && valueAt(live, "spec", "ttlSecondsAfterFinished") === void 0 && !mayBeGone && !isNamedAnew(plan, live);
}
function isNamedAnew({ job, rendering }, object) {
  const byRevision = job.readsRevision === true && /(?<!\d)1(?!\d)/.test(object.metadata.name);
  return byRevision || rendering?.renamed?.has(`${object.kind}/${object.metadata.name}`) === true;
}

// src/rehearsal/interim.ts
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";
async function doubtInterimPrune(world, before, after, buildAtHead) {
  if (before.job.key === after.job.key || isDeepStrictEqual7(before.unit.spec, after.unit.spec)) return;
  if (!isKind(before.unit, KUSTOMIZATION) || pruneGuard(before.unit) || before === world.base.root) return;
  const kept = new Set(after.objects.map(keyOf));
  const atStake = before.objects.filter(
    (object) => (holdsData(object) || isUnit(object)) && kept.has(keyOf(object)) && !hasMarker(object, "prune", "disabled")
  );
  const interim = atStake.length > 0 ? (await buildAtHead(before.unit))?.map(keyOf) : void 0;
  const known2 = /* @__PURE__ */ new Set([...kept, ...before.objects.map(keyOf)]);
  if (!interim?.every((key) => known2.has(key))) return;
  const reason = `only the new spec of ${formatRef(after.ref)} still renders it, and the unit can see the new commit before that spec; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  for (const object of atStake.filter((candidate) => !interim.includes(keyOf(candidate)))) {
    world.doubt(world.site(before.site), refOf(object), { step: "prune", by: before.ref }, reason);
  }
}

// src/rehearsal/reconcile.ts
async function reconcile(world, after, options) {
  const counterpart = world.head.counterpartIn(world.base, after);
  const before = counterpart && world.installed.get(counterpart.key);
  const reinstall = before && needsReinstall(before, after);
  const suspended = flagAt(after.unit, "spec", "suspend");
  if (reinstall && !suspended) {
    const notes = [`helm-controller uninstalls and installs anew because ${reinstall}; upgrade hooks do not run.`];
    const doubt = holdsUnknown(reinstall) ? `whether it is uninstalled ${UNKNOWN_SETTING}` : void 0;
    const done = await uninstall(world, before, after.unit, { step: "reinstall", by: before.ref, notes, doubt });
    if (done && !after.failure) await applyObjects(world, after, void 0);
  } else {
    const touched = before?.job.key !== after.job.key;
    const hooksRun = !suspended && !after.failure && !flagAt(after.unit, "spec", "upgrade", "disableHooks");
    if (before && hooksRun && (touched || options.allHooks)) await runHooks(world, after, "pre-upgrade");
    if (before?.objects !== after.objects || before.site !== after.site) {
      await applyObjects(world, after, before);
      if (before) await deleteStale(world, before, after, options);
    }
    if (before) await doubtInterimPrune(world, before, after, options.buildAtHead);
  }
  world.installed.set(after.key, after);
}
async function deleteStale(world, before, after, options) {
  const stale = staleObjects(before, after, world.head);
  if (stale.length === 0) return;
  const kustomize = isKind(before.unit, KUSTOMIZATION);
  const moved2 = before.site !== after.site ? `${formatRef(after.ref)} now applies to another cluster` : void 0;
  const guard = moved2 ?? pruneGuard(after.unit);
  const tooLate = guard && !moved2 && !pruneGuard(before.unit);
  const underOldSpec = tooLate ? await options.buildAtHead(before.unit) : void 0;
  const safe = underOldSpec && new Set(underOldSpec.map(keyOf));
  const notes = [...tooLate ? [lateGuardNote(after)] : [], ...versionNotes(before, after)];
  for (const object of kustomize ? inPruneOrder(stale) : stale) {
    const doubt = staleDoubt(object, before, after) ?? unknownSwitch(after.unit, "prune", "suspend");
    const cause = { step: kustomize ? "prune" : "upgrade", by: before.ref, notes, doubt };
    if (guard && (!safe || safe.has(keyOf(object)))) world.orphan(world.site(before.site), refOf(object), cause, guard);
    else await (kustomize ? pruneObject : deleteOnUpgrade)(world, before, after.unit, object, cause);
  }
}
function lateGuardNote({ ref, unit }) {
  const setting = flagAt(unit, "spec", "suspend") ? "suspend: true" : "prune: false";
  return `${formatRef(ref)} gets ${setting} in this same change, but can see the new commit before its new spec. Merge that setting first.`;
}
function versionNotes(before, after) {
  const [old, release] = [before.rendering?.release, after.rendering?.release];
  const waits = release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey;
  return waits ? [`The chart's version stays ${release.chartVersion}, so this waits for the next version bump.`] : [];
}

// src/render/cached-yaml.ts
var parsedByCache = /* @__PURE__ */ new WeakMap();
function cachedYamlParser(cache) {
  const parsed2 = remember(parsedByCache, cache, () => /* @__PURE__ */ new Map());
  return (text, file) => {
    const json = remember(parsed2, text, () => {
      const key = `yaml ${text}`;
      const kept = cache.read(key);
      const found = kept ?? JSON.stringify([parseYaml(text, file)]);
      if (kept === void 0) cache.write(key, found);
      return found;
    });
    return JSON.parse(json)[0] ?? void 0;
  };
}

// src/render/helm/chart.ts
import { posix as posix4 } from "node:path";

// src/render/print-json.ts
function printJson(value) {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/render/helm/chart-facts.ts
import { posix as posix3 } from "node:path";

// src/render/helm/chart-files.ts
function outsideRepository(tree) {
  return { tree, repositoryPath: () => void 0 };
}
function below2({ artifact, path }, name) {
  return { artifact, path: path === "" ? name : `${path}/${name}` };
}
var idOf = ({ artifact, path }) => artifact.tree.id(path);
var isFile = ({ artifact, path }) => artifact.tree.isFile(path);
var repositoryPathOf = ({ artifact, path }) => artifact.repositoryPath(path);
function brokenAt(place2, reason, line) {
  const file = repositoryPathOf(place2);
  const message = `${(file ?? place2.path) || "."}: ${reason}`;
  return new RenderFailure("broken", message, file ? { location: line ? { file, line } : { file } } : {});
}
async function openChart(chart) {
  if (!isFile(chart)) {
    return { tree: subtree2(chart), repositoryPath: (path) => repositoryPathOf(below2(chart, path)) };
  }
  const tree = await readArchive(await chart.artifact.tree.read(chart.path)).catch((error) => {
    throw error instanceof RenderFailure ? brokenAt(chart, error.message) : error;
  });
  const [top = ""] = tree.children("").folders;
  return outsideRepository(subtree2({ artifact: outsideRepository(tree), path: top }));
}
function subtree2({ artifact, path }) {
  const start = path === "" ? 0 : path.length + 1;
  const files = artifact.tree.walk(path).filter((entry) => entry.type === "file");
  return new FileTree(files.map((entry) => moved(entry, entry.path.slice(start))));
}
function moved(entry, path) {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}
async function readMap(file) {
  try {
    const value = parseYaml(decodeText(await file.artifact.tree.read(file.path)), file.path) ?? {};
    if (!isFields(value)) throw brokenAt(file, "must hold a map");
    return value;
  } catch (error) {
    throw error instanceof CheckError && error.location ? brokenAt(file, error.reason, error.location.line) : error;
  }
}

// src/render/helm/limits.ts
var MAX_SUBCHART_DEPTH = 10;
var MAX_CHART_BYTES = 100 * 2 ** 20;
var MAX_OUTPUT_BYTES = 64 * 2 ** 20;
var MAX_PATH_DEPTH = 30;
var MAX_LIST_INDEX = 65536;
var MAX_RENDERS_PER_KEY = 8;
var MAX_MESSAGE_LENGTH2 = 2e3;

// src/render/helm/memory.ts
function perRun() {
  const tables = /* @__PURE__ */ new WeakMap();
  return (services) => remember(tables, services, () => /* @__PURE__ */ new Map());
}
var FORMAT = 1;
function cacheKey(...parts) {
  return digest("helm", FORMAT, parts);
}
var facts = perRun();
function recall(services, inputs, find) {
  const key = cacheKey(inputs);
  return remember(facts(services), key, async () => {
    const known2 = services.cache.read(key);
    if (known2 !== void 0) return known2;
    const found = await find();
    services.cache.write(key, found);
    return found;
  });
}

// src/render/helm/traits.ts
var NO_TRAITS = {
  looksUp: false,
  asksKinds: [],
  readsAction: false,
  readsRevision: false,
  noisy: false,
  foreignSchema: false
};
var call = (names2) => new RegExp(String.raw`(?:(?<![\w.$-])|(?<=\\[nt]))(?:${names2})(?![\w-])`);
var LOOKUP = call("lookup");
var NOISE = call(
  String.raw`rand[A-Z]\w*|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|now|ago|uuidv4|htpasswd|bcrypt|encryptAES|shuffle`
);
var MAP_ORDER = call("keys|values");
var ACTION = /IsUpgrade|IsInstall|\.Release(?![.\w])/;
var KIND_QUESTION = /APIVersions(?:\.Has\s+"([\w./-]+)")?/g;
var PLAIN_STRING = /"[^"\\{\n]*"/g;
var FOREIGN_REFERENCE = /"\$(?:ref|dynamicRef|recursiveRef)"\s*:\s*"(?!#)/;
var FOREIGN_DIALECT = /"\$schema"\s*:\s*"(?!https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?")/;
var ESCAPED_LETTER = /\\u00(?:24|[4-7])/;
function templateTraits(text) {
  const actions = actionsOf(text);
  const code2 = actions.join("\n");
  const bare = actions.map((action) => action.includes('\\"') ? action : action.replace(PLAIN_STRING, '""'));
  const asked = Array.from(code2.matchAll(KIND_QUESTION), (match) => match[1]);
  return {
    ...NO_TRAITS,
    looksUp: bare.some((action) => LOOKUP.test(action)),
    asksKinds: asked.every((kind) => kind !== void 0) ? asked : "any",
    readsAction: ACTION.test(code2),
    readsRevision: code2.includes("Release.Revision"),
    noisy: bare.some((action) => NOISE.test(action) || MAP_ORDER.test(action) && !action.includes("sortAlpha"))
  };
}
function schemaTraits(text) {
  return {
    ...NO_TRAITS,
    foreignSchema: [FOREIGN_REFERENCE, FOREIGN_DIALECT, ESCAPED_LETTER].some((r) => r.test(text))
  };
}
function joinTraits(all) {
  const asked = all.map((traits) => traits.asksKinds);
  return {
    looksUp: all.some((traits) => traits.looksUp),
    asksKinds: asked.includes("any") ? "any" : [...new Set(asked.flat())].sort(),
    readsAction: all.some((traits) => traits.readsAction),
    readsRevision: all.some((traits) => traits.readsRevision),
    noisy: all.some((traits) => traits.noisy),
    foreignSchema: all.some((traits) => traits.foreignSchema)
  };
}
function actionsOf(text) {
  const actions = [];
  const comment = /-?\s*\/\*/y;
  const token = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]{0,20000}`|\}\}/g;
  for (let start = text.indexOf("{{"); start >= 0; ) {
    comment.lastIndex = token.lastIndex = start + 2;
    let end;
    if (comment.test(text)) {
      end = text.indexOf("*/", comment.lastIndex);
      if (end < 0) return [...actions, text.slice(start)];
    } else {
      let match = token.exec(text);
      while (match && match[0] !== "}}") match = token.exec(text);
      end = match ? match.index : text.length;
      actions.push(text.slice(start + 2, end));
    }
    start = text.indexOf("{{", end);
  }
  return actions;
}

// src/render/helm/chart-facts.ts
function chartFacts(chart, services) {
  const place2 = chart.artifact.repositoryPath(chart.path);
  return recall(services, ["chart", idOf(chart), place2], () => inspect(chart, 0, { bytes: 0 }));
}
function valuesFileTraits(file, services) {
  return recall(
    services,
    ["values", idOf(file)],
    async () => templateTraits(await file.artifact.tree.readText(file.path))
  );
}
async function inspect(chart, depth, total) {
  if (depth > MAX_SUBCHART_DEPTH) throw brokenAt(chart, `subcharts are nested more than ${MAX_SUBCHART_DEPTH} deep`);
  const root = { artifact: await openChart(chart), path: "" };
  if (!isFile(below2(root, "Chart.yaml"))) throw brokenAt(chart, "is not a chart: it has no Chart.yaml");
  const metadata = await readMap(below2(root, "Chart.yaml"));
  const name = scalarAt(metadata, "name");
  if (/^\.{0,2}$|[/\\]/.test(name)) throw brokenAt(below2(root, "Chart.yaml"), "the chart needs a plain name");
  const own = root.artifact.tree.walk().filter((entry) => !entry.path.startsWith("charts/"));
  const traits = await Promise.all(own.map(async (entry) => traitsOf(entry, await counted(entry, chart, total))));
  const vendored = [];
  for (const path of subchartPaths(root)) {
    const subchart = await inspect(below2(root, path), depth + 1, total);
    traits.push(subchart.traits);
    vendored.push([subchart.name, path]);
  }
  const declared = await dependenciesIn(root, "requirements.yaml", "Chart.yaml");
  const locked = await dependenciesIn(root, "Chart.lock", "requirements.lock");
  const absent = (dependency) => !vendored.some(([present]) => present === dependency.name);
  const wanted = declared.flatMap((dependency) => {
    const pins = locked.filter((pin) => pin.name === dependency.name);
    return pins.length > 0 ? pins : [dependency];
  });
  return {
    name,
    version: scalarAt(metadata, "version"),
    traits: joinTraits(traits),
    bytes: total.bytes,
    vendored,
    aliases: declared.flatMap(({ alias, name: name2 }) => alias ? [[alias, name2]] : []),
    missing: wanted.filter(absent).map(({ alias, ...dependency }) => dependency)
  };
}
async function counted(entry, chart, total) {
  const content = await entry.read();
  total.bytes += content.length;
  if (total.bytes > MAX_CHART_BYTES) throw brokenAt(chart, `the chart is larger than ${MAX_CHART_BYTES / 2 ** 20} MiB`);
  return content;
}
function traitsOf({ path }, content) {
  if (path === "values.schema.json") return schemaTraits(decodeText(content));
  const inert2 = !path.startsWith("templates/") && (/^crds\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path) || content.includes(0));
  return inert2 ? NO_TRAITS : templateTraits(decodeText(content));
}
function subchartPaths(root) {
  const { files, folders } = root.artifact.tree.children("charts");
  return [
    ...files.map((file) => file.path).filter((path) => path.endsWith(".tgz")),
    ...folders.filter((folder) => isFile(below2(root, `${folder}/Chart.yaml`)))
  ].filter((path) => !/^[._]/.test(posix3.basename(path)));
}
async function dependenciesIn(root, ...names2) {
  const file = names2.map((name) => below2(root, name)).find(isFile);
  return listAt(file && await readMap(file), "dependencies").map((entry) => ({
    name: scalarAt(entry, "name"),
    version: scalarAt(entry, "version") || "*",
    repository: scalarAt(entry, "repository"),
    alias: textAt(entry, "alias")
  }));
}
function scalarAt(root, key) {
  const value = valueAt(root, key);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

// src/render/helm/chart.ts
var Chart = class _Chart {
  constructor(main, added, valuesFiles, traits) {
    this.main = main;
    this.added = added;
    this.valuesFiles = valuesFiles;
    this.traits = traits;
    const parts = [main, ...added];
    this.id = digest(
      parts.map((part) => idOf(part.place)),
      valuesFiles.map(idOf)
    );
    this.name = main.facts.name;
    this.version = main.facts.version;
    this.bytes = parts.reduce((sum, part) => sum + part.facts.bytes, 0);
  }
  main;
  added;
  valuesFiles;
  traits;
  id;
  name;
  version;
  bytes;
  /** Adds each file and folder that the chart is made of to `read`, also when it fails. */
  static async build(place2, valuesFiles, services, read) {
    read.push(place2, ...valuesFiles);
    const main = { place: place2, facts: await chartFacts(place2, services) };
    const found = [];
    for (const dependency of isFile(place2) ? [] : main.facts.missing) {
      const source = await findDependency(dependency, place2, services);
      read.push(source);
      found.push({ place: source, facts: await chartFacts(source, services) });
    }
    const added = uniqueBy(found, (part) => idOf(part.place) ?? "");
    const traits = await Promise.all(valuesFiles.map((file) => valuesFileTraits(file, services)));
    return new _Chart(main, added, valuesFiles, joinTraits([...traits, ...[main, ...added].map((p) => p.facts.traits)]));
  }
  async files() {
    const { tree } = await openChart(this.main.place);
    const files = new Map(tree.walk().map((entry) => [entry.path, entry]));
    for (const [index, { place: place2 }] of this.added.entries()) {
      for (const entry of (await openChart(place2)).tree.walk()) {
        const path = `charts/dependency-${index}/${entry.path}`;
        files.set(path, moved(entry, path));
      }
    }
    const replace = (path, text) => files.set(path, memoryFile(path, Buffer.from(text)));
    if (this.added.length > 0 && tree.isFile(".helmignore")) {
      replace(".helmignore", (await tree.readText(".helmignore")).replace(/^\/?charts(?:\/\**)?[ \t\r]*$/gm, ""));
    }
    const [first, second] = this.valuesFiles;
    if (first && !second) replace("values.yaml", await first.artifact.tree.readText(first.path));
    if (second)
      replace("values.yaml", printJson((await Promise.all(this.valuesFiles.map(readMap))).reduce(mergeFields)));
    return [...files.values()];
  }
  /** Where a file that Helm calls `NAME/templates/...` or `NAME/charts/ALIAS/...` stands in the repository. */
  repositoryPath(helmPath) {
    const [, alias, rest = ""] = /^[^/]+\/(?:charts\/([^/]+)\/)?(.*)$/.exec(helmPath) ?? [];
    const chart = alias === void 0 ? this.main.place : this.subchart(alias);
    const file = chart && below2(chart, rest);
    return file && isFile(file) ? repositoryPathOf(file) : void 0;
  }
  /** The file that gives the chart's defaults, if there is just one. */
  defaultsPath() {
    const [first, second] = this.valuesFiles;
    return first ? second ? void 0 : repositoryPathOf(first) : this.repositoryPath(`${this.name}/values.yaml`);
  }
  get place() {
    return this.main.place;
  }
  /** Each subchart under every name that `.Subcharts` may have for it. */
  subcharts() {
    const { aliases, vendored } = this.main.facts;
    const names2 = [...[...aliases, ...vendored].map(([name]) => name), ...this.added.map(({ facts: facts2 }) => facts2.name)];
    return [...new Set(names2)].flatMap((name) => {
      const place2 = this.subchart(name);
      return place2 ? [[name, place2]] : [];
    });
  }
  subchart(alias) {
    const { place: place2, facts: facts2 } = this.main;
    const name = new Map(facts2.aliases).get(alias) ?? alias;
    const vendored = new Map(facts2.vendored).get(name);
    return vendored ? below2(place2, vendored) : this.added.find((part) => part.facts.name === name)?.place;
  }
};
async function findDependency(dependency, parent, services) {
  const { name, version, repository } = dependency;
  if (/^(?:https?|oci):\/\//.test(repository)) {
    return { artifact: outsideRepository(await services.sources.chartAt(repository, name, version)), path: "" };
  }
  const fault = (reason) => brokenAt(below2(parent, "Chart.yaml"), `the dependency "${name}" ${reason}`);
  if (repository === "") throw fault("is not in charts/ and names no repository");
  if (!repository.startsWith("file://")) {
    throw new RenderFailure("unreachable", `the dependency "${name}" names no https, oci or file repository`, {
      remedy: "give the repository's URL in Chart.yaml, or vendor the dependency in charts/"
    });
  }
  const path = treePath(posix4.join(parent.path || ".", repository.slice("file://".length)));
  if (path === void 0) throw fault("lies outside the chart's source");
  const place2 = { artifact: parent.artifact, path };
  if (idOf(place2) === void 0) throw fault(`is not at ${repository}`);
  const { version: present } = await chartFacts(place2, services);
  if (present !== version && version !== "*") {
    const { default: semver } = await import("./semver-3PPQ6WFV.js");
    const range = semver.validRange(version.replaceAll(",", " "), { loose: true });
    const exact = semver.valid(present, { loose: true });
    if (range && exact && !semver.satisfies(exact, range)) throw fault(`is version ${present}, not ${version}`);
  }
  return place2;
}

// src/render/sources/placement.ts
var REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];
function placementOf(source, context, remotes) {
  return mappingOf(source, context.sourceMap) ?? (isSelf(source, context, remotes) ? "self" : void 0);
}
function isSelf(source, { cluster, bootstrapSource }, remotes) {
  if (bootstrapSource && refKey(bootstrapSource) === refKey(source)) return true;
  const object = cluster.get(source);
  if (!object) return source.kind === "GitRepository";
  const url = textAt(object, "spec", "url");
  if (url === void 0) return false;
  if (source.kind === "GitRepository" && followsBranch(object) && remotes.has(repositoryName(url))) return true;
  const bootstrap = bootstrapSource?.kind === source.kind ? cluster.get(bootstrapSource) : void 0;
  return bootstrap !== void 0 && repositoryName(textAt(bootstrap, "spec", "url") ?? "") === repositoryName(url) && revisionOf(bootstrap) === revisionOf(object);
}
function doubtAbsence(source, artifact, path, context) {
  const { cluster, bootstrapSource, sourceMap } = context;
  const object = cluster.get(source);
  if (!object || artifact.repositoryPath("") === void 0 || artifact.tree.id(path) !== void 0) return;
  if (source.kind !== "GitRepository" || mappingOf(source, sourceMap) !== void 0) return;
  const bootstrap = bootstrapSource && cluster.get(bootstrapSource);
  const branch = revisionOf(object);
  if (bootstrap ? revisionOf(bootstrap) === branch : /^(main|master|)$/.test(branch)) return;
  const message = `${formatRef(source)} follows the branch "${branch}", and this commit has no "${path}"`;
  throw unreachable(message, "if that branch has files of its own, map the source to a folder under `sources`");
}
function mappingOf(source, sourceMap) {
  return Object.entries(sourceMap).find(([pattern]) => matchesObject(pattern, source))?.[1];
}
function followsBranch(source) {
  const ref = (field) => textAt(source, "spec", "ref", field);
  return !ref("commit") && (ref("name")?.startsWith("refs/heads/") ?? !(ref("semver") ?? ref("tag")));
}
function revisionOf(source) {
  return REF_FIELDS.map((field) => textAt(source, "spec", "ref", field)?.replace(/^refs\/(?:heads|tags)\//, "")).filter((value) => value !== void 0).join(" ");
}

// src/render/helm/chart-source.ts
function chartOrder(unit, context) {
  const spec = valueAt(unit, "spec", "chart", "spec");
  const chartRef = valueAt(unit, "spec", "chartRef");
  if (isFields(spec) === isFields(chartRef)) {
    throw new RenderFailure("broken", "a HelmRelease needs exactly one of spec.chart and spec.chartRef");
  }
  if (isFields(spec)) return orderOf2(spec, unit);
  const source = sourceOf2(chartRef, unit, ["OCIRepository", "HelmChart", "ExternalArtifact"]);
  if (source.kind !== "HelmChart") return { source };
  const helmChart = context.cluster.get(source);
  if (helmChart) return orderOf2(fieldsAt(helmChart, "spec"), helmChart);
  throw new RenderFailure("unreachable", `nothing defines ${formatRef(source)}`, { remedy: 'add it to "existing"' });
}
function orderOf2({ interval, sourceRef, ...spec }, owner) {
  return { source: sourceOf2(sourceRef, owner, ["GitRepository", "HelmRepository", "Bucket"]), spec };
}
function sourceOf2(reference, owner, kinds) {
  const kind = textAt(reference, "kind") ?? "";
  const name = textAt(reference, "name");
  if (name === void 0 || !kinds.includes(kind)) {
    const reason = `the chart's source needs a name and one of the kinds ${kinds.join(", ")}`;
    throw new RenderFailure(holdsUnknown(reference) ? "unreachable" : "broken", reason);
  }
  return { group: SOURCE_GROUP, kind, namespace: textAt(reference, "namespace") ?? owner.metadata.namespace, name };
}
async function findChart({ source, spec }, context, { sources }) {
  if (!spec) {
    const chart2 = soleChart(await sources.artifact(source, context), source);
    return { chart: chart2, valuesFiles: [], waitsForVersion: false };
  }
  const name = textAt(spec, "chart");
  if (name === void 0) throw new RenderFailure("broken", "the chart's spec names no chart");
  const packaged = source.kind === "HelmRepository";
  const version = scalarAt(spec, "version") || "*";
  const files = [textAt(spec, "valuesFile") ?? [], textsAt(spec, "valuesFiles")].flat();
  if (holdsUnknown([name, files, packaged && version])) {
    throw new RenderFailure("unreachable", "the chart is chosen by a variable that is not known offline", {
      remedy: 'add the ConfigMap or Secret that defines it to "existing"'
    });
  }
  const artifact = packaged ? outsideRepository(await sources.repositoryChart(source, name, version, context)) : await sources.artifact(source, context);
  const chart = placeIn(artifact, packaged ? "" : name);
  doubtAbsence(source, artifact, chart.path, context);
  if (idOf(chart) === void 0) throw brokenAt(chart, `there is no such chart in ${formatRef(source)}`);
  const valuesFiles = files.map((file) => placeIn(artifact, file));
  const absent = valuesFiles.find((file) => !isFile(file));
  if (absent && !flagAt(spec, "ignoreMissingValuesFiles")) throw brokenAt(absent, "this values file does not exist");
  const waitsForVersion = !packaged && textAt(spec, "reconcileStrategy") !== "Revision";
  return { chart, valuesFiles: valuesFiles.filter(isFile), waitsForVersion };
}
function placeIn(artifact, written) {
  const path = treePath(written.replace(/^\/+/, ""));
  if (path === void 0) throw new RenderFailure("broken", `the path "${written}" leads out of the chart's source`);
  return { artifact, path };
}
function soleChart(artifact, source) {
  const { tree } = artifact;
  if (tree.isFile("Chart.yaml")) return { artifact, path: "" };
  const { files, folders } = tree.children("");
  const [path, another] = [
    ...folders.filter((folder) => tree.isFile(`${folder}/Chart.yaml`)),
    ...files.map((file) => file.path).filter((file) => file.endsWith(".tgz"))
  ];
  if (path !== void 0 && another === void 0) return { artifact, path };
  throw new RenderFailure("unreachable", `${formatRef(source)} does not hold exactly one chart at its top`, {
    remedy: `map it to the chart's folder in "sources"`,
    identity: tree.id("")
  });
}

// src/render/helm/failure.ts
var SCHEMA = /^values don't meet the specifications/;
var KUBE_VERSION = /^chart requires kubeVersion/;
var AT_RUN_TIME = /^(?:execution error at |template: |YAML parse error on |\S+\/templates\/\S+:\d+)/;
var SYNTAX = /^parse error at /;
var ABOUT_AN_API = /\bCRDs?\b|CustomResource|api ?version|\w\.\w+\/v\d/i;
var TEMPLATE2 = /([\w.-]+(?:\/charts\/[\w.-]+)*\/templates\/[^\s:"')]+)(:(\d+)(?::\d+)?)?/g;
function wordsOf(stderr) {
  const start = stderr.search(/^Error: /m);
  const words = start < 0 ? stderr : stderr.slice(start + "Error: ".length);
  return words.replace("Use --debug flag to render out invalid YAML", "").replace(/(yaml: (?:unknown anchor|invalid map key))[^]*/, "$1; a value that starts with * or { needs quotes").trim();
}
function isRepeatable(stderr) {
  const words = wordsOf(stderr);
  return [SCHEMA, KUBE_VERSION, AT_RUN_TIME, SYNTAX].some((form) => form.test(words)) && !words.includes("127.0.0.1");
}
async function explainFailure({ error = "", asked }, invocation, redact3) {
  const words = wordsOf(error) || "it gave no reason";
  const message = `helm: ${shorten2(inRepositoryTerms(words, invocation, redact3))}`;
  const location = locate2(words, invocation);
  const remedy = await remedyFor(words, asked, invocation);
  return new RenderFailure(remedy ? "unreachable" : "broken", message, { location, remedy });
}
async function remedyFor(words, asked, invocation) {
  if (KUBE_VERSION.test(words)) return `set "kubeVersion" to the cluster's version`;
  if (!AT_RUN_TIME.test(words)) return void 0;
  if (invocation.values.unknown) {
    return 'some values are not known offline; add a stand-in for their ConfigMap or Secret to "existing"';
  }
  const unseen = unseenTarget(asked);
  if (unseen) return `the chart looks up ${unseen}; if the cluster has that, add it to "existing"`;
  if (invocation.chart.traits.asksKinds.length > 0 && await mayHangOnApi(words, invocation)) {
    return 'the chart asks which APIs the cluster serves; add the CRD that it needs to "existing"';
  }
  return void 0;
}
function unseenTarget(asked) {
  for (const [index, [question, answer]] of asked.entries()) {
    if (question.kind === void 0) {
      const followed = asked.slice(index + 1).some(([next]) => next.group === question.group);
      if (!followed) return `a kind of the group ${question.group || "v1"}`;
    } else if (!isUnit(question) && (answer === null || question.name === void 0)) {
      return formatRef({ ...question, name: question.name ?? "*" });
    }
  }
  return void 0;
}
async function mayHangOnApi(words, { chart }) {
  if (ABOUT_AN_API.test(words.replace(TEMPLATE2, ""))) return true;
  const named2 = new Set(Array.from(words.matchAll(TEMPLATE2), ([, path = ""]) => path.replace(/^[^/]+\//, "")));
  const files = (await chart.files()).filter((file) => named2.has(file.path));
  if (files.length < named2.size) return words.startsWith("execution error");
  return (await Promise.all(files.map((file) => file.read()))).some((content) => content.includes("APIVersions"));
}
function inRepositoryTerms(words, invocation, redact3) {
  let message = "";
  let position = 0;
  for (const { 0: whole, 1: path = "", 2: suffix = "", index } of words.matchAll(TEMPLATE2)) {
    const file = invocation.chart.repositoryPath(path);
    if (file === void 0) continue;
    message += redact3(words.slice(position, index)) + file + suffix;
    position = index + whole.length;
  }
  message += redact3(words.slice(position));
  return message.replace(/overlay-\d+\.yaml/g, (name) => overlayPath(name, invocation) ?? name);
}
function overlayPath(words, { overlays }) {
  const overlay = overlays[Number(/overlay-(\d+)\.yaml/.exec(words)?.[1])];
  return overlay && repositoryPathOf(overlay);
}
function locate2(words, invocation) {
  const { chart } = invocation;
  const frames = Array.from(words.matchAll(TEMPLATE2)).flatMap(([, path = "", , line2]) => {
    const file2 = chart.repositoryPath(path);
    return file2 === void 0 ? [] : [line2 ? { file: file2, line: Number(line2) } : { file: file2 }];
  });
  const frame = frames.findLast((candidate) => "line" in candidate) ?? frames[0];
  if (frame) return frame;
  const inValues = overlayPath(words, invocation) ?? (/load values\.yaml/.test(words) ? chart.defaultsPath() : void 0);
  const line = /\bline (\d+)/.exec(words)?.[1];
  if (inValues) return line ? { file: inValues, line: Number(line) } : { file: inValues };
  const file = chart.repositoryPath(`${chart.name}/${SCHEMA.test(words) ? "values.schema.json" : "Chart.yaml"}`);
  return file ? { file } : void 0;
}
function shorten2(message) {
  const half = MAX_MESSAGE_LENGTH2 / 2;
  return message.length > MAX_MESSAGE_LENGTH2 ? `${message.slice(0, half)} ... ${message.slice(-half)}` : message;
}

// src/render/helm/outcomes.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/render/helm/template.ts
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join as join3, relative, sep as sep2 } from "node:path";

// src/git/write-tree.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join2, resolve, sep } from "node:path";
var READS_AT_ONCE = 64;
async function writeEntries(entries, folder) {
  const root = resolve(folder);
  const files = Array.from(entries).filter((entry) => entry.type === "file");
  const folders = /* @__PURE__ */ new Set();
  const write = async (entry) => {
    const target = join2(root, entry.path);
    if (!target.startsWith(root + sep)) throw new CheckError("points outside the snapshot", { file: entry.path });
    const content = await entry.read();
    try {
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, content);
    } catch (error) {
      throw new CheckError(`cannot be copied to a scratch folder: ${messageOf(error)}`, { file: entry.path });
    }
  };
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const results = await Promise.allSettled(files.slice(start, start + READS_AT_ONCE).map(write));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}

// src/render/helm/template.ts
var API_VERSIONS_PER_FLAG = 200;
async function runTemplate(helm, invocation, cluster) {
  const folder = scratchFolder();
  const { serveLookups } = invocation.looksUp ? await import("./lookup-server-2DAAZWZC.js") : {};
  const server = await serveLookups?.(cluster, invocation.kubeVersion);
  try {
    await writeInputs(invocation, folder);
    await writeFile(join3(folder, "kubeconfig"), server?.kubeconfig ?? "", { mode: 384 });
    const { exitCode, stderr } = await helm.run(argumentsFor(invocation), {
      cwd: folder,
      env: { KUBECONFIG: join3(folder, "kubeconfig"), KUBECACHEDIR: join3(folder, "discovery") },
      priority: invocation.chart.bytes
    });
    const ending = { asked: server?.asked ?? [], time: Date.now() };
    if (exitCode !== 0) return { files: [], error: stderr.replaceAll(folder + sep2, ""), ...ending };
    return { files: await readOutput(join3(folder, "output")), ...ending };
  } finally {
    server?.close();
    await rm(folder, { recursive: true, force: true });
  }
}
var overlayName = (index) => `overlay-${index}.yaml`;
async function writeInputs({ chart, overlays, values }, folder) {
  await writeEntries(
    (await chart.files()).map((entry) => moved(entry, `chart/${entry.path}`)),
    folder
  );
  for (const [index, { artifact, path }] of overlays.entries()) {
    await writeFile(join3(folder, overlayName(index)), await artifact.tree.read(path));
  }
  await writeFile(join3(folder, "values.json"), values.json);
  await mkdir(join3(folder, "output"));
}
function argumentsFor(invocation) {
  const { apiVersions, overlays, values } = invocation;
  const batches = Array.from(
    { length: Math.ceil(apiVersions.length / API_VERSIONS_PER_FLAG) },
    (_, index) => apiVersions.slice(index * API_VERSIONS_PER_FLAG, (index + 1) * API_VERSIONS_PER_FLAG)
  );
  return [
    "template",
    `--namespace=${invocation.namespace}`,
    `--kube-version=${invocation.kubeVersion}`,
    ...batches.map((batch) => `--api-versions=${batch.join(",")}`),
    ...overlays.map((_, index) => `--values=${overlayName(index)}`),
    "--values=values.json",
    ...values.integers.map((assignment) => `--set=${assignment}`),
    ...invocation.upgrade ? ["--is-upgrade"] : [],
    ...invocation.validate ? [] : ["--skip-schema-validation"],
    ...invocation.looksUp ? ["--dry-run=server", "--disable-openapi-validation"] : [],
    "--include-crds",
    // With its output in files, the release's manifest stays empty. Helm 4's server dry run then has no kinds to
    // discover and no ownership to check. The paths also tell crds/ from templates beyond doubt.
    "--output-dir=output",
    "--",
    invocation.name,
    "./chart"
  ];
}
async function readOutput(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join3(entry.parentPath, entry.name));
  const files = [];
  let bytes2 = 0;
  for (const path of paths) {
    bytes2 += (await stat(path)).size;
    if (bytes2 > MAX_OUTPUT_BYTES) {
      throw new RenderFailure("broken", `the chart renders more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    }
    const name = relative(folder, path).replaceAll(sep2, "/");
    files.push([name, parseOutput2(await readFile(path, "utf8"), name)]);
  }
  return sortedBy(files, ([name]) => name);
}
function parseOutput2(text, name) {
  try {
    return parseObjects(text, name);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (error instanceof YamlLimitError) throw new RenderFailure("broken", `the output of ${name} ${error.reason}`);
    throw new RenderFailure("unreachable", `the output of ${name} cannot be read at line ${error.location?.line ?? 1}`);
  }
}

// src/render/helm/outcomes.ts
var allSeries = perRun();
async function outcomeOf(invocation, cluster, services, after) {
  const helm = await services.tools.get("helm");
  const { chart, overlays, values, ...flags } = invocation;
  const sample = after && [after.time, (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)];
  const key = cacheKey(helm.version, chart.id, overlays.map(idOf), values.json, values.integers, flags, sample);
  const series = remember(allSeries(services), key, () => ({ outcomes: [], turn: Promise.resolve() }));
  const render2 = async () => {
    if (after) await sleep(Math.min(1e3, Math.max(0, 1001 - after.time % 1e3 - (Date.now() - after.time))));
    services.progress(`Rendering the chart ${chart.name} for ${flags.namespace}/${flags.name}`);
    const outcome = await runTemplate(helm, invocation, cluster);
    if (outcome.error === void 0 || isRepeatable(outcome.error)) store(key, outcome, services);
    return outcome;
  };
  const result = series.turn.then(async () => {
    for (const known2 of series.outcomes) if (await answersHold(known2.asked, cluster)) return known2;
    const outcome = await load(key, cluster, services) ?? await render2();
    series.outcomes.push(outcome);
    return outcome;
  });
  series.turn = result.catch(() => void 0);
  return result;
}
function readIndex(key, { cache }) {
  return cache.read(key) ?? [];
}
async function load(key, cluster, services) {
  for (const asked of [[], ...readIndex(key, services)]) {
    const outcome = await answersHold(asked, cluster) && services.cache.read(cacheKey(key, asked));
    if (outcome) return outcome;
  }
  return void 0;
}
function store(key, outcome, services) {
  services.cache.write(cacheKey(key, outcome.asked), outcome);
  if (outcome.asked.length === 0) return;
  services.cache.write(key, [outcome.asked, ...readIndex(key, services)].slice(0, MAX_RENDERS_PER_KEY));
}

// src/render/common-metadata.ts
function withCommonMetadata(objects, unit) {
  const common = fieldsAt(unit, "spec", "commonMetadata");
  if (Object.keys(common).length === 0) return objects;
  const added = {
    labels: toLabels(fieldsAt(common, "labels")),
    annotations: toLabels(fieldsAt(common, "annotations"))
  };
  return objects.map((object) => withMetadata(object, added));
}

// src/render/kustomize/post-render.ts
import { rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/render/kustomize/block-yaml.ts
var KEY = /^(?:([\w$/][^\s]*?)|"([^"\\]*)"|'([^']*)'):(?: +|$)/;
var NOT_PLAIN = /^[\s!"#%&'*,>@[\]`{|}]|^[-?:](?: |$)|:(?: |$)| #|\t/;
var DECIMAL = /^(?:0|-?[1-9]\d*)(?:\.\d+)?$/;
var MAYBE_NO_STRING = /^(?:~|null|true|false|y|yes|n|no|on|off|[-+]?(?:0[xob][\da-f_]+|[\d_]*(?:\.[\d_]*)?(?:e[-+]?\d+)?|\.inf|\.nan))$/i;
var COMMON_VALUES = /* @__PURE__ */ new Map([
  ["true", () => true],
  ["false", () => false],
  ["null", () => null],
  ["{}", () => ({})],
  ["[]", () => []]
]);
var OtherStyle = class extends Error {
};
var TooDeep = class extends Error {
};
function parseBlockYaml(text, name) {
  try {
    if (!/[\r\u0085\u2028\u2029\ufeff]/.test(text) && text.endsWith("\n")) return new BlockReader(text).document();
  } catch (error) {
    if (error instanceof TooDeep) throw new YamlLimitError(TOO_DEEP, { file: name });
    if (!(error instanceof OtherStyle || error instanceof CheckError)) throw error;
  }
  return parseYaml(text, name);
}
function indentOf(line) {
  for (let column = 0; column < line.length; column++) if (line.charCodeAt(column) !== 32) return column;
  return -1;
}
var isItem = (line, column) => line[column] === "-" && (line[column + 1] ?? " ") === " ";
var BlockReader = class {
  lines;
  position = 0;
  constructor(text) {
    this.lines = text.slice(0, -1).split("\n");
  }
  document() {
    const value = this.mapping(0, 0);
    if (this.position < this.lines.length || Object.keys(value).length === 0) throw new OtherStyle();
    return value;
  }
  get line() {
    return this.lines[this.position] ?? "";
  }
  /** Moves to the next line that holds anything, and gives its indentation: -1 at the end. */
  nextIndent() {
    for (; this.position < this.lines.length; this.position++) {
      const indent = indentOf(this.line);
      if (indent >= 0) return indent;
    }
    return -1;
  }
  block(indent, depth) {
    if (depth > MAX_YAML_DEPTH) throw new TooDeep();
    return isItem(this.line, indent) ? this.sequence(indent, depth) : this.mapping(indent, depth);
  }
  mapping(indent, depth) {
    const fields2 = {};
    while (this.nextIndent() === indent) {
      const content = this.line.slice(indent);
      const match = KEY.exec(content);
      const key = match?.[1] ?? match?.[2] ?? match?.[3];
      if (!match || key === void 0 || key === "__proto__") throw new OtherStyle();
      if (match[1] !== void 0 && MAYBE_NO_STRING.test(key)) throw new OtherStyle();
      const rest = content.slice(match[0].length);
      this.position++;
      fields2[key] = rest === "" ? this.nested(indent, depth) : this.scalar(rest, indent, "v: ");
    }
    return fields2;
  }
  nested(indent, depth) {
    const next = this.nextIndent();
    return next > indent || next === indent && isItem(this.line, next) ? this.block(next, depth + 1) : null;
  }
  sequence(indent, depth) {
    const items = [];
    while (this.nextIndent() === indent && isItem(this.line, indent)) {
      const rest = this.line.slice(indent + 2);
      if (KEY.test(rest) || isItem(rest, 0)) {
        this.lines[this.position] = " ".repeat(indent + 2) + rest;
        items.push(this.block(indent + 2, depth + 1));
      } else {
        this.position++;
        items.push(this.scalar(rest, indent, "- "));
      }
    }
    return items;
  }
  /** The value that starts with `first` and goes on over the lines that are indented deeper than its owner. */
  scalar(first, indent, lead) {
    const start = this.position;
    for (; this.position < this.lines.length; this.position++) {
      const own = indentOf(this.line);
      if (own >= 0 && own <= indent) break;
    }
    const more = this.lines.slice(start, this.position);
    const value = first.startsWith("|") ? literal(first, more) : flowing(first, more);
    if (value !== void 0) return value;
    if (/(^|[\s[{,])&/m.test([first, ...more].join("\n")) && !/^["'|]/.test(first)) throw new OtherStyle();
    const text = `${" ".repeat(indent)}${lead}${[first, ...more].join("\n")}
`;
    const [only, ...others] = Object.values(parseYaml(text, ""));
    if (others.length > 0) throw new OtherStyle();
    return only;
  }
};
function literal(header, lines2) {
  const indent = indentOf(lines2[0] ?? "");
  if (header !== "|" && header !== "|-" || indent < 0 || indentOf(lines2.at(-1) ?? "") < 0) return void 0;
  if (lines2.some((line) => line !== "" && indentOf(line) < indent)) return void 0;
  return lines2.map((line) => line.slice(indent)).join("\n") + (header === "|" ? "\n" : "");
}
function flowing(first, more) {
  let text = first;
  for (const line of more) {
    const indent = indentOf(line);
    if (indent < 0 || text.endsWith(" ")) return void 0;
    text += ` ${line.slice(indent)}`;
  }
  const common = COMMON_VALUES.get(text);
  if (common) return common();
  if (text.endsWith(" ") || text.includes("	")) return void 0;
  const inside = text.slice(1, -1);
  if (text.length > 1 && text.startsWith('"') && text.endsWith('"')) return /["\\]/.test(inside) ? void 0 : inside;
  if (text.length > 1 && text.startsWith("'") && text.endsWith("'")) {
    return inside.replaceAll("''", "").includes("'") ? void 0 : inside.replaceAll("''", "'");
  }
  if (DECIMAL.test(text)) return Number(text);
  return NOT_PLAIN.test(text) || MAYBE_NO_STRING.test(text) ? void 0 : text;
}

// src/render/kustomize/explain.ts
var import_yaml11 = __toESM(require_dist(), 1);

// src/render/kustomize/failure.ts
var artifactPath = (path) => `\0${path}\0`;
function toRenderFailure({ kind, message, location, ...details }, artifact) {
  const text = message.replace(/\0([^\0]*)\0/g, (_, path) => (artifact.repositoryPath(path) ?? path) || ".");
  const file = location && artifact.repositoryPath(location.file);
  return new RenderFailure(kind, text, { ...details, location: file ? { ...location, file } : void 0 });
}
function fromRenderFailure(error) {
  if (!(error instanceof RenderFailure)) throw error;
  const { remedy, identity } = error.details;
  return { kind: error.kind, message: error.message, remedy, identity };
}

// src/render/kustomize/limits.ts
var MAX_REMOTE_ENTRIES = 200;
var MAX_PARSED_FILE_BYTES = 8 * 1024 * 1024;
var MAX_EXPRESSION_DEPTH = 100;
var MAX_SUBSTITUTION_WORK = 64 * 1024 * 1024;
var MAX_MESSAGE_LENGTH3 = 2e3;

// src/render/sources/submodule.ts
function submoduleFailure(tree, path) {
  const parts = path.split("/");
  const submodule = parts.map((_part, index) => tree.entry(parts.slice(0, index + 1).join("/"))).find((entry) => entry?.type === "submodule");
  if (!submodule) return void 0;
  return new RenderFailure("unreachable", `${submodule.path} is a Git submodule, whose files are not read`, {
    remedy: "give the submodule's repository a GitRepository of its own",
    identity: { submodule: submodule.id, path }
  });
}

// src/render/kustomize/probe.ts
var childPath = (folder, name) => folder === "" ? name : `${folder}/${name}`;
function kustomizationFilesIn(tree, folder) {
  return KUSTOMIZATION_FILES.map((name) => childPath(folder, name)).filter((path) => tree.isFile(path));
}
function probePath(tree, path) {
  if (tree.isFolder(path)) {
    return ["folder", ...kustomizationFilesIn(tree, path).flatMap((file) => [file, tree.id(file)])].join(" ");
  }
  const entry = tree.entry(path);
  if (entry?.type === "file") return entry.id;
  return `absent ${JSON.stringify(submoduleFailure(tree, path)?.details.identity ?? "")}`;
}
function fetchRemote(sources, url) {
  return sources.remoteBase(url).catch(fromRenderFailure);
}
function probeRemote(remote) {
  return "tree" in remote ? digest(remote.tree.id(""), remote.path) : digest(remote);
}

// src/render/kustomize/redact.ts
var HIDDEN2 = "***";
var SHORTEST_VALUE = 4;
var MENTIONS_SECRET = /kind\W{1,8}Secret(Generator)?\b|secretGenerator|stringData/;
var NAMING_FIELD = /^(apiVersion|kind|name|namespace|type|op|path|behavior|resources|components|files|envs)$/;
function secretValues(text, { wholly: wholly2 }) {
  const documents2 = wholly2 ? [text] : text.split(/^---/m).filter((document) => MENTIONS_SECRET.test(document));
  return documents2.flatMap((document) => document.split(/\r?\n|\\n|[,{}[\]]/)).flatMap((piece) => {
    const [, key = "", value = piece] = /^[\s"'\\-]*([\w./-]+)["'\\]*\s*[:=](.*)$/s.exec(piece) ?? [];
    const bare = value.replace(/^[\s"'\\&*!-]+/, "").replace(/(?<![\s"'\\])[\s"'\\]+$/, "");
    const harmless = !wholly2 && (NAMING_FIELD.test(key) || /^\.\.?\/|\.ya?ml$/.test(bare));
    return harmless || bare.length < SHORTEST_VALUE ? [] : [bare];
  });
}
function redact2(message, values) {
  if (values.length === 0) return message.replace(/\[patch: .*/s, "\u2026");
  const withoutDumps = message.replace(/(\[patch: |\bmap\[|map\[string\]|\{|\[\d+ \d+ |-- ?\n|\n(?! {2}line \d+:)).*/s, "\u2026").replace(/`[^`]*`/g, HIDDEN2);
  return values.filter((value) => withoutDumps.includes(value)).sort((a, b) => b.length - a.length).reduce((text, value) => text.replaceAll(value, HIDDEN2), withoutDumps);
}

// src/render/kustomize/stage.ts
import { posix as posix5 } from "node:path";
var SOURCE_FOLDER = "source";
var stagedPath = ({ mount, path }) => posix5.join(mount.folder, path);
function describePlace({ mount, path }) {
  return mount.url === void 0 ? artifactPath(path) : `${path || "."} (of ${mount.url})`;
}
var Stage = class {
  /** By staged path. */
  copies = /* @__PURE__ */ new Map();
  /** By staged path. These take the place of copies. */
  rewritten = /* @__PURE__ */ new Map();
  /** The staged paths of the files that generators of Secrets read. */
  secretFiles = /* @__PURE__ */ new Set();
  /** The place that each rewritten entry names. */
  entries = /* @__PURE__ */ new Map();
  /** What was seen at each path of the source that the build names, and at each remote address. */
  probes = /* @__PURE__ */ new Map();
  remoteProbes = /* @__PURE__ */ new Map();
  /** The paths of the source on which the build depends, for people to read. */
  inputs = /* @__PURE__ */ new Set();
  doubts = /* @__PURE__ */ new Set();
  needsSchema = false;
  failures = [];
  /** The same whatever the order in which files arrived. One that Flux would meet too comes first. */
  get failure() {
    const line = ({ location }) => String(location?.line ?? 0).padStart(9);
    return sortedBy(this.failures, (it) => `${it.kind} ${it.location?.file ?? ""} ${line(it)} ${it.message}`)[0];
  }
  fail(failure2) {
    this.failures.push(failure2);
  }
  /** Records that the build depends on what is, or is not, at this place. */
  probe({ mount, path }) {
    if (mount.url !== void 0) return;
    this.probes.set(path, probePath(mount.tree, path));
    if (!mount.tree.isFolder(path)) this.inputs.add(path);
  }
  copy(place2) {
    const entry = place2.mount.tree.entry(place2.path);
    if (entry) this.copies.set(stagedPath(place2), entry);
  }
  async readText({ mount, path }) {
    const bytes2 = await mount.tree.read(path);
    if (bytes2.length <= MAX_PARSED_FILE_BYTES) return decodeText(bytes2);
    throw new CheckError(`is larger than the limit of ${MAX_PARSED_FILE_BYTES / 2 ** 20} MiB`, { file: path });
  }
};
var sortedEntries = (probes) => [...probes].sort(([a], [b]) => compareText(a, b));

// src/render/kustomize/explain.ts
async function explain(stderr, stage, scratch, root) {
  const said = errorIn(stderr);
  const message = withoutScratch(redact2(innermost(said), await secretValuesOn(stage)), scratch);
  const unknown = holdsUnknown(said);
  return {
    kind: unknown ? "unreachable" : "broken",
    message: `kustomize build: ${message.slice(0, MAX_MESSAGE_LENGTH3)}`,
    location: await locateRepeatedKey(said, stage, root) ?? await locate3(said, stage, scratch, root),
    ...unknown && { remedy: 'add the ConfigMap or Secret that holds the unknown value to "existing"' }
  };
}
function errorIn(stderr) {
  const start = Math.max(0, stderr.search(/^(Error|panic): /m));
  return (stderr.slice(start).split(/\n+(?:goroutine |\[signal )/)[0] ?? "").replace(/^Error: /, "").trim();
}
var innermost = (said) => said.replace(/^.*recursed (?:accumulation of|merging from) path /s, "in ").replace(/: must build at directory: .*/s, "");
async function secretValuesOn({ copies, rewritten, secretFiles }) {
  const copied = [...copies].map(async ([path, entry]) => [path, decodeText(await entry.read())]);
  const texts2 = [...await Promise.all(copied), ...rewritten];
  return texts2.flatMap(([path, text]) => secretValues(text, { wholly: secretFiles.has(path) }));
}
function withoutScratch(message, scratch) {
  const [first = "", ...rest] = message.split(`${scratch}/`);
  const staged = new RegExp(`^${SOURCE_FOLDER}/?([^\\s'":]*)`);
  return first + rest.map((part) => part.replace(staged, (_, path) => artifactPath(path))).join("");
}
async function locate3(said, stage, scratch, root) {
  const { tree } = root.mount;
  const folders = said.split(`path '${scratch}/${SOURCE_FOLDER}/`).slice(1);
  const folder = folders.at(-1)?.split("'")[0] ?? root.path;
  const entry = [...said.matchAll(/(?:from|path) ['"](\.\.?\/[^'"]+)['"]/g)].at(-1)?.[1];
  const named2 = entry === void 0 ? void 0 : treePath(folder, entry);
  if (named2 === void 0 || !tree.isFile(named2) || !stage.probes.has(named2)) {
    const [file] = kustomizationFilesIn(tree, folder);
    return file === void 0 ? void 0 : { file };
  }
  return { file: named2, line: lineOfSyntaxError(await tree.readText(named2)) };
}
async function locateRepeatedKey(said, { probes }, { mount: { tree } }) {
  const key = /mapping key "(.*)" already defined/.exec(said)?.[1];
  if (key === void 0) return void 0;
  for (const file of [...probes.keys()].filter((path) => tree.isFile(path)).sort()) {
    const text = await tree.readText(file);
    const line = text.length <= MAX_PARSED_FILE_BYTES && text.includes(key) ? lineOfRepeatedKey(text, key) : void 0;
    if (line !== void 0) return { file, line };
  }
  return void 0;
}
function lineOfRepeatedKey(text, key) {
  const lines2 = [];
  for (const { node, lineAt } of lineOfSyntaxError(text) ? [] : parseYamlDocuments(text, "")) {
    (0, import_yaml11.visit)(node, {
      Map(_, { items }) {
        const [, repeat] = items.map((pair) => pair.key).filter(import_yaml11.isScalar).filter(({ source }) => source === key);
        if (repeat?.range) lines2.push(lineAt(repeat.range[0]));
      }
    });
  }
  return lines2[0];
}
function lineOfSyntaxError(text) {
  try {
    if (text.length <= MAX_PARSED_FILE_BYTES) parseYamlDocuments(text, "");
    return void 0;
  } catch (error) {
    return error instanceof CheckError ? error.location?.line : void 0;
  }
}

// src/render/kustomize/sops.ts
var CIPHERTEXT2 = "ENC[AES256_GCM,";
var holdsCiphertext = (text) => text.includes(CIPHERTEXT2);
function masked(value, place2) {
  if (typeof value === "string") return value.startsWith("ENC[") ? placeholder(place2) : value;
  if (Array.isArray(value)) return value.map((item, index) => masked(item, `${place2}/${index}`));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, `${place2}/${key}`)]));
}
function decryptDocument(document, place2) {
  if (!isFields(document) || !isFields(document.sops)) return document;
  const { sops, ...content } = document;
  return masked(content, place2);
}
function decryptFile(text, place2) {
  if (!holdsCiphertext(text)) return text;
  if (/^sops_mac=|^\[sops\]/m.test(text)) return decryptLines(text, place2);
  const documents2 = readDocuments(text);
  if (!documents2.some((document) => isFields(valueAt(document, "sops")))) return text;
  const plain2 = documents2.map((document, index) => decryptDocument(document, `${place2}/${index}`));
  const [first] = plain2;
  if (!text.trimStart().startsWith("{")) return plain2.map((document) => printYaml(document)).join("---\n");
  const opaque = isFields(first) && Object.keys(first).length === 1 ? textAt(first, "data") : void 0;
  return opaque ?? JSON.stringify(first);
}
function decryptLines(text, place2) {
  return (text.split(/^\[sops\]/m)[0] ?? "").split(/\r?\n/).filter((line) => !/^(sops_|[#;] ?ENC\[)/.test(line)).map((line) => line.replace(/^([^=]*= ?)ENC\[.*/, (_, key) => key + placeholder(`${place2}/${key}`))).join("\n");
}
function readDocuments(text) {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch {
    return [];
  }
}
function hidesItsTarget(patch2) {
  return readDocuments(patch2).some(
    (document) => [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]].some(
      (path) => holdsUnknown(valueAt(document, ...path))
    )
  );
}
function decryptObject(object) {
  const encrypted = isFields(object.sops);
  if (!encrypted && object.kind !== "Secret") return object;
  const place2 = formatRef(refOf(object)).replace(/ENC\[[^\]]*\]/g, "");
  const plain2 = decryptDocument(object, place2);
  if (plain2.kind !== "Secret" || !isFields(plain2.data)) return plain2;
  const data = Object.entries(fieldsAt(plain2, "data")).map(([key, value]) => {
    if (typeof value !== "string") return [key, value];
    if (holdsUnknown(value)) return [key, encrypted ? base64(value) : value];
    const text = Buffer.from(value, "base64").toString();
    return [key, holdsCiphertext(text) ? base64(decryptFile(text, `${place2}/${key}`)) : value];
  });
  return { ...plain2, data: Object.fromEntries(data) };
}
var base64 = (text) => Buffer.from(text).toString("base64");

// src/render/kustomize/output.ts
function splitDocuments(output) {
  return output.split(/^---\n/m).filter((text) => text !== "");
}
function readDocument2(text) {
  const objects = toObjects(parseBlockYaml(text, "a built object")).map(decryptObject);
  const typed = objects.filter(({ apiVersion, kind }) => !holdsUnknown(`${apiVersion} ${kind}`));
  return {
    objects: typed.filter(({ apiVersion }) => groupOf(apiVersion) !== "kustomize.config.k8s.io"),
    ...typed.length < objects.length && {
      doubt: "the kind of an object is encrypted or comes from an unknown variable"
    }
  };
}

// src/render/kustomize/fields.ts
var texts = (names2) => Object.fromEntries(names2.split(" ").map((name) => [name, "text"]));
var TEXT_LIST = ["text"];
var SELECTOR = texts("group version kind name namespace labelSelector annotationSelector");
var PATCH = { ...texts("path patch"), target: SELECTOR, options: "any" };
var OPTIONS2 = { labels: "texts", annotations: "texts", disableNameSuffixHash: "any", immutable: "any" };
var GENERATOR = {
  ...texts("name namespace behavior env"),
  literals: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  options: OPTIONS2
};
var IMAGE2 = texts("name newName newTag digest tagSuffix");
var FIELD_OPTIONS = { ...texts("delimiter encoding"), index: "any", create: "any" };
var REPLACEMENT = {
  ...texts("path sourceValue"),
  source: { ...texts("group version kind name namespace fieldPath"), options: FIELD_OPTIONS },
  targets: [{ select: SELECTOR, reject: [SELECTOR], fieldPaths: TEXT_LIST, options: FIELD_OPTIONS }]
};
var KUSTOMIZATION2 = {
  ...texts("apiVersion kind namespace namePrefix nameSuffix"),
  metadata: { ...texts("name namespace"), labels: "texts", annotations: "texts" },
  openapi: "texts",
  commonLabels: "texts",
  commonAnnotations: "texts",
  labels: [{ pairs: "texts", includeSelectors: "any", includeTemplates: "any", fields: "any" }],
  patchesStrategicMerge: TEXT_LIST,
  patchesJson6902: [PATCH],
  patches: [PATCH],
  images: [IMAGE2],
  imageTags: [IMAGE2],
  replacements: [REPLACEMENT],
  replicas: [{ name: "text", count: "any" }],
  vars: "any",
  sortOptions: "any",
  resources: TEXT_LIST,
  components: TEXT_LIST,
  crds: TEXT_LIST,
  bases: TEXT_LIST,
  configMapGenerator: [GENERATOR],
  secretGenerator: [{ ...GENERATOR, type: "text" }],
  helmGlobals: "any",
  helmCharts: "any",
  helmChartInflationGenerator: "any",
  generatorOptions: OPTIONS2,
  configurations: TEXT_LIST,
  generators: TEXT_LIST,
  transformers: TEXT_LIST,
  validators: TEXT_LIST,
  buildMetadata: TEXT_LIST
};
var PLUGIN = {
  ...texts("path patch patches env targetFilePath"),
  target: SELECTOR,
  paths: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  replacements: [REPLACEMENT]
};
function normalizeKustomization(file, { forgiving }) {
  return normalizeStruct(file, KUSTOMIZATION2, forgiving);
}
function normalizePlugin(config) {
  return normalizeStruct(config, PLUGIN, false);
}
var fold = (name) => name.toUpperCase().toLowerCase();
function normalizeStruct(value, struct, forgiving) {
  const entries = Object.entries(value).flatMap(([written, content]) => {
    if (written === "<<") return [];
    const name = Object.hasOwn(struct, written) ? written : Object.keys(struct).find((n) => fold(n) === fold(written));
    if (name === void 0) return forgiving ? [] : [[written, content]];
    if (content === null || name !== written && Object.hasOwn(value, name)) return [];
    return [[name, normalize(content, struct[name] ?? "any", forgiving)]];
  });
  return Object.fromEntries(entries);
}
function normalize(value, shape, forgiving) {
  if (shape === "any") return value;
  if (shape === "text") {
    return forgiving && (typeof value === "number" || typeof value === "boolean") ? String(value) : value;
  }
  if (isList(shape)) return Array.isArray(value) ? value.map((item) => normalize(item, shape[0], forgiving)) : value;
  if (!isFields(value)) return value;
  if (shape !== "texts") return normalizeStruct(value, shape, forgiving);
  return Object.fromEntries(Object.entries(value).map(([key, text]) => [key, normalize(text, "text", forgiving)]));
}
function isList(shape) {
  return Array.isArray(shape);
}

// src/render/kustomize/overrides.ts
function overridesOf(unit, fluxVersion) {
  const spec = fieldsAt(unit, "spec");
  const images = listAt(spec, "images");
  const buildMetadata = textsAt(spec, "buildMetadata");
  return {
    replaced: {
      namespace: textAt(spec, "targetNamespace"),
      namePrefix: valueAt(spec, "namePrefix") ?? void 0,
      nameSuffix: valueAt(spec, "nameSuffix") ?? void 0,
      buildMetadata: buildMetadata.length > 0 ? buildMetadata : void 0
    },
    appended: inlinePatches(spec),
    components: textsAt(spec, "components"),
    ignoreMissingComponents: flagAt(spec, "ignoreMissingComponents"),
    images,
    mergeImages: images.length > 0 && fluxIsAtLeast(fluxVersion, 9, 4)
  };
}
function inlinePatches(spec) {
  const inline = (entry) => {
    const patch2 = valueAt(entry, "patch") ?? "";
    return { patch: typeof patch2 === "string" ? patch2 : JSON.stringify(patch2), target: valueAt(entry, "target") };
  };
  return {
    patches: listAt(spec, "patches").map(inline),
    patchesJson6902: listAt(spec, "patchesJson6902").map(inline),
    patchesStrategicMerge: listAt(spec, "patchesStrategicMerge").map((patch2) => JSON.stringify(patch2))
  };
}
function applyOverrides(original, overrides) {
  const file = normalizeKustomization(original, { forgiving: true });
  if (listAt(file, "resources").length === 0 && file.namespace !== EMPTY_FOLDER_NAMESPACE) {
    file.buildMetadata = ["originAnnotations"];
  }
  file.resources ??= [];
  for (const [field, value] of Object.entries(overrides.replaced ?? {})) file[field] = value ?? file[field];
  for (const [field, items] of Object.entries({ ...overrides.appended, components: overrides.components ?? [] })) {
    if (items.length > 0) file[field] = [...listAt(file, field), ...items];
  }
  for (const image of overrides.images ?? []) {
    file.images = withImage(listAt(file, "images"), image, overrides.mergeImages ?? false);
  }
  return normalizeKustomization(file, { forgiving: true });
}
var EMPTY_FOLDER_NAMESPACE = "_placeholder";
function withImage(images, image, merge) {
  const fields2 = ["name", "newName", "newTag", "digest"].map((field) => [field, valueAt(image, field) ?? ""]);
  const added = Object.fromEntries(fields2.filter(([, value]) => value !== ""));
  const index = images.findIndex((other) => valueAt(other, "name") === added.name);
  const existing = images[index];
  return isFields(existing) ? images.with(index, merge ? { ...existing, ...added } : added) : [...images, added];
}

// src/render/kustomize/run.ts
function runKustomize(kustomize, scratch, folder) {
  return kustomize.run(["build", "--load-restrictor", "LoadRestrictionsNone", `./${folder}`], {
    cwd: scratch,
    // No remote entry is left for kustomize to clone, and git would refuse if one were.
    env: { GIT_ALLOW_PROTOCOL: "none" }
  });
}

// src/render/kustomize/schema.ts
var EMPTY_SCHEMA = '{"definitions":{}}';
var BUILT_IN_KINDS = /* @__PURE__ */ new Set([
  "PodSecurityPolicy",
  ...new Kinds().all().flatMap(({ kind, origin: origin2 }) => origin2 === "kubernetes" ? [kind] : [])
]);
var isCustomGroup = (group2 = "") => /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(group2) && !group2.endsWith("k8s.io");
var isCustomKind = (kind = "") => /^\w+$/.test(kind) && !BUILT_IN_KINDS.has(kind);
function needsSchema(patch2, target) {
  if (isCustomGroup(textAt(target, "group")) || isCustomKind(textAt(target, "kind"))) return false;
  try {
    return parseYamlDocuments(patch2, "").some(
      ({ value }) => !Array.isArray(value) && (!!target || !isCustomGroup(groupOf(textAt(value, "apiVersion") ?? "")))
    );
  } catch {
    return true;
  }
}

// src/render/kustomize/post-render.ts
async function applyKustomizePatches(objects, renderer, services) {
  const files = filesFor(objects, renderer);
  const kustomize = await services.tools.get("kustomize");
  const scratch = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync2(join4(scratch, name), text);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, "");
    if (exitCode === 0) return splitDocuments(stdout).flatMap((text) => toObjects(parseBlockYaml(text, "an object")));
    const said = errorIn(stderr).replaceAll(`${scratch}/`, "");
    const secrets = Object.values(files).flatMap((text) => secretValues(text, { wholly: false }));
    const message = `post-renderer: ${redact2(said, secrets).slice(0, MAX_MESSAGE_LENGTH3)}`;
    throw new RenderFailure(holdsUnknown(said) ? "unreachable" : "broken", message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
function filesFor(objects, { patches, images }) {
  const builtIn = patches.some((patch2) => needsSchema(textAt(patch2, "patch") ?? "", valueAt(patch2, "target")));
  const base = {
    resources: ["objects.yaml"],
    sortOptions: { order: "fifo" },
    ...!builtIn && { openapi: { path: "schema.json" } }
  };
  return {
    "kustomization.yaml": printJson(applyOverrides(base, { appended: inlinePatches({ patches }), images })),
    "objects.yaml": objects.map((object) => `---
${printJson(object)}
`).join(""),
    "schema.json": EMPTY_SCHEMA
  };
}

// src/render/helm/post-render.ts
function postRenderingOf(unit, context) {
  const steps = listAt(unit, "spec", "postRenderers").map((renderer) => fieldsAt(renderer, "kustomize")).map((kustomize) => ({ patches: patchesOf(kustomize), images: listAt(kustomize, "images") })).filter(({ patches, images }) => patches.length + images.length > 0);
  const commonMetadata = valueAt(unit, "spec", "commonMetadata");
  if (steps.length === 0 && !commonMetadata) return void 0;
  const sortsAfterwards = fluxIsAtLeast(context.fluxVersion, 8);
  return { steps, commonMetadata, touchesHooks: touchesHooks(unit, context), sortsAfterwards };
}
function patchesOf(kustomize) {
  return [
    ...listAt(kustomize, "patchesStrategicMerge").map((patch2) => ({ patch: JSON.stringify(patch2) })),
    ...listAt(kustomize, "patches"),
    ...listAt(kustomize, "patchesJson6902").map((entry) => ({
      target: valueAt(entry, "target"),
      patch: JSON.stringify(listAt(entry, "patch"))
    }))
  ];
}
function touchesHooks(unit, { fluxVersion, cluster, bootstrapSource }) {
  if (!fluxIsAtLeast(fluxVersion, 9)) return fluxIsAtLeast(fluxVersion, 8) && !fluxIsAtLeast(fluxVersion, 8, 6);
  const strategy = textAt(unit, "spec", "postRenderStrategy");
  if (strategy) return strategy !== "nohooks";
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const controller = cluster.get({ group: "apps", kind: "Deployment", namespace, name: "helm-controller" });
  const flags = listAt(controller, "spec", "template", "spec", "containers").flatMap((one) => textsAt(one, "args"));
  return !flags.some((flag) => flag.includes("UseHelm3Defaults=true"));
}
function splitHooks(all) {
  return { objects: all.filter((one) => !isHook(one)), hooks: all.filter((one) => hookEvents(one).length > 0) };
}
async function postRender(manifest, { steps, touchesHooks: touchesHooks2, sortsAfterwards }, unit, templates, services) {
  const transform = async (input) => {
    let objects2 = input;
    for (const step of input.length > 0 ? steps : []) objects2 = await patch(objects2, step, services);
    const origins = new Map(input.map((object) => [keyOf(object), templates.get(object)]));
    const output = withCommonMetadata(objects2, unit);
    for (const object of output) {
      const template = origins.get(keyOf(object));
      if (template !== void 0) templates.set(object, template);
    }
    return output;
  };
  const [objects, hooks] = await Promise.all([
    transform(manifest.objects),
    touchesHooks2 ? transform(manifest.hooks) : manifest.hooks
  ]);
  return sortsAfterwards ? splitHooks([...objects, ...hooks]) : { objects, hooks };
}
async function patch(objects, step, services) {
  const { version } = await services.tools.get("kustomize");
  return recall(services, ["patched", version, objects, step], () => applyKustomizePatches(objects, step, services));
}

// src/render/helm/redact.ts
var HIDDEN3 = "***";
var SHORT = 6;
function redactor(...clusters) {
  const secrets = new Set(clusters.flatMap((cluster) => cluster.list(SECRET)));
  const pieces = new Set([...secrets].flatMap((secret) => [...configData(secret).values()].flatMap(piecesOf2)));
  const forms = [...pieces].flatMap((piece) => [
    piece,
    JSON.stringify(piece).slice(1, -1),
    Buffer.from(piece).toString("base64")
  ]);
  return (text) => {
    const lower = text.toLowerCase();
    const present = forms.filter((form) => form !== "" && lower.includes(form.toLowerCase()));
    const patterns = present.sort((a, b) => b.length - a.length).map((form) => {
      const escaped = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return form.length < SHORT ? `(?<![a-z0-9])${escaped}(?![a-z0-9])` : escaped;
    });
    return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join("|"), "gi"), HIDDEN3);
  };
}
function piecesOf2(entry) {
  const texts2 = [entry, ...scalarsOf(parseIfYaml(entry))];
  const parts = texts2.flatMap((text) => text.split("\n")).concat(/^\{.*\}$/.test(entry) ? entry.split(/[{,}]/) : []);
  return [...texts2, ...parts].map((text) => text.trim()).filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length > 3);
}
function parseIfYaml(text) {
  try {
    return parseYaml(text, "");
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
function scalarsOf(value) {
  if (typeof value === "string") return [value];
  if (typeof value === "number") return [String(value), value.toExponential().replace(/\+(\d)$/, "+0$1")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scalarsOf) : [];
}

// src/render/helm/job.ts
var CRD_FILE = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//;
var renderings = perRun();
var outcomes = /* @__PURE__ */ new WeakMap();
function repositoryPaths(places) {
  return [...new Set(places.flatMap((place2) => repositoryPathOf(place2) ?? []))];
}
function releaseJob(plan, inputs, context, services) {
  const { identity, chart, values, traits, waitsForVersion, install, upgrade, post } = plan;
  const { steps, commonMetadata } = post?.rendering ?? {};
  const settingsKey = digest(plan.overlays.map(idOf), values.json, values.integers, steps, commonMetadata);
  const options = [waitsForVersion, install, upgrade, post?.rendering, values.doubts, context.kubeVersion];
  const key = digest("release", identity, chart.id, inputs, settingsKey, options);
  const run = async (request) => {
    const { skipCrds } = request.upgrade ? upgrade : install;
    const invocation = invocationFor(plan, request, context);
    const after = request.again && outcomes.get(request.again.after);
    const outcome = await outcomeOf(invocation, request.cluster, services, after);
    if (outcome.error !== void 0) {
      throw await explainFailure(outcome, invocation, redactor(context.cluster, request.cluster.view));
    }
    const known2 = remember(renderings(services), `${key} ${skipCrds}`, () => /* @__PURE__ */ new WeakMap());
    return remember(known2, outcome, async () => {
      const { objects, hooks, crds, templates } = await arrange(outcome, plan, services);
      const release = { ...identity, chartName: chart.name, chartVersion: chart.version, waitsForVersion, settingsKey };
      const rendering = {
        objects,
        release: { ...release, hooks, crds: skipCrds ? [] : crds },
        doubts: values.doubts,
        templates,
        lookups: outcome.asked.flatMap(([question]) => question.kind === void 0 ? [] : question)
      };
      outcomes.set(rendering, outcome);
      return rendering;
    });
  };
  const { looksUp, noisy, readsRevision } = traits;
  return { key, inputs, chart, looksUp, readsKinds: traits.asksKinds.length > 0, readsRevision, noisy, run };
}
function invocationFor(plan, request, context) {
  const { identity, chart, overlays, values, traits } = plan;
  const { skipSchema } = request.upgrade ? plan.upgrade : plan.install;
  return {
    chart,
    overlays,
    values,
    name: identity.name,
    namespace: identity.namespace,
    kubeVersion: fullKubeVersion(context.kubeVersion),
    apiVersions: visibleApiVersions(request.cluster.kinds, traits.asksKinds),
    // One render serves both actions where the chart cannot tell them apart.
    upgrade: request.upgrade && traits.readsAction,
    validate: !skipSchema && !values.unknown && !traits.foreignSchema,
    looksUp: traits.looksUp
  };
}
async function arrange({ files }, { chart, post }, services) {
  const templates = /* @__PURE__ */ new Map();
  for (const [path, objects] of files) {
    const template = chart.repositoryPath(path);
    if (template !== void 0) for (const object of objects) templates.set(object, template);
  }
  const objectsIn3 = (crds) => files.flatMap(([path, objects]) => CRD_FILE.test(path) === crds ? objects : []);
  const plain2 = splitHooks(objectsIn3(false).sort(byInstallOrder));
  const manifest = post ? await postRender(plain2, post.rendering, post.unit, templates, services) : plain2;
  return { ...manifest, crds: objectsIn3(true), templates };
}

// src/render/helm/set-value.ts
var SetSyntaxError = class extends Error {
};
function applySet(values, assignments, { strings = false } = {}) {
  const parser = new SetParser(assignments, strings);
  while (parser.assign(values, 0)) ;
}
function escapeForSet(text) {
  return text.replace(/[\\,.=[\]{}]/g, "\\$&");
}
var SetParser = class {
  constructor(text, strings) {
    this.text = text;
    this.strings = strings;
  }
  text;
  strings;
  position = 0;
  assign(map, depth) {
    const [key, stop] = this.readUntil("=[,.");
    if (stop === void 0 && key === "") return false;
    if (stop === void 0 || stop === ",") throw new SetSyntaxError("a key has no value (escape commas as \\,)");
    if (stop === "=") {
      const more2 = this.position < this.text.length;
      put(map, key, this.readValue());
      return more2;
    }
    const present = valueAt(map, key);
    if (stop === "[") {
      const index = this.readIndex();
      const list2 = present === void 0 ? [] : asList(present);
      const more2 = this.assignItem(list2, index, depth);
      put(map, key, list2);
      return more2;
    }
    const inner = present === void 0 ? {} : present;
    if (!isFields(inner)) throw new SetSyntaxError("the path leads through a value that is not a map");
    const more = this.assign(inner, deeper(depth));
    if (Object.keys(inner).length > 0) put(map, key, inner);
    else if (more) throw new SetSyntaxError("a key is empty");
    return more;
  }
  assignItem(list2, index, depth) {
    const [stray, stop] = this.readUntil("[.=");
    if (stray !== "") throw new SetSyntaxError("unexpected text after a list index");
    if (stop === void 0) return false;
    let item = list2[index];
    if (stop === "=") {
      item = this.readValue();
    } else if (stop === "[") {
      const inner = item = asList(item ?? []);
      if (!this.assignItem(inner, this.readIndex(), deeper(depth))) return false;
    } else {
      const inner = item = isFields(item) ? item : {};
      if (index < list2.length) list2[index] = inner;
      if (!this.assign(inner, depth)) return false;
    }
    while (list2.length < index) list2.push(null);
    list2[index] = item;
    return true;
  }
  readIndex() {
    const [digits, stop] = this.readUntil("]");
    const index = /^[-+]?\d+$/.test(digits) ? Number(digits) : -1;
    if (stop === void 0 || index < 0 || index > MAX_LIST_INDEX) {
      throw new SetSyntaxError(`a list index must be a number from 0 to ${MAX_LIST_INDEX}`);
    }
    return index;
  }
  readValue() {
    if (this.text[this.position] !== "{") return this.typed(this.readUntil(",")[0]);
    this.position++;
    const items = [];
    for (; ; ) {
      const [item, stop] = this.readUntil(",}");
      if (stop === void 0) throw new SetSyntaxError("a list must end with }");
      items.push(this.typed(item));
      if (stop === "}") break;
    }
    if (this.text[this.position] === ",") this.position++;
    return items;
  }
  typed(text) {
    if (this.strings) return text;
    if (/^(?:true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
    if (!/^(?:0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
    const integer = BigInt(text);
    return BigInt.asIntN(64, integer) === integer ? integer : text;
  }
  readUntil(stops) {
    let text = "";
    while (this.position < this.text.length) {
      const character = this.text.charAt(this.position++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.text.charAt(this.position++) : character;
    }
    return [text, void 0];
  }
};
function put(map, key, value) {
  if (key !== "") Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
function asList(value) {
  if (!Array.isArray(value)) throw new SetSyntaxError("the path indexes a value that is not a list");
  return value;
}
function deeper(depth) {
  if (depth >= MAX_PATH_DEPTH) throw new SetSyntaxError(`the path is more than ${MAX_PATH_DEPTH} levels deep`);
  return depth + 1;
}

// src/render/helm/values.ts
var ENCRYPTED = "ENC[AES256_GCM,";
var SWITCH = /^(?:enabled?|disabled?|create|install)$|[a-z]Enabled$/;
function composeValues(unit, context, parse) {
  const doubts = [];
  const inline = structuredClone(asValues(valueAt(unit, "spec", "values"), "spec.values", doubts));
  let values = {};
  for (const reference of listAt(unit, "spec", "valuesFrom")) {
    const { label, text } = readReference(reference, unit, context);
    const path = textAt(reference, "targetPath");
    if (text === void 0) continue;
    if (path === void 0) {
      values = mergeFields(values, asValues(parseReference(text, label, parse), label, doubts));
      continue;
    }
    if (fluxIsAtLeast(context.fluxVersion, 4)) values = mergeFields(values, inline);
    try {
      setAtPath(values, path, text, flagAt(reference, "literal"));
    } catch (error) {
      if (!(error instanceof SetSyntaxError)) throw error;
      throw new RenderFailure("broken", `${label} cannot be set at the targetPath "${path}": ${error.message}`);
    }
  }
  return finishValues(mergeFields(values, inline), doubts);
}
function finishValues(values, missing = []) {
  const integers = [];
  const doubts = [...missing];
  const settle = (value, path, key) => {
    if (typeof value === "bigint") {
      integers.push(`${path}=${value}`);
      return 0;
    }
    if (Array.isArray(value)) return value.map((item, index) => settle(item, `${path}[${index}]`, ""));
    if (isFields(value)) {
      const prefix = path === "" ? "" : `${path}.`;
      const entries = Object.keys(value).sort();
      return Object.fromEntries(entries.map((name) => [name, settle(value[name], prefix + escapeForSet(name), name)]));
    }
    if (typeof value !== "string") return value;
    if (SWITCH.test(key) && holdsUnknown(value)) doubts.push(`the value ${path} is not known offline`);
    return value.startsWith(ENCRYPTED) ? placeholder(path) : value;
  };
  const json = printJson(settle(values, "", ""));
  return { json, integers, unknown: doubts.length > 0 || holdsUnknown(json), doubts };
}
function readReference(reference, unit, context) {
  const kind = textAt(reference, "kind");
  const name = textAt(reference, "name");
  if (kind !== "ConfigMap" && kind !== "Secret" || name === void 0) {
    throw new RenderFailure("broken", "each entry of spec.valuesFrom needs a name and the kind ConfigMap or Secret");
  }
  const ref = { group: "", kind, namespace: unit.metadata.namespace, name };
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const label = `the key "${key}" of ${formatRef(ref)}`;
  const source = context.cluster.get(ref);
  const entries = source ? configData(source) : /* @__PURE__ */ new Map();
  if (entries.has(key) || flagAt(reference, "optional")) return { label, text: entries.get(key) };
  if (entries.size === 0) return { label, text: placeholder(`${name}/${key}`) };
  throw new RenderFailure("broken", `${label} does not exist; its keys are ${[...entries.keys()].join(", ")}`);
}
function parseReference(text, label, parse) {
  try {
    return parse(text, label);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (holdsUnknown(text)) return text;
    throw new RenderFailure("broken", `${label} holds invalid YAML at line ${error.location?.line ?? 1}`);
  }
}
function asValues(value, label, doubts) {
  if (value === void 0 || value === null) return {};
  if (isFields(value)) {
    const { sops, ...decrypted } = value;
    return textAt(sops, "mac") === void 0 ? value : decrypted;
  }
  if (!holdsUnknown(value)) throw new RenderFailure("broken", `${label} must hold a map of values`);
  doubts.push(`the values in ${label} are not known offline`);
  return {};
}
function setAtPath(values, path, text, literal2) {
  if (text.startsWith(ENCRYPTED)) applySet(values, `${path}=${placeholder(path)}`);
  else if (literal2) applySet(values, `${path}=${escapeForSet(text)}`, { strings: true });
  else if (!/^["']/.test(text) || !text.endsWith(text.charAt(0))) applySet(values, `${path}=${text}`);
  else applySet(values, `${path}=${text.replace(/^["']+|(?<!["'])["']+$/g, "")}`, { strings: true });
}

// src/render/helm/prepare.ts
function prepareHelmRelease(unit, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    const identity = releaseIdentity(unit);
    const install = actionOptions(unit, "install");
    const upgrade = actionOptions(unit, "upgrade");
    const rendering = postRenderingOf(unit, context);
    settings.push(identity, install, upgrade, rendering);
    const values = composeValues(unit, context, cachedYamlParser(services.cache));
    settings.push(values);
    const order = chartOrder(unit, context);
    settings.push(order.spec);
    const { chart: place2, valuesFiles, waitsForVersion } = await findChart(order, context, services);
    const chart = await Chart.build(place2, valuesFiles, services, read);
    return {
      identity,
      chart,
      overlays: [],
      values: { ...values, unknown: values.unknown || holdsUnknown(identity) },
      traits: joinTraits([chart.traits, templateTraits(values.json)]),
      waitsForVersion,
      install,
      upgrade,
      post: rendering && { rendering, unit }
    };
  });
}
function prepareRootChart(root, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    settings.push(root);
    const artifact = { tree: context.snapshot.tree, repositoryPath: (path) => path };
    const place2 = { artifact, path: root.chart };
    if (idOf(place2) === void 0) throw brokenAt(place2, "there is no such chart");
    const chart = await Chart.build(place2, [], services, read);
    const overlays = root.valuesFiles.map((path) => ({ artifact, path }));
    read.push(...overlays);
    const absent = overlays.find((file) => !isFile(file));
    if (absent) throw brokenAt(absent, "this values file does not exist");
    const values = finishValues(root.values);
    const overlayTraits = await Promise.all(overlays.map((file) => valuesFileTraits(file, services)));
    const options = { skipCrds: false, skipSchema: false };
    return {
      identity: { name: root.release, namespace: root.namespace, storageNamespace: root.namespace },
      chart,
      overlays,
      values,
      traits: joinTraits([chart.traits, ...overlayTraits, templateTraits(values.json)]),
      waitsForVersion: false,
      install: options,
      upgrade: options
    };
  });
}
async function prepare(context, services, makePlan) {
  const trail = { settings: [], read: [] };
  try {
    const plan = await makePlan(trail);
    return releaseJob(plan, repositoryPaths(trail.read), context, services);
  } catch (failure2) {
    if (!(failure2 instanceof RenderFailure)) throw failure2;
    return {
      key: digest("no release", trail.settings, trail.read.map(idOf), failure2.details.identity ?? failure2.message),
      inputs: repositoryPaths(trail.read),
      run: () => Promise.reject(failure2)
    };
  }
}
function actionOptions(unit, action) {
  const policy = textAt(unit, "spec", action, "crds");
  return {
    skipCrds: policy === void 0 ? flagAt(unit, "spec", action, "skipCRDs") : policy === "Skip",
    skipSchema: flagAt(unit, "spec", action, "disableSchemaValidation")
  };
}

// src/render/kustomize/prepare.ts
import { posix as posix8 } from "node:path";

// src/render/kustomize/build.ts
import { rm as rm2 } from "node:fs/promises";
async function build2(stage, tree, path, kustomize) {
  const root = { mount: { tree, folder: SOURCE_FOLDER }, path };
  const scratch = scratchFolder();
  try {
    await writeEntries(entriesOf(stage), scratch);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, stagedPath(root));
    return exitCode === 0 ? readOutput2(stdout) : await explain(stderr, stage, scratch, root);
  } finally {
    rm2(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}
function entriesOf({ copies, rewritten }) {
  const taken = new Set([...rewritten.keys()].map((path) => path.toLowerCase()));
  const clashes = (path) => process.platform === "linux" ? rewritten.has(path) : taken.has(path.toLowerCase());
  return [
    ...[...copies].filter(([path]) => !clashes(path)).map(([path, entry]) => ({ path, type: "file", id: entry.id, read: () => entry.read() })),
    ...[...rewritten].map(([path, text]) => ({
      path,
      type: "file",
      id: path,
      read: () => Promise.resolve(Buffer.from(text))
    }))
  ];
}
function readOutput2(stdout) {
  try {
    return splitDocuments(stdout).map((text) => ({ ...readDocument2(text), .../\$[${]/.test(text) && { text } }));
  } catch (error) {
    if (error instanceof CheckError) return { kind: "broken", message: error.message };
    throw error;
  }
}

// src/render/kustomize/gather.ts
import { posix as posix7 } from "node:path";

// src/render/kustomize/generate.ts
import { posix as posix6 } from "node:path";
function generateKustomization(tree, folder) {
  const resources = scan(tree, folder).map((path) => `./${posix6.relative(`/${folder}`, `/${path}`)}`);
  return resources.length > 0 ? { resources } : { namespace: EMPTY_FOLDER_NAMESPACE };
}
function scan(tree, folder) {
  const { files, folders } = tree.children(folder);
  const manifests = files.filter(({ type, path }) => type === "file" && /\.ya?ml$/.test(path)).map(({ path }) => path);
  return sortedBy([...manifests, ...folders], (path) => path).flatMap(
    (path) => tree.isFolder(path) && kustomizationFilesIn(tree, path).length === 0 ? scan(tree, path) : [path]
  );
}

// src/render/kustomize/references.ts
var looksInline = (entry) => /[\n\r\u0085\u2028\u2029]|:(\s|$)|^\s*[{[]/.test(entry);
var LISTS = {
  resources: "resource",
  bases: "resource",
  components: "resource",
  crds: "file",
  configurations: "file",
  patchesStrategicMerge: "patch-or-text",
  generators: "plugin",
  transformers: "plugin",
  validators: "plugin"
};
async function followKustomization(original, follow) {
  const file = structuredClone(original);
  for (const field of ["generators", "transformers", "validators"]) inlineFirst(file, field);
  await Promise.all([
    ...Object.entries(LISTS).map(([field, role]) => followList(file, field, role, follow)),
    followItems(file, "patches", (patch2) => followField(patch2, "path", "patch", follow, "patches")),
    followItems(file, "patchesJson6902", (patch2) => followField(patch2, "path", "patch", follow, "patchesJson6902")),
    followItems(file, "configMapGenerator", (generator) => followGenerator(generator, "file", follow)),
    followItems(file, "secretGenerator", (generator) => followGenerator(generator, "secret", follow)),
    followReplacements(file, follow),
    isFields(file.openapi) && followField(file.openapi, "path", "file", follow, "openapi")
  ]);
  return file;
}
async function followPlugin(original, follow) {
  const config = structuredClone(original);
  switch (config.kind) {
    case "PatchTransformer":
    case "PatchJson6902Transformer":
      return await followField(config, "path", "patch", follow) ? config : void 0;
    case "PatchStrategicMergeTransformer":
      await followList(config, "paths", "patch-or-text", follow);
      break;
    case "ConfigMapGenerator":
    case "SecretGenerator":
      await followGenerator(config, config.kind === "SecretGenerator" ? "secret" : "file", follow);
      break;
    case "ReplacementTransformer":
      await followReplacements(config, follow);
      break;
    case "ValueAddTransformer":
      await followField(config, "targetFilePath", "file", follow);
  }
  return config;
}
function inlineFirst(file, field) {
  const entries = file[field];
  const rank = (entry) => typeof entry === "string" && looksInline(entry) ? 0 : 1;
  if (Array.isArray(entries)) entries.sort((a, b) => rank(a) - rank(b));
}
async function mapList(owner, field, change) {
  const items = owner[field];
  if (Array.isArray(items)) owner[field] = (await Promise.all(items.map(change))).filter((item) => item !== void 0);
}
function followList(owner, field, role, follow) {
  return mapList(
    owner,
    field,
    (entry) => typeof entry === "string" || entry === null ? follow({ field, role, entry: entry ?? "" }) : Promise.resolve(entry)
  );
}
function followItems(owner, field, visit2) {
  return mapList(owner, field, async (item) => !isFields(item) || await visit2(item) ? item : void 0);
}
async function followField(owner, key, role, follow, field = key) {
  const entry = textAt(owner, key);
  if (entry === void 0) return true;
  owner[key] = await follow({ field, entry, role, target: valueAt(owner, "target") });
  return owner[key] !== void 0;
}
function followReplacements(owner, follow) {
  return followItems(owner, "replacements", (item) => followField(item, "path", "file", follow, "replacements"));
}
async function followGenerator(generator, role, follow) {
  const followKeyed = async (reference) => {
    const { entry } = reference;
    const split2 = entry.indexOf("=");
    const key = split2 < 0 ? entry.slice(entry.lastIndexOf("/") + 1) : entry.slice(0, split2);
    return `${key}=${await follow({ ...reference, entry: entry.slice(split2 + 1) }) ?? ""}`;
  };
  await Promise.all([
    followList(generator, "files", role, followKeyed),
    followList(generator, "envs", role, follow),
    followField(generator, "env", role, follow)
  ]);
  return true;
}

// src/render/kustomize/gather.ts
var REMOTE_FILE = /^https?:\/\//i;
var REMOTE_BASE = /^(git::)?((https?|ssh):\/\/|[a-z][a-z0-9-]*@[^/:]+[:/]|github\.com[:/])/i;
var HARMLESS_TO_PLUGINS = /^(apiVersion|kind|metadata|resources|bases|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|buildMetadata)$/;
async function gather(tree, path, overrides, sources) {
  const gatherer = new Gatherer(sources);
  await gatherer.addRoot({ mount: { tree, folder: SOURCE_FOLDER }, path }, overrides);
  return gatherer.stage;
}
var Gatherer = class {
  constructor(sources) {
    this.sources = sources;
  }
  sources;
  stage = new Stage();
  visited = /* @__PURE__ */ new Set();
  async addRoot(folder, overrides) {
    const { stage } = this;
    const { tree } = folder.mount;
    stage.probe(folder);
    if (!tree.isFolder(folder.path)) {
      const problem = tree.isFile(folder.path) ? "is a file, not a folder" : "does not exist";
      stage.fail(this.absence(folder, `the path ${describePlace(folder)} ${problem}`));
      return;
    }
    this.isFirstVisit(folder);
    const generated = kustomizationFilesIn(tree, folder.path).length === 0;
    const { origin: origin2, content } = generated ? {
      origin: { file: inFolder(folder, "kustomization.yaml"), text: "", folder },
      content: generateKustomization(tree, folder.path)
    } : await this.readKustomization(folder) ?? {};
    if (!origin2 || !content) return;
    const components = overrides.components?.filter((entry) => this.keepsComponent(entry, folder, overrides));
    const file = await this.followAll(applyOverrides(content, { ...overrides, components }), origin2);
    if (!stage.needsSchema) file.openapi = { path: this.addText(EMPTY_SCHEMA, "schema", folder) };
    stage.rewritten.set(stagedPath(origin2.file), printJson(file));
  }
  keepsComponent(entry, folder, { ignoreMissingComponents }) {
    if (entry.startsWith("/") || entry.includes("://") || REMOTE_BASE.test(entry)) {
      this.stage.fail({ kind: "broken", message: `spec.components: "${redact(entry)}" must be local and relative` });
      return false;
    }
    const { mount } = folder;
    const path = treePath(folder.path, entry);
    if (!ignoreMissingComponents || path === void 0 || holdsUnknown(entry)) return true;
    this.stage.probe({ mount, path });
    return mount.tree.isFolder(path) || mount.tree.isFile(path) || submoduleFailure(mount.tree, path) !== void 0;
  }
  isFirstVisit(place2, pluginsOf) {
    const key = JSON.stringify([stagedPath(place2), pluginsOf && stagedPath(pluginsOf)]);
    return !this.visited.has(key) && !!this.visited.add(key);
  }
  async readKustomization(folder) {
    const [path = "", other] = kustomizationFilesIn(folder.mount.tree, folder.path);
    const file = { mount: folder.mount, path };
    this.stage.probe(file);
    return this.parsing(file, async () => {
      if (other !== void 0) throw new CheckError(`is not the folder's only kustomization file`);
      const text = await this.stage.readText(file);
      const content = parseYaml(text, path) ?? {};
      if (!isFields(content)) throw new CheckError("must hold a map of fields");
      return { origin: { file, text, folder }, content };
    });
  }
  async addFolder(folder, pluginsOf) {
    const read = this.isFirstVisit(folder, pluginsOf) ? await this.readKustomization(folder) : void 0;
    if (!read) return;
    const origin2 = { ...read.origin, pluginsOf };
    const content = normalizeKustomization(read.content, { forgiving: false });
    const risky = pluginsOf && Object.keys(content).find((field) => !HARMLESS_TO_PLUGINS.test(field));
    if (risky) {
      const message = `"${risky}" in a folder of plugin configurations is not modelled`;
      this.failAt(origin2, risky, { kind: "unreachable", message, remedy: "list the finished configurations instead" });
    }
    this.stage.rewritten.set(stagedPath(origin2.file), printJson(await this.followAll(content, origin2)));
  }
  followAll(content, origin2) {
    for (const field of ["helmCharts", "helmChartInflationGenerator"]) {
      if (listAt(content, field).length === 0) continue;
      this.failAt(origin2, field, { kind: "broken", message: `Flux does not support ${field}; use a HelmRelease` });
    }
    if (content.openapi !== void 0) this.stage.needsSchema = true;
    for (const patch2 of listAt(content, "patches")) this.notePatch(textAt(patch2, "patch"), valueAt(patch2, "target"));
    return followKustomization(content, this.follower(origin2));
  }
  notePatch(patch2, target) {
    if (patch2 !== void 0) this.stage.needsSchema ||= needsSchema(patch2, target);
  }
  follower(origin2) {
    return async (reference) => {
      const { role, entry, field } = reference;
      if (role === "patch-or-text" && looksInline(entry)) {
        this.notePatch(entry);
        return this.addText(entry, field, origin2.folder);
      }
      if (role === "plugin" && looksInline(entry)) {
        const configs = await this.parsing(origin2.file, () => this.rewritePlugins(entry, origin2));
        return this.addText(configs ?? "", field, origin2.folder);
      }
      if (field === "files" && await this.isOutOfReach(entry)) {
        return this.addText(placeholder(entry), field, origin2.folder);
      }
      const place2 = await this.locate(reference, origin2);
      if (!place2 || !await this.add(place2, reference, origin2)) return void 0;
      const relative2 = posix7.relative(`/${stagedPath(origin2.folder)}`, `/${stagedPath(place2)}`);
      const rewritten = relative2.startsWith("../") ? relative2 : `./${relative2}`;
      this.stage.entries.set(rewritten, place2);
      return rewritten;
    };
  }
  /** Text that stood in place goes into a file, or kustomize would try it as a path if it did not parse. */
  addText(text, field, folder) {
    const name = `.inline-${field}-${digest(text).slice(0, 12)}`;
    this.stage.rewritten.set(stagedPath(inFolder(folder, name)), text);
    return `./${name}`;
  }
  async locate({ entry, field, role }, origin2) {
    const { mount } = origin2.folder;
    const takesFolders = role === "resource" || role === "plugin";
    const path = REMOTE_FILE.test(entry) ? void 0 : treePath(origin2.folder.path, entry);
    if (path !== void 0) this.stage.probe({ mount, path });
    const remote = (takesFolders ? REMOTE_BASE : REMOTE_FILE).test(entry) && !mount.tree.isFile(path ?? "");
    const found = remote ? await this.mountRemote(entry) : path === void 0 ? void 0 : { mount, path };
    const subject = `${field}: "${redact(entry)}"`;
    let failure2;
    if (!found || /^(git::)?file:/i.test(entry))
      failure2 = { kind: "broken", message: `${subject} is outside the source` };
    else if (!("mount" in found)) failure2 = found;
    else if (found.mount.tree.isFile(found.path)) return found;
    else if (!found.mount.tree.isFolder(found.path)) {
      failure2 = this.absence(found, `${subject}: ${describePlace(found)} does not exist`);
    } else if (!takesFolders) failure2 = { kind: "broken", message: `${subject} is a folder, not a file` };
    else if (kustomizationFilesIn(found.mount.tree, found.path).length > 0) return found;
    else failure2 = { kind: "broken", message: `${subject}: ${describePlace(found)} has no kustomization.yaml` };
    this.failAt(origin2, entry, failure2);
    return void 0;
  }
  async isOutOfReach(entry) {
    const found = REMOTE_FILE.test(entry) && await this.mountRemote(entry);
    return found && "kind" in found && found.kind === "unreachable";
  }
  async mountRemote(url) {
    const { remoteProbes } = this.stage;
    if (!remoteProbes.has(url) && remoteProbes.size >= MAX_REMOTE_ENTRIES) {
      return { kind: "broken", message: `the build has more than ${MAX_REMOTE_ENTRIES} remote entries` };
    }
    if (!remoteProbes.has(url)) remoteProbes.set(url, "");
    const remote = await fetchRemote(this.sources, url);
    remoteProbes.set(url, probeRemote(remote));
    if (!("tree" in remote)) return remote;
    const mount = { tree: remote.tree, folder: `remote-${digest(url).slice(0, 12)}`, url: redact(url) };
    return { mount, path: remote.path };
  }
  absence({ mount, path }, message) {
    const inSubmodule = submoduleFailure(mount.tree, path);
    if (inSubmodule) return fromRenderFailure(inSubmodule);
    if (!holdsUnknown(path)) return { kind: "broken", message };
    const remedy = 'add the ConfigMap or Secret that holds the variable to "existing"';
    return { kind: "unreachable", message: `the path "${path}" holds a value that is unknown offline`, remedy };
  }
  /** Says whether the entry stays. */
  async add(place2, { role, target }, origin2) {
    const { stage } = this;
    const pluginsOf = role === "plugin" ? origin2.folder : origin2.pluginsOf;
    if (place2.mount.tree.isFolder(place2.path)) {
      await this.addFolder(place2, pluginsOf);
      return true;
    }
    stage.copy(place2);
    if (!pluginsOf && (role === "resource" || role === "file")) return true;
    if (role === "secret") stage.secretFiles.add(stagedPath(place2));
    const stays = await this.parsing(place2, async () => {
      const text = await stage.readText(place2);
      const plain2 = pluginsOf ? await this.rewritePlugins(text, { file: place2, text, folder: pluginsOf }) : decryptFile(text, posix7.basename(place2.path));
      if (pluginsOf || plain2 !== text) stage.rewritten.set(stagedPath(place2), plain2);
      if (pluginsOf || role === "secret") return true;
      this.notePatch(plain2, target);
      if (plain2 === text || target || !hidesItsTarget(plain2)) return true;
      stage.doubts.add(`the patch ${posix7.basename(place2.path)} is encrypted as a whole`);
      return false;
    });
    return stays ?? false;
  }
  async rewritePlugins(text, origin2) {
    const configs = parseYamlDocuments(text, origin2.file.path).flatMap(({ value }) => flattenLists(value));
    const rewritten = configs.map(async (written) => {
      const kind = textAt(written, "kind");
      if (!isFields(written) || !kind) throw new CheckError("a plugin's configuration needs a kind");
      if (written.apiVersion !== "builtin" || kind === "HelmChartInflationGenerator") {
        this.failAt(origin2, kind, { kind: "broken", message: `Flux does not run the plugin ${kind}` });
        return "";
      }
      const config = normalizePlugin(written);
      this.notePatch(textAt(config, "patch") ?? textAt(config, "patches"), config.target);
      if (kind === "PatchStrategicMergeTransformer") this.stage.needsSchema = true;
      const followed = await followPlugin(config, this.follower(origin2));
      return followed ? `---
${printJson(followed)}
` : "";
    });
    return (await Promise.all(rewritten)).join("");
  }
  /** Notes a `CheckError` as the failure of the build. */
  async parsing(file, action) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      this.failIn(file, error.location?.line, { kind: "broken", message: error.reason });
      return void 0;
    }
  }
  /** Points at the line that holds `written`. An entry that no line holds came from Flux. */
  failAt({ file, text }, written, failure2) {
    const line = text.split("\n").findIndex((candidate) => candidate.replace(/(^|\s)#.*/, "").includes(written)) + 1;
    if (line > 0) this.failIn(file, line, failure2);
    else this.stage.fail(failure2);
  }
  failIn(file, line, failure2) {
    if (file.mount.url === void 0) this.stage.fail({ ...failure2, location: { file: file.path, line } });
    else this.stage.fail({ ...failure2, message: `${describePlace(file)}: ${failure2.message}` });
  }
};
var inFolder = ({ mount, path }, name) => ({ mount, path: childPath(path, name) });
function flattenLists(value) {
  return textAt(value, "kind")?.endsWith("List") ? listAt(value, "items").flatMap(flattenLists) : [value];
}

// src/render/kustomize/memory.ts
var memories = /* @__PURE__ */ new WeakMap();
function memoryOf(services) {
  return remember(memories, services, () => ({
    slots: /* @__PURE__ */ new Map(),
    stages: /* @__PURE__ */ new Map(),
    builds: /* @__PURE__ */ new Map(),
    renderings: /* @__PURE__ */ new Map()
  }));
}

// src/render/kustomize/closure.ts
var CLOSURES_PER_SLOT = 6;
function closureOf(request, services) {
  const { tree, path, overrides } = request;
  const slot = digest("kustomize closure", path, overrides, tree.id(path) ?? probePath(tree, path));
  const { slots } = memoryOf(services);
  const state = remember(slots, slot, () => ({
    known: services.cache.read(slot) ?? [],
    turn: Promise.resolve()
  }));
  const closure = state.turn.then(async () => {
    for (const known2 of state.known) if (await stillHolds(known2, tree, services)) return known2;
    const stage = await stageOf(request, services);
    const found = summarize(stage, request);
    if (!found.failure) memoryOf(services).stages.set(found.key, stage);
    state.known = [found, ...state.known].slice(0, CLOSURES_PER_SLOT);
    services.cache.write(slot, state.known);
    return found;
  });
  state.turn = closure.then(
    () => void 0,
    () => void 0
  );
  return closure;
}
async function stageOf({ tree, path, overrides }, { sources }) {
  return gather(tree, path, overrides, sources);
}
async function stillHolds({ outside: outside2, remote }, tree, { sources }) {
  if (!outside2.every(([path, seen]) => probePath(tree, path) === seen)) return false;
  const same = await Promise.all(
    remote.map(async ([url, seen]) => probeRemote(await fetchRemote(sources, url)) === seen)
  );
  return same.every(Boolean);
}
function summarize(stage, { path, overrides }) {
  const probes = sortedEntries(stage.probes);
  const remote = sortedEntries(stage.remoteProbes);
  return {
    key: digest(path, overrides, probes, remote),
    inputs: [...stage.inputs].sort(),
    doubts: [...stage.doubts].sort(),
    failure: stage.failure,
    outside: path === "" ? [] : probes.filter(([probed]) => !`${probed}/`.startsWith(`${path}/`)),
    remote
  };
}

// src/render/kustomize/envsubst-parse.ts
var SubstitutionError = class extends Error {
  constructor(message, offset) {
    super(message);
    this.offset = offset;
  }
  offset;
};
var NAME = /[\p{L}\p{Nd}_]+/uy;
var OPERATOR = /:[=?+-]|[:=]|[,^]{1,2}|\/[/#%]?|##?|%%?/y;
var OUTER_TEXT = /(?:[^$]+|\$\$|\$(?!\{)){1,1000}/y;
var UP_TO_BRACE = /(?:[^$}]|\$(?!\{)){1,1000}/y;
var UP_TO_COLON = /(?:[^$:}]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_SLASH = /(?:\\[/\\]|\$\$|[^$/]|\$(?!\{)){1,1000}/y;
var ESCAPED_UP_TO_BRACE = /(?:\\[/\\]|\$\$|[^$}]|\$(?!\{)){1,1000}/y;
var isDefaultOperator = (operator) => /^(=|:[=?+-])$/.test(operator);
function parseTemplate(text) {
  return new Parser(text).template();
}
var Parser = class {
  constructor(text) {
    this.text = text;
  }
  text;
  position = 0;
  start = 0;
  template() {
    const parts = [];
    while (this.position < this.text.length) {
      this.start = this.position;
      parts.push(this.take(OUTER_TEXT)?.replaceAll("$$", "$") ?? this.expression(1));
    }
    return parts;
  }
  expression(depth) {
    if (depth > MAX_EXPRESSION_DEPTH) this.fail(`expressions are nested deeper than ${MAX_EXPRESSION_DEPTH} levels`);
    this.position += "${".length;
    const length = this.skip("#");
    const name = this.take(NAME) ?? this.fail(length ? "bad substitution" : "unable to parse variable name");
    const operator = length ? "length" : this.take(OPERATOR) ?? "";
    const operands = this.operands(operator, depth);
    if (!this.skip("}")) this.fail(operator === "" ? "missing closing brace" : "bad substitution");
    return { name, operator, operands };
  }
  operands(operator, depth) {
    const operands = [];
    const add = (text) => operands.push(this.operand(text, depth));
    if (isDefaultOperator(operator)) {
      while (!this.isAt("}")) add(UP_TO_BRACE);
    } else if (operator === ":") {
      add(UP_TO_COLON);
      if (this.take(/:+/y)) add(UP_TO_BRACE);
    } else if (/^[#%]/.test(operator)) {
      add(UP_TO_BRACE);
    } else if (operator.startsWith("/")) {
      if (this.isAt("/")) operands.push("");
      else add(ESCAPED_UP_TO_SLASH);
      if (!this.take(/\/+/y)) this.fail("bad substitution");
      if (!this.isAt("}")) add(ESCAPED_UP_TO_BRACE);
    }
    return operands;
  }
  operand(pattern, depth) {
    if (this.isAt("${")) return this.expression(depth + 1);
    let text = this.take(pattern) ?? this.fail("unable to parse substitution within function");
    for (let piece; piece = this.take(pattern); ) text += piece;
    const escapes = pattern === ESCAPED_UP_TO_SLASH || pattern === ESCAPED_UP_TO_BRACE;
    return escapes ? text.replace(/\\[/\\]|\$\$/g, (escape2) => escape2.slice(1)) : text;
  }
  isAt(expected) {
    return this.text.startsWith(expected, this.position);
  }
  skip(expected) {
    const found = this.isAt(expected);
    if (found) this.position += expected.length;
    return found;
  }
  take(pattern) {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }
  fail(message) {
    throw new SubstitutionError(message, this.start);
  }
};

// src/render/kustomize/glob.ts
function matchingPrefixes(pattern, text) {
  const steps = compile2(pattern);
  if (!steps) return [];
  let lengths = [0];
  for (const step of steps) {
    const [shortest] = lengths;
    if (shortest === void 0) break;
    lengths = step === "any run" ? Array.from({ length: text.length - shortest + 1 }, (_, extra) => shortest + extra) : lengths.filter((length) => length < text.length && step(text[length] ?? "")).map((length) => length + 1);
  }
  return lengths;
}
function compile2(pattern) {
  const rest = pattern.toReversed();
  const steps = [];
  for (let next = rest.pop(); next !== void 0; next = rest.pop()) {
    const step = stepFor(next, rest);
    if (!step) return void 0;
    steps.push(step);
  }
  return steps;
}
function stepFor(symbol, rest) {
  if (symbol === "*") return "any run";
  if (symbol === "?") return () => true;
  if (symbol === "[") return characterClass(rest);
  const literal2 = symbol === "\\" ? rest.pop() : symbol;
  return literal2 === void 0 ? void 0 : (character) => character === literal2;
}
function characterClass(rest) {
  const skip = (symbol) => rest.at(-1) === symbol && rest.pop() !== void 0;
  const bound = () => {
    const symbol = rest.pop();
    return (symbol === "\\" ? rest.pop() : symbol === "-" || symbol === "]" ? void 0 : symbol)?.codePointAt(0);
  };
  const negated = skip("^");
  const ranges = [];
  do {
    const low = bound();
    const high = skip("-") ? bound() : low;
    if (low === void 0 || high === void 0) return void 0;
    ranges.push([low, high]);
  } while (!skip("]"));
  return (character) => {
    const code2 = character.codePointAt(0) ?? 0;
    return ranges.some(([low, high]) => low <= code2 && code2 <= high) !== negated;
  };
}

// src/render/kustomize/envsubst.ts
var Expander = class {
  constructor(variables) {
    this.variables = variables;
  }
  variables;
  workLeft = MAX_SUBSTITUTION_WORK;
  expand(text) {
    return parseTemplate(text).map((part) => this.evaluate(part)).join("");
  }
  evaluate(part) {
    if (typeof part === "string") return part;
    const operands = part.operands.map((operand) => this.evaluate(operand));
    const result = this.resultOf(part, operands);
    this.spend(result.length);
    return result;
  }
  resultOf({ name, operator }, operands) {
    if (isDefaultOperator(operator)) return this.variables.valueOf(name) || operands.join("");
    const value = this.variables.valueOf(name) ?? this.variables.whenUnset(name) ?? (operator ? "" : void 0);
    if (value === void 0) throw new SubstitutionError(`variable not set (strict mode): "${name}"`);
    if (operator === "") return value;
    this.spend(value.length);
    if ([value, ...operands].some(holdsUnknown)) return placeholder(JSON.stringify([value, operator, operands]));
    return this.operate(operator, value, operands);
  }
  operate(operator, value, [first = "", second]) {
    switch (operator) {
      case "length":
        return String(Buffer.byteLength(value));
      case "^":
      case "^^":
        return value.replace(operator === "^" ? /^./su : /./gsu, (letter) => recased(letter, letter.toUpperCase()));
      case ",":
      case ",,":
        return value.replace(operator === "," ? /^./su : /./gsu, (letter) => recased(letter, letter.toLowerCase()));
      case ":":
        return substring(value, first, second);
      case "#":
      case "##":
        return this.trim(Array.from(value), Array.from(first), operator === "##").join("");
      case "%":
      case "%%":
        return this.trim(reversed(value), reversed(first), operator === "%%").reverse().join("");
      case "/":
        return value.replace(first, () => second ?? "");
      case "//": {
        const pieces = first === "" ? ["", ...Array.from(value), ""] : value.split(first);
        this.spend(pieces.length * (second ?? "").length);
        return pieces.join(second ?? "");
      }
      case "/#":
        return second !== void 0 && value.startsWith(first) ? second + value.slice(first.length) : value;
      case "/%":
        return second !== void 0 && value.endsWith(first) ? value.slice(0, value.length - first.length) + second : value;
      default:
        return value;
    }
  }
  trim(value, pattern, longest) {
    this.spend(value.length * pattern.length);
    const lengths = matchingPrefixes(pattern, value).filter((length) => length > 0);
    return value.slice(lengths.at(longest ? -1 : 0));
  }
  spend(work) {
    this.workLeft -= work;
    if (this.workLeft < 0) {
      throw new SubstitutionError(`the expressions handle more than ${MAX_SUBSTITUTION_WORK / 2 ** 20} MiB of text`);
    }
  }
};
var reversed = (text) => Array.from(text).reverse();
var recased = (letter, changed) => changed.length === letter.length ? changed : letter;
function substring(value, offset, length) {
  const isNumber = (text) => /^[-+]?\d{1,18}$/.test(text);
  if (!isNumber(offset) || length !== void 0 && !isNumber(length)) return value;
  const bytes2 = Buffer.from(value);
  const start = Number(offset) < 0 ? Math.max(0, bytes2.length + Number(offset)) : Number(offset);
  const end = length === void 0 ? bytes2.length : Number(length) + (Number(length) < 0 ? bytes2.length : start);
  return bytes2.subarray(start, Math.max(start, end)).toString();
}

// src/render/kustomize/substitute.ts
var REMEDY = 'add the ConfigMap or Secret that holds the variables to "existing"';
function substitute(templates, built2, variables) {
  const expander = new Expander(variables);
  const changing = new Set(templates);
  const taken = new Set(built2.flatMap((document) => changing.has(document) ? [] : document.objects.map(idOf2)));
  const results = [];
  for (const template of templates) {
    let result = substituteIn(template, expander, variables.partial);
    const ids = "objects" in result ? result.objects.map(idOf2).filter((id) => !holdsUnknown(id)) : [];
    if (ids.some((id) => taken.has(id))) result = valueFailure("another object has the same name", variables.partial);
    if ("message" in result) {
      return { ...result, message: `postBuild substitution failed for ${subjectOf2(template)}: ${result.message}` };
    }
    for (const id of ids) taken.add(id);
    results.push(result);
  }
  return results;
}
var idOf2 = ({ apiVersion, kind, metadata }) => `${apiVersion} ${kind} ${metadata.namespace ?? ""} ${metadata.name}`;
var subjectOf2 = ({ objects: [object] }) => object ? formatRef(refOf(object)) : "an object";
function substituteIn(template, expander, partial) {
  const { text = "", objects } = template;
  let expanded = "";
  try {
    expanded = expander.expand(text);
    const result = readDocument2(expanded);
    const named2 = result.objects.filter(({ metadata }) => metadata.name !== "");
    if (named2.length === result.objects.length) return result;
    const doubt = `${subjectOf2(template)} has a name only if an optional source of variables exists in the cluster`;
    return { objects: named2, ...partial && { doubt } };
  } catch (error) {
    if (error instanceof SubstitutionError) {
      const quotable = objects.every(({ kind }) => kind !== "Secret");
      return { kind: "broken", message: describe(error, quotable ? text : void 0) };
    }
    if (!(error instanceof CheckError)) throw error;
    return valueFailure("it is not valid YAML", partial || holdsUnknown(expanded));
  }
}
function valueFailure(problem, uncertain) {
  return uncertain ? { kind: "unreachable", message: `${problem} without the variables that are unknown offline`, remedy: REMEDY } : { kind: "broken", message: `${problem} afterwards` };
}
function describe({ message, offset }, text) {
  if (text === void 0) return offset === void 0 ? message.replace(/: ".*"$/, "") : message;
  if (offset === void 0) return message;
  const expression = /^[^}\n]{0,60}\}?/.exec(text.slice(offset, offset + 61))?.[0] ?? "";
  return `${message} in "${expression}"; write $\${ for a literal \${`;
}

// src/render/kustomize/variables.ts
var EXTERNAL_SECRET = { group: "external-secrets.io", kind: "ExternalSecret" };
var SECRET_MAKERS = [
  EXTERNAL_SECRET,
  { group: "bitnami.com", kind: "SealedSecret" },
  { group: "onepassword.com", kind: "OnePasswordItem" }
];
var FILLED_ELSEWHERE = /^(reflector\.v1\.k8s\.emberstack\.com\/reflects|replicator\.v1\.mittwald\.de\/replicate-from|secret-generator\.v1\.mittwald\.de\/autogenerate)=|^kustomize\.toolkit\.fluxcd\.io\/ssa=(merge|IfNotPresent)$/i;
var layers = /* @__PURE__ */ new WeakMap();
function variablesOf(unit, context) {
  const postBuild = fieldsAt(unit, "spec", "postBuild");
  if (Object.keys(postBuild).length === 0) return void 0;
  const { found, open, someAbsent } = readSources(listAt(postBuild, "substituteFrom"), unit, context.cluster);
  const inline = toLayer(new Map(Object.entries(toLabels(fieldsAt(postBuild, "substitute")))));
  const all = [...found, inline].reverse();
  const always3 = postBuild.substituteStrategy === "Always";
  if (!always3 && !open && all.every(({ values }) => values.size === 0)) return void 0;
  const unset = !isStrict(context) ? "empty" : someAbsent ? "unknown" : "fails";
  return {
    key: digest(all.map(({ key }) => key).join(), open, someAbsent, unset),
    partial: someAbsent,
    valueOf: (name) => all.find(({ values }) => values.has(name))?.values.get(name) ?? (open ? placeholder(name) : void 0),
    whenUnset: (name) => ({ empty: "", unknown: placeholder(name), fails: void 0 })[unset],
    invalidName: all.find(({ invalidName }) => invalidName !== void 0)?.invalidName
  };
}
function readSources(entries, { metadata: { namespace } }, cluster) {
  const result = { found: [], open: false, someAbsent: false };
  for (const entry of entries) {
    const kind = textAt(entry, "kind") ?? "";
    const name = textAt(entry, "name") ?? "";
    const source = cluster.get({ group: "", kind, namespace, name });
    if (source) {
      result.found.push(remember(layers, source, () => toLayer(configData(source))));
      result.open ||= isFilledElsewhere(source);
      result.open ||= kind === "Secret" && cluster.get({ ...EXTERNAL_SECRET, namespace, name }) !== void 0;
    } else {
      result.someAbsent = true;
      result.open ||= !flagAt(entry, "optional") || holdsUnknown(name);
      result.open ||= kind === "Secret" && isMadeInCluster(name, namespace, cluster);
    }
  }
  return result;
}
function toLayer(entries) {
  const values = new Map([...entries].map(([name, value]) => [name, value.replaceAll("\n", "")]));
  const invalidName = [...values.keys()].find((name) => !/^[_a-z]\w*$/i.test(name) && !holdsUnknown(name));
  return { values, key: digest([...values]), invalidName };
}
function isFilledElsewhere(source) {
  const marks = Object.entries(source.metadata.annotations ?? {});
  const hidden = [source.data, source.stringData].some((entries) => typeof entries === "string");
  return hidden || marks.some(([key, value]) => FILLED_ELSEWHERE.test(`${key}=${value}`));
}
function isMadeInCluster(name, namespace, cluster) {
  return SECRET_MAKERS.some((type) => cluster.get({ ...type, namespace, name })) || cluster.list(EXTERNAL_SECRET, namespace).some((maker) => textAt(maker, "spec", "target", "name") === name);
}
function isStrict({ cluster, bootstrapSource, fluxVersion, fluxVersionAssumed }) {
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const installers = [
    cluster.get({ group: "apps", kind: "Deployment", namespace, name: "kustomize-controller" }),
    cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" }),
    cluster.get({ ...HELM_RELEASE, namespace, name: "flux-instance" })
  ];
  const gate = installers.map((installer) => installer && strictGateIn(installer)).find(Boolean);
  if (gate === "true" || gate === "false") return gate === "true";
  return !fluxVersionAssumed && fluxIsAtLeast(fluxVersion, 9);
}
var gates = /* @__PURE__ */ new WeakMap();
function strictGateIn(installer) {
  return remember(gates, installer, () => {
    const settings = JSON.stringify(installer.spec ?? "").matchAll(/StrictPostBuildSubstitutions=(true|false)/g);
    return [...settings].at(-1)?.[1] ?? "";
  });
}

// src/render/kustomize/prepare.ts
async function prepareKustomization(unit, context, services) {
  const path = posix8.join("/", textAt(unit, "spec", "path") ?? "").replace(/^\/|\/$/g, "");
  const overrides = overridesOf(unit, context.fluxVersion);
  const variables = variablesOf(unit, context);
  const afterBuild = [variables?.key, fieldsAt(unit, "spec", "commonMetadata")];
  let artifact;
  try {
    const source = sourceOf(unit);
    if (!source) throw new RenderFailure("broken", "spec.sourceRef names no source");
    artifact = await services.sources.artifact(source.ref, context);
    doubtAbsence(source.ref, artifact, path, context);
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const key2 = digest(error.details.identity ?? error.message, path, overrides, afterBuild);
    return { key: key2, inputs: [], run: () => Promise.reject(error) };
  }
  const request = { tree: artifact.tree, path, overrides };
  const closure = await closureOf(request, services);
  const key = digest(closure.key, afterBuild);
  return {
    key,
    inputs: closure.inputs.flatMap((input) => artifact.repositoryPath(input) ?? []),
    async run() {
      const plan = { unit, request, closure, variables };
      const result = await remember(memoryOf(services).renderings, key, () => render(plan, services));
      if ("objects" in result) return result;
      throw toRenderFailure(result, artifact);
    }
  };
}
async function render(plan, services) {
  const { unit, closure, variables } = plan;
  if (closure.failure) return closure.failure;
  const { version } = await services.tools.get("kustomize");
  const buildKey = `kustomize ${version} ${closure.key}`;
  const built2 = await remember(
    memoryOf(services).builds,
    buildKey,
    () => cached(buildKey, services, () => buildAnew(plan, services))
  );
  memoryOf(services).stages.delete(closure.key);
  if (!Array.isArray(built2)) return built2;
  const documents2 = variables ? await substituted(built2, variables, buildKey, services) : built2;
  if (!Array.isArray(documents2)) return documents2;
  const objects = documents2.flatMap((document) => document.objects);
  const doubts = /* @__PURE__ */ new Set([...closure.doubts, ...documents2.flatMap(({ doubt }) => doubt ?? [])]);
  return { objects: withCommonMetadata(objects, unit), doubts: [...doubts] };
}
async function cached(key, { cache }, make) {
  const kept = cache.read(key);
  if (kept) return kept;
  const made = await make();
  if (Array.isArray(made)) cache.write(key, made);
  return made;
}
async function buildAnew({ unit, request, closure }, services) {
  const stage = memoryOf(services).stages.get(closure.key) ?? await stageOf(request, services);
  if (stage.failure) return stage.failure;
  services.progress(`Building ${formatRef(refOf(unit))}`);
  return build2(stage, request.tree, request.path, await services.tools.get("kustomize"));
}
async function substituted(built2, variables, buildKey, services) {
  const subject = built2.filter(({ objects }) => !objects.some(optsOut));
  if (variables.invalidName !== void 0 && subject.length > 0) {
    const rule = "a letter or underscore, then letters, digits and underscores";
    return { kind: "broken", message: `postBuild: "${variables.invalidName}" is no variable name (${rule})` };
  }
  const templates = subject.filter(({ text }) => text !== void 0);
  if (templates.length === 0) return built2;
  const results = await cached(`${buildKey} ${variables.key}`, services, () => substitute(templates, built2, variables));
  if (!Array.isArray(results)) return results;
  const resultOf2 = new Map(templates.map((template, index) => [template, results[index]]));
  return built2.map((document) => resultOf2.get(document) ?? document);
}
function optsOut({ metadata: { labels, annotations } }) {
  return [labels, annotations].some((marks) => marks?.["kustomize.toolkit.fluxcd.io/substitute"] === "disabled");
}

// src/rehearsal/limits.ts
var MAX_UNIT_DEPTH = 32;
var MAX_UNITS = 5e3;
var MAX_RENDERS_PER_UNIT = 25;
var MAX_SETTLING_ROUNDS = 2;
var isLarge = ({ chart }) => (chart?.bytes ?? 0) >= MIB / 2;

// src/rehearsal/noise.ts
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";

// src/rehearsal/noisy-text.ts
function quietText(head, { base, twin, sameInput }) {
  const [baseLines, ownTwinLines, lines2] = [base.split("\n"), twin.split("\n"), head.split("\n")];
  const aligned = baseLines.length === ownTwinLines.length;
  if (!aligned && sameInput) return base;
  const twinLines = aligned ? ownTwinLines : alignedByKey(ownTwinLines, baseLines);
  const shift = lines2.length - baseLines.length;
  baseLines.forEach((baseLine, index) => {
    const evidence = { base: baseLine, twin: twinLines[index] ?? "", sameInput };
    const at = [index, index + shift].find((i) => i in lines2 && quietLine(lines2[i] ?? "", evidence) === baseLine);
    if (at !== void 0) lines2[at] = baseLine;
  });
  return lines2.join("\n");
}
function alignedByKey(lines2, model) {
  const keyOf2 = (line) => /^[^:=]*[:=]/.exec(line)?.[0] ?? line;
  const waiting = groupBy(lines2, keyOf2);
  return model.map((line) => waiting.get(keyOf2(line))?.shift() ?? line);
}
function quietLine(head, { base, twin, sameInput }) {
  if (base === twin || !sameInput && (head === twin || !varyByChance(head, base, twin))) return head;
  const reversed2 = (text) => text.split("").reverse().join("");
  const start = base.slice(0, commonStart(base, twin));
  const end = reversed2(base).slice(
    0,
    Math.min(commonStart(reversed2(base), reversed2(twin)), base.length - start.length)
  );
  const widen = (edge) => edge.slice(0, edge.length - (/^[\w+/=.]*(?:[-: T]\d+)*/.exec(reversed2(edge))?.[0].length ?? 0));
  return head.startsWith(widen(start)) && head.endsWith(reversed2(widen(end))) ? base : head;
}
function varyByChance(...texts2) {
  const agreeIn = (trait) => new Set(texts2.map(trait)).size === 1;
  if (agreeIn((text) => text.replace(/\d+/g, "0"))) return texts2.every((text) => /(\d\D?){4}/.test(text));
  return agreeIn((text) => text.length) || texts2.every((text) => /[\w+/]{60}/.test(text));
}
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

// src/rehearsal/noise.ts
function withoutNoise(head, { base, twin, sameInput }) {
  const templates = new Map(head.templates);
  const renamed = /* @__PURE__ */ new Set();
  const quieten = (pick) => {
    const pairs = pairObjects(pick(head), { base: pick(base), twin: pick(twin), sameInput });
    const quieted = new Map([...pairs].map(([object, pair]) => [object, quietObject(object, pair)]));
    const byAnalogy = sameInput ? void 0 : quietByAnalogy(quieted, pick(base));
    return pick(head).map((object) => {
      const quiet = quieted.get(object) ?? byAnalogy?.(object) ?? object;
      if (quiet.metadata.name !== object.metadata.name) renamed.add(`${quiet.kind}/${quiet.metadata.name}`);
      const template = templates.get(object);
      if (template) templates.set(quiet, template);
      return quiet;
    });
  };
  const release = head.release && { ...head.release, hooks: quieten(({ release: release2 }) => release2?.hooks ?? []) };
  return { ...head, objects: quieten(({ objects }) => objects), release, templates, renamed };
}
function quietByAnalogy(quieted, base) {
  const bases = new Map(base.map((object) => [keyOf(object), object]));
  const noisy = /* @__PURE__ */ new Set();
  for (const [head, quiet] of quieted) {
    withLeaves(head, quiet, head.kind, (path, own, other) => {
      if (own !== other) noisy.add(path);
      return own;
    });
  }
  return (head) => withLeaves(
    head,
    bases.get(keyOf(head)),
    head.kind,
    (path, own, other) => noisy.has(path) && own.length === other.length ? other : own
  );
}
function withLeaves(own, other, path, choose) {
  if (typeof own === "string") return typeof other === "string" ? choose(path, own, other) : own;
  const at = (key, value) => withLeaves(value, valueAt(other, key), `${path}/${key}`, choose);
  if (Array.isArray(own)) return own.map((item, index) => at(index, item));
  return isFields(own) ? Object.fromEntries(Object.entries(own).map(([key, value]) => [key, at(key, value)])) : own;
}
function pairObjects(head, evidence) {
  const { sameInput } = evidence;
  const byKey = (objects) => new Map(objects.map((object) => [keyOf(object), object]));
  const [bases, twins, heads] = [byKey(evidence.base), byKey(evidence.twin), byKey(head)];
  const absentFromBase = (objects) => new Set(objects.filter((object) => !bases.has(keyOf(object))));
  const [otherTwins, otherHeads] = [absentFromBase(evidence.twin), absentFromBase(head)];
  const pairs = /* @__PURE__ */ new Map();
  for (const [key, base] of bases) {
    const namesake = (candidates) => {
      const found = mostAlike(base, candidates);
      if (found) candidates.delete(found);
      return found;
    };
    const twin = twins.get(key) ?? (heads.has(key) ? void 0 : namesake(otherTwins));
    if (!twin) continue;
    const [baseName, twinName] = [base.metadata.name, twin.metadata.name];
    const renamed = [...otherHeads].filter(
      ({ metadata: { name } }) => quietLine(name, { base: baseName, twin: twinName, sameInput }) === baseName
    );
    const object = heads.get(key) ?? mostAlike(base, renamed);
    if (!object) continue;
    otherHeads.delete(object);
    pairs.set(object, { base, twin, sameInput });
  }
  return pairs;
}
function mostAlike({ kind, metadata }, candidates) {
  const shared = (other) => commonStart(metadata.name, other.metadata.name);
  return [...candidates].filter((other) => other.kind === kind && other.metadata.namespace === metadata.namespace).filter((other) => other.metadata.name.length === metadata.name.length).sort((a, b) => shared(b) - shared(a))[0];
}
function quietObject(head, evidence) {
  const quiet = quietValue(head, evidence);
  if (head.kind !== "Secret" || !isFields(head.data)) return quiet;
  const decoded = (object, key) => decodeText(Buffer.from(textAt(object, "data", key) ?? "", "base64"));
  const data = Object.entries(head.data).map(([key, value]) => {
    const [own, base, twin] = [decoded(head, key), decoded(evidence.base, key), decoded(evidence.twin, key)];
    const text = quietText(own, { ...evidence, base, twin });
    if (text === own) return [key, value];
    return [key, text === base ? valueAt(evidence.base, "data", key) : Buffer.from(text).toString("base64")];
  });
  return { ...quiet, data: Object.fromEntries(data) };
}
function quietValue(head, evidence) {
  const { base, twin, sameInput } = evidence;
  if (base === void 0 || twin === void 0 || isDeepStrictEqual8(base, twin)) return head;
  if (Array.isArray(head)) {
    return head.map((item, index) => {
      const old = itemLike(item, index, base);
      return quietValue(item, { base: old, twin: itemLike(old, index, twin), sameInput });
    });
  }
  if (isFields(head)) {
    const fields2 = Object.entries(head).map(([key, value]) => [
      key,
      quietValue(value, { base: valueAt(base, key), twin: valueAt(twin, key), sameInput })
    ]);
    return Object.fromEntries(fields2);
  }
  if (typeof head === "string" && typeof base === "string" && typeof twin === "string") {
    return quietText(head, { base, twin, sameInput });
  }
  if (typeof head !== "number" || typeof base !== "number" || typeof twin !== "number") return head;
  return sameInput ? base : Number(quietLine(String(head), { base: String(base), twin: String(twin), sameInput }));
}
function itemLike(item, index, list2) {
  if (!Array.isArray(list2)) return void 0;
  const name = textAt(item, "name");
  const namesake = name === void 0 ? void 0 : list2.find((other) => textAt(other, "name") === name);
  return namesake ?? (textAt(list2[index], "name")?.length === name?.length ? list2[index] : void 0);
}

// src/rehearsal/reads.ts
var Reads = class {
  constructor(cluster, before) {
    this.cluster = cluster;
    this.before = before;
  }
  cluster;
  before;
  answers = [];
  get kinds() {
    return this.cluster.kinds;
  }
  get(ref) {
    return this.note(() => {
      const object = this.cluster.get(ref) ?? (ref.group === SOURCE_GROUP ? this.before?.get(ref) : void 0);
      return object ? [object] : [];
    })[0];
  }
  list(type, namespace) {
    return this.note(() => this.cluster.list(type, namespace));
  }
  types() {
    return this.cluster.types();
  }
  objects() {
    return this.answers.flatMap(({ objects }) => objects);
  }
  areOutdated() {
    return this.answers.some(({ ask, objects }) => {
      const now = ask();
      return now.length !== objects.length || now.some((object, index) => object !== objects[index]);
    });
  }
  note(ask) {
    const objects = ask();
    this.answers.push({ ask, objects });
    return objects;
  }
};

// src/rehearsal/unit-renderer.ts
var NO_CLUSTER = new Cluster(new ObjectStore());
var UnitRenderer = class {
  constructor(side, cluster, base) {
    this.side = side;
    this.cluster = cluster;
    this.base = base;
  }
  side;
  cluster;
  base;
  synthetic;
  bootstrapSource;
  allKinds;
  async findRoot() {
    const { root } = this.side.variant;
    let unit = root.kind === "path" ? root.sync : void 0;
    if (!unit) {
      this.synthetic = syntheticRoot(root);
      this.bootstrapSource = sourceOf(this.synthetic)?.ref;
      unit = root.kind === "path" ? selfManagingUnit(root, await this.build(this.synthetic) ?? []) : void 0;
      if (!unit) return { unit: this.synthetic, synthetic: true };
    }
    this.bootstrapSource = sourceOf(unit)?.ref;
    return { unit, synthetic: false };
  }
  /** A CRD that the change removes still tells the scope of its objects. */
  kinds() {
    const { kinds } = this.cluster;
    if (!this.base || kinds === this.base.store.kinds) return kinds;
    if (this.allKinds?.of !== kinds) {
      this.allKinds = { of: kinds, kinds: new Kinds([...this.base.store.list(CRD), ...this.cluster.list(CRD)]) };
    }
    return this.allKinds.kinds;
  }
  /** The objects of a unit outside any plan, or nothing where it does not render. */
  async build(unit) {
    const job = await this.prepare(unit, this.cluster);
    const cluster = new Cluster(this.base?.store ?? new ObjectStore());
    const { rendering } = await attempt2(job.run({ cluster, upgrade: true }));
    return rendering && this.place(unit, rendering).objects;
  }
  async render(unit, moment) {
    const key = keyOf(unit);
    const site = siteOf(unit);
    const reads = new Reads(this.cluster, this.base?.store);
    const job = await this.prepare(unit, reads);
    const cluster = () => isKind(unit, KUSTOMIZATION) ? NO_CLUSTER : moment.cluster();
    const before = this.base?.units.get(key);
    const rendered = this.base ? this.renderHead(unit, job, cluster, before) : renderBase(job, cluster, moment);
    const output = await rendered.catch((error) => this.abort(unit, error));
    const same = [moment.current, before].find(
      (plan) => plan?.rendering && plan.rendering === output.rendering && scopesHold(plan, this.kinds())
    );
    const { objects, children, hooks, leftovers, scopes } = same ?? this.place(unit, output.rendering);
    return { key, ref: refOf(unit), unit, site, job, reads, ...output, objects, children, hooks, leftovers, scopes };
  }
  async renderHead(unit, job, cluster, before) {
    if (before?.job.key === job.key) return { rendering: before.rendering, failure: before.failure };
    const upgrade = before !== void 0 && !needsReinstall(before, { unit });
    const { rendering, failure: failure2 } = await attempt2(job.run({ cluster: cluster(), upgrade }));
    if (!rendering) return { failure: failure2, rendering: before?.rendering };
    return { rendering: before?.job.noisy ? await this.quieten(rendering, before) : rendering };
  }
  /** Learns the base's noise from a second rendering of it, and takes that noise out of the head. */
  async quieten(head, { job, rendering, unsettled, seen }) {
    if (!rendering || !seen) return head;
    if (unsettled && isLarge(job)) {
      return withoutNoise(head, { base: rendering, twin: unsettled, sameInput: false });
    }
    const { rendering: twin } = await attempt2(job.run({ cluster: seen, upgrade: true, again: { after: rendering } }));
    return twin ? withoutNoise(head, { base: rendering, twin, sameInput: true }) : head;
  }
  /** A tool that is killed or passes a limit says nothing about the unit, so the whole check ends. */
  abort(unit, error) {
    if (!(error instanceof CheckError)) throw error;
    const where2 = `variant "${this.side.variant.name}", ${this.base ? "head" : "base"} (${this.side.snapshot.label})`;
    throw new CheckError(
      `${formatRef(refOf(unit))} could not be rendered in ${where2}: ${error.reason}`,
      error.location
    );
  }
  place(unit, rendering) {
    return place(unit, rendering, this.kinds(), unit === this.synthetic ? FLUX_NAMESPACE : void 0);
  }
  prepare(unit, cluster) {
    const { variant, snapshot, sourceMap, kubeVersion, fluxVersion, fluxVersionAssumed, services } = this.side;
    const context = {
      snapshot,
      cluster,
      sourceMap,
      kubeVersion,
      fluxVersion,
      fluxVersionAssumed,
      bootstrapSource: this.bootstrapSource
    };
    if (unit === this.synthetic && variant.root.kind === "chart")
      return prepareRootChart(variant.root, context, services);
    return (isKind(unit, KUSTOMIZATION) ? prepareKustomization : prepareHelmRelease)(unit, context, services);
  }
};
async function renderBase(job, cluster, moment) {
  const { rendering, failure: failure2, unsettled, seen } = moment.current?.job.key === job.key ? moment.current : {};
  if (seen && !moment.settling) return { rendering, failure: failure2, unsettled, seen };
  const now = cluster();
  const output = await attempt2(job.run({ cluster: now, upgrade: moment.settled || !job.looksUp }));
  return { rendering, ...output, unsettled: job.looksUp ? unsettled ?? rendering : void 0, seen: now };
}
async function attempt2(rendering) {
  try {
    return { rendering: await rendering };
  } catch (error) {
    if (error instanceof RenderFailure) return { failure: error };
    throw error;
  }
}

// src/rehearsal/orphans.ts
async function reconcileOrphans(world, side, options) {
  const { base, head } = world;
  const waiting = [...world.removals.values()].filter(({ outcome, site, ref }) => outcome === "orphaned" && site === HOME && isUnit(ref)).map(({ object }) => object);
  if (waiting.length === 0) return;
  const renderer = new UnitRenderer(side, world.site(HOME).cluster.store, base);
  await renderer.findRoot();
  const lookups = new LookupClusters(head, base);
  const seen = new Set(head.units.keys());
  for (const unit of waiting) {
    const key = keyOf(unit);
    if (seen.has(key) || !base.units.has(key) || !canReconcile(world, unit)) continue;
    seen.add(key);
    const plan = await renderer.render(unit, {
      settled: true,
      settling: false,
      cluster: () => lookups.clusterFor(unit)
    });
    await reconcile(world, plan, { ...options, allHooks: false });
    if (plan.site === HOME) waiting.push(...plan.children);
  }
}
function canReconcile(world, unit) {
  const home = world.site(HOME);
  const needs = [sourceOf(unit) ?? [], dependenciesOf(unit), requiredDataOf(unit)].flat().map(({ ref }) => ref);
  return [refOf(unit), ...needs].every((ref) => home.live(ref) ?? !home.before.get(ref));
}

// src/rehearsal/rehearse.ts
async function rehearse(base, head, side, options) {
  const world = new World(base, head, { protect: options.protect, finalize });
  const renderer = new UnitRenderer(side, head.store, base);
  const buildAtHead = async (unit) => renderer.findRoot().then(() => renderer.build(unit));
  for (const { site, object } of options.edited ?? []) world.site(site).cluster.store.put(object);
  await deleteReplacedRoot(world);
  const reconciling = { buildAtHead, allHooks: options.allHooks ?? false };
  for (const unit of inReconcileOrder(head)) await reconcile(world, unit, reconciling);
  await reconcileOrphans(world, side, reconciling);
  const { hooks, refusedUpdates, timeline } = world;
  return { base, head, removals: await finalRemovals(world), hooks: [...hooks.values()], refusedUpdates, timeline };
}
function inReconcileOrder(head) {
  const releasesAbove = (unit) => head.chainOf(unit).filter(({ ref }) => !isKind(ref, KUSTOMIZATION)).length;
  return [...head.units.values()].map((unit) => ({ unit, rank: releasesAbove(unit) })).sort((a, b) => a.rank - b.rank).map(({ unit }) => unit);
}

// src/rules/settings.ts
function severityOf({ id, severity }, head, base) {
  const chosen = head.rules[id] ?? severity;
  if (id !== WEAKENED_CHECK) return chosen;
  const before = base?.rules[id] ?? severity;
  return STRICTNESS.indexOf(before) > STRICTNESS.indexOf(chosen) ? before : chosen;
}
function applyWaivers(all, waivers, today) {
  const inForce = waivers.filter((waiver) => !hasExpired(waiver, today) && waiver.rule !== WEAKENED_CHECK);
  const findings = [];
  const ignored = [];
  for (const finding of all) {
    const waiver = inForce.find((candidate) => covers(candidate, finding));
    if (waiver) ignored.push({ ...finding, reason: waiver.reason, until: waiver.until });
    else findings.push(finding);
  }
  return { findings, ignored };
}
function strayWaivers(waivers, variants) {
  return waivers.flatMap(
    ({ rule, variants: globs = [] }) => globs.filter((glob2) => !variants.some(({ name }) => matchesName(glob2, name))).map((glob2) => `ignore: a waiver of ${rule} names the variant "${glob2}", and there is none.`)
  );
}
function covers({ rule, object, variants }, finding) {
  return rule === finding.rule && (object === void 0 || finding.object !== void 0 && matchesObject(object, finding.object)) && (variants === void 0 || finding.variants.some((name) => variants.some((glob2) => matchesName(glob2, name))));
}

// src/pipeline/findings.ts
async function askRules({ head, base }, variants, ask) {
  const findings = [];
  for (const rule of RULES) {
    const severity = severityOf(rule, head.configuration.config, base.ownConfiguration?.config);
    if (severity === "off") continue;
    for (const { unsure, ...draft } of await ask(rule) ?? []) {
      findings.push({
        rule: rule.id,
        severity: unsure && severity === "error" ? "warning" : severity,
        variants,
        ...draft
      });
    }
  }
  return findings;
}

// src/config/discover-bootstrap.ts
import { posix as posix10 } from "node:path";

// src/config/root-patches.ts
var import_fast_json_patch = __toESM(require_fast_json_patch(), 1);

// src/config/scan.ts
import { posix as posix9 } from "node:path";
var PATH_VALUE = /(?<![\w-])path["']?:[ \t]*["']?((?:\$\{[^}\s]*\}|[^\s"',}#])+)/g;
var glances = /* @__PURE__ */ new Map();
var documents = /* @__PURE__ */ new Map();
var inputsByTree = /* @__PURE__ */ new WeakMap();
var limit = pLimit(PARALLEL_READS);
var isYaml = ({ type, path }) => type === "file" && /\.ya?ml$/.test(path);
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var isWithin = (path, folder) => folder === "" || path === folder || path.startsWith(`${folder}/`);
function glanceAt(files) {
  return Promise.all(
    files.map(async (file) => ({ file, ...await remember(glances, file.id, () => limit(readGlance, file)) }))
  );
}
async function readGlance(file) {
  const bytes2 = file.path.endsWith("gotk-components.yaml") ? Buffer.alloc(0) : await file.read();
  const has = (word) => bytes2.includes(word);
  const units = has("kustomize.toolkit.fluxcd.io/v");
  const instance = has("FluxInstance") || (has("sync") || has("distribution")) && /(?<![\w/])instance"?:/.test(bytes2.toString("latin1"));
  const text = units ? decodeText(bytes2).replace(/^[ \t]*#.*/gm, "") : "";
  return { units, instance, paths: Array.from(text.matchAll(PATH_VALUE), ([, path = ""]) => path) };
}
function parseLeniently(text) {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch (error) {
    if (error instanceof CheckError) return [];
    throw error;
  }
}
function documentsIn(file) {
  return remember(documents, file.id, async () => parseLeniently(decodeText(await limit(() => file.read()))));
}
async function objectsIn(file) {
  return (await documentsIn(file)).flatMap(toObjects);
}
function kustomizationFile(tree, folder) {
  return KUSTOMIZATION_FILES.map((name) => tree.entry(posix9.join(folder, name))).find((file) => file?.type === "file");
}
function buildInputs(tree, root) {
  const known2 = remember(inputsByTree, tree, () => /* @__PURE__ */ new Map());
  return remember(known2, root, async () => {
    const reached = /* @__PURE__ */ new Set([root]);
    for (let level = [root]; level.length > 0; ) {
      const next = new Set((await Promise.all(level.map((path) => takenInBy(tree, path)))).flat());
      level = [...next].filter((path) => !reached.has(path));
      for (const path of level) reached.add(path);
    }
    return [...reached];
  });
}
async function takenInBy(tree, folder) {
  const file = kustomizationFile(tree, folder);
  if (!file) {
    const { files, folders } = tree.children(folder);
    return [...files.filter(isYaml).map(({ path }) => path), ...folders];
  }
  const [kustomization] = await documentsIn(file);
  return ["resources", "bases", "components"].flatMap((field) => textsAt(kustomization, field)).flatMap((listed2) => treePath(folder, listed2) ?? []);
}
async function filesBuiltFrom(tree, root) {
  return (await buildInputs(tree, root)).flatMap((path) => tree.entry(path) ?? []).filter(({ type }) => type === "file");
}
function foldersAt(tree, path) {
  const relative2 = treePath(path.replace(/^\/+/, ""));
  if (relative2 === void 0) return [];
  let folders = [""];
  for (const part of relative2.split("/").filter(Boolean)) {
    folders = folders.flatMap((folder) => {
      if (!part.includes("${")) return [posix9.join(folder, part)];
      const [start, end] = [part.slice(0, part.indexOf("${")), part.slice(part.lastIndexOf("}") + 1)];
      const fits = (name) => name.startsWith(start) && name.endsWith(end);
      return tree.children(folder).folders.filter((child) => fits(posix9.basename(child)));
    });
  }
  return folders.filter((folder) => tree.isFolder(folder));
}

// src/config/root-patches.ts
function withPatches(sync, patches) {
  return patches.reduce((object, entry) => {
    const target = valueAt(entry, "target");
    const bodies = parseLeniently(textAt(entry, "patch") ?? "");
    return bodies.filter((body) => aimsAt(object, target, body)).reduce(apply, object);
  }, sync);
}
function aimsAt({ kind, metadata }, target, body) {
  if (!isFields(target)) return textAt(body, "kind") === kind && textAt(body, "metadata", "name") === metadata.name;
  const actual = { kind, name: metadata.name, namespace: metadata.namespace, group: "kustomize.toolkit.fluxcd.io" };
  return !target.labelSelector && !target.annotationSelector && Object.entries(actual).every(([field, value]) => {
    const choices = textAt(target, field)?.replace(/^\((.*)\)$/, "$1");
    return choices === void 0 || choices.split("|").some((choice) => choice === value || choice === ".*");
  });
}
function apply(object, body) {
  const { apiVersion, kind, metadata } = object;
  const identity = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
  if (isFields(body)) return toObjects(mergeFields(mergeFields(object, body), identity))[0] ?? object;
  try {
    return toObjects(import_fast_json_patch.default.applyPatch(object, body, true, false).newDocument)[0] ?? object;
  } catch {
    return object;
  }
}

// src/config/discover-bootstrap.ts
async function bootstrapsIn(tree, files) {
  const written = (await glanceAt(files)).filter(
    ({ file, units, paths }) => units && (isSyncFile(file) || paths.some((path) => foldersAt(tree, path).some((folder) => isWithin(file.path, folder))))
  );
  const found = [
    ...(await Promise.all(written.map(({ file }) => writtenByBootstrap(tree, file)))).flat(),
    ...(await instancesIn(files)).flatMap((instance) => madeByOperator(tree, instance))
  ];
  return found.sort((a, b) => Number(isWithin(b.file, b.path)) - Number(isWithin(a.file, a.path)));
}
var isSyncFile = (file) => posix10.basename(file.path) === "gotk-sync.yaml";
async function writtenByBootstrap(tree, file) {
  const found = [];
  for (const object of await objectsIn(file)) {
    const { name, namespace = FLUX_NAMESPACE } = object.metadata;
    const conventional = name === namespace && textAt(object, "spec", "sourceRef", "name") === name;
    if (!isKind(object, KUSTOMIZATION) || !(conventional || isSyncFile(file))) continue;
    const sync = await asApplied(tree, folderOf(file.path), object);
    for (const path of foldersAt(tree, textAt(sync, "spec", "path") ?? "")) {
      if (isWithin(file.path, path) || conventional && isSyncFile(file)) found.push({ path, sync, file: file.path });
    }
  }
  return found;
}
async function asApplied(tree, folder, object) {
  const neighbour = kustomizationFile(tree, folder);
  const [kustomization] = neighbour ? await documentsIn(neighbour) : [];
  const entries = [
    ...listAt(kustomization, "patchesStrategicMerge").map((patch2) => ({ path: patch2, patch: patch2 })),
    ...listAt(kustomization, "patches")
  ];
  const patches = entries.filter(isFields).map(async (entry) => {
    const source = tree.entry(treePath(folder, textAt(entry, "path") ?? "") ?? "");
    return source?.type === "file" ? { ...entry, patch: decodeText(await source.read()) } : entry;
  });
  const namespace = textAt(kustomization, "namespace") ?? object.metadata.namespace ?? FLUX_NAMESPACE;
  return withPatches(inNamespace(object, namespace), await Promise.all(patches));
}
async function instancesIn(files) {
  const found = (await glanceAt(files)).filter(({ instance }) => instance).map(
    async ({ file }) => (await documentsIn(file)).flatMap(describedInstances).map((instance) => ({ ...instance, file: file.path }))
  );
  return (await Promise.all(found)).flat();
}
function describedInstances(document) {
  const [object] = toObjects(document);
  const namespace = textAt(object, "spec", "targetNamespace") ?? object?.metadata.namespace ?? FLUX_NAMESPACE;
  if (object && isKind(object, FLUX_INSTANCE)) return [{ namespace, spec: object.spec }];
  return chartValuesIn(document, object).map((values) => valueAt(values, "instance")).filter((spec) => textAt(spec, "sync", "url") ?? textAt(spec, "sync", "path") ?? valueAt(spec, "distribution")).map((spec) => ({ namespace, spec }));
}
function chartValuesIn(document, object) {
  if (!object) return [document];
  if (isKind(object, HELM_RELEASE)) return [valueAt(object, "spec", "values")];
  const entries = isKind(object, CONFIG_MAP) ? Object.values(fieldsAt(object, "data")) : [];
  return entries.filter((entry) => typeof entry === "string").flatMap(parseLeniently);
}
function madeByOperator(tree, { namespace, spec, file }) {
  if (!isFields(valueAt(spec, "sync"))) return [];
  const name = textAt(spec, "sync", "name") ?? namespace;
  const kind = textAt(spec, "sync", "kind") ?? "GitRepository";
  const multitenant = valueAt(spec, "cluster", "multitenant") === true;
  const generated = {
    apiVersion: `${KUSTOMIZATION.group}/v1`,
    kind: KUSTOMIZATION.kind,
    metadata: { name, namespace, labels: { "app.kubernetes.io/managed-by": "flux-operator" } },
    spec: {
      interval: "10m0s",
      path: textAt(spec, "sync", "path") ?? "",
      prune: true,
      sourceRef: { kind, name },
      ...multitenant && { serviceAccountName: "kustomize-controller" }
    }
  };
  const sync = withPatches(generated, listAt(spec, "kustomize", "patches"));
  const written = textAt(sync, "spec", "path") ?? "";
  return (kind === "GitRepository" ? foldersAt(tree, written) : foldersInArtifact(tree, written, file)).filter((path) => path !== "" || kind === "GitRepository" && written !== "").filter((path) => !written.includes("${") || !/(^|\/)_?(base|common|shared|template)s?$/.test(path)).map((path) => ({
    path,
    sync: written.includes("${") ? { ...sync, spec: mergeFields(fieldsAt(sync, "spec"), { path }) } : sync,
    file
  }));
}
function foldersInArtifact(tree, written, file) {
  let found = foldersAt(tree, written);
  for (let above = folderOf(file); found.length === 0 && above !== ""; above = folderOf(above)) {
    found = foldersAt(tree, `${above}/${written}`);
  }
  return found;
}
function packedFolderOf(root) {
  if (root.kind !== "path" || !root.sync) return {};
  const source = sourceOf(root.sync)?.ref;
  const inArtifact = treePath((textAt(root.sync, "spec", "path") ?? "").replace(/^\/+/, ""));
  if (!source || !inArtifact || !root.path.endsWith(`/${inArtifact}`)) return {};
  return { [formatRef(source)]: root.path.slice(0, -inArtifact.length - 1) };
}

// src/config/existing.ts
var parsed = /* @__PURE__ */ new Map();
async function readExisting(tree, globs, { strict = false } = {}) {
  const byFile = /* @__PURE__ */ new Map();
  for (const glob2 of globs) {
    const files = filesMatching(tree, glob2);
    for (const file of files) byFile.set(file.path, await objectsIn2(file));
    if (strict && !files.some(({ path }) => byFile.get(path)?.length)) {
      throw new CheckError(`existing: "${glob2}" matches no file${files.length > 0 ? " with a Kubernetes object" : ""}`);
    }
  }
  return [...byFile.values()].flat();
}
function objectsIn2(file) {
  return remember(parsed, file.id, async () => parseObjects(decodeText(await file.read()), file.path));
}
function filesMatching(tree, glob2) {
  const pattern = treePath(glob2);
  if (pattern === void 0) throw new CheckError(`existing: "${glob2}" leaves the repository`);
  const named2 = tree.entry(pattern);
  if (named2?.type === "file") return [named2];
  const manifestsIn = (folder) => tree.walk(folder).filter(({ type, path }) => type === "file" && /\.(ya?ml|json)$/i.test(path));
  if (tree.isFolder(pattern)) return manifestsIn(pattern);
  const fixedFolder = /^[^*?[{(!\\]*(?=\/)/.exec(pattern)?.[0] ?? "";
  return manifestsIn(fixedFolder).filter(({ path }) => matchesName(pattern, path));
}

// src/config/flux-version.ts
import { posix as posix12 } from "node:path";

// src/config/layout.ts
import { posix as posix11 } from "node:path";
var CLUSTER_LIST = /^(clusters?|envs?|environments?|fleet|sites|stages)$/i;
var ASIDE = /^(docs?|examples?|samples?|tests?|e2e|testdata|fixtures?|__\w+__|node_modules|vendor|hack|_?archived?|deprecated|disabled|_?templates?|\.(?!flux).*)$/i;
var SHARED = /^_?(apps|bases?|common|shared|components|flux-system)$/i;
var LAYER = /^_?(apps?|applications|bases?|common|shared|components|infra|infrastructure|tenants|services|workloads|addons|modules|namespaces|flux-system)$/i;
var nameOf = (path) => posix11.basename(path);
var searched = /* @__PURE__ */ new WeakMap();
function isListedCluster(folder) {
  return CLUSTER_LIST.test(nameOf(folderOf(folder))) && !isLayer(folder) && !isInsideLayer(folder);
}
function isInClusterList(folder) {
  return folder !== "" && (isListedCluster(folder) || isInClusterList(folderOf(folder)));
}
function isFluxFolder(folder) {
  return /(^|\/)flux(\/(cluster|config))?$/.test(folder) && !isInsideLayer(folder);
}
function isLayer(folder) {
  return (nameOf(folderOf(folder)) === "clusters" ? SHARED : LAYER).test(nameOf(folder));
}
function isInsideLayer(folder) {
  const above = folder.split("/").slice(0, -1);
  const list2 = above.findIndex((name) => /^clusters$/i.test(name));
  return above.slice(list2 + 1).some((name) => LAYER.test(name));
}
function searchedFolders(tree) {
  return remember(searched, tree, () => {
    const folders = [""];
    for (const parent of folders) {
      const listsClusters = CLUSTER_LIST.test(nameOf(parent));
      for (const folder of tree.children(parent).folders.toSorted()) {
        const name = nameOf(folder);
        const bootstrapped = () => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
        const aside = ASIDE.test(name) && !(listsClusters && /^[a-z]/i.test(name) && !/^(templ|archiv)/i.test(name));
        if (!tree.isFile(`${folder}/Chart.yaml`) && (!aside || bootstrapped())) folders.push(folder);
      }
    }
    return folders;
  });
}
function yamlFilesIn(tree, folders) {
  return folders.flatMap((folder) => tree.children(folder).files.filter(isYaml));
}
function isLikelyBootstrap({ path }) {
  return /(^|\/)(flux-?(system|instance|operator)|bootstrap)\/|(^|\/)flux(cd)?\/[^/]*$|(gotk|flux|instance)[^/]*$/i.test(
    path
  );
}

// src/config/reach.ts
var withAncestors = (path) => path === "" ? [""] : [path, ...withAncestors(folderOf(path))];
var Reach = class {
  constructor(tree, roots) {
    this.tree = tree;
    for (const root of roots) this.addRoot(root);
  }
  tree;
  roots = /* @__PURE__ */ new Set();
  aboveRoots = /* @__PURE__ */ new Set();
  direct = /* @__PURE__ */ new Map();
  deep = /* @__PURE__ */ new Set();
  unread = [];
  addRoot(root) {
    this.roots.add(root);
    for (const folder of withAncestors(root)) this.aboveRoots.add(folder);
    this.reach(root);
  }
  /** Whether the folder is a root, holds one or lies in one. */
  overlapsRoot(folder) {
    return this.aboveRoots.has(folder) || withAncestors(folder).some((path) => this.roots.has(path));
  }
  /** Whether a root applies the folder itself or, with `deeply`, through any chain of Kustomizations. */
  async applies(folder, { deeply }) {
    if (!deeply) return (await this.appliersOf(folder)).length > 0;
    const isReached = () => withAncestors(folder).some((path) => this.deep.has(path));
    while (!isReached() && this.unread.length > 0) await this.readOn();
    return isReached();
  }
  /** Drops the roots that a later one turned out to apply. Of two that apply each other, the later was never added. */
  async withoutApplied(roots) {
    const appliers = await Promise.all(roots.map((root) => this.appliersOf(root)));
    return roots.filter((_, index) => appliers[index]?.length === 0);
  }
  async appliersOf(folder) {
    const places = withAncestors(folder);
    const appliers = [];
    for (const root of this.roots) {
      if (root === folder) continue;
      const applied = await remember(this.direct, root, () => this.appliedDirectly(root));
      if (places.some((path) => applied.has(path))) appliers.push(root);
    }
    return appliers;
  }
  async appliedDirectly(root) {
    const glances2 = await glanceAt(await filesBuiltFrom(this.tree, root));
    return /* @__PURE__ */ new Set([...await buildInputs(this.tree, root), ...glances2.flatMap((glance) => this.targetsOf(glance))]);
  }
  async readOn() {
    const { tree } = this;
    const paths = this.unread.splice(0);
    const inputs = (await Promise.all(paths.map((path) => buildInputs(tree, path)))).flat();
    const files = [...paths.flatMap((path) => tree.walk(path)), ...inputs.flatMap((path) => tree.entry(path) ?? [])];
    for (const path of inputs) this.deep.add(path);
    for (const glance of await glanceAt(files.filter(isYaml))) {
      for (const target of this.targetsOf(glance)) this.reach(target);
    }
  }
  reach(path) {
    if (!this.deep.has(path)) this.unread.push(path);
    this.deep.add(path);
  }
  /** A path with a variable may stand for every cluster, and one that holds its own file adds nothing. */
  targetsOf({ file, paths }) {
    return paths.filter((path) => !path.includes("${") && !/^\/(spec|metadata)\b/.test(path)).flatMap((path) => foldersAt(this.tree, path)).filter((target) => !isWithin(file.path, target));
  }
};

// src/config/discover-topmost.ts
async function topmostFolders(tree, bootstrapped) {
  const reach = new Reach(tree, bootstrapped);
  const found = [];
  const consider = async (folders2) => {
    for (const folder of folders2) {
      if (reach.overlapsRoot(folder)) continue;
      const root = await rootOfUnitsIn(tree, folder);
      if (root === void 0 || reach.overlapsRoot(root)) continue;
      if (await reach.applies(root, { deeply: !isInClusterList(root) })) continue;
      found.push(root);
      reach.addRoot(root);
    }
  };
  const folders = searchedFolders(tree).filter((folder) => folder !== "" && !isInsideLayer(folder));
  const isPlaced = (folder) => isInClusterList(folder) || isFluxFolder(folder);
  const [layers2, others] = [folders.filter(isLayer), folders.filter((folder) => !isLayer(folder))];
  await consider(others.filter(isPlaced));
  if (bootstrapped.length > 0) return reach.withoutApplied(found);
  if (!found.some(isInClusterList)) await consider(others.filter((folder) => !isPlaced(folder)));
  if (found.length === 0) await consider(["", ...layers2]);
  if (found.length === 0) await consider(searchedFolders(tree).filter((f) => isWithin(f, "flux-system")));
  return reach.withoutApplied(found);
}
async function rootOfUnitsIn(tree, folder) {
  const listed2 = isInClusterList(folder);
  const files = kustomizationFile(tree, folder) ? await filesBuiltFrom(tree, folder) : yamlFilesIn(tree, [folder, ...listed2 ? tree.children(folder).folders.filter(isLayer) : []]);
  for (const { file, units } of await glanceAt(files)) {
    for (const object of units ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const target = foldersAt(tree, textAt(object, "spec", "path") ?? "").find((path) => path !== "");
      if (target === void 0) {
        if (listed2 || textAt(object, "spec", "sourceRef", "kind") === "ExternalArtifact") return folder;
      } else if (isWithin(folder, target) && (await filesBuiltFrom(tree, target)).includes(file)) {
        return target;
      } else if (listed2 || !isOneApp(folder, folderOf(file.path), target)) {
        return folder;
      }
    }
  }
  return void 0;
}
function isOneApp(folder, unitFolder, target) {
  return unitFolder === folder && (target === folder || target === `${folder}/app`);
}

// src/config/discover.ts
var NOTHING_DISCOVERED = `found no cluster: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations
name the roots in .prunecheck.yaml, each a folder or a chart:
  variants:
    - path: clusters/prod
    - chart: charts/platform`;
var likely = /* @__PURE__ */ new WeakMap();
async function discoverVariants(tree) {
  const bootstraps = await likelyBootstraps(tree);
  const known2 = bootstraps.map(({ path }) => path);
  const roots = [...known2, ...await topmostFolders(tree, known2)];
  const isPart = ({ path, file }) => file.endsWith("/gotk-sync.yaml") && !isWithin(file, path) && roots.some((root) => root && isWithin(file, root));
  const own = bootstraps.filter(({ path, file }) => file.endsWith("gotk-sync.yaml") && isWithin(file, path));
  const isStale = ({ path }) => !kustomizationFile(tree, path) && own.some((other) => other.path !== path && isWithin(other.path, path));
  const dropped = new Set([...bootstraps.filter(isPart), ...own.filter(isStale)].map(({ path }) => path));
  let paths = roots.filter((root) => !dropped.has(root));
  if (paths.length === 0) {
    paths = (await bootstrapsIn(tree, yamlFilesIn(tree, searchedFolders(tree)))).map(({ path }) => path);
  }
  const variants = Array.from(namesFor([...new Set(paths)]), ([path, name]) => {
    return { name, matrix: {}, root: { kind: "path", path }, existing: [], optional: false };
  });
  return sortedBy(variants, ({ name }) => name);
}
async function rootAt(tree, path) {
  const sync = (await bootstrapOf(tree, path))?.sync ?? await syncWithin(tree, path);
  return { kind: "path", path, ...sync && { sync } };
}
async function bootstrapOf(tree, path) {
  const candidates = (await likelyBootstraps(tree)).filter((bootstrap) => bootstrap.path === path);
  if (candidates.length < 2) return candidates[0];
  const built2 = new Set(await buildInputs(tree, path));
  return candidates.find(({ file }) => built2.has(file) || !isWithin(file, path)) ?? candidates[0];
}
function likelyBootstraps(tree) {
  return remember(likely, tree, () => {
    const files = yamlFilesIn(tree, searchedFolders(tree));
    const isExplained = (folder) => tree.isFile(`${folder}/flux-system/gotk-sync.yaml`);
    return bootstrapsIn(
      tree,
      files.filter((file) => {
        const folder = folderOf(file.path);
        return isLikelyBootstrap(file) || isListedCluster(folder) && !isExplained(folder);
      })
    );
  });
}
async function syncWithin(tree, root) {
  const files = await filesBuiltFrom(tree, root);
  const bootstrap = (await bootstrapsIn(tree, files)).find(({ path }) => path === root);
  if (bootstrap || root === "") return bootstrap?.sync;
  for (const { file, paths } of await glanceAt(files)) {
    const shared = !isWithin(file.path, root);
    const mayApplyRoot = paths.some((path) => foldersAt(tree, path).includes(root));
    for (const object of mayApplyRoot ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const sync = await asApplied(tree, shared ? root : folderOf(file.path), object);
      if (treePath(textAt(sync, "spec", "path") ?? "") === root) return sync;
    }
  }
  return void 0;
}
function namesFor(paths, parts = 1) {
  const nameOf2 = (path) => path.split("/").slice(-parts).join("-") || "root";
  const names2 = /* @__PURE__ */ new Map();
  for (const [name, alike] of groupBy(paths, nameOf2)) {
    if (alike.length === 1) names2.set(alike[0], name);
    else if (alike.every((path) => path.split("/").length <= parts))
      for (const path of alike) names2.set(path, path || ".");
    else for (const [path, longer] of namesFor(alike, parts + 1)) names2.set(path, longer);
  }
  if (parts > 1) return names2;
  for (const alike of groupBy(names2, ([, name]) => name).values()) {
    if (alike.length > 1) for (const [path] of alike) names2.set(path, path);
  }
  return names2;
}

// src/config/flux-version.ts
var NEWEST_FLUX = "2.9";
var DEFAULT_KUBE_VERSION = "1.34";
var STATED_VERSION = [
  /^# Flux Version: v?(\d+\.\d+\.\d+)/m,
  /app\.kubernetes\.io\/part-of"?: "?flux"?,?\s+"?app\.kubernetes\.io\/version"?: "?v?(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/manifests\/install\?ref=v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/releases\/download\/v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux-manifests\s+ref:\s+tag: "?v(\d+\.\d+\.\d+)/
];
var mentionsByTree = /* @__PURE__ */ new WeakMap();
var statedByFile = /* @__PURE__ */ new Map();
async function detectFluxVersion(tree, { root }) {
  const mentions2 = await remember(mentionsByTree, tree, () => findMentions(tree));
  const start = root.kind === "path" ? root.path : root.chart;
  const bootstrap = root.kind === "path" ? await bootstrapOf(tree, start) : void 0;
  const own = mentions2.filter(({ file }) => file === bootstrap?.file);
  for (let folder = start; ; folder = folderOf(folder)) {
    const near = own.length > 0 ? own : mentions2.filter(({ file }) => isWithin(file, folder));
    if (near.length > 0 || folder === "") {
      return new Set(near.map(({ version }) => version)).size === 1 ? near[0]?.version : void 0;
    }
  }
}
async function findMentions(tree) {
  const files = yamlFilesIn(tree, searchedFolders(tree)).filter(isLikelyBootstrap);
  const instances = (await instancesIn(files)).map(({ file, spec }) => ({
    file,
    version: pinnedBy(valueAt(spec, "distribution", "version"))
  }));
  const installers = files.filter(({ path }) => /^(gotk-comp|flux|install|kustomization)/.test(posix12.basename(path)));
  const stated = await Promise.all(
    installers.map(async (file) => ({ file: file.path, version: await statedIn(file) }))
  );
  return [...instances, ...stated.filter(({ version }) => version !== void 0)];
}
function statedIn(file) {
  return remember(statedByFile, file.id, async () => {
    const text = (await file.read()).toString("latin1");
    for (const pattern of STATED_VERSION) {
      const version = pattern.exec(text)?.[1];
      if (version) return version;
    }
    return void 0;
  });
}
function pinnedBy(range) {
  if (typeof range !== "string" && typeof range !== "number") return void 0;
  const [, tilde, minor, patch2 = ""] = /^(~?)=?v?(\d+\.\d+)(?:(\.\d+)|\.[x*])?(?:-\w+)?$/.exec(String(range)) ?? [];
  return minor && (tilde ? minor : minor + patch2);
}

// src/rehearsal/planner.ts
var emptyPlan = () => new Plan(/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), new ObjectStore(), false);
async function planBase(side, { mayBeAbsent = true } = {}) {
  return mayBeAbsent && !rootExists(side.variant.root, side.snapshot.tree) ? emptyPlan() : new Planner(side).plan();
}
function planHead(side, base) {
  return new Planner(side, base).plan();
}
var Planner = class {
  constructor(side, base) {
    this.side = side;
    this.base = base;
    this.units = new Map(base?.units);
    this.store = base?.store.copy() ?? new ObjectStore();
    this.renderer = new UnitRenderer(side, this.store, base);
  }
  side;
  base;
  units;
  store;
  renderer;
  /** How often each unit was rendered for this side. */
  renders = /* @__PURE__ */ new Map();
  /** How often each chart was settled. */
  rounds = /* @__PURE__ */ new Map();
  async plan() {
    const root = await this.renderer.findRoot();
    const outside2 = [...this.side.existing.map(asStored), ...root.synthetic ? [] : [withFinalizer(root.unit)]];
    for (const object of outside2) if (!this.store.get(refOf(object))) this.store.put(object);
    for (; ; ) {
      const wanted = this.reachableFrom(root.unit);
      const progressed = await this.renderOutdated(wanted) || this.dropUnwanted(wanted) || !this.base && await this.settle();
      if (progressed) continue;
      const ordered = [...wanted.units.keys()].map((key) => [key, this.units.get(key)]);
      return new Plan(new Map(ordered), wanted.parents, this.store, root.synthetic);
    }
  }
  reachableFrom(root) {
    const rootKey = keyOf(root);
    const childrenOf = (key) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.site === HOME ? plan.children : [];
    };
    const ownSpec = childrenOf(rootKey).find((child) => keyOf(child) === rootKey);
    const units = /* @__PURE__ */ new Map([[rootKey, ownSpec ?? root]]);
    const parents = /* @__PURE__ */ new Map();
    const depths = /* @__PURE__ */ new Map([[rootKey, 0]]);
    for (const [parent, depth] of depths) {
      for (const child of childrenOf(parent)) {
        const key = keyOf(child);
        if (units.has(key)) continue;
        if (depth >= MAX_UNIT_DEPTH) throw this.endless(child, `units nest more than ${MAX_UNIT_DEPTH} deep`);
        if (units.size >= MAX_UNITS) throw this.endless(child, `there are more than ${MAX_UNITS} units`);
        units.set(key, this.asApplied(child, units.get(parent)));
        parents.set(key, parent);
        depths.set(key, depth + 1);
      }
    }
    return { units, parents };
  }
  /** A unit that its Kustomization does not update keeps the spec that it has. */
  asApplied(unit, parent) {
    const live = this.base?.units.get(keyOf(unit))?.unit;
    return live && parent && isKind(parent, KUSTOMIZATION) && isLeftAlone(unit, live) ? live : unit;
  }
  /** Kustomizations go first: they are cheap, and they bring the values that charts would otherwise miss. */
  async renderOutdated(wanted) {
    const kinds = this.renderer.kinds();
    const outdated = [...wanted.units].flatMap(([key, unit]) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.unit === unit && !plan.reads.areOutdated() && scopesHold(plan, kinds) ? [] : [unit];
    });
    const kustomizations = outdated.filter((unit) => isKind(unit, KUSTOMIZATION));
    return this.renderWave(kustomizations.length > 0 ? kustomizations : outdated);
  }
  /** Renders once more each chart that looks at the cluster, now that the cluster is whole. */
  settle() {
    const roundsFor = ({ job }) => job.looksUp && !isLarge(job) ? MAX_SETTLING_ROUNDS : Number(!!job.looksUp || !!job.readsKinds);
    const pending = [...this.units.values()].filter((plan) => (this.rounds.get(plan.key) ?? 0) < roundsFor(plan));
    for (const { key } of pending) this.rounds.set(key, (this.rounds.get(key) ?? 0) + 1);
    return this.renderWave(
      pending.map(({ unit }) => unit),
      true
    );
  }
  async renderWave(units, settling = false) {
    const lookups = new LookupClusters({ store: this.store, units: this.units }, this.base);
    const plans = await Promise.all(
      units.map((unit) => {
        const key = keyOf(unit);
        const count = (this.renders.get(key) ?? 0) + 1;
        if (count > MAX_RENDERS_PER_UNIT) throw this.endless(unit, "its inputs keep changing with its own output");
        this.renders.set(key, count);
        const moment = { current: this.units.get(key), settled: this.rounds.has(key), settling };
        return this.renderer.render(unit, { ...moment, cluster: () => lookups.clusterFor(unit) });
      })
    );
    this.replace(
      plans.flatMap(({ key }) => this.units.get(key) ?? []),
      plans
    );
    return plans.length > 0;
  }
  dropUnwanted(wanted) {
    const unwanted = [...this.units.values()].filter(({ key }) => !wanted.units.has(key));
    for (const { key } of unwanted) this.renders.delete(key);
    this.replace(unwanted, []);
    return unwanted.length > 0;
  }
  replace(old, fresh) {
    const atHome = (plans) => plans.filter(({ site }) => site === HOME);
    const staying = new Set(atHome(fresh).map(({ objects }) => objects));
    const placed = new Set(atHome(old).map(({ objects }) => objects));
    const leaving = atHome(old).flatMap(({ objects }) => staying.has(objects) ? [] : objects);
    for (const { key } of old) this.units.delete(key);
    for (const plan of fresh) this.units.set(plan.key, plan);
    for (const object of leaving) this.store.remove(refOf(object));
    for (const { objects, leftovers } of atHome(fresh).filter((plan) => !placed.has(plan.objects))) {
      for (const object of leftovers) if (!this.store.get(refOf(object))) this.store.put(object);
      for (const object of objects) this.store.put(object);
    }
    this.restoreShared(leaving.filter((object) => !this.store.get(refOf(object))));
  }
  /** An object that one unit let go of stays if another unit, or `existing`, also has it. */
  restoreShared(gone) {
    if (gone.length === 0) return;
    const names2 = new Set(gone.map((object) => object.metadata.name));
    const held = [...this.units.values()].flatMap(({ site, objects }) => site === HOME ? objects : []);
    for (const object of [...held, ...this.side.existing]) {
      if (names2.has(object.metadata.name) && !this.store.get(refOf(object))) this.store.put(asStored(object));
    }
  }
  endless(unit, cause) {
    const where2 = `variant "${this.side.variant.name}", ${this.side.snapshot.label}`;
    return new CheckError(`rendering does not end at ${formatRef(refOf(unit))} (${where2}): ${cause}`);
  }
};

// src/pipeline/redaction.ts
function redactorFor(plans, { cache }) {
  let redact3;
  const objects = () => plans.flatMap((plan) => [
    ...plan.store.list(SECRET),
    ...[...plan.units.values()].flatMap((unit) => [...unit.objects, ...unit.hooks])
  ]);
  return (text) => (redact3 ??= secretRedactor(new Set(objects()), cachedYamlParser(cache)))(text);
}
function redactFinding(finding, redact3) {
  const { message, location } = finding;
  const line = location?.text === void 0 ? location : { ...location, text: redact3(maskCredential(location.text)) };
  return { ...finding, message: redact3(message), location: line };
}

// src/pipeline/plans.ts
async function sideOf(run, revision, variant, versions) {
  const { snapshot, configuration } = revision;
  const { kubeVersion = DEFAULT_KUBE_VERSION, fluxVersion } = run.head.configuration.config;
  const own = await readExisting(snapshot.tree, variant.existing, { strict: !versions });
  const stated = versions?.fluxVersion ?? fluxVersion ?? await detectFluxVersion(snapshot.tree, variant);
  return {
    variant,
    snapshot,
    // What lives outside Git was there before the change that tells us of it.
    existing: [...own, ...versions?.existing ?? []],
    sourceMap: withFallback(configuration.config.sources, { ...versions?.sourceMap, ...packedFolderOf(variant.root) }),
    kubeVersion,
    fluxVersion: stated ?? NEWEST_FLUX,
    fluxVersionAssumed: versions?.fluxVersionAssumed ?? stated === void 0,
    services: run.services
  };
}
function withFallback(own, fallback = {}) {
  return { ...own, ...fallback, ...own };
}
function requireRoot({ head: { configuration } }, { variant: { name, root }, snapshot }) {
  if (rootExists(root, snapshot.tree)) return;
  throw new CheckError(
    `the ${root.kind} ${rootPath(root)} of variant "${name}" does not exist in the head (${snapshot.label})
fix: correct it, or remove the variant if its cluster is gone`,
    { file: configuration.file, line: configuration.lineOf("variants") }
  );
}
async function planBoth(run, older, old, headSide) {
  requireRoot(run, headSide);
  const base = old ? await planBase(await sideOf(run, older, old, headSide)) : emptyPlan();
  return { base, head: await planHead(headSide, base), headSide };
}
function requireRenderedHead({ base, head, headSide }) {
  for (const unit of head.units.values()) {
    const before = head.counterpartIn(base, unit);
    const wasVisible = head.chainOf(unit).every((above) => !head.counterpartIn(base, above)?.failure || above === unit);
    const blamesTheHead = wasVisible && before?.failure?.kind !== "broken" && !flagAt(unit.unit, "spec", "suspend");
    const failure2 = unit.failure ?? (before?.objects === unit.objects ? void 0 : missingNamespace(unit, base, head));
    if (!failure2 || unit !== head.root && !(failure2.kind === "broken" && blamesTheHead)) continue;
    const { location, remedy } = failure2.details;
    const where2 = `variant "${headSide.variant.name}", head (${headSide.snapshot.label})`;
    const reason = `${formatRef(unit.ref)} does not render in ${where2}: ${failure2.message}`;
    throw new CheckError(
      redactorFor([base, head], headSide.services)(remedy ? `${reason}
fix: ${remedy}` : reason),
      location
    );
  }
}
function missingNamespace(unit, base, head) {
  if (unit.site !== HOME || head.counterpartIn(base, unit)?.failure) return void 0;
  const homeless = unit.objects.find((object) => {
    const kind = object.metadata.namespace ? void 0 : head.store.kinds.find(refOf(object));
    return kind?.namespaced && kind.origin !== "assumed" && !base.store.get(refOf(object));
  });
  if (!homeless || base.units.size === 0) return void 0;
  return new RenderFailure("broken", `${formatRef(refOf(homeless))} has no namespace, so Flux cannot apply it`, {
    remedy: "set metadata.namespace, the kustomization file's namespace, or the unit's targetNamespace"
  });
}

// src/pipeline/run.ts
import { join as join9, resolve as resolve5 } from "node:path";

// src/git/sides.ts
import { resolve as resolve3 } from "node:path";

// src/git/folder-snapshot.ts
import { lstatSync, readdirSync } from "node:fs";
import { join as join5 } from "node:path";
function folderSnapshot(folder, label = folder) {
  return Promise.resolve().then(() => ({ tree: new FileTree(listFolder(folder, label)), label }));
}
function listFolder(root, label) {
  const entries = [];
  const pending = [""];
  for (const prefix of pending) {
    for (const name of namesIn(join5(root, prefix))) {
      const path = prefix + name;
      const stats = lstatSync(join5(root, path), { throwIfNoEntry: false });
      if (!stats || name === ".git") continue;
      if (stats.isDirectory()) pending.push(`${path}/`);
      const found = diskEntry(root, path, stats, "sha1");
      if (found) checkFileCount(entries.push(found.entry), label);
    }
  }
  return entries;
}
function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code: code2 } = error;
    if (code2 === "ENOENT") throw new CheckError(`the folder ${folder} does not exist`);
    if (code2 === "ENOTDIR") throw new CheckError(`${folder} is not a folder`);
    throw new CheckError(`cannot read the folder ${folder}: ${messageOf(error)}`);
  }
}

// src/git/repository.ts
import { existsSync as existsSync3, realpathSync as realpathSync2 } from "node:fs";
import { join as join7, resolve as resolve2 } from "node:path";

// src/git/history.ts
import { existsSync, readFileSync } from "node:fs";
var FULL_CLONE_HINT = 'fetch the whole history (git fetch --unshallow; "fetch-depth: 0" on GitHub; GIT_DEPTH: "0" on GitLab)';
var History = class {
  constructor(git, remotes, shallowFile) {
    this.git = git;
    this.remotes = remotes;
    this.shallowFile = shallowFile;
  }
  git;
  remotes;
  shallowFile;
  isShallow() {
    return existsSync(this.shallowFile);
  }
  /** The commit that a revision names here. */
  async find(revision) {
    const commit = await this.git.answer(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
    return commit?.startsWith("^") ? void 0 : commit;
  }
  async ensure(commit, remote) {
    if (await this.find(commit)) return;
    if (remote === void 0) {
      const reason = this.git.offline ? "--offline forbids fetching it" : "there is no remote to fetch it from";
      throw new CheckError(`this clone lacks the commit ${commit}, and ${reason}`);
    }
    await this.remotes.fetch(remote, [commit], this.isShallow() ? ["--depth=1"] : []);
  }
  /** Of `commit` and an imagined merge of `others`. */
  async mergeBase(commit, others) {
    const tips = [commit, ...others];
    for (let attempt4 = 0; ; attempt4++) {
      const found = await this.git.answer(["merge-base", ...tips]);
      if (!await this.deepen(found ? [...tips, `^${found}`] : tips, attempt4)) return found;
    }
  }
  /** Fetches more history wherever the revisions end at a cut. False when there is no more to get. */
  async deepen(revisions, attempt4) {
    if (!this.isShallow() || attempt4 > DEEPEN_STEPS.length) return false;
    const remote = await this.remotes.toAsk();
    if (remote === void 0) return false;
    const shallow = new Set(readFileSync(this.shallowFile, "latin1").split("\n"));
    const cuts = (await this.git.lines(["rev-list", "--max-parents=0", ...revisions, "--"])).filter(
      (id) => shallow.has(id)
    );
    if (cuts.length === 0) return false;
    const step = DEEPEN_STEPS[attempt4];
    await this.remotes.fetch(remote, cuts, [step ? `--deepen=${step}` : "--unshallow"]).catch((error) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`this clone is too shallow; ${FULL_CLONE_HINT}
${error.message}`);
    });
    return true;
  }
};

// src/git/remotes.ts
var FETCH = "fetch --quiet --no-tags --refmap= --no-write-fetch-head --no-recurse-submodules --no-auto-gc".split(" ");
var Remotes = class {
  constructor(git) {
    this.git = git;
  }
  git;
  settings;
  lastFetch = Promise.resolve();
  async urls() {
    const urls = (await this.configured()).filter(({ key }) => key === "url" || key === "pushurl");
    return [...new Set(urls.map(({ value }) => withoutCredentials(value)))];
  }
  /** `origin` comes first. */
  async names() {
    const names2 = (await this.configured()).filter(({ key }) => key === "url").map(({ remote }) => remote);
    return [...new Set(names2.includes("origin") ? ["origin", ...names2] : names2)];
  }
  /** The remote to ask about a name or pattern such as `upstream/main`; undefined when offline or there is none. */
  async toAsk(name = "") {
    if (this.git.offline) return void 0;
    const names2 = await this.names();
    return names2.find((remote) => name.startsWith(`${remote}/`)) ?? names2[0];
  }
  /** False for a clone made with `--single-branch` or `--no-tags`. */
  async tracksEverything(remote) {
    const own = (await this.configured()).filter((setting) => setting.remote === remote);
    return own.some(({ key, value }) => key === "fetch" && /^\+?refs\/(heads\/)?\*:/.test(value)) && !own.some(({ key, value }) => key === "tagopt" && value === "--no-tags");
  }
  /** The remote's refs that match the patterns, by full name, with annotated tags peeled. */
  async list(remote, patterns) {
    const refs = /* @__PURE__ */ new Map();
    for (const line of await this.listRemote(["--", remote, ...patterns])) {
      const [commit = "", name = ""] = line.split("	");
      refs.set(name.replace(/\^\{\}$/, ""), commit);
    }
    return Array.from(refs, ([name, commit]) => ({ name, commit }));
  }
  async defaultBranch(remote) {
    const lines2 = await this.listRemote(["--symref", "--", remote, "HEAD"]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines2.join("\n"))?.[1];
  }
  /** One at a time, because each locks the list of shallow commits. */
  fetch(remote, commits, flags) {
    const fetched = this.lastFetch.then(async () => {
      const { exitCode, stderr } = await this.git.run([...FETCH, ...flags, "--", remote, ...commits]);
      if (exitCode === 0) return;
      const wanted = commits.map((commit) => commit.slice(0, 12)).join(", ");
      throw new CheckError(`cannot fetch ${wanted} from the remote "${remote}": ${gitMessage(stderr)}`);
    });
    this.lastFetch = fetched.catch(() => void 0);
    return fetched;
  }
  listRemote(args) {
    return this.git.lines(["ls-remote", ...args], { timeoutMs: LIST_REMOTE_TIMEOUT_MS });
  }
  configured() {
    return this.settings ??= this.git.answer(["config", "-z", "--get-regexp", "^remote\\."]).then(
      (text = "") => text.split("\0").flatMap((record) => {
        const [, remote, key = "", value = ""] = /^remote\.([^\n]+)\.(\w+)\n(.*)$/s.exec(record) ?? [];
        return remote === void 0 ? [] : [{ remote, key, value }];
      })
    );
  }
};

// src/git/versions.ts
var RELEASE_LINE = /(?:^|\/)(?:v|(?:release|stable|maint|support|lts)[a-z]*[-_/]v?|(?=\d+\.))(\d+(?:\.\d+)*)(?:\.x)?$/i;
function highestVersion(refs, pattern, target = "") {
  const glob2 = new $(pattern, { dot: true, nonegate: true, nocomment: true });
  const { compare } = new Intl.Collator("en", { numeric: true });
  const line = RELEASE_LINE.exec(target)?.[1];
  return refs.filter(({ name }) => !name.endsWith("/HEAD") && [name, shortName(name), bareName(name)].some((n) => glob2.match(n))).map(({ name, commit }) => ({ ref: { name: shortName(name), commit }, ...readVersion(bareName(name)) })).filter(({ version }) => !line || compare(version.split(/\D/, line.split(".").length).join("."), line) <= 0).sort((a, b) => Number(b.released) - Number(a.released) || compare(b.version, a.version) || compare(b.rest, a.rest)).at(0)?.ref;
}
var shortName = (name) => name.replace(/^refs\/(tags|heads|remotes)\//, "");
var bareName = (name) => name.replace(/^refs\/(tags|heads|remotes\/[^/]+)\//, "");
function readVersion(name) {
  const [, version = "", rest = name] = /(\d+(?:\.\d+)+)(.*)/.exec(name) ?? /(\d+(?:[-_]\d+)*)(.*)/.exec(name) ?? [];
  const semverPrerelease = version.split(".").length === 3 && rest.startsWith("-");
  return {
    version,
    rest,
    released: !semverPrerelease && !/^[-._]?(alpha|beta|rc|pre|dev|snapshot|nightly)/i.test(rest)
  };
}

// src/git/work-tree.ts
import { existsSync as existsSync2, lstatSync as lstatSync2, realpathSync } from "node:fs";
import { dirname as dirname2, join as join6 } from "node:path";
async function workTree(git, blobs, algorithm) {
  const { entries, differing } = await listFiles(git, blobs);
  const withCrlf = [];
  for (const path of differing) {
    const indexed = entries.get(path);
    entries.delete(path);
    const stats = statWithin(git.cwd, path);
    if (!stats) continue;
    if (stats.isDirectory()) {
      if (existsSync2(join6(git.cwd, path, ".git"))) entries.set(path, await nestedRepository(git, path));
      continue;
    }
    const found = diskEntry(git.cwd, path, stats, algorithm);
    if (!found) continue;
    const { entry, content } = found;
    entries.set(path, entry);
    if (entry.type === "symlink" && !indexed) dropBelow(entries, path);
    if (entry.type === "file" && entry.id !== indexed?.id && content?.includes("\r\n")) withCrlf.push(entry);
  }
  for (const entry of await withCommittedLineEnds(git, withCrlf, algorithm)) entries.set(entry.path, entry);
  return new FileTree(entries.values());
}
async function listFiles(git, blobs) {
  const listing = await git.output(["ls-files", "-z", "-t", "--stage", "--modified", "--others", "--exclude-standard"]);
  const entries = /* @__PURE__ */ new Map();
  const differing = /* @__PURE__ */ new Set();
  for (const record of listing.split("\0").slice(0, -1)) {
    if (record.startsWith("?")) {
      differing.add(record.slice(2).replace(/\/$/, ""));
      continue;
    }
    const tab = record.indexOf("	");
    const path = record.slice(tab + 1);
    if (record.startsWith("H") || record.startsWith("S")) {
      entries.set(path, storedEntry(blobs, record.slice(2, 8), record.slice(9, tab - 2), path));
    } else {
      differing.add(path);
    }
  }
  checkFileCount(entries.size + differing.size, "the work tree");
  return { entries, differing };
}
function statWithin(root, path) {
  const file = join6(root, path);
  try {
    return realpathSync(dirname2(file)) === dirname2(file) ? lstatSync2(file) : void 0;
  } catch {
    return void 0;
  }
}
function dropBelow(entries, folder) {
  const prefix = `${folder}/`;
  for (const path of entries.keys()) if (path.startsWith(prefix)) entries.delete(path);
}
async function nestedRepository(git, path) {
  const head = await new Git(join6(git.cwd, path), git.offline).answer(["rev-parse", "--verify", "--quiet", "HEAD"]);
  return submoduleEntry(path, head ?? "unborn");
}
async function withCommittedLineEnds(git, files, algorithm) {
  if (files.length === 0) return [];
  const quoted = files.map(({ path }) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"
`);
  const ids = await git.lines(["hash-object", "--stdin-paths"], { input: quoted.join("") });
  const converted = [];
  for (const [index, file] of files.entries()) {
    const id = ids[index];
    if (id === file.id) continue;
    const read = async () => Buffer.from((await file.read()).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    if (blobId(await read(), algorithm) === id) converted.push({ ...file, id, read });
  }
  return converted;
}

// src/git/repository.ts
var COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
var NoRepository = class extends CheckError {
};
var Repository = class _Repository {
  constructor(git, layout) {
    this.git = git;
    this.layout = layout;
    this.root = git.cwd;
    this.remotes = new Remotes(git);
    this.history = new History(git, this.remotes, layout.shallowFile);
    this.blobs = new BlobReader(git);
  }
  git;
  layout;
  /** The top of the work tree, or a bare repository's folder. */
  root;
  remotes;
  history;
  blobs;
  commits = /* @__PURE__ */ new Map();
  trees = /* @__PURE__ */ new Map();
  static async open(cwd, options = {}) {
    const { offline = false, otherwise = "compare two folders with --base-dir and --head-dir" } = options;
    const questions = "--is-inside-work-tree --show-object-format --absolute-git-dir --git-path shallow --show-cdup";
    const { exitCode, stdout, stderr } = await new Git(cwd, offline).run(["rev-parse", ...questions.split(" ")]);
    if (exitCode !== 0) {
      if (stderr.includes("not a git repository")) {
        throw new NoRepository(`${cwd} is not a git repository; run inside one, or ${otherwise}`);
      }
      throw new CheckError(`cannot open the repository at ${cwd}: ${gitMessage(stderr)}`);
    }
    const [inside, algorithm = "", gitFolder = "", shallow = "", up = ""] = stdout.toString().split("\n");
    const here = realpathSync2(cwd);
    const layout = { hasWorkTree: inside === "true", algorithm, gitFolder, shallowFile: resolve2(here, shallow) };
    return new _Repository(new Git(layout.hasWorkTree ? resolve2(here, up) : gitFolder, offline), layout);
  }
  /** The commit that a ref names. What the clone lacks is looked for on the remote, unless offline. */
  resolve(ref) {
    return remember(this.commits, ref, async () => {
      if (new RegExp("^$|^-|\\p{Cc}", "u").test(ref)) throw new CheckError(`${JSON.stringify(ref)} is not a valid git ref`);
      const commit = await this.history.find(ref) ?? await this.findElsewhere(ref);
      if (commit === void 0) throw await this.unknownRef(ref);
      this.commits.set(commit, Promise.resolve(commit));
      return commit;
    });
  }
  /** Deepens a shallow clone as far as it takes, unless offline. With several heads, as if they were merged. */
  async mergeBase(base, ...heads) {
    const [commit, others] = await Promise.all([
      this.resolve(base),
      Promise.all(heads.map((ref) => this.resolve(ref)))
    ]);
    const found = await this.history.mergeBase(commit, others);
    if (found !== void 0) return found;
    const reason = this.history.isShallow() ? ` in this shallow clone; ${FULL_CLONE_HINT}` : ": they share no history";
    throw new CheckError(`"${base}" and "${heads[0]}" have no merge base${reason}`);
  }
  async ensureCommit(sha) {
    if (!COMMIT_ID.test(sha)) throw new CheckError(`${JSON.stringify(sha)} is not a full commit id`);
    await this.history.ensure(sha, await this.remotes.toAsk());
  }
  /** From the commit's own text, which names them even where a shallow clone lacks them. */
  async parents(commit) {
    const [header = ""] = (await this.git.output(["cat-file", "commit", await this.resolve(commit)])).split("\n\n", 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }
  /** The commits whose files the work tree builds on: two while a merge is under way. */
  workTreeHeads() {
    return existsSync3(join7(this.layout.gitFolder, "MERGE_HEAD")) ? ["HEAD", "MERGE_HEAD"] : ["HEAD"];
  }
  /** A name that `resolve` takes, such as `origin/main`. */
  async defaultBranch(remote) {
    const names2 = await this.remotes.names();
    const chosen = remote !== void 0 && names2.includes(remote) ? remote : names2[0];
    for (const name of /* @__PURE__ */ new Set([chosen ?? "origin", "origin"])) {
      const head = await this.git.answer(["symbolic-ref", "--quiet", `refs/remotes/${name}/HEAD`]);
      const found = await this.firstExisting([head, `refs/remotes/${name}/main`, `refs/remotes/${name}/master`]);
      if (found) return found.replace("refs/remotes/", "");
    }
    const local = await this.firstExisting(["refs/heads/main", "refs/heads/master"]);
    if (local) return local.replace("refs/heads/", "");
    const advertised = chosen !== void 0 && !this.git.offline && await this.remotes.defaultBranch(chosen);
    if (advertised) return `${chosen}/${advertised}`;
    throw new CheckError("cannot tell which branch is the default; name the base with --base");
  }
  /** Without credentials. */
  remoteUrls() {
    return this.remotes.urls();
  }
  /** The highest version among the tags and branches that match a glob. Any release beats any pre-release. */
  async newestMatching(pattern, target) {
    const remote = await this.remotes.toAsk(pattern);
    const incomplete2 = remote !== void 0 && (this.history.isShallow() || !await this.remotes.tracksEverything(remote));
    const advertised = incomplete2 ? await this.remoteRefs(remote, ["refs/tags/*", "refs/heads/*"]) : [];
    const newest = highestVersion([...advertised, ...await this.localRefs()], pattern, target);
    if (newest) await this.history.ensure(newest.commit, remote);
    return newest && { name: newest.name, commit: await this.resolve(newest.commit) };
  }
  async snapshot(ref, label = ref) {
    const commit = await this.resolve(ref);
    return { tree: await remember(this.trees, commit, () => commitTree(this.git, this.blobs, commit)), label, commit };
  }
  /** With uncommitted changes, and with untracked files that git does not ignore. */
  async workTreeSnapshot() {
    if (!this.layout.hasWorkTree) throw new CheckError(`${this.root} has no work tree; name a commit with --head`);
    return { tree: await workTree(this.git, this.blobs, this.layout.algorithm), label: "work tree" };
  }
  /** Ends the idle git process that reads files. Snapshots stay readable. */
  close() {
    this.blobs.close();
  }
  async findElsewhere(ref) {
    const [, start, steps] = /^([^~^]+)([~^][\d~^]*)$/.exec(ref) ?? [];
    if (start && steps) return this.findAncestor(await this.resolve(start), steps);
    const remote = await this.remotes.toAsk(ref);
    if (COMMIT_ID.test(ref)) {
      await this.history.ensure(ref, remote);
      return this.history.find(ref);
    }
    if (ref === "HEAD" || /[\s~^:?*[\\]|\.\.|@\{/.test(ref)) return void 0;
    const tracked = await this.history.find(`refs/remotes/${(await this.remotes.names())[0] ?? "origin"}/${ref}`);
    if (tracked !== void 0 || remote === void 0) return tracked;
    const branch = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
    const candidates = ref.startsWith("refs/") ? [ref] : [`refs/tags/${ref}`, `refs/heads/${branch}`];
    const advertised = await this.remotes.list(
      remote,
      candidates.flatMap((name) => [name, `${name}^{}`])
    ).catch((error) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`unknown git ref "${ref}": this clone lacks it, and ${error.message}`);
    });
    const found = advertised.find(({ name }) => candidates.includes(name));
    if (found) await this.history.ensure(found.commit, remote);
    return found?.commit;
  }
  async findAncestor(commit, steps) {
    for (let attempt4 = 0; ; attempt4++) {
      const found = await this.history.find(commit + steps);
      if (found !== void 0 || !await this.history.deepen([commit], attempt4)) return found;
    }
  }
  async unknownRef(ref) {
    const names2 = (await this.localRefs()).map(({ name }) => name.replace(/^refs\/\w+\//, ""));
    if (ref === "HEAD") return new CheckError("the current branch has no commit yet");
    const near = nearest(ref, names2);
    const shallow = this.history.isShallow() && this.git.offline ? " (the clone is shallow, and --offline forbids fetching)" : "";
    return new CheckError(`unknown git ref "${ref}"${shallow}${near ? `; did you mean "${near}"?` : ""}`);
  }
  async firstExisting(refs) {
    for (const ref of refs) if (ref && await this.history.find(ref)) return ref;
    return void 0;
  }
  /** Tags, then remote branches, then local ones. */
  async localRefs() {
    const format = "--format=%(refname) %(objectname)";
    const lines2 = await this.git.lines([
      "for-each-ref",
      "--sort=-refname",
      format,
      "refs/tags",
      "refs/remotes",
      "refs/heads"
    ]);
    return lines2.map((line) => {
      const [name = "", commit = ""] = line.split(" ");
      return { name, commit };
    });
  }
  /** Named as a full clone would name them. */
  async remoteRefs(remote, patterns) {
    const refs = await this.remotes.list(remote, patterns);
    return refs.map(({ name, commit }) => ({
      name: name.replace(/^refs\/heads\//, () => `refs/remotes/${remote}/`),
      commit
    }));
  }
};

// src/git/sides.ts
async function openSides(options) {
  const { cwd = process.cwd(), baseDir, headDir, offline } = options;
  refuseRefWithFolder(options);
  const folder = (path) => folderSnapshot(resolve3(cwd, path), path);
  if (baseDir !== void 0 && headDir !== void 0) {
    return { base: await folder(baseDir), head: await folder(headDir), root: resolve3(cwd, headDir) };
  }
  const repository = await Repository.open(resolve3(cwd), { offline });
  const [base, head] = await Promise.all([
    baseDir === void 0 ? baseFromGit(repository, options) : folder(baseDir),
    headDir === void 0 ? headFromGit(repository, options) : folder(headDir)
  ]);
  return { base, head, repository, root: repository.root };
}
async function openHead(options, folderFlag = "--head-dir") {
  const { cwd = process.cwd(), headDir, offline } = options;
  refuseRefWithFolder(options);
  if (headDir !== void 0) {
    const head2 = await folderSnapshot(resolve3(cwd, headDir), headDir);
    return { base: head2, head: head2, root: resolve3(cwd, headDir) };
  }
  const repository = await Repository.open(resolve3(cwd), { offline, otherwise: `name a folder with ${folderFlag}` });
  const head = await headFromGit(repository, options);
  return { base: head, head, repository, root: repository.root };
}
function refuseRefWithFolder(options) {
  for (const side of ["base", "head"]) {
    if (options[side] !== void 0 && options[`${side}Dir`] !== void 0) {
      throw new CheckError(`give either --${side} or --${side}-dir, not both`);
    }
  }
}
async function baseFromGit(repository, { base, exactBase, head, headDir }) {
  const ref = base ?? await repository.defaultBranch();
  if (exactBase || headDir !== void 0) return repository.snapshot(ref);
  const heads = head === void 0 ? repository.workTreeHeads() : [head];
  return repository.snapshot(await repository.mergeBase(ref, heads[0], ...heads.slice(1)), ref);
}
function headFromGit(repository, { head }) {
  return head === void 0 ? repository.workTreeSnapshot() : repository.snapshot(head);
}

// src/render/cache.ts
import { hash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fstatSync,
  futimesSync,
  mkdirSync as mkdirSync2,
  openSync,
  readdirSync as readdirSync2,
  readFileSync as readFileSync2,
  renameSync,
  rmSync as rmSync2,
  statSync,
  writeFileSync as writeFileSync3
} from "node:fs";
import { join as join8 } from "node:path";
var FORMAT2 = 4;
var MAX_BYTES = 512 * 1024 * 1024;
var SHARE_KEPT = 0.75;
var TOUCH_INTERVAL_MS = 60 * 60 * 1e3;
var BLOCK_BYTES = 4096;
var CHECKSUM_LENGTH = 64;
var LEDGER = "ledger";
var MAX_LEDGER_LINES = 1e3;
var ENTRY_NAME = /^[0-9a-f]{64}(\..+)?$/;
var checksum = (name, body) => hash("sha256", name + hash("sha256", body));
var sizeOnDisk = (bytes2) => Math.ceil(bytes2 / BLOCK_BYTES) * BLOCK_BYTES;
function attempt3(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
var RenderCache = class {
  /** Without a folder nothing is kept. */
  constructor(folder, maxBytes = MAX_BYTES) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }
  folder;
  maxBytes;
  bytesWritten = 0;
  read(key) {
    const { folder } = this;
    if (folder === void 0) return void 0;
    const name = entryName(key);
    return attempt3(() => {
      const content = readAndTouch(join8(folder, name));
      const body = content.subarray(CHECKSUM_LENGTH);
      const intact = content.toString("latin1", 0, CHECKSUM_LENGTH) === checksum(name, body);
      return intact ? JSON.parse(body.toString()) : void 0;
    });
  }
  write(key, value) {
    const { folder } = this;
    if (folder === void 0) return;
    const name = entryName(key);
    const draft = join8(folder, `${name}.${randomUUID()}`);
    try {
      const body = Buffer.from(JSON.stringify(value));
      if (this.bytesWritten === 0) mkdirSync2(folder, { recursive: true, mode: 448 });
      writeFileSync3(draft, Buffer.concat([Buffer.from(checksum(name, body)), body]), { flag: "wx", mode: 384 });
      renameSync(draft, join8(folder, name));
      this.bytesWritten += sizeOnDisk(CHECKSUM_LENGTH + body.length);
    } catch {
      attempt3(() => rmSync2(draft));
    }
  }
  /** Called once at the end of a run: brings the folder back under its size limit. */
  trim() {
    const { folder, bytesWritten } = this;
    if (folder === void 0 || bytesWritten === 0) return;
    this.bytesWritten = 0;
    const ledger = join8(folder, LEDGER);
    const lines2 = attempt3(() => readFileSync2(ledger, "utf8").split("\n"));
    const total = lines2?.reduce((sum, line) => sum + Number(line), bytesWritten) ?? NaN;
    attempt3(() => {
      if (lines2 && lines2.length < MAX_LEDGER_LINES && total <= this.maxBytes) {
        appendFileSync(ledger, `${bytesWritten}
`, { mode: 384 });
      } else {
        writeFileSync3(ledger, `${dropLeastRecentlyUsed(folder, this.maxBytes)}
`, { mode: 384 });
      }
    });
  }
};
function entryName(key) {
  return hash("sha256", `${FORMAT2} ${key}`);
}
function readAndTouch(file) {
  const descriptor = openSync(file, "r");
  try {
    const now = /* @__PURE__ */ new Date();
    if (now.getTime() - fstatSync(descriptor).mtimeMs > TOUCH_INTERVAL_MS) {
      attempt3(() => futimesSync(descriptor, now, now));
    }
    return readFileSync2(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
function dropLeastRecentlyUsed(folder, maxBytes) {
  const entries = readdirSync2(folder).filter((name) => ENTRY_NAME.test(name)).flatMap((name) => {
    const file = join8(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, bytes: sizeOnDisk(stats.size), used: stats.mtimeMs }] : [];
  }).sort((a, b) => a.used - b.used);
  let total = entries.reduce((sum, { bytes: bytes2 }) => sum + bytes2, 0);
  for (const { file, bytes: bytes2 } of entries) {
    if (total <= maxBytes * SHARE_KEPT) break;
    rmSync2(file, { force: true, recursive: true });
    total -= bytes2;
  }
  return total;
}

// src/render/sources/artifacts.ts
import { posix as posix14 } from "node:path";

// src/render/sources/copy-rules.ts
import { posix as posix13 } from "node:path";
var isGlob2 = (pattern) => /[*?[\]]/.test(pattern);
var isTarball = (path) => /\.(?:tgz|tar\.gz)$/i.test(path);
function fixedPart(pattern) {
  const parts = pattern.split("/");
  return treePath(...isGlob2(pattern) ? parts.slice(0, parts.findIndex(isGlob2)) : parts) ?? "";
}
async function copyAll(rules, sources) {
  const assembly = new Assembly();
  for (const rule of rules) {
    const source = sources.get(rule.alias);
    if (source) await copy(assembly, rule, source);
  }
  return assembly.finish();
}
async function copy(assembly, rule, source) {
  const { from, strategy } = rule;
  const { tree } = source;
  const to = treePath(rule.to);
  const shown2 = `"@${rule.alias}/${from}"`;
  if (to === void 0 || treePath(from) === void 0) throw broken(`the copy of ${shown2} leaves its artifact`);
  if (!["Overwrite", "Merge", "Extract"].includes(strategy))
    throw unreachable(`strategy "${strategy}" is not modelled`);
  const base = fixedPart(from);
  const submodule = submoduleFailure(tree, base);
  if (submodule) throw submodule;
  const excluded = exclusion(rule.exclude, tree.isFolder(base) ? base : "");
  const found = isGlob2(from) ? glob(tree, from, strategy === "Extract") : [base].filter((path) => exists(tree, path));
  const chosen = found.filter((path) => !excluded(path) || !isGlob2(from) && tree.isFolder(path));
  if ((isGlob2(from) ? chosen : found).length === 0) throw broken(`${shown2} matches no file`);
  for (const path of chosen) {
    const file = tree.entry(path);
    const target = destination(rule, path, to, file !== void 0 && !assembly.isFolder(to));
    if (strategy === "Extract") {
      if (file && isTarball(path)) assembly.copy(foreign(await readArchive(await file.read())), "", to);
      else if (!isGlob2(from)) throw broken(`${shown2} is not a .tgz or .tar.gz file`);
    } else if (file) {
      const earlier = strategy === "Merge" ? assembly.entry(target) : void 0;
      assembly.add(target, earlier ? await merged(earlier, file) : file, source.repositoryPath(path));
    } else {
      for (const entry of filesBelow(tree, path, excluded)) {
        assembly.add(joinPath(target, below(path, entry.path)), entry, source.repositoryPath(entry.path));
      }
    }
  }
}
var exists = (tree, path) => tree.isFolder(path) || tree.isFile(path);
function destination(rule, path, to, mayRename) {
  if (!isGlob2(rule.from)) return mayRename && !rule.to.endsWith("/") ? to : joinPath(to, posix13.basename(path));
  const folder = rule.from.endsWith("/**") ? rule.from.slice(0, -"**".length) : "";
  return joinPath(to, path.startsWith(folder) ? path.slice(folder.length) : path);
}
function glob(tree, pattern, recursive) {
  if (recursive) {
    const paths = tree.walk(fixedPart(pattern)).map(({ path }) => path);
    return paths.filter(deepMatcher(pattern));
  }
  const parts = pattern.split("/").filter((part) => part !== ".");
  return parts.map(nameMatcher).reduce(
    (level, matches3) => level.flatMap((folder) => {
      const { files, folders } = tree.children(folder);
      return [...files.map(({ path }) => path), ...folders].filter((path) => matches3(below(folder, path))).sort();
    }),
    [""]
  );
}
function deepMatcher(pattern) {
  const alternatives = q(pattern.replaceAll("[!", "[^"), { braceExpandMax: MAX_GLOB_ALTERNATIVES });
  const matchers = alternatives.map((alternative) => pathMatcher(alternative.split("/")));
  return (path) => matchers.some((matches3) => matches3(path.split("/")));
}
function exclusion(patterns, base) {
  const matchers = patterns.map(deepMatcher);
  return (path) => matchers.some(
    (matches3, index) => matches3(path) || matches3(below(base, path)) || !patterns[index]?.includes("/") && matches3(posix13.basename(path))
  );
}
function filesBelow(tree, folder, excluded) {
  const { files, folders } = tree.children(folder);
  return [
    ...files.filter(({ path }) => !excluded(path)),
    ...folders.filter((path) => !excluded(path)).flatMap((path) => filesBelow(tree, path, excluded))
  ];
}
async function merged(earlier, later) {
  const values = mergeFields(await valuesIn2(earlier), await valuesIn2(later));
  return memoryFile(earlier.path, Buffer.from(printYaml(values, { sortKeys: true })));
}
async function valuesIn2(file) {
  const text = decodeText(await file.read());
  let values;
  try {
    values = parseYaml(text, file.path) ?? {};
  } catch (error) {
    throw broken(messageOf(error));
  }
  if (!isFields(values)) throw broken(`${file.path} cannot be merged, as it is not a YAML map`);
  return values;
}

// src/render/sources/generator.ts
var ARTIFACT_GENERATOR = { group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" };
var CAPTURE = /\{(\w+)\}/g;
async function findRecipe({ namespace, name }, cluster, artifactOf) {
  const generators = cluster.list(ARTIFACT_GENERATOR, namespace);
  const pathPattern = (generator) => textAt(generator, "spec", "pathPattern");
  for (const generator of generators.toSorted((a, b) => Number(!!pathPattern(a)) - Number(!!pathPattern(b)))) {
    let matches3 = [/* @__PURE__ */ new Map()];
    const pattern = pathPattern(generator);
    if (pattern !== void 0) {
      const [alias, path] = splitAlias(pattern);
      matches3 = await capturesIn((await artifactOf(sourceOf3(generator, alias))).tree, path);
    }
    for (const captures of matches3) {
      const output = listAt(generator, "spec", "artifacts").find(
        (artifact) => fill2(textAt(artifact, "name"), captures).toLowerCase() === name
      );
      if (output) return recipeOf(generator, output, captures);
    }
  }
  throw unreachable("no ArtifactGenerator that was rendered makes it");
}
function recipeOf(generator, output, captures) {
  const rules = listAt(output, "copy").map((rule) => {
    const [alias, from] = splitAlias(fill2(textAt(rule, "from"), captures));
    const [target, to] = splitAlias(fill2(textAt(rule, "to"), captures));
    if (target !== "artifact") throw broken(`a copy rule writes to "@${target}/" instead of "@artifact/"`);
    return { alias, from, to, exclude: textsAt(rule, "exclude"), strategy: textAt(rule, "strategy") ?? "Overwrite" };
  });
  const inputs = Array.from(
    groupBy(rules, ({ alias }) => alias),
    ([alias, own]) => ({ alias, source: sourceOf3(generator, alias), paths: own.map(({ from }) => fixedPart(from)) })
  );
  return { generator: formatRef(refOf(generator)), rules, inputs };
}
function sourceOf3(generator, alias) {
  const source = listAt(generator, "spec", "sources").find((entry) => textAt(entry, "alias") === alias);
  if (!source) throw broken(`${formatRef(refOf(generator))} has no source with the alias "${alias}"`);
  return {
    group: SOURCE_GROUP,
    kind: textAt(source, "kind") ?? "",
    namespace: textAt(source, "namespace") ?? generator.metadata.namespace,
    name: textAt(source, "name") ?? ""
  };
}
function splitAlias(text) {
  const [, alias, path = ""] = /^@([^/]+)\/(.*)$/s.exec(text) ?? [];
  if (alias === void 0) throw broken(`"${text}" in an ArtifactGenerator does not have the form @alias/path`);
  return [alias, path];
}
function fill2(text, captures) {
  return (text ?? "").replace(CAPTURE, (whole, name) => captures.get(name) ?? whole);
}
async function capturesIn(tree, pattern) {
  const { RE2JS } = await import("./build-LBP6HRG2.js");
  const pieces = pattern.split(CAPTURE);
  const names2 = pieces.filter((_piece, index) => index % 2 === 1);
  const expression = RE2JS.compile(pieces.map((piece, index) => index % 2 ? "([^/]+)" : RE2JS.quote(piece)).join(""));
  const folders = pattern.split("/").reduce((level) => level.flatMap((path) => tree.children(path).folders), [""]);
  return folders.map((folder) => expression.matcher(folder)).filter((matcher) => matcher.matches()).map((matcher) => new Map(names2.map((name, index) => [name, matcher.group(index + 1) ?? ""])));
}

// src/render/sources/ignore.ts
var dropping = (names2, folders) => ({
  keeps: false,
  matches: (_folder, name, isFolder) => names2.test(name) || isFolder && folders.test(name)
});
var GIT_FILES = dropping(/^\.git(?:ignore|modules|attributes)$/, /^\.git$/);
var CLUTTER = dropping(
  /\.(?:jpe?g|gif|png|wmv|flv|tar\.gz|zip)$|^(?:\.(?:travis|gitlab-ci|drone|goreleaser)\.yml|\.(?:sops|flux)\.yaml|appveyor\.yml|cloudbuild\.yaml|codeship-(?:services|steps)\.yml)$/,
  /^\.(?:github|circleci)$/
);
async function withoutIgnored(tree, specIgnore = "") {
  const own = [...await ignoreFileRules(tree), ...parseRules(specIgnore, [])];
  const rules = [GIT_FILES, ...own.length > 0 ? own : [CLUTTER]];
  const kept = [];
  let dropped = 0;
  const visit2 = (path, parts, inherited) => {
    const start = path === "" ? 0 : path.length + 1;
    const before = kept.length;
    const { files, folders } = tree.children(path);
    for (const file of files) {
      const rule = lastMatch(rules, inherited, parts, file.path.slice(start), file.type === "submodule");
      if (file.type !== "symlink" && rules[rule]?.keeps !== false) kept.push(file);
      else dropped++;
    }
    for (const folder of folders) {
      const name = folder.slice(start);
      visit2(folder, [...parts, name], lastMatch(rules, inherited, parts, name, true));
    }
    if (kept.length === before && path !== "" && rules[inherited]?.keeps !== false) kept.push(emptyFolder(path));
  };
  visit2("", [], -1);
  return dropped === 0 ? tree : new FileTree(kept);
}
function lastMatch(rules, inherited, folder, name, isFolder) {
  let index = rules.length - 1;
  while (index > inherited && !rules[index]?.matches(folder, name, isFolder)) index--;
  return index;
}
function emptyFolder(path) {
  return { path: `${path}/.gitkeep`, type: "file", id: "empty", read: () => Promise.resolve(Buffer.alloc(0)) };
}
async function ignoreFileRules(tree) {
  const found = [];
  const folders = [""];
  for (const folder of folders) {
    const entry = tree.entry(folder === "" ? ".sourceignore" : `${folder}/.sourceignore`);
    if (entry?.type === "file") found.push(entry);
    for (const child of tree.children(folder).folders) folders.push(child);
  }
  const homes = found.map((entry) => ({ entry, home: entry.path.split("/").slice(0, -1) }));
  homes.sort((a, b) => a.home.length - b.home.length || compareText(a.entry.path, b.entry.path));
  const rules = await Promise.all(
    homes.map(async ({ entry, home }) => parseRules(decodeText(await entry.read()), home))
  );
  return rules.flat();
}
function parseRules(text, home) {
  return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => parseRule(line, home));
}
function parseRule(line, home) {
  const keeps = line.startsWith("!");
  const pattern = (line.endsWith("\\ ") ? line : line.trimEnd()).slice(keeps ? 1 : 0);
  const foldersOnly = pattern.endsWith("/");
  const test2 = placeMatcher(foldersOnly ? pattern.slice(0, -1) : pattern, home.length);
  return {
    keeps,
    matches: (folder, name, isFolder) => (isFolder || !foldersOnly) && home.every((part, index) => folder[index] === part) && test2(folder, name)
  };
}
function placeMatcher(pattern, depth) {
  if (!pattern.includes("/")) {
    const matchesName2 = nameMatcher(pattern);
    return (_folder, name) => matchesName2(name);
  }
  const parts = pattern.split("/").filter((part) => part !== "");
  if (parts.some((part) => part !== "**" && part.includes("**"))) return () => false;
  const steps = parts.flatMap(
    (part, index) => part === "**" ? [] : [{ skips: parts[index - 1] === "**", matches: nameMatcher(part) }]
  );
  return (folder, name) => {
    let at = depth;
    for (const { skips, matches: matches3 } of steps) {
      while (skips && at < folder.length && !matches3(folder[at] ?? "")) at++;
      if (at > folder.length || !matches3(folder[at++] ?? name)) return false;
    }
    return at > folder.length;
  };
}

// src/render/sources/artifacts.ts
var CONTENT_FIELDS = [
  "ref",
  "ignore",
  "sparseCheckout",
  "include",
  "layerSelector",
  "endpoint",
  "bucketName",
  "prefix"
];
var Artifacts = class {
  constructor(local, remote, chart) {
    this.local = local;
    this.remote = remote;
    this.chart = chart;
  }
  local;
  remote;
  chart;
  made = /* @__PURE__ */ new Map();
  numbers = /* @__PURE__ */ new Map();
  of(source, context) {
    return this.follow(source, { context, through: [], visits: { count: 0 } });
  }
  follow(source, { context, through, visits }) {
    const spec = fieldsAt(context.cluster.get(source), "spec");
    const identity = [redact(textAt(spec, "url") ?? formatRef(source)), ...CONTENT_FIELDS.map((field) => spec[field])];
    return describing(formatRef(source), identity, async () => {
      if (through.includes(refKey(source))) throw broken("it is made from itself");
      if (++visits.count > MAX_SOURCES_PER_ARTIFACT) {
        throw unreachable(`more than ${MAX_SOURCES_PER_ARTIFACT} sources go into one artifact`);
      }
      return this.build(source, spec, { context, through: [...through, refKey(source)], visits });
    });
  }
  async build(source, spec, trail) {
    const includes = listAt(spec, "include").map((include) => {
      const name = textAt(include, "repository", "name") ?? "";
      const from = confined(textAt(include, "fromPath") ?? "");
      const to = confined(textAt(include, "toPath") ?? name);
      return { name, from, to };
    });
    const [own, ...included] = await allParts([
      { artifact: this.files(source, spec, trail), paths: [""] },
      ...includes.map(({ name, from }) => ({ artifact: this.follow({ ...source, name }, trail), paths: [from] }))
    ]);
    const sparse = textsAt(spec, "sparseCheckout").map(confined);
    const ignore = textAt(spec, "ignore");
    if (textAt(spec, "layerSelector", "operation") === "copy" && own.repositoryPath("") === void 0) return own;
    return this.once([own, ...included], [sparse, includes, ignore], async () => {
      let files = own;
      if (sparse.length > 0 || includes.length > 0) {
        const assembly = new Assembly();
        for (const path of sparse.length > 0 ? sparse : [""]) assembly.copy(own, path, path);
        for (const [index, { name, from, to }] of includes.entries()) {
          const other = included[index];
          if (!other || !assembly.copy(other, from, to)) throw broken(`it includes "${from}", which ${name} lacks`);
        }
        files = assembly.finish();
      }
      return { ...files, tree: await withoutIgnored(files.tree, ignore) };
    });
  }
  async files(source, spec, trail) {
    const local = await this.local.find(source, trail.context);
    if (local) return local;
    if (source.kind === "ExternalArtifact") return this.generated(source, trail);
    if (!trail.context.cluster.get(source)) throw undefinedSource();
    switch (source.kind) {
      case "GitRepository":
        return foreign(await (await this.remote()).gitRepository(spec));
      case "OCIRepository":
        return foreign(await (await this.remote()).ociRepository(spec));
      case "HelmChart":
        return this.packagedChart(source, spec, trail.context);
      default:
        throw unreachable(`a ${source.kind} is not fetched`);
    }
  }
  async generated(source, trail) {
    const follow = (input) => this.follow(input, trail);
    const { generator, rules, inputs } = await findRecipe(source, trail.context.cluster, follow);
    return describing(generator, rules, async () => {
      const parts = inputs.map(({ source: input, paths }) => ({ artifact: follow(input), paths }));
      const artifacts = await allParts(parts);
      const byAlias = new Map(inputs.map(({ alias }, index) => [alias, artifacts[index]]));
      return this.once(artifacts, rules, () => copyAll(rules, byAlias));
    });
  }
  /** An ArtifactGenerator sees a HelmChart unpacked, in a folder named after the chart. */
  async packagedChart(source, spec, context) {
    const name = textAt(spec, "chart") ?? "";
    if (textAt(spec, "sourceRef", "kind") !== "HelmRepository" || valueAt(spec, "valuesFiles")) {
      throw unreachable("only a chart of a HelmRepository, without `valuesFiles`, can go into an artifact");
    }
    const repository = { ...source, kind: "HelmRepository", name: textAt(spec, "sourceRef", "name") ?? "" };
    const chart = foreign(await this.chart(repository, name, textAt(spec, "version") ?? "", context));
    return this.once([chart], ["chart", name], () => {
      const assembly = new Assembly();
      assembly.copy(chart, "", confined(name));
      return Promise.resolve(assembly.finish());
    });
  }
  once(inputs, rules, make) {
    const trees = inputs.map(({ tree }) => remember(this.numbers, tree, () => this.numbers.size));
    return remember(this.made, JSON.stringify([trees, rules]), make);
  }
};
function confined(path) {
  return posix14.resolve("/", path).slice(1);
}

// src/render/sources/local.ts
import { resolve as resolve4 } from "node:path";

// src/render/sources/chart-folder.ts
import { posix as posix15 } from "node:path";
async function chartInFolder(tree, name, range) {
  const found = await Promise.all(tree.walk().map(({ path }) => candidateAt(tree, path, name)));
  const candidates = found.filter((candidate) => candidate !== void 0).sort((a, b) => a.depth - b.depth);
  const chosen = newestMatch(candidates, range, ({ version }) => version) ?? candidates.find((one) => !one.packaged);
  if (chosen) return chosen.load();
  throw unreachable(`its folder holds no chart "${name}" for "${range || "*"}"`, "correct its entry under `sources`");
}
async function candidateAt(tree, path, name) {
  const { dir, base } = posix15.parse(path);
  const depth = path.split("/").length;
  if (!tree.isFile(path)) return void 0;
  if (base.startsWith(`${name}-`) && base.endsWith(".tgz")) {
    const version = base.slice(name.length + 1, -".tgz".length);
    const load3 = async () => readChartArchive(await tree.read(path));
    return isVersion(version) ? { version, depth, load: load3, packaged: true } : void 0;
  }
  if (base !== "Chart.yaml") return void 0;
  const text = await tree.readText(path);
  const metadata = text.includes(name) ? parseYaml(text, path) : void 0;
  if (textAt(metadata, "name") !== name) return void 0;
  const load2 = () => Promise.resolve(subtree(tree, dir));
  return { version: textAt(metadata, "version") ?? "", depth, load: load2, packaged: false };
}

// src/render/sources/local.ts
var LocalSources = class {
  constructor(options) {
    this.options = options;
    this.remotes = new Set(options.remotes.map(repositoryName));
  }
  options;
  remotes;
  inside = /* @__PURE__ */ new WeakMap();
  outside = /* @__PURE__ */ new Map();
  charts = /* @__PURE__ */ new WeakMap();
  /** The files before any ignore rule, or undefined for a source that has to be fetched. */
  async find(source, context) {
    const placement = placementOf(source, context, this.remotes);
    if (placement === void 0) return void 0;
    if (placement === "skip") throw unreachable("it is set to `skip`", "remove its `skip` under `sources`");
    const folder = placement === "self" ? "" : treePath(placement);
    return folder === void 0 ? this.outsideFolder(source, placement) : this.folderOf(context.snapshot.tree, folder);
  }
  /** A chart from a folder that stands for a HelmRepository. */
  chart(folder, name, range) {
    const known2 = remember(this.charts, folder, () => /* @__PURE__ */ new Map());
    return remember(known2, `${name} ${range}`, async () => chartInFolder(folder, name, range));
  }
  folderOf(tree, folder) {
    if (!tree.isFolder(folder)) {
      throw unreachable(`it is mapped to "${folder}", which is not a folder`, "correct its entry under `sources`");
    }
    const known2 = remember(this.inside, tree, () => /* @__PURE__ */ new Map());
    return remember(known2, folder, () => ({
      tree: subtree(tree, folder),
      repositoryPath: (path) => joinPath(folder, path)
    }));
  }
  outsideFolder(source, folder) {
    const { outsideRoot } = this.options;
    if (outsideRoot === void 0) {
      throw new CheckError(
        `\`sources\` maps ${formatRef(source)} to "${folder}", outside the repository; only a file given with --config may do that`
      );
    }
    return remember(this.outside, folder, async () => {
      return foreign((await folderSnapshot(resolve4(outsideRoot, folder))).tree);
    });
  }
};

// src/render/sources/sources.ts
var Sources = class {
  constructor(options) {
    this.options = options;
    this.local = new LocalSources(options);
    this.artifacts = new Artifacts(this.local, () => this.remote(), this.repositoryChart.bind(this));
  }
  options;
  local;
  artifacts;
  loaded;
  /**
   * A GitRepository, OCIRepository, Bucket or ExternalArtifact: no symlinks, ignore rules applied.
   * Before calling a path of it missing, ask `submoduleFailure`.
   */
  artifact(source, context) {
    return this.artifacts.of(source, context);
  }
  /** A packaged chart of a HelmRepository (HTTP or OCI), with Chart.yaml at the tree's root. */
  repositoryChart(source, chart, range, context) {
    const spec = valueAt(context.cluster.get(source), "spec");
    const url = textAt(spec, "url");
    return describing(formatRef(source), [redact(url ?? formatRef(source)), chart, range], async () => {
      const folder = await this.local.find(source, context);
      if (folder) return this.local.chart(folder.tree, chart, range);
      if (url === void 0) throw undefinedSource();
      return (await this.remote()).chart({ url, chart, range, insecure: flagAt(spec, "insecure") });
    });
  }
  /** The same by address (`https://` or `oci://`), for a chart's dependencies. */
  chartAt(repositoryUrl, chart, range) {
    return describing(
      `chart "${chart}"`,
      [redact(repositoryUrl), chart, range],
      async () => (await this.remote()).chart({ url: repositoryUrl, chart, range, insecure: false })
    ).catch(withoutMapping);
  }
  /** A remote entry of a kustomization file: the fetched files, and the file or folder in them that it names. */
  remoteBase(url) {
    return describing(`remote base ${url}`, digest(url), async () => (await this.remote()).base(url)).catch(
      withoutMapping
    );
  }
  remote() {
    return this.loaded ??= import("./remote-HFEJZYYS.js").then(({ Remote }) => new Remote(this.options));
  }
};

// src/support/progress.ts
var PACE_MS = 2e3;
function paced(progress) {
  let newest;
  const timer = setInterval(() => {
    if (newest !== void 0) progress?.(newest);
    newest = void 0;
  }, PACE_MS);
  return { say: (line) => newest = line, stop: () => clearInterval(timer) };
}

// src/tools/toolchain.ts
import { availableParallelism, totalmem } from "node:os";

// src/tools/job-queue.ts
var JobQueue = class {
  constructor(slots) {
    this.slots = slots;
  }
  slots;
  waiting = [];
  scheduled = false;
  async run(priority, job) {
    await new Promise((start) => {
      const place2 = this.waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.waiting.splice(place2, 0, { priority, start });
      this.schedule();
    });
    try {
      return await job();
    } finally {
      this.slots++;
      this.schedule();
    }
  }
  // Deferred, so that jobs which arrive together compete by priority.
  schedule() {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const starting = this.waiting.splice(0, this.slots);
      this.slots -= starting.length;
      for (const { start } of starting) start();
    });
  }
};

// src/tools/toolchain.ts
function openToolchain(options = {}) {
  const { jobs = availableParallelism() } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new CheckError(`--jobs must be a whole number from 1, not ${jobs}`);
  const queue = new JobQueue(jobs);
  const limits = { ...renderLimits(), maxOutputBytes: MAX_RENDER_OUTPUT_BYTES };
  const tuning = garbageCollection(jobs, limits.maxMemoryBytes);
  const tools = /* @__PURE__ */ new Map();
  const open = async (name) => {
    const { path, version } = await findOrInstall(name, options);
    const run = (args, { cwd, input, env, priority = 0 }) => queue.run(priority, async () => {
      const environment = { ...scrubbedEnvironment(), ...tuning, ...env };
      const result = await runProcess(path, args, { cwd, input, env: environment, ...limits });
      return { ...result, stdout: result.stdout.toString() };
    });
    return { version, run };
  };
  return { get: (name) => remember(tools, name, () => open(name)) };
}
async function findOrInstall(name, { offline, progress }) {
  const found = await locate(name);
  if (found && "problem" in found) throw new CheckError(found.problem);
  if (found) return found;
  if (offline)
    throw new CheckError(
      `${name} was not found, and --offline forbids installing it; run "prunecheck tools install" first`
    );
  const { install } = await import("./install-DCR7UXYF.js");
  return install(name, progress);
}
function garbageCollection(jobs, maxMemoryBytes) {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const share = Math.min(maxMemoryBytes / 2, Math.max(512 * MIB, memory / 2 / jobs));
  return { GOGC: "400", GOMEMLIMIT: `${Math.ceil(share / MIB)}MiB` };
}

// src/pipeline/run.ts
async function withRun(options, work, open = openSides) {
  const { base, head, repository, root } = await open(options);
  const pace = paced(options.progress);
  try {
    const file = options.config === void 0 ? void 0 : resolve5(options.cwd ?? ".", options.config);
    const [own, remotes = []] = await Promise.all([
      loadConfig(file === void 0 ? head : { path: file }, RULE_IDS),
      repository?.remoteUrls()
    ]);
    const headRevision = { snapshot: head, configuration: own ?? NO_CONFIG, ownConfiguration: own };
    const { offline = false, jobs } = options;
    const progress = pace.say;
    const folder = (name) => options.cache === false ? void 0 : join9(cacheFolder(), name);
    const services = {
      tools: openToolchain({ offline, jobs, progress: options.progress }),
      cache: new RenderCache(folder("renders")),
      sources: new Sources({
        offline,
        allowedHosts: own?.config.allowedHosts,
        remotes,
        outsideRoot: file === void 0 ? void 0 : root,
        cacheFolder: folder("sources"),
        progress
      }),
      progress
    };
    const run = { options, head: headRevision, repository, root, services, notes: [] };
    const result = await work({ ...run, base: await olderRevision(base, run) });
    services.cache.trim();
    return result;
  } finally {
    pace.stop();
    repository?.close();
  }
}
async function olderRevision(snapshot, run) {
  if (run.options.config !== void 0) return { ...run.head, snapshot };
  try {
    const own = await loadConfig(snapshot, RULE_IDS);
    return { snapshot, configuration: own ?? run.head.configuration, ownConfiguration: own };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    run.notes.push(
      `${snapshot.label} is rendered by the head's configuration, as its own is invalid: ${error.message}`
    );
    return { snapshot, configuration: run.head.configuration };
  }
}

// src/pipeline/variants.ts
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";

// src/changelog/task-list.ts
async function tickedLines(text) {
  if (!/\[x\]/i.test(text)) return [];
  const { tokens } = await readMarkdown(text);
  return tokens.flatMap(({ type, content, map }, index) => {
    const opensItem = type === "inline" && tokens[index - 1]?.type === "paragraph_open" && tokens[index - 2]?.type === "list_item_open";
    const label = opensItem ? /^\[x\][ \t](.*)/i.exec(content)?.[1] : void 0;
    return label === void 0 || !map ? [] : [{ line: map[0] + 1, text: label.replace(/<!--.*?(-->|$)/g, " ").trim() }];
  });
}

// src/changelog/description-variants.ts
async function pickVariants(description, { symbols, aliases }, variants) {
  const readLine = lineReader(symbols);
  const choices = axisValues(variants);
  const picked = /* @__PURE__ */ new Set();
  const problems = [];
  for (const { line, text } of await tickedLines(description?.text ?? "")) {
    const report = (message) => problems.length < MAX_PROBLEMS && problems.push({ line, message });
    const wanted = resolveValues(readLine(text), aliases, choices, report);
    if (!wanted?.size) continue;
    const matching = variants.filter(
      ({ matrix }) => [...wanted].every(([axis, values]) => Object.hasOwn(matrix, axis) && values.has(String(matrix[axis])))
    );
    for (const variant of matching) picked.add(variant);
    if (matching.length > 0) continue;
    const asked = Array.from(wanted, ([axis, values]) => `${axis} ${[...values].join(" or ")}`).join(" and ");
    report(`no variant has ${asked}. The variants are ${listed(variants.map(({ name }) => name))}.`);
  }
  return { names: variants.filter((variant) => picked.has(variant)).map(({ name }) => name), problems };
}
var plain = (text) => text.replace(/\uFE0E|\uFE0F|`|\*\*/g, "").normalize();
function lineReader(symbols) {
  const axes = new Map(Object.entries(symbols).map(([symbol, axis]) => [plain(symbol), axis]));
  const mapped = [...axes.keys()].filter(Boolean).sort((a, b) => b.length - a.length).map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const separator = new RegExp(`(${[...mapped, "\\p{Extended_Pictographic}"].join("|")})`, "u");
  return (text) => {
    const parts = plain(text).split(separator);
    return parts.flatMap((part, index) => {
      const axis = index % 2 === 1 ? axes.get(part) : void 0;
      if (axis === void 0) return [];
      const [words = ""] = (parts[index + 1] ?? "").split(",").map((word) => word.trim()).join(",").split(/\s/, 1);
      const values = words.split(",").filter(Boolean);
      return [[axis, values.length > 0 ? values : [""]]];
    });
  };
}
function axisValues(variants) {
  const values = /* @__PURE__ */ new Map();
  for (const [axis, value] of variants.flatMap(({ matrix }) => Object.entries(matrix))) {
    values.set(axis, (values.get(axis) ?? /* @__PURE__ */ new Set()).add(String(value)));
  }
  return values;
}
function resolveValues(typed, aliases, choices, report) {
  const wanted = /* @__PURE__ */ new Map();
  for (const [axis, words] of typed) {
    const known2 = [...choices.get(axis) ?? []];
    for (const word of words) {
      const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === word.toLowerCase())?.[1];
      const value = [word, alias, word.toLowerCase()].find((name) => name !== void 0 && known2.includes(name));
      if (value === void 0) {
        report(known2.length > 0 ? unknownChoice(axis, word, known2) : `no variant has the axis "${axis}"`);
        return void 0;
      }
      wanted.set(axis, (wanted.get(axis) ?? /* @__PURE__ */ new Set()).add(value));
    }
  }
  return wanted;
}

// src/config/variants.ts
import { posix as posix16 } from "node:path";
var REFERENCE = /\$(\$?)\{([^{}]*)\}/g;
async function variantsOf(loaded, tree) {
  const { config, file } = loaded;
  const fault = (path, problem) => new CheckError(`${formatPath(path)} ${problem}`, { file, line: loaded.lineOf(...path) });
  const existing = config.existing.map((glob2, index) => insideRepository(glob2, ["existing", index], fault));
  const variants = config.variants.length > 0 ? expandAll(config.variants, fault) : await discoverVariants(tree);
  return Promise.all(
    variants.map(async (variant) => ({
      ...variant,
      root: variant.root.kind === "path" ? await rootAt(tree, variant.root.path) : variant.root,
      existing: [...existing, ...variant.existing]
    }))
  );
}
function expandAll(entries, faultAt) {
  const variants = /* @__PURE__ */ new Map();
  for (const [index, entry] of entries.entries()) {
    const fault = (path, problem) => faultAt(["variants", index, ...path], problem);
    for (const point of pointsOf(entry, fault)) {
      const variant = variantAt(entry, point, fault);
      if (variants.has(variant.name)) {
        const remedy = Object.keys(point).length > 0 ? 'put every ${axis} in "name"' : 'give it another "name"';
        throw fault(entry.name === void 0 ? [] : ["name"], `makes a second variant "${variant.name}"; ${remedy}`);
      }
      if (variants.size === MAX_VARIANTS) throw fault([], `makes more than ${MAX_VARIANTS} variants`);
      variants.set(variant.name, variant);
    }
  }
  return [...variants.values()];
}
function pointsOf({ matrix, exclude }, fault) {
  let points = [{}];
  for (const [axis, values] of Object.entries(matrix)) {
    if (points.length * values.length > MAX_COMBINATIONS) {
      throw fault(["matrix"], `has more than ${MAX_COMBINATIONS} combinations`);
    }
    points = points.flatMap((point) => values.map((value) => ({ ...point, [axis]: value })));
  }
  for (const [index, excluded] of exclude.entries()) {
    for (const [axis, value] of Object.entries(excluded)) {
      const place2 = ["exclude", index, axis];
      if (!Object.hasOwn(matrix, axis)) throw fault(place2, unknownAxis(axis, matrix));
      const choices = matrix[axis]?.map(String) ?? [];
      if (!choices.includes(String(value))) {
        throw fault(place2, `cannot be "${value}"; ${suggest(String(value), choices)}`);
      }
    }
    points = points.filter((point) => !matchesMatrix(excluded, point));
  }
  if (points.length === 0) throw fault(["exclude"], "leaves no variant");
  return points;
}
function variantAt(entry, point, fault) {
  const text = (template, ...place2) => fillText(template, point, place2, fault);
  const path = (template, ...place2) => insideRepository(text(template, ...place2), place2, fault);
  const folder = entry.chart === void 0 ? path(entry.path ?? "", "path") : path(entry.chart, "chart");
  const folderName = posix16.basename(folder) || "root";
  return {
    name: text(entry.name ?? "", "name") || Object.values(point).join("-") || folderName,
    matrix: point,
    root: entry.chart === void 0 ? { kind: "path", path: folder } : {
      kind: "chart",
      chart: folder,
      release: text(entry.release ?? "", "release") || folderName,
      namespace: text(entry.namespace ?? "", "namespace") || "default",
      valuesFiles: entry.valuesFiles.map((file, index) => path(file, "valuesFiles", index)),
      values: fillFields(entry.values, point, ["values"], fault)
    },
    existing: entry.existing.map((glob2, index) => path(glob2, "existing", index)),
    optional: entry.optional
  };
}
function fillText(template, point, place2, fault) {
  return template.replace(REFERENCE, (whole, escape2, axis) => {
    if (escape2) return whole.slice(1);
    if (Object.hasOwn(point, axis)) return String(point[axis]);
    throw fault(place2, `${unknownAxis(axis, point)} (write $${whole} for the text itself)`);
  });
}
function fillFields(fields2, point, place2, fault) {
  const fill3 = (value, at) => {
    if (Array.isArray(value)) return value.map((item, index) => fill3(item, [...at, index]));
    if (isFields(value)) return fillFields(value, point, at, fault);
    if (typeof value !== "string") return value;
    const alone = Object.keys(point).find((axis) => value === `\${${axis}}`);
    return alone === void 0 ? fillText(value, point, at, fault) : point[alone];
  };
  return Object.fromEntries(
    Object.entries(fields2).map(([key, value]) => [
      fillText(key, point, [...place2, key], fault),
      fill3(value, [...place2, key])
    ])
  );
}
function unknownAxis(axis, matrix) {
  const axes = Object.keys(matrix);
  return `names an unknown axis "${axis}"; ${axes.length > 0 ? suggest(axis, axes) : "this variant has no matrix"}`;
}
function insideRepository(path, place2, fault) {
  const inside = treePath(path);
  if (inside === void 0) throw fault(place2, `leaves the repository: "${path}"; write it from the repository's root`);
  return inside;
}

// src/pipeline/variants.ts
async function selectVariants({ head, options }) {
  const all = await variantsOf(head.configuration, head.snapshot.tree);
  if (all.length === 0) {
    throw new CheckError(
      `found nothing to check in ${head.snapshot.label}: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations. Name the roots under "variants" in ${CONFIG_FILE}`
    );
  }
  const { descriptionVariants } = head.configuration.config;
  const picked = descriptionVariants && options.description ? await pickVariants(options.description, descriptionVariants, all) : { names: [], problems: [] };
  const globs = options.variants ?? [];
  const unmatched = globs.find((glob2) => !all.some(({ name }) => matchesName(glob2, name)));
  if (unmatched !== void 0) {
    throw new CheckError(
      `no variant matches "${unmatched}"; the variants are ${all.map(({ name }) => name).join(", ")}`
    );
  }
  const wanted = all.filter(({ name, optional }) => {
    const selected = globs.length > 0 ? globs.some((glob2) => matchesName(glob2, name)) : !optional;
    return selected || picked.names.includes(name);
  });
  if (wanted.length === 0) throw new CheckError("every variant is optional and none is ticked or given with --variant");
  const { index = 1, count = 1 } = options.shard ?? {};
  return {
    all,
    wanted,
    chosen: wanted.filter((_, position) => position % count === index - 1),
    unknown: picked.problems
  };
}
async function pairVariants(older, heads) {
  const olds = await variantsOf(older.configuration, older.snapshot.tree);
  const pairs = new Map(heads.map((head) => [head, olds.find(({ name }) => name === head.name)]));
  const unpaired = olds.filter((old) => !heads.some(({ name }) => name === old.name));
  for (const [head, counterpart] of pairs) {
    const index = counterpart ? -1 : unpaired.findIndex((old) => hasSameRoot(old, head));
    if (index >= 0) pairs.set(head, unpaired.splice(index, 1)[0]);
  }
  const madeOptional = heads.filter((head) => head.optional && pairs.get(head)?.optional === false);
  return { counterpartOf: (head) => pairs.get(head), dropped: [...unpaired, ...madeOptional].map(({ name }) => name) };
}
function hasSameRoot({ root: a }, { root: b }) {
  return a.kind === "path" && b.kind === "path" ? rootPath(a) === rootPath(b) : isDeepStrictEqual9(a, b);
}

// src/pipeline/starting-points.ts
async function findStartingPoints(run, variants) {
  const points = [];
  let complete = true;
  for (const pattern of run.head.configuration.config.upgradeFrom) {
    const newest = await run.repository?.newestMatching(pattern, run.options.target ?? run.options.base);
    if (!newest || !run.repository) {
      run.notes.push(
        `upgradeFrom: no tag or branch that could precede this change matches "${pattern}", so no upgrade from one was rehearsed.`
      );
      complete = false;
    } else if (!points.some(({ revision }) => revision.snapshot.commit === newest.commit)) {
      const revision = await olderRevision(await run.repository.snapshot(newest.commit, newest.name), run);
      points.push({
        revision,
        pairing: await pairVariants(revision, variants),
        isNew: run.options.config !== void 0 || !run.base.ownConfiguration?.config.upgradeFrom.includes(pattern)
      });
    }
  }
  return { points, complete };
}
var subjectOf3 = ({ rule, object }) => `${rule} ${object ? refKey(object) : ""}`;
async function rehearseFrom(run, point, { headSide, baseVariant, locator, known: known2 }) {
  const { label } = point.revision.snapshot;
  const { variant, fluxVersion } = headSide;
  const { protect } = run.head.configuration.config;
  const judge4 = (rehearsal2) => askRules(run, [variant.name], (rule) => rule.ofRehearsal?.({ rehearsal: rehearsal2, fluxVersion, locator }));
  const { base, head } = await planBoth(run, point.revision, point.pairing.counterpartOf(variant), headSide);
  const rehearsal = await rehearse(base, head, headSide, { protect, allHooks: true });
  const reported = new Set(known2.map(subjectOf3));
  const found = (await judge4(rehearsal)).filter((finding) => !reported.has(subjectOf3(finding)));
  let older = /* @__PURE__ */ new Set();
  if (found.length > 0 && baseVariant && !point.isNew) {
    const baseSide = await sideOf(run, run.base, baseVariant, headSide);
    const toBase = await rehearse(base, await planHead(baseSide, base), baseSide, { protect, allHooks: true });
    older = new Set((await judge4(toBase)).map(subjectOf3));
  }
  const findings = found.flatMap((finding) => {
    const [headline, ...details] = finding.message.split("\n");
    const stated = (...notes) => [`${headline} on an upgrade from ${label}`, ...notes, ...details].join("\n");
    if (!older.has(subjectOf3(finding))) return [{ ...finding, from: label, message: stated() }];
    if (finding.severity !== "error") return [];
    const message = stated("note: This is so on the base too; the change does not cause it.");
    return [{ ...finding, severity: "notice", from: label, message }];
  });
  return { label, rehearsal, findings: joinUnreachable(findings, rehearsal) };
}
var MAX_SEPARATE_GAPS = 3;
function joinUnreachable(findings, { base, head }) {
  const isUnreachable = (object) => (head.units.get(refKey(object)) ?? base.units.get(refKey(object)))?.failure?.kind === "unreachable";
  const gaps = findings.filter(({ rule: rule2, object }) => rule2 === notRendered2.id && object && isUnreachable(object));
  const [first] = gaps;
  if (!first || gaps.length <= MAX_SEPARATE_GAPS) return findings;
  const { rule, severity, variants, from } = first;
  const message = lines(
    `${gaps.length} units that change on an upgrade from ${from} are out of reach, so what they delete is not known`,
    `note: They are ${gaps.flatMap(({ object }) => object ? formatRef(object) : []).join(", ")}.`,
    'fix: run without --offline and with their credentials, or map them under "sources"'
  );
  return [...findings.filter((finding) => !gaps.includes(finding)), { rule, severity, variants, from, message }];
}

// src/pipeline/summary.ts
import { isDeepStrictEqual as isDeepStrictEqual10 } from "node:util";
function summarizeVariant({ name, root }, base, head, redact3) {
  const refs = (units) => sortedBy(units, ({ key }) => key).map(({ ref }) => ref);
  const differs2 = (after) => {
    const before = base.units.get(after.key);
    if (!before) return false;
    if (after.failure && before.job.key !== after.job.key) return true;
    const shape = ({ unit, objects, hooks }) => [unit.spec, unit.metadata.labels, objects, hooks];
    return (before.unit !== after.unit || before.objects !== after.objects) && !isDeepStrictEqual10(shape(before), shape(after));
  };
  return {
    name,
    units: {
      added: refs(head.realUnits().filter((unit) => !head.counterpartIn(base, unit))),
      removed: refs(base.realUnits().filter((unit) => !base.counterpartIn(head, unit))),
      changed: refs(head.realUnits().filter(differs2))
    },
    changedRoot: head.rootIsSynthetic && head.root && differs2(head.root) ? rootPath(root) : void 0,
    coverage: coverageOf(head, redact3)
  };
}
function coverageOf(plan, redact3) {
  const failed = [...plan.units.values()].flatMap(
    ({ ref, failure: failure2 }) => failure2 ? [{ object: ref, reason: redact3(failure2.message), remedy: failure2.details.remedy }] : []
  );
  const sets = plan.store.list(RESOURCE_SET).map((set) => ({ object: refOf(set), reason: RESOURCE_SETS_UNREAD }));
  return {
    units: plan.units.size + sets.length,
    rendered: plan.units.size - failed.length,
    notRendered: sortedBy([...failed, ...sets], ({ object }) => refKey(object))
  };
}
function reportRemoval(variant, removal, from) {
  const { outcome, ref } = removal;
  return {
    variant,
    outcome,
    object: ref,
    owners: ownerRefs(removal),
    protected: isProtected(removal) || void 0,
    from
  };
}

// src/pipeline/check-variant.ts
async function checkVariant(run, variant, change) {
  const { pairing, locator, starts, changelog } = change;
  const { configuration } = run.head;
  const headSide = await sideOf(run, run.head, variant);
  const baseVariant = pairing.counterpartOf(variant);
  const plans = await planBoth(run, run.base, baseVariant, headSide);
  requireRenderedHead(plans);
  const allHooks = starts.points.length > 0;
  const rehearsal = await rehearse(plans.base, plans.head, headSide, {
    protect: configuration.config.protect,
    allHooks
  });
  const context = { rehearsal, locator, fluxVersion: headSide.fluxVersion };
  const known2 = await askRules(run, [variant.name], (rule) => rule.ofRehearsal?.(context));
  const older = await Promise.all(
    starts.points.map((point) => rehearseFrom(run, point, { headSide, baseVariant, locator, known: known2 }))
  );
  const supported = allHooks && starts.complete && !run.options.variants?.length ? older : void 0;
  const overall = await askRules(
    run,
    [variant.name],
    (rule) => rule.ofVariant?.({ ...context, variant, configuration, changelog, supported })
  );
  const rehearsals = [rehearsal, ...older.map((start) => start.rehearsal)];
  const redact3 = redactorFor(
    rehearsals.flatMap(({ base, head }) => [base, head]),
    run.services
  );
  const timeline = [...rehearsal.timeline, ...older.flatMap((s) => [`from ${s.label}:`, ...s.rehearsal.timeline])];
  return {
    headSide,
    rehearsal,
    rehearsals,
    summary: {
      ...summarizeVariant(variant, plans.base, plans.head, redact3),
      timeline: run.options.timeline ? timeline.map(redact3) : void 0,
      neededHooks: supported && neededHooks(rehearsals),
      usedHookFiles: supported && usedHookFiles(rehearsals)
    },
    removals: [
      ...rehearsal.removals.map((removal) => reportRemoval(variant.name, removal)),
      ...older.flatMap((start) => start.rehearsal.removals.map((r) => reportRemoval(variant.name, r, start.label)))
    ],
    findings: [...known2, ...older.flatMap(({ findings }) => findings), ...overall].map((f) => redactFinding(f, redact3))
  };
}

// src/pipeline/compare.ts
function comparedVariant(variant, base, head) {
  const secrets = [base, head].flatMap(({ store: store2 }) => store2.list(SECRET));
  return { variant, base: ownedObjects(base), head: ownedObjects(head), secrets };
}
var unlabelled = /* @__PURE__ */ new WeakMap();
function ownedObjects(plan) {
  return [...plan.units.values()].flatMap((unit) => {
    const { rendering, hooks } = unit;
    const owner = unit === plan.root && plan.rootIsSynthetic ? void 0 : unit.ref;
    const renderer = rendering?.release ? "helm" : "kustomize";
    const objects = unit.objects.map(
      (placed, index) => remember(unlabelled, placed, () => inNamespace(rendering?.objects[index] ?? placed, placed.metadata.namespace))
    );
    return [...rendering?.release?.crds ?? [], ...objects, ...hooks].map((object) => ({ object, owner, renderer }));
  });
}

// src/rules/locator.ts
import { posix as posix17 } from "node:path";

// src/git/changed-paths.ts
function changedPaths(base, head) {
  const changed = [];
  for (const { path, id, type } of head.all()) {
    const before = base.entry(path);
    if (before?.id !== id || before.type !== type) changed.push(path);
  }
  for (const { path } of base.all()) if (!head.entry(path)) changed.push(path);
  return changed.sort(compareText);
}

// src/rules/locator.ts
var MAX_SEARCHED_FILES = 300;
var MAX_SHOWN_LINE = 200;
var HOOK_ANNOTATION = "helm.sh/hook";
var MAY_HOLD_SECRETS = /\bkind"?: *["']?Secret\b|secretGenerator|stringData/;
var Locator = class {
  constructor(base, head) {
    this.base = base;
    this.head = head;
  }
  base;
  head;
  paths;
  files = /* @__PURE__ */ new Map();
  causes = /* @__PURE__ */ new WeakMap();
  /** The edit that starts the cascade in which this object goes. */
  causeOf(removal, { base, head, hooks }) {
    const start = origin(removal);
    return remember(this.causes, start, async () => {
      const units = start.owners.flatMap((owner) => [owner, base.counterpartIn(head, owner) ?? owner]);
      const byHook = start.kept && hooks.find(({ hook }) => hook.metadata.name === start.cause.by.name);
      return byHook ? this.hookLine(byHook.release, byHook.hook) : this.changedLine({ object: start.ref, fields: likelyFields(start, base, head), units });
    });
  }
  async changedLine(search) {
    const paths = this.paths ??= changedPaths(this.base, this.head).filter((path) => !path.endsWith(".md"));
    const nearness = (path) => search.units.findLastIndex(({ job }) => job.inputs.some((i) => isWithin(path, i)));
    const ranked = paths.map((path) => ({ path, near: nearness(path), named: mentions(path, search.object.name) }));
    const inInputs = ranked.filter(({ near }) => near >= 0);
    const others = inInputs.length > 0 ? /\.sourceignore$/ : /\.(ya?ml|json|env|sourceignore)$/;
    const candidates = ranked.filter(({ path, near }) => near >= 0 || others.test(path)).sort((a, b) => Number(b.named) - Number(a.named) || b.near - a.near).slice(0, MAX_SEARCHED_FILES);
    let best;
    for (const { path, near, named: named2 } of candidates) {
      const { lines: lines2, isHook: isHook2, mayShow } = await this.changedFile(path);
      const fileScore = (near + 1) / (search.units.length + 1) + Number(named2) - (isHook2 ? 10 : 0);
      for (const line of lines2) {
        const score = fileScore + scoreLine(line, search) + scoreEdit(path, line);
        if (best && score <= best.score) continue;
        best = { score, location: locationOf(path, line.number, mayShow(line) ? line.text : void 0, line.side) };
      }
    }
    return best?.location;
  }
  /** The line of a hook's template, or of a script beside it, that holds `source`; else the hook's own start. */
  async hookLine(release, hook, source) {
    const rendered = release.rendering?.release?.hooks ?? [];
    const templateOf = (index) => rendered[index] && release.rendering?.templates?.get(rendered[index]);
    const own = templateOf(release.hooks.indexOf(hook));
    if (!own) return void 0;
    const needle = source?.trim().split("\n")[0];
    const others = release.hooks.flatMap((_, index) => templateOf(index) ?? []);
    for (const file of needle ? /* @__PURE__ */ new Set([own, ...others]) : []) {
      const found = await this.findLine(file, (text) => text.replaceAll('\\"', '"').includes(needle ?? ""));
      if (found) return found;
    }
    const declares = new RegExp(`kind"?: *"?${hook.kind}\\b`);
    return await this.findLine(own, (text) => declares.test(text)) ?? { file: own, line: 1 };
  }
  /** Templates of the chart that hold a hook, speak of one of the names, and rendered no hook this time. */
  async unrenderedHooks({ job, rendering }, names2) {
    const rendered = new Set(rendering?.release?.hooks.map((hook) => rendering.templates?.get(hook)));
    const templates = job.inputs.flatMap((input) => this.head.walk(input)).filter(({ path, type }) => type === "file" && /(^|\/)templates\//.test(path) && !rendered.has(path));
    const found = await Promise.all(
      templates.map(async ({ path }) => {
        const text = await this.head.readText(path);
        const isNear = text.includes(HOOK_ANNOTATION) && names2.some((name) => mentions(text, name));
        return isNear ? this.findLine(path, (line) => /\{\{-? *if\b/.test(line)) : void 0;
      })
    );
    return found.filter((location) => location !== void 0);
  }
  async findLine(file, test2) {
    const side = this.head.isFile(file) ? "head" : "base";
    const text = await textOf2(this[side], file);
    const lines2 = text.split(/\r?\n/);
    const index = lines2.findIndex(test2);
    if (index < 0) return void 0;
    return locationOf(file, index + 1, MAY_HOLD_SECRETS.test(text) ? void 0 : lines2[index], side);
  }
  changedFile(path) {
    return remember(this.files, path, async () => {
      const [before, after] = await Promise.all([textOf2(this.base, path), textOf2(this.head, path)]);
      const holdsSecrets = MAY_HOLD_SECRETS.test(before + after);
      const isText = !(before + after).includes("\0");
      return {
        lines: isText ? await changedLines(before, after) : [],
        isHook: before === "" && after.includes(HOOK_ANNOTATION),
        mayShow: (line) => /\.(ya?ml|json|tpl)$/.test(path) && (!holdsSecrets || isClearOfSecrets(line))
      };
    });
  }
};
function likelyFields({ cause, ref }, base, head) {
  if (cause.step === "reinstall") return ["releaseName", "targetNamespace", "storageNamespace", "chart"];
  const movesNamespace = head.store.list(ref).some(
    ({ metadata }) => metadata.name === ref.name && metadata.namespace !== ref.namespace && !base.store.get({ ...ref, namespace: metadata.namespace })
  );
  return movesNamespace ? ["targetNamespace", "namespace"] : [];
}
function scoreEdit(path, { side, text, replaced }) {
  if (/^\s*"?(version|appVersion|interval|timeout)"?:/.test(text)) return -1;
  const dropsEntry = KUSTOMIZATION_FILES.includes(posix17.basename(path)) && (side === "base" || /^\s*#/.test(text)) && /^\s*- /.test(side === "base" ? text : replaced);
  return dropsEntry || /:\s*false\b/.test(text) ? 2 : 0;
}
function scoreLine({ side, text, replaced, parents, identity }, { object, fields: fields2 = [] }) {
  const { kind, name } = object;
  const inItsManifest = mentions(identity, name) && mentions(identity, kind);
  const hasField = (where2) => fields2.some((field) => mentions(where2, field));
  return (mentions(parents, name) ? 6 : 0) + (mentions(text, name) || mentions(replaced, name) ? 4 : 0) + (inItsManifest ? 3 : 0) + // Its own name is deleted, which beats any other file that speaks of the name.
  (inItsManifest && side === "base" && identity.includes(`${text}
`) && mentions(text, name) ? 6 : 0) + (hasField(text) ? 5 : hasField(parents) ? 4 : 0) + (side === "head" ? 1 : 0);
}
function isClearOfSecrets({ text, parents, identity }) {
  return /^\S/.test(parents) && !/secret|data|literals|env/i.test([text, parents, identity].join("\n"));
}
function locationOf(file, line, text, side) {
  const shown2 = text !== void 0 && text.length <= MAX_SHOWN_LINE;
  return { file, line, ...side === "base" && { side }, ...shown2 && { text } };
}
function textOf2(tree, path) {
  return tree.isFile(path) ? tree.readText(path) : Promise.resolve("");
}

// src/check.ts
function check(options = {}) {
  return withRun(options, async (run) => (await checkRun(run)).report);
}
async function checkRun(run) {
  const { base, head, options } = run;
  const { all, wanted, chosen, unknown } = await selectVariants(run);
  const [pairing, starts] = [await pairVariants(base, all), await findStartingPoints(run, all)];
  const changelog = await checkChangelog(run);
  const change = { pairing, starts, changelog, locator: new Locator(base.snapshot.tree, head.snapshot.tree) };
  const results = await Promise.all(chosen.map((variant) => checkVariant(run, variant, change)));
  const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  const context = { configuration: head.configuration, baseConfiguration: base.ownConfiguration, changelog, today };
  const overall = await askRules(
    run,
    [],
    (rule) => rule.ofChange?.({ ...context, variants: all, droppedVariants: pairing.dropped, unknownVariants: unknown })
  );
  const findings = [...results.flatMap((result) => result.findings), ...overall];
  const sides = () => results.map(({ summary, rehearsal: r }) => comparedVariant(summary.name, r.base, r.head));
  const report = assemble({
    version: REPORT_VERSION,
    base: { label: base.snapshot.label, commit: base.snapshot.commit },
    head: { label: head.snapshot.label, commit: head.snapshot.commit },
    variants: results.map(({ summary }) => summary),
    removals: results.flatMap(({ removals }) => removals),
    ...applyWaivers(findings, head.configuration.config.ignore, today),
    notes: [...run.notes, ...strayWaivers(head.configuration.config.ignore, all)],
    changelog: changelog && { ...changelog.result, sections: changelog.sections },
    ...options.diffs && diffVariants(sides()),
    shard: options.shard && { ...options.shard, allVariants: wanted.map(({ name }) => name) }
  });
  return { report, results };
}
async function checkChangelog({ head, options, notes }) {
  const settings = head.configuration.config.changelog;
  if (!settings) return void 0;
  const validation = await validateChangelog(options.description, settings, head.snapshot.tree);
  if (validation.note) notes.push(validation.note);
  return validation;
}

// src/pipeline/merge.ts
import { readFile as readFile2 } from "node:fs/promises";
import { isDeepStrictEqual as isDeepStrictEqual11 } from "node:util";
async function readReport(file) {
  let value;
  try {
    value = JSON.parse(decodeText(await readFile2(file)));
  } catch (error) {
    throw new CheckError(`cannot read the report: ${messageOf(error)}`, { file });
  }
  const version = valueAt(value, "version");
  if (typeof version === "number" && version > REPORT_VERSION) {
    throw new CheckError(`is a report of version ${version}, which needs a newer prunecheck`, { file });
  }
  const { reportProblem } = await import("./report-shape-34SZVMJJ.js");
  const problem = reportProblem(value);
  if (problem) throw new CheckError(`is not a JSON report of prunecheck: ${problem}`, { file });
  return value;
}
function mergeReports(reports) {
  const [first] = reports;
  if (!first) throw new CheckError("there is no report to merge");
  const commits = ({ base, head }) => [base.commit, head.commit];
  if (reports.some((report) => !isDeepStrictEqual11(commits(report), commits(first)))) {
    throw new CheckError("the reports are of different commits");
  }
  requireEveryShard(reports);
  const variants = reports.flatMap((report) => report.variants);
  const twice = variants.find(({ name }, index) => variants.findIndex((other) => other.name === name) !== index);
  if (twice) throw new CheckError(`the variant "${twice.name}" is in more than one report`);
  return assemble({
    ...first,
    variants,
    removals: reports.flatMap(({ removals }) => removals),
    findings: reports.flatMap(({ findings }) => findings),
    ignored: reports.flatMap(({ ignored }) => ignored),
    notes: reports.flatMap(({ notes }) => notes),
    ...reports.some(({ diffs }) => diffs) && mergeDiffs(reports),
    shard: void 0
  });
}
function requireEveryShard(reports) {
  const shards = reports.flatMap(({ shard }) => shard ?? []);
  const count = shards[0]?.count ?? 0;
  if (shards.some((shard) => shard.count !== count)) throw new CheckError("the reports are shards of different runs");
  if (shards.some(({ allVariants }) => !isDeepStrictEqual11(allVariants, shards[0]?.allVariants))) {
    throw new CheckError("the shards divided different lists of variants; run all of them again");
  }
  for (let index = 1; index <= count; index++) {
    const found = shards.filter((shard) => shard.index === index).length;
    if (found !== 1) throw new CheckError(`shard ${index}/${count} is ${found === 0 ? "missing" : "given twice"}`);
  }
}

export {
  validateChangelog,
  folderSnapshot,
  NoRepository,
  Repository,
  openHead,
  templateEntry,
  inertJson,
  GITHUB_COMMENT_BYTES,
  GITHUB_SUMMARY_BYTES,
  GITLAB_NOTE_BYTES,
  CELL_CHARACTERS,
  PATCH_CHARACTERS,
  SEVERITIES,
  findingsOf,
  countRendered,
  countObjects,
  shorten,
  code,
  prose,
  fenced,
  htmlCode,
  describeVariants,
  fitSections,
  unitTable,
  imageTable,
  formatMarkdown,
  formatMarkdownFailure,
  formatGithub,
  annotation,
  formatText,
  FORMATS,
  formatReport,
  parseOutput,
  selects,
  selectsUnit,
  isNarrowing,
  imagesOf,
  maskObject,
  mergeVariants,
  diffVariants,
  senderFor,
  isGuard,
  Admission,
  liveStore,
  describeDoubt,
  isFile,
  repositoryPathOf,
  openChart,
  Chart,
  rehearse,
  NOTHING_DISCOVERED,
  discoverVariants,
  DEFAULT_KUBE_VERSION,
  emptyPlan,
  planBase,
  redactorFor,
  sideOf,
  planBoth,
  requireRenderedHead,
  withRun,
  selectVariants,
  pairVariants,
  subjectOf3 as subjectOf,
  summarizeVariant,
  coverageOf,
  comparedVariant,
  ownedObjects,
  check,
  checkRun,
  readReport,
  mergeReports
};
