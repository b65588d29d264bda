import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  code,
  describeVariants,
  diffSection,
  fenced,
  fitSections,
  imageTable,
  mermaidText,
  prose,
  removalTable,
  unitTable,
  unrenderedTable,
  waivedTable
} from "./chunk-DU5BDE6C.js";
import {
  groupBy
} from "./chunk-V62VZZNX.js";
import {
  GITHUB_COMMENT_BYTES,
  GRAPHS,
  MESSAGE_CHARACTERS
} from "./chunk-RJFSRKVA.js";
import {
  SEVERITIES,
  countFindings,
  countObjects,
  countRendered,
  encodePath,
  findingsOf,
  shorten
} from "./chunk-X54JYK2P.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import {
  formatLocation
} from "./chunk-BYAKE7AR.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";

// src/report/markdown/message.ts
var LABEL = /^(denied by|(?:why|set off by|owners|result|note|fix):) (.*)/;
var CHAINS = ["set off by:", "owners:"];
function splitMessage(message) {
  const [headline = "", ...details] = message.replace(new RegExp('^([^\\n"`]*?\\p{Ll})\\. (?=\\p{Lu})', "u"), "$1\n").split("\n");
  return { headline: capitalized(prose(headline)), details };
}
function formatDetails(lines, variants) {
  const runs = [];
  let inFence = false;
  for (const line of lines) {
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
  const names = scope?.[1]?.split(", ") ?? [];
  if (!scope || !names.every((name) => variants.includes(name))) return `- ${sentence(line)}`;
  return `- ${sentence(line.slice(0, scope.index))} \xB7 on ${describeVariants(names, variants)}`;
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
function dedent(lines) {
  const depths = lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines.map((line) => line.slice(common)).join("\n");
}

// src/report/markdown/findings.ts
var ICON = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
function findingSections(report, blobUrl) {
  const variants = report.variants.map(({ name }) => name);
  const cascades = report.findings.filter(({ rule, owners = [] }) => rule === "blocked-removal" && owners.length > 1);
  const drawn = new Set(cascades.slice(0, GRAPHS));
  const formatFinding = (finding) => {
    const facts = [
      code(finding.rule),
      finding.location && formatPlace(finding.location, report, blobUrl),
      finding.variants.length > 0 && `on ${describeVariants(finding.variants, variants)}`,
      finding.from !== void 0 && `upgrading from ${code(finding.from)}`
    ];
    const { headline, details } = splitMessage(shorten(finding.message, MESSAGE_CHARACTERS));
    const inGraph = drawn.has(finding) && `owners: ${finding.owners?.map(formatRef).join(" > ")}`;
    return [
      `#### ${ICON[finding.severity]} ${headline}`,
      facts.filter(Boolean).join(" \xB7 "),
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
  const lines = [
    `flowchart ${direction}`,
    ...chain.map(node),
    ...edges,
    `  style n${last} stroke:#d1242f,stroke-width:3px`
  ];
  return fenced(lines.join("\n"), "mermaid");
}

// src/report/markdown.ts
function formatMarkdown(report, { limit = GITHUB_COMMENT_BYTES, blobUrl } = {}) {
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
  return `${worst ? ICON[worst] : "\u2705"} prunecheck${shard}: ${countFindings(report)} \xB7 ${countRemovals(report)}`;
}
function countRemovals({ removals, variants }) {
  if (removals.length === 0) {
    const incomplete = variants.some(({ coverage: coverage2 }) => coverage2.notRendered.length > 0);
    return incomplete ? "nothing is removed from the rendered units" : "nothing is removed";
  }
  const byOutcome = groupBy(removals, ({ outcome }) => outcome);
  const troubled = ["blocked", "unknown"].flatMap((outcome) => {
    const some = byOutcome.get(outcome);
    return some ? `, ${countObjects(some)} ${outcome}` : [];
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

export {
  formatMarkdown,
  formatMarkdownFailure
};
