import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  decryptObject
} from "./chunk-E5U53F64.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  MAX_YAML_DEPTH,
  TOO_DEEP,
  YamlLimitError,
  parseYaml,
  toObjects
} from "./chunk-NP63Z55J.js";
import {
  groupOf
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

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
    const fields = {};
    while (this.nextIndent() === indent) {
      const content = this.line.slice(indent);
      const match = KEY.exec(content);
      const key = match?.[1] ?? match?.[2] ?? match?.[3];
      if (!match || key === void 0 || key === "__proto__") throw new OtherStyle();
      if (match[1] !== void 0 && MAYBE_NO_STRING.test(key)) throw new OtherStyle();
      const rest = content.slice(match[0].length);
      this.position++;
      fields[key] = rest === "" ? this.nested(indent, depth) : this.scalar(rest, indent, "v: ");
    }
    return fields;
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
function literal(header, lines) {
  const indent = indentOf(lines[0] ?? "");
  if (header !== "|" && header !== "|-" || indent < 0 || indentOf(lines.at(-1) ?? "") < 0) return void 0;
  if (lines.some((line) => line !== "" && indentOf(line) < indent)) return void 0;
  return lines.map((line) => line.slice(indent)).join("\n") + (header === "|" ? "\n" : "");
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

// src/render/kustomize/output.ts
function splitDocuments(output) {
  return output.split(/^---\n/m).filter((text) => text !== "");
}
function readDocument(text) {
  const objects = toObjects(parseBlockYaml(text, "a built object")).map(decryptObject);
  const typed = objects.filter(({ apiVersion, kind }) => !holdsUnknown(`${apiVersion} ${kind}`));
  return {
    objects: typed.filter(({ apiVersion }) => groupOf(apiVersion) !== "kustomize.config.k8s.io"),
    ...typed.length < objects.length && {
      doubt: "the kind of an object is encrypted or comes from an unknown variable"
    }
  };
}

export {
  parseBlockYaml,
  splitDocuments,
  readDocument
};
