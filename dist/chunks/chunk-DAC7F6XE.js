import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ApiServer,
  CONTROLLERS,
  FULL_CLONE_HINT,
  LookupClusters,
  MAX_ENTRIES_LENGTH,
  MAX_PROBLEMS,
  UnitRenderer,
  admissionRequest,
  asStored,
  baseInputsOf,
  controllerOf,
  describeObjection,
  headInputsOf,
  listed,
  liveStore,
  olderRevision,
  pairVariants,
  planBoth,
  planHead,
  planOnDemand,
  protectedIn,
  quote,
  readMarkdown,
  remoteEndState,
  requireRenderedRoot,
  selectVariants,
  targetBranch,
  unknownChoice,
  withRun
} from "./chunk-6ROZX5RO.js";
import {
  verdictOf
} from "./chunk-73PAHWJZ.js";
import {
  CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CLEANS_UP,
  CLUSTER_POLICY,
  CLUSTER_ROLE,
  CLUSTER_ROLE_BINDING,
  CONSTRAINT_GROUP,
  CONSTRAINT_TEMPLATE,
  DEFAULT_KUBE_VERSION,
  ENFORCE,
  HOME_CLUSTER,
  HOOK_STEP,
  NAMESPACED_CEL_POLICY,
  NATIVE_BINDING,
  NATIVE_POLICY,
  NEWEST_FLUX,
  PATH_ROOT,
  POLICY,
  POLICY_EXCEPTION,
  ROLE,
  ROLE_BINDING,
  RULES,
  RULE_IDS,
  STRICTNESS,
  USAGES,
  WEAKENED_CHECK,
  WEBHOOK_CONFIGURATION,
  bindingsOf,
  binds,
  blindSpotsOf,
  boundRules,
  breakageOf,
  can,
  changedFiles,
  changedInBlindSpots,
  changedPaths,
  changelogMissing,
  declaresCleanup,
  describe,
  escapesNativePolicies,
  escapesWebhooks,
  followsUnknown,
  forbidden,
  gapsOf,
  hangsOf,
  hasExpired,
  hasMatchingEntry,
  highImpactLosses,
  imagesOf,
  isGuard,
  isProtected,
  isVariable,
  isWithin,
  isYaml,
  listRefs,
  mayChange,
  mountIn,
  namespaceLifecycleGuards,
  neededHooks,
  notRendered as notRendered2,
  origin,
  ownerRefs,
  placeOf,
  podSecurityDenial,
  podSecurityGuards,
  podTemplateOf,
  protectGuards,
  readsRepository,
  recognitionNotes,
  requiresLabel,
  rightsOf,
  rootPath,
  selects,
  sourceObjectIn,
  sourceOf,
  sourceUseOf,
  staleHook,
  unplannedUnits,
  usedHookFiles
} from "./chunk-JYXB4FYE.js";
import {
  treePath
} from "./chunk-CKU5OT3E.js";
import {
  REPORT_VERSION
} from "./chunk-P4NF4D67.js";
import {
  withDefaults
} from "./chunk-727DDRI5.js";
import {
  matchesSelector
} from "./chunk-5KB7ILR5.js";
import {
  servingOf
} from "./chunk-FBY7UD5F.js";
import {
  isAboutType,
  shapeOf
} from "./chunk-LQ3NZECR.js";
import {
  matchesValue
} from "./chunk-5QGX2PTH.js";
import {
  ANNOTATION_CHARACTERS,
  CELL_CHARACTERS,
  ENTRIES,
  FOLDED_ITEMS,
  GITHUB_COMMENT_BYTES,
  GRAPHS,
  MESSAGE_CHARACTERS,
  PARTLY_CHECKED,
  PATCH_CHARACTERS,
  SEVERITIES,
  STATEMENTS,
  acceptedAsNotices,
  acceptedOf,
  addressOf,
  countEntries,
  countFindings,
  countFolded,
  countObjects,
  countRemovals,
  countRendered,
  describeVariants,
  encodePath,
  fateOf,
  findingsOf,
  firstFew,
  foldNotes,
  fullMessage,
  glanceAt,
  membersShown,
  nameSome,
  nameStarter,
  objectsIn,
  outlineChanges,
  outlineRemovals,
  placeInHead,
  rankOfKind,
  reviewOf,
  shorten,
  singleEntry,
  stepsOf,
  stopsUnit,
  tallyRemovals,
  titleOf,
  unfoldedPart,
  unquoted,
  withConfiguredFolds,
  withFingerprints
} from "./chunk-L5GYA2IZ.js";
import {
  HOW_TO_ACCEPT,
  accepts,
  detail,
  explain,
  explanationOf,
  isReallyDeleted,
  joinAcceptLines,
  joinExplanations,
  lineToAccept,
  prefixOf,
  printExplanation,
  printLine,
  readAcceptLines,
  toFix,
  worded
} from "./chunk-X3HPTUSY.js";
import {
  structuredPatch
} from "./chunk-ZSLUKU5O.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  isGlob,
  matchesName,
  matchesObject
} from "./chunk-THXS46KE.js";
import {
  MASK,
  configData
} from "./chunk-QPFSPZ6D.js";
import {
  CONFIG_MAP,
  CRD,
  HELM_RELEASE,
  KUSTOMIZATION_FILES,
  LAST_APPLIED,
  NAMESPACE,
  POD,
  RESOURCE_SET,
  SECRET,
  SERVICE_ACCOUNT,
  isUnit
} from "./chunk-5PUTOSIT.js";
import {
  kindDefinedBy,
  typeKey
} from "./chunk-DLRS737V.js";
import {
  decodeText,
  mentions,
  plural,
  require_mod
} from "./chunk-6JI2WOAK.js";
import {
  parseYaml,
  printYaml,
  require_dist,
  toLabels,
  toObjects
} from "./chunk-WDG2QDTR.js";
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
} from "./chunk-5T4SAOMU.js";
import {
  CheckError,
  formatLocation,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import {
  lazy,
  withLazyModules
} from "./chunk-ZA4OUM3T.js";
import {
  isGlob as isGlob2,
  matchesAnyGlob,
  matchesGlob
} from "./chunk-3XSQBEZD.js";
import {
  parseJson
} from "./chunk-C4HDPYDZ.js";
import {
  ExpressionError,
  INCOMPLETE,
  MAX_STEPS,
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
  known,
  knownText,
  member,
  metered,
  notRendered,
  orError,
  sameText,
  some,
  spend,
  spendOnText,
  unsupported,
  where,
  wholly
} from "./chunk-GP2NDEG6.js";
import {
  parseQuantity,
  printQuantity
} from "./chunk-RKX3247V.js";
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  getOrCreate,
  groupBy,
  sortedBy,
  uniqueBy
} from "./chunk-KYHRI3RB.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  mapTexts,
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-BVYZP7JV.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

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

// src/report/markdown/message.ts
var CHAINS = ["set off by", "owners"];
function formatExplanation({ headline, details, fixes, acceptWith }, variants) {
  const [title = "", ...rest] = shorten(headline, MESSAGE_CHARACTERS).replace(new RegExp('^([^\\n"`]*?\\p{Ll})\\. (?=\\p{Lu})', "u"), "$1\n").split("\n");
  const parts = [
    ...rest.map((text) => ({ text })),
    ...details,
    ...fixes.flatMap(({ snippet, ...fix }) => [
      { ...fix, label: "fix" },
      ...snippet ? [{ text: snippet }] : []
    ])
  ];
  const isTooLong = parts.reduce((sum, { text }) => sum + text.length, 0) > MESSAGE_CHARACTERS;
  const room = isTooLong ? Math.max(80, Math.floor(MESSAGE_CHARACTERS / parts.length)) : MESSAGE_CHARACTERS;
  const lines = parts.flatMap(
    (part) => shorten(part.text, room).split("\n").map((text, index) => index === 0 ? { ...part, text } : { text })
  );
  const toPaste = acceptWith ? [capitalized(HOW_TO_ACCEPT), fenced(acceptWith.join("\n"))] : [];
  return { headline: capitalized(prose(title)), blocks: [...formatLines(lines, variants), ...toPaste] };
}
function formatLines(lines, variants) {
  const runs = [];
  let inFence = false;
  for (const line of lines) {
    const { label, text } = line;
    const isFence = !label && text.startsWith("```");
    if (label) inFence = false;
    const last = runs.at(-1);
    const verbatim = !label && (inFence || isFence || (text.trim() === "" ? last?.verbatim === true : /^\s/.test(text)));
    if (isFence) inFence = !inFence;
    if (last?.verbatim === verbatim) last.lines.push(line);
    else runs.push({ verbatim, lines: [line] });
  }
  const bullet = (line) => `- ${sentence(line)}${line.variants ? ` \xB7 on ${describeVariants(line.variants, variants, code)}` : ""}`;
  const blocks = runs.map(
    (run) => run.verbatim ? fenced(dedent(run.lines.map(({ text }) => text))) : run.lines.flatMap((line) => line.label !== void 0 || line.text.trim() ? bullet(line) : []).join("\n")
  );
  return blocks.filter(Boolean);
}
function sentence({ label, text }) {
  if (!label) return capitalized(prose(text));
  return `**${capitalized(prose(prefixOf(label)))}** ${CHAINS.includes(label) ? text.split(" > ").map(prose).join(" \u2192 ") : prose(text)}`;
}
function capitalized(text) {
  return text.replace(/^[a-z](?=[a-z]*(?: |:?$))/, (letter) => letter.toUpperCase());
}
function dedent(lines) {
  const depths = lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines.map((line) => line.slice(common)).join("\n");
}

// src/report/markdown/findings.ts
var ICON = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
function entrySection(severity, all, report, blobUrl) {
  const context = {
    variants: report.variants.map(({ name }) => name),
    place(location) {
      const [name, url] = [code(formatLocation(location)), addressOf(location, report, blobUrl)];
      return (url ? `[${name}](${url})` : name) + (location.side ? " in the base" : "");
    }
  };
  const [entries, others] = firstFew(
    all.filter((entry) => entry.severity === severity),
    ENTRIES
  );
  const drawn = entries.filter(
    ({ rule, findings }) => rule === "blocked-removal" && findings.length === 1 && (findings[0].owners?.length ?? 0) > 1
  ).slice(0, GRAPHS);
  const items = entries.map((entry) => formatEntry(entry, context, { withGraph: drawn.includes(entry) }));
  const rest = others.length > 0 ? `${ICON[severity]} And ${countEntries(others, code)}.

` : "";
  if (severity !== "notice") return { noun: severity, opening: "", items, closing: rest };
  const count = all.flatMap(({ findings }) => findings).length;
  return {
    noun: severity,
    opening: `<details><summary>Notices (${count})</summary>

`,
    items,
    closing: `${rest}</details>

`
  };
}
function formatEntry(entry, context, { withGraph }) {
  const { severity, rule, location, variants, from, explanation } = entry;
  const facts = [
    code(rule),
    location && context.place(location),
    variants.length > 0 && context.variants.length !== 1 && `on ${describeVariants(variants, context.variants, code)}`,
    from !== void 0 && `upgrading from ${code(from)}`
  ];
  const details = explanation.details.filter((part) => !withGraph || part.label !== "owners" || part.variants);
  const { headline, blocks } = formatExplanation({ ...explanation, details }, context.variants);
  const [statements, others] = firstFew(entry.statements, STATEMENTS);
  const list = statements.flatMap((statement) => statementItems(statement, membersShown(entry), context));
  const unlisted = others.flatMap(({ members }) => members).length;
  const objects = [...list, ...unlisted > 0 ? [`* and ${unlisted} more`] : []].join("\n");
  const parts = [
    `#### ${ICON[severity]} ${headline}`,
    joined(facts),
    objects,
    ...blocks,
    otherMembers(entry),
    withGraph && ownerGraph(entry.findings[0])
  ];
  return `${parts.filter(Boolean).join("\n\n")}

`;
}
var joined = (parts) => parts.filter(Boolean).join(" \xB7 ");
var nested = (blocks) => blocks.map((block) => block.replace(/^/gm, "  "));
var sentence2 = (text) => capitalized(prose(shorten(text, MESSAGE_CHARACTERS / STATEMENTS)));
function statementItems({ headline, members }, most, context) {
  const [shown, others] = firstFew(members, most);
  const rest = others.length > 0 ? [`* and ${others.length} more`] : [];
  const items = [...shown.flatMap((member2) => memberItem(member2, context)), ...rest];
  return headline === void 0 ? items : [`* ${sentence2(headline)}:`, ...nested(items)];
}
function memberItem({ object, headline, location, variants, details, fixes }, context) {
  const title = joined([
    headline === void 0 ? code(formatRef(object)) : sentence2(headline),
    variants && `on ${describeVariants(variants, context.variants, code)}`,
    location && context.place(location)
  ]);
  return [`* ${title}`, ...nested(formatExplanation({ headline: "", details, fixes }, context.variants).blocks)];
}
function otherMembers(entry) {
  const listed2 = firstFew(entry.statements, STATEMENTS)[0];
  const others = entry.statements.flatMap(
    (it) => listed2.includes(it) ? firstFew(it.members, membersShown(entry))[1] : it.members
  );
  const names2 = nameSome(
    others.map(({ object }) => object),
    FOLDED_ITEMS,
    code
  );
  return names2 && `<details><summary>The other ${others.length}</summary>

${names2}

</details>`;
}
function ownerGraph({ owners = [], object }) {
  const chain = object ? [...owners, object] : owners;
  const last = chain.length - 1;
  const node = ({ kind, namespace, name }, index) => `  n${index}["${mermaidText(kind)}<br>${mermaidText(namespace ? `${namespace}/${name}` : name)}"]`;
  const edges = chain.slice(1).map((_, index) => `  n${index} ${index + 1 === last ? "--x|delete denied|" : "-->|owns|"} n${index + 1}`);
  const direction = chain.length > 4 ? "TB" : "LR";
  const lines = [
    `flowchart ${direction}`,
    ...chain.map(node),
    ...edges,
    `  style n${last} stroke:#d1242f,stroke-width:3px`
  ];
  return `<details><summary>Its owners</summary>

${fenced(lines.join("\n"), "mermaid")}

</details>`;
}

