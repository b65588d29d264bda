// The small pieces that several sections of the page share.
import { formatRef, type ObjectRef } from "../../kube/object.js";
import type { Location } from "../../rules/finding.js";
import { formatLocation } from "../../support/errors.js";
import { firstFew, unquoted } from "../review/names.js";
import { describeVariants } from "../variants.js";
import { type Content, element, type Markup, tag } from "./markup.js";

/** What the parts of one page need to know about the whole. */
export interface PageContext {
  variants: string[];
  addressOf: (location: Location) => string | undefined;
  /** The `id` of an object's diff, if the page has one. */
  diffOf: (object: ObjectRef) => string | undefined;
}

export interface Section {
  id: string;
  title: string;
  count: number;
  content: Content;
}

/** Text in backticks, or the name of an object. */
const CODE = /(`[^`\n]+`|\b[A-Z][A-Za-z\d]+(?:\/[\w.:-]*\w){1,2})/;

export function prose(text: string): Content {
  return text.split(CODE).map((part, index) => (index % 2 === 0 ? part : tag("code", part.replace(/^`|`$/g, ""))));
}

export const capitalized = (text: string): string => text.replace(/^[a-z](?=[a-z]*(?: |$))/, (it) => it.toUpperCase());

/** The word carries the meaning, and the colour only repeats it. */
export const badge = (word: string, tone = word): Markup => element("span.badge", { "data-tone": tone }, word);

export function objectName(object: ObjectRef, { diffOf }: PageContext): Markup {
  const [name, id] = [tag("code", formatRef(object)), diffOf(object)];
  return id ? element("a", { href: `#${id}` }, name) : name;
}

export function place(location: Location, { addressOf }: PageContext): Markup {
  const [href, name] = [addressOf(location), formatLocation(location)];
  return tag("span.place", href ? element("a", { href }, name) : name, location.side && " (in the base)");
}

export function sourceLine(location: Location, context: PageContext): Markup {
  const { line, text, side } = location;
  const quoted = text !== undefined && element("code.line", { "data-side": side }, tag("span", `${line}`), text.trim());
  return tag("div.source", place(location, context), quoted);
}

/** Nothing where the page has only one variant. */
export function onVariants(some: string[] | undefined, { variants }: PageContext): Content {
  if (!some?.length || variants.length < 2) return undefined;
  return element("span.variants", { title: some.join(", ") }, `on ${describeVariants(some, variants, unquoted)}`);
}

export const fold = (summary: Content, ...content: Content[]): Markup =>
  tag("details.more", tag("summary", summary), content);

/** The first few, and the others behind a fold. */
export function fewThenFolded<T extends Content>(
  items: T[],
  most: number,
  wrap: (items: T[]) => Content = (it) => it,
): Content {
  const [shown, others] = firstFew(items, most);
  return [wrap(shown), others.length > 0 && fold(`${others.length} more`, wrap(others))];
}

export function table(header: string[], rows: Content[][]): Markup {
  const head = tag(
    "thead",
    tag(
      "tr",
      header.map((title) => element("th", { scope: "col" }, title)),
    ),
  );
  const body = tag(
    "tbody",
    rows.map((cells) =>
      tag(
        "tr",
        cells.map((cell) => tag("td", cell)),
      ),
    ),
  );
  return element("div.scrolls", { tabindex: "0" }, tag("table.list", head, body));
}
