import { formatRef, type ObjectRef } from "../../kube/object.js";
import type { Finding, Location, Severity } from "../../rules/finding.js";
import { formatLocation } from "../../support/errors.js";
import { ENTRIES, FOLDED_ITEMS, GRAPHS, MESSAGE_CHARACTERS, STATEMENTS } from "../limits.js";
import { addressOf, shorten } from "../overview.js";
import type { Report } from "../report.js";
import { countEntries, type Entry, type Member, type Statement } from "../review/entries.js";
import { membersShown } from "../review/harm.js";
import { firstFew, nameSome } from "../review/names.js";
import { describeVariants } from "../variants.js";
import { code, fenced, mermaidText, prose } from "./escape.js";
import type { Section } from "./fit.js";
import { capitalized, formatExplanation } from "./message.js";

export const ICON: Record<Severity, string> = { error: "❌", warning: "⚠️", notice: "ℹ️" };

interface Context {
  variants: string[];
  place: (location: Location) => string;
}

/** The entries of one severity. */
export function entrySection(severity: Severity, all: Entry[], report: Report, blobUrl: string | undefined): Section {
  const context: Context = {
    variants: report.variants.map(({ name }) => name),
    place(location) {
      const [name, url] = [code(formatLocation(location)), addressOf(location, report, blobUrl)];
      return (url ? `[${name}](${url})` : name) + (location.side ? " in the base" : "");
    },
  };
  const [entries, others] = firstFew(
    all.filter((entry) => entry.severity === severity),
    ENTRIES,
  );
  const drawn = entries
    .filter(
      ({ rule, findings }) =>
        rule === "blocked-removal" && findings.length === 1 && (findings[0].owners?.length ?? 0) > 1,
    )
    .slice(0, GRAPHS);
  const items = entries.map((entry) => formatEntry(entry, context, { withGraph: drawn.includes(entry) }));
  const rest = others.length > 0 ? `${ICON[severity]} And ${countEntries(others, code)}.\n\n` : "";
  if (severity !== "notice") return { noun: severity, opening: "", items, closing: rest };
  const count = all.flatMap(({ findings }) => findings).length;
  return {
    noun: severity,
    opening: `<details><summary>Notices (${count})</summary>\n\n`,
    items,
    closing: `${rest}</details>\n\n`,
  };
}

function formatEntry(entry: Entry, context: Context, { withGraph }: { withGraph: boolean }): string {
  const { severity, rule, location, variants, from, explanation } = entry;
  const facts = [
    code(rule),
    location && context.place(location),
    variants.length > 0 && context.variants.length !== 1 && `on ${describeVariants(variants, context.variants, code)}`,
    from !== undefined && `upgrading from ${code(from)}`,
  ];
  const details = explanation.details.filter((part) => !withGraph || part.label !== "owners" || part.variants);
  const { headline, blocks } = formatExplanation({ ...explanation, details }, context.variants);
  const [statements, others] = firstFew(entry.statements, STATEMENTS);
  const list = statements.flatMap((statement) => statementItems(statement, membersShown(entry), context));
  const unlisted = others.flatMap(({ members }) => members).length;
  const objects = [...list, ...(unlisted > 0 ? [`* and ${unlisted} more`] : [])].join("\n");
  const parts = [
    `#### ${ICON[severity]} ${headline}`,
    joined(facts),
    objects,
    ...blocks,
    otherMembers(entry),
    withGraph && ownerGraph(entry.findings[0]),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n\n`;
}

const joined = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
const nested = (blocks: string[]) => blocks.map((block) => block.replace(/^/gm, "  "));
const sentence = (text: string) => capitalized(prose(shorten(text, MESSAGE_CHARACTERS / STATEMENTS)));

/** The list has another bullet than the parts that follow it, so that the two stay apart. */
function statementItems({ headline, members }: Statement, most: number, context: Context): string[] {
  const [shown, others] = firstFew(members, most);
  const rest = others.length > 0 ? [`* and ${others.length} more`] : [];
  const items = [...shown.flatMap((member) => memberItem(member, context)), ...rest];
  return headline === undefined ? items : [`* ${sentence(headline)}:`, ...nested(items)];
}

function memberItem({ object, headline, location, variants, details, fixes }: Member, context: Context): string[] {
  const title = joined([
    headline === undefined ? code(formatRef(object)) : sentence(headline),
    variants && `on ${describeVariants(variants, context.variants, code)}`,
    location && context.place(location),
  ]);
  return [`* ${title}`, ...nested(formatExplanation({ headline: "", details, fixes }, context.variants).blocks)];
}

function otherMembers(entry: Entry): string {
  const listed = firstFew(entry.statements, STATEMENTS)[0];
  const others = entry.statements.flatMap((it) =>
    listed.includes(it) ? firstFew(it.members, membersShown(entry))[1] : it.members,
  );
  const names = nameSome(
    others.map(({ object }) => object),
    FOLDED_ITEMS,
    code,
  );
  return names && `<details><summary>The other ${others.length}</summary>\n\n${names}\n\n</details>`;
}

function ownerGraph({ owners = [], object }: Finding): string {
  const chain = object ? [...owners, object] : owners;
  const last = chain.length - 1;
  const node = ({ kind, namespace, name }: ObjectRef, index: number) =>
    `  n${index}["${mermaidText(kind)}<br>${mermaidText(namespace ? `${namespace}/${name}` : name)}"]`;
  const edges = chain
    .slice(1)
    .map((_, index) => `  n${index} ${index + 1 === last ? "--x|delete denied|" : "-->|owns|"} n${index + 1}`);
  const direction = chain.length > 4 ? "TB" : "LR";
  const lines = [
    `flowchart ${direction}`,
    ...chain.map(node),
    ...edges,
    `  style n${last} stroke:#d1242f,stroke-width:3px`,
  ];
  return `<details><summary>Its owners</summary>\n\n${fenced(lines.join("\n"), "mermaid")}\n\n</details>`;
}