// src/report/markdown/fit.ts
var BY_IMPORTANCE = [
  "summary line",
  "error",
  "warning",
  "note",
  "accepted finding",
  "cascade",
  "change",
  "notice",
  "removal",
  "unit change",
  "unrendered unit",
  "waived finding",
  "image change",
  "diff"
];
function atMost(most, { items, closing, ...section }) {
  const rest = items.length > most ? `
And ${items.length - most} more, which the page and the JSON report hold.

` : "";
  return { ...section, items: items.slice(0, most), closing: rest + closing };
}
var bytes = (text) => Buffer.byteLength(text);
function omissionNotice(omitted) {
  const counts = omitted.map(({ items, noun }) => plural(items.length, noun));
  return `> Left out for lack of room: ${counts.join(", ")}. The page and the JSON report hold everything.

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
      const fits2 = bytes(item) <= room;
      if (fits2) room -= bytes(item);
      (fits2 ? fitting : others).push(item);
    }
    if (fitting.length > 0) kept.set(section, { ...section, items: fitting });
    if (others.length > 0) omitted.push({ ...section, items: others });
  }
  return join(sections.flatMap((section) => kept.get(section) ?? [])) + omissionNotice(omitted);
}

// src/report/markdown/outline.ts
var labelled = ({ label, text }) => `- **${capitalized(label)}:** ${text}
`;
function glanceSection(report, review) {
  const steps = stepsOf(review, code).map(({ subject, fix }) => ({
    label: "to do",
    text: `for ${subject}: ${prose(fix)}`
  }));
  return {
    noun: "summary line",
    opening: "",
    items: [...glanceAt(report, code), ...steps].map(labelled),
    closing: "\n"
  };
}
function removalSection(report, cascades) {
  const items = outlineRemovals(cascades, report, code).map(
    ({ heading, lines }) => `- ${capitalized(heading)}:
${lines.map((line) => `  - ${line}
`).join("")}`
  );
  return { noun: "cascade", opening: `#### ${tallyRemovals(report.removals)}

`, items, closing: "\n" };
}
function changeSection(report) {
  const opening = report.findings.length + report.removals.length > 0 ? "#### Changes\n\n" : "";
  return { noun: "change", opening, items: outlineChanges(report, code).map(labelled), closing: "\n" };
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
var sentence3 = (text) => prose(shorten(text, CELL_CHARACTERS));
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
      all,
      code
    )
  }));
}
function variantNames({ variants }) {
  return variants.map(({ name }) => name);
}
function removalTable(report) {
  const order = Object.keys(OUTCOMES);
  const key = ({ outcome, object, from = "" }) => `${order.indexOf(outcome)} ${rankOfKind(object).toString(36)} ${refKey(object)} ${from}`;
  const rows = acrossVariants(report, report.removals, key).map(({ object, outcome, from, where: where2 }) => [
    objectName(object),
    OUTCOMES[outcome] + (from === void 0 ? "" : `, from ${code(from)}`),
    where2
  ]);
  return table(report, {
    noun: "removal",
    title: "All removals",
    header: ["Object", "Outcome"],
    rows,
    count: countObjects(report.removals)
  });
}
function unitTable(report, { open = false } = {}) {
  const rows = ["removed", "added", "changed"].flatMap((change) => {
    const entries = report.variants.flatMap(
      ({ name, units }) => units[change].map((unit) => ({ variant: name, unit }))
    );
    const grouped = acrossVariants(report, entries, ({ unit }) => refKey(unit));
    return grouped.map(({ unit, where: where2 }) => [objectName(unit), change, where2]);
  });
  return table(report, { noun: "unit change", title: "Changed units", header: ["Unit", "Change"], rows, open });
}
function imageTable(report) {
  const all = variantNames(report);
  const image = (name) => name === void 0 ? "none" : code(name);
  const rows = (report.images ?? []).map(({ object, container, from, to, variants }) => [
    `${objectName(object)} ${code(container)}`,
    `${image(from)} \u2192 ${image(to)}`,
    describeVariants(variants, all, code)
  ]);
  return table(report, { noun: "image change", title: "Changed images", header: ["Container", "Image"], rows });
}
function acceptedTable(report) {
  const all = variantNames(report);
  const rows = acceptedOf(report).map((finding) => [
    `${code(finding.rule)} ${sentence3(explanationOf(finding).headline)}`,
    sentence3(finding.acceptedIn ?? ""),
    finding.variants.length > 0 ? describeVariants(finding.variants, all, code) : ""
  ]);
  const header = ["Finding", "Accepted in"];
  return table(report, { noun: "accepted finding", title: "Accepted findings", header, rows, open: true });
}
function waivedTable(report) {
  const all = variantNames(report);
  const rows = report.ignored.filter(({ acceptedIn }) => !acceptedIn).map(({ rule, object, variants, reason, until }) => [
    object ? `${code(rule)} ${objectName(object)}` : code(rule),
    sentence3(reason) + (until === void 0 ? "" : ` (until ${code(until)})`),
    variants.length > 0 ? describeVariants(variants, all, code) : ""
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
      sentence3(reason) + (remedy === void 0 ? "" : `<br>**Fix:** ${sentence3(remedy)}`),
      where2
    ]
  );
  return table(report, { noun: "unrendered unit", title: "Units not rendered", header: ["Unit", "Reason"], rows });
}
function diffSection(report) {
  const all = variantNames(report);
  const diffs = sortedBy(report.diffs ?? [], ({ change }) => String(change === "removed"));
  const items = diffs.map(({ object, owner, previousOwner, change, variants, patch }) => {
    const facts = [
      `On ${describeVariants(variants, all, code)}`,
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

// src/report/markdown.ts
function formatMarkdown(report, { limit = GITHUB_COMMENT_BYTES, blobUrl, pageUrl } = {}) {
  const link = pageUrl === void 0 ? "" : `[Open the full report](<${pageUrl}>)

`;
  const top = `### ${verdict(report)}

${link}`;
  const bottom = `<sub>${[coverage(report), ...foldNotes(report.folded)].join(" \xB7 ")}</sub>
`;
  const review = reviewOf(report);
  const { grave, cascades, unchecked: unchecked2, notices, needsGlance } = review;
  const entries = (severity, some2) => entrySection(severity, some2, report, blobUrl);
  const tables = [removalTable, unitTable, imageTable, waivedTable, unrenderedTable, diffSection];
  const sections = [
    ...needsGlance ? [glanceSection(report, review)] : [],
    entries("error", grave),
    entries("warning", grave),
    atMost(FOLDED_ITEMS, acceptedTable(report)),
    removalSection(report, cascades),
    entries("warning", unchecked2),
    changeSection(report),
    entries("notice", notices),
    ...tables.map((table2) => atMost(FOLDED_ITEMS, table2(report))),
    noteSection(report)
  ];
  return top + fitSections(sections, limit - Buffer.byteLength(top + bottom)) + bottom;
}
function formatMarkdownFailure(reason) {
  return `### ${ICON.error} prunecheck could not check this change

${fenced(shorten(reason, MESSAGE_CHARACTERS))}
`;
}
function verdict(report) {
  const worst = ["error", "warning"].find((severity) => findingsOf(report, severity).length > 0);
  const shard = report.shard ? ` (shard ${report.shard.index}/${report.shard.count})` : "";
  const calm = report.partlyChecked ? ICON.warning : "\u2705";
  return `${worst ? ICON[worst] : calm} prunecheck${shard}: ${countFindings(report)} \xB7 ${countRemovals(report)}`;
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
  const headline = report.partlyChecked ? annotation("notice", PARTLY_CHECKED, { title: "prunecheck" }) : "";
  const findings = [...SEVERITIES.flatMap((severity) => findingsOf(report, severity)), ...acceptedAsNotices(report)];
  return headline + findings.map(annotateFinding).join("");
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
var STYLES = { error: "red", warning: "yellow", notice: "cyan", plain: "bold" };
var THE_REST = "(--verbose lists them)";
function formatText(report, options = {}) {
  const pen = penFor(report, options);
  const review = reviewOf(report);
  const { grave, cascades, unchecked: unchecked2, notices, needsGlance } = review;
  const blocks = [
    [
      `${paintVerdict(report, pen)}. ${sentence4(countRemovals(report))}.`,
      ...needsGlance ? glanceLines(report, review, pen) : []
    ],
    ...entryBlocks(grave, pen),
    ignoredLines(report.ignored, pen),
    removalLines(report, cascades, pen),
    ...entryBlocks(unchecked2, pen),
    outlineChanges(report, unquoted, { whole: pen.verbose }).map(
      ({ label, text }) => `${pen.paint("bold", `${label}:`)} ${inert(text)}`
    ),
    ...entryBlocks(notices, pen),
    ...pen.verbose ? report.variants.flatMap((variant) => [timelineLines(variant), coverageLines(variant)]) : [],
    report.notes.map((note) => inert(`note: ${note}`)),
    [lastLine(report, pen)]
  ];
  return `${blocks.flatMap((lines) => lines.length > 0 ? lines.join("\n") : []).join("\n\n")}
`;
}
function penFor({ variants }, { color = false, verbose = false }) {
  const all = variants.map(({ name }) => name);
  return {
    paint: (style, text) => color ? styleText(style, inert(text), { validateStream: false }) : inert(text),
    nameVariants: (some2) => verbose || some2.length <= 3 ? some2.join(", ") : describeVariants(some2, all, unquoted),
    isOnlyVariant: all.length === 1,
    verbose
  };
}
var sentence4 = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
var indented = (lines) => lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);
function paintVerdict(report, { paint }) {
  const [worst] = report.findings;
  const calm = report.partlyChecked ? "yellow" : "green";
  return paint(worst ? STYLES[worst.severity] : calm, sentence4(countFindings(report)));
}
function lastLine(report, pen) {
  const hasGaps = report.variants.some(({ coverage: coverage2 }) => coverage2.rendered < coverage2.units);
  const hint = hasGaps && !pen.verbose ? " (--verbose lists the rest)" : "";
  return `${report.findings.length > 0 ? `${paintVerdict(report, pen)}. ` : ""}${countRendered(report)}${hint}.`;
}
function glanceLines(report, review, { paint }) {
  const steps = stepsOf(review, unquoted).map(({ subject, fix }) => ({
    label: "to do",
    tone: "plain",
    text: `for ${subject}: ${fix}`
  }));
  const rows = [...glanceAt(report, unquoted), ...steps];
  const width = Math.max(...rows.map(({ label }) => label.length)) + 1;
  return rows.map(({ label, tone, text }) => `  ${paint(STYLES[tone], `${label}:`.padEnd(width))} ${inert(text)}`);
}
function entryBlocks(entries, pen) {
  if (pen.verbose) return entries.flatMap(({ findings }) => findings.map((it) => entryLines(singleEntry(it), pen)));
  const [shown, others] = firstFew(entries, ENTRIES);
  const rest = others.length > 0 ? [inert(`and ${countEntries(others, unquoted)} ${THE_REST}`)] : [];
  return [...shown.map((entry) => entryLines(entry, pen)), rest];
}
var placeOf2 = (location) => `${formatLocation(location)}${location.side ? " (base)" : ""}`;
function entryLines(entry, pen) {
  const { rule, severity, variants, from, location, explanation } = entry;
  const { paint } = pen;
  const [headline = "", ...parts] = printParts(explanation, pen);
  const [statements, others] = firstFew(entry.statements, STATEMENTS);
  const lines = [
    ...statements.flatMap((statement) => statementLines(statement, membersShown(entry), pen)),
    ...others.length > 0 ? [`- and ${others.flatMap(({ members }) => members).length} more ${THE_REST}`] : [],
    ...variants.length > 0 && !pen.isOnlyVariant ? [`variants: ${pen.nameVariants(variants)}`] : [],
    ...from === void 0 || entry.findings.length === 1 ? [] : [`upgrading from: ${from}`],
    ...parts
  ];
  const place = location ? paint("bold", `${placeOf2(location)}: `) : "";
  return [
    `${place}${paint(STYLES[severity], severity)}: ${inert(headline)} ${paint("dim", `[${rule}]`)}`,
    ...location?.text === void 0 ? [] : [paint("dim", `  ${location.line} | ${location.text}`)],
    ...indented(lines).map(inert)
  ];
}
function printParts(explanation, { nameVariants }) {
  const briefly = (part) => ({
    ...part,
    variants: part.variants && [nameVariants(part.variants)]
  });
  const { details, fixes } = explanation;
  return printExplanation({ ...explanation, details: details.map(briefly), fixes: fixes.map(briefly) }).trimEnd().split("\n");
}
function statementLines({ headline, members }, most, pen) {
  const [shown, others] = firstFew(members, most);
  const lines = [
    ...shown.flatMap((member2) => memberLines(member2, pen)),
    ...others.length > 0 ? [`- and ${others.length} more ${THE_REST}`] : []
  ];
  return headline === void 0 ? lines : [`- ${headline}:`, ...indented(lines)];
}
function memberLines({ object, headline = formatRef(object), location, variants, details, fixes }, pen) {
  const [first, ...parts] = printParts({ headline, details, fixes }, pen);
  const remarks = [variants && `on ${pen.nameVariants(variants)}`, location && `at ${placeOf2(location)}`];
  return [`- ${[first, ...remarks].filter(Boolean).join(", ")}`, ...indented(parts)];
}
function removalLines(report, cascades, pen) {
  if (cascades.length === 0) return [];
  const groups = pen.verbose ? cascades.map((cascade) => wholeCascade(cascade, pen)) : outlineRemovals(cascades, report, unquoted).map(({ heading, lines: lines2 }) => ({
    heading,
    lines: lines2.map((line) => `- ${line}`)
  }));
  const lines = groups.flatMap(({ heading, lines: lines2 }) => [`${heading}:`, ...indented(lines2)]);
  return [pen.paint("bold", tallyRemovals(report.removals)), ...indented(lines).map(inert)];
}
function wholeCascade(cascade, pen) {
  const on = (variants) => `, on ${pen.nameVariants(variants)}`;
  const list = (branches, among) => branches.flatMap((branch) => [
    `- ${formatRef(branch.object)} (${fateOf(branch)})${branch.variants.length < among.length ? on(branch.variants) : ""}`,
    ...indented(list(branch.along, branch.variants))
  ]);
  const from = cascade.from === void 0 ? "" : `, upgrading from ${cascade.from}`;
  return {
    heading: `by ${nameStarter(cascade, unquoted)}${pen.isOnlyVariant ? "" : on(cascade.variants)}${from}`,
    lines: list(cascade.branches, cascade.variants)
  };
}
function ignoredLines(ignored, { paint, nameVariants, verbose }) {
  const line = (finding) => {
    const scope = finding.variants.length > 0 ? ` on ${nameVariants(finding.variants)}` : "";
    if (finding.acceptedIn)
      return inert(`${finding.reason}: ${explanationOf(finding).headline} [${finding.rule}]${scope}`);
    return paint(
      "dim",
      `waived${finding.until ? ` until ${finding.until}` : ""}: ${titleOf(finding)}${scope}: ${finding.reason}`
    );
  };
  return [...groupBy(ignored, ({ rule, reason }) => `${rule} ${reason}`).values()].flatMap((same) => {
    const [shown, others] = firstFew(same, verbose ? Infinity : membersShown(same[0]));
    return [
      ...shown.map(line),
      ...others.length > 0 ? [paint("dim", `  and ${others.length} more ${THE_REST}`)] : []
    ];
  });
}
function timelineLines({ name, timeline = [] }) {
  return timeline.length > 0 ? [`rehearsal of ${name}:`, ...timeline.map((entry) => `  ${entry}`)].map(inert) : [];
}
function coverageLines({ name, coverage: { notRendered: notRendered4 } }) {
  const entries = notRendered4.flatMap(({ object, reason, remedy }) => [
    `  ${formatRef(object)}: ${reason.replaceAll("\n", "\n    ")}`,
    ...remedy ? [`    fix: ${remedy}`] : []
  ]);
  return entries.length > 0 ? [`not rendered in ${name}:`, ...entries].map(inert) : [];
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
  const headline = { rule: "partly-checked", severity: "notice", variants: [], message: PARTLY_CHECKED };
  return inertJson(
    withFingerprints([
      ...report.partlyChecked ? [headline] : [],
      ...report.findings,
      ...acceptedAsNotices(report)
    ]).map(({ finding, fingerprint }) => {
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
    ...passed.map(({ name, partlyChecked }) => ({
      name: `variant ${name}`,
      classname: "prunecheck",
      result: partlyChecked && { element: "skipped", text: PARTLY_CHECKED }
    }))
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
function formatCase({ result, ...fields }) {
  if (!result) return `<testcase${attributes(fields)}/>`;
  const { element, text } = result;
  const detail2 = `<${element}${attributes({ message: text.split("\n", 1)[0] })}>${escape(text)}</${element}>`;
  return `<testcase${attributes(fields)}>${detail2}</testcase>`;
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
  const accepted = acceptedAsNotices(report).map(({ rule, message }) => `${rule} ${message}`);
  const notifications = [...report.partlyChecked ? [PARTLY_CHECKED] : [], ...accepted, ...report.notes].map(
    (note) => ({
      level: "note",
      message: plainMessage(note)
    })
  );
  const run = {
    tool: { driver: { name: "prunecheck", rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: withFingerprints(report.findings).map(resultOf)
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
    // GitHub's upload action computes `primaryLocationLineHash` itself, and warns about any other value.
    partialFingerprints: { "prunecheck/v1": fingerprint },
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
  markdown: (report, { blobUrl, pageUrl }) => formatMarkdown(report, { blobUrl, pageUrl }),
  github: formatGithub,
  gitlab: formatGitlab,
  sarif: formatSarif,
  junit: formatJunit
};
var FORMATS = [...Object.keys(FORMATTERS), "html"];
function formatReport(format, report, options = {}) {
  return FORMATTERS[format](report, options);
}
async function formatHtml(report, { blobUrl } = {}) {
  return (await import("./page-NFENMMAI.js")).reportPage(report, blobUrl);
}
async function formatOutput(format, report, options) {
  return format === "html" ? formatHtml(report, options) : formatReport(format, report, options);
}
function parseOutput(typed) {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known2) => known2 === name);
  return format && file ? { format, file } : void 0;
}
function parsePageUrl(typed) {
  const url = URL.canParse(typed) ? new URL(typed) : void 0;
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : void 0;
}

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
  const patterns = globs.map((glob) => treePath(glob) ?? glob);
  const folders = [...tree.children("").folders];
  for (const folder of folders) for (const child of tree.children(folder).folders) folders.push(child);
  return folders.filter((folder) => patterns.some((pattern) => matchesName(pattern, folder))).sort();
}

// src/changelog/entries.ts
var TYPES = ["fix", "feature", "chore", "docs"];
function toEntries({ line, fields }, known2, complain) {
  const problems = [];
  const missing = (name, hint) => problems.push([line, `the entry needs "${name}": ${hint}`]);
  const choose = (name, typed, choices2) => {
    const chosen = choices2.find((choice) => choice === typed);
    if (!chosen) problems.push([fields[name]?.line ?? line, unknownChoice(name, typed, choices2)]);
    return chosen;
  };
  const choices = [...known2.keys()];
  const sections = splitNames(fields.section?.value ?? "");
  if (sections.length === 0) missing("section", known2.size > 0 ? `one of ${listed(choices)}` : "the part that changes");
  if (known2.size > 0) for (const section of sections) choose("section", section, choices);
  if (!fields.type) missing("type", `one of ${listed(TYPES)}`);
  const type = fields.type && choose("type", fields.type.value, TYPES);
  for (const name of ["summary", "impact"]) {
    const field = fields[name];
    if (field && /^<[^<>]* [^<>]*>$/.test(field.value))
      problems.push([field.line, `${name} still holds the template's placeholder`]);
  }
  if (!fields.summary) missing("summary", "one line on what changes for users");
  const stated = choose("impact_level", fields.impact_level?.value ?? "default", IMPACT_LEVELS) ?? "default";
  const levelOf = (section) => known2.get(section) ?? stated;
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
  const meant = [...KEYS.keys()].find((known2) => (0, import_fastest_levenshtein.distance)(typed, known2) <= (known2.length > 4 ? 2 : 1));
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
  const matches2 = (patterns, name) => patterns.some((pattern) => matchesName(pattern.toLowerCase(), name.toLowerCase()));
  if (author && matches2(exempt.authors, author)) return `the author "${author}"`;
  const label = labels.find((name) => matches2(exempt.labels, name));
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
    for (const fields of readFields(block, complain)) entries.push(...toEntries(fields, known2, complain));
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

// src/diff/field-paths.ts
var KEY = /^("(?:[^"\\]|\\.)*"|'[^']*'|[^"'].*?):(?: (.*))?$/;
function pathsIn(yaml) {
  let frame;
  let textBelow = Infinity;
  const frames = yaml.split("\n").map((line) => {
    let column = line.search(/\S/);
    if (column < 0 || column > textBelow) return frame;
    while (frame && frame.column >= column) frame = frame.parent;
    for (; line.startsWith("- ", column); column += 2) {
      frame = { column, parent: frame, step: frame ? frame.items++ : 0, items: 0 };
    }
    const [, key, value = key ? "" : line.slice(column)] = KEY.exec(line.slice(column)) ?? [];
    if (key === "name" && typeof frame?.step === "number") frame.name = value;
    if (key !== void 0) frame = { column, parent: frame, step: key, items: 0 };
    textBelow = value === "" ? Infinity : frame?.column ?? Infinity;
    return frame;
  });
  const stepsTo = (last) => {
    if (!last) return [];
    const { parent, step, name } = last;
    return [...stepsTo(parent), typeof step === "number" ? `[${name ?? step}]` : `${parent ? "." : ""}${step}`];
  };
  return (line) => stepsTo(frames[line - 1]);
}
function changedFields(from, to, hunks, redact) {
  const [before, after] = [pathsIn(from), pathsIn(to)];
  const runs = [];
  for (const { lines, ...starts } of hunks) {
    let { oldStart, newStart } = starts;
    let run;
    for (const line of lines) {
      const [left, right] = [line.startsWith("+") ? 0 : oldStart++, line.startsWith("-") ? 0 : newStart++];
      if (left && right) run = void 0;
      else if (run) run.push(left ? before(left) : after(right));
      else runs.push(run = [left ? before(left) : after(right)]);
    }
  }
  return runs.map((paths) => {
    const [first = []] = paths;
    const fork = first.findIndex((step, depth) => paths.some((path) => path[depth] !== step));
    const tops = [...new Set(paths.map(([top]) => top))];
    return redact(fork === 0 ? tops.join(", ") : first.slice(0, fork < 0 ? void 0 : fork).join(""));
  });
}

// src/diff/filter.ts
function selects2(filter, { object, owner, renderer }) {
  const ref = refOf(object);
  const { units, kinds = [], namespaces = [], skipKinds = [], renderedBy = renderer } = filter;
  const allows = (globs, test2) => globs.length === 0 || globs.some(test2);
  const isOfKind = (glob) => matchesName(glob.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (!units || [ref, owner ?? ref].some((unit) => units.has(refKey(unit)))) && allows(kinds, isOfKind) && allows(namespaces, (glob) => namespace !== void 0 && matchesName(glob, namespace)) && !skipKinds.some(isOfKind) && renderedBy === renderer;
}
function selectsUnit({ units, renderedBy }, unit) {
  const renderer = rendererOf(unit);
  return (units?.has(refKey(unit)) ?? true) && (renderedBy ?? renderer) === renderer;
}
function rendererOf(unit) {
  if (isKind(unit, RESOURCE_SET)) return "flux-operator";
  return isKind(unit, HELM_RELEASE) ? "helm" : "kustomize";
}
function isNarrowing({ units, kinds, namespaces, skipKinds, renderedBy }) {
  return [units, kinds, namespaces, skipKinds, renderedBy].some((given) => given !== void 0);
}

// src/diff/limits.ts
var MAX_EDIT_LENGTH = 2e3;

// src/diff/mask.ts
import { isDeepStrictEqual } from "node:util";
var CHANGED = "(secret, changed)";
var CIPHERTEXT = /ENC\[AES256_GCM,[^\]]*\]/g;
var CONTENT_FIELDS = ["data", "stringData"];
var OPEN_FIELD = /^(apiVersion|kind|metadata|type|immutable)$/;
var OPEN_METADATA = /^(name|generateName|namespace|labels|annotations|finalizers|ownerReferences|creationTimestamp)$/;
function maskSecret(object, before) {
  const { sops, ...plain } = object;
  const shown = isFields(sops) ? plain : object;
  if (isKind(object, RESOURCE_SET)) return { ...shown, spec: maskTemplates(object.spec, before?.spec) };
  if (!/^secrets?$/i.test(object.kind)) return shown;
  const strays = Object.keys(object.metadata).filter((field) => !OPEN_METADATA.test(field));
  const masked = { metadata: { ...object.metadata, ...Object.fromEntries(strays.map((it) => [it, MASK])) } };
  const fields = isKind(object, SECRET) ? Object.keys(shown).filter((it) => !OPEN_FIELD.test(it)) : CONTENT_FIELDS;
  for (const field of fields) {
    const entries = object[field];
    if (entries === void 0 || entries === null) continue;
    const maskOf = (key) => {
      const earlier = before && storedValue(before, key);
      return earlier === void 0 || isDeepStrictEqual(earlier, storedValue(object, key)) ? MASK : CHANGED;
    };
    masked[field] = isFields(entries) ? Object.fromEntries(Object.keys(entries).map((key) => [key, maskOf(key)])) : MASK;
  }
  const copiesItself = Object.hasOwn(fieldsAt(object, "metadata", "annotations"), LAST_APPLIED);
  return withMetadata({ ...shown, ...masked }, copiesItself ? { annotations: { [LAST_APPLIED]: MASK } } : {});
}
function maskTemplates(holder, before) {
  if (!isFields(holder)) return holder;
  const { resources, resourcesTemplate, steps } = holder;
  const earlier = listAt(before, "resources").flatMap(toObjects);
  const maskEntry = (entry) => {
    const [object] = textAt(entry, "kind") === SECRET.kind ? toObjects(entry) : [];
    const previous = object && earlier.find((other) => keyOf(other) === keyOf(object));
    return object ? maskSecret(object, previous) : entry;
  };
  return {
    ...holder,
    ...Array.isArray(resources) && { resources: resources.map(maskEntry) },
    ...typeof resourcesTemplate === "string" && { resourcesTemplate: maskSecretDocuments(resourcesTemplate) },
    ...Array.isArray(steps) && { steps: steps.map((step, at) => maskTemplates(step, valueAt(before, "steps", at))) }
  };
}
function maskSecretDocuments(template) {
  const content = /^( *)(["']?(?:data|stringData)["']?:).*(?:\r?\n(?!\1["']?\w+["']?:|$(?![^])).*)*/gm;
  const maskDocument = (text) => /\bkind\W+Secret\b/.test(text) ? text.replace(content, `$1$2 ${MASK}`) : text;
  return template.split(/^(?=---\s)/m).map(maskDocument).join("");
}
function maskObject(object, redact) {
  const mask = (value) => {
    if (Array.isArray(value)) return value.map(mask);
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), mask(item)]));
    if (typeof value === "number") return redact(String(value)) === String(value) ? value : MASK;
    return typeof value === "string" ? redact(value.replace(CIPHERTEXT, MASK)) : value;
  };
  return mask(maskSecret(object));
}
function storedValue(secret, key) {
  const text = valueAt(secret, "stringData", key);
  return typeof text === "string" ? Buffer.from(text).toString("base64") : text ?? valueAt(secret, "data", key);
}
function maskHunk(lines, redact) {
  const masked = lines.map((line) => ({ line, sign: line.charAt(0), text: redact(maskDerived(line.slice(1))) }));
  const removed = new Map(masked.filter(({ sign }) => sign === "-").map(({ line, text }) => [text, line.slice(1)]));
  return masked.map(({ line, sign, text }) => {
    const onlyMaskDiffers = sign === "+" && removed.has(text) && removed.get(text) !== line.slice(1);
    return sign + (onlyMaskDiffers && text.split(MASK).length === 2 ? text.replace(MASK, CHANGED) : text);
  });
}
function maskDerived(text) {
  return text.replace(CIPHERTEXT, MASK).replace(/(checksum\S*|secrets?\S*hash\S*): "?[0-9a-f]{32,}"?$/gim, "$1: (checksum)");
}

