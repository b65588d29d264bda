import { type Detail, type Explanation, type Fix, HOW_TO_ACCEPT } from "../../rules/explanation.js";
import { membersShown } from "../review/harm.js";
import type { Entry, Member, Statement } from "../review/entries.js";
import { type Content, element, type Markup, tag } from "./markup.js";
import {
  badge,
  capitalized,
  fewThenFolded,
  objectName,
  onVariants,
  type PageContext,
  place,
  prose,
  sourceLine,
} from "./parts.js";

export function findingCard(entry: Entry, id: string, context: PageContext): Markup {
  const { severity, rule, from, variants, location, explanation, statements } = entry;
  return element(
    "article.card",
    { id, "data-tone": severity },
    tag("h3", badge(severity), " ", prose(capitalized(explanation.headline))),
    tag(
      "p.facts",
      tag("code", rule),
      onVariants(variants, context),
      from !== undefined && tag("span", `upgrading from ${from}`),
    ),
    location && sourceLine(location, context),
    statements.map((statement) => statementList(statement, membersShown(entry), context)),
    partList(explanation, context),
  );
}

function statementList({ headline, members }: Statement, most: number, context: PageContext): Content {
  const items = members.map((member) => memberItem(member, context));
  return [
    headline !== undefined && tag("h4", prose(capitalized(headline))),
    fewThenFolded(items, most, (some) => tag("ul.members", some)),
  ];
}

function memberItem({ object, headline, location, variants, details, fixes }: Member, context: PageContext): Markup {
  return tag(
    "li",
    tag(
      "p.member",
      tag("span", headline === undefined ? objectName(object, context) : prose(headline)),
      onVariants(variants, context),
      location && place(location, context),
    ),
    partList({ details, fixes }, context),
  );
}

function partList({ details, fixes, acceptWith }: Omit<Explanation, "headline">, context: PageContext): Content {
  const said = ({ label, text, variants }: Detail) => [
    prose(label === "owners" || label === "set off by" ? text.replaceAll(" > ", " → ") : text),
    variants && [" ", onVariants(variants, context)],
  ];
  const row = (selector: string, label: string, ...content: Content[]) =>
    tag(selector, tag("dt", capitalized(label)), tag("dd", content));
  const fix = (part: Fix) => row("div.fix", "fix", said(part), part.snippet !== undefined && toPaste(part.snippet));
  const rows = [
    ...details.map((part) => row("div", part.label ?? "detail", said(part))),
    ...fixes.map(fix),
    ...(acceptWith ? [row("div", "accept", capitalized(HOW_TO_ACCEPT), toPaste(acceptWith.join("\n")))] : []),
  ];
  return rows.length > 0 && tag("dl.parts", rows);
}

function toPaste(text: string): Markup {
  return tag(
    "div.paste",
    element("pre", { tabindex: "0" }, text),
    element("button.scripted", { type: "button", "data-copy": true }, "Copy"),
  );
}
