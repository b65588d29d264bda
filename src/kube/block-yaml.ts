import type { Fields } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import { MAX_YAML_DEPTH, MAX_YAML_TOKENS } from "./limits.js";
import { parseYaml, parseYamlDocuments, TOO_DEEP, YamlLimitError } from "./yaml.js";

// kustomize prints one narrow style of YAML, and most people write it. It can be read line by line many times faster
// than the library reads YAML at large. Whatever is not plainly of that style goes to the library: a single value if
// possible, else the text.

const OTHER_CHARACTERS = /[\r\u0085\u2028\u2029\ufeff]/;
const KEY = /^(?:([\w$/][^\s]*?)|"([^"\\]*)"|'([^']*)'):(?: +|$)/;
const NOT_PLAIN = /^[\s!"#%&'*,>@[\]`{|}]|^[-?:](?: |$)|:(?: |$)| #|\t/;
const DECIMAL = /^(?:0|-?[1-9]\d*)(?:\.\d+)?$/;
const MAYBE_NO_STRING =
  /^(?:~|null|true|false|y|yes|n|no|on|off|[-+]?(?:0[xob][\da-f_]+|[\d_]*(?:\.[\d_]*)?(?:e[-+]?\d+)?|\.inf|\.nan))$/i;

const COMMON_VALUES = new Map<string, () => unknown>([
  ["true", () => true],
  ["false", () => false],
  ["null", () => null],
  ["{}", () => ({})],
  ["[]", () => []],
]);

class OtherStyle extends Error {}
class TooDeep extends Error {}

/** Gives what `parseYaml` gives for one document. */
export function parseBlockYaml(text: string, name: string): unknown {
  return readBlockStyle(text, name) ?? parseYaml(text, name);
}

/** Gives the values of `parseYamlDocuments`, or its error. */
export function parseYamlValues(text: string, name: string): unknown[] {
  const byLibrary = () => parseYamlDocuments(text, name).map(({ value }) => value);
  if (text.length * 2 > MAX_YAML_TOKENS || OTHER_CHARACTERS.test(text)) return byLibrary();
  const values: unknown[] = [];
  for (const document of text.split(/^---\n/m).filter((part) => /^ *[^ \n#]/m.test(part))) {
    const value = readBlockStyle(document, name);
    if (!value) return byLibrary();
    values.push(value);
  }
  return values;
}

/** Undefined for a document of another style. */
export function readBlockStyle(text: string, name: string): Fields | undefined {
  try {
    if (!OTHER_CHARACTERS.test(text) && text.endsWith("\n")) return new BlockReader(text).document();
  } catch (error) {
    if (error instanceof TooDeep) throw new YamlLimitError(TOO_DEEP, { file: name });
    if (!(error instanceof OtherStyle || error instanceof CheckError)) throw error;
  }
  return undefined;
}

/** -1 for a line of nothing but spaces. */
function indentOf(line: string): number {
  for (let column = 0; column < line.length; column++) if (line.charCodeAt(column) !== 32) return column;
  return -1;
}

const isItem = (line: string, column: number) => line[column] === "-" && (line[column + 1] ?? " ") === " ";

class BlockReader {
  private readonly lines: string[];
  private position = 0;

  constructor(text: string) {
    this.lines = text.slice(0, -1).split("\n");
  }

  document(): Fields {
    const value = this.mapping(0, 0);
    if (this.position < this.lines.length || Object.keys(value).length === 0) throw new OtherStyle();
    return value;
  }

  private get line(): string {
    return this.lines[this.position] ?? "";
  }

  /** Moves to the next line that holds more than a comment, and gives its indentation: -1 at the end. */
  private nextIndent(): number {
    for (; this.position < this.lines.length; this.position++) {
      const indent = indentOf(this.line);
      if (indent >= 0 && this.line[indent] !== "#") return indent;
    }
    return -1;
  }

  private block(indent: number, depth: number): unknown {
    if (depth > MAX_YAML_DEPTH) throw new TooDeep();
    return isItem(this.line, indent) ? this.sequence(indent, depth) : this.mapping(indent, depth);
  }

  private mapping(indent: number, depth: number): Fields {
    const fields: Fields = {};
    while (this.nextIndent() === indent) {
      const content = this.line.slice(indent);
      const match = KEY.exec(content);
      const key = match?.[1] ?? match?.[2] ?? match?.[3];
      if (!match || key === undefined || key === "__proto__" || Object.hasOwn(fields, key)) throw new OtherStyle();
      if (match[1] !== undefined && MAYBE_NO_STRING.test(key)) throw new OtherStyle();
      const rest = content.slice(match[0].length);
      this.position++;
      fields[key] = rest === "" ? this.nested(indent, depth) : this.scalar(rest, indent, "v: ");
    }
    return fields;
  }

  private nested(indent: number, depth: number): unknown {
    const next = this.nextIndent();
    return next > indent || (next === indent && isItem(this.line, next)) ? this.block(next, depth + 1) : null;
  }

  private sequence(indent: number, depth: number): unknown[] {
    const items: unknown[] = [];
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
  private scalar(first: string, indent: number, lead: "v: " | "- "): unknown {
    const start = this.position;
    for (; this.position < this.lines.length; this.position++) {
      const own = indentOf(this.line);
      if (own >= 0 && own <= indent) break;
    }
    const more = this.lines.slice(start, this.position);
    const value = first.startsWith("|") ? literal(first, more) : flowing(first, more);
    if (value !== undefined) return value;
    // An anchor may be used elsewhere in the document.
    if (/(^|[\s[{,])&/m.test([first, ...more].join("\n")) && !/^["'|]/.test(first)) throw new OtherStyle();
    const text = `${" ".repeat(indent)}${lead}${[first, ...more].join("\n")}\n`;
    const [only, ...others] = Object.values(parseYaml(text, "") as Fields);
    if (others.length > 0) throw new OtherStyle();
    return only;
  }
}

function literal(header: string, lines: string[]): string | undefined {
  const indent = indentOf(lines[0] ?? "");
  if ((header !== "|" && header !== "|-") || indent < 0 || indentOf(lines.at(-1) ?? "") < 0) return undefined;
  if (lines.some((line) => line !== "" && indentOf(line) < indent)) return undefined;
  return lines.map((line) => line.slice(indent)).join("\n") + (header === "|" ? "\n" : "");
}

/** A plain or quoted value. Undefined leaves it to the library. */
function flowing(first: string, more: string[]): unknown {
  let text = first;
  for (const line of more) {
    const indent = indentOf(line);
    if (indent < 0 || text.endsWith(" ")) return undefined;
    text += ` ${line.slice(indent)}`;
  }
  const common = COMMON_VALUES.get(text);
  if (common) return common();
  if (text.endsWith(" ") || text.includes("\t")) return undefined;
  const inside = text.slice(1, -1);
  if (text.length > 1 && text.startsWith('"') && text.endsWith('"')) return /["\\]/.test(inside) ? undefined : inside;
  if (text.length > 1 && text.startsWith("'") && text.endsWith("'")) {
    return inside.replaceAll("''", "").includes("'") ? undefined : inside.replaceAll("''", "'");
  }
  if (DECIMAL.test(text)) return Number(text);
  return NOT_PLAIN.test(text) || MAYBE_NO_STRING.test(text) ? undefined : text;
}