// src/diff/merge.ts
function mergeDiffs(parts) {
  const folded = mergeVariants(parts.flatMap((part) => part.folded ?? []));
  const diffs = mergeVariants(parts.flatMap((part) => part.diffs ?? []));
  const images = mergeVariants(parts.flatMap((part) => part.images ?? []));
  return {
    diffs: sortedBy(diffs, ({ owner, object }) => `${owner ? formatRef(owner) : ""}\0${refKey(object)}`),
    images: sortedBy(images, ({ object, container }) => `${refKey(object)}\0${container}`),
    ...folded.length > 0 && { folded: sortedBy(folded, ({ object }) => refKey(object)) }
  };
}
function mergeVariants(changes) {
  const groups = groupBy(changes, ({ variants, ...change }) => JSON.stringify(change));
  const merged = Array.from(groups.values(), (same) => ({
    ...same[0],
    variants: same.flatMap(({ variants }) => variants).sort()
  }));
  return sortedBy(merged, ({ variants }) => variants.join());
}

// src/diff/objects.ts
function diffVariants(sides, redact, options = {}) {
  const pairs = sides.flatMap(differingPairs).filter(({ before, after }) => [before, after].some((side) => side && selects2(options, side)));
  const patches = /* @__PURE__ */ new Map();
  const folded = [];
  const diffs = pairs.flatMap(({ variant, before, after, latest: { object, owner } }) => {
    const known2 = getOrCreate(patches, before?.object, () => /* @__PURE__ */ new Map());
    const { changes, ...found } = getOrCreate(known2, after?.object, () => {
      const from = before && maskSecret(before.object);
      const to = after && maskSecret(after.object, before?.object);
      return { ...patchBetween(from, to, options, redact), changes: countFolded(from, to, options) };
    });
    if (changes > 0) folded.push({ object: refOf(object), variants: [variant], changes });
    const change = !before ? "added" : !after ? "removed" : "changed";
    const moved = before?.owner && after && !hasSameOwner(before, after) && { previousOwner: before.owner };
    if (found.patch === "" && !moved) return [];
    return [{ object: refOf(object), ...owner && { owner }, ...moved, variants: [variant], change, ...found }];
  });
  const images = pairs.flatMap((pair) => imageChanges(pair, redact));
  return mergeDiffs([{ diffs, images, folded }]);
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
function patchBetween(before, after, { unified = 3, limitBytes, ...folding }, redact) {
  const print = (object) => {
    const part = object && unfoldedPart(object, folding);
    return part === void 0 ? "" : printYaml(part, { sortKeys: true });
  };
  const [from, to] = [print(before), print(after)];
  if (from === to) return { patch: "" };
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
  const fields = found && { fields: changedFields(from, to, found.hunks, redact) };
  return { patch: (limitBytes ? cut(patch, limitBytes) : patch).join(""), ...fields };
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
  const clauses = Object.entries({ remove: removed, add: added, update: changed }).filter(([, group]) => group.length > 0).map(([verb, group]) => `${verb} ${listed(group, NAMES_IN_A_SUMMARY)}`);
  const summary = sentence5(clauses.join("; ") || "no rendered object changes");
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
  const lines = Object.entries(entry).map(([key, value]) => (0, import_yaml4.stringify)({ [key]: oneLine2(value) }, { lineWidth: 0 }));
  if (choices.length > 1) lines.unshift(`# Sections: ${oneLine2(listed(choices))}
`);
  return `\`\`\`changes
${lines.join("")}\`\`\``;
}
var names = (refs) => [...new Set(refs.map(({ name }) => name))].sort();
var oneLine2 = (text) => text.replace(/[\s\p{Cc}]+/gu, " ");
var sentence5 = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
function concerns(unit, section) {
  return section.length > 2 ? unit.includes(section) : unit.split(/[-._]/).includes(section);
}
function impactOf(facts) {
  const objects = facts.filter((fact) => !fact.includes(" "));
  const sentences = facts.filter((fact) => fact.includes(" "));
  if (objects.length > 0) sentences.unshift(`the upgrade removes ${listed(objects, NAMES_IN_A_SUMMARY)}`);
  return sentences.slice(0, NAMES_IN_A_SUMMARY).map(sentence5).join(" ");
}

// src/pipeline/causes.ts
var MAX_SHOWN_RESULTS = 3;
var objectsOf = ({ object, objects }) => objects ?? (object ? [object] : []);
var causeOf = ({ rule, severity, from, cause, reason }) => [rule, severity, from, cause, reason].join("\0");
function besides(first, finding) {
  const explanation = explanationOf(finding);
  const { object } = finding;
  if (!object || !first.object || refKey(object) === refKey(first.object)) return explanation;
  return { ...explanation, details: [detail("also hits", listRefs([object])), ...explanation.details] };
}
function joinObjects(findings) {
  const sorted = sortedBy(findings, ({ object }) => object ? refKey(object) : "");
  const [first = findings[0]] = sorted;
  const objects = uniqueBy(sorted.flatMap(objectsOf), refKey);
  if (objects.length === objectsOf(first).length) return first;
  const { details, ...explanation } = explanationOf(first);
  const all = sorted.flatMap((finding) => explanationOf(finding).details.filter(({ label }) => label === "result"));
  const results = [...groupBy(all, ({ text }) => text).values()].map(([result]) => result);
  const rest = results.length - MAX_SHOWN_RESULTS;
  const shown = [
    detail("also hits", listRefs(objects.slice(1))),
    ...results.slice(0, MAX_SHOWN_RESULTS),
    ...rest > 0 ? [detail("result", `and likewise for ${rest} more`)] : []
  ];
  const at = details.findIndex(({ label }) => label === "result");
  const joined2 = at < 0 ? [...details, ...shown] : details.toSpliced(at, 1, ...shown);
  const toPaste = joinAcceptLines(sorted.map(explanationOf));
  return { ...first, objects, ...worded({ ...explanation, details: joined2, ...toPaste }) };
}

// src/pipeline/assemble.ts
var MAX_NAMED_HIDERS = 10;
function assemble(report) {
  const needed = new Set(report.variants.flatMap(({ neededHooks: neededHooks2 = [] }) => neededHooks2.map(refKey)));
  const used = new Set(report.variants.flatMap(({ usedHookFiles: usedHookFiles2 = [] }) => usedHookFiles2));
  const holds3 = ({ rule, object, location }) => rule !== staleHook.id || !object || !(isUnit(object) ? used.has(location?.file ?? "") : needed.has(refKey(object)));
  const sorted = {
    ...report,
    // Reports of the first release have only the finding.
    partlyChecked: report.variants.some(({ partlyChecked }) => partlyChecked) || [...report.findings, ...report.ignored].some(({ rule }) => rule === notRendered2.id) || void 0,
    variants: sortedBy(report.variants, ({ name }) => name),
    removals: sortedBy(report.removals, ({ variant, from = "", object }) => `${from}\0${variant}\0${refKey(object)}`),
    notes: [...new Set(report.notes)].sort()
  };
  const finish = (findings) => joinVariants(findings.filter(holds3).map((f) => withDraft(f, sorted)));
  const assembled = { ...sorted, findings: finish(report.findings), ignored: finish(report.ignored) };
  if (!report.shard) requireSomethingFollowed(assembled);
  if (!report.shard) requireTenantApplied(assembled);
  return assembled;
}
function requireSomethingFollowed({ variants, removals, findings }) {
  const [firstRoot] = variants[0]?.coverage.notRendered ?? [];
  const hasError = findings.some(({ severity }) => severity === "error");
  if (firstRoot && !hasError && variants.every(({ coverage: coverage2 }) => coverage2.rendered === 0)) {
    throw new CheckError(`the root of no variant renders
${formatRef(firstRoot.object)}: ${firstRoot.reason}`);
  }
  const hiders = new Set(variants.flatMap(({ outOfSight = [] }) => outOfSight.map(refKey)));
  const hidden = findings.filter(({ rule, object }) => rule === notRendered2.id && object && hiders.has(refKey(object)));
  const hasEffect = variants.some(({ units, changedRoot }) => changedRoot ?? Object.values(units).flat().length > 0);
  if (hidden.length === 0 || hasEffect || removals.length > 0) return;
  const reasons = hidden.slice(0, MAX_NAMED_HIDERS).map(({ message }) => message);
  throw new CheckError(["nothing of this change could be followed to a cluster", ...reasons].join("\n"));
}
function requireTenantApplied({ variants }) {
  if (variants.length === 0 || !variants.every(({ withoutTenant }) => withoutTenant)) return;
  throw new CheckError(
    "no source of the fleet is known to be this repository, so nothing of this change could be followed\nfix: under `sources` in .prunecheck.yaml, map the URL by which the fleet takes it to `self` or to a folder"
  );
}
function withDraft(finding, { changelog, variants, removals }) {
  if (finding.rule !== changelogMissing.id) return finding;
  const units = (key) => uniqueBy(
    variants.flatMap((variant) => variant.units[key]),
    refKey
  );
  const removed = removals.filter(({ from, outcome }) => !from && outcome !== "orphaned");
  const describeLoss = (ref) => removed.some(({ object }) => refKey(object) === refKey(ref)) ? formatRef(ref) : `the upgrade destroys data of ${formatRef(ref)}`;
  const draft = draftEntry({
    sections: changelog?.sections ?? [],
    forcedLevels: changelog?.forcedLevels,
    units: { added: units("added"), removed: units("removed"), changed: units("changed") },
    changedRoots: variants.flatMap(({ changedRoot }) => changedRoot ?? []),
    highImpact: [
      ...removed.filter((removal) => removal.protected).map(({ object }) => formatRef(object)),
      ...variants.flatMap(({ losesData = [] }) => losesData.map(describeLoss))
    ]
  });
  const fixes = [{ text: "add an entry to the description, such as", snippet: draft }];
  return { ...finding, ...worded({ ...explanationOf(finding), fixes }) };
}
function joinVariants(findings) {
  const single = findings.flatMap(
    ({ byVariant, ...finding }) => finding.variants.length === 0 ? [finding] : finding.variants.map((name) => ({ ...finding, ...byVariant?.[name], variants: [name] }))
  );
  const groups = groupBy(
    sortedBy(single, ({ variants }) => variants.join()),
    (finding) => finding.cause === void 0 ? orderOf(finding) : causeOf(finding)
  );
  const all = Array.from(groups.values(), (group) => {
    const members = Array.from(groupBy(group, ({ variants: variants2 }) => variants2.join()).values(), joinObjects);
    const [first = group[0]] = members;
    const details = members.map(({ message, explanation, location, owners, cause, object, objects: objects2 }) => ({
      message,
      explanation,
      location,
      owners,
      ...cause !== void 0 && { object, objects: objects2 ?? [object] }
    }));
    const objects = uniqueBy(members.flatMap(objectsOf), refKey);
    const variants = members.flatMap((member2) => member2.variants);
    const joined2 = { ...first, objects: objects.length > 1 ? objects : void 0, variants };
    if (new Set(details.map(({ explanation, ...rest }) => JSON.stringify(rest))).size === 1) return joined2;
    const byVariant = Object.fromEntries(joined2.variants.map((name, index) => [name, details[index]]));
    const explained = members.map((member2) => ({ explanation: besides(first, member2), variants: member2.variants }));
    return { ...joined2, ...worded(joinExplanations(explanationOf(first), explained)), byVariant };
  });
  return sortedBy(all, orderOf);
}
function orderOf(finding) {
  const { severity, rule, object, from, reason } = finding;
  const rank = [STRICTNESS.length - STRICTNESS.indexOf(severity), String(RULE_IDS.indexOf(rule)).padStart(2, "0")];
  const headline = explanationOf(finding).headline.replace(/\d+/g, (digits) => digits.padStart(6, "0"));
  return [...rank, from, object && refKey(object), headline, reason].join("\0");
}

// src/coverage/promotion.ts
function promotionOf(base, head, target) {
  const changed = changedFiles(base, head);
  const followed = [base, head].flatMap(
    (plan) => [...plan.units.values()].flatMap(({ unit, job }) => {
      const { ref } = sourceUseOf(plan, unit);
      const isTouched = changed.some((path) => job.inputs.some((input) => isWithin(path, input)));
      if (!ref || !isTouched || mountIn(plan, ref) === void 0) return [];
      return [laterRef(sourceObjectIn(base, ref) ?? sourceObjectIn(head, ref), target)];
    })
  );
  const later = [...new Set(followed)].filter((ref) => ref !== void 0).sort();
  return later.length > 0 ? { follows: later.join(" and "), isWhole: !followed.includes(void 0) } : void 0;
}
function laterRef(source, target) {
  const [field, written] = ["commit", "digest", "name", "semver", "tag", "branch"].map((key) => [key, textAt(source, "spec", "ref", key)]).find(([, value]) => value !== void 0) ?? [];
  if (written === void 0 || isVariable(written)) return void 0;
  const name = written.replace(/^refs\/(heads|tags)\//, "");
  const isTarget = target === void 0 ? /^(main|master)$/.test(name) : name === target;
  if (source?.kind === "OCIRepository" && field === "tag" && (isTarget || name === "latest")) return void 0;
  if (field === "semver") return `the releases "${name}"`;
  if (field !== "branch" && field !== "name") return `the ${field} "${name}"`;
  if (written.startsWith("refs/tags/")) return `the tag "${name}"`;
  return isTarget ? void 0 : `the branch "${name}"`;
}

// src/rehearsal/final-removals.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/coverage/unseen-effects.ts
var POLICY_KIND = /^[\s{]*"?kind"?: *["']?(ClusterPolicy|(?:Namespaced)?ValidatingPolicy|ValidatingAdmissionPolicy|ConstraintTemplate)\b|apiVersion"?: *["']?(kyverno\.io|constraints\.gatekeeper\.sh)\/v/m;
var ENGINE = /(?<![a-z])(kyverno|gatekeeper|kubewarden|jspolicy)(?![a-z])/;
var POLICY_SET = /(?<![a-z]|(?:network|update)-?)policies(?![a-z])/;
async function doubtUnseenEffects(base, head, removals) {
  const [policies, arrivals] = await Promise.all([unseenPolicies(base), unseenArrivals(base, head)]);
  const stopped = new Set(removals.filter(({ outcome }) => outcome === "blocked").map(origin));
  const depthOf = ({ cause: { after } }) => after ? depthOf(after) + 1 : 0;
  for (const removal of removals.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const { ref, clusterId, cause, stillRendered } = removal;
    if (followsUnknown(removal)) continue;
    const isJudged = isReallyDeleted(removal) && !cause.step.skipsAdmission && !stopped.has(origin(removal));
    const mayMove = removal.outcome !== "orphaned" && !stillRendered && cause.step.releasesObject;
    const names2 = (text) => mentions(text, ref.kind) && mentions(text, ref.name);
    const takesOver = ({ text, earlier = "" }) => names2(text) && !names2(earlier);
    const guard = isJudged ? policies.find(({ unit }) => unit.clusterId === clusterId) : void 0;
    const owner = mayMove ? arrivals.find((it) => it.spot.unit.clusterId === clusterId && takesOver(it)) : void 0;
    if (guard) removal.reasons.push(guard.reason);
    if (owner) removal.reasons.push(`it may move to ${notRendered3(owner.spot)}, since ${owner.place} names it`);
    if (guard ?? owner) removal.outcome = "unknown";
  }
}
function manifestsInValues(unit) {
  const text = JSON.stringify(fieldsAt(unit, "spec", "values"), null, 1).replaceAll("\\n", "\n");
  return text.includes("apiVersion") ? text : "";
}
var notRendered3 = ({ object }) => `${formatRef(refOf(object))}, which was not rendered`;
async function unseenPolicies(base) {
  const found = [];
  const settle = 'let that unit render, or put its policies under "existing"';
  for (const spot of await blindSpotsOf(base)) {
    const unrendered = spot.object !== spot.unit.unit || spot.unit.failure;
    const evidence = unrendered && (await policyFileOf(base, spot) ?? policyNameOf(base, spot.object));
    if (evidence)
      found.push({ unit: spot.unit, reason: `${notRendered3(spot)}, may hold a policy: ${evidence}; ${settle}` });
  }
  for (const unit of base.units.values()) {
    const omitted = unit.rendering?.omitted?.failure.message;
    if (!omitted || !ENGINE.test(omitted) || !POLICY_SET.test(omitted)) continue;
    found.push({ unit, reason: `a part of ${formatRef(unit.ref)} may hold a policy: ${omitted}; ${settle}` });
  }
  return found;
}
async function policyFileOf({ inputs, store }, spot) {
  const [tree, reach] = spot.reachInFleet ? [inputs?.fleet?.tree, spot.reachInFleet] : [inputs?.snapshot.tree, spot.reach];
  if (!tree) return void 0;
  const seen = () => store.types().flatMap((type) => isGuard(type) ? store.list(type) : []);
  const namesUnseen = (text) => POLICY_KIND.test(text) && !seen().some(({ kind, metadata }) => mentions(text, kind) && mentions(text, metadata.name));
  if (namesUnseen(manifestsInValues(spot.object))) return "its values name one";
  for (const { path } of reach.flatMap((place) => tree.entry(place) ?? tree.walk(place)).filter(isYaml)) {
    if (namesUnseen(await tree.readText(path))) return `${path} names one`;
  }
  return void 0;
}
function policyNameOf({ store }, unit) {
  const source = sourceOf(unit)?.ref;
  const chart = textAt(unit, "spec", "chart", "spec", "chart");
  const artifact = textAt(source && store.get(source), "spec", "url")?.split("/").slice(-1);
  const name = chart ?? [...artifact ?? [], textAt(unit, "spec", "path") ?? []].flat().join("/");
  if (POLICY_SET.test(name)) return `it installs "${name}"`;
  const engine = ENGINE.exec(name)?.[1];
  if (!engine || store.types().some(({ group }) => group.includes(engine))) return void 0;
  return `it installs ${engine}, and none of that engine's policies was rendered`;
}
async function unseenArrivals(base, head) {
  const tree = head.inputs?.snapshot.tree;
  if (!tree) return [];
  const changed = changedFiles(base, head).filter((path) => tree.isFile(path));
  const failed = [...head.units.values()].flatMap((unit) => {
    const files = unit.failure ? changed.filter((path) => unit.job.inputs.some((input) => isWithin(path, input))) : [];
    return { spot: { object: unit.unit, unit }, files };
  });
  const found = [...await changedInBlindSpots(head, changed), ...failed].flatMap(
    ({ spot, files }) => files.map(async (file) => ({ spot, place: file, text: await tree.readText(file) }))
  );
  const inValues = [...head.units.values()].filter(({ failure: failure2 }) => failure2).map((unit) => ({
    spot: { object: unit.unit, unit },
    place: "its spec.values",
    text: manifestsInValues(unit.unit),
    earlier: manifestsInValues(base.units.get(unit.key)?.unit)
  }));
  return [...await Promise.all(found), ...inValues];
}

// src/rehearsal/final-removals.ts
async function finalRemovals(state, effects) {
  const removals = await withoutRepeats(effects);
  if (removals.length === 0) return [];
  const headPolicies = /* @__PURE__ */ new Map();
  for (const removal of removals) {
    const { clusterId } = removal;
    await creditHooks(state, removal);
    doubtUncertainHooks(effects.hooks, removal);
    if (!headPolicies.has(clusterId)) headPolicies.set(clusterId, policiesWithTheHeads(state, clusterId));
    const policies = headPolicies.get(clusterId);
    if (policies) await doubtNewPolicies(state.cluster(clusterId), removal, policies);
  }
  await doubtUnseenEffects(state.base, state.head, removals);
  for (const removal of removals) {
    if (removal.outcome !== "orphaned" && followsUnknown(removal)) removal.outcome = "unknown";
    if (removal.outcome === "blocked") removal.allowedOnRetry = await isAllowedOnRetry(state, removal);
  }
  return sortedBy(removals, ({ ref, clusterId }) => `${refKey(ref)} ${clusterId}`);
}
async function withoutRepeats({ removals, hooks }) {
  const kept = [];
  for (const removal of removals) {
    const { step, by } = origin(removal).cause;
    const hook = step === HOOK_STEP ? hooks.find((record) => keyOf(record.hook) === refKey(by)) : void 0;
    const baseline = await hook?.baseline?.();
    const isRepeated = baseline?.removals.some((other) => placeOf(other) === placeOf(removal));
    const comesBack = removal.stillRendered || removal.owners.length === 0;
    if (!isRepeated || !comesBack) kept.push(removal);
  }
  return kept;
}
async function creditHooks(state, removal) {
  const { clusterId, ref, cause, sender } = removal;
  const cluster = state.cluster(clusterId);
  const original = cluster.before.get(ref);
  if (!cluster.altered || removal.denials.length > 0 || !original || !sender || cause.step.skipsAdmission) return;
  const owner = cause.step === HOOK_STEP ? removal.owners.at(-1)?.unit : void 0;
  const user = owner ? state.userOf(owner) : sender;
  removal.denials = (await cluster.whatIfDeleted(original, user, cluster.before)).denials;
  if (removal.denials.length > 0 && removal.outcome === "deleted") removal.outcome = "cleaned-up";
}
function doubtUncertainHooks(hooks, removal) {
  const needsAHook = removal.outcome === "blocked" || removal.outcome === "cleaned-up" && removal.denials.length > 0;
  for (const { hook, run } of needsAHook ? hooks.filter((record) => mayDecide(record, removal)) : []) {
    const declare = `if it cleans the object up, annotate it with ${CLEANS_UP}: ${removal.ref.kind}/${removal.ref.name}`;
    removal.outcome = "unknown";
    removal.reasons.push(`hook ${formatRef(refOf(hook))} cannot be decided: ${run.reason ?? ""}; ${declare}`);
  }
}
function mayDecide({ hook, run, release, mayClear }, removal) {
  if (run.result !== "unknown" || !mayClear?.(removal.ref)) return false;
  if (removal.outcome !== "cleaned-up") return removal.owners.some(({ key }) => key === release.key);
  const hasWritten = run.calls.some(({ request }) => "ref" in request && request.verb !== "get");
  return hasWritten && !declaresCleanup(hook, removal.ref);
}
function policiesWithTheHeads(state, clusterId) {
  const { before } = state.cluster(clusterId);
  const after = clusterId === HOME_CLUSTER ? state.head.store : liveStore(clusterId, state.head);
  const arriving = after.types().filter(isGuard).flatMap((type) => after.list(type)).filter((policy) => !isDeepStrictEqual3(policy, before.get(refOf(policy))));
  if (arriving.length === 0) return void 0;
  const policies = before.copy();
  for (const type of after.types()) {
    for (const object of after.list(type)) if (!policies.get(refOf(object))) policies.put(object);
  }
  for (const policy of arriving) policies.put(policy);
  return policies;
}
async function doubtNewPolicies(cluster, removal, policies) {
  if (!isReallyDeleted(removal) || !removal.sender || removal.cause.step.skipsAdmission) return;
  const old = await cluster.whatIfDeleted(removal.object, removal.sender, cluster.before);
  const { denials, doubts } = await cluster.whatIfDeleted(removal.object, removal.sender, policies);
  const known2 = new Set([...old.denials, ...old.doubts].map(({ guard }) => guard));
  for (const { guard } of [...denials, ...doubts].filter((objection2) => !known2.has(objection2.guard))) {
    removal.outcome = "unknown";
    removal.reasons.push(
      `${guard} objects to it as of this same change, and may or may not be in force in time; merge the two apart`
    );
  }
}
async function isAllowedOnRetry(state, { clusterId, object, sender, cause }) {
  if (!sender) return false;
  const cluster = state.cluster(clusterId);
  const policies = cluster.server.store.copy();
  const failing = state.head.unitOf(cause.by);
  for (const unit of failing ? state.head.withDependents(failing) : []) {
    if (unit.clusterId !== clusterId || unit === failing && cause.step.followsApply) continue;
    const objects = [...unit.objects, ...state.base.units.get(unit.key)?.objects ?? []];
    for (const ref of objects.map(refOf).filter(isGuard)) {
      const original = cluster.before.get(ref);
      if (original) policies.put(original);
      else policies.remove(ref);
    }
  }
  const { denials, doubts } = await cluster.whatIfDeleted(object, sender, policies);
  return denials.length + doubts.length === 0;
}

// src/rehearsal/alterations.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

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
    () => some(objects, ({ metadata }) => selects(valueAt(holder, "objectSelector"), metadata.labels)),
    () => review.namespace === "" || selects(valueAt(holder, "namespaceSelector"), review.namespaceLabels)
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

// src/admission/kyverno/kinds.ts
var isVersion = (part) => /^(\*|v\d((alpha|beta)\d)?)$/.test(part);
function parseKind(text) {
  const parts = text.split("/");
  parts.push(...(parts.pop() ?? "").split("."));
  const [first = "", second = ""] = parts;
  const any = { group: "*", version: "*" };
  if (parts.length === 1) return { ...any, kind: first, subresource: "" };
  if (parts.length === 2 && first === "*" && second === second.toLowerCase())
    return { ...any, kind: "*", subresource: second };
  const lead = parts.length < 4 && isVersion(first) ? ["*"] : parts.length === 2 ? ["*", "*"] : [];
  const [group = "", version = "", kind = "", subresource = ""] = [...lead, ...parts];
  return { group, version, kind, subresource };
}
function mayMatchKind(selector, { group, kind }) {
  return (selector.subresource === "" || selector.subresource === "*") && allHold(
    () => matchesGlob(selector.kind, kind),
    () => matchesGlob(selector.group, group)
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
    const place = binding.metadata.namespace;
    if (textAt(binding, "roleRef", "kind") === "Role") result.roles.push(`${place ?? ""}:${name}`);
    else if (place === void 0 || place === namespace) result.clusterRoles.push(name);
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
    () => oneOf(textsAt(resources, "names"), (glob) => matchesGlob(glob, ref.name)),
    () => oneOf(textsAt(resources, "namespaces"), (glob) => matchesGlob(glob, review.namespace)),
    () => every(Object.entries(fieldsAt(resources, "annotations")), (pair) => hasMatchingEntry(annotations, ...pair)),
    () => selects(resources.selector, labels),
    () => !isFields(resources.namespaceSelector) || (review.isNamespace ? forException : selects(resources.namespaceSelector, review.namespaceLabels)),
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
      return some(user.groups, (group) => matchesGlob(name, group));
    case "ServiceAccount":
      return matchesGlob(`system:serviceaccount:${textAt(subject, "namespace") ?? ""}:${name}`, user.username);
    default:
      return false;
  }
}

// src/admission/kyverno/autogen.ts
var CONTROLLERS2 = ["DaemonSet", "Deployment", "Job", "StatefulSet", "ReplicaSet", "ReplicationController", "CronJob"];
var ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";
var templatePath = (kind) => kind === "CronJob" ? "spec.jobTemplate.spec.template" : "spec.template";
function podSpecPath(kind) {
  if (kind === "Pod") return "spec";
  return CONTROLLERS2.includes(kind) ? `${templatePath(kind)}.spec` : void 0;
}
function moveToTemplate(fields, objects, kind) {
  return mapTexts(fields, (text) => text.replace(objects, `$&${templatePath(kind)}.`));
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
  const moved = moveToTemplate(rule, objects, kind);
  const nest = (pattern2) => templatePath(kind).split(".").reduceRight((inner, key) => ({ [key]: inner }), pattern2);
  const { pattern, anyPattern, ...validate2 } = fieldsAt(moved, "validate");
  if (pattern) validate2.pattern = nest(pattern);
  if (anyPattern) validate2.anyPattern = listAt(anyPattern).map(nest);
  return {
    ...moved,
    name: `autogen-${kind === "CronJob" ? "cronjob-" : ""}${textAt(rule, "name") ?? ""}`.slice(0, 63),
    match: retarget(rule.match, kinds),
    exclude: retarget(rule.exclude, kinds),
    validate: validate2
  };
}
function generatedRules(policy, rules) {
  if (rules.some(preventsAutogen)) return [];
  const wanted = (policy.metadata.annotations?.[ANNOTATION] ?? "all").split(",");
  const kinds = CONTROLLERS2.filter((kind) => wanted.includes("all") || wanted.includes(kind));
  const groups = [kinds.filter((kind) => kind !== "CronJob"), kinds.filter((kind) => kind === "CronJob")];
  const aboutPods = rules.filter((rule) => {
    const excluded = filtersOf(rule.exclude).filter((filter) => kindsOf(filter).length > 0);
    return isFields(rule.validate) && filtersOf(rule.match).some(listsPod) && (excluded.length === 0 || excluded.some(listsPod));
  });
  return aboutPods.flatMap((rule) => groups.filter((group) => group.length > 0).map((group) => copyRule(rule, group)));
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
  return CEL_CONTROLLERS.flatMap(({ group, kind, resources }) => {
    const chosen = resources.filter((resource) => !Array.isArray(wanted) || wanted.includes(resource));
    if (chosen.length === 0) return [];
    return {
      ...moveToTemplate(spec, /(?:object|oldObject)\.(?=spec|metadata(?!\.namespace\b))/g, kind),
      matchConstraints: {
        ...constraints,
        resourceRules: [{ ...fieldsAt(rule), apiGroups: [group], resources: chosen }]
      }
    };
  });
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
function incomplete(fields, path, keys = /./) {
  const reason = (key) => key === "*" || keys.test(key) ? onlyLive(path) : void 0;
  return { ...fields, [INCOMPLETE]: reason };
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
function withoutEmpty(fields, ...names2) {
  const isEmpty = (value) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => !(names2.includes(key) && isEmpty(value))));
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
  const { plural: plural2, group } = cluster.kinds.describe(refOf(object));
  const versions = listAt(cluster.get({ ...CRD, name: `${plural2}.${group}` }), "spec", "versions");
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
  return textAt(object.metadata, "uid") ? object : getOrCreate(built, object, () => build(object, cluster));
}
function namespaceLabels({ metadata }) {
  return { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
}

// src/admission/review.ts
var USER_DETAILS = { uid: new Unknown(onlyLive("the user's uid")), extra: new Unknown(onlyLive("the user's token")) };
var OPTIONS = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions" };
var Review = class {
  constructor(request, cluster, kubeVersion = "latest") {
    this.request = request;
    this.cluster = cluster;
    this.kubeVersion = kubeVersion;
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
  kubeVersion;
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

// src/admission/cel-checks.ts
var cel = lazy(() => import("./program-VCYRTB5I.js"));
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
    const holds3 = orError(() => program.test(expressionOf(validation)));
    if (holds3 === true) return void 0;
    if (holds3 !== false) return errorsDeny() ? `an error in its expression denies: ${holds3.message}` : void 0;
    const template = inputs.holdsSecret ? void 0 : textAt(validation, "messageExpression");
    const computed = template && attempt(() => orError(() => program.text(template)));
    if (typeof computed === "string" && computed.trim()) return computed;
    return textAt(validation, "message") ?? `failed expression: ${expressionOf(validation)}`;
  });
}

// src/admission/webhooks.ts
var GATEKEEPER_WEBHOOK = "validation.gatekeeper.sh";
var belongsToEngine = (name) => name.includes(".kyverno.svc") || name.endsWith(".gatekeeper.sh");
function webhookGuards(review) {
  const { operation, isManifest, ref } = review.request;
  if (operation === "CREATE" && !isManifest || escapesWebhooks(ref)) return [];
  const remedy = isManifest ? "" : '; if it refuses deletes, say so under "protect"';
  return review.cluster.list(WEBHOOK_CONFIGURATION).flatMap(
    (configuration) => listAt(configuration, "webhooks").flatMap((webhook) => {
      const name = textAt(webhook, "name") ?? "";
      if (belongsToEngine(name)) return [];
      const undecided = (scope) => throughWebhook(webhook, review, () => {
        throw new Undecided(`the webhook ${scope}, and its answer cannot be known offline${remedy}`);
      });
      const objection2 = () => {
        if (operation !== "CREATE" && guardsByLabel(webhook, review)) return undecided("selects this object by label");
        if (operation !== "DELETE" && !isManifest || onlyValidates(webhook, configuration, review)) return void 0;
        return undecided(`is asked before a ${ref.kind} is ${operation.toLowerCase()}d`);
      };
      return { name: `${named(configuration)}, webhook "${name}"`, policy: configuration, objection: objection2 };
    })
  );
}
var OPERATOR_DOMAINS = `azure.com cattle.io cert-manager.io cilium.io cnpg.io cnrm.cloud.google.com coreos.com
  crossplane.io elastic.co emqx.io envoyproxy.io external-secrets.io fluxcd.io grafana.com istio.io k8s.aws k8s.io
  karmada.io keda.sh knative.dev konghq.com kruise.io kubernetes.io kubevirt.io kuma.io linkerd.io longhorn.io
  mariadb.com metal3.io metallb.io mongodb.com openebs.io openshift.io opentelemetry.io percona.com piraeus.io
  rabbitmq.com redpanda.com rook.io strimzi.io tekton.dev victoriametrics.com x-k8s.io`.split(/\s+/);
var isOperators = (name) => OPERATOR_DOMAINS.some((domain) => `.${name}`.endsWith(`.${domain}`));
function onlyValidates(webhook, { metadata: { labels = {} } }, review) {
  const name = textAt(webhook, "name") ?? "";
  if (isOperators(name.endsWith(".kb.io") ? review.request.ref.group : name)) return true;
  const owner = (field) => labels[`${HELM_RELEASE.group}/${field}`] ?? "";
  const release = review.cluster.get({ ...HELM_RELEASE, namespace: owner("namespace"), name: owner("name") });
  const source = release && sourceOf(release)?.ref.kind;
  const isPublished = source === "HelmRepository" || source === "OCIRepository";
  const checksWrites = (rule) => textsAt(rule, "operations").some((operation) => operation !== "DELETE");
  return isPublished && review.request.resource.origin !== "kubernetes" && listAt(webhook, "rules").every(checksWrites);
}
function guardsByLabel(webhook, { request: { object } }) {
  const selector = valueAt(webhook, "objectSelector");
  if (object) return requiresLabel(selector) && !selects(selector, object.metadata.labels);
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

// src/admission/mutators.ts
var REGISTRATION = "admissionregistration.k8s.io";
var WEBHOOKS = { group: REGISTRATION, kind: "MutatingWebhookConfiguration" };
var NATIVE = { group: REGISTRATION, kind: "MutatingAdmissionPolicy" };
var OF_KYVERNO = ["MutatingPolicy", "NamespacedMutatingPolicy"].map((kind) => ({
  group: "policies.kyverno.io",
  kind
}));
var OF_GATEKEEPER = "mutations.gatekeeper.sh";
var LIMIT_RANGE = { group: "", kind: "LimitRange" };
var MATCHES = "it matches";
var isMutatingPolicy = (type) => type.group === OF_GATEKEEPER || [NATIVE, ...OF_KYVERNO].some((kind) => isKind(type, kind));
function mutatorsOf(review) {
  const { cluster, namespace, subject } = review;
  const inReach = (type) => cluster.list(type).filter(({ metadata }) => (metadata.namespace ?? namespace) === namespace);
  const mutator = (policy, matches2) => ({
    name: named(policy),
    policy,
    objection: () => orError(matches2) === false ? void 0 : MATCHES
  });
  const orItsPods = (matches2) => () => matches2(review) || podSpecPath(subject.kind) !== void 0 && matches2(asPod(review));
  const ofGatekeeper = cluster.types().flatMap((type) => type.group === OF_GATEKEEPER ? cluster.list(type) : []);
  return [
    ...cluster.list(WEBHOOKS).map((holder) => mutator(holder, () => callsWebhook(holder, review))),
    ...cluster.list(NATIVE).map((policy) => mutator(policy, () => isConstrainedTo(policy, review))),
    ...OF_KYVERNO.flatMap(inReach).map(
      (policy) => mutator(
        policy,
        orItsPods((one) => isConstrainedTo(policy, one))
      )
    ),
    ...[CLUSTER_POLICY, POLICY].flatMap(inReach).map(
      (policy) => mutator(
        policy,
        orItsPods((one) => mutatingRules(policy).some((rule) => matchesRule2(rule, one)))
      )
    ),
    ...ofGatekeeper.map((policy) => mutator(policy, () => namesKind(policy, subject.kind))),
    ...(isKind(subject, POD) ? inReach(LIMIT_RANGE) : []).map((range) => mutator(range, () => true))
  ];
}
function asPod({ request, subject, cluster }) {
  const object = { ...subject, apiVersion: "v1", kind: POD.kind };
  const pod = { ref: { ...request.ref, ...POD }, resource: cluster.kinds.describe(POD), object };
  return new Review({ ...request, ...pod }, cluster);
}
function callsWebhook(configuration, review) {
  return listAt(configuration, "webhooks").some(
    (webhook) => allHold(
      () => !belongsToEngine(textAt(webhook, "name") ?? ""),
      () => throughWebhook(webhook, review, () => MATCHES) !== void 0
    )
  );
}
var isConstrainedTo = (policy, review) => matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review);
function mutatingRules(policy) {
  return listAt(policy, "spec", "rules").filter(isFields).filter(({ mutate, verifyImages }) => isFields(mutate) ? listAt(mutate, "targets").length === 0 : verifyImages);
}
function namesKind(mutation, kind) {
  const entries = [...listAt(mutation, "spec", "applyTo"), ...listAt(mutation, "spec", "match", "kinds")];
  return entries.length === 0 || entries.some((entry) => textsAt(entry, "kinds").some((one) => ["*", kind].includes(one)));
}

// src/rehearsal/alterations.ts
function findAlterations(sides) {
  const { base, head, before, after } = sides;
  const changed = changedObjects(sides);
  const crds = new Map(
    changed.flatMap((ref) => {
      const crd = isKind(ref, CRD) ? after.get(ref) : void 0;
      const type = crd && kindDefinedBy(crd);
      return type ? [[typeKey(type), ref]] : [];
    })
  );
  const policies = changedPolicyInputs(changed, sides);
  const labelsIn = (side, ref) => side.get(ref)?.metadata.labels;
  const namespaces = changed.filter(
    (ref) => isKind(ref, NAMESPACE) && !isDeepStrictEqual4(labelsIn(before, ref), labelsIn(after, ref))
  );
  const rbac = changed.filter(({ group }) => group === ROLE.group);
  const rights = /* @__PURE__ */ new Map();
  const upgradesFlux = (base.inputs?.installedFlux ?? head.inputs?.fluxVersion) !== head.inputs?.fluxVersion;
  const bundledCrd = (type) => upgradesFlux && after.kinds.find(type)?.origin === "flux" ? { ...CRD, name: `${after.kinds.describe(type).plural}.${type.group}` } : void 0;
  return {
    any: upgradesFlux || crds.size + policies.length + namespaces.length + rbac.length > 0,
    schemaOf: (type) => crds.get(typeKey(type)) ?? bundledCrd(type),
    policiesFor: ({ namespace }) => [...policies, ...namespaces.filter(({ name }) => name === namespace)],
    rightsOf: (user) => getOrCreate(rights, user.username, () => changedRight(user, rbac, sides) ?? null) ?? void 0
  };
}
function changedObjects({ clusterId, base, head, before, after }) {
  const objectsOf2 = (plan, other) => [...plan.units.values()].filter((unit) => unit.clusterId === clusterId && plan.counterpartIn(other, unit)?.objects !== unit.objects).flatMap(({ objects, untracked }) => [...objects, ...untracked]);
  return uniqueBy([...objectsOf2(head, base), ...objectsOf2(base, head)], keyOf).map(refOf).filter((ref) => !isDeepStrictEqual4(before.get(ref), after.get(ref)));
}
function changedPolicyInputs(changed, { before, after }) {
  const isPolicy = (type) => isGuard(type) && !isKind(type, WEBHOOK_CONFIGURATION) || isMutatingPolicy(type);
  const policies = after.types().flatMap((type) => isPolicy(type) ? after.list(type) : []);
  if (policies.length === 0) return [];
  const text = JSON.stringify(policies.map(({ spec }) => spec));
  const paramKinds = policies.flatMap((policy) => textAt(policy, "spec", "paramKind", "kind") ?? []);
  const isParameter = (ref) => isKind(ref, CONFIG_MAP) ? mentions(text, ref.name) : paramKinds.includes(ref.kind);
  const specOf = (object) => object?.spec;
  return [
    ...changed.filter((ref) => isPolicy(ref) && !isDeepStrictEqual4(specOf(before.get(ref)), specOf(after.get(ref)))),
    ...changed.filter(isParameter)
  ];
}
function changedRight(user, rbac, { before, after }) {
  if (rbac.length === 0) return void 0;
  for (const binding of bindingsOf(before, user)) {
    const own = rbac.find((ref) => refKey(ref) === keyOf(binding));
    if (own) return own;
    if (isDeepStrictEqual4(boundRules(before, binding), boundRules(after, binding))) continue;
    return rbac.find(({ name }) => name === textAt(binding, "roleRef", "name")) ?? rbac[0];
  }
  return void 0;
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
  return getOrCreate(chartNames, release, () => {
    const source = chartSourceOf(release, cluster);
    const path = textAt(release, "spec", "chart", "spec", "chart") ?? textAt(source, "spec", "chart") ?? textAt(source, "spec", "url");
    return path?.split("/").findLast(Boolean) ?? release.metadata.name;
  });
}
var parsedValues = /* @__PURE__ */ new WeakMap();
function valuesIn(holder, key) {
  return getOrCreate(
    getOrCreate(parsedValues, holder, () => /* @__PURE__ */ new Map()),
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
  const layers = listAt(release, "spec", "valuesFrom").map((entry) => {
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
    values: [...layers.filter(isFields), fieldsAt(release, "spec", "values")].reduce(mergeFields),
    complete: !layers.includes(null)
  };
}

// src/admission/gatekeeper.ts
var CONFIG = { group: "config.gatekeeper.sh", kind: "Config" };
function gatekeeperGuards(review) {
  const { cluster, request } = review;
  if (request.operation === "CREATE" && !request.isManifest || escapesWebhooks(request.ref)) return [];
  const remedy = request.isManifest ? "`gator test` does" : 'if it refuses deletes, say so under "protect"';
  const types = cluster.types().filter(({ group }) => group === CONSTRAINT_GROUP);
  return types.flatMap((type) => cluster.list(type)).filter(isEnforced).map((constraint) => ({
    name: `Gatekeeper constraint ${named(constraint)}`,
    policy: constraint,
    objection: () => where(
      () => matches(fieldsAt(constraint, "spec", "match"), review) && !isExcludedByConfig(review),
      () => throughWebhook(webhookFor(constraint, review), review, () => {
        throw new Undecided(
          `it gets to see this ${request.operation}, and prunecheck does not run Gatekeeper's templates; ${remedy}`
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
function matches(match, review) {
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
    () => some(objects, ({ metadata }) => selects(match.labelSelector, metadata.labels)),
    () => review.namespace === "" || allHold(
      () => namespaces.length === 0 || matchesAnyGlob(namespaces, review.namespace),
      () => !matchesAnyGlob(textsAt(match, "excludedNamespaces"), review.namespace),
      () => selects(match.namespaceSelector, review.namespaceLabels)
    )
  );
}
function isExcludedByConfig({ cluster, namespace }) {
  const entries = cluster.list(CONFIG).flatMap((config) => listAt(config, "spec", "match"));
  return entries.some(
    (entry) => namespace !== "" && textsAt(entry, "processes").some((process) => process === "*" || process === "webhook") && matchesAnyGlob(textsAt(entry, "excludedNamespaces"), namespace)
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
  const operations = ["CREATE", "UPDATE", ...seesDeletes ? ["DELETE"] : []];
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

// src/admission/in-use.ts
var CLUSTER_API = "cluster.x-k8s.io";
function inUseGuards(review) {
  return review.request.operation === "DELETE" ? [...usageGuards(review), ...clusterClassGuards(review)] : [];
}
function usageGuards({ cluster, subject, request: { ref } }) {
  const names2 = (usage) => {
    const of = valueAt(usage, "spec", "of");
    const name = textAt(of, "resourceRef", "name");
    const namespace = textAt(of, "resourceRef", "namespace") ?? usage.metadata.namespace;
    const isNear = !namespace || !ref.namespace || namespace === ref.namespace;
    if (!isNear || !isKind(ref, { group: groupOf(textAt(of, "apiVersion") ?? ""), kind: textAt(of, "kind") ?? "" }))
      return false;
    if (name) return name === ref.name;
    const selector = { matchLabels: fieldsAt(of, "resourceSelector", "matchLabels") };
    const matches2 = cluster.list(ref, namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
    return matches2.length === 1 && matchesSelector(selector, subject.metadata.labels);
  };
  return USAGES.flatMap((type) => cluster.list(type)).filter(names2).map((usage) => ({
    name: formatRef(refOf(usage)),
    policy: usage,
    objection: () => `this resource is in use: ${textAt(usage, "spec", "reason") ?? "Crossplane refuses its delete"}`
  }));
}
function clusterClassGuards({ cluster, request: { ref } }) {
  if (!isKind(ref, { group: CLUSTER_API, kind: "ClusterClass" })) return [];
  return cluster.list({ group: CLUSTER_API, kind: "Cluster" }).filter((user) => {
    const topology = valueAt(user, "spec", "topology");
    const namespace = textAt(topology, "classRef", "namespace") ?? textAt(topology, "classNamespace");
    const name = textAt(topology, "classRef", "name") ?? textAt(topology, "class");
    return name === ref.name && (namespace ?? user.metadata.namespace) === ref.namespace;
  }).map((user) => ({
    name: "the webhook of Cluster API",
    objection: () => `ClusterClass cannot be deleted because it is used by ${formatRef(refOf(user))}`
  }));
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
  return getOrCreate(specs, policy, () => [written, ...generatedSpecs(written)]).map((spec) => ({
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
  const found = name ? [cluster.get({ ...type, namespace, name: knownText(name) }) ?? []].flat() : cluster.list(type, namespace).filter(({ metadata }) => selects(valueAt(paramRef, "selector"), metadata.labels));
  if (found.length > 0) return found;
  const wanted = name ? `${type.kind} "${namespace ? `${namespace}/` : ""}${name}"` : `a ${type.kind} with its labels`;
  throw notRendered(`its parameter, ${wanted}`);
}

// src/admission/native-policy.ts
function nativePolicyGuards(review) {
  if (escapesNativePolicies(review.request.ref)) return [];
  return review.cluster.list(NATIVE_BINDING).flatMap((binding) => {
    const policy = review.cluster.get({ ...NATIVE_POLICY, name: textAt(binding, "spec", "policyName") ?? "" });
    if (!policy) return [];
    return {
      name: `${named(policy)}, binding "${binding.metadata.name}"`,
      policy,
      objection: () => nativeObjection(policy, binding, review)
    };
  });
}
function nativeObjection(policy, binding, review) {
  const applies = () => allHold(
    () => matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review),
    () => matchesResources(valueAt(binding, "spec", "matchResources"), review)
  );
  return where(applies, () => judge3(policy, binding, review));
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

// src/admission/kyverno/generated-policy.ts
var KYVERNO_CALL = /(?<![\w.])((resource|http|globalContext|image)\.[A-Z]\w*|parseServiceAccount)\(/;
var expressionOf2 = (entry) => textAt(entry, "expression") ?? "";
function generatesNativePolicy(policy, kyverno) {
  const spec = fieldsAt(policy, "spec");
  if (!isKind(policy, CEL_POLICY) || !flagAt(spec, "autogen", "validatingAdmissionPolicy", "enabled")) return false;
  const entries = ["matchConditions", "variables", "validations"].flatMap((field) => listAt(spec, field));
  return kyverno.generatesNativePolicies && generatedSpecs(spec).length === 0 && !entries.some((entry) => KYVERNO_CALL.test(expressionOf2(entry)));
}
function generatedPolicyGuards(policy, review) {
  if (escapesNativePolicies(review.request.ref)) return [];
  const name = `the ValidatingAdmissionPolicy that Kyverno generates from ${named(policy)}`;
  return [{ name, policy, objection: () => judge4(policy, review) }];
}
function judge4(policy, review) {
  const actions = textsAt(policy, "spec", "validationActions");
  const binding = { ...policy, spec: { validationActions: actions.length > 0 ? actions : ["Deny"] } };
  const under = (exceptions2) => nativeObjection(toNativePolicy(policy, exceptions2), binding, review);
  const exceptions = review.cluster.list(CEL_POLICY_EXCEPTION).filter(({ spec }) => listAt(spec, "policyRefs").some((ref) => textAt(ref, "name") === policy.metadata.name));
  const denial = under(exceptions);
  const expiring = exceptions.filter((exception) => valueAt(exception, "spec", "expiresAt"));
  if (denial === void 0 && expiring[0] && under(exceptions.filter((one) => !expiring.includes(one))) !== void 0) {
    throw new Undecided(`it depends on the clock, since PolicyException "${expiring[0].metadata.name}" expires`);
  }
  return denial;
}
function toNativePolicy(policy, exceptions) {
  const spec = fieldsAt(policy, "spec");
  const negated = exceptions.flatMap((exception) => listAt(exception, "spec", "matchConditions")).map((condition) => ({ name: textAt(condition, "name"), expression: `!(${expressionOf2(condition)})` }));
  const allowances = exceptions.flatMap(
    (exception) => Object.entries({ allowedImages: "images", allowedValues: "allowedValues" }).flatMap(([name, field]) => {
      const values = textsAt(exception, "spec", field);
      return values.length > 0 ? [{ name, expression: JSON.stringify(values) }] : [];
    })
  );
  return {
    ...policy,
    spec: {
      matchConstraints: spec.matchConstraints,
      matchConditions: [...listAt(spec, "matchConditions"), ...negated],
      variables: [...listAt(spec, "variables"), ...allowances],
      validations: listAt(spec, "validations").map((validation) => ({
        ...fieldsAt(validation),
        expression: expressionOf2(validation).replace(/exceptions(?=\.allowed(Images|Values))/g, "variables")
      }))
    }
  };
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
  return getOrCreate(fromConfigMaps, configMap, () => ({
    filters: parseFilters(text("resourceFilters")),
    excluded: exclusions(
      (key) => text(key).split(",").map((entry) => entry.trim()).filter(Boolean)
    ),
    selectors: onlyEntry(parseJson(text("webhooks"))),
    matchConditions: listAt(parseJson(text("matchConditions")))
  }));
}
function configFromValues(config, ownNamespace) {
  const texts = (key, fallback = []) => key in config ? textsAt(config, key) : fallback;
  const sparesItself = config.excludeKyvernoNamespace !== false;
  const kept = [
    ...sparesItself ? [`[*/*,${ownNamespace},*]`] : [],
    ...texts("resourceFilters", DEFAULT_FILTERS)
  ].filter(
    (filter) => !texts("resourceFiltersExclude").includes(filter) && !texts("resourceFiltersExcludeNamespaces").some((namespace) => filter.includes(`,${namespace},`))
  );
  const added = texts("resourceFiltersIncludeNamespaces").map((namespace) => `[*/*,${namespace},*]`);
  const webhook = onlyEntry(config.webhooks);
  const selector = valueAt(webhook, "namespaceSelector");
  const replaced = config.webhooks !== void 0 && !isFields(config.webhooks) || selector === null || valueAt(selector, "matchExpressions") !== void 0;
  const expressions = replaced ? listAt(selector, "matchExpressions") : [outside("kube-system")];
  return {
    filters: parseFilters([...kept, ...texts("resourceFiltersInclude"), ...added].join("")),
    excluded: exclusions((key) => texts(key, key === "excludeGroups" ? ["system:nodes"] : [])),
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
  /** The feature is on by default from 1.15. */
  get generatesNativePolicies() {
    const feature = "generateValidatingAdmissionPolicy";
    const setting = this.container() ? this.flag(feature) : valueAt(this.release()?.values, "features", feature, "enabled");
    return setting === void 0 ? this.minorVersion >= 15 : setting === true || setting === "true";
  }
  /** Kyverno reads exceptions only if told to, and only from the namespace that it is given. */
  honours(exception) {
    const { enabled, namespace } = this.exceptionSettings(exception);
    if (!enabled) return false;
    if (namespace === "*" || namespace === exception.metadata.namespace) return true;
    if (isKind(exception, CEL_POLICY_EXCEPTION)) return !namespace || this.minorVersion < 17;
    return !namespace && this.minorVersion < 13;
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
    () => selects(selector, review.namespaceLabels)
  );
}

// src/admission/kyverno/rule.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/admission/kyverno/conditions.ts
var operators = lazy(() => import("./operators-FTJFVLE4.js"));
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
  const [, registry = DEFAULT_REGISTRY, path, given, digest] = IMAGE.exec(knownText(image)) ?? [];
  if (!path) throw unsupported("the name of one of the object's images");
  const tag = given ?? (digest ? "" : "latest");
  const referenceWithTag = `${registry}/${path}:${tag}`;
  const reference = digest ? `${registry}/${path}@${digest}` : referenceWithTag;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return {
    registry,
    path,
    name,
    ...tag && { tag },
    ...digest && { digest },
    reference,
    referenceWithTag,
    jsonPointer
  };
}
function imagesOf2(object) {
  const path = object && podSpecPath(object.kind)?.split(".");
  if (!path) return void 0;
  const groups = ["initContainers", "containers", "ephemeralContainers"].flatMap((group) => {
    const images = listAt(object, ...path, group).flatMap((container, index) => {
      const image = textAt(container, "image");
      const pointer = ["", ...path, group, index, "image"].join("/");
      return image ? [[textAt(container, "name") ?? "", parseImage(image, pointer)]] : [];
    });
    return images.length > 0 ? [[group, Object.fromEntries(images)]] : [];
  });
  return groups.length > 0 ? Object.fromEntries(groups) : void 0;
}

// src/admission/kyverno/context.ts
var jmespath = lazy(() => import("./search-45YDEWPW.js"));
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
      const nested2 = { [top]: path.reduceRight((inner, key) => ({ [key]: inner }), entry.value) };
      root = path.length > 0 ? mergeFields(root, nested2) : { ...root, ...nested2 };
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
  map(fields, written, path) {
    const pattern = /\/metadata\/(labels|annotations)\/$/.test(path) ? expandKeys(written, fields) : written;
    const keys = Object.keys(pattern).sort();
    for (const text of keys) {
      const { modifier, key } = parseKey(text);
      if ((modifier === "" || modifier === "^") && !this.found.get(text))
        this.found.set(text, member(fields, key) !== void 0);
    }
    const check2 = (text) => this.entry(fields, text, pattern[text], path);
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
  entry(fields, text, pattern, parent) {
    const { modifier, key } = parseKey(text);
    const value = member(fields, key);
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
    const exists = Array.isArray(items) && Array.isArray(pattern) && every(pattern, (wanted) => isFields(wanted) && some(items, (item) => !this.element(item, wanted, path)));
    return exists ? void 0 : { kind: "fail", path };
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
    const actual = isGlob2(key) && allKeys(entries).find((candidate) => matchesGlob(key, candidate)) || key;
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
    const list = orError(() => run.context.query(textAt(loop, "list") ?? "", { missing: null }));
    if (list instanceof ExpressionError) {
      seen.listError = list;
      return void 0;
    }
    const elements = Array.isArray(list) ? list : [list];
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
  if (body.podSecurity ?? body.manifests) {
    if (run.review.request.operation === "DELETE") return SKIP;
    if (body.manifests) throw unsupported("a manifests rule");
    return runPodSecurity(run, fieldsAt(body, "podSecurity"));
  }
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
  return !readsMetadata && isDeepStrictEqual5(withoutMetadata(object), withoutMetadata(oldObject)) && replayOf(run) !== void 0;
}
function runPodSecurity(run, { level, version = "latest", exclude }) {
  const { object, oldObject } = run.review.request;
  const labels = toLabels({ [ENFORCE]: level, [`${ENFORCE}-version`]: version });
  const denialOf = (one) => one && podSecurityDenial(podTemplateOf(one), labels, run.review.kubeVersion);
  const denial = denialOf(object);
  if (!denial) return PASS;
  const hasExclusions = listAt(exclude).length > 0;
  if (allowsExistingViolations(run) && (hasExclusions ? looksTheSame(run) : replayOf(run) && denialOf(oldObject))) {
    return SKIP;
  }
  if (hasExclusions) throw unsupported("a podSecurity rule with exclusions");
  return { status: "fail", message: denial.message };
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
      always,
      () => firstViolation({ validations, variables: cel2.variables }, inputs, review, always)
    );
  });
  return message === void 0 ? PASS : { status: "fail", message };
}
var always = () => true;

// src/admission/kyverno/policy.ts
var compiled = /* @__PURE__ */ new WeakMap();
function compile(policy) {
  const written = listAt(policy, "spec", "rules").filter(isFields);
  return [...written, ...generatedRules(policy, written)].filter((rule) => isFields(rule.validate)).map((fields) => ({
    name: textAt(fields, "name") ?? "",
    fields,
    subscriptions: filtersOf(fields.match).flatMap(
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
  const rules = getOrCreate(compiled, policy, () => compile(policy));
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
    const denial = throughKyverno({ matchConditions, failsClosed }, this.review, this.kyverno, objection2);
    if (denial !== void 0 || !this.mayGenerateNativePolicy(rule) || objection2() === void 0) return denial;
    throw new Undecided(
      `Kyverno's filters leave the request out, but the rule would deny it and asks for a ValidatingAdmissionPolicy, which has no such filters; if "cpol-${this.policy.metadata.name}" exists in the cluster, it denies`
    );
  }
  mayGenerateNativePolicy({ fields }) {
    return flagAt(fields, "validate", "cel", "generate") && this.policy.kind === "ClusterPolicy" && listAt(this.spec, "rules").length === 1 && this.kyverno.generatesNativePolicies;
  }
  failsClosed = () => {
    const policy = textAt(this.spec, "webhookConfiguration", "failurePolicy") ?? textAt(this.spec, "failurePolicy");
    return knownText(policy ?? "Fail") === "Fail" && !this.kyverno.ignoresFailures;
  };
  applies({ fields }) {
    const { kind, metadata } = this.policy;
    return allHold(
      () => kind === "ClusterPolicy" || sameText(metadata.namespace ?? "default", this.review.namespace),
      () => matchesRule2(fields, this.review)
    );
  }
  isEnforced({ fields }) {
    const leader = this.matchConditions.length > 0 ? this.rules.find((rule) => ownAction(rule.fields)) : void 0;
    return isEnforced2(this.spec, leader && this.kyverno.minorVersion <= 13 ? leader.fields : fields, this.review);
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
  run({ fields }) {
    return runRule({ policy: this.policy, rule: fields, review: this.review, kyverno: this.kyverno });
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
  const kyverno = new Installation(cluster);
  const policies = [...cluster.list(CLUSTER_POLICY), ...request.ref.namespace ? cluster.list(POLICY) : []];
  const celPolicies = [...cluster.list(CEL_POLICY), ...cluster.list(NAMESPACED_CEL_POLICY, review.namespace)];
  const handedOver = celPolicies.filter((policy) => generatesNativePolicy(policy, kyverno));
  const native = handedOver.flatMap((policy) => generatedPolicyGuards(policy, review));
  if (escapesWebhooks(request.ref)) return native;
  return [
    ...native,
    ...policies.flatMap((policy) => policyGuards(policy, review, kyverno)),
    ...celPolicies.flatMap((policy) => handedOver.includes(policy) ? [] : celPolicyGuards(policy, review, kyverno))
  ];
}

// src/admission/limits.ts
var MAX_STEPS_PER_POLICY = 2e7;
var RATIONED_STEPS = 1e4;
var MAX_MESSAGE_LENGTH = 1e3;

// src/admission/admission.ts
var ENGINES = [
  namespaceLifecycleGuards,
  podSecurityGuards,
  nativePolicyGuards,
  kyvernoGuards,
  gatekeeperGuards,
  webhookGuards,
  inUseGuards
];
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
      const review = new Review(request, this.cluster, this.options.kubeVersion);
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
  /** Names something that may change the object before it is judged, if there is any. */
  mutatorOf(request) {
    return withLazyModules(() => {
      const mutators = mutatorsOf(new Review(request, this.cluster));
      return mutators.find((mutator) => this.ask(mutator) !== void 0)?.name;
    });
  }
  ask(guard) {
    const ledger = getOrCreate(accounts, this.cluster, () => /* @__PURE__ */ new WeakMap());
    const account = guard.policy ? getOrCreate(ledger, guard.policy, () => ({ used: 0 })) : { used: 0 };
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

// src/cluster/escalation.ts
var MAX_SHOWN_RIGHTS = 3;
function escalatedRights(cluster, user, object) {
  const { namespace, name } = object.metadata;
  const isRole = [ROLE, CLUSTER_ROLE].some((type) => isKind(object, type));
  if (!isRole && ![ROLE_BINDING, CLUSTER_ROLE_BINDING].some((type) => isKind(object, type))) return [];
  const role = isRole ? { kind: object.kind, name } : { kind: textAt(object, "roleRef", "kind") ?? "", name: textAt(object, "roleRef", "name") };
  if (can(cluster, user, isRole ? "escalate" : "bind", { group: ROLE.group, namespace, ...role }) !== false) return [];
  const holds3 = rightsOf(cluster, user, namespace);
  const rules = isRole ? listAt(object, "rules") : boundRules(cluster, object) ?? [];
  return rules.flatMap(rightsIn).filter((right) => !holdsUnknown(right) && holds3(right.verb, right) === false);
}
function rightsIn(rule) {
  const names2 = textsAt(rule, "resourceNames");
  return textsAt(rule, "apiGroups").flatMap(
    (group) => textsAt(rule, "resources").flatMap(
      (resource) => textsAt(rule, "verbs").flatMap(
        (verb) => (names2.length > 0 ? names2 : [void 0]).map((name) => ({ group, resource, verb, name }))
      )
    )
  );
}
function describeEscalation(cluster, user, object, rights) {
  const shown = rights.slice(0, MAX_SHOWN_RIGHTS).map(({ group, resource, verb }) => `{APIGroups:["${group}"], Resources:["${resource}"], Verbs:["${verb}"]}`);
  const rest = rights.length > shown.length ? ` and ${rights.length - shown.length} more` : "";
  const attempt2 = `user "${user.username}" is attempting to grant RBAC permissions not currently held`;
  return `${describe(cluster, refOf(object))} is forbidden: ${attempt2}: ${shown.join(", ")}${rest}`;
}

// src/cluster/standards.ts
var OUT_OF_SIGHT = `its operator is out of sight, and may add to the account's roles; put those roles under "existing"`;
var PARTIAL = "the manifest may only add to an object that the cluster has";
var ClusterStandards = class {
  constructor(cluster, versions, earlier = cluster) {
    this.cluster = cluster;
    this.versions = versions;
    this.earlier = earlier;
    this.admission = new Admission(cluster, { protect: [], kubeVersion: versions.kubeVersion });
  }
  cluster;
  versions;
  earlier;
  admission;
  authorize({ manifest, live, user, applier }) {
    const { cluster } = this;
    const ref = refOf(manifest);
    const isKnown = (group) => cluster.kinds.all().some((one) => one.group === group && one.origin !== "assumed");
    const objection2 = (message, groups2) => ({
      guard: "RBAC",
      message,
      doubt: groups2.some((group) => group === "*" || isKnown(group)) ? void 0 : OUT_OF_SIGHT
    });
    const verbs = live ? ["get", "patch"] : applier === "helm-client-side" ? ["create"] : ["create", "patch"];
    for (const verb of verbs) {
      const target = verb === "create" && applier === "helm-client-side" ? { ...ref, name: void 0 } : ref;
      if (can(cluster, user, verb, target) === false)
        return objection2(forbidden(cluster, user, verb, target), [ref.group]);
    }
    const rights = escalatedRights(cluster, user, manifest);
    const groups = rights.map(({ group }) => group);
    return rights.length > 0 ? objection2(describeEscalation(cluster, user, manifest, rights), groups) : void 0;
  }
  async validate(write) {
    const { manifest, live, applier, workload } = write;
    const { cluster, earlier, versions } = this;
    const { validateManifest, validateFuturePods } = await import("./manifest-YXGLZS4Y.js");
    if (!applier)
      return workload ? validateFuturePods({ object: workload, sender: "helm-client-side", ...versions }) : [];
    const problems = await validateManifest(
      { object: manifest, old: live, sender: applier },
      { cluster, earlier, versions }
    );
    const lacksValue = ({ effect, path, immutable }) => effect === "invalid" && !immutable && valueAt(manifest, ...path) === void 0;
    if (write.isPartial) {
      const mayBeMet = ({ effect, immutable, path }) => effect === "invalid" && !immutable && path[0] !== "metadata";
      const own = problems.filter((problem) => !lacksValue(problem));
      return own.map((problem) => mayBeMet(problem) ? { doubt: PARTIAL, ...problem } : problem);
    }
    const doubt = problems.some(lacksValue) ? await this.repairOf(write) : void 0;
    return problems.map((problem) => doubt && lacksValue(problem) ? { doubt, ...problem } : problem);
  }
  async admit(write) {
    const verdict2 = await this.admission.judge(this.requestOf(write));
    const doubt = verdict2.denials.length > 0 ? await this.repairOf(write) : void 0;
    return { ...verdict2, denials: verdict2.denials.map((denial) => ({ ...denial, doubt })) };
  }
  async repairOf(write) {
    if (write.isPartial) return PARTIAL;
    const mutator = await this.admission.mutatorOf(this.requestOf(write));
    return mutator && `${mutator} may change the object first, and mutations are not rehearsed`;
  }
  requestOf({ user, manifest, live }) {
    return { ...admissionRequest(this.cluster, user, asStored(manifest), live), isManifest: true };
  }
};

// src/rehearsal/crd-folders.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
var UPGRADE_THEM = "spec.upgrade.crds: CreateReplace";
var CrdFolders = class {
  constructor(sides, onHead, versions) {
    this.sides = sides;
    this.onHead = onHead;
    this.versions = versions;
    const { head, before, after, clusterId } = sides;
    for (const release of head.units.values()) {
      if (release.clusterId !== clusterId || !release.crdPolicy || release.crdPolicy === "replace") continue;
      for (const crd of release.untracked.filter((object) => isKind(object, CRD))) {
        const [ref, type] = [refOf(crd), kindDefinedBy(crd)];
        const other = release.crdPolicy === "unknown" ? before.get(ref) : crd;
        if (!type || !other || head.ownersOf(clusterId, ref).length > 0) continue;
        if (!isDeepStrictEqual6(other.spec, after.get(ref)?.spec)) this.rivalries.set(typeKey(type), { release, other });
      }
    }
  }
  sides;
  onHead;
  versions;
  rivalries = /* @__PURE__ */ new Map();
  withOthers;
  async validate(write) {
    const ref = refOf(write.manifest);
    const release = this.rivalries.get(typeKey(ref))?.release;
    if (!release) return this.onHead.validate(write);
    const [held, other] = [await this.onHead.validate(write), await this.others().validate(write)];
    const name = formatRef(release.ref);
    if (release.crdPolicy !== "unknown") {
      const fix2 = `Set ${UPGRADE_THEM} in ${name}: its chart's new CRD takes this, but crds/ is not upgraded.`;
      const doubt2 = release.crdPolicy === "skip" ? `${name} skips crds/, so something else may update the CRD` : void 0;
      return held.map(
        (problem) => has(other, problem) ? problem : { ...problem, fix: fix2, doubt: doubt2 ?? problem.doubt }
      );
    }
    const fix = `Set ${UPGRADE_THEM} in ${name}: its chart's new CRD takes this, but a client-side upgrade keeps the old one.`;
    const ofOld = other.map((problem) => has(held, problem) ? problem : { ...problem, fix });
    const isOwn = this.sides.head.ownersOf(this.sides.clusterId, ref).includes(release);
    if (isOwn) return write.applier === "helm-client-side" ? ofOld : held;
    const doubt = `Git does not show whether ${name} upgrades its crds/; ${UPGRADE_THEM} would settle it`;
    return [
      ...held.map((problem) => has(other, problem) ? problem : { ...problem, doubt }),
      ...ofOld.flatMap((problem) => has(held, problem) ? [] : { ...problem, doubt })
    ];
  }
  others() {
    if (this.withOthers) return this.withOthers;
    const store = liveStore(this.sides.clusterId, this.sides.head);
    for (const { other } of this.rivalries.values()) store.put(other);
    return this.withOthers = new ClusterStandards(store, this.versions, this.sides.before);
  }
};
var has = (problems, { message }) => problems.some((one) => one.message === message);

// src/rehearsal/change-on-trial.ts
var LIKELY = { kubeVersion: ["1.31", "1.36"], fluxVersion: ["2.0", "2.3", "2.6", NEWEST_FLUX] };
var PRODUCTS = { kubeVersion: "Kubernetes", fluxVersion: "Flux" };
var MAX_WITNESSES = 20;
var VARIABLE2 = /\$\{[A-Za-z_][^${}]*\}/g;
var ChangeOnTrial = class {
  constructor(sides, controllers) {
    this.sides = sides;
    this.controllers = controllers;
    const { base, head, before, after } = sides;
    const { kubeVersion = DEFAULT_KUBE_VERSION, fluxVersion = NEWEST_FLUX } = head.inputs ?? {};
    this.versions = { kubeVersion, fluxVersion };
    this.onBase = new ClusterStandards(before, { kubeVersion, fluxVersion: base.inputs?.installedFlux ?? fluxVersion });
    this.onHead = new ClusterStandards(after, this.versions, before);
    this.crdFolders = new CrdFolders(sides, this.onHead, this.versions);
  }
  sides;
  controllers;
  versions;
  onBase;
  onHead;
  crdFolders;
  hasUnseenRights = /* @__PURE__ */ new Map();
  authorize(write) {
    const { user } = write;
    const objection2 = this.onHead.authorize(write);
    if (!objection2 || getOrCreate(this.hasUnseenRights, user.username, () => this.actsBeyondItsRoles(user))) return;
    const isBound = [this.sides.before, this.sides.after].some(
      (side) => bindingsOf(side, { ...user, groups: [] }).length > 0
    );
    const [, , namespace, name = ""] = user.username.split(":");
    const account = { ...SERVICE_ACCOUNT, namespace, name };
    const wasRemoved = this.sides.before.get(account) && !this.sides.after.get(account);
    if (wasRemoved || !isBound && !this.sides.after.get(account)) return void 0;
    const doubt = `nothing rendered binds a role to ${formatRef(account)}; if the cluster does, put that binding under "existing"`;
    return isBound ? objection2 : { ...objection2, doubt };
  }
  async validate(sent) {
    const write = this.withUnseenVariables(sent);
    const found = await this.crdFolders.validate(write);
    if (found.length === 0 || found.some(isAboutType) && this.fitsOlderCluster(write.manifest)) return [];
    const old = write.precedent ? await this.onBase.validate(this.withUnseenVariables(write.precedent)) : [];
    const known2 = new Set(old.map(signatureOf));
    const fresh = [];
    for (const problem of found) {
      if (!known2.has(signatureOf(problem)) && !await this.worksOnBase(problem, write)) fresh.push(problem);
    }
    if (fresh.length === 0) return [];
    const staleSchema = this.doubtOfSchema(write.manifest);
    const ofVersion = await this.doubtsOfVersions(write, fresh);
    return fresh.map((problem) => ({ ...problem, doubt: problem.doubt ?? staleSchema(problem) ?? ofVersion }));
  }
  async admit(write) {
    const verdict2 = await this.onHead.admit(write);
    if (verdict2.denials.length === 0) return verdict2;
    const old = write.precedent && await this.onBase.admit(write.precedent);
    const known2 = new Set(old?.denials.map(({ guard }) => guard));
    const denials = verdict2.denials.filter(({ guard }) => !known2.has(guard)).map((denial) => {
      const owners = denial.policy ? this.sides.head.ownersOf(this.sides.clusterId, denial.policy) : [];
      return { ...denial, doubt: denial.doubt ?? mayReplace(owners.find(this.changesUnseen), "the policy") };
    });
    return { ...verdict2, denials };
  }
  /** A root that only stands for a folder has an unknown name, and may have and hand down a `postBuild`. */
  withUnseenVariables(write) {
    if (!this.sides.head.rootIsSynthetic) return write;
    const unknown = (text) => text === PATH_ROOT ? placeholder(text) : text.replace(VARIABLE2, placeholder);
    const fill = (object) => mapTexts(object, unknown);
    return { ...write, manifest: fill(write.manifest), live: write.live && fill(write.live) };
  }
  workingUnits() {
    const { base, clusterId } = this.sides;
    return [...base.units.values()].filter((unit) => unit.clusterId === clusterId && !unit.suspended);
  }
  /** Whether the base has the user apply something that no rendered role allows. */
  actsBeyondItsRoles(user) {
    const userOf = ({ unit }) => controllerOf(this.controllers, unit).userOf(unit, this.sides.base.store);
    return this.workingUnits().filter((unit) => userOf(unit).username === user.username).some(({ objects }) => objects.some((manifest) => this.onBase.authorize({ manifest, live: manifest, user })));
  }
  /** A version or a field that the base gets through with is one that the cluster knows, whatever our schemas say. */
  async worksOnBase(problem, { manifest, user }) {
    const isOfSchema = isAboutType(problem) || problem.message.endsWith("field not declared in schema");
    const isBundled = this.sides.after.kinds.find(refOf(manifest))?.origin === "flux";
    if (problem.effect === "ignored" || !(isOfSchema || isBundled)) return false;
    const witnesses = this.workingUnits().filter(({ ref }) => isAboutType(problem) || !this.controllers.of(ref)?.runsHelm).flatMap(({ objects }) => objects).filter(
      (one) => one.kind === manifest.kind && one.apiVersion === manifest.apiVersion && holds2(one, problem.path)
    );
    for (const witness of witnesses.slice(0, MAX_WITNESSES)) {
      const old = await this.onBase.validate({ manifest: witness, user, applier: "kustomize-controller" });
      const isAlike = (one) => isOfSchema ? shapeOf(one.path) === shapeOf(problem.path) : signatureOf(one) === signatureOf(problem);
      if (old.some((one) => one.effect === problem.effect && isAlike(one))) return true;
    }
    return false;
  }
  /** The cluster is older than is assumed if the base uses an API that was removed no later than this one. */
  fitsOlderCluster(manifest) {
    const removalOf = (object) => servingOf(object, this.versions)?.removedIn;
    const removal = removalOf(manifest) ?? "";
    const key = removal.startsWith(PRODUCTS.fluxVersion) ? "fluxVersion" : "kubeVersion";
    if (!removal || !this.sides.head.inputs?.[`${key}Assumed`]) return false;
    const isNoLater = (other) => other?.startsWith(PRODUCTS[key]) === true && other.localeCompare(removal, "en", { numeric: true }) <= 0;
    return this.workingUnits().some(({ objects }) => objects.map(removalOf).some(isNoLater));
  }
  /** The unit is new or changed, and what it now applies is not known. */
  changesUnseen = (unit) => (unit.failure ?? unit.rendering?.omitted) !== void 0 && this.sides.head.counterpartIn(this.sides.base, unit)?.job.key !== unit.job.key;
  doubtOfSchema(manifest) {
    const { head, after, clusterId } = this.sides;
    const { origin: origin2, plural: plural2, group } = after.kinds.describe(refOf(manifest));
    const units = [...head.units.values()].filter((unit) => unit.clusterId === clusterId);
    let doubt;
    if (origin2 === "crd") {
      const owners = head.ownersOf(clusterId, { ...CRD, name: `${plural2}.${group}` });
      doubt = mayReplace((owners.length > 0 ? owners : units).find(this.changesUnseen), "its CRD");
    } else if (origin2 === "assumed" && groupOf(manifest.apiVersion).includes(".")) {
      const unseen = units.find(({ failure: failure2, rendering }) => failure2 ?? rendering?.omitted);
      const ofKind = unseen && `${formatRef(unseen.ref)} was not rendered, and may bring the kind's CRD`;
      return (problem) => problem.path[0] === "kind" ? ofKind : void 0;
    }
    return ({ path }) => path[0] === "metadata" ? void 0 : doubt;
  }
  /** That an API is not served is certain only if it holds on every version that the cluster may run. */
  async doubtsOfVersions(write, found) {
    if (!found.some(isAboutType)) return void 0;
    const { head, clusterId, before, after } = this.sides;
    for (const key of ["kubeVersion", "fluxVersion"]) {
      if (clusterId === HOME_CLUSTER && !head.inputs?.[`${key}Assumed`]) continue;
      for (const version of LIKELY[key]) {
        const problems = await new ClusterStandards(after, { ...this.versions, [key]: version }, before).validate(
          write
        );
        const settle = clusterId === HOME_CLUSTER ? `; set "${key}" to the cluster's version` : "";
        if (!problems.some(isAboutType)) return `${PRODUCTS[key]} ${version} serves it${settle}`;
      }
    }
    return void 0;
  }
};
var mayReplace = (unit, what) => unit && `${formatRef(unit.ref)} changes too and was not rendered, so it may replace ${what}`;
var signatureOf = ({ path, message }) => `${shapeOf(path)} ${message.replace(/\[\d+\]|element \d+/g, "")}`;
function holds2(value, [step, ...rest]) {
  if (step === void 0) return value !== void 0;
  if (typeof step === "number") return listAt(value).some((item) => holds2(item, rest));
  return isFields(value) && holds2(valueAt(value, step), rest);
}

// src/rehearsal/event-log.ts
var EventLog = class {
  constructor(base, head, existedBefore) {
    this.base = base;
    this.head = head;
    this.existedBefore = existedBefore;
  }
  base;
  head;
  existedBefore;
  events = [];
  /** By place: each removal that an event gave, with that event's index. The last one holds. */
  histories = /* @__PURE__ */ new Map();
  append(event) {
    this.events.push(event);
    if (event.type === "request") this.noteDelete(event);
    else if (event.type === "objection") this.noteObjection(event);
    else if (event.type === "rollback") this.rollBack(event.to);
    else if (event.type === "left-behind" || event.type === "possible-delete") {
      const { clusterId, live, cause, reason } = event;
      const ref = refOf(live);
      const isAccountedFor = this.head.ownersOf(clusterId, ref).length > 0 || this.removalOf(clusterId, ref);
      if (event.type === "left-behind" && isAccountedFor) return;
      const outcome = event.type === "left-behind" ? "orphaned" : "unknown";
      this.note(clusterId, live, { outcome, cause, denials: [], reasons: [reason] });
    }
  }
  removalOf(clusterId, ref) {
    return this.histories.get(placeOf({ clusterId, ref }))?.at(-1)?.removal;
  }
  /** A hook that runs again, as a finalizer retries, counts by its last run. */
  hooks() {
    const records = this.events.flatMap((event) => event.type === "hook" ? [event.record] : []);
    return [...new Map(records.map((it) => [`${it.release.key} ${it.event} ${keyOf(it.hook)}`, it])).values()];
  }
  effects() {
    return {
      removals: [...this.histories.values()].flatMap((history) => history.at(-1)?.removal ?? []),
      hooks: this.hooks(),
      failedApplies: this.events.flatMap((event) => event.type === "failed-apply" ? [event.failure] : [])
    };
  }
  noteDelete({ clusterId, sender, request, response, live }) {
    if (request.verb !== "delete" || request.dryRun || !live || live.metadata.deletionTimestamp) return;
    const byHook = sender.hook && response.ok ? { step: HOOK_STEP, by: sender.hook, orphan: request.orphan } : void 0;
    const cause = sender.cause ?? byHook;
    if (!cause) return;
    const reasons = [
      ...cause.doubt ? [cause.doubt] : [],
      ...response.ok ? response.doubts.map(describeObjection) : []
    ];
    const certain = response.ok ? cause.step === HOOK_STEP ? "cleaned-up" : "deleted" : "blocked";
    const outcome = reasons.length > 0 ? "unknown" : certain;
    const earlier = this.removalOf(clusterId, request.ref);
    const repeatsDenial = outcome === "blocked" && earlier?.outcome === "blocked";
    if (repeatsDenial && (!followsUnknown(earlier) || followsUnknown({ cause }))) return;
    this.note(clusterId, live, { outcome, cause, denials: verdictOf(response).denials, reasons, sender: sender.user });
  }
  noteObjection({ clusterId, live, sender: { user, cause }, verdict: verdict2 }) {
    const { denials, doubts } = verdict2;
    const reasons = [
      ...cause.doubt ? [cause.doubt] : [],
      ...denials.length > 0 ? [] : doubts.map(describeObjection)
    ];
    this.record(clusterId, live, {
      outcome: reasons.length > 0 ? "unknown" : "blocked",
      cause,
      denials,
      reasons,
      sender: user
    });
  }
  note(clusterId, object, facts) {
    if (this.existedBefore(clusterId, refOf(object))) this.record(clusterId, object, facts);
  }
  record(clusterId, object, facts) {
    const ref = refOf(object);
    const candidates = this.base.ownersOf(clusterId, ref);
    const owner = candidates.find(({ key }) => key === refKey(facts.cause.by)) ?? candidates.at(-1);
    if (!owner && facts.cause.step.ownedOnly) return;
    const stillRendered = this.head.ownersOf(clusterId, ref).length > 0;
    const removal = { ref, clusterId, object, owners: this.base.chainOf(owner), stillRendered, ...facts };
    getOrCreate(this.histories, placeOf(removal), () => []).push({ index: this.events.length - 1, removal });
  }
  /** Denials stay on record, since they explain why the hook failed. */
  rollBack(to) {
    for (const [place, history] of this.histories) {
      if (history.at(-1)?.removal.outcome === "blocked") continue;
      const earlier = history.filter(({ index }) => index < to);
      if (earlier.length > 0) this.histories.set(place, earlier);
      else this.histories.delete(place);
    }
  }
};

// src/rehearsal/target-cluster.ts
var TargetCluster = class {
  constructor(before, protect, surroundings2) {
    this.before = before;
    this.protect = protect;
    this.enforced = before;
    const judge5 = (request) => new Admission(this.enforced, { protect }).judge(request);
    this.server = new ApiServer(before.copy(), { ...surroundings2, admission: { judge: judge5 } });
  }
  before;
  protect;
  server;
  /**
   * What admission goes by: the base, and what hooks did to it. Nothing that the controllers apply or delete in
   * this merge is sure to reach the policy engines in time.
   */
  enforced;
  /** Whether a hook has written anything. */
  get altered() {
    return this.enforced !== this.before;
  }
  /** The verdict of these policies on a delete that is not sent. */
  whatIfDeleted(object, user, policies) {
    const server = new ApiServer(this.before, { admission: new Admission(policies, { protect: this.protect }) });
    return server.whatIf(user, { verb: "delete", ref: refOf(object) }, object);
  }
  /** Puts a hook's write into force. */
  enforce(ref) {
    if (!this.altered) this.enforced = this.before.copy();
    const object = this.server.view.get(ref);
    if (object) this.enforced.put(object);
    else this.enforced.remove(ref);
  }
  /** Returns the way back to this moment. */
  checkpoint() {
    const store = this.server.store.copy();
    const enforced = this.altered ? this.enforced.copy() : this.before;
    return () => {
      this.server.store = store;
      this.enforced = enforced;
    };
  }
};

// src/rehearsal/state.ts
var RehearsalState = class _RehearsalState {
  constructor(base, head, settings) {
    this.base = base;
    this.head = head;
    this.settings = settings;
    this.log = new EventLog(base, head, (clusterId, ref) => this.before(clusterId).get(ref) !== void 0);
    this.installed = new Map(base.units);
    this.allHooks = settings.allHooks;
    this.buildAtHead = settings.buildAtHead;
  }
  base;
  head;
  settings;
  log;
  allHooks;
  buildAtHead;
  /** By unit key: the plan whose objects the unit holds now. */
  installed;
  clusters = /* @__PURE__ */ new Map();
  endStates = /* @__PURE__ */ new Map();
  altered = /* @__PURE__ */ new Map();
  finalizing = /* @__PURE__ */ new Set();
  terminating = /* @__PURE__ */ new Map();
  cluster(clusterId) {
    return getOrCreate(this.clusters, clusterId, () => {
      const units = [...this.base.units.values(), ...this.head.units.values()];
      const readsStatus = units.some((unit) => unit.job.looksUp || unit.hooks.length > 0);
      const before = liveStore(clusterId, this.base, readsStatus ? this.settings.controllers : void 0);
      return new TargetCluster(before, this.settings.protect, this.surroundingsOf(clusterId));
    });
  }
  async reconcile(after) {
    if (!after.failure && breakageOf(after, this.base, this.head)) return;
    const counterpart = this.head.counterpartIn(this.base, after);
    const before = counterpart && this.installed.get(counterpart.key);
    await controllerOf(this.settings.controllers, after.unit).reconcile(before, after, this);
    this.installed.set(after.key, after);
  }
  live(clusterId) {
    return this.cluster(clusterId).server.view;
  }
  before(clusterId) {
    return this.cluster(clusterId).before;
  }
  userOf(unit, home = this.before(HOME_CLUSTER)) {
    return controllerOf(this.settings.controllers, unit).userOf(unit, home);
  }
  after(clusterId) {
    return getOrCreate(
      this.endStates,
      clusterId,
      () => clusterId === HOME_CLUSTER ? this.head.store : remoteEndState(clusterId, this.base, this.head)
    );
  }
  alterations(clusterId) {
    return getOrCreate(this.altered, clusterId, () => findAlterations(this.sidesOf(clusterId)));
  }
  preview(clusterId, sender, request, live) {
    return this.cluster(clusterId).server.preview(sender, request, live);
  }
  send(clusterId, sender, request) {
    return this.cluster(clusterId).server.request(sender, request);
  }
  async delete(clusterId, ref, sender) {
    const live = this.live(clusterId).get(ref);
    if (!live || live.metadata.deletionTimestamp) return void 0;
    const { skipsAdmission, collection = false } = sender.cause.step;
    const caller = { skipAdmission: skipsAdmission ?? this.settings.unguarded, ...sender };
    const response = await this.send(clusterId, caller, { verb: "delete", ref, collection });
    return response.ok ? void 0 : response;
  }
  leaveBehind(clusterId, ref, cause, reason) {
    const live = this.live(clusterId).get(ref);
    if (live) this.log.append({ type: "left-behind", clusterId, live, cause, reason });
  }
  mayDelete(clusterId, ref, cause, reason) {
    const live = this.live(clusterId).get(ref);
    if (live) this.log.append({ type: "possible-delete", clusterId, live, cause, reason });
  }
  whatIfDeleted(clusterId, live, user, as) {
    return this.cluster(clusterId).server.whatIf(user, { verb: "delete", ref: refOf(live), ...as }, live);
  }
  recordObjection(clusterId, live, sender, verdict2) {
    this.log.append({ type: "objection", clusterId, live, sender, verdict: verdict2 });
  }
  failApply(failure2) {
    this.log.append({ type: "failed-apply", failure: failure2 });
  }
  ignoreFields(ignored) {
    this.log.append({ type: "ignored-fields", ignored });
  }
  doubtWrite(write) {
    this.log.append({ type: "undecided-write", write });
  }
  async runHook(clusterId, hook, ownObjects) {
    const { runWorkload } = await import("./workload-HC4VEVZT.js");
    const { server } = this.cluster(clusterId);
    const rights = server.store.copy();
    const rollBack = this.checkpoint();
    const own = new Set(ownObjects.map(keyOf));
    const arrivesLater = (ref) => own.has(refKey(ref)) || this.log.removalOf(clusterId, ref) !== void 0;
    const run = await runWorkload(hook, server, { arrivesLater });
    if (run.result === "failed") rollBack();
    return { run, mayClear: (ref) => mayChange(rights, run.user, ref) };
  }
  recordHook(record) {
    this.log.append({ type: "hook", record });
  }
  recordUninstall(uninstall) {
    this.log.append({ type: "uninstall", ...uninstall });
  }
  hooks() {
    return this.log.hooks();
  }
  effects() {
    return this.log.effects();
  }
  async onBaseAlone(work) {
    const unchanged = new _RehearsalState(this.base, this.base, this.settings);
    await work(unchanged);
    return unchanged.log.effects();
  }
  checkpoint() {
    const restores = [...this.clusters.values()].map((cluster) => cluster.checkpoint());
    const [installed, to] = [new Map(this.installed), this.log.events.length];
    return () => {
      for (const restore of restores) restore();
      this.installed = installed;
      this.log.append({ type: "rollback", to });
    };
  }
  sidesOf(clusterId) {
    const { base, head } = this;
    const before = clusterId === HOME_CLUSTER ? base.store : liveStore(clusterId, base);
    return { clusterId, base, head, before, after: this.after(clusterId) };
  }
  surroundingsOf(clusterId) {
    return {
      standards: new ChangeOnTrial(this.sidesOf(clusterId), this.settings.controllers),
      observe: ({ caller: sender, request, live }, response) => this.log.append({ type: "request", clusterId, sender, request, response, live, depth: this.finalizing.size }),
      finalize: (live) => this.finalize(clusterId, live),
      written: async (caller, ref) => {
        if (!caller.hook) return;
        this.cluster(clusterId).enforce(ref);
        if (caller.checkRbac) await this.retryFinalizers();
      }
    };
  }
  async finalize(clusterId, live) {
    const ref = refOf(live);
    const place = placeOf({ clusterId, ref });
    if (this.finalizing.has(place)) return false;
    this.finalizing.add(place);
    const free = await this.setOff({ clusterId, live, origin: { by: ref, after: this.log.removalOf(clusterId, ref) } });
    this.finalizing.delete(place);
    if (free) this.terminating.delete(place);
    else this.terminating.set(place, { clusterId, ref });
    return free;
  }
  /** Finalizers of controllers that are not rehearsed only delay a delete, so they are taken to finish. */
  async setOff(deleted) {
    const { clusterId, live } = deleted;
    const { controllers } = this.settings;
    let free = true;
    const installed = clusterId === HOME_CLUSTER ? this.installed.get(keyOf(live)) : void 0;
    if (installed) free = await controllerOf(controllers, live).finalize(installed, deleted, this);
    if (installed && free) this.installed.delete(installed.key);
    for (const handler of controllers.deleteHandlers) {
      if (handler.handles(live)) free = await handler.onDelete(deleted, this) && free;
    }
    return free;
  }
  /** Finalizers retry without end, so a hook may clear the way after it has sent the delete. */
  async retryFinalizers() {
    for (const { clusterId, ref } of [...this.terminating.values()]) {
      const live = this.live(clusterId).get(ref);
      if (live?.metadata.deletionTimestamp) await this.cluster(clusterId).server.finalize(live);
    }
  }
};

// src/rehearsal/rehearse.ts
async function rehearse(base, head, inputs, options) {
  const { controllers, protect, allHooks = false, unguarded, edited = [] } = options;
  let renderer;
  const buildAtHead = async (unit) => (await (renderer ??= UnitRenderer.open(inputs, controllers, head.store, base))).build(unit);
  const state = new RehearsalState(base, head, { controllers, protect, allHooks, unguarded, buildAtHead });
  for (const { clusterId, object } of edited) state.cluster(clusterId).server.store.put(object);
  await controllers.reconcileRoot(state);
  for (const unit of inReconcileOrder(head, controllers)) await state.reconcile(unit);
  await reconcileOrphans(state, inputs);
  const effects = state.log.effects();
  const resumedHead = onceResumed(base, head, controllers);
  let withoutGuards;
  return {
    base,
    head,
    events: state.log.events,
    ...effects,
    removals: unguarded ? effects.removals : await finalRemovals(state, effects),
    before: (clusterId) => state.before(clusterId),
    resumed: resumedHead && await rehearse(base, resumedHead, inputs, options),
    unguarded: () => withoutGuards ??= rehearse(base, head, inputs, { ...options, unguarded: true })
  };
}
function onceResumed(base, head, controllers) {
  const waiting = [...head.units.values()].filter((unit) => {
    const before = unit.suspended ? head.counterpartIn(base, unit) : void 0;
    return before && before.job.key !== unit.job.key;
  });
  if (waiting.length === 0) return void 0;
  const resume = (unit) => controllerOf(controllers, unit).resume?.(unit) ?? unit;
  return head.withUnits(waiting.map((planned) => ({ ...planned, unit: resume(planned.unit), suspended: false })));
}
function inReconcileOrder(head, controllers) {
  const releasesAbove = (unit) => head.chainOf(unit).filter(({ ref }) => controllers.of(ref)?.runsHelm);
  return [...head.units.values()].map((unit) => ({ unit, rank: releasesAbove(unit).length })).sort((a, b) => a.rank - b.rank).map(({ unit }) => unit);
}
async function reconcileOrphans(state, inputs) {
  const { base, head } = state;
  const { controllers } = state.settings;
  const waiting = state.log.effects().removals.filter(
    ({ outcome, clusterId, ref }) => outcome === "orphaned" && clusterId === HOME_CLUSTER && base.unitOf(ref)
  ).map(({ object }) => object);
  if (waiting.length === 0) return;
  state.allHooks = false;
  const renderer = await UnitRenderer.open(inputs, controllers, state.live(HOME_CLUSTER), base);
  const lookups = new LookupClusters(controllers, head, base);
  const seen = new Set(head.units.keys());
  const isGone = (ref) => !state.live(HOME_CLUSTER).get(ref) && state.before(HOME_CLUSTER).get(ref);
  for (const unit of waiting) {
    const key = keyOf(unit);
    const needs = controllerOf(controllers, unit).settingsOf(unit).requirements.map(({ ref }) => ref);
    if (seen.has(key) || !base.units.has(key) || [refOf(unit), ...needs].some(isGone)) continue;
    seen.add(key);
    const plan = await renderer.render(unit, { cluster: () => lookups.clusterFor(unit) });
    await state.reconcile(plan);
    if (plan.clusterId === HOME_CLUSTER) waiting.push(...plan.children);
  }
}

// src/rehearsal/timeline.ts
function timelineOf({ events }) {
  return events.flatMap((event) => {
    if (event.type !== "request") return [];
    const { sender, request, response, depth } = event;
    const name = sender.hook && sender.checkRbac ? `hook ${formatRef(sender.hook)}` : sender.user.username.split(":").at(-1);
    const dryRun = "dryRun" in request && request.dryRun ? " (dry run)" : "";
    const exchange = `${subjectOf(request)}${dryRun} -> ${answerOf(response)}`;
    return `${"  ".repeat(depth)}${name ?? ""}: ${request.verb} ${sender.mask?.(exchange) ?? exchange}`;
  });
}
function subjectOf(request) {
  if (request.verb === "list") return `${request.type.kind} in ${request.namespace ?? "all namespaces"}`;
  return formatRef(request.verb === "create" ? refOf(request.object) : request.ref);
}
function answerOf(response) {
  if (!response.ok) return response.reason === "NotFound" ? "not found" : response.message;
  return response.doubts.length > 0 ? `unknown: ${response.doubts.map(({ guard }) => guard).join(", ")}` : "ok";
}

// src/pipeline/faults.ts
var MAX_LISTED = 10;
async function requireNoFault(variant, comparisons) {
  const needed = await Promise.all(comparisons.map(neededUnits));
  endRunFor(variant, needed.flat());
}
function requireNoFaultIn(variant, plan, wanted) {
  const keys = new Set(wanted.map(refKey));
  endRunFor(
    variant,
    hiddenIn(plan).filter(({ key }) => keys.has(key))
  );
}
var hiddenIn = (plan) => [...plan.units.values()].filter(({ failure: failure2 }) => failure2?.details.fault);
async function neededUnits({ base, head, removals = [] }) {
  if ([base, head].flatMap(hiddenIn).length === 0) return [];
  const gaps = await gapsOf(base, head);
  const deletes = removals.some(({ outcome }) => outcome !== "orphaned" && outcome !== "blocked");
  const isNeeded = (unit, counterpart) => {
    if (counterpart?.job.key !== unit.job.key || gaps.some(({ object }) => refKey(object) === unit.key)) return true;
    if (removals.some((removal) => dependsOn(removal, unit))) return true;
    return !isKind(unit.ref, HELM_RELEASE) && (gaps.length > 0 || deletes);
  };
  return [
    ...hiddenIn(head).filter((unit) => isNeeded(unit, head.counterpartIn(base, unit))),
    ...hiddenIn(base).filter((unit) => isNeeded(unit, base.counterpartIn(head, unit)))
  ];
}
function dependsOn({ ref, outcome, reasons }, unit) {
  const name = formatRef(unit.ref);
  const names2 = (reason) => reason.split(/[\s,;()]+|[.:](?:\s|$)/).includes(name);
  return refKey(ref) === unit.key || outcome === "unknown" && reasons.some(names2);
}
function endRunFor(variant, hidden) {
  const units = uniqueBy(hidden, ({ key }) => key);
  if (units.length === 0) return;
  const listed2 = units.slice(0, MAX_LISTED);
  const remedy = listed2.map(({ failure: failure2 }) => failure2?.details.remedy).find(Boolean);
  const message = [
    `variant "${variant}" could not be checked: a fault of the machine or the network hid what the check needs`,
    ...listed2.map(({ ref, failure: failure2 }) => `${formatRef(ref)}: ${failure2?.message ?? ""}`),
    ...units.length > listed2.length ? [`and ${units.length - listed2.length} more`] : [],
    `fix: run it again${remedy ? `; if the fault lasts, ${remedy}` : ""}`
  ];
  throw new CheckError(message.join("\n"));
}

// src/rules/shared/settings.ts
function severityOf({ id, severity }, head, base) {
  return (id === WEAKENED_CHECK ? base : head)?.rules[id] ?? severity;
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
    ({ rule, variants: globs = [] }) => globs.filter((glob) => !variants.some(({ name }) => matchesName(glob, name))).map((glob) => `ignore: a waiver of ${rule} names the variant "${glob}", and there is none.`)
  );
}
function covers({ rule, object, variants }, finding) {
  return rule === finding.rule && (object === void 0 || finding.object !== void 0 && matchesObject(object, finding.object)) && (variants === void 0 || finding.variants.some((name) => variants.some((glob) => matchesName(glob, name))));
}

// src/pipeline/findings.ts
async function askRules({ head, base }, variants, ask) {
  const findings = [];
  for (const rule of RULES) {
    const severity = severityOf(rule, head.configuration.config, base.ownConfiguration?.config);
    if (severity === "off") continue;
    for (const { unsure, unchecked: unchecked2, ...draft } of await ask(rule) ?? []) {
      findings.push({
        rule: rule.id,
        severity: unchecked2 ? "notice" : unsure && severity === "error" ? "warning" : severity,
        variants,
        ...draft,
        ...worded(draft.explanation)
      });
    }
  }
  return findings;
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
        pairing: await pairVariants(run, revision, variants),
        isNew: run.options.config !== void 0 || !run.base.ownConfiguration?.config.upgradeFrom.includes(pattern)
      });
    }
  }
  return { points, complete };
}
var subjectOf2 = ({ rule, object }) => `${rule} ${object ? refKey(object) : ""}`;
async function rehearseFrom(run, point, { headInputs, baseVariant, locator, known: known2 }) {
  const { label } = point.revision.snapshot;
  const { variant, fluxVersion } = headInputs;
  const protect = protectedIn(run);
  const judge5 = (rehearsal2) => askRules(run, [variant.name], (rule) => rule.ofRehearsal?.({ rehearsal: rehearsal2, fluxVersion, locator }));
  const { base, head } = await planBoth(run, point.revision, point.pairing.counterpartOf(variant), headInputs);
  const rehearsal = await rehearse(base, head, headInputs, { controllers: CONTROLLERS, protect, allHooks: true });
  const reported = new Set(known2.map(subjectOf2));
  const found = (await judge5(rehearsal)).filter((finding) => !reported.has(subjectOf2(finding)));
  let older = /* @__PURE__ */ new Set();
  if (found.length > 0 && baseVariant && !point.isNew) {
    const baseInputs = await baseInputsOf(run.base, baseVariant, headInputs);
    const toBase = await rehearse(base, await planHead(baseInputs, CONTROLLERS, base), baseInputs, {
      controllers: CONTROLLERS,
      protect,
      allHooks: true
    });
    older = new Set((await judge5(toBase)).map(subjectOf2));
  }
  const findings = found.flatMap((finding) => {
    const { headline, details, fixes } = explanationOf(finding);
    const stated = (...notes) => worded({ headline: `${headline} on an upgrade from ${label}`, details: [...notes, ...details], fixes });
    if (!older.has(subjectOf2(finding))) return [{ ...finding, from: label, ...stated() }];
    if (finding.severity !== "error") return [];
    const onBaseToo = stated(detail("note", "This is so on the base too; the change does not cause it."));
    return [{ ...finding, severity: "notice", from: label, ...onBaseToo }];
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
  const explanation = explain(
    `${gaps.length} units that change on an upgrade from ${from} are out of reach, so what they delete is not known`,
    detail("note", `They are ${gaps.flatMap(({ object }) => object ? formatRef(object) : []).join(", ")}.`),
    toFix('run without --offline and with their credentials, or map them under "sources"')
  );
  return [
    ...findings.filter((finding) => !gaps.includes(finding)),
    { rule, severity, variants, from, ...worded(explanation) }
  ];
}

// src/pipeline/summary.ts
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";
var LOCATED_REMOVALS = 20;
function summarizeVariant({ name, root }, base, head) {
  const refs = (units) => sortedBy(units, ({ key }) => key).map(({ ref }) => ref);
  const differs = (after) => {
    const before = base.units.get(after.key);
    if (!before) return false;
    if (after.failure && before.job.key !== after.job.key) return true;
    const shape = ({ unit, objects, hooks }) => [unit.spec, unit.metadata.labels, objects, hooks];
    return (before.unit !== after.unit || before.objects !== after.objects) && !isDeepStrictEqual7(shape(before), shape(after));
  };
  return {
    name,
    units: {
      added: refs(head.realUnits().filter((unit) => !head.counterpartIn(base, unit))),
      removed: refs(base.realUnits().filter((unit) => !base.counterpartIn(head, unit))),
      changed: refs(head.realUnits().filter(differs))
    },
    changedRoot: head.rootIsSynthetic && head.root && differs(head.root) ? rootPath(root) : void 0,
    coverage: { ...coverageOf(head), withoutCrd: countWithoutCrd(head) || void 0 }
  };
}
function countWithoutCrd(plan) {
  const clusters = groupBy(plan.units.values(), ({ clusterId }) => clusterId);
  return [...clusters].flatMap(([clusterId, units]) => {
    const { kinds } = clusterId === HOME_CLUSTER ? plan.store : liveStore(clusterId, plan);
    const isUnknown = (type) => type.group.includes(".") && kinds.describe(type).origin === "assumed";
    return units.flatMap(({ objects }) => objects.map(refOf).filter(isUnknown));
  }).length;
}
function coverageOf(plan) {
  const failed = [...plan.units.values()].flatMap(({ ref, failure: failure2, rendering }) => {
    const cause = failure2 ?? rendering?.omitted?.failure;
    const extent = failure2 ? "" : "rendered in part, without ";
    return cause ? [{ object: ref, reason: extent + cause.message, remedy: cause.details.remedy }] : [];
  });
  const unplanned = unplannedUnits(plan).map(({ object, reason, remedy }) => ({
    object: refOf(object),
    reason,
    remedy
  }));
  const deferred = [...plan.units.values()].filter((unit) => unit.deferred).length;
  return {
    units: plan.units.size - deferred + unplanned.length,
    rendered: plan.units.size - deferred - failed.length,
    deferred: deferred || void 0,
    notRendered: sortedBy([...failed, ...unplanned], ({ object }) => refKey(object))
  };
}
async function completenessOf(base, head) {
  const gaps = await gapsOf(base, head);
  const outOfSight = gaps.flatMap(({ object, needsSetting }) => needsSetting ? [object] : []);
  return {
    partlyChecked: gaps.length > 0 || [...head.units.values()].some((unit) => breakageOf(unit, base, head)) || void 0,
    outOfSight: outOfSight.length > 0 ? outOfSight : void 0
  };
}
function stoppedUnits({ head, failedApplies, hooks }, findings) {
  const owners = new Map([
    ...hooks.map(({ hook, release }) => [keyOf(hook), release]),
    ...failedApplies.map(({ ref, owner }) => [refKey(ref), owner])
  ]);
  const stops = findings.filter(stopsUnit).flatMap(objectsIn).flatMap((object) => {
    const unit = owners.get(refKey(object)) ?? head.units.get(refKey(object));
    return unit && unit.ref.name !== PATH_ROOT ? { object, unit } : [];
  });
  if (stops.length === 0) return void 0;
  return sortedBy(
    groupBy(stops, ({ unit }) => unit.key),
    ([key]) => key
  ).map(([, same]) => ({
    unit: same[0].unit.ref,
    over: sortedBy(
      uniqueBy(
        same.map(({ object }) => object),
        refKey
      ),
      refKey
    ),
    waiting: sortedBy(
      [...head.withDependents(same[0].unit)].slice(1).map(({ ref }) => ref),
      refKey
    )
  }));
}
function reportRemovals(variant, rehearsal, { from, locator }) {
  const starts = rehearsal.removals.filter(({ cause }) => !cause.after);
  const located = new Set(sortedBy(starts, ({ ref }) => refKey(ref)).slice(0, LOCATED_REMOVALS));
  return Promise.all(
    rehearsal.removals.map(async (removal) => ({
      variant,
      outcome: hangsOf(removal, rehearsal).length > 0 ? "unknown" : removal.outcome,
      object: removal.ref,
      owners: ownerRefs(removal),
      by: removal.cause.by.name === PATH_ROOT ? void 0 : removal.cause.by,
      after: removal.cause.after?.ref,
      location: located.has(removal) ? await locator?.causeOf(removal, rehearsal) : void 0,
      replaced: isReallyDeleted(removal) && removal.stillRendered && !removal.cause.after || void 0,
      protected: isProtected(removal) || void 0,
      from
    }))
  );
}

// src/pipeline/check-variant.ts
async function checkVariant(run, variant, change) {
  const headInputs = await headInputsOf(run, variant);
  const baseVariant = change.pairing.counterpartOf(variant);
  const few = await planOnDemand(run, baseVariant, headInputs);
  const result = few && await checkPlans(run, few, change);
  const isClean = result?.findings.every(({ rule, severity }) => severity === "notice" || rule === notRendered2.id);
  if (result && (isClean || !result.summary.coverage.deferred)) return result;
  return checkPlans(run, await planBoth(run, run.base, baseVariant, headInputs), change);
}
async function checkPlans(run, plans, change) {
  const { pairing, locator, starts, changelog } = change;
  const { configuration } = run.head;
  const { headInputs } = plans;
  const { variant } = headInputs;
  const baseVariant = pairing.counterpartOf(variant);
  if (!change.hasSeveralVariants || plans.base.root?.failure?.kind !== "broken") requireRenderedRoot(plans);
  const promotion = promotionOf(plans.base, plans.head, change.target);
  const allHooks = starts.points.length > 0;
  const rehearsal = await rehearse(plans.base, plans.head, headInputs, {
    controllers: CONTROLLERS,
    protect: protectedIn(run),
    allHooks
  });
  const context = { rehearsal, locator, fluxVersion: headInputs.fluxVersion };
  const known2 = await askRules(run, [variant.name], (rule) => rule.ofRehearsal?.(context));
  const older = await Promise.all(
    starts.points.map((point) => rehearseFrom(run, point, { headInputs, baseVariant, locator, known: known2 }))
  );
  const supported = allHooks && starts.complete && !run.options.variants?.length ? older : void 0;
  const overall = await askRules(
    run,
    [variant.name],
    (rule) => rule.ofVariant?.({ ...context, variant, configuration, changelog, supported })
  );
  const rehearsals = [rehearsal, ...older.map((start) => start.rehearsal)];
  await requireNoFault(variant.name, rehearsals);
  const lost = highImpactLosses(rehearsal).map(({ ref }) => ref);
  const timeline = () => [
    ...timelineOf(rehearsal),
    ...older.flatMap((s) => [`from ${s.label}:`, ...timelineOf(s.rehearsal)])
  ];
  const removals = await Promise.all([
    reportRemovals(variant.name, rehearsal, { locator: run.options.diffs ? locator : void 0 }),
    ...older.map((start) => reportRemovals(variant.name, start.rehearsal, { from: start.label }))
  ]);
  return {
    headInputs,
    rehearsal,
    rehearsals,
    notes: [
      ...recognitionNotes([plans.base, plans.head]),
      ...promotion ? [
        `${variant.name} follows ${promotion.follows}, so the change reaches it ${promotion.isWhole ? "" : "in full "}when it is promoted.`
      ] : []
    ],
    summary: {
      ...summarizeVariant(variant, plans.base, plans.head),
      ...await completenessOf(plans.base, plans.head),
      losesData: lost.length > 0 ? lost : void 0,
      promotedBy: promotion?.follows,
      withoutTenant: run.fleet && ![plans.base, plans.head].some(readsRepository) || void 0,
      stopped: stoppedUnits(rehearsal, known2),
      timeline: run.options.timeline ? timeline() : void 0,
      neededHooks: supported && neededHooks(rehearsals),
      usedHookFiles: supported && usedHookFiles(rehearsals)
    },
    removals: removals.flat(),
    findings: [
      ...known2.map((it) => whenPromoted(it, promotion)),
      ...older.flatMap(({ findings }) => findings),
      ...overall
    ]
  };
}
function whenPromoted(finding, promotion) {
  if (!promotion?.isWhole) return finding;
  const explanation = explanationOf(finding);
  const note = detail("note", `This happens when it is promoted: the cluster follows ${promotion.follows}.`);
  return { ...finding, ...worded({ ...explanation, details: [...explanation.details, note] }) };
}

// src/pipeline/compare.ts
function comparedVariant(variant, base, head) {
  return { variant, base: ownedObjects(base), head: ownedObjects(head) };
}
var unlabelled = /* @__PURE__ */ new WeakMap();
function ownedObjects(plan) {
  return [...plan.units.values()].flatMap((unit) => {
    const { rendering, hooks } = unit;
    const owner = unit === plan.root && plan.rootIsSynthetic ? void 0 : unit.ref;
    const renderer = rendererOf(unit.ref);
    const objects = unit.objects.map(
      (placed, index) => getOrCreate(
        unlabelled,
        placed,
        () => inNamespace(rendering?.objects[index] ?? placed, placed.metadata.namespace)
      )
    );
    return [...rendering?.release?.crds ?? [], ...objects, ...hooks].map((object) => ({ object, owner, renderer }));
  });
}

// src/pipeline/waivers.ts
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";

// src/pipeline/change-texts.ts
async function changeTexts(run, { thorough }) {
  const { description, mergedTexts } = run.options;
  const text = description?.truncated ? description.text.slice(0, description.text.lastIndexOf("\n") + 1) : description?.text;
  const commits = await commitsOf(run, thorough);
  return [
    ...text === void 0 ? [] : [{ place: "the description", text }],
    ...commits.map(({ id, message }) => ({ place: `commit ${id.slice(0, 8)}`, text: message })),
    ...thorough && await mergedTexts?.(firstParentsOf(commits)) || []
  ];
}
async function commitsOf({ repository, base, head, options, notes }, fetch) {
  if (!repository || !base.snapshot.commit || options.headDir !== void 0) return [];
  const tips = head.snapshot.commit ? [head.snapshot.commit] : repository.workTreeHeads();
  const { commits, isComplete } = await repository.commitsSince(base.snapshot.commit, tips, { fetch });
  if (fetch && !isComplete) {
    notes.push(
      `Not every commit message was searched for Prunecheck-Accept, as this clone is shallow; ${FULL_CLONE_HINT}.`
    );
  }
  return commits;
}
function firstParentsOf(commits) {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const steps = [];
  for (let step = commits[0]; step; step = byId.get(step.parents[0] ?? "")) steps.push(step);
  return steps;
}

// src/pipeline/waivers.ts
var ruleOf = (finding) => RULES.find(({ id }) => id === finding.rule);
var mayBeAccepted = (finding) => !ruleOf(finding)?.neverAccepted;
var fits = (line, finding) => mayBeAccepted(finding) && accepts(line, finding);
async function waive(run, all, selection, today) {
  const { ignore } = run.head.configuration.config;
  const { findings: open, ignored } = applyWaivers(all, ignore, today);
  const isSettled = (lines2) => open.every(
    (finding) => finding.severity === "notice" || !mayBeAccepted(finding) || lines2.some((line) => fits(line, finding))
  );
  const atHand = await linesOf(run, { thorough: false });
  const { lines, setAside } = isSettled(atHand.lines) ? atHand : await linesOf(run, { thorough: true });
  const hide = await run.services.secrets.readyFor(open.map(({ message }) => message));
  const findings = [];
  for (const finding of open) {
    const place = lines.find((line) => fits(line, finding))?.place;
    if (place) ignored.push({ ...finding, reason: `accepted in ${place}`, acceptedIn: place });
    else findings.push(withLineToPaste(finding, setAside, hide));
  }
  const unusedLines = uniqueBy(lines, printLine).filter((line) => !all.some((finding) => fits(line, finding)));
  const entries = ignore.filter(
    (entry) => !hasExpired(entry, today) && wasTried(entry, selection) && !isStanding(entry, run) && !all.some((finding) => covers(entry, finding))
  );
  const context = { configuration: run.head.configuration, entries, lines: unusedLines };
  const unused = run.options.variants?.length ? [] : await askRules(run, [], (rule) => rule.ofUnusedWaivers?.(context));
  return { findings, ignored, unused };
}
async function linesOf(run, search) {
  const read = await Promise.all((await changeTexts(run, search)).map(readAcceptLines));
  return { lines: read.flatMap(({ lines }) => lines), setAside: read.flatMap(({ setAside }) => setAside) };
}
function withLineToPaste(finding, setAside, hide) {
  const explanation = explanationOf(finding);
  const unseen = setAside.find((line) => fits(line, finding));
  const isOffered = finding.severity === "error" && ruleOf(finding)?.canBeIntended;
  if (!unseen && !isOffered) return finding;
  const note = unseen && `The line in ${unseen.place} does not count: it must stand alone, outside quotations, code and HTML.`;
  return {
    ...finding,
    ...worded({
      ...explanation,
      details: [...explanation.details, ...note ? [detail("note", note)] : []],
      acceptWith: isOffered ? [lineToAccept(finding, hide)] : void 0
    })
  };
}
function isStanding(entry, { base }) {
  const isOld = base.ownConfiguration?.config.ignore.some((old) => isDeepStrictEqual8(old, entry)) === true;
  const name = entry.object?.split("/").slice(1).at(-1);
  const waivesError = RULES.some(({ id, severity }) => id === entry.rule && severity === "error");
  return isOld && !(waivesError && name !== void 0 && !isGlob(name));
}
function wasTried({ variants: globs }, { all, wanted }) {
  const named2 = all.filter(({ name }) => globs?.some((glob) => matchesName(glob, name)));
  return named2.every((variant) => wanted.includes(variant));
}

// src/rules/shared/locator.ts
import { posix as posix3 } from "node:path";

// src/rules/shared/changed-lines.ts
var MAX_CHANGED_LINES = 5e3;
var isComment = (text) => /^\s*(#|\{\{-? *\/\*)/.test(text);
var indentOf = (text) => /^[\s-]*/.exec(text)?.[0].length ?? 0;
async function changedLines(baseText, headText) {
  const { diffArrays } = await import("./libesm-S4MA2QPM.js");
  const [base, head] = [baseText.split(/\r?\n/), headText.split(/\r?\n/)];
  const essence = (lines) => lines.map((line) => line.replace(/,?\s*$/, ""));
  const parts = diffArrays(essence(base), essence(head), { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  const context = { base: surroundings(base), head: surroundings(head) };
  const changed = [];
  const take = (side, start, count, replaced) => {
    const lines = (side === "base" ? base : head).slice(start, start + count);
    const deleted = new Set(side === "base" ? lines : []);
    lines.forEach((text, offset) => {
      if (!/\w/.test(text) || isComment(text) && replaced.every(isComment)) return;
      const line = { side, number: start + offset + 1, text, replaced: replaced[offset] ?? replaced.join("\n") };
      const { parents, identity } = context[side](start + offset);
      const staying = parents.split("\n").filter((parent) => !deleted.has(parent));
      changed.push({ ...line, parents: staying.join("\n"), identity });
    });
  };
  let [inBase, inHead] = [0, 0];
  parts.forEach(({ added, removed, count }, index) => {
    const previous = parts[index - 1];
    if (removed && count > (parts[index + 1]?.added ? parts[index + 1]?.count ?? 0 : 0))
      take("base", inBase, count, []);
    if (added) take("head", inHead, count, previous?.removed ? previous.value : []);
    if (!added) inBase += count;
    if (!removed) inHead += count;
  });
  return changed;
}
function surroundings(lines) {
  const parents = [];
  const identities = [];
  let open = [];
  let identity = { text: "" };
  for (const text of lines) {
    if (text.startsWith("---")) [open, identity] = [[], { text: "" }];
    if (/^ {0,4}"?(kind|name)"?:|^metadata: *\{/.test(text) && identity.text.length < 500) identity.text += `${text}
`;
    const counts = /^[\s-]*["'\w]/.test(text);
    const isItem = /^\s*- /.test(text);
    const indent = indentOf(text) - (isItem ? 1 : 0);
    while (counts && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    parents.push(
      open.slice(-8).map((parent) => parent.text).join("\n")
    );
    identities.push(identity);
    if (counts) open.push({ indent, text: text.slice(0, 200) });
  }
  return (index) => ({ parents: parents[index] ?? "", identity: identities[index]?.text ?? "" });
}

// src/rules/shared/locator.ts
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
    return getOrCreate(this.causes, start, async () => {
      const units = start.owners.flatMap((owner) => [owner, base.counterpartIn(head, owner) ?? owner]);
      const byHook = start.stillRendered && hooks.find(({ hook }) => hook.metadata.name === start.cause.by.name);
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
      const { lines, isHook, mayShow } = await this.changedFile(path);
      const fileScore = (near + 1) / (search.units.length + 1) + Number(named2) - (isHook ? 10 : 0);
      for (const line of lines) {
        const edit = search.quotedIn === void 0 ? scoreEdit(path, line) : scoreQuote(path, line, search.quotedIn);
        const score = fileScore + scoreLine(line, search) + edit;
        if (best && score <= best.score) continue;
        best = { score, location: locationOf(path, line.number, mayShow(line) ? line.text : void 0, line.side) };
      }
    }
    return best?.location;
  }
  /** The line that a failed build names, if the change touches its file; else the edit that most likely causes it. */
  async failureLine(search, message, named2) {
    const isChanged = named2 && this.base.id(named2.file) !== this.head.id(named2.file);
    const { file = "", line } = named2 ?? {};
    const exact = line === void 0 ? void 0 : await this.findLine(file, (_, index) => index + 1 === line);
    if (isChanged) return exact ?? this.firstChangeIn(file);
    return await this.changedLine({ ...search, quotedIn: message }) ?? exact ?? (named2 && { file, line: 1 });
  }
  async firstChangeIn(path) {
    const { lines, mayShow } = await this.changedFile(path);
    const [line] = lines;
    return line ? locationOf(path, line.number, mayShow(line) ? line.text : void 0, line.side) : { file: path, line: 1 };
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
    const lines = text.split(/\r?\n/);
    const index = lines.findIndex(test2);
    if (index < 0) return void 0;
    return locationOf(file, index + 1, MAY_HOLD_SECRETS.test(text) ? void 0 : lines[index], side);
  }
  changedFile(path) {
    return getOrCreate(this.files, path, async () => {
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
  if (cause.step.fields) return cause.step.fields;
  const movesNamespace = head.store.list(ref).some(
    ({ metadata }) => metadata.name === ref.name && metadata.namespace !== ref.namespace && !base.store.get({ ...ref, namespace: metadata.namespace })
  );
  return movesNamespace ? ["targetNamespace", "namespace"] : [];
}
function scoreEdit(path, { side, text, replaced }) {
  if (/^\s*"?(version|appVersion|interval|timeout)"?:/.test(text)) return -1;
  const dropsEntry = KUSTOMIZATION_FILES.includes(posix3.basename(path)) && (side === "base" || /^\s*#/.test(text)) && /^\s*- /.test(side === "base" ? text : replaced);
  return dropsEntry || /:\s*false\b/.test(text) ? 2 : 0;
}
function scoreQuote(path, { text, replaced }, message) {
  const wordsOf = (line) => line.match(/\w[\w.-]{2,}/g) ?? [];
  const [now, before] = [wordsOf(text), wordsOf(replaced)];
  const differing = [...now.filter((word) => !before.includes(word)), ...before.filter((word) => !now.includes(word))];
  const quotesAction = text.match(/<<[^<>]*>>/g)?.some((action) => message.includes(action));
  const quotesVariable = text.match(/(?<=\$\{)\w+/g)?.some((name) => message.match(/\w+/g)?.includes(name));
  return (message.includes(path) || quotesAction ? 12 : 0) + (quotesVariable ? 20 : 0) + (differing.some((word) => mentions(message, word)) ? 10 : 0);
}
function scoreLine({ side, text, replaced, parents, identity }, { object, fields = [] }) {
  const { kind, name } = object;
  const inItsManifest = mentions(identity, name) && mentions(identity, kind);
  const hasField = (where2) => fields.some((field) => mentions(where2, field));
  return (mentions(parents, name) ? 6 : 0) + (mentions(text, name) || mentions(replaced, name) ? 4 : 0) + (inItsManifest ? 3 : 0) + // Its own name is deleted, which beats any other file that speaks of the name.
  (inItsManifest && side === "base" && identity.includes(`${text}
`) && mentions(text, name) ? 6 : 0) + (hasField(text) ? 5 : hasField(parents) ? 4 : 0) + (side === "head" ? 1 : 0);
}
function isClearOfSecrets({ text, parents, identity }) {
  return /^\S/.test(parents) && !/secret|data|literals|env/i.test([text, parents, identity].join("\n"));
}
function locationOf(file, line, text, side) {
  const shown = text !== void 0 && text.length <= MAX_SHOWN_LINE;
  return { file, line, ...side === "base" && { side }, ...shown && { text } };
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
  const selection = await selectVariants(run);
  const { all, wanted, chosen, unknown } = selection;
  const [pairing, starts] = [await pairVariants(run, base, all), await findStartingPoints(run, all)];
  const changelog = await checkChangelog(run);
  const locator = new Locator(base.snapshot.tree, head.snapshot.tree);
  const change = {
    pairing,
    starts,
    changelog,
    locator,
    hasSeveralVariants: wanted.length > 1,
    target: await targetBranch(run)
  };
  const results = await Promise.all(chosen.map((variant) => checkVariant(run, variant, change)));
  const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  const trees = { base: base.snapshot.tree, head: head.snapshot.tree };
  const context = {
    configuration: head.configuration,
    baseConfiguration: base.ownConfiguration,
    trees,
    changelog,
    today
  };
  const overall = await askRules(
    run,
    [],
    (rule) => rule.ofChange?.({ ...context, variants: all, droppedVariants: pairing.dropped, unknownVariants: unknown })
  );
  const found = [...results.flatMap((result) => result.findings), ...overall];
  const { findings, ignored, unused } = await waive(run, found, selection, today);
  const sides = () => results.map(({ summary, rehearsal: r }) => comparedVariant(summary.name, r.base, r.head));
  const view = withConfiguredFolds(options.diffFilter ?? {}, head.configuration.config.diff);
  const report = assemble({
    version: REPORT_VERSION,
    base: { label: base.snapshot.label, commit: base.snapshot.commit },
    head: { label: head.snapshot.label, commit: head.snapshot.commit },
    variants: results.map(({ summary }) => summary),
    removals: results.flatMap(({ removals }) => removals),
    findings: options.shard ? findings : [...findings, ...unused],
    ignored,
    notes: [
      ...run.notes,
      ...results.flatMap(({ notes }) => notes),
      ...strayWaivers(head.configuration.config.ignore, all)
    ],
    changelog: changelog && { ...changelog.result, sections: changelog.sections },
    ...options.diffs && diffVariants(sides(), await run.services.secrets.readyFor(), view),
    shard: options.shard && { ...options.shard, allVariants: wanted.map(({ name }) => name), unusedWaivers: unused }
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
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";
async function readReport(file) {
  let value;
  try {
    value = JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    throw new CheckError(`cannot read the report: ${messageOf(error)}`, { file });
  }
  const version = valueAt(value, "version");
  if (typeof version === "number" && version > REPORT_VERSION) {
    throw new CheckError(`is a report of version ${version}, which needs a newer prunecheck`, { file });
  }
  const { reportProblem } = await import("./report-shape-BJ6B7J7K.js");
  const problem = reportProblem(value);
  if (problem) throw new CheckError(`is not a JSON report of prunecheck: ${problem}`, { file });
  return value;
}
function mergeReports(reports) {
  const [first] = reports;
  if (!first) throw new CheckError("there is no report to merge");
  const commits = ({ base, head }) => [base.commit, head.commit];
  if (reports.some((report) => !isDeepStrictEqual9(commits(report), commits(first)))) {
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
    findings: [...reports.flatMap(({ findings }) => findings), ...unusedEverywhere(reports)],
    ignored: reports.flatMap(({ ignored }) => ignored),
    notes: reports.flatMap(({ notes }) => notes),
    ...reports.some(({ diffs }) => diffs) && mergeDiffs(reports),
    shard: void 0
  });
}
function unusedEverywhere(reports) {
  const [first = [], ...others] = reports.map(({ shard }) => shard?.unusedWaivers ?? []);
  return first.filter(({ message }) => others.every((unused) => unused.some((other) => other.message === message)));
}
function requireEveryShard(reports) {
  const shards = reports.flatMap(({ shard }) => shard ?? []);
  const count = shards[0]?.count ?? 0;
  if (shards.some((shard) => shard.count !== count)) throw new CheckError("the reports are shards of different runs");
  if (shards.some(({ allVariants }) => !isDeepStrictEqual9(allVariants, shards[0]?.allVariants))) {
    throw new CheckError("the shards divided different lists of variants; run all of them again");
  }
  for (let index = 1; index <= count; index++) {
    const found = shards.filter((shard) => shard.index === index).length;
    if (found !== 1) throw new CheckError(`shard ${index}/${count} is ${found === 0 ? "missing" : "given twice"}`);
  }
}

export {
  validateChangelog,
  templateEntry,
  inertJson,
  code,
  prose,
  fenced,
  htmlCode,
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
  formatHtml,
  formatOutput,
  parseOutput,
  parsePageUrl,
  selects2 as selects,
  selectsUnit,
  isNarrowing,
  maskObject,
  mergeVariants,
  diffVariants,
  Admission,
  rehearse,
  requireNoFault,
  requireNoFaultIn,
  subjectOf2 as subjectOf,
  summarizeVariant,
  coverageOf,
  comparedVariant,
  ownedObjects,
  check,
  checkRun,
  readReport,
  mergeReports
};
