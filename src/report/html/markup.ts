// The only way to write markup. A string is always text, so nothing from a change can become an element.
import { inert } from "../../support/terminal.js";

export interface Markup {
  readonly source: string;
}

export type Content = Markup | string | false | undefined | readonly Content[];
type Attributes = Record<string, string | boolean | undefined>;

const VOID_ELEMENTS = ["meta", "input", "wbr"];

/** The page may go to standard output, and so into a job's log. */
const escape = (text: string) => inert(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

function print(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content === "string") return escape(content);
  return "source" in content ? content.source : content.map(print).join("");
}

/** `selector` is a tag with its classes, such as `span.badge`. It and the attributes' names are never from a change. */
export function element(selector: string, attributes: Attributes, ...content: Content[]): Markup {
  const [tag = "", ...classes] = selector.split(".");
  const className = [...classes, attributes.class].filter(Boolean).join(" ") || undefined;
  const pairs = Object.entries<Attributes[string]>({ ...attributes, class: className }).map(([name, value]) => {
    if (typeof value === "string") return ` ${name}="${escape(value)}"`;
    return value ? ` ${name}` : "";
  });
  const opening = `<${tag}${pairs.join("")}>`;
  return { source: VOID_ELEMENTS.includes(tag) ? opening : `${opening}${print(content)}</${tag}>` };
}

/** An element without attributes. */
export const tag = (selector: string, ...content: Content[]): Markup => element(selector, {}, content);
