import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ANNOTATION_CHARACTERS,
  CELL_CHARACTERS,
  ENTRIES,
  FOLDED_ITEMS,
  GITHUB_COMMENT_BYTES,
  GRAPHS,
  MESSAGE_CHARACTERS,
  PATCH_CHARACTERS,
  STATEMENTS,
  countEntries,
  countRemovals,
  describeVariants,
  fateOf,
  firstFew,
  glanceAt,
  nameSome,
  nameStarter,
  outlineChanges,
  outlineRemovals,
  rankOfKind,
  reviewOf,
  singleEntry,
  stepsOf,
  tallyRemovals,
  unquoted
} from "./chunk-JPAIFDMW.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  HOW_TO_ACCEPT,
  PARTLY_CHECKED,
  REPORT_VERSION,
  RULES,
  SEVERITIES,
  acceptedAsNotices,
  acceptedOf,
  addressOf,
  assemble,
  countFindings,
  countObjects,
  countRendered,
  decodeText,
  encodePath,
  explanationOf,
  findingsOf,
  foldNotes,
  formatRef,
  fullMessage,
  groupBy,
  isReplaced,
  membersShown,
  mergeDiffs,
  placeInHead,
  plural,
  prefixOf,
  printExplanation,
  refKey,
  shorten,
  sortedBy,
  titleOf,
  valueAt,
  withFingerprints
} from "./chunk-6WIIXXND.js";
import {
  CheckError,
  formatLocation,
  messageOf
} from "./chunk-3PIFTTRJ.js";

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
  const items = [...shown.flatMap((member) => memberItem(member, context)), ...rest];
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
  const listed = firstFew(entry.statements, STATEMENTS)[0];
  const others = entry.statements.flatMap(
    (it) => listed.includes(it) ? firstFew(it.members, membersShown(entry))[1] : it.members
  );
  const names = nameSome(
    others.map(({ object }) => object),
    FOLDED_ITEMS,
    code
  );
  return names && `<details><summary>The other ${others.length}</summary>

${names}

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
      const fits = bytes(item) <= room;
      if (fits) room -= bytes(item);
      (fits ? fitting : others).push(item);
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
  const fate = (removal) => isReplaced(removal) ? "\u{1F504} replaced" : OUTCOMES[removal.outcome];
  const key = (removal) => {
    const { outcome, object, from = "" } = removal;
    return `${order.indexOf(outcome)} ${rankOfKind(object).toString(36)} ${refKey(object)} ${from} ${fate(removal)}`;
  };
  const rows = acrossVariants(report, report.removals, key).map((removal) => [
    objectName(removal.object),
    fate(removal) + (removal.from === void 0 ? "" : `, from ${code(removal.from)}`),
    removal.where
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
    return grouped.map(({ unit, where }) => [objectName(unit), change, where]);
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
    ({ object, reason, remedy, where }) => [
      objectName(object),
      sentence3(reason) + (remedy === void 0 ? "" : `<br>**Fix:** ${sentence3(remedy)}`),
      where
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
  const { grave, cascades, unchecked, notices, needsGlance } = review;
  const entries = (severity, some) => entrySection(severity, some, report, blobUrl);
  const tables = [removalTable, unitTable, imageTable, waivedTable, unrenderedTable, diffSection];
  const sections = [
    ...needsGlance ? [glanceSection(report, review)] : [],
    entries("error", grave),
    entries("warning", grave),
    atMost(FOLDED_ITEMS, acceptedTable(report)),
    removalSection(report, cascades),
    entries("warning", unchecked),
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
  const { grave, cascades, unchecked, notices, needsGlance } = review;
  const blocks = [
    [
      `${paintVerdict(report, pen)}. ${sentence4(countRemovals(report))}.`,
      ...needsGlance ? glanceLines(report, review, pen) : []
    ],
    ...entryBlocks(grave, pen),
    ignoredLines(report.ignored, pen),
    removalLines(report, cascades, pen),
    ...entryBlocks(unchecked, pen),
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
    nameVariants: (some) => verbose || some.length <= 3 ? some.join(", ") : describeVariants(some, all, unquoted),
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
var placeOf = (location) => `${formatLocation(location)}${location.side ? " (base)" : ""}`;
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
  const place = location ? paint("bold", `${placeOf(location)}: `) : "";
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
    ...shown.flatMap((member) => memberLines(member, pen)),
    ...others.length > 0 ? [`- and ${others.length} more ${THE_REST}`] : []
  ];
  return headline === void 0 ? lines : [`- ${headline}:`, ...indented(lines)];
}
function memberLines({ object, headline = formatRef(object), location, variants, details, fixes }, pen) {
  const [first, ...parts] = printParts({ headline, details, fixes }, pen);
  const remarks = [variants && `on ${pen.nameVariants(variants)}`, location && `at ${placeOf(location)}`];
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
function coverageLines({ name, coverage: { notRendered } }) {
  const entries = notRendered.flatMap(({ object, reason, remedy }) => [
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
  const detail = `<${element}${attributes({ message: text.split("\n", 1)[0] })}>${escape(text)}</${element}>`;
  return `<testcase${attributes(fields)}>${detail}</testcase>`;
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
  return (await import("./page-M46T447Z.js")).reportPage(report, blobUrl);
}
async function formatOutput(format, report, options) {
  return format === "html" ? formatHtml(report, options) : formatReport(format, report, options);
}
function parseOutput(typed) {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known) => known === name);
  return format && file ? { format, file } : void 0;
}
function parsePageUrl(typed) {
  const url = URL.canParse(typed) ? new URL(typed) : void 0;
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : void 0;
}

// src/pipeline/merge.ts
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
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
  const { reportProblem } = await import("./report-shape-IGCAUOHV.js");
  const problem = reportProblem(value);
  if (problem) throw new CheckError(`is not a JSON report of prunecheck: ${problem}`, { file });
  return value;
}
function mergeReports(reports) {
  const [first] = reports;
  if (!first) throw new CheckError("there is no report to merge");
  const commits = ({ base, head }) => [base.commit, head.commit];
  if (reports.some((report) => !isDeepStrictEqual(commits(report), commits(first)))) {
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
  if (shards.some(({ allVariants }) => !isDeepStrictEqual(allVariants, shards[0]?.allVariants))) {
    throw new CheckError("the shards divided different lists of variants; run all of them again");
  }
  for (let index = 1; index <= count; index++) {
    const found = shards.filter((shard) => shard.index === index).length;
    if (found !== 1) throw new CheckError(`shard ${index}/${count} is ${found === 0 ? "missing" : "given twice"}`);
  }
}

export {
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
  readReport,
  mergeReports
};
